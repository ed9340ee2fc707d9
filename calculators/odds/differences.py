"""Checks that can set only a few marks, worked out from the chances of plain checks.

The chance that a check sets no marks beyond some set is that of a plain check, in which each pair
must do well enough not to. The chance of exactly those marks is that, less the chances of exactly
each smaller set. So the quick methods serve, however many sneaks there are.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import lcm

from calculators.frozen import Frozen
from calculators.modifiers.check import Check, PairCheck
from calculators.odds.budget import Budget
from calculators.odds.elimination import patiently
from calculators.odds.kept_dice import chance_with_one_throw
from calculators.odds.marks import LOST, Marks, Provoked, Roster, Situation
from calculators.odds.segments import Turn
from calculators.pauses import Paused

MOST_MARK_SETS = 32
MOST_TERMS = 200

_Checks = tuple[tuple[Check, int], ...]
"""Plain checks, each with how often it is made."""
_ByLevel = dict[tuple[int, int], list[Marks]]


def ways_by_differences(
    turns: Sequence[Turn], rosters: Sequence[Roster], start: Situation, budget: Budget
) -> Paused[Mapping[Situation | None, int] | None]:
    """The weight of each way that things stand after these turns. None if they do not suit."""
    # How often the chance of passing some plain checks counts towards each situation.
    terms: Mapping[tuple[_Checks, Situation], int] = {((), start): 1}
    for turn, roster in zip(turns, rosters, strict=True):
        if turn.is_foreseen:
            active = tuple(sneak for sneak in turn.step.check.active if sneak in roster.sneaks)
            plain = turn.excusing._replace(active=active), turn.times
            terms = _summed(((*checks, plain), (), count) for (checks, _), count in terms.items())
            continue
        if turn.is_first:
            terms = _summed((checks, roster.start, count) for (checks, _), count in terms.items())
        for _ in range(turn.times):
            moves = {}
            for situation in {situation for _, situation in terms}:
                if budget.is_due_a_pause():
                    yield
                if (own := _moves(turn, roster, situation, budget)) is None:
                    return None
                moves[situation] = own
            terms = _summed(
                ((*checks, (check, 1)), after, count * factor)
                for (checks, situation), count in terms.items()
                for check, after, factor in moves[situation]
            )
            if len(terms) > MOST_TERMS:
                return None
    passing = {}
    for checks in dict.fromkeys(checks for checks, _ in terms):
        if budget.is_due_a_pause():
            yield
        passing[checks] = yield from patiently(
            partial(chance_with_one_throw, checks, budget), budget
        )
    chances: dict[Situation | None, Fraction] = defaultdict(Fraction)
    for (checks, situation), count in terms.items():
        chances[situation] += count * passing[checks]
    chances[None] = 1 - sum(chances.values(), Fraction(0))
    common = lcm(*(chance.denominator for chance in chances.values()))
    return {situation: int(chance * common) for situation, chance in chances.items() if chance}


def _summed(
    terms: Iterable[tuple[_Checks, Situation, int]],
) -> dict[tuple[_Checks, Situation], int]:
    """The terms with like ones added up, less those that cancel."""
    summed: dict[tuple[_Checks, Situation], int] = defaultdict(int)
    for checks, situation, count in terms:
        summed[checks, situation] += count
    return {term: count for term, count in summed.items() if count}


def _moves(
    turn: Turn, roster: Roster, situation: Situation, budget: Budget
) -> list[tuple[Check, Situation, int]] | None:
    """Plain checks, and how often each one's chance counts towards a situation after this one."""
    step, is_last = turn.step, turn.step is turn.stage.steps[-1]
    budget.spend(150 * len(roster.pairs))
    states = {pair: roster.state(step, situation, *pair) for pair in roster.pairs}
    check = roster.check(step, situation)
    if check.group_checks and is_last and not turn.counts_failures:
        return [(_with_goals(check, lambda _, pair: roster.enough(pair)), (), 1)]
    if check.group_checks or any(state.spends for state in states.values()):
        return None
    if any(contest.beats_any for contest in check.contests.values()):
        return None
    by_level: _ByLevel = {
        pair: [
            frozenset(mark for mark in marks if not isinstance(mark, Provoked))
            for marks in roster.marks_by_level(step, state, *pair)
        ]
        for pair, state in states.items()
    }
    if (mark_sets := _mark_sets(by_level)) is None:
        return None
    budget.spend(len(mark_sets) * (100 * len(roster.pairs) + len(mark_sets) ** 2))
    exactly: dict[Marks, Counter[Marks]] = {}
    factors: dict[tuple[Marks, Situation], int] = defaultdict(int)
    for marks in mark_sets:
        exactly[marks] = Counter([marks])
        for fewer in (fewer for fewer in mark_sets if fewer < marks):
            exactly[marks].subtract(exactly[fewer])
        after = () if is_last else roster.after(step, situation, marks)
        for within, factor in exactly[marks].items():
            factors[within, after or ()] += factor
    plain = {marks: _setting_only(check, by_level, marks) for marks in mark_sets}
    return [(plain[within], after, factor) for (within, after), factor in factors.items() if factor]


def _mark_sets(by_level: _ByLevel) -> list[Marks] | None:
    """Every set of marks that pairs might set between them and not lose, the smallest first."""
    anyway: Marks = frozenset().union(*(marks[0] for marks in by_level.values()))
    found = set() if LOST in anyway else {anyway}
    for more in {more for marks in by_level.values() for more in marks if LOST not in more}:
        found |= {marks | more for marks in found}
        if len(found) > MOST_MARK_SETS:
            return None
    return sorted(found, key=len)


def _setting_only(check: Check, by_level: _ByLevel, allowed: Marks) -> Check:
    """The plain check that is passed just when no marks but these are set."""

    def goal(place: tuple[int, int], pair: PairCheck) -> int:
        own = by_level.get(place, [allowed])
        return max(level for level, marks in enumerate(own) if marks <= allowed)

    return _with_goals(check, goal)


def _with_goals(check: Check, goal: Callable[[tuple[int, int], PairCheck], int]) -> Check:
    """The check with each pair's goal replaced. A search that misses her leaves her as she was."""

    def with_goal(place: tuple[int, int], pair: PairCheck) -> PairCheck:
        contests = dict(pair.contests)
        for name, own in pair.contests.items():
            if name in check.contests and (level := check.contests[name].provoked_at):
                thresholds = (own.thresholds[level],) * level + own.thresholds[level:]
                contests[name] = own._replace(thresholds=thresholds)
        return pair._replace(contests=Frozen(contests), goal=goal(place, pair))

    rows = (
        tuple(with_goal((sneak, member), pair) for member, pair in enumerate(row))
        for sneak, row in enumerate(check.pair_checks)
    )
    return check._replace(pair_checks=tuple(rows))
