"""When a table's new modifier applies: tests of the game's own fields, which must all hold."""

from collections.abc import Iterable
from typing import NamedTuple

from calculators.rules.inputs import Input, scope_of
from calculators.rules.ruleset import Ruleset
from calculators.wording import unsigned

TASK = "task"
YES, NO = "yes", "no"


class Condition(NamedTuple):
    key: str
    """An input's key, or `task`."""
    choices: tuple[str, ...] = ()
    """Any one will do. A switch has `yes` or `no`."""
    least: int | None = None
    most: int | None = None


def testable_fields(book: Ruleset) -> dict[str, Input]:
    """The inputs that a condition may test, by key. The task is offered as one more choice."""
    tasks = {name: placed.part.label for name, placed in book.game_tasks.items()}
    inputs = {
        key: placed.part
        for key, placed in book.inputs.items()
        if placed.rule and key not in book.rulings and placed.part.kind != "grid"
    }
    return {TASK: Input("Task", choices=tasks)} | inputs


def expression_of(book: Ruleset, condition: Condition) -> str:
    key, choices, least, most = condition
    if not choices:
        bounds = ((">=", least), ("<=", most))
        return " and ".join(f"{key} {test} {bound}" for test, bound in bounds if bound is not None)
    if key != TASK and book.inputs[key].part.kind == "switch":
        return key if choices == (YES,) else f"not {key}"
    quoted = ", ".join(f'"{choice}"' for choice in choices)
    return f"{key} == {quoted}" if len(choices) == 1 else f"{key} in ({quoted})"


def words_of(book: Ruleset, conditions: Iterable[Condition]) -> str:
    """The conditions in words, as in "Speed: Still or Half; Asleep (observer)"."""
    fields = testable_fields(book)
    return "; ".join(_words(fields[condition.key], condition) for condition in conditions)


def field_label(key: str, spec: Input) -> str:
    return f"{spec.label} (observer)" if scope_of(key) == "observer" else spec.label


def _words(spec: Input, condition: Condition) -> str:
    key, choices, least, most = condition
    label = field_label(key, spec)
    if spec.kind == "switch":
        return label if choices == (YES,) else f"{label}: no"
    if choices:
        return f"{label}: {' or '.join(spec.choices[choice] for choice in choices)}"
    span = " to ".join(unsigned(bound) for bound in (least, most) if bound is not None)
    opening = ""
    if most is None:
        opening = "at least "
    elif least is None:
        opening = "up to "
    return f"{label}: {opening}{span} {spec.unit}".strip()
