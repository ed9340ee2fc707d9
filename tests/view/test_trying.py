"""The top of a calculator that a rule's “Try it” has opened."""

import pytest

from calculators import calculate
from calculators.results.rule_at_work import rule_at_work
from stealthbook.pages.game import Game
from tests.view.table import Table

FAST = "stealth=5&move=full&o1.perception=5&try=moving"


def test_the_rule_is_named_first_with_what_it_does_and_a_way_back(pathfinder):
    table = pathfinder(FAST)
    form = table.region("form")
    assert form.text.startswith(
        "Moving while hidden Back to the rule Stealth −5 (Faster than half speed)."
        " With “Half” instead, the chance would be 52.5%."  # Even dice, and the tie: 210 of 400.
    )
    assert form.having("data-back-to-rule")[0]["href"] == "../index.html#moving"
    assert "try" not in table.link_keys


def test_it_follows_edits_and_goes_with_the_scene(pathfinder):
    table = pathfinder(FAST).do("set", "stealth", "10")
    assert "the chance would be 73.8%" in table.region("form").text  # 295 of 400.
    table.do("set", "move", "half")
    assert "Stealth −5" not in table.region("form").text
    table.do("open", "Started over.", "")
    assert not table.region("form").having("data-back-to-rule")


@pytest.mark.parametrize("rule", ["moving", "no-such-rule"])
def test_the_key_changes_no_answer(library, rule):
    answer = calculate(library.rulesets["pathfinder-1e"], f"stealth=5&o1.perception=5&try={rule}")
    assert answer.exact_success == "21/40"


def banner(library, game, rule, link=None):
    ruleset, link = library.rulesets[game], link or Game(library, game).links_to_try[rule]
    return rule_at_work(ruleset, rule, link, calculate(ruleset, link))


def test_a_spell_opens_at_work_and_its_exception_is_named(library):
    at_work = banner(library, "dnd-5e-2024", "invisibility-spell")
    assert at_work.contrast == "Without “Invisible by magic”, you could not try."
    link = "stealth=14&o1.sees_invisible=yes"
    exception = banner(library, "dnd-5e-2024", "invisibility-spell", link)
    assert exception.contrast.startswith("Without “See Invisibility”")


def test_what_holds_for_only_some_of_a_party_says_for_whom(library):
    assert banner(library, "pathfinder-1e", "moving", "move=full&s2.stealth=1").effects == [
        "Sneak 1: Stealth −5 (Faster than half speed)."
    ]


def test_a_shared_roll_is_one_sentence(library):
    assert banner(library, "pathfinder-2e", "quiet-allies").effects == [
        "One roll at the lowest modifier stands for everyone: Stealth +4."
    ]


def test_a_rule_that_is_a_check_says_what_is_rolled_against_what(library):
    link = "task=sneak&stealth=7&o1.perception=5&cover=none&light=dim"
    assert banner(library, "pathfinder-2e", "sneak", link).effects == [
        "Stealth +7 against Perception DC 15."
    ]


def test_a_base_score_is_told_as_part_of_the_headlines(library):
    scene = Table(library, "streamlined-stealth", "try=ratings&o1.perception=5")
    assert "Perception Rating 10 (Base Rating 5, modifiers +5)." in scene.region("form").text
