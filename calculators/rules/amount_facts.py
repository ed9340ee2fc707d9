"""A fact written `amount("armour")` is what that effect is worth, so it is not restated."""

import re
from collections.abc import Mapping

from calculators.rules.effects import NEVER, Change, Modifier
from calculators.rules.quoting import replaced_at
from calculators.rules.ruleset import Ruleset

LOOKUP = re.compile(r'\s*amount\(\s*"([\w-]+)"\s*\)\s*')


def amount_facts(ruleset: Ruleset) -> dict[str, str]:
    """The id that each such fact names, in a ruleset where they are not yet written out."""
    lookups = {name: LOOKUP.fullmatch(fact) for name, fact in ruleset.facts.items()}
    return {name: lookup[1] for name, lookup in lookups.items() if lookup}


def with_amount_facts(ruleset: Ruleset, lookups: Mapping[str, str]) -> Ruleset:
    """A copy in which each of these facts is a formula made from its effect as it now stands."""
    if not lookups:
        return ruleset
    rules = ruleset.in_force.values()
    formulas = {name: _cell(part) for rule in rules for name, part in rule.modifiers.items()}
    formulas |= {name: _reduction(part) for rule in rules for name, part in rule.changes.items()}
    for rule_id, rule in ruleset.rules.items():
        for fact in rule.facts.keys() & lookups.keys():
            formula = formulas.get(lookups[fact], "0")
            ruleset = replaced_at(ruleset, ("rules", rule_id, "facts", fact), formula)
    return ruleset


def _cell(modifier: Modifier) -> str:
    """A modifier's table as one expression. It is 0 if house rules switch it off."""
    cells = {} if modifier.when == NEVER or not modifier.by else modifier.table
    branches = (f'{cell} if {modifier.by} == "{choice}" else ' for choice, cell in cells.items())
    return "".join(branches) + "0"


def _reduction(change: Change) -> str:
    """What a change takes off, or 0 while it does not apply."""
    return f"({change.reduce or 0}) if ({change.when or True}) else 0"
