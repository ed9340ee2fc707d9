"""A route is planned, tuned and played. Chances are counts of the 400 pairs of two d20s."""

from fractions import Fraction

import pytest

from calculators import calculate

PARTY = "s1.name=Mira&stealth=10&s2.name=Val&s2.stealth=7"
GATE = "stage1.name=Gate&stage1.o1.name=Guard&stage1.o1.perception=4&stage1.o1.count=2"
YARD = "stage2.name=Yard&stage2.o1.name=Dog&stage2.o1.perception=8"
HALL = "stage3.name=Hall&stage3.o1.name=Clerk&stage3.o1.perception=1"
JOB = f"{PARTY}&{GATE}&{YARD}&{HALL}"


def names(table):
    return [
        text
        for key, text in table.fields.items()
        if key.count(".") == 1 and key[:5] + key[-5:] == "stage.name"
    ]


def options(table, target):
    table.show("odds")
    return table.send(searches={"target": target}).finished().region("tuning").having("data-tuning")


def test_a_scene_becomes_the_first_stage_and_keeps_its_circumstances(pathfinder):
    table = pathfinder("name=Gate&stealth=10&move=full&o1.perception=5").do("add-stage")
    table.do("set", "stage2.o1.perception", "10")
    assert table.fields["stage1.move"] == "full"
    assert "move" not in table.fields
    assert Fraction(table.success) == Fraction(21, 40) ** 2


def test_a_saved_scene_brings_its_observers_and_meets_this_party(pathfinder):
    saved = "name=Vault&stealth=1&scene.move=full&o1.name=Golem&o1.perception=5"
    stored = pathfinder(saved).do("save", "scene").state["saved"]
    table = pathfinder("stealth=10&stage1.o1.perception=10", saved=stored)
    table.do("add-saved-stage", "Vault")
    assert table.fields["stage2.o1.name"] == "Golem"
    assert Fraction(table.success) == Fraction(21, 40) ** 2


def test_stages_are_duplicated_moved_and_removed(pathfinder):
    table = pathfinder(JOB).do("duplicate-stage", "1")
    assert names(table) == ["Gate", "Gate 2", "Yard", "Hall"]
    assert names(table.do("move-stage", "4", "3")) == ["Gate", "Gate 2", "Hall", "Yard"]
    assert names(table.do("remove-stage", "1", "Gate")) == ["Gate 2", "Hall", "Yard"]
    assert table.fields["stage3.o1.name"] == "Dog"
    assert len(names(table.undo())) == 4


def test_a_thirteenth_stage_is_refused(pathfinder):
    table = pathfinder(JOB).send(*[("duplicate-stage", "1")] * 10)
    assert "12 stages at most" in table.notice
    assert len(names(table)) == 12


def test_the_party_is_changed_once_and_a_stage_keeps_its_own_value(pathfinder):
    table = pathfinder(f"{JOB}&stage2.s2.stealth=1&stage3.s2.move=full").do("more", "s2.stealth")
    stealths = {key: text for key, text in table.fields.items() if key.endswith("s2.stealth")}
    assert stealths == {"s2.stealth": "8", "stage2.s2.stealth": "1"}
    table.do("remove", "s1", "Mira")
    assert (table.fields["stage2.stealth"], table.fields["stage3.move"]) == ("1", "full")


def test_the_plan_marks_the_weak_stage_and_the_weak_character(pathfinder):
    text = pathfinder(f"{JOB}&slips=1&alarm=2").region("form").text
    assert "Yard weakest 37.3% to pass" in text
    assert "55.2% for stages 1–2, with slips" in text
    assert "Val weakest" in text


@pytest.mark.parametrize(
    ("yard", "problem"),
    [
        ("stage2.name=Yard", "Yard: It has no observers"),
        (f"{YARD}&stage2.scene.cover=none", "Yard: "),
    ],
)
def test_a_stage_with_no_odds_is_named_and_the_others_are_shown(pathfinder, yard, problem):
    table = pathfinder(f"{PARTY}&{GATE}&{yard}&{HALL}")
    assert problem in table.region("answer").text
    assert "%" not in table.region("answer").text
    assert "70.4% to pass" in table.region("form").text


