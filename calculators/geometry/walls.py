"""Straight pieces of wall: joining them up, and finding those between two squares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from math import gcd
from typing import NamedTuple

from calculators.board import UNIT, Polyline, Square

Wall = tuple[int, int, int, int]
"""The x and y of one end, then of the other."""
_Line = tuple[int, int, int]
"""An endless line: its direction in lowest terms, and its offset from the origin."""
_Stretch = tuple[tuple[int, int], tuple[int, int]]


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


class _Filing(NamedTuple):
    """The numbers of the walls at each square, end to end, so that a run of squares is a slice."""

    numbers: list[int]
    starts: list[int]
    """Where each square's numbers start, and last where they all end."""
    width: int
    """The squares in one row, or in one column."""


def _filing(touching: Mapping[int, list[int]], width: int, count: int) -> _Filing:
    by_place = [touching.get(place, ()) for place in range(width * count)]
    starts = list(accumulate(map(len, by_place), initial=0))
    return _Filing(list(chain.from_iterable(by_place)), starts, width)


class WallIndex:
    """Walls, filed under each square that they touch: row by row, and again column by column."""

    def __init__(self, columns: int, rows: int, walls: Iterable[Wall]) -> None:
        self._walls = list(walls)
        by_rows, by_columns = defaultdict(list), defaultdict(list)
        for number, wall in enumerate(self._walls):
            for column, row in squares_touched(wall, columns, rows):
                by_rows[row * columns + column].append(number)
                by_columns[column * rows + row].append(number)
        self._by_rows = _filing(by_rows, columns, rows)
        self._by_columns = _filing(by_columns, rows, columns)

    def touching(self, square: Square) -> list[Wall]:
        numbers, starts, width = self._by_rows
        place = square[1] * width + square[0]
        return [self._walls[number] for number in numbers[starts[place] : starts[place + 1]]]

    def between(self, one: Square, other: Square) -> list[Wall]:
        """Every wall that a line from one square to the other could touch, and a few more."""
        numbers, starts, width = self._by_rows
        if abs(other[1] - one[1]) > abs(other[0] - one[0]):
            (numbers, starts, width), one, other = self._by_columns, one[::-1], other[::-1]
        (column, row), (last_column, last_row) = (one, other) if one < other else (other, one)
        place, onward = row * width + column, width if last_row > row else -width
        found: list[int] = []
        for first, end in _runs(last_column - column, abs(last_row - row)):
            found += numbers[starts[place + first] : starts[place + end]]
            place += onward
        return list(map(self._walls.__getitem__, set(found)))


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


def swept(across: int, down: int) -> list[Square]:
    """The squares that square 0,0 overlaps as it slides straight to another."""
    if abs(down) > abs(across):
        return [(column, row) for row, column in swept(down, across)]
    return [
        (column if across > 0 else -column, row if down > 0 else -row)
        for row, run in enumerate(_runs(abs(across), abs(down)))
        for column in range(*run)
    ]


@lru_cache(maxsize=1024)
def _runs(length: int, fall: int) -> list[tuple[int, int]]:
    """Row by row, the range of columns that a square overlaps on a gentle slide down to the right.

    They are those less than a square's width from the line between the two centres.
    """
    if not fall:
        return [(0, length + 1)]
    return [
        (max((row - 1) * length // fall, 0), min(-(-(row + 1) * length // fall), length) + 1)
        for row in range(fall + 1)
    ]
