"""A paste cut into its creatures: printed blocks by their layout, and any notes between them."""

import re
from collections.abc import Iterator
from itertools import islice

from calculators.importing.blocks import entries
from calculators.importing.blocks.heading import (
    MAX_HEADING,
    has_type_line,
    is_name,
    is_rated,
    read_heading,
    size_in,
)
from calculators.importing.blocks.layouts import GAP, HIT_DICE, LAYOUTS
from calculators.importing.blocks.lexicon import Lexicon
from calculators.importing.blocks.notes import TOTAL, Cut, cut_notes
from calculators.importing.formats import MAX_CREATURES, SourceError, check_count

MAX_COLUMNS = 8
MAX_TRIED = 20
"""Paragraphs with a total, after a block, that are tried as another creature's."""

_STATISTIC = re.compile(
    rf"(?:Senses|Skills)\b|(?:AC|Armou?r Class|HP|Hit Points|Speed|Fort|Str|Dex|Con|Int|Wis|Cha)"
    rf"(?:{GAP}[+-]?\d|$|\s(?:Dex|Con)\b)|(?:[\d+()\s-]|Mod|Save)+$",
    re.IGNORECASE,
)
_LABELLED_LINE = re.compile(r"^(?:Senses|Skills|AC|Armou?r Class|Str)\b", re.MULTILINE)
_ANY_STATISTIC = re.compile(
    rf"^(?:Senses|Skills|SQ|Melee|Languages|(?:Condition )?Immunities|Base Atk|Challenge \d"
    rf"|Talents:? \w|(?:Defenses:? Ref|Reflex Defense|Abilities:? Str\w*){GAP}\d"
    rf"|(?:AC|Armou?r Class|hp|HP|Hit Points|Speed|Fort|Str|Perception|Stealth){GAP}[+-]?\d)",
    re.MULTILINE,
)
_PARAGRAPH = re.compile(r"(?<=\n\n)[^\n]{1,200}(?:\n[^\n]{1,200}){0,3}")


def is_printed(lexicon: Lexicon, text: str) -> bool:
    """Whether a text is a whole stat block. A GM's notes seldom have all six abilities."""
    return any(True for _ in entries.ability_rows(text, LAYOUTS[lexicon.game].has_scores))


def cut(lexicon: Lexicon, text: str, is_preamble: bool = False) -> Iterator[Cut]:
    """Each creature's heading and text, in order."""
    rating = LAYOUTS[lexicon.game].rating
    places = _block_places(lexicon, text)
    if not places:
        yield from cut_notes(text, lexicon)
        return
    starts = [start for _, start in places]
    texts_above = [text[since:start] for since, start in places]
    headings = [read_heading(above, rating) for above in texts_above]
    tops = [start - heading.start for start, heading in zip(starts, headings, strict=True)]
    ends = [*tops[1:], len(text)]
    preamble = text[: tops[0]]
    if TOTAL.search(preamble):
        yield from cut_notes(preamble, lexicon) if is_preamble else cut(lexicon, preamble, True)
        preamble = ""
    for above, heading, top, start, end in zip(
        texts_above, headings, tops, starts, ends, strict=True
    ):
        body = text[start:end]
        if columns := list(_columns(above, body)):
            yield from (Cut(read_heading(title, ""), rest) for title, rest in columns)
            continue
        if is_printed(lexicon, body):
            notes = _notes_start(lexicon, body)
            cuts = [Cut(heading, body[:notes])]
            cuts += cut_notes(body[notes:], lexicon) if body[notes:] else []
        else:
            cuts = cut_notes(body, lexicon, heading)
        yield cuts[0]._replace(above=preamble[-MAX_HEADING:] + text[top:start])
        yield from cuts[1:]
        preamble = ""


def _block_places(lexicon: Lexicon, text: str) -> list[tuple[int, int]]:
    """For each block, where its heading may start and where its figures do. Empty for notes."""
    layout = LAYOUTS[lexicon.game]
    anchors = list(islice(re.finditer(layout.anchor, text, re.MULTILINE), MAX_CREATURES + 1))
    check_count(len(anchors))
    is_laid_out = bool(anchors) and bool(is_printed(lexicon, text) or re.search(HIT_DICE, text))
    anchors = anchors or list(islice(_LABELLED_LINE.finditer(text), 1))
    places, since = [], 0
    for anchor in anchors:
        start = _first_figure(lexicon, text, since, anchor.start())
        if not since:
            start = _start_of_first_block(lexicon, text, start)
        places.append((max(since, start - MAX_HEADING), start))
        since = anchor.end()
    is_headed = any(has_type_line(text[top:start], layout.rating) for top, start in places)
    return places if is_laid_out or is_headed else []


