"""Stages one after another, of which the party may fail a few.

Stages with fresh dice are independent, given the slips so far. A run of stages that keeps its dice
is worked out together. It holds no slip, so one alarm stands throughout it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from calculators.errors import StealthbookError
from calculators.modifiers.steps import Step, Steps
from calculators.odds.bounds import Chance, bounds_of
from calculators.odds.budget import MAX_STEPS, Budget, bits_in
from calculators.odds.in_a_row import chance_through
from calculators.odds.job import Job, size_of

Stage = Callable[[int, frozenset[int]], Steps]
"""A stage's steps, given the slips made before it and the sneaks who may fail in it."""

MAX_ROUTE_STEPS = 2 * MAX_STEPS
_STEPS_FOR_A_LONG_JOB = 600_000
"""The most that one is charged, so that every stage of a route may have one."""

_NO_ONE: frozenset[int] = frozenset()
_Run = tuple[Stage, ...]


class Forgiveness(NamedTuple):
    """How many slips the party survives, how they are counted, and what it has made so far."""

    slips: int = 0
    is_per_sneak: bool = False
    slipped: int = 0
    """Before the first of these stages."""
    failed: frozenset[int] = _NO_ONE
    """The sneaks who have failed in the first of these stages already."""


class _RouteBudget(Budget):
    """The steps for a whole route, and where to list the jobs that are too long to do at once."""

    def __init__(self, steps: int, long_jobs: list[Job[Fraction]]) -> None:
        super().__init__(steps)
        self.long_jobs = long_jobs
        self.passing: dict[tuple[_Run, int], Chance] = {}
        """The chance of each run, by the slips made before it."""


def chances_of_ending(
    stages: Sequence[Stage], terms: Forgiveness, long_jobs: list[Job[Fraction]]
) -> Iterator[Chance]:
    """For each stage in turn, the chance that the route ends there, and last that it gets through.

    Any job that is too long to do at once is added to `long_jobs`.
    """
    budget, failed = _RouteBudget(MAX_ROUTE_STEPS, long_jobs), terms.failed
    # By slips so far and the stages passed with the dice in hand: the chance of having begun so.
    ways: dict[tuple[int, _Run], Chance] = {(terms.slipped, ()): Fraction(1)}
    for stage in stages:
        begun: dict[tuple[int, _Run], Chance] = defaultdict(Fraction)
        for (slips, run), chance in ways.items():
            if not stage(slips, _NO_ONE).keeps_dice:
                chance, run = chance * _passing(run, slips, budget), ()
            if chance:
                begun[slips, run] += chance
        ways = defaultdict(Fraction)
        ending: Chance = Fraction(0)
        for (slips, run), chance in begun.items():
            bits = bits_in(bounds_of(chance).high)
            budget.spend_on_digits(8 * bits, bits)
            spare, longer = terms.slips - slips, (*run, stage)
            failing = _passing(run, slips, budget)
            if not failed:
                failing -= _passing(longer, slips, budget)
                ways[slips, longer] += chance
            survived = {1: failing} if spare > 0 else {}
            if terms.is_per_sneak and spare > 0:
                survived = _by_failures(longer, slips, failed, spare, budget)
            for count, share in survived.items():
                ways[slips + count, ()] += chance * share
            if terms.is_per_sneak or spare <= 0:
                ending += chance * (failing - sum(survived.values()))
        failed = _NO_ONE
        yield ending
    through = (chance * _passing(run, slips, budget) for (slips, run), chance in ways.items())
    yield sum(through, Fraction(0))


def chance_alone(stage: Stage, long_jobs: list[Job[Fraction]]) -> Chance:
    """The chance of passing a stage with fresh dice, before any slip."""
    return _passing((stage,), 0, _RouteBudget(MAX_ROUTE_STEPS, long_jobs))


def _by_failures(
    run: _Run, slips: int, failed: frozenset[int], most: int, budget: _RouteBudget
) -> dict[int, Chance]:
    """The chance that the run's last stage is the first to be failed, by exactly so many sneaks."""
    earlier = tuple(stage(slips, _NO_ONE) for stage in run[:-1])
    check, times, *_ = (steps := run[-1](slips, _NO_ONE).steps)[0]
    # Those who fail one group check are those who would fail alone, if they are enough to lose it.
    is_one_group_check = bool(check.group_checks) and len(steps) == times == 1 and not failed
    covered = len(check.active) // 2 if is_one_group_check else 0
    others = sorted({sneak for step in steps for sneak in step.check.active} - failed)
    most = min(most - len(failed), len(others))
    budget.spend(300 * sum(comb(len(others), size) for size in range(most + 1)))

    def all_pass_but(some: tuple[int, ...]) -> Chance:
        last = run[-1](slips, failed.union(some))
        if is_one_group_check:
            last = last._replace(steps=(Step(check.ungrouped()),))
        return _paid_for((*earlier, last), budget)

    # By inclusion and exclusion, from the chances that all but so many named sneaks pass.
    sums = [sum(map(all_pass_but, combinations(others, size))) for size in range(most + 1)]
    exactly: dict[int, Chance] = {}
    for count in range(0 if failed else covered + 1, most + 1):
        terms = (
            (-1) ** (count - size) * comb(len(others) - size, count - size) * sums[size]
            for size in range(count + 1)
        )
        exactly[len(failed) + count] = sum(terms, Fraction(0))
    return exactly


def _passing(run: _Run, slips: int, budget: _RouteBudget) -> Chance:
    """The chance that no one fails in any stage of a run."""
    if not run:
        return Fraction(1)
    if (run, slips) not in budget.passing:
        stages = tuple(stage(slips, _NO_ONE) for stage in run)
        budget.passing[run, slips] = _paid_for(stages, budget)
    return budget.passing[run, slips]


def _paid_for(stages: tuple[Steps, ...], budget: _RouteBudget) -> Chance:
    """The chance of a run. One that is remembered is still paid for, so that answers never vary."""
    job = _job_for(stages)
    if job.is_long:
        budget.long_jobs.append(job)
    budget.spend(min(job.steps, _STEPS_FOR_A_LONG_JOB) if job.is_long else job.steps)
    if not isinstance(job.result, StealthbookError):
        return job.result
    if job.bounds is None:
        raise job.result.with_traceback(None)
    return job.bounds


@lru_cache(maxsize=1024)
def _job_for(stages: tuple[Steps, ...]) -> Job[Fraction]:
    chance = partial(chance_through, stages)
    sneaks, observers = zip(*(size_of(stage.steps[0].check) for stage in stages), strict=True)
    return Job(chance, chance, stages[0], (max(sneaks), max(observers)))
