"""Setters for the fields of a board and its tokens, and a token's link texts."""

from collections.abc import Callable

from calculators.board import HEADINGS, MAX_SIDE, MAX_SPACE, Board, Token
from calculators.errors import LinkError
from calculators.link import board_text
from calculators.link.fragment import Texts
from calculators.link.values import read_choice, read_number
from calculators.rules.scale import scale_of
from calculators.scene.board import BOARD, with_token
from calculators.scene.scene import MAX_CHECKS, Field, Mistake, Scene

SIZE = BOARD + board_text.SIZE
_NO_BOARD = f"this needs a board: give its size, as in {SIZE}=20x12."
Setter = Callable[[Scene, Field, str], Scene]


def token_texts(token: Token) -> Texts:
    texts = {"at": board_text.write_moves(token.moves), "faces": token.faces}
    texts["space"] = str(token.space or "")
    texts["guessed"] = board_text.write_moves(((token.guessed,),)) if token.guessed else ""
    return {name: text for name, text in texts.items() if text}


def without_inherited_board(common: Texts, own: Texts) -> Texts:
    """A route's texts for one stage. A stage that gives a size has a board of its own."""
    if SIZE not in own:
        return common
    return {key: text for key, text in common.items() if key == SIZE or not key.startswith(BOARD)}


def board_shared_with(common: Texts, stage: Texts) -> Texts:
    """Those of a route's texts that a stage inherits, and so need not write again."""
    if stage.get(SIZE) == common.get(SIZE):
        return common
    return without_inherited_board(common, {SIZE: ""})


def board_turn(field: Field) -> int:
    """A sort key for reading fields: the board's size, what is on the board, then the rest."""
    if field.who or not field.name.startswith(BOARD):
        return 2
    return 0 if field.name == SIZE else 1


def _set_size(scene: Scene, _: Field, text: str) -> Scene:
    """The scene with its board resized.

    What no longer fits is kept as a mistake, and comes back once it does.
    """
    board = Board(*board_text.read_size(text)) if text else None
    if board:
        scale_of(scene.ruleset)  # Raises if the game has no rule for a grid.
    drawn = board_text.board_texts(scene.board) if scene.board else {}
    fields = {Field(key): text for key, text in drawn.items() if key != SIZE}
    for creature in scene.creatures:
        if creature.token.moves:
            fields[Field.of(creature.id, "at")] = board_text.write_moves(creature.token.moves)
    for field, mistake in scene.mistakes.items():
        if (field.name == "at" and field.who) or (field.name in _PARTS and not field.who):
            fields[field] = mistake.text
    scene = scene._replace(board=board)
    for field, given in fields.items():
        setter = _set_squares if field.who else _set_part
        new_mistake = None
        try:
            scene = setter(scene, field, given)
        except LinkError as error:
            scene, new_mistake = setter(scene, field, ""), Mistake(given, str(error))
        scene = scene._replace(mistakes=scene.mistakes.put(field, new_mistake))
    return scene


def _set_part(scene: Scene, field: Field, text: str) -> Scene:
    if scene.board is None:
        if text:
            raise LinkError(_NO_BOARD)
        return scene
    name, kinds = field.name.removeprefix(BOARD), scale_of(scene.ruleset).lights
    return scene._replace(board=board_text.with_part(scene.board, name, text, kinds))


def _set_squares(scene: Scene, field: Field, text: str) -> Scene:
    if text and scene.board is None:
        raise LinkError(_NO_BOARD)
    moves = board_text.read_moves(scene.board, text) if scene.board else ()
    if len(moves) > MAX_CHECKS:
        raise LinkError(f"a walk has {MAX_CHECKS} checks at most.")
    return with_token(scene, field.who, scene.creature(field.who).token._replace(moves=moves))


def _set_facing(scene: Scene, field: Field, text: str) -> Scene:
    faces = read_choice(text, HEADINGS) if text else ""
    return with_token(scene, field.who, scene.creature(field.who).token._replace(faces=faces))


def _set_space(scene: Scene, field: Field, text: str) -> Scene:
    space = read_number(text, 1, MAX_SPACE) if text else 0
    return with_token(scene, field.who, scene.creature(field.who).token._replace(space=space))


def _set_guess(scene: Scene, field: Field, text: str) -> Scene:
    """A guess may lie beyond the board's edge, so that resizing the board does not spoil it."""
    moves = board_text.read_moves(Board(MAX_SIDE, MAX_SIDE), text)
    squares = [square for move in moves for square in move]
    if squares and scene.board is None:
        raise LinkError(_NO_BOARD)
    if squares and not (field.observer and scale_of(scene.ruleset).guess):
        raise LinkError("only an observer guesses a square, and only in a game that has the rule.")
    if len(squares) > 1:
        raise LinkError("a guess is one square, such as 3,4.")
    token = scene.creature(field.who).token
    return with_token(scene, field.who, token._replace(guessed=next(iter(squares), None)))


_PARTS = {BOARD + name for name in board_text.NAMES} - {SIZE}
BOARD_SETTERS: dict[str, Setter] = {SIZE: _set_size} | dict.fromkeys(sorted(_PARTS), _set_part)
TOKEN_SETTERS: dict[str, Setter] = {
    "at": _set_squares,
    "faces": _set_facing,
    "space": _set_space,
    "guessed": _set_guess,
}
