"""What an outcome leaves set for the next check."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from calculators.errors import LinkError
from calculators.link.values import read_value, write_value
from calculators.modifiers.carried import Carried, Reach
from calculators.modifiers.facts import Facts
from calculators.rules.effects import DiceRule
from calculators.rules.inputs import Value, scope_of
from calculators.rules.play import Carry
from calculators.rules.ruleset import Ruleset


def carried_values(ruleset: Ruleset, gives: Mapping[str, Value]) -> Iterator[tuple[str, Value]]:
    """The inputs and values that a rule gives, less any that a house rule took away."""
    for key in (key for key in gives if key in ruleset.inputs):
        with suppress(LinkError):
            yield key, read_value(ruleset.inputs[key].part, write_value(gives[key]))


def left_by(facts: Facts, outcome: str, *, is_in_a_row: bool) -> frozenset[Carried]:
    """What an outcome between one pair sets for the next check, in the odds and in play alike."""
    found: list[Carried] = []
    for rule, carry, values in _carries(facts.ruleset):
        if carry.without_check or (carry.after and outcome not in carry.after):
            continue
        if facts.lets(rule, carry.when) and (not is_in_a_row or facts.holds(carry.in_a_row)):
            found += values
    return frozenset(found)


def left_without_check(facts: Facts) -> frozenset[Carried]:
    """What a round sets between a pair that makes no check in it."""
    carries = (
        (rule, carry, values)
        for rule, carry, values in _carries(facts.ruleset)
        if carry.without_check
    )
    return frozenset(
        value for rule, carry, values in carries if facts.lets(rule, carry.when) for value in values
    )


def spent_by(ruleset: Ruleset, rescues: Iterable[str]) -> frozenset[Carried]:
    """What is used up by rescuing a roll with the dice rules of these ids."""
    rules = (ruleset.effects[name].part for name in rescues if name in ruleset.effects)
    return frozenset(
        Carried(len(ruleset.carries), "sneak", key, value)
        for rule in rules
        if isinstance(rule, DiceRule)
        for key, value in carried_values(ruleset, rule.spends)
    )


@lru_cache(maxsize=16)
def _carries(ruleset: Ruleset) -> list[tuple[str, Carry, list[Carried]]]:
    """Each carry, with the id of its rule and what it sets."""
    found = []
    for order, (_, rule, carry) in enumerate(ruleset.carries):
        given = carried_values(ruleset, carry.gives)
        values = [Carried(order, _reach(ruleset, key), key, value) for key, value in given]
        found.append((rule, carry, values))
    return found


def _reach(ruleset: Ruleset, key: str) -> Reach:
    if ruleset.inputs[key].part.per_pair:
        return "pair"
    scope = scope_of(key)
    return "scene" if scope == "ruling" else scope


@lru_cache(maxsize=16)
def settable(ruleset: Ruleset) -> dict[str, set[Carried]]:
    """Each input that a check can set, with every way that it can."""
    ways = [carried for _, _, values in _carries(ruleset) for carried in values]
    found: dict[str, set[Carried]] = {}
    for carried in [*ways, *spent_by(ruleset, ruleset.effects)]:
        found.setdefault(carried.key, set()).add(carried)
    return found


@lru_cache(maxsize=16)
def once_only(ruleset: Ruleset) -> dict[str, Value]:
    """Each input of which a sneak has one use, with the value that it has once it is spent."""
    used_up = [
        carried for _, carry, values in _carries(ruleset) if carry.used_up for carried in values
    ]
    spent = [*used_up, *sorted(spent_by(ruleset, ruleset.effects))]
    return {carried.key: carried.value for carried in spent if scope_of(carried.key) == "sneak"}
