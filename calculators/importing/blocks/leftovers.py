"""The phrases of a block that were not read as entries. Each is a sense, a note, or harmless.

This is what keeps a word about Stealth or Perception from being dropped in silence.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from calculators.importing.blocks.entries import LABEL
from calculators.importing.blocks.layouts import whole
from calculators.importing.blocks.lexicon import PASSIVE, SKILL_WORDS, Lexicon
from calculators.importing.blocks.notes import TITLE
from calculators.importing.blocks.phrases import Phrase, phrases, unwrapped
from calculators.importing.blocks.skills import HEDGE, listing
from calculators.importing.blocks.stated_senses import (
    INFLICTED,
    NAMES_A_SKILL,
    is_in_another_list,
    take_sense,
)
from calculators.importing.ranges import FILLER, Span
from calculators.importing.record import Record
from calculators.importing.senses import is_like_a_sense, listed_items

MAX_QUOTE = 200
MAX_NOTES = 100
MAX_REMARK = 8
"""Words. In a GM's notes, a longer phrase is story, and is quoted only for a relevant word."""

_HARMLESS = re.compile(
    r"(?:Skill (?:Focus|Training)|Class Skills?)[ :]*(?:\([^()]{0,80}\)|\w+)"
    r"|(?i:hide armou?r|\(hide\b|passive (?:Insight|Investigation):? \d+)"
    r"|(?i:class skills (?:are|include)[^.]{0,200}|blind-?fight|blind creatures)"
    r"|(?:Keen|Acute) Senses(?= ?[.(])|Force Perception"
)
_STATE = re.compile(
    r"(?i)\b(?:asleep|sleep(?:s|ing|y)|drunk|distracted|alert|invisible|lantern|torch|notic\w+"
    r"|hear(?:s|ing)|smells?|sneak(?:s|y|ing)|hid(?:es|ing|den)|(?:dis)?advantage)\b"
)
_CANNOT = re.compile(r"\b(?:(?:can(?:no|')t|unable to) (?:see|hear)|no (?:eyes|ears|visual))\b")
_OTHER_KINDS = re.compile(r"^(?:# )?(?:Subraces|Variants?)\b", re.MULTILINE | re.IGNORECASE)
_STATISTIC = re.compile(
    r"\b(?:AC|[EK]AC|HP|CR|CL|XP|CM[BD]|BAB|DR|SR|init(?:iative)?|speed|hit (?:points|dice)|level"
    r"|touch|flat-footed|challenge|threshold|fort|ref|will|str|dex|con|int|wis|cha|source|creature"
    r"|armou?r class|strength|dexterity|wisdom|climb|fly|swim|reach)(?![a-z]).{0,12}?\d"
    r"|\d ?(?:hp|xp|ac|gp)\b"
    r"|(?:ft|feet)\W* (?:speed|reach)|\dd\d|\b(?:lawful|chaotic|neutral|unaligned|humanoid)\b"
    r"|^(?:has|have|is|str|dex|con|int|wis|cha|\W|\b[a-z]\b)*$",
    re.IGNORECASE,
)
_OTHER_FIGURE = re.compile(r"([a-z][a-z()' :]{1,40}?):? ?[+-]\d+(?: to hit)?|[+-]\d+ ([a-z() ]+)")
_OTHER_LIST = re.compile(r"(?:Languages?|Attacks?|Melee|Ranged|Loot|(?:\w+ )?Immun\w+)\b", re.I)
_SKILL_LIKE = ["stealth", "perception", "sneak", "notice", "awareness", "listen", "spot", "hide"]


def read_leftovers(
    record: Record, lexicon: Lexicon, text: str, used: Iterable[str], is_printed: bool
) -> None:
    """Adds to a record the senses that stand outside its list, and notes on the rest.

    `used` has the passages that were read. In a printed block, a leftover is a note if it has a
    relevant word. In a GM's notes, it is one unless it is plainly another statistic.
    """
    text = unwrapped(text)
    rest = _without(text, _used_spans(record, lexicon, text, used))
    other_kinds = _OTHER_KINDS.search(text)
    unread = []
    for phrase in phrases(text):
        words = " ".join(rest[phrase.start : phrase.end].split())
        is_own = not other_kinds or phrase.start < other_kinds.start()
        if words and not (is_own and take_sense(record, lexicon, text, phrase, words)):
            unread.append((phrase, words))
    senses_read = lexicon.senses.read("\n".join(record.senses + record.qualities)).values.keys()
    for phrase, words in unread:
        if len(record.notes) > MAX_NOTES:
            break
        named = {
            key
            for found in lexicon.senses.any_word.finditer(words)
            for key in lexicon.senses.named(found[0])
        }
        is_known = bool(named) and named <= senses_read and is_printed
        if _is_relevant(lexicon, text, phrase, words, is_known, is_printed):
            record.notes.append(f"Not counted: {_quote(text, phrase, words, is_printed)}.")
        elif not is_printed and _is_remark(text, phrase, words, record.size):
            record.notes.append(f"Not counted: {_tidied(words)}.")


