"""Checks of what a rule says about rounds, tuning and facts that observers share."""

from collections.abc import Mapping

from calculators.errors import LinkError
from calculators.link.values import read_value, write_value
from calculators.rules.inputs import Value, scope_of
from calculators.rules.play import Carry, Lever
from calculators.rules.ruleset import Rule
from stealthbook.loading.context import Context
from stealthbook.loading.expressions import CONDITION, NUMBER
from stealthbook.loading.problems import DataPath


def check_play(context: Context, rule: Rule, path: DataPath) -> None:
    ruleset = context.ruleset
    for name, carry in rule.next_round.items():
        here = (*path, "next_round", name)
        _check_giving(context, rule, carry, here)
        context.expression(carry.in_a_row, CONDITION, (*here, "in_a_row"))
        if rule.lineage != "inherited":
            for outcome in carry.after:
                context.known(outcome, ruleset.outcomes, "outcome", (*here, "after"))
    for name, lever in rule.levers.items():
        here = (*path, "levers", name)
        _check_giving(context, rule, lever, here)
        scopes = {scope_of(key) for key in lever.gives}
        is_one_side = scopes in ({"sneak"}, {"observer"})
        context.require(is_one_side or "{who}" not in lever.label, here, "`{who}` is for one side.")
    for name, dice in rule.dice.items():
        here = (*path, "dice", name, "spends")
        is_for_sneak = all(scope_of(key) == "sneak" for key in dice.spends)
        is_sound = not dice.spends or (dice.on_failure and is_for_sneak)
        context.require(is_sound, here, "`spends` goes with `on_failure`, and is for a sneak.")
        _check_values(context, rule, dice.spends, here)
    is_for_observer = all(scope_of(key) == "observer" for key in rule.on_alert)
    context.require(is_for_observer, (*path, "on_alert"), "`on_alert` is for an observer's inputs.")
    _check_values(context, rule, rule.on_alert, (*path, "on_alert"))
    for name, idle in rule.idle.items():
        context.expression(idle.when, CONDITION, (*path, "idle", name, "when"))
        if rule.lineage != "inherited":
            for key in idle.about:
                context.known(key, ruleset.declared_inputs, "input", (*path, "idle", name, "about"))
    for name in rule.labels if rule.lineage in ("own", "added") else ():
        context.known(name, rule.facts, "fact of this rule", (*path, "labels", name))
    for name in rule.shared:
        if context.known(name, rule.facts, "fact of this rule", (*path, "shared")):
            context.expression(rule.facts[name], NUMBER, (*path, "facts", name))
    for name, task in rule.tasks.items():
        context.expression(task.stands, CONDITION, (*path, "tasks", name, "stands"))
        context.expression(task.minutes, NUMBER, (*path, "tasks", name, "minutes"))


def _check_giving(context: Context, rule: Rule, part: Carry | Lever, path: DataPath) -> None:
    context.expression(part.when, CONDITION, (*path, "when"))
    _check_values(context, rule, part.gives, (*path, "gives"))


def _check_values(
    context: Context, rule: Rule, values: Mapping[str, Value], path: DataPath
) -> None:
    """Records the faults in values that a rule gives to inputs.

    A house rule may have removed an input or a choice that its parent sets: that is skipped.
    """
    if rule.lineage not in ("own", "added"):
        return
    inputs = context.ruleset.declared_inputs
    for key, value in values.items():
        if context.known(key, inputs, "input", (*path, key)):
            try:
                read_value(inputs[key].part, write_value(value))
            except LinkError as error:
                context.require(False, (*path, key), str(error))
