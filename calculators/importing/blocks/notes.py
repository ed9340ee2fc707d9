"""A GM's own notes, cut into their creatures. They have no layout, only names and figures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from calculators.importing.blocks.entries import LABEL
from calculators.importing.blocks.heading import Heading, is_name, size_in
from calculators.importing.blocks.layouts import GAP
from calculators.importing.blocks.lexicon import SKILL_WORDS, Lexicon
from calculators.importing.blocks.phrases import Phrase, phrases, unwrapped
from calculators.importing.formats import check_count
from calculators.importing.record import SIZES
from calculators.importing.senses import is_like_a_sense

TOTAL = re.compile(
    rf"(?<![a-z])((?:passive\s)?(?:{SKILL_WORDS})|passive)(?: ?\((?:Dex|Wis)\))?"
    rf"{GAP}\(?([+-]?\s?\d+)",
    re.IGNORECASE,
)
_FIGURE = re.compile(
    r"\b(?:Senses|Skills)\b|\b(?:Init(?:iative)?|[EK]?AC|Armou?r Class|HP|Hit Points|Speed"
    r"|Str|Dex|Wis)"
    rf"{GAP}[+-]?\d|[+-]\d|\b\d+ ?(?:hp|ft)\b",
    re.IGNORECASE,
)
_NOT_A_CREATURE = re.compile(
    r"(?:in|at|on|when|while|if|with|without|vs|against|but|and|or|has|have|is|are|it|he|she|they"
    r"|also|no|not|can|wears?|wearing|carries|then|otherwise|after|during|gains?|gets?|passive)\b"
    r"|(?:notes?|special|vision|sight|attacks?|stats?|misc|other|saves?|abilit\w+|weapons?|loot"
    r"|hit|damage|tiny|small|medium|large|huge"
    r"|str|dex|con|int|wis|cha|armou?r|spells?|size|type|race|class|level|alignment|day|night|active|trained"
    r"|asleep|sleep\w+|awake|drunk|alert|distracted|bored|invisible|hidden|mounted|raging)\W*$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"(?:room|area|session|encounter|chapter|scene|part|act|floor)\b.{0,3}\d|.*\bnotes\b"
    r"|(?:npcs|monsters|enemies|creatures|party)\W*$",
    re.IGNORECASE,
)
_AFTER_A_NAME = re.compile(r":|\((?!x?\d+\)|[A-Z][a-z]+\))| (?:has|have|with|is|are)\b|\t| [-=] |$")
_NAME_AND_COLON = re.compile(r"(?P<name>[^:(]*)(?:\([^()]*\)|:)")
_DESCRIBES = re.compile(r"(?:ing|ed|ly|ive|al|base|total|new|now)$|[:(]")
"""Words in lower case that say when a total holds, as in `climbing Stealth +2`."""
_THING = re.compile(
    r"\b(?:armou?r|shield|mail|cloak|boots|helm|[Gg]oggles|spear|\w*sword|\w*bow|light|dark(?:ness)?"
    r"|fog|rain|snow|forest|cover)$"
)
"""What a creature wears, holds or stands in."""
_KIND_OF_SENSE = re.compile(
    r"\b(?:superior|greater|lesser|improved|limited|keen|acute|(?:im)?precise|vague|magical|normal"
    r"|permanent|constant|natural|racial|partial\w*|half|total\w*|near\w*|most\w*|colou?r|stone"
    r"|senses?|special|SQ|\w+ly)$",
    re.IGNORECASE,
)
"""Words that open a sense and not a name, as in `Superior darkvision`."""
_SIZES = "|".join(SIZES)
_SIZE = re.compile(
    rf"(?:^|[,;(] ?|\b(?:[LNC][GNE]|N|size:?) )({_SIZES})(?:$|[,;.)]| [a-z]+(?:$|[,;]| \())"
    r"(?<!shield)(?<!shield,)",
    re.IGNORECASE | re.MULTILINE,
)
_RATING = r"[ ,]+\(?(?:CR|CL|Creature) ?-?[\d/]+\)?$"
_SIZE_OR_RATING = re.compile(rf" \((?:{_SIZES})\)$|{_RATING}", re.IGNORECASE)


class Cut(NamedTuple):
    """One creature's part of a text."""

    heading: Heading
    body: str
    above: str = ""
    """Text before its first figure that is not its name, and may yet say something of it."""


