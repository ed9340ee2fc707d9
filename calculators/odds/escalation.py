"""An alert that escalates: fixed scores provoke observers, who then roll against the same result.

A provoked observer rolls against every sneak.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import prod
from operator import lt, sub
from typing import NamedTuple

from calculators.dice.die import Die
from calculators.dice.readings import Readings, best_readings, readings_of
from calculators.dice.recipe import die_of
from calculators.frozen import Frozen
from calculators.modifiers.thresholds import NEVER, Threshold, threshold
from calculators.odds.contests import thresholds_against, throws_among
from calculators.odds.demands import BitField, Demands, Field, JoinedFields, draw_of, fields_for
from calculators.odds.elimination import chance_met
from calculators.odds.query import OddsQuery, SneakRoll


class _Search(NamedTuple):
    """What one batch rolls if provoked, and the threshold that each roll of the sneaks then has."""

    batch: int
    dice: list[tuple[Die, int]]
    thresholds: list[Threshold]
    readings: Readings | None
    """Where the batch reads its throw in several ways, which are then searches side by side."""

    @property
    def highest(self) -> int:
        return max(die.highest for die, _ in self.dice)

    def misses(self) -> tuple[int, ...]:
        """The weight of its dice showing no more than their highest, than one less, and so on."""
        results = range(self.highest, min(die.lowest for die, _ in self.dice) - 2, -1)
        return tuple(
            prod([die.at_most(result) ** number for die, number in self.dice]) for result in results
        )


def chance_with_searches(query: OddsQuery) -> Fraction:
    """The chance of doing well enough in one check, searches included.

    Each sneak's roll makes demands on the searches: which of them are made, and how low they stay.
    """
    budget = query.budget
    *_, contest = query.contests.values()
    sneak_rolls = query.sneak_rolls(contest.sneak)
    budget.spend(1000 + (300 + 50 * len(query.sneaks)) * len(query.batches))
    to_pass = _to_pass(query, sneak_rolls)
    to_stay_calm = _to_pass(query._replace(level=(contest.provoked_at or 0) - 1), sneak_rolls)
    passing = [
        _results_reaching(query.die(sneak_roll), max(least[place] for least in to_pass))
        for place, sneak_roll in enumerate(sneak_rolls)
    ]
    if not all(passing):
        return Fraction(0)
    lowest = [threshold(min(results)) for results in passing]
    provokable = [place for place, calm in enumerate(to_stay_calm) if any(map(lt, lowest, calm))]
    searches = _searches(query, sneak_rolls, provokable)
    fields = fields_for([search.misses() for search in searches])
    highests = [search.highest for search in searches]
    draws = []
    for place, results in enumerate(passing):
        budget.spend(len(results) * (15 + 8 * len(searches)))
        ways = []
        for result, weight in results.items():
            bits = 0
            for search, field, highest in zip(searches, fields, highests, strict=True):
                to_elude = search.thresholds[place]
                best_miss = highest if to_elude is None else result - to_elude // 2
                is_provoked = threshold(result) < to_stay_calm[search.batch][place]
                bits |= field.demand(highest - best_miss, must_roll=is_provoked)
            ways.append((bits, weight))
        draws.append(draw_of(ways))
    total = prod(query.die(sneak_roll).total for sneak_roll in sneak_rolls)
    bits_in_all = sum(field.meeting[0].bit_length() for field in fields)
    budget.spend_on_digits(20 * bits_in_all, bits_in_all)
    joined = tuple(_joined(searches, fields))
    return chance_met(Demands(joined, tuple(draws), total, len(joined)), budget)


def _results_reaching(die: Die, least: int) -> dict[int, int]:
    """The results of a die that clear a threshold against a fixed score, with their weights."""
    return {result: weight for result, weight in die.weights.items() if threshold(result) >= least}


def _joined(searches: Sequence[_Search], fields: Sequence[BitField]) -> Iterator[Field]:
    """The searches' fields, with those that read one throw as one."""
    with_fields = zip(searches, fields, strict=True)
    by_throw = groupby(with_fields, key=lambda entry: (entry[0].batch, entry[0].readings))
    for (_, readings), run in by_throw:
        together, parts = zip(*run, strict=True)
        if readings is None:
            yield from parts
        else:
            highest = [search.highest for search in together]
            heights = ((tuple(map(sub, highest, own)), weight) for own, weight in readings.items())
            yield JoinedFields(parts, Frozen(heights))


def _to_pass(query: OddsQuery, sneak_rolls: Sequence[SneakRoll]) -> list[list[int]]:
    """By batch and roll of the sneaks, the threshold for doing so well against the fixed score."""
    *fixed, (search, _) = query.contests.items()
    noticing, found = query._replace(contests=dict(fixed)), []
    for batch in query.batches:
        column = next(
            iter(thresholds_against(noticing, sneak_rolls, batch).values()),
            [None] * len(sneak_rolls),
        )
        thresholds = [-NEVER if least is None else least for least in column]
        for place, sneak_roll in enumerate(sneak_rolls):
            for sneak in sneak_roll.sneaks:
                pair = query.check.pair_checks[sneak][batch.observer]
                if pair.task == search.task and pair.best > query.level_for(pair):
                    thresholds[place] = NEVER
        found.append(thresholds)
    return found


def _searches(
    query: OddsQuery, sneak_rolls: Sequence[SneakRoll], batches: Sequence[int]
) -> list[_Search]:
    """Each roll that the batches in these places make if provoked. A held die is the first."""
    *_, (name, contest) = query.contests.items()
    searching, searches = query._replace(contests={name: contest}), []
    for place in batches:
        batch = query.batches[place]
        met = (query.check.between(sneak, batch).contests.get(name) for sneak in query.sneaks)
        repeats = {own.opposing: own.repeats for own in met if own}
        columns = thresholds_against(searching, sneak_rolls, batch)
        for roll, recipes in throws_among([kind for kind in columns if repeats[kind[1]] > 0]):
            firsts = tuple(recipe.holding(batch.rolled.get(roll)) for recipe in recipes)
            again = batch.number * (repeats[recipes[0]] - 1)
            readings = None
            if len(recipes) > 1:
                later = readings_of(tuple(recipes))
                readings = best_readings((readings_of(firsts), batch.number), (later, again))
            for first, recipe in zip(firsts, recipes, strict=True):
                bits = die_of(recipe).total.bit_length() * (batch.number + again)
                query.budget.spend_on_digits(bits, bits)
                dice = [(die_of(first), batch.number), (die_of(recipe), again)]
                searches.append(_Search(place, dice, columns[roll, recipe], readings))
    return searches
