"""Splitting a group of observers, when a round leaves its members in different states."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, groupby

from calculators.frozen import Frozen
from calculators.scene.scene import Creature, Held, Scene


def split_up(scene: Scene, who: str, sizes: Sequence[int]) -> tuple[Scene, list[str]]:
    """The scene with a group as smaller ones side by side, and their ids.

    Members keep their order, their numbers and their dice.
    """
    if len(sizes) == 1:
        return scene, [who]
    whole, place = scene.creature(who), scene.place_of(who)
    group = whole.group or who
    parts = []
    exceptions, pair_dice = dict(scene.exceptions), dict(scene.pair_dice)
    for start, size in zip(accumulate(sizes, initial=0), sizes, strict=False):
        first, members = whole.first + start, slice(start, start + size)
        part = whole._replace(
            id=f"{group}.{first}" if first else group,
            number=size,
            held=_dice_of(whole.held, members),
            group=group,
            first=first,
        )
        parts.append(part)
        for sneak in scene.sneaks:
            if values := scene.exceptions.get((sneak.id, who)):
                exceptions[sneak.id, part.id] = values
            if dice := scene.pair_dice.get((sneak.id, who)):
                pair_dice[sneak.id, part.id] = _dice_of(dice, members)
    scene = scene._replace(
        observers=(*scene.observers[:place], *parts, *scene.observers[place + 1 :]),
        exceptions=Frozen(exceptions),
        pair_dice=Frozen(pair_dice),
    )
    return scene, [part.id for part in parts]


def members_apart(scene: Scene, who: str, members: Collection[int]) -> tuple[Scene, list[str]]:
    """The scene with these members, counted from 0, split off; and the ids of their parts."""
    chosen = (member in members for member in range(scene.creature(who).number))
    runs = [(is_chosen, len(list(run))) for is_chosen, run in groupby(chosen)]
    scene, parts = split_up(scene, who, [size for _, size in runs])
    return scene, [part for part, (is_chosen, _) in zip(parts, runs, strict=True) if is_chosen]


def _dice_of(dice: Mapping[str, Held], members: slice) -> Frozen[str, Held]:
    theirs = {
        roll: Held(held.faces[members], held.bonuses[members], ties=held.ties[members])
        for roll, held in dice.items()
    }
    return Frozen((roll, held) for roll, held in theirs.items() if held != Held())


def splits_in(scene: Scene) -> Frozen[str, tuple[int, ...]]:
    """The sizes of the parts of each group that has come apart."""
    splits: dict[str, tuple[int, ...]] = {}
    for observer in scene.observers:
        if observer.group:
            splits[observer.group] = (*splits.get(observer.group, ()), observer.number)
    return Frozen(splits)


def with_splits(scene: Scene, splits: Mapping[str, Sequence[int]]) -> Scene:
    """The scene with its groups parted as given."""
    if not splits:
        return scene
    for group in scene.observers:
        if group.id in splits:
            scene, _ = split_up(scene, group.id, _fitted(splits[group.id], group))
    return scene


def _fitted(sizes: Sequence[int], group: Creature) -> list[int]:
    """The sizes for a group that may have grown or shrunk. Its last part takes the difference."""
    ends = [end for end in accumulate(sizes[:-1]) if end < group.number] + [group.number]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]
