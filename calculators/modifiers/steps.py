"""Checks in a row as plain data: each check, and what its results leave to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from calculators.dice.recipe import Recipe, RolledDie
from calculators.frozen import Frozen
from calculators.modifiers.carried import Carried, Placement
from calculators.modifiers.check import Check, PairCheck

CarriedValues = Frozen[str, bool | int | str]
"""Between one pair, the value of every input that a check can set."""
PairPlace = tuple[int, int]
"""The places of a sneak and an observer."""


class Supply(NamedTuple):
    """Something of which a sneak has one use on a whole route, such as a reroll."""

    sneak: int
    key: str


Spent = frozenset[Supply]


class PairState(NamedTuple):
    """One way that a pair can stand at a step."""

    check: PairCheck
    recipes: Frozen[str, Recipe]
    """How the sneak rolls, if this is how things stand."""
    leaves: Frozen[int, frozenset[Carried]]
    """What each level sets, of those that can be reached and are good enough."""
    spends: Frozen[str, frozenset[Carried]]
    """What each rescue sets if the sneak uses it, by its id."""
    shared: CarriedValues
    """Those of its values that every sneak has in common before this observer."""


class Step(NamedTuple):
    """One check, made so many times over."""

    check: Check
    times: int = 1
    states: Frozen[PairPlace, Frozen[CarriedValues, PairState]] = Frozen()
    """Where earlier dice bear on the check, each way that each pair can stand."""
    certain: frozenset[Placement] = frozenset()
    """What it sets for more than one pair, whatever the dice."""


class Steps(NamedTuple):
    """A scene's checks, in order."""

    steps: tuple[Step, ...]
    keeps_dice: bool = False
    """The sneaks roll once for all of them, or keep their dice from the stage before."""
    excused: frozenset[int] = frozenset()
    """The sneaks whose failure is of no account."""
    tracked: Frozen[PairPlace, CarriedValues] = Frozen()
    """The pairs whose state must be followed, as they begin. With none, each step is foreseen."""
    uses: Spent = frozenset()
    """The route's supplies that these checks use up, whatever the dice."""
    rescues: Frozen[tuple[int, str], Spent] = Frozen()
    """By a sneak's place and the id of a rescue, the route's supplies that it would take."""

    def holding(self, dice: Sequence[Frozen[str, RolledDie]]) -> "Steps":
        """The steps, begun with these dice in the sneaks' hands."""
        first, *later = self.steps
        hands = zip(first.check.sneaks, dice, strict=True)
        sneaks = tuple(sneak._replace(rolled=Frozen(sneak.rolled | own)) for sneak, own in hands)
        first = first._replace(check=first.check._replace(sneaks=sneaks))
        return self._replace(steps=(first, *later))


def kept_sneaks(before: Check, after: Check) -> set[int]:
    """The places of the sneaks whose dice can be kept from one check to the next.

    One rolls afresh if she takes a face that she did not before, has a higher floor, or shares
    her roll with others than before. Those who share a roll keep it, or not, together.
    """

    def can_keep(sneak: int) -> bool:
        old, new = before.sneaks[sneak], after.sneaks[sneak]
        if (old.pool, old.rollers) != (new.pool, new.rollers):
            return False
        rolls = ((old.recipes.get(roll, Recipe(0)), own) for roll, own in new.recipes.items())
        return all(now.face in (None, was.face) and now.floor <= was.floor for was, now in rolls)

    pools = (sneak.pool or (place,) for place, sneak in enumerate(after.sneaks))
    return {place for place, pool in enumerate(pools) if all(map(can_keep, pool))}
