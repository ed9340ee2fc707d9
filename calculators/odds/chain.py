"""Checks in a row in which the dice of one bear on what the next one takes.

The state of the pairs is followed from check to check. Where one side rolls nothing, the other is
taken apart first, since its members then have no bearing on one another.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial

from calculators.dice.die import then
from calculators.modifiers.carried import placed
from calculators.modifiers.steps import PairState, Steps
from calculators.modifiers.thresholds import has_coins
from calculators.odds.budget import Budget, bits_in
from calculators.odds.differences import ways_by_differences
from calculators.odds.marks import Marks, Member, Roster, Situation, owners_of
from calculators.odds.segments import Segment, Turn
from calculators.odds.throws import PartyThrow, Profile
from calculators.pauses import Paused

_Ways = Mapping[Situation | None, int]
"""The weight of each way that things stand. None is that of a check that was not good enough."""


def chance_chained(
    segments: Sequence[Segment], budget: Budget, level: int | None
) -> Paused[Fraction]:
    """The chance that every check of these segments is good enough."""
    turns = [turn for segment in segments for turn in segment.turns]
    sneaks = sneaks_in(turns)
    chance = partial(_chance, segments, budget, level)
    reaches = {reach for turn in turns for reach in _reaches(turn)}
    chances = []
    if (parts := independent_sneaks(turns)) is not None:
        for part in parts:
            chances.append((yield from chance(part)))
    elif reaches <= {"pair", "observer"} and _are_observers_apart(segments):
        for batch in turns[0].step.check.batches:
            alone = yield from chance(sneaks, (batch.observer, batch.first))
            chances.append(budget.power(alone, batch.number))
    else:
        chances.append((yield from chance(sneaks)))
    bits = sum(map(bits_in, chances))
    budget.spend_on_digits(bits, bits)
    return budget.product(chances)


def sneaks_in(turns: Sequence[Turn]) -> list[int]:
    return sorted({sneak for turn in turns for sneak in _taking_part(turn)})


def independent_sneaks(turns: Sequence[Turn]) -> list[tuple[int, ...]] | None:
    """The sneaks in parts whose dice have no bearing on one another. None if they all may have."""
    for turn in turns:
        if not (_reaches(turn) <= {"pair", "sneak"} and _are_sneaks_apart(turn, turns[0])):
            return None
    sneaks = sneaks_in(turns)
    pools = (turns[0].step.check.sneaks[sneak].pool or (sneak,) for sneak in sneaks)
    return [*dict.fromkeys(tuple(sneak for sneak in pool if sneak in sneaks) for pool in pools)]


def _chance(
    segments: Sequence[Segment],
    budget: Budget,
    level: int | None,
    sneaks: Sequence[int],
    member: Member | None = None,
) -> Paused[Fraction]:
    """The chance for some sneaks, against one observer or against all."""
    stages = {id(turn.stage): turn.stage for segment in segments for turn in segment.turns}
    rosters = {
        key: Roster(stage, sneaks, [member] if member else members_of(stage), level)
        for key, stage in stages.items()
    }
    ways: _Ways = {(): 1}
    for turns, repeats in segments:
        own = [rosters[id(turn.stage)] for turn in turns]
        played: dict[Situation | None, _Ways] = {}
        for number in range(repeats):
            if turns[0].is_first:
                ways = then(ways, partial(_begun, own[0]))
            branches = 0
            for situation in ways:
                if situation not in played:
                    played[situation] = yield from _after_segment(turns, own, budget, situation)
                branches += len(played[situation])
                if budget.is_due_a_pause():
                    yield
            budget.spend(branches * (6 + number // 8), states=len(ways))
            ways = then(ways, played.__getitem__)
    return 1 - Fraction(ways.get(None, 0), sum(ways.values()))


def _begun(roster: Roster, situation: Situation | None) -> _Ways:
    """How a stage begins: as it is planned, however the last one ended."""
    return {None if situation is None else roster.start: 1}


def _after_segment(
    turns: Sequence[Turn], rosters: Sequence[Roster], budget: Budget, start: Situation | None
) -> Paused[_Ways]:
    """The weight of each situation after one throw of the sneaks has met these turns."""
    if start is None:
        return {None: 1}
    if (ways := (yield from ways_by_differences(turns, rosters, start, budget))) is not None:
        return ways
    throw = PartyThrow(turns, rosters, start, budget)

    @cache
    def after_marks(place: int, situation: Situation, marks: Marks) -> _Ways:
        budget.spend(20 + 40 * len(rosters[place].pairs))
        return {rosters[place].after(turns[place].step, situation, marks): 1}

    def given(profile: Profile) -> Paused[_Ways]:
        ways: _Ways = {start: 1}
        for place, turn in enumerate(turns):
            if turn.is_first:
                ways = then(ways, partial(_begun, rosters[place]))
            checked: dict[Situation | None, _Ways] = {None: {None: 1}}
            for _ in range(turn.times):
                budget.spend(20 + 10 * len(ways), states=len(ways))
                for situation in ways:
                    if situation is not None and situation not in checked:
                        marks = throw.marks(place, situation, profile)
                        checked[situation] = then(marks, partial(after_marks, place, situation))
                    if budget.is_due_a_pause():
                        yield
                ways = then(ways, checked.__getitem__)
        return ways

    profiles, by_profile = (yield from throw.profiles()), {}
    for profile in profiles:
        by_profile[profile] = yield from given(profile)
    return then(profiles, by_profile.__getitem__)


def members_of(stage: Steps) -> list[Member]:
    """Every observer of a stage. Where none rolls, one stands for its whole group."""
    batches = stage.steps[0].check.batches
    if not any(_do_observers_roll(Turn(stage, step, 1, False)) for step in stage.steps):
        return list(dict.fromkeys((batch.observer, 0) for batch in batches))
    return [
        (batch.observer, batch.first + place) for batch in batches for place in range(batch.number)
    ]


def _taking_part(turn: Turn) -> set[int]:
    """The sneaks who make this check in any state."""
    return {*turn.step.check.active, *(sneak for sneak, _ in turn.step.states)}


def _states(turn: Turn) -> Iterator[tuple[tuple[int, int], PairState]]:
    return ((place, state) for place, ways in turn.step.states.items() for state in ways.values())


def _reaches(turn: Turn) -> set[str]:
    """How far the values reach that the dice may or may not set, for pairs that are followed."""
    found: set[str] = set()
    tracked = turn.stage.tracked
    owners = owners_of(tracked)
    for place, state in _states(turn):
        for carried in (*state.leaves.values(), *state.spends.values()):
            doubtful = placed(carried, *place) - turn.step.certain
            found |= {carried.reach for carried, *owner in doubtful if tuple(owner) in owners}
        if any(level in state.leaves for level in state.check.spreads):
            found.add("sneak")
    return found


def _do_observers_roll(turn: Turn) -> bool:
    """Whether any observer throws a die or tosses a coin, in any state."""
    pairs = [pair for row in turn.step.check.pair_checks for pair in row]
    pairs += [state.check for _, state in _states(turn)]
    contests = (contest for pair in pairs for contest in pair.contests.values())
    return any(contest.opposing.sides or has_coins(contest.thresholds) for contest in contests)


def _are_sneaks_apart(turn: Turn, first: Turn) -> bool:
    """Whether no sneak's dice can bear on another's in this turn."""
    check = turn.step.check
    pools = [sneak.pool for sneak in check.sneaks]
    if check.group_checks or pools != [sneak.pool for sneak in first.step.check.sneaks]:
        return False
    return check.has_fresh_rolls or not _do_observers_roll(turn)


def _are_observers_apart(segments: Sequence[Segment]) -> bool:
    """Whether these are one stage's checks, in which no sneak has a die left to throw."""
    stage = segments[0].turns[0].stage
    for turns, _ in segments:
        sneaks = turns[0].step.check.sneaks
        for turn in turns:
            if turn.stage is not stage or turn.step.check.group_checks or not turn.step.states:
                return False
            for (sneak, _), state in _states(turn):
                rolled = sneaks[sneak].rolled
                dice = (recipe.holding(rolled.get(roll)) for roll, recipe in state.recipes.items())
                if sneaks[sneak].pool or not all(recipe.is_settled for recipe in dice):
                    return False
    return True
