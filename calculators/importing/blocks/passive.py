"""5E's passive score, and the keen senses and advantage that it may or may not include."""

import re

from calculators.importing.blocks.layouts import GAP, IS_WHOLE
from calculators.importing.blocks.lexicon import PASSIVE
from calculators.importing.blocks.skills import is_hedged
from calculators.importing.record import PASSIVE_BASE, Record, squashed

SCORE = re.compile(
    rf"\bpassive\s{{0,2}}(?:Wisdom \()?(?:Perception\)?)?{GAP}(\d{{1,2}})\b{IS_WHOLE}"
    r"(?!\+| or (?:higher|more|less|lower))",
    re.IGNORECASE,
)
OTHER_SCORES = re.compile(r"passive (?:Insight|Investigation|Stealth):? \d+", re.IGNORECASE)
KEEN = re.compile(
    r"(?i:Keen\s((?:(?:Hearing|Sight|Smell)(?:,?\s(?:and|&)\s|,\s|/)?){1,3}))"
    r"|[Aa]dvantage\son\s(?:Wisdom\s\()?Perception\)?\schecks\s(?:that\srel(?:y|ies)|relying|based)"
    r"\s(?:up)?on\s((?:(?:hearing|sight|smell)(?:,?\s(?:or|and)\s|,\s)?){1,3})(?=\.)"
)
_ADVANTAGE = 5
"""What advantage adds to a passive score."""


def read_passive(record: Record, text: str, keen: list[re.Match[str]]) -> list[str]:
    """Adds the passive score and keen senses to the record, and returns the passages read.

    The calculator adds advantage itself, so the record's score is without it.
    """
    keen = [found for found in keen if not (found[1] and _is_doubtful(found))]
    used = [found[0] for found in keen]
    keen_words = " ".join(found[1] or found[2] for found in keen).lower()
    record.senses += (
        f"keen {name}" for name in ("hearing", "sight", "smell") if name in keen_words
    )
    printed = next((found for found in SCORE.finditer(text) if not is_hedged(found)), None)
    if not printed:
        return used
    score, skill = int(printed[1]), record.skill("Perception")
    used += (found[0] for found in SCORE.finditer(text) if int(found[1]) == score)
    perception = record.abilities.get("wis") if skill.total is None else skill.total
    excess = None if perception is None else score - PASSIVE_BASE - perception
    included, cause = _advantage_included(record, excess, bool(keen))
    if included:
        record.notes.append(f"Its passive score of {score} already holds its {cause}.")
    elif keen and excess is None:
        record.notes.append(
            f"Keen senses raise its passive score of {score} to {score + _ADVANTAGE}. "
            f"If {score} holds them already, take {_ADVANTAGE} off Perception."
        )
    if not included or (excess is not None and excess != included):
        record.skill(PASSIVE).total = score - included
    if perception is None and not skill.is_garbled:
        skill.total = score - PASSIVE_BASE - included
        skill.basis = f"From a passive score of {score}" + (f", with {cause}" if included else "")
    return used


def _is_doubtful(found: re.Match[str]) -> bool:
    """Whether a keen sense in lower case is denied, conditional or another creature's."""
    before = found.string[max(0, found.start() - 20) : found.start()]
    is_opening = re.search(r"(?:^|[\n,;:.(\d-]|\b(?:has|with|and)) ?\Z", before)
    return found[0][0].islower() and (not is_opening or is_hedged(found))


def _advantage_included(record: Record, excess: int | None, is_keen: bool) -> tuple[int, str]:
    """The amount for advantage or disadvantage that a printed score includes, and its cause.

    `excess` is how far it is over the plain score. By the rules a score includes any lasting
    advantage, but stat blocks leave keen senses out.
    """
    traits = set(map(squashed, record.traits))
    has_advantage = squashed("advantage on Perception") in traits
    has_disadvantage = squashed("disadvantage on Perception") in traits
    if has_disadvantage:
        is_included = not (has_advantage or is_keen) and (excess is None or excess <= -_ADVANTAGE)
        return (-_ADVANTAGE, "disadvantage") if is_included else (0, "")
    if has_advantage and (excess is None or excess >= _ADVANTAGE):
        return _ADVANTAGE, "advantage"
    return (_ADVANTAGE, "keen senses") if is_keen and excess == _ADVANTAGE else (0, "")
