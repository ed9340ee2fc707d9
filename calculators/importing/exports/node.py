"""A JSON document in which any value may be missing, or of the wrong type."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from calculators.importing.formats import SourceError

MAX_DEPTH = 60
MAX_NUMBER = 10**6

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}(?:\.[0-9]{1,6})?")


class Node:
    """A value. Asking for what it does not have gives an empty node, and never an error."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.split("."):
            if isinstance(value, list):
                value = dict(zip("0123", value, strict=False))
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __bool__(self) -> bool:
        """Whether there is a value, even if it is 0 or empty."""
        return self.value is not None

    def __iter__(self) -> Iterator["Node"]:
        """A list's items, or a mapping's values."""
        values = self.value.values() if isinstance(self.value, dict) else self.items
        return map(Node, values)

    @property
    def items(self) -> list[object]:
        return self.value if isinstance(self.value, list) else []

    @property
    def entries(self) -> dict[str, "Node"]:
        mapping = self.value if isinstance(self.value, dict) else {}
        return {key: Node(value) for key, value in mapping.items()}

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def texts(self) -> list[str]:
        return [item.text for item in self if item.text]

    @property
    def is_true(self) -> bool:
        return self.value in (True, "true", "1")

    @property
    def number(self) -> float | None:
        """Its number, also if that was saved as text. The parser makes every number a float."""
        value = float(self.text) if _NUMBER.fullmatch(self.text.strip()) else self.value
        return value if isinstance(value, float) and abs(value) < MAX_NUMBER else None

    @property
    def whole(self) -> int | None:
        number = self.number
        return int(number) if number is not None and number == int(number) else None


def parsed(text: str) -> Node:
    # Counted first, since in a browser a deep parse overflows the stack and ends Python.
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    steps = (1 if bracket in "[{" else -1 for bracket in brackets)
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise SourceError(f"This JSON is nested too deep: over {MAX_DEPTH} levels.")
    try:
        return Node(json.loads(text, parse_int=float, strict=False))
    except json.JSONDecodeError as error:
        raise SourceError(
            f"This is not valid JSON ({error.msg.removesuffix(' at')} at line {error.lineno}, "
            f"column {error.colno}). It may be cut short: export it again."
        ) from None
