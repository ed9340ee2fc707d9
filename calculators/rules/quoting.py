"""Where a ruleset uses its numbers, so that a changed number can be followed everywhere."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from calculators.rules.base import PAGE_ONLY, Part

Path = tuple[str | int, ...]
"""The fields, keys and places that lead to a value: `("rules", "moving", "text")`."""
QUOTED_NUMBER = re.compile(r"\[\[=([^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
T = TypeVar("T")


@dataclass(frozen=True)
class Quote(Part):
    """A text that quotes numbers, with each still written as `[[=name]]`."""

    path: Path
    text: str


@dataclass(frozen=True, kw_only=True)
class NumberUses(Part):
    quotes: tuple[Quote, ...] = ()
    """The texts that the calculator shows."""
    page_quotes: tuple[Quote, ...] = field(default=(), metadata=PAGE_ONLY)
    """The texts that only the rules pages show."""
    readers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each named number, the other rules whose expressions read it."""
    borrowed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each rule, the named numbers of other rules that its text quotes."""
    follows: dict[str, str] = field(default_factory=dict)
    """For each number that a YAML alias repeats, the first of those that share its anchor."""
    amount_facts: dict[str, str] = field(default_factory=dict)
    """For each fact that was written `amount("id")`, that id."""
    only_told: tuple[str, ...] = ()
    """The named numbers and rulings that only texts and notes depend on, and no chance."""
    divisors: tuple[str, ...] = ()
    """The named numbers that something is divided by, or measured with."""
    percentages: tuple[str, ...] = ()
    """The named numbers that are quoted before a `%`."""


def replaced_at(whole: T, path: Path, value: object) -> T:
    """A copy with another value at the path. A path that leads nowhere changes nothing."""
    result: Any = value
    if path:
        step, rest = path[0], path[1:]
        if isinstance(whole, dict) and step in whole:
            result = whole | {step: replaced_at(whole[step], rest, value)}
        elif isinstance(whole, tuple) and isinstance(step, int):
            result = (*whole[:step], replaced_at(whole[step], rest, value), *whole[step + 1 :])
        elif isinstance(whole, Part) and isinstance(step, str):
            changed = {step: replaced_at(getattr(whole, step), rest, value)}
            result = replace(whole, **changed)  # type: ignore[type-var]
        else:
            result = whole
    return result  # type: ignore[no-any-return]


def requoted(whole: T, quotes: Iterable[Quote], words: Mapping[str, str]) -> T:
    """A copy in which these texts have `words` for their numbers."""
    for quote in quotes:
        text = QUOTED_NUMBER.sub(lambda number: words[number[1]], quote.text)
        whole = replaced_at(whole, quote.path, text)
    return whole
