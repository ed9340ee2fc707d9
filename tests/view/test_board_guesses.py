"""Streamlined Stealth's guess: On-Guard if the attacker is on that square or next to it."""

from itertools import product

import pytest

from calculators import calculate
from calculators.errors import StealthbookError
from tests.view.table import Table
from tests.view.test_board import tap, tool

GAME = "streamlined-stealth"
ATTACK = "task=attack&board.size=9x9&s1.at=2,2&o1.at=7,2"


def crosshairs(table):
    return [tag["data-guess"] for tag in table.region("board").having("data-guess")]


def guessing(library, square, link=ATTACK):
    return tap(tool(Table(library, GAME, link), "guess", "o1"), square)


def test_a_guess_stays_where_it_was_put(library):
    table = guessing(library, (3, 1))
    assert (table.success, crosshairs(table)) == ("0", ["3,1"])
    assert "The observer is On-Guard." in table.region("answer").text
    assert (tap(table, (2, 2), (2, 6)).success, crosshairs(table)) == ("1", ["3,1"])


def test_a_typed_guess_stays_on_its_square_too(library):
    table = Table(library, GAME, f"{ATTACK}&o1.guess=d2")
    assert (table.success, crosshairs(table)) == ("0", ["3,1"])
    assert (tap(table, (2, 2), (2, 6)).success, crosshairs(table)) == ("1", ["3,1"])


@pytest.mark.parametrize("side", [1, 2])
def test_any_square_may_be_guessed(library, side):
    for x, y in product(range(7), repeat=2):
        link = f"{ATTACK}&s1.space={side}&o1.guessed={x},{y}"
        is_near = 1 <= x <= 2 + side and 1 <= y <= 2 + side
        success = calculate(library.rulesets[GAME], link).as_json()["success"]
        assert success == ("0" if is_near else "1"), (x, y)


@pytest.mark.parametrize("square", [(3, 1), (8, 8)])
def test_an_attack_spends_the_guess(library, square):
    table = guessing(library, square)
    assert crosshairs(table) and not crosshairs(table.do("next"))


def test_a_guess_can_be_withdrawn_and_outlasts_the_board(library):
    table = guessing(library, (3, 1)).do("set", "o1.guess", "none")
    assert (table.success, crosshairs(table)) == ("1", [])
    assert guessing(library, (3, 1)).do("board-off").link_keys["o1.guess"] == "d2"


@pytest.mark.parametrize(
    ("game", "link", "cause"),
    [
        (GAME, "o1.guessed=1,1", "needs a board"),
        (GAME, f"{ATTACK}&s1.guessed=1,1", "only an observer"),
        (GAME, f"{ATTACK}&o1.guessed=1,1;2,2", "one square"),
        ("pathfinder-1e", "board.size=3x3&o1.guessed=1,1", "has the rule"),
    ],
)
def test_a_guess_that_means_nothing_is_refused(library, game, link, cause):
    with pytest.raises(StealthbookError, match=cause):
        calculate(library.rulesets[game], link)
