"""The values that each pair may have after a check, given every way that it stood before."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations

from calculators.frozen import Frozen
from calculators.modifiers.carried import Carried, Placement, placed, values_set
from calculators.modifiers.pair_states import States
from calculators.modifiers.steps import CarriedValues, PairPlace, PairState
from calculators.refusals import TooManyStates

MAX_PAIR_STATES = 256
_NOTHING: frozenset[Carried] = frozenset()

_Leavings = tuple[
    tuple[CarriedValues, tuple[frozenset[Carried], ...], tuple[frozenset[Carried], ...]], ...
]
"""For each way that a pair stands: what its levels leave, and what its rescues spend."""


def next_values(
    states: States,
) -> tuple[dict[PairPlace, tuple[CarriedValues, ...]], frozenset[Placement]]:
    """The values that each pair may have after a check, and what it sets for several for certain.

    What one pair may set for others is tried in every combination, so some ways may never occur.
    """
    leavings = {place: _leavings_of(ways) for place, ways in states.items()}
    certain, doubtful = set[Placement](), set[Placement]()
    for place, own in leavings.items():
        always, sometimes = _set_for_others(own)
        if sometimes:
            certain |= placed(always, *place)
            doubtful |= placed(sometimes, *place)
    sure_on, doubtful_on = _by_owner(certain), _by_owner(doubtful - certain)
    possible = {}
    for place, own in leavings.items():
        sure = maybe = _NOTHING
        if doubtful:
            for owner in ((place[0], None), (None, place[1]), (None, None)):
                sure = sure.union(sure_on.get(owner, ()))
                maybe = maybe.union(doubtful_on.get(owner, ()))
        possible[place] = _led_to(own, sure, maybe)
    return possible, frozenset(certain)


def _leavings_of(ways: Mapping[CarriedValues, PairState]) -> _Leavings:
    return tuple(
        (values, (*state.leaves.values(),) or (_NOTHING,), (*state.spends.values(),))
        for values, state in ways.items()
    )


@lru_cache(maxsize=256)
def _set_for_others(leavings: _Leavings) -> tuple[set[Carried], set[Carried]]:
    """What a pair sets beyond itself whatever its dice show, and all that it may set so."""
    left = [leaves for _, by_level, _ in leavings for leaves in by_level]
    spent = [leaves for _, _, by_rescue in leavings for leaves in by_rescue]
    shared = {carried for leaves in left + spent for carried in leaves if carried.reach != "pair"}
    return shared.intersection(*left), shared


def _by_owner(
    placements: Iterable[Placement],
) -> dict[tuple[int | None, int | None], list[Carried]]:
    found = defaultdict(list)
    for carried, sneak, observer in placements:
        found[sneak, observer].append(carried)
    return found


@lru_cache(maxsize=256)
def _led_to(
    leavings: _Leavings, sure: frozenset[Carried], maybe: frozenset[Carried]
) -> tuple[CarriedValues, ...]:
    """The values that a pair may have next, given what others set for sure and what they may."""
    if 2 ** len(maybe) > MAX_PAIR_STATES:
        raise TooManyStates(MAX_PAIR_STATES)
    others = [some for size in range(len(maybe) + 1) for some in combinations(sorted(maybe), size)]
    after: dict[CarriedValues, None] = {}
    for values, by_level, _ in leavings:
        for own in by_level:
            for some in others:
                changes = values_set(sure.union(own, some))
                after[Frozen(values | changes) if changes else values] = None
    if len(after) > MAX_PAIR_STATES:
        raise TooManyStates(MAX_PAIR_STATES)
    return tuple(after)
