"""What one straight line meets.

A line is clear if a thread could be laid along it without crossing a wall. So it may run along a
wall or touch a corner, but it cannot pass through the joint of two walls. An end that lies on a
wall stays on the side of the square that it belongs to.
"""

from collections.abc import Collection, Iterable

from calculators.board import UNIT, Block, Point, Square
from calculators.geometry.walls import Wall

End = tuple[int, int, int, int]
"""An end of a line: its x and y, and the direction of its square's centre. A centre has 0, 0."""
_Direction = tuple[int, int]
Sides = Collection[_Direction]
"""Sides of a point, each as an end there would name it."""

_EVERY_SIDE: Sides = ((0, 0), (-1, -1), (1, -1), (1, 1), (-1, 1))
_NO_SIDE: Sides = ()
_FAR = 10**12
"""A direction this long, plus one step aside, turns by less than any wall on a board can."""


def centre_of(block: Block) -> End:
    return (*block.centre, 0, 0)


def is_clear(start: End, end: End, walls: Iterable[Wall]) -> bool:
    return end[2:] in open_sides(start, end[:2], walls)


def open_sides(start: End, goal: Point, walls: Iterable[Wall]) -> Sides:
    """The sides of a point that a clear line reaches. So one test serves the four squares there."""
    x, y = start[0], start[1]
    across, down = goal[0] - x, goal[1] - y
    offset = across * y - down * x
    touched = []
    for wall in walls:
        ax, ay, bx, by = wall
        # Which side of the line each end of the wall is on, and then the other way about.
        a, b = across * ay - down * ax - offset, across * by - down * bx - offset
        if (a > 0 and b > 0) or (a < 0 and b < 0):
            continue
        first = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        last = first + a - b
        if (first > 0 and last > 0) or (first < 0 and last < 0):
            continue
        if a and b and first and last:
            return _NO_SIDE
        touched.append(wall)
    return _past_contacts(start, goal, touched) if touched else _EVERY_SIDE


def _past_contacts(start: End, goal: Point, walls: list[Wall]) -> Sides:
    """The sides that a thread reaches past walls that touch the line, on its left or its right."""
    origin = start[:2]
    across, down = goal[0] - origin[0], goal[1] - origin[1]
    offset = across * origin[1] - down * origin[0]
    least, most = (origin, goal) if origin < goal else (goal, origin)
    contacts = {origin, goal}
    for wall in walls:
        for point in wall[:2], wall[2:]:
            if across * point[1] - down * point[0] == offset and least < point < most:
                contacts.add(point)
    left = across * _FAR - down, down * _FAR + across
    right = across * _FAR + down, down * _FAR - across
    # Looking back, the side that it left the last contact on is the mirror image of that direction.
    backwards = {left: (-right[0], -right[1]), right: (-left[0], -left[1])}
    arrivals = [start[2:]]
    for point in sorted(contacts, reverse=origin > goal)[:-1]:
        spokes = _spokes(point, walls)
        if len(spokes) < 2:
            arrivals = [*backwards.values()]
            continue
        arrivals = [back for side, back in backwards.items() if _can_turn(arrivals, side, spokes)]
        if not arrivals:
            return _NO_SIDE
    if len(spokes := _spokes(goal, walls)) < 2:
        return _EVERY_SIDE
    return [side for side in _EVERY_SIDE if _can_turn(arrivals, side, spokes)]


def lies_on(point: Point, wall: Wall) -> bool:
    ax, ay, bx, by = wall[0] - point[0], wall[1] - point[1], wall[2] - point[0], wall[3] - point[1]
    return ax * by == ay * bx and ax * bx + ay * by <= 0


def _spokes(point: Point, walls: list[Wall]) -> list[_Direction]:
    """The directions in which walls leave a point. It takes two to stop a thread there."""
    (x, y), spokes = point, []
    for ax, ay, bx, by in walls:
        ax, ay, bx, by = ax - x, ay - y, bx - x, by - y
        if ax * by == ay * bx and ax * bx + ay * by <= 0:
            if ax or ay:
                spokes.append((ax, ay))
            if bx or by:
                spokes.append((bx, by))
    return spokes


def _can_turn(arrivals: list[_Direction], goal: _Direction, spokes: list[_Direction]) -> bool:
    """Whether any of these directions can swing to the goal, one way or the other."""
    for arrival in arrivals:
        if _is_open(arrival, goal, spokes) or _is_open(goal, arrival, spokes):
            return True
    return False


def _is_open(start: _Direction, end: _Direction, spokes: list[_Direction]) -> bool:
    """Whether no spoke lies strictly within the clockwise turn from one direction to another."""
    turn = start[0] * end[1] - start[1] * end[0]
    if turn == 0 and start[0] * end[0] + start[1] * end[1] >= 0:
        return True
    for x, y in spokes:
        is_after, is_before = start[0] * y > start[1] * x, x * end[1] > y * end[0]
        if (is_after and is_before) if turn > 0 else (is_after or is_before):
            return False
    return True


def touches(start: Point, end: Point, walls: Iterable[Wall]) -> bool:
    """Whether the line has so much as a point in common with a wall."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    for wall in walls:
        ax, ay, bx, by = wall
        a, b = across * (ay - y) - down * (ax - x), across * (by - y) - down * (bx - x)
        first = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        if a or b:
            if a * b <= 0 and first * (first + a - b) <= 0:
                return True
        elif lies_on(start, wall) or lies_on(end, wall) or lies_on((ax, ay), (*start, *end)):
            return True
    return False


def crossings(start: Point, end: Point, walls: Iterable[Wall]) -> dict[int, int]:
    """How many walls the line crosses, if moved a hair to one side (1) and to the other (-1)."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    offset = across * y - down * x
    counts = {1: 0, -1: 0}
    for ax, ay, bx, by in walls:
        a, b = across * ay - down * ax - offset, across * by - down * bx - offset
        if (a > 0 and b > 0) or (a < 0 and b < 0):
            continue
        first = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        if first * (first + a - b) < 0:
            counts[1] += a > 0 or b > 0
            counts[-1] += a < 0 or b < 0
    return counts


def enters(start: Point, end: Point, block: Block, side: int = 0) -> bool:
    """Whether the line passes through the inside of a block. `side` is as for `crossings`."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    left, right = block.left * UNIT - x, (block.right + 1) * UNIT - x
    top, bottom = block.top * UNIT - y, (block.bottom + 1) * UNIT - y
    if across and (left >= max(across, 0) or right <= min(across, 0)):
        return False
    if down and (top >= max(down, 0) or bottom <= min(down, 0)):
        return False
    # How far the block's corners lie to either side, doubled so that a hair can be 1.
    vertical, horizontal = (across * top, across * bottom), (down * left, down * right)
    least, most = min(vertical) - max(horizontal), max(vertical) - min(horizontal)
    return 2 * least < side < 2 * most


def passes_through(start: Point, end: Point, squares: Collection[Square]) -> bool:
    """Whether the line enters one of the squares, or runs between two that share an edge."""
    if any(enters(start, end, Block(*square, *square)) for square in squares):
        return True
    if start[0] != end[0] and start[1] != end[1]:
        return False
    beside = [
        {square for square in squares if enters(start, end, Block(*square, *square), side)}
        for side in (1, -1)
    ]
    return any(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a in beside[0] for b in beside[1])
