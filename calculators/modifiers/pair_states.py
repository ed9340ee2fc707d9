"""The ways that pairs can stand at one of several checks, and what each way leaves to the next."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.modifiers.carried import Carried
from calculators.modifiers.carried_values import left_by, settable, spent_by
from calculators.modifiers.check import Check, PairCheck
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair, is_fixed_in_a_total
from calculators.modifiers.steps import CarriedValues, PairPlace, PairState

_NOTHING: frozenset[Carried] = frozenset()
_NO_LEAVES: Frozen[int, frozenset[Carried]] = Frozen()
_NO_SPENDS: Frozen[str, frozenset[Carried]] = Frozen()

Variants = Mapping[PairPlace, Mapping[CarriedValues, "Variant"]]
States = Frozen[PairPlace, Frozen[CarriedValues, PairState]]


class Aim(NamedTuple):
    """What is asked of checks in a row."""

    level: int | None = None
    """The worst that will do. None asks each sneak to succeed at her own task."""
    excused: frozenset[int] = frozenset()
    """The sneaks who may fail."""
    sneak: int | None = None
    """The one sneak who is asked about, as if no one else were there."""
    observer: int | None = None
    stealth: int = 0
    """Added for every sneak."""
    perception: int = 0

    def view_of(self, check: Check) -> Check:
        return check.shifted(self.stealth, self.perception).among(self.sneak, self.observer)

    def level_for(self, sneak: int, pair: PairCheck, *, is_group: bool) -> int:
        """The level that decides whether this pair has done well enough."""
        if self.level is not None:
            return self.level
        return pair.worst if sneak in self.excused and not is_group else pair.goal


def start_of(pair: Pair) -> CarriedValues:
    """The values that a check can set, as they are before the first."""
    return Frozen({key: pair.facts.stored(key) for key in settable(pair.facts.ruleset)})


class Variant:
    """One pair with some values carried into it, and what has been worked out about it so far."""

    def __init__(self, pair: Pair, shared: CarriedValues) -> None:
        self.pair, self.shared = pair, shared
        self.check = PairCheck() if pair.forbidden else pair.check
        self.recipes = Frozen(pair.recipes)
        self.levels = _possible_levels(self.check)
        self.leaves: dict[int, frozenset[Carried]] = {}
        self.states: dict[frozenset[int] | None, PairState] = {}
        """By the levels whose leavings count. None is for a check with no other after it."""


class PairStates:
    """The pairs of one scene, as they would be with values carried into it."""

    def __init__(self, matrix: Matrix, *, keeps_dice: bool) -> None:
        self.matrix, self.ruleset = matrix, matrix.scene.ruleset
        sneaks = range(len(matrix.pairs)) if keeps_dice else ()
        self._standing = set(filter(matrix.has_total, sneaks))
        """The places of the sneaks whose totals stand."""
        self._variants: dict[tuple[PairPlace, CarriedValues], Variant] = {}
        ways = settable(self.ruleset)
        self._one_way = {key for key in ways if len({way.value for way in ways[key]}) == 1}
        self._shared = {
            way.key for own in ways.values() for way in own if way.reach in ("observer", "scene")
        }

    def variant(self, place: PairPlace, values: CarriedValues) -> Variant:
        """The pair at this place, with these values."""
        if (variant := self._variants.get((place, values))) is None:
            shared = Frozen([(key, values[key]) for key in self._shared])
            variant = self._variants[place, values] = Variant(self._given(place, values), shared)
        return variant

    def _given(self, place: PairPlace, values: CarriedValues) -> Pair:
        pair = self.matrix.own_pairs[place[0]][place[1]]
        changes = {key: value for key, value in values.items() if value != pair.facts.stored(key)}
        if not (changes and pair.check.task):
            return pair
        if place[0] in self._standing:
            fixed = (key for key in changes if is_fixed_in_a_total(self.ruleset, key))
            rolled_with = {key: pair.facts.stored(key) for key in fixed} | pair.rolled_with
            pair = pair._replace(rolled_with=Frozen(rolled_with))
        return pair.given(changes)

    def states(
        self, matrix: Matrix, check: Check, variants: Variants, aim: Aim, *, has_next: bool
    ) -> States:
        """Each of these pairs as the odds need it. `matrix` and `check` have one way of each."""
        if matrix.pools or aim.stealth or aim.perception:
            variants = _shared_and_shifted(variants, matrix, aim)
        counting = _counting_levels(check, variants, aim) if has_next else {}
        states = {}
        for place, ways in variants.items():
            own = [self._state(place, variant, counting.get(variant)) for variant in ways.values()]
            states[place] = Frozen(zip(ways, own, strict=True))
        return Frozen(states)

    def _state(
        self, place: PairPlace, variant: Variant, levels: frozenset[int] | None
    ) -> PairState:
        if levels not in variant.states:
            leaves, spends = _NO_LEAVES, _NO_SPENDS
            if levels is not None:
                for level in levels.difference(variant.leaves):
                    variant.leaves[level] = self._left_by(place, variant.pair, level)
                leaves = Frozen([(level, variant.leaves[level]) for level in sorted(levels)])
                rescues = {name for own in variant.recipes.values() for name in own.spent if name}
                if rescues:
                    spends = Frozen((name, spent_by(self.ruleset, [name])) for name in rescues)
            state = PairState(variant.check, variant.recipes, leaves, spends, variant.shared)
            variant.states[levels] = state
        return variant.states[levels]

    def _left_by(self, place: PairPlace, pair: Pair, level: int) -> frozenset[Carried]:
        """What a level sets, less what is so already and can never be otherwise."""
        left = left_by(pair.facts, pair.facts.task.outcomes[level], is_in_a_row=True)
        if not left:
            return _NOTHING
        start = self.matrix.own_pairs[place[0]][place[1]].facts
        return frozenset(
            carried
            for carried in left
            if carried.key not in self._one_way or carried.value != start.stored(carried.key)
        )


def _shared_and_shifted(variants: Variants, matrix: Matrix, aim: Aim) -> Variants:
    """The variants with the modifier that each shares in the matrix, and what the aim adds."""

    def changed(variant: Variant, sneak: int, observer: int) -> Variant:
        new = copy(variant)
        if not variant.pair.forbidden:
            check = variant.pair.sharing(matrix.pairs[sneak][observer].pooled).check
            new.check = check.shifted(aim.stealth, aim.perception)
        new.levels, new.states = _possible_levels(new.check), {}
        return new

    return {
        place: {values: changed(variant, *place) for values, variant in ways.items()}
        for place, ways in variants.items()
    }


def _possible_levels(pair: PairCheck) -> frozenset[int]:
    """The levels that can be the result. One that asks no less than the one above it cannot."""
    levels = {pair.best}
    for contest in pair.contests.values():
        asked = contest.thresholds
        lower = range(pair.best + 1, pair.worst + 1)
        levels.update([level for level in lower if asked[level] != asked[level - 1]])
    return frozenset(levels)


def _counting_levels(check: Check, variants: Variants, aim: Aim) -> dict[Variant, frozenset[int]]:
    """For each variant that makes the check, the levels whose carried values may count."""
    beating_any = {name for name, contest in check.contests.items() if contest.beats_any}
    is_group = bool(check.group_checks)
    by_sneak = defaultdict[int, dict[Variant, frozenset[int]]](dict)
    for (sneak, _), ways in variants.items():
        for variant in ways.values():
            if (pair := variant.check).task:
                may_be_spared = is_group or not beating_any.isdisjoint(pair.contests)
                enough = aim.level_for(sneak, pair, is_group=False)
                levels = _good_enough(variant.levels, enough, pair.goal, may_be_spared)
                by_sneak[sneak][variant] = levels
    counting: dict[Variant, frozenset[int]] = {}
    for own in by_sneak.values():
        spread = {level for way in own for level in way.check.spreads if level in own[way]}
        counting |= {way: levels | spread for way, levels in own.items()} if spread else own
    return counting


@lru_cache(maxsize=256)
def _good_enough(
    possible: frozenset[int], enough: int, goal: int, may_be_spared: bool
) -> frozenset[int]:
    """A pair's levels whose carried values may count, if the check is to be good enough."""
    if may_be_spared:
        # Where the party or the sneak succeeds, a pair that fails leaves what a success would.
        spared = frozenset(min(level, goal) for level in possible)
        return spared if enough <= goal else spared | possible
    return frozenset(level for level in possible if level <= max(enough, min(possible)))
