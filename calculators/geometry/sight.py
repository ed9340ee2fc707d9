"""What an observer sees of a sneak: the lines between them, and what each one meets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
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


class _View(NamedTuple):
    """The lines from one point, and which of them no wall stops."""

    eye: End
    ends: Sequence[End]
    are_clear: Sequence[bool]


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
    views = _corner_views(floor, observer, sneak)
    if method.lines == "centres":
        start, end = centre_of(observer), centre_of(sneak)
        is_open = is_clear(start, end, floor.opaque.between(observer.middle, sneak.middle))
        is_seen = is_open or any(views)
        views = iter([_View(start, [end], [is_open])] if is_seen else [])
    if first := next(views, None):
        return _best(chain([first], views), _clutter(floor, observer, sneak, method, others))
    return Sight((Sightline(observer.centre, sneak.centre, "wall"),), is_walled_off=True)


def _best(views: Iterable[_View], clutter: _Clutter) -> Sight:
    """The view that hides the least. Of equals, the first."""
    best, least = Sight(()), None
    for seen in views:
        if least and seen.are_clear.count(False) > least[0]:
            continue
        met, creatures = _obstacles(seen, clutter)
        walls, low, brush, crowded = map(met.count, _OBSTACLES)
        largest = max(map(clutter.creatures.index, creatures)) if creatures else 0
        hidden = walls + low, walls, brush, crowded, largest
        if least is None or hidden < least:
            ends = zip(seen.ends, met, strict=True)
            lines = tuple([Sightline(seen.eye[:2], end[:2], meets) for end, meets in ends])
            best, least = Sight(lines, creatures=tuple(dict.fromkeys(creatures))), hidden
        if not any(hidden):
            break
    return best


def _corner_views(floor: Floor, observer: Block, sneak: Block) -> Iterator[_View]:
    """The view from each corner, for every two of their squares that some line joins."""
    for own, target in product(_rim(observer), _rim(sneak)):
        for eye, are_clear in outlook_from(floor, own).lines_to(target):
            yield _View(eye, floor.corners(target), are_clear)


def _rim(block: Block) -> list[Square]:
    left, top, right, bottom = block
    if left == right and top == bottom:
        return [(left, top)]
    return [(x, y) for x, y in block.squares if x in (left, right) or y in (top, bottom)]


def _clutter(
    floor: Floor, observer: Block, sneak: Block, method: Method, others: Sequence[Block]
) -> _Clutter:
    # One that shares a square with either of the two is not between them.
    others = [other for other in others if not (other.overlaps(observer) or other.overlaps(sneak))]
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


def _obstacles(seen: _View, clutter: _Clutter) -> tuple[list[Obstacle], list[Block]]:
    """What each line meets, and the creatures among that."""
    obstacles, creatures, start = [], [], seen.eye[:2]
    for corner, is_open in zip(seen.ends, seen.are_clear, strict=True):
        end = corner[:2]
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
        obstacles.append(meets)
    return obstacles, creatures
