"""Saga Edition, round by round."""


def called(table, totals):
    return table.send(*(("set", key, total) for key, total in totals.items()))


def test_one_who_notices_you_has_to_be_diverted(table):
    scene = table("saga-edition", "stealth=8&o1.perception=5&o2.perception=0")
    called(scene, {"total": "15", "o1.total": "15", "o2.total": "14"})
    assert scene.cells == {"s1.o1": "Noticed", "s1.o2": "Unnoticed"}
    assert scene.do("next").cells == {"s1.o1": "Can't", "s1.o2": "80.5%"}

    scene.do("set", "task", "diversion")
    called(scene, {"total": "20", "o1.total": "19", "o2.total": "10"}).do("next")
    scene.do("set", "task", "sneak").do("set", "move", "still")
    called(scene, {"total": "18", "o1.total": "10", "o2.total": "10"}).do("next")
    # Her 18 stands: they need a 13 and an 18.
    assert scene.cells == {"s1.o1": "60%", "s1.o2": "85%"}


def test_a_hidden_weapon_faces_every_searcher_with_one_result(table):
    scene = table("saga-edition", "task=conceal-item&stealth=8&o1.perception=2")
    called(scene, {"total": "22", "o1.total": "10"}).do("next").do("set", "o1.pat_down", "yes")
    # At +12, and with the tie, the searcher needs a 10.
    assert scene.success == "9/20"


def test_taking_10_on_a_snipe_is_struck_out_with_the_reason(table):
    scene = table("saga-edition", "task=snipe&take10=yes")
    assert "a Snipe is always rolled" in scene.region("form").text


def test_a_thief_who_is_caught_wakes_her_victim_and_cannot_just_sneak_off(table):
    scene = table("saga-edition", "task=pick-pocket&o1.asleep=yes&o2.bystander=yes")
    called(scene, {"total": "5", "o1.total": "10", "o2.total": "5"}).do("set", "task", "sneak")
    assert scene.cells == {"s1.o1": "Can't", "s1.o2": "47.5%"}
    assert "o1.asleep" not in scene.fields
