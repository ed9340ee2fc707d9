"""Find the numbers that stand in several places, so that a table's change reaches them all."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from calculators.rules.numbers import Numbers
from calculators.rules.ruleset import Ruleset
from stealthbook.loading.context import Context
from stealthbook.loading.documents import Document
from stealthbook.loading.problems import DataPath


def check_lookups(
    context: Context, lookups: dict[str, str], is_own: Callable[[DataPath], bool]
) -> None:
    """Each `amount("id")` must name a table or a reduction. A child may remove an inherited one."""
    rules = context.ruleset.rules
    ids = [name for rule in rules.values() for name, part in rule.modifiers.items() if part.by]
    ids += [name for rule in rules.values() for name, part in rule.changes.items() if part.reduce]
    for rule_id, rule in rules.items():
        for fact in rule.facts:
            if fact in lookups and is_own(path := ("rules", rule_id, "facts", fact)):
                context.known(lookups[fact], ids, "table or reduction", path)


def with_repeats(
    ruleset: Ruleset, context: Context, document: Document, lookups: dict[str, str]
) -> Ruleset:
    """The ruleset with its `amount_facts`, and with what each aliased number `follows`."""
    first: dict[tuple[Path, DataPath], str] = {}
    follows = {}
    for name, number in Numbers(ruleset, context.sound).named.items():
        location = document.locations.get(number.path)
        if location and location.anchor and number.rule in ruleset.in_force:
            leader = first.setdefault((location.file, location.anchor), name)
            if leader != name:
                follows[name] = leader
    uses = replace(ruleset.number_uses, follows=follows, amount_facts=lookups)
    return replace(ruleset, number_uses=uses)
