"""A list of senses in free text, as values of the inputs whose `sense` words it has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.importing.ranges import ASIDE, FILLER, Span, blanked, in_unit, range_of
from calculators.link.values import one_line
from calculators.rules.inputs import Input
from calculators.rules.ruleset import Ruleset

MAX_SENSE = 200
"""Characters. Anything longer is prose, not a sense."""

LIKE_A_SENSE = re.compile(
    r"(?<!pro)(?<!di)(?<!re)(?<!en)(?<!super)vision\b|\Bsight\b|[a-z]{3}sense\b|\bscent\b"
    r"|echoloca|\b(?:blind|deaf|sightless|eyeless)\b|\b(?:keen|acute) (?:sight|hearing|smell)",
    re.IGNORECASE,
)
"""Words that name a sense or the lack of one, whether or not a game has an input for it."""

_ITEM = re.compile(r"(?:\([^()]{0,200}\)|(?<=\d),(?=\d)|[^,;\n])+")
_DENIED_BEFORE = re.compile(r"\b(?:no|not|non|without|lacks?|loses?|lost)\W+$")
_DENIED_AFTER = re.compile(r"\W*(?:no|none)\W*$")
_ENDS_LIKE_A_SENSE = re.compile(r"(?<!plain )\bsight\b|(?<!trap )\bsense\b", re.IGNORECASE)
_FALSE_FRIENDS = re.compile(r"\b(?:insight|nonsense|blind[- ]?fight\w*)\b", re.IGNORECASE)
# Unlike `darkvision`, these are common words: `blind spot`, `10 ft. while deafened`.
_IMPAIRMENT = re.compile(r"(?:blind|deaf(?:en)?)(?:ed)?")
_MORE_IMPAIRMENTS = re.compile(
    r"\b(?:(?:blind|deaf(?:en)?)(?:ed)?|sightless|mute|totally|completely|permanently|otherwise|stone)\b"
)
# After these, a sense in brackets says how or when: `blindsense (scent)`, `+4 (scent only)`.
_TAKES_A_MEANS = re.compile(r"sense\b|sight\b|special|immun|dvantage|track|spell|[+-]\d")
_NO_RANGE = "No range is given"


@dataclass
class Senses:
    values: dict[str, str] = field(default_factory=dict)
    """By input."""
    assumed: set[str] = field(default_factory=set)
    """The inputs that were given their usual range."""
    notes: list[str] = field(default_factory=list)
    """One for each sense that is not used, or only in part."""


class _Mention(NamedTuple):
    start: int
    end: int
    key: str
    words: str


class _Finding(NamedTuple):
    key: str
    value: str
    rank: int
    """Of the findings for one input, the highest counts."""
    is_assumed: bool = False


class _Reading(NamedTuple):
    """What one item of a list says."""

    findings: list[_Finding]
    remark: str
    """Why some of it goes unused."""
    named: frozenset[str] = frozenset()
    """The inputs that it names, with a range or without."""
    is_whole: bool = False
    """It has no word but senses and their ranges."""


def listed_items(text: str) -> list[str]:
    """A list's items: parted at commas and semicolons, but not those in brackets or a number."""
    return [item for found in _ITEM.findall(text) if (item := " ".join(found.split()))]


def is_like_a_sense(text: str) -> bool:
    return bool(LIKE_A_SENSE.search(_FALSE_FRIENDS.sub("", text)))


