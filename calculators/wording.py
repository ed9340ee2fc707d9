"""Numbers and lists as readers see them."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

MAX_SHOWN_DENOMINATOR = 10**7

TIES: dict[str, str] = {
    "sneak": "The sneak wins ties",
    "observer": "The observer wins ties",
    "higher-modifier": "The higher modifier wins ties; equal ones roll again",
}


def unsigned(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """A chance as a percentage, to a tenth. Only certainty shows as 0% or 100%."""
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    whole, tenth = divmod(tenths, 10)
    return f"{whole}.{tenth}%" if tenth else f"{whole}%"


def percent_range(low: Fraction, high: Fraction) -> str:
    """“2.8–4.4%”. The ends are rounded outwards, so that what lay between them still does."""
    least, most = floor(1000 * low), ceil(1000 * high)
    if (least, most) == (0, 1):
        return "<0.1%"
    return f"{least / 10:g}–{most / 10:g}%"


def points(gain: Fraction) -> str:
    """A change of chance, in percentage points."""
    return ("+" if gain > 0 else "−") + percent(abs(gain)).replace("%", " points")


def short_fraction(chance: Fraction) -> str:
    """The exact chance, if it is short enough to read and says more than the percentage."""
    return str(chance) if 1 < chance.denominator <= MAX_SHOWN_DENOMINATOR else ""


def listed(words: Sequence[str], most: int = 4) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} others"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
