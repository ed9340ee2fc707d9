"""A route's stage as the odds ask for it."""

from collections.abc import Callable
from functools import cache

from calculators.frozen import Frozen
from calculators.modifiers.carried_values import left_by, spent_by
from calculators.modifiers.pair_states import Aim
from calculators.modifiers.series import Series
from calculators.modifiers.steps import Spent, Steps, Supply
from calculators.odds.runs import Stage
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.supplies import without
from calculators.scene.scene import Scene


def stage_for_odds(
    now: Calculation,
    alarm: int = 0,
    sneak: int | None = None,
    held: Spent = frozenset(),
    calculate: Callable[[Scene], Calculation] = calculation_of,
) -> Stage:
    """What is left of a stage, for the party or for one sneak. Each slip adds `alarm`.

    `held` are the party's supplies that it counts on, which an earlier stage may have spent.
    """
    played = now.scene.table.round - 1

    @cache
    def lacking(spent: Spent) -> tuple[Series, Spent, Frozen[tuple[int, str], Spent]]:
        own = calculate(without(now.scene, spent)) if spent else now
        series = Series(own.matrix, own.check, played) if played else own.series
        return series, used_up_by(own, held - spent), _rescues_in(own, held - spent)

    def steps(slips: int, excused: frozenset[int], spent: Spent) -> Steps:
        series, uses, rescues = lacking(spent & held)
        found = series.steps(Aim(excused=excused, sneak=sneak, perception=slips * alarm))
        return found._replace(uses=uses, rescues=rescues)

    return steps


def used_up_by(now: Calculation, held: Spent) -> Spent:
    """Those of these supplies that a stage's first check takes, whatever the dice."""
    return frozenset(
        supply
        for supply in held
        for pair in now.matrix.pairs[supply.sneak]
        if pair.check.task and not pair.forbidden
        for carried in left_by(pair.facts, pair.facts.task.outcomes[0], is_in_a_row=False)
        if carried.key == supply.key
    )


def _rescues_in(now: Calculation, held: Spent) -> Frozen[tuple[int, str], Spent]:
    """For each rescue that a sneak can use in a stage, those of these supplies that it takes."""
    found = {}
    for sneak in {supply.sneak for supply in held}:
        recipes = now.check.sneaks[sneak].recipes.values()
        for name in {name for recipe in recipes for name in recipe.spent}:
            taken = (Supply(sneak, carried.key) for carried in spent_by(now.scene.ruleset, [name]))
            if supplies := held.intersection(taken):
                found[sneak, name] = supplies
    return Frozen(sorted(found.items()))
