"""A GM's ways to write a figure, respelled as a stat block prints them: `Stealth +7`."""

import re

from calculators.importing.blocks.entries import LABEL
from calculators.importing.blocks.layouts import SIGNED
from calculators.importing.blocks.lexicon import PASSIVE, SKILL_WORDS, Lexicon
from calculators.importing.blocks.runs import with_runs_parted
from calculators.importing.record import PASSIVE_BASE

MAX_COLUMNS = 40

_SKILL = rf"(?:{SKILL_WORDS}|Sense\sMotive|Deception)"
_ABILITY = r"(?: ?\((?:Str|Dex|Con|Int|Wis|Cha)\))?"
_A_NUMBER_NEXT = r"(?=[ \t:=]{0,3}[+-]?\d)"
_PERCEPTION = r"(?:Wisdom \(Perception\)|Wis(?:dom)?|Perception|Perc(?:ep)?\.?|Per\.?)"
_RESPELLINGS = [
    (rf"\bPerc(?:ep)?\b\.?{_A_NUMBER_NEXT}|(?<=[+-]\d )Perc(?:ep)?\b", "Perception"),
    (rf"\b(?:Stl|Sth|Ste|Stlth)\b\.?{_A_NUMBER_NEXT}", "Stealth"),
    (r"\bH(?= ?[/&] ?MS\b)", "Hide"),
    (rf"(?-i:\bL) ?({SIGNED}),? (?-i:S) ?({SIGNED})", r"Listen \1, Spot \2"),
    (rf"(?-i:\bS) ?({SIGNED}),? (?-i:L) ?({SIGNED})", r"Spot \1, Listen \2"),
    (rf"\b(?:M\.?S|Move Sil(?:ent)?)\b\.?{_A_NUMBER_NEXT}", "Move Silently"),
    (r"(?-i:\bDV)\b|\bdv(?= ?\d)", "darkvision"),
    (r"\bLLV\b", "low-light vision"),
    (r"\b(dis)?adv\.? on\b", r"\1advantage on"),
    (r"^name: ?(?=[^\W\d])", "\n"),
    (rf"\b(?:Dexterity|Wisdom|Dex|Wis) ?\(({_SKILL})\)(?=:? ?{SIGNED})", r"\1"),
    (rf"^(\d\d?) ({_SKILL}){_ABILITY}$(?!\n[+-]?\d+$)", r"\2 \1"),
    (r"^\d{1,2}[.)] (?=[^\W\d])", ""),
    (r"\b(darkvision|blindsight|blindsense|tremorsense), (\d+ ?(?:ft|feet|'))", r"\1 \2"),
    (
        rf"\b({_SKILL}){_ABILITY}(?: (?:bonus|mod(?:ifier)?|total|skill|check|roll)\b)?"
        rf"(?: (?:of|is)| ?[=:]| -)? ?(?:1?d20 ?)?(?={SIGNED})",
        r"\1 ",
    ),
    (rf"\b(Perception {SIGNED}) \(((?:darkvision|low-light|blinds)[^()+]{{0,60}})\)", r"\1, \2"),
    (
        rf"\b({_SKILL} {SIGNED}) (?:with |w/ ?|at )?((?:dis)?adv(?:antage)?|dis)(?= ?(?:[,;.]|$))",
        r"\1 (\2)",
    ),
    (rf"\b({_SKILL}) ?= ?(?=\d)", r"\1 "),
    (rf"\b({_SKILL}) ?/ ?({_SKILL}):? ({SIGNED}) ?/ ?({SIGNED})", r"\1 \3, \2 \4"),
    (rf"\b({_SKILL}) ?(?:/|&|and) ?({_SKILL}):? ({SIGNED})(?= ?(?:[,;.]|$))", r"\1 \3, \2 \3"),
    (
        rf"\b({_SKILL} {SIGNED})(?:,|,? or| ?/) ?({SIGNED} (?:in|when|while|if|vs|against|at)\b"
        r"[^,;.()\n]{1,60})",
        r"\1 (\2)",
    ),
]
_PASSIVE_RESPELLINGS = [
    (rf"^(\d\d?)\npassive {_PERCEPTION}$(?!\n\d\d?$(?!\npassive))", r"passive Perception \1"),
    (r"\b(?:PP|P\.P\.)[ \t:=]{0,3}(?=\d\d?\b(?! ?[gsce]p\b))", "passive Perception "),
    (
        rf"\bpass(?:ive|\.)?:?\s{{0,2}}{_PERCEPTION}(?: score)?(?: (?:of|is)| ?[=:]| -)?"
        r"[ \t]{0,3}(?=\d)",
        "passive Perception ",
    ),
    (r"\bPerception ?(?:\(passive\)|:? passive)[ \t:]{0,3}(?=\d)", "passive Perception "),
    (r"\bPerception:? (\d\d?) (?:\(passive\)|passive(?= ?(?:[,;.]|$)))", r"passive Perception \1"),
    (
        rf"(?<![\d+-])(\d\d?) passive(?: {_PERCEPTION})?(?= ?(?:[,;.)]|$))(?!\s{{1,2}}(?:\d|Perc))",
        r"passive Perception \1",
    ),
    (rf"\b(Perception {SIGNED}) ?(?:\((\d\d?)\)|/ ?(\d\d?)\b)", r"\1, passive Perception \2\3"),
    (
        rf"\b(Perception {SIGNED}) ?\(passive(?: Perception)?:? (\d\d?)\)",
        r"\1, passive Perception \2",
    ),
]
_NUMBER_FIRST = rf"({SIGNED})[ \t](?:(?:to|on|in|for) )?((?:[a-z]{{2,20}} ?){{1,3}}+){_ABILITY}"
_RUN_OF_NUMBERS_FIRST = re.compile(
    rf"(?<![\w+-])(?:{_NUMBER_FIRST}[ \t]?){{1,20}}+(?=[,;.()/]|$)", re.IGNORECASE | re.MULTILINE
)
_LONE_NUMBER = rf"{SIGNED}\n"
_NUMBERS_ABOVE = re.compile(
    rf"^(?:{_LONE_NUMBER}[^\W\d][^\d\n]{{1,30}}(?:\n|\Z))++(?!{SIGNED}$)", re.MULTILINE
)
_BEFORE_ANOTHER_PHRASE = re.compile(
    rf"\b({_SKILL}{_ABILITY}:?)(?=\n{{1,2}}[+-]?\d{{1,3}}[ \t]([^\W\d][^\n]{{0,40}}))", re.I
)
_DC = re.compile(
    r"(?P<before>^(?:[\w'()]{1,30} ){0,3}?|[,;:-] )(?P<skill>Perc(?:eption)?|Per|Stealth)\.? DC:? ?"
    r"(?P<dc>\d\d?)(?= ?(?:[,;(\t]|[-/] |\.?$|\. ))",
    re.IGNORECASE | re.MULTILINE,
)
_DC_AFTER_A_TOTAL = re.compile(
    rf"\b({_SKILL} {SIGNED}) ?[,/]? ?(DC \d\d?)(?= ?(?:[,;.]|$))", re.I | re.M
)
_COLUMN = re.compile(rf"(?:{_SKILL}|passive(?: \w+)?|PP|Perc\.?)(?: (?:bonus|mod\w*))?", re.I)
_NAME_COLUMN = re.compile(r"name|creature|monster|npc|pc|character|who|", re.IGNORECASE)
_NOTHING = re.compile(r"(?:no|n|none|n/a|\W*)", re.IGNORECASE)


