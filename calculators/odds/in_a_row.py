"""The chance of doing well enough in every check of one scene, or of stages that keep dice."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from calculators.modifiers.steps import Steps
from calculators.odds.budget import Budget
from calculators.odds.chain import chance_chained
from calculators.odds.elimination import patiently
from calculators.odds.envelope import bound_of_chain
from calculators.odds.kept_dice import chance_with_one_throw
from calculators.odds.segments import Segment, segments_of
from calculators.pauses import Paused


def chance_through(
    stages: Sequence[Steps], budget: Budget, level: int | None = None
) -> Paused[Fraction]:
    """The chance that every check is good enough. Each stage but the first keeps its dice."""
    chances = []
    for is_foreseen, group in groupby(segments_of(stages), _is_foreseen):
        segments = list(group)
        if is_foreseen:
            for segment in segments:
                chances.append((yield from _chance_foreseen(segment, budget, level)))
        elif estimate := budget.estimate:
            chances.append((yield from bound_of_chain(segments, estimate.side, budget, level)))
        else:
            chances.append((yield from chance_chained(segments, budget, level)))
    return budget.product(chances)


def _chance_foreseen(segment: Segment, budget: Budget, level: int | None) -> Paused[Fraction]:
    """The chance of a segment that needs no following. A reserve pays, so a walk may be long."""
    if budget.is_due_a_pause():
        yield
    checks, steps = [(turn.excusing, turn.times) for turn in segment.turns], budget.steps
    chance = yield from patiently(lambda: chance_with_one_throw(checks, budget, level), budget)
    if budget.reserve:
        budget.reserve.spend(steps - budget.steps)
        budget.steps = steps
        yield
    return budget.power(chance, segment.repeats)


def _is_foreseen(segment: Segment) -> bool:
    return all(turn.is_foreseen for turn in segment.turns)
