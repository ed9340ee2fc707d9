"""One throw of the sneaks' dice, and the marks that it leads to in each check that it meets.

All that matters of a throw is, for each observer's die and each set of marks, the highest result of
that die which does not set them. Those numbers are its profile. Throws with one profile are as one,
and where several sneaks would set the same marks only the weakest counts, so profiles are few.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from calculators.dice.die import Die, best_of, then
from calculators.dice.readings import best_readings, readings_of
from calculators.dice.recipe import Recipe, die_of, throws
from calculators.modifiers.check import Sneak
from calculators.modifiers.steps import CarriedValues, PairState
from calculators.odds.budget import Budget
from calculators.odds.joint import Needs, fold
from calculators.odds.kept_dice import dice_sources
from calculators.odds.marks import LOST, Marks, Provoked, Roster, Situation
from calculators.odds.segments import Turn
from calculators.pauses import Paused
from calculators.refusals import BeatAnyAmongChanges

Profile = Needs
"""A number for each slot, negated, so that the harder of two is the greater."""

_Result = tuple[int, frozenset[tuple[int, str]]]
"""What a roll adds, and each rescue used on it, with its roller."""

_PROFILES_AT_A_TIME = 50
_NO_MARKS: Marks = frozenset()
_ONLY_LOST: Marks = frozenset([LOST])


class _Rival(NamedTuple):
    """One roll that one observer makes in a check."""

    is_search: bool
    roller: Provoked
    """Who rolls, and for whom. A search is rolled only once that is a mark."""
    roll: str
    recipes: tuple[Recipe, Recipe]
    """Of its first throw, which may be on the table, and of any later one."""
    repeats: int
    die: Die

    @property
    def throw(self) -> Hashable:
        """What rivals have in common that are one throw, read in different ways."""
        return self if self.recipes[1].is_settled else (self.is_search, self.roller, self.roll)


class _Slot(NamedTuple):
    """Marks that a high enough result of a rival sets."""

    turn: int
    variant: Hashable
    """The states in which it applies, where there are several."""
    rival: _Rival | None
    """None for the marks of a rescue that is used."""
    marks: Marks
    coin: Hashable
    """Whose coin decides a result that is just on the line, if one does."""


class _Thrower(NamedTuple):
    """One roll of the sneaks: the turn since which it lies, its id, and who throw it."""

    source: int
    roll: str
    rollers: tuple[int, ...]


class PartyThrow:
    """The profiles of a throw that meets these turns, the first of which begins as `situation`."""

    def __init__(
        self, turns: Sequence[Turn], rosters: Sequence[Roster], situation: Situation, budget: Budget
    ) -> None:
        self.turns, self.rosters, self.budget = turns, rosters, budget
        self.sources = dice_sources([turn.step.check for turn in turns])
        self.slots: dict[_Slot, int] = {}
        self.leads: dict[_Thrower, list[tuple[int, int]]] = defaultdict(list)
        """For each slot that a thrower bears on, the lead that its result needs."""
        self.dice: dict[_Thrower, list[Recipe]] = {}
        self.rescues: dict[_Thrower, dict[tuple[int, str], int]] = defaultdict(dict)
        """The slot of each roller's each rescue."""
        self.by_pair: dict[tuple[int, int, int, CarriedValues | None], tuple[Marks, set[int]]] = {}
        """By turn, sneak, member and values: the marks that are set anyway, and the slots."""
        self._first_turns: dict[_Thrower, int] = {}
        """The turn in which each is first thrown. Kept dice may lack a kind of roll until later."""
        self._in_force: dict[tuple[int, Situation], tuple[Marks, list[tuple[int, ...]]]] = {}
        self._by_throw: dict[Hashable, Mapping[Marks, int]] = {}
        for place, (turn, roster) in enumerate(zip(turns, rosters, strict=True)):
            sneaks = None if place else roster.check(turn.step, situation).sneaks
            for sneak, member in roster.pairs:
                ways = roster.ways(turn.step, sneak, member)
                if not place and turn.times == 1:
                    values = roster.values(situation, sneak, member)
                    ways = {values: ways[values]}
                is_shared = len({state.shared for state in ways.values()}) == len(ways)
                for values, state in ways.items():
                    # Sneaks who differ only as their observer does are in like states together.
                    variant = (member, state.shared) if is_shared else (member, sneak, values)
                    self.by_pair[place, sneak, member, values] = self._add_pair(
                        place, sneak, member, state, variant if len(ways) > 1 else None, sneaks
                    )
        self.listed = list(self.slots)

    def _add_pair(
        self,
        place: int,
        sneak: int,
        member: int,
        state: PairState,
        variant: Hashable,
        sneaks: Sequence[Sneak] | None,
    ) -> tuple[Marks, set[int]]:
        """Make the slots of one pair in one state. Returns its entry in `by_pair`."""
        step, roster = self.turns[place].step, self.rosters[place]
        check, batch = step.check, roster.batch(step, member)
        self.budget.spend(200 + 100 * len(state.check.contests))
        pair = check.holding(state.check, batch.against.get(sneak, {}))
        marks, slots = roster.marks_by_level(step, state, sneak, member), set()
        for name, own in pair.contests.items():
            contest = check.contests[name]
            if contest.beats_any:
                raise BeatAnyAmongChanges
            thrower = self._thrower(place, sneak, contest.sneak, sneaks or check.sneaks, state)
            slots.update(self._rescue_slots(place, thrower, sneak, state))
            if own.repeats < 1:
                continue
            recipes = own.opposing.holding(batch.rolled.get(contest.observer)), own.opposing
            die = best_of(die_of(recipes[0]), *[die_of(own.opposing)] * (own.repeats - 1))
            is_search = contest.provoked_at is not None
            roller = roster.provoked(step, sneak, member)
            rival = _Rival(is_search, roller, contest.observer, recipes, own.repeats, die)
            for level in range(max(pair.best, contest.provoked_at or 0), pair.worst):
                least, more = own.thresholds[level], marks[level + 1]
                if least is not None and more != marks[level]:
                    more = _ONLY_LOST if LOST in more else more - marks[0]
                    slot = _Slot(place, variant, rival, more, thrower if least & 1 else None)
                    slots.add(number := self.slots.setdefault(slot, len(self.slots)))
                    self.leads[thrower].append((number, least >> 1))
        return marks[0], slots

    def _thrower(
        self, place: int, sneak: int, roll: str, sneaks: Sequence[Sneak], state: PairState
    ) -> _Thrower:
        """The thrower of a sneak's roll, whose dice are noted the first time."""
        is_pooled = roll == self.turns[place].step.check.pooled_roll and sneaks[sneak].rollers
        rollers = sneaks[sneak].rollers if is_pooled else (sneak,)
        thrower = _Thrower(self.sources[place][sneak], roll, rollers)
        if thrower not in self.dice:
            lying = self.turns[thrower.source].step.check.sneaks
            self.dice[thrower] = [
                sneaks[roller]
                .recipes.get(roll, state.recipes[roll])
                .holding(lying[roller].rolled.get(roll) or sneaks[roller].rolled.get(roll))
                for roller in rollers
            ]
        return thrower

    def _rescue_slots(
        self, place: int, thrower: _Thrower, sneak: int, state: PairState
    ) -> list[int]:
        """The slots of the rescues that a sneak may spend on this roll."""
        if self._first_turns.setdefault(thrower, place) != place:
            return []
        slots, roster = [], self.rosters[place]
        supplies = {name: own for (who, name), own in roster.stage.rescues.items() if who == sneak}
        for name in {**state.spends, **supplies}:
            placements = roster.placements(state.spends.get(name, frozenset()), sneak, 0)
            marks: Marks = frozenset([*placements, *supplies.get(name, frozenset())])
            if marks:
                slot = _Slot(place, (thrower, name), None, marks, None)
                slots.append(self.slots.setdefault(slot, len(self.slots)))
                self.rescues[thrower][sneak, name] = slots[-1]
        return slots

    def profiles(self) -> Paused[Mapping[Profile, int]]:
        """The weight of each profile."""
        easiest = tuple(-_highest(slot) for slot in self.listed)
        found: Mapping[Profile, int] = {easiest: 1}
        for thrower in self.dice:
            entries: dict[Profile, int] = Counter()
            for (result, used), weight in self._results(thrower).items():
                profile = list(easiest)
                self.budget.spend(10 + 3 * len(self.leads[thrower]) + len(profile) // 8)
                for number, lead in self.leads[thrower]:
                    rival = self.listed[number].rival
                    assert rival
                    safe = max(result - lead, rival.die.lowest - 1)
                    profile[number] = max(profile[number], -safe)
                for rescue, number in self.rescues[thrower].items():
                    if rescue in used:
                        profile[number] = 1
                entries[tuple(profile)] += weight
            found = yield from _folded(found, entries, self.budget)
        return found

    def _results(self, thrower: _Thrower) -> Mapping[_Result, int]:
        """The weight of each result, with the rescues that each roller has used on it."""
        found: Mapping[_Result, int] = {}
        for roller, recipe in zip(thrower.rollers, self.dice[thrower], strict=True):
            own: dict[_Result, int] = Counter()
            for throw, weight in throws(recipe).items():
                used = frozenset((roller, name) for name in throw.used)
                own[recipe.result(throw), used] += weight
            found = then(found, partial(_best_with, own)) if found else own
        return found

    def marks(self, turn: int, situation: Situation, profile: Profile) -> Mapping[Marks, int]:
        """The weight of each set of marks in one check, given the sneaks' throw."""
        anyway, throws = self._slots_in_force(turn, situation)
        ways: Mapping[Marks, int] = {_ONLY_LOST if LOST in anyway else anyway: 1}
        for numbers in throws:
            key = numbers, tuple([profile[number] for number in numbers])
            if key not in self._by_throw:
                self._by_throw[key] = self._set_by(numbers, profile)
            own, rival = self._by_throw[key], self.listed[numbers[0]].rival
            self.budget.spend(12 + 6 * len(ways) * len(own), states=len(ways))
            merged: dict[Marks, int] = defaultdict(int)
            for marks, weight in ways.items():
                is_rolled = not (rival and rival.is_search) or rival.roller in marks
                for more, share in own.items():
                    both = marks | more if is_rolled else marks
                    merged[_ONLY_LOST if LOST in both else both] += weight * share
            ways = merged
        return ways

    def _slots_in_force(
        self, turn: int, situation: Situation
    ) -> tuple[Marks, list[tuple[int, ...]]]:
        """The marks that are set anyway, and the slots of each observer's throw, searches last."""
        if (turn, situation) not in self._in_force:
            roster, anyway = self.rosters[turn], _NO_MARKS
            slots: set[int] = set()
            self.budget.spend(10 * len(roster.pairs))
            for pair in roster.pairs:
                marks, own = self.by_pair[turn, *pair, roster.values(situation, *pair)]
                anyway, slots = anyway | marks, slots | own
            by_throw = defaultdict(list)
            for number in sorted(slots, key=lambda number: _is_search(self.listed[number])):
                rival = self.listed[number].rival
                by_throw[rival and rival.throw].append(number)
            self._in_force[turn, situation] = anyway, [*map(tuple, by_throw.values())]
        return self._in_force[turn, situation]

    def _set_by(self, numbers: tuple[int, ...], profile: Profile) -> Mapping[Marks, int]:
        """The weight of each set of marks that one throw of an observer's sets."""
        rivals = list(dict.fromkeys(self.listed[number].rival for number in numbers))
        slots = [
            (self.listed[number], -profile[number], rivals.index(self.listed[number].rival))
            for number in numbers
        ]

        def given_results(results: tuple[int, ...]) -> Mapping[Marks, int]:
            beaten = (slot.marks for slot, safe, reading in slots if results[reading] > safe)
            sure = _NO_MARKS.union(*beaten)
            coins: dict[Hashable, Marks] = defaultdict(frozenset)
            for slot, safe, reading in slots:
                if slot.coin and results[reading] == safe:
                    coins[slot.coin] |= slot.marks
            ways = Counter([sure])
            for marks in coins.values():
                ways = Counter(then(ways, partial(_tossed, marks)))
            return ways

        weights = _results_of([rival for rival in rivals if rival])
        self.budget.spend(len(weights) * (15 + 3 * len(slots)))
        return then(weights, given_results)


def _results_of(rivals: Sequence[_Rival]) -> Mapping[tuple[int, ...], int]:
    """The weight of each list of results of rivals that are one throw. A rescue has no rival."""
    if len(rivals) > 1:
        first, later = map(readings_of, zip(*(rival.recipes for rival in rivals), strict=True))
        return best_readings((first, 1), (later, rivals[0].repeats - 1))
    weights = rivals[0].die.weights if rivals else {0: 1}
    return {(result,): weight for result, weight in weights.items()}


def _folded(
    profiles: Mapping[Profile, int], entries: Mapping[Profile, int], budget: Budget
) -> Paused[Mapping[Profile, int]]:
    """The profiles with one more thrower's, folded in a few at a time."""
    merged: Counter[Profile] = Counter()
    rest = iter(profiles.items())
    while some := dict(islice(rest, _PROFILES_AT_A_TIME)):
        merged.update(fold(some, entries, budget))
        budget.spend(0, states=len(merged))
        if budget.is_due_a_pause():
            yield
    return merged


def _highest(slot: _Slot) -> int:
    """A number so high that no result of the slot's rival sets its marks."""
    if not slot.rival:
        return 0
    return slot.rival.die.highest + 1 if slot.coin else slot.rival.die.highest


def _is_search(slot: _Slot) -> bool:
    return bool(slot.rival and slot.rival.is_search)


def _tossed(marks: Marks, before: Marks) -> Mapping[Marks, int]:
    """The marks after a coin that adds these if it is lost."""
    return Counter([before, before | marks])


def _best_with(own: Mapping[_Result, int], other: _Result) -> Mapping[_Result, int]:
    """The weights of the better of a roll and another result, with the rescues of both."""
    both: dict[_Result, int] = Counter()
    for (result, used), weight in own.items():
        both[max(result, other[0]), used | other[1]] += weight
    return both
