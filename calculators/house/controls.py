"""The editor's fields: what can be changed in each rule, and how it stands at this table."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from calculators.house.draft import Draft
from calculators.link.house import HOUSE
from calculators.page.searching import sought, words_of
from calculators.rules.effects import UNTYPED, Modifier
from calculators.rules.expressions import reads
from calculators.rules.house import OFF
from calculators.rules.house_conditions import TASK, field_label, testable_fields
from calculators.rules.house_differences import (
    HouseDifference,
    as_read,
    effect_named,
    label_of,
    number_label,
    readers_of,
)
from calculators.rules.house_limits import changeable, limits_of, switchable
from calculators.rules.inputs import Input, scope_of
from calculators.rules.numbers import Number, numbers_of
from calculators.rules.quoting import QUOTED_NUMBER
from calculators.rules.ruleset import Ruleset
from calculators.rules.worth import VARIES, is_base_score, is_sheet_total, worth_of

_USUAL = "Most often"
_PART_LABELS = {
    "amount": "Amount",
    "every": "For every",
    "set": "Becomes",
    "reduce": "Less by",
    "take": "The die counts as",
    "floor": "The die is at least",
    "reroll": "Reroll up to",
    "bonus_die": "Sides of the die",
}


class NumberField(NamedTuple):
    key: str
    label: str
    hint: str
    value: int
    book: str
    """The book's number, if the table has another."""
    can_be_negative: bool


class EffectFields(NamedTuple):
    id: str
    label: str
    is_on: bool
    worth: str
    """In words, where no one field holds it."""
    numbers: list[NumberField]


class RuleFields(NamedTuple):
    named: list[NumberField]
    effects: list[EffectFields]
    rulings: list[str]
    """Their keys."""


class Changeables(NamedTuple):
    """What a table can change in one rule."""

    facts: list[Number]
    """With those of other rules that its amounts follow, or else that its text quotes."""
    effects: list[str]
    rulings: list[str]


@lru_cache(maxsize=1)
def changeables(book: Ruleset) -> dict[str, Changeables]:
    """What a table can change, by rule id. Rules with nothing to change are left out."""
    numbers, can_be_off, found = changeable(book), set(switchable(book)), {}
    for rule_id, rule in book.in_force.items():
        effects = [
            name
            for name, effect in rule.effects()
            if name in can_be_off
            if not (isinstance(effect, Modifier) and is_sheet_total(book, effect))
        ]
        followed = reads(*(numbers[name].expression for name in effects if name in numbers))
        names = dict.fromkeys([*rule.facts, *sorted(followed)])
        facts = [numbers[name] for name in names if name in numbers]
        rulings = [key for key, placed in book.rulings.items() if placed.rule == rule_id]
        parts = Changeables([fact for fact in facts if fact.field == "facts"], effects, rulings)
        if not any(parts):
            borrowed = book.number_uses.borrowed.get(rule_id, ())
            parts = parts._replace(facts=[numbers[name] for name in borrowed if name in numbers])
        if any(parts):
            found[rule_id] = parts
    return found


def rules_found(book: Ruleset, search: str) -> dict[str, str]:
    """The rules that have every word, each with the names of what it lets a table change.

    Those with the words in their title come first, and then those with them in such a name.
    """
    words = sought(search)
    ranked = []
    for rule_id, labels, texts in _searchable(book):
        matches = [all(word in text for word in words) for text in texts]
        if any(matches):
            ranked.append((matches.index(True), rule_id, labels))
    return {rule: labels for _, rule, labels in sorted(ranked, key=lambda found: found[0])}


@lru_cache(maxsize=1)
def _searchable(book: Ruleset) -> list[tuple[str, str, list[str]]]:
    """Each rule in its section's order, with its labels and three ever wider texts to search."""
    entries = []
    for rule_id, (facts, effects, rulings) in changeables(book).items():
        rule = book.rules[rule_id]
        labels = [effect_named(book, name).label for name in effects]
        labels += [number_label(book, fact) for fact in facts]
        labels += [book.rulings[key].part.question for key in rulings]
        others = [*rule.aka]
        for spec in rule.inputs.values():
            others += [spec.label, *spec.choices.values()]
        texts = [
            " ".join("".join(words_of(phrase)) for phrase in phrases)
            for phrases in ([rule.title], [rule.title, *labels], [rule.title, *labels, *others])
        ]
        shown = ", ".join(label for label in dict.fromkeys(labels) if label != rule.title)
        entries.append((rule_id, shown, texts))
    places = {section: place for place, section in enumerate(book.sections)}
    return sorted(entries, key=lambda entry: places.get(book.rules[entry[0]].section, len(places)))


