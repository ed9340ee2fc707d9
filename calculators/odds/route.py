"""Stages one after another, of which the party may fail a few.

Stages with fresh dice are independent, given the slips so far and the supplies that are spent.
A run of stages that keeps its dice is worked out together. It holds no slip, so one alarm stands
throughout it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.modifiers.steps import Spent, Step, Steps, Supply
from calculators.odds import supplies
from calculators.odds.bounds import Chance, bounds_of
from calculators.odds.budget import MAX_STEPS, Budget, bits_in
from calculators.odds.chain import sneaks_in
from calculators.odds.in_a_row import chance_through
from calculators.odds.job import Job, size_of
from calculators.odds.supplies import NOTHING, Spending, total, weighted_sum

Stage = Callable[[int, frozenset[int], Spent], Steps]
"""A stage's steps, given the slips made before it, the sneaks who may fail, and what is spent."""

MAX_ROUTE_STEPS = 2 * MAX_STEPS
_STEPS_FOR_A_LONG_JOB = 600_000
"""The most that one is charged, so that every stage of a route may have one."""

_STEPS_FOR_A_PAIR = 150
"""What it costs to set up a stage again with other supplies, for each of its pairs."""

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


class _Attempt(NamedTuple):
    """A run of stages, as the party comes to it."""

    run: _Run
    slips: int
    spent: Spent
    excused: frozenset[int] = _NO_ONE
    """The sneaks who may fail in its last stage."""
    is_ungrouped: bool = False
    """Whether its last stage's one group check is taken by each sneak alone."""

    def steps(self) -> tuple[Steps, ...]:
        stages, spent = [], self.spent
        for number, stage in enumerate(self.run, 1):
            stages.append(
                stage(self.slips, self.excused if number == len(self.run) else _NO_ONE, spent)
            )
            spent |= stages[-1].uses
        if self.is_ungrouped:
            stages[-1] = stages[-1]._replace(steps=(Step(stages[-1].steps[0].check.ungrouped()),))
        return tuple(stages)


class _RouteBudget(Budget):
    """The steps for a whole route, and where to list the jobs that are too long to do at once."""

    def __init__(self, steps: int, long_jobs: list[Job[Fraction]]) -> None:
        super().__init__(steps)
        self.long_jobs = long_jobs
        self.passing: dict[_Attempt, Spending] = {}
        self.passing_alone: dict[tuple[_Attempt, tuple[int, ...]], Spending] = {}
        """The same for some of the sneaks."""
        self.last: Stage | None = None
        """The stage after which it no longer matters what is spent."""


def chances_of_ending(
    stages: Sequence[Stage], terms: Forgiveness, long_jobs: list[Job[Fraction]]
) -> Iterator[Chance]:
    """For each stage in turn, the chance that the route ends there, and last that it gets through.

    Any job that is too long to do at once is added to `long_jobs`.
    """
    budget, failed = _RouteBudget(MAX_ROUTE_STEPS, long_jobs), terms.failed
    budget.last = stages[-1] if stages else None
    # The chance of having begun each run. Its stages are those passed with the dice in hand.
    ways: dict[_Attempt, Chance] = {_Attempt((), terms.slipped, NOTHING): Fraction(1)}
    for stage in stages:
        begun: dict[_Attempt, Chance] = defaultdict(Fraction)
        for way, chance in ways.items():
            if stage(way.slips, _NO_ONE, NOTHING).keeps_dice:
                begun[way] += chance
                continue
            for spent, share in _passing(way, budget).items():
                begun[_Attempt((), way.slips, spent)] += chance * share
        ways = defaultdict(Fraction)
        ending: Chance = Fraction(0)
        for way, chance in begun.items():
            if not chance:
                continue
            bits = bits_in(bounds_of(chance).high)
            budget.spend_on_digits(8 * bits, bits)
            spare, longer = terms.slips - way.slips, way._replace(run=(*way.run, stage))
            failing = total(_passing(way, budget))
            if not failed:
                failing -= total(_passing(longer, budget))
                ways[longer] += chance
            survived: dict[int, Spending] = {}
            if spare > 0 and terms.is_per_sneak:
                survived = _by_failures(longer, failed, spare, budget)
            elif spare > 0:
                survived = {1: _failing(longer, failed, failing, budget)}
            for count, spending in survived.items():
                for spent, share in spending.items():
                    ways[_Attempt((), way.slips + count, spent)] += chance * share
            if terms.is_per_sneak or spare <= 0:
                ending += chance * (failing - sum(map(total, survived.values())))
        failed = _NO_ONE
        yield ending
    yield sum((chance * total(_passing(way, budget)) for way, chance in ways.items()), Fraction(0))


def chance_alone(stage: Stage, long_jobs: list[Job[Fraction]]) -> Chance:
    """The chance of passing a stage with fresh dice, before any slip."""
    return _paid_for((stage(0, _NO_ONE, NOTHING),), _RouteBudget(MAX_ROUTE_STEPS, long_jobs))