def _start_of_first_block(lexicon: Lexicon, text: str, start: int) -> int:
    """Where the first block's figures start: some may stand above its anchor, out of order."""
    paragraph = max(text.rfind("\n\n", 0, start) + 1, start - MAX_HEADING)
    first = _ANY_STATISTIC.search(text, min(paragraph, _start_below_name(text, start)), start)
    if not first:
        return start
    above, below = text[first.start() : start], text[start : start + MAX_HEADING]
    totals = dict(TOTAL.findall(below))
    is_another = any(totals.get(skill, total) != total for skill, total in TOTAL.findall(above))
    is_another = is_another or (is_printed(lexicon, above) and is_printed(lexicon, below))
    rating = LAYOUTS[lexicon.game].rating
    return start if is_another or is_rated(above, rating) else first.start()


def _start_below_name(text: str, start: int) -> int:
    """Where the lines between `start` and the nearest name above it begin. Blank lines count."""
    limit = max(0, start - MAX_HEADING)
    for line in reversed(text[limit:start].splitlines(keepends=True)):
        words = line.strip("# \n")
        is_figures = _ANY_STATISTIC.match(words) or entries.LABEL.match(words) or size_in(words)
        if is_name(words) and not (is_figures or _STATISTIC.match(words)):
            break
        start -= len(line)
    return start


def _first_figure(lexicon: Lexicon, text: str, limit: int, anchor: int) -> int:
    """Where a block's figures start: at its anchor, or at the lines of figures just above that."""
    limit = max(limit, anchor - MAX_HEADING)
    *lines, beside = text[limit:anchor].split("\n")
    if beside.strip():
        return anchor
    start = place = anchor - len(beside)
    for line in reversed(lines[1:] if limit else lines):
        place -= len(line) + 1
        if _STATISTIC.match(line) or TOTAL.match(line) or lexicon.senses.is_only_senses(line):
            start = place
        elif line:
            return start
    # No name came between, so the lines above are the last block's.
    return anchor if limit else start


def _notes_start(lexicon: Lexicon, body: str) -> int:
    """Where a paragraph of notes on another creature follows a printed block, or else its end."""
    paragraphs = (found for found in _PARAGRAPH.finditer(body) if TOTAL.search(found[0]))
    for paragraph in islice(paragraphs, MAX_TRIED):
        first, _, rest = paragraph[0].partition("\n")
        is_own_list = re.search(r"\bSkills\b", rest) and "Skills" not in body[: paragraph.start()]
        if not is_own_list:
            opening = cut_notes(paragraph[0], lexicon)[0]
            name = opening.heading.name
            is_named = name[:1].isupper() and first.lstrip("# ").startswith(name)
            is_after_scores = is_printed(lexicon, body[: paragraph.start()])
            if is_named and is_after_scores and not entries.LABEL.match(name):
                return paragraph.start()
    return len(body)


def _columns(above: str, body: str) -> Iterator[tuple[str, str]]:
    """A heading and a body for each column of a table of creatures. Nothing for any other text."""
    first = body.partition("\n")[0]
    count = len(re.findall(r"\(\d+ hp\)", first)) if re.match(HIT_DICE, first) else 0
    if count < 2:
        return
    if count > MAX_COLUMNS or first.rstrip().count("\t") != count:
        raise SourceError(
            "This table has several creatures side by side, and its columns have run together. "
            "Copy it from a web page, or type the totals."
        )
    titles = [line.strip().split("\t") for line in above.split("\n")]
    rows = [line.rstrip().split("\t") for line in body.split("\n")]
    for column in range(count):
        top = (cells[column - count] for cells in titles if len(cells) >= count)
        rest = (
            f"{cells[0]}\t{''.join(cells[column + 1 : column + 2])}"
            if cells[2:]
            else "\t".join(cells)
            for cells in rows
        )
        yield "\n".join(top) + "\n", "\n".join(rest)
