"""Which lines between the corners of two squares no wall stops."""

from functools import lru_cache

from calculators.board import UNIT, Block, Point, Square
from calculators.geometry.floor import Floor
from calculators.geometry.gaps import has_gap
from calculators.geometry.lines import End, Sides, centre_of, is_clear, open_sides
from calculators.geometry.walls import Wall

_MOST_POINTS = 512
"""More than two rows of corners, which is what a pass over the widest board comes back to."""


class Outlook:
    """The lines from one square's corners.

    Four squares meet at a corner, so the lines to it are remembered for the other three.
    """

    def __init__(self, floor: Floor, own: Square) -> None:
        self._floor, self._own, self._eyes = floor, own, floor.corners(own)
        self._reached: dict[Point, list[Sides]] = {}
        """For each point, the sides of it that each eye sees."""

    def lines_to(self, target: Square) -> list[tuple[End, list[bool]]]:
        """Each corner worth looking from, and which of its four lines are clear.

        There is none if no line at all joins the squares.
        """
        walls = _in_the_way(self._floor, self._own, target)
        if walls is None:
            return []
        eyes, corners = self._eyes, self._floor.corners(target)
        reached = [self._sides_seen(corner[:2], walls) for corner in corners]
        if any(map(any, reached)):
            by_corner = [
                [corner[2:] in sides for sides in by_eye]
                for corner, by_eye in zip(corners, reached, strict=True)
            ]
            views = [
                (eye, clear) for eye, *clear in zip(eyes, *by_corner, strict=True) if any(clear)
            ]
            if views:
                return views
        centres = centre_of(Block.of(self._own)), centre_of(Block.of(target))
        if is_clear(*centres, walls) or has_gap(eyes, corners, walls):
            return [(eyes[0], [False] * len(corners))]
        return []

    def _sides_seen(self, point: Point, walls: list[Wall]) -> list[Sides]:
        if point not in self._reached:
            if len(self._reached) == _MOST_POINTS:
                del self._reached[next(iter(self._reached))]
            self._reached[point] = [open_sides(eye, point, walls) for eye in self._eyes]
        return self._reached[point]


@lru_cache(maxsize=32)
def outlook_from(floor: Floor, own: Square) -> Outlook:
    return Outlook(floor, own)


def _in_the_way(floor: Floor, own: Square, target: Square) -> list[Wall] | None:
    """The walls that lines between two squares may meet. None if one wall stops them all.

    Those that stand across most of the way come first, since they settle most lines.
    """
    across, down = target[0] - own[0], target[1] - own[1]
    x, y = own[0] * UNIT + UNIT // 2, own[1] * UNIT + UNIT // 2
    offset, half_width = across * y - down * x, (abs(across) + abs(down)) * UNIT // 2
    widths = {}
    for wall in floor.opaque.between(own, target):
        ax, ay, bx, by = wall
        a, b = across * ay - down * ax - offset, across * by - down * bx - offset
        least, most = (a, b) if a < b else (b, a)
        if least > half_width or most < -half_width:
            continue
        if least < -half_width and most > half_width:
            near = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            far = near + (a - b) * UNIT
            margin = (abs(bx - ax) + abs(by - ay)) * UNIT // 2
            if min(near, far) <= -margin and max(near, far) >= margin:
                return None
        least = least if least > -half_width else -half_width
        most = most if most < half_width else half_width
        widths[wall] = most - least
    return sorted(widths, key=widths.__getitem__, reverse=True)