def rule_fields(draft: Draft, rule_id: str, hints: Mapping[str, str]) -> RuleFields:
    facts, effects, rulings = changeables(draft.book).get(rule_id, Changeables([], [], []))
    named = [
        _number_field(draft, fact, number_label(draft.book, fact), hint_of(draft, fact.name, hints))
        for fact in facts
    ]
    shown = {field.key for field in named}
    return RuleFields(named, [_effect_fields(draft, name, shown) for name in effects], rulings)


def rules_with(draft: Draft, change: HouseDifference) -> list[str]:
    """The rules under which a change's chart is drawn: its own, and those that use its number."""
    return [change.rule, *readers_of(draft.ruleset, change.name)]


def hint_of(draft: Draft, name: str, hints: Mapping[str, str]) -> str:
    """The rules' words about a named number, with the table's numbers in them."""
    words = numbers_of(draft.ruleset).quotable
    return QUOTED_NUMBER.sub(lambda quote: words[quote[1]], hints.get(name, ""))


def roll_choices(book: Ruleset) -> dict[str, str]:
    """Labels by id. Of two rolls with one label, the first is offered."""
    ids = {roll.label: name for name, roll in reversed(book.rolls.items())}
    return {name: roll.label for name, roll in book.rolls.items() if ids[roll.label] == name}


def type_choices(book: Ruleset) -> dict[str, str]:
    return {name: name.replace("-", " ").capitalize() for name in (UNTYPED, *book.stacking.types)}


def condition_choices(book: Ruleset) -> dict[str, dict[str, str]]:
    """The fields that are offered as conditions: labels by key, under headings."""
    headings = {"sneak": "The sneak", "observer": "The observer", "scene": "The scene"}
    groups: dict[str, dict[str, str]] = {heading: {} for heading in (_USUAL, *headings.values())}
    fields = testable_fields(book).items()
    for key, spec in sorted(fields, key=lambda field: field[1].label.casefold()):
        if key == TASK or _is_usual_condition(spec):
            groups[_USUAL][key] = spec.label
        elif not spec.is_sheet_fact or spec.sense or (spec.choices and not spec.when):
            # Of a sheet, only senses and kinds, such as size: no totals, their parts, or feats.
            groups[headings[scope_of(key)]][key] = spec.label
    return groups


def _is_usual_condition(spec: Input) -> bool:
    """Light, speed, cover or distance: what is set for nearly every check."""
    if spec.choices:
        return spec.for_all and spec.place != "folded"
    return spec.circumstance and spec.place != "folded" and bool(spec.unit)


def condition_label(book: Ruleset, key: str) -> str:
    return field_label(key, testable_fields(book)[key])


def _effect_fields(draft: Draft, name: str, shown: set[str]) -> EffectFields:
    """The editor's fields for one effect.

    A number that repeats another has that one's field, unless its key is `shown` already.
    """
    book, house, effect = draft.book, draft.table.house, effect_named(draft.ruleset, name)
    numbers, follows = changeable(book), book.number_uses.follows
    fields, same_as = [], ""
    for number in numbers.values():
        if number.field == "facts" or number.owner != name:
            continue
        is_usual = number.is_plain and not (number.inner == ("every",) and number.value == 1)
        is_set = number.name in house.numbers
        first = number if is_set else numbers[follows.get(number.name, number.name)]
        if HOUSE + first.name in shown:
            is_whole_effect = first.field != "facts" and first.inner == number.inner
            same_as = label_of(book, first.owner) if is_whole_effect else number_label(book, first)
        elif is_usual or is_set:
            fields.append(_number_field(draft, first, _part_label(book, number), ""))
            if name not in house.off:
                shown.add(HOUSE + first.name)
    is_plain = fields and not getattr(effect, "per", None)
    worth = "" if is_plain else worth_of(draft.ruleset, effect).replace(VARIES, "A formula")
    if same_as and not fields:
        worth = f"As for “{same_as}”"
    is_on = name not in house.off
    return EffectFields(name, label_of(book, name), is_on, worth if is_on else OFF, fields)


def _part_label(book: Ruleset, number: Number) -> str:
    effect = effect_named(book, number.owner)
    if isinstance(effect, Modifier) and effect.by and number.inner[0] == "table":
        return book.declared_inputs[effect.by].part.choices[number.inner[1]]
    if isinstance(effect, Modifier) and is_base_score(book, effect):
        return book.rolls[effect.to[0]].label
    return _PART_LABELS[number.inner[0]]


def _number_field(draft: Draft, number: Number, label: str, hint: str) -> NumberField:
    value = numbers_of(draft.ruleset).named[number.name].value
    is_changed = number.name in draft.table.house.numbers
    book = as_read(draft.book, number, number.words) if is_changed else ""
    can_be_negative = limits_of(draft.book, number).least < 0
    return NumberField(HOUSE + number.name, label, hint, value, book, can_be_negative)
