"""Laying a scene out on a new board from its typed distances. It needs the geometry."""

from collections.abc import Iterator, Mapping
from itertools import count

from calculators.board import MAX_SIDE, Block, Board, Square
from calculators.geometry.measure import distance
from calculators.rules.scale import scale_of
from calculators.scene.board import side_in_squares, space_of, with_token
from calculators.scene.scene import Creature, Field, Scene
from calculators.scene.settings import shared_out, with_value

USUAL_SIZE = 20, 12
MARGIN = 2
UNTYPED_DISTANCE = 6
"""The squares between two for whom no distance is given."""
_FURTHEST = MAX_SIDE - 40
"""Anyone further off than this is put here, and keeps the distance that was typed."""
_MOST_TRIED = 600


def laid_out(scene: Scene) -> Scene:
    """The scene on a blank board. A typed distance stays only if the board cannot give it."""
    scene = shared_out(shared_out(scene, "sneak"), "observer")
    key = _distance_key(scene)
    wanted = {
        (sneak.id, observer.id): _typed_distance(scene, key, sneak, observer)
        for sneak in scene.sneaks
        for observer in scene.observers
    }
    spaces = _spaces(scene, wanted)
    left, top = (min(space[side] for space in spaces.values()) for side in (0, 1))
    width = max(space.right for space in spaces.values()) - left + 1
    height = max(space.bottom for space in spaces.values()) - top + 1
    columns = min(max(width + 2 * MARGIN, USUAL_SIZE[0]), MAX_SIDE)
    rows = min(max(height + 2 * MARGIN, USUAL_SIZE[1]), MAX_SIDE)
    scene = scene._replace(board=Board(columns, rows))
    for who, space in spaces.items():
        column = min(max(space.left - left + (columns - width) // 2, 0), columns - 1)
        row = min(max(space.top - top + (rows - height) // 2, 0), rows - 1)
        token = scene.creature(who).token
        scene = with_token(scene, who, token._replace(moves=(((column, row),),)))
    return _without_typed_distances(scene, key, wanted) if key else scene


def _distance_key(scene: Scene) -> str:
    """The input that the board gives its distance to, if the game has one."""
    findings = scale_of(scene.ruleset).grid.findings.values()
    keys = (finding.input for finding in findings if finding.amount == "board.distance")
    return next((key for key in keys if key in scene.ruleset.inputs), "")


def _typed_distance(scene: Scene, key: str, sneak: Creature, observer: Creature) -> int | None:
    values = scene.values | observer.values | scene.exceptions.get((sneak.id, observer.id), {})
    return int(values[key]) if key in values else None


def _spaces(scene: Scene, wanted: Mapping[tuple[str, str], int | None]) -> dict[str, Block]:
    """The squares that each creature fills, by id.

    The party stands to the left. Each creature in turn goes where its distances fit best.
    """
    scale = scale_of(scene.ruleset)
    spaces: dict[str, Block] = {}
    first, *companions = scene.sneaks
    spaces[first.id] = Block.of((0, 0), side_in_squares(scene, first))

    def place(creature: Creature, goals: dict[str, int | None], direction: int) -> None:
        side = side_in_squares(scene, creature)
        squares = {
            who: min(length // scale.square, _FURTHEST)
            for who, length in goals.items()
            if length is not None
        }
        anchor, reach = next(
            iter(squares.items()), (first.id, UNTYPED_DISTANCE if direction > 0 else 0)
        )
        options = (
            Block.of(square, side)
            for square in _squares_near(spaces[anchor], side, reach, direction)
        )
        best, least_error = None, None
        for tried, option in enumerate(options):
            if best and (least_error == 0 or tried > _MOST_TRIED):
                break
            if all(distance(option, taken, 2) for taken in spaces.values()):
                lengths = {who: distance(option, spaces[who], scale.diagonal) for who in squares}
                error = sum(abs(lengths[who] - squares[who]) for who in squares)
                if least_error is None or error < least_error:
                    best, least_error = option, error
        assert best
        spaces[creature.id] = best

    for observer in scene.observers[:1]:
        place(observer, {first.id: wanted[first.id, observer.id]}, 1)
    for sneak in companions:
        place(
            sneak,
            {
                first_observer.id: wanted[sneak.id, first_observer.id]
                for first_observer in scene.observers[:1]
            },
            -1,
        )
    for observer in scene.observers[1:]:
        place(observer, {sneak.id: wanted[sneak.id, observer.id] for sneak in scene.sneaks}, 1)
    return spaces


def _squares_near(anchor: Block, side: int, reach: int, direction: int) -> Iterator[Square]:
    """Squares about so far to the right (1) or left (-1) of an anchor, the likeliest first."""
    ahead = anchor.right + reach if direction > 0 else anchor.left - reach - side + 1
    for ring in count():
        around = Block(-ring, -ring, ring, ring).squares
        rim = [(x, y) for x, y in around if max(abs(x), abs(y)) == ring]
        for x, y in sorted(rim, key=lambda offset: abs(offset[0])):
            yield ahead + x, anchor.top + y


def _without_typed_distances(
    scene: Scene, key: str, wanted: Mapping[tuple[str, str], int | None]
) -> Scene:
    scale = scale_of(scene.ruleset)
    scene = with_value(scene, Field(""), key, None)
    for observer in scene.observers:
        scene = with_value(scene, Field.of(observer.id, ""), key, None)
    for ids, length in wanted.items():
        one, other = (space_of(scene, scene.creature(who)) for who in ids)
        assert one and other
        is_given = length == distance(one, other, scale.diagonal) * scale.square
        scene = with_value(scene, Field("", *ids), key, None if is_given else length)
    return scene
