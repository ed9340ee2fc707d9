"""Stages one after another, of which the party may fail a few.

Stages with fresh dice are independent, given the slips so far and the supplies that are spent.
A run of stages that keeps its dice is worked out together. It holds no slip, so one alarm stands
throughout it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from calculators.odds.bounds import Chance, bounds_of
from calculators.odds.budget import bits_in
from calculators.odds.job import Job
from calculators.odds.runs import (
    MAX_ROUTE_STEPS,
    NO_ONE,
    Attempt,
    RouteBudget,
    Stage,
    everyone_in,
    paid_for,
    passing,
    with_rescues_held,
)
from calculators.odds.supplies import NOTHING, Spending, total, weighted_sum


class Forgiveness(NamedTuple):
    """How many slips the party survives, how they are counted, and what it has made so far."""

    slips: int = 0
    is_per_sneak: bool = False
    slipped: int = 0
    """Before the first of these stages."""
    failed: frozenset[int] = NO_ONE
    """The sneaks who have failed in the first of these stages already."""


def chances_of_ending(
    stages: Sequence[Stage], terms: Forgiveness, long_jobs: list[Job[Fraction]]
) -> Iterator[Chance]:
    """For each stage in turn, the chance that the route ends there, and last that it gets through.

    Any job that is too long to do at once is added to `long_jobs`.
    """
    budget, failed = RouteBudget(MAX_ROUTE_STEPS, long_jobs), terms.failed
    budget.last = stages[-1] if stages else None
    # The chance of having begun each run. Its stages are those passed with the dice in hand.
    ways: dict[Attempt, Chance] = {Attempt((), terms.slipped, NOTHING): Fraction(1)}
    for stage in stages:
        begun: dict[Attempt, Chance] = defaultdict(Fraction)
        for way, chance in ways.items():
            if stage(way.slips, NO_ONE, NOTHING).keeps_dice:
                begun[way] += chance
                continue
            for spent, share in passing(way, budget).items():
                begun[Attempt((), way.slips, spent)] += chance * share
        ways = defaultdict(Fraction)
        ending: Chance = Fraction(0)
        for way, chance in begun.items():
            if not chance:
                continue
            bits = bits_in(bounds_of(chance).high)
            budget.spend_on_digits(8 * bits, bits)
            spare, longer = terms.slips - way.slips, way._replace(run=(*way.run, stage))
            failing = total(passing(way, budget))
            if not failed:
                failing -= total(passing(longer, budget))
                ways[longer] += chance
            survived: dict[int, Spending] = {}
            if spare > 0 and terms.is_per_sneak:
                survived = _by_failures(longer, failed, spare, budget)
            elif spare > 0:
                survived = {1: _failing(longer, failed, failing, budget)}
            for count, spending in survived.items():
                for spent, share in spending.items():
                    ways[Attempt((), way.slips + count, spent)] += chance * share
            if terms.is_per_sneak or spare <= 0:
                ending += chance * (failing - sum(map(total, survived.values())))
        failed = NO_ONE
        yield ending
    yield sum((chance * total(passing(way, budget)) for way, chance in ways.items()), Fraction(0))


def chance_alone(stage: Stage, long_jobs: list[Job[Fraction]]) -> Chance:
    """The chance of passing a stage with fresh dice, before any slip."""
    return paid_for((stage(0, NO_ONE, NOTHING),), RouteBudget(MAX_ROUTE_STEPS, long_jobs))


def _failing(
    attempt: Attempt, failed: frozenset[int], chance: Chance, budget: RouteBudget
) -> Spending:
    """The `chance` that the run's last stage is the first to be failed, by what is spent."""
    stages = with_rescues_held(attempt).steps()
    if attempt.run[-1] is budget.last or not any(stage.rescues for stage in stages):
        return {attempt.spent.union(*(stage.uses for stage in stages)): chance}
    anyhow = passing(attempt._replace(excused=everyone_in(stages)), budget)
    return anyhow if failed else weighted_sum((1, anyhow), (-1, passing(attempt, budget)))


def _by_failures(
    attempt: Attempt, failed: frozenset[int], most: int, budget: RouteBudget
) -> dict[int, Spending]:
    """The chance that the run's last stage is the first to be failed, by exactly so many sneaks."""
    check, times, *_ = (steps := with_rescues_held(attempt).steps()[-1].steps)[0]
    # Those who fail one group check are those who would fail alone, if they are enough to lose it.
    is_one_group_check = bool(check.group_checks) and len(steps) == times == 1 and not failed
    covered = len(check.active) // 2 if is_one_group_check else 0
    others = sorted({sneak for step in steps for sneak in step.check.active} - failed)
    most = min(most - len(failed), len(others))
    budget.spend(300 * sum(comb(len(others), size) for size in range(most + 1)))

    def all_pass_but(some: tuple[int, ...]) -> tuple[int, Spending]:
        excusing = attempt._replace(excused=failed.union(some), is_ungrouped=is_one_group_check)
        return 1, passing(excusing, budget)

    # By inclusion and exclusion, from the chances that all but so many named sneaks pass.
    sums = [
        weighted_sum(*map(all_pass_but, combinations(others, size))) for size in range(most + 1)
    ]
    exactly: dict[int, Spending] = {}
    for count in range(0 if failed else covered + 1, most + 1):
        terms = (
            ((-1) ** (count - size) * comb(len(others) - size, count - size), sums[size])
            for size in range(count + 1)
        )
        exactly[len(failed) + count] = weighted_sum(*terms)
    return exactly
