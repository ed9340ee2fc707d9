"""A group's one token becomes a token for each member."""

from calculators.board_screen.editor import BoardEditor, has_round
from calculators.board_screen.placing import stepped_aside
from calculators.scene.cast import is_cast
from calculators.scene.groups import split_up
from calculators.scene.roster import as_individuals
from calculators.scene.scene import Creature, Scene, numbered

MOST_MEMBERS = 12
"""More observers than this, each on a square of his own, have no exact odds."""


def can_split(editor: BoardEditor, group: Creature) -> bool:
    """Whether to offer to split a token."""
    if not (group.token.moves and 1 < group.number <= MOST_MEMBERS):
        return False
    plan = editor.visit.scene
    if editor.is_playing or not is_cast(plan, group.id):
        return True
    # One of the cast is split in every stage, and play counts his members.
    numbers = {scene.creature(group.id).number for scene in (plan, *plan.stages)}
    return len(numbers) == 1 and not has_round(plan)


def split(editor: BoardEditor, *_: str) -> None:
    """Puts the members of the picked group on neighbouring squares.

    In play they are parts of the group until play stops. In the plan each is an observer.
    """
    picked = editor.picked
    if not (picked and can_split(editor, group := editor.scene.creature(picked[0]))):
        return
    if editor.is_playing:
        editor.change_pieces(lambda scene: _in_parts(scene, group))
    else:
        plan = editor.visit.scene
        names = _members(plan, group)
        stage = 0 if is_cast(plan, group.id) else editor.stage
        editor.change_plan(lambda scene: _in_members(scene, group.id, names), stage)
    editor.show(picked="", pair=())


def _in_parts(round_: Scene, group: Creature) -> Scene:
    """The round with a part for each member. Its dice may have parted the group already."""
    whole, members = group.group or group.id, range(group.first, group.first + group.number)
    for part in round_.observers:
        if (part.group or part.id) == whole and part.first in members:
            round_, ids = split_up(round_, part.id, [1] * part.number)
            round_ = _spread_out(round_, ids[1:] if part.first == group.first else ids)
    return round_


def _in_members(scene: Scene, who: str, names: dict[str, str]) -> Scene:
    return _spread_out(as_individuals(scene, who, names), list(names)[1:])


def _spread_out(scene: Scene, ids: list[str]) -> Scene:
    for who in ids:
        scene = stepped_aside(scene, who)
    return scene


def _members(plan: Scene, group: Creature) -> dict[str, str]:
    """By id, a name for each member that no one else in the plan has. With no name, none has."""
    observers = [observer for scene in (plan, *plan.stages) for observer in scene.observers]
    last = max(int(observer.id[1:]) for observer in observers)
    taken = {observer.name for observer in observers}
    ids = [group.id, *(f"o{last + number}" for number in range(1, group.number))]
    if not group.name:
        return dict.fromkeys(ids, "")
    names = (numbered(group.name[:70], number) for number in range(1, len(taken) + len(ids) + 1))
    return dict(zip(ids, (name for name in names if name not in taken), strict=False))
