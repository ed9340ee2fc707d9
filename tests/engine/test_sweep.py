"""Observers who each leave out other sneaks, against every way that their dice can fall."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from calculators import calculate
from calculators.dice.die import Die
from calculators.odds.budget import Budget
from calculators.odds.groups import Rival, Roller, grouped
from calculators.odds.joint import chance_all_clear
from calculators.odds.sweep import chance_swept


def drawn(random):
    """Loaded dice, and bars that are a sum of the two sides' own, but for the odd exception."""

    def roller():
        die = Die({face: random.randint(1, 3) for face in random.sample(range(6), 3)})
        return Roller(die, random.choice((1, 1, 2)))

    def threshold(own, rivals):
        return None if random.random() < 0.4 else 2 * (own + rivals + (random.random() < 0.03))

    leads = [random.randint(-3, 0) for _ in range(random.randint(3, 5))]
    offsets = [random.randint(-2, 1) for _ in range(random.randint(3, 4))]
    rivals = [
        Rival(roller(), tuple(threshold(lead, offset) for lead in leads)) for offset in offsets
    ]
    return [roller() for _ in leads], rivals


def enumerated(rollers, rivals):
    members = [(die, thresholds) for (die, number), thresholds in rivals for _ in range(number)]
    weight = 0
    for way in product(*(die.weights.items() for die, _ in members)):
        share = prod(share for _, share in way)
        for place, (die, number) in enumerate(rollers):
            asked = (
                (face, thresholds[place])
                for (face, _), (_, thresholds) in zip(way, members, strict=True)
            )
            need = max(
                (face + threshold // 2 for face, threshold in asked if threshold is not None),
                default=0,
            )
            share *= sum(weight for face, weight in die.weights.items() if face >= need) ** number
        weight += share
    totals = [die.total for die, _ in members] + [die.total**number for die, number in rollers]
    return Fraction(weight, prod(totals))


def test_seeded_scenes_agree_with_enumeration():
    in_doubt = 0
    for seed in range(200):
        rollers, rivals = drawn(Random(seed))
        expected = enumerated(rollers, rivals)
        assert chance_all_clear(rollers, rivals, Budget()) == expected, seed
        swept = chance_swept(rollers, grouped(rivals), Budget())
        assert swept in (None, expected), seed
        in_doubt += 0 < (swept or 0) < 1
    assert in_doubt > 100


@pytest.fixture
def watched(library):
    def success(size):
        """Each guard is already watching one sneak, and looks for the others."""
        fields = (
            f"s{n}.stealth=12&o{n}.perception=0&o{n}.s{n}.watching=yes" for n in range(1, size + 1)
        )
        return calculate(library.rulesets["pathfinder-1e"], "&".join(fields)).odds.success

    return success


def test_four_guards_who_each_watch_another_sneak(watched):
    def passing(guards):
        """A tie goes to the sneak."""
        others = (max(guards[:n] + guards[n + 1 :]) for n in range(4))
        return prod(min(20, 33 - best) for best in others)

    assert watched(4) == Fraction(sum(map(passing, product(range(1, 21), repeat=4))), 20**8)


def test_eight_such_guards_are_answered(watched):
    assert 0 < watched(8) < watched(7)
