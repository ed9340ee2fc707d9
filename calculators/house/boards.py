"""The boards on which a change to the rules of the grid may show. Each is one row of play."""

from collections.abc import Iterator

from calculators.link.fragment import join
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset

BOARD, BOARD_WORDS = "board", "board_words"
"""A setting's keys for part of a link that draws a board, and for what its caption says of it."""
MAX_SQUARES = 40


def open_ground(squares: int) -> dict[str, str]:
    return _board(squares, {}, "")


def furnished(book: Ruleset, sizes: list[int]) -> Iterator[dict[str, str]]:
    """Boards with brush, with a wall, and with a low obstacle at each of these distances."""
    yield _board(6, {"board.brush": "6,1"}, ", in undergrowth")
    yield _board(2, {"board.walls": "1,0,1,3"}, ", behind a wall")
    for squares in (squares_in(book, size) for size in sizes):
        if 0 < squares < MAX_SQUARES // 2:
            low = f"{squares + 1},0,{squares + 1},2"
            yield _board(2 * squares + 1, {"board.low": low}, ", past a low obstacle")


def squares_in(book: Ruleset, distance: int) -> int:
    return distance // (numbers_of(book).constant(book.grid.square if book.grid else None) or 1)


def _board(squares: int, drawn: dict[str, str], words: str) -> dict[str, str]:
    texts = {"board.size": f"{squares + 1}x3", "o1.at": "0,1", "s1.at": f"{squares},1"}
    return {BOARD: join(texts | drawn), BOARD_WORDS: f"On a board, {squares} squares apart{words}"}
