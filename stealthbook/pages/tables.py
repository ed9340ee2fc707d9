"""A rule's numbers as the rows of a table, from the same data that the calculator applies.

A condition, or an amount that is not one number, is shown only in its author's words.
"""

from functools import cache, partial
from typing import NamedTuple

from calculators.rules.effects import UNTYPED, Change, DiceRule, Effect, Modifier
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Rule, Ruleset
from calculators.rules.worth import amount_words, is_sheet_total, worth_of
from calculators.wording import listed
from stealthbook.pages.house_marks import Marker, left_unmarked, unmarked


class Row(NamedTuple):
    id: str
    label: str
    value: str
    """Empty where there are `choices`."""
    applies_to: str = ""
    details: tuple[str, ...] = ()
    choices: tuple[tuple[str, str], ...] = ()
    """The label and the amount of each entry of a table."""
    type: str = ""

    @property
    def small_print(self) -> str:
        return ". ".join(
            detail[:1].upper() + detail[1:].removesuffix(".") for detail in self.details
        )

    @property
    def tone(self) -> str:
        return "sb-number" if unmarked(self.value).lstrip("+−").isdecimal() else "sb-words"


class Tables:
    def __init__(self, ruleset: Ruleset, mark: Marker = left_unmarked) -> None:
        self.ruleset, self.mark = ruleset, mark
        self.constant = cache(numbers_of(ruleset).constant)

    def rows(self, rule: Rule) -> list[Row]:
        """The rows of a rule's table. Those that differ only in whose roll they go to are one."""
        alike: dict[Row, dict[str, Effect]] = {}
        for name, effect in rule.effects():
            if row := self.row(name, effect):
                alike.setdefault(row._replace(id="", applies_to=""), {})[name] = effect
        return [self._joined(row, effects) for row, effects in alike.items()]

    def _joined(self, row: Row, effects: dict[str, Effect]) -> Row:
        """The one row of these effects, with its numbers marked."""
        name, first = next(iter(effects.items()))
        row = row._replace(id=name, applies_to=self._rolls(*effects.values()))
        if isinstance(first, Modifier) and first.by:
            marks = (" ".join(f"{name}.{choice}" for name in effects) for choice in first.table)
            cells = zip(marks, row.choices, strict=True)
            choices = ((label, self.mark(mark, amount)) for mark, (label, amount) in cells)
            return row._replace(choices=tuple(choices))
        # An author's words have their own marks, and change as a whole only when switched off.
        kind = "off" if getattr(first, "worth", None) else "row"
        mark = " ".join(f"{kind}:{name}" for name in effects)
        return row._replace(value=self.mark(mark, row.value))

    def row(self, name: str, effect: Effect) -> Row | None:
        """An effect's row. None for a sheet's own total, and for an effect that is no number."""
        match effect:
            case Modifier() if not is_sheet_total(self.ruleset, effect):
                found = self._modifier(name, effect)
            case Change():
                found = self._change(name, effect)
            case DiceRule():
                details = ("only on a roll that would fail",) if effect.on_failure else ()
                found = Row(name, effect.label, worth_of(self.ruleset, effect), details=details)
            case _:
                return None
        small_print = tuple(filter(None, (effect.applies_when, *found.details)))
        return found._replace(applies_to=self._rolls(effect), details=small_print)

    def _rolls(self, *effects: Effect) -> str:
        rolled = (effect for effect in effects if isinstance(effect, Modifier | DiceRule))
        labels = dict.fromkeys(
            self.ruleset.rolls[name].label for effect in rolled for name in effect.to
        )
        return listed(list(labels), most=len(labels))

    def _modifier(self, name: str, modifier: Modifier) -> Row:
        value, choices, details = "", list[tuple[str, str]](), list[str]()
        if modifier.by:
            labels = self.ruleset.declared_inputs[modifier.by].part.choices
            written = partial(amount_words, self.ruleset, modifier)
            choices = [(labels[choice], written(cell)) for choice, cell in modifier.table.items()]
        else:
            value = modifier.worth or worth_of(self.ruleset, modifier)
        if rivals := self._rivals(name, modifier):
            details.append("does not stack with " + " or ".join(f"“{rival}”" for rival in rivals))
        if modifier.alone:
            details.append("no other modifier counts")
        kind = "" if modifier.type == UNTYPED else modifier.type.replace("-", " ")
        return Row(name, modifier.label, value, "", tuple(details), tuple(choices), kind)

    def _rivals(self, name: str, modifier: Modifier) -> list[str]:
        labels = (
            part.label
            for other, _, part in self.ruleset.effects.values()
            if modifier.group and other != name and isinstance(part, Modifier)
            if part.group == modifier.group and set(part.to) & set(modifier.to)
        )
        return list(dict.fromkeys(labels))

    def _change(self, name: str, change: Change) -> Row:
        effects = self.ruleset.effects
        targets = [effects[effect_id].part for effect_id in change.of if effect_id in effects]
        labels = dict.fromkeys(
            f"“{target.label}”" for target in targets if isinstance(target, Modifier)
        )
        details = ("changes " + listed(list(labels)),) if labels and not change.applies_when else ()
        value = change.worth or worth_of(self.ruleset, change)
        return Row(name, change.label, value, details=details)
