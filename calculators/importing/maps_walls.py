"""A map's walls, cut to the board and simplified, with no gap opened between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, hypot

from calculators.board import UNIT, Point, Polyline

Position = tuple[float, float]
_Piece = tuple[Point, Point]

_LONGEST_RUN = 200
"""Longer lines are simplified in runs of this many points, so the time stays in proportion."""
_OVERSHOOT = 2
"""How far a wall is carried past another to be sure of meeting it, once its ends are rounded."""


def clipped(line: Sequence[Position], columns: int, rows: int) -> list[Polyline]:
    """The parts of a line, given in squares, that are on the board."""
    parts: list[list[Point]] = []
    for start, end in pairwise(line):
        first, last = 0.0, 1.0
        for origin, goal, side in zip(start, end, (columns, rows), strict=True):
            if origin != goal:
                cuts = -origin / (goal - origin), (side - origin) / (goal - origin)
                first, last = max(first, min(cuts)), min(last, max(cuts))
            elif not 0 <= round(origin, 2) <= side:
                last = -1.0
        if first >= last:
            continue
        a, b = _along(start, end, first), _along(start, end, last)
        if parts and parts[-1][-1] == a:
            parts[-1].append(b)
        else:
            parts.append([a, b])
    return [tuple(part) for part in parts if len(set(part)) > 1]


def _along(start: Position, end: Position, share: float) -> Point:
    # In this form the ends come out exactly, so walls that met still do.
    x, y = (a * (1 - share) + b * share for a, b in zip(start, end, strict=True))
    return round(x * UNIT), round(y * UNIT)


def simplified(
    walls: Sequence[Polyline], openings: Sequence[Polyline], tolerance: int
) -> tuple[tuple[Polyline, ...], bool]:
    """The walls with fewer points, and whether any moved. None moves by more than the tolerance."""
    jambs = {end for line in openings for end in (line[0], line[-1])}
    chains = list(_chains(walls, jambs))
    lines = [_straightened(chain, tolerance) for chain in chains]
    has_moved = any(
        len(line) < len(_straightened(chain, 0.5))
        for chain, line in zip(chains, lines, strict=True)
        if len(line) < len(chain)
    )
    lines = [line for line in lines if len(set(line)) > 1]
    return (*lines, *_seals([*lines, *openings], tolerance + 1)), has_moved


def _chains(walls: Sequence[Polyline], jambs: set[Point]) -> Iterator[Polyline]:
    """The walls as lines that end only where they stop, fork or meet an opening."""
    neighbours: dict[Point, dict[Point, None]] = defaultdict(dict)
    for line in walls:
        for a, b in pairwise(line):
            if a != b:
                neighbours[a][b] = neighbours[b][a] = None
    ends = {point for point, near in neighbours.items() if len(near) != 2 or point in jambs}
    # What is left once the lines with ends are taken is closed rings.
    for start in sorted(neighbours, key=lambda point: point not in ends):
        while neighbours[start]:
            chain = [start]
            while len(chain) == 1 or (chain[-1] not in ends and neighbours[chain[-1]]):
                following = next(iter(neighbours[chain[-1]]))
                del neighbours[chain[-1]][following], neighbours[following][chain[-1]]
                chain.append(following)
            yield tuple(chain)


def _straightened(line: Polyline, tolerance: float) -> Polyline:
    """The line with fewer points, by Douglas and Peucker's method.

    That keeps the furthest point from each chord, until all are near.
    """
    kept = {*range(0, len(line), _LONGEST_RUN), len(line) - 1}
    runs = list(pairwise(sorted(kept)))
    while runs:
        first, last = runs.pop()
        chord = line[first], line[last]
        offsets = [(dist(line[n], _nearest(line[n], chord)), n) for n in range(first + 1, last)]
        offset, furthest = max(offsets, default=(0, 0))
        if offset > tolerance:
            kept.add(furthest)
            runs += [(first, furthest), (furthest, last)]
    return tuple(line[place] for place in sorted(kept))


def _nearest(point: Point, piece: _Piece) -> Position:
    (ax, ay), (bx, by) = piece
    across, down = bx - ax, by - ay
    share = ((point[0] - ax) * across + (point[1] - ay) * down) / (across**2 + down**2 or 1)
    share = min(max(share, 0), 1)
    return ax + share * across, ay + share * down


def _seals(lines: Sequence[Polyline], reach: int) -> Iterator[Polyline]:
    """Short walls that close the cracks where a line stops just short of another."""
    near: dict[Point, set[_Piece]] = defaultdict(set)
    meetings: dict[Point, int] = defaultdict(int)
    for line in lines:
        for a, b in pairwise(line):
            meetings[a] += 1
            meetings[b] += 1
            steps = int(dist(a, b)) // UNIT + 1
            for step in range(steps + 1):
                x, y = (p + (q - p) * step // steps for p, q in zip(a, b, strict=True))
                near[x // UNIT, y // UNIT].add((a, b))
    sealed = set()
    for end in (point for point, count in meetings.items() if count == 1):
        column, row = end[0] // UNIT, end[1] // UNIT
        around = [(column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        pieces = {piece for square in around for piece in near.get(square, ()) if end not in piece}
        if not pieces:
            continue
        gap, piece = min((dist(end, _nearest(end, piece)), piece) for piece in pieces)
        if (
            gap <= reach
            and (goal := _point_across(end, piece)) != end
            and (goal, end) not in sealed
        ):
            sealed.add((end, goal))
            yield end, goal


def _point_across(end: Point, piece: _Piece) -> Point:
    """The nearest point of a piece if that is one of its ends, or else a point just beyond it."""
    (ax, ay), (bx, by) = piece
    x, y = _nearest(end, piece)
    corner = min(piece, key=lambda point: dist(point, (x, y)))
    if dist(corner, (x, y)) < _OVERSHOOT:
        return corner
    side = (bx - ax) * (end[1] - ay) - (by - ay) * (end[0] - ax)
    if side == 0:
        return end
    beyond = (_OVERSHOOT if side > 0 else -_OVERSHOOT) / hypot(bx - ax, by - ay)
    return round(x + (by - ay) * beyond), round(y - (bx - ax) * beyond)
