"""Evaluate the expressions in rules files.

Only expressions that `stealthbook.loading` has checked get here. Nothing from a link does.
"""

import re
from functools import lru_cache
from types import CodeType
from typing import Any

from calculators.caches import lasting
from calculators.rules.inputs import BLANK

Names = dict[str, Any]

_NUMBER = re.compile(r"\b[0-9]")
_SCOPED = re.compile(r"\b(observer|scene|ruling|board)\s*\.\s*")

FUNCTIONS: Names = {
    "min": min,
    "max": max,
    "given": lambda number: number is not BLANK,
    "rank": lambda choice: choice.rank,
    "squares_away": lambda square: square.rank,
}


def variable(key: str) -> str:
    """The Python name that stands for an input's key or a fact's name."""
    return key.replace(".", "__")


def _code(expression: str) -> CodeType:
    return compile("(" + _SCOPED.sub(r"\1__", expression) + "\n)", "<rule>", "eval")


_lasting_code = lasting(lru_cache(maxsize=2048)(_code))


@lru_cache(maxsize=4096)
def compiled(expression: str) -> CodeType:
    """An expression as code for `eval`.

    Code with no number in it stays cached when house rules change. The rest does not, since house
    rules may bring any number.
    """
    return _code(expression) if _NUMBER.search(expression) else _lasting_code(expression)


def reads(*expressions: str | None) -> frozenset[str]:
    """The inputs and facts that these expressions name."""
    names = (
        name for expression in expressions if expression for name in compiled(expression).co_names
    )
    return frozenset(name.replace("__", ".") for name in names if name not in FUNCTIONS)


def empty_names() -> Names:
    return {"__builtins__": {}, **FUNCTIONS}


def evaluate(expression: str, names: Names) -> Any:
    return eval(compiled(expression), names)