class _Name(NamedTuple):
    start: int
    end: int
    opens_paragraph: bool
    is_inline: bool
    """It has figures or a rating beside it."""


def cut_notes(text: str, lexicon: Lexicon, heading: Heading | None = None) -> list[Cut]:
    """Each creature's heading and text. With `heading`, the text starts with that one's figures."""
    flat = unwrapped(text)
    starts = list(_creature_starts(flat, lexicon, is_started=heading is not None))
    if heading or not starts:
        starts.insert(0, (0, None))
    elif len(starts) > 1 and starts[0][1] is None and not TOTAL.search(text, 0, starts[1][0]):
        # A sense above the first name is that creature's.
        starts[:2] = [(0, starts[1][1])]
    cuts: list[Cut] = []
    ends = [start for start, _ in starts[1:]] + [len(text)]
    for (start, name), end in zip(starts, ends, strict=True):
        if name is None:
            unnamed = Heading(0, "", "", None)
            cuts.append(Cut(heading if heading and not cuts else unnamed, text[start:end]))
            continue
        title = flat[name.start : name.end].lstrip("# ")
        body = text[name.end : end].lstrip(": \t")
        if body.startswith("(") and TOTAL.search(body.partition(")")[0]):
            body = body[1:].replace(")", ",", 1)
        size = _SIZE.search(f"-{title}\n{body}")
        title = _SIZE_OR_RATING.sub("", title)
        found = Heading(0, title, size[1].lower() if size else "", None)
        cuts.append(Cut(found, body, text[start : name.start]))
    return cuts


def _creature_starts(
    text: str, lexicon: Lexicon, is_started: bool
) -> Iterator[tuple[int, _Name | None]]:
    """Where each creature's text starts, with its name.

    A name starts one once a figure follows it. So does a total that the last creature has already.
    """
    names: list[_Name] = []
    totals: dict[str, str] = {}
    count, last_figure, last_total, is_last_inline = 0, -1, 0, False
    for phrase in phrases(text):
        words = text[phrase.start : phrase.end]
        figure = _first_figure(words, lexicon)
        if name := _name_in(text, phrase, figure, lexicon):
            names = [name] if name.opens_paragraph else [*names[-5:], name]
        if figure is None:
            continue
        found = {" ".join(skill.lower().split()): total for skill, total in TOTAL.findall(words)}
        is_repeat = any(skill in totals for skill in found)
        name = _likeliest_name(text, names)
        is_in_a_list = is_last_inline and name is not None and name.is_inline
        is_next = name is not None and name.start > last_figure and (bool(found) or is_in_a_list)
        is_listed = is_in_a_list and bool(totals) and _is_listed(text, name, phrase, lexicon)
        is_new = not is_started or (is_next and is_listed)
        is_new = is_new or _starts_another_creature(text, name, is_next, is_repeat)
        last_figure = phrase.start
        if not is_new and _is_unnamed_other(text, phrase, found, totals):
            is_new, name = True, None
        if is_new:
            count += 1
            check_count(count)
            paragraph = text.rfind("\n\n", last_total, phrase.start)
            unnamed_start = paragraph if paragraph > 0 else phrase.start
            first = names[0].start if name else unnamed_start
            is_last_inline = name is not None and name.is_inline
            yield (first if is_started else 0), name
            totals, is_started = {}, True
        totals |= found
        if found:
            last_total = phrase.end
        if is_new or found:
            names = []


def _first_figure(words: str, lexicon: Lexicon) -> int | None:
    """Where a phrase's first total, sense or other statistic starts."""
    places = [found.start() for pattern in (TOTAL, _FIGURE) if (found := pattern.search(words))]
    sense = lexicon.senses.any_word.search(words)
    if sense and lexicon.senses.is_only_senses(words[sense.start() :].rstrip(")")):
        places.append(sense.start())
    return min(places, default=None)


