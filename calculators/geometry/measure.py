"""Distances and directions on an empty grid."""

from calculators.board import HEADINGS, Block


def apart(one: Block, other: Block) -> tuple[int, int]:
    """Squares across and down between the nearest squares of two blocks. Neighbours are 1 apart."""
    (left, top, right, bottom), (other_left, other_top, other_right, other_bottom) = one, other
    across = left - other_right if left > other_right else other_left - right
    down = top - other_bottom if top > other_bottom else other_top - bottom
    return (across if across > 0 else 0), (down if down > 0 else 0)


def distance(one: Block, other: Block, diagonal: int) -> int:
    """Squares from one block to the other, rounded down, where a diagonal is so many halves."""
    across, down = apart(one, other)
    shorter, longer = (across, down) if across < down else (down, across)
    return longer - shorter + shorter * diagonal // 2


def is_ahead(source: Block, faces: str, target: Block, spread: int | None = None) -> bool:
    """Whether the centre of any square of the target is in front of the source, or abreast of it.

    With a `spread`, it must be within a cone whose width is that percentage of its length.
    """
    ahead_x, ahead_y = HEADINGS[faces]
    from_x, from_y = source.centre
    for square in target.squares:
        x, y = Block.of(square).centre
        forward = (x - from_x) * ahead_x + (y - from_y) * ahead_y
        sideways = abs((x - from_x) * ahead_y - (y - from_y) * ahead_x)
        if forward >= 0 and (spread is None or 200 * sideways <= spread * forward):
            return True
    return False
