"""The chance of passing one run of stages, by what the party has spent after it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from calculators.dice.recipe import RolledDie
from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.modifiers.steps import Spent, Step, Steps, Supply
from calculators.odds import supplies
from calculators.odds.bounds import Chance
from calculators.odds.budget import MAX_STEPS, Budget
from calculators.odds.chain import sneaks_in
from calculators.odds.in_a_row import chance_through
from calculators.odds.job import Job, size_of
from calculators.odds.segments import segments_of
from calculators.odds.supplies import NOTHING, Spending, total, weighted_sum

Stage = Callable[[int, frozenset[int], Spent], Steps]
"""A stage's steps, given the slips made before it, the sneaks who may fail, and what is spent."""

MAX_ROUTE_STEPS = 2 * MAX_STEPS
_STEPS_FOR_A_LONG_JOB = 600_000
"""The most that one is charged, so that every stage of a route may have one."""

_STEPS_FOR_A_PAIR = 150
"""What it costs to set up a stage again with other supplies, for each of its pairs."""

NO_ONE: frozenset[int] = frozenset()
_Run = tuple[Stage, ...]


class Attempt(NamedTuple):
    """A run of stages, as the party comes to it."""

    run: _Run
    slips: int
    spent: Spent
    excused: frozenset[int] = NO_ONE
    """The sneaks who may fail in its last stage."""
    is_ungrouped: bool = False
    """Whether its last stage's one group check is taken by each sneak alone."""
    has_sequel: bool = False
    """Whether more of the same run is worked out after it."""
    in_hand: tuple[Frozen[str, RolledDie], ...] = ()
    """Each sneak's dice on the table, if the stage that has them is not among these."""

    def steps(self) -> tuple[Steps, ...]:
        stages, spent = [], self.spent
        for number, stage in enumerate(self.run, 1):
            stages.append(
                stage(self.slips, self.excused if number == len(self.run) else NO_ONE, spent)
            )
            spent |= stages[-1].uses
        if self.is_ungrouped:
            stages[-1] = stages[-1]._replace(steps=(Step(stages[-1].steps[0].check.ungrouped()),))
        if any(self.in_hand):
            stages[0] = stages[0].holding(self.in_hand)
        return tuple(stages)


class RouteBudget(Budget):
    """The steps for a whole route, and where to list the jobs that are too long to do at once."""

    def __init__(self, steps: int, long_jobs: list[Job[Fraction]]) -> None:
        super().__init__(steps)
        self.long_jobs = long_jobs
        self.passing: dict[Attempt, Spending] = {}
        self.passing_alone: dict[tuple[Attempt, tuple[int, ...]], Spending] = {}
        """The same for some of the sneaks."""
        self.last: Stage | None = None
        """The stage after which it no longer matters what is spent."""

    def is_at_end(self, attempt: Attempt) -> bool:
        return attempt.run[-1] is self.last and not attempt.has_sequel


def everyone_in(stages: Sequence[Steps]) -> frozenset[int]:
    return frozenset(range(len(stages[0].steps[0].check.sneaks)))


def with_rescues_held(attempt: Attempt) -> Attempt:
    """The attempt with none of its rescues spent. Its steps are shared by many attempts."""
    if not attempt.spent:
        return attempt
    fresh = attempt._replace(spent=NOTHING, excused=NO_ONE).steps()
    rescues = (spent for stage in fresh for spent in stage.rescues.values())
    return attempt._replace(spent=attempt.spent.difference(*rescues))


def passing(attempt: Attempt, budget: RouteBudget) -> Spending:
    """The chance that no one fails in any stage of a run, by all that is spent after it."""
    if not attempt.run:
        return {attempt.spent: Fraction(1)}
    if attempt not in budget.passing:
        spending = _passing_roll_by_roll(attempt, budget)
        if spending is None:
            spending = _passing_apart(attempt, budget)
        if spending is None:
            spending = _passing_group_check(attempt, budget)
        if spending is None:
            spending = _passing_together(attempt, budget)
        if budget.is_at_end(attempt):
            spending = {NOTHING: total(spending)}
        budget.passing[attempt] = spending
    return budget.passing[attempt]


def _spent_anyway(attempt: Attempt, stages: Sequence[Steps]) -> Spending:
    return {attempt.spent.union(*(stage.uses for stage in stages)): Fraction(1)}


def _passing_roll_by_roll(attempt: Attempt, budget: RouteBudget) -> Spending | None:
    """The same for a run of several kinds of roll, such as a hide and then a climb.

    A rescue is used as a die is thrown. So each roll's stages are taken together, in the order in
    which their dice are first thrown. None if the run is not of this kind.
    """
    if len(attempt.run) == 1:
        return None
    stages = with_rescues_held(attempt)._replace(excused=NO_ONE).steps()
    parts = supplies.stages_by_roll(stages)
    if len(parts) == 1:
        return None
    spending: Spending = {attempt.spent: Fraction(1)}
    last_throw = segments_of(stages)[-1].turns[0].step.check
    in_hand = tuple(sneak.rolled for sneak in last_throw.sneaks)
    for places in parts:
        run = tuple(attempt.run[place] for place in places)
        has_last_stage = places[-1] == len(attempt.run) - 1
        part = attempt._replace(run=run) if has_last_stage else Attempt(run, attempt.slips, NOTHING)
        part = part._replace(has_sequel=True, in_hand=in_hand if places[0] else ())
        ways = [(chance, part._replace(spent=spent)) for spent, chance in spending.items()]
        spending = weighted_sum(*((chance, passing(way, budget)) for chance, way in ways))
    return spending


