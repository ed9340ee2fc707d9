"""Whether any line at all joins two squares, when those between their corners are blocked.

A line through two squares crosses a diagonal of each. So a line is a pair of numbers, where it
crosses the one and where the other, and all lines make a rectangle. The lines that pass to one side
of a wall's end are half of that plane. Each wall cuts away those that pass between its two ends,
and a gap is whatever area is left.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import gcd

from calculators.geometry.lines import End
from calculators.geometry.walls import Wall

_Triple = tuple[int, int, int]
"""A point (u, v, w) is (u / w, v / w). A border (a, b, c) keeps those where au + bv + cw > 0."""
_Polygon = list[_Triple]
_Diagonal = tuple[int, int, int]
"""Its depth, and where it starts and ends along its length."""
_DIAGONAL_ENDS = {1: (3, 1), -1: (0, 2)}
"""By slant, the places of its left and right ends among corners, clockwise from the top left."""


def has_gap(one: Sequence[End], other: Sequence[End], walls: Sequence[Wall]) -> bool:
    """Whether a beam of some width joins two squares, given by their corners, past the walls."""
    for slant, crosswise in (1, -1), (-1, 1):
        near, far = _diagonal(one, slant), _diagonal(other, slant)
        if far < near:
            near, far = far, near
        # Only diagonals that lie across the way between the squares are crossed by every line.
        aside = _depth(other, crosswise) - _depth(one, crosswise)
        is_across = far[0] - near[0] >= max(abs(aside), 1)
        if is_across and _is_area_left(near, far, _borders(near[0], far[0], slant, walls)):
            return True
    return False


def _depth(corners: Sequence[End], slant: int) -> int:
    """What `x + slant * y` is all along one diagonal."""
    x, y, _, _ = corners[_DIAGONAL_ENDS[slant][0]]
    return x + slant * y


def _diagonal(corners: Sequence[End], slant: int) -> _Diagonal:
    """The diagonal along which `x + slant * y` stays the same."""
    first, last = _DIAGONAL_ENDS[slant]
    (x, y, _, _), (last_x, last_y, _, _) = corners[first], corners[last]
    return x + slant * y, x - slant * y, last_x - slant * last_y


def _borders(
    near: int, far: int, slant: int, walls: Sequence[Wall]
) -> Iterator[tuple[_Triple, _Triple]]:
    """For each wall, the lines through each end of the part of it between the two diagonals."""
    for ax, ay, bx, by in walls:
        a_depth, a_along = ax + slant * ay, ax - slant * ay
        b_depth, b_along = bx + slant * by, bx - slant * by
        if a_depth > b_depth:
            a_depth, a_along, b_depth, b_along = b_depth, b_along, a_depth, a_along
        if b_depth <= near or a_depth >= far:
            continue
        length, drift = b_depth - a_depth, b_along - a_along
        first = far - a_depth, a_depth - near, (near - far) * a_along
        last = far - b_depth, b_depth - near, (near - far) * b_along
        if a_depth < near:
            first = length, 0, -(a_along * length + (near - a_depth) * drift)
        if b_depth > far:
            last = 0, length, -(a_along * length + (far - a_depth) * drift)
        yield first, last


def _is_area_left(
    near: _Diagonal, far: _Diagonal, borders: Iterable[tuple[_Triple, _Triple]]
) -> bool:
    (_, left, right), (_, top, bottom) = near, far
    if left == right or top == bottom:
        return False
    areas = [[(left, top, 1), (right, top, 1), (right, bottom, 1), (left, bottom, 1)]]
    for first, last in borders:
        kept = []
        for area in areas:
            ahead, behind = _split(area, first)
            ahead = ahead and _split(ahead, last)[0]
            behind = behind and _split(behind, last)[1]
            kept += [part for part in (ahead, behind) if part]
        if not kept:
            return False
        areas = kept
    return True


def _split(area: _Polygon, border: _Triple) -> tuple[_Polygon, _Polygon]:
    """The parts of a convex polygon on each side of a border. One with no area is empty."""
    a, b, c = border
    sides = [a * u + b * v + c * w for u, v, w in area]
    if min(sides) >= 0:
        return area, []
    if max(sides) <= 0:
        return [], area
    ahead, behind = [], []
    previous, was = area[-1], sides[-1]
    for point, side in zip(area, sides, strict=True):
        if side * was < 0:
            near, far = abs(side), abs(was)
            u = previous[0] * near + point[0] * far
            v = previous[1] * near + point[1] * far
            w = previous[2] * near + point[2] * far
            common = gcd(u, v, w)
            crossing = u // common, v // common, w // common
            ahead.append(crossing)
            behind.append(crossing)
        if side >= 0:
            ahead.append(point)
        if side <= 0:
            behind.append(point)
        previous, was = point, side
    return ahead, behind
