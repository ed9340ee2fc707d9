"""A route's cast: observers who are entered once, and met in any of its stages."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from calculators.errors import TooLargeError
from calculators.frozen import Frozen
from calculators.scene.roster import lone_blank, removed
from calculators.scene.route import everywhere, sheet_of, with_stage
from calculators.scene.scene import MAX_OBSERVERS, Creature, Scene

T = TypeVar("T")


class Elsewhere(NamedTuple):
    """An observer whom a stage could meet."""

    stage: int
    """The place of a stage that has him."""
    observer: Creature


def is_cast(route: Scene, who: str) -> bool:
    return bool(route.stages) and any(member.id == who for member in route.observers)


def elsewhere(route: Scene, place: int) -> list[Elsewhere]:
    """Those of the cast who are not in this stage, and the observers of the other stages."""
    found = [
        Elsewhere(place, observer) for observer in route.stages[place].observers if observer.is_out
    ]
    for other, stage in enumerate(route.stages):
        own = stage.observers[len(route.observers) :] if other != place else ()
        found += [
            Elsewhere(other, observer) for observer in own if observer != Creature(observer.id)
        ]
    return found


def met_in(route: Scene, place: int, source: int, who: str) -> Scene:
    """The route in which an observer of the stage at `source` is in the one at `place` too."""
    if source != place and not is_cast(route, who):
        route = _joining_cast(route, source, who)
        who = route.observers[-1].id
    stage = route.stages[place]
    blank = lone_blank(stage, "observer")
    if blank and not is_cast(route, blank):
        stage = removed(stage, blank)
        if route.play.stage == place + 1:
            route = route._replace(play=removed(stage._replace(play=route.play), blank).play)
    return with_stage(route, place, stage.with_creature(stage.creature(who)._replace(is_out=False)))


def left_out_of(route: Scene, place: int, who: str) -> Scene:
    """The route without one of the cast in this stage. If he is then in none, he is removed."""
    stage = route.stages[place]
    route = with_stage(route, place, stage.with_creature(stage.creature(who)._replace(is_out=True)))
    if all(stage.creature(who).is_out for stage in route.stages):
        return everywhere(route, lambda scene: removed(scene, who))
    return route


def _joining_cast(route: Scene, source: int, who: str) -> Scene:
    """The route with a stage's own observer as the last of the cast. He is out everywhere else."""
    numbers = (int(observer.id[1:]) for stage in route.stages for observer in stage.observers)
    new_id, size = f"o{max(numbers) + 1}", len(route.observers)
    if route.play.stage == source + 1:
        route = _with_play_renamed(route, who, new_id)
    route = with_stage(route, source, _renamed(route.stages[source], who, new_id))
    original = route.stages[source].creature(new_id)
    member = sheet_of(route.stages[source], original)._replace(is_out=True, searches=True)

    def joined(scene: Scene) -> Scene:
        own = [observer for observer in scene.observers[size:] if observer.id != new_id]
        newcomer = original if original in scene.observers else member
        observers = (*scene.observers[:size], newcomer, *own)
        if sum(observer.number for observer in observers) > MAX_OBSERVERS:
            raise TooLargeError(f"A stage and the cast have {MAX_OBSERVERS} observers at most.")
        return scene._replace(observers=observers)

    return everywhere(route, joined)


def _renamed(stage: Scene, old: str, new: str) -> Scene:
    """The stage with another id for one observer."""

    def by_pair(values: Mapping[tuple[str, str], T]) -> Frozen[tuple[str, str], T]:
        return Frozen(
            ((sneak_id, new if observer_id == old else observer_id), value)
            for (sneak_id, observer_id), value in values.items()
        )

    return stage._replace(
        observers=tuple(
            observer._replace(id=new) if observer.id == old else observer
            for observer in stage.observers
        ),
        exceptions=by_pair(stage.exceptions),
        pair_dice=by_pair(stage.pair_dice),
        swapped_exceptions=by_pair(stage.swapped_exceptions),
        mistakes=Frozen(
            (field._replace(observer=new) if field.observer == old else field, mistake)
            for field, mistake in stage.mistakes.items()
        ),
    )


def _with_play_renamed(route: Scene, old: str, new: str) -> Scene:
    """The route with another id in its play for one observer, and for the parts of his group."""

    def renamed(who: str) -> str:
        group, dot, part = who.partition(".")
        return new + dot + part if group == old else who

    play = route.play
    return route._replace(
        play=play._replace(
            alerted_here=frozenset(map(renamed, play.alerted_here)),
            splits=Frozen((renamed(who), sizes) for who, sizes in play.splits.items()),
            dice=Frozen((renamed(who), dice) for who, dice in play.dice.items()),
            changes=Frozen(
                (field._replace(observer=renamed(field.observer)), text)
                for field, text in play.changes.items()
            ),
        )
    )
