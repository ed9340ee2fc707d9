"""A long walk has bounds at once, and is worked out a little at a time."""

from fractions import Fraction
from itertools import islice, product
from math import prod

import pytest

from calculators.caches import forget_results
from calculators.modifiers.board_facts import survey
from calculators.pauses import finished
from calculators.play.overlay import scene_at
from calculators.results.answer import answer_to, finishing

SNEAKS, GUARDS, CHECKS = 3, 6, 12


@pytest.fixture
def pathfinder(library):
    forget_results()
    return library.rulesets["pathfinder-1e"]


def long_walk(stage="", stealth=20):
    """The party goes along the top row, a square at a time, towards guards at its far end."""
    path = ";".join(f"{column},0" for column in range(CHECKS))
    keys = [f"{stage}board.size=20x1"]
    for number in range(1, SNEAKS + 1):
        keys += f"s{number}.stealth={stealth}", f"{stage}s{number}.at={path}"
    for number in range(1, GUARDS + 1):
        keys += f"{stage}o{number}.perception=8", f"{stage}o{number}.at=19,0"
    return "&".join(keys)


def all_pass(edge):
    """The party's lowest d20 with this edge against the guards' highest. The party takes a tie."""
    ways = 0
    for lowest, highest in product(range(1, 21), repeat=2):
        if lowest + edge >= highest:
            theirs = highest**GUARDS - (highest - 1) ** GUARDS
            ways += ((21 - lowest) ** SNEAKS - (20 - lowest) ** SNEAKS) * theirs
    return Fraction(ways, 20 ** (SNEAKS + GUARDS))


# Perception loses one for every ten feet, which is two squares.
WHOLE_WALK = prod(all_pass(20 - 8 + (19 - column) // 2) for column in range(CHECKS))


@pytest.mark.parametrize("stage", ["", "stage1."])
def test_a_long_walk_has_bounds_and_then_its_exact_chance(pathfinder, stage):
    first = answer_to(scene_at(pathfinder, long_walk(stage)))
    assert (first.odds, first.refusal, first.is_finished) == (None, None, False)
    assert first.bounds.low <= WHOLE_WALK <= first.bounds.high
    assert finished(finishing(first)).odds.success == WHOLE_WALK


def test_no_step_looks_at_more_than_one_sneaks_pairs(pathfinder):
    def surveys():
        return survey.cache_info().hits + survey.cache_info().misses

    first = answer_to(scene_at(pathfinder, long_walk()))
    assert (so_far := surveys()) == SNEAKS * GUARDS
    for _ in finishing(first):
        assert surveys() - so_far <= GUARDS
        so_far = surveys()
    assert so_far == SNEAKS * GUARDS * CHECKS


@pytest.mark.parametrize("steps", [1, 10, 40])
def test_work_that_an_edit_interrupts_is_taken_up_again(pathfinder, steps):
    scene = scene_at(pathfinder, long_walk())
    dropped = finishing(answer_to(scene))
    assert len(list(islice(dropped, steps))) == steps
    dropped.close()
    assert finished(finishing(answer_to(scene))).odds.success == WHOLE_WALK


def test_a_walk_that_nobody_could_begin_has_no_chance(pathfinder):
    answer = finished(finishing(answer_to(scene_at(pathfinder, long_walk(stealth=-30)))))
    assert answer.odds.success == all_pass(-30 - 8 + 9) == 0