def test_slips_and_the_alarm_follow_from_the_dice_and_can_be_overruled(pathfinder):
    table = pathfinder(f"stealth=10&slips=1&alarm=2&{GATE}&{YARD}").show("play")
    table.send(("set", "stage1.total", "11"), ("set", "stage1.o1.total", "5,12")).do("next")
    assert (table.fields["stage"], table.fields["slipped"]) == ("2", "1")
    assert table.success == "21/40"  # +10 against +8 and the alarm.
    assert table.log[0].startswith("Gate: ")
    assert table.do("less", "slipped").success == "1"
    assert table.cells == {"s1.o1": "61.8%"}


def test_a_forgiven_stage_raises_no_alarm_and_keeps_its_dice(pathfinder):
    table = pathfinder(f"stealth=10&slips=1&alarm=2&stage=1&{GATE}&{YARD}&stage2.rolls=kept")
    assert "Forgive" not in table.region("form").text
    table.send(("set", "stage1.total", "11"), ("set", "stage1.o1.total", "5,12"))
    assert "Forgive" in table.region("form").text
    fields = table.do("forgive").fields
    assert (fields["stage"], fields.get("slipped"), fields["stage2.roll"]) == ("2", None, "1")
    assert table.log[0].endswith("Forgiven.")


@pytest.mark.parametrize(
    ("action", "end"), [("next", "did not make it"), ("forgive", "is through")]
)
def test_the_last_stage_can_be_forgiven_too(pathfinder, action, end):
    table = pathfinder(f"stealth=10&stage=1&{GATE}&stage1.total=11&stage1.o1.total=5,12")
    assert table.do(action).region("answer").text.startswith(f"The party {end}.")


def test_a_kept_die_goes_on_only_from_a_stage_that_was_passed(pathfinder):
    def next_roll(total):
        table = pathfinder(f"stealth=10&slips=1&stage=1&{GATE}&{YARD}&stage2.rolls=kept")
        table.send(("set", "stage1.total", total), ("set", "stage1.o1.total", "5,12"), ("next",))
        return table.fields.get("stage2.roll")

    assert (next_roll("25"), next_roll("11")) == ("15", None)


def test_a_route_played_to_its_end_is_the_plan_again(pathfinder):
    table = pathfinder(f"{JOB}&slips=3")
    plan = table.fields
    table.show("play")
    for _ in range(3):
        table.do("roll", "all").do("next")
    assert table.region("answer").text.startswith("The party is through. The plan gave it")
    assert "is through" not in table.do("more", "s2.stealth").region("answer").text
    table.do("less", "s2.stealth")
    assert table.fields == plan
    assert len(table.log) == 3


@pytest.mark.parametrize("link", [JOB, f"{PARTY}&o1.name=Guard&o1.perception=4&o1.count=2"])
@pytest.mark.parametrize("target", [4, 60])
def test_tuning_goes_either_way_and_gives_what_it_says(pathfinder, library, link, target):
    def miss(link):
        return abs(calculate(library.rulesets["pathfinder-1e"], link).odds.success * 100 - target)

    found = options(pathfinder(link), str(target))
    assert 1 <= len(found) <= 3
    for option in found:
        assert 1 <= option["data-target"].count(".") <= 3
        assert miss(option["value"]) < miss(link)
        assert pathfinder(link).press(option).state["link"] == option["value"]


def test_tuning_combines_changes_only_when_one_is_not_enough(pathfinder):
    link = "stealth=10&o1.name=Guard&o1.perception=4&o1.count=2"
    # One guard alone is beaten in 309 of 400.
    assert "Send one Guard away." in [
        option["data-target"] for option in options(pathfinder(link), "77")
    ]
    assert options(pathfinder(link.replace("=4", "=24")), "77")[0]["data-target"].count(".") > 1


