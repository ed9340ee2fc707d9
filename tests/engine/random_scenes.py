"""Seeded scenes for any ruleset, steered towards its mechanics and away from foregone results."""

from functools import cache
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from oracle import Oracle
from oracle_check import OneCheck, faces_matter
from oracle_pair import Names, inputs_set

from calculators.link import keys
from calculators.play.overlay import scene_at
from calculators.rules.effects import DiceRule, Limit, Prohibition
from calculators.rules.expressions import reads
from calculators.rules.inputs import scope_of
from stealthbook.loading import load_library
from stealthbook.project import project_root

GAMES = sorted(
    folder.name for folder in (project_root() / "rules_data").iterdir() if folder.is_dir()
)
TASK_OPTIONS = ("group_check", "fresh_rolls", "stay_alert")


@cache
def own_ruleset(name):
    """One of the rulesets kept beside these tests."""
    return load_library([Path(__file__).parent / name], [name]).rulesets[name]


def random_value(spec, random):
    if spec.options:
        return random.choice(list(spec.options.values()))
    if not spec.range:
        return random.random() < 0.5
    least, most = spec.range
    reach = random.choice((2, 6, 20)) * spec.step
    middle = min(max(spec.initial, least), most)
    return random.randint(max(least, middle - reach), min(most, middle + reach))


def conditions_of(ruleset, placed):
    return tuple(when for when in (ruleset.rules[placed.rule].when, placed.part.when) if when)


@cache
def inputs_behind(ruleset, conditions):
    found = set()
    for name in reads(*conditions):
        if name in ruleset.facts:
            found |= set(inputs_behind(ruleset, (ruleset.facts[name],)))
        elif name in ruleset.inputs:
            own = () if name in ruleset.rulings else conditions_of(ruleset, ruleset.inputs[name])
            found |= {name, *inputs_behind(ruleset, own)}
    return sorted(found)


def forbids(ruleset, task_id, values):
    names = Names(ruleset, task_id, values)
    effects = ruleset.effects.values()
    return any(names.applies(effect) for effect in effects if isinstance(effect.part, Prohibition))


def values_for(ruleset, task_id, conditions, random, tries):
    """Values that make the conditions true and leave the task allowed, if any are found."""
    behind = inputs_behind(ruleset, conditions)
    for _ in range(tries if behind else 1):
        chosen = [key for key in behind if random.random() < 0.7]
        values = {key: random_value(ruleset.inputs[key].part, random) for key in chosen}
        holds = all(map(Names(ruleset, task_id, values).holds, conditions))
        if holds and not forbids(ruleset, task_id, values):
            return values
    return None


@cache
def aims(ruleset, task_id):
    """Conditions that this task can meet: those of its procedure and dice, and all the others."""
    task = ruleset.tasks[task_id].part
    contests = task.contests.values()
    own = [getattr(task, option) for option in TASK_OPTIONS]
    own += [part.when for contest in contests for part in (contest, *contest.bands)]
    own += [f"({contest.repeats}) > 1" for contest in contests]
    own += [f"({task.checks}) > 1"]
    own += [task.stay_alert] * 3  # It shows only in checks in a row, which most scenes are not.
    mechanics, others = [(when,) for when in own if when], []
    for placed in ruleset.effects.values():
        side = mechanics if isinstance(placed.part, DiceRule | Limit) else others
        side.append(conditions_of(ruleset, placed))
    random = Random(0)
    return [
        mechanic for mechanic in mechanics if values_for(ruleset, task_id, mechanic, random, 60)
    ], others


def written(value):
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


