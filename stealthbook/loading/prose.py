"""Finish a ruleset's words: quote its numbers, check its links and fill in labels left out."""

import re
from dataclasses import fields, replace
from functools import cache
from typing import Any

from calculators.rules.base import Part
from calculators.rules.effects import Change, DiceRule, Modifier
from calculators.rules.guide import Paragraph, Question
from calculators.rules.inputs import Ruling
from calculators.rules.numbers import Numbers
from calculators.rules.quoting import QUOTED_NUMBER, Quote
from calculators.rules.ruleset import Licence, Rule, Ruleset
from stealthbook.loading.context import Context
from stealthbook.loading.numbers import number_uses
from stealthbook.loading.problems import DataPath

REFERENCE = re.compile(r"\[\[(=?)([^\[\]|]*)(?:\|([^\[\]]*))?\]\]")
"""`[[rule-id]]`, `[[rule-id|other words]]` or `[[=number-id]]`."""
EXPRESSIONS = {
    "advantage",
    *("when", "facts", "amount", "every", "set", "reduce", "margin", "repeats", "checks"),
    *("group_check", "fresh_rolls", "stay_alert", "may_keep", "stands", "minutes", "in_a_row"),
    *("square", "low_reach", "pace", "worst_square", "first_cover"),
}
"""The fields that hold expressions."""

_MARKDOWN = {
    (Rule, "text"),
    (Ruling, "reason"),
    (Licence, "statement"),
    (Paragraph, "text"),
    (Question, "answer"),
}
# Checked expressions must reach the engine as they are, and notices are verbatim.
_NOT_PROSE = {
    *EXPRESSIONS,
    *("link", "try_it", "sets", "url", "discussion", "notices", "section_15"),
}


def finished(context: Context) -> Ruleset:
    """The ruleset with its labels filled in and its numbers quoted.

    Markdown keeps its `[[links]]` for the page writer; plain text keeps only their words.
    """
    ruleset = context.ruleset
    numbers = Numbers(ruleset, context.sound).quotable
    quotes: list[Quote] = []

    def substituted(text: str, path: DataPath, is_markdown: bool) -> str:
        def reference(match: re.Match[str]) -> str:
            is_number, name, words = match.groups()
            if is_number:
                return match[0] if context.known(name, numbers, "number", path) else ""
            if not context.known(name, ruleset.rules, "rule", path) or is_markdown:
                return match[0]
            return words or ruleset.rules[name].title

        text = REFERENCE.sub(reference, text)
        if QUOTED_NUMBER.search(text):
            quotes.append(Quote(path, text))
        return QUOTED_NUMBER.sub(lambda number: numbers.get(number[1], number[0]), text)

    def visit(value: Any, path: DataPath, is_markdown: bool = False) -> Any:
        if isinstance(value, str):
            return substituted(value, path, is_markdown) if "[[" in value else value
        if isinstance(value, dict):
            return {key: visit(child, (*path, key)) for key, child in value.items()}
        if isinstance(value, tuple):
            return tuple(visit(child, (*path, place)) for place, child in enumerate(value))
        if not isinstance(value, Part):
            return value
        kind: Any = type(value)
        changed = {
            name: new
            for name in _prose_fields(kind)
            if (old := getattr(value, name))
            if (new := visit(old, (*path, name), (kind, name) in _MARKDOWN)) != old
        }
        return replace(value, **changed) if changed else value  # type: ignore[type-var]

    rules = {name: _labelled(ruleset, rule) for name, rule in ruleset.rules.items()}
    result: Ruleset = visit(replace(ruleset, rules=rules), ())
    return replace(result, number_uses=number_uses(context, quotes, EXPRESSIONS))


@cache
def _prose_fields(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in _NOT_PROSE]


def _labelled(ruleset: Ruleset, rule: Rule) -> Rule:
    def label(effect: Modifier | Change | DiceRule) -> str:
        names = [effect.when]
        if isinstance(effect, Modifier):
            names = [effect.by, effect.per, effect.amount, effect.when]
        inputs = (ruleset.declared_inputs.get(name or "") for name in names)
        return next((placed.part.label for placed in inputs if placed), rule.title)

    labelled: dict[str, Any] = {
        field: {
            name: effect if effect.label else replace(effect, label=label(effect))
            for name, effect in getattr(rule, field).items()
        }
        for field in ("modifiers", "changes", "dice")
    }
    return replace(rule, **labelled)
