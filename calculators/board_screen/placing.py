"""Tokens are put down: one, the party as one, or along a path."""

from collections.abc import Sequence
from math import dist

from calculators.advice.walks import with_path
from calculators.board import Block, Board, Square, Token
from calculators.errors import StealthbookError
from calculators.geometry.floor import floor_of
from calculators.geometry.lines import centre_of, is_clear
from calculators.modifiers.board import RoundOnBoard
from calculators.scene.board import (
    move_after,
    moved_to,
    side_in_squares,
    space_of,
    square_of,
    with_token,
)
from calculators.scene.distances import DISTANCE
from calculators.scene.scene import MAX_CHECKS, Creature, Field, Scene, side_of
from calculators.scene.settings import with_value

_CLOSE_RANKS = 4
"""How far from the leader a companion may be put, when her own place is not free."""


def with_board(scene: Scene, board: Board) -> Scene:
    """The scene on this board. A token that would be off it comes to the nearest free square."""
    scene = scene._replace(board=board)
    for creature in scene.creatures:
        squares = [square for move in creature.token.moves for square in move]
        if not all(map(board.holds, squares)):
            column, row = squares[0]
            edge = max(min(column, board.columns - 1), 0), max(min(row, board.rows - 1), 0)
            square = _free_square(scene, edge, edge, _taken(scene, [creature.id]))
            scene = with_token(scene, creature.id, creature.token._replace(moves=((square,),)))
    return scene


def moved(scene: Scene, movers: Sequence[str], goal: Square) -> Scene:
    """The scene with the first of these on a square, and the rest in formation."""
    assert scene.board
    if goal in floor_of(scene.board).solid:
        raise StealthbookError("That square is solid.")
    for who, square in formation(scene, movers, goal).items():
        scene = _without_typed_distances(moved_to(scene, who, square), who)
    return scene


def formation(scene: Scene, movers: Sequence[str], goal: Square) -> dict[str, Square]:
    """Where each goes when the first goes to a square. No one ends behind a wall from her."""
    leader, *companions = movers
    start = square_of(scene, scene.creature(leader))
    squares, taken = {leader: goal}, _taken(scene, movers)
    taken.update(_space(scene, leader, goal))
    for who in companions:
        own, wanted = square_of(scene, scene.creature(who)), goal
        if own and start:
            wanted = own[0] + goal[0] - start[0], own[1] + goal[1] - start[1]
        squares[who] = _free_square(scene, wanted, goal, taken)
        taken.update(_space(scene, who, squares[who]))
    return squares


def stepped_aside(scene: Scene, who: str) -> Scene:
    """The scene with a copy on the free square nearest to the one that it shares.

    If it has a path, that runs beside the one that it was given.
    """
    creature = scene.creature(who)
    if not (scene.board and creature.token.moves) or creature.is_out:
        return scene
    stops, side = creature.token.squares, side_in_squares(scene, creature)
    others = [other for other in scene.creatures if other.id != who and not other.is_out]
    squares: list[Square] = []
    for number, stop in enumerate(stops):
        taken = {square for other in others for square in _space_in_check(scene, other, number)}
        wanted = stop
        if squares:
            wanted = stop[0] + squares[0][0] - stops[0][0], stop[1] + squares[0][1] - stops[0][1]
        squares.append(_free_square(scene, wanted, stop, taken, side))
    return with_token(scene, who, creature.token._replace(moves=Token.on(*squares).moves))


def walking(scene: Scene, movers: Sequence[str], taps: Sequence[Square]) -> Scene:
    """The scene with these going from where they stand through the tapped squares, from now on."""
    stops = [formation(scene, movers, tap) for tap in taps]
    for who in movers:
        start = square_of(scene, scene.creature(who)) or stops[0][who]
        scene = with_path(scene, who, [start, *(stop[who] for stop in stops)])
        scene = _without_typed_distances(_starting_now(scene, who), who)
    return scene


def standing(scene: Scene, movers: Sequence[str]) -> Scene:
    """The scene in which these have no path, and stay where they are."""
    for creature in map(scene.creature, movers):
        if square := square_of(scene, creature):
            scene = with_token(scene, creature.id, creature.token._replace(moves=((square,),)))
    return scene


def off_the_board(scene: Scene, who: str) -> Scene:
    return with_token(scene, who, Token(space=scene.creature(who).token.space))


def path_of(placed: RoundOnBoard, creature: Creature) -> list[Square]:
    """Every square that it passes, in order. An observer's beat comes back to its start."""
    moves = creature.token.moves
    if side_of(creature.id) == "observer" and len(moves) > 1:
        moves = (*moves, moves[0])
    path = list(moves[0]) if moves else []
    for move in moves[1:]:
        path += move if len(move) > 1 else placed.way(path[-1], move[0])
    return path


def _starting_now(scene: Scene, who: str) -> Scene:
    """The scene with a new path shifted to start in this round, since moves count from round 1."""
    token, done = scene.creature(who).token, scene.table.round - 1
    moves = token.moves
    if side_of(who) == "observer":
        cut = -done % len(moves)
        moves = moves[cut:] + moves[:cut]
    elif done + len(moves) > MAX_CHECKS:
        raise StealthbookError(f"A walk must end by round {MAX_CHECKS}.")
    else:
        moves = moves[:1] * done + moves
    return with_token(scene, who, token._replace(moves=moves))


def _without_typed_distances(scene: Scene, who: str) -> Scene:
    """The scene without a moved creature's typed distances, which would outrank the board."""
    if DISTANCE not in scene.ruleset.inputs:
        return scene
    for sneak in scene.sneaks:
        for observer in scene.observers:
            if who in (sneak.id, observer.id) and sneak.token.moves and observer.token.moves:
                scene = with_value(scene, Field("", sneak.id, observer.id), DISTANCE, None)
                scene = with_value(scene, Field.of(observer.id, ""), DISTANCE, None)
    return scene


def _space(scene: Scene, who: str, square: Square) -> list[Square]:
    return (space_of(scene, scene.creature(who), square) or Block.of(square)).squares


def _space_in_check(scene: Scene, creature: Creature, number: int) -> list[Square]:
    """The squares that it fills in a check, counted from 0."""
    stops = creature.token.squares
    return _space(scene, creature.id, stops[move_after(creature, number)]) if stops else []


def _taken(scene: Scene, movers: Sequence[str]) -> set[Square]:
    others = (other for other in scene.creatures if other.id not in movers)
    spaces = (space_of(scene, other) for other in others if not other.is_out)
    return {square for space in spaces if space for square in space.squares}


def _free_square(
    scene: Scene, wanted: Square, leader: Square, taken: set[Square], side: int = 1
) -> Square:
    """The free square nearest to the wanted one that has no wall between it and the leader.

    It is the top left of a free space with this `side`.
    """
    assert scene.board
    floor, (column, row) = floor_of(scene.board), leader

    def is_free(square: Square) -> bool:
        if not floor.board.holds(square) or square in taken or square in floor.solid:
            return False
        ends = centre_of(Block.of(leader)), centre_of(Block.of(square))
        return is_clear(*ends, floor.opaque.between(leader, square))

    around = Block.of((column - _CLOSE_RANKS, row - _CLOSE_RANKS), 2 * _CLOSE_RANKS + 1).squares
    around.sort(key=lambda square: dist(square, wanted) + dist(square, leader))
    fitting = (
        corner for corner in [wanted, *around] if all(map(is_free, Block.of(corner, side).squares))
    )
    return next(fitting, leader)
