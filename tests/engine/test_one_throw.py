"""An observer whose dice differ between sneaks throws once, and reads that throw for each."""

from fractions import Fraction
from itertools import product

import pytest
from random_scenes import own_ruleset
from test_against_oracle import assert_agrees, case_for

from calculators import calculate

D20 = range(1, 21)
KEEN_FOR_ONE = "stealth=2&s2.stealth=3&o1.s2.keen=yes"
BESIDES = [
    "",
    "o1.count=3&o2.perception=1",
    "o1.dull=yes&o1.blessed=yes&o1.reliable=yes",
    "o1.roll=3&o1.blessed=yes",
    "ruling.ties=higher-modifier&o1.perception=2&o1.count=2",
    "scene.share=leader&ruling.ties=higher-modifier&o1.perception=2",
    "group_check=yes&s3.stealth=1&o1.count=2",
    "group_check=yes&s3.stealth=1&checks=2&rolls=kept&ruling.ties=sneak",
    "group_check=yes&fresh_rolls=yes&checks=2&rolls=kept&ruling.ties=sneak",
    "checks=2&rolls=kept",
    "checks=2&leaves=wary&o1.count=2",
    "checks=3&leaves=wary&rolls=kept",
    "task=patrol&o1.searches=2&o1.count=2&o1.perception=1",
    "task=patrol&o1.searches=2&o1.roll=2&o1.perception=1",
    "task=patrol&stay_alert=yes&checks=2&o1.searches=2&o1.perception=1",
]


@pytest.mark.parametrize("besides", BESIDES)
def test_it_agrees_with_enumeration(besides):
    case = case_for(own_ruleset("workshop"), f"{KEEN_FOR_ONE}&{besides}")
    assert case.is_in_doubt
    assert_agrees(own_ruleset("workshop"), case)


@pytest.mark.parametrize("guards", [1, 4])
@pytest.mark.parametrize("is_lucky", [False, True])
def test_a_cloak_gives_the_lower_die_and_her_companion_gets_the_first(library, guards, is_lucky):
    """In 2014 a searcher must beat a total, so the sneaks pass on a tie."""
    falls = []
    for first, second, again in product(D20, D20, D20 if is_lucky else [1]):
        if first == 1:
            first = again
        elif second == 1:
            second = again
        falls.append((first, min(first, second)))
    expected = Fraction(0)
    for companion, her in product(D20, D20):
        misses = sum(first + 3 <= companion + 5 and low + 3 <= her + 2 for first, low in falls)
        with_advantage = Fraction(2 * her - 1, 400)
        expected += Fraction(misses, len(falls)) ** guards * with_advantage / 20
    link = "task=search&ruling.ties=sneak&stealth=5&s2.stealth=2&s2.elven_cloak=yes&o1.perception=3"
    link += f"&o1.count={guards}&o1.lucky={'yes' if is_lucky else 'no'}"
    assert calculate(library.rulesets["dnd-5e-2014"], link).as_json()["success"] == str(expected)


def test_many_different_searchers_still_get_an_exact_chance(library):
    party = "task=search&stealth=15&s2.stealth=12&s2.elven_cloak=yes&s3.stealth=14&s4.stealth=13"
    guards = "".join(f"&o{n}.perception={n - 8}&o{n}.count=2" for n in range(1, 13))
    answer = calculate(library.rulesets["dnd-5e-2014"], party + guards)
    assert 0 < answer.odds.success < 1