class Draft:
    """A link in the making."""

    def __init__(self, ruleset, task_id, random, sneaks, observers):
        self.ruleset, self.task_id, self.random = ruleset, task_id, random
        self.sneaks = [f"s{n + 1}." for n in range(sneaks)]
        self.observers = [f"o{n + 1}." for n in range(observers)]
        self.fields = {"task": task_id}
        self.fields |= {f"{prefix}stealth": random.randint(0, 9) for prefix in self.sneaks}
        self.fields |= {f"{prefix}perception": random.randint(0, 9) for prefix in self.observers}

    @property
    def link(self):
        return urlencode(self.fields)

    @property
    def scene(self):
        return scene_at(self.ruleset, self.link)

    def some(self, side):
        return self.random.sample(side, self.random.randint(1, len(side)))

    def put(self, values):
        sneaks, observers = self.some(self.sneaks), self.some(self.observers)
        for key, value in values.items():
            owners = {"sneak": sneaks, "observer": observers}.get(scope_of(key), [""])
            if self.ruleset.inputs[key].part.per_pair and self.random.random() < 0.4:
                owners = [observers[0] + sneaks[0]]
            elif owners != [""] and self.random.random() < 0.25:
                owners = ["scene.observer." if scope_of(key) == "observer" else "scene."]
            self.fields |= {owner + keys.link_name(key): written(value) for owner in owners}

    def aim_at(self, conditions, tries):
        self.put(values_for(self.ruleset, self.task_id, conditions, self.random, tries) or {})

    def mix_tasks(self):
        for owner in self.sneaks[1:]:
            self.fields[owner + "task"] = self.random.choice([*self.ruleset.game_tasks, "waits"])

    def bar_a_pair(self):
        """As far as the ruleset lets one pair, or one creature, differ."""
        bars = [
            effect
            for effect in self.ruleset.effects.values()
            if isinstance(effect.part, Prohibition)
        ]
        for bar in self.random.sample(bars, min(1, len(bars))):
            behind = inputs_behind(self.ruleset, conditions_of(self.ruleset, bar))
            self.put(
                {key: random_value(self.ruleset.inputs[key].part, self.random) for key in behind}
            )

    def hold_dice(self, owner, with_bonus, high=False):
        side = "sneak" if owner in self.sneaks else "observer"
        count = self.fields.get(f"{owner}count", 1)
        for roll in keys.rolled_by(self.ruleset, side):
            face, bonus, *_ = keys.dice_keys(roll)
            sides, rolled = self.ruleset.rolls[roll].die, range(self.random.randint(1, count))
            faces = (self.random.randint(sides * 2 // 3 if high else 1, sides) for _ in rolled)
            self.fields[owner + face] = ",".join(map(str, faces))
            if with_bonus and not faces_matter(self.ruleset, roll):
                self.fields[owner + bonus] = self.random.randint(0, 2)

    def even_out(self):
        """Custom lines bring each sneak's rolls within the dice's reach of their hardest rival."""
        pairs = OneCheck(self.scene).pairs
        for place, owner in enumerate(self.sneaks):
            meetings = [
                (pair.totals[contest.observer] - pair.totals[contest.sneak], contest)
                for (sneak, _), pair in pairs.items()
                for contest in pair.contests.values()
                if sneak == place
            ]
            meetings.sort(
                key=lambda candidate: (
                    candidate[0] + self.ruleset.rolls[candidate[1].observer].die // 2
                )
            )
            hardest = {contest.sneak: (behind, contest) for behind, contest in meetings}
            for line, (roll, (behind, contest)) in enumerate(hardest.items(), 1):
                own, opposing = (
                    self.ruleset.rolls[roll_id].die for roll_id in (roll, contest.observer)
                )
                lead = self.random.randint(-1, 3) * max(own, opposing) // 8 + (opposing - own) // 2
                self.fields[f"{owner}custom{line}.amount"] = min(max(lead + behind, -999), 999)
                self.fields[f"{owner}custom{line}.to"] = roll


def steered(ruleset, task_id, random, sneaks, observers):
    draft = Draft(ruleset, task_id, random, sneaks, observers)
    if ruleset.rolls["stealth"].die < 10:
        draft.fields |= {f"{prefix}perception": random.randint(0, 1) for prefix in draft.observers}
    mechanics, others = aims(ruleset, task_id)
    for conditions in random.sample(others, min(3, len(others))):
        draft.aim_at(conditions, 5)
    for conditions in random.sample(mechanics, min(random.randint(0, 4), len(mechanics))):
        draft.aim_at(conditions, 30)
    rulings = [key for key in ruleset.rulings if random.random() < 0.4]
    draft.put({key: random_value(ruleset.inputs[key].part, random) for key in rulings})
    return draft


def random_link(ruleset, task_id, seed, aim=()):
    """At most 400 ways for the sneaks' plain dice to fall: a sneak past that has rolled already."""
    random = Random(f"{ruleset.id} {task_id} {seed}")
    sides = ruleset.rolls["stealth"].die
    draft = steered(ruleset, task_id, random, random.choice((1, 2, 2, 3, 3)), random.randint(1, 3))
    if random.random() < 0.3:
        draft.mix_tasks()
    if random.random() < 0.2:
        draft.bar_a_pair()
    draft.aim_at(aim, 300)
    draft.fields["checks"] = random.choice((1, 1, 2, 3))
    draft.fields[random.choice(draft.observers) + "count"] = random.choice((1, 1, 2, 3))
    for owner in draft.sneaks + draft.observers:
        if random.random() < 0.15:
            draft.hold_dice(owner, with_bonus=random.random() < 0.3)
    if sides ** len(draft.sneaks) > 400:
        draft.hold_dice(draft.sneaks[-1], with_bonus=True, high=True)
    if sides ** len(draft.sneaks) > 400 or Oracle(draft.scene).carries:
        draft.fields["checks"] = 1
    draft.even_out()
    return draft.link


def link_in_a_row(ruleset, task_id, seed, aim=()):
    """Checks that keep their dice or carry states. Every state is played, so the scene is small."""
    random = Random(f"in a row {ruleset.id} {task_id} {seed}")
    is_small_die = ruleset.rolls["stealth"].die < 10
    sneaks, members = random.choice([(1, 1), (1, 2), (2, 1), (2, 2)][: 4 if is_small_die else 2])
    draft = steered(ruleset, task_id, random, sneaks, random.randint(1, members))
    draft.fields["o1.count"] = 1 + members - len(draft.observers)
    if random.random() < 0.2:
        draft.mix_tasks()
    carries = ruleset.carries
    for carry in random.sample(carries, min(1, len(carries))):
        draft.aim_at(conditions_of(ruleset, carry), 30)
        draft.put(
            {
                key: random_value(spec, random)
                for key, spec in inputs_set(ruleset, carry).items()
                if random.random() < 0.4
            }
        )
    draft.aim_at(aim, 300)
    draft.fields |= {"checks": random.choice((2, 2, 3)), "rolls": random.choice(("kept", "fresh"))}
    for owner in draft.sneaks + draft.observers:
        if random.random() < 0.15:
            draft.hold_dice(owner, with_bonus=random.random() < 0.3, high=owner in draft.sneaks)
    draft.even_out()
    return draft.link
