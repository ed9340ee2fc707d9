"""A tapped path as a walk or a beat, and a walk's worst step. It needs the geometry."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from calculators.board import MAX_MOVE, Square
from calculators.errors import StealthbookError, TooLargeError
from calculators.geometry.ways import walk
from calculators.modifiers.assembly import check_of, require_joinable
from calculators.modifiers.board import RoundOnBoard, danger
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair
from calculators.odds.budget import Budget
from calculators.odds.procedure import chance_of
from calculators.odds.query import OddsQuery
from calculators.pauses import Paused
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.grid import Cell, grid_of
from calculators.results.cell_chance import chance_in
from calculators.rules.scale import scale_of
from calculators.scene.board import with_token
from calculators.scene.scene import MAX_CHECKS, Creature, Scene, side_of
from calculators.scene.settings import unrolled, with_table

Move = tuple[Square, ...]


class WalkStep(NamedTuple):
    number: int
    """The check, counted from 1."""
    chance: Fraction
    """Of passing that check alone, with fresh dice. It is 0 where someone may not try."""


class WalkRisk(NamedTuple):
    """The worst step that is still to come, and who is most at risk there."""

    step: WalkStep
    checks: int
    """In the whole walk."""
    is_even: bool
    """Whether every step to come has this same chance."""
    sneak: str
    observer: str
    pair: Pair


def with_path(scene: Scene, who: str, taps: Sequence[Square]) -> Scene:
    """The scene with a creature going from the first of these squares through the others.

    It makes a check where it starts, and one for each move at the game's pace. A sneak passes
    through each of the squares. An observer stops on each, and goes back the same way unless it
    ends where it began. Raises `StealthbookError`.
    """
    if scene.board is None or not taps or not all(map(scene.board.holds, taps)):
        raise StealthbookError("A path needs squares on the board.")
    board, creature = RoundOnBoard(scene), scene.creature(who)
    is_sneak = side_of(who) == "sneak"
    pace = board.typed(creature if is_sneak else Creature("s0"), None)[0][board.grid.pace]
    if is_sneak:
        moves = _paced(board, _path(board, taps), max(pace, 1))
    else:
        legs = (_paced(board, _path(board, leg), max(pace, 1))[1:] for leg in pairwise(taps))
        moves = _beat([taps[0], *(move[-1] for leg in legs for move in leg)])
    if len(moves) > MAX_CHECKS:
        raise TooLargeError(f"A walk has {MAX_CHECKS} checks at most; this has {len(moves)}.")
    # A link gives only a move's end, unless the way there is not the one that it would assume.
    # That one shifts as the observers move, so it is not trusted to pass a tapped square.
    written = [moves[0]]
    for previous, move in pairwise(moves):
        is_steered = not set(taps).isdisjoint(move[:-1]) and _bends((previous[-1], *move))
        is_assumed = not is_steered and board.way(previous[-1], move[-1]) == move
        written.append(move[-1:] if is_assumed else move)
    scene = with_token(scene, who, creature.token._replace(moves=tuple(written)))
    if is_sneak and board.grid.one_roll and len(moves) > 1:
        scene = with_table(scene, rolls="kept")
    return scene


def _bends(squares: Sequence[Square]) -> bool:
    return len({(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(squares)}) > 1


def _path(board: RoundOnBoard, taps: Sequence[Square]) -> list[Square]:
    path, diagonal = [taps[0]], scale_of(board.scene.ruleset).diagonal
    for goal in taps[1:]:
        way = walk(board.floor, path[-1], goal, diagonal, board.watchers)
        if way is None:
            raise StealthbookError(f"There is no way to square {goal[0]},{goal[1]}.")
        path += way
    return path


def _paced(board: RoundOnBoard, path: list[Square], pace: int) -> list[Move]:
    """The first square, and then moves of at most `pace` squares. Brush and low walls cost two."""
    floor, diagonal = board.floor, scale_of(board.scene.ruleset).diagonal
    moves, halves = [[path[0]]], None
    for (x, y), square in pairwise(path):
        cost = diagonal if x != square[0] and y != square[1] else 2
        if square in floor.brush or square in floor.low:
            cost *= 2
        if halves is None or (halves + cost) // 2 > pace or len(moves[-1]) == MAX_MOVE:
            moves.append([])
            halves = 0
        moves[-1].append(square)
        halves += cost
    return [tuple(move) for move in moves]


def _beat(stops: list[Square]) -> list[Move]:
    """An observer's stops, as a list that can be repeated."""
    is_loop = len(stops) > 1 and stops[-1] == stops[0]
    return [(stop,) for stop in (stops[:-1] if is_loop else stops + stops[-2:0:-1])]


def steps_of(scene: Scene) -> Paused[list[WalkStep]]:
    """Each check that is left of a walk, by itself. Raises `StealthbookError` if too large."""
    series, steps = calculation_of(unrolled(scene)).series, []
    for number, matrix in enumerate((yield from series.finding_matrices()), scene.table.round):
        yield
        steps.append(WalkStep(number, chance_of_one_check(matrix)))
    return steps


def chance_of_one_check(matrix: Matrix) -> Fraction:
    """The chance of success, however many checks follow. It is 0 if anyone may not try."""
    if not matrix.allowed:
        return Fraction(0)
    check = check_of(matrix)
    require_joinable(matrix, check)
    return chance_of(OddsQuery.whole(check, Budget()))


def worst_step(steps: Sequence[WalkStep]) -> WalkStep:
    """The step with the lowest chance. Of equals, the first."""
    return min(steps, key=lambda step: step.chance)


def risk_of(scene: Scene) -> Paused[WalkRisk]:
    """What is left of a walk, at its worst. Raises `StealthbookError` as `steps_of` does."""
    to_come = yield from steps_of(scene)
    step = worst_step(to_come)
    yield
    now = Calculation(with_table(unrolled(scene), round=step.number))

    def safety(cell: Cell) -> tuple[Fraction, list[int]]:
        chance = chance_in(now, cell) if cell.looks else Fraction(int(cell.is_allowed))
        return chance, [-part for part in danger(now.matrix.pairs[cell.sneak][cell.observer])]

    cell = min((cell for row in grid_of(now) for cell in row), key=safety)
    return WalkRisk(
        step,
        to_come[-1].number,
        len(to_come) > 1 and all(other.chance == step.chance for other in to_come),
        now.matrix.scene.sneaks[cell.sneak].id,
        now.matrix.scene.observers[cell.observer].id,
        now.matrix.pairs[cell.sneak][cell.observer],
    )
