"""Straight pieces of wall: joining them up, and finding those between two squares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import gcd

from calculators.board import UNIT, Polyline, Square

Wall = tuple[int, int, int, int]
"""The x and y of one end, then of the other."""
_Line = tuple[int, int, int]
"""An endless line: its direction in lowest terms, and its offset from the origin."""
_Stretch = tuple[tuple[int, int], tuple[int, int]]
_NO_NUMBERS = frozenset[int]()


def pieces(lines: Iterable[Polyline]) -> list[Wall]:
    return [(*start, *end) for line in lines for start, end in pairwise(line) if start != end]


def outline(squares: frozenset[Square]) -> Iterator[Wall]:
    """The edges between these squares and all others."""
    for column, row in squares:
        left, top, right, bottom = column * UNIT, row * UNIT, (column + 1) * UNIT, (row + 1) * UNIT
        if (column - 1, row) not in squares:
            yield left, top, left, bottom
        if (column + 1, row) not in squares:
            yield right, top, right, bottom
        if (column, row - 1) not in squares:
            yield left, top, right, top
        if (column, row + 1) not in squares:
            yield left, bottom, right, bottom


def joined(walls: Iterable[Wall], openings: Iterable[Wall] = ()) -> list[Wall]:
    """The walls as the fewest straight runs, less any stretch that an opening lies along."""
    gaps = _by_line(openings)
    runs = []
    for line, stretches in _by_line(walls).items():
        # Along one line, points sort as they lie. Each mark starts or ends a wall or an opening.
        marks: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0])
        for kind, some in enumerate((stretches, gaps.get(line, []))):
            for first, last in some:
                marks[first][kind] += 1
                marks[last][kind] -= 1
        walled = opened = 0
        start = None
        for point in sorted(marks):
            walled, opened = walled + marks[point][0], opened + marks[point][1]
            if walled and not opened:
                start = start or point
            elif start:
                runs.append((*start, *point))
                start = None
    return runs


def _by_line(walls: Iterable[Wall]) -> dict[_Line, list[_Stretch]]:
    lines = defaultdict(list)
    for wall in walls:
        first, last = sorted((wall[:2], wall[2:]))
        across, down = last[0] - first[0], last[1] - first[1]
        common = gcd(across, down)
        across, down = across // common, down // common
        lines[across, down, across * first[1] - down * first[0]].append((first, last))
    return lines


class WallIndex:
    """Walls, filed under each square that they touch."""

    def __init__(self, columns: int, rows: int, walls: Iterable[Wall]) -> None:
        self._columns, self._walls = columns, list(walls)
        touching = defaultdict(list)
        for number, wall in enumerate(self._walls):
            for column, row in squares_touched(wall, columns, rows):
                touching[row * columns + column].append(number)
        # By their numbers, which are quicker to gather into a set.
        self._filed = [touching.get(place, ()) for place in range(columns * rows)]

    def touching(self, square: Square) -> list[Wall]:
        numbers = self._filed[square[1] * self._columns + square[0]]
        return [self._walls[number] for number in numbers]

    def between(self, one: Square, other: Square) -> list[Wall]:
        """Every wall that a line from one square to the other could touch, and a few more."""
        start, filed, walls = one[1] * self._columns + one[0], self._filed, self._walls
        if not walls:
            return []
        offsets = _offsets(other[0] - one[0], other[1] - one[1], self._columns)
        numbers = _NO_NUMBERS.union(*[filed[start + offset] for offset in offsets])
        return [walls[number] for number in numbers]


def squares_touched(wall: Wall, columns: int, rows: int) -> Iterator[Square]:
    """The squares of the board that a wall crosses or touches, if only at a corner."""
    (left, left_y), (right, right_y) = sorted((wall[:2], wall[2:]))
    width, rise = right - left, right_y - left_y
    for column in range(max((left - 1) // UNIT, 0), min(right // UNIT + 1, columns)):
        if width:
            # Its heights at the sides of this column, multiplied by its width to stay whole.
            sides = max(left, column * UNIT), min(right, (column + 1) * UNIT)
            least, most = sorted(left_y * width + (x - left) * rise for x in sides)
        else:
            least, most = left_y, right_y
        side = UNIT * (width or 1)
        for row in range(max((least - 1) // side, 0), min(most // side + 1, rows)):
            yield column, row


@lru_cache(maxsize=2048)
def _offsets(across: int, down: int, columns: int) -> list[int]:
    """The places of the swept squares, from the first, on a board of so many columns."""
    sideways, downwards = -1 if across < 0 else 1, -columns if down < 0 else columns
    if abs(down) > abs(across):
        return [
            step * downwards + aside * sideways for step, aside in _band(abs(down), abs(across))
        ]
    return [step * sideways + aside * downwards for step, aside in _band(abs(across), abs(down))]


def swept(across: int, down: int) -> list[Square]:
    """The squares that square 0,0 overlaps as it slides straight to another, nearest first."""
    sideways, downwards = -1 if across < 0 else 1, -1 if down < 0 else 1
    if abs(down) > abs(across):
        return [
            (aside * sideways, step * downwards) for step, aside in _band(abs(down), abs(across))
        ]
    return [(step * sideways, aside * downwards) for step, aside in _band(abs(across), abs(down))]


@lru_cache(maxsize=512)
def _band(length: int, rise: int) -> list[Square]:
    """The same for a slide to the right that falls no more than it advances."""
    squares = []
    for step in range(length + 1):
        # Those less than a square's width from the line between the two centres.
        first = max((step - 1) * rise // (length or 1), 0)
        last = min(-(-(step + 1) * rise // (length or 1)), rise)
        squares += [(step, row) for row in range(first, last + 1)]
    return squares
