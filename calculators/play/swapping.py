"""The sneaks become the observers, and the observers the sneaks.

Each creature keeps what it had on its old side, so a second swap gives the first scene back.
Distances, tokens and carried lights are the same from either side, and go across. What is set
for a whole side goes with its creatures, unless it describes their surroundings.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from calculators.board import Token
from calculators.errors import TooLargeError
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.fragment import Texts
from calculators.link.reading import filled
from calculators.link.values import MAX_TEXT, read_number, write_value
from calculators.link.writing import creature_texts
from calculators.rules.inputs import scope_of
from calculators.scene.board import side_in_squares
from calculators.scene.distances import DISTANCE, distances_in, has_distances, with_distances
from calculators.scene.scene import (
    MAX_OBSERVERS,
    MAX_SNEAKS,
    SIDES,
    WAITS,
    Creature,
    Field,
    Scene,
    Values,
    numbered,
    side_of,
)
from calculators.scene.settings import without_exceptions

_MEMBERS_NUMBER = re.compile(r" #?[0-9]+$")


class _Newcomer(NamedTuple):
    """A creature on its new side."""

    was: Creature
    id: str
    name: str
    number: int = 1


def swapped(scene: Scene) -> Scene:
    """A lone, unplayed scene with its sides swapped. A group sneaks as its members."""
    if (crowd := sum(observer.number for observer in scene.observers)) > MAX_SNEAKS:
        raise TooLargeError(
            f"A scene has {MAX_SNEAKS} sneaks at most; these observers are {crowd}."
        )
    scene = _handed_out(scene)
    distances = distances_in(scene)
    bare = without_exceptions(scene, DISTANCE) if has_distances(scene) else scene
    sneaks, observers = [*_as_sneaks(bare)], [*_as_observers(scene)]
    pairs = {(s.id, o.id): (o.was.id, s.was.id) for s in sneaks for o in observers}

    def across(exceptions: Mapping[tuple[str, str], Values]) -> Frozen[tuple[str, str], Values]:
        return Frozen((new, exceptions[old]) for new, old in pairs.items() if old in exceptions)

    after = bare._replace(
        sneaks=tuple(_blank(bare, sneak) for sneak in sneaks),
        observers=tuple(_blank(bare, observer) for observer in observers),
        exceptions=across(bare.swapped_exceptions),
        swapped_exceptions=across(bare.exceptions),
    )
    for newcomer in sneaks + observers:
        texts = _texts_across(bare, newcomer.was)
        after = filled(after, {Field.of(newcomer.id, name): text for name, text in texts.items()})
    if not distances:
        return after
    return with_distances(
        after, {new: distances[old] for new, old in pairs.items() if old in distances}
    )


def sides_values(scene: Scene) -> Values:
    """What is set for every sneak or every observer, and is theirs and not the place's."""
    return Frozen(
        (key, value)
        for key, value in scene.values.items()
        if scope_of(key) in SIDES and key != DISTANCE
        if not scene.ruleset.inputs[key].part.surroundings
    )


def _handed_out(scene: Scene) -> Scene:
    """The scene in which each creature has for itself what was set for its whole side."""
    shared = sides_values(scene)
    for side in SIDES:
        theirs = {key: value for key, value in shared.items() if scope_of(key) == side}
        creatures = (
            creature._replace(values=Frozen(theirs | dict(creature.values)))
            for creature in scene.side(side)
        )
        scene = scene.with_side(side, tuple(creatures))
    return scene._replace(
        values=Frozen(item for item in scene.values.items() if item[0] not in shared)
    )


def _as_sneaks(scene: Scene) -> Iterator[_Newcomer]:
    members = [(group, number) for group in scene.observers for number in range(group.number)]
    for place, (group, number) in enumerate(members, 1):
        name = group.name
        if name and (group.number > 1 or group.group):
            name = numbered(name[: MAX_TEXT - 4], group.first + number + 1)
        yield _Newcomer(group, f"s{place}", name)


def _as_observers(scene: Scene) -> Iterator[_Newcomer]:
    """The sneaks as observers. A group's members are one again, as far as they are still alike."""

    def likeness(sneak: Creature) -> object:
        if "count" not in sneak.swapped:
            return sneak.id
        exceptions = [scene.exceptions.get((sneak.id, other.id)) for other in scene.observers]
        return sneak._replace(id="", name=_MEMBERS_NUMBER.sub("", sneak.name)), exceptions

    groups = []
    for _, alike in groupby(scene.sneaks, likeness):
        members = list(alike)
        size = read_number(members[0].swapped.get("count", "1"), 1, MAX_OBSERVERS)
        groups += [members[start : start + size] for start in range(0, len(members), size)]
    for place, (first, *others) in enumerate(groups, 1):
        name = _MEMBERS_NUMBER.sub("", first.name) if others else first.name
        yield _Newcomer(first, f"o{place}", name, 1 + len(others))


def _blank(scene: Scene, newcomer: _Newcomer) -> Creature:
    """The newcomer as a creature with nothing set. Its old side's values are kept in `swapped`."""
    was = newcomer.was
    old_side = was._replace(name="", is_out=False, swapped=Frozen(), token=Token())
    old_side = old_side._replace(task="" if was.task == WAITS else was.task)
    texts = creature_texts(scene, old_side)
    main = keys.MAIN_INPUT[side_of(was.id)]
    if main not in was.values:
        del texts[keys.link_name(main)]
    if lights := _light_keys(scene, was):
        texts.pop(keys.link_name(lights[0]), None)
    # Its size may not be a field of its new side, and its token must stay as large.
    side = side_in_squares(scene, was) if scene.board else 1
    token = was.token._replace(space=side if side > 1 else was.token.space, guessed=None)
    return Creature(newcomer.id, newcomer.name, newcomer.number, swapped=Frozen(texts), token=token)


def _texts_across(scene: Scene, was: Creature) -> Texts:
    """A creature's link texts on its new side. One who took no part takes none there."""
    texts = {name: text for name, text in was.swapped.items() if name not in ("name", "count")}
    if was.is_out:
        texts["task"] = WAITS
    if was.task == WAITS:
        texts[keys.observer_switch(scene.ruleset, keys.OUT)] = write_value(True)
    if (lights := _light_keys(scene, was)) and lights[0] in was.values:
        texts[keys.link_name(lights[1])] = write_value(was.values[lights[0]])
    return texts


def _light_keys(scene: Scene, was: Creature) -> tuple[str, str] | None:
    """The inputs for a creature's light on its old side and its new, if both have its kind."""
    if not (lighting := scene.ruleset.lighting):
        return None
    old, new = lighting.sneak_light, lighting.observer_light
    if side_of(was.id) == "observer":
        old, new = new, old
    return (old, new) if was.values.get(old) in scene.ruleset.inputs[new].part.choices else None
