"""One sneak's chance on every square of the board. It needs the geometry."""

from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from calculators.advice.walks import chance_of_one_check
from calculators.board import Block, Square
from calculators.errors import StealthbookError
from calculators.modifiers.board import RoundOnBoard
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair
from calculators.pauses import Paused
from calculators.scene.board import square_of, with_token
from calculators.scene.roster import with_stand_in
from calculators.scene.scene import WAITS, Creature, Scene
from calculators.scene.settings import unrolled


class Shading(NamedTuple):
    """A sneak's chances by square. Solid squares and observers' squares are left out."""

    chances: dict[Square, Fraction]
    """Of passing one check there by herself, with fresh dice."""
    exposed: set[Square]
    """Where she cannot hide from someone, whatever she rolls."""


def shading(scene: Scene, who: str) -> Paused[Shading]:
    """The shading for a sneak in this round. It pauses often.

    Raises `StealthbookError` if her odds are too large to work out.
    """
    if scene.board is None:
        raise StealthbookError("Shading needs a board.")
    scene = with_stand_in(_standing_alone(scene, who))
    sneak, bearers = scene.creature(who), _light_bearers(scene, who)
    board = RoundOnBoard(scene, (sneak, *bearers))
    taken = {
        square
        for observer in scene.observers
        if observer.id in board.figures
        for square in board.figures[observer.id].space.squares
    }
    alone, result = scene._replace(sneaks=(sneak,)), Shading({}, set())
    known: dict[Hashable, Fraction] = {}
    watchers = list(scene.observers)
    for square in Block(0, 0, board.floor.board.columns - 1, board.floor.board.rows - 1).squares:
        if square in taken or square in board.floor.solid:
            continue
        row = yield from _hidden_pairs(board, square, watchers)
        if row is None:
            result.exposed.add(square)
            continue
        key = tuple([(pair.check, *[own.recipe for own in pair.ledgers.values()]) for pair in row])
        if (chance := known.get(key)) is None:
            chance = known[key] = chance_of_one_check(Matrix(alone, [row]))
        result.chances[square] = chance
    return result


def _hidden_pairs(
    board: RoundOnBoard, square: Square, watchers: list[Creature]
) -> Paused[list[Pair] | None]:
    """The first sneak's pairs on a square, or None if she is exposed there.

    One who exposes her goes to the front of `watchers`, since he often does on the next square too.
    """
    sneak = board.scene.sneaks[0]
    if board.shares_light:
        row, *_ = yield from board.pairs({sneak.id: square})
        return None if any(pair.is_exposed for pair in row) else row
    figures, pairs = board.at({sneak.id: square}), {}
    for place, observer in enumerate(watchers):
        yield
        pairs[observer.id] = pair = board.heard(figures, sneak, observer).worse
        if pair.is_exposed:
            watchers.insert(0, watchers.pop(place))
            return None
    return [pairs[observer.id] for observer in board.scene.observers]


def _standing_alone(scene: Scene, who: str) -> Scene:
    """The scene as one check that only she makes, with everyone where they stand now."""
    scene = unrolled(scene)._replace(checks=1)
    for creature in scene.creatures:
        if square := square_of(scene, creature):
            scene = with_token(scene, creature.id, creature.token._replace(moves=((square,),)))
    sneak = scene.creature(who)
    own = sneak._replace(task="" if sneak.task == WAITS else sneak.task)
    sneaks = (own if other.id == who else other._replace(task=WAITS) for other in scene.sneaks)
    return scene._replace(sneaks=tuple(sneaks), table=scene.table._replace(round=1))


def _light_bearers(scene: Scene, who: str) -> list[Creature]:
    lighting = scene.ruleset.lighting
    key = lighting.sneak_light if lighting else ""
    others = (sneak for sneak in scene.sneaks if sneak.id != who)
    return [sneak for sneak in others if key in sneak.values or key in scene.values]
