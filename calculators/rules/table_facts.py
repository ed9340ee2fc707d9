"""A fact written `table("armour")` is what that modifier's table gives, so it is not restated."""

import re
from collections.abc import Mapping

from calculators.rules.effects import NEVER, Modifier
from calculators.rules.quoting import replaced_at
from calculators.rules.ruleset import Ruleset

LOOKUP = re.compile(r'\s*table\(\s*"([\w-]+)"\s*\)\s*')


def table_facts(ruleset: Ruleset) -> dict[str, str]:
    """The id that each such fact names, in a ruleset where they are not yet written out."""
    lookups = {name: LOOKUP.fullmatch(fact) for name, fact in ruleset.facts.items()}
    return {name: lookup[1] for name, lookup in lookups.items() if lookup}


def with_table_facts(ruleset: Ruleset, lookups: Mapping[str, str]) -> Ruleset:
    """A copy in which each of these facts is a formula made from its table as it now stands."""
    if not lookups:
        return ruleset
    rules = ruleset.in_force.values()
    modifiers = {name: modifier for rule in rules for name, modifier in rule.modifiers.items()}
    for rule_id, rule in ruleset.rules.items():
        for fact in rule.facts.keys() & lookups.keys():
            formula = _formula(modifiers.get(lookups[fact], Modifier()))
            ruleset = replaced_at(ruleset, ("rules", rule_id, "facts", fact), formula)
    return ruleset


def _formula(modifier: Modifier) -> str:
    """A modifier's table as one expression. It is 0 if house rules drop it or switch it off."""
    cells = {} if modifier.when == NEVER or not modifier.by else modifier.table
    branches = (f'{cell} if {modifier.by} == "{choice}" else ' for choice, cell in cells.items())
    return "".join(branches) + "0"
