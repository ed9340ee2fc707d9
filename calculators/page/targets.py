"""Where an edit lands: in play, in the scene, in one stage, or in a route and its stages."""

import re
from collections.abc import Callable
from typing import NamedTuple

from calculators.link import keys
from calculators.link.play import is_always_played, is_playable
from calculators.link.reading import passed_on
from calculators.link.writing import text_at
from calculators.play.overlay import round_of
from calculators.rules.inputs import scope_of
from calculators.scene.cast import is_cast
from calculators.scene.route import everywhere, present_stage, with_stage
from calculators.scene.scene import Field, Scene

Act = Callable[[Scene, Field], Scene]


class Place(NamedTuple):
    """A field, and the number of its stage. That is 0 for a lone scene's, or a route's own."""

    stage: int
    field: Field


def place_of(scene: Scene, painted: Scene, target: str) -> Place | None:
    """What a target names, counted in the scene that the reader saw. None if it has since gone."""
    number, key = (0, target) if Field(target) in scene.mistakes else keys.split_stage(target)
    if number > len(scene.stages):
        return None
    if number:
        scene = scene.stages[number - 1]
        painted = painted.stages[number - 1] if number <= len(painted.stages) else scene
    field = field_of(painted, key) or field_of(scene, key) or Field(key)
    present = {"", *(creature.id for creature in scene.creatures)}
    return Place(number, field) if {field.sneak, field.observer} <= present else None


def field_of(scene: Scene, target: str) -> Field | None:
    """The field that a key names. A creature's prefix stands for its name."""
    key = f"{target}.name" if re.fullmatch(r"[so][0-9]+", target) else target
    return Field(key) if Field(key) in scene.mistakes else keys.field_at(scene, key)


def is_played(plan: Scene, field: Field) -> bool:
    """Whether an edit to the round goes to play, and not to the plan.

    Dice, states and circumstances do. Sheet facts, names and who is there do not. A lone scene has
    no plan but its first round, so there only dice do.
    """
    ruleset = plan.ruleset
    if field in plan.play.changes or is_always_played(ruleset, field):
        return True
    if field in present_stage(plan).mistakes or not is_playable(ruleset, field):
        return False
    key = keys.input_at(ruleset, field)
    if key and scope_of(key) != "scene" and ruleset.inputs[key].part.is_sheet_fact:
        return False
    return bool(plan.stages or plan.play.splits) or round_of(plan).table.round > 1


def with_edit(plan: Scene, played: Scene, place: Place, act: Act, *, is_for_all: bool) -> Scene:
    """The plan with an edit made. Part of a group, as `played` has it, stands for all of it.

    A correction to one of the cast is made in every stage, whichever stage it is typed in.
    """
    number, field = place
    if field.observer:
        shown = played.stages[number - 1] if number else played
        field = field._replace(observer=shown.creature(field.observer).group or field.observer)
    if number and not _corrects_cast(plan, plan.stages[number - 1], field):
        return with_stage(plan, number - 1, act(plan.stages[number - 1], field))
    if not plan.stages or not passed_on(plan.ruleset, {keys.key_of(plan, field): ""}):
        return act(plan, field)
    text = text_at(plan, field)

    def unless_it_has_its_own(scene: Scene) -> Scene:
        return act(scene, field) if is_for_all or text_at(scene, field) == text else scene

    return everywhere(plan, unless_it_has_its_own)


def _corrects_cast(route: Scene, stage: Scene, field: Field) -> bool:
    """Whether a field is on the sheet of one of the cast, and this stage has not changed it."""
    if field.sneak or not is_cast(route, field.observer):
        return False
    if key := keys.input_at(route.ruleset, field):
        is_on_sheet = route.ruleset.inputs[key].part.is_sheet_fact
    else:
        is_on_sheet = not is_playable(route.ruleset, field)
    return is_on_sheet and text_at(stage, field) == text_at(route, field)
