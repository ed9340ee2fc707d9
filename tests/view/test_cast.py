"""One cast through a route's stages: in the plan, in play and in print."""

from fractions import Fraction
from pathlib import Path

import pytest

from calculators.results.answer import calculate
from stealthbook.loading import load_library
from tests.view.table import GAMES, Table
from tests.view.test_table_tools import buttons, chance, tap

PF1 = "pathfinder-1e"
TESTS = Path(__file__).parents[1]
THREE = "stage1.name=Gate&stage2.name=Yard&stage3.name=Hall"
DOZY = f"stealth=8&slips=1&o1.name=Guard&o1.perception=6&o1.distracted=yes&{THREE}"


@pytest.mark.parametrize(
    ("game", "link", "success"),
    [
        (
            "dnd-5e-2014",
            "task=search&stealth=6&total=17&o1.perception=2&o2.perception=5&o2.searches=no",
            "3/4",
        ),
        (PF1, "stealth=8&o1.perception=4&o2.perception=12&o2.out=yes", "7/10"),
        (
            PF1,
            "stealth=10&o1.perception=4&stage1.name=Gate&stage2.o2.perception=8"
            "&stage3.o1.out=yes&stage3.o2.perception=1",
            "91744263/256000000",
        ),
        (PF1, f"{DOZY}&slip_alerts=yes", "26217977/32000000"),
        (
            PF1,
            "stealth=9&s2.stealth=6&stage1.o1.perception=3&stage2.task=other&stage2.other_dc=15"
            "&stage2.other_skill=7&stage2.s2.other_skill=2",
            "7397/50000",
        ),
    ],
)
def test_answers_found_by_counting_the_dice(library, game, link, success):
    assert chance(library, game, link) == success
    assert Table(library, game, link).success == success


def test_a_guard_is_met_again_in_one_tap_and_corrected_everywhere(library):
    link = f"stealth=8&{THREE}&stage1.o1.name=Dog&stage1.o2.name=Guard&stage1.o2.asleep=yes"
    table = Table(library, PF1, f"{link}&stage2.o1.name=Cook&stage3.o1.name=").show("setup", 3)
    [guard] = [
        tag for tag in buttons(table, "meet") if tag["aria-label"] == "Bring in Guard (Gate)"
    ]
    table.press(guard).do("set", "stage3.o1.perception", "7").do("set", "stage3.o1.distance", "20")
    typed = f"{link}&stage1.o2.perception=7&stage2.o1.name=Cook"
    assert table.success == chance(
        library, PF1, f"{typed}&stage3.o1.perception=7&stage3.o1.distance=20"
    )
    assert [key for key, text in table.link_keys.items() if text == "7"] == ["o1.perception"]


def test_a_stages_own_figure_is_corrected_there_alone(library):
    table = Table(library, PF1, f"{DOZY}&stage2.o1.perception=9").show("setup", 2)
    table.do("more", "stage2.o1.perception").do("more", "stage1.o1.perception")
    assert (table.fields["o1.perception"], table.fields["stage2.o1.perception"]) == ("7", "10")


def test_one_of_the_cast_leaves_a_stage_and_from_his_last_the_route(library):
    table = Table(library, PF1, DOZY).do("remove", "stage2.o1", "Guard").show("setup", 2)
    assert table.fields["stage2.o1.out"] == "yes"
    assert [tag["aria-label"] for tag in buttons(table, "meet")] == ["Bring in Guard"]
    table.do("remove", "stage1.o1", "Guard").do("remove", "stage3.o1", "Guard")
    assert "Guard" not in table.state["link"]


def test_one_taken_out_stays_out_in_the_odds_and_in_play_until_play_stops(library):
    link = f"stealth=8&o1.name=Guard&o1.perception=4&{THREE}&o1.count="
    table = Table(library, PF1, link + "3").show("play")
    plan = table.state["link"]
    assert tap(table, "take-out", "stage1.o1", "2").success == chance(library, PF1, link + "2")
    table.do("next", "", "anyway")
    assert table.success == chance(library, PF1, f"{link}2&stage=2")
    assert "Guard 1 · Guard 3" in table.show("plan").region("form").text
    tap(table.show("play"), "bring-back", "stage2.o2")
    assert table.success == chance(library, PF1, f"{link}3&stage=2")
    assert tap(table, "take-out", "stage2.o1").do("stop").state["link"] == plan


