"""Bounds for checks in a row whose states are too many to follow.

Whatever the dice did before, a pair stands in one of the states that its step lists. So the party
does no worse than with every pair in its hardest state, and no better than in its easiest.
"""

from collections.abc import Sequence
from fractions import Fraction

from calculators.frozen import Frozen
from calculators.modifiers.check import Check, PairCheck, PairContest
from calculators.modifiers.steps import PairState, Steps
from calculators.modifiers.thresholds import Threshold
from calculators.odds.budget import Budget, Side
from calculators.odds.kept_dice import chance_with_one_throw
from calculators.odds.segments import Segment, Turn
from calculators.pauses import Paused


def bound_of_chain(
    segments: Sequence[Segment], side: Side, budget: Budget, level: int | None
) -> Paused[Fraction]:
    """A bound on one side of the chance that every check of these segments is good enough."""
    turns = [turn for segment in segments for turn in segment.turns]
    if all(map(_has_envelope, turns)):
        chances = []
        for own_turns, repeats in segments:
            checks = [(_envelope(turn, side, budget), turn.times) for turn in own_turns]
            if budget.is_due_a_pause():
                yield
            chances.append(budget.power(chance_with_one_throw(checks, budget, level), repeats))
        return budget.product(chances)
    if side == "low":
        return Fraction(0)
    return _chance_of_first(turns[0], budget, level)


def ceiling_of(stage: Steps, budget: Budget) -> Fraction:
    """A high bound that needs only a stage's first check."""
    return _chance_of_first(Turn(stage, stage.steps[0], 1, is_first=True), budget, None)


def _chance_of_first(turn: Turn, budget: Budget, level: int | None) -> Fraction:
    """The first check is known, and it must be passed."""
    if turn.counts_failures:
        return Fraction(1)
    return chance_with_one_throw([(turn.excusing, 1)], budget, level)


def _has_envelope(turn: Turn) -> bool:
    """Whether a pair's states differ only in what its dice must show, and not in the dice."""
    check = turn.step.check
    if turn.counts_failures or any(contest.beats_any for contest in check.contests.values()):
        return False
    if turn.stage.tracked and check.has_rescue:
        return False
    varying = ((place, ways) for place, ways in turn.step.states.items() if len(ways) > 1)
    return all(_has_one_throw(check, sneak, [*ways.values()]) for (sneak, _), ways in varying)


def _has_one_throw(check: Check, sneak: int, states: Sequence[PairState]) -> bool:
    """Whether both sides roll the same dice in all these states of a pair."""
    attempts = [state for state in states if state.check.task]
    if attempts and sneak not in check.active:
        return False
    if check.group_checks and len(attempts) < len(states):
        return False
    recipes = check.sneaks[sneak].recipes
    if not all(state.recipes.items() <= recipes.items() for state in attempts):
        return False
    contests = [entry for state in attempts for entry in state.check.contests.items()]
    rolls = {(name, contest.opposing, contest.repeats) for name, contest in contests}
    return len(rolls) == len(dict(contests))


def _envelope(turn: Turn, side: Side, budget: Budget) -> Check:
    """The turn's check, with every pair as hard as it can be for a low bound, or else as easy."""
    check = turn.step.check
    rows = [list(row) for row in check.pair_checks]
    for (sneak, observer), ways in turn.step.states.items():
        budget.spend(30 * len(ways))
        if len(ways) > 1:
            pairs = [state.check for state in ways.values()]
            rows[sneak][observer] = _hardest(pairs) if side == "low" else _easiest(pairs)
    step = turn.step._replace(check=check._replace(pair_checks=tuple(map(tuple, rows))))
    return turn._replace(step=step).excusing


def _hardest(pairs: Sequence[PairCheck]) -> PairCheck:
    """A pair that is passed only if all of these would be."""
    names = dict.fromkeys(name for pair in pairs for name in pair.contests)
    contests = Frozen(
        (name, _combined([pair.contests[name] for pair in pairs if name in pair.contests], "low"))
        for name in names
    )
    attempt = next((pair for pair in pairs if pair.task), pairs[0])
    best, worst = max(pair.best for pair in pairs), max(pair.worst for pair in pairs)
    return attempt._replace(contests=contests, best=best, worst=worst)


def _easiest(pairs: Sequence[PairCheck]) -> PairCheck:
    """A pair that is passed if any of these would be."""
    if not all(pair.task for pair in pairs):
        return PairCheck()
    contests = Frozen(
        (name, _combined([pair.contests[name] for pair in pairs], "high"))
        for name in pairs[0].contests
        if all(name in pair.contests for pair in pairs)
    )
    best, worst = min(pair.best for pair in pairs), max(pair.worst for pair in pairs)
    return pairs[0]._replace(contests=contests, best=best, worst=worst)


def _combined(contests: Sequence[PairContest], side: Side) -> PairContest:
    """The contest with the highest threshold of each level for a low bound, or else the lowest."""
    thresholds: list[Threshold] = []
    for of_level in zip(*(contest.thresholds for contest in contests), strict=True):
        asked = [threshold for threshold in of_level if threshold is not None]
        if side == "low":
            thresholds.append(max(asked, default=None))
        else:
            thresholds.append(min(asked) if len(asked) == len(of_level) else None)
    return contests[0]._replace(thresholds=tuple(thresholds))
