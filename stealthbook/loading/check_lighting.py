"""Checks of a rule's `lighting`."""

from calculators.rules.inputs import scope_of
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import Rule
from stealthbook.loading.context import Context
from stealthbook.loading.expressions import CONDITION, NUMBER
from stealthbook.loading.problems import DataPath

FULL_CIRCLE = 360


def check_lighting(context: Context, rule: Rule, path: DataPath) -> None:
    """Records the faults in a rule's `lighting`.

    A house rule may have removed what its parent's `lighting` names: that part is skipped.
    """
    lighting, facts, path = rule.lighting, context.ruleset.facts, (*path, "lighting")
    if lighting is None or rule.lineage not in ("own", "added"):
        return
    for field, side in ("sneak_light", "sneak"), ("observer_light", "observer"):
        key, here = getattr(lighting, field), (*path, field)
        if context.known(key, context.choice_inputs, "choice input", here):
            fits = scope_of(key) == side and NO_LIGHT in context.choice_inputs[key]
            context.require(fits, here, f"this must be the {side}'s, with a choice “{NO_LIGHT}”.")
    here = (*path, "light_distance")
    context.known(lighting.light_distance, context.number_inputs, "number input", here)
    named = [("blocked_by", lighting.blocked_by, CONDITION)]
    named += [("noticed_by", lighting.noticed_by, CONDITION)]
    named += [("dark", lighting.dark, CONDITION), ("dim", lighting.dim, CONDITION)]
    named += [("plain_radii", name, NUMBER) for name in lighting.plain_radii]
    for field, name, wanted in named:
        if name and context.known(name, facts, "fact", (*path, field)):
            context.expression(name, wanted, (*path, field))
    kinds = context.choice_inputs.get(lighting.observer_light, {})
    context.known(lighting.plain_kind or None, kinds, "light", (*path, "plain_kind"))
    for kind, degrees in lighting.cones.items():
        here = (*path, "cones", kind)
        context.known(kind, kinds, "light", here)
        context.require(0 < degrees < FULL_CIRCLE, here, "a cone is 1 to 359 degrees wide.")
