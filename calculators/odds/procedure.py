"""The chance of one check, by the procedure that it asks for, and how outcomes split."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from calculators.modifiers.check import Check, CheckContest, ContestId
from calculators.odds.budget import Budget, bits_in
from calculators.odds.contests import chance_all_pass
from calculators.odds.elimination import Unfinished, patiently
from calculators.odds.escalation import chance_with_searches
from calculators.odds.group_checks import chance_enough_pass
from calculators.odds.query import OddsQuery
from calculators.pauses import Paused, finished
from calculators.refusals import TooHard


class Odds(NamedTuple):
    """The chance of success, and of each outcome."""

    success: Fraction
    outcomes: dict[str, Fraction]
    """Every outcome of the task, best first. They sum to 1, or none are named."""

    @property
    def certain(self) -> str | None:
        """The outcome that is sure to happen, if there is one."""
        return next((outcome for outcome, chance in self.outcomes.items() if chance == 1), None)


def odds_of(query: OddsQuery) -> Odds:
    """The odds of one check."""
    return finished(working_out(query))


def working_out(query: OddsQuery) -> Paused[Odds]:
    """What `odds_of` returns, with pauses in any long elimination."""

    def chance_at(level: int | None) -> Paused[Fraction]:
        return patiently(lambda: chance_of(query._replace(level=level)), query.budget)

    return split_by_outcome(query.check, _levels(query.check), chance_at, query.budget)


def split_by_outcome(
    check: Check,
    levels: Sequence[int],
    chance_at: Callable[[int | None], Paused[Fraction]],
    budget: Budget,
) -> Paused[Odds]:
    """The odds, from the chance of doing at least as well as each level that can occur.

    `chance_at(None)` is the chance that each sneak succeeds at her own task. If it is only the
    kinds of failure that are too hard to tell apart, the odds name no outcomes.
    """
    if not check.outcomes:
        return Odds((yield from chance_at(None)), {})
    goals = {pair.goal for sneak in check.active for pair in check.pair_checks[sneak] if pair.task}
    goal = min(goals) if len(goals) == 1 else None
    success = (yield from chance_at(None)) if goal is None else Fraction(0)
    outcomes, so_far = dict.fromkeys(check.outcomes, Fraction(0)), Fraction(0)
    for level in levels:
        is_last = level == levels[-1]
        try:
            at_least = Fraction(1) if is_last else (yield from chance_at(level))
            if not is_last and at_least != so_far:
                budget.spend_on_digits(2 * bits_in(at_least), bits_in(so_far))
        except TooHard as error:
            if isinstance(error, Unfinished) or (goal is not None and level <= goal):
                raise
            return Odds(success, {})
        if at_least != so_far:
            outcomes[check.outcomes[level]], so_far = at_least - so_far, at_least
        if goal is not None and level <= goal:
            success = at_least
    return Odds(success, outcomes)


def _levels(check: Check) -> list[int]:
    """The levels that a band or a limit leads to."""
    pairs = [pair for row in check.pair_checks for pair in row]
    every_terms = {contest.terms for pair in pairs for contest in pair.contests.values()}
    bounds = {pair.best for pair in pairs} | {pair.worst for pair in pairs}
    return sorted(bounds | {level for terms in every_terms for level, _ in terms.bands})


def chance_of(query: OddsQuery) -> Fraction:
    """The chance of doing well enough in one check."""
    if query.check.group_checks and len(query.sneaks) > 1:
        return chance_enough_pass(query)
    if any(map(query.is_barred, query.sneaks)):
        return Fraction(0)
    bundles: dict[Hashable, dict[ContestId, CheckContest]] = {}
    for name, contest in query.contests.items():
        # Searches cannot matter to a level that is missed as soon as they are provoked.
        if query.level is None or query.level >= (contest.provoked_at or 0):
            bundles.setdefault(contest.bundle, {})[name] = contest
    parts = (query._replace(contests=contests) for contests in bundles.values())
    return query.budget.product(
        _chance_of_bundle(alone) for part in parts for alone in part.independent_parts()
    )


def _chance_of_bundle(query: OddsQuery) -> Fraction:
    """The chance of doing well enough in contests that share their dice."""
    *_, last = query.contests.values()
    return chance_all_pass(query) if last.provoked_at is None else chance_with_searches(query)
