"""Change each amount, table cell and tie rule in turn, and list the changes that no test notices.

    python -m tests.tables.mutate [GAME ...]

Only what is written from the books may notice: a game's examples, and this folder's files.
"""

import re
import sys
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from calculators.rules.tasks import TIE_RULES
from stealthbook.loading import load_library
from stealthbook.loading.examples import disagreements
from tests.tables import sources

AMOUNTS = {
    "modifiers": ("amount", "every"),
    "changes": ("set", "reduce"),
    "dice": ("take", "floor", "reroll", "bonus_die", "best_of"),
    "rolls": ("advantage",),
}
UNSET = {"every": "1", "best_of": 1, "advantage": 0}
NUMBER = re.compile(r"""(?P<text>"[^"]*"|'[^']*'|> 0\b)|(?<![\w.])\d+""")
"""Not one inside a choice's id, nor the 0 that asks whether there is any."""


class Mutant(NamedTuple):
    kind: str
    path: tuple
    """From the ruleset's `rules` to the value."""
    value: object


def at(part, path):
    for step in path:
        part = part[step] if isinstance(part, dict | tuple) else getattr(part, step)
    return part


def changed(part, path, value):
    step = path[0]
    inner = changed(at(part, [step]), path[1:], value) if path[1:] else value
    if isinstance(part, dict):
        return part | {step: inner}
    if isinstance(part, tuple):
        return (*part[:step], inner, *part[step + 1 :])
    return replace(part, **{step: inner})


def off_by_one(value):
    """An expression has a mutant for each number in it."""
    if isinstance(value, int):
        return [value + 1]
    numbers = (match for match in NUMBER.finditer(value or "") if not match["text"])
    return [f"{value[: n.start()]}{int(n[0]) + 1}{value[n.end() :]}" for n in numbers]


def amount_paths(rule):
    yield from (("facts", name) for name in rule.facts)
    for field, names in AMOUNTS.items():
        for key, part in getattr(rule, field).items():
            yield from ((field, key, n) for n in names if getattr(part, n) != UNSET.get(n))
    for task_id, task in rule.tasks.items():
        for name, contest in task.contests.items():
            bands = ("tasks", task_id, "contests", name, "bands")
            yield from ((*bands, place, "margin") for place in range(len(contest.bands)))


def mutants(ruleset):
    for rule_id, rule in ruleset.in_force.items():
        for path in amount_paths(rule):
            value = at(rule, path)
            # Where the observer takes ties, a margin of 1 means what 0 does.
            others = ["-1"] if (path[-1], value) == ("margin", "0") else off_by_one(value)
            yield from (Mutant("amount", (rule_id, *path), other) for other in others)
    for name, table in sources.tables_in(ruleset).items():
        path = (ruleset.effects[name].rule, "modifiers", name, "table")
        yield from (Mutant("cell", (*path, choice), n + 1) for choice, n in table.items())
    deciders = {}
    for task_id, task in ruleset.game_tasks.items():
        for name, contest in task.part.contests.items():
            if ruling := sources.deciding_ruling(ruleset, contest):
                path = (ruling.rule, "rulings", contest.ties_ruling, "default")
                deciders[path] = [
                    tie_rule for tie_rule in TIE_RULES if tie_rule in ruling.part.choices
                ]
            else:
                deciders[task.rule, "tasks", task_id, "contests", name, "ties"] = TIE_RULES
    for path, rules in deciders.items():
        yield from (
            Mutant("tie", path, tie_rule)
            for tie_rule in rules
            if tie_rule != at(ruleset.rules, path)
        )


def mutated(ruleset, mutant):
    return replace(ruleset, rules=changed(ruleset.rules, mutant.path, mutant.value))


def fails(ruleset, likeliest_rule=None):
    rules = sorted(ruleset.in_force, key=lambda name: name != likeliest_rule)
    examples = (example for name in rules for example in ruleset.rules[name].examples)
    return any(sources.departures(ruleset)) or any(
        disagreements(ruleset, example) for example in examples
    )


def main(games):
    library, tried, survived = load_library(only=games), Counter(), Counter()
    for game, ruleset in library.rulesets.items():
        if fails(ruleset):
            sys.exit(f"{game} fails its tests unchanged, so every change would seem noticed.")
        parent = library.loaded[ruleset.extends].ruleset if ruleset.extends else None
        inherited = set(mutants(parent)) if parent else ()
        for mutant in (mutant for mutant in mutants(ruleset) if mutant not in inherited):
            tried[mutant.kind] += 1
            if not fails(mutated(ruleset, mutant), mutant.path[0]):
                survived[mutant.kind] += 1
                print(f"{game} {'/'.join(map(str, mutant.path))}: {mutant.value}", flush=True)
    for kind, count in tried.items():
        print(f"{kind}: {count - survived[kind]} of {count} noticed")


if __name__ == "__main__":
    main(sys.argv[1:])
