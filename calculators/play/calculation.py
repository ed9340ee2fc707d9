"""One scene being worked out. Recent ones are remembered, so an edit redoes only its own stage."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache

from calculators.errors import StealthbookError
from calculators.modifiers.assembly import check_of, require_joinable
from calculators.modifiers.check import Check
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair_states import Aim
from calculators.modifiers.series import Series
from calculators.modifiers.steps import Step, Steps
from calculators.odds.budget import MAX_STEPS, Budget, Estimate
from calculators.odds.in_a_row import chance_through
from calculators.odds.job import Job, size_of
from calculators.odds.procedure import Odds, chance_of, odds_of, split_by_outcome, working_out
from calculators.odds.query import OddsQuery
from calculators.pauses import Paused, finished
from calculators.refusals import EveryoneWaits
from calculators.scene.scene import MAX_CHECKS, MAX_STAGES, Scene


class Calculation:
    """A scene's pairs, its first check, and the checks in a row that follow from that."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.matrix = Matrix(scene)
        self.check = check_of(self.matrix)
        self.series = Series(self.matrix, self.check)
        self._hopeful: set[Aim] = set()
        self._own_odds: dict[tuple[int | None, int | None], Odds | None] = {}

    @property
    def in_a_row(self) -> int:
        return self.series.count

    @property
    def is_barred(self) -> bool:
        """Whether no pair may attempt its task."""
        return not self.matrix.allowed and not self.check.active

    def require_odds(self) -> None:
        """Raises the reason why the sneaks have no odds together, if there is one."""
        if not any(map(self.scene.task_of, self.scene.sneaks)):
            raise EveryoneWaits
        require_joinable(self.matrix, self.check)

    @cached_property
    def job(self) -> Job[Odds]:
        """The work on the whole scene's odds."""
        first, size = Steps((Step(self.check),)), size_of(self.check)
        # A scene with no odds at all is refused at once.
        is_long = self.series.is_long and self.in_a_row <= MAX_CHECKS and self._has_odds
        return Job(self.finding_odds, self._finding_success, first, size, is_long=is_long)

    @property
    def _has_odds(self) -> bool:
        with suppress(StealthbookError):
            self.require_odds()
            return True
        return False

    @property
    def result(self) -> Odds | StealthbookError | None:
        """The odds, or the reason why there are none so far. None if the task is barred for all."""
        return None if self.is_barred else self.job.result

    def _finding_success(self, budget: Budget) -> Paused[Fraction]:
        return self._chance_through(Aim(), budget)

    def _chance_through(self, aim: Aim, budget: Budget) -> Paused[Fraction]:
        """The chance that every check is good enough for an aim."""
        # A long series is not followed from a first check that nobody could pass.
        if self.series.is_long and self._is_hopeless(aim):
            return Fraction(0)
        steps = yield from self.series.finding_steps(aim)
        return (yield from chance_through([steps], budget, aim.level))

    def _is_hopeless(self, aim: Aim) -> bool:
        """Whether the first check is sure not to be good enough."""
        # Where a better level can be reached, so can this one.
        if any(aim._replace(level=level) in self._hopeful for level in range(aim.level or 0)):
            return False
        budget = Budget(estimate=Estimate("high", {}))
        with suppress(StealthbookError):
            query = OddsQuery.whole(aim.view_of(self.check), budget)
            if chance_of(query._replace(level=aim.level)) == 0:
                return True
        self._hopeful.add(aim)
        return False

    def finding_odds(
        self, budget: Budget, sneak: int | None = None, observer: int | None = None
    ) -> Paused[Odds]:
        """The odds through all the checks in a row, for everyone or for one creature by its place.

        Pairs that are barred are left out.
        """
        check = self.check.among(sneak, observer)
        if sneak is None:
            self.require_odds()
        else:
            check = check._replace(outcomes=self.matrix.pairs[sneak][0].facts.task.outcomes)
        if self.in_a_row == 1:
            query = OddsQuery.whole(check if sneak is None else check.only(sneak), budget)
            return (yield from working_out(query))

        def chance_at(level: int | None) -> Paused[Fraction]:
            return self._chance_through(Aim(level, sneak=sneak, observer=observer), budget)

        return (yield from split_by_outcome(check, range(len(check.outcomes)), chance_at, budget))

    def odds_within(
        self, budget: Budget, sneak: int | None = None, observer: int | None = None
    ) -> Odds | None:
        """One creature's odds. None once the budget is spent, and while a long job is at work."""
        if self.in_a_row > 1 and not self.job.is_finished:
            return None
        return finished(self._finding_own_odds(budget, sneak, observer))

    def _finding_own_odds(
        self, budget: Budget, sneak: int | None, observer: int | None
    ) -> Paused[Odds | None]:
        if (sneak, observer) not in self._own_odds:
            odds = None
            with suppress(StealthbookError):
                budget.spend(0)  # Before any steps are found in vain.
                odds = yield from self.finding_odds(budget, sneak, observer)
            # A single check is quick, and may yet be asked about with a larger budget.
            if self.in_a_row == 1:
                return odds
            self._own_odds[sneak, observer] = odds
        return self._own_odds[sneak, observer]

    def finding_own_odds(self) -> Paused[None]:
        """Work out each creature's odds through checks in a row, so that `odds_within` is quick."""
        if self.in_a_row == 1:
            return
        yield from self.job.finish()
        budget = self.budget_for_creatures()
        if len(self.scene.sneaks) > 1:
            for sneak in self.check.active:
                yield from self._finding_own_odds(budget, sneak, None)
        observers = dict.fromkeys(batch.observer for batch in self.check.batches)
        if len(observers) > 1 and isinstance(self.result, Odds):
            for observer in observers:
                yield from self._finding_own_odds(budget, None, observer)

    def budget_for_creatures(self) -> Budget:
        """The budget for all the creatures' own odds. Small if the scene's were too long."""
        return Budget(MAX_STEPS if isinstance(self.result, Odds) else MAX_STEPS // 8)

    def chance(self, budget: Budget, stealth: int = 0, perception: int = 0) -> Fraction:
        """The chance of success, with so much added for every sneak, and for every observer."""
        return finished(self.finding_chance(budget, stealth, perception))

    def finding_chance(
        self, budget: Budget, stealth: int = 0, perception: int = 0
    ) -> Paused[Fraction]:
        """What `chance` returns, worked out with pauses."""
        if not self.matrix.allowed:
            return Fraction(0)
        self.require_odds()
        return (
            yield from self._chance_through(Aim(stealth=stealth, perception=perception), budget)
        )


@lru_cache(maxsize=2 * MAX_STAGES + 4)
def calculation_of(scene: Scene) -> Calculation:
    return Calculation(scene)


@lru_cache(maxsize=512)
def odds_of_small(check: Check) -> Odds | None:
    """The odds of one check among a few, or None if even those are refused."""
    with suppress(StealthbookError):
        return odds_of(OddsQuery.whole(check, Budget()))
    return None
