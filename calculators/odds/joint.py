"""The chance that every roller on one side clears a threshold against every roller on the other.

Each roller rolls once, so the pairs are correlated. Each group of rivals is folded into a
distribution of what every roller then needs; given that, the rollers are independent. Where the
needs are too many to fold quickly, they are packed for `elimination`.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import prod

from calculators.modifiers.thresholds import NEVER, has_coins
from calculators.odds.budget import MAX_STATES, Budget
from calculators.odds.demands import tally
from calculators.odds.elimination import chance_met
from calculators.odds.groups import Group, Rival, Roller, best_rolls, grouped, rolling_groups
from calculators.odds.packing import can_pack, packed
from calculators.odds.split_rivals import SplitGroup, SplitRival, split_groups
from calculators.odds.sweep import chance_swept
from calculators.refusals import TooHard

# A need is `result * _COINS + coins`: the result that a roller must reach, and the coins it must
# win if it only just does. As one integer, the harder of two needs is their maximum.
_COINS = 1 << 12
Needs = tuple[int, ...]
AnyRival = Rival | SplitRival
_Groups = Sequence[Group | SplitGroup]

_STEPS_FOR_A_FOLD = 40_000
"""Past this, elimination is quicker."""


def chance_all_clear(
    rollers: Sequence[Roller], rivals: Sequence[AnyRival], budget: Budget
) -> Fraction:
    """The chance that every roller clears all its thresholds."""
    plain = [rival for rival in rivals if isinstance(rival, Rival)]
    if len(plain) < len(rivals):
        every = _all_groups(rollers, rivals, budget)
        by_folding = partial(_all_clear, rollers, every)
        return _folded_or_eliminated(by_folding, len(rollers), rollers, every, budget)
    groups = grouped(plain)
    if len(groups) == 1 and not has_coins(groups[0].thresholds):
        return _against_one_group(rollers, groups[0], budget)
    sides = rollers, groups
    if rolling_groups(groups) > 1:
        # The question reads the same from the other side, where there may be fewer groups.
        turned = grouped(
            Rival(Roller(die.negated, number), tuple(rival.thresholds[place] for rival in plain))
            for place, (die, number) in enumerate(rollers)
        )
        if rolling_groups(turned) < rolling_groups(groups):
            sides = [Roller(die.negated, number) for (die, number), _ in plain], turned
    if (chance := chance_swept(*sides, budget)) is not None:
        return chance
    by_folding = partial(_all_clear, *sides)
    return _folded_or_eliminated(by_folding, len(rollers), rollers, groups, budget)


def chance_some_clear(
    least: int, rollers: Sequence[Roller], rivals: Sequence[AnyRival], budget: Budget
) -> Fraction:
    """The chance that at least so many single rollers clear all their thresholds."""
    groups = _all_groups(rollers, rivals, budget)
    by_folding = partial(_some_clear, least, rollers, groups)
    return _folded_or_eliminated(by_folding, least, rollers, groups, budget)


def _all_groups(rollers: Sequence[Roller], rivals: Sequence[AnyRival], budget: Budget) -> _Groups:
    plain = (rival for rival in rivals if isinstance(rival, Rival))
    split = (rival for rival in rivals if isinstance(rival, SplitRival))
    return [*grouped(plain), *split_groups(split, len(rollers), budget)]


def _folded_or_eliminated(
    by_folding: Callable[[Budget], Fraction],
    least: int,
    rollers: Sequence[Roller],
    groups: _Groups,
    budget: Budget,
) -> Fraction:
    """The chance that `least` rollers clear: by a fold if that is short, or else by elimination."""
    if len(groups) < 2 or not can_pack(rollers, groups, budget):
        return by_folding(budget)
    allowance = Budget(_STEPS_FOR_A_FOLD)
    try:
        return by_folding(allowance)
    except TooHard:
        return chance_met(packed(least, rollers, groups, budget), budget)
    finally:
        budget.spend(min(_STEPS_FOR_A_FOLD, _STEPS_FOR_A_FOLD - allowance.steps))


def _all_clear(rollers: Sequence[Roller], groups: _Groups, budget: Budget) -> Fraction:
    states, total = _folded(rollers, groups, budget, all_must_clear=True)
    budget.spend(len(rollers) * (100 + 6 * len(states)))
    totals, clearing = _clearing(rollers, states)
    weight = sum(
        weight * prod(map(dict.__getitem__, clearing, needs)) for needs, weight in states.items()
    )
    return Fraction(weight, total * prod(totals))


def _some_clear(least: int, rollers: Sequence[Roller], groups: _Groups, budget: Budget) -> Fraction:
    states, total = _folded(rollers, groups, budget, all_must_clear=False)
    budget.spend(len(states) * len(rollers) * (25 + 2 * len(rollers)))
    totals, clearing = _clearing(rollers, states)
    weight = 0
    for needs, state_weight in states.items():
        cleared = tally(zip(map(dict.__getitem__, clearing, needs), totals, strict=True))
        weight += state_weight * sum(cleared[least:])
    return Fraction(weight, total * prod(totals))


def results_needed(
    rollers: Sequence[Roller], rivals: Sequence[AnyRival], budget: Budget
) -> dict[Needs, int]:
    """The weight of each list of results that the rollers must reach, where no coin is tossed."""
    groups = _all_groups(rollers, rivals, budget)
    states, _ = _folded(rollers, groups, budget, all_must_clear=False)
    return {tuple(need // _COINS for need in needs): weight for needs, weight in states.items()}


def fold(
    states: Mapping[Needs, int], draw: Mapping[Needs, int], budget: Budget, coins: bool = False
) -> Mapping[Needs, int]:
    """The joint distribution of the harder of two independent draws, place by place."""
    harder = _harder_with_coins if coins else _harder
    places = len(next(iter(draw), ()))
    budget.spend(len(states) * len(draw) * (20 + places * (1 + coins)))
    budget.spend_on_digits(_bits_of_weights(states), _bits_of_weights(draw))
    merged: dict[Needs, int] = defaultdict(int)
    for needs, weight in states.items():
        for others, other_weight in draw.items():
            merged[harder(needs, others)] += weight * other_weight
        if len(merged) > MAX_STATES:
            break
    budget.spend(0, states=len(merged))
    return merged


def _bits_of_weights(weights: Mapping[Needs, int]) -> int:
    return sum(map(int.bit_length, weights.values()))


def _harder(needs: Needs, others: Needs) -> Needs:
    return tuple([a if a > b else b for a, b in zip(needs, others)])  # noqa: B905 (a keyword is slow)


def _harder_with_coins(needs: Needs, others: Needs) -> Needs:
    """The harder of each two needs. Where they ask for the same result, their coins add up."""
    both = zip(needs, others)  # noqa: B905
    return tuple([a + b % _COINS if 0 <= a ^ b < _COINS else a if a > b else b for a, b in both])


def _against_one_group(rollers: Sequence[Roller], group: Group, budget: Budget) -> Fraction:
    """The chance in the usual scene, in which one group's best roll settles every need."""
    bests, _, weights = zip(*best_rolls(group), strict=True)
    budget.spend(300 + len(bests) * (10 + 3 * len(rollers) + 3 * len(group.members)))
    total, columns = sum(weights), [weights]
    for (die, number), threshold in zip(rollers, group.thresholds, strict=True):
        if threshold is not None:
            column = die.reaching(bests[0] + (threshold >> 1), len(bests))
            columns.append(column if number == 1 else tuple(weight**number for weight in column))
            total *= die.total**number
    return Fraction(sum(map(prod, zip(*columns, strict=True))), total)


