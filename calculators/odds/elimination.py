"""The chance that rollers meet their demands, where every pair has a threshold of its own.

A state is the hardest demand so far on each roller. The draws are folded into the states one by
one, and a roller is summed out as soon as no later draw bears on her.

For a bound, the less likely states are merged after each draw: into their hardest demands for a
low bound, and their easiest for a high one. A harder demand is never met more often, so both hold.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import islice, pairwise
from math import prod
from operator import and_, itemgetter, or_
from typing import NamedTuple

from calculators.odds.bounds import Bounds
from calculators.odds.budget import STEPS_BETWEEN_PAUSES, Budget, Side
from calculators.odds.demands import Demands, Draw, Field, draw_of, tally
from calculators.pauses import Paused, T, finished
from calculators.refusals import TooManyStates, TooMuchWork

MOST_STATES = 1_000_000
_STEPS_AT_ONCE = 100_000
"""An elimination that takes more is left to be finished in steps."""
_STEPS_FOR_FIRST_BOUNDS = 60_000
_FEWEST_KEPT, _MOST_KEPT = 8, 5_000
_LONG_DRAW = 25
"""Ways: more than one die has."""
_MOST_CHAINS = 3
"""With more, too few states share a shortened draw."""
_MOST_COMPARED = 12
"""Of rollers, to choose the next. Among hundreds, choosing would take longer than it saves."""

_States = dict[int, int]
"""The weight of each set of demands."""


class Unfinished(TooMuchWork):
    """An elimination is too long to do at once. It can be finished `patiently`."""

    def __init__(self, demands: Demands) -> None:
        super().__init__()
        self.demands = demands


class _Merging(NamedTuple):
    """Which bound is wanted, and how many states may be kept for it."""

    side: Side
    most_states: int


def chance_met(demands: Demands, budget: Budget) -> Fraction:
    """The chance, if it is known or quickly found. If not, a bound for a budget that takes one."""
    if demands in budget.known:
        return budget.known[demands]
    estimate = budget.estimate
    if estimate is None:
        return _at_once(demands, budget)
    if demands not in estimate.found:
        steps = _STEPS_FOR_FIRST_BOUNDS // (1 + len(estimate.found))
        estimate.found[demands] = finished(bounds_met(demands, steps))
    bounds = estimate.found[demands]
    return bounds.low if estimate.side == "low" else bounds.high


def _at_once(demands: Demands, budget: Budget) -> Fraction:
    """The exact chance, if it is quickly found."""
    allowance = Budget(_STEPS_AT_ONCE)
    try:
        budget.known[demands] = finished(exactly_met(demands, allowance))
    except TooMuchWork:
        raise Unfinished(demands) from None
    finally:
        budget.spend(_STEPS_AT_ONCE - allowance.steps)
    return budget.known[demands]


def patiently(attempt: Callable[[], T], budget: Budget) -> Paused[T]:
    """What an attempt returns. A budget with a reserve first finishes its long eliminations."""
    steps = budget.steps
    while True:
        try:
            return attempt()
        except Unfinished as unfinished:
            if budget.reserve is None:
                raise
            demands = unfinished.demands
        budget.known[demands] = yield from exactly_met(demands, budget.reserve)
        budget.steps = steps


def exactly_met(demands: Demands, budget: Budget) -> Paused[Fraction]:
    """The exact chance."""
    return _eliminated(demands, budget, None)


def bounds_met(demands: Demands, steps: int) -> Paused[Bounds]:
    """Bounds of the chance, as close as about so many steps for each can bring them."""
    kept = steps // max(1, sum(map(len, demands.draws)))
    kept = max(_FEWEST_KEPT, min(kept, _MOST_KEPT))
    unlimited = Budget(10**12)
    low = yield from _eliminated(demands, unlimited, _Merging("low", kept))
    high = yield from _eliminated(demands, unlimited, _Merging("high", kept))
    return Bounds(low, high)


def _eliminated(demands: Demands, budget: Budget, merging: _Merging | None) -> Paused[Fraction]:
    """The exact chance, or with merging a bound of it."""
    if not (demands.fields and all(demands.draws)):
        return Fraction(prod(sum(dict(draw).values()) for draw in demands.draws), demands.total)
    # What is demanded whatever the dice show is there from the start, so fewer states differ.
    certain = reduce(or_, (reduce(and_, dict(draw)) for draw in demands.draws), 0)
    draws = [draw_of((bits | certain, weight) for bits, weight in draw) for draw in demands.draws]
    must_all_meet = demands.least == len(demands.fields)
    states = {certain: 1}
    for field, bearing in _in_order(demands.fields, draws, certain):
        for draw in bearing:
            chains = _chains(draw, demands.fields) if len(draw) > _LONG_DRAW else []
            if 1 < len(chains) <= _MOST_CHAINS:
                states = yield from _folded_by_chains(states, draw, chains, budget)
            else:
                states = yield from _folded(states, draw, budget)
            if merging and len(states) > merging.most_states:
                states = _merged(states, merging)
                yield
        if must_all_meet:
            states = yield from _summed_out(states, field, certain, budget)
    weight = sum(states.values())
    if not must_all_meet:
        weight = yield from _weight_of_enough(states, demands, budget)
    return Fraction(weight, demands.total * prod(field.total for field in demands.fields))


def _in_order(
    fields: Sequence[Field], draws: list[Draw], certain: int
) -> Iterator[tuple[Field, list[Draw]]]:
    """Each roller, with the draws that are left to fold before she can be summed out.

    She who needs the fewest comes first. So does the hardest draw, which hides most of the others.
    """
    draws = sorted(draws, key=_hardness, reverse=True)
    reaches = {place: reduce(or_, dict(draw)) & ~certain for place, draw in enumerate(draws)}
    left = list(fields)

    def bearing_on(field: Field) -> list[int]:
        mask = field.mask
        return [place for place, reach in reaches.items() if reach & mask or not reach]

    while left and reaches:
        field = left[0]
        if len(reaches) > 1:
            field = min(left[:_MOST_COMPARED], key=lambda field: len(bearing_on(field)))
        left.remove(field)
        places = bearing_on(field)
        for place in places:
            del reaches[place]
        yield field, [draws[place] for place in places]
    yield from ((field, []) for field in left)


def _hardness(draw: Draw) -> Fraction:
    """The mean number of bits that it demands."""
    bits_demanded = sum(bits.bit_count() * weight for bits, weight in draw)
    return Fraction(bits_demanded, sum(weight for _, weight in draw))


def _folded(states: _States, draw: Draw, budget: Budget) -> Paused[_States]:
    """The states after one more draw."""
    # Hardest first, each with the bits and the weight of itself and all that follow it.
    ways: list[tuple[int, int, int, int]] = []
    rest_bits = rest_weight = 0
    for bits, weight in sorted(draw):
        rest_bits, rest_weight = rest_bits | bits, rest_weight + weight
        ways.insert(0, (bits, weight, rest_bits, rest_weight))
    after: _States = defaultdict(int)
    for batch in _batches(states, len(ways), budget):
        for state, state_weight in batch:
            for bits, weight, rest_bits, rest_weight in ways:
                if state | rest_bits == state:
                    after[state] += state_weight * rest_weight
                    break
                after[state | bits] += state_weight * weight
        if len(after) > MOST_STATES:
            raise TooManyStates(MOST_STATES)
        yield
    return after


def _chains(draw: Draw, fields: Sequence[Field]) -> list[list[int]]:
    """A draw's demands in parts, each of which runs from hardest to easiest along one line.

    An observer who reads his throw in two ways has two such parts.
    """

    def part(mask: int) -> list[int]:
        return sorted({bits & mask for bits, _ in draw}, reverse=True)

    def is_chain(mask: int) -> bool:
        return all(harder | easier == harder for harder, easier in pairwise(part(mask)))

    masks: list[int] = []
    for field in fields:
        joined = next((mask for mask in masks if is_chain(mask | field.mask)), 0)
        masks = [mask for mask in masks if mask != joined] + [joined | field.mask]
    return [part(mask) for mask in masks]


def _folded_by_chains(
    states: _States, draw: Draw, chains: list[list[int]], budget: Budget
) -> Paused[_States]:
    """The states after a long draw. Ways that differ only in what a state has already are one."""
    shortened: dict[int, Draw] = {}
    after: _States = defaultdict(int)
    for batch in _batches(states, _LONG_DRAW, budget):
        for state, state_weight in batch:
            has = 0
            for chain in chains:
                for bits in chain:
                    if state | bits == state:
                        has |= bits
                        break
            if has not in shortened:
                budget.spend(len(draw))
                shortened[has] = draw_of((bits | has, weight) for bits, weight in draw)
            for bits, weight in shortened[has]:
                after[state | bits] += state_weight * weight
        if len(after) > MOST_STATES:
            raise TooManyStates(MOST_STATES)
        yield
    return after


def _summed_out(states: _States, field: Field, certain: int, budget: Budget) -> Paused[_States]:
    """The states weighted by one roller's meeting them, and with no more to say about her."""
    mask = field.mask
    others = ~mask
    meeting: dict[int, int] = {}
    after: _States = defaultdict(int)
    for batch in _batches(states, 3, budget):
        for state, weight in batch:
            if (own := state & mask) not in meeting:
                meeting[own] = field.weight_meeting(own)
            after[state & others | certain] += weight * meeting[own]
        yield
    return after


