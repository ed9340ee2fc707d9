"""The ids that a ruleset declares, and those that the built-in games had in the first release."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from calculators.rules.ruleset import EFFECT_FIELDS

FIRST_IDS = Path(__file__).with_name("first_ids.txt")
"""A line for each rule: its game, its id and its parts. No later id is ever added."""

SPACES = {
    **dict.fromkeys(EFFECT_FIELDS, "effect"),
    "inputs": "name",
    "facts": "name",
    "rulings": "ruling",
    "rolls": "roll",
    "outcomes": "outcome",
    "tasks": "task",
}
"""For each field of a rule, the space in which the ids under it must be unique."""


class Id(NamedTuple):
    space: str
    name: str


class Declaration(NamedTuple):
    """A part of a rule or, with no `field`, the rule itself."""

    rule: str
    field: str
    name: str

    @property
    def id(self) -> Id:
        # A link writes a scene's key and the first sneak's alike.
        return Id(SPACES.get(self.field, "rule"), self.name.removeprefix("scene."))

    @property
    def path(self) -> tuple[str, ...]:
        return ("rules", self.rule, self.field, self.name) if self.field else ("rules", self.rule)


def declarations(rules: dict[str, Any]) -> Iterator[tuple[Declaration, Any]]:
    """Each rule and part that is declared, with its data, which need not have been checked."""
    for rule_id, rule in rules.items():
        if isinstance(rule, dict):
            yield Declaration(rule_id, "", rule_id), rule
            for field in (space for space in SPACES if isinstance(rule.get(space), dict)):
                for name, body in rule[field].items():
                    yield Declaration(rule_id, field, name), body


def later_ids(game: str, rules: dict[str, Any]) -> frozenset[Id]:
    """The ids that a built-in game gained after the first release. House rules may use them."""
    declared = frozenset(declaration.id for declaration, _ in declarations(rules))
    return declared - _first_ids()[game] if game in _first_ids() else frozenset()


@cache
def _first_ids() -> dict[str, set[Id]]:
    ids: dict[str, set[Id]] = defaultdict(set)
    for line in FIRST_IDS.read_text("utf-8").splitlines():
        game, rule, *parts = line.split()
        steps = [("", rule), *(part.split("/", 1) for part in parts)]
        ids[game] |= {
            Declaration(rule, field, name).id for field, name in steps if field != "contests"
        }
    return dict(ids)
