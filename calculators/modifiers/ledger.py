"""A roll's modifiers, itemised: each worked out, changed by other rules, and stacked."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.dice.recipe import Recipe
from calculators.modifiers.facts import Active, Facts
from calculators.rules.effects import UNTYPED, Change, DiceRule, Modifier, Stacking
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Placed, Ruleset
from calculators.rules.tasks import Roll
from calculators.scene.scene import CustomLine


class LineChange(NamedTuple):
    """A change to a modifier, and what the modifier was before it."""

    label: str
    rule: str
    effect: str
    before: int
    after: int


class Line(NamedTuple):
    label: str
    amount: int
    rule: str = ""
    effect: str = ""
    type: str = UNTYPED
    group: str = ""
    alone: bool = False
    steps: tuple[LineChange, ...] = ()
    suppressed: str = ""
    """Why it does not count."""


class Ledger(NamedTuple):
    lines: tuple[Line, ...]
    total: int
    dice: tuple[Placed[DiceRule], ...]
    recipe: Recipe
    is_open: bool
    """Whether a further modifier would count."""

    def plus(self, line: Line) -> "Ledger":
        return self._replace(lines=(*self.lines, line), total=self.total + line.amount)


def in_common(ledgers: Sequence[Ledger]) -> Ledger:
    """The lines that count in every one of these, and the plainest of their dice."""
    first, *others = {id(ledger): ledger for ledger in ledgers}.values()
    if not others:
        return first
    shared = Counter(line for line in first.lines if not line.suppressed)
    for other in others:
        shared &= Counter(other.lines)
    lines = tuple(shared.elements())
    plainest = min(
        first, *others, key=lambda ledger: (ledger.recipe.face or 0, ledger.recipe.floor)
    )
    return plainest._replace(lines=lines, total=sum(line.amount for line in lines))


def ledger_for(facts: Facts, roll_id: str, custom: tuple[CustomLine, ...]) -> Ledger:
    """The ledger of one roll for a pair.

    Most pairs of a scene bring the same numbers to a roll, and so share one ledger.
    """
    ruleset = facts.ruleset
    effects, formula = _bearing_on(ruleset, facts.active, roll_id)
    targets = roll_id, ruleset.rolls[roll_id].like
    own = tuple([line for line in custom if line.to in targets and line.amount and not line.off])
    return _ledger(ruleset, roll_id, effects, facts[formula], own)


@lru_cache(maxsize=1024)
def _bearing_on(ruleset: Ruleset, active: Active, roll_id: str) -> tuple[tuple[str, ...], str]:
    """The ids of the effects on a roll, and one expression for the numbers that they take."""
    targets = {roll_id, ruleset.rolls[roll_id].like}
    effects = [
        effect
        for kind in (Modifier, DiceRule)
        for effect in active.by_kind[kind]
        # Another check has no effects but those on any check.
        if roll_id == ruleset.other_check.roll or not targets.isdisjoint(effect.part.to)
    ]
    ids = {effect.id for effect in effects}
    effects += [change for change in active.by_kind[Change] if not ids.isdisjoint(change.part.of)]
    formula = "".join(f"({_numbers_of(effect.part)}\n)," for effect in effects)
    return tuple(effect.id for effect in effects), formula


def _numbers_of(effect: Modifier | Change | DiceRule) -> str:
    if isinstance(effect, Modifier):
        times = f"{effect.per} // max(1, {effect.every}\n)" if effect.per else "1"
        return f"{times}, {effect.by or effect.amount}"
    return (effect.set or effect.reduce or "0") if isinstance(effect, Change) else "0"


@lru_cache(maxsize=1024)
def _ledger(
    ruleset: Ruleset,
    roll_id: str,
    effects: tuple[str, ...],
    numbers: tuple[Any, ...],
    custom: tuple[CustomLine, ...],
) -> Ledger:
    roll = ruleset.rolls[roll_id]
    found: dict[type, list[Any]] = {Modifier: [], Change: [], DiceRule: []}
    for name, number in zip(effects, numbers, strict=True):
        found[type(ruleset.effects[name].part)].append((ruleset.effects[name], number))
    changes = sorted(found[Change], key=lambda found_change: _precedence(found_change[0].part))
    lines = [
        line
        for modifier, worth in found[Modifier]
        if (line := _line(ruleset, modifier, worth, changes))
    ]
    lines += [Line(line.label or "Custom", line.amount, type=line.type) for line in custom]
    dice = [rule for rule, _ in found[DiceRule]]
    if not roll.die:
        lines += _two_dice_as_score(ruleset, roll, dice)
        dice = []
    lines = _stacked(lines, ruleset.stacking)
    total = sum(line.amount for line in lines if not line.suppressed)
    recipe = _recipe(roll.die, dice)
    is_open = not any(line.alone for line in lines)
    return Ledger(tuple(lines), total, tuple(dice), recipe, is_open)


def _line(
    ruleset: Ruleset,
    placed: Placed[Modifier],
    worth: tuple[int, Any],
    changes: list[tuple[Placed[Change], int]],
) -> Line | None:
    modifier, label, (times, value) = placed.part, placed.part.label, worth
    amount = times * (modifier.table.get(value, 0) if modifier.by else value)
    if not amount and not modifier.alone:
        return None
    if modifier.by:
        label += f": {ruleset.declared_inputs[modifier.by].part.choices[value]}"
    steps = []
    for change, number in changes:
        changed = _changed(change.part, number, amount) if placed.id in change.part.of else amount
        if changed != amount:
            steps.append(LineChange(change.part.label, change.rule, change.id, amount, changed))
            amount = changed
    stacking = modifier.type, modifier.group, modifier.alone
    return Line(label, amount, placed.rule, placed.id, *stacking, tuple(steps))


def _precedence(change: Change) -> tuple[bool, bool]:
    return change.set is None, change.reduce is None


def _changed(change: Change, number: int, amount: int) -> int:
    if change.set is not None:
        return number
    if change.reduce is not None:
        size = max(0, abs(amount) - max(0, number))
    else:
        size = (abs(amount) + (change.halve == "away-from-zero")) // 2
    return size if amount > 0 else -size


def _two_dice_as_score(ruleset: Ruleset, roll: Roll, dice: list[Placed[DiceRule]]) -> list[Line]:
    """The lines that keeping the higher or lower of two dice adds to a fixed score.

    Each direction counts once, so that any amount of both comes to nothing.
    """
    if not dice:
        return []
    swing = numbers_of(ruleset).constant(roll.advantage) or 0
    worth = {"higher": swing, "lower": -swing}
    return [
        Line(rule.part.label, worth[keep], rule.rule, rule.id, group=f"keep {keep}")
        for rule in dice
        if (keep := rule.part.keep) and swing and not rule.part.rolled_only
    ]


def _stacked(lines: list[Line], stacking: Stacking) -> list[Line]:
    if only := next((line for line in lines if line.alone), None):
        reason = f"nothing adds to {only.label}"
        return [line if line is only else line._replace(suppressed=reason) for line in lines]
    largest: dict[str | tuple[str, bool], Line] = {}
    stacked = list(lines)
    for place, line in sorted(enumerate(lines), key=lambda numbered: -abs(numbered[1].amount)):
        rivalries: list[str | tuple[str, bool]] = [line.group] if line.group else []
        if not stacking.adds(line.type, line.amount):
            rivalries.append((line.type, line.amount > 0))
        if winner := next((largest[rivalry] for rivalry in rivalries if rivalry in largest), None):
            stacked[place] = line._replace(suppressed=f"does not stack with {winner.label}")
        else:
            largest |= dict.fromkeys(rivalries, line)
    return stacked


def _recipe(sides: int, dice: list[Placed[DiceRule]]) -> Recipe:
    if not dice:
        return Recipe(sides)
    always = [rule for _, _, rule in dice if not rule.on_failure]
    rescues = {name: rule for name, _, rule in dice if rule.on_failure}
    rerolls = {name: rule.reroll for name, rule in rescues.items() if rule.reroll}
    adding = {
        name: (rule.bonus_die, rule.best_of) for name, rule in rescues.items() if rule.bonus_die
    }
    takes = {name: rule.take for name, rule in rescues.items() if rule.take}
    in_order = [*rerolls, *adding, *sorted(takes, key=takes.__getitem__)[-1:]]
    face = max((rule.take for rule in always if rule.take), default=None)
    rolling = [] if face else always
    keeps = {rule.keep for rule in rolling}
    return Recipe(
        sides,
        keep=("higher" in keeps) - ("lower" in keeps),
        face=face,
        floor=max((rule.floor for rule in always if rule.floor), default=0),
        rerolls=tuple(sorted(rule.reroll for rule in rolling if rule.reroll)),
        bonus_dice=tuple((rule.bonus_die, rule.best_of) for rule in always if rule.bonus_die),
        rescue_rerolls=tuple(rerolls.values()),
        rescue_dice=tuple(adding.values()),
        rescue_take=max(takes.values(), default=None),
        spent=tuple(name if rescues[name].spends else "" for name in in_order),
    )
