"""One throw that is read in several ways, as by a searcher with disadvantage against one sneak.

He throws two dice. Against her the lower counts, and against her companion the first.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial
from itertools import product

from calculators.dice.die import fair, then
from calculators.dice.recipe import Recipe, Throw
from calculators.frozen import Frozen

Readings = Frozen[tuple[int, ...], int]
"""The weight of each list of results, which has one for each way of reading the throw."""

_Hands = tuple[tuple[int, ...], ...]
"""For each recipe, the faces of its one or two dice, the lower first."""


@lru_cache(maxsize=16)
def throws_together(recipes: tuple[Recipe, ...]) -> Mapping[tuple[Throw, ...], int]:
    """The weight of each way that one throw can fall, read by each of these recipes.

    They share the two dice, the die of a reroll, and like bonus dice. None may have a rescue.
    """
    sides = recipes[0].sides
    hands: Mapping[_Hands, int] = Counter(
        tuple(_hand(recipe, *dice) for recipe in recipes)
        for dice in product(range(1, sides + 1), repeat=2)
    )
    for turn in range(max(len(recipe.rerolls) for recipe in recipes)):
        hands = then(hands, partial(_rerolled, recipes, turn))
    thrown = then(hands, lambda final: {tuple(map(_kept_throw, recipes, final)): 1})
    bonus_dice = [Counter(recipe.bonus_dice if recipe.bonus is None else ()) for recipe in recipes]
    for die in {die for dice in bonus_dice for die in dice}:
        for earlier in range(max(dice[die] for dice in bonus_dice)):
            takes_die = [dice[die] > earlier for dice in bonus_dice]
            thrown = then(thrown, partial(_with_bonus, fair(*die).weights, takes_die))
    return thrown


def _hand(recipe: Recipe, first: int, second: int) -> tuple[int, ...]:
    if recipe.face is not None:
        return (recipe.face,)
    return (min(first, second), max(first, second)) if recipe.keep else (first,)


def _rerolled(recipes: tuple[Recipe, ...], turn: int, hands: _Hands) -> Mapping[_Hands, int]:
    """The hands after each recipe's reroll in this place, if it has one and needs it."""

    def after(recipe: Recipe, hand: tuple[int, ...], face: int) -> tuple[int, ...]:
        rerolls = recipe.rerolls[turn:] if recipe.face is None else ()
        return tuple(sorted((face, *hand[1:]))) if rerolls and hand[0] <= rerolls[0] else hand

    faces = range(1, recipes[0].sides + 1)
    return Counter(tuple(map(partial(after, face=face), recipes, hands)) for face in faces)


def _kept_throw(recipe: Recipe, hand: tuple[int, ...]) -> Throw:
    return Throw(hand[-1] if recipe.keep > 0 else hand[0], recipe.bonus or 0)


def _with_bonus(
    faces: Mapping[int, int], takes_die: list[bool], throws: tuple[Throw, ...]
) -> Mapping[tuple[Throw, ...], int]:
    """The throws with one bonus die added to those that take it."""
    return {
        tuple(
            Throw(throw.face, throw.bonus + face) if takes else throw
            for throw, takes in zip(throws, takes_die, strict=True)
        ): weight
        for face, weight in faces.items()
    }


@lru_cache(maxsize=16)
def readings_of(recipes: tuple[Recipe, ...]) -> Readings:
    """What one throw adds to the modifier under each of these recipes."""
    thrown = throws_together(recipes)
    return Frozen(then(thrown, lambda throws: {tuple(map(Recipe.result, recipes, throws)): 1}))


@lru_cache(maxsize=16)
def best_readings(*throws: tuple[Readings, int]) -> Readings:
    """The highest result under each reading, of throws that are each made so many times."""
    throws = tuple((readings, times) for readings, times in throws if times)
    if [times for _, times in throws] == [1]:
        return throws[0][0]
    columns = zip(*(results for readings, _ in throws for results in readings), strict=True)
    spans = [range(min(column), max(column) + 1) for column in columns]
    # The best results are within a list of limits exactly when every throw's results are.
    at_most = dict.fromkeys(product(*spans), 1)
    for readings, times in throws:
        own = {limits: readings.get(limits, 0) for limits in at_most}
        for axis in range(len(spans)):
            for limits in own:
                own[limits] += own.get(_one_less(limits, axis), 0)
        at_most = {limits: weight * own[limits] ** times for limits, weight in at_most.items()}
    # Differences along each axis turn "at most" into "exactly".
    exactly = at_most
    for axis in range(len(spans)):
        exactly = {
            results: weight - exactly.get(_one_less(results, axis), 0)
            for results, weight in exactly.items()
        }
    return Frozen((results, weight) for results, weight in exactly.items() if weight)


def _one_less(results: tuple[int, ...], axis: int) -> tuple[int, ...]:
    return (*results[:axis], results[axis] - 1, *results[axis + 1 :])
