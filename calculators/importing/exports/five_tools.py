"""Creatures in 5etools' JSON, which holds a printed stat block's entries one by one."""

import re
from collections.abc import Iterator

from calculators.importing.blocks import Lexicon, read_written_out
from calculators.importing.exports.node import Node
from calculators.importing.formats import SourceError
from calculators.importing.record import ABILITIES, Record
from calculators.link.values import quoted
from calculators.wording import listed, signed

SOURCE = "5etools"
MAX_NAMED = 3

_SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
# A link in its text, as in `{@item chain mail|phb}`.
_TAG = re.compile(r"\{@\w{1,30} ?([^{}|]{0,200}+)[^{}]{0,200}+\}")


def is_creature(document: Node) -> bool:
    """Whether it is one of 5etools' creatures. No other format has bare scores at its top."""
    has_scores = document["dex"].number is not None or document["wis"].number is not None
    has_its_keys = any(document[key] for key in ("source", "passive", "cr", "skill", "size"))
    return bool(document["_copy"] or (has_scores and has_its_keys))


def read(creatures: list[Node], lexicon: Lexicon) -> list[Record]:
    """A record for each creature but the copies, which are named. Raises `SourceError`."""
    records = [_record(creature, lexicon) for creature in creatures if not creature["_copy"]]
    if copies := [creature for creature in creatures if creature["_copy"]]:
        if not records:
            raise SourceError(
                f"{_sentence_on_copies(copies)} Paste the stat block that 5etools shows."
            )
        for record in records:
            record.notes.append(f"Not read: {_sentence_on_copies(copies)}")
    if not records:
        raise SourceError("This 5etools file has no creatures.")
    return records


def _sentence_on_copies(copies: list[Node]) -> str:
    """A sentence that names the copies."""
    names = [quoted(copy["name"].text) for copy in copies[:MAX_NAMED]]
    if len(copies) == 1:
        original = quoted(copies[0]["_copy.name"].text)
        return f"{names[0]} is a `_copy` of {original}, and holds only its changes."
    if len(copies) > MAX_NAMED:
        names.append(f"{len(copies) - MAX_NAMED} more")
    return f"{listed(names)} are each a `_copy` of another creature, and hold only their changes."


def _record(creature: Node, lexicon: Lexicon) -> Record:
    size = _SIZES.get(creature["size"].text or creature["size.0"].text, "")
    senses = _words(creature["senses"], ", ")
    if passive := _words(creature["passive"]):
        senses += f", passive Perception {passive}"
    record = read_written_out(lexicon, creature["name"].text, size, senses, _body(creature))
    record.source = SOURCE
    choices = (name for other in creature["skill.other"] for name in other["oneOf"].entries)
    if {"stealth", "perception"}.intersection(choices):
        record.notes.append("Not counted: its choice of further skills.")
    return record


def _body(creature: Node) -> str:
    """Its armour, scores, skills, gear and traits, as a stat block prints them."""
    scores = (f"{name.title()} {_words(creature[name]) or '-'}" for name in ABILITIES)
    skills = (
        f"{name.title()} {_total(total)}"
        for name, total in creature["skill"].entries.items()
        if name != "other"
    )
    gear = [item.text or item["item"].text for item in creature["gear"]]
    lines = [
        f"Armor Class 10 ({_words(creature['ac.0.from'], ', ')})",
        ", ".join(scores),
        f"Skills {', '.join(skills)}",
        f"Gear {', '.join(item.partition('|')[0] for item in gear)}",
        "Traits",
    ]
    lines += (f"{_words(trait['name'])}. {_words(trait['entries'])}" for trait in creature["trait"])
    return "\n".join(lines)


def _total(total: Node) -> str:
    return total.text or ("?" if total.whole is None else signed(total.whole))


def _words(node: Node, separator: str = " ") -> str:
    """All the text in an entry, however it is nested, with each link as its words."""
    return _TAG.sub(r"\1", _TAG.sub(r"\1", separator.join(_texts(node))))


def _texts(node: Node) -> Iterator[str]:
    if node.text:
        yield node.text
    elif node.whole is not None:
        yield str(node.whole)
    elif node.entries:
        for key in ("name", "entry", "entries", "items"):
            yield from _texts(node[key])
    else:
        for item in node:
            yield from _texts(item)
