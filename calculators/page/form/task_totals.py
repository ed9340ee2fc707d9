"""The fields for the totals that only some tasks ask of a sneak, such as her Deception."""

from functools import lru_cache

from calculators.modifiers.facts import Facts
from calculators.page.form.cards import CreatureCard
from calculators.page.form.controls import Control
from calculators.play.calculation import calculation_of
from calculators.rules.effects import Modifier
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.worth import is_sheet_total


def task_totals(card: CreatureCard) -> list[Control]:
    """A field for each such total that she rolls here or, on the party's card, in any stage."""
    if card.side != "sneak":
        return []
    scene, place = card.scene, card.number - 1
    stages = [stage for stage in scene.stages or [scene] if stage.task_of(stage.sneaks[place])]
    pairs = [pair for stage in stages for pair in calculation_of(stage).matrix.pairs[place]]
    return [
        _field(card, key)
        for key, rolls in _occasional_totals(scene.ruleset).items()
        if any(pair.facts.offers(key) and not rolls.isdisjoint(pair.ledgers) for pair in pairs)
    ]


def _field(card: CreatureCard, key: str) -> Control:
    """The field on her sheet, which is the party's unless this stage has a number of its own."""
    control = card.control(key)
    if card.party and card.party.values.get(key) == card.values.get(key):
        return control._replace(key=control.key.removeprefix(card.controls.prefix))
    return control


@lru_cache(maxsize=2)
def _occasional_totals(ruleset: Ruleset) -> dict[str, set[str]]:
    """The sneak's totals that the main task does not ask for, each with the rolls that take it."""
    usual, totals = Facts(ruleset, ruleset.main_task, {}), dict[str, set[str]]()
    for _, _, effect in ruleset.effects.values():
        if isinstance(effect, Modifier) and is_sheet_total(ruleset, effect):
            key = effect.amount or ""
            is_on_her_sheet = scope_of(key) == "sneak" and ruleset.inputs[key].part.is_sheet_fact
            if is_on_her_sheet and not usual.offers(key):
                totals.setdefault(key, set()).update(effect.to)
    return totals
