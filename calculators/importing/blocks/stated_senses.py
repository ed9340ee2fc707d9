"""The senses that a block states outside its list: among traits, in brackets or in a sentence."""

import re

from calculators.importing.blocks.entries import LABEL
from calculators.importing.blocks.lexicon import SKILL_WORDS, Lexicon
from calculators.importing.blocks.phrases import Phrase
from calculators.importing.blocks.skills import HEDGE
from calculators.importing.record import Record
from calculators.importing.senses import MAX_SENSE

NAMES_A_SKILL = re.compile(rf"(?i:\b(?:stealth|perception)\b|\b(?:{SKILL_WORDS}):? ?[+-]\d)")
_LEAD_IN = re.compile(
    r"(?:(?:and|but|also) )?(?:(?P<subject>[\w' -]{0,40}?)\b(?:ha(?:s|ve)|with|possess(?:es)?|is"
    r"|are) (?:also )?|[\w' -]{1,30} \((?:Ex|Su)\):?\s"
    r"|(?:senses?|vision|sight|special|other|SQ|notes?):?\s)?",
    re.IGNORECASE,
)
_ITSELF = re.compile(r"(?i)(?:(?:it|he|she|they|these|this|the creature|also|and)\b ?)*")
_DEGREE = re.compile(r"(?i)^(?:superior|greater|improved|keen) ")
_TRAIT_HEADING = re.compile(r"([\w -]{3,30}?) ?\((?:Ex|Su)\):?")
_ONLY_AT_TIMES = re.compile(r"(?i)\b(?:if|when|while|only|once|per day|grants?)\b")
_BLIND_OR_DEAF = re.compile(
    r"((?:(?:totally|completely|effectively) )?(?:blind|deaf|sightless|eyeless)"
    r"(?: and (?:blind|deaf))?)(?= (?:and|but|yet) )",
    re.IGNORECASE,
)
INFLICTED = re.compile(r"\b(?:blinded|deafened)\b", re.IGNORECASE)
_SPELLS = re.compile(
    r"(?i:\bspells?\b|\bat will\b|\d ?/ ?day|\bcantrips?\b|\b(?:potion|scroll|wand|oil)s? of\b)"
    r"|^\d(?:st|nd|rd|th)\b"
)
_CLOSED = re.compile(
    rf"\([^()]*\)|(?:^|(?<=[,;:])) ?(?:passive )?(?:{SKILL_WORDS}) [+-]?\d[^,;]*[,;]", re.IGNORECASE
)
"""A bracket, or a total's phrase. A condition in one does not reach the phrases after it."""
_IMMUNITIES = re.compile(r"\bimmun", re.IGNORECASE)


def take_sense(record: Record, lexicon: Lexicon, text: str, phrase: Phrase, words: str) -> bool:
    """Adds a sense that the phrase plainly states, and returns whether that uses up the phrase."""
    senses = lexicon.senses
    if not senses.any_word.search(words):
        return False
    before = text[max(phrase.sentence, phrase.start - MAX_SENSE) : phrase.start]
    if HEDGE.search(_CLOSED.sub("", before)) or is_in_another_list(text, phrase, words):
        return False
    label = LABEL.match(words)
    if label and not re.match(r"\W*\d", words[label.end() :]):
        words = words[label.end() :].strip(": ")
    lead_in = _LEAD_IN.match(words)
    opening, subject = (lead_in[0], lead_in["subject"] or "") if lead_in else ("", "")
    claim = words.removeprefix(opening)
    is_inflicted = INFLICTED.search(claim) and len(before + opening) > 40
    if is_inflicted or not _is_itself(subject, record.name):
        return False
    heading = _TRAIT_HEADING.match(words)
    if heading and senses.is_only_senses(heading[1]) and not _ONLY_AT_TIMES.search(words):
        reach = re.search(r"\b(?:within|out to|range of) (\d+[ -]?(?:feet|foot|ft))", words)
        record.senses.append(f"{heading[1]} {reach[1]}" if reach else heading[1])
        take_sense(record, lexicon, text, phrase, words[heading.end() :].strip())
        return not NAMES_A_SKILL.search(words)
    is_listed = text.startswith("Senses", phrase.line) and senses.named(claim)
    if is_listed and not HEDGE.search(claim) and not NAMES_A_SKILL.search(claim):
        record.senses.append(claim)
        return True
    impaired = _BLIND_OR_DEAF.match(claim)
    is_bracketed = "(" in claim and not HEDGE.search(claim.partition("(")[0])
    claim = re.sub(r"\band (?:is|are|has|have)\b", "and", claim)
    for candidate in (words, claim, impaired[1] if impaired else ""):
        bare = _DEGREE.sub("", re.sub(r"\([^()]*\)", "", candidate))
        if senses.is_only_senses(candidate) or senses.is_only_senses(bare):
            record.senses.append(candidate)
            return True
    if is_bracketed and senses.named(claim) and not senses.named(claim.partition("(")[0]):
        record.senses.append(claim)
        return not NAMES_A_SKILL.search(claim)
    return False


def _is_itself(subject: str, name: str) -> bool:
    """Whether a sentence's subject is the creature, and not its dog or its victim."""
    if _ITSELF.fullmatch(subject):
        return True
    stems = {word[:3] for word in re.findall(r"\w{3,}", name.lower())} - {"the"}
    words = subject.lower().split()
    if not words:
        return True
    return words[-1][:3] in stems and not HEDGE.search(subject)


def is_in_another_list(text: str, phrase: Phrase, words: str) -> bool:
    """Whether a sense's word stands among spells, or a condition's among immunities."""
    line = text[phrase.line : phrase.end][-1500:]
    if INFLICTED.search(words) and _IMMUNITIES.search(line):
        return True
    is_ranged = re.search(r"\d ?(?:ft|feet)", words)
    return bool(_SPELLS.search(line)) and not is_ranged
