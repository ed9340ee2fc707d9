"""Parts of a board as the `d` of an SVG path. A square is 100 units."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from calculators.board import UNIT, Block, Board, Polyline, Square


def lines_path(lines: Iterable[Polyline]) -> str:
    return "".join("M" + "L".join(f"{x} {y}" for x, y in line) for line in lines)


def blocks_path(blocks: Iterable[Block]) -> str:
    return "".join(
        f"M{left * UNIT} {top * UNIT}H{(right + 1) * UNIT}V{(bottom + 1) * UNIT}H{left * UNIT}z"
        for left, top, right, bottom in blocks
    )


def squares_path(squares: Iterable[Square]) -> str:
    """The path of some squares. Neighbours in a row are joined, to keep it short."""
    ordered = enumerate(sorted((row, column) for column, row in squares))
    blocks = []
    for (row, _), run in groupby(ordered, key=lambda entry: (entry[1][0], entry[1][1] - entry[0])):
        columns = [column for _, (_, column) in run]
        blocks.append(Block(columns[0], row, columns[-1], row))
    return blocks_path(blocks)


def paths_by_level(levels: Iterable[tuple[Square, int]]) -> dict[int, str]:
    """For each level, the path of the squares that have it."""
    squares = defaultdict(list)
    for square, level in levels:
        squares[level].append(square)
    return {level: squares_path(squares[level]) for level in sorted(squares)}


@lru_cache(maxsize=4)
def map_paths(board: Board) -> dict[str, str]:
    """The grid and all that is drawn on it, from the bottom up, by the end of its class's name."""
    width, height = board.columns * UNIT, board.rows * UNIT
    grid = [((x, 0), (x, height)) for x in range(0, width + 1, UNIT)]
    grid += [((0, y), (width, y)) for y in range(0, height + 1, UNIT)]
    paths = {
        "solid": blocks_path(board.solid),
        "low": blocks_path(board.low),
        "brush": blocks_path(board.brush),
        "grid": lines_path(grid),
        "wall": lines_path(board.walls),
        "gap": lines_path(board.doors + board.open_doors + board.windows),
        "window": lines_path(board.windows),
        "open-door": lines_path(board.open_doors),
        "door": lines_path(board.doors),
    }
    return {name: path for name, path in paths.items() if path}
