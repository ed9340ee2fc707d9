"""The keys of a link, and the fields that they name."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from calculators.link.house import HOUSE
from calculators.rules.effects import PERCEPTION, STEALTH
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.scene.board import BOARD, TOKEN_FIELDS
from calculators.scene.scene import Field, Scene, Side, Table, side_of

MAIN_ROLL: dict[Side, str] = {"sneak": STEALTH, "observer": PERCEPTION}
MAIN_INPUT: dict[Side, str] = {"sneak": STEALTH, "observer": f"observer.{PERCEPTION}"}
SCENE_KEYS = ("v", "task", "name", "checks")
CREATURE_KEYS = ("name", "count", "derived")
TABLE = "table."
"""Starts the name of a field of `Scene.table`. Links need it only if an input has that name."""
SETTINGS = (*Table._fields, "stage", "slipped")
"""The fields that take that prefix, with the two of `Scene.play` that are plain numbers."""
OUT, SEARCHES = "out", "searches"
"""An observer's own switches. They too take that prefix where an input has the name."""
SWAPPED = "swapped."
"""Starts the name of a field that counts once the sides are swapped."""
ROUTE_LEFT = "route."
"""Starts each key of `Scene.route_left`."""
SWAPPED_STAGE = "swapped-stage"
"""Among those, the key for the number of the stage."""
ROLLED = "rolled."
"""Starts the name of a field of `Creature.rolled_with`."""

_KEY = re.compile(r"(?:o([1-9][0-9]{0,3})\.)?(?:s([1-9][0-9]{0,3})\.)?(.*)", re.DOTALL)
_STAGE = re.compile(r"stage([1-9][0-9]{0,3})\.(.*)", re.DOTALL)


class Address(NamedTuple):
    """A key taken apart. Creatures are numbered from 1; 0 is none."""

    name: str
    sneak: int
    observer: int

    def field(self, sneaks: Mapping[int, str], observers: Mapping[int, str]) -> Field | None:
        """The field at this address, given the ids behind the numbers.

        None if there is no such creature.
        """
        if self.sneak and self.sneak not in sneaks:
            return None
        if self.observer and self.observer not in observers:
            return None
        return Field(self.name, sneaks.get(self.sneak, ""), observers.get(self.observer, ""))


class DiceKeys(NamedTuple):
    face: str
    bonus: str
    total: str
    used: str
    ties: str


@lru_cache(maxsize=1024)
def address_of(ruleset: Ruleset, key: str) -> Address:
    """A key taken apart. One without a prefix is the scene's, or else the first sneak's."""
    match = _KEY.fullmatch(key)
    assert match
    observer, sneak, name = int(match[1] or 0), int(match[2] or 0), match[3]
    if observer and not sneak and name in (TABLE + OUT, TABLE + SEARCHES):
        name = observer_switch(ruleset, name.removeprefix(TABLE))
    if observer or sneak > 1 or (sneak and name in ("name", "task")):
        return Address(name, sneak, observer)
    if name in SETTINGS and table_key(ruleset, name) == name:
        name = TABLE + name
    elif name.removeprefix("scene.") in input_keys(ruleset, "scene"):
        name = name.removeprefix("scene.")
    is_scene_field = name in SCENE_KEYS or name in input_keys(ruleset, "scene")
    is_scene_field = is_scene_field or name.startswith((TABLE, HOUSE, BOARD, "scene."))
    return Address(name, 0 if is_scene_field else 1, 0)


def table_key(ruleset: Ruleset, name: str) -> str:
    """A setting's key in a link. It has the prefix only if an input has the same name."""
    is_taken = name in ruleset.inputs or f"scene.{name}" in ruleset.inputs
    return TABLE + name if is_taken else name


def observer_switch(ruleset: Ruleset, name: str) -> str:
    """The name of the field for `OUT` or `SEARCHES`."""
    return TABLE + name if f"observer.{name}" in ruleset.inputs else name


def split_stage(key: str) -> tuple[int, str]:
    """The stage's number, or 0, and the rest of the key."""
    match = _STAGE.fullmatch(key)
    return (int(match[1]), match[2]) if match else (0, key)


def key_at(name: str, sneak: int = 0, observer: int = 0) -> str:
    """The link key for a field of the creatures with these numbers. 0 is no creature."""
    is_prefixed = sneak > 1 or (sneak and (observer or name in ("name", "task", *TOKEN_FIELDS)))
    observer_prefix = f"o{observer}." if observer else ""
    sneak_prefix = f"s{sneak}." if is_prefixed else ""
    return observer_prefix + sneak_prefix + name


def key_of(scene: Scene, field: Field) -> str:
    if field.name.startswith(TABLE) and field.name[len(TABLE) :] in SETTINGS and not field.who:
        return table_key(scene.ruleset, field.name.removeprefix(TABLE))
    numbers = (scene.place_of(who) + 1 if who else 0 for who in (field.sneak, field.observer))
    return key_at(field.name, *numbers)


def field_at(scene: Scene, key: str) -> Field | None:
    ids = (
        {n: creature.id for n, creature in enumerate(side, 1)}
        for side in (scene.sneaks, scene.observers)
    )
    return address_of(scene.ruleset, key).field(*ids)


@lru_cache(maxsize=64)
def dice_keys(roll_id: str) -> DiceKeys:
    prefix = "" if roll_id in MAIN_ROLL.values() else f"{roll_id}_"
    names = ("roll", "roll_bonus", "total", "roll_used", "roll_off")
    return DiceKeys(*(prefix + name for name in names))


def link_name(key: str) -> str:
    """An input's name in a link, without the creature's prefix."""
    return key.removeprefix("observer.").removeprefix("scene.")


def rolled_by(ruleset: Ruleset, side: Side) -> list[str]:
    return [name for name, roll in ruleset.rolls.items() if roll.by == side and roll.die]


def custom_targets(ruleset: Ruleset, side: Side) -> list[str]:
    """The rolls that a custom line can be added to."""
    return [name for name, roll in ruleset.rolls.items() if roll.by == side]


@cache
def input_keys(ruleset: Ruleset, scope: str) -> dict[str, str]:
    """Input keys by link name, for `sneak`, `observer`, `scene` (with rulings) or `pair`."""

    def belongs(key: str) -> bool:
        if scope == "pair":
            return ruleset.inputs[key].part.per_pair
        return scope_of(key).replace("ruling", "scene") == scope

    return {link_name(key): key for key in ruleset.inputs if belongs(key)}


def scope_at(field: Field) -> str:
    if field.sneak and field.observer:
        return "pair"
    return side_of(field.who) if field.who else "scene"


def input_at(ruleset: Ruleset, field: Field) -> str | None:
    """The key of the input that a field sets, if it sets one."""
    if not field.who and field.name.startswith("scene."):
        key = field.name.removeprefix("scene.")
        return key if key in ruleset.inputs and scope_of(key) in ("sneak", "observer") else None
    return input_keys(ruleset, scope_at(field)).get(field.name)


def field_for_all(key: str) -> Field:
    """The scene's field for an input: its own, or the one that sets it for a whole side."""
    return Field(f"scene.{key}" if scope_of(key) in ("sneak", "observer") else link_name(key))


def rolled_input(ruleset: Ruleset, name: str) -> str | None:
    """The key of the input that a field such as `rolled.guidance` is about."""
    own = name.removeprefix(ROLLED)
    key = input_keys(ruleset, "sneak").get(own) or input_keys(ruleset, "scene").get(own)
    return key if name.startswith(ROLLED) else None
