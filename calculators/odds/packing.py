"""Rollers and groups of rivals, as the demands that `elimination` works on."""

from collections import Counter
from collections.abc import Sequence

from calculators.odds.budget import Budget
from calculators.odds.demands import BitField, Demands, Draw, draw_of, fields_for
from calculators.odds.groups import Group, Roller, best_rolls
from calculators.odds.split_rivals import SplitGroup

_MOST_COINS = 6
"""Against one group. Each doubles the demands that it may make."""


def can_pack(
    rollers: Sequence[Roller], groups: Sequence[Group | SplitGroup], budget: Budget
) -> bool:
    """Whether each roller rolls one die, and the coins can be laid out or need not be."""
    if any(number > 1 for _, number in rollers):
        return False
    return bool(budget.estimate) or all(_coins_of(group) <= _MOST_COINS for group in groups)


def packed(
    least: int, rollers: Sequence[Roller], groups: Sequence[Group | SplitGroup], budget: Budget
) -> Demands:
    """The question whether so many of these rollers clear their thresholds."""
    dice = [die for die, _ in rollers]
    fields = fields_for([die.reaching(die.lowest, die.highest - die.lowest + 2) for die in dice])
    draws, total = [], 1
    for group in groups:
        if budget.estimate and _coins_of(group) > _MOST_COINS:
            group = _with_coins_decided(group, are_lost=budget.estimate.side == "low")
        if isinstance(group, SplitGroup):
            draw = _split_draw(group, rollers, fields, budget)
        else:
            draw = _draw(group, rollers, fields, budget)
        total *= sum(weight for _, weight in draw)
        if least == len(rollers):
            hopeless = sum(1 << (field.start + len(field.meeting) - 1) for field in fields)
            draw = tuple((bits, weight) for bits, weight in draw if not bits & hopeless)
        draws.append(draw)
    return Demands(fields, tuple(draws), total, least)


def _coins_of(group: Group | SplitGroup) -> int:
    """The most rollers with whom one throw of the group can tie and toss a coin."""
    lists = group.ways if isinstance(group, SplitGroup) else [group.thresholds]
    return max(sum(least & 1 for least in thresholds if least) for thresholds in lists)


def _with_coins_decided(group: Group | SplitGroup, *, are_lost: bool) -> Group | SplitGroup:
    """The group as if the rollers lost every coin, or won every one."""
    step = 1 if are_lost else -1
    if isinstance(group, SplitGroup):
        ways: dict[tuple[int, ...], int] = Counter()
        for asked, weight in group.ways.items():
            ways[tuple(own + step if own & 1 else own for own in asked)] += weight
        return SplitGroup(ways)
    thresholds = (own + step if own and own & 1 else own for own in group.thresholds)
    return group._replace(thresholds=tuple(thresholds))


def _split_draw(
    group: SplitGroup, rollers: Sequence[Roller], fields: Sequence[BitField], budget: Budget
) -> Draw:
    """What a throw with several readings demands."""
    most_coins, ways = _coins_of(group), []
    budget.spend(len(group.ways) * (10 * len(fields) + (5 << most_coins)))
    for thresholds, weight in group.ways.items():
        tossed = [0]
        for field, (die, _), least in zip(fields, rollers, thresholds, strict=True):
            height, coin = divmod(least - 2 * die.lowest, 2)
            demands = [field.demand(height + lost) for lost in range(1 + coin)]
            tossed = [bits | demand for bits in tossed for demand in demands]
        ways += [(bits, (weight << most_coins) // len(tossed)) for bits in tossed]
    return draw_of(ways)


def _draw(
    group: Group, rollers: Sequence[Roller], fields: Sequence[BitField], budget: Budget
) -> Draw:
    """What a group's best roll demands. A roller who loses a coin needs one more."""
    asked = [
        (field, (threshold >> 1) - die.lowest, threshold & 1)
        for field, (die, _), threshold in zip(fields, rollers, group.thresholds, strict=True)
        if threshold is not None
    ]
    must_roll = sum(field.demand(0) for field in fields)
    members, rolls = sum(group.members.values()), best_rolls(group)
    budget.spend(300 + len(rolls) * (10 * len(asked) + (5 << _coins_of(group))))
    ways = []
    for best, tied, weight in rolls:
        bits = must_roll
        for field, lead, _ in asked:
            bits |= field.demand(best + lead)
        tossed = [(bits, weight)]
        # She must win a coin from each member who shares the best roll.
        all_won, some_lost = 1 << (members - tied), (1 << members) - (1 << (members - tied))
        for harder in (field.demand(best + lead + 1) for field, lead, coin in asked if coin):
            won = [(bits, share * all_won) for bits, share in tossed]
            tossed = won + [(bits | harder, share * some_lost) for bits, share in tossed]
        ways += tossed
    return draw_of((bits, weight) for bits, weight in ways if weight)