@pytest.mark.parametrize(("whom", "cook"), [("all", "no"), ("stage1.o1", "yes")])
def test_an_alarm_lasts_from_stage_to_stage(library, whom, cook):
    link = f"{DOZY}&stage3.o2.name=Cook&stage3.o2.asleep="
    alert = link.replace("distracted=yes", "distracted=no") + cook
    table = tap(Table(library, PF1, link + "yes").show("play"), "raise-alarm", whom)
    assert table.success == chance(library, PF1, alert)
    assert table.do("next", "", "anyway").success == chance(library, PF1, f"{alert}&stage=2")
    assert table.do("stop").success == chance(library, PF1, link + "yes")


def test_guards_who_saw_her_are_not_distracted_in_the_next_stage_of_a_new_route(library):
    table = Table(library, PF1, "stealth=0&o1.name=Guard&o1.distracted=yes").do("add-stage")
    table.press(*buttons(table, "meet")).do("set", "stage2.o1.distracted", "yes")
    table.do("set", "slips", "1").show("play")
    table.do("set", "stage1.roll", "1").do("set", "stage1.o1.roll", "20").do("next")
    assert table.success == chance(library, PF1, "stealth=0")


@pytest.mark.parametrize(
    ("game", "calm", "alert"),
    [
        ("dnd-3-5", "o1.asleep=yes&o1.fascinated=yes", "o1.alerted=yes"),
        ("dnd-5e-2014", "o1.s1.distracted=yes", ""),
        ("dnd-5e-2024", "task=search&scene.observer.distracted=yes", "task=search"),
        ("new-era", "o1.asleep=yes", "o1.suspicious=yes"),
        (PF1, "o1.asleep=yes&o1.fascinated=yes", "o1.alerted=yes"),
        ("pathfinder-2e", "o1.asleep=yes&o1.fascinated=yes", ""),
        ("saga-edition", "o1.asleep=yes", ""),
        ("starfinder-1e", "o1.asleep=yes&o1.fascinated=yes", "o1.state=presence"),
        ("streamlined-stealth", "o1.distracted=yes", ""),
    ],
)
def test_what_an_alert_does_in_each_game(library, game, calm, alert):
    link = f"stealth=3&o1.perception=6&slips=1&{THREE}&stage=3&slipped=1&"
    on_alert = chance(library, game, f"{link}{calm}&slip_alerts=yes")
    assert on_alert == chance(library, game, link + alert)
    assert Fraction(on_alert) < Fraction(chance(library, game, link + calm))


def test_an_alert_does_not_make_a_guard_forget_where_she_is(library):
    table = Table(library, "starfinder-1e", "s2.stealth=1&o1.s1.state=location")
    tap(table, "raise-alarm", "all")
    assert (table.fields["o1.state"], table.fields["o1.s1.state"]) == ("presence", "location")


@pytest.mark.parametrize("game", GAMES)
def test_another_check_is_planned_and_played_in_any_game(library, game):
    link = "s1.name=Val&s2.name=Bo&o1.name=Guard&o1.perception=30&stage1.o1.out=yes"
    table = Table(library, game, link).do("add-stage", "other")
    assert "Guard" not in table.region("form").text
    for key, text in {"other_dc": "15", "other_skill": "7", "s2.other_skill": "2"}.items():
        table.value(f"stage2.{key}")
        table.do("set", f"stage2.{key}", text)
    assert Fraction(table.success) == Fraction(13, 20) * Fraction(8, 20)
    table.show("play").do("next", "", "anyway")
    table.do("set", "stage2.other_check_total", "15").do("set", "stage2.s2.other_check_total", "14")
    assert "Bo is held up" in table.do("next").log[0]


