"""One check, by laying out every way that its dice can fall.

A result is each sneak's rank, which is her outcome's place in her task's list, with a set of marks
for what a later check must remember. A member is one observer of a group.
"""

from collections import Counter, defaultdict
from copy import copy
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

from oracle_dice import held_by, roll_dice, roll_once_for_all
from oracle_pair import row_of
from spreads import chain, mapped, together


class Turn(NamedTuple):
    tasks: tuple
    """Those that still have a check to make."""
    held: bool = True
    marks: frozenset = frozenset()
    """The dice that are kept."""
    notes_dice: bool = False
    notes_ranks: bool = False


def worse(first, second):
    result = defaultdict(int)
    for (ranks, marks), weight in first.items():
        for (others, more), other_weight in second.items():
            result[tuple(map(max, ranks, others)), marks | more] += weight * other_weight
    return result


@cache
def faces_matter(ruleset, roll):
    contests = (
        contest for task in ruleset.tasks.values() for contest in task.part.contests.values()
    )
    return any(
        contest.naturals and roll in (contest.sneak, contest.observer) for contest in contests
    )


class OneCheck:
    def __init__(self, scene, alarm=0, carried=()):
        self.scene, self.rolls = scene, scene.ruleset.rolls
        self.members = [
            (o, n) for o, observer in enumerate(scene.observers) for n in range(observer.number)
        ]
        self.present = [s for s, sneak in enumerate(scene.sneaks) if sneak.task != "waits"]
        self.pairs, self.dice_rules = {}, {}
        for sneak in self.present:
            self.pairs |= row_of(scene, sneak, self.members, alarm, carried)
        self.pools = self._pools()
        self.sneaks = sorted({s for (s, _), pair in self.pairs.items() if not pair.forbidden})
        self.firsts = {self.first(sneak).task_id: self.first(sneak) for sneak in self.sneaks}
        self.contests = {
            (task_id, name): contest
            for task_id, pair in self.firsts.items()
            for name, contest in pair.task.contests.items()
        }
        self.aimed_at = self.members
        self._remember()

    def _remember(self):
        of_observers = "observer_dice", "observer_throw", "meet", "toss", "with_coins"
        for name in ("results", "rank", *of_observers):
            setattr(self, name, cache(getattr(type(self), name).__get__(self)))

    def between(self, sneak, member):
        """These two alone. A roll that is shared or already made still answers to everyone."""
        alone = copy(self)
        alone.sneaks, alone.members = [sneak], [member]
        is_made = any(
            roll in self.pairs[sneak, member].totals
            for roll, member in product(self.scene.sneaks[sneak].held, self.members)
        )
        if not is_made and not any(sneak in pool for pool in self.pools):
            alone.aimed_at = [member]
        alone._remember()
        return alone

    def first(self, sneak):
        return self.pairs[sneak, (0, 0)]

    def options(self, option):
        """Whether it is on, for each task in play."""
        conditions = ((pair, getattr(pair.task, option)) for pair in self.firsts.values())
        return {when is not None and pair.names.holds(when) for pair, when in conditions}

    def is_on(self, option):
        return any(self.options(option))

    def _pools(self):
        """How each set of sneaks shares its Stealth roll. Shared modifiers are put in place."""
        by_rule = {}
        for sneak in self.present:
            if any("stealth" in self.pairs[sneak, member].totals for member in self.members):
                rules = self.first(sneak).dice("stealth").items()
                for rule in [(name, dice.share) for name, dice in rules if dice.share][:1]:
                    by_rule.setdefault(rule, []).append(sneak)
        pools = {tuple(pool): how for (_, how), pool in by_rule.items() if len(pool) > 1}
        for (pool, how), member in product(pools.items(), self.members):
            facing = [(s, member) for s in pool if "stealth" in self.pairs[s, member].totals]
            own = [self.pairs[pair_id].totals["stealth"] for pair_id in facing]
            for pair_id in facing if how != "best-die" else ():
                pair = self.pairs[pair_id] = copy(self.pairs[pair_id])
                pair.totals = pair.totals | {"stealth": own[0] if how == "leader" else min(own)}
        return pools

    def units(self, sneaks, roll):
        pools = self.pools if roll == "stealth" else ()
        units = (next((pool for pool in pools if s in pool), (s,)) for s in sneaks)
        return list(dict.fromkeys(units))

    def would_fail(self, sneak, roll, throw):
        pairs = [self.pairs[sneak, member] for member in self.aimed_at]
        met = {key for pair in pairs for key in pair.contests}
        own = [
            (key, contest)
            for key, contest in self.contests.items()
            if contest.sneak == roll and key in met
        ]
        return any(
            pair.rank(first, throw, (self.rolls[first.observer].die // 2, 0), False) > pair.goal
            for key, first in own[:1]
            for pair in pairs
            if key in pair.contests
        )

    def rolled(self, roll, *how):
        throws = roll_dice(self.rolls[roll].die, *how)
        is_plain = not faces_matter(self.scene.ruleset, roll)
        return mapped(throws, lambda throw: (sum(throw), 0)) if is_plain else throws

    def sneak_dice(self, roll, unit, turn):
        def own(sneak):
            return self.rolled(
                roll,
                self.first(sneak).dice(roll).values(),
                held_by(self.scene.sneaks[sneak], roll, 0) if turn.held else (None, None),
                cache(lambda throw: self.would_fail(sneak, roll, throw)),
            )

        for kind, *about, throw in turn.marks:
            if (kind, about) == ("die", [roll, unit]):
                return {throw: 1}
        rollers = unit if self.pools.get(unit) == "best-die" else unit[:1]
        return reduce(
            lambda best, more: mapped(together([best, more]), lambda both: max(both, key=sum)),
            map(own, rollers),
        )

    def observer_dice(self, sneak, member, roll, held):
        observer, place = member
        rules = self.pairs[sneak, member].dice(roll).values()
        lying = held_by(self.scene.observers[observer], roll, place) if held else (None, None)
        return frozenset(self.rolled(roll, rules, lying).items())

    def rank(self, sneak, member, key, *throws_and_coin):
        pair = self.pairs[sneak, member]
        return pair.bounded(pair.rank(self.contests[key], *throws_and_coin))

    def result(self, ranks=(), marks=()):
        found = [0] * len(self.scene.sneaks)
        for sneak, rank in ranks:
            found[sneak] = max(found[sneak], rank)
        return tuple(found), frozenset(marks)

    def meetings(self, roll, unit, member, keys):
        for sneak, key in product(unit, keys):
            is_met = sneak in self.sneaks and key in self.pairs[sneak, member].contests
            if is_met and self.contests[key].sneak == roll:
                yield sneak, key, self.contests[key].observer

    def observer_throw(self, member, roll, rule_ids, held):
        """The spread of one throw, as read by each of these sets of dice rules."""
        observer, place = member
        lying = held_by(self.scene.observers[observer], roll, place) if held else (None, None)
        rule_lists = [[self.dice_rules[name] for name in names] for names in rule_ids]
        if len(rule_lists) == 1 or not self.rolls[roll].die:
            alone = self.rolled(roll, rule_lists[0], lying)
            return mapped(alone, lambda throw: (throw,) * len(rule_lists))
        return roll_once_for_all(self.rolls[roll].die, rule_lists, lying)

    def meet(self, member, keys, thrown, held):
        """One observer makes each roll of these contests once, and reads it for each sneak."""
        units_by_roll, readings = {}, defaultdict(list)
        for thrower, throw in thrown:
            for sneak, key, roll in self.meetings(*thrower, member, keys):
                rules = self.pairs[sneak, member].dice(roll)
                self.dice_rules |= rules
                if tuple(rules) not in readings[roll]:
                    readings[roll].append(tuple(rules))
                met = sneak, key, throw, readings[roll].index(tuple(rules))
                units_by_roll.setdefault(roll, {}).setdefault(thrower, []).append(met)

        def against(roll, units):
            tosses = defaultdict(int)
            dice = self.observer_throw(member, roll, tuple(readings[roll]), held)
            for opposing, weight in dice.items():
                tosses[tuple(self.toss(member, tuple(unit), opposing) for unit in units)] += weight
            return chain(tosses, self.with_coins)

        by_roll = (against(roll, units.values()) for roll, units in units_by_roll.items())
        return reduce(worse, by_roll, {self.result(): 1})

    def toss(self, member, unit, opposing):
        """The ranks of those who share a roll, if it wins a tie's coin and if it loses."""
        return frozenset(
            tuple(
                (sneak, self.rank(sneak, member, key, own, opposing[reading], coin))
                for sneak, key, own, reading in unit
            )
            for coin in (True, False)
        )

    def with_coins(self, tosses):
        return Counter(self.result(sum(way, ())) for way in product(*tosses))

    def watch(self, member, keys, thrown, turn):
        """One observer's whole part in a check, with any search that it is provoked to."""
        first = tuple(key for key in keys if not self.contests[key].provoked_by)
        spread = self.meet(member, first, thrown, turn.held)
        if first != keys:
            [key] = set(keys) - set(first)
            spread = chain(spread, lambda noticed: self.search(member, key, thrown, turn, noticed))
        if turn.notes_ranks:
            return mapped(
                spread, lambda found: (found[0], frozenset([("ranks", member, found[0])]))
            )
        return spread

    def search(self, member, key, thrown, turn, noticed):
        """A search that misses a sneak leaves her as she was."""
        sneaks = tuple(s for (_, unit), _ in thrown for s in unit if s in self.sneaks)
        pairs = {s: self.pairs[s, member] for s in sneaks if self.first(s).task_id == key[0]}
        search = self.contests[key]
        provoking = self.firsts[key[0]].task.outcomes.index(search.provoked_by)
        if not any(pair.bounded(noticed[0][sneak]) >= provoking for sneak, pair in pairs.items()):
            return {noticed: 1}

        def finds(result):
            return tuple(rank if rank > provoking else 0 for rank in result[0]), result[1]

        repeats = range(self.pairs[min(pairs), member].names.value(search.repeats))
        searches = (self.meet(member, (key,), thrown, turn.held and not n) for n in repeats)
        return reduce(worse, (mapped(search, finds) for search in searches), {noticed: 1})

    def keepable(self, marks):
        """The dice, but for those who now take a face, have a higher floor or share anew."""
        before = {mark[1]: mark[2:] for mark in marks if mark[0] == "rolls"}

        def keeps(sneak):
            sharing, floors, takes = self.manner(sneak)
            is_higher = any(floor > dict(before[sneak][1]).get(roll, 0) for roll, floor in floors)
            return sharing == before[sneak][0] and not is_higher and takes <= before[sneak][2]

        def unit_keeps(unit):
            return all(keeps(s) for own in unit for s in self.units([own], "stealth")[0])

        return frozenset(mark for mark in marks if mark[0] == "die" and unit_keeps(mark[2]))

    def idle_dice(self):
        """Dice that are held for rolls which this check does not ask for, and lie as they are."""
        return {
            ("die", roll, (sneak,), throw)
            for sneak, creature in enumerate(self.scene.sneaks)
            for roll in creature.held.keys() - self.rolls_of(sneak)
            for throw in self.rolled(roll, (), held_by(creature, roll, 0))
        }

    def rolls_of(self, sneak):
        members = self.members if sneak in self.present else ()
        return {roll for member in members for roll in self.pairs[sneak, member].totals}

    def manner(self, sneak):
        """With whom a sneak shares her roll, her floors, and the faces that she takes."""
        rules = [
            (roll, rule)
            for roll in self.rolls_of(sneak)
            if self.rolls[roll].by == "sneak"
            for rule in self.first(sneak).dice(roll).values()
            if not rule.on_failure
        ]
        pools = tuple(
            (pool, how == "best-die") for pool, how in self.pools.items() if sneak in pool
        )
        floors = tuple(sorted((roll, rule.floor) for roll, rule in rules if rule.floor))
        return pools, floors, frozenset((roll, rule.take) for roll, rule in rules if rule.take)

    def beat_all(self, sneaks, keys, turn):
        throwers = dict.fromkeys(
            (roll, unit)
            for key in keys
            for roll in [self.contests[key].sneak]
            for unit in self.units([s for s in sneaks if self.first(s).task_id == key[0]], roll)
        )
        used = [
            thrower
            for thrower in throwers
            if any([*self.meetings(*thrower, m, keys)] for m in self.members)
        ]

        def against_everyone(throws):
            thrown = tuple(zip(throwers, throws, strict=True))
            dice = [
                ("die", *thrower, throw)
                for thrower, throw in thrown
                if turn.notes_dice and thrower in used
            ]
            by_member = (self.watch(member, keys, thrown, turn) for member in self.members)
            return reduce(worse, by_member, {self.result(marks=dice): 1})

        dice = (self.alike_merged(thrower, keys, turn) for thrower in throwers)
        return chain(together(dice), against_everyone)

    def alike_merged(self, thrower, keys, turn):
        """One throw stands for all that fare the same against every throw of every observer."""
        throws, first_alike = self.sneak_dice(*thrower, turn), {}
        if turn.notes_dice or len(throws) == 1:
            return throws
        meetings = [
            (member, *meeting)
            for member in self.members
            for meeting in self.meetings(*thrower, member, keys)
        ]

        def standing_for(throw):
            fate = tuple(
                self.rank(sneak, member, key, throw, opposing, coin)
                for member, sneak, key, roll in meetings
                for lying in {turn.held, False}
                for opposing, _ in self.observer_dice(sneak, member, roll, lying)
                for coin in (True, False)
            )
            return first_alike.setdefault(fate, throw)

        return mapped(throws, standing_for)

    def beat_any(self, sneak, key, turn):
        roll = self.contests[key].sneak
        facing = [member for member in self.members if key in self.pairs[sneak, member].contests]

        def best(throw):
            thrown = (((roll, (sneak,)), throw),)
            meetings = together(self.meet(member, (key,), thrown, turn.held) for member in facing)
            return mapped(meetings, lambda results: min(results, default=self.result()))

        return chain(self.sneak_dice(roll, *self.units([sneak], roll), turn), best)

    def bundles(self, keys):
        """Contests that share dice: by the sneaks' roll, or by the observers'."""

        def shares_dice(key, other_key):
            one, other = self.contests[key], self.contests[other_key]
            is_one_throw = one.observer == other.observer and self.rolls[one.observer].die
            return one.sneak == other.sneak or is_one_throw

        found = []
        for key in keys:
            joined = [
                bundle for bundle in found if any(shares_dice(key, other) for other in bundle)
            ]
            found = [*(bundle for bundle in found if bundle not in joined), (*sum(joined, ()), key)]
        return found

    def results(self, turn):
        pairs = [(s, self.pairs[s, member]) for s, member in product(self.sneaks, self.members)]
        parts = [{self.result((sneak, pair.bounded(0)) for sneak, pair in pairs): 1}]
        met = {key for _, pair in pairs for key in pair.contests if key[0] in turn.tasks}
        keys = [key for key in self.contests if key in met]
        for sneak, key in product(self.sneaks, keys):
            if self.contests[key].beat == "any" and self.first(sneak).task_id == key[0]:
                parts.append(self.beat_any(sneak, key, turn))
        apart = self.units(self.sneaks, "stealth") if self.is_on("fresh_rolls") else [self.sneaks]
        bundles = self.bundles(key for key in keys if self.contests[key].beat != "any")
        parts += [self.beat_all(sneaks, bundle, turn) for sneaks, bundle in product(apart, bundles)]
        return reduce(worse, parts)
