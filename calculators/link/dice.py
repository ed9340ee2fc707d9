"""The fields that hold dice: a creature's, and an observer's against one sneak."""

from collections.abc import Callable, Mapping
from functools import partial

from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.fragment import Texts
from calculators.link.values import read_choice, read_numbers, read_value
from calculators.rules.ruleset import Ruleset
from calculators.scene.roster import without_mistakes
from calculators.scene.scene import SIDES, Field, Held, Scene, side_of
from calculators.scene.settings import with_dice, with_pair_dice

MAX_AMOUNT = 999
"""The largest total, bonus or custom line."""


def dice_setter(ruleset: Ruleset, field: Field) -> Callable[[Scene, Field, str], Scene] | None:
    """The function that enters this field, if it is one that holds dice."""
    scope = keys.scope_at(field)
    if scope == "sneak" and (key := keys.rolled_input(ruleset, field.name)):
        return partial(_set_rolled_with, key)
    for roll in keys.rolled_by(ruleset, side_of(field.who)):
        names = keys.dice_keys(roll)
        if scope == "pair" and field.name in (names.face, names.bonus, names.ties):
            return partial(_set_pair_dice, roll)
        if scope != "pair" and field.name in (names.face, names.bonus, names.total):
            return partial(_set_creature_dice, roll)
        if scope == "sneak" and field.name == names.used:
            return partial(_set_rescues_used, roll)
    return None


def dice_texts(dice: Mapping[str, Held], members: int) -> Texts:
    """The text of each field that these dice fill, for a group of so many."""
    texts = {}
    for roll, held in dice.items():
        names = keys.dice_keys(roll)
        for name, entries in zip(names, held, strict=True):
            if entries:
                shown = entries if name == names.used else entries[:members]
                texts[name] = ",".join(map(str, shown))
    return texts


def _set_creature_dice(roll: str, scene: Scene, field: Field, text: str) -> Scene:
    """The scene with a face, bonus or total entered for a creature's roll.

    A face or a total replaces the roll's earlier dice, but a rescue that was used stays used.
    """
    creature, names = scene.creature(field.who), keys.dice_keys(roll)
    held = creature.held.get(roll, Held())
    if field.name == names.bonus:
        bonuses = read_numbers(text, -MAX_AMOUNT, MAX_AMOUNT, len(held.faces))
        return with_dice(scene, field.who, roll, held._replace(bonuses=bonuses))
    if field.name == names.face:
        dice = Held(read_numbers(text, 1, scene.ruleset.rolls[roll].die, creature.number))
    else:
        dice = Held(typed=read_numbers(text, -MAX_AMOUNT, MAX_AMOUNT, creature.number))
    if any(dice):
        dice = dice._replace(used=held.used)
    scene = without_mistakes(scene, lambda other: other.who == field.who and other.name in names)
    return with_dice(scene, field.who, roll, dice)


def _set_pair_dice(roll: str, scene: Scene, field: Field, text: str) -> Scene:
    """The scene with a face, bonus or roll-off entered for an observer against one sneak."""
    pair, names = (field.sneak, field.observer), keys.dice_keys(roll)
    held = scene.pair_dice.get(pair, Frozen[str, Held]()).get(roll, Held())
    if field.name == names.face:
        sides, count = scene.ruleset.rolls[roll].die, scene.creature(field.observer).number
        held = held._replace(faces=read_numbers(text, 1, sides, count), bonuses=())
    elif field.name == names.bonus:
        held = held._replace(bonuses=read_numbers(text, -MAX_AMOUNT, MAX_AMOUNT, len(held.faces)))
    else:
        winners = text.replace(",", " ").split()
        held = held._replace(ties=tuple(read_choice(side, SIDES) for side in winners))
    return with_pair_dice(scene, pair, roll, held)


def _set_rescues_used(roll: str, scene: Scene, field: Field, text: str) -> Scene:
    used = tuple(
        read_choice(name, scene.ruleset.effects) for name in text.replace(",", " ").split()
    )
    held = scene.creature(field.who).held.get(roll, Held())
    return with_dice(scene, field.who, roll, held._replace(used=used))


def _set_rolled_with(key: str, scene: Scene, field: Field, text: str) -> Scene:
    sneak = scene.creature(field.who)
    value = read_value(scene.ruleset.inputs[key].part, text) if text else None
    return scene.with_creature(sneak._replace(rolled_with=sneak.rolled_with.put(key, value)))
