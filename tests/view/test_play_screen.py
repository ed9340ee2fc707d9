"""What the Play screen says, and in which order."""

import pytest

PARTY = "s1.name=Ranger&stealth=8&s2.name=Rogue&s2.stealth=9&s3.name=Fighter&s3.stealth=-2"
WATCH = "&".join(
    f"o{number}.name={name}&o{number}.perception={bonus}"
    for number, (name, bonus) in enumerate(
        [("Goblin", 0), ("Dog", 1), ("Owlbear", 12), ("Cook", 0)], 1
    )
)
TOTALS = "total=20&s2.total=28&s3.total=18&o1.total=3&o2.total=4&o3.total=23&o4.total=5"


def test_what_happened_comes_first_and_each_row_gives_the_numbers_compared(pathfinder):
    scene = pathfinder(f"{PARTY}&{WATCH}&{TOTALS}")
    assert scene.region("answer").text.startswith("Ranger and Fighter are seen by Owlbear.")
    assert "Seen by Owlbear (20 v 23)" in scene.region("form").text


def test_the_next_round_leads_with_who_is_watched_and_not_with_a_better_chance(pathfinder):
    scene = pathfinder(f"{PARTY}&{WATCH}&{TOTALS}").do("next")
    assert scene.region("answer").text.startswith("Ranger and Fighter are watched by Owlbear.")
    assert scene.region("form").text.count("Watched by Owlbear") == 2


def test_those_who_hold_a_light_are_named(pathfinder):
    scene = pathfinder(f"{PARTY}&{WATCH}&s3.carries=torch")
    assert "Has a light: torch" in scene.region("form").text


def test_one_against_one_the_bar_has_both_dice_and_totals(pathfinder):
    bar = pathfinder("stealth=5&roll=14&o1.perception=3&o1.roll=9").region("answer").text
    assert "Stealth 19 (d20: 14)" in bar
    assert "Perception 12 (d20: 9)" in bar


def test_in_pathfinder_2e_one_who_never_hid_may_not_sneak(table):
    scene = table("pathfinder-2e", "task=hide&stealth=9&total=25&s2.task=wait&o1.perception=2")
    scene.do("next").do("set", "task", "sneak").do("set", "s2.task", "sneak")
    assert scene.cells["s1.o1"].endswith("%")
    assert scene.cells["s2.o1"] == "Can't"


@pytest.mark.parametrize("key", ["o1.distracted", "scene.observer.distracted"])
def test_the_only_guards_distraction_is_not_shared_by_a_later_one(pathfinder, key):
    scene = pathfinder("stealth=0&s2.stealth=0&o1.perception=0").do("set", key, "yes")
    cells = scene.do("add", "observer").show("play").cells
    # Of 400 throws he wins 105 when he is 5 worse, and 190 when they are level.
    assert (cells["s1.o1"], cells["s1.o2"]) == ("73.8%", "52.5%")


def test_typing_an_observers_name_offers_listed_creatures_until_another_field_is_edited(pathfinder):
    scene = pathfinder("stealth=5").do("set", "o1.name", "owlb")
    [owlbear, *_] = [
        tag for tag in scene.region("form").having("data-action") if tag["data-action"] == "pick"
    ]
    assert scene.press(owlbear).link_keys["o1.perception"] == "12"
    assert all(tag["data-action"] != "pick" for tag in scene.region("form").having("data-action"))


def test_a_route_past_a_nose_that_always_smells_the_party_says_so(pathfinder):
    dog = "stage2.o1.name=Dog&stage2.o1.scent=yes&stage2.o1.distance=20"
    plan = pathfinder(f"stealth=9&stage1.o1.perception=0&{dog}").show("plan").region("form")
    assert plan.text.count("It smells that someone is near") == 1


def test_an_observer_who_is_out_has_no_column(pathfinder):
    assert [*pathfinder("o1.perception=1&o2.out=yes&o3.perception=2").cells] == ["s1.o1", "s1.o3"]


def test_another_check_names_no_observer(pathfinder):
    climb = "stage1.task=other&stage1.other_dc=12&stage1.s2.other_check_total=5"
    scene = pathfinder(f"{PARTY}&o1.name=Goblin&{climb}&stage2.name=Yard&stage=1").show("play")
    assert "Goblin" not in scene.region("form").text + scene.region("answer").text
    assert "(5 v 12)" in scene.region("form").text


def test_a_total_that_outlasts_its_spell_says_so(table):
    scene = table("dnd-5e-2014", "stealth=5&pass_without_trace=yes&total=27&o1.perception=10")
    form = scene.do("next").do("set", "pass_without_trace", "no").region("form")
    assert "Rolled with Pass without Trace" in form.text


def test_an_alarm_puts_no_guard_on_a_climb(pathfinder):
    climb = "stage2.task=other&stage2.s2.other_skill=4&stage2.o1.perception=0"
    scene = pathfinder(f"{PARTY}&slips=1&stage1.o1.perception=-30&{climb}").show("play")
    scene.do("raise-alarm", "all").do("roll", "all").do("next")
    assert scene.link_keys["stage"] == "2"
    assert "Observer" not in scene.region("form").text + scene.region("answer").text


@pytest.mark.parametrize("game", ["pathfinder-1e", "dnd-3-5", "starfinder-1e"])
def test_one_who_stands_in_plain_view_is_named_and_is_not_forgotten(table, game):
    scene = table(
        game, "task=hide&s1.name=Val&stealth=30&o1.name=Guard&o1.s1.cover=none&o2.name=Dog"
    )
    barred = f"Val cannot {'attempt Hide' if game == 'dnd-3-5' else 'use Stealth'} against Guard."
    assert scene.do("roll", "all").region("answer").text.startswith(barred)
    scene.do("next").do("set", "o1.s1.cover", "cover")
    assert scene.log[0].startswith(f"Round 1: {barred}")
    assert " by Guard" in scene.region("form").text.partition("Round 2")[0]