def _used_spans(record: Record, lexicon: Lexicon, text: str, used: Iterable[str]) -> list[Span]:
    """Where the text has what was read, or says the same again."""
    flat = re.sub(r"\s", " ", text)
    spans = [found.span() for found in _HARMLESS.finditer(flat)]
    traits = {trait.lower() for trait in record.traits}
    gear = " ".join(record.gear).lower()
    for found in lexicon.traits.finditer(flat):
        if found[0].lower() in traits or found[0].lower() in gear:
            spans.append(found.span())
    for name in lexicon.skills:
        total = record.skill(name).total
        for found in listing(name).finditer(flat):
            if whole(found["total"]) == total:
                spans.append((found.start(), found.end("total")))
    # Joined lines leave runs of spaces, so passages are sought in a copy that has no spaces.
    places = [place for place, letter in enumerate(flat) if letter != " "]
    letters = flat.replace(" ", "")
    for passage in {"".join(passage.split()).rstrip(".") for passage in used} - {""}:
        start = letters.find(passage)
        while start >= 0:
            first, last = places[start], places[start + len(passage) - 1]
            if not (flat[last : last + 2].isalnum() and flat[last + 1 : last + 2]):
                spans.append((first, last + 1))
            start = letters.find(passage, start + len(passage))
    return spans


def _without(text: str, spans: list[Span]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _is_relevant(
    lexicon: Lexicon, text: str, phrase: Phrase, words: str, is_known: bool, is_printed: bool
) -> bool:
    """Whether a phrase may affect Stealth or Perception.

    `is_known` says that the senses which it names have been read already.
    """
    own_skills = [name for name in lexicon.skills if re.fullmatch(SKILL_WORDS, name)]
    if NAMES_A_SKILL.search(words) or any(re.search(rf"\b{name}\b", words) for name in own_skills):
        return True
    if PASSIVE in lexicon.skills and re.search(r"(?i)\bpassive\b", words):
        return True
    if is_in_another_list(text, phrase, words):
        is_constant = re.search(r"(?i)\bconstant\b[^;]*$", text[phrase.line : phrase.end][-300:])
        return bool(is_constant and lexicon.senses.any_word.search(words)) and not is_known
    is_own_line = phrase.start == phrase.line and text[phrase.end : phrase.end + 1] in "\n"
    if _STATE.search(words) and (not is_printed or (is_own_line and _STATE.fullmatch(words))):
        return True
    if is_printed:
        # In a printed block's prose, it is the creature's victims who are blinded.
        words = INFLICTED.sub("", words)
        if _CANNOT.search(words) and not HEDGE.search(text[phrase.sentence : phrase.end][-300:]):
            return True
    return not is_known and bool(is_like_a_sense(words) or lexicon.senses.any_word.search(words))


def _is_remark(text: str, phrase: Phrase, words: str, size: str) -> bool:
    """Whether a phrase of a GM's notes may matter, such as `asleep` or a misspelt skill."""
    words = _tidied(words)
    if not FILLER.sub("", LABEL.sub("", words).lower()) or len(words.split()) > MAX_REMARK:
        return False
    if TITLE.match(words) or (size and size in words.lower().split()[:2]):
        return False
    if figure := _OTHER_FIGURE.fullmatch(words.lower()):
        name = (figure[1] or figure[2]).split()[-1]
        is_like_a_skill = get_close_matches(name, _SKILL_LIKE, 1, 0.7) or name == "per"
        return bool(is_like_a_skill and name != "deception") or bool(HEDGE.search(words))
    return not (_STATISTIC.search(words) or _OTHER_LIST.match(text, phrase.line))


def _quote(text: str, phrase: Phrase, words: str, is_printed: bool) -> str:
    """What a note shows of a phrase: in prose its whole sentence, and in a list just itself."""
    own = text[phrase.start : phrase.end]
    sentence = re.split(r"(?<!ft)\.(?!\d)|\n", text[phrase.sentence : phrase.end + MAX_QUOTE])[0]
    is_list = LABEL.match(sentence) or any(len(item) < 6 for item in listed_items(sentence))
    if is_printed and not is_list and len(own) <= len(sentence) <= MAX_QUOTE:
        return _tidied(sentence)
    return _tidied(own if is_printed or NAMES_A_SKILL.search(words) else words)[:MAX_QUOTE]


def _tidied(words: str) -> str:
    words = " ".join(words.split()).strip("#†:-/. ")
    words = re.sub(r"^(?:Senses|Skills|Notes?)\b:? ?|\( ?\)", "", words).strip()
    return words[1:-1] if words.startswith("(") and words.endswith(")") else words
