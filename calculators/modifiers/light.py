"""The lights that fall on each sneak, and the facts that pairs share because of them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.modifiers.facts import Facts
from calculators.rules.inputs import BLANK, Value, scope_of
from calculators.rules.lighting import NO_LIGHT, Lighting

Rows = Sequence[Sequence[Facts]]
"""A row for each sneak, waiting or not, of her facts with each observer."""


class Light(NamedTuple):
    """One light that has a clear line to a sneak. Her own is not one: the rules read it."""

    kind: str
    """One of the game's kinds. Empty for a light that is given by its `radius`."""
    distance: int
    """From the sneak, in the game's unit."""
    radius: int = 0
    observer: int | None = None
    """The place of the observer who bears it, if one does."""


def lights_on(rows: Rows) -> list[list[Light]]:
    """For each sneak, the lights that others bear, as far as typed distances place them."""
    lighting = rows[0][0].ruleset.lighting
    if lighting is None:
        return [[] for _ in rows]
    lights = [_observers_lights(row, lighting) for row in rows]
    for bearer, bearers_row in enumerate(rows):
        kind = carried_kind(bearers_row[0], lighting.sneak_light)
        if kind == NO_LIGHT:
            continue
        for sneak, row in enumerate(rows):
            if sneak != bearer:
                lights[sneak].append(Light(kind, _gap(row, bearers_row, lighting)))
    return lights


def is_shared(rows: Rows) -> bool:
    """Whether what is set for one of these pairs may bear on another, through a light."""
    ruleset = rows[0][0].ruleset
    keys = set(ruleset.shared)
    if ruleset.lighting:
        keys |= {ruleset.lighting.sneak_light, ruleset.lighting.observer_light}
    return any(not keys.isdisjoint(facts.given) for row in rows for facts in row)


def carried_kind(facts: Facts, key: str) -> str:
    """The light that this input names. It shines whatever its bearer's task makes of light."""
    kind = facts.stored(key)
    if isinstance(kind, str) and facts.holds(facts.ruleset.inputs[key].part.when):
        return kind
    return NO_LIGHT


def _observers_lights(row: Sequence[Facts], lighting: Lighting) -> list[Light]:
    lights = []
    for observer, facts in enumerate(row):
        kind = facts.observers_light
        if kind != NO_LIGHT and not (lighting.blocked_by and facts[lighting.blocked_by]):
            lights.append(Light(kind, facts[lighting.light_distance], observer=observer))
    return lights


def _gap(row: Sequence[Facts], other_row: Sequence[Facts], lighting: Lighting) -> int:
    """How far apart two sneaks must be: the most that their distances to an observer differ."""
    gap = 0
    for pairs in zip(row, other_row, strict=True):
        first, second = (facts.given.get(lighting.light_distance, BLANK) for facts in pairs)
        if first is not BLANK and second is not BLANK:
            gap = max(gap, abs(int(first) - int(second)))
    return gap


def levels_of(light: Light, facts: Facts) -> dict[str, int]:
    """What a light alone makes of each of the game's light levels, for the sneak of this pair."""
    ruleset, lighting = facts.ruleset, facts.ruleset.lighting
    if lighting is None:
        return {}
    kind = light.kind or lighting.plain_kind
    kinds = ruleset.inputs[lighting.observer_light].part.options
    values: dict[str, Value] = {lighting.observer_light: kinds.get(kind, kind)}
    if lighting.light_distance in ruleset.inputs:
        values[lighting.light_distance] = light.distance
    if not light.kind:
        values.update(zip(lighting.plain_radii, (light.radius, 2 * light.radius), strict=False))
    if light.observer is None:
        facts = _without_observer(facts, lighting.blocked_by)
    lit = _with(facts, Frozen(values))
    return {name: lit[name] for name in ruleset.light_levels}


def shared_values(rows: Rows, lights: Sequence[Sequence[Light]]) -> list[list[dict[str, Value]]]:
    """For each pair, the facts whose values are not its own: one guard's torch serves them all."""
    noticing = _noticing(rows)
    shared, changes = rows[0][0].ruleset.shared, []
    for row, falling in zip(rows, lights, strict=True):
        greatest = _greatest(row, falling)
        levels = [greatest[name] for name in shared]
        changes.append(
            [
                {name: value for name, value in (greatest | seen).items() if facts[name] != value}
                if seen or facts.shared != levels
                else {}
                for facts, seen in zip(row, noticing, strict=True)
            ]
        )
    return changes


def _greatest(row: Sequence[Facts], lights: Sequence[Light]) -> dict[str, Value]:
    """Each `shared` fact at its greatest, against any observer and in any of these lights."""
    by_name = zip(*[_unlit(facts).shared for facts in row], strict=True)
    greatest = dict(zip(row[0].ruleset.shared, map(max, by_name), strict=True))
    for light in lights:
        for name, level in levels_of(light, row[light.observer or 0]).items():
            greatest[name] = max(greatest[name], level)
    return greatest


def _noticing(rows: Rows) -> list[dict[str, Value]]:
    """For each observer, whether he sees the light of any sneak."""
    lighting = rows[0][0].ruleset.lighting
    if lighting is None or not lighting.noticed_by or len(rows) == 1:
        return [{} for _ in rows[0]]
    name = lighting.noticed_by
    return [{name: any(facts[name] for facts in column)} for column in zip(*rows, strict=True)]


def _unlit(facts: Facts) -> Facts:
    """The pair as it would be if its observer carried no light."""
    lighting = facts.ruleset.lighting
    if lighting is None or facts.observers_light == NO_LIGHT:
        return facts
    kinds = facts.ruleset.inputs[lighting.observer_light].part.options
    return _with(facts, Frozen({lighting.observer_light: kinds[NO_LIGHT]}))


@lru_cache(maxsize=32)
def _without_observer(facts: Facts, blocked_by: str) -> Facts:
    """The sneak in the open: what stands between her and one observer stops no other's light."""
    inputs, between = facts.ruleset.inputs, facts.ruleset.names_behind(blocked_by)
    values = {
        key: value
        for key, value in facts.given.items()
        if key in inputs and scope_of(key) != "observer" and key not in between
    }
    return Facts(facts.ruleset, facts.task_id, values)


@lru_cache(maxsize=256)
def _with(facts: Facts, values: Frozen[str, Value]) -> Facts:
    return Facts(facts.ruleset, facts.task_id, values, over=facts)
