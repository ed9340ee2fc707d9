"""A text or a file of unknown kind, as the creatures in it."""

import re

from calculators.importing.blocks import Lexicon, any_of, read_blocks
from calculators.importing.creature import ImportedCreature
from calculators.importing.exports import hero_lab, read_export
from calculators.importing.fields import creature, totals
from calculators.importing.files import NOT_UTF_8, check_kind
from calculators.importing.formats import TYPE_IT, SourceError
from calculators.importing.record import Record
from calculators.importing.senses import SenseReader
from calculators.link.keys import MAIN_INPUT, MAIN_ROLL
from calculators.rules.ruleset import Ruleset
from calculators.wording import listed

MAX_BYTES = 5_000_000
TOO_LARGE = f"This is too large: over {MAX_BYTES // 10**6} MB. Give one creature, or a few."

_JSON = re.compile(r'\{\s*+["}]|\[\s*+(?:[{"\]]|\[\s*+[\[{])')
_XML = re.compile(r"<(?:\?xml|(?:!DOCTYPE )?document\b)(?!(?s:.){0,300}<html)")
_FENCE = re.compile(r"```(?:json|xml)?\s*+")
"""The code fence that a chat app puts around a pasted export."""
_ADDRESS = re.compile(r"https?://\S+")


def decoded(data: bytes) -> str:
    """A file's text. Raises `SourceError`."""
    _check_file(data)
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise SourceError(NOT_UTF_8) from None


def read_file(ruleset: Ruleset, data: bytes, most_text: int = MAX_BYTES) -> list[ImportedCreature]:
    """The creatures in a file, as `read_creatures` gives them. Raises `SourceError`."""
    if not data.startswith(b"<?xml") or b"<html" in data[:300]:
        return read_creatures(ruleset, decoded(data), most_text)
    # XML names its own encoding, and Hero Lab's is not UTF-8.
    _check_file(data)
    lexicon = _lexicon(ruleset)
    return _creatures(ruleset, lexicon, hero_lab.read(data, lexicon.game, lexicon.skills))


def read_creatures(
    ruleset: Ruleset, text: str, most_text: int = MAX_BYTES
) -> list[ImportedCreature]:
    """One or more creatures, in the order of the text. Raises `SourceError`.

    `most_text` is a limit in characters for stat blocks, which are slower to read than exports.
    """
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise SourceError(TOO_LARGE)
    text = text.lstrip("\ufeff").strip()
    fence = _FENCE.match(text)
    if fence and (_JSON.match(text, fence.end()) or _XML.match(text, fence.end())):
        text = text[fence.end() :].removesuffix("```")
    lexicon = _lexicon(ruleset)
    if not text:
        raise SourceError("This is empty. Paste a stat block, or open an exported character.")
    if _ADDRESS.fullmatch(text):
        raise SourceError("This is a web address. Open it, and copy the stat block's text.")
    if _JSON.match(text):
        records = read_export(ruleset, lexicon, text)
    elif _XML.match(text):
        records = hero_lab.read(text, lexicon.game, lexicon.skills)
    elif len(text) > most_text:
        raise SourceError(
            f"This is too long: over {most_text:,} characters. Paste a few creatures."
        )
    else:
        records = read_blocks(lexicon, text)
    return _creatures(ruleset, lexicon, records)


def _check_file(data: bytes) -> None:
    check_kind(data)
    if len(data) > MAX_BYTES:
        raise SourceError(TOO_LARGE)


def _lexicon(ruleset: Ruleset) -> Lexicon:
    vocabulary = ruleset.importing
    if not vocabulary.format:
        raise SourceError(f"{ruleset.title} has no stat block that can be read. {TYPE_IT}")
    skills = [total.skill for total in totals(ruleset).values()]
    tables = (vocabulary.traits, vocabulary.gear, vocabulary.situational)
    traits = any_of(name for table in tables for names in table.values() for name in names)
    return Lexicon(vocabulary.format, skills, SenseReader(ruleset), traits)


def _creatures(ruleset: Ruleset, lexicon: Lexicon, records: list[Record]) -> list[ImportedCreature]:
    """The records as creatures. Raises `SourceError` if none has a total."""
    creatures = [creature(ruleset, lexicon.senses, record) for record in records]
    has_a_total = any(
        roll in found.values(side) for found in creatures for side, roll in MAIN_ROLL.items()
    )
    skills = (skill for record in records for skill in record.skills.values())
    if not (has_a_total or any(skill.is_garbled or skill.total is not None for skill in skills)):
        main = [total.skill for key, total in totals(ruleset).items() if key in MAIN_INPUT.values()]
        raise SourceError(
            f"Found no {ruleset.title} creature here: no {listed(main)} totals, and no "
            "ability scores to work them out from. Paste the whole stat block."
        )
    return creatures
