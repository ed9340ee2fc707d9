"""The format guide's meaning for one sneak and one observer, written plainly and slowly.

It reads the model and the scene, and uses none of the engine's arithmetic.
"""

from copy import copy
from functools import cache, lru_cache

from calculators.rules.effects import Change, DiceRule, Limit, Modifier, Prohibition
from calculators.rules.inputs import BLANK

FUNCTIONS = {
    "min": min,
    "max": max,
    "given": lambda number: number is not BLANK,
    "rank": lambda choice: choice.rank,
    "squares_away": lambda square: square.rank,
}


@cache
def compiled(expression):
    return compile(f"({expression}\n)", "<oracle>", "eval")


class Scope:
    def __init__(self, names, prefix):
        self.lookup = lambda name: names[f"{prefix}.{name}"]

    def __getattr__(self, name):
        return self.lookup(name)


class Names(dict):
    """Inputs and facts, each worked out when an expression first names it."""

    def __init__(self, ruleset, task_id, values):
        scopes = {prefix: Scope(self, prefix) for prefix in ("observer", "scene", "ruling")}
        super().__init__(FUNCTIONS, task=task_id, **scopes)
        self.ruleset, self.given = ruleset, values

    def __missing__(self, key):
        if key in self.ruleset.facts:
            is_shared = key in self.given
            self[key] = self.given[key] if is_shared else self.value(self.ruleset.facts[key])
        else:
            placed = self.ruleset.declared_inputs[key]
            counts = key in self.given and (key.startswith("ruling.") or self.applies(placed))
            self[key] = self.given[key] if counts else placed.part.initial
        return self[key]

    def value(self, expression):
        return eval(compiled(expression), {}, self)

    def holds(self, condition):
        return condition is None or bool(self.value(condition))

    def applies(self, placed):
        return self.holds(self.ruleset.rules[placed.rule].when) and self.holds(placed.part.when)


def inputs_set(ruleset, carry):
    return {key: ruleset.inputs[key].part for key in carry.part.gives if key in ruleset.inputs}


def values_between(scene, sneak, observer):
    """Of the values, the later outranks the earlier."""
    own = scene.exceptions.get((sneak.id, observer.id), {})
    return {**scene.values, **sneak.values, **observer.values, **own}


def names_between(scene, sneak, observer):
    task_id = sneak.task if sneak.task in scene.ruleset.tasks else scene.task_id
    return Names(scene.ruleset, task_id, values_between(scene, sneak, observer))


def companions_lights(scene, sneak, lighting):
    """The light of each other sneak, as the values of an observer who stood there with it."""
    key = lighting.light_distance
    for other in scene.sneaks:
        kind = {**scene.values, **other.values}.get(lighting.sneak_light, "none")
        if other is not sneak and kind != "none":
            gaps = [0]
            for observer in scene.observers:
                hers, his = (values_between(scene, who, observer) for who in (sneak, other))
                if key in hers and key in his:
                    gaps.append(abs(hers[key] - his[key]))
            yield {lighting.observer_light: kind, key: max(gaps)}


def shared_facts(scene, sneak, task_id, pairs_values):
    """Each at its greatest, from the lights that reach her."""
    ruleset, lighting = scene.ruleset, scene.ruleset.lighting
    sources = []
    for values in pairs_values:
        blocked_by = lighting and lighting.blocked_by
        is_blocked = blocked_by and Names(ruleset, task_id, values)[blocked_by]
        sources.append(values | {lighting.observer_light: "none"} if is_blocked else values)
    if lighting:
        sources += companions_lights(scene, sneak, lighting)
    names = [Names(ruleset, task_id, values) for values in sources]
    shared = [name for rule in ruleset.in_force.values() for name in rule.shared]
    return {name: max(source[name] for source in names) for name in shared}


def light_noticed(scene, observer):
    name = scene.ruleset.lighting and scene.ruleset.lighting.noticed_by
    if not name:
        return {}
    return {name: any(names_between(scene, sneak, observer)[name] for sneak in scene.sneaks)}


