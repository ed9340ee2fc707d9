"""The two totals that decided a result."""

from typing import NamedTuple

from calculators.dice.recipe import Recipe, RolledDie, throws
from calculators.modifiers.check import ContestId, ObserverBatch, PairContest
from calculators.modifiers.thresholds import threshold
from calculators.play.calculation import Calculation
from calculators.play.grid import grid_of, succeeds
from calculators.rules.tasks import Task
from calculators.wording import unsigned


class SideTotal(NamedTuple):
    """What one side of a contest has come to."""

    roll: str
    """The roll's label."""
    total: int
    sides: int
    """Of its die. A fixed score has none."""
    face: int

    @property
    def in_full(self) -> str:
        """The total with its roll and its die, as in “Stealth 19 (d20: 14)”."""
        die = f" (d{self.sides}: {self.face})" if self.sides else ""
        return f"{self.roll} {unsigned(self.total)}{die}"


class Comparison(NamedTuple):
    own: SideTotal
    opposing: SideTotal
    level: int
    """The place among the task's outcomes that this contest gives."""
    score_name: str = ""
    """Names a fixed score that could be taken for the observer's roll: “DC”, “Passive”."""

    def explains(self, task: Task, level: int) -> bool:
        """Whether these totals fit a verdict. Any win fits a success, though a limit lessens it."""
        return self.level == level or (self.level < level and succeeds(task, task.outcomes[level]))

    def __str__(self) -> str:
        opposing = f"{self.score_name} {unsigned(self.opposing.total)}".strip()
        return f"{unsigned(self.own.total)} v {opposing}"


def comparisons(now: Calculation, sneak: int, batch: ObserverBatch) -> list[Comparison]:
    """Each contest between a sneak and a batch whose dice are in, the worst for her first."""
    found: list[Comparison] = []
    is_waiting = False
    pair_check = now.check.between(sneak, batch)
    for name, contest in pair_check.contests.items():
        comparison = _compared(now, sneak, batch, name, contest)
        # A search counts only where it has been provoked, or has found her.
        provoked_at = now.check.contests[name].provoked_at or 0
        worst = max([pair_check.best, *(earlier.level for earlier in found)])
        if comparison and (worst >= provoked_at or _is_found_by(now, sneak, batch, provoked_at)):
            found.append(comparison)
        is_waiting |= not (comparison or provoked_at)
    if is_waiting:
        # A contest that she has won says nothing while another still lacks a die.
        found = [compared for compared in found if compared.level > pair_check.goal]
    if any(compared.opposing.sides for compared in found):
        found = [
            compared
            if compared.opposing.sides
            else compared._replace(score_name=compared.opposing.roll.split()[0])
            for compared in found
        ]
    return sorted(found, key=_interest)


def _interest(compared: Comparison) -> tuple[int, bool, int]:
    """A sort key: the worst result first, then what an observer rolled, then the closest."""
    margin = compared.own.total - compared.opposing.total
    return -compared.level, not compared.opposing.sides, margin


def _is_found_by(now: Calculation, sneak: int, batch: ObserverBatch, provoked_at: int) -> bool:
    cell = grid_of(now)[sneak][batch.observer]
    verdicts = (look.own for look in cell.looks if look.batch == batch)
    return any(cell.task and own in cell.task.outcomes[provoked_at + 1 :] for own in verdicts)


def _compared(
    now: Calculation, sneak: int, batch: ObserverBatch, name: ContestId, contest: PairContest
) -> Comparison | None:
    check, rolls = now.check, now.scene.ruleset.rolls
    own_roll, opposing_roll, *_ = check.contests[name]
    rollers = check.sneaks[sneak].rollers if own_roll == check.pooled_roll else ()
    dice = [
        _result_and_face(roller.recipes.get(own_roll, Recipe(0)), roller.rolled.get(own_roll))
        for roller in map(check.sneaks.__getitem__, rollers or (sneak,))
    ]
    theirs = _result_and_face(contest.opposing, batch.rolled.get(opposing_roll))
    if theirs is None or None in dice:
        return None
    ledgers = now.matrix.pairs[sneak][batch.observer].ledgers

    def total(roll: str, result: int, face: int) -> SideTotal:
        return SideTotal(rolls[roll].label, result + ledgers[roll].total, rolls[roll].die, face)

    hers = max(filter(None, dice))
    cleared = threshold(hers[0] - theirs[0])
    passed = (least is None or cleared >= least for least in contest.thresholds)
    level = next(level for level, is_passed in enumerate(passed) if is_passed)
    return Comparison(total(own_roll, *hers), total(opposing_roll, *theirs), level)


def _result_and_face(recipe: Recipe, die: RolledDie | None) -> tuple[int, int] | None:
    """What a roll adds to its modifier, and its face. None while it is in doubt."""
    recipe = recipe.holding(die)
    if not recipe.is_settled:
        return None
    [throw] = throws(recipe)
    return recipe.result(throw), throw.face
