"""A table's house changes, and the ruleset that they make of a game's book.

A `House` holds only whole numbers, ids of the book and labels, so the expressions that are written
here are as safe as the book's. `calculators.link.house` reads one from a link.
"""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from calculators.caches import forget_results
from calculators.frozen import Frozen
from calculators.rules.amount_facts import with_amount_facts
from calculators.rules.effects import NEVER, STEALTH, UNTYPED, Modifier
from calculators.rules.house_conditions import Condition, expression_of, words_of
from calculators.rules.inputs import Input
from calculators.rules.numbers import Number, Numbers, numbers_of
from calculators.rules.quoting import QUOTED_NUMBER, Path, replaced_at, requoted
from calculators.rules.ruleset import Rule, Ruleset
from calculators.wording import signed

OFF = "off"
USUAL_NAME = "Our table"
USUAL_LABEL = "House rule"
SWITCHABLE = ("modifiers", "changes", "dice")
"""The fields of a rule whose effects a table may switch off."""
MAX_KEPT = 2
"""Changed rulesets that are remembered at once."""


class Addition(NamedTuple):
    """A new modifier, with the switch that gives it to a creature."""

    label: str = ""
    amount: int = 0
    to: str = STEALTH
    type: str = UNTYPED
    when: tuple[Condition, ...] = ()
    is_circumstance: bool = False
    """Of the moment. Otherwise it is a feat or an item, and kept on a creature's sheet."""


class House(NamedTuple):
    name: str = ""
    numbers: Frozen[str, int] = Frozen()
    """By the name that `[[=…]]` gives each."""
    off: frozenset[str] = frozenset()
    """The ids of effects that never apply."""
    additions: Frozen[str, Addition] = Frozen()
    """By id, from `new1` to `new9`."""
    aside: Frozen[str, Addition] = Frozen()
    """The additions of a table that a scene has left for the book, by id.

    They count for nothing, but whoever had one still has it when the scene goes back.
    """

    @property
    def in_force(self) -> "House":
        """The changes without those that are set aside."""
        return self._replace(aside=Frozen())

    @property
    def all_additions(self) -> dict[str, Addition]:
        """Those that are set aside and those in force, by id."""
        return {**self.aside, **self.additions}


BY_THE_BOOK = House()


@dataclass(frozen=True, kw_only=True, eq=False)
class HouseRuleset(Ruleset):
    book: Ruleset
    house: House


_recent_rulesets: dict[tuple[Ruleset, House], HouseRuleset] = {}


def book_of(ruleset: Ruleset) -> Ruleset:
    return ruleset.book if isinstance(ruleset, HouseRuleset) else ruleset


def house_of(ruleset: Ruleset) -> House:
    return ruleset.house if isinstance(ruleset, HouseRuleset) else BY_THE_BOOK


def with_house(book: Ruleset, house: House) -> Ruleset:
    """The book as this table plays it. Recent tables give the same object, and so share results."""
    if house == BY_THE_BOOK:
        return book
    if (book, house) not in _recent_rulesets:
        if len(_recent_rulesets) >= MAX_KEPT:
            # Any remembered result would keep its whole ruleset in memory.
            _recent_rulesets.clear()
            forget_results()
        _recent_rulesets[book, house] = _patched(book, house)
    return _recent_rulesets[book, house]


def changed_values(book: Ruleset, house: House) -> dict[Path, int | str]:
    """What the table writes over the book's rules. An expression is text."""
    values: dict[Path, int | str] = {}
    follows = book.number_uses.follows.items()
    repeated = {name: house.numbers[first] for name, first in follows if first in house.numbers}
    for name, value in (repeated | dict(house.numbers)).items():
        number = numbers_of(book).named[name]
        values[number.path] = value if number.expression is None else str(value)
    for name in sorted(house.off):
        rule_id = book.effects[name].rule
        field = next(field for field in SWITCHABLE if name in getattr(book.rules[rule_id], field))
        values["rules", rule_id, field, name, "when"] = NEVER
    return values


def switch_key(book: Ruleset, name: str, addition: Addition) -> str:
    """The key of the input that gives an addition to whoever makes its roll."""
    side = book.rolls[addition.to].by
    return name if side == "sneak" else f"{side}.{name}"


def added_rule(book: Ruleset, name: str, addition: Addition) -> Rule:
    key, label = switch_key(book, name, addition), addition.label or USUAL_LABEL
    switch = Input(
        label,
        place="quick",
        circumstance=addition.is_circumstance,
        for_all=addition.is_circumstance and not key.startswith("scene."),
    )
    modifier = Modifier(
        label=label,
        when=" and ".join([key, *(expression_of(book, condition) for condition in addition.when)]),
        applies_when=words_of(book, addition.when),
        to=(addition.to,),
        amount=str(addition.amount),
        type=addition.type,
    )
    return Rule(title=label, inputs={key: switch}, modifiers={name: modifier}, lineage="added")


def _rule_set_aside(book: Ruleset, name: str, addition: Addition) -> Rule:
    """An addition's rule with no modifier, and a switch that keeps its value but is not offered."""
    rule = added_rule(book, name, addition)
    label = f"{rule.title} (set aside)"
    inputs = {key: replace(switch, label=label, when=NEVER) for key, switch in rule.inputs.items()}
    return replace(rule, inputs=inputs, modifiers={})


def quoted_words(book: Ruleset, numbers: Numbers, house: House) -> dict[str, str]:
    """Each of a changed ruleset's numbers as prose shows it."""
    words, before = dict(numbers.quotable), numbers_of(book).named
    for name, number in numbers.named.items():
        # The words around an unsigned number give it the book's sign.
        if name in before and number.value * before[name].value < 0:
            words[f"{name}.abs"] = signed(number.value)
        if is_off(number, house):
            for mark in (name, f"{name}.abs"):
                words[mark] += " (switched off)"
    return words


def is_off(number: Number, house: House) -> bool:
    """Whether a number is the worth of an effect that the table has switched off."""
    return number.field != "facts" and number.owner in house.off and number.inner != ("every",)


def _patched(book: Ruleset, house: House) -> HouseRuleset:
    added = {name: _rule_set_aside(book, name, addition) for name, addition in house.aside.items()}
    added |= {name: added_rule(book, name, addition) for name, addition in house.additions.items()}
    ruleset = replace(book, rules=book.rules | added)
    for path, value in changed_values(book, house).items():
        ruleset = replaced_at(ruleset, path, value)
    ruleset = with_amount_facts(ruleset, book.number_uses.amount_facts)
    before, after = numbers_of(book).quotable, quoted_words(book, Numbers(ruleset), house)
    outdated = [
        quote
        for quote in book.number_uses.quotes
        if any(before[name] != after[name] for name in QUOTED_NUMBER.findall(quote.text))
    ]
    ruleset = requoted(ruleset, outdated, after)
    parts = {field.name: getattr(ruleset, field.name) for field in fields(Ruleset)}
    return HouseRuleset(book=book, house=house, **parts)
