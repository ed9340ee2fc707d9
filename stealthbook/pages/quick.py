"""The fields and rows of a front page's quick check."""

from typing import NamedTuple

from calculators.link.keys import MAIN_INPUT, link_name, table_key
from calculators.link.values import write_value
from calculators.rules.effects import Modifier
from calculators.rules.expressions import reads
from calculators.rules.guide import Switch
from calculators.rules.inputs import Input
from calculators.rules.ruleset import Ruleset
from stealthbook.loading.guide import input_named


class NumberBox(NamedTuple):
    key: str
    label: str
    spec: Input

    @property
    def default(self) -> str:
        return write_value(self.spec.initial)


def number(ruleset: Ruleset, key: str, label: str = "") -> NumberBox:
    spec = ruleset.inputs[input_named(ruleset, key) or ""].part
    return NumberBox(key, label or spec.label, spec)


def numbers(ruleset: Ruleset) -> list[NumberBox]:
    written = [number(ruleset, *entry) for entry in ruleset.guide.quick.numbers.items()]
    return written if len(written) > 1 else usual_numbers(ruleset)


def usual_numbers(ruleset: Ruleset) -> list[NumberBox]:
    """The two that every ruleset has."""
    keys = link_name(MAIN_INPUT["sneak"]), f"o1.{link_name(MAIN_INPUT['observer'])}"
    return [number(ruleset, key) for key in keys]


def players_view(ruleset: Ruleset) -> str:
    """The part of a link that opens a player's own screen."""
    return f"{table_key(ruleset, 'view')}=me"


def unrelated_effects(ruleset: Ruleset, switch: Switch) -> list[str]:
    """The ids of the effects of a row's rule that depend only on other fields than its own.

    With them are the names of a table's cells for other choices than the row's.
    """
    settings = (setting.partition("=") for setting in switch.sets.split("&"))
    own = {input_named(ruleset, key): choice for key, _, choice in settings}
    if None in own:
        return []  # It sets the task, which may bring in any of them.
    unrelated = []
    for name, effect in ruleset.rules[switch.rule].effects():
        read = reads(*(getattr(effect, field, None) for field in ("when", "by", "per", "amount")))
        fields = ruleset.names_behind(*read) & ruleset.inputs.keys()
        if fields and fields.isdisjoint(own):
            unrelated.append(name)
        elif isinstance(effect, Modifier) and effect.by and effect.by in own:
            unrelated += [f"{name}.{cell}" for cell in effect.table if cell != own[effect.by]]
    return unrelated
