"""3.5, round by round."""


def called(table, totals):
    return table.send(*(("set", key, total) for key, total in totals.items()))


def test_a_sleeper_wakes_and_a_watcher_has_to_be_diverted(table):
    scene = table("dnd-3-5", "stealth=8&move_silently=6&o1.asleep=yes&o2.perception=3")
    theirs = {"o1.listen_total": "9", "o2.total": "10", "o2.listen_total": "5"}
    called(scene, {"total": "15", "move_silently_total": "8"} | theirs)
    assert scene.cells == {"s1.o1": "Heard", "s1.o2": "Unnoticed"}
    assert {"o1.asleep", "roll", "move_silently_roll"}.isdisjoint(scene.do("next").fields)

    theirs |= {"o1.total": "5", "o2.total": "16"}
    called(scene, {"total": "15", "move_silently_total": "20"} | theirs)
    assert scene.cells == {"s1.o1": "Hidden", "s1.o2": "Seen"}
    assert scene.do("next").cells["s1.o2"] == "Can't"

    scene.do("set", "task", "diversion")
    called(scene, {"total": "15", "o1.total": "5", "o2.total": "5"}).do("next")
    scene.do("set", "task", "hide").do("set", "move", "still")
    called(scene, {"total": "15", "o1.total": "5", "o2.total": "5"})
    assert scene.cells == {"s1.o1": "Hidden", "s1.o2": "Hidden"}
    # Her 15 stands, and takes the ties: they need a 16 and a 13.
    assert scene.do("next").cells == {"s1.o1": "75%", "s1.o2": "60%"}


def test_an_alarm_sharpens_both_spot_and_listen(table):
    # The first stage is sure to fail. Then -4 wins 120 throws in 400, twice over.
    route = "slips=1&alarm=4&stage1.o1.perception=40&stage2.o1.perception=0"
    assert table("dnd-3-5", route).success == "9/100"


def test_a_dead_heat_is_called_a_tie_once_every_die_is_in(table):
    scene = table("dnd-3-5", "task=hide&s2.stealth=1&total=11&s2.total=11")
    assert scene.cells["s1.o1"] == "52.5%"
    assert scene.do("set", "o1.total", "11").cells == {"s1.o1": "Tie", "s2.o1": "Unnoticed"}
    assert "Tap Roll to roll it" in scene.do("peek", "s1.o1").region("dialog").text
