"""A limit on the work of one answer, counted in steps so that every device agrees."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from calculators.odds.bounds import Bounds
from calculators.odds.demands import Demands
from calculators.refusals import TooManyStates, TooMuchWork

MAX_STATES = 10_000
MAX_STEPS = 4_000_000
"""A step is about one turn of a short loop."""

STEPS_BETWEEN_PAUSES = 30_000
_BIT_PRODUCTS_PER_STEP = 30_000

Side = Literal["low", "high"]


class Estimate(NamedTuple):
    """The wish for a bound on one side of a chance, wherever the chance itself is too much work."""

    side: Side
    found: dict[Demands, Bounds]
    """The bounds of each long elimination met so far."""


class Budget:
    """The steps that are left. Spending more raises a refusal."""

    def __init__(self, steps: int = MAX_STEPS, estimate: Estimate | None = None) -> None:
        self.steps, self.estimate = steps, estimate
        self.known: dict[Hashable, Fraction] = {}
        """Chances already paid for."""
        self.reserve: Budget | None = None
        """Pays for long eliminations, where there is time to wait for them."""
        self._steps_at_pause = steps

    def is_due_a_pause(self) -> bool:
        """Whether enough has been spent since this last said so."""
        if self._steps_at_pause - self.steps < STEPS_BETWEEN_PAUSES:
            return False
        self._steps_at_pause = self.steps
        return True

    def spend(self, steps: int, states: int = 0) -> None:
        """Pay for some steps, in which so many states are held at once."""
        self.steps -= steps
        if states > MAX_STATES:
            raise TooManyStates(MAX_STATES)
        if self.steps < 0:
            raise TooMuchWork

    def spend_on_digits(self, bits: int, other_bits: int) -> None:
        """Pay for multiplying or reducing two long numbers: their lengths multiplied."""
        self.spend(2 + bits * other_bits // _BIT_PRODUCTS_PER_STEP)

    def product(self, chances: Iterable[Fraction]) -> Fraction:
        """The chances multiplied, and paid for."""
        product = None
        for chance in chances:
            if product is not None:
                self.spend_on_digits(4 * bits_in(product), bits_in(chance))
            product = chance if product is None else product * chance
        return Fraction(1) if product is None else product

    def power(self, chance: Fraction, times: int) -> Fraction:
        """The chance raised to a power, and paid for."""
        if times == 1:
            return chance
        if (chance, times) not in self.known:
            bits = bits_in(chance) * times
            self.spend_on_digits(bits, bits // 4)
            self.known[chance, times] = chance**times
        return self.known[chance, times]


def bits_in(chance: Fraction) -> int:
    """The length of a fraction."""
    return chance.denominator.bit_length()
