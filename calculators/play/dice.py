"""The rolls that a round asks for, and clearing or keeping their dice."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from calculators.dice.recipe import Recipe
from calculators.frozen import Frozen
from calculators.link.keys import dice_keys
from calculators.modifiers.check import Check
from calculators.modifiers.steps import kept_sneaks
from calculators.play.calculation import Calculation, calculation_of
from calculators.scene.roster import without_mistakes
from calculators.scene.scene import Held, Scene
from calculators.scene.settings import with_dice, with_pair_dice

Rolls = Mapping[tuple[str, str], Recipe]
"""By the creature's id and the roll's."""


@lru_cache(maxsize=4)
def rolls_in(calculation: Calculation) -> Rolls:
    """Every roll that this check asks of anyone, taken or thrown."""
    scene, check = calculation.scene, calculation.check
    rolls = {
        (scene.sneaks[place].id, roll): recipe
        for place in check.throwing
        for roll, recipe in check.sneaks[place].recipes.items()
        if recipe.sides and not _is_left_to_another(check, place, roll)
    }
    for place, observer in enumerate(scene.observers):
        for row in check.pair_checks:
            for name, contest in row[place].contests.items():
                if contest.opposing.sides:
                    rolls.setdefault((observer.id, check.contests[name].observer), contest.opposing)
    return rolls


def _is_left_to_another(check: Check, place: int, roll: str) -> bool:
    """Whether another sneak throws this shared roll for her.

    If she already holds a die for it, the roll stays hers, so that the die gets cleared.
    """
    sneak = check.sneaks[place]
    follows = roll == check.pooled_roll and bool(sneak.pool) and place not in sneak.rollers
    return follows and roll not in sneak.rolled


@lru_cache(maxsize=4)
def missing_dice(calculation: Calculation) -> Rolls:
    """The rolls for which someone has still to throw."""
    scene = calculation.scene
    creatures = {creature.id: creature for creature in scene.creatures}
    return {
        (who, roll): recipe
        for (who, roll), recipe in rolls_in(calculation).items()
        if not recipe.is_settled
        if len(creatures[who].held.get(roll, Held()).faces) < creatures[who].number
    }


def without_dice(scene: Scene, rolls: Iterable[tuple[str, str]]) -> Scene:
    """The scene without these rolls, each a creature's id and a roll's, or what rested on them."""
    gone = set(rolls)
    for who, roll in gone:
        scene = with_dice(scene, who, roll, Held())
        if not scene.creature(who).held:
            scene = scene.with_creature(scene.creature(who)._replace(rolled_with=Frozen()))
    fields = {(who, name) for who, roll in gone for name in dice_keys(roll)}
    scene = without_mistakes(scene, lambda field: (field.who, field.name) in fields)
    return without_pair_dice(scene, {who for who, _ in gone})


def without_own_dice(scene: Scene, who: str) -> Scene:
    return without_dice(scene, [(who, roll) for roll in scene.creature(who).held])


def without_pair_dice(scene: Scene, creatures: Collection[str]) -> Scene:
    """The scene without the further dice that were thrown with these creatures' own."""
    for (sneak, observer), dice in scene.pair_dice.items():
        for roll, held in dice.items():
            if observer in creatures:
                scene = with_pair_dice(scene, (sneak, observer), roll, Held())
            elif sneak in creatures:
                scene = with_pair_dice(scene, (sneak, observer), roll, held._replace(ties=()))
    return scene


def with_dice_kept(before: Calculation, after: Scene, sneaks: Collection[str]) -> Scene:
    """The next round, in which these sneaks keep their dice where the rules allow it."""
    next_check = calculation_of(after).check
    kept_places = kept_sneaks(before.check, next_check)
    for place, sneak in enumerate(after.sneaks):
        if sneak.id not in sneaks:
            continue
        if place not in kept_places:
            after = without_dice(after, [(sneak.id, roll) for roll in sneak.held])
            continue
        recipes = before.check.sneaks[place].recipes if place in before.check.throwing else {}
        for roll in {*sneak.held, *recipes}:
            held, recipe = sneak.held.get(roll, Held()), recipes.get(roll)
            kept = _kept_roll(held, recipe, next_check.sneaks[place].recipes.get(roll))
            after = with_dice(after, sneak.id, roll, kept)
    return after


def _kept_roll(held: Held, recipe: Recipe | None, later: Recipe | None) -> Held:
    """A kept roll as the face that counted. No bonus die or rescue is added to it later."""
    if recipe and recipe.face:
        held = held._replace(faces=(recipe.face,))
    if recipe and held.faces:
        held = held._replace(faces=(max(held.faces[0], recipe.floor),))
    if later and (later.bonus_dice or later.has_rescue) and held.faces and not held.bonuses:
        held = held._replace(bonuses=(0,))
    return held._replace(used=())
