"""A scene's odds by playing its checks in a row, one after another, with every fall of the dice."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from oracle_check import OneCheck, Turn
from spreads import chain, chances, mapped


class SoFar(NamedTuple):
    rank: int = 0
    """The party's worst."""
    is_lost: bool = False
    caught: frozenset = frozenset()
    """The sneaks who have failed in a check that was lost."""
    marks: frozenset = frozenset()
    carried: frozenset = frozenset()
    """Each pair's inputs that the checks have changed."""


def waiting(scene, tasks):
    """The scene, with those who have these tasks done."""
    sneaks = (s._replace(task="waits") if scene.task_of(s) in tasks else s for s in scene.sneaks)
    return scene._replace(sneaks=tuple(sneaks))


class Oracle:
    def __init__(self, scene, alarm=0):
        self.scene, self.keeps = scene, scene.table.rolls == "kept"
        self.check_with = cache(
            lambda carried, over: OneCheck(waiting(scene, over), alarm, carried)
        )
        self.check = check = self.check_with(frozenset(), ())
        self.allowed = not any(pair.forbidden for pair in check.pairs.values())
        self.checks = dict.fromkeys(check.firsts, scene.checks)
        for pair in (pair for pair in check.pairs.values() if not pair.forbidden):
            own = scene.checks * pair.names.value(pair.task.checks)
            self.checks[pair.task_id] = max(self.checks[pair.task_id], own)
        self.in_a_row = max(self.checks.values(), default=1)
        names = {pair.task.outcomes for pair in check.firsts.values()}
        self.outcomes = names.pop() if len(names) == 1 else ()
        self.is_group = check.is_on("group_check")
        self.carries = any(
            value != self.stored(place, key)
            for place, pair in check.pairs.items()
            for rank in range(len(pair.task.outcomes))
            for _, key, value in pair.leaves(rank)
        )
        rules = (r for p in check.pairs.values() for o in p.totals for r in p.dice(o).values())
        self.spends_rescues = self.in_a_row > 1 and any(rule.spends for rule in rules)
        """Play is the judge of these: no throw here tells which rescues it took."""
        self.states_met = set()

    def refusals(self):
        """The reasons that the manual gives for having no exact odds, of those that may apply."""
        check = self.check
        keys = {key for pair in check.pairs.values() for key in pair.contests}
        met = [check.contests[key] for key in keys]
        is_mixed, is_kept = len(check.firsts) > 1, self.keeps and self.in_a_row > 1
        reasons = {
            "A group check cannot be made with": self.is_group and check.pools,
            "change the modifier shared": self.carries and {*check.pools.values()} - {"best-die"},
            "only one is a group check": len(check.options("group_check")) > 1,
            "a group check needs one roll": is_mixed
            and self.is_group
            and len({contest.sneak for contest in met}) > 1,
            "one of them sets off searches": is_mixed
            and any(contest.provoked_by for contest in met),
            "need beat only one observer": (is_kept or self.carries)
            and any(contest.beat == "any" for contest in met),
            "whose ties are rolled off": is_kept and self.is_group and self.has_coins(),
        }
        return [reason for reason, applies in reasons.items() if applies]

    def has_coins(self):
        return any(
            pair.tie_rule(contest) == "higher-modifier"
            and pair.totals[contest.sneak] == pair.totals[contest.observer]
            for pair in self.check.pairs.values()
            for contest in pair.contests.values()
        )

    def stored(self, place, key):
        return self.check.pairs[place].names.given.get(
            key, self.scene.ruleset.inputs[key].part.initial
        )

    def carried_after(self, now, marks, spared, carried):
        """`spared` are the sneaks who leave what a success would."""
        settings = []
        for sneak in now.sneaks:
            row = {m: now.pairs[sneak, m] for m in now.members if not now.pairs[sneak, m].forbidden}
            ranks = {
                member: pair.bounded(max([0, *(m[2][sneak] for m in marks if m[1] == member)]))
                for member, pair in row.items()
            }
            task = now.first(sneak).task
            spread = [rank for rank in ranks.values() if task.outcomes[rank] in task.spreads]
            for member, pair in row.items():
                rank = max([ranks[member], *spread])
                left = pair.leaves(min(rank, pair.goal) if sneak in spared else rank)
                settings += [(order, sneak, member, key, value) for order, key, value in left]
        values = {(pair, key): value for pair, key, value in carried}
        for _, sneak, member, key, value in sorted(settings, key=lambda setting: setting[0]):
            per_pair = self.scene.ruleset.inputs[key].part.per_pair
            for place in self.check.pairs:
                is_hers = place[0] == sneak or (not per_pair and "." in key)
                is_its = place[1] == member or not (per_pair or key.startswith("observer."))
                if is_hers and is_its:
                    values[place, key] = value
        return frozenset(
            (*address, value) for address, value in values.items() if value != self.stored(*address)
        )

    def attempt(self, dice=frozenset(), notes_dice=False, is_over=lambda _: False):
        """The spread of how it all stands at the end. `dice` are marks from an earlier scene."""
        carried_after, spread = cache(self.carried_after), {SoFar(marks=dice): 1}
        for number in range(self.in_a_row):
            tasks = tuple(task for task, checks in self.checks.items() if number < checks)
            is_last = number == self.in_a_row - 1
            notes = notes_dice if is_last else self.keeps, self.carries and not is_last
            turn = Turn(tasks, not number, frozenset(), *notes)
            spread = chain(
                spread,
                lambda state, turn=turn: (
                    {state: 1} if is_over(state) else self.play(state, turn, carried_after)
                ),
            )
        return spread

    def play(self, before, turn, carried_after):
        now = self.check_with(before.carried, tuple(t for t in self.checks if t not in turn.tasks))
        self.states_met |= before.carried
        dice = now.keepable(before.marks)
        if turn.notes_dice and turn.held:
            dice |= now.idle_dice()
        if turn.notes_dice:
            manners = {("rolls", s, *now.manner(s)) for s in range(len(self.scene.sneaks))}
        else:
            manners = set()

        def after(result):
            ranks, marks = result
            caught = frozenset(s for s in now.sneaks if ranks[s] > now.first(s).goal)
            covered = len(now.sneaks) // 2 if self.is_group else 0
            caught = caught if len(caught) > covered else frozenset()
            in_order = sorted((ranks[sneak] for sneak in now.sneaks), reverse=True) or [0]
            by_member = frozenset(mark for mark in marks if mark[0] == "ranks")
            spared = frozenset(now.sneaks) - caught
            return SoFar(
                max(before.rank, in_order[covered]),
                before.is_lost or bool(caught),
                before.caught | caught,
                dice | (marks - by_member) | manners if turn.notes_dice else frozenset(),
                carried_after(now, by_member, spared, before.carried)
                if turn.notes_ranks
                else frozenset(),
            )

        return mapped(now.results(turn._replace(marks=dice)), after)

    def odds(self):
        """The chance of success and of each outcome, leaving out the pairs that are barred."""
        worst = len(self.outcomes) - 1
        spread = self.attempt(is_over=lambda state: state.is_lost and state.rank >= worst)
        return odds_from(mapped(spread, lambda state: (state.rank, state.is_lost)), self.outcomes)

    def odds_between(self, sneak, observer):
        """For one check, against the first of that group."""
        pair, alone = self.check.first(sneak), self.check.between(sneak, (observer, 0))
        ranks = mapped(alone.results(Turn((pair.task_id,))), lambda way: way[0][sneak])
        return odds_from(mapped(ranks, lambda rank: (rank, rank > pair.goal)), pair.task.outcomes)


def odds_from(spread, outcomes):
    by_rank = chances(mapped(spread, lambda ending: ending[0]))
    success = chances(mapped(spread, lambda ending: ending[1])).get(False, Fraction(0))
    return success, {name: by_rank.get(rank, Fraction(0)) for rank, name in enumerate(outcomes)}
