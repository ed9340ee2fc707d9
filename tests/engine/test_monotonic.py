"""What should help a sneak never hurts her, and what should help an observer never hurts him."""

from fractions import Fraction
from itertools import pairwise
from random import Random
from urllib.parse import urlencode

import pytest
from random_scenes import GAMES, random_value, written

from calculators import calculate
from calculators.link.keys import link_name

SCENES = 12
"""For each task of each game."""

DARKER = ["bright", "normal", "dim", "shadowy", "dark"]
LADDERS = {
    "light": [DARKER, ["bright", "haze", "fog"]],
    "cover": [
        ["none", "half", "three-quarters", "total"],
        ["none", "partial", "cover", "improved"],
        ["none", "cover", "total", "total-cover"],
        ["none", "lesser", "standard", "greater"],
        ["none", "concealed", "concealment", "total-concealment"],
    ],
    "observer.barrier": [["none", "door", "wall"]],
}
"""Choices from the sneak's worst to her best. A game has some of each list."""
HELPS_HER = [
    *("invisible", "improved_cover", "observer.door", "observer.looking_away", "observer.no_sight"),
    *("observer.blinded", "observer.blind", "observer.deafened", "observer.deaf"),
]
HELPS_HIM = ["observer.sees_in_dark", "observer.eagle_eyes", "observer.sees_invisible"]
"""Besides every sense that a stat block can fill in."""
BEARING_ON_SIGHT = [
    *("observer.watching", "observer.plain_sight", "dark"),
    *("observer.dazzled", "observer.partly_blind", "elven_cloak"),
]
"""Set in many scenes, since a step may switch off what they give."""
NOT_SENSES = ["observer.eyeless", "observer.no_vision"]
"""Stat blocks list these among the senses."""


def steps(ruleset):
    """Each step is an input with two values, of which the second is the better for the sneak."""
    for key, placed in ruleset.inputs.items():
        spec = placed.part
        for ladder in LADDERS.get(key, ()):
            rungs = [choice for choice in ladder if choice in spec.choices]
            yield from ((key, *two) for two in pairwise(rungs))
        if key in NOT_SENSES:
            continue
        if key in HELPS_HER:
            yield key, "no", "yes"
        elif key in ("carries", "observer.carries", "lamp"):
            yield from ((key, kind, "none") for kind in spec.choices if kind != "none")
        elif spec.kind == "switch" and (spec.sense or key in HELPS_HIM):
            yield key, "yes", "no"
        elif spec.kind == "number" and spec.sense:
            yield key, "60", "20"
            if not key.endswith("_range"):  # A range left blank has no limit.
                yield key, "60", None


def link_key(key, sneak="s1.", observer="o1."):
    return (observer if key.startswith("observer.") else sneak) + link_name(key)


def random_fields(ruleset, task, random):
    """One check, with a few of the things that the steps change and a few other things set."""
    fields = {"task": task, "stealth": random.randint(4, 12), "o1.perception": random.randint(0, 6)}
    sneaks = ["s1.", "s2."][: random.choice((1, 1, 2))]
    observers = ["o1.", "o2."][: random.choice((1, 1, 2))]
    fields |= {f"{who}name": who[:2] for who in sneaks + observers}
    fields |= {f"{who}distance": random.choice((5, 15, 30, 50, 90)) for who in observers}
    for key in "light", "cover":
        if key in ruleset.inputs:
            fields[f"scene.{key}"] = random.choice(list(ruleset.inputs[key].part.choices))
    for key, *values in random.sample(list(steps(ruleset)), 3):
        fields[link_key(key, random.choice(sneaks), random.choice(observers))] = values[0]
    switches = [key for key, placed in ruleset.inputs.items() if placed.part.kind == "switch"]
    for key in random.sample(switches, 2):
        fields[link_name(key) if key.startswith("scene.") else link_key(key)] = "yes"
    for key in BEARING_ON_SIGHT:
        if key in ruleset.inputs and random.random() < 0.4:
            fields[link_key(key)] = "yes"
    for key in ruleset.rulings:
        if random.random() < 0.2:
            fields[key] = written(random_value(ruleset.inputs[key].part, random))
    return fields


def chance(ruleset, fields):
    link = urlencode({key: value for key, value in fields.items() if value is not None})
    answer = calculate(ruleset, link).as_json()
    return (Fraction(answer["success"]) if answer["allowed"] else 0), link


def scenes(ruleset):
    for task in ruleset.game_tasks:
        random = Random(f"{ruleset.id} {task}")
        for _ in range(SCENES):
            yield random_fields(ruleset, task, random), random


@pytest.mark.parametrize("game", GAMES)
def test_darkness_cover_and_invisibility_never_hurt_and_light_and_senses_never_help(library, game):
    ruleset, faults, changed = library.rulesets[game], [], 0
    for fields, random in scenes(ruleset):
        for key, worse, better in random.sample(list(steps(ruleset)), 6):
            # A torch stands out in the dark, so there darkness rightly hurts its bearer.
            unremarked = {"ruling.glow": "ignored"} if key == "light" else {}
            before, link = chance(ruleset, fields | unremarked | {link_key(key): worse})
            after, _ = chance(ruleset, fields | unremarked | {link_key(key): better})
            changed += after > before
            if after < before:
                faults.append(f"{key} {worse} to {better}: {before} falls to {after} in {link}")
    assert faults == []
    assert changed


@pytest.mark.parametrize("game", GAMES)
def test_another_observer_never_helps(library, game):
    ruleset, faults = library.rulesets[game], []
    kinds = list(ruleset.inputs["observer.carries"].part.choices)
    for fields, random in scenes(ruleset):
        if any(
            contest.beat == "any"
            for contest in ruleset.tasks[fields["task"]].part.contests.values()
        ):
            continue  # Fooling any one of them is enough.
        place = "o3." if "o2.name" in fields else "o2."
        newcomer = {"perception": random.randint(-5, 5), "carries": random.choice(kinds)}
        newcomer["distance"] = random.choice((5, 15, 30, 50))
        before, _ = chance(ruleset, fields)
        after, link = chance(ruleset, fields | {place + key: newcomer[key] for key in newcomer})
        if after > before:
            faults.append(f"{before} rises to {after} in {link}")
    assert faults == []
