"""A board and the tokens on it, as plain values. `calculators.geometry` works with them.

Square `0,0` is top left, and square `c,r` lies between corners `c,r` and `c+1,r+1`. Points are
whole hundredths of a square, so that every test of a line is exact.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from calculators.frozen import Frozen

UNIT = 100
"""The side of a square, in the units of a point."""
MAX_SIDE = 200
MAX_PIECES = 8000
"""Straight pieces of wall, door and window on one board."""
MAX_LENGTH = 50_000
"""Their length in all, in squares."""
MAX_LIGHTS = 200
MAX_RADIUS = 1000
MAX_MOVE = 24
"""The squares of one move. Anything longer is a jump, and only its end is looked at."""
MAX_SPACE = 10
"""The side of the largest creature, in squares."""

HEADINGS = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}

Square = tuple[int, int]
Point = tuple[int, int]
Polyline = tuple[Point, ...]
Obstacle = Literal["", "wall", "low", "brush", "creature"]


class Block(NamedTuple):
    """A rectangle of squares, its last column and row included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, square: Square, side: int = 1) -> "Block":
        """The space of a creature whose top left square this is."""
        column, row = square
        return cls(column, row, column + side - 1, row + side - 1)

    @property
    def squares(self) -> list[Square]:
        if self.left == self.right and self.top == self.bottom:
            return [(self.left, self.top)]
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [(column, row) for row in rows for column in columns]

    @property
    def centre(self) -> Point:
        return (self.left + self.right + 1) * UNIT // 2, (self.top + self.bottom + 1) * UNIT // 2

    @property
    def middle(self) -> Square:
        """A square that has the centre in it, or at its corner."""
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def spanning(self, other: "Block") -> "Block":
        """The smallest rectangle that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Block(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def overlaps(self, other: "Block") -> bool:
        left, top, right, bottom = self
        return (
            right >= other.left
            and left <= other.right
            and bottom >= other.top
            and top <= other.bottom
        )

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] <= self.right and self.top <= square[1] <= self.bottom


class Lamp(NamedTuple):
    """A light that stays on its square."""

    kind: str | int
    """One of the game's lights, or a radius in the game's unit."""
    square: Square
    faces: str = ""
    """Where a beam points: one of `HEADINGS`."""


class Picture(NamedTuple):
    """Where a picture lies beneath the board, in points. Only the page has the picture itself."""

    id: str
    left: int
    top: int
    width: int
    height: int


class Token(NamedTuple):
    """Where a creature stands. The members of a group share one."""

    moves: tuple[tuple[Square, ...], ...] = ()
    """One for each check in a row: any squares passed on the way, then the one that it ends on.
    A large creature's square is its top left. Empty while it is off the board."""
    faces: str = ""
    """One of `HEADINGS`. Empty, it looks all round."""
    space: int = 0
    """Its side in squares. At 0, that follows from its size."""
    guessed: Square | None = None
    """The square where an observer guesses that a sneak is, in a game that has such a guess."""

    @classmethod
    def on(cls, *squares: Square) -> "Token":
        return cls(tuple((square,) for square in squares))

    @property
    def squares(self) -> list[Square]:
        """Where each of its moves ends."""
        return [move[-1] for move in self.moves]


class Sightline(NamedTuple):
    start: Point
    end: Point
    meets: Obstacle
    """The first of wall, low obstacle, brush and creature that is in its way."""


class Sighting(NamedTuple):
    """What the board made of one sneak and one observer."""

    values: Frozen[str, bool | int | str]
    """Those that came from the board, by input. One that was overruled is not among them."""
    lines: tuple[Sightline, ...]
    """The lines that decided cover. Between two who are walled off, the one that sound takes."""
    square: Square
    """Where the sneak was judged: her own square, or the worst one of her move."""
    goes_round: bool = False
    """Whether the distance is that of a way round the walls, which sound takes more easily."""
    is_under_way: bool = False
    """Whether this is a later check of a walk or a patrol, which the sneak cannot decline."""


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int
    walls: tuple[Polyline, ...] = ()
    doors: tuple[Polyline, ...] = ()
    open_doors: tuple[Polyline, ...] = ()
    windows: tuple[Polyline, ...] = ()
    solid: tuple[Block, ...] = ()
    low: tuple[Block, ...] = ()
    brush: tuple[Block, ...] = ()
    lights: tuple[Lamp, ...] = ()
    picture: Picture | None = None

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Scenes are cache keys, and a board may have thousands of points.
        return hash((self.columns, self.rows, self._drawing, self.lights))

    @property
    def _drawing(self) -> tuple[tuple[object, ...], ...]:
        lines = self.walls, self.doors, self.open_doors, self.windows
        return (*lines, self.solid, self.low, self.brush)

    @cached_property
    def is_drawn(self) -> bool:
        """Whether it has anything that could give cover, and so tells where there is none."""
        return any(self._drawing)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.columns and 0 <= square[1] < self.rows
