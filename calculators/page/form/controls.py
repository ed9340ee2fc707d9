"""One field, as a template draws it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from calculators.link import keys
from calculators.link.entry import TABLE_INPUTS, bounds_at
from calculators.link.values import write_value
from calculators.link.writing import own_texts
from calculators.play.search import search_task
from calculators.rules.inputs import Input
from calculators.scene.scene import WAITS, Field, Scene

MOST_PILLS = 5


class Control(NamedTuple):
    key: str
    label: str
    kind: Literal["switch", "number", "pills", "select", "grid", "text"]
    text: str
    options: Mapping[str, str] = {}
    hint: str = ""
    rule: str = ""
    is_signed: bool = False
    is_derived: bool = False
    problem: str = ""
    stand_in: str = ""
    """The number that holds while it is empty, from which its buttons step."""


class Chip(NamedTuple):
    """Something that is set, and the edit that takes it away."""

    label: str
    key: str
    removal: str = "clear"
    value: str = ""
    verb: str = ""
    """For a screen reader, where it is not the usual one."""


class Controls:
    """Makes the controls of one scene, whose keys start with `prefix` if it is a stage."""

    def __init__(self, scene: Scene, prefix: str = "") -> None:
        self.scene, self.ruleset, self.prefix = scene, scene.ruleset, prefix
        self.texts = own_texts(scene)
        self.explained: set[str] = set()
        """The keys of the mistakes that have been drawn beside their fields."""

    def key(self, field: Field) -> str:
        return self.prefix + keys.key_of(self.scene, field)

    def explain(self, control: Control) -> str:
        self.explained.add(control.key)
        return control.problem

    def text(self, field: Field, label: str) -> Control:
        key, mistake = keys.key_of(self.scene, field), self.scene.mistakes.get(field)
        problem = mistake.sentence if mistake else ""
        return Control(self.prefix + key, label, "text", self.texts.get(key, ""), problem=problem)

    def number(self, field: Field, label: str) -> Control:
        control, bounds = self.text(field, label), bounds_at(self.scene, field)
        text = control.text or write_value(bounds.initial)
        return control._replace(kind="number", text=text, is_signed=bounds.least < 0)

    def select(self, field: Field, label: str, options: Mapping[str, str]) -> Control:
        return self.text(field, label)._replace(kind="select", options=options)

    def input(self, field: Field, key: str) -> Control:
        _, rule, spec = self.ruleset.inputs[key]
        return self._of(field, spec, write_value(self.scene.inherited(key)))._replace(rule=rule)

    def setting(self, name: str) -> Control:
        """A field of `Scene.table`."""
        spec = TABLE_INPUTS[name]
        return self._of(Field(keys.TABLE + name), spec, write_value(spec.initial))

    def task(self, who: str) -> Control:
        """The control for a sneak's task or, with no one named, the scene's.

        The main task is first, then the others as the rules have them.
        """
        ruleset, scene, other = self.ruleset, self.scene, self.ruleset.other_check.task
        tasks = sorted(
            ruleset.game_tasks.values(),
            key=lambda task: (
                task.id != ruleset.main_task,
                self.place_of(ruleset.rules[task.rule].section),
            ),
        )
        text = (who and scene.creature(who).task) or scene.task_id
        if other in (text, scene.task_id) or (self.prefix and not who):
            tasks.append(ruleset.tasks[other])
        options = {task.id: task.part.label for task in tasks} | ({WAITS: "Waits"} if who else {})
        if (who or scene.table.view == "me") and (search := search_task(ruleset)) in options:
            # To a player, or under a sneak's name, its own label would say that she searches.
            options[search] = "Searched for"
        if who and scene.task_id == other:
            options[other] = "Rolls"
        return self.select(Field("task", who), "Task", options)._replace(text=text)

    def place_of(self, section: str) -> int:
        return (*self.ruleset.sections, section).index(section)

    def _of(self, field: Field, spec: Input, usual: str) -> Control:
        if spec.kind == "number":
            label = f"{spec.label} ({spec.unit})" if spec.unit else spec.label
            return self.number(field, label)._replace(hint=spec.hint)
        control = self.select(field, spec.label, _options(spec))
        return control._replace(kind=_kind(spec), text=control.text or usual, hint=spec.hint)


def _kind(spec: Input) -> Literal["switch", "pills", "select", "grid"]:
    if spec.kind == "choice":
        return "pills" if spec.place != "folded" and len(spec.choices) <= MOST_PILLS else "select"
    return "grid" if spec.grid else "switch"


def _options(spec: Input) -> Mapping[str, str]:
    squares = {name: name if option.rank else f"{name} ●" for name, option in spec.options.items()}
    return spec.choices or squares
