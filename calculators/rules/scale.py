"""A game's grid, with its numbers worked out."""

from functools import lru_cache
from typing import NamedTuple

from calculators.errors import LinkError
from calculators.rules.expressions import reads
from calculators.rules.grid import DIAGONALS, Grid
from calculators.rules.inputs import scope_of
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset


class Scale(NamedTuple):
    grid: Grid
    square: int
    """Its side, in the game's unit."""
    diagonal: int
    """What a diagonal step costs, in halves of a square."""
    low_reach: int | None
    """In squares."""
    sizes: dict[str, str]
    """The input that holds a creature's size, for each side that has one."""
    inputs: frozenset[str]
    """Those that the board gives, or reads a size from."""
    lights: tuple[str, ...]
    """The kinds of light that may be put on a square."""
    facts_read: frozenset[str]
    """What its findings read. The board works out a costly fact only if it is here."""
    guess: str
    """The input that holds an observer's guess at a sneak's square, if there is one."""

    @property
    def open_ground(self) -> dict[str, bool | int | str]:
        """The values that a drawn board gives where nothing is in the way."""
        findings = (
            finding
            for finding in self.grid.findings.values()
            if "board.drawn" in reads(finding.when)
        )
        return {key: value for finding in findings for key, value in finding.gives.items()}

    @property
    def counts_barriers(self) -> bool:
        """Whether any finding asks how many walls or doors are in the way."""
        return not self.facts_read.isdisjoint(("board.walls", "board.doors", "board.solids"))


@lru_cache(maxsize=32)
def scale_of(ruleset: Ruleset) -> Scale:
    """How a ruleset measures a board. Raises `LinkError` if it has no rule for a grid."""
    grid = ruleset.grid
    if grid is None:
        raise LinkError(f"{ruleset.title} has no rule for a grid.")
    numbers = numbers_of(ruleset)
    square, reach = max(numbers.constant(grid.square) or 1, 1), numbers.constant(grid.low_reach)
    sizes: dict[str, str] = {scope_of(key): key for key in grid.sized_by if key in ruleset.inputs}
    given = {key for finding in grid.findings.values() for key in finding.inputs}
    kinds = ruleset.inputs[ruleset.lighting.observer_light].part.choices if ruleset.lighting else {}
    read = reads(
        *(text for finding in grid.findings.values() for text in (finding.when, finding.amount))
    )
    guess = next((key for key, placed in ruleset.inputs.items() if placed.part.grid), "")
    return Scale(
        grid,
        square,
        DIAGONALS[grid.diagonal],
        None if reach is None else reach // square,
        sizes,
        frozenset({*given, guess, *sizes.values()} & ruleset.inputs.keys()),
        tuple(kind for kind in kinds if kind != NO_LIGHT),
        read,
        guess,
    )