class SenseReader:
    def __init__(self, ruleset: Ruleset) -> None:
        self._inputs = {key: placed.part for key, placed in ruleset.inputs.items()}
        self._vocabulary = ruleset.importing
        self._words = [
            (key, words, _pattern(words))
            for key, spec in self._inputs.items()
            for words in spec.sense
        ]
        self._others = [_pattern(words) for words in self._vocabulary.other_senses]
        self._acuities = {_pattern(word): key for word, key in self._vocabulary.acuities.items()}
        self._known: dict[str, _Reading] = {}
        self.any_word = re.compile(
            "|".join(pattern.pattern for _, _, pattern in self._words) or "(?!)", re.IGNORECASE
        )
        """Finds the words of any input, wherever they stand."""

    def is_sense(self, quality: str) -> bool:
        """Whether one of a creature's special qualities is worth reading as a sense."""
        if len(quality) > MAX_SENSE:
            return False
        is_like_one = is_like_a_sense(quality) or _ENDS_LIKE_A_SENSE.search(quality)
        return bool(is_like_one or self.named(quality))

    def named(self, item: str) -> frozenset[str]:
        """The inputs whose words an item has."""
        return self._reading(item).named if self.any_word.search(item) else frozenset()

    def is_only_senses(self, item: str) -> bool:
        """Whether an item has nothing but senses that the game knows, and their ranges."""
        return bool(self.named(item)) and self._reading(item).is_whole

    def read(self, text: str) -> Senses:
        readings = {item: self._reading(item) for item in listed_items(text)}
        best: dict[str, _Finding] = {}
        for reading in readings.values():
            for finding in reading.findings:
                if finding.key not in best or finding.rank > best[finding.key].rank:
                    best[finding.key] = finding
        senses = Senses({key: finding.value for key, finding in best.items()})
        senses.assumed = {key for key, finding in best.items() if finding.is_assumed}
        for item, (findings, remark, named, is_whole) in readings.items():
            given = [finding for finding in findings if not finding.is_assumed]
            if given and not any(finding.value == best[finding.key].value for finding in given):
                remark = "Only the longest range counts"
            elif is_whole and _NO_RANGE in remark and named <= best.keys():
                remark = ""
            elif remark == _NO_RANGE and not findings:
                remark = "Not counted without a range"
            if remark:
                senses.notes.append(f"{remark}: {one_line(item[:MAX_SENSE]).strip('_* .')}.")
        return senses

    def _reading(self, item: str) -> _Reading:
        if item not in self._known:
            text = re.sub(r"(?<=\d),(?=\d{3})", "", item.lower())
            is_prose = len(text) > MAX_SENSE
            self._known[item] = _Reading([], "Not counted") if is_prose else self._read_item(text)
        return self._known[item]

    def _read_item(self, text: str) -> _Reading:
        """One item's findings. A missing comma leaves two senses in one item."""
        mentions = sorted(self._with_acuity(text, list(self._mentions(text))))
        if not mentions and (inner := self._in_brackets(text)):
            return inner
        spans = [(mention.start, mention.end) for mention in mentions]
        acuities = [found.span() for acuity in self._acuities for found in acuity.finditer(text)]
        used = spans + acuities
        findings, remark = [], ""
        for mention, span in zip(mentions, spans, strict=True):
            spec = self._inputs[mention.key]
            if not spec.range:
                findings.append(_finding_without_range(mention, spec))
            elif distance := range_of(text, span, spans, used + self._unknown_name(text, mention)):
                used.append(distance.span())
                given = in_unit(distance, spec.unit)
                reach = min(max(given, spec.range[0]), spec.range[1])
                findings.append(_Finding(mention.key, str(reach), reach))
                if reach != given:
                    remark = f"Counted as {reach} {spec.unit}".strip()
            elif usual := self._vocabulary.usual_ranges.get(mention.key):
                findings.append(_Finding(mention.key, str(min(usual, spec.range[1])), -1, True))
            else:
                remark = _NO_RANGE
        is_whole = not FILLER.sub("", blanked(text, used))
        if not remark and not is_whole:
            remark = (
                f"Counted as “{self._inputs[findings[0].key].label}”" if findings else "Not counted"
            )
        return _Reading(findings, remark, frozenset(found.key for found in mentions), is_whole)

    def _unknown_name(self, text: str, mention: _Mention) -> list[Span]:
        """Where the unknown name stands in `imprecise thoughtsense 60`. Nothing for a known one."""
        if mention.words not in self._vocabulary.acuities:
            return []
        return [(mention.end, mention.end + len(re.split(r"\d", text[mention.end :])[0]))]

    def _in_brackets(self, text: str) -> _Reading | None:
        """The senses in `elf traits (low-light vision, immune to sleep)`, if it has any."""
        if _TAKES_A_MEANS.search(text.partition("(")[0]):
            return None
        parts = [part for aside in ASIDE.findall(text) for part in listed_items(aside[1:-1])]
        readings = [self._reading(part) for part in parts if self.is_sense(part)]
        if not readings or not all(reading.findings and reading.is_whole for reading in readings):
            return None
        findings = [finding for reading in readings for finding in reading.findings]
        return _Reading(findings, "", frozenset(finding.key for finding in findings))

    def _mentions(self, text: str) -> Iterator[_Mention]:
        """Each input's words in a text. `blindsense (scent)` and `no scent` do not have scent."""
        others = [found.span() for other in self._others for found in other.finditer(text)]
        whole = blanked(text, others)
        outside = blanked(whole, [aside.span() for aside in ASIDE.finditer(whole)])
        for key, words, pattern in self._words:
            is_impairment = _IMPAIRMENT.fullmatch(words)
            for found in pattern.finditer(whole if "(" in words or is_impairment else outside):
                start, end = found.span()
                if _DENIED_BEFORE.search(text, 0, start) or _DENIED_AFTER.match(text, end):
                    continue
                if not is_impairment or _stands_alone(text, start):
                    yield _Mention(start, end, key, words)

    def _with_acuity(self, text: str, mentions: list[_Mention]) -> list[_Mention]:
        """The mentions, moved to the input of their acuity: `scent (precise)` is a precise sense.

        So is a sense of any other name that is marked so.
        """
        for acuity, key in self._acuities.items():
            if found := acuity.search(text):
                by_acuity = self._acuities.values()
                mentions = [
                    mention._replace(key=key) if mention.key in by_acuity else mention
                    for mention in mentions
                ] or [_Mention(*found.span(), key, found[0])]
                return [mention for mention in mentions if mention.key in self._inputs]
        return mentions


def _pattern(words: str) -> re.Pattern[str]:
    """A pattern for a sense's words, also as `dark vision`, `lowlight vision` and `low-light`."""
    parts = [" ?".join(part) for part in re.findall(r"[^\W_]+", words.lower())]
    ending = r"(?:[\W_]{0,3}" + parts.pop() + ")?" if parts[2:] == ["v ?i ?s ?i ?o ?n"] else ""
    return re.compile(
        r"(?<![^\W\d_])" + (r"[\W_]{0,3}".join(parts) or "(?!)") + ending + r"(?![^\W\d_])"
    )


def _stands_alone(text: str, start: int) -> bool:
    """Whether the word there has no other beside it, as in `blind and deaf` or `… (blind)`."""
    part = re.split(r"[(),]", text[:start])[-1] + re.split(r"[(),]", text[start:])[0]
    is_qualified = "(" in text[start:] and FILLER.sub("", text[start:].partition("(")[2])
    is_of_another = re.search(r"immun|spell", text[:start])
    return not (FILLER.sub("", _MORE_IMPAIRMENTS.sub("", part)) or is_qualified or is_of_another)


def _finding_without_range(mention: _Mention, spec: Input) -> _Finding:
    """The finding for a switch, or for the choice that the words name.

    Words that come earlier in the input's `sense` outrank later ones.
    """
    value = mention.words.lower().replace(" ", "-") if spec.choices else "yes"
    return _Finding(mention.key, value, -spec.sense.index(mention.words) if spec.choices else 0)