def respelled(text: str, lexicon: Lexicon) -> str:
    """The text with each total after its skill's full name, and a table as a line for each row."""
    text = _with_numbers_last(with_runs_parted(_without_tables(text)))
    patterns = _RESPELLINGS + _PASSIVE_RESPELLINGS if PASSIVE in lexicon.skills else _RESPELLINGS
    for pattern, replacement in patterns:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE | re.MULTILINE)
    if PASSIVE not in lexicon.skills:
        # In 5E, `Per` might be Persuasion.
        text = re.sub(rf"\bPer\b\.?(?=:? ?{SIGNED})", "Perception", text, flags=re.IGNORECASE)
    if lexicon.game == "pathfinder-2e":
        text = re.sub(rf"(?i)\b({_SKILL}) (\d\d?) \(?DC\b(?! ?\d)\)?", r"\1 DC \2", text)
        text = _DC.sub(_as_total, _DC_AFTER_A_TOTAL.sub(r"\1 (\2)", text))
    return _BEFORE_ANOTHER_PHRASE.sub(_with_stop, text)


def _as_total(found: re.Match[str]) -> str:
    """`Perception DC 21` as `Perception +11`."""
    skill = "Stealth" if found["skill"].lower() == "stealth" else "Perception"
    return f"{found['before']}{skill} {int(found['dc']) - PASSIVE_BASE:+}"