def test_a_chance_out_of_range_is_named(pathfinder):
    table = pathfinder(JOB)
    assert not options(table, "120")
    assert "120" in table.region("tuning").text


def test_proposals_are_of_different_kinds(pathfinder):
    guards = "&".join(f"stage{number}.o1.name=Guard&stage{number}.o1.count=2" for number in "123")
    found = options(pathfinder(f"stealth=8&{guards}"), "50")
    assert len({option["data-target"].split(". ")[0].partition(": ")[2] for option in found}) == 3


def test_no_change_in_a_proposal_is_idle(pathfinder):
    """A sleeping guard cannot be distracted too."""
    found = options(pathfinder("invisible=yes&o1.name=Guard&o1.perception=38"), "60")
    dozing = [option["data-target"] for option in found if "doze" in option["data-target"]]
    assert dozing
    assert not any("Distract" in target for target in dozing)


@pytest.mark.parametrize("ending", ["next", "stop"])
def test_what_a_stage_s_rounds_carried_leaves_the_plan_with_it(table, ending):
    hall = table("pathfinder-2e", "s1.name=Osk&stage1.checks=2&stage1.o1.count=2")
    plan = hall.fields
    hall.show("play").do("set", "stage1.total", "15").do("next")
    assert hall.fields["stage1.o1.state"] == "hidden"
    assert hall.do("set", "stage1.total", "15").do(ending).fields == plan


def test_a_route_built_from_saved_scenes_has_no_blank_stage(pathfinder):
    stored = pathfinder("name=Yard&light=dim&o1.name=Dog").do("save", "scene").state["saved"]
    table = pathfinder("s2.stealth=1", saved=stored).do("add-stage")
    assert "Add a saved scene" in table.region("form").text
    table.do("add-saved-stage", "Yard").do("add-saved-stage", "Yard")
    assert names(table) == ["Yard", "Yard"]
    assert [key for key in table.fields if key.startswith("stage1.") and "light" in key] == [
        "stage1.scene.light"
    ]


def test_the_plan_tells_a_circumstance_that_every_sneak_has(pathfinder):
    table = pathfinder("light=dim").do("add-stage").show("plan")
    assert "Observer · Light: Dim" in table.region("form").text


def test_a_stage_has_the_same_buttons_wherever_it_is_moved(pathfinder):
    def can_move(stage):
        tags = pathfinder(JOB).show("setup", stage).region("form").having("data-action")
        return ["disabled" not in tag for tag in tags if tag["data-action"] == "move-stage"]

    assert [*map(can_move, (1, 2, 3))] == [[False, True], [True, True], [True, False]]


def test_a_stage_in_play_is_named_and_a_lost_route_says_why(pathfinder):
    table = pathfinder(f"{JOB}&slips=1&stage=3&slipped=2")
    assert "More slips than are allowed" in table.region("answer").text
    assert "Hall" in table.do("roll", "all").region("form").text


def test_a_proposal_names_each_stage_once(pathfinder):
    found = [option["data-target"] for option in options(pathfinder(f"{PARTY}&{GATE}"), "0")]
    assert any(target.count(".") > 1 for target in found)
    assert all(target.count("Gate:") <= 1 for target in found)


def test_no_proposal_is_a_better_one_with_more_words(pathfinder):
    """Without its slip the gate is all but shut, and nothing added to that comes nearer 5%."""
    crowd = "stage2.name=Gate&stage2.o1.perception=8&stage2.o1.count=5"
    link = f"s2.stealth=0&s3.stealth=0&slips=1&stage1.o1.perception=-5&{crowd}"
    found = [option["data-target"] for option in options(pathfinder(link), "5")]
    assert [target for target in found if "fewer" in target] == ["Forgive one slip fewer."]
