"""How a table's rules differ from the book, in a player's words."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.rules.effects import UNTYPED, Change, DiceRule, Modifier
from calculators.rules.house import OFF, USUAL_NAME, book_of, house_of, is_off, quoted_words
from calculators.rules.house_limits import sources_of
from calculators.rules.numbers import Number, numbers_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.worth import (
    VARIES,
    amount_words,
    below_margin_words,
    is_base_score,
    margin_words,
    worth_of,
)
from calculators.wording import TIES, listed

Rulings = Mapping[str, str]
"""Readings that are not the default, by key: `{"ruling.ties": "observer"}`."""


class HouseDifference(NamedTuple):
    name: str
    """That of its number, effect, addition or ruling."""
    rule: str
    label: str
    ours: str
    book: str
    """Empty for what the book lacks."""
    detail: str = ""
    source: str = "book"
    """Whose `book` is. A ruling's default is ours, since the book leaves the point open."""


def differences(ruleset: Ruleset, rulings: Rulings) -> list[HouseDifference]:
    """How a table's rules differ from the book, in its order and then what is added."""
    book, house = book_of(ruleset), house_of(ruleset)
    before = numbers_of(book).named
    found = [
        _number_difference(ruleset, before[name])
        for name in house.numbers
        if before[name].field == "facts" or before[name].owner not in house.off
    ]
    for name in sorted(house.off):
        worth = worth_of(book, effect_named(book, name)).replace(VARIES, "applies")
        found.append(
            HouseDifference(name, book.effects[name].rule, label_of(book, name), OFF, worth)
        )
    for key, reading in rulings.items():
        _, rule, ruling = book.rulings[key]
        readings = ruling.readings[reading], ruling.readings[ruling.default]
        found.append(HouseDifference(key, rule, ruling.question, *readings, source="default"))
    found += [_addition_difference(ruleset, name) for name in house.additions]
    places = {name: place for place, name in enumerate(ruleset.rules)}
    return sorted(found, key=lambda difference: places[difference.rule])


def effect_named(ruleset: Ruleset, name: str) -> Modifier | Change | DiceRule:
    effect = ruleset.effects[name].part
    assert isinstance(effect, Modifier | Change | DiceRule)
    return effect


def label_of(book: Ruleset, name: str) -> str:
    """An effect's label, with its rolls if its rule has another of that label."""
    effect, rule = effect_named(book, name), book.rules[book.effects[name].rule]
    namesakes = [
        other for _, other in rule.effects() if getattr(other, "label", "") == effect.label
    ]
    if _is_difficulty(book, effect) and "DC" not in effect.label:
        return f"{effect.label} DC"
    if len(namesakes) == 1 or isinstance(effect, Change):
        return effect.label
    return f"{effect.label} ({rolls_of(book, effect)})"


def _is_difficulty(book: Ruleset, effect: Modifier | Change | DiceRule) -> bool:
    if not isinstance(effect, Modifier) or not is_base_score(book, effect):
        return False
    return all("DC" in book.rolls[roll].label for roll in effect.to)


def rolls_of(ruleset: Ruleset, effect: Modifier | DiceRule) -> str:
    return listed(list(dict.fromkeys(ruleset.rolls[roll].label for roll in effect.to)))


def number_label(book: Ruleset, number: Number) -> str:
    if number.field == "facts":
        if label := book.rules[number.rule].labels.get(number.name):
            return label
        words = []
        for word in number.name.split("_"):
            if word in ("dc", "ac"):
                words.append(word.upper())
            else:
                words.append(word if words else word.capitalize())
        return " ".join(words)
    label, effect = label_of(book, number.owner), effect_named(book, number.owner)
    if isinstance(effect, Modifier) and effect.by:
        return f"{label}: {book.declared_inputs[effect.by].part.choices[number.inner[-1]]}"
    return label


def as_read(book: Ruleset, number: Number, words: str) -> str:
    """A number's words, without a bonus's sign if it is a DC."""
    is_dc = number.field != "facts" and is_base_score(book, effect_named(book, number.owner))
    return words.removeprefix("+") if is_dc else words


@lru_cache(maxsize=4)
def changed_words(ruleset: Ruleset) -> dict[str, str]:
    """The table's words for whatever the pages have marked and the table changes, by its mark."""
    before, after = _marked_words(book_of(ruleset)), _marked_words(ruleset)
    return {mark: words for mark, words in after.items() if before.get(mark) != words}


def book_words(ruleset: Ruleset, effect: str, label: str) -> str | None:
    """What the book makes a line of the totals worth, if the table changes that.

    Empty for a formula that reads a changed number.
    """
    book, house = book_of(ruleset), house_of(ruleset)
    if book is ruleset or effect not in book.effects:
        return None
    part = effect_named(book, effect)
    if f"row:{effect}" in changed_words(ruleset):
        return worth_of(book, part)
    if isinstance(part, Modifier) and part.by:
        after = ruleset.rules[book.effects[effect].rule].modifiers[effect].table
        choices = book.declared_inputs[part.by].part.choices
        cell = next((cell for cell in part.table if label.endswith(f": {choices[cell]}")), "")
        is_changed = part.table.get(cell) != after.get(cell)
        return amount_words(book, part, part.table[cell]) if is_changed else None
    numbers = [getattr(part, field, None) for field in ("amount", "every", "set", "reduce")]
    return None if house.numbers.keys().isdisjoint(sources_of(book, *numbers)) else ""


