"""Odds that may take long: bounds at once, and then the exact answer in steps if there is one."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from fractions import Fraction
from typing import Generic, TypeVar

from calculators.errors import StealthbookError
from calculators.modifiers.check import Check
from calculators.modifiers.steps import Steps
from calculators.odds.bounds import Bounds
from calculators.odds.budget import MAX_STEPS, Budget, Estimate, Side
from calculators.odds.demands import Demands
from calculators.odds.elimination import Unfinished, bounds_met
from calculators.odds.envelope import ceiling_of
from calculators.pauses import Paused
from calculators.refusals import TooHard, TooMuchWork

STEPS_AT_ONCE = 300_000
"""Work that has spent more stops at its next pause, and is left to `Job.finish`."""
STEPS_FOR_A_TABLE = 150_000_000
"""For the long eliminations of up to `SNEAKS_AT_A_TABLE` and `OBSERVERS_AT_A_TABLE`."""
SNEAKS_AT_A_TABLE, OBSERVERS_AT_A_TABLE = 6, 12
STEPS_FOR_A_CROWD = 10_000_000
_STEPS_FOR_LAST_BOUNDS = 2_000_000

T = TypeVar("T")


class Postponed(TooMuchWork):
    """The work is too long to do at once, though it may not be too long to do."""


class Job(Generic[T]):
    """One exact result, or the reason why there is none, and bounds of its chance of success."""

    def __init__(
        self,
        exact: Callable[[Budget], Paused[T]],
        success: Callable[[Budget], Paused[Fraction]],
        first: Steps,
        size: tuple[int, int],
        *,
        is_long: bool = False,
    ) -> None:
        """`first` starts with the first check that must be passed.

        `size` is the number of sneaks, and of observers who differ. A job that `is_long` on the
        face of it is not tried at once.
        """
        self._exact, self._success, self._first = exact, success, first
        is_table = size[0] <= SNEAKS_AT_A_TABLE and size[1] <= OBSERVERS_AT_A_TABLE
        self._reserve = STEPS_FOR_A_TABLE if is_table else STEPS_FOR_A_CROWD
        self._estimated: dict[Demands, Bounds] = {}
        budget = Budget()
        self.result: T | StealthbookError = Postponed() if is_long else _at_once(exact, budget)
        self._known, self.steps = budget.known, MAX_STEPS - budget.steps
        """What its first attempt found, and what that cost."""
        self.is_long = isinstance(self.result, TooHard)
        self.bounds: Bounds | None = None
        """None if the result is exact, or is refused for another reason than its length."""
        self.is_finished = not self.is_long
        if self.is_long:
            self.bounds = self._first_bounds(is_rough=is_long)
        else:
            self._known = {}

    def finish(self) -> Paused[None]:
        """Find the exact result, or else closer bounds. Work that is dropped can be begun again."""
        if self.is_finished:
            return
        result, budget = self.result, Budget()
        budget.known, budget.reserve = dict(self._known), Budget(self._reserve)
        if isinstance(result, (Postponed, Unfinished)):
            try:
                result = yield from self._exact(budget)
            except StealthbookError as error:
                result = error.with_traceback(None)
        bounds = self.bounds if isinstance(result, TooHard) else None
        if bounds:
            with suppress(StealthbookError):
                bounds = yield from self._last_bounds(budget.known)
        self.result, self.bounds, self.is_finished = result, bounds, True
        self._known, self._estimated = {}, {}

    def _first_bounds(self, *, is_rough: bool) -> Bounds:
        """The bounds that can be had at once. At worst, those of the first check alone."""
        if not is_rough:
            high = _at_once(self._success, self._estimating("high", self._known))
            if isinstance(high, Fraction):
                low = _at_once(self._success, self._estimating("low", self._known))
                return Bounds(low if isinstance(low, Fraction) else Fraction(0), high).rounded()
        ceiling = Fraction(1)
        with suppress(StealthbookError):
            ceiling = ceiling_of(self._first, self._estimating("high", self._known))
        return Bounds(Fraction(0), ceiling).rounded()

    def _last_bounds(self, known: dict[Hashable, Fraction]) -> Paused[Bounds]:
        """Bounds, with more work on each long elimination that is not among those `known`."""
        bounds = yield from self._bounds(known)
        doubtful = [demands for demands in self._estimated if demands not in known]
        for demands in doubtful:
            steps = _STEPS_FOR_LAST_BOUNDS // len(doubtful)
            self._estimated[demands] = yield from bounds_met(demands, steps)
        return (yield from self._bounds(known)) if doubtful else bounds

    def _bounds(self, known: dict[Hashable, Fraction]) -> Paused[Bounds]:
        low = yield from self._success(self._estimating("low", known))
        high = yield from self._success(self._estimating("high", known))
        return Bounds(low, high).rounded()

    def _estimating(self, side: Side, known: dict[Hashable, Fraction]) -> Budget:
        budget = Budget(estimate=Estimate(side, self._estimated))
        budget.known = dict(known)
        return budget


def _at_once(work: Callable[[Budget], Paused[T]], budget: Budget) -> T | StealthbookError:
    """The result of some work if it is short, or else what stands in its way."""
    started = work(budget)
    try:
        while MAX_STEPS - budget.steps <= STEPS_AT_ONCE:
            next(started)
    except StopIteration as end:
        result: T = end.value
        return result
    except StealthbookError as error:
        return error.with_traceback(None)
    return Postponed()


def size_of(check: Check) -> tuple[int, int]:
    """The number of sneaks who take part, and of observers who differ."""
    return len(check.active), len({batch.observer for batch in check.batches})
