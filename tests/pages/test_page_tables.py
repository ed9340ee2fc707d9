"""A rule's table and cards hold its data's numbers, and no condition but in an author's words."""

import re

import pytest

from stealthbook.pages.game import Game
from stealthbook.pages.tasks import contest_tables
from tests.pages.proofreading import GAMES

FROM_SCRATCH = """
title: Ours
main_task: hide
rules:
  hiding:
    title: Hiding
    inputs:
      stealth: {label: Stealth, range: [-9, 99], default: 0}
      observer.perception: {label: Perception, range: [-9, 99], default: 0}
      observer.distance: {label: Distance, range: [0, 99], unit: feet}
      level: {label: Level, range: [1, 20], default: 1}
      boots: {label: Soft boots}
    rulings:
      ties:
        question: Who wins?
        readings: {sneak: Sneak, observer: Guard}
        default: observer
        reason: So.
    facts: {reach: 10, quiet: boots and level > 2}
    rolls:
      stealth: {label: Stealth, by: sneak}
      perception: {label: Perception, by: observer}
    outcomes:
      ghost: {label: Ghost, text: No trace.}
      hidden: {label: Hidden, text: Unseen.}
      heard: {label: Heard, text: Nearly.}
      seen: {label: Seen, text: Caught.}
    tasks:
      hide:
        label: Hide
        action: Move
        goal: to hide
        outcomes: [ghost, hidden, heard, seen]
        succeeds_to: hidden
        contests:
          main:
            ties: sneak
            ties_ruling: ties
            bands:
              - {margin: reach, outcome: ghost}
              - {margin: 0, outcome: hidden}
              - {margin: -4, outcome: heard}
              - {outcome: seen}
    modifiers:
      sheet: {amount: stealth}
      far: {label: Far, to: [perception], amount: -1, per: observer.distance, every: reach}
      soft: {label: Soft boots, when: quiet, amount: 6 if level >= 10 else 3}
      ranks: {label: Ranks, amount: 1, per: level}
      half: {label: Level, amount: level // 2, worth: Half, when: quiet, applies_when: If quiet}
    changes:
      keen: {label: Keen, when: quiet, of: [far], set: 0}
      eased: {when: boots, of: [far], reduce: 2}
    dice:
      lucky: {label: Luck, when: quiet, reroll: 1}
      force: {label: Force, when: boots, bonus_die: 6, best_of: 2, on_failure: true}
    limits:
      close: {when: quiet, at_best: heard, reason: It is too close.}
"""


def words(element):
    return " ".join(element.text.split())


def numbers(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"[+−]?\d+", text)]


def choices(table):
    return {(row.dt.text, *numbers(row.dd.text)) for row in table.select("dl > div")}


@pytest.mark.parametrize("game", GAMES)
def test_every_fixed_modifier_and_lookup_table_is_printed(game, library, read):
    ruleset, page = library.rulesets[game], read(f"{game}/all")
    for heading in page.select(".sb-rule > h3"):
        text = heading.parent.select_one(".sb-text")
        rows = {
            (next(tr.th.stripped_strings), *numbers(tr.td.b.text)[:1])
            for tr in text.select("tr:has(th[scope]):has(b)")
        }
        for modifier in ruleset.rules[heading["id"]].modifiers.values():
            if modifier.by:
                labels = ruleset.declared_inputs[modifier.by].part.choices
                assert {(labels[choice], n) for choice, n in modifier.table.items()} <= choices(
                    text
                )
            elif re.fullmatch(r"-?\d+", modifier.amount) and not (modifier.worth or modifier.per):
                assert (modifier.label, int(modifier.amount)) in rows


def test_the_size_table_is_the_core_rulebooks(read):
    amounts = read("pathfinder-1e/the-check").find(id="size").parent.select("dd")
    assert " ".join(amount.text for amount in amounts) == "+16 +12 +8 +4 0 −4 −8 −12 −16"


def test_a_ruleset_with_no_guide_gets_a_page_for_each_section_and_no_formulas(read_house_rules):
    read = read_house_rules(FROM_SCRATCH)
    assert read("ours").find(id="hiding")["href"] == "house-rules/index.html#hiding"
    assert [control["name"] for control in read("ours").select("input")] == [
        "stealth",
        "o1.perception",
    ]
    text = read("ours/house-rules").select_one(".sb-text")
    assert [words(tr) for tr in text.select("tr")] == [
        "Far −1 per 10 feet Perception",
        "Soft boots Varies Stealth",
        "Ranks +1 each Stealth",
        "Level If quiet Half Stealth",
        "Keen Changes “Far” Cancelled",
        "Soft boots Changes “Far” 2 less",
        "Luck Reroll a 1 Stealth",
        "Force Only on a roll that would fail +1d6, best of 2 Stealth",
    ]
    assert words(text.select_one(".sb-aside")) == "It is too close."


def test_a_task_gives_its_margins_and_the_default_reading_of_ties(house_rules):
    game = Game(house_rules(FROM_SCRATCH), "ours")
    [table] = contest_tables(game.tables, game.ruleset.tasks["hide"].part)
    assert table.totals == "Stealth against Perception"
    assert (table.ties, table.ties_rule) == ("The observer wins ties", "hiding")
    assert [
        (result.margin, result.outcome.label, result.is_success) for result in table.results
    ] == [
        ("Win by 10 or more", "Ghost", True),
        ("Win", "Hidden", True),
        ("Lose by 4 or less", "Heard", False),
        ("Lose by 5 or more", "Seen", False),
    ]


def test_a_snipe_and_a_bluff_leave_a_pathfinder_observer_aware_of_presence(read):
    page = read("pathfinder-1e/all")
    for rule in ("sniping", "hiding"):
        card = page.find(id=rule).parent.select(".sb-task table")[-1]
        assert card.select_one(".sb-success").text == "Aware of presence"


def test_a_table_of_dcs_has_no_plus_signs_and_a_table_of_bonuses_has(library):
    def choices(game, effect):
        tables = Game(library, game).tables
        return dict(tables.row(effect, tables.ruleset.effects[effect].part).choices)

    sounds = choices("dnd-3-5", "sound-dc")
    assert (sounds["A battle"], sounds["Whispering"]) == ("−10", "15")
    assert "+2" in choices("new-era", "alert").values()
