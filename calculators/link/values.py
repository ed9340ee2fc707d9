"""One field's text as people type it, and as links write it."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from calculators.errors import LinkError, did_you_mean
from calculators.rules.inputs import BLANK, Input, Value

MAX_TEXT = 80

_DASHES_AND_INVISIBLES = str.maketrans("−–—\u2010", "----", "\u200b\u200e\u200f\u2060\ufeff")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_UNIT_SPELLINGS = {"ft": r"ft\.?|feet|foot|['’]", "squares": "sq|squares?", "min": "mins?|minutes?"}
_SWITCH = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)


def one_line(text: str) -> str:
    """The text without line breaks or a terminal's control codes, and with one spelling of é."""
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", text)).strip()


def quoted(text: str) -> str:
    text = one_line(text)
    return f"“{text[:MAX_TEXT]}{'…' if len(text) > MAX_TEXT else ''}”"


@lru_cache(maxsize=512)
def _normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES_AND_INVISIBLES).strip().lower()


@lru_cache(maxsize=512)
def read_number(text: str, least: int, most: int) -> int:
    digits = re.sub(r"^([+-])\s+", r"\1", _normalised(text))
    if not _NUMBER.fullmatch(digits) or not least <= int(digits) <= most:
        raise LinkError(f"{quoted(text)} is not a whole number from {least} to {most}.")
    return int(digits)


def read_numbers(text: str, least: int, most: int, count: int) -> tuple[int, ...]:
    """Up to `count` numbers, with commas or spaces between them."""
    numbers = text.replace(",", " ").split()
    if len(numbers) > count:
        raise LinkError(f"{quoted(text)} has more numbers than there are dice here ({count}).")
    return tuple(read_number(number, least, most) for number in numbers)


def read_choice(text: str, choices: Collection[str]) -> str:
    choice = _normalised(text)
    if choice not in choices:
        listed = ", ".join(choices)
        raise LinkError(f"{quoted(text)} is not one of: {listed}.{did_you_mean(choice, choices)}")
    return choice


def read_text(text: str) -> str:
    text = one_line(text)
    if len(text) > MAX_TEXT:
        raise LinkError(f"{quoted(text)} is longer than {MAX_TEXT} characters.")
    return text


def read_value(spec: Input, text: str) -> Value:
    plain = _normalised(text)
    # A number's default may lie outside its range, as in "0, or 5 to 20".
    if not plain or plain == write_value(spec.initial):
        return spec.initial
    if spec.range:
        return read_number(_without_unit(text, spec.unit), *spec.range)
    if spec.options:
        return spec.options[read_choice(text, spec.options)]
    if plain not in _SWITCH:
        raise LinkError(f"{quoted(text)} is neither yes nor no.")
    return _SWITCH[plain]


def _without_unit(text: str, unit: str) -> str:
    """The 30 of “30 ft” or “30 feet”, in a field whose unit that is."""
    spellings = _UNIT_SPELLINGS.get(unit, re.escape(unit))
    return re.sub(rf"(?<=\d)\s?(?:{spellings})$", "", text.strip(), flags=re.IGNORECASE)


def write_value(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is BLANK else str(value)