def _weight_of_enough(states: _States, demands: Demands, budget: Budget) -> Paused[int]:
    """The weight with which at least so many rollers meet their demands."""
    fields, enough = demands.fields, 0
    for batch in _batches(states, len(fields) * (8 + len(fields)), budget):
        for state, weight in batch:
            counts = tally((field.weight_meeting(state), field.total) for field in fields)
            enough += weight * sum(counts[demands.least :])
        yield
    return enough


def _batches(states: _States, steps_each: int, budget: Budget) -> Iterator[list[tuple[int, int]]]:
    """The states and their weights, as many at a time as are done between two pauses."""
    left = iter(states.items())
    while batch := list(islice(left, 1 + STEPS_BETWEEN_PAUSES // steps_each)):
        budget.spend(len(batch) * steps_each)
        yield batch


def _merged(states: _States, merging: _Merging) -> _States:
    """Few enough states. The likeliest stay, and others that agree in every few bits become one."""
    half = merging.most_states // 2
    by_weight = sorted(states.items(), key=itemgetter(1), reverse=True)
    merged, unlikely = defaultdict(int, by_weight[:half]), by_weight[half:]
    width, stride = max(states).bit_length(), 2
    while True:
        compared = sum(1 << bit for bit in range(0, width, stride))
        if len({state & compared for state, _ in unlikely}) <= half:
            break
        stride += (stride + 1) // 2
    combine = or_ if merging.side == "low" else and_
    alike: dict[int, tuple[int, int]] = {}
    for state, weight in unlikely:
        bits, so_far = alike.get(state & compared, (state, 0))
        alike[state & compared] = combine(bits, state), so_far + weight
    for bits, weight in alike.values():
        merged[bits] += weight
    return merged
