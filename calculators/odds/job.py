"""Odds that may take long: bounds at once, and then the exact answer in steps if there is one."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from fractions import Fraction
from typing import Generic, TypeVar

from calculators.errors import StealthbookError
from calculators.modifiers.check import Check
from calculators.odds.bounds import Bounds
from calculators.odds.budget import MAX_STEPS, Budget, Estimate, Side
from calculators.odds.demands import Demands
from calculators.odds.elimination import Unfinished, bounds_met, exactly_met
from calculators.pauses import Paused
from calculators.refusals import TooHard

STEPS_FOR_A_TABLE = 150_000_000
"""For the long eliminations of up to `SNEAKS_AT_A_TABLE` and `OBSERVERS_AT_A_TABLE`."""
SNEAKS_AT_A_TABLE, OBSERVERS_AT_A_TABLE = 6, 12
STEPS_FOR_A_CROWD = 10_000_000
_STEPS_FOR_LAST_BOUNDS = 2_000_000

T = TypeVar("T")


class Job(Generic[T]):
    """One exact result, or the reason why there is none, and bounds of its chance of success."""

    def __init__(
        self,
        exact: Callable[[Budget], T],
        success: Callable[[Budget], Fraction],
        size: tuple[int, int],
    ) -> None:
        """`size` is the number of sneaks, and of observers who differ."""
        self._exact, self._success = exact, success
        is_table = size[0] <= SNEAKS_AT_A_TABLE and size[1] <= OBSERVERS_AT_A_TABLE
        self._steps_left = STEPS_FOR_A_TABLE if is_table else STEPS_FOR_A_CROWD
        self._known: dict[Hashable, Fraction] = {}
        self._estimated: dict[Demands, Bounds] = {}
        self.steps = 0
        """What its first attempt cost."""
        self.result = self._attempt()
        self.is_long = isinstance(self.result, TooHard)
        self.bounds = self._bounds()
        """None if the result is exact, or is refused for another reason than its length."""
        self.is_finished = not (isinstance(self.result, Unfinished) or self._estimated)
        if self.is_finished:
            self._known = {}

    def finish(self) -> Paused[None]:
        """Find the exact result, or else closer bounds. Work that is dropped can be begun again."""
        if self.is_finished:
            return
        result = self.result
        while isinstance(result, Unfinished):
            result = yield from self._after(result.demands)
        if isinstance(result, TooHard):
            doubtful = [demands for demands in self._estimated if demands not in self._known]
            for demands in doubtful:
                steps = _STEPS_FOR_LAST_BOUNDS // len(doubtful)
                self._estimated[demands] = yield from bounds_met(demands, steps)
        self.result = result
        self.bounds, self.is_finished = self._bounds(), True
        self._known, self._estimated = {}, {}

    def _after(self, demands: Demands) -> Paused[T | StealthbookError]:
        """The result of another attempt, with one more long elimination done."""
        if demands not in self._known:
            allowance = Budget(self._steps_left)
            try:
                self._known[demands] = yield from exactly_met(demands, allowance)
            except TooHard as error:
                return error.with_traceback(None)
            self._steps_left = allowance.steps
        return self._attempt()

    def _attempt(self) -> T | StealthbookError:
        """The exact result, or what stands in its way."""
        budget = Budget()
        budget.known = self._known
        try:
            return self._exact(budget)
        except StealthbookError as error:
            return error.with_traceback(None)
        finally:
            self.steps = self.steps or MAX_STEPS - budget.steps

    def _bounds(self) -> Bounds | None:
        """Bounds of the chance, if the result is too hard."""
        if isinstance(self.result, TooHard):
            with suppress(StealthbookError):
                return Bounds(self._bound("low"), self._bound("high")).rounded()
        return None

    def _bound(self, side: Side) -> Fraction:
        budget = Budget(estimate=Estimate(side, self._estimated))
        budget.known = dict(self._known)
        return self._success(budget)


def size_of(check: Check) -> tuple[int, int]:
    """The number of sneaks who take part, and of observers who differ."""
    return len(check.active), len({batch.observer for batch in check.batches})
