"""The `house.…` keys of a link: a table's changes, read from texts and written back."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from calculators.errors import LinkError, did_you_mean
from calculators.frozen import Frozen
from calculators.link.fragment import NO_VALUE, Texts
from calculators.link.house_conditions import read_conditions, write_conditions
from calculators.link.values import read_choice, read_number, read_text
from calculators.rules.effects import STEALTH, UNTYPED, Modifier
from calculators.rules.house import OFF, Addition, House
from calculators.rules.house_limits import (
    ADDITION_IDS,
    MAX_AMOUNT,
    changeable,
    free_addition_ids,
    impossible,
    limits_of,
    switchable,
)
from calculators.rules.ruleset import Ruleset

HOUSE = "house."
NAME_KEY = "house.name"
ASIDE = "aside."
ADDITION_PARTS = ("label", "amount", "to", "type", "when", "kind")
FEAT, CIRCUMSTANCE = "feat", "circumstance"
MAX_SUGGESTIONS = 20
"""Looking for the name that was meant is slow, and a link can hold thousands of keys."""

_ADDITION = re.compile(r"(new[0-9]+)(?:\.(.*))?", re.DOTALL)


class Reading(NamedTuple):
    house: House
    causes: Frozen[str, str]
    """For each key whose text cannot be used, the reason. `house` leaves those out."""


def house_part(texts: Texts) -> Texts:
    return {key: text for key, text in texts.items() if key.startswith(HOUSE)}


def read_house(book: Ruleset, texts: Texts) -> Reading:
    """The house changes that a link's texts make to a book. Other keys are passed over."""
    return _read(book, Frozen(house_part(texts)))


def house_texts(house: House) -> Texts:
    """The link's texts for a house's changes, in a fixed order and with defaults left out."""
    texts = {NAME_KEY: house.name} if house.name else {}
    changes = {name: str(value) for name, value in house.numbers.items()}
    changes |= dict.fromkeys(house.off, OFF)
    texts |= {HOUSE + name: text for name, text in sorted(changes.items())}
    aside = {ASIDE + name: addition for name, addition in house.aside.items()}
    for name, addition in sorted({**house.additions, **aside}.items()):
        parts = {
            "label": addition.label,
            "amount": str(addition.amount),
            "to": "" if addition.to == STEALTH else addition.to,
            "type": "" if addition.type == UNTYPED else addition.type,
            "when": write_conditions(addition.when),
            "kind": CIRCUMSTANCE if addition.is_circumstance else "",
        }
        texts |= {f"{HOUSE}{name}.{part}": text for part, text in parts.items() if text}
    return texts


@lru_cache(maxsize=8)
def _read(book: Ruleset, texts: Frozen[str, str]) -> Reading:
    house, causes = House(), dict[str, str]()
    for key, text in texts.items():
        try:
            if text == NO_VALUE:
                raise LinkError("it has no “=” and no value in the link.")
            suggest = did_you_mean if len(causes) < MAX_SUGGESTIONS else lambda *_: ""
            house = _entered(book, house, key.removeprefix(HOUSE), text.strip(), suggest)
        except LinkError as error:
            causes[key] = str(error)
    while faults := dict(impossible(book, house.numbers)):
        for name, result in faults.items():
            causes[HOUSE + name] = f"that would make “{result.name}” {result.words}."
            house = house._replace(numbers=house.numbers.put(name, None))
    return Reading(house, Frozen(causes))


def _entered(
    book: Ruleset, house: House, name: str, text: str, suggest: Callable[[str, list[str]], str]
) -> House:
    """The house with one of its texts entered.

    The book's own names come first, so that a house ruleset keeps any of them.
    """
    if text.lower() == OFF and name in switchable(book):
        return house._replace(off=house.off | {name})
    if name in changeable(book):
        return house._replace(numbers=house.numbers.put(name, _number(book, name, text)))
    if HOUSE + name == NAME_KEY:
        return house._replace(name=read_text(text))
    addition = _ADDITION.fullmatch(name.removeprefix(ASIDE))
    if addition and addition[1] in free_addition_ids(book):
        is_aside = name.startswith(ASIDE)
        before = house.aside if is_aside else house.additions
        entered = _with_part(book, before.get(addition[1], Addition()), addition[2] or "", text)
        after = before.put(addition[1], entered)
        return house._replace(aside=after) if is_aside else house._replace(additions=after)
    if not text and name in switchable(book):
        return house
    names = [*changeable(book), *switchable(book), "name"]
    raise LinkError(
        _why_fixed(book, name) or f"{book.title} has no such number.{suggest(name, names)}"
    )


def _number(book: Ruleset, name: str, text: str) -> int | None:
    """The number that a text gives, or None if the book has that anyway."""
    number = changeable(book)[name]
    if not text:
        return None
    least, most, reason = limits_of(book, number)
    try:
        value = read_number(text, least, most)
    except LinkError as error:
        raise LinkError(f"{error} {reason}".strip()) from None
    stands_alone = number.is_plain and name not in book.number_uses.follows
    return None if value == number.value and stands_alone else value


def _with_part(book: Ruleset, addition: Addition, part: str, text: str) -> Addition:
    match part:
        case "label":
            return addition._replace(label=read_text(text))
        case "amount":
            return addition._replace(amount=read_number(text or "0", -MAX_AMOUNT, MAX_AMOUNT))
        case "to":
            return addition._replace(to=read_choice(text or STEALTH, book.rolls))
        case "type":
            types = UNTYPED, *book.stacking.types
            return addition._replace(type=read_choice(text or UNTYPED, types))
        case "when":
            return addition._replace(when=read_conditions(book, text))
        case "kind":
            kind = read_choice(text or FEAT, (FEAT, CIRCUMSTANCE))
            return addition._replace(is_circumstance=kind == CIRCUMSTANCE)
    likely = did_you_mean(part, ADDITION_PARTS)
    raise LinkError(f"a new modifier has only: {', '.join(ADDITION_PARTS)}.{likely}")


def _why_fixed(book: Ruleset, name: str) -> str:
    """Why the number of this name cannot be changed. Empty if nothing has the name."""
    owner = name.removesuffix(".every")
    effect = book.effects[owner].part if owner in book.effects else None
    if isinstance(effect, Modifier) and effect.table:
        return f"this is a table. Name a cell, as in {HOUSE}{owner}.{next(iter(effect.table))}."
    if effect or name in book.facts:
        return "this is a formula and not a plain number, so changing it needs a ruleset file."
    if addition := _ADDITION.fullmatch(name):
        if addition[1] in ADDITION_IDS:
            return f"{book.title} has a “{addition[1]}” of its own. Use another number."
        return f"new modifiers go from {ADDITION_IDS[0]} to {ADDITION_IDS[-1]}."
    return ""
