"""Mistakes, named as the form names their fields."""

import re
from typing import NamedTuple

from calculators.link import keys
from calculators.link.entry import TABLE_INPUTS
from calculators.link.values import one_line
from calculators.scene.route import stage_names
from calculators.scene.scene import Field, Scene, side_of

_LABELS = {"name": "Name", "task": "Task", "count": "How many", "checks": "Checks in a row"}
_LABELS |= {"v": "Version"} | {keys.TABLE + name: spec.label for name, spec in TABLE_INPUTS.items()}


class FieldProblem(NamedTuple):
    key: str
    label: str
    cause: str

    def __str__(self) -> str:
        return f"{self.label}: {self.cause}"


def problems_of(scene: Scene) -> list[FieldProblem]:
    problems = [
        FieldProblem(keys.key_of(scene, field), _label(scene, field), mistake.cause)
        for field, mistake in scene.mistakes.items()
    ]
    for number, (name, stage) in enumerate(zip(stage_names(scene), scene.stages, strict=True), 1):
        problems += (
            FieldProblem(
                f"stage{number}.{keys.key_of(stage, field)}",
                f"{name}, {_label(stage, field)}",
                mistake.cause,
            )
            for field, mistake in stage.mistakes.items()
            if scene.mistakes.get(field) != mistake
        )
    return problems


def _label(scene: Scene, field: Field) -> str:
    whose = " against ".join(scene.name_of(who) for who in (field.sneak, field.observer) if who)
    if label := _known_label(scene, field):
        return f"{whose}'s {label}" if whose else label
    return f"“{one_line(keys.key_of(scene, field))[:80]}” in the link"


def _known_label(scene: Scene, field: Field) -> str | None:
    ruleset = scene.ruleset
    if key := keys.input_at(ruleset, field):
        return ruleset.inputs[key].part.label
    if line := re.match(r"custom([1-9])\.", field.name):
        return f"custom line {line[1]}"
    if field.who:
        for roll in keys.rolled_by(ruleset, side_of(field.who)):
            if field.name in (names := keys.dice_keys(roll)):
                return (
                    f"{ruleset.rolls[roll].label} {'total' if field.name == names.total else 'die'}"
                )
    return _LABELS.get(field.name)
