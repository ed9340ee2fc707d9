"""The grid: each sneak before each observer, for one check."""

from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from calculators.modifiers.check import Check, ObserverBatch, PairCheck
from calculators.odds.procedure import Odds
from calculators.play.calculation import Calculation, calculation_of, odds_of_small
from calculators.play.dice import missing_dice
from calculators.rules.tasks import Task
from calculators.scene.scene import WAITS
from calculators.scene.settings import with_task


class Look(NamedTuple):
    """How a sneak fares before one member of a batch."""

    batch: ObserverBatch
    odds: Odds
    verdict: str | None
    """The outcome, once dice have settled it."""
    own: str | None
    """What it would be between these two alone."""


class Cell(NamedTuple):
    sneak: int
    observer: int
    task: Task | None
    """None while the sneak waits."""
    is_allowed: bool
    alone: Odds | None
    """This sneak and the row's first member, as if no one else were there."""
    looks: tuple[Look, ...] = ()
    takes_part: bool = True
    """Not where the observer is out, or sits out a search. Such a cell has no looks."""

    @property
    def is_settled(self) -> bool:
        return bool(self.looks) and all(look.verdict for look in self.looks)

    def verdict_on_sneak(self, look: Look) -> str | None:
        """The sneak's own outcome. A verdict on the whole party does not say who was seen."""
        return look.own if self.task and self.task.per_observer else look.verdict

    @property
    def chance(self) -> Fraction:
        """The sneak's chance against the member who is likeliest to notice."""
        return min(look.odds.success for look in self.looks)


Grid = list[list[Cell]]


@lru_cache(maxsize=4)
def grid_of(calculation: Calculation) -> Grid:
    """The round's cells, in a row for each sneak."""
    batches_by_observer: list[list[ObserverBatch]] = [[] for _ in calculation.scene.observers]
    if calculation.scene.observers:
        for batch in calculation.check.batches:
            batches_by_observer[batch.observer].append(batch)
    sneaks = range(len(calculation.scene.sneaks))
    is_all_rolled = not missing_dice(calculation)
    rows = [
        _row(calculation, sneak, batches_by_observer, is_all_rolled=is_all_rolled)
        for sneak in sneaks
    ]
    return [
        _with_outcomes_spread(row)
        for row in _with_searches(calculation.check, rows, is_all_rolled=is_all_rolled)
    ]


def _row(
    calculation: Calculation,
    sneak: int,
    batches_by_observer: list[list[ObserverBatch]],
    *,
    is_all_rolled: bool,
) -> list[Cell]:
    scene, pairs = calculation.scene, calculation.matrix.pairs[sneak]
    task = pairs[0].facts.task if scene.task_of(scene.sneaks[sneak]) else None
    if task is None:
        return [
            Cell(sneak, observer, None, True, None) for observer in range(len(batches_by_observer))
        ]
    own = calculation.check.only(sneak)._replace(outcomes=task.outcomes)
    row = []
    party = _party_check(calculation, sneak) if task.per_observer else None
    look = partial(_look, is_all_rolled=is_all_rolled)
    for observer, batches in enumerate(batches_by_observer):
        if not pairs[observer].takes_part:
            row.append(Cell(sneak, observer, task, True, None, takes_part=False))
            continue
        if pairs[observer].forbidden:
            row.append(Cell(sneak, observer, task, False, None))
            continue
        looks = [look(own, batch, sneak) for batch in batches]
        alone = looks[0].odds if looks[0] else None
        if party:
            joint = (look(party, batch) for batch in party.batches if batch.observer == observer)
            looks = [*map(_with_party_verdict, looks, joint)]
        row.append(Cell(sneak, observer, task, True, alone, tuple(filter(None, looks))))
    return row


