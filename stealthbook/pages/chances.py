"""The chances that a page shows without Python.

Chief among them is the table that answers for two numbers, which `common/chances.js` reads.
"""

from functools import cache
from typing import Any, NamedTuple

from calculators import calculate
from calculators.modifiers.matrix import Matrix
from calculators.page.quick import chance
from calculators.rules import codec
from calculators.rules.ruleset import Ruleset
from stealthbook.cache import remembered
from stealthbook.loading.guide import input_named
from stealthbook.pages.margins import Weights, margin_weights
from stealthbook.pages.quick import NumberBox, number, numbers, usual_numbers

_WIDE = range(-5, 41)
_NARROW = range(-5, 21)
"""Around each number's default. Narrow where every cell has to be worked out by itself."""


class Summary(NamedTuple):
    """A link's answer, as a front page words it."""

    success: str
    percent: str
    goal: str
    stages: list[str]


def summary_of(ruleset: Ruleset, link: str) -> Summary:
    answer = calculate(ruleset, link)
    stages = [stage.name for stage in answer.route.stages] if answer.route else []
    return Summary(*chance(answer), answer.goal, stages)


def for_quick_check(ruleset: Ruleset) -> list[dict[str, Any]]:
    first, second, *_ = numbers(ruleset)
    return [_table(ruleset, ruleset.guide.quick.task or ruleset.main_task, first.key, second.key)]


def for_calculator(ruleset: Ruleset) -> list[dict[str, Any]]:
    """The tables of chances that a calculator's page carries.

    Its form may have the usual two numbers beside those that the quick check asks for.
    """
    forms = numbers(ruleset), usual_numbers(ruleset)
    pairs = ((first.key, second.key) for first, second, *_ in forms)
    return [_table(ruleset, ruleset.main_task, *keys) for keys in dict.fromkeys(pairs)]


@cache
def _table(ruleset: Ruleset, task: str, *keys: str) -> dict[str, Any]:
    """The table, kept between builds: working these out is half the time of writing the pages."""
    inputs = [codec.encode(ruleset), task, *keys, *(number(ruleset, key).default for key in keys)]
    return dict(remembered("chances", map(str, inputs), lambda: _worked_out(ruleset, task, *keys)))


def _worked_out(ruleset: Ruleset, task: str, *keys: str) -> dict[str, Any]:
    first, second = (number(ruleset, key) for key in keys)

    def link(a: int, b: int) -> str:
        return f"task={task}&{first.key}={a}&{second.key}={b}"

    rows, columns = _values(first, _WIDE), _values(second, _WIDE)
    weights = _weights(ruleset, link(rows[0], columns[0]), keys) if rows and columns else None

    def margins(a: int, b: int) -> tuple[int, ...]:
        return (a, b) if weights is None else tuple(a * m + b * n for m, n in weights)

    if len({margins(a, b) for a in rows for b in columns}) > len(_NARROW) ** 2:
        rows, columns = _values(first, _NARROW), _values(second, _NARROW)
    known: dict[tuple[int, ...], int] = {}
    answers: dict[tuple[str, str], int] = {}

    def cell(a: int, b: int) -> int:
        """The place of its answer. Cells with the same margins share one."""
        alike = margins(a, b)
        if alike not in known:
            answer = chance(calculate(ruleset, link(a, b)))
            known[alike] = answers.setdefault(answer, len(answers))
        return known[alike]

    return {
        "keys": keys,
        "defaults": [first.default, second.default],
        "values": [list(map(str, rows)), list(map(str, columns))],
        "cells": [[cell(a, b) for b in columns] for a in rows],
        "answers": list(answers),
    }


def _values(field: NumberBox, around: range) -> list[int]:
    least, most = field.spec.range or (0, 0)
    usual = int(field.spec.initial)
    return [usual + step for step in around if least <= usual + step <= most]


def _weights(ruleset: Ruleset, link: str, keys: tuple[str, ...]) -> list[Weights] | None:
    """How the numbers add to each contest's margin, if that is proved to be all that they do."""
    pairs = [pair for row in Matrix(calculate(ruleset, link).scene).pairs for pair in row]
    inputs = tuple(input_named(ruleset, key) or "" for key in keys)
    if len(pairs) > 1 or len(set(inputs)) < len(inputs):
        return None
    return margin_weights(pairs[0].facts, inputs)
