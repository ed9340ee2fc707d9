"""Independent rolls that each make demands on the same rollers, packed into the bits of a number.

Each roller has a field of bits. The lowest says that she must roll at all, and those above it count
in unary how far above her lowest result she must come. So the harder of two demands is their OR.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import ge
from typing import NamedTuple

from calculators.frozen import Frozen

Draw = tuple[tuple[int, int], ...]
"""What one roll may demand, and the weight of that."""


class BitField(NamedTuple):
    """One roller's bits."""

    start: int
    meeting: tuple[int, ...]
    """The weight with which she meets a demand of 0, of 1, and so on. The last is 0."""

    @property
    def mask(self) -> int:
        """Her bits, all set."""
        return ((1 << len(self.meeting)) - 1) << self.start

    @property
    def total(self) -> int:
        """The weight of all her results."""
        return self.meeting[0]

    def demand(self, height: int, *, must_roll: bool = True) -> int:
        """The bits that ask for a result so far above her lowest."""
        height = max(0, min(height, len(self.meeting) - 1))
        return ((2 << height) - 2 + must_roll) << self.start

    def weight_meeting(self, demands: int) -> int:
        """The weight with which she meets her part of these demands."""
        return self.meeting[self.height_in(demands)]

    def height_in(self, demands: int) -> int:
        """How far above her lowest result these demands ask her to come."""
        own = (demands & self.mask) >> self.start
        return own.bit_length() - 1 if own & 1 else 0


class JoinedFields(NamedTuple):
    """The bits of one roller whose throw is read in several ways: a field for each reading."""

    parts: tuple[BitField, ...]
    heights: Frozen[tuple[int, ...], int]
    """The weight of coming so far above the lowest result of each."""

    @property
    def mask(self) -> int:
        """Her bits, all set."""
        return sum(part.mask for part in self.parts)

    @property
    def total(self) -> int:
        """The weight of all her results."""
        return sum(self.heights.values())

    def weight_meeting(self, demands: int) -> int:
        """The weight with which she meets her part of these demands."""
        asked = [part.height_in(demands) for part in self.parts]
        return sum(weight for own, weight in self.heights.items() if all(map(ge, own, asked)))


Field = BitField | JoinedFields


class Demands(NamedTuple):
    """The question whether rollers meet all that the draws demand of them."""

    fields: tuple[Field, ...]
    draws: tuple[Draw, ...]
    total: int
    """The weight of all the draws together, with any ways left out that no one could meet."""
    least: int
    """How many of the rollers must meet theirs."""


def fields_for(meetings: Sequence[tuple[int, ...]]) -> tuple[BitField, ...]:
    """A field for each roller, side by side."""
    starts = accumulate(map(len, meetings), initial=0)
    return tuple(map(BitField, starts, meetings))


def draw_of(ways: Iterable[tuple[int, int]]) -> Draw:
    """The draw with these demands and weights, of which like demands are added up."""
    weights: dict[int, int] = {}
    for demand, weight in ways:
        weights[demand] = weights.get(demand, 0) + weight
    return tuple(weights.items())


def tally(chances: Iterable[tuple[int, int]]) -> list[int]:
    """The weight of exactly 0, 1, 2, … independent events, each a weight out of a total."""
    counts = [1]
    for weight, total in chances:
        missed, hit = [*counts, 0], [0, *counts]
        counts = [m * (total - weight) + h * weight for m, h in zip(missed, hit, strict=True)]
    return counts
