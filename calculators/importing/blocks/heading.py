"""The lines at the top of a stat block: its name, and its size and type."""

import re
from typing import NamedTuple

from calculators.importing.record import SIZES
from calculators.link.values import MAX_TEXT

MAX_HEADING = 3000
"""Characters above a block's first figure in which its name is sought."""

_SIZE = "|".join(SIZES)
_TYPE_LINE = re.compile(
    rf"(?:^\W{{0,3}}|\b(?:[LNC][GNE]|N|[Ss]ize:?) )(?P<any_case>(?i:{_SIZE}))\b"
    rf"|\b(?P<capital>{_SIZE.title()}|{_SIZE.upper()})(?![a-z])"
)
_CREATURE_TYPE = re.compile(
    rf"\b(?:{_SIZE.title()})(?: or \w+)? (?i:aberration|beast|celestial|construct|dragon|elemental"
    r"|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b"
)
_SPECIES_AND_CLASS = r"\w+ [A-Z][\w' -]{1,40}[a-z] \d\d?(?:/[\w -]{1,30} \d\d?){0,9}$"
_LINE_OF_TYPE = re.compile(
    rf"^(?:(?:[LNC][GNE]|N|Size:?)\s|(?={_CREATURE_TYPE.pattern}|{_SPECIES_AND_CLASS}))"
    rf"({_SIZE.title()})\b",
    re.MULTILINE,
)
_EXPERIENCE = re.compile(r"XP:? ?\d|[\d,]+ XP")
_NOT_A_NAME = re.compile(
    r"^(?:Source|XP|Legacy Content|Recall Knowledge|Unspecific Lore|Specific Lore|Elite\tNormal"
    r"|Stat ?[Bb]lock|Statistics|STATISTICS|\[!|\{\{)"
    r"|^(?:Male|Female|Agender|Nonbinary) [a-z]| [a-z]+(?: \([^()]*\))? \d\d?(?: \([^()]*\))?$"
    r"|(?i:\b(?:lawful|chaotic|neutral) (?:good|evil|neutral)$|, (?:unaligned|neutral|any .*)$)"
    r"|^(?:Languages|Feats|Talents|Skills|Senses|SQ|DEFENSE|OFFENSE|Defenses|Possessions)\b"
    r"|^(?:Special (?:Qualities|Actions|Attacks)|Atk Options|(?:Combat|Other) Gear)"
    r"|^(?:Challenge|Speed|CM[BD]|Destiny) \d"
    r"|[a-z]:? [+-]\d(?<!Creature -1)|\d (?:ft|feet)\b"
    r"|^(?:[LNC][GNE]|N) (?:Tiny|Small|Medium|Large)"
    r"|[>:]\s?\w.*[>:]|[a-z]{3}[.!?]$|[,;:]$|\d[d+]\d"
)
_BESIDE_A_NAME = re.compile(r" Statistics$|^(?i:title|name): |: [^:;]{0,99}; CR \d.*")
_BROKEN_NAME = re.compile(r"\b(?:of|the|and|in)\n|\n(?:of|and|in) ", re.IGNORECASE)
_LAST_CAPITALS = re.compile(r"(?:\b[A-Z][\w'-]{0,30} ){0,3}[A-Z][\w'-]{0,30}$")
_CLASS_LEVEL = re.compile(r"[^\W\d] (\d{1,2})(?=\s?(?:[/,]|$))")


class Heading(NamedTuple):
    start: int
    """Where the block starts, counted back from its first figure."""
    name: str
    size: str
    level: int | None
    """The sum of the class levels beside its type."""


def read_heading(above: str, rating: str) -> Heading:
    """The heading that ends `above`, the text before a block's first figure.

    `rating` is the word that follows a name in this game.
    """
    above = above[-MAX_HEADING:]
    rated = _last_rating(above, rating)
    if rated:
        title, details = above[: rated.start()], _lines(above[rated.end() :])
        name = _best_name(_lines(title), is_on_last_line=not title.rstrip(" #").endswith("\n"))
        size, level = _size_and_level(details)
    else:
        title, details = _split_at_type(above)
        name = _best_name(_lines(title), is_on_last_line=not title.endswith("\n"))
        size, level = _size_and_level(details)
    start = title.rfind(name) if name else len(title)
    if name and start > 0 and (opening := _opening_of(name, title[:start])):
        name, start = f"{opening} {name}", title.rfind(opening, 0, start)
    return Heading(len(above) - max(start, 0), name, size, level)