def _party_check(calculation: Calculation, sneak: int) -> Check:
    """The check of all who have this sneak's task. One for whom it is barred has failed."""
    scene, facts = calculation.scene, calculation.matrix.pairs[sneak][0].facts
    for other in scene.sneaks:
        if scene.task_of(other) not in (facts.task_id, None):
            scene = with_task(scene, other.id, WAITS)
    now = calculation if scene is calculation.scene else calculation_of(scene)
    worst = len(facts.task.outcomes) - 1
    failed = PairCheck(
        best=worst, worst=worst, goal=facts.task.outcomes.index(facts.task.succeeds_to)
    )
    rows = (
        tuple(failed if pair.forbidden else pair.check for pair in row) for row in now.matrix.pairs
    )
    return now.check._replace(pair_checks=tuple(rows))


def _with_party_verdict(own: Look | None, joint: Look | None) -> Look | None:
    """The sneak's own look until dice give a verdict, and from then on the party's."""
    if own and joint and (own.verdict or joint.verdict):
        return joint._replace(own=own.verdict)
    return own


def _look(
    check: Check, batch: ObserverBatch, sneak: int | None = None, *, is_all_rolled: bool
) -> Look | None:
    """How the party fares before a batch, or one `sneak` if the check has been cut down to her.

    Once `is_all_rolled`, even a result that needed no die has its verdict.
    """
    once = check.once_before(batch if sneak is None else batch.before_only(sneak))
    if (odds := odds_of_small(once)) is None:
        return None
    is_rolled = is_all_rolled or once.has_held_dice or (not once.contests and check.has_held_dice)
    verdict = odds.certain if is_rolled else None
    return Look(batch, odds, verdict, verdict)


def _with_searches(check: Check, grid: Grid, *, is_all_rolled: bool) -> Grid:
    """The grid after searches. An observer whom one sneak provokes searches for them all."""
    level = max([0, *(contest.provoked_at or 0 for contest in check.contests.values())])
    if not level or check.has_fresh_rolls:
        return grid

    def can_be_searched_for(cell: Cell) -> bool:
        return bool(
            cell.task and any(contest.provoked_by for contest in cell.task.contests.values())
        )

    def provokes(look: Look) -> bool:
        chances = list(look.odds.outcomes.values())
        return not any(chances[:level])

    cells = [cell for row in grid for cell in row if can_be_searched_for(cell)]
    searching = {look.batch for cell in cells for look in cell.looks if provokes(look)}

    def after_search(cell: Cell, look: Look) -> Look:
        if look.batch not in searching or provokes(look) or not can_be_searched_for(cell):
            return look
        own = check.only(cell.sneak)._replace(outcomes=tuple(look.odds.outcomes))
        found = _look(
            own.no_better_than(level), look.batch, cell.sneak, is_all_rolled=is_all_rolled
        )
        return found if found and found.odds.success < look.odds.success else look

    return [
        [
            cell._replace(looks=tuple(after_search(cell, look) for look in cell.looks))
            for cell in row
        ]
        for row in grid
    ]


def _with_outcomes_spread(row: list[Cell]) -> list[Cell]:
    """The row with each outcome that spreads given to every observer, once one has reached it."""
    task = row[0].task if row else None
    reached = [look for cell in row for look in cell.looks if task and look.verdict in task.spreads]
    if not (task and reached):
        return row
    worst = max(reached, key=lambda look: task.outcomes.index(look.verdict or ""))
    worse = task.outcomes[task.outcomes.index(worst.verdict or "") :]

    def after_spreading(look: Look) -> Look:
        return look if look.verdict in worse else worst._replace(batch=look.batch, own=look.own)

    return [cell._replace(looks=tuple(map(after_spreading, cell.looks))) for cell in row]


def succeeds(task: Task, outcome: str) -> bool:
    return task.outcomes.index(outcome) <= task.outcomes.index(task.succeeds_to)


def is_covered(check: Check, grid: Grid) -> bool:
    """Whether a group check covers those who have failed it."""
    return bool(check.group_checks) and 2 * len(failures(grid)) <= len(check.active)


def failures(grid: Grid) -> list[int]:
    """The places of the sneaks whose dice have failed."""
    return [row[0].sneak for row in grid if any(map(_is_failed, row))]


def _is_failed(cell: Cell) -> bool:
    verdicts = filter(None, map(cell.verdict_on_sneak, cell.looks))
    return any(cell.task and not succeeds(cell.task, verdict) for verdict in verdicts)
