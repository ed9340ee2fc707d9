"""The detail behind an answer: each creature's totals and chance, the notes and the ties."""

from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.modifiers.check import Check, ContestId
from calculators.odds.procedure import Odds
from calculators.play.calculation import Calculation, odds_of_small
from calculators.results.idle import Unused, unused_in
from calculators.results.remarks import Remark, notes
from calculators.results.standings import Standing, observer_standings, sneak_standings
from calculators.results.typed_totals import unfollowed_changes
from calculators.rules.ruleset import Placed
from calculators.rules.tasks import Contest, Task
from calculators.wording import TIES


class Breakdown(NamedTuple):
    sneaks: list[Standing]
    observers: list[Standing]
    tasks: list[Placed[Task]]
    by_contest: list[tuple[str, Odds]]
    notes: dict[str | None, list[Remark]]
    unused: list[Unused]
    ties: list[str]
    who_rerolls: str
    """Over several checks."""


def breakdown_of(calculation: Calculation) -> Breakdown:
    scene, matrix, check = calculation.scene, calculation.matrix, calculation.check
    has_odds = isinstance(calculation.result, Odds)
    budget = calculation.budget_for_creatures()
    contests = {
        key: contest
        for row in matrix.pairs
        for name, contest in row[0].facts.task.contests.items()
        if (key := ContestId(row[0].facts.task_id, name)) in check.contests
    }
    tasks = dict.fromkeys(filter(None, map(scene.task_of, scene.sneaks)))
    is_split = has_odds and len(tasks) == 1 and len(contests) > 1 and calculation.in_a_row == 1
    remarks = notes(matrix)
    remarks[None] += unfollowed_changes(matrix)
    return Breakdown(
        sneak_standings(calculation, budget),
        observer_standings(calculation, budget),
        [scene.ruleset.tasks[task] for task in tasks],
        _by_contest(check, contests) if is_split else [],
        remarks,
        unused_in(matrix),
        _ties(calculation, contests),
        _who_rerolls(calculation) if calculation.in_a_row > 1 else "",
    )


def _who_rerolls(calculation: Calculation) -> str:
    check, rolls = calculation.check, calculation.scene.ruleset.rolls
    rolled = [contest for contest in check.contests.values() if rolls[contest.observer].die]
    if calculation.series.keeps_dice:
        return "Each sneak rolls once for all the checks"
    if not rolled:
        return "Each sneak rolls afresh each time; the observers' scores stand"
    if all(contest.provoked_at is not None for contest in rolled):
        return "Each sneak rolls afresh each time, and so does any observer who searches"
    is_both = any(rolls[contest.sneak].die for contest in check.contests.values())
    return f"{'Everyone' if is_both else 'Each observer'} rolls afresh each time"


def _ties(calculation: Calculation, contests: dict[ContestId, Contest]) -> list[str]:
    """The tie rule in force, contest by contest where they differ."""
    met = [pair_check.contests for row in calculation.check.pair_checks for pair_check in row]
    tasks = calculation.scene.ruleset.tasks
    rules = {}
    for key, contest in contests.items():
        if ties := next((contests[key].terms.ties for contests in met if key in contests), None):
            rules[contest.label or tasks[key.task].part.label] = TIES[ties]
    if len(set(rules.values())) == 1:
        return [*rules.values()][:1]
    return [f"{label}: {rule.lower()}" for label, rule in rules.items()]


def _by_contest(check: Check, contests: dict[ContestId, Contest]) -> list[tuple[str, Odds]]:
    """The odds of each contest by itself. A provoked one has none."""
    return [
        (contests[name].label, odds)
        for name, contest in check.contests.items()
        if contest.provoked_at is None
        if (odds := odds_of_small(check._replace(contests=Frozen({name: contest}))))
    ]
