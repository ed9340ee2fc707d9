"""What a tap or a drag on the board does. The page says only where it was."""

from collections.abc import Callable
from functools import partial
from math import dist

from calculators.board import HEADINGS, UNIT, Block, Lamp, Point, Square
from calculators.board_screen import drawing, placing
from calculators.board_screen.editor import PARTY, BoardEditor
from calculators.board_screen.pictures import measure
from calculators.errors import StealthbookError
from calculators.link.board_text import BLOCKS, LINES
from calculators.link.values import read_number
from calculators.modifiers.board import RoundOnBoard
from calculators.scene.board import space_of, with_door_used, with_guess, with_token
from calculators.scene.scene import Scene, side_of


def tap(editor: BoardEditor, _: str, text: str) -> None:
    """Does what the present tool does at a tap.

    `text` is the point, and how far a finger reaches from it, in hundredths of a square.
    """
    x, y, reach = _numbers(text)
    point, tool = (x, y), editor.view.tool
    if tool in LINES:
        _tap_line(editor, tool, point)
    elif tool in BLOCKS:
        drag(editor, "", f"{x},{y},{x},{y}")
    elif tool in _TOOLS:
        _TOOLS[tool](editor, point)
    else:
        _tap_pieces(editor, point, reach)


def drag(editor: BoardEditor, who: str, text: str) -> None:
    """Moves the token `who`, or else draws with the tool. `text` has the start and the end."""
    x, y, end_x, end_y = _numbers(text)
    board, tool, start, end = editor.board, editor.view.tool, (x, y), (end_x, end_y)
    area = drawing.block_between(board, start, end)
    if who:
        _drop(editor, who, drawing.square_at(board, end))
    elif tool in LINES:
        ends = drawing.corner_at(board, start), drawing.corner_at(board, end)
        editor.change_map(lambda board: drawing.with_line(board, tool, *ends))
        editor.show(taps=())
    elif tool in BLOCKS:
        editor.change_map(lambda board: drawing.with_block(board, tool, area))
    elif tool == "erase":
        editor.change_map(lambda board: drawing.erased_in(board, area))


def _numbers(text: str) -> list[int]:
    return [read_number(part, -(10**7), 10**7) for part in text.split(",")]


def _drop(editor: BoardEditor, who: str, square: Square) -> None:
    scene = editor.scene
    if who not in [creature.id for creature in scene.creatures]:
        return
    others = [other for other in editor.picked if other != who] if who in editor.picked else []
    editor.change_pieces(lambda scene: placing.moved(scene, [who, *others], square))
    editor.show(picked="", tool="", taps=())


def _tap_pieces(editor: BoardEditor, point: Point, reach: int) -> None:
    """A tap picks up a token, puts it down, pairs it with another, or uses a door."""
    scene, picked, square = editor.scene, editor.picked, drawing.square_at(editor.board, point)
    there = _tokens_near(scene, point, 0)
    if picked and not there:
        _drop(editor, picked[0], square)
    elif picked:
        _tap_second_token(editor, there, square)
    elif not there and (door := drawing.door_at(editor.board, point, max(reach, drawing.NEAR))):
        place, is_open = door
        editor.change_pieces(lambda scene: with_door_used(scene, place, is_open=is_open))
    else:
        near = there or _tokens_near(scene, point, reach)
        editor.show(picked=near[0] if near else "", pair=())


def _tap_second_token(editor: BoardEditor, there: list[str], square: Square) -> None:
    picked = editor.view.picked
    if picked in there:
        # Tokens that share a square are picked in turn.
        following = there[there.index(picked) + 1 :]
        editor.show(picked=following[0] if following else "")
    elif picked == PARTY and side_of(there[0]) == "sneak":
        _drop(editor, editor.picked[0], square)
    elif picked == PARTY:
        raise StealthbookError(f"{editor.scene.name_of(there[0])} is on that square.")
    elif side_of(picked) != side_of(there[0]):
        pair = (picked, there[0]) if side_of(picked) == "sneak" else (there[0], picked)
        editor.show(picked="", pair=pair)
    else:
        editor.show(picked=there[0])


