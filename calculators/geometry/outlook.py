"""Which lines between the corners of two squares no wall stops."""

from collections.abc import Sequence
from functools import lru_cache

from calculators.board import UNIT, Block, Point, Square
from calculators.geometry.floor import Floor
from calculators.geometry.gaps import has_gap
from calculators.geometry.lines import End, Sides, centre_of, is_clear, open_sides
from calculators.geometry.walls import Wall

_HALF = UNIT // 2
_MOST_POINTS = 512
"""More than two rows of corners, which is what a pass over the widest board comes back to."""


class Outlook:
    """The lines from one square's corners.

    Four squares meet at a corner, so the lines to it are remembered for the other three.
    """

    def __init__(self, floor: Floor, own: Square) -> None:
        self._floor, self._own, self._eyes = floor, own, floor.corners(own)
        self._centre = centre_of(Block.of(own))
        self._reached: dict[Point, list[Sides]] = {}
        """For each point, the sides of it that each eye sees."""

    def lines_to(self, target: Square) -> Sequence[tuple[End, Sequence[bool]]]:
        """Each corner worth looking from, and which of its four lines are clear.

        There is none if no line at all joins the squares.
        """
        walls = _in_the_way(self._floor, self._own, target)
        if walls is None:
            return []
        eyes, corners = self._eyes, self._floor.corners(target)
        reached = [self._reached.get(end[:2]) or self._look_at(end[:2], walls) for end in corners]
        if any(map(any, reached)):
            by_corner = [
                [corner[2:] in sides for sides in by_eye]
                for corner, by_eye in zip(corners, reached, strict=True)
            ]
            lines = zip(eyes, zip(*by_corner, strict=True), strict=True)
            if views := [(eye, are_clear) for eye, are_clear in lines if True in are_clear]:
                return views
        centre = target[0] * UNIT + _HALF, target[1] * UNIT + _HALF, 0, 0
        if is_clear(self._centre, centre, walls) or has_gap(eyes, corners, walls):
            return [(eyes[0], (False,) * len(corners))]
        return []

    def _look_at(self, point: Point, walls: list[Wall]) -> list[Sides]:
        if len(self._reached) == _MOST_POINTS:
            del self._reached[next(iter(self._reached))]
        by_eye = self._reached[point] = [open_sides(eye, point, walls) for eye in self._eyes]
        return by_eye


@lru_cache(maxsize=32)
def outlook_from(floor: Floor, own: Square) -> Outlook:
    return Outlook(floor, own)


def _in_the_way(floor: Floor, own: Square, target: Square) -> list[Wall] | None:
    """The walls that lines between two squares may meet. None if one wall stops them all.

    Those that stand across most of the way come first, since they settle most lines.
    """
    across, down = target[0] - own[0], target[1] - own[1]
    x, y = own[0] * UNIT + _HALF, own[1] * UNIT + _HALF
    offset, half_width = across * y - down * x, (abs(across) + abs(down)) * UNIT // 2
    other_edge, widths = -half_width, {}
    for wall in floor.opaque.between(own, target):
        ax, ay, bx, by = wall
        a, b = across * ay - down * ax - offset, across * by - down * bx - offset
        # How far to each side of the line between the centres it reaches, as `half_width` counts.
        least, most = (a, b) if a < b else (b, a)
        if least > half_width or most < other_edge:
            continue
        if least < other_edge and most > half_width:
            near = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            far = near + (a - b) * UNIT
            margin = (abs(bx - ax) + abs(by - ay)) * _HALF
            if min(near, far) <= -margin and max(near, far) >= margin:
                return None
        least = least if least > other_edge else other_edge
        widths[wall] = (most if most < half_width else half_width) - least
    return sorted(widths, key=widths.__getitem__, reverse=True)
