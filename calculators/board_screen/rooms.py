"""Tokens are given a first place on a map that has just been opened."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

from calculators.board import UNIT, Block, Board, Point, Square
from calculators.board_screen.placing import moved, standing, with_board
from calculators.geometry.floor import Floor, floor_of
from calculators.geometry.lines import touches
from calculators.geometry.walls import WallIndex, pieces
from calculators.scene.board import side_in_squares, square_of, with_token
from calculators.scene.scene import Creature, Scene, side_of

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_SMALLEST_ROOM = 4
"""Anything less is taken for a pillar or a cupboard."""
_APART = 6
"""The squares between the sides, where they must share a room."""


class Room(NamedTuple):
    """Squares that are joined with no wall, door or window between them."""

    squares: frozenset[Square]
    is_in_use: bool
    """Whether it has a door, a window or a light, as the inside of a rock does not."""
    openness: float
    """The share of its outline where it runs off the board."""

    @property
    def promise(self) -> tuple[bool, bool, float]:
        """A sort key, greater as it is more surely a room and less the ground outside."""
        is_roomy = len(self.squares) >= _SMALLEST_ROOM
        return is_roomy, self.is_in_use, len(self.squares) * (1 - self.openness) ** 8

    @property
    def middle(self) -> Square:
        columns, rows = zip(*self.squares, strict=True)
        return _nearest(self.squares, (sum(columns) / len(columns), sum(rows) / len(rows)))


def on_new_map(scene: Scene, board: Board) -> Scene:
    """The scene on an opened map, with the observers in its best room and the sneaks close by.

    Another version of the same map leaves everyone where they are.
    """
    old = scene.board
    if old and (old.is_drawn or old.picture) and _size(old) == _size(board):
        return with_board(scene, board)
    placed = [creature for creature in scene.creatures if creature.token.moves]
    scene = standing(scene, [creature.id for creature in placed])
    if not (placed and board.is_drawn):
        return with_board(_centred(scene, board), board)
    scene, (guarded, entered) = scene._replace(board=board), _two_rooms(board)
    post = guarded.middle
    start = entered.middle
    if entered is guarded:
        start = min(sorted(guarded.squares), key=lambda square: abs(dist(square, post) - _APART))
    taken: set[Square] = set()
    for creature in placed:
        is_sneak = side_of(creature.id) == "sneak"
        room, aim = (entered, start) if is_sneak else (guarded, post)
        square = _free_place(scene, creature, room, aim, taken)
        taken.update(Block.of(square, side_in_squares(scene, creature)).squares)
        scene = moved(scene, [creature.id], square)
    return scene


def _size(board: Board) -> tuple[int, int]:
    return board.columns, board.rows


def _centred(scene: Scene, board: Board) -> Scene:
    """The scene with its tokens in the middle of this board, as far apart as they were."""
    creatures = scene.creatures
    squares = {
        creature.id: square for creature in creatures if (square := square_of(scene, creature))
    }
    if not squares:
        return scene
    columns, rows = zip(*squares.values(), strict=True)
    across = (board.columns - 1 - min(columns) - max(columns)) // 2
    down = (board.rows - 1 - min(rows) - max(rows)) // 2
    for who, (column, row) in squares.items():
        token = scene.creature(who).token
        scene = with_token(scene, who, token._replace(moves=(((column + across, row + down),),)))
    return scene


def _free_place(
    scene: Scene, creature: Creature, room: Room, aim: Square, taken: set[Square]
) -> Square:
    """The square nearest the aim where it fits in the room, clear of walls and of the others."""
    assert scene.board
    board, floor, side = scene.board, floor_of(scene.board), side_in_squares(scene, creature)
    around = Block.of((aim[0] - 2 * _APART, aim[1] - 2 * _APART), 4 * _APART + 1).squares

    def faults(square: Square) -> tuple[bool, bool, bool, float]:
        space = Block.of(square, side).squares
        return (
            not taken.isdisjoint(space),
            not room.squares.issuperset(space),
            any(_is_cut(floor, part) for part in space if board.holds(part)),
            dist(square, aim),
        )

    return min(filter(board.holds, around), key=faults)


def _is_cut(floor: Floor, square: Square) -> bool:
    """Whether a wall runs through the square, and not merely along its side."""
    left, top = square[0] * UNIT + UNIT // 5, square[1] * UNIT + UNIT // 5
    right, bottom = left + UNIT * 3 // 5, top + UNIT * 3 // 5
    walls = list(floor.opaque.touching(square))
    diagonals = ((left, top), (right, bottom)), ((left, bottom), (right, top))
    return any(touches(start, end, walls) for start, end in diagonals)


@lru_cache(maxsize=1)
def _two_rooms(board: Board) -> tuple[Room, Room]:
    """The likeliest room, and the likeliest that a door joins to it, or else the same again."""
    rooms = sorted(_rooms(board), key=lambda room: room.promise, reverse=True)
    best = rooms[0]
    doorways = [_beside(door) for door in board.doors + board.open_doors]
    beyond = {square for sides in doorways if best.squares & sides for square in sides}
    joined = (room for room in rooms[1:] if room.promise[0] and room.squares & beyond)
    return best, next(joined, best)


def _beside(opening: Sequence[Point]) -> set[Square]:
    """The squares on both sides of a door or a window."""
    (x, y), (end_x, end_y) = opening[0], opening[-1]
    scale = 0.75 * UNIT / (dist((x, y), (end_x, end_y)) or 1)
    across, down = (y - end_y) * scale, (end_x - x) * scale
    middle = (x + end_x) / 2, (y + end_y) / 2
    return {
        (int((middle[0] + way * across) // UNIT), int((middle[1] + way * down) // UNIT))
        for way in (-1, 1)
    }


def _rooms(board: Board) -> Iterator[Room]:
    openings = board.doors + board.open_doors + board.windows
    in_use = {lamp.square for lamp in board.lights}.union(*map(_beside, openings))
    walls = WallIndex(board.columns, board.rows, pieces(board.walls + openings))
    seen: set[Square] = set()
    for square in Block(0, 0, board.columns - 1, board.rows - 1).squares:
        if square not in seen:
            squares, openness = _room_around(board, walls, square)
            seen |= squares
            yield Room(squares, not in_use.isdisjoint(squares), openness)


def _room_around(board: Board, walls: WallIndex, start: Square) -> tuple[frozenset[Square], float]:
    """The squares of a room, and its openness."""
    squares, queue, walled, unwalled = {start}, [start], 0, 0
    while queue:
        column, row = square = queue.pop()
        x, y, own = column * UNIT + UNIT // 2, row * UNIT + UNIT // 2, [*walls.touching(square)]
        for across, down in _SIDES:
            beyond = column + across, row + down
            if beyond in squares:
                continue
            is_on_board = board.holds(beyond)
            near = [*own, *walls.touching(beyond)] if is_on_board else own
            if near and touches((x, y), (x + across * UNIT, y + down * UNIT), near):
                walled += 1
            elif is_on_board:
                squares.add(beyond)
                queue.append(beyond)
            else:
                unwalled += 1
    return frozenset(squares), unwalled / (walled + unwalled)


def _nearest(squares: frozenset[Square], point: tuple[float, float]) -> Square:
    return min(squares, key=lambda square: (dist(square, point), square))