def _tokens_near(scene: Scene, point: Point, reach: int) -> list[str]:
    """The ids of those whose squares hold a point, or whose centres are within reach of it.

    The nearest is first. Of those on one square, the first is the one that is drawn on top.
    """
    square, gaps = (point[0] // UNIT, point[1] // UNIT), {}
    for creature in reversed(scene.creatures):
        space = None if creature.is_out else space_of(scene, creature)
        if space and (space.holds(square) or dist(space.centre, point) <= reach):
            gaps[creature.id] = 0 if space.holds(square) else dist(space.centre, point)
    return sorted(gaps, key=gaps.__getitem__)


def _tap_line(editor: BoardEditor, name: str, point: Point) -> None:
    """Draws a wall, door or window at a tap.

    A door or a window goes on the side that is tapped. A wall runs from corner to corner.
    """
    if name != "walls":
        edge = drawing.edge_at(editor.board, point)
        editor.change_map(lambda board: drawing.with_line(board, name, *edge))
        return
    corner, taps = drawing.corner_at(editor.board, point), editor.view.taps
    if taps:
        editor.change_map(lambda board: drawing.with_line(board, name, taps[0], corner))
    editor.show(taps=() if corner in taps else (corner,))


def _light(editor: BoardEditor, point: Point) -> None:
    """Puts a light on a square. A second tap on a beam turns it."""
    ruleset, square = editor.visit.ruleset, drawing.square_at(editor.board, point)
    kind, faces = editor.light_kind, ""
    if ruleset.lighting and kind in ruleset.lighting.cones:
        headings = list(HEADINGS)
        turned = (lamp.faces for lamp in editor.board.lights if lamp.square == square)
        before = next(turned, "") or headings[-1]
        faces = headings[(headings.index(before) + 1) % len(headings)]
    editor.change_map(partial(drawing.with_lamp, lamp=Lamp(kind, square, faces)))


def _erase(editor: BoardEditor, point: Point) -> None:
    editor.change_map(lambda board: drawing.erased_at(board, point))


def _walk(editor: BoardEditor, point: Point) -> None:
    movers, scene = editor.picked, editor.scene
    # Undo takes a leg off the path, and knows nothing of the taps.
    path, taps = placing.path_of(RoundOnBoard(scene), scene.creature(movers[0])), editor.view.taps
    while taps and taps[-1] not in path:
        taps = taps[:-1]
    taps = (*taps, drawing.square_at(editor.board, point))
    editor.change_pieces(lambda scene: placing.walking(scene, movers, taps))
    editor.show(taps=taps)


def _face(editor: BoardEditor, point: Point) -> None:
    """The creature turns towards a point. A tap on itself has it look all round."""
    creature = editor.scene.creature(editor.view.picked)
    space, faces = space_of(editor.scene, creature) or Block.of((0, 0)), ""
    if not space.holds(drawing.square_at(editor.board, point)):
        across, down = point[0] - space.centre[0], point[1] - space.centre[1]

        def alignment(heading: str) -> float:
            x, y = HEADINGS[heading]
            return (x * across + y * down) / dist((0, 0), (x, y))

        faces = max(HEADINGS, key=alignment)

    def turned(scene: Scene) -> Scene:
        token = scene.creature(creature.id).token
        return with_token(scene, creature.id, token._replace(faces=faces))

    editor.change_pieces(turned)
    editor.show(picked="", tool="")


def _guess(editor: BoardEditor, point: Point) -> None:
    observer, square = editor.view.picked, drawing.square_at(editor.board, point)
    editor.change_pieces(lambda scene: with_guess(scene, observer, square), is_a_move=False)
    editor.show(picked="", tool="")


_TOOLS: dict[str, Callable[[BoardEditor, Point], None]] = {
    "lights": _light,
    "erase": _erase,
    "measure": measure,
    "walk": _walk,
    "face": _face,
    "guess": _guess,
}
