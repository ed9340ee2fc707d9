"""Figures with no commas between them, as in `Wolf 13 PP 4 stealth 11 hp`.

Labels and numbers take turns, so whichever opens a run tells which number is whose.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from calculators.importing.blocks.lexicon import SKILL_WORDS

_RANGED = r"DV|darkvision|blindsight|blindsense|tremorsense|truesight"
_PASSIVE = r"PP|passive(?: Perc(?:eption)?)?"
_RELEVANT = rf"{_PASSIVE}|{_RANGED}|{SKILL_WORDS}|Perc|MS"
_LABEL = rf"(?:{_RELEVANT}|[EK]?AC|HP|Init|Speed|CR|Ref|Fort|Will)\b"
_NUMBER = r"[+-]?\d{1,3}(?: ?(?:ft\b\.?|feet\b|'))?(?![\w/+-]|\.\d)"
_TOKEN = re.compile(rf"{_LABEL}|{_NUMBER}", re.IGNORECASE)
_RUN = re.compile(
    rf"(?<![\w/+×-])(?:{_LABEL}:?|{_NUMBER})(?: (?:{_LABEL}:?|{_NUMBER})){{1,40}}+", re.IGNORECASE
)
_ATTACK_NEXT = re.compile(
    r" (?!(?:in|at|on|to|if|or|vs|when|while|with|from|and|but)\b)(?:[a-z]{3,20} ){1,2}"
    r"(?:[+-]\d|\d+d\d)",
    re.IGNORECASE,
)
_COINS = re.compile(r"(?i)\d ?[gsce]p\b|\b(?:loot|treasure|gear|coins?|purse|carries|worth)\b")
_LEAST_PASSIVE = 5
_RANGE_STEP = 5


def with_runs_parted(text: str) -> str:
    """The text with a comma between the figures of each run, and each number after its label."""
    return _RUN.sub(_with_commas, text)


def _with_commas(run: re.Match[str]) -> str:
    tokens = _TOKEN.findall(run[0])
    has_a_bare_number = any(token[0].isdigit() for token in tokens)
    if not has_a_bare_number or not re.search(_RELEVANT, run[0], re.IGNORECASE):
        return run[0]
    before = run.string[max(0, run.start() - 80) : run.start()].rpartition("\n")[2]
    after = run.string[run.end() : run.end() + 80].partition("\n")[0]
    if "pp" in tokens and _COINS.search(before + run[0] + after):
        return run[0]
    # A number that opens a line may be the end of the last one, wrapped.
    above = run.string[max(0, run.start() - 30) : run.start()]
    is_wrapped = bool(re.search(rf"{_LABEL}:?\n\Z", above, re.IGNORECASE))
    opening, figures = "", []
    for place, stretch in enumerate(_stretches(tokens)):
        if _is_numbers_first(stretch) and not (is_wrapped and place == 0):
            pairs = zip(stretch[::2], stretch[1::2], strict=True)
            figures += [f"{label} {number}" for number, label in pairs]
            continue
        if place == 0 and _is_number(stretch[0]):
            # It belongs to the words before, as in `Guard 2 PP 12`.
            opening = f"{stretch.pop(0)} "
        elif _is_number(stretch[0]):
            return run[0]
        figures += [" ".join(stretch[start : start + 2]) for start in range(0, len(stretch), 2)]
    # The last label's number may be on the next line, or be dice.
    settled = figures if re.fullmatch(_RANGED, tokens[-1], re.IGNORECASE) else figures[:-1]
    if any(_is_unclear(*pair) for pair in pairwise(["", *settled])):
        return run[0]
    ending = "," if _is_number(tokens[-1]) and _ATTACK_NEXT.match(after) else ""
    return opening + ", ".join(figures) + ending


def _is_unclear(last: str, figure: str) -> bool:
    """Whether a figure lacks a number that it needs.

    A sense needs none, unless the last figure ends in feet, which may be this sense's range.
    """
    if re.search(r"\d", figure):
        return False
    return not re.fullmatch(_RANGED, figure, re.IGNORECASE) or last.endswith((".", "t", "'"))


def _is_number(token: str) -> bool:
    return not token[0].isalpha()


def _stretches(tokens: list[str]) -> Iterator[list[str]]:
    """The tokens, cut wherever two numbers or two labels meet."""
    stretch = tokens[:1]
    for last, token in pairwise(tokens):
        if _is_number(last) == _is_number(token):
            yield stretch
            stretch = []
        stretch.append(token)
    yield stretch


def _is_numbers_first(stretch: list[str]) -> bool:
    if not _is_number(stretch[0]) or _is_number(stretch[-1]):
        return False
    return all(map(_fits_label, stretch[::2], stretch[1::2]))


def _fits_label(number: str, label: str) -> bool:
    """Whether the number could be this label's. `-5 PP` is a penalty, and `2 PP` a name's end."""
    digits = re.match(r"\d+", number)
    if re.fullmatch(_RANGED, label, re.IGNORECASE):
        return digits is not None and int(digits[0]) % _RANGE_STEP == 0
    if re.fullmatch(_PASSIVE, label, re.IGNORECASE):
        return number.isdigit() and int(number) >= _LEAST_PASSIVE
    return number[-1].isdigit() or label.lower() == "speed"
