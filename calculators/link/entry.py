"""Entering one field's text in a scene, whether it comes from a link or a keyboard."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from calculators.errors import LinkError, did_you_mean
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.board import BOARD_SETTERS, TOKEN_SETTERS
from calculators.link.dice import MAX_AMOUNT, dice_setter
from calculators.link.fragment import NO_VALUE, VERSION
from calculators.link.house import HOUSE
from calculators.link.values import (
    one_line,
    quoted,
    read_choice,
    read_number,
    read_text,
    read_value,
)
from calculators.rules.effects import UNTYPED
from calculators.rules.house_limits import ADDITION_IDS
from calculators.rules.inputs import BLANK, Input
from calculators.scene.roster import without_mistakes
from calculators.scene.scene import (
    MAX_CHECKS,
    MAX_OBSERVERS,
    MAX_STAGES,
    WAITS,
    Creature,
    CustomLine,
    Field,
    Mistake,
    Scene,
    side_of,
)
from calculators.scene.settings import is_dice, with_line, with_setting, with_task, with_value

MAX_SUGGESTIONS = 20
"""Looking for the name that was meant is slow, and a link can hold thousands of keys."""

TABLE_INPUTS = {
    "rolls": Input(
        "The sneaks' dice",
        choices={"kept": "Kept", "fresh": "Rolled afresh"},
        default="fresh",
        place="quick",
    ),
    "round": Input("Round", range=(1, 9999), default=1),
    "elapsed": Input("Minutes gone", range=(0, 10**6), default=0),
    "view": Input("View", choices={"all": "The whole scene", "me": "A player's", "odds": "Odds"}),
    "slips": Input("Slips allowed", range=(0, 99), default=0),
    "slip_per": Input(
        "A slip is", choices={"stage": "A failed stage", "sneak": "Each sneak who fails"}
    ),
    "alarm": Input(
        "Alarm", range=(0, 99), default=0, hint="Added to later observers, for each slip"
    ),
    "slip_alerts": Input("A slip puts later guards on alert"),
    "spend_once": Input("A reroll that is used is gone in later stages"),
    "note": Input("Note", choices={"": ""}),
    "stage": Input("Stage", range=(1, MAX_STAGES), default=0),
    "slipped": Input("Earlier slips", range=(0, 999), default=0),
}
"""The fields that `keys.SETTINGS` names. The note takes any text, and starts empty."""
MAX_NOTE = 500

_NUMBERS = {keys.TABLE + name: spec for name, spec in TABLE_INPUTS.items()} | {
    "count": Input("", range=(1, MAX_OBSERVERS), default=1),
    "checks": Input("", range=(1, MAX_CHECKS), default=1),
}
_OFF = Input("Off")
_ON = Input("On", default=True)
_CUSTOM_LINE = re.compile(r"custom([1-9])\.(label|amount|type|to|off)")
Setter = Callable[[Scene, Field, str], Scene]
"""Gives the scene with a text in a field. Blank text unsets the field, and never fails."""


class NumberRange(NamedTuple):
    least: int
    most: int
    initial: int
    step: int = 1


def bounds_at(scene: Scene, field: Field) -> NumberRange:
    """The limits of a number field, and what it has while it is not set."""
    key = keys.input_at(scene.ruleset, field)
    spec = scene.ruleset.inputs[key].part if key else _NUMBERS.get(field.name)
    if not (spec and spec.range):
        return NumberRange(-MAX_AMOUNT, MAX_AMOUNT, BLANK)
    usual = scene.inherited(key) if key and field.who else spec.initial
    return NumberRange(*spec.range, BLANK if usual is BLANK else int(usual), spec.step)


def entered(scene: Scene, field: Field, text: str) -> Scene:
    """The scene with a text entered in a field.

    Text that cannot be used is kept as a mistake, and its field is left unset.
    """
    setter = _setter(scene, field)
    if setter is None:
        return mistaken(scene, field, text, _why_unknown(scene, field))
    if field in scene.mistakes:
        scene = scene._replace(mistakes=scene.mistakes.put(field, None))
    try:
        if text == NO_VALUE:
            raise LinkError("it has no “=” and no value in the link.")
        return setter(scene, field, text.strip())
    except LinkError as error:
        return mistaken(setter(scene, field, ""), field, text, str(error))


def cleared(scene: Scene, field: Field) -> Scene:
    return without_mistakes(entered(scene, field, ""), lambda other: other == field)


def mistaken(scene: Scene, field: Field, text: str, cause: str) -> Scene:
    """The scene with a text recorded as a mistake in this field."""
    return scene._replace(mistakes=scene.mistakes.put(field, Mistake(text, cause)))


def _setter(scene: Scene, field: Field) -> Setter | None:
    if key := keys.input_at(scene.ruleset, field):
        return partial(_set_input, key)
    scope = keys.scope_at(field)
    if scope != "scene" and field.name.startswith(keys.SWAPPED):
        return _set_swapped_exception if scope == "pair" else _set_swapped
    if scope != "scene" and (setter := dice_setter(scene.ruleset, field)):
        return setter
    if scope in ("scene", "pair") or field.name in _FIXED_SETTERS[scope]:
        return _FIXED_SETTERS[scope].get(field.name)
    if line := _CUSTOM_LINE.fullmatch(field.name):
        return partial(_set_custom_line, int(line[1]), line[2])
    return None


def _set_input(key: str, scene: Scene, field: Field, text: str) -> Scene:
    value = read_value(scene.ruleset.inputs[key].part, text) if text else None
    return with_value(scene, field, key, value)


def _check_version(scene: Scene, _: Field, text: str) -> Scene:
    if text not in ("", VERSION):
        raise LinkError(
            f"this copy reads links of version {VERSION}, not {quoted(text)}. "
            "A newer copy of Stealthbook may open it."
        )
    return scene


def _set_task(scene: Scene, _: Field, text: str) -> Scene:
    task = read_choice(text or scene.ruleset.main_task, scene.ruleset.tasks)
    own = (sneak._replace(task="") if sneak.task == task else sneak for sneak in scene.sneaks)
    return scene._replace(task_id=task, sneaks=tuple(own))


def _set_sneak_task(scene: Scene, field: Field, text: str) -> Scene:
    task = read_choice(text, [*scene.ruleset.tasks, WAITS]) if text else ""
    return with_task(scene, field.who, task)


def _set_table_setting(scene: Scene, field: Field, text: str) -> Scene:
    name = field.name.removeprefix(keys.TABLE)
    return with_setting(scene, name, read_value(TABLE_INPUTS[name], text))


def _set_note(scene: Scene, _: Field, text: str) -> Scene:
    if len(note := one_line(text)) > MAX_NOTE:
        raise LinkError(f"a note has {MAX_NOTE} characters at most.")
    return with_setting(scene, "note", note)


def _set_out(scene: Scene, field: Field, text: str) -> Scene:
    is_out = bool(read_value(_OFF, text))
    return scene.with_creature(scene.creature(field.who)._replace(is_out=is_out))


def _set_searches(scene: Scene, field: Field, text: str) -> Scene:
    searches = bool(read_value(_ON, text))
    return scene.with_creature(scene.creature(field.who)._replace(searches=searches))


def _set_swapped(scene: Scene, field: Field, text: str) -> Scene:
    """The scene with a text kept for when a creature changes sides.

    The text is checked as it will be read, on a creature of the other side.
    """
    name, creature = field.name.removeprefix(keys.SWAPPED), scene.creature(field.who)
    if text:
        trial = Scene(
            scene.ruleset, scene.task_id, sneaks=(Creature("s1"),), observers=(Creature("o1"),)
        )
        other_side_field = Field.of("o1" if field.sneak else "s1", name)
        if name.startswith(keys.SWAPPED) or is_dice(scene.ruleset, other_side_field):
            raise LinkError("this is not kept when sides are swapped.")
        if mistake := entered(trial, other_side_field, text).mistakes.get(other_side_field):
            raise LinkError(mistake.cause)
    return scene.with_creature(creature._replace(swapped=creature.swapped.put(name, text or None)))


def _set_swapped_exception(scene: Scene, field: Field, text: str) -> Scene:
    pair, name = (field.sneak, field.observer), field.name.removeprefix(keys.SWAPPED)
    key = keys.input_keys(scene.ruleset, "pair").get(name)
    if key is None:
        if text:
            raise LinkError(_why_unknown(scene, field))
        return scene
    value = read_value(scene.ruleset.inputs[key].part, text) if text else None
    values = scene.swapped_exceptions.get(pair, Frozen()).put(key, value)
    return scene._replace(swapped_exceptions=scene.swapped_exceptions.put(pair, values or None))


def _set_checks(scene: Scene, _: Field, text: str) -> Scene:
    return scene._replace(checks=read_number(text or "1", 1, MAX_CHECKS))


def _set_name(scene: Scene, field: Field, text: str) -> Scene:
    if not field.who:
        return scene._replace(name=read_text(text))
    return scene.with_creature(scene.creature(field.who)._replace(name=read_text(text)))


def _set_count(scene: Scene, field: Field, text: str) -> Scene:
    count = read_number(text or "1", 1, MAX_OBSERVERS)
    others = sum(observer.number for observer in scene.observers if observer.id != field.who)
    if count + others > MAX_OBSERVERS:
        raise LinkError(f"a scene has {MAX_OBSERVERS} observers at most, all groups together.")
    return scene.with_creature(scene.creature(field.who)._replace(number=count))


def _set_derived(scene: Scene, field: Field, text: str) -> Scene:
    names = tuple(read_text(text).replace(",", " ").split())
    return scene.with_creature(scene.creature(field.who)._replace(derived=names))


def _set_custom_line(number: int, part: str, scene: Scene, field: Field, text: str) -> Scene:
    side, ruleset = side_of(field.who), scene.ruleset
    empty = CustomLine("", 0, UNTYPED, keys.MAIN_ROLL[side])
    line = scene.creature(field.who).custom.get(number, empty)
    if part == "label":
        line = line._replace(label=read_text(text))
    elif part == "amount":
        line = line._replace(amount=read_number(text or "0", -MAX_AMOUNT, MAX_AMOUNT))
    elif part == "off":
        line = line._replace(off=bool(read_value(_OFF, text)))
    elif part == "type":
        line = line._replace(type=read_choice(text or UNTYPED, (UNTYPED, *ruleset.stacking.types)))
    else:
        line = line._replace(to=read_choice(text or empty.to, keys.custom_targets(ruleset, side)))
    return with_line(scene, field.who, number, line)


_FIXED_SETTERS: dict[str, dict[str, Setter]] = {
    "scene": {"v": _check_version, "task": _set_task, "name": _set_name, "checks": _set_checks}
    | {keys.TABLE + name: _set_table_setting for name in TABLE_INPUTS}
    | {keys.TABLE + "note": _set_note}
    | BOARD_SETTERS,
    "sneak": {"name": _set_name, "task": _set_sneak_task, "derived": _set_derived} | TOKEN_SETTERS,
    "observer": {"name": _set_name, "count": _set_count, "derived": _set_derived}
    | TOKEN_SETTERS
    | {prefix + keys.OUT: _set_out for prefix in ("", keys.TABLE)}
    | {prefix + keys.SEARCHES: _set_searches for prefix in ("", keys.TABLE)},
    "pair": {},
}


def _why_unknown(scene: Scene, field: Field) -> str:
    ruleset, scope = scene.ruleset, keys.scope_at(field)
    names = [*keys.input_keys(ruleset, scope)]
    if scope == "pair":
        return f"one pair can differ only in: {', '.join(names) or 'nothing'}."
    if field.name in ADDITION_IDS:
        return "this is a table's new modifier, and this scene's rules do not have it here."
    if field.name.startswith(HOUSE):
        return "a house change holds for the whole link: give it with no prefix."
    if field.name.startswith("ruling.") and field.name in ruleset.declared_inputs:
        return "this ruling is the whole table's, and cannot be set here."
    names += [*_FIXED_SETTERS[scope], "roll"]
    if field.sneak == scene.sneaks[0].id:
        names += [*keys.SCENE_KEYS, *TABLE_INPUTS, *keys.input_keys(ruleset, "scene")]
    elif scope == "scene":
        names += [keys.field_for_all(key).name for key in ruleset.inputs]
    likely = did_you_mean(field.name, names) if len(scene.mistakes) < MAX_SUGGESTIONS else ""
    return f"{ruleset.title} has no such field.{likely}"
