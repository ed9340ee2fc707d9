"""The boxes for one roll: its face and its total."""

from typing import NamedTuple

from calculators.link import keys
from calculators.modifiers.ledger import Ledger
from calculators.page.form.controls import Control, Controls
from calculators.scene.scene import Field, Held
from calculators.wording import listed, signed, unsigned


class TotalQuery(NamedTuple):
    """What is asked about a total that the die cannot give."""

    text: str
    mended: str = ""
    """The total with the modifiers that seem to have been left out of it."""


class RescueSwitch(NamedTuple):
    """Whether a reroll or a die that is spent by its use went into a total."""

    label: str
    key: str
    is_on: bool
    switched: str
    """The field's text once it is switched the other way."""


class DiceRow(NamedTuple):
    """One roll of one creature's, or of each member of a group."""

    whose: str
    roll: str
    modifier: int
    sides: int
    number: int
    """Of those who roll."""
    face: Control
    total: Control
    question: TotalQuery | None
    rescues: list[RescueSwitch]

    @property
    def is_list(self) -> bool:
        return self.number > 1


def dice_row(controls: Controls, who: str, roll: str, ledger: Ledger) -> DiceRow:
    """The boxes for one roll of a creature's.

    `ledger` has the modifiers that all of the creature's pairs have in common.
    """
    scene, recipe = controls.scene, ledger.recipe
    creature, spec, whose = scene.creature(who), scene.ruleset.rolls[roll], scene.name_of(who)
    face, _, total, *_ = (Field.of(who, name) for name in keys.dice_keys(roll))
    dice = creature.held.get(roll, Held()).rolled[: creature.number]
    totals = [recipe.result(recipe.thrown(die)) + ledger.total for die in dice]
    box = controls.text(total, f"{whose}: {spec.label}, total")
    box = box._replace(text=box.text or ",".join(map(str, totals)), is_signed=ledger.total < -1)
    # A kept die has the bonus dice of an earlier stage in it.
    is_kept = scene.table.rolls == "kept" and any(die.bonus for die in dice) and controls.prefix
    question = None if is_kept else _question(whose, totals, ledger)
    faces = controls.text(face, f"{whose}: {spec.label}, die")
    rescues = _rescue_switches(controls, who, roll, ledger) if dice and not is_kept else []
    return DiceRow(
        whose, spec.label, ledger.total, spec.die, creature.number, faces, box, question, rescues
    )


def _rescue_switches(controls: Controls, who: str, roll: str, ledger: Ledger) -> list[RescueSwitch]:
    """A switch for each rescue that the roll could spend. A typed total does not show its use."""
    scene = controls.scene
    creature = scene.creature(who)
    used = set(creature.held[roll].used)
    key = controls.text(Field.of(who, keys.dice_keys(roll).used), "").key
    switches = []
    for name, _, rule in ledger.dice:
        for spent in [spent for spent in rule.spends if spent in scene.ruleset.inputs][:1]:
            value = creature.values.get(spent, scene.inherited(spent))
            spec = scene.ruleset.inputs[spent].part
            # A choice of reroll is a name, such as “Hero Point”. A choice of die is only a size.
            is_named = spec.choices and not rule.bonus_die
            rescue = spec.choices[str(value)] if is_named else spec.describe(value)
            label = f"Spend {scene.name_of(who)}’s {rescue}"
            switches.append(RescueSwitch(label, key, name in used, ",".join(sorted(used ^ {name}))))
    return switches


def _question(whose: str, totals: list[int], ledger: Ledger) -> TotalQuery | None:
    recipe = ledger.recipe
    least = ledger.total + max(1, recipe.floor, recipe.face or 0)
    bonus_dice = sum(sides for sides, _ in recipe.bonus_dice + recipe.rescue_dice)
    most = ledger.total + max(recipe.face or recipe.sides, recipe.rescue_take or 0) + bonus_dice
    total = next((total for total in totals if not least <= total <= most), None)
    if total is None:
        return None
    reach = f"{whose}'s roll gives {unsigned(least)} to {unsigned(most)}"
    is_high = total > most
    suspects = [line for line in ledger.lines if not line.suppressed]
    suspects = [line for line in suspects if (line.amount < 0) == is_high]
    for lines in [[line] for line in suspects] + [suspects]:
        mended = total + sum(line.amount for line in lines)
        if least <= mended <= most and len(totals) == 1:
            left_out = listed([f"{line.label} {signed(line.amount)}" for line in lines])
            return TotalQuery(f"{reach}. Does {unsigned(total)} leave out {left_out}?", str(mended))
    return TotalQuery(f"{reach}. Is {unsigned(total)} right?")
