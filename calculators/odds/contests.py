"""The chance of doing well enough in one check, in contests that share their dice."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import cast

from calculators.dice.readings import readings_of
from calculators.dice.recipe import Recipe
from calculators.modifiers.check import ObserverBatch
from calculators.modifiers.thresholds import NEVER, Threshold
from calculators.odds.budget import Budget
from calculators.odds.groups import Rival, Roller
from calculators.odds.joint import AnyRival, chance_all_clear
from calculators.odds.query import OddsQuery, SneakRoll
from calculators.odds.split_rivals import SplitRival


def chance_all_pass(query: OddsQuery) -> Fraction:
    """The chance that every sneak clears her thresholds. The caller looks at the limits."""
    if any(contest.beats_any for contest in query.contests.values()):
        return query.budget.product(_beats_any(query, sneak) for sneak in query.sneaks)
    rollers, rivals = rollers_and_rivals(query)
    return _remembered(rollers, rivals, query.budget) if rivals else Fraction(1)


def rollers_and_rivals(query: OddsQuery) -> tuple[list[Roller], list[AnyRival]]:
    """The sneaks' rolls, and the observers' rolls with the thresholds that they set."""
    sneak_rolls = query.all_sneak_rolls()
    steps_per_batch = 80 + 12 * len(query.sneaks) * len(query.contests)
    query.budget.spend(500 + steps_per_batch * len(query.batches))
    rivals: list[AnyRival] = []
    for batch in query.batches:
        columns = thresholds_against(query, sneak_rolls, batch)
        for roll, recipes in throws_among(columns):
            thresholds = tuple([least for recipe in recipes for least in columns[roll, recipe]])
            if len(recipes) == 1:
                die = query.opposing_die(batch, roll, recipes[0])
                rivals.append(Rival(Roller(die, batch.number), thresholds))
            else:
                held = tuple(recipe.holding(batch.rolled.get(roll)) for recipe in recipes)
                rivals.append(SplitRival(readings_of(held), batch.number, thresholds))
    return [Roller(query.die(sneak_roll)) for sneak_roll in sneak_rolls], rivals


def throws_among(kinds: Collection[tuple[str, Recipe]]) -> list[tuple[str, list[Recipe]]]:
    """An observer's throws: each roll, with the recipes by which it is read.

    A result that is settled already depends on no other, and so stands alone.
    """
    throws: dict[tuple[str, Recipe | None], list[Recipe]] = {}
    for roll, recipe in kinds:
        is_alone = len(kinds) == 1 or recipe.is_settled
        throws.setdefault((roll, recipe if is_alone else None), []).append(recipe)
    return [(roll, recipes) for (roll, _), recipes in throws.items()]


def thresholds_against(
    query: OddsQuery, sneak_rolls: Sequence[SneakRoll], batch: ObserverBatch
) -> dict[tuple[str, Recipe], list[Threshold]]:
    """What each roll of the sneaks must clear against one observer, by his roll and its recipe."""
    level = query.level
    columns: dict[tuple[str, Recipe], list[Threshold]] = {}
    pairs = {sneak: query.check.between(sneak, batch) for sneak in query.sneaks}
    for name, contest in query.contests.items():
        kind = None
        for place, (roll, sneaks) in enumerate(sneak_rolls):
            for sneak in sneaks if roll == contest.sneak else ():
                pair = pairs[sneak]
                if (own := pair.contests.get(name)) is None:
                    continue
                if (least := own.thresholds[pair.goal if level is None else level]) is None:
                    continue
                if own.opposing != kind:
                    kind = own.opposing
                    column = columns.setdefault((contest.observer, kind), [None] * len(sneak_rolls))
                other = column[place]
                column[place] = least if other is None else max(least, other)
    return columns


def _remembered(rollers: list[Roller], rivals: list[AnyRival], budget: Budget) -> Fraction:
    """The chance that all clear, worked out once for each budget."""
    key = (tuple(rollers), tuple(rivals))
    if (chance := budget.known.get(key)) is None:
        chance = budget.known[key] = chance_all_clear(rollers, rivals, budget)
    return chance


def _beats_any(query: OddsQuery, sneak: int) -> Fraction:
    """The chance of one sneak's own attempt, which fails only if every observer in it wins."""
    [name] = query.contests
    row = query.check.pair_checks[sneak]
    batches = [batch for batch in query.batches if name in row[batch.observer].contests]
    pairs = (row[batch.observer] for batch in batches)
    asked = [pair.contests[name].thresholds[query.level_for(pair)] for pair in pairs]
    if not asked or None in asked:
        return Fraction(1)
    [roller], met = rollers_and_rivals(query._replace(sneaks=[sneak], batches=batches))
    rivals = cast(list[Rival], met)  # Against one sneak, each throw has one reading.
    # Seen from the observers' side, a threshold turns into its complement.
    turned = tuple(
        None if threshold is None or threshold == NEVER else 2 - threshold
        for _, (threshold,) in rivals
    )
    observers = [rival.roller for rival in rivals]
    return 1 - _remembered(observers, [Rival(roller, turned)], query.budget)
