"""Passing stages while following which of the party's rescues are spent on the way."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import combinations

from calculators.dice.die import then
from calculators.modifiers.steps import Spent, Steps, Supply
from calculators.odds.bounds import Chance
from calculators.odds.budget import MAX_STEPS, Budget
from calculators.odds.chain import independent_sneaks, members_of
from calculators.odds.kept_dice import dice_sources
from calculators.odds.marks import Marks, Roster, Situation
from calculators.odds.segments import Turn, segments_of
from calculators.odds.throws import PartyThrow, Profile
from calculators.pauses import finished
from calculators.refusals import BeatAnyAmongChanges, TooHard, TooMuchWork

Spending = Mapping[Spent, Chance]
"""For each set of supplies, the chance that an event happens with just those spent."""

NOTHING: Spent = frozenset()

_Way = tuple[Situation, Spent] | None
"""How things stand, and what is spent. None is a check that was not good enough."""


def total(spending: Spending) -> Chance:
    return sum(spending.values(), Fraction(0))


def weighted_sum(*terms: tuple[int | Chance, Spending]) -> Spending:
    """The sum of some spendings, each multiplied by its weight."""
    found: dict[Spent, Chance] = defaultdict(Fraction)
    for weight, spending in terms:
        for spent, chance in spending.items():
            found[spent] += weight * chance
    return found


def both(one: Spending, other: Spending) -> Spending:
    """The spending of two independent events together."""
    found: dict[Spent, Chance] = defaultdict(Fraction)
    for spent, chance in one.items():
        for more, share in other.items():
            found[spent | more] += chance * share
    return found


def turns_of(stages: Sequence[Steps]) -> list[Turn]:
    return [turn for segment in segments_of(stages) for turn in segment.turns]


@lru_cache(maxsize=256)
def parts_of(stages: tuple[Steps, ...]) -> list[tuple[int, ...]] | None:
    """The sneaks of a run of stages in parts that can be followed alone, or None."""
    return independent_sneaks(turns_of(stages))


def stages_by_roll(stages: Sequence[Steps]) -> list[list[int]]:
    """The places of a run's stages, in parts that share no die.

    They are one part if it cannot be divided so, or if the order of its stages would then matter.
    """
    whole = [list(range(len(stages)))]
    turns = turns_of(stages)
    if any(map(any, dice_sources([turn.step.check for turn in turns]))):
        return whole
    parts: dict[frozenset[str], list[int]] = defaultdict(list)
    for place, stage in enumerate(stages):
        sneaks = (sneak for step in stage.steps for sneak in step.check.sneaks)
        parts[frozenset(roll for sneak in sneaks for roll in sneak.recipes)].append(place)
    are_apart = all(rolls.isdisjoint(others) for rolls, others in combinations(parts, 2))
    using_up = sum(any(stages[place].uses for place in part) for part in parts.values())
    return list(parts.values()) if are_apart and using_up <= 1 else whole


def passing(stages: tuple[Steps, ...], sneaks: tuple[int, ...], budget: Budget) -> Spending:
    """The chance that these sneaks pass a run of stages, by the rescues that it takes."""
    spending, steps = _passing(stages, sneaks)
    budget.spend(steps)
    if spending is None:
        raise TooMuchWork
    return spending


@lru_cache(maxsize=512)
def _passing(stages: tuple[Steps, ...], sneaks: tuple[int, ...]) -> tuple[Spending | None, int]:
    """The same, or None if it cannot be followed, and the steps that it took."""
    if _may_rescue_again(stages):
        return None, 0
    budget = Budget()
    rosters = {id(stage): Roster(stage, sneaks, members_of(stage), None) for stage in stages}
    ways: Mapping[_Way, int] = {((), NOTHING): 1}
    try:
        for turns, repeats in segments_of(stages):
            own = [rosters[id(turn.stage)] for turn in turns]
            after = cache(partial(_after_segment, turns, own, budget))
            for _ in range(repeats):
                budget.spend(50 * len(ways), states=len(ways))
                ways = then(ways, after)
    except (TooHard, BeatAnyAmongChanges):
        return None, 0
    weights: dict[Spent, int] = defaultdict(int)
    for way, weight in ways.items():
        if way:
            weights[way[1]] += weight
    whole = sum(ways.values())
    spending = {spent: Fraction(weight, whole) for spent, weight in weights.items()}
    return spending, MAX_STEPS - budget.steps


def _may_rescue_again(stages: Sequence[Steps]) -> bool:
    """Whether a stage that keeps its dice has a new roll for a rescue that may be spent."""
    checks = [stage.steps[0].check for stage in stages]
    offered: dict[tuple[int, str], tuple[int, set[str]]] = {}
    for stage, check, sources in zip(stages, checks, dice_sources(checks), strict=True):
        for sneak, name in stage.rescues:
            recipes = check.sneaks[sneak].recipes
            rolls = {roll for roll, recipe in recipes.items() if name in recipe.spent}
            source, earlier = offered.setdefault((sneak, name), (sources[sneak], rolls))
            if source != sources[sneak] or not rolls <= earlier:
                return True
    return False


def _after_segment(
    turns: Sequence[Turn], rosters: Sequence[Roster], budget: Budget, start: _Way
) -> Mapping[_Way, int]:
    """The weight of each way after one throw of the sneaks has met these turns."""
    if start is None:
        return {None: 1}
    throw = PartyThrow(turns, rosters, rosters[0].start if turns[0].is_first else start[0], budget)

    @cache
    def after_marks(
        place: int, situation: Situation, spent: Spent, marks: Marks
    ) -> dict[_Way, int]:
        budget.spend(20 + 10 * len(rosters[place].pairs))
        after = rosters[place].after(turns[place].step, situation, marks)
        used = (mark for mark in marks if isinstance(mark, Supply))
        return {None if after is None else (after, spent.union(used)): 1}

    def checked(place: int, profile: Profile, is_first: bool, way: _Way) -> Mapping[_Way, int]:
        if way is None:
            return {None: 1}
        situation = rosters[place].start if is_first else way[0]
        marks = throw.marks(place, situation, profile)
        return then(marks, partial(after_marks, place, situation, way[1]))

    def given(profile: Profile) -> Mapping[_Way, int]:
        ways: Mapping[_Way, int] = {start: 1}
        for place, turn in enumerate(turns):
            for number in range(turn.times):
                budget.spend(20 + 10 * len(ways), states=len(ways))
                ways = then(ways, partial(checked, place, profile, turn.is_first and not number))
        return ways

    return then(finished(throw.profiles()), given)
