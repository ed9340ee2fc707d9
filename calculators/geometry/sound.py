"""What lies on the straight line between two creatures who are walled off from each other."""

from collections.abc import Iterable
from typing import NamedTuple

from calculators.board import Block, Point, Square
from calculators.geometry.floor import Floor
from calculators.geometry.lines import crossings, enters
from calculators.geometry.walls import swept

_NONE = {1: 0, -1: 0}
"""Nothing on either side of a line."""


class Barriers(NamedTuple):
    """What a sound must pass through.

    The thickest come first, so that of two the lesser is the easier to hear through.
    """

    solids: int = 0
    """The depth of solid squares."""
    walls: int = 0
    doors: int = 0


def barriers(floor: Floor, one: Block, other: Block) -> Barriers:
    """The barriers between two blocks' centres.

    At a corner or a joint, sound takes the easier side.
    """
    start, end = one.centre, other.centre
    squares = one.middle, other.middle
    walls = crossings(start, end, floor.walls.between(*squares))
    doors = crossings(start, end, floor.doors.between(*squares)) if floor.board.doors else _NONE
    depths = _NONE
    if floor.solid and (solids := floor.solid & _near(one, other)):
        depths = {side: _depth(start, end, solids, side) for side in (1, -1)}
    return Barriers(*min((depths[1], walls[1], doors[1]), (depths[-1], walls[-1], doors[-1])))


def _depth(start: Point, end: Point, solids: Iterable[Square], side: int) -> int:
    """The depth of solid squares that a line passes through, a hair to one side."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    entered = [square for square in solids if enters(start, end, Block.of(square), side)]
    # A slanting line may clip two squares of a wall that is one square deep.
    columns, rows = len({x for x, _ in entered}), len({y for _, y in entered})
    return columns if across > down else rows if down > across else min(columns, rows)


def _near(one: Block, other: Block) -> set[Square]:
    """The squares along the line. A large creature's centre may be the corner of four."""
    (column, row), last = one.middle, other.middle
    path = [(column + x, row + y) for x, y in swept(last[0] - column, last[1] - row)]
    return {(x + right, y + down) for x, y in path for right in (0, 1) for down in (0, 1)}