def row_of(scene, sneak, members, alarm, carried):
    """One sneak's pair with each observer. A total that she keeps holds what has been spent."""
    row = _row_of(scene, sneak, members, alarm, carried)
    inputs, rolls = scene.ruleset.inputs, scene.ruleset.rolls
    moving = [c for c in carried if inputs[c[1]].part.per_pair or c[1].startswith("observer.")]
    if scene.table.rolls != "kept" or len(moving) == len(carried):
        return row
    first_row = _row_of(scene, sneak, members, alarm, ())
    at_first = (roll for pair in first_row.values() for roll in pair.totals)
    if not any(rolls[roll].by == "sneak" and rolls[roll].die for roll in at_first):
        # She threw nothing in the first check, so she has no total from it.
        return row
    for place, before in _row_of(scene, sneak, members, alarm, moving).items():
        own = [roll for roll in row[place].totals if rolls[roll].by == "sneak" and rolls[roll].die]
        row[place] = pair = copy(row[place])
        pair.totals = pair.totals | {roll: before.total(roll) for roll in own}
    return row


def _row_of(scene, sneak, members, alarm, carried):
    ruleset, own = scene.ruleset, scene.sneaks[sneak]
    task_id, values, lines = own.task or scene.task_id, {}, {}
    for member in members:
        observer = scene.observers[member[0]]
        values[member] = {
            **values_between(scene, own, observer),
            **light_noticed(scene, observer),
            **{key: value for pair, key, value in carried if pair == (sneak, member)},
        }
        lines[member] = tuple(
            line for creature in (own, observer) for line in creature.custom.values()
        )
    greatest = shared_facts(scene, own, task_id, values.values())
    return {
        (sneak, member): _pair(
            ruleset, task_id, (*(values[member] | greatest).items(),), lines[member], alarm
        )
        for member in members
    }


@lru_cache(maxsize=256)
def _pair(*parts):
    return Pair(*parts)


