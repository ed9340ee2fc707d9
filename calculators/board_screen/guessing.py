"""An observer's guess at a sneak's square, in a game that has one.

On a board it is a square of the board. One that is typed is counted from the sneak's square.
"""

from calculators.board import Block, Square
from calculators.modifiers.matrix import Matrix
from calculators.page.form.form import Form
from calculators.rules.inputs import NO_SQUARE
from calculators.rules.scale import scale_of
from calculators.scene.board import space_of, square_named, with_guess
from calculators.scene.scene import Creature, Field, Scene
from calculators.scene.settings import gathered, with_value


def guessers(form: Form) -> list[Creature]:
    """The observers on the board who are to guess."""
    key = scale_of(form.ruleset).guess
    cards = (card for card in form.observers if key and card.offered([key]))
    return [card.creature for card in cards if card.creature.token.moves]


def guessed_squares(form: Form) -> set[Square]:
    return {square for observer in guessers(form) for square in _guessed_by(form.scene, observer)}


def with_guesses_pinned(scene: Scene) -> Scene:
    """The scene with typed guesses made squares of the board, which stay when a sneak moves."""
    if scene.board is None or not scale_of(scene.ruleset).guess:
        return scene
    board = scene.board
    for observer in (observer for observer in scene.observers if observer.token.moves):
        squares = _guessed_by(scene, observer)
        if len(squares) <= 1 and all(map(board.holds, squares)):
            scene = with_guess(scene, observer.id, next(iter(squares), None))
    return scene


def with_guesses_typed(scene: Scene) -> Scene:
    """The scene with each guess on its board typed, so that it outlasts the board."""
    if scene.board is None or scene.stages or not (key := scale_of(scene.ruleset).guess):
        return scene
    for sneak, row in zip(scene.sneaks, Matrix(scene).pairs, strict=True):
        for observer, pair in zip(scene.observers, row, strict=False):
            if pair.sighting and (guess := pair.sighting.values.get(key, NO_SQUARE)) != NO_SQUARE:
                scene = with_value(scene, Field("", sneak.id, observer.id), key, guess)
    return gathered(scene, key)


def _guessed_by(scene: Scene, observer: Creature) -> set[Square]:
    """The squares that he guesses: one, unless a typed guess means another for each sneak."""
    key, squares = scale_of(scene.ruleset).guess, set[Square]()
    spec = scene.ruleset.inputs[key].part
    for sneak in scene.sneaks:
        own = observer.values | scene.exceptions.get((sneak.id, observer.id), {})
        typed, space = own.get(key, scene.inherited(key)), space_of(scene, sneak)
        if observer.token.guessed and key not in own:
            squares.add(observer.token.guessed)
        elif space and typed != NO_SQUARE:
            left, top, right, bottom = space
            reach = spec.grid
            near = Block(left - reach, top - reach, right + reach, bottom + reach).squares
            named = (square for square in near if square_named(spec, space, square) == typed)
            squares.add(next(named))
    return squares