def _passing_together(attempt: Attempt, budget: RouteBudget) -> Spending:
    stages = attempt.steps()
    if attempt.spent:
        checks = [step.check for stage in stages for step in stage.steps]
        pairs = sum(len(row) for check in checks for row in check.pair_checks)
        budget.spend(_STEPS_FOR_A_PAIR * pairs)
    is_last = len(attempt.run) == 1 and budget.is_at_end(attempt)
    if is_last or not any(stage.rescues for stage in stages):
        return supplies.both(_spent_anyway(attempt, stages), {NOTHING: paid_for(stages, budget)})
    sneaks = tuple(sneaks_in(supplies.turns_of(stages)))
    return supplies.both(_spent_anyway(attempt, stages), supplies.passing(stages, sneaks, budget))


def _passing_apart(attempt: Attempt, budget: RouteBudget) -> Spending | None:
    """The same, a sneak at a time. None if they bear on one another, or the run has no rescue."""
    held = with_rescues_held(attempt)._replace(excused=NO_ONE)
    stages = held.steps()
    if not any(stage.rescues for stage in stages):
        return None
    everyone = everyone_in(stages)
    parts = supplies.parts_of(
        held._replace(excused=everyone).steps() if attempt.excused else stages
    )
    if parts is None:
        return None
    spending = _spent_anyway(attempt, stages)
    for part in parts:
        if (alone := _passing_alone(attempt, part, budget)) is None:
            return None
        budget.spend(40 * len(spending) * len(alone))
        spending = supplies.both(spending, alone)
    return spending


def _passing_group_check(attempt: Attempt, budget: RouteBudget) -> Spending | None:
    """The same for one group check with a rescue, if each sneak's result is her own."""
    ungrouped = attempt._replace(excused=NO_ONE, is_ungrouped=True)
    stage, *later = stages = with_rescues_held(attempt)._replace(excused=NO_ONE).steps()
    check, times, *_ = stage.steps[0]
    is_one_check = not later and len(stage.steps) == times == 1
    if not (is_one_check and stage.rescues and check.group_checks == (check.active,)):
        return None
    each_alone = [(sneak,) for sneak in check.active]
    if supplies.parts_of(with_rescues_held(ungrouped).steps()) != each_alone:
        return None
    # By how many have failed, and whether all of those are excused.
    ways: dict[tuple[int, bool], Spending] = {(0, True): _spent_anyway(attempt, stages)}
    for sneak in check.active:
        passes = _passing_alone(ungrouped, (sneak,), budget)
        anyhow = _passing_alone(ungrouped._replace(excused=frozenset([sneak])), (sneak,), budget)
        if passes is None or anyhow is None:
            return None
        fails = weighted_sum((1, anyhow), (-1, passes))
        longer = defaultdict(list)
        for (failed, are_excused), spending in ways.items():
            budget.spend(40 * len(spending) * (len(passes) + len(fails)))
            longer[failed, are_excused].append((1, supplies.both(spending, passes)))
            after = failed + 1, are_excused and sneak in attempt.excused
            longer[after].append((1, supplies.both(spending, fails)))
        ways = {key: weighted_sum(*terms) for key, terms in longer.items()}
    enough = (key for key in ways if key[1] or 2 * key[0] <= len(check.active))
    return weighted_sum(*((1, ways[key]) for key in enough))


def _passing_alone(attempt: Attempt, part: tuple[int, ...], budget: RouteBudget) -> Spending | None:
    """The chance that some sneaks pass, by the rescues that it takes. None if others bear on it."""
    held = with_rescues_held(attempt).spent
    spent = frozenset(supply for supply in attempt.spent - held if supply.sneak in part)
    excused = attempt.excused.intersection(part)
    if len(part) == 1:
        # The others make no difference to her, so they are put as she is and share the set-up.
        everyone = everyone_in([attempt.run[0](attempt.slips, NO_ONE, NOTHING)])
        spent = frozenset(Supply(sneak, key) for _, key in spent for sneak in everyone)
        excused = everyone if excused else NO_ONE
    own = attempt._replace(spent=held | spent, excused=excused)
    if (own, part) not in budget.passing_alone:
        if supplies.parts_of(own.steps()) is None:
            return None
        alone = supplies.passing(own.steps(), part, budget)
        is_last = budget.is_at_end(attempt)
        budget.passing_alone[own, part] = {NOTHING: total(alone)} if is_last else alone
    return budget.passing_alone[own, part]


def paid_for(stages: tuple[Steps, ...], budget: RouteBudget) -> Chance:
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
