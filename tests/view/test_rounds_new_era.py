"""New Era, five minutes at a time."""


def called(table, totals):
    return table.send(*(("set", key, total) for key, total in totals.items()))


def test_a_still_sneak_keeps_her_result_and_the_guard_his_suspicion(table):
    scene = table("new-era", "stealth=6&move=still&o1.passive=14&o2.passive=12")
    called(scene, {"total": "12", "o1.total": "12"})
    assert scene.cells == {"s1.o1": "Suspects", "s1.o2": "Hidden"}
    scene.do("next")
    assert {"roll": "6", "o1.suspicious": "yes", "elapsed": "5"}.items() <= scene.fields.items()
    assert {"o1.roll", "o2.suspicious"}.isdisjoint(scene.fields)
    # Only a 13 or more finds her.
    assert scene.success == "3/5"

    called(scene, {"o1.total": "3"}).do("set", "move", "half").do("next")
    assert {"o1.suspicious": "yes", "elapsed": "10"}.items() <= scene.fields.items()
    assert "roll" not in scene.fields

    called(scene, {"total": "20", "o1.total": "21"})
    assert scene.cells == {"s1.o1": "Detected", "s1.o2": "Detected"}


def test_a_detected_sneak_stays_so_until_the_gm_lets_her_hide_again(table):
    scene = table("new-era", "s1.name=Ines&s2.stealth=6&o1.name=Guard&o1.passive=14")
    called(scene, {"total": "4", "s2.total": "20"}).do("next")
    assert scene.cells["s1.o1"] == "Can't"

    def tap(label):
        [chip] = [tag for tag in scene.region("form").tags if tag.get("aria-label") == label]
        scene.press(chip)

    tap("Remove Guard: Already suspicious")
    tap("Remove Ines: Already detected")
    assert {"found", "o1.suspicious"}.isdisjoint(scene.fields)


def test_a_stealthy_action_leaves_the_result_standing_and_its_noise_is_heard(table):
    scene = table("new-era", "stealth=6&o1.passive=10&o2.deaf=yes&o3.asleep=yes")
    called(scene, {"total": "15"}).do("set", "task", "stealthy-action")
    called(scene, {"action_total": "9"}).do("next").do("set", "task", "sneak")
    assert scene.fields["roll"] == "9"
    assert [key for key in scene.fields if "suspicious" in key] == [
        "o1.suspicious",
        "o3.suspicious",
    ]
    assert {"o3.asleep", "elapsed"}.isdisjoint(scene.fields)
    # Two searches, each of which needs a 16.
    assert scene.success == "9/16"


def test_a_guard_whom_one_sneak_alerts_searches_for_the_other_too(table):
    link = "s1.name=Ines&s2.name=Kofi&o1.name=Guard&o1.passive=13&o2.passive=5"
    scene = called(table("new-era", link), {"total": "14", "s2.total": "11"})
    assert (scene.cells["s1.o1"], scene.cells["s2.o1"]) == ("70%", "55%")
    called(scene, {"o1.total": "14"})
    assert (scene.cells["s1.o1"], scene.cells["s2.o1"]) == ("Hidden", "Detected")
    called(scene, {"o1.total": "15"})
    assert "Ines and Kofi are detected by Guard." in scene.region("answer").text
    assert scene.do("set", "ruling.fresh_rolls", "each-sneak").cells["s1.o1"] == "Hidden"


def test_a_guard_is_on_guard_though_his_search_was_never_rolled(table):
    scene = called(table("new-era", "o1.passive=14&o2.passive=12"), {"total": "12"}).do("next")
    assert scene.fields["o1.suspicious"] == "yes"
    assert {"found", "o2.suspicious"}.isdisjoint(scene.fields)


def test_moving_off_on_a_kept_result_calls_for_a_new_one(table):
    scene = table("new-era", "move=still&s2.move=still&o1.passive=10")
    called(scene, {"total": "15", "s2.total": "16"}).do("next").do("set", "move", "half")
    assert (scene.fields.get("roll"), scene.fields["s2.roll"]) == (None, "16")
