"""Setting and clearing values, custom lines and dice."""

import re
from functools import partial
from typing import Any

from calculators.frozen import Frozen
from calculators.rules.inputs import BLANK, Value, scope_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.scene.roster import without_mistakes
from calculators.scene.scene import Creature, CustomLine, Field, Held, Play, Scene, Side

_DICE_FIELD = re.compile(r"(?:[\w-]+_)?(?:roll|roll_bonus|roll_used|roll_off|total)|rolled\..+")


def with_value(scene: Scene, owner: Field, key: str, value: Value | None) -> Scene:
    """The scene with an input set.

    None unsets it. So does the value that it would have anyway, except for a pair.
    """
    value = None if value is BLANK else value
    if owner.sneak and owner.observer:
        pair = owner.sneak, owner.observer
        values = scene.exceptions.get(pair, Frozen()).put(key, value)
        return scene._replace(exceptions=scene.exceptions.put(pair, values or None))
    if not owner.who:
        return _with_value_for_all(scene, key, value)
    creature = scene.creature(owner.who)
    derived = creature.derived and tuple(name for name in creature.derived if name != owner.name)
    values = creature.values.put(key, _value_to_store(scene, key, value, scene.inherited(key)))
    return scene.with_creature(creature._replace(values=values, derived=derived))


def _with_value_for_all(scene: Scene, key: str, value: Value | None) -> Scene:
    """The scene with an input set for everyone.

    A creature's own value stays, as an exception, if it differs.
    """
    initial = scene.ruleset.inputs[key].part.initial
    scene = scene._replace(
        values=scene.values.put(key, _value_to_store(scene, key, value, initial))
    )
    for creature in scene.creatures:
        if key in creature.values:
            scene = with_value(scene, Field.of(creature.id, ""), key, creature.values[key])
    return scene


def _value_to_store(scene: Scene, key: str, value: Value | None, usual: Value) -> Value | None:
    """The value to store, or None if it need not be kept.

    On a board even the usual value is kept, since it may overrule the board.
    """
    if scene.board and key in scale_of(scene.ruleset).inputs:
        return value
    return None if value == usual and usual is not BLANK else value


def without_exceptions(scene: Scene, key: str) -> Scene:
    """The scene in which no creature or pair has a value of its own for this input."""
    for creature in scene.creatures:
        if key in creature.values:
            scene = with_value(scene, Field.of(creature.id, ""), key, None)
    for pair in scene.exceptions:
        scene = with_value(scene, Field("", *pair), key, None)
    return scene


def gathered(scene: Scene, key: str) -> Scene:
    """The scene with a creature's exceptions for an input made its own value, where all agree."""
    is_sneak_input = scope_of(key) == "sneak"
    for owner in scene.sneaks if is_sneak_input else scene.observers:
        if is_sneak_input:
            pairs = [(owner.id, observer.id) for observer in scene.observers]
        else:
            pairs = [(sneak.id, owner.id) for sneak in scene.sneaks]
        own = owner.values.get(key, scene.inherited(key))
        values = [scene.exceptions.get(pair, Frozen()).get(key, own) for pair in pairs]
        if len(set(values)) == 1:
            own = values[0]
            scene = with_value(scene, Field.of(owner.id, ""), key, own)
        for pair, value in zip(pairs, values, strict=True):
            if value == own:
                scene = with_value(scene, Field("", *pair), key, None)
    return scene


def shared_out(scene: Scene, side: Side) -> Scene:
    """The scene with a lone creature's light, cover and the like set for its whole side."""
    creatures = scene.side(side)
    if len(creatures) != 1:
        return scene
    for key, value in creatures[0].values.items():
        if scene.ruleset.inputs[key].part.for_all:
            scene = _with_value_for_all(scene, key, value)
    return scene


def kept_to_lone_observer(scene: Scene) -> Scene:
    """The scene with what is set for all observers made the own values of its only one."""
    if len(scene.observers) != 1:
        return scene
    [observer] = scene.observers
    for key, shared in scene.values.items():
        if scope_of(key) == "observer" and scene.ruleset.inputs[key].part.for_all:
            scene = scene._replace(values=scene.values.put(key, None))
            own = observer.values.get(key, shared)
            scene = with_value(scene, Field.of(observer.id, ""), key, own)
    return scene


def light_key(ruleset: Ruleset, side: Side) -> str:
    """The key of the input for the light that a creature carries. Empty if the game has none."""
    if not (lighting := ruleset.lighting):
        return ""
    key = lighting.sneak_light if side == "sneak" else lighting.observer_light
    return key if key in ruleset.inputs else ""


def with_task(scene: Scene, who: str, task: str) -> Scene:
    return scene.with_creature(
        scene.creature(who)._replace(task="" if task == scene.task_id else task)
    )


def with_table(scene: Scene, **settings: Any) -> Scene:
    return scene._replace(table=scene.table._replace(**settings))


def with_play(scene: Scene, **settings: Any) -> Scene:
    return scene._replace(play=scene.play._replace(**settings))


def with_setting(scene: Scene, name: str, value: Value) -> Scene:
    """The scene with a field of its table, or of its play, changed."""
    change = with_play if name in Play._fields else with_table
    return change(scene, **{name: value})


def with_line(scene: Scene, who: str, number: int, line: CustomLine | None) -> Scene:
    creature = scene.creature(who)
    if line is None:
        scene = without_mistakes(
            scene, lambda field: field.who == who and field.name.startswith(f"custom{number}.")
        )
    return scene.with_creature(creature._replace(custom=creature.custom.put(number, line)))


def with_dice(scene: Scene, who: str, roll: str, dice: Held) -> Scene:
    creature = scene.creature(who)
    held = creature.held.put(roll, dice if dice.faces or dice.typed else None)
    return scene.with_creature(creature._replace(held=held))


def with_pair_dice(scene: Scene, pair: tuple[str, str], roll: str, dice: Held) -> Scene:
    """The scene with an observer's dice against one sneak. `pair` has their ids."""
    held = scene.pair_dice.get(pair, Frozen()).put(roll, None if dice == Held() else dice)
    return scene._replace(pair_dice=scene.pair_dice.put(pair, held or None))


def unrolled(scene: Scene) -> Scene:
    """The scene with no dice on the table, not even mistyped ones."""

    def without_held_dice(creature: Creature) -> Creature:
        if creature.held or creature.rolled_with:
            return creature._replace(held=Frozen(), rolled_with=Frozen())
        return creature

    return without_mistakes(scene, partial(is_dice, scene.ruleset))._replace(
        sneaks=tuple(map(without_held_dice, scene.sneaks)),
        observers=tuple(map(without_held_dice, scene.observers)),
        pair_dice=Frozen(),
        stages=tuple(map(unrolled, scene.stages)),
    )


def is_dice(ruleset: Ruleset, field: Field) -> bool:
    """Whether a field holds a roll, or something about one. The input `lucky_roll` does not."""
    if not _DICE_FIELD.fullmatch(field.name):
        return False
    return not any(scope + field.name in ruleset.inputs for scope in ("", "observer.", "scene."))