def test_another_check_spends_nothing_and_needs_no_cover(library):
    link = "task=other&other_dc=11&cover=none&ki=yes&move=full&checks=2"
    assert chance(library, PF1, link) == "1/4"


def test_a_note_is_shown_in_play_and_in_print_and_never_to_a_player(library):
    table = Table(library, PF1, DOZY).show("setup", 1).do("set", "stage1.note", "Bell <left>.")
    assert "Bell <left>." in table.show("play").region("form").text
    assert "Bell" not in table.reply["playerLink"]
    assert (
        "Bell <left>." in Table(library, PF1, table.state["link"]).finished().region("result").text
    )
    assert "Bell" not in table.do("next", "", "anyway").region("form").text


def test_a_house_ruleset_keeps_its_own_note_and_out():
    library = load_library([TESTS / "release/1.1/house"], ["watch-table"])
    own = "note=yes&o1.out=yes&o1.perception=4"
    assert chance(library, "watch-table", own) == chance(
        library, "watch-table", "stealth=2&o1.perception=2"
    )
    table = Table(library, "watch-table", f"{own}&o2.perception=9").show("setup")
    assert table.value("table.note") == ""
    table.do("set", "table.note", "Windy").show("play")
    assert tap(table, "take-out", "o2").success == chance(library, "watch-table", own)
    assert "Windy" in table.region("form").text


def test_a_ruleset_that_extends_nothing_has_all_of_it():
    library = load_library([TESTS / "engine/workshop"], ["workshop"])
    assert chance(library, "workshop", "task=other&other_dc=5") == "1/3"
    table = Table(library, "workshop", "stealth=1&s2.stealth=2&o1.perception=1&o2.perception=3")
    before = table.state["link"]
    assert table.do("swap-sides").do("swap-sides").state["link"] == before
    tap(tap(table, "take-out", "o2"), "raise-alarm", "all")
    assert table.success == chance(library, "workshop", "stealth=1&s2.stealth=2&o1.perception=1")


def test_a_pasted_guard_holds_both_sides_and_is_updated_in_every_stage(library):
    block = "Guard CR 1\nMedium humanoid\nInit +0; Senses Perception +9\nSkills Stealth +4"
    table = Table(library, PF1, DOZY).show("setup", 2)
    table.do("paste", "paste:open", "observer").do("paste", "paste:read", block)
    fields = table.do("paste", "paste:add").fields
    assert (fields["o1.perception"], fields["o1.swapped.stealth"]) == ("9", "4")
    assert not [key for key in fields if key.startswith("stage") and ".o1." in key]


def proposals(table, wanted):
    region = table.send(searches={"target": wanted}).finished().region("tuning")
    return region.having("data-tuning")


def test_tuning_finds_the_two_slips_that_a_clumsy_party_needs(library):
    party = "stealth=7&s2.stealth=-3&s3.stealth=2&s4.stealth=1"
    link = party + "".join(
        f"&stage{number}.o1.perception=2&stage{number}.o1.count=2" for number in "1234"
    )
    best = proposals(Table(library, PF1, link), "60")[0]
    assert "slips" in best["data-target"]
    assert abs(calculate(library.rulesets[PF1], best["value"]).odds.success - Fraction(3, 5)) < 0.1


def test_tuning_joins_two_changes_of_which_neither_helps_alone(library):
    link = "o1.name=Ann&o1.perception=60&o2.name=Bob&o2.perception=60&o3.name=Cy&view=odds"
    best = proposals(Table(library, PF1, link), "50")[0]
    assert best["data-target"] in ("Send Ann away. Send Bob away.", "Send Bob away. Send Ann away.")


def test_tuning_sends_one_of_the_cast_away_from_one_stage_only(library):
    link = "stealth=20&o1.name=Dog&o1.perception=60&stage1.o2.name=Cook&stage2.o1.perception=0"
    [best] = [
        tag for tag in proposals(Table(library, PF1, link), "100") if "Dog" in tag["data-target"]
    ]
    assert "stage1.o1.out=yes" in best["value"]
    assert "stage2.o1.out" not in best["value"]