def _with_stop(found: re.Match[str]) -> str:
    """A skill that ends a line, with a stop if the next line's number has a word of its own."""
    is_wrapped = LABEL.match(found[2]) or re.match(rf"[A-Za-z() ]+{SIGNED}", found[2])
    is_measure = re.match(r"(?i:hp|ft|feet|xp|ac)\b", found[2])
    return found[1] if is_wrapped and not is_measure else f"{found[1]}."


def _with_numbers_last(text: str) -> str:
    """`+7 Stealth` as `Stealth +7`, also where a sheet has the number on a line of its own."""

    def on_one_line(run: re.Match[str]) -> str:
        above = text[max(0, run.start() - 60) : run.start()].removesuffix("\n").rpartition("\n")[2]
        is_skill_above = re.search(rf"\b{_SKILL}{_ABILITY}:?$", above, re.IGNORECASE)
        if is_skill_above or not re.search(_SKILL, run[0], re.IGNORECASE):
            return run[0]
        return re.sub(rf"^({SIGNED})\n", r"\1 ", run[0], flags=re.MULTILINE)

    return _RUN_OF_NUMBERS_FIRST.sub(_with_names_first, _NUMBERS_ABOVE.sub(on_one_line, text))


def _with_names_first(run: re.Match[str]) -> str:
    """A run such as `+7 Stealth` as `Stealth +7`, unless its numbers may be something else's."""
    before = run.string[max(0, run.start() - 150) : run.start()]
    after = run.string[run.end() : run.end() + 12]
    pairs = re.findall(_NUMBER_FIRST, run[0], re.IGNORECASE)
    names = [re.sub(r"(?i) checks?$", "", name.strip()) for _, name in pairs]
    is_bonus = re.search(r"Modifiers?\b(?!.*\n\n)|(?i:\b(?:gains?|grants?|gives?|SQ) $)", before)
    has_a_name = re.search(rf"\b(?:{_SKILL}|Perc){_ABILITY}[ \t:]*\Z", before, re.IGNORECASE)
    has_a_number = re.match(rf"\n{{1,2}}{SIGNED}(?![ \t][^\W\d])", after)
    has_a_skill = any(
        re.fullmatch(rf"{_SKILL}(?: bonus| mod\w*)?|Perc", name, re.I) for name in names
    )
    if is_bonus or has_a_name or has_a_number or not has_a_skill:
        return run[0]
    return ", ".join(f"{name} {pair[0]}" for name, pair in zip(names, pairs, strict=True))


def _without_tables(text: str) -> str:
    """The text with each row under a header such as `Name, Perception` as a line of notes."""
    lines: list[str] = []
    header: list[str] = []
    separator = ""
    for line in text.split("\n"):
        if found := _header(line):
            separator, header = found
        elif header and separator in line:
            lines.append(_row(header, line.split(separator)) + "\n")
        else:
            if line:
                header = []
            lines.append(line)
    return "\n".join(lines)


def _header(line: str) -> tuple[str, list[str]] | None:
    """A header's separator and its cells. None for any other line."""
    for separator in "\t;,":
        cells = [cell.strip('" ') for cell in line.split(separator, MAX_COLUMNS)]
        is_named = len(cells) > 1 and (
            _NAME_COLUMN.fullmatch(cells[0])
            or any(cell and _NAME_COLUMN.fullmatch(cell) for cell in cells)
            or (separator == "\t" and _COLUMN.fullmatch(cells[0]) and _COLUMN.fullmatch(cells[1]))
        )
        if is_named and not re.search(r"\d", line) and any(map(_COLUMN.fullmatch, cells)):
            return separator, cells
    return None


def _row(header: list[str], cells: list[str]) -> str:
    cells = [cell.strip('" ') for cell in cells]
    if len(cells) == len(header) + 1 and not _NAME_COLUMN.fullmatch(header[0]):
        header = ["", *header]
    name, figures = "", []
    for title, cell in zip(header, cells, strict=False):
        if not name and _NAME_COLUMN.fullmatch(title):
            name = cell
        elif re.fullmatch(r"(?i:y|yes|x)", cell):
            figures.append(title)
        elif re.fullmatch(_SKILL, title, re.IGNORECASE) and re.fullmatch(r"\d", cell):
            figures.append(f"{title} +{cell}")
        elif not _NOTHING.fullmatch(cell):
            figures.append(f"{title} {cell}")
    return f"{name}: {', '.join(figures + cells[len(header) :])}"
