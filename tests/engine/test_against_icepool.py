"""Parties too large to enumerate, against an independent dice library."""

from fractions import Fraction
from random import Random

import icepool
import pytest
from icepool import d20
from random_scenes import own_ruleset

from calculators import calculate


def link_for(sneaks, observers):
    fields = [f"s{n}.stealth={bonus}" for n, bonus in enumerate(sneaks, 1)]
    return "&".join(fields + [f"o{n}.perception={bonus}" for n, bonus in enumerate(observers, 1)])


def drawn(seed, sneaks, observers):
    random = Random(seed)
    return (
        [random.randint(8, 20) for _ in range(sneaks)],
        [random.randint(-3, 8) for _ in range(observers)],
    )


@pytest.mark.parametrize(("sneaks", "observers"), [(1, 1), (6, 12), (12, 3), (12, 60)])
@pytest.mark.parametrize("ties", ["sneak", "observer"])
def test_the_lowest_stealth_against_the_highest_perception(library, sneaks, observers, ties):
    own, opposing = drawn(sneaks, sneaks, observers)
    lowest = icepool.lowest([d20 + bonus for bonus in own])
    highest = icepool.highest([d20 + bonus for bonus in opposing])
    passes = lowest >= highest if ties == "sneak" else lowest > highest
    link = f"{link_for(own, opposing)}&ruling.ties={ties}"
    odds = calculate(library.rulesets["pathfinder-1e"], link).odds
    assert 0 < odds.success == passes.probability(True) < 1


def test_a_group_check_turns_on_the_middle_sneak(library):
    own, opposing = drawn(1, 7, 5)
    middle = icepool.Pool([d20 + bonus for bonus in own])[3]
    passes = middle >= icepool.highest([d20 + bonus for bonus in opposing])
    link = f"{link_for(own, opposing)}&task=search&group_check=yes"
    assert calculate(library.rulesets["dnd-5e-2014"], link).odds.success == passes.probability(True)


def test_advantage_a_floor_and_a_bonus_die_among_many():
    d6 = icepool.d6
    plain, gifted = d6 + 4, d6.highest(2).map(lambda face: max(face, 3)) + icepool.d2 + 2
    passes = icepool.lowest(plain, plain, gifted) >= icepool.highest(*[d6.lowest(2)] * 30, d6 + 1)
    link = (
        "stealth=4&s2.stealth=4&s3.stealth=2&s3.advantage=yes&s3.reliable=yes&s3.blessed=yes"
        "&o1.count=30&o1.dull=yes&o2.perception=1&ruling.ties=sneak"
    )
    assert calculate(own_ruleset("workshop"), link).odds.success == passes.probability(True)


def test_ties_to_the_higher_modifier_order_by_total_and_then_modifier(library):
    own, opposing = [9, 11, 13, 15, 17], [2, 4, 6, 8, 10, 12, 14]
    lowest = icepool.lowest([(d20 + bonus) * 100 + bonus for bonus in own])
    highest = icepool.highest([(d20 + bonus) * 100 + bonus for bonus in opposing])
    link = f"{link_for(own, opposing)}&ruling.ties=higher-modifier"
    chance = calculate(library.rulesets["saga-edition"], link).odds.success
    assert Fraction(0) < chance == (lowest > highest).probability(True)
