"""Tokens and their paths, as they are drawn."""

from collections import Counter
from typing import NamedTuple

from calculators.board import HEADINGS, UNIT, Block, Point, Square
from calculators.board_screen.labels import labels_for
from calculators.board_screen.light import light_carried, light_name
from calculators.board_screen.placing import path_of
from calculators.board_screen.shapes import lines_path
from calculators.modifiers.board import RoundOnBoard
from calculators.page.form.cards import CreatureCard
from calculators.page.form.form import Form
from calculators.page.grid import CellView, cell_view, heading_of
from calculators.page.grid import tone as tone_of
from calculators.play.grid import Cell, grid_of
from calculators.scene.board import moves_left, space_of
from calculators.scene.scene import Creature, Scene, side_of

MARKS = {"sb-worst": "!", "sb-poor": "?", "sb-barred": "×", "": "", "sb-good": "✓", "sb-best": "✓"}
"""What a token wears for each tone of a cell, the worst for the sneak first."""
_BADGE = 27
"""The radius of a mark or a flame, with its outline."""
_NUDGE = 16
"""Tokens that share a square are fanned out by this much."""


class TokenView(NamedTuple):
    id: str
    side: str
    name: str
    initials: str
    number: int
    space: Block
    centre: Point
    radius: int
    angle: int | None
    """Where it faces, in degrees clockwise from the top."""
    light: str
    """The name of the light that it carries, if any."""
    tone: str
    mark: str
    verdict: str
    """Its worst cell, in words."""
    badges: tuple[int, int, int]
    """From its centre: the x of its flame, the x of its mark, and the y of both."""


class PathView(NamedTuple):
    side: str
    path: str
    stops: dict[Point, int]
    """The number of the first check that is made at each."""


def cell_views(form: Form) -> list[list[CellView]]:
    return [[_verdict_of(form, cell) for cell in row] for row in grid_of(form.now)]


def token_views(form: Form, rows: list[list[CellView]]) -> list[TokenView]:
    columns = [list(column) for column in zip(*rows, strict=True)]
    views, crowd = [], Counter[Block]()
    cards = form.sneaks + form.observers
    labels = labels_for(tuple(card.title for card in cards))
    for card, label, cells in zip(cards, labels, rows + columns, strict=True):
        space = space_of(form.scene, card.creature)
        if space and not card.creature.is_out:
            views.append(_token_view(card, label, space, cells, crowd[space] * _NUDGE))
            crowd[space] += 1
    return views


def _verdict_of(form: Form, cell: Cell) -> CellView:
    """A cell's view. One who will notice her whatever is rolled shows it before the dice."""
    view, pair = cell_view(form, cell), form.now.matrix.pairs[cell.sneak][cell.observer]
    if view.tone or not (cell.task and cell.looks and pair.is_exposed):
        return view
    return view._replace(tone=tone_of(cell.task, cell.task.outcomes[pair.check.best]))


def _token_view(
    card: CreatureCard, label: str, space: Block, cells: list[CellView], nudge: int
) -> TokenView:
    creature, tones = card.creature, list(MARKS)
    taking_part = [cell for cell in cells if cell.words != ["–"]]
    worst = min(taking_part, key=lambda cell: tones.index(cell.tone), default=None)
    centre = space.centre[0] + nudge, space.centre[1] + nudge
    radius = (space.right - space.left + 1) * UNIT // 2 - 6
    tone, faces = worst.tone if worst else "", creature.token.faces
    return TokenView(
        creature.id,
        card.side,
        heading_of(card),
        label,
        creature.number,
        space,
        centre,
        radius,
        angle_of(faces),
        light_name(card.scene.ruleset, light_carried(card.scene, creature)),
        tone.removeprefix("sb-"),
        MARKS[tone],
        worst.label if worst and tone else "",
        _badges(card.scene, centre, radius),
    )


def _badges(scene: Scene, centre: Point, radius: int) -> tuple[int, int, int]:
    """Badges sit on a token's top corners. At the board's top edge they move down its sides."""
    assert scene.board
    x, y = centre
    up = min(radius - 4, y - _BADGE)
    out = radius - 4 if up == radius - 4 else radius + 8
    return -min(out, x - _BADGE), min(out, scene.board.columns * UNIT - x - _BADGE), -up


def angle_of(faces: str) -> int | None:
    return list(HEADINGS).index(faces) * 45 if faces else None


def path_views(scene: Scene) -> list[PathView]:
    """The observers' beats, and the sneaks' walks until they are over."""
    creatures = (scene.sneaks if moves_left(scene) else ()) + scene.observers
    walkers = [creature for creature in creatures if len(creature.token.moves) > 1]
    return [_path_view(RoundOnBoard(scene), walker) for walker in walkers if not walker.is_out]


def _path_view(placed: RoundOnBoard, walker: Creature) -> PathView:
    def centre(square: Square) -> Point:
        return (space_of(placed.scene, walker, square) or Block.of(square)).centre

    stops: dict[Point, int] = {}
    for number, square in enumerate(walker.token.squares, 1):
        stops.setdefault(centre(square), number)
    path = lines_path([tuple(map(centre, path_of(placed, walker)))])
    return PathView(side_of(walker.id), path, stops)
