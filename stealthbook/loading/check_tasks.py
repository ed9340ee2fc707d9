"""Checks that each task asks for a procedure that the engine can answer exactly."""

from calculators.rules.effects import DiceRule
from calculators.rules.inputs import scope_of
from calculators.rules.numbers import Numbers
from calculators.rules.ruleset import Rule
from calculators.rules.tasks import Contest, Task
from stealthbook.loading.check_effects import MAX_SIDES
from stealthbook.loading.context import Context
from stealthbook.loading.expressions import CONDITION, NUMBER
from stealthbook.loading.problems import DataPath


def check_tasks(context: Context, rule: Rule, path: DataPath) -> None:
    for name, roll in rule.rolls.items():
        here = (*path, "rolls", name)
        context.known(roll.like, context.ruleset.rolls, "roll", (*here, "like"))
        context.require(0 <= roll.die <= MAX_SIDES, here, f"`die` goes from 0 to {MAX_SIDES}.")
        context.require(roll.by != "scene" or not roll.die, here, "a scene's roll takes `die: 0`.")
        if roll.advantage != "0" and context.expression(roll.advantage, NUMBER, here):
            swing = Numbers(context.ruleset, context.sound).constant(roll.advantage)
            context.require(swing is not None, here, "`advantage` must be the same in every scene.")
    for name, task in rule.tasks.items():
        _check_task(context, task, (*path, "tasks", name))


def _check_task(context: Context, task: Task, path: DataPath) -> None:
    for outcome in task.outcomes:
        context.known(outcome, context.ruleset.outcomes, "outcome", (*path, "outcomes"))
    distinct = len(set(task.outcomes)) == len(task.outcomes)
    context.require(distinct, (*path, "outcomes"), "an outcome is listed twice.")
    for outcome in (task.succeeds_to, *task.spreads):
        context.known(outcome, task.outcomes, "outcome of this task", path)
    context.expression(task.checks, NUMBER, (*path, "checks"))
    context.expression(task.may_keep, CONDITION, (*path, "may_keep"))
    for field in ("group_check", "fresh_rolls", "stay_alert"):
        context.expression(getattr(task, field), CONDITION, (*path, field))
        for key in sorted(context.inputs_read(getattr(task, field))):
            cause = f"`{field}` is the whole scene's, so it cannot depend on “{key}”."
            context.require(scope_of(key) in ("scene", "ruling"), (*path, field), cause)
    faults = len(context.faults)
    for name, contest in task.contests.items():
        _check_contest(context, task, contest, (*path, "contests", name))
    contests = list(task.contests.values())
    if task.group_check:
        context.require(
            len({contest.sneak for contest in contests}) == 1
            and all(contest.beat == "all" and not contest.provoked_by for contest in contests),
            (*path, "group_check"),
            "a group check needs one sneak's roll, which must beat all observers.",
        )
    if len(context.faults) == faults and any(contest.provoked_by for contest in contests):
        context.require(
            _is_notice_then_search(context, task, contests),
            (*path, "contests"),
            "`provoked_by` goes on the second of two contests of one sneak's roll: first against "
            "a fixed score, then with two bands, the better being that outcome. Ties go to a side.",
        )


def _is_notice_then_search(context: Context, task: Task, contests: list[Contest]) -> bool:
    if len(contests) != 2:
        return False
    notice, search = contests
    rulings = context.ruleset.declared_inputs
    ties = {contest.ties for contest in contests} | {
        reading
        for contest in contests
        if contest.ties_ruling
        for reading in rulings[f"ruling.{contest.ties_ruling}"].part.choices
    }
    return (
        notice.sneak == search.sneak
        and not notice.provoked_by
        and not context.ruleset.rolls[notice.observer].die
        and len(search.bands) == 2
        and search.bands[0].outcome == search.provoked_by != task.outcomes[0]
        and "higher-modifier" not in ties
        and all(contest.beat == "all" for contest in contests)
    )


def _check_contest(context: Context, task: Task, contest: Contest, path: DataPath) -> None:
    outcomes = context.ruleset.outcomes
    context.known(contest.shown_at_best, outcomes, "outcome", (*path, "shown_at_best"))
    ruleset = context.ruleset
    context.expression(contest.when, CONDITION, (*path, "when"))
    context.expression(contest.repeats, NUMBER, (*path, "repeats"))
    for key in sorted(context.inputs_read(contest.repeats)):
        is_shared = scope_of(key) != "sneak" and not ruleset.declared_inputs[key].part.per_pair
        cause = f"one search faces every sneak, so `repeats` cannot depend on “{key}”."
        context.require(is_shared, (*path, "repeats"), cause)
    context.known(contest.ties_ruling, context.rulings, "ruling", (*path, "ties_ruling"))
    own = [name for name, roll in ruleset.rolls.items() if roll.by == "sneak"]
    opposing = [name for name in ruleset.rolls if name not in own]
    rolls_known = context.known(contest.sneak, own, "sneak's roll", (*path, "sneak"))
    rolls_known &= context.known(contest.observer, opposing, "opposing roll", (*path, "observer"))
    for place, band in enumerate(contest.bands):
        here = (*path, "bands", place)
        context.known(band.outcome, task.outcomes, "outcome of this task", here)
        context.expression(band.margin, NUMBER, here)
        context.expression(band.when, CONDITION, here)
    ranks = [
        task.outcomes.index(band.outcome) for band in contest.bands if band.outcome in task.outcomes
    ]
    context.require(
        contest.bands
        and ranks == sorted(ranks)
        and contest.bands[-1].margin is None
        and contest.bands[-1].when is None,
        (*path, "bands"),
        "bands go from the best outcome to the worst, and the last has no `margin` or `when`.",
    )
    if contest.naturals and rolls_known:
        rolled = [name for name in (contest.sneak, contest.observer) if ruleset.rolls[name].die]
        targets = {*rolled, *(ruleset.rolls[name].like for name in rolled)}
        dice = [
            effect.part for effect in ruleset.effects.values() if isinstance(effect.part, DiceRule)
        ]
        context.require(
            len(rolled) == 1
            and not any(dice_rule.bonus_die and targets & {*dice_rule.to} for dice_rule in dice),
            (*path, "naturals"),
            "`naturals` needs one side to roll, with no bonus die, against a fixed score.",
        )
