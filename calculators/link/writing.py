"""A scene to a fragment's texts, in a fixed order and with defaults left out."""

from functools import lru_cache

from calculators.link import keys
from calculators.link.board import board_shared_with, token_texts
from calculators.link.board_text import board_texts
from calculators.link.dice import dice_texts
from calculators.link.entry import TABLE_INPUTS
from calculators.link.fragment import VERSION, Texts
from calculators.link.house import house_texts
from calculators.link.play import play_texts
from calculators.link.reading import passed_on
from calculators.link.values import write_value
from calculators.rules.effects import UNTYPED
from calculators.rules.house import house_of
from calculators.rules.inputs import Value
from calculators.rules.ruleset import Ruleset
from calculators.scene.route import unplayed
from calculators.scene.scene import Creature, Field, Scene, Values, side_of


def scene_texts(plan: Scene) -> Texts:
    """The link texts of a plan and its play. A stage has only what differs from its route."""
    texts = own_texts(plan)
    common = passed_on(plan.ruleset, texts) if plan.stages else {}
    for number, stage in enumerate(plan.stages, 1):
        own = own_texts(unplayed(stage) if number == plan.play.stage else stage)
        shared = board_shared_with(common, own)
        # Its name is always written, so that no stage vanishes.
        for key, text in ({"name": ""} | dict.fromkeys(shared, "") | own).items():
            if key != "v" and text != shared.get(key):
                texts[f"stage{number}.{key}"] = text
    house = house_texts(house_of(plan.ruleset))
    left = {keys.ROUTE_LEFT + key: text for key, text in plan.route_left.items()}
    return {"v": VERSION} | house | texts | play_texts(plan) | left


def own_texts(scene: Scene) -> Texts:
    """A scene's texts by link key, without its stages. Mistakes are written as they were typed."""
    ruleset = scene.ruleset
    texts = {"v": VERSION}
    if scene.name:
        texts["name"] = scene.name
    if scene.task_id != ruleset.main_task:
        texts["task"] = scene.task_id
    if scene.checks != 1:
        texts["checks"] = str(scene.checks)
    for number, sneak in enumerate(scene.sneaks, 1):
        for name, text in creature_texts(scene, sneak).items():
            texts[keys.key_at(name, number)] = text
    for number, observer in enumerate(scene.observers, 1):
        for name, text in creature_texts(scene, observer).items():
            texts[f"o{number}.{name}"] = text
    for pair, values in sorted(scene.exceptions.items()):
        for name, text in _written(values).items():
            texts[keys.key_of(scene, Field(name, *pair))] = text
    for pair, values in sorted(scene.swapped_exceptions.items()):
        for name, text in _written(values).items():
            texts[keys.key_of(scene, Field(keys.SWAPPED + name, *pair))] = text
    for key, value in sorted(scene.values.items()):
        texts[keys.field_for_all(key).name] = write_value(value)
    for pair, dice in sorted(scene.pair_dice.items()):
        for name, text in dice_texts(dice, scene.creature(pair[1]).number).items():
            texts[keys.key_of(scene, Field(name, *pair))] = text
    if scene.board:
        texts |= board_texts(scene.board)
    for name in keys.SETTINGS:
        if (value := scene.setting(name)) != TABLE_INPUTS[name].initial:
            texts[keys.table_key(ruleset, name)] = write_value(value)
    return texts | {
        keys.key_of(scene, field): mistake.text for field, mistake in scene.mistakes.items()
    }


def text_at(scene: Scene, field: Field) -> str:
    return own_texts(scene).get(keys.key_of(scene, field), "")


def creature_texts(scene: Scene, creature: Creature) -> Texts:
    """A creature's texts, by link key without its prefix.

    The main number is always written, so that no creature vanishes.
    """
    inherited = scene.inherited(keys.MAIN_INPUT[side_of(creature.id)])
    return _creature_texts(scene.ruleset, creature, inherited).copy()


@lru_cache(maxsize=128)  # One edit writes its scene several times, and changes few creatures.
def _creature_texts(ruleset: Ruleset, creature: Creature, inherited: Value) -> Texts:
    side = side_of(creature.id)
    texts = {"name": creature.name} if creature.name else {}
    texts[keys.link_name(keys.MAIN_INPUT[side])] = write_value(inherited)
    texts |= _written(creature.values)
    if creature.task:
        texts["task"] = creature.task
    if creature.number != 1:
        texts["count"] = str(creature.number)
    if creature.is_out:
        texts[keys.observer_switch(ruleset, keys.OUT)] = write_value(True)
    if not creature.searches:
        texts[keys.observer_switch(ruleset, keys.SEARCHES)] = write_value(False)
    for number, line in sorted(creature.custom.items()):
        defaults = {"label": "", "type": UNTYPED, "to": keys.MAIN_ROLL[side], "off": False}
        for name, value in line._asdict().items():
            if value != defaults.get(name):
                texts[f"custom{number}.{name}"] = write_value(value)
    texts |= token_texts(creature.token)
    texts |= dice_texts(creature.held, creature.number)
    texts |= {keys.ROLLED + name: text for name, text in _written(creature.rolled_with).items()}
    if creature.derived:
        texts["derived"] = ",".join(creature.derived)
    return texts | {keys.SWAPPED + name: text for name, text in sorted(creature.swapped.items())}


def _written(values: Values) -> Texts:
    return {keys.link_name(key): write_value(value) for key, value in sorted(values.items())}
