"""A stat block's skill totals, and what it says of when they differ."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from calculators.importing.blocks.entries import entries
from calculators.importing.blocks.footnotes import MAX_REMARKS, read_remarks, remarks_in
from calculators.importing.blocks.layouts import GAP, IS_WHOLE, SIGNED, whole
from calculators.importing.blocks.phrases import unwrapped
from calculators.importing.record import PASSIVE_BASE, Record, Skill
from calculators.importing.senses import listed_items
from calculators.link.values import quoted
from calculators.wording import signed

HEDGE = re.compile(
    r"\b(?:if|when|whenever|while|until|unless|only|during|against|vs|must|may|might|would|DC"
    r"|grants?|gains?|gives?|casts?|becomes?|loses?|fails?|failure|targets?|victims?|allies|foes?"
    r"|opponents?|creatures?(?! -?\d)|anyone|those|none|neither|(?:in|at) \w+:)(?![a-z])",
    re.IGNORECASE,
)
"""Words after which a sense or a total may hold only at times, or be someone else's."""

_ASIDE = r"(?:\s?\((?P<aside>(?:[^()]|\([^()]{0,80}\)){0,300}+)\))?"
_AMOUNT = re.compile(rf"({SIGNED})†?")
_CONDITION_NEXT = re.compile(
    r" (?:in|when|while|if|against|vs|among|underwater|at night|to (?!hit)|racial|bonus|ranks?)\b",
    re.IGNORECASE,
)
_MEASURE_NEXT = re.compile(r" ?(?:%|'|(?:or|ft|feet|hp|checks?|rounds?)\b)", re.IGNORECASE)
_ROLL_MODE = re.compile(
    r"(?:with |w/ ?|at |has )?(?=adv|dis)(dis)?(?:adv(?:antage|\.)?)?", re.IGNORECASE
)


@cache
def listing(skill: str) -> re.Pattern[str]:
    """A pattern for `Stealth +4 (+10 in snow)`, but not for `passive Perception 12`."""
    name = r"\s{0,2}".join(map(re.escape, skill.split()))
    return re.compile(
        rf"(?<![a-z])(?<!passive\s)(?<!passive\s\s){name}(?:\s?\((?:Dex|Wis)\))?{GAP}"
        rf"\(?(?P<total>[+-]?\s?\d{{1,3}})(?![\d.,]?\d|d\d){IS_WHOLE}"
        rf"(?:(?<=\d)\)|)(?P<star>†)?{_ASIDE}",
        re.IGNORECASE,
    )


def is_hedged(found: re.Match[str]) -> bool:
    """Whether a figure has a condition: in its own phrase, or opening its sentence."""
    before = found.string[max(0, found.start() - 80) : found.start()]
    sentence = re.split(r"(?<!ft)\.|[;\n]", before)[-1].strip()
    is_before = HEDGE.match(sentence) or HEDGE.search(sentence.rpartition(",")[2])
    return bool(is_before or _CONDITION_NEXT.match(found.string, found.end()))


def read_skills(
    record: Record,
    names: Sequence[str],
    senses_line: str,
    body: str,
    is_printed: bool,
    has_passive: bool,
) -> list[str]:
    """Adds each skill's totals to the record, and returns the passages that were read.

    The `senses_line` outranks the list of skills, as it includes bonuses from gear.
    """
    lists = list(entries(body, "Skills"))
    numbered = next((entry for entry in lists if re.match(r"[^.]{1,60}?\d", entry)), "")
    racial = next(entries(unwrapped(body), "(?:Racial )?Modifiers?", is_one_line=True), "")
    unlabelled = re.sub(r"[^\S\n]+", " ", unwrapped(body)).replace(racial, "", 1)
    remarks = list(islice(remarks_in(body), MAX_REMARKS))
    has_list = is_printed and bool(numbered)
    used: list[str] = []
    for name in names:
        found = [match for text in (senses_line, numbered) if (match := listing(name).search(text))]
        if not is_printed:
            found = [match for match in found if _is_plain(match, has_passive)]
        if not found:
            found = list(islice(_unlabelled_totals(name, unlabelled, has_list, has_passive), 1))
            if found and has_list and name != "Perception":
                record.notes.append(f"{name} was found outside its list of skills.")
        for match in found:
            _read_listing(record, name, match)
            used.append(match[0])
        listed = f"{senses_line};{numbered}" if is_printed else unlabelled
        if not found and (garbled := _garbled(name, listed)):
            record.skill(name).is_garbled = True
            record.notes.append(_note_on_garbled(name, garbled, has_passive))
            used.append(garbled)
        used += _read_racial(record.skill(name), name, listed_items(racial))
        is_starred = any(match["star"] for match in found)
        used += read_remarks(record, name, remarks, is_starred, body)
    return used


