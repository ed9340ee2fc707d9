"""Walls, blocks and lights are drawn on a board, and rubbed out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from math import dist
from typing import Any

from calculators.board import MAX_LIGHTS, UNIT, Block, Board, Lamp, Point, Polyline, Square
from calculators.errors import LinkError
from calculators.link.board_text import BLOCKS, LINES, check_amount

Piece = tuple[Point, Point]
NEAR = UNIT * 3 // 10
"""How close to a line a tap must be to mean it."""


def ground_of(board: Board | None) -> object:
    """What makes two boards the same map, whatever doors are open and lights are lit."""
    if board is None:
        return None
    blocks = board.solid, board.low, board.brush
    return board.columns, board.rows, board.walls, board.windows, blocks, board.picture


def checked(board: Board) -> Board:
    """The same board. Raises `LinkError` if it holds more than a link may."""
    check_amount(getattr(board, name) for name in LINES)
    if len(board.lights) > MAX_LIGHTS:
        raise LinkError(f"A board has {MAX_LIGHTS} lights at most.")
    return board


def square_at(board: Board, point: Point) -> Square:
    """The square under a point, or the nearest one."""
    column, row = point[0] // UNIT, point[1] // UNIT
    return min(max(column, 0), board.columns - 1), min(max(row, 0), board.rows - 1)


def block_between(board: Board, one: Point, other: Point) -> Block:
    columns, rows = zip(square_at(board, one), square_at(board, other), strict=True)
    return Block(min(columns), min(rows), max(columns), max(rows))


def corner_at(board: Board, point: Point) -> Point:
    """The nearest corner of a square, or the end of a line if that is nearer still."""
    column, row = round(point[0] / UNIT), round(point[1] / UNIT)
    corner = min(max(column, 0), board.columns) * UNIT, min(max(row, 0), board.rows) * UNIT
    ends = (end for name in LINES for line in getattr(board, name) for end in (line[0], line[-1]))
    return min([corner, *ends], key=lambda option: dist(option, point))


def edge_at(board: Board, point: Point) -> Piece:
    """The nearest side of the square under a point."""
    left, top = (number * UNIT for number in square_at(board, point))
    right, bottom = left + UNIT, top + UNIT
    corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    return min(pairwise(corners), key=lambda side: gap(point, side))


def gap(point: Point, line: Polyline) -> float:
    """The distance from a point to the nearest part of a line."""
    gaps = []
    for (x, y), (end_x, end_y) in pairwise(line):
        across, down = end_x - x, end_y - y
        along = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
        along = min(max(along, 0), 1)
        gaps.append(dist(point, (x + along * across, y + along * down)))
    return min(gaps)


def door_at(board: Board, point: Point, reach: int) -> tuple[int, bool] | None:
    """The nearest door within reach: its place in its list, and whether it is open."""
    doors = [
        (gap(point, door), place, is_open)
        for is_open, lines in ((False, board.doors), (True, board.open_doors))
        for place, door in enumerate(lines)
    ]
    nearest = min(doors, default=None)
    return nearest[1:] if nearest and nearest[0] <= reach else None


def with_line(board: Board, name: str, start: Point, end: Point) -> Board:
    """The board with a wall, door or window. It takes the place of one between the same points."""
    if start == end:
        return board
    same = (start, end), (end, start)
    parts: dict[str, Any] = {
        kind: tuple(line for line in getattr(board, kind) if line not in same) for kind in LINES
    }
    lines = parts[name]
    if name == "walls" and lines and lines[-1][-1] == start:
        parts[name] = (*lines[:-1], (*lines[-1], end))
    else:
        parts[name] = (*lines, (start, end))
    return replace(board, **parts)


def with_block(board: Board, name: str, block: Block) -> Board:
    """The board with these squares solid, low or brush, whatever they were."""
    board = _without_blocks(board, block)
    part: Any = (*getattr(board, name), block)
    return replace(board, **{name: part})


def with_lamp(board: Board, lamp: Lamp) -> Board:
    others = (other for other in board.lights if other.square != lamp.square)
    return replace(board, lights=(*others, lamp))


def erased_at(board: Board, point: Point) -> Board:
    """The board without the one thing under a tap: a piece of line, a light or a square's block."""
    pieces = [
        (gap(point, piece), name == "walls", name, piece)
        for name in LINES
        for line in getattr(board, name)
        for piece in pairwise(line)
    ]
    # A door in a wall goes before the wall does.
    if near := [piece for piece in pieces if piece[0] <= NEAR]:
        _, _, name, piece = min(near, key=lambda found: (found[1], found[0]))
        part: Any = _without_pieces(getattr(board, name), {piece})
        return replace(board, **{name: part})
    square = square_at(board, point)
    if any(lamp.square == square for lamp in board.lights):
        return replace(board, lights=tuple(lamp for lamp in board.lights if lamp.square != square))
    return _without_blocks(board, Block.of(square))


def erased_in(board: Board, area: Block) -> Board:
    """The board without anything in these squares. A piece of line goes if its middle is there."""

    def is_inside(piece: Piece) -> bool:
        x, y = ((piece[0][axis] + piece[1][axis]) / 2 / UNIT for axis in (0, 1))
        return area.left <= x <= area.right + 1 and area.top <= y <= area.bottom + 1

    parts: dict[str, Any] = {}
    for name in LINES:
        lines = getattr(board, name)
        inside = {piece for line in lines for piece in pairwise(line) if is_inside(piece)}
        parts[name] = _without_pieces(lines, inside)
    lights = tuple(lamp for lamp in board.lights if not area.holds(lamp.square))
    return replace(_without_blocks(board, area), lights=lights, **parts)


def resized(board: Board, columns: int, rows: int) -> Board:
    """The board at another size. Raises `LinkError` if that would cut off a block or a light."""
    blocks = (block for name in BLOCKS for block in getattr(board, name))
    squares = [*(block[2:] for block in blocks), *(lamp.square for lamp in board.lights)]
    board = replace(board, columns=columns, rows=rows)
    if not all(map(board.holds, squares)):
        raise LinkError(f"Some of the map lies outside {columns} × {rows} squares. Erase it first.")
    return board


def _without_pieces(lines: Iterable[Polyline], gone: set[Piece]) -> tuple[Polyline, ...]:
    kept = []
    for line in lines:
        for is_gone, run in groupby(pairwise(line), key=gone.__contains__):
            if not is_gone:
                pieces = list(run)
                kept.append((pieces[0][0], *(end for _, end in pieces)))
    return tuple(kept)


def _without_blocks(board: Board, hole: Block) -> Board:
    parts: dict[str, Any] = {
        name: tuple(part for block in getattr(board, name) for part in _around(block, hole))
        for name in BLOCKS
    }
    return replace(board, **parts)


def _around(block: Block, hole: Block) -> Iterator[Block]:
    """What is left of a block once a hole is cut in it."""
    if not block.overlaps(hole):
        yield block
        return
    top, bottom = max(block.top, hole.top), min(block.bottom, hole.bottom)
    for part in (
        block._replace(bottom=top - 1),
        block._replace(top=bottom + 1),
        Block(block.left, top, hole.left - 1, bottom),
        Block(hole.right + 1, top, block.right, bottom),
    ):
        if part.left <= part.right and part.top <= part.bottom:
            yield part