def _name_in(text: str, phrase: Phrase, figure: int | None, lexicon: Lexicon) -> _Name | None:
    """What may be a creature's name: the words that open a phrase, up to its first figure."""
    words = text[phrase.start : phrase.end]
    opens_line = phrase.start == phrase.line
    is_before_total = figure is not None and bool(TOTAL.match(words, figure))
    if figure is not None and words[figure] in "+-":
        # The words before a bare number are its label, unless a colon parts them: `Dog: bite +3`.
        labelled = _NAME_AND_COLON.match(words)
        figure = labelled.end("name") if labelled and labelled.end("name") < figure else 0
        is_before_total = bool(figure and TOTAL.search(words))
        if not is_before_total and figure and words[figure] == "(":
            figure = 0
    head = words[:figure]
    ending = _AFTER_A_NAME.search(head)
    name = head[: ending.start() if ending else None].rstrip(" -")
    bare = name.lstrip("# ")
    is_set_off = opens_line or (is_before_total and not _DESCRIBES.search(bare))
    is_before_sense = figure is not None and lexicon.senses.any_word.match(words, figure)
    if bare[:1].isupper() and (is_before_total or is_before_sense):
        is_set_off = True
    if is_before_sense and not (ending and ending[0]) and _KIND_OF_SENSE.search(bare):
        return None
    if is_before_total and ending and ending[0] == ":":
        is_set_off = True
    is_trait = re.match(r"\. [A-Z]", text[phrase.end : phrase.end + 3]) and figure is None
    if is_trait and phrase.start > 0:
        return None
    if not is_set_off or not is_name(bare) or _is_statistic(bare):
        return None
    beside = text[phrase.start + len(name) : phrase.end + 80].partition("\n")[0]
    has_figures = re.search(r"\d", beside) or lexicon.senses.any_word.search(beside.lower())
    is_inline = figure is not None or bool(has_figures or re.search(_RATING, name))
    above = text[max(0, phrase.start - 2) : phrase.start]
    opens_paragraph = above in ("", "\n\n") or name.startswith("#")
    return _Name(phrase.start, phrase.start + len(name), opens_paragraph, is_inline)


def _is_statistic(words: str) -> bool:
    """Whether the words are a label, a sense or a remark, rather than a creature's name."""
    label = LABEL.match(words)
    is_label = label and (label.end() == len(words) or label[0].startswith(("Lang", "Feat", "Imm")))
    is_sense = is_like_a_sense(words.split()[-1]) or re.match(r"(?i)sees? |\w*advantage\b", words)
    is_skill = re.search(r"(?i)\b(?:stealth|perception)(?: DC.*| \W.*)?$|^DC\b", words)
    is_remark = _NOT_A_CREATURE.match(words) or _THING.search(words)
    return bool(is_label or is_sense or is_skill or size_in(words) or is_remark)


def _likeliest_name(text: str, names: list[_Name]) -> _Name | None:
    """The likeliest of the names above a figure. What follows a name often describes it."""
    fit = [name for name in names if not TITLE.match(text[name.start : name.end].lstrip("# "))]
    capitalised = [name for name in fit if not text[name.start].islower()]
    fit = capitalised or fit or names
    if not fit:
        return None
    return fit[0] if names[0].opens_paragraph and not fit[-1].is_inline else fit[-1]


def _is_listed(text: str, name: _Name | None, phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether a name opens the line of a total or a sense. In a list, it needs no capital."""
    if name is None or name.start != phrase.line or lexicon.traits.match(text, name.start):
        return False
    line = text[name.end : phrase.end + 200].partition("\n")[0]
    return bool(TOTAL.search(line) or lexicon.senses.any_word.search(line))


def _starts_another_creature(text: str, name: _Name | None, is_next: bool, is_repeat: bool) -> bool:
    """Whether a name among one creature's figures starts the next creature.

    `is_next`: the first figure after the name is a total, or each creature has one line.
    """
    if name is None:
        return False
    return name.opens_paragraph or is_repeat or (is_next and not text[name.start].islower())


def _is_unnamed_other(
    text: str, phrase: Phrase, found: dict[str, str], totals: dict[str, str]
) -> bool:
    """Whether a line opens with a plain total for a skill that has another one already."""
    words = text[phrase.start : phrase.end]
    differs = any(totals.get(skill, total) != total for skill, total in found.items())
    return differs and phrase.start == phrase.line and bool(TOTAL.fullmatch(words))
