"""What an observer sees of a sneak: the lines between them, and what each one meets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from calculators.board import Block, Obstacle, Sightline, Square
from calculators.geometry.floor import Floor
from calculators.geometry.lines import End, centre_of, enters, is_clear, passes_through
from calculators.geometry.measure import distance
from calculators.geometry.outlook import outlook_from
from calculators.geometry.walls import swept

_OBSTACLES: tuple[Obstacle, ...] = ("wall", "low", "brush", "creature")


class Method(NamedTuple):
    """How a game tests for cover."""

    lines: Literal["corners", "centres"] = "corners"
    """From the observer's best corner to the sneak's four, or one line between their centres."""
    diagonal: int = 3
    """A diagonal step, in halves of a square."""
    low_reach: int | None = None
    """A low obstacle counts this many squares from the sneak, unless the observer is nearer to it.
    With None it always counts."""


class Sight(NamedTuple):
    lines: tuple[Sightline, ...]
    """Those that decided it. Between two who are walled off, the line between their centres."""
    is_walled_off: bool = False
    """No line at all joins the two."""
    creatures: tuple[Block, ...] = ()
    """Those that the lines meet."""

    def meeting(self, obstacle: Obstacle) -> int:
        """How many lines meet this."""
        return sum(line.meets == obstacle for line in self.lines)


class _Clutter(NamedTuple):
    """What may lie between two creatures, short of walls."""

    low: set[Square]
    brush: set[Square]
    creatures: Sequence[Block]


def view(
    floor: Floor, observer: Block, sneak: Block, method: Method, others: Sequence[Block] = ()
) -> Sight:
    """The observer's best view. A large one picks a square of its own, and of a large sneak's.

    `others` are the creatures that might be in the way, the smallest first.
    """
    centres = centre_of(observer), centre_of(sneak)
    # One that shares a square with either of the two is not between them.
    others = [other for other in others if not (other.overlaps(observer) or other.overlaps(sneak))]
    if method.lines == "centres":
        walls = floor.opaque.between(observer.middle, sneak.middle)
        clutter = _clutter(floor, observer, sneak, method, others)
        seen = _looked(centres[0], centres[1:], [is_clear(*centres, walls)], clutter)
        if not seen.meeting("wall") or any(_corner_views(floor, observer, sneak, method, ())):
            return seen
    elif best := _best(_corner_views(floor, observer, sneak, method, others), others):
        return best
    return Sight((Sightline(observer.centre, sneak.centre, "wall"),), is_walled_off=True)


def _best(views: Iterable[Sight], others: Sequence[Block]) -> Sight | None:
    best, least = None, None
    for seen in views:
        met = [line.meets for line in seen.lines]
        if not any(met):
            return seen
        walls, low, brush, creatures = map(met.count, _OBSTACLES)
        largest = max(map(others.index, seen.creatures), default=0)
        hidden = walls + low, walls, brush, creatures, largest
        if least is None or hidden < least:
            best, least = seen, hidden
    return best


def _corner_views(
    floor: Floor, observer: Block, sneak: Block, method: Method, others: Sequence[Block]
) -> Iterator[Sight]:
    """The view from each corner, for every two of their squares that some line joins."""
    clutter = None
    for own, target in product(_rim(observer), _rim(sneak)):
        for eye, are_clear in outlook_from(floor, own).lines_to(target):
            clutter = clutter or _clutter(floor, observer, sneak, method, others)
            yield _looked(eye, floor.corners(target), are_clear, clutter)


def _rim(block: Block) -> list[Square]:
    left, top, right, bottom = block
    if left == right and top == bottom:
        return [(left, top)]
    return [(x, y) for x, y in block.squares if x in (left, right) or y in (top, bottom)]


def _clutter(
    floor: Floor, observer: Block, sneak: Block, method: Method, others: Sequence[Block]
) -> _Clutter:
    if not (floor.low or floor.brush):
        return _Clutter(set(), set(), others)
    near = set()
    for own, target in product(_rim(observer), _rim(sneak)):
        path = [(own[0] + x, own[1] + y) for x, y in swept(target[0] - own[0], target[1] - own[1])]
        near.update(path)
        # A line along a row or a column has squares on its other side too.
        if own[0] == target[0]:
            near.update((x + side, y) for x, y in path for side in (1, -1))
        if own[1] == target[1]:
            near.update((x, y + side) for x, y in path for side in (1, -1))
    near.difference_update(observer.squares, sneak.squares)

    def is_of_use(square: Square) -> bool:
        to_sneak = distance(Block.of(square), sneak, method.diagonal)
        to_observer = distance(Block.of(square), observer, method.diagonal)
        return method.low_reach is None or to_sneak <= min(method.low_reach, to_observer)

    return _Clutter(set(filter(is_of_use, near & floor.low)), near & floor.brush, others)


def _looked(eye: End, corners: Sequence[End], are_clear: list[bool], clutter: _Clutter) -> Sight:
    lines, creatures = [], []
    for corner, is_open in zip(corners, are_clear, strict=True):
        start, end = eye[:2], corner[:2]
        meets: Obstacle = ""
        if not is_open:
            meets = "wall"
        elif clutter.low and passes_through(start, end, clutter.low):
            meets = "low"
        elif clutter.brush and passes_through(start, end, clutter.brush):
            meets = "brush"
        elif met := [other for other in clutter.creatures if enters(start, end, other)]:
            meets = "creature"
            creatures += met
        lines.append(Sightline(start, end, meets))
    return Sight(tuple(lines), creatures=tuple(dict.fromkeys(creatures)))
