"""The labelled entries of a stat block: its senses, abilities, gear and traits."""

import re
from collections.abc import Iterator

from calculators.importing.blocks.layouts import GAP
from calculators.importing.record import ABILITIES, modifier
from calculators.importing.senses import listed_items

MAX_ENTRY = 1500

_LABELS = (
    "Aura|Languages?|Defenses?|Defensive Abilities|Offense|Statistics|Ecology|Tactics|Speed|Skills"
    "|Senses|Feats|Talents|Racial Modifiers?|Modifiers|Special Qualities|Special Abilities"
    "|Special Attacks"
    "|Special Actions|Other Abilities|Species Traits|Combat Gear|Other Gear|Gear|Items|Possessions"
    "|Systems|Equipment|Environment|Organization|Treasure|Challenge|Proficiency Bonus|Saves"
    "|Saving Throws|Damage Immunities|Damage Resistances|Damage Vulnerabilities"
    "|Condition Immunities|Immunities|Immune|Resistances|Weakness(?:es)?|Abilities|Traits|Actions"
    "|Melee|Ranged|Base Atk|Hit Points|Armor Class|Force Powers?|Availability|Augmentations"
)
_TITLED, _SHOUTED = (labels.replace(" ", r"\s") for labels in (_LABELS, _LABELS.upper()))
LABEL = re.compile(
    rf"(?<![A-Z])(?<!Acute\s)(?<!Keen\s)(?<!Dragon\s)(?:{_TITLED})(?![a-z,)])"
    rf"|(?:Combat|Other) Gear|\b(?:{_SHOUTED})\b"
    rf"|\b(?:SQ|Spd|CR None)\b|\b(?:AC|EAC|HP|hp|CR|XP|Str|STR|Fort)(?={GAP}[-+\d]|\s+DEX)|^#"
    rf"|^(?i:{_LABELS})(?=:)",
    re.MULTILINE,
)
_ABILITY = "|".join(rf"{short[0]} ?{short[1:]}(?:{name[3:]})?" for short, name in ABILITIES.items())
_VALUE = r"(?:([+-]?\d{1,2})(?![\dd])†?(?:\s{0,3}\(([+-]?\d{1,2})\))?|-)"
_NAMED_VALUE = re.compile(rf"(?<![a-z])({_ABILITY}){GAP}{_VALUE}", re.IGNORECASE)
_COLUMNS = re.compile(r"\s{1,9}".join(ABILITIES) + rf"((?:\s{{0,9}}{_VALUE}){{6}})", re.IGNORECASE)
_TRAIT_END = re.compile(r"[,;:.()\[\]\t]| (?=(?:The|An?|When|While|If|This|It|As)\b [a-zA-Z])")
_AFTER_A_TRAIT = re.compile(r"(?:(?<=[a-z])[A-Z]{1,3}| B| [+-]?\d[\w/]*|†)$")


def entries(text: str, label: str, is_one_line: bool = False) -> Iterator[str]:
    """What follows each label that matches, up to the next label of any kind."""
    for found in LABEL.finditer(text):
        if re.fullmatch(label, " ".join(found[0].split()), re.IGNORECASE):
            yield up_to_label(text, found.end(), is_one_line=is_one_line)


def up_to_label(text: str, start: int, past: str = "", is_one_line: bool = False) -> str:
    """The text from `start` to the next label other than `past`, as one line.

    With `is_one_line`, the text has been unwrapped, so a line's end is the entry's too.
    """
    labels = LABEL.finditer(text, start, start + MAX_ENTRY)
    end = next((label.start() for label in labels if label[0].lower() != past), start + MAX_ENTRY)
    if is_one_line:
        return " ".join(text[start:end].lstrip(": \t\n").partition("\n")[0].split())
    # A paragraph break ends a list, unless the list is plainly unfinished.
    entry = re.split(
        r"(?<![,;])\n\n(?=[A-Z](?!erception|isten|pot))", text[start:end].lstrip(": \t\n")
    )
    return " ".join(entry[0].split())


def ability_rows(text: str, has_scores: bool) -> Iterator[dict[str, int]]:
    """The modifiers of each full set of abilities. An ability with no score is left out."""
    for row in _COLUMNS.finditer(text):
        values = zip(ABILITIES, re.findall(_VALUE, row[1]), strict=False)
        yield {name: _modifier(cell[0], cell[1], has_scores) for name, cell in values if cell[0]}
    run: dict[str, re.Match[str]] = {}
    end = 0
    for found in _NAMED_VALUE.finditer(text):
        name = found[1].replace(" ", "")[:3].lower()
        # A signed number in a game of scores is a saving throw.
        if has_scores and (found[2] or "").startswith(("+", "-")):
            continue
        if name in run or found.start() - end > 40:
            run = {}
        run[name], end = found, found.end()
        if len(run) == len(ABILITIES):
            yield {
                key: _modifier(match[2], match[3], has_scores)
                for key, match in run.items()
                if match[2]
            }


def stray_abilities(text: str, has_scores: bool) -> dict[str, int]:
    """The modifiers of the first few abilities, for a block with less than a full set."""
    values = [value for value in _NAMED_VALUE.finditer(text) if value[2]]
    values = [value for value in values if value[2][0].isdigit() or not has_scores]
    run = [value for value in values if value.start() - values[0].start() < 100]
    return {
        value[1].replace(" ", "")[:3].lower(): _modifier(value[2], value[3], has_scores)
        for value in reversed(run)
    }


def _modifier(value: str, in_brackets: str | None, has_scores: bool) -> int:
    if in_brackets and in_brackets[0] in "+-" and value[0].isdigit():
        return int(in_brackets)
    return modifier(int(value)) if has_scores and value[0].isdigit() else int(value)


def gear(text: str) -> list[str]:
    """What it carries, and what its Armor Class says that it wears."""
    carried = entries(text, "(?:Combat |Other )?Gear|Possessions|Equipment|Items")
    items = [item for entry in carried for item in listed_items(entry)]
    if worn := re.search(rf"(?:Armor Class|\bAC){GAP}\d[^()\n]{{0,40}}\(([^()]{{0,200}})\)", text):
        # The armour's bonus comes first, as in `+4 chain shirt`.
        parts = (
            re.sub(r"^[+-]\d+ ", "", part) for part in listed_items(worn[1].replace("\n", " "))
        )
        items += (part for part in parts if not re.fullmatch(r"(natural )?armou?r|shield", part))
    return [re.sub(r"^\+\d |\bmwk\b\.? ?", "masterwork ", item).rstrip(".") for item in items]


def traits(text: str) -> list[str]:
    """Every piece of text that may name a trait: those between labels and punctuation.

    A line break may or may not end a name, so both readings are given.
    """
    # `advantage on Perception (smell)` is not advantage on Perception.
    text = re.sub(r"(dvantage on \w+)\s?\(", r"\1 only (", LABEL.sub(";", text))
    pieces = _TRAIT_END.split(text.replace("\n", ";")) + _TRAIT_END.split(text.replace("\n", " "))
    names = {piece.strip() for piece in pieces if len(piece) < 40}
    return [*names, *(_AFTER_A_TRAIT.sub("", name) for name in names)]
