"""Groups of rivals whose thresholds differ only by a constant. Only their best roll matters."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import repeat
from math import comb, prod
from operator import sub
from typing import NamedTuple

from calculators.dice.die import Die
from calculators.modifiers.thresholds import Threshold, has_coins


class Roller(NamedTuple):
    """A die on one side of a contest."""

    die: Die
    number: int = 1
    """How many roll like this, each for itself."""


class Rival(NamedTuple):
    """A die on the other side, and what it takes to beat it."""

    roller: Roller
    thresholds: tuple[Threshold, ...]
    """One for each roller on the other side."""


class Group(NamedTuple):
    """Rivals who ask the same of the rollers, once a constant is added to each die."""

    thresholds: tuple[Threshold, ...]
    members: dict[tuple[Die, int], int]
    """How many roll each die, with what added to it."""


def grouped(rivals: Iterable[Rival]) -> list[Group]:
    """The rivals in as few groups as can be. One who asks nothing is left out."""
    groups: dict[object, Group] = {}
    for (die, number), thresholds in rivals:
        asked = [threshold for threshold in thresholds if threshold is not None]
        if not asked:
            continue
        lead = asked[0] >> 1
        shape = tuple([None if own is None else own - 2 * lead for own in thresholds])
        # Coins depend on how many share the best roll, which is simple only among equals.
        key = shape if shape in groups or not has_coins(shape) else (shape, die, lead)
        if key not in groups:
            groups[key] = Group(shape, defaultdict(int))
        groups[key].members[die, lead] += number
    return list(groups.values())


def rolling_groups(groups: list[Group]) -> int:
    """How many groups really roll, one with coins counting as more the larger it is."""
    return sum(
        sum(group.members.values()) if has_coins(group.thresholds) else 1
        for group in groups
        if any(die.total > 1 for die, _ in group.members)
    )


def best_rolls(group: Group) -> list[tuple[int, int, int]]:
    """Each best result in a group, how many of its members share it, and the weight of that.

    Those who share it are counted only where coins are tossed, and are otherwise given as 0.
    """
    if has_coins(group.thresholds):
        [((die, lead), number)] = group.members.items()
        rolls = []
        for value, weight in die.weights.items():
            under = die.at_most(value - 1)
            for tied in range(1 if under else number, number + 1):
                ways = comb(number, tied) * weight**tied * under ** (number - tied)
                rolls.append((value + lead, tied, ways))
        return rolls
    lowest = max(die.lowest + lead for die, lead in group.members)
    span = range(lowest, max(die.highest + lead for die, lead in group.members) + 1)
    columns = []
    for (die, lead), number in group.members.items():
        column = die.cumulative[lowest - lead - die.lowest :]
        column += [die.total] * (len(span) - len(column))
        columns.append(column if number == 1 else [weight**number for weight in column])
    at_most = list(map(prod, zip(*columns, strict=True)))
    return list(zip(span, repeat(0), map(sub, at_most, [0, *at_most])))
