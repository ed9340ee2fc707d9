"""Putting observers on alert, when the GM says so or after a slip."""

from collections.abc import Collection
from functools import lru_cache

from calculators.frozen import Frozen
from calculators.modifiers.carried_values import carried_values
from calculators.rules.inputs import Choice, Value
from calculators.rules.ruleset import Ruleset
from calculators.scene.scene import EVERYONE, Field, Scene
from calculators.scene.settings import with_value, without_exceptions

_ENDED_IN_ANY_GAME = ("observer.asleep", "observer.distracted")


@lru_cache(maxsize=16)
def alert_values(ruleset: Ruleset) -> dict[str, Value]:
    """What an observer on alert has: awake, not distracted, and whatever the rules add."""
    inputs = ruleset.inputs
    values: dict[str, Value] = {
        key: False
        for key in _ENDED_IN_ANY_GAME
        if key in inputs and inputs[key].part.kind == "switch"
    }
    for rule in ruleset.in_force.values():
        values.update(carried_values(ruleset, rule.on_alert))
    return values


def on_alert(scene: Scene, whom: Collection[str]) -> Scene:
    """The scene with the observers or groups of these ids on alert, or with `EVERYONE`."""
    if not whom:
        return scene
    for key, value in alert_values(scene.ruleset).items():
        if EVERYONE in whom and not isinstance(value, Choice):
            scene = with_value(without_exceptions(scene, key), Field(""), key, value)
            continue
        for observer in scene.observers:
            if EVERYONE in whom or (observer.group or observer.id) in whom:
                scene = _alerted(scene, observer.id, key, value)
    return scene


def members_on_alert(scene: Scene, whom: Collection[str]) -> Scene:
    """The scene with these observers on alert, and not the rest of their groups."""
    for key, value in alert_values(scene.ruleset).items():
        for who in whom:
            scene = _alerted(scene, who, key, value)
    return scene


def _alerted(scene: Scene, who: str, key: str, value: Value) -> Scene:
    """The scene in which one observer has this value against all, unless he knows more already."""
    if not _outranks(scene.creature(who).values.get(key, scene.inherited(key)), value):
        scene = with_value(scene, Field.of(who, ""), key, value)
    own = scene.creature(who).values.get(key, scene.inherited(key))
    for sneak in scene.sneaks:
        before = scene.exceptions.get((sneak.id, who), Frozen()).get(key, own)
        if not _outranks(before, value):
            scene = with_value(
                scene, Field("", sneak.id, who), key, None if own == value else value
            )
    return scene


def _outranks(present: Value, value: Value) -> bool:
    return isinstance(present, Choice) and isinstance(value, Choice) and present.rank > value.rank
