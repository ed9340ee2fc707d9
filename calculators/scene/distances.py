"""How far each sneak is from each observer, where that is typed."""

from collections import Counter
from collections.abc import Collection, Mapping

from calculators.frozen import Frozen
from calculators.rules.inputs import BLANK
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import with_value, without_exceptions

DISTANCE = "observer.distance"
Distances = Mapping[tuple[str, str], int]
"""By the ids of a sneak and an observer."""


def has_distances(scene: Scene) -> bool:
    """Whether the game has a number for it."""
    return DISTANCE in scene.ruleset.inputs and bool(scene.ruleset.inputs[DISTANCE].part.range)


def distances_in(scene: Scene) -> Distances:
    """Every distance that is not blank."""
    if not has_distances(scene):
        return {}
    found = {}
    for observer in scene.observers:
        own = observer.values.get(DISTANCE, scene.inherited(DISTANCE))
        for sneak in scene.sneaks:
            distance = scene.exceptions.get((sneak.id, observer.id), Frozen()).get(DISTANCE, own)
            if distance is not BLANK:
                found[sneak.id, observer.id] = int(distance)
    return found


def with_distances(scene: Scene, distances: Distances) -> Scene:
    """The scene with these distances. An observer has his commonest; the rest are exceptions."""
    scene = without_exceptions(scene, DISTANCE)
    for observer in scene.observers:
        column = [distances.get((sneak.id, observer.id)) for sneak in scene.sneaks]
        own = None if None in column else Counter(column).most_common(1)[0][0]
        scene = with_value(scene, Field.of(observer.id, ""), DISTANCE, own)
        for sneak, distance in zip(scene.sneaks, column, strict=True):
            if distance != own and scene.ruleset.inputs[DISTANCE].part.per_pair:
                scene = with_value(scene, Field("", sneak.id, observer.id), DISTANCE, distance)
    return scene


def moved(scene: Scene, sneaks: Collection[str], farther: int) -> Scene:
    """The scene with these sneaks so much farther from every observer, or nearer if negative."""
    least, most = scene.ruleset.inputs[DISTANCE].part.range or (0, 0)

    def after(distance: int) -> int:
        return min(most, max(least, distance + farther))

    distances = {
        pair: after(distance) if pair[0] in sneaks else distance
        for pair, distance in distances_in(scene).items()
    }
    if DISTANCE in scene.values and len(sneaks) == len(scene.sneaks):
        scene = with_value(scene, Field(""), DISTANCE, after(int(scene.values[DISTANCE])))
    return with_distances(scene, distances)


def span(distances: Collection[int]) -> str:
    """The least and the most of some distances: “30” or “30–60”."""
    least, most = min(distances), max(distances)
    return str(least) if least == most else f"{least}–{most}"
