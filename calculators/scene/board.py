"""Reading and changing a scene's board and tokens. Nothing here needs the geometry."""

from dataclasses import replace

from calculators.board import Block, Square, Token
from calculators.rules.inputs import NO_SQUARE, Choice, Input
from calculators.rules.scale import scale_of
from calculators.scene.roster import without_mistakes
from calculators.scene.scene import Creature, Field, Scene, side_of
from calculators.scene.settings import with_value

BOARD = "board."
"""Starts the name of each of the board's fields."""
TOKEN_FIELDS = ("at", "faces", "space", "guessed")


def is_board_field(field: Field) -> bool:
    """Whether a field is the board's or a token's, going by its name alone."""
    if field.sneak and field.observer:
        return False
    return field.name in TOKEN_FIELDS if field.who else field.name.startswith(BOARD)


def has_movement(scene: Scene) -> bool:
    """Whether anyone walks or patrols, so that one round may differ from the next."""
    return any(len(creature.token.moves) > 1 for creature in scene.creatures)


def moves_left(scene: Scene) -> int:
    """The checks that the longest walk still takes, this round's included."""
    longest = max((len(sneak.token.moves) for sneak in scene.sneaks), default=0)
    return max(longest - scene.table.round + 1, 0)


def has_walk_ahead(scene: Scene) -> bool:
    """Whether some sneak has a walk with a check in this round."""
    return any(len(sneak.token.moves) >= max(2, scene.table.round) for sneak in scene.sneaks)


def is_under_way(scene: Scene) -> bool:
    """Whether this is a later check of a patrol, or of a walk that has not yet ended."""
    is_patrolled = any(len(observer.token.moves) > 1 for observer in scene.observers)
    return scene.table.round > 1 and (is_patrolled or moves_left(scene) > 0)


def move_number(scene: Scene, creature: Creature) -> int:
    """The place of its move in this round. A search halts a walk where the last move ended."""
    done = scene.table.round - 1
    if done and scene.is_called_search and has_walk_ahead(scene):
        done -= 1
    return move_after(creature, done)


def move_after(creature: Creature, done: int) -> int:
    """The place of its move after so many checks. A sneak stays on her last; a patrol repeats."""
    count = len(creature.token.moves)
    return min(done, count - 1) if side_of(creature.id) == "sneak" else done % count


def square_of(scene: Scene, creature: Creature) -> Square | None:
    """Where it stands in this round, if it is on the board."""
    if not creature.token.moves:
        return None
    return creature.token.moves[move_number(scene, creature)][-1]


def size_of(scene: Scene, creature: Creature) -> Choice | None:
    """A creature's size, if that is set.

    An input's default may serve another rule, so it does not count.
    """
    key = scale_of(scene.ruleset).sizes.get(side_of(creature.id), "")
    size = creature.values.get(key, scene.values.get(key))
    return size if isinstance(size, Choice) else None


def side_in_squares(scene: Scene, creature: Creature) -> int:
    spaces = scale_of(scene.ruleset).grid.spaces
    return creature.token.space or spaces.get(size_of(scene, creature) or "", 1)


def space_of(scene: Scene, creature: Creature, square: Square | None = None) -> Block | None:
    """The squares that it fills in this round, or would fill on another square."""
    square = square or square_of(scene, creature)
    if square is None or scene.board is None:
        return None
    left, top, right, bottom = Block.of(square, side_in_squares(scene, creature))
    return Block(left, top, min(right, scene.board.columns - 1), min(bottom, scene.board.rows - 1))


def with_token(scene: Scene, who: str, token: Token) -> Scene:
    return scene.with_creature(scene.creature(who)._replace(token=token))


def moved_to(scene: Scene, who: str, square: Square) -> Scene:
    """The scene with a creature on another square in this round. Its other moves stay."""
    creature = scene.creature(who)
    moves = list(creature.token.moves) or [(square,)]
    if creature.token.moves:
        number = move_number(scene, creature)
        moves[number] = (square,)
        # The next move's path started from the old square, so only its end is kept.
        if number + 1 < len(moves):
            moves[number + 1] = moves[number + 1][-1:]
    return with_token(scene, who, creature.token._replace(moves=tuple(moves)))


def square_named(spec: Input, space: Block, square: Square) -> Choice:
    """A `grid` input's choice for a square of the board, when the sneak fills this space."""
    nearest = (min(max(square[axis], space[axis]), space[axis + 2]) for axis in (0, 1))
    column, row = (there - here + spec.grid for there, here in zip(square, nearest, strict=True))
    name = f"{chr(ord('a') + column)}{row + 1}" if column >= 0 else NO_SQUARE
    return spec.options.get(name, spec.options[NO_SQUARE])


def with_guess(scene: Scene, observer: str, square: Square | None) -> Scene:
    """The scene in which an observer guesses this square of the board, and has no typed guess."""
    key = scale_of(scene.ruleset).guess
    for sneak in ("", *(sneak.id for sneak in scene.sneaks)):
        scene = with_value(scene, Field("", sneak, observer), key, None)
    return with_token(scene, observer, scene.creature(observer).token._replace(guessed=square))


def with_door_used(scene: Scene, place: int, *, is_open: bool) -> Scene:
    """The scene with one of the open doors closed, or one of the closed doors opened."""
    if scene.board is None:
        return scene
    closed, opened = list(scene.board.doors), list(scene.board.open_doors)
    source, goal = (opened, closed) if is_open else (closed, opened)
    goal.append(source.pop(place))
    return scene._replace(board=replace(scene.board, doors=tuple(closed), open_doors=tuple(opened)))


def without_board(scene: Scene) -> Scene:
    """The scene with no board and no tokens."""
    scene = without_mistakes(scene, is_board_field)._replace(board=None)
    # A value that is the default was kept only because it overruled the board.
    for key, value in scene.values.items():
        scene = with_value(scene, Field(""), key, value)
    for creature in scene.creatures:
        scene = with_token(scene, creature.id, Token())
        for key, value in creature.values.items():
            if value == scene.inherited(key):
                scene = with_value(scene, Field.of(creature.id, ""), key, value)
    return scene
