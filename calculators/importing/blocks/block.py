"""Reading each creature of a pasted text into a `Record`."""

import re
from collections.abc import Iterator
from itertools import islice

from calculators.importing.blocks import entries, passive
from calculators.importing.blocks.cutting import cut, is_printed
from calculators.importing.blocks.front_matter import keyed_blocks
from calculators.importing.blocks.heading import Heading, size_in
from calculators.importing.blocks.layouts import GAP, LAYOUTS, SIGNED, check_game, whole
from calculators.importing.blocks.leftovers import read_leftovers
from calculators.importing.blocks.lexicon import PASSIVE, Lexicon
from calculators.importing.blocks.markup import plain
from calculators.importing.blocks.notes import Cut
from calculators.importing.blocks.phrases import unwrapped
from calculators.importing.blocks.shorthand import respelled
from calculators.importing.blocks.skills import listing, read_skills
from calculators.importing.formats import MAX_CREATURES, check_count
from calculators.importing.record import SIZES, Record
from calculators.importing.senses import listed_items
from calculators.link.values import quoted

MAX_BLOCK = 30_000
"""Characters of one block that are read. The longest printed ones have about a third of this."""

# What a barbarian is when not raging, or a wizard without her spells.
_OTHER_STATE = re.compile(
    r"Base Statistics(?:(?!Base Stat).){0,900}?(?=\b(?:STATISTICS|Statistics)\b|\n\n|\Z)", re.DOTALL
)
_LOOT = re.compile(r"\b(?:loot|treasure|drops)\b.*", re.IGNORECASE)
_QUALITIES = (
    "Special Qualities|SQ|Systems|Species Traits|Other Abilities|Defensive Abilities"
    "|Weakness(?:es)?"
)


def read_blocks(lexicon: Lexicon, text: str) -> list[Record]:
    """A record for each creature in a text. Raises `SourceError`."""
    if keyed := keyed_blocks(text):
        check_count(len(keyed))
        blocks = [(name, plain(body[:MAX_BLOCK])) for name, body in keyed]
        notes = check_game(lexicon.game, "\n".join(body for _, body in blocks))
        records = [_front_matter_record(lexicon, name, body) for name, body in blocks]
    else:
        text = _OTHER_STATE.sub("", plain(text))
        notes = check_game(lexicon.game, text)
        cuts = list(islice(cut(lexicon, respelled(text, lexicon)), MAX_CREATURES + 1))
        check_count(len(cuts))
        records = [_record(lexicon, creature) for creature in cuts]
        notes += _notes_on_bare_headings(lexicon, text, records)
    records[0].notes += notes
    return records


def _notes_on_bare_headings(lexicon: Lexicon, text: str, records: list[Record]) -> Iterator[str]:
    """A note on each heading with no block, as an adventure has for a common creature."""
    if rating := LAYOUTS[lexicon.game].rating:
        title = rf"^(?:# )?([^\W\d][^\n.;:]{{1,60}}?)\s(?i:{rating}) -?\d[\d/]{{0,2}}$"
        read = "\n".join(record.name for record in records)
        for found in islice(re.finditer(title, text, re.MULTILINE), MAX_CREATURES):
            name = found[1].strip()
            is_figure = name.split()[0] in ("XP", "Challenge") or re.search(r"\d,|[+-]\d", name)
            if name not in read and not is_figure:
                yield f"{quoted(name)} has no statistics here, and was not read."


def _front_matter_record(lexicon: Lexicon, name: str, body: str) -> Record:
    size = re.search(
        rf"^(?:Size|Type|Trait\w*):.{{0,20}}?\b({'|'.join(SIZES)})\b", body, re.I | re.M
    )
    perception = re.findall(r"^Perception:(.*)", body, re.MULTILINE)
    senses = "; ".join([*perception, *re.findall(r"^Senses:(.*)", body, re.MULTILINE)])
    top = re.sub(r"^ (?:Perception\W*)*", "Perception ", senses) if perception else senses
    body = re.sub(r"^Perception:.*", "", body, flags=re.MULTILINE)
    return _record(lexicon, Cut(Heading(0, name, size[1].lower() if size else "", None), body), top)


def read_written_out(lexicon: Lexicon, name: str, size: str, senses: str, body: str) -> Record:
    """The record of one creature whose data has been written out as a block's entries."""
    return _record(lexicon, Cut(Heading(0, name, size, None), plain(body[:MAX_BLOCK])), senses)