class Pair:
    """One that is forbidden still has its totals, but no contests and no limits."""

    def __init__(self, ruleset, task_id, values, custom, alarm):
        self.ruleset, self.task_id, self.task = ruleset, task_id, ruleset.tasks[task_id].part
        self.names, self.alarm = Names(ruleset, task_id, dict(values)), alarm
        self.custom = [line for line in custom if not line.off]
        self.active = [effect for effect in ruleset.effects.values() if self.names.applies(effect)]
        self.forbidden = bool(self.effects(Prohibition))
        declared = self.task.contests.items()
        contests = {
            (task_id, name): contest for name, contest in declared if self.names.holds(contest.when)
        }
        rolls = {
            roll for contest in contests.values() for roll in (contest.sneak, contest.observer)
        }
        self.totals = {roll: self.total(roll) for roll in rolls}
        self.contests = {} if self.forbidden else contests
        limits, outcomes = (
            () if self.forbidden else self.effects(Limit).values(),
            self.task.outcomes,
        )
        self.at_best = [
            outcomes.index(limit.at_best) for limit in limits if limit.at_best in outcomes
        ]
        self.at_worst = [
            outcomes.index(limit.at_worst) for limit in limits if limit.at_worst in outcomes
        ]
        self.goal = outcomes.index(self.task.succeeds_to)

    def leaves(self, rank):
        """What an outcome sets for the next check, each with its carry's place in the rules."""
        given = []
        for order, carry in enumerate(self.ruleset.carries):
            after = carry.part.after or self.task.outcomes
            holds = self.names.applies(carry) and self.names.holds(carry.part.in_a_row)
            if self.task.outcomes[rank] in after and holds and not carry.part.without_check:
                for key, spec in inputs_set(self.ruleset, carry).items():
                    value = carry.part.gives[key]
                    given.append((order, key, spec.options[value] if spec.options else value))
        return given

    def effects(self, kind, roll=None):
        found = {effect.id: effect.part for effect in self.active if isinstance(effect.part, kind)}
        if roll is None:
            return found
        like = self.ruleset.rolls[roll].like
        return {
            name: effect for name, effect in found.items() if roll in effect.to or like in effect.to
        }

    def dice(self, roll):
        return self.effects(DiceRule, roll) if self.ruleset.rolls[roll].die else {}

    def amount(self, name, modifier):
        value = self.names.value
        if modifier.by:
            amount = modifier.table.get(value(modifier.by), 0)
        else:
            amount = value(modifier.amount)
        if modifier.per:
            amount *= value(modifier.per) // max(1, value(modifier.every))
        if amount == 0:
            return 0
        changes = [change for change in self.effects(Change).values() if name in change.of]
        for change in (change for change in changes if change.set is not None):
            amount = value(change.set)
        sign, size = (1 if amount > 0 else -1), abs(amount)
        for change in (change for change in changes if change.reduce is not None):
            size = max(0, size - max(0, value(change.reduce)))
        for change in (change for change in changes if change.halve):
            size = size // 2 if change.halve == "toward-zero" else -(-size // 2)
        return sign * size

    def total(self, roll_id):
        roll, stacking = self.ruleset.rolls[roll_id], self.ruleset.stacking
        groups = {}
        for name, modifier in self.effects(Modifier, roll_id).items():
            if modifier.alone:
                return self.amount(name, modifier)
            line = self.amount(name, modifier), modifier.type
            groups.setdefault(modifier.group or (name,), []).append(line)
        lines = [max(group, key=lambda line: abs(line[0])) for group in groups.values()]
        lines += [
            (line.amount, line.type) for line in self.custom if line.to in (roll_id, roll.like)
        ]
        senses = (sense for sense in (roll_id, roll.like) if sense)
        is_alarmed = any(
            sense == "perception" or self.ruleset.rolls[sense].perceives for sense in senses
        )
        total = self.alarm * is_alarmed
        for kind in {kind for _, kind in lines}:
            bonuses = [0, *(amount for amount, own in lines if own == kind and amount > 0)]
            penalties = [0, *(amount for amount, own in lines if own == kind and amount < 0)]
            total += (sum if kind in ("untyped", *stacking.bonuses_add) else max)(bonuses)
            total += (sum if kind in ("untyped", *stacking.penalties_add) else min)(penalties)
        if not roll.die:
            keeps = [
                rule.keep
                for rule in self.effects(DiceRule, roll_id).values()
                if not rule.rolled_only
            ]
            total += self.names.value(roll.advantage) * (("higher" in keeps) - ("lower" in keeps))
        return total

    def tie_rule(self, contest):
        reading = contest.ties_ruling and self.names[f"ruling.{contest.ties_ruling}"]
        return reading if reading in ("sneak", "observer", "higher-modifier") else contest.ties

    def rank(self, contest, own, opposing, wins_coin):
        """The place of the outcome among the task's, for two throws of a face and a bonus."""
        modifier, rival = self.totals[contest.sneak], self.totals[contest.observer]
        margin = sum(own) + modifier - sum(opposing) - rival
        wins_tie = {
            "sneak": True,
            "observer": False,
            "higher-modifier": wins_coin if modifier == rival else modifier > rival,
        }[self.tie_rule(contest)]

        def reaches(band):
            if band.margin is None:
                return True
            least = self.names.value(band.margin)
            return wins_tie if margin == least == 0 else margin >= least

        bands = [band for band in contest.bands if self.names.holds(band.when)]
        place = next(place for place, band in enumerate(bands) if reaches(band))
        if contest.naturals:
            rolls = self.ruleset.rolls
            for (face, _), roll, up in (own, contest.sneak, -1), (opposing, contest.observer, 1):
                if sides := rolls[roll].die:
                    place += up * ((face == sides) - (face == 1))
        band = bands[min(max(place, 0), len(bands) - 1)]
        return min([self.task.outcomes.index(band.outcome), *map(self.bounded, self.at_worst)])

    def bounded(self, rank):
        return max([rank, *self.at_best])
