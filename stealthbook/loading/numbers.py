"""Find where a ruleset uses its numbers: in which texts, in which rules, and as what."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any

from calculators.rules.base import PAGE_ONLY, Part
from calculators.rules.expressions import reads
from calculators.rules.numbers import Numbers
from calculators.rules.quoting import QUOTED_NUMBER, NumberUses, Path, Quote
from calculators.rules.ruleset import Ruleset
from stealthbook.loading.context import Context

_UNITS = ("every", "square", "pace", "low_reach")
"""The fields that the engine divides by or measures with."""
_NAMING = ("by", "per", "shared", "blocked_by", "noticed_by", "dark", "dim", "plain_radii")
"""The fields that name a fact or a ruling, outside any expression."""
_DIVISOR = re.compile(r"//[\s(]*(\w+)")
_PERCENTAGE = re.compile(r"\[\[=(\w+)\]\]%")


def number_uses(
    context: Context, quotes: Sequence[Quote], expression_fields: Collection[str]
) -> NumberUses:
    ruleset = context.ruleset
    named = Numbers(ruleset, context.sound).named
    readers: dict[str, dict[str, None]] = defaultdict(dict)
    divisors: set[str] = set()
    for rule_id, rule in ruleset.in_force.items():
        for field, expression in _texts_in(rule, ""):
            if field in expression_fields and expression in context.sound:
                names = reads(expression)
                divisors.update(names if field in _UNITS else _DIVISOR.findall(expression))
                for name in sorted(names & ruleset.facts.keys() & named.keys()):
                    if named[name].rule != rule_id:
                        readers[name][rule_id] = None
    percentages = {name for quote in quotes for name in _PERCENTAGE.findall(quote.text)}
    affecting, newest = set[str](), set(_names_affecting_odds(context, expression_fields))
    while newest:
        affecting |= newest
        newest = {name for fact in newest for name in context.needs.get(fact, ())} - affecting
    settable = [*(name for name in named if name in ruleset.facts), *ruleset.rulings]
    return NumberUses(
        quotes=tuple(quote for quote in quotes if not _is_page_only(ruleset, quote.path)),
        page_quotes=tuple(quote for quote in quotes if _is_page_only(ruleset, quote.path)),
        readers={name: tuple(rules) for name, rules in readers.items()},
        borrowed=_borrowed(ruleset, quotes),
        only_told=tuple(name for name in settable if name not in affecting),
        divisors=tuple(sorted(divisors & named.keys())),
        percentages=tuple(sorted(percentages)),
    )


def _borrowed(ruleset: Ruleset, quotes: Sequence[Quote]) -> dict[str, tuple[str, ...]]:
    """By rule, the named numbers of other rules that its text quotes."""
    texts = {quote.path: quote.text for quote in quotes}
    borrowed = {}
    for rule_id, rule in ruleset.in_force.items():
        marks = QUOTED_NUMBER.findall(texts.get(("rules", rule_id, "text"), ""))
        quoted = dict.fromkeys(mark.removesuffix(".abs") for mark in marks)
        if names := [name for name in quoted if name in ruleset.facts and name not in rule.facts]:
            borrowed[rule_id] = tuple(names)
    return borrowed


def _names_affecting_odds(context: Context, expression_fields: Collection[str]) -> Iterator[str]:
    """The names that the rules read, other than to work out a fact or to say something."""
    for rule in context.ruleset.in_force.values():
        for field, text in _texts_in(replace(rule, facts={}, notes={}, idle={}, levers={}), ""):
            if field == "ties_ruling":
                yield f"ruling.{text}"
            elif field in _NAMING or field in expression_fields:
                # A board's expressions are checked apart, and so are not among the `sound`.
                yield from re.findall(r"[\w.]+", text)


def _texts_in(value: Any, field: str) -> Iterator[tuple[str, str]]:
    """Every text in a part, with the name of the field that it is under."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner, field)
    elif isinstance(value, Part):
        for name, inner in vars(value).items():
            if inner:
                yield from _texts_in(inner, name)


def _is_page_only(value: Any, path: Path) -> bool:
    for step in path:
        if not isinstance(value, Part):
            value = value[step]
        elif any(field.name == step and field.metadata == PAGE_ONLY for field in fields(value)):  # type: ignore[arg-type]
            return True
        else:
            value = getattr(value, str(step))
    return False