def _folded(
    rollers: Sequence[Roller], groups: _Groups, budget: Budget, *, all_must_clear: bool
) -> tuple[Mapping[Needs, int], int]:
    """The weight of each list of needs, and the total weight."""
    easiest = tuple(die.lowest * _COINS for die, _ in rollers)
    hopeless = tuple((die.highest + 1) * _COINS for die, _ in rollers)
    states: Mapping[Needs, int] = {easiest: 1}
    total = 1
    for place, group in enumerate(groups):
        draw: dict[Needs, int] = defaultdict(int)
        ways = _needs_set_by(group, budget)
        for asked, weight in ways:
            needs = []
            for need, least, most in zip(asked, easiest, hopeless):  # noqa: B905
                if need >= most and all_must_clear:
                    break
                needs.append(least if need < least else most if need > most else need)
            else:
                draw[tuple(needs)] += weight
        total *= sum(weight for _, weight in ways)
        coins = any(need % _COINS for needs in draw for need in needs)
        states = fold(states, draw, budget, coins) if place else draw
        if not states:
            break
    return states, total


def _needs_set_by(group: Group | SplitGroup, budget: Budget) -> list[tuple[list[int], int]]:
    """For each way that a group's dice can fall, what each roller then needs, and its weight."""
    if isinstance(group, SplitGroup):
        budget.spend(sum(25 + 4 * len(thresholds) for thresholds in group.ways))
        return [
            ([(least >> 1) * _COINS + (least & 1) for least in thresholds], weight)
            for thresholds, weight in group.ways.items()
        ]
    asked = [(-NEVER, 0) if least is None else divmod(least, 2) for least in group.thresholds]
    rolls = [(best, tied, weight) for best, tied, weight in best_rolls(group) if weight]
    budget.spend(300 + len(rolls) * (25 + 4 * len(asked) + 3 * len(group.members)))
    return [
        ([(best + lead) * _COINS + coin * tied for lead, coin in asked], weight)
        for best, tied, weight in rolls
    ]


def _clearing(
    rollers: Sequence[Roller], states: Mapping[Needs, int]
) -> tuple[list[int], list[dict[int, int]]]:
    """For each roller: its total weight, and the weight that meets each need it may have."""
    totals, clearing = [], []
    columns = zip(*states, strict=True) if states else [()] * len(rollers)
    for (die, number), column in zip(rollers, columns, strict=True):
        needs = set(column)
        most_coins = max([need % _COINS for need in needs], default=0)
        weights = {}
        for need in needs:
            value, coins = divmod(need, _COINS)
            above = (die.total - die.at_most(value)) << most_coins
            weights[need] = (above + (die.weights.get(value, 0) << most_coins - coins)) ** number
        totals.append((die.total << most_coins) ** number)
        clearing.append(weights)
    return totals, clearing
