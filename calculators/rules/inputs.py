"""What a reader can set: switches, numbers, choices and rulings."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from calculators.rules.base import Expression, Part

Value = bool | int | str
Scope = Literal["sneak", "observer", "scene", "ruling"]
NO_SQUARE = "none"


class _Blank(int):
    """A number left empty. It counts as 0, and `given()` tells it from a typed 0."""


BLANK = _Blank()


class Choice(str):
    """A choice's id, with its place in the list or, on a grid, its distance from the centre."""

    rank: int

    def __new__(cls, choice_id: str, rank: int = 0) -> Self:
        choice = super().__new__(cls, choice_id)
        choice.rank = rank
        return choice


def scope_of(key: str) -> Scope:
    """Whose an input is: `cover` is a sneak's, `observer.distance` an observer's."""
    match key.partition("."):
        case "observer", ".", _:
            return "observer"
        case "scene", ".", _:
            return "scene"
        case "ruling", ".", _:
            return "ruling"
    return "sneak"


@dataclass(frozen=True)
class Input(Part):
    """A field of the calculator: a switch, unless it has `range`, `choices` or `grid`."""

    label: str
    range: tuple[int, int] | None = None
    """The least and the most that a number may be."""
    choices: dict[str, str] = field(default_factory=dict)
    """Each choice's id and label."""
    grid: int = 0
    """Pick a square up to this many squares from the sneak's."""
    default: bool | int | str | None = None
    """Left out: off, the first choice, or a blank number."""
    step: int = 1
    """How far one tap on − or + moves a number."""
    unit: str = ""
    hint: str = ""
    when: Expression | None = None
    """While this is false the field is hidden and has its default."""
    place: Literal["top", "quick", "folded"] = "folded"
    """On the first screen, on the creature's card, or in its searchable list."""
    per_pair: bool = False
    """One sneak and one observer may have their own value."""
    circumstance: bool = False
    """Of the moment, like light or pace. Anything else is on a creature's sheet."""
    for_all: bool = False
    """A circumstance that is offered beside the grid, to be set once for everyone."""
    surroundings: bool = False
    """A circumstance of the place. Set for everyone, it stays when the sides are swapped."""
    suggest: tuple[bool | int | str, ...] = ()
    """Values that "What would help" may propose."""
    told: dict[str, str] = field(default_factory=dict)
    """For a state, by value: completes "Val is …" between rounds, as "hidden from {whom}" does."""
    told_alone: dict[str, str] = field(default_factory=dict)
    """In its place while this is a pair's only state, and the sneak can still succeed."""
    column: str = ""
    """The column of creatures.csv that fills this in."""
    sense: tuple[str, ...] = ()
    """Words in a creature's senses that switch this on, or whose range fills this in."""

    @cached_property
    def kind(self) -> Literal["switch", "number", "choice", "grid"]:
        if self.range:
            return "number"
        if self.grid:
            return "grid"
        return "choice" if self.choices else "switch"

    @cached_property
    def options(self) -> dict[str, Choice]:
        """Every choice by id. A grid's squares run a1, b1, … from the top left."""
        if not self.grid:
            return {name: Choice(name, rank) for rank, name in enumerate(self.choices)}
        side = range(2 * self.grid + 1)
        squares = [Choice(NO_SQUARE, self.grid + 1)] + [
            Choice(f"{chr(ord('a') + x)}{y + 1}", max(abs(x - self.grid), abs(y - self.grid)))
            for y in side
            for x in side
        ]
        return {str(square): square for square in squares}

    @cached_property
    def initial(self) -> Value:
        """The value that a link which leaves this field out gives it."""
        if self.kind == "switch":
            return bool(self.default)
        if self.kind == "number":
            return BLANK if self.default is None else self.default
        return self.options[next(iter(self.options)) if self.default is None else str(self.default)]

    @property
    def is_sheet_fact(self) -> bool:
        return not (self.circumstance or self.for_all)

    def is_initial(self, value: Value) -> bool:
        return value == self.initial and (value is BLANK) == (self.initial is BLANK)

    def describe(self, value: Value) -> str:
        """The field and its value in a few words, as on a chip."""
        if self.kind == "switch":
            return self.label if value else f"{self.label} off"
        if value is BLANK:
            return f"{self.label}: blank"
        shown = self.choices.get(str(value), str(value).replace("-", "−"))
        return shown if shown == self.label else f"{self.label}: {shown} {self.unit}".strip()


@dataclass(frozen=True)
class Ruling(Part):
    """A point on which tables differ. Expressions read it as `ruling.<id>`."""

    question: str
    readings: dict[str, str]
    """Each reading's id and label."""
    default: str
    reason: str
    """Why the default was chosen, in Markdown."""
    discussion: str = ""
    """The address of a public discussion."""
    fixed: bool = False
    """Settled for this table: the calculator offers no other reading."""

    @cached_property
    def as_input(self) -> Input:
        return Input(self.question, choices=self.readings, default=self.default)
