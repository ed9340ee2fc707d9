"""Play changes nothing that it should not: neither the plan, nor a total, nor a name."""

import pytest

ROUTE = "stealth=5&stage1.checks=2&stage1.o1.perception=-20&stage2.o1.perception=0"


def playing(table, game, link):
    return table(game, link).show("play")


def observers_in(scene, stage):
    return {key.split(".")[1] for key in scene.link_keys if key.startswith(f"stage{stage}.o")}


def test_an_observer_added_in_the_second_round_is_still_there_after_the_stage(table):
    scene = playing(table, "pathfinder-1e", ROUTE).do("roll", "all").do("next")
    scene.do("add", "observer").do("set", "stage1.o2.name", "Cook")
    scene.show("play").do("set", "stage1.o2.perception", "-20").do("roll", "all").do("next")
    assert scene.link_keys["stage"] == "2"
    assert scene.link_keys["stage1.o2.name"] == "Cook"


def test_a_stealth_corrected_in_the_second_round_leaves_the_plan_its_guidance(table):
    scene = playing(table, "pathfinder-2e", f"{ROUTE}&stage1.guidance=yes")
    scene.do("roll", "all").do("next").do("set", "stealth", "7").do("stop")
    assert scene.link_keys["stealth"] == "7"
    assert scene.link_keys["stage1.guidance"] == "yes"


def test_a_concealed_object_keeps_its_total_when_guidance_is_spent(table):
    scene = table("pathfinder-2e", "task=conceal&stealth=5&guidance=yes&total=14&o1.perception=4")
    assert scene.success == "1"
    assert scene.do("next").success == "1"
    assert scene.value("total") == "14"


@pytest.mark.parametrize("game", ["dnd-5e-2014", "dnd-5e-2024"])
def test_a_standing_total_outlasts_pass_without_trace(table, game):
    scene = table(game, "stealth=5&pass_without_trace=yes&total=27&o1.perception=10").do("next")
    assert scene.do("set", "pass_without_trace", "no").value("total") == "27"
    assert scene.success == "1"


def test_a_total_typed_anew_is_read_with_what_she_has_now(table):
    scene = table("dnd-5e-2014", "stealth=5&pass_without_trace=yes&total=27&o1.perception=10")
    scene.do("next").do("set", "pass_without_trace", "no").do("set", "total", "12")
    assert (scene.value("roll"), scene.value("total")) == ("7", "12")


def test_the_observers_totals_stay_when_a_sneak_waits(pathfinder):
    scene = pathfinder("stealth=5&s2.stealth=3&o1.perception=2&o2.perception=4")
    scene.do("set", "o1.total", "12").do("set", "o2.total", "15").do("set", "s2.task", "wait")
    assert (scene.value("o1.total"), scene.value("o2.total")) == ("12", "15")


def test_an_observers_total_means_the_same_in_any_order_of_rows(pathfinder):
    def verdicts(near, far):
        link = f"{near}.name=Near&{far}.name=Far&o1.perception=5&o1.{far}.distance=60"
        scene = pathfinder(link).do("set", "o1.total", "15")
        for who in (near, far):
            scene.do("set", "total" if who == "s1" else f"{who}.total", "12")
        return scene.cells[f"{near}.o1"], scene.cells[f"{far}.o1"]

    # His 15 beats her 12, but not at -6 for the distance.
    assert verdicts("s1", "s2") == verdicts("s2", "s1") == ("Seen", "Unnoticed")


def test_a_total_beyond_the_die_is_questioned_at_its_box(pathfinder):
    scene = pathfinder("task=snipe&stealth=14&s2.stealth=2&o1.perception=4")
    form = scene.do("set", "total", "26").region("form")
    assert "Does 26 leave out Sniping −20?" in form.text
    [mend] = [tag for tag in form.having("data-action") if tag.get("value") == "6"]
    assert scene.press(mend).value("total") == "6"
    assert not scene.region("form").having("data-total-question")


def test_guard_3_is_still_guard_3_after_his_group_splits(pathfinder):
    scene = pathfinder("stealth=0&total=10&o1.name=Guard&o1.count=3&o1.total=2,3,19")
    assert "Guard 3" in scene.region("answer").text
    assert "atched by Guard 3" in scene.do("next").region("form").text


def test_next_stage_asks_before_it_leaves_dice_unrolled(table):
    scene = playing(table, "pathfinder-1e", "stealth=5&stage1.o1.perception=0").do("next")
    assert scene.notice.startswith("Still to roll: ")
    [go_on] = scene.region("notice").having("data-action")
    assert "The party is through." in scene.press(go_on).region("answer").text


def test_next_stage_asks_before_it_skips_a_barred_stage(table):
    scene = playing(table, "pathfinder-1e", "stage1.cover=none&stage1.o1.perception=0")
    assert scene.do("next").notice.startswith("No one can attempt this stage.")


def test_looking_at_play_does_not_start_it(table):
    scene = table("pathfinder-1e", ROUTE)
    link = scene.state["link"]
    assert scene.show("play").show("plan").state["link"] == link


def test_a_second_playing_has_a_log_of_its_own(table):
    scene = playing(table, "pathfinder-1e", "stealth=5&stage1.o1.perception=-20")
    for _ in range(2):
        scene.show("play").do("roll", "all").do("next")
        assert len(scene.log) == 1


def test_an_input_that_is_named_like_a_die_is_spent_like_any_other(table):
    scene = table("new-era", "task=stealthy-action&stealth=4&lucky_roll=yes&action_roll=12")
    assert scene.do("next").success == "1/2"  # +4 against 15, with no luck left.
