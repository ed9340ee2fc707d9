"""Adding, copying and removing creatures."""

from collections.abc import Callable, Mapping

from calculators.errors import TooLargeError
from calculators.frozen import Frozen
from calculators.scene.scene import (
    MAX_OBSERVERS,
    MAX_SNEAKS,
    Creature,
    Field,
    Play,
    Scene,
    Side,
    side_of,
)


def added(scene: Scene, side: Side, like: Creature | None = None) -> Scene:
    """The scene with a new creature, who is the last of its side."""
    others = scene.side(side)
    who = f"{side[0]}{1 + max((int(other.id[1:]) for other in others), default=0)}"
    creatures = (*others, like._replace(id=who) if like else Creature(who))
    most = MAX_SNEAKS if side == "sneak" else MAX_OBSERVERS
    if sum(creature.number for creature in creatures) > most:
        raise TooLargeError(f"A scene has {most} {side}s at most.")
    return scene.with_side(side, creatures)


def duplicated(scene: Scene, who: str) -> Scene:
    """The scene with a copy of a creature, which has its exceptions and mistakes but no dice."""
    side, original = side_of(who), scene.creature(who)
    name = original.name and next_name(original.name, scene.names(side))
    scene = added(scene, side, original._replace(name=name, held=Frozen()))
    return _with_pairs_copied(scene, who, scene.side(side)[-1].id)


def as_individuals(scene: Scene, who: str, names: Mapping[str, str]) -> Scene:
    """The scene with one observer for each member of a group, in its place, and with no dice.

    `names` has the name of each by id, starting with the group's own id.
    """
    group, place = scene.creature(who), scene.place_of(who)
    members = [
        group._replace(id=member, name=name, number=1, held=Frozen())
        for member, name in names.items()
    ]
    scene = scene._replace(
        observers=(*scene.observers[:place], *members, *scene.observers[place + 1 :]),
        pair_dice=Frozen(entry for entry in scene.pair_dice.items() if who not in entry[0]),
    )
    for member in members[1:]:
        scene = _with_pairs_copied(scene, who, member.id)
    return scene


def _with_pairs_copied(scene: Scene, who: str, copy: str) -> Scene:
    """The scene in which a copy has the exceptions and mistakes of its original."""
    new_id = {who: copy}
    pairs = {
        (new_id.get(sneak, sneak), new_id.get(observer, observer)): values
        for (sneak, observer), values in scene.exceptions.items()
    }
    mistakes = {
        Field(name, new_id.get(sneak, sneak), new_id.get(observer, observer)): mistake
        for (name, sneak, observer), mistake in scene.mistakes.items()
    }
    return scene._replace(
        exceptions=Frozen(scene.exceptions | pairs), mistakes=Frozen(scene.mistakes | mistakes)
    )


def next_name(name: str, taken: list[str], first: int = 2) -> str:
    stem = name.rstrip("0123456789").rstrip()[:70] or name
    return next(f"{stem} {n}" for n in range(first, 1000) if f"{stem} {n}" not in taken)


def removed(scene: Scene, who: str) -> Scene:
    side = side_of(who)
    scene = scene.with_side(
        side, tuple(creature for creature in scene.side(side) if creature.id != who)
    )
    scene = scene._replace(play=_without_creature(scene.play, who))
    pairs = Frozen((pair, values) for pair, values in scene.exceptions.items() if who not in pair)
    dice = Frozen((pair, held) for pair, held in scene.pair_dice.items() if who not in pair)
    swapped = Frozen(item for item in scene.swapped_exceptions.items() if who not in item[0])
    scene = scene._replace(exceptions=pairs, pair_dice=dice, swapped_exceptions=swapped)
    return without_mistakes(scene, lambda field: who in (field.sneak, field.observer))


def _without_creature(play: Play, who: str) -> Play:
    """The play without what happened to a creature, whose id a newcomer may take."""
    changes = Frozen(
        (field, text)
        for field, text in play.changes.items()
        if who not in (field.sneak, field.observer)
    )
    splits, dice = play.splits.put(who, None), play.dice.put(who, None)
    play = play._replace(taken_out=play.taken_out.put(who, None), alerted=play.alerted - {who})
    before_search = Frozen(entry for entry in play.before_search.items() if entry[0].who != who)
    play = play._replace(lights=play.lights.put(who, None), before_search=before_search)
    return play._replace(failed=play.failed - {who}, splits=splits, dice=dice, changes=changes)


def without_mistakes(scene: Scene, is_gone: Callable[[Field], bool]) -> Scene:
    """The scene without the mistakes in fields that are gone or replaced."""
    return scene._replace(
        mistakes=Frozen(entry for entry in scene.mistakes.items() if not is_gone(entry[0]))
    )


def lone_blank(scene: Scene, side: Side) -> str | None:
    """The id of a side's only creature, if nothing has been entered for it."""
    present = [creature for creature in scene.side(side) if not creature.is_out]
    return present[0].id if len(present) == 1 and present[0] == Creature(present[0].id) else None


def with_stand_in(scene: Scene) -> Scene:
    """The scene with an observer, if it has none: a sneak's totals need someone to face."""
    return scene if scene.observers else added(scene._replace(stages=()), "observer")


def with_other_checks_stand_in(scene: Scene) -> Scene:
    """The scene with a blank observer, if it is another check and has none to hold its pairs."""
    return added(scene, "observer") if scene.is_other_check and not scene.observers else scene


def for_the_table(scene: Scene) -> Scene:
    """The scene as a GM sees it, with an observer, if it has a second sneak."""
    if len(scene.sneaks) == 1:
        return scene
    scene = scene._replace(table=scene.table._replace(view="all"))
    return scene if scene.observers or scene.stages else added(scene, "observer")
