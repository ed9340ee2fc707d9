"""A roll as a distribution, so that advantage, rerolls, floors and bonus dice are one thing."""

from collections.abc import Mapping
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from calculators.dice.die import Die, added, fair, then


class Throw(NamedTuple):
    """One way that a roll can fall."""

    face: int
    bonus: int
    used: tuple[str, ...] = ()
    """The ids of the rescues that it took, of those that are spent by that."""


class RolledDie(NamedTuple):
    """A die on the table. Without its bonus, bonus dice are still to be rolled."""

    face: int
    bonus: int | None
    used: tuple[str, ...] = ()


class Recipe(NamedTuple):
    """How one roll is made. A `rescue` is used only while the result is under `needed`.

    The order: bonus dice, the die and its rerolls, rescue rerolls, rescue dice, `rescue_take`.
    """

    sides: int
    keep: int = 0
    """1 for the higher of two dice, -1 for the lower."""
    face: int | None = None
    """Taken or already rolled."""
    bonus: int | None = None
    """What the bonus dice showed, if they are rolled already."""
    used: tuple[str, ...] = ()
    """The rescues that were spent on a face already rolled."""
    floor: int = 0
    rerolls: tuple[int, ...] = ()
    bonus_dice: tuple[tuple[int, int], ...] = ()
    """Sides, and how many to take the best of."""
    needed: int = 0
    rescue_rerolls: tuple[int, ...] = ()
    rescue_dice: tuple[tuple[int, int], ...] = ()
    rescue_take: int | None = None
    spent: tuple[str, ...] = ()
    """For each rescue in that order, its id if it is spent by being used, or else empty."""

    def result(self, throw: Throw) -> int:
        """What a throw adds to the modifier."""
        return max(throw.face, self.floor) + throw.bonus

    def holding(self, rolled: RolledDie | None) -> "Recipe":
        """The recipe with a die that is on the table. A face that is taken outranks it."""
        if not rolled or (self.face and self.bonus is not None):
            return self
        return self._replace(face=self.face or rolled.face, bonus=rolled.bonus, used=rolled.used)

    def thrown(self, rolled: RolledDie) -> Throw:
        """The face that counts, and the bonus so far."""
        return Throw(max(self.face or rolled.face, self.floor), rolled.bonus or 0)

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left to throw."""
        return len(throws(self)) == 1

    @property
    def has_rescue(self) -> bool:
        """Whether anything can be tried once the roll would fail."""
        return bool(self.rescue_rerolls or self.rescue_dice or self.rescue_take)


@lru_cache(maxsize=256)
def die_of(recipe: Recipe) -> Die:
    """The distribution of what a roll adds to its modifier."""
    return Die(then(throws(recipe), lambda throw: {recipe.result(throw): 1}))


@lru_cache(maxsize=64)
def throws(recipe: Recipe) -> Mapping[Throw, int]:
    """The weight of each way that a roll can fall."""
    if not recipe.sides:
        return {Throw(0, 0): 1}
    if recipe.face is not None and recipe.bonus is not None:
        return {Throw(recipe.face, recipe.bonus, recipe.used): 1}
    bonuses = {0: 1}
    for sides, count in recipe.bonus_dice:
        bonuses = added(bonuses, fair(sides, count))

    def with_face(bonus: int) -> dict[Throw, int]:
        # Only a rescue reroll looks at the bonus, so the other rolls share one cached answer.
        short = recipe.needed - bonus if recipe.rescue_rerolls else 0
        faces = _faces(recipe._replace(needed=short))
        return {Throw(face, bonus, used): weight for (face, used), weight in faces.items()}

    thrown = then(bonuses, with_face)
    for place, (sides, count) in enumerate(recipe.rescue_dice, len(recipe.rescue_rerolls)):
        thrown = then(thrown, partial(_with_rescue_die, recipe, place, fair(sides, count)))
    if recipe.rescue_take is not None:
        thrown = then(thrown, partial(_with_face_taken, recipe, recipe.rescue_take))
    return thrown


def _with_rescue_die(recipe: Recipe, place: int, die: Die, throw: Throw) -> dict[Throw, int]:
    """The throw with a die added, if it would fail without."""
    if recipe.result(throw) >= recipe.needed:
        return {throw: 1}
    used = _spent_after(recipe, place, throw.used)
    faces = die.weights.items()
    return {Throw(throw.face, throw.bonus + face, used): weight for face, weight in faces}


def _with_face_taken(recipe: Recipe, face: int, throw: Throw) -> dict[Throw, int]:
    """The throw with this face in place of its own, if it would fail without."""
    if recipe.result(throw) >= recipe.needed:
        return {throw: 1}
    return {Throw(face, throw.bonus, _spent_after(recipe, -1, throw.used)): 1}


def _spent_after(recipe: Recipe, place: int, used: tuple[str, ...]) -> tuple[str, ...]:
    """The rescues spent, once the one in this place has been used."""
    if recipe.spent and recipe.spent[place]:
        return (*used, recipe.spent[place])
    return used


_Hand = tuple[tuple[int, ...], tuple[str, ...]]
"""The faces of the one or two dice, the lower first, and the rescues spent."""


@lru_cache(maxsize=64)
def _faces(recipe: Recipe) -> Mapping[tuple[int, tuple[str, ...]], int]:
    """The weight of each kept face, with the rescues spent. A reroll replaces the lower die."""
    if recipe.face is not None:
        return {(recipe.face, recipe.used): 1}
    faces = range(1, recipe.sides + 1)
    kept = max if recipe.keep > 0 else min
    hands: Mapping[_Hand, int] = {
        (dice, ()): len(set(dice))
        for dice in combinations_with_replacement(faces, 2 if recipe.keep else 1)
    }

    def reroll(up_to: int, rescue: int | None, hand: _Hand) -> Mapping[_Hand, int]:
        dice, used = hand
        is_enough = rescue is not None and max(kept(dice), recipe.floor) >= recipe.needed
        if dice[0] > up_to or is_enough:
            return {hand: 1}
        if rescue is not None:
            used = _spent_after(recipe, rescue, used)
        return {(tuple(sorted((face, *dice[1:]))), used): 1 for face in faces}

    for up_to in recipe.rerolls:
        hands = then(hands, partial(reroll, up_to, None))
    for place, up_to in enumerate(recipe.rescue_rerolls):
        hands = then(hands, partial(reroll, up_to, place))
    return then(hands, lambda hand: {(kept(hand[0]), hand[1]): 1})