def for_pages(ruleset: Ruleset, rulings: Rulings) -> dict[str, Any]:
    """All that a page needs to show the table's rules with no Python. See `house/marks.js`."""
    words = dict(changed_words(ruleset))
    words |= {f"ties:{key}": TIES[reading] for key, reading in rulings.items() if reading in TIES}
    changes = [
        difference._asdict() | _traces(ruleset, difference)
        for difference in differences(ruleset, rulings)
    ]
    name = house_of(ruleset).name or USUAL_NAME
    return {"name": name, "words": words, "rulings": rulings, "changes": changes}


def _traces(ruleset: Ruleset, difference: HouseDifference) -> dict[str, list[str]]:
    """The `rules`, `numbers` and `mentions` by which a page finds the passages a change affects.

    An effect that is switched off is found by its label, since the words around its number still
    say that it applies.
    """
    book, name = book_of(ruleset), difference.name
    traces = {"rules": [difference.rule, *readers_of(ruleset, name)], "numbers": [], "mentions": []}
    if name in house_of(ruleset).off:
        traces["mentions"] = [effect_named(book, name).label.lower()]
    elif name in house_of(ruleset).numbers:
        repeats = [number.name for number in repeats_of(ruleset, name)]
        numbers = numbers_of(book).named.items()
        derived = [other for other, its in numbers if name in sources_of(book, its.expression)]
        traces["numbers"] = [name, *repeats, *derived]
    return traces


def readers_of(ruleset: Ruleset, name: str) -> list[str]:
    """The rules that repeat a number, or read it or a number worked out from it."""
    readers = ruleset.number_uses.readers
    reached = [fact for fact in readers if name in sources_of(ruleset, fact)]
    rules = [rule for fact in reached for rule in readers[fact]]
    rules += [number.rule for number in repeats_of(ruleset, name)]
    return list(dict.fromkeys(rules))


def repeats_of(ruleset: Ruleset, name: str) -> list[Number]:
    """The numbers that the book writes as aliases of this one, and the table leaves to follow."""
    named, own = numbers_of(book_of(ruleset)).named, house_of(ruleset).numbers
    follows = ruleset.number_uses.follows.items()
    return [named[other] for other, first in follows if first == name and other not in own]


def _number_difference(ruleset: Ruleset, number: Number) -> HouseDifference:
    book = book_of(ruleset)
    ours, theirs = numbers_of(ruleset).named[number.name].words, number.words
    if number.field != "facts" and number.inner[0] != "table":
        ours, theirs = (
            worth_of(version, effect_named(version, number.owner)) for version in (ruleset, book)
        )
    ours, theirs = (as_read(book, number, words) for words in (ours, theirs))
    label = number_label(book, number)
    repeats = dict.fromkeys(number_label(book, other) for other in repeats_of(ruleset, number.name))
    others = [f"“{other}”" for other in repeats if other != label]
    detail = f"Also {listed(others)}" if others else ""
    return HouseDifference(number.name, number.rule, label, ours, theirs, detail)


def _addition_difference(ruleset: Ruleset, name: str) -> HouseDifference:
    modifier = ruleset.rules[name].modifiers[name]
    kind = "" if modifier.type == UNTYPED else f" ({modifier.type.replace('-', ' ')})"
    ours = f"{worth_of(ruleset, modifier)} {rolls_of(ruleset, modifier)}{kind}"
    return HouseDifference(name, name, modifier.label, ours, "", modifier.applies_when or "")


@lru_cache(maxsize=2)
def _marked_words(ruleset: Ruleset) -> dict[str, str]:
    """The table's words, by the marks of `stealthbook.pages.house_marks`."""
    book, house = book_of(ruleset), house_of(ruleset)
    words = quoted_words(book, numbers_of(ruleset), house)
    for name, number in numbers_of(book).named.items():
        words[name] = as_read(book, number, words[name])
        if is_off(number, house):
            words[name] = words[f"{name}.abs"] = OFF
    for name, _, effect in ruleset.effects.values():
        if name in house.off:
            words[f"row:{name}"] = words[f"off:{name}"] = OFF
        elif isinstance(effect, Modifier | Change | DiceRule):
            words[f"row:{name}"] = worth_of(ruleset, effect)
    for margin, least in _margins(ruleset):
        words[margin_mark("from", margin)] = margin_words(least)
        words[margin_mark("below", margin)] = below_margin_words(least)
    return words


def margin_mark(side: str, margin: str) -> str:
    return f"{side}:{''.join(margin.split())}"


def _margins(ruleset: Ruleset) -> Iterator[tuple[str, int]]:
    for task in ruleset.tasks.values():
        for contest in task.part.contests.values():
            for band in contest.bands:
                if band.margin and (least := numbers_of(ruleset).constant(band.margin)) is not None:
                    yield band.margin, least