def _record(lexicon: Lexicon, creature: Cut, senses_line: str | None = None) -> Record:
    """One creature's record. `senses_line` is found in its text unless it is given."""
    heading, body = creature.heading, creature.body[:MAX_BLOCK]
    size = heading.size or size_in(body)
    record = Record(heading.name, "stat block", size=size, level=heading.level)
    if len(creature.body) > MAX_BLOCK:
        record.notes.append(f"Only its first {MAX_BLOCK:,} characters were read.")
    is_whole_block = senses_line is not None or is_printed(lexicon, body)
    if senses_line is None:
        senses_line = _senses_line(unwrapped(body), is_whole_block)
    _read_abilities(record, lexicon, body)
    has_passive_score = PASSIVE in lexicon.skills
    keen = list(passive.KEEN.finditer(body)) if has_passive_score else []
    skills = [name for name in lexicon.skills if name != PASSIVE]
    rest = passive.KEEN.sub("", body) if keen else body
    used = read_skills(
        record, skills, senses_line, rest, is_whole_block, has_passive=has_passive_score
    )
    for name in skills:
        senses_line = listing(name).sub(",", senses_line)
    record.gear, record.traits = entries.gear(body), record.traits + entries.traits(body)
    if not is_whole_block:
        # Notes name what is worn with no label.
        record.gear += filter(lexicon.traits.fullmatch, entries.traits(_LOOT.sub("", body)))
    if has_passive_score:
        used += passive.read_passive(record, f"{senses_line};{body}", keen)
        senses_line = passive.OTHER_SCORES.sub(",", passive.SCORE.sub(",", senses_line))
    if lexicon.game == "saga-edition":
        senses_line = _read_saga(record, senses_line, f"{body}\n{creature.above}")
    if is_whole_block:
        record.senses += listed_items(senses_line)
        qualities = entries.entries(unwrapped(body), _QUALITIES, is_one_line=True)
        record.qualities = [item for entry in qualities for item in listed_items(entry)]
        used += [*listed_items(senses_line), *filter(lexicon.senses.is_sense, record.qualities)]
    above = creature.above.replace(heading.name, "", 1)
    if any(True for _ in entries.ability_rows(above, LAYOUTS[lexicon.game].has_scores)):
        record.notes.append("A set of ability scores comes before this block, and was not read.")
    if re.search(r"(?i)\b(?:blind|deaf)\b", heading.name):
        above += f"\n{heading.name}"
    read_leftovers(record, lexicon, f"{above}.\n{body}", used, is_whole_block)
    return record


def _read_abilities(record: Record, lexicon: Lexicon, body: str) -> None:
    has_scores = LAYOUTS[lexicon.game].has_scores
    rows = list(islice(entries.ability_rows(body, has_scores), 2))
    record.abilities = rows[0] if rows else entries.stray_abilities(body, has_scores)
    if len(rows) > 1 and rows[1] != rows[0]:
        record.notes.append("A second set of ability scores follows this block, and was not read.")


def _senses_line(body: str, is_whole_block: bool) -> str:
    """What follows the initiative, or else the entry that opens with Senses or with a total."""
    if opening := re.match(
        rf"(?i:Init(?:iative)?){GAP}[+-]?\s?\d+[^;,\n]{{0,60}}?(?=[;,\n]|Senses|Perc)", body
    ):
        line = entries.up_to_label(body, opening.end(), past="senses", is_one_line=True)
    elif is_whole_block and re.match("Perception", body):
        line = entries.up_to_label(body, 0, past="senses", is_one_line=True)
    else:
        line = ""
    line = line or next(entries.entries(body, "Senses", is_one_line=True), "")
    return re.sub(r"(?:Senses|SENSES):?", ",", line)


def _read_saga(record: Record, senses: str, body: str) -> str:
    """The senses without any Use the Force total, which the record takes as its Perception.

    A block prints that total in Perception's place for one with Force Perception. Will Defense is
    read here too.
    """
    if will := re.search(rf"(?i)\bWill(?:\sDef(?:ense|\.)?)?{GAP}(\d{{1,2}})\b", body):
        record.skill("Will Defense").total = int(will[1])
    found = re.search(rf"Use the Force{GAP}({SIGNED})", senses, re.IGNORECASE)
    if not found:
        return senses
    skill = record.skill("Perception")
    skill.total, skill.parts = whole(found[1]), [("Use the Force", whole(found[1]))]
    return senses.replace(found[0], ",")
