"""What an effect or a margin is worth, in a few words that are made from its numbers."""

from calculators.rules.effects import PERCEPTION, STEALTH, Change, DiceRule, Modifier
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset
from calculators.wording import signed, unsigned

VARIES = "Varies"
_SHARED = {
    "best-die": "The best die of the party",
    "lowest-modifier": "One roll at the lowest modifier",
    "leader": "The leader’s roll",
}


def worth_of(ruleset: Ruleset, effect: Modifier | Change | DiceRule) -> str:
    """What an effect is worth, in words: "−1 per 10 ft", "Cancelled" or "Reroll a 1"."""
    match effect:
        case Modifier():
            return _modifier_worth(ruleset, effect)
        case Change():
            return _change_worth(ruleset, effect)
    return _dice_worth(ruleset, effect)


def amount_words(ruleset: Ruleset, modifier: Modifier, number: int) -> str:
    """One of a modifier's amounts. A bonus has its plus sign, and a DC has none."""
    return signed(number) if number and not is_base_score(ruleset, modifier) else unsigned(number)


def line_words(ruleset: Ruleset, effect: str, amount: int) -> str:
    """The amount on a line of the totals, given the id of its effect."""
    placed = ruleset.effects.get(effect)
    return unsigned(amount) if placed and is_base_score(ruleset, placed.part) else signed(amount)


def margin_words(least: int) -> str:
    """The words for the band of results that starts at this margin."""
    if least > 0:
        return f"Win by {least} or more"
    return f"Lose by {-least} or less" if least else "Win"


def below_margin_words(least: int) -> str:
    """The words for all the results below this margin."""
    if least > 0:
        return "Otherwise"
    return f"Lose by {1 - least} or more" if least else "Lose"


def is_sheet_total(ruleset: Ruleset, modifier: Modifier) -> bool:
    """Whether a modifier is a typed total: a side's main number, or one named after its roll."""
    field = ruleset.inputs.get(modifier.amount or "")
    if not field or modifier.per:
        return False
    rolls = (ruleset.rolls[name].label for name in modifier.to)
    return field.id in (STEALTH, f"observer.{PERCEPTION}") or field.part.label in rolls


def is_base_score(ruleset: Ruleset, effect: object) -> bool:
    """Whether an effect is a DC, or the base of a fixed score, and so is no bonus."""
    if not isinstance(effect, Modifier) or effect.per:
        return False
    rolls = [ruleset.rolls[name] for name in effect.to]
    if any(roll.die for roll in rolls):
        return False
    return all(roll.by != "observer" for roll in rolls) if effect.by else not effect.when


def _modifier_worth(ruleset: Ruleset, modifier: Modifier) -> str:
    inputs, constant = ruleset.declared_inputs, numbers_of(ruleset).constant
    number = constant(modifier.amount)
    if number is None:
        return "As entered" if modifier.amount in inputs and not modifier.per else VARIES
    amount = amount_words(ruleset, modifier, number)
    if not modifier.per:
        return amount
    unit, step = inputs[modifier.per].part.unit, constant(modifier.every)
    if step is None:
        return VARIES
    if step > 1:
        return f"{amount} per {step} {unit}".strip()
    return f"{amount} per {unit.removesuffix('s')}" if unit else f"{amount} each"


def _change_worth(ruleset: Ruleset, change: Change) -> str:
    if change.halve:
        return "Halved"
    number = numbers_of(ruleset).constant(change.reduce if change.set is None else change.set)
    if number is None:
        return VARIES
    if change.set is None:
        return f"{number} less"
    return f"{signed(number)} instead" if number else "Cancelled"


def _dice_worth(ruleset: Ruleset, rule: DiceRule) -> str:
    if rule.keep:
        return f"{rule.keep.capitalize()} of two dice"
    if rule.share:
        return _SHARED[rule.share]
    if rule.bonus_die:
        return f"+1d{rule.bonus_die}" + (f", best of {rule.best_of}" if rule.best_of > 1 else "")
    if rule.reroll:
        if all(rule.reroll >= ruleset.rolls[roll].die for roll in rule.to):
            return "Reroll"
        return "Reroll a 1" if rule.reroll == 1 else f"Reroll {rule.reroll} or less"
    return f"Die is at least {rule.floor}" if rule.floor else f"Die counts as {rule.take}"
