"""The shortest ways from square to square, for a walker and for a sound."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from calculators.board import HEADINGS, UNIT, Block, Square
from calculators.geometry.floor import Floor
from calculators.geometry.lines import touches
from calculators.geometry.measure import apart, distance
from calculators.geometry.walls import Wall

LONGEST_DETOUR = 30
"""A way round that adds more squares than this to the straight line is not looked for."""
_EVERY_EXIT = frozenset(HEADINGS.values())


class Moves:
    """The steps that can be taken from each square. None may so much as touch a wall's corner."""

    def __init__(self, floor: Floor, opens_doors: bool) -> None:
        self._floor = floor
        self._barriers = [floor.impassable] if opens_doors else [floor.impassable, floor.doors]
        self._known: dict[Square, list[tuple[Square, bool]]] = {}
        self._known_exits: dict[Square, Collection[Square]] = {}

    def of(self, square: Square) -> list[tuple[Square, bool]]:
        """Each square that can be reached in one step, and whether that step is diagonal."""
        if square not in self._known:
            self._known[square] = self._found(square)
        return self._known[square]

    def _found(self, square: Square) -> list[tuple[Square, bool]]:
        (column, row), steps = square, []
        exits = self._exits(square)
        for across, down in HEADINGS.values():
            goal = column + across, row + down
            if (across, down) not in exits:
                continue
            if self._floor.board.holds(goal) and (-across, -down) in self._exits(goal):
                steps.append((goal, bool(across and down)))
        return steps

    def _exits(self, square: Square) -> Collection[Square]:
        """The headings in which the way from a square's centre to its edge touches nothing."""
        if square not in self._known_exits:
            left, top = square[0] * UNIT, square[1] * UNIT
            walls = [wall for index in self._barriers for wall in index.touching(square)]
            moved = [(ax - left, ay - top, bx - left, by - top) for ax, ay, bx, by in walls]
            self._known_exits[square] = _EVERY_EXIT.intersection(*map(_exits_past, moved))
        return self._known_exits[square]


@lru_cache(maxsize=256)
def _exits_past(wall: Wall) -> list[Square]:
    """The headings that one wall leaves open from square 0,0. Most walls are like many others."""
    half = UNIT // 2
    return [
        (across, down)
        for across, down in HEADINGS.values()
        if not touches((half, half), (half + across * half, half + down * half), [wall])
    ]


@lru_cache(maxsize=4)
def steps_on(floor: Floor, *, opens_doors: bool) -> Moves:
    return Moves(floor, opens_doors)


class Search:
    """The shortest ways out from some squares, found only as far as they are asked for.

    Lengths are in halves of a square.
    """

    def __init__(self, steps: Moves, starts: Iterable[Square], diagonal: int) -> None:
        self._steps, self._diagonal = steps, diagonal
        self._lengths: dict[Square, int] = {}
        self._queue = sorted((0, square) for square in starts)
        self._queued = {square: length for length, square in self._queue}

    def length_to(self, goal: Square, limit: int | None = None) -> int | None:
        """The length of the shortest way to a square, or None if none is within the limit."""
        lengths, queue, queued = self._lengths, self._queue, self._queued
        while goal not in lengths and queue and (limit is None or queue[0][0] <= limit):
            length, square = heappop(queue)
            if square in lengths:
                continue
            lengths[square] = length
            for neighbour, is_diagonal in self._steps.of(square):
                further = length + (self._diagonal if is_diagonal else 2)
                if further < queued.get(neighbour, further + 1):
                    queued[neighbour] = further
                    heappush(queue, (further, neighbour))
        found = lengths.get(goal)
        return None if found is None or (limit is not None and found > limit) else found


@lru_cache(maxsize=16)
def _sounds_reaching(floor: Floor, listener: Block, diagonal: int) -> Search:
    return Search(steps_on(floor, opens_doors=False), listener.squares, diagonal)


def way_round(floor: Floor, listener: Block, source: Block, diagonal: int) -> int | None:
    """Squares from one to the other through openings, past no closed door or window, if any."""
    search = _sounds_reaching(floor, listener, diagonal)
    limit = 2 * (distance(listener, source, diagonal) + LONGEST_DETOUR) + 1
    shortest = None
    for square in source.squares:
        # Each way that is found becomes the limit, so the last is the shortest.
        if (length := search.length_to(square, limit)) is not None:
            shortest = limit = length
    return None if shortest is None else shortest // 2


def walk(
    floor: Floor,
    start: Square,
    goal: Square,
    diagonal: int,
    watchers: Sequence[Block] = (),
    longest: int | None = None,
) -> list[Square] | None:
    """The squares after the start on a shortest walk, opening doors. None if there is no way.

    Of equal ways it takes the straightest, and then the one furthest from the watchers.
    """
    steps = steps_on(floor, opens_doors=True)
    search = Search(steps, [goal], diagonal)
    left = search.length_to(start, None if longest is None else 2 * longest)
    if left is None:
        return None

    def preference(square: Square) -> tuple[int, int]:
        across, down = goal[0] - start[0], goal[1] - start[1]
        off_line = abs(across * (square[1] - start[1]) - down * (square[0] - start[0]))
        gaps = (gap for watcher in watchers for gap in apart(watcher, Block.of(square)))
        return off_line, -sum(gap * gap for gap in gaps)

    path = [start]
    while left:
        onward = {}
        for square, is_diagonal in steps.of(path[-1]):
            rest = left - (diagonal if is_diagonal else 2)
            if search.length_to(square, rest) == rest:
                onward[square] = rest
        path.append(min(onward, key=preference))
        left = onward[path[-1]]
    return path[1:]
