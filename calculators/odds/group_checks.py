"""Group checks: half of the sneaks must pass, in one check or in several that share their dice."""

from collections import defaultdict
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from calculators.dice.die import Die
from calculators.modifiers.thresholds import Threshold, has_coins
from calculators.odds.contests import chance_all_pass, rollers_and_rivals
from calculators.odds.demands import tally
from calculators.odds.joint import AnyRival, chance_some_clear, results_needed
from calculators.odds.query import OddsQuery
from calculators.refusals import KeptDiceRolledOff


class _GroupCheck(NamedTuple):
    """Some sneaks before some observers, and how many of them must pass."""

    query: OddsQuery
    """With only those sneaks whom no limit keeps from passing."""
    least: int


def chance_enough_pass(query: OddsQuery) -> Fraction:
    """The chance that enough sneaks pass each group check.

    Against observers who are in no group check, everyone must pass.
    """
    group_checks = []
    for group_check in dict.fromkeys(batch.group_check for batch in query.batches):
        part = query._replace(
            batches=[batch for batch in query.batches if batch.group_check == group_check]
        )
        asked, least = part.sneaks, len(part.sneaks)
        if group_check is not None:
            asked = [sneak for sneak in asked if sneak in part.check.group_checks[group_check]]
            least = (len(asked) + 1) // 2
        unbarred = [sneak for sneak in asked if not part.is_barred(sneak)]
        group_checks.append(_GroupCheck(part._replace(sneaks=unbarred), least))
    if any(len(group_check.query.sneaks) < group_check.least for group_check in group_checks):
        return Fraction(0)
    if not query.contests:
        return Fraction(1)
    if len(group_checks) > 1:
        return _with_shared_dice(query, group_checks)
    [(able, least)] = group_checks
    if len(parts := able.independent_parts()) <= 1:
        return chance_some_clear(least, *rollers_and_rivals(able), able.budget)
    counts = tally(chance_all_pass(part).as_integer_ratio() for part in parts)
    return Fraction(sum(counts[least:]), sum(counts))


def _with_shared_dice(query: OddsQuery, group_checks: list[_GroupCheck]) -> Fraction:
    """The chance of passing several group checks with one throw.

    Given what each group check's observers roll, the sneaks are independent.
    """
    dice = [query.die(sneak_roll) for sneak_roll in query.all_sneak_rolls()]
    needs = []
    for group_check, _ in group_checks:
        rollers, rivals = rollers_and_rivals(group_check._replace(sneaks=query.sneaks))
        if any(has_coins(rival.thresholds) for rival in rivals):
            raise KeptDiceRolledOff
        if query.check.has_fresh_rolls:
            count = len(rollers)
            rivals = [
                _against_one(rival, place, count) for rival in rivals for place in range(count)
            ]
        needs.append(results_needed(rollers, rivals, query.budget))
    leasts = tuple(group_check.least for group_check in group_checks)
    query.budget.spend(prod(map(len, needs)) * len(dice) * len(group_checks) * 12)
    weight = 0
    for way in product(*(weights.items() for weights in needs)):
        counts = {(0,) * len(group_checks): prod(share for _, share in way)}
        for place, (sneak, die) in enumerate(zip(query.sneaks, dice, strict=True)):
            own = [
                needed[place] if sneak in group_check.query.sneaks else die.highest + 1
                for (needed, _), group_check in zip(way, group_checks, strict=True)
            ]
            counts = _counted(counts, die, own, leasts)
            query.budget.spend(2 * len(counts) * len(group_checks), states=len(counts))
        weight += counts.get(leasts, 0)
    totals = [sum(weights.values()) for weights in needs] + [die.total for die in dice]
    return Fraction(weight, prod(totals))


def _against_one(rival: AnyRival, one: int, rollers: int) -> AnyRival:
    """The rival as it rolls for the roller in this place alone, of so many."""
    thresholds: list[Threshold] = [None] * len(rival.thresholds)
    thresholds[one::rollers] = rival.thresholds[one::rollers]
    return rival._replace(thresholds=tuple(thresholds))


def _counted(
    counts: dict[tuple[int, ...], int], die: Die, needs: list[int], leasts: tuple[int, ...]
) -> dict[tuple[int, ...], int]:
    """How many pass each group check, with one more sneak. Counting stops at enough."""
    steps = sorted({die.lowest, *(max(die.lowest, need) for need in needs), die.highest + 1})
    after: dict[tuple[int, ...], int] = defaultdict(int)
    for result, beyond in pairwise(steps):
        share = die.at_most(beyond - 1) - die.at_most(result - 1)
        for before, weight in counts.items():
            by_check = zip(before, needs, leasts, strict=True)
            passed = [min(count + (result >= need), enough) for count, need, enough in by_check]
            after[tuple(passed)] += weight * share
    return after
