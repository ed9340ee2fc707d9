"""A number that the rules use in several places is changed in all of them."""

import re

import pytest

from calculators import calculate
from calculators.rules.house_limits import changeable
from calculators.rules.numbers import numbers_of
from tests.house.editor import Editor
from tests.view.table import GAMES

IN_THE_DARK = "cover=total-concealment&dark=yes&cover_in_the_dark=yes&carries=glow-rod"
SMALL_THIEF = "ruling.size_counts=hiding&task=pick-pocket&stealth=8&size=small"
FINE_ARMOUR = "build=yes&armour=breastplate&masterwork_armour=yes&load=medium&house.masterwork=2"
BY_PARTS = "build=yes&armour=chain-shirt&load=medium"


@pytest.mark.parametrize(
    ("game", "link", "total", "opposing"),
    [
        ("saga-edition", f"house.cover.cover=-2&{IN_THE_DARK}", 0, -2),
        ("saga-edition", f"house.cover.cover=-2&house.cover-in-the-dark=-5&{IN_THE_DARK}", 0, -5),
        ("saga-edition", "house.condition.step-1=-3&condition=step-1&o1.condition=step-1", -3, -3),
        ("saga-edition", f"house.size.small=2&{SMALL_THIEF}", 6, 5),
        ("dnd-3-5", "house.distance=-2&task=move-silently&o1.distance=30", 0, -6),
        # Only the worse of armour and load counts.
        ("dnd-3-5", BY_PARTS, -3, 0),
        ("dnd-3-5", f"house.armour.chain-shirt=-5&{BY_PARTS}", -5, 0),
        ("dnd-3-5", f"house.load.medium=-1&{BY_PARTS}", -2, 0),
        ("dnd-3-5", f"house.load=off&{BY_PARTS}", -2, 0),
        ("dnd-3-5", FINE_ARMOUR, -3, 0),
        ("dnd-3-5", f"house.masterwork-armour=off&{FINE_ARMOUR}", -4, 0),
        ("dnd-3-5", "house.armour=off&build=yes&armour=full-plate&load=medium", -3, 0),
    ],
)
def test_a_change_reaches_each_use(library, game, link, total, opposing):
    answer = calculate(library.rulesets[game], link)
    assert (answer.total, answer.opposing) == (total, opposing)


def test_the_editor_has_one_field_for_them(library):
    def fields(rule):
        dialog = Editor(library, "saga-edition", f"rule={rule}").region("dialog")
        return [tag["name"] for tag in dialog.having("name") if tag["name"].startswith("house.")]

    assert fields("darkness").count("house.cover.cover") == 1
    assert fields("condition-track") == [f"house.condition.step-{step}" for step in (1, 2, 3, 4)]


@pytest.mark.parametrize("game", GAMES)
def test_no_formula_works_a_tables_cells_out_from_their_order(library, game):
    book = library.rulesets[game]
    modifiers = [part for rule in book.in_force.values() for part in rule.modifiers.values()]
    amounts = " ".join(modifier.amount or "" for modifier in modifiers)
    assert {modifier.by for modifier in modifiers}.isdisjoint(re.findall(r"rank\((.*?)\)", amounts))
    assert changeable(book).keys().isdisjoint(book.number_uses.amount_facts)
    named = numbers_of(book).named
    for name, first in book.number_uses.follows.items():
        assert named[name].value == named[first].value
