"""How a game is played on a grid: what a square is, and what the board's facts mean."""

from dataclasses import dataclass, field
from typing import Literal

from calculators.rules.base import PAGE_ONLY, Expression, Part

DIAGONALS = {"one": 2, "alternate": 3, "two": 4}
"""What a diagonal step costs, in halves of a square."""

BOARD_SWITCHES = ("drawn", "walled_off", "in_brush", "behind", "adjacent", "moved")
BOARD_NUMBERS = (
    *("distance", "wall_lines", "low_lines", "brush_lines", "creature_lines"),
    *("creature_size", "creature_excess"),
    *("walls", "doors", "solids", "nearest", "least_cover"),
)
"""What a finding may read as `board.NAME`. The manual's page on the board defines each."""


@dataclass(frozen=True, kw_only=True)
class Finding(Part):
    """Values that the board gives a pair. For each input, the first finding that holds decides."""

    when: Expression | None = None
    gives: dict[str, bool | int | str] = field(default_factory=dict)
    input: str = ""
    """It is given the `amount`: as a number, or as the rank of one of its choices."""
    amount: Expression | None = None
    yields: bool = False
    """It gives way to a value that is set for the whole scene."""
    label: str = ""
    """What a board's caption calls the values that it `gives`. Left out: their fields' words."""

    @property
    def inputs(self) -> list[str]:
        return [*self.gives, self.input] if self.input else list(self.gives)


@dataclass(frozen=True)
class Diagram(Part):
    """A small board, drawn beside a rule with what the calculator makes of it."""

    rule: str
    title: str
    link: str


@dataclass(frozen=True, kw_only=True)
class Grid(Part):
    square: Expression
    """The side of a square, in the game's `unit`."""
    unit: str = "ft"
    diagonal: Literal["one", "alternate", "two"] = "alternate"
    lines: Literal["corners", "centres"] = "corners"
    low_reach: Expression | None = None
    """A low obstacle covers a sneak this near to it, unless the observer is nearer still."""
    sized_by: tuple[str, ...] = ()
    """The choice inputs for a sneak's size and an observer's."""
    spaces: dict[str, int] = field(default_factory=dict)
    """The side of each size in squares, where that is more than one."""
    pace: Expression = "3"
    """The squares that a sneak moves for each check of a walk."""
    one_roll: bool = False
    """One roll lasts a whole walk."""
    worst_square: Expression | None = None
    """While this holds, a move is judged at its worst square. Otherwise it is at its last."""
    first_cover: Expression | None = None
    """While this holds, it is judged at the first square where the sneak may make the check."""
    sound_goes_round: bool = False
    """Between two who are walled off, a longer way through openings counts if it is easier."""
    findings: dict[str, Finding] = field(default_factory=dict)
    diagrams: dict[str, Diagram] = field(default_factory=dict, metadata=PAGE_ONLY)