def _failing(
    attempt: _Attempt, failed: frozenset[int], chance: Chance, budget: _RouteBudget
) -> Spending:
    """The `chance` that the run's last stage is the first to be failed, by what is spent."""
    stages = _with_rescues_held(attempt).steps()
    if attempt.run[-1] is budget.last or not any(stage.rescues for stage in stages):
        return {attempt.spent.union(*(stage.uses for stage in stages)): chance}
    anyhow = _passing(attempt._replace(excused=_everyone(stages)), budget)
    return anyhow if failed else weighted_sum((1, anyhow), (-1, _passing(attempt, budget)))


def _by_failures(
    attempt: _Attempt, failed: frozenset[int], most: int, budget: _RouteBudget
) -> dict[int, Spending]:
    """The chance that the run's last stage is the first to be failed, by exactly so many sneaks."""
    check, times, *_ = (steps := _with_rescues_held(attempt).steps()[-1].steps)[0]
    # Those who fail one group check are those who would fail alone, if they are enough to lose it.
    is_one_group_check = bool(check.group_checks) and len(steps) == times == 1 and not failed
    covered = len(check.active) // 2 if is_one_group_check else 0
    others = sorted({sneak for step in steps for sneak in step.check.active} - failed)
    most = min(most - len(failed), len(others))
    budget.spend(300 * sum(comb(len(others), size) for size in range(most + 1)))

    def all_pass_but(some: tuple[int, ...]) -> tuple[int, Spending]:
        excusing = attempt._replace(excused=failed.union(some), is_ungrouped=is_one_group_check)
        return 1, _passing(excusing, budget)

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


def _everyone(stages: Sequence[Steps]) -> frozenset[int]:
    return frozenset(range(len(stages[0].steps[0].check.sneaks)))


def _with_rescues_held(attempt: _Attempt) -> _Attempt:
    """The attempt with none of its rescues spent. Its steps are shared by many attempts."""
    if not attempt.spent:
        return attempt
    fresh = attempt._replace(spent=NOTHING, excused=_NO_ONE).steps()
    rescues = (spent for stage in fresh for spent in stage.rescues.values())
    return attempt._replace(spent=attempt.spent.difference(*rescues))


def _passing(attempt: _Attempt, budget: _RouteBudget) -> Spending:
    """The chance that no one fails in any stage of a run, by all that is spent after it."""
    if not attempt.run:
        return {attempt.spent: Fraction(1)}
    if attempt not in budget.passing:
        spending = _passing_apart(attempt, budget)
        if spending is None:
            spending = _passing_together(attempt, budget)
        if attempt.run[-1] is budget.last:
            spending = {NOTHING: total(spending)}
        budget.passing[attempt] = spending
    return budget.passing[attempt]


def _spent_anyway(attempt: _Attempt, stages: Sequence[Steps]) -> Spending:
    return {attempt.spent.union(*(stage.uses for stage in stages)): Fraction(1)}


def _passing_together(attempt: _Attempt, budget: _RouteBudget) -> Spending:
    stages = attempt.steps()
    if attempt.spent:
        checks = [step.check for stage in stages for step in stage.steps]
        pairs = sum(len(row) for check in checks for row in check.pair_checks)
        budget.spend(_STEPS_FOR_A_PAIR * pairs)
    is_last = attempt.run == (budget.last,)
    if is_last or not any(stage.rescues for stage in stages):
        return supplies.both(_spent_anyway(attempt, stages), {NOTHING: _paid_for(stages, budget)})
    sneaks = tuple(sneaks_in(supplies.turns_of(stages)))
    return supplies.both(_spent_anyway(attempt, stages), supplies.passing(stages, sneaks, budget))


def _passing_apart(attempt: _Attempt, budget: _RouteBudget) -> Spending | None:
    """The same, a sneak at a time. None if they bear on one another, or the run has no rescue."""
    held = _with_rescues_held(attempt)._replace(excused=_NO_ONE)
    stages = held.steps()
    if not any(stage.rescues for stage in stages):
        return None
    everyone = _everyone(stages)
    parts = supplies.parts_of(
        held._replace(excused=everyone).steps() if attempt.excused else stages
    )
    if parts is None:
        return None
    spending = _spent_anyway(attempt, stages)
    for part in parts:
        spent = frozenset(supply for supply in attempt.spent - held.spent if supply.sneak in part)
        excused = attempt.excused.intersection(part)
        if len(part) == 1:
            # The others make no difference to her, so they are put as she is and share the set-up.
            spent = frozenset(Supply(sneak, key) for _, key in spent for sneak in everyone)
            excused = everyone if excused else _NO_ONE
        own = attempt._replace(spent=held.spent | spent, excused=excused)
        if (own, part) not in budget.passing_alone:
            if supplies.parts_of(own.steps()) is None:
                return None
            budget.passing_alone[own, part] = supplies.passing(own.steps(), part, budget)
        alone = budget.passing_alone[own, part]
        if attempt.run[-1] is budget.last:
            alone = {NOTHING: total(alone)}
        budget.spend(40 * len(spending) * len(alone))
        spending = supplies.both(spending, alone)
    return spending


def _paid_for(stages: tuple[Steps, ...], budget: _RouteBudget) -> Chance:
    """The chance of a run. One that is remembered is still paid for, so that answers never vary."""
    job = _job_for(tuple(stage._replace(uses=NOTHING, rescues=Frozen()) for stage in stages))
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
