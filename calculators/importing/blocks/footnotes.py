"""The sentences of a block that speak of a bonus, and the footnotes to its starred totals."""

import re
from collections.abc import Iterator

from calculators.importing.blocks.layouts import SIGNED, whole
from calculators.importing.record import Record, Skill

MAX_REMARKS = 40

_EFFECT = re.compile(r"(?:[Aa]dvantage|(?<!proficiency )\bbonus(?! action)|\bpenalty)\b")
_SENTENCE_START = re.compile(
    r"(?<! size)[.!?:]\s+(?=[A-Z†])|\n(?=[-†]?[A-Z][a-z]*,? [a-z])|\n\n|\n- "
)
_SENTENCE_END = re.compile(r"\.(?! [a-z])|\n\n|\n(?=[A-Z][a-z]+[.:])")
_RAISED = re.compile(rf"(?:improves|increases|rises) to ({SIGNED})")
_CONDITION = re.compile(
    r"\b(?:in|when|while|among|amid|at night|underwater|underground|against|if|during)\b"
    r"(?:(?! (?:gains?|has|have|gets?|receives?|the \w+ bonus)\b)[^,.])*",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(r"†[A-Z]|\bThese bonuses\b|\bThis bonus\b")


def remarks_in(body: str) -> Iterator[str]:
    """The sentences that speak of a bonus, a penalty or advantage."""
    end = 0
    for effect in _EFFECT.finditer(body):
        if effect.start() >= end:
            before = body[max(end, effect.start() - 200) : effect.start()]
            rest = _SENTENCE_END.search(body, effect.end(), effect.end() + 200)
            end = rest.start() if rest else effect.end() + 200
            sentence = _SENTENCE_START.split(before)[-1] + body[effect.start() : end]
            # Without a stop or a verb, it is a line of a GM's notes.
            if rest and len(sentence.split()) > 4 and not re.search(r"\d[,\n].*dvantage", sentence):
                yield " ".join(sentence.split()).lstrip(".-† ") + "."


def read_remarks(
    record: Record, name: str, remarks: list[str], is_starred: bool, body: str
) -> list[str]:
    """The remarks that name one skill.

    Each is already in its total, or else is added to the record as a conditional total or a note.
    """
    skill = record.skill(name)
    about = [remark for remark in remarks if re.search(rf"\b{re.escape(name)}\b", remark)]
    plain = [remark for remark in about if _is_plain_bonus(remark)]
    for remark in about:
        is_in_total = remark in plain and skill.total is not None
        if not is_in_total and not (is_starred and _add_footnote(skill, name, remark, plain)):
            record.notes.append(f"Not counted: {remark}")
    is_explained = skill.conditionals or about != plain or (about and _FOOTNOTE.search(body))
    if is_starred and not is_explained:
        record.notes.append(f"{name} has a footnote that was not found.")
    return about


def _add_footnote(skill: Skill, name: str, remark: str, plain: list[str]) -> bool:
    """Adds the conditional total that a remark gives, and returns whether it gave one.

    The remark either adds a bonus, or raises the one that always holds.
    """
    condition = _CONDITION.search(remark, remark.find(name)) or _CONDITION.search(remark)
    raised = _RAISED.search(remark)
    # In one sentence or two: “has a +4 bonus on Hide, which improves to +8 in forests”.
    usual = _bonus_on(name, remark[: raised.start()] if raised else remark)
    if raised and usual is None:
        usual = next((_bonus_on(name, sentence) for sentence in plain), None)
    if not condition or usual is None:
        return False
    label = condition[0][0].lower() + condition[0][1:].strip()
    amount = whole(raised[1]) - usual if raised else usual
    # An entry says it again, in other words, for the creature as a character.
    is_repeated = any(
        amount == known and _stems(label) & _stems(other)
        for other, known in skill.conditionals.items()
    )
    if not is_repeated:
        skill.conditionals[label] = amount
    return True


def _stems(label: str) -> set[str]:
    """The first letters of the words that say where or when."""
    stems = {word[:4] for word in re.findall(r"[a-z]{4,}", label.lower())}
    return stems - {"when", "whil", "area", "sett", "terr", "envi", "with", "unde"}


def _bonus_on(name: str, remark: str) -> int | None:
    found = re.search(rf"({SIGNED}) [^+]{{0,120}}?\b{re.escape(name)}\b", remark)
    return whole(found[1]) if found else None


def _is_plain_bonus(remark: str) -> bool:
    """Whether it gives a bonus that always holds, and so is in the total: for race or for size."""
    if re.match(r"\w+ size:", remark):
        return True
    return "racial bonus" in remark and not _CONDITION.search(remark) and not _RAISED.search(remark)