def has_type_line(above: str, rating: str) -> bool:
    """Whether the text above a block's figures ends as a printed heading: in a rating or a size."""
    details = _split_at_type(above)[1]
    size = _TYPE_LINE.search(details[0]) if details else None
    is_typed = size and (size["any_case"] or _CREATURE_TYPE.search(details[0]))
    return bool((is_typed or is_rated(above, rating)) and read_heading(above, rating).name)


def is_rated(above: str, rating: str) -> bool:
    """Whether the text above a block's figures has a name with its rating, as in `Ogre CR 3`."""
    return _last_rating(above, rating) is not None


def size_in(body: str) -> str:
    """The size on a line of type that stands among a block's figures, or nothing."""
    found = _LINE_OF_TYPE.search(body)
    return found[1].lower() if found else ""


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip("#\t ")]


def _last_rating(above: str, rating: str) -> re.Match[str] | None:
    """The rating in `Ogre CR 3`, but not that in the last block's `a pair is CR 5 or more`."""
    pattern = (
        rf"\(?(?i:{rating}):?\s?(?:-?\d{{1,2}}(?:/\d)?|-)(?!\d|\w\w\b|\)?[ ,]+[a-z]|\)?[.,;])\)?"
    )
    found = [match for match in re.finditer(pattern, above) if not _is_in_word(above, match)]
    if not (rating and found):
        return None
    lines_below = _lines(above[found[-1].end() :])
    return found[-1] if len(lines_below) < 25 else None


def _is_in_word(text: str, found: re.Match[str]) -> bool:
    """Whether it ends a word, as in `Acr 3`. A web page's `GoblinCR 1/3` has only lost a space."""
    return text[: found.start()][-1:].isalpha() and found[0][0].islower()


def _split_at_type(above: str) -> tuple[str, list[str]]:
    """The text above the lines that give a creature's experience and type, and those lines."""
    lines = above.split("\n")
    near = [place for place, line in enumerate(lines) if line.strip()][-6:]
    typed = [place for place in near if _TYPE_LINE.search(lines[place]) and "#" not in lines[place]]
    if not typed:
        return above, []
    place = typed[-1]
    top = next((row for row in near if row < place and _EXPERIENCE.match(lines[row])), place)
    title = "".join(line + "\n" for line in lines[:top])
    # A block that has lost its line breaks has its name and its type on one line.
    kinds = [kind.start() for kind in _CREATURE_TYPE.finditer(lines[top])]
    if kinds and kinds[-1] > len("NE ") and top == len(lines) - 1:
        return title + lines[top][: kinds[-1]], [lines[top][kinds[-1] :]]
    return title, [line.strip() for line in lines[place:]]


def _size_and_level(lines: list[str]) -> tuple[str, int | None]:
    sized = [(line, found) for line in lines if (found := _TYPE_LINE.search(line))]
    without_prose = [(line, found) for line, found in sized if not line.endswith(".")]
    line, match = without_prose[0] if without_prose else (lines[0] if lines else "", None)
    classes = re.split(r"\b(?:Destiny|Force Points?|Dark Side)\b|\bForce:? \d", line)[0].strip()
    levels = [int(level) for level in _CLASS_LEVEL.findall(classes)]
    size = (match["any_case"] or match["capital"]).lower() if match else ""
    return size, sum(levels) or None


def _best_name(lines: list[str], is_on_last_line: bool) -> str:
    """The likeliest name in the lines above a block.

    The last three lines come first, then a Markdown heading, then the line that is nearest.
    """
    names = [_tidied(line) for line in lines]
    if is_on_last_line and names:
        if len(names[-1]) > MAX_TEXT and (ending := _LAST_CAPITALS.search(names[-1][-200:])):
            return ending[0]
        return names[-1]
    candidates = [place for place in reversed(range(len(names))) if is_name(names[place])]
    headings = [place for place in candidates if lines[place].startswith("#")]
    ranked = headings + candidates
    near = [place for place in ranked if place >= len(lines) - 3]
    return next((names[place] for place in near + ranked), "")


def _opening_of(name: str, above: str) -> str:
    """The line above, where a narrow column has broken the name beside a word such as `of`."""
    line = above.removesuffix("\n").rpartition("\n")[2].strip() if above.endswith("\n") else ""
    is_alike = line[:1].isupper() and line.isupper() == name.isupper()
    is_broken = is_alike and _BROKEN_NAME.search(f"{line}\n{name}")
    return line if is_broken and is_name(line) and is_name(f"{line} {name}") else ""


def _tidied(line: str) -> str:
    return _BESIDE_A_NAME.sub("", line.strip("#\t -,:(").split("\t")[0])


def is_name(line: str) -> bool:
    is_short = len(line) <= MAX_TEXT and len(line.split()) <= 9
    return is_short and any(map(str.isalpha, line)) and not _NOT_A_NAME.search(line)