def _unlabelled_totals(
    name: str, text: str, has_list: bool, has_passive: bool
) -> Iterator[re.Match[str]]:
    """The totals under no label. Beside a printed list, one must have a capital and a sign."""
    for found in listing(name).finditer(text):
        is_as_printed = found["total"][0] in "+-" and found[0][0].isupper()
        if _is_plain(found, has_passive) and (is_as_printed or not has_list):
            yield found


def _is_plain(found: re.Match[str], has_passive: bool) -> bool:
    """Whether a number in a GM's notes can only be the skill's usual total."""
    total = found["total"].strip()
    if is_hedged(found) or total.startswith("- "):
        return False
    if total[0] in "+-":
        return True
    may_be_passive = has_passive and int(total) >= PASSIVE_BASE - 1
    return not (may_be_passive or _MEASURE_NEXT.match(found.string, found.end("total")))


def _garbled(name: str, text: str) -> str:
    """A skill that is listed with something short that is not a number, or nothing."""
    pattern = rf"(?:^|[,;:] ?)({re.escape(name)}\b[^,;.\n]{{0,12}})(?=[,;.]|$)"
    found = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    if not found or is_hedged(found):
        return ""
    is_prose = found[1] != name and re.fullmatch(r"(?i)(?:hide|spot|listen)[a-z ]*", found[1])
    return "" if is_prose else found[1]


def _note_on_garbled(name: str, garbled: str, has_passive: bool) -> str:
    if has_passive and re.fullmatch(rf"(?i){re.escape(name)}:? ?\d+", garbled):
        return f"{quoted(garbled)} has no sign, so it may be a bonus or a passive score."
    return f"Found no plain number in {quoted(garbled)}."


def _read_listing(record: Record, name: str, found: re.Match[str]) -> None:
    skill, total = record.skill(name), whole(found["total"])
    if skill.total is None:
        skill.total = total
    elif total != skill.total:
        record.notes.append(
            f"{name} is {signed(skill.total)} with its senses but {signed(total)} among its "
            "skills. The first is used."
        )
    for part in re.split(rf";|(?:,|,? or|,? and) (?={SIGNED})", found["aside"] or ""):
        amounts = _AMOUNT.findall(part)
        label = " ".join(_AMOUNT.sub("", part).split()).strip(",: ")
        if re.fullmatch(r"(?i)dex|wis|trained|expert(?:ise)?|master|proficient", label):
            continue
        if label.upper() == f"DC {total + PASSIVE_BASE}":
            continue
        remark = f"Not counted: “{part.strip()}”, beside {name} {signed(total)}."
        if len(amounts) == 1 and label:
            is_bonus = re.match(r"(?:\w+ )?(?:bonus|penalty)\b|status|circumstance", label)
            skill.conditionals[label] = whole(amounts[0]) - (0 if is_bonus else total)
        elif mode := _ROLL_MODE.fullmatch(label):
            record.traits.append(f"{'dis' if mode[1] else ''}advantage on {name}")
            record.asides[record.traits[-1]] = remark
        elif part.strip():
            record.notes.append(remark)


def _read_racial(skill: Skill, name: str, modifiers: list[str]) -> list[str]:
    """Adds a skill's racial modifiers, and returns them. A listed total includes them already."""
    is_spelt_out = bool(skill.conditionals)
    pattern = (
        rf"({SIGNED}) (?:(?:on|to) )?(?:[\w ]{{1,30}} and )?{re.escape(name)}\b(?: checks)?(.*)"
    )
    read = list(filter(None, (re.match(pattern, item, re.IGNORECASE) for item in modifiers)))
    for found in read:
        bonus, rest = whole(found[1]), found[2].strip(" .")
        if rest and not rest.startswith(("(+", "(-", "and ")):
            conditionals = {rest.strip("()"): bonus}
        else:
            others = re.findall(rf"({SIGNED}) ([^(),;]+)", rest)
            conditionals = {label: whole(amount) - bonus for amount, label in others}
            if skill.total is None:
                skill.parts.append(("racial", bonus))
        if not is_spelt_out:
            skill.conditionals |= conditionals
    return [found[0] for found in read]
