"""What one check's results do, as marks that its dice set.

A pair that does worse sets all the marks that it would have set, and more. So the marks of a check
are those of all its rolls together, whichever pair each came from.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from calculators.dice.recipe import Recipe
from calculators.frozen import Frozen
from calculators.modifiers.carried import Carried, Placement, placed, values_set
from calculators.modifiers.check import Check, ObserverBatch, PairCheck
from calculators.modifiers.steps import CarriedValues, PairState, Step, Steps, Supply

LOST = "lost"
"""The mark of a check that is not good enough."""


class Provoked(NamedTuple):
    """The mark of an observer who searches: for everyone, or for one sneak if it rolls for each."""

    member: int
    sneak: int | None


class Reached(NamedTuple):
    """The mark of a level whose effects depend on how others have done."""

    sneak: int
    member: int | None
    """None where it does not matter which."""
    level: int


Marks = frozenset[Placement | Provoked | Reached | Supply | str]
Member = tuple[int, int]
"""One observer: the place of its group, and its place in that."""
Situation = tuple[CarriedValues, ...]
"""The values of each pair that is followed."""


def owners_of(pairs: Iterable[tuple[int, int]]) -> set[tuple[int | None, int | None]]:
    """Whoever a value may be set for that falls on one of these pairs. None is everyone."""
    return {
        owner
        for sneak, observer in pairs
        for owner in ((sneak, observer), (sneak, None), (None, observer), (None, None))
    }


def _recipes_in(states: Sequence[PairState]) -> Frozen[str, Recipe]:
    """How a sneak rolls, given how her pairs stand."""
    # A pair that makes no check is not followed, and does not know what she has spent.
    known = [state for state in states if state.check.task] or states
    return Frozen({roll: own for state in known[::-1] for roll, own in state.recipes.items()})


class Roster:
    """Some sneaks and observers of one stage, and the pairs among them whose state is followed.

    Observers go by their places among the members here.
    """

    def __init__(
        self, stage: Steps, sneaks: Sequence[int], members: Sequence[Member], level: int | None
    ) -> None:
        self.stage, self.sneaks, self.members, self.level = stage, sneaks, members, level
        self.pairs = [(sneak, member) for sneak in sneaks for member in range(len(members))]
        starts = {
            (sneak, member): stage.tracked[sneak, members[member][0]]
            for sneak, member in self.pairs
            if (sneak, members[member][0]) in stage.tracked
        }
        self.tracked = list(starts)
        self.start: Situation = tuple(starts.values())
        self._places = {pair: place for place, pair in enumerate(self.tracked)}
        self._owners = owners_of(self.tracked)
        self._left: dict[Hashable, list[set[Placement]]] = {}

    def batch(self, step: Step, member: int) -> ObserverBatch:
        """The batch that a member rolls in."""
        observer, place = self.members[member]
        batches = (batch for batch in step.check.batches if batch.observer == observer)
        return next(batch for batch in batches if place < batch.first + batch.number)

    def ways(self, step: Step, sneak: int, member: int) -> dict[CarriedValues | None, PairState]:
        """Each way that a pair can stand at a step. One not followed has one, under None."""
        observer = self.members[member][0]
        if not (ways := step.states.get((sneak, observer))):
            pair = step.check.pair_checks[sneak][observer]
            recipes = step.check.sneaks[sneak].recipes
            return {None: PairState(pair, recipes, Frozen(), Frozen(), Frozen())}
        if (sneak, member) in self._places:
            return dict(ways.items())
        return {None: next(iter(ways.values()))}

    def values(self, situation: Situation, sneak: int, member: int) -> CarriedValues | None:
        """A pair's values in a situation, or None if it is not followed."""
        place = self._places.get((sneak, member))
        return None if place is None else situation[place]

    def state(self, step: Step, situation: Situation, sneak: int, member: int) -> PairState:
        """How a pair stands at a step, in a situation."""
        return self.ways(step, sneak, member)[self.values(situation, sneak, member)]

    def check(self, step: Step, situation: Situation) -> Check:
        """The check as things stand, with a column for each member and rescues aimed afresh."""
        check, members = step.check, range(len(self.members))
        sneaks = list(check.sneaks)
        rows = [tuple(row[observer] for observer, _ in self.members) for row in check.pair_checks]
        for sneak in self.sneaks:
            states = [self.state(step, situation, sneak, member) for member in members]
            # With no pair followed, the check's own dice stand, whose rescues are aimed already.
            if self.tracked:
                sneaks[sneak] = sneaks[sneak]._replace(recipes=_recipes_in(states))
            rows[sneak] = tuple(state.check for state in states)
        active = tuple(sneak for sneak in self.sneaks if any(pair.task for pair in rows[sneak]))
        met = {name for sneak in active for pair in rows[sneak] for name in pair.contests}
        now = check._replace(
            contests=Frozen(entry for entry in check.contests.items() if entry[0] in met),
            sneaks=tuple(sneaks),
            active=active,
            batches=tuple(
                self.batch(step, member)._replace(observer=member, number=1) for member in members
            ),
            pair_checks=tuple(rows),
            group_checks=(active,) if check.group_checks else (),
        )
        return now.with_rescue_targets() if self.tracked else now

    def placements(self, carried: frozenset[Carried], sneak: int, member: int) -> set[Placement]:
        """Where these values go, of the places that are followed."""
        return {place for place in placed(carried, sneak, member) if place[1:] in self._owners}

    def enough(self, pair: PairCheck) -> int:
        """The worst level that is good enough for a pair."""
        return pair.goal if self.level is None else self.level

    def marks_by_level(self, step: Step, state: PairState, sneak: int, member: int) -> list[Marks]:
        """For each level of a pair, the marks that it sets. Those above its best are as that."""
        pair, is_group = state.check, bool(step.check.group_checks)
        enough = self.enough(pair)
        is_excused = sneak in self.stage.excused
        own = self._left_by_level(state, sneak, member)
        is_direct = self._is_direct(step, state, sneak, member)
        whom = member if pair.spreads or any(left != own[0] for left in own) else None
        borders = {*pair.spreads, *(level + 1 for level in pair.spreads)}
        if is_group:
            borders |= {pair.goal + 1, enough + 1}
        searches = (step.check.contests[name].provoked_at for name in pair.contests)
        provoked_at = min(filter(None, searches), default=pair.worst + 1)
        marks: set[Placement | Provoked | Reached | Supply | str] = set()
        found = []
        for level in range(pair.worst + 1):
            if level > enough and not (is_group or is_excused):
                marks.add(LOST)
            elif is_direct:
                marks |= own[level]
            elif level and (level in borders or own[level] != own[level - 1]):
                marks.add(Reached(sneak, whom, level))
            if level >= provoked_at:
                marks.add(self.provoked(step, sneak, member))
            found.append(frozenset(marks))
        return [found[max(level, pair.best)] for level in range(pair.worst + 1)]

    def provoked(self, step: Step, sneak: int, member: int) -> Provoked:
        """The mark that this pair sets by provoking a search."""
        first, *_ = step.check.sneaks[sneak].pool or (sneak,)
        return Provoked(member, first if step.check.has_fresh_rolls else None)

    def _left_by_level(self, state: PairState, sneak: int, member: int) -> list[set[Placement]]:
        """For each level of a pair, where the values go that it leaves."""
        key = state.leaves, state.check.worst, sneak, member
        if key not in self._left:
            levels = range(state.check.worst + 1)
            self._left[key] = [self._left_at(state, level, sneak, member) for level in levels]
        return self._left[key]

    def _left_at(self, state: PairState, level: int, sneak: int, member: int) -> set[Placement]:
        """What a level leaves. One that cannot be reached is as the nearest one above it."""
        known = [reached for reached in state.leaves if reached <= level] or list(state.leaves)[:1]
        return self.placements(state.leaves[max(known)], sneak, member) if known else set()

    def _is_direct(self, step: Step, state: PairState, sneak: int, member: int) -> bool:
        """Whether what a pair leaves can itself be its marks."""
        own = self._left_by_level(state, sneak, member)
        if step.check.group_checks or not all(less <= more for less, more in pairwise(own)):
            return False
        if not any(level in state.leaves for level in state.check.spreads):
            return True
        # A level that spreads adds nothing, if it leaves the same before every observer.
        return all(
            self._left_by_level(way, sneak, other) == own
            for other in range(len(self.members))
            for way in self.ways(step, sneak, other).values()
            if way.check.task
        )

    def after(self, step: Step, situation: Situation, marks: Marks) -> Situation | None:
        """How things stand after a check with these marks. None if it was not good enough."""
        if LOST in marks:
            return None
        states = {pair: self.state(step, situation, *pair) for pair in self.pairs}
        levels = {pair: state.check.best for pair, state in states.items() if state.check.task}
        worst = {sneak: 0 for sneak, _ in levels}
        for sneak, member, level in (mark for mark in marks if isinstance(mark, Reached)):
            worst[sneak] = max(worst[sneak], level)
            if member is not None:
                levels[sneak, member] = max(levels[sneak, member], level)
        for (sneak, _), level in levels.items():
            worst[sneak] = max(worst[sneak], level)
        is_spared = False
        if step.check.group_checks:
            goals = {sneak: states[sneak, member].check.goal for sneak, member in levels}
            failed = {sneak for sneak in worst if worst[sneak] > goals[sneak]}
            is_spared = 2 * len(failed) <= len(worst)
            if self.level is not None:
                failed = {sneak for sneak in worst if worst[sneak] > self.level}
            if 2 * len(failed) > len(worst) and not failed <= self.stage.excused:
                return None
        left = {mark for mark in marks if isinstance(mark, Placement)}
        left.update(self._left_by_levels(step, states, levels, is_spared=is_spared))
        return tuple(
            self._with_values(step, values, left, *pair)
            for pair, values in zip(self.tracked, situation, strict=True)
        )

    def _left_by_levels(
        self,
        step: Step,
        states: dict[tuple[int, int], PairState],
        levels: dict[tuple[int, int], int],
        *,
        is_spared: bool,
    ) -> Iterator[Placement]:
        """What the pairs leave whose marks were levels, now that everyone's are known."""
        spread = dict.fromkeys(self.sneaks, 0)
        for (sneak, member), level in levels.items():
            if level in states[sneak, member].check.spreads:
                spread[sneak] = max(spread[sneak], level)
        for (sneak, member), level in levels.items():
            state = states[sneak, member]
            if not self._is_direct(step, state, sneak, member):
                level = max(level, spread[sneak])
                level = min(level, state.check.goal) if is_spared else level
                yield from self._left_at(state, level, sneak, member)

    def _with_values(
        self, step: Step, values: CarriedValues, left: set[Placement], sneak: int, member: int
    ) -> CarriedValues:
        """A pair's values, once what falls on it is set."""
        observer = self.members[member][0]
        carried = [place.carried for place in left if place.falls_on(sneak, member)]
        carried += [place.carried for place in step.certain if place.falls_on(sneak, observer)]
        return Frozen(values | values_set(carried))