def test_the_plan_and_its_sheet_say_who_is_distracted_now(library):
    link = "stage1.scene.observer.distracted=yes&stage1.o1.name=Guard&stage1.o1.distracted=no"
    for region in "form", "result":
        assert "Distracted" not in Table(library, PF1, link).finished().region(region).text
        text = Table(library, PF1, f"{link}&stage1.o2.name=Dog").finished().region(region).text
        assert text.count("Distracted") == text.count("Dog (Distracted)") == 1


def test_a_barred_character_gets_no_figure(library):
    link = "s1.name=Val&s2.name=Bo&s3.name=Cy&stage1.o1.name=Dog&stage2.o1.name=Cat"
    table = Table(library, PF1, f"{link}&stage2.o2.s2.cover=none&stage2.o2.s2.watching=yes")
    assert len(table.region("form").having("data-member")) == 3
    assert "Bo cannot try every stage" in table.region("form").text


def test_the_stage_that_ended_the_route_is_the_one_marked(library):
    table = Table(library, PF1, f"o1.name=Guard&{THREE}").show("play")
    table.do("set", "stage1.roll", "1").do("set", "stage1.o1.roll", "20").do("next")
    table.do("set", "stage2.roll", "20").do("set", "stage2.o1.roll", "1").do("next")
    assert "Gate ended here" in table.show("plan").region("form").text
    stages = calculate(library.rulesets[PF1], table.state["link"]).as_json()["stages"]
    assert [stage["ends_here"] for stage in stages] == ["1", "0", "0"]


def test_every_option_can_be_searched_beside_another_check(library):
    table = Table(library, PF1, "task=other&s2.stealth=1").show("setup")
    table.send(open=["everyone"], searches={"everyone": "modifier"})
    assert table.value("scene.other_skill") == "0"


def test_tuning_puts_real_changes_before_forgiving_most_of_the_stages(library):
    link = "stealth=2&s2.stealth=1" + "".join(f"&stage{n}.o1.perception=2" for n in "123")
    labels = [tag["data-target"] for tag in proposals(Table(library, PF1, link), "75")]
    assert labels
    assert "two slips" not in labels[0]


@pytest.mark.parametrize(
    ("link", "wanted"),
    [
        ("o1.perception=90&view=odds", 50),
        ("stealth=90&view=odds", 50),
        ("".join(f"&stage{number}.o1.perception=70" for number in "12345"), 50),
        ("o1.blindsight=60&o1.distance=10&o1.perception=70&view=odds", 50),
        ("stage1.task=other&stage1.other_dc=60&stage2.o1.perception=-30", 50),
    ],
)
def test_tuning_gets_a_chance_off_0_or_100(library, link, wanted):
    table = Table(library, PF1, link)
    assert table.success in ("0", "1")
    found = [
        calculate(library.rulesets[PF1], tag["value"]) for tag in proposals(table, str(wanted))
    ]
    assert min(abs(answer.odds.success * 100 - wanted) for answer in found) <= 5


def test_another_check_takes_custom_lines_of_its_own(library):
    link = "custom1.amount=9&stage1.task=other&stage1.other_dc=15&stage1.other_skill=2"
    table = Table(library, PF1, link).show("setup", 1)
    tags = table.region("form").having("data-action")
    table.press(next(tag for tag in tags if tag["data-action"] == "add-line"))
    table.do("set", "stage1.custom2.amount", "3")
    assert table.value("stage1.custom2.amount") == "3"
    # A 10 or more. The line on her Stealth is not added.
    assert Table(library, PF1, table.state["link"] + "&").success == "11/20"


def test_a_slip_stays_when_the_sneak_turns_to_another_task(library):
    link = "stage=1&stage1.task=sneak&stage1.roll=2&stage1.o1.perception=9&stage2.name="
    table = Table(library, "pathfinder-2e", link).do("set", "stage1.s1.task", "hide")
    assert "1 slip" in table.region("form").text


def test_tuning_names_every_skill_that_it_raises(library):
    table = Table(library, "dnd-3-5", "stealth=90&move_silently=90&view=odds")
    assert proposals(table, "50")
    assert "Listen and Spot" in table.region("tuning").text
