"""Observers whose dice differ between sneaks. Each throws once, and reads that throw for each."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from calculators.dice.readings import Readings, best_readings
from calculators.modifiers.thresholds import NEVER, Threshold, has_coins
from calculators.odds.budget import Budget


class SplitRival(NamedTuple):
    """A throw on the other side that is read in several ways, and what it takes to beat each."""

    readings: Readings
    number: int
    thresholds: tuple[Threshold, ...]
    """One for each roller under the first reading, then under the second, and so on."""


class SplitGroup(NamedTuple):
    """What like rivals of that kind ask of the rollers, once they have thrown."""

    ways: dict[tuple[int, ...], int]
    """The weight of each list of thresholds, as they would be against a result of 0."""


def split_groups(rivals: Iterable[SplitRival], rollers: int, budget: Budget) -> list[SplitGroup]:
    """The rivals in groups. One whose ties are rolled off stands alone, with his own coins."""
    numbers: Counter[tuple[Readings, tuple[Threshold, ...]]] = Counter()
    for readings, number, thresholds in rivals:
        numbers[readings, thresholds] += number
    groups = []
    for (readings, thresholds), number in numbers.items():
        together, copies = (1, number) if has_coins(thresholds) else (number, 1)
        best = best_readings((readings, together))
        budget.spend(len(best) * (10 + 2 * len(thresholds)))
        ways: dict[tuple[int, ...], int] = Counter()
        for results, weight in best.items():
            asked = (_hardest(results, thresholds[place::rollers]) for place in range(rollers))
            ways[tuple(asked)] += weight
        groups += [SplitGroup(ways)] * copies
    return groups


def _hardest(results: tuple[int, ...], thresholds: tuple[Threshold, ...]) -> int:
    """What one roller must clear. She meets several readings only if others share her roll."""
    met = zip(results, thresholds, strict=True)
    return max([2 * result + least for result, least in met if least is not None], default=-NEVER)
