"""A board, indexed for the questions that are asked of it."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property, lru_cache

from calculators.board import UNIT, Block, Board, Square
from calculators.geometry.lines import End, centre_of, is_clear
from calculators.geometry.walls import Wall, WallIndex, joined, outline, pieces

_HALF = UNIT // 2
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Floor:
    """A board with indexes of what stands on it, each made when it is first needed."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.solid, self.low, self.brush = map(_squares, (board.solid, board.low, board.brush))
        self._corners: dict[Square, tuple[End, ...]] = {}

    @cached_property
    def _wall_runs(self) -> list[Wall]:
        """The walls as straight runs, less where a door or a window is drawn along them."""
        board = self.board
        return joined(pieces(board.walls), pieces(board.doors + board.open_doors + board.windows))

    def _index(self, walls: Iterable[Wall]) -> WallIndex:
        return WallIndex(self.board.columns, self.board.rows, joined(walls))

    @cached_property
    def opaque(self) -> WallIndex:
        """What stops sight and light. The board's edge does, or a line could slip round it."""
        right, bottom = self.board.columns * UNIT, self.board.rows * UNIT
        edge = ((0, 0), (right, 0), (right, bottom), (0, bottom), (0, 0))
        doors_and_edge = pieces((*self.board.doors, edge))
        return self._index([*self._wall_runs, *outline(self.solid), *doors_and_edge])

    @cached_property
    def walls(self) -> WallIndex:
        return self._index(self._wall_runs)

    @cached_property
    def doors(self) -> WallIndex:
        """The doors that are closed."""
        return self._index(pieces(self.board.doors))

    @cached_property
    def impassable(self) -> WallIndex:
        """What nobody walks through, even by opening it."""
        return self._index([*self._wall_runs, *outline(self.solid), *pieces(self.board.windows)])

    def corners(self, square: Square) -> tuple[End, ...]:
        """A square's corners, clockwise from the top left.

        One that a wall cuts off from the centre is moved in to that wall.
        """
        if square not in self._corners:
            centre, walls = centre_of(Block.of(square)), self.opaque.touching(square)
            # Only a wall that is off the grid's lines can cut into a square.
            walls = [] if all(map(_is_on_the_grid, walls)) else walls
            self._corners[square] = tuple([_corner(centre, *way, walls) for way in _CORNERS])
        return self._corners[square]


def _corner(centre: End, across: int, down: int, walls: list[Wall]) -> End:
    """The point furthest towards one corner that the centre has a clear line to."""

    def point(steps: int) -> End:
        return centre[0] + steps * across, centre[1] + steps * down, -across, -down

    def is_cut_off(steps: int) -> bool:
        return not is_clear(centre, point(steps), walls)

    if not (walls and is_cut_off(_HALF)):
        return point(_HALF)
    return point(bisect_left(range(1, _HALF + 1), True, key=is_cut_off))


def _is_on_the_grid(wall: Wall) -> bool:
    ax, ay, bx, by = wall
    return (ax == bx and ax % UNIT == 0) or (ay == by and ay % UNIT == 0)


def _squares(blocks: tuple[Block, ...]) -> frozenset[Square]:
    """The squares that blocks cover.

    Each row is gathered as the bits of a number, so overlapping blocks cost little.
    """
    rows: dict[int, int] = {}
    for left, top, right, bottom in blocks:
        for row in range(top, bottom + 1):
            rows[row] = rows.get(row, 0) | (2 << right) - (1 << left)
    return frozenset(
        (column, row)
        for row, bits in rows.items()
        for column in range(bits.bit_length())
        if bits >> column & 1
    )


@lru_cache(maxsize=16)
def floor_of(board: Board) -> Floor:
    """A board's floor. Enough are remembered for a route whose stages each have their own."""
    return Floor(board)
