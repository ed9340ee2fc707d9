"""A picture is laid beneath the board and scaled, or a map is opened.

The page keeps the picture itself. Python knows only its id and where it lies.
"""

from dataclasses import replace
from math import ceil

from calculators.board import MAX_SIDE, UNIT, Board, Picture, Point
from calculators.board_screen.editor import BoardEditor
from calculators.board_screen.rooms import on_new_map
from calculators.errors import LinkError, StealthbookError
from calculators.link.values import read_number
from calculators.scene.board import space_of
from calculators.wording import counted

USUAL_SPAN = "5"
"""The squares between the two taps that scale a picture, until the reader says otherwise."""


def open_map(editor: BoardEditor, names: str, text: str) -> None:
    """Puts the map in a file's text on the board.

    `names` is the id of its picture, if it has one, then a space and the file's name.
    """
    from calculators.importing import maps  # Its package comes late.

    picture_id, _, file_name = names.partition(" ")
    try:
        opened = maps.read_map(editor.visit.ruleset, maps.map_text(text.encode(errors="replace")))
    except StealthbookError as error:
        raise StealthbookError(f"{file_name} was not opened. {error}") from None
    width, height = (max(round(side * UNIT), 1) for side in opened.picture_size)
    picture = Picture(picture_id, 0, 0, width, height) if picture_id else None
    editor.change_map(lambda _: replace(opened.board, picture=picture), on_new_map)
    editor.show(tool="", taps=())
    notes = [note for note in opened.notes if note not in maps.ROUTINE_NOTES]
    editor.visit.offer_undo(" ".join(notes) or "Drag the tokens into place.")


def lay_picture(editor: BoardEditor, picture_id: str, pixels: str) -> None:
    """Puts a picture under the board. It is made to fit, until it is measured."""
    width, height = (read_number(side, 1, 10**6) for side in pixels.split(","))
    board = editor.board
    scale = min(board.columns / width, board.rows / height) * UNIT
    picture = Picture(picture_id, 0, 0, ceil(width * scale), ceil(height * scale))
    editor.change_map(lambda board: replace(board, picture=picture))
    editor.show(tool="measure", taps=(), picked="")


def remove_picture(editor: BoardEditor, *_: str) -> None:
    editor.change_map(lambda board: replace(board, picture=None))
    editor.show(tool="", taps=())
    editor.visit.offer_undo("Removed the picture.")


def measure(editor: BoardEditor, point: Point) -> None:
    """Two taps on corners of the picture's own squares bring those in line with the board's."""
    picture, taps = editor.board.picture, editor.view.taps
    if not (taps and picture):
        editor.show(taps=(point,))
        return
    editor.show(taps=())
    try:
        span = read_number(editor.visit.searches.get("board-span", USUAL_SPAN), 1, MAX_SIDE)
    except LinkError as error:
        raise StealthbookError(f"Squares apart: {error}") from None
    picture = _scaled(picture, taps[0], point, span)
    columns, rows = (
        ceil(round(edge / UNIT, 1))
        for edge in (picture.left + picture.width, picture.top + picture.height)
    )
    if max(columns, rows) > MAX_SIDE:
        size = f"That would make the picture {columns} × {rows} squares"
        raise StealthbookError(f"{size}, and a board has {MAX_SIDE} each way at most.")
    scene = editor.scene
    spaces = filter(None, (space_of(scene, creature) for creature in scene.creatures))
    for space in spaces:
        columns, rows = max(columns, space.right + 1), max(rows, space.bottom + 1)
    editor.change_map(lambda board: _covering(replace(board, picture=picture), columns, rows))
    editor.show(tool="")
    editor.visit.offer_undo(
        f"The picture is {counted(round(picture.width / UNIT), 'square')} wide."
    )


def _scaled(picture: Picture, first: Point, second: Point, span: int) -> Picture:
    """The picture with these two points so many squares apart, and the first on a corner."""
    length = max(abs(first[0] - second[0]), abs(first[1] - second[1]), 1)
    scale = span * UNIT / length
    left, top = (
        _offset((first[0] - picture.left) * scale),
        _offset((first[1] - picture.top) * scale),
    )
    return Picture(picture.id, left, top, ceil(picture.width * scale), ceil(picture.height * scale))


def _offset(corner: float) -> int:
    """Where a picture's edge goes, to put a corner this far into it on one of the board's.

    A sliver of a square is left off the board, and anything more gets a square of its own.
    """
    sliver = UNIT // 5
    return (sliver - round(corner)) % UNIT - sliver


def _covering(board: Board, columns: int, rows: int) -> Board:
    """The board at this size, or no smaller than it was if anything is drawn on it."""
    if board.is_drawn or board.lights:
        columns, rows = max(columns, board.columns), max(rows, board.rows)
    return replace(board, columns=max(columns, 1), rows=max(rows, 1))
