"""Which of a book's numbers a table may change, and how far."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.rules.effects import Change, DiceRule, Modifier
from calculators.rules.expressions import reads
from calculators.rules.house import House, changed_values
from calculators.rules.numbers import Number, Numbers, numbers_of
from calculators.rules.quoting import replaced_at
from calculators.rules.ruleset import Ruleset

MAX_AMOUNT = 999
MAX_SIDES = 100
ADDITION_IDS = tuple(f"new{number}" for number in range(1, 10))


class Limits(NamedTuple):
    least: int
    most: int
    reason: str = ""
    """Why it goes no lower, where that is not plain."""


@lru_cache(maxsize=16)
def changeable(book: Ruleset) -> dict[str, Number]:
    """The numbers that a table may change, by name.

    An amount that follows a named number is among them, but a formula's result is not.
    """
    return {
        name: number
        for name, number in numbers_of(book).named.items()
        if number.is_plain or _is_just_a_fact(book, number)
        if number.rule in book.in_force or number.field == "facts"
    }


def switchable(book: Ruleset) -> list[str]:
    """The ids of the effects that a table may switch off."""
    kinds = Modifier, Change, DiceRule
    return [name for name, placed in book.effects.items() if isinstance(placed.part, kinds)]


def free_addition_ids(book: Ruleset) -> list[str]:
    """The ids for new modifiers that the book does not use for anything of its own."""
    taken = {*book.rules, *book.facts, *(key.rpartition(".")[2] for key in book.declared_inputs)}
    taken |= {name for rule in book.rules.values() for name, _ in rule.effects()}
    return [name for name in ADDITION_IDS if name not in taken]


def limits_of(book: Ruleset, number: Number) -> Limits:
    """The limits of a number that a table changes. They always allow the book's own value."""
    least, most, reason = _usual_limits(book, number)
    return Limits(min(least, number.value), max(most, number.value), reason)


def impossible(book: Ruleset, numbers: Mapping[str, int]) -> Iterator[tuple[str, Number]]:
    """Each change that takes a number worked out from it past its limits, with that number."""
    if not numbers:
        return  # As in most links, which then need no list of the book's numbers.
    before = numbers_of(book).named
    facts = {name: value for name, value in numbers.items() if before[name].field == "facts"}
    formulas = [fact for fact in before.values() if fact.field == "facts" and not fact.is_plain]
    if not (facts and formulas):
        return
    ruleset = book
    for path, value in changed_values(book, House(numbers=Frozen(facts))).items():
        ruleset = replaced_at(ruleset, path, value)
    after = Numbers(ruleset).named
    for formula in formulas:
        least, most, _ = limits_of(book, formula)
        if not least <= after[formula.name].value <= most:
            for name in sources_of(book, formula.expression) & facts.keys():
                yield name, after[formula.name]


def sources_of(book: Ruleset, *expressions: str | None) -> set[str]:
    """The facts and inputs that these read, directly or through other facts."""
    found: set[str] = set()
    newest = reads(*expressions)
    while newest:
        found |= newest
        newest = reads(*map(book.facts.get, newest)) - found
    return found


def _is_just_a_fact(book: Ruleset, number: Number) -> bool:
    return number.field != "facts" and (number.expression or "").strip("+- ") in book.facts


def _usual_limits(book: Ruleset, number: Number) -> Limits:
    uses, is_named = book.number_uses, number.field == "facts"
    if number.inner == ("every",) or (is_named and number.name in uses.divisors):
        return Limits(1, MAX_AMOUNT, "The rules divide or measure by it.")
    if is_named and number.name in uses.percentages:
        return Limits(0, 100)
    effect = None if is_named else book.effects[number.owner].part
    if isinstance(effect, DiceRule):
        sides = min((book.rolls[roll].die or MAX_SIDES for roll in effect.to), default=MAX_SIDES)
        return Limits(1, MAX_SIDES if effect.bonus_die else sides)
    if number.is_signed or number.value < 0:
        return Limits(-MAX_AMOUNT, MAX_AMOUNT)
    return Limits(0, MAX_AMOUNT)
