"""The first file of a new set of house rules. Its suggestions use the parent's own ids."""

import itertools
import re
from collections.abc import Iterator

from calculators.link.keys import link_name
from calculators.rules.ruleset import Rule, Ruleset
from stealthbook.loading.folders import FORMAT

SCHEMA_FILE = "rules.schema.json"

_FILE = """\
# yaml-language-server: $schema={schema}
# Only what differs from the parent goes here. To try a suggestion, remove the "# " from its lines.
format: {format}
title: "{title}"
extends: {parent}
{drop}
rules:
  # Add a feat: a switch in the calculator, and what it is worth. Make it your own, or delete it.
  {feat}:
    title: Soft Step
    text: You get [[={feat}]] on checks to go unnoticed.
    inputs:
      {switch}: {{label: Soft Step, place: quick, modifier: {{amount: +2}}}}
{number}{ruling}"""
_DROP = """
## Drop rules by id. `stealthbook show {parent}` lists them.
# drop: [{rule}]
"""
_NUMBER = """
  ## Change a number. The parent has {before:+}; the rule's text and table follow your change.
  # {rule}:
  #   modifiers:
  #     {modifier}: {{amount: {after:+}}}
"""
_RULING = """
  ## Fix a ruling for your table. Its readings are: {readings}.
  # {rule}:
  #   rulings:
  #     {ruling}: {{default: "{reading}", fixed: true}}
"""


def starter(name: str, parent: Ruleset) -> str:
    feat = _free_id(parent)
    # Each suggestion takes a rule of its own, since a file may name a rule only once.
    rules = dict(parent.in_force)
    ruling, number, drop = (next(suggest(rules), "") for suggest in (_rulings, _numbers, _drops))
    return _FILE.format(
        schema=SCHEMA_FILE,
        format=FORMAT,
        title=name.replace("-", " ").capitalize(),
        parent=parent.id,
        feat=feat,
        switch=feat.replace("-", "_"),
        drop=drop and _DROP.format(rule=drop, parent=parent.id),
        number=number,
        ruling=ruling,
    )


def _free_id(parent: Ruleset) -> str:
    taken = {*parent.rules, *parent.facts, *map(link_name, parent.declared_inputs)}
    taken |= {name for rule in parent.rules.values() for name, _ in rule.effects()}
    ids = itertools.chain(["soft-step"], (f"soft-step-{n}" for n in itertools.count(2)))
    return next(
        candidate for candidate in ids if taken.isdisjoint({candidate, candidate.replace("-", "_")})
    )


def _rulings(rules: dict[str, Rule]) -> Iterator[str]:
    for rule_id, rule in list(rules.items()):
        for name, ruling in rule.rulings.items():
            if not ruling.fixed:
                del rules[rule_id]
                other = next(reading for reading in ruling.readings if reading != ruling.default)
                readings = ", ".join(ruling.readings)
                yield _RULING.format(rule=rule_id, ruling=name, reading=other, readings=readings)


def _numbers(rules: dict[str, Rule]) -> Iterator[str]:
    for rule_id, rule in list(rules.items()):
        for name, modifier in rule.modifiers.items():
            if modifier.when and re.fullmatch(r"-?[1-9]\d?", modifier.amount or ""):
                del rules[rule_id]
                before = int(modifier.amount or 0)
                after = before + (1 if before > 0 else -1)
                yield _NUMBER.format(rule=rule_id, modifier=name, before=before, after=after)


def _drops(rules: dict[str, Rule]) -> Iterator[str]:
    """The ids of rules that are safe to drop: those with only switches and their modifiers."""
    for rule_id, rule in rules.items():
        are_switches = all(spec.kind == "switch" for spec in rule.inputs.values())
        if rule.inputs and rule.modifiers and are_switches and not (rule.tasks or rule.stacking):
            yield rule_id
