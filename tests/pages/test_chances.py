"""The quick check's answers: from its table, before Python, and from the engine."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from calculators import calculate
from calculators.page.quick import quick_reply
from stealthbook.pages import chances
from tests.pages.proofreading import GAMES

HALF_AGAIN = """
title: Ours
extends: pathfinder-1e
rules:
  talent:
    title: Talent
    text: Each side adds half its bonus again.
    modifiers:
      sneaks-talent: {amount: stealth // 2}
      guards-talent: {to: [perception], amount: observer.perception // 2}
"""


def cells(table):
    for (i, a), (j, b) in product(*map(enumerate, table["values"])):
        yield int(a), int(b), table["answers"][table["cells"][i][j]][0]


def opposed(lead):
    """The sneak takes ties."""
    return Fraction(sum(a + lead >= b for a, b in product(range(20), repeat=2)), 400)


def test_every_cell_of_an_opposed_roll(library):
    [table] = chances.for_quick_check(library.rulesets["pathfinder-1e"])
    assert {"-5", "40"} <= set(table["values"][0]) & set(table["values"][1])
    assert all(Fraction(success) == opposed(a - b) for a, b, success in cells(table))


def test_a_rule_under_which_equal_numbers_cancel_but_the_difference_is_not_enough(house_rules):
    [table] = chances.for_quick_check(house_rules(HALF_AGAIN).rulesets["ours"])
    assert all(
        Fraction(success) == opposed(a + a // 2 - b - b // 2) for a, b, success in cells(table)
    )


@pytest.mark.parametrize(
    ("effects", "bonus"),
    [
        (
            "modifiers: {luck: {when: stealth == 7 and observer.perception == 3, amount: 5}}",
            lambda a, b: 5 * ((a, b) == (7, 3)),
        ),
        (
            "facts: {gifted: stealth > 18}\n    modifiers: {gift: {when: gifted, amount: 1}}",
            lambda a, b: a > 18,
        ),
        ("modifiers: {twice: {amount: stealth}}", lambda a, b: a),
        ("modifiers: {only: {to: [perception], amount: 0, alone: true}}", lambda a, b: b),
        ("changes: {none: {of: [sheet-stealth], set: 0}}", lambda a, b: -a),
    ],
)
def test_no_house_rule_escapes_the_table(house_rules, effects, bonus):
    rules = f"title: Ours\nextends: pathfinder-1e\nrules:\n  ours:\n    title: Ours\n    {effects}"
    [table] = chances.for_quick_check(house_rules(rules).rulesets["ours"])
    wrong = [(a, b) for a, b, got in cells(table) if Fraction(got) != opposed(a - b + bonus(a, b))]
    assert wrong == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_tables_agree_with_the_engine(library, game):
    ruleset = library.rulesets[game]
    tables = [(chance, "") for chance in chances.for_calculator(ruleset)]
    if task := ruleset.guide.quick.task:
        tables.append((*chances.for_quick_check(ruleset), f"task={task}&"))
    for table, task in tables:
        first, second = table["keys"]
        for a, b, success in Random(0).sample(list(cells(table)), 40):
            assert calculate(ruleset, f"{task}{first}={a}&{second}={b}").as_json()["success"] == (
                success
            )


def test_a_switch_outranks_the_task_and_a_barred_attempt_says_why(library):
    def reply(*switches):
        request = {"link": "v=1&task=hide&stealth=20", "switches": switches}
        return quick_reply(library.rulesets["pathfinder-1e"], request)

    assert Fraction(reply("task=snipe")["success"]) == opposed(0)
    barred = reply("move=run")
    assert (barred["success"], barred["words"]) == ("", "Cannot attempt")
    assert "running" in barred["problem"]
