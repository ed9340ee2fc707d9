"""The formulas and conditions on Foundry's pf2e items, as far as a file settles them."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from calculators.importing.exports.foundry import items_of, system_of
from calculators.importing.exports.node import Node

MAX_FORMULA = 300

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **_COMPARISONS,
    "ternary": lambda condition, then, otherwise: then if condition else otherwise,
    "btwn": lambda number, least, most: least <= number <= most,
    "when": lambda condition, then: then if condition else None,
    "match": lambda *cases: next((case for case in cases if case is not None), 0),
    "clamp": lambda number, least, most: min(max(number, least), most),
    "clamped": lambda number, least, most: min(max(number, least), most),
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_LEVEL = re.compile(r"@(?:actor\.)?(?:(?:system|data)\.)?(?:details\.level\.value|level)\b")
_LEVEL_FIELDS = ("", "actor|level", "actor|system.details.level.value")
_KINDS = ("class", "ancestry", "heritage", "feat")
_SETTLED = re.compile(r"(?:class|ancestry|heritage|feat|feature|level):|.*:from-ancestry$")
"""Roll options that a character has only if her file says so. Others depend on the moment."""


class Character:
    """What an item's rules may ask of the one who has it."""

    def __init__(self, actor: Node) -> None:
        self.level = system_of(actor)["details.level.value"].whole
        self._options = {f"level:{self.level}"}
        for item in items_of(actor, *_KINDS):
            data, kind = system_of(item), item["type"].text
            slug = data["slug"].text or _slug(item["name"].text)
            # Foundry names a feat both as `feat:…` and as `feature:…`.
            self._options |= {f"{kind}:{slug}", f"{kind}ure:{slug}"}
            if kind == "ancestry":
                self._options.add(f"{_slug(data['vision'].text)}:from-ancestry")

    def amount(self, value: Node) -> int | None:
        """A rule's value: a number, a formula, or one of those by level. None if unknown."""
        if value["brackets"] and self.level is not None and value["field"].text in _LEVEL_FIELDS:
            for bracket in value["brackets"]:
                start, end = bracket["start"].whole or 0, bracket["end"].whole or self.level
                if start <= self.level <= end:
                    return self.amount(bracket["value"])
            return 0
        if value.whole is not None or not 0 < len(value.text) <= MAX_FORMULA:
            return value.whole
        formula = _LEVEL.sub(str(self.level), value.text).strip()
        # Counted first, since in a browser a deep parse overflows the stack and ends Python.
        if len(re.findall(r"[^\w\s,.)]", formula)) > 30:
            return None
        try:
            return Node(float(math.floor(_evaluated(ast.parse(formula, mode="eval").body)))).whole
        except (SyntaxError, ValueError, TypeError, ArithmeticError):
            return None

    def meets(self, predicate: Node) -> bool | None:
        """Whether a rule's condition holds. None if that depends on more than the sheet."""
        if predicate.text:
            option = predicate.text.removeprefix("self:")
            return option in self._options if _SETTLED.match(option) else None
        if not predicate.entries:
            return _all([self.meets(part) for part in predicate])
        return _all(
            [self._meets_operator(word, parts) for word, parts in predicate.entries.items()]
        )

    def _meets_operator(self, word: str, parts: Node) -> bool | None:
        """Whether `{"or": […]}` holds, or the like. Older files have `all` and `any`."""
        if word in _COMPARISONS:
            bound = parts["1"].number
            if parts["0"].text != "self:level" or self.level is None or bound is None:
                return None
            return _COMPARISONS[word](self.level, bound)
        answers = [self.meets(part) for part in (parts if parts.items else [parts])]
        if parts.value == []:
            return True
        is_none_true = _all([_opposite(answer) for answer in answers])
        return {
            "and": _all(answers),
            "all": _all(answers),
            "nand": _opposite(_all(answers)),
            "or": _opposite(is_none_true),
            "any": _opposite(is_none_true),
            "not": is_none_true,
            "nor": is_none_true,
        }.get(word)


def _slug(name: str) -> str:
    """`lowLightVision` and `Low-Light Vision` as `low-light-vision`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|\W+", "-", name.replace("'", "")).lower().strip("-")


def _all(answers: list[bool | None]) -> bool | None:
    if False in answers:
        return False
    return None if None in answers else True


def _opposite(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


def _evaluated(node: ast.expr) -> Any:
    """The value of arithmetic and of Foundry's own functions. Raises `ValueError` for all else."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_evaluated(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_evaluated(left), _evaluated(right))
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_evaluated, arguments))
    raise ValueError(node)
