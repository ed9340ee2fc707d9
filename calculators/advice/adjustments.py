"""Changes that a GM can narrate, for tuning to try."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from calculators.advice.advice import decisive
from calculators.errors import StealthbookError
from calculators.modifiers.carried_values import carried_values
from calculators.play.calculation import Calculation, calculation_of
from calculators.rules.inputs import Value, scope_of
from calculators.scene.roster import removed
from calculators.scene.route import stage_names, with_stage
from calculators.scene.scene import MAX_OBSERVERS, WAITS, Field, Scene
from calculators.scene.settings import with_table, with_task, with_value, without_exceptions

DC_STEPS = (2, 5)
MANY_SLIPS = "many slips"
"""The kind of a change that forgives more than half of all the slips that could be made."""
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six")
"""As many slips as one change forgives, or stops forgiving."""


class Adjustment(NamedTuple):
    label: str
    kind: str
    """Each proposal starts from another kind of change, while there are enough."""
    subject: object
    """Two changes of the same subject are not combined."""
    act: Callable[[Scene], Scene]
    stage: str = ""
    """The name of the stage that it is made in."""


def adjustments(scene: Scene, *, is_easier: bool) -> Iterator[Adjustment]:
    """The changes worth trying in a scene, or in a route and each of its stages."""
    if not scene.stages:
        yield from in_scene(calculation_of(scene), is_easier=is_easier)
        return
    yield from _slips(scene, is_easier=is_easier)
    for_all: dict[str, list[Adjustment]] = defaultdict(list)
    for place, name in enumerate(stage_names(scene)):
        now = calculation_of(scene.stages[place])
        cast = [member.id for member in scene.observers]
        for change in in_scene(now, cast, is_easier=is_easier):
            staged = in_stage(change, place, name)
            yield staged
            # Only a lever that names no one has its kind for a label.
            if change.kind == change.label:
                for_all[change.label].append(staged)
    stealthy = sum(not stage.is_other_check for stage in scene.stages)
    for label, changes in for_all.items():
        if stealthy > 1 and len(changes) == stealthy:
            yield Adjustment(
                label, label, label, partial(_with_all_changes, changes), "Every stage"
            )


def _with_all_changes(changes: list[Adjustment], scene: Scene) -> Scene:
    for change in changes:
        scene = change.act(scene)
    return scene


def in_stage(change: Adjustment, place: int, name: str) -> Adjustment:
    """A change to a stage, as a change to the route that has it at this place."""
    act = partial(_acted_in_stage, place, change.act)
    return change._replace(subject=(place, change.subject), act=act, stage=name)


def _slips(route: Scene, *, is_easier: bool) -> Iterator[Adjustment]:
    table = route.table
    most = len(route.stages) * (len(route.sneaks) if table.slip_per == "sneak" else 1)
    for count, word in enumerate(_NUMBER_WORDS, 1):
        noun = "slip" if count == 1 else "slips"
        slips, label = table.slips - count, f"Forgive {word} {noun} fewer"
        if is_easier:
            slips = table.slips + count
            label = f"Forgive {word} more {noun}" if table.slips else f"Forgive {word} {noun}"
        if 0 <= slips <= most:
            kind = MANY_SLIPS if is_easier and 2 * slips > most else "slips"
            yield Adjustment(label, kind, "slips", partial(with_table, slips=slips))
    if table.slips and table.slip_alerts == is_easier:
        label = "Let no slip alert the guards" if is_easier else "Let a slip alert the guards"
        yield Adjustment(label, "alerts", "alerts", partial(with_table, slip_alerts=not is_easier))


def _acted_in_stage(place: int, act: Callable[[Scene], Scene], route: Scene) -> Scene:
    return with_stage(route, place, act(route.stages[place]))


def in_scene(
    now: Calculation, cast: Collection[str] = (), *, is_easier: bool
) -> Iterator[Adjustment]:
    """The changes worth trying in a lone scene or a stage. `cast` has the ids of the cast."""
    scene, pairs = now.scene, now.matrix.pairs
    weakest, sharpest = decisive(now, most=2)
    sharpest = [place for place in sharpest if not scene.observers[place].is_out]
    if scene.is_other_check:
        sharpest = []
        yield from _dcs(scene, is_easier=is_easier)
    crowd = sum(observer.number for observer in scene.observers)
    for group in (scene.observers[place] for place in sharpest):
        name, recounted = scene.name_of(group.id), partial(_recounted, group.id, cast)
        if is_easier:
            label = f"Send one {name} away" if group.number > 1 else f"Send {name} away"
            yield Adjustment(label, "count", group.id, partial(recounted, -1))
        elif crowd < MAX_OBSERVERS:
            yield Adjustment(f"Add another {name}", "count", group.id, partial(recounted, 1))
    if is_easier and len(now.check.active) > 1:
        for sneak in (scene.sneaks[place] for place in weakest):
            act = partial(with_task, who=sneak.id, task=WAITS)
            label = "Spare {} the check" if scene.is_other_check else "Leave {} outside"
            yield Adjustment(label.format(scene.name_of(sneak.id)), "party", "party", act)
    whom = {
        "sneak": [(scene.sneaks[place].id, pairs[place]) for place in weakest],
        "observer": [
            (scene.observers[column].id, [pairs[row][column] for row in weakest])
            for column in sharpest
        ],
    }
    for _, rule, lever in scene.ruleset.levers:
        given = dict(carried_values(scene.ruleset, lever.gives))
        if given and "{who}" in lever.label:
            subjects = whom.get(scope_of(min(given)), [])
        else:
            subjects = [("", [pair for place in now.check.active for pair in pairs[place]])]
        for who, own in subjects:
            able = (pair.facts for pair in own if pair.facts.lets(rule, lever.when))
            if any(facts[key] != value for facts in able for key, value in given.items()):
                label = lever.label.replace("{who}", _name_in_label(scene, who) if who else "")
                yield Adjustment(
                    label, lever.label, (who, min(given)), partial(_with_values, who, given)
                )


def _dcs(scene: Scene, *, is_easier: bool) -> Iterator[Adjustment]:
    """Other DCs for another check."""
    key = f"scene.{scene.ruleset.other_check.dc}"
    least, most = scene.ruleset.inputs[key].part.range or (0, 0)
    for step in DC_STEPS:
        dc = int(scene.inherited(key)) + (-step if is_easier else step)
        if least <= dc <= most:
            yield Adjustment(f"Make it DC {dc}", "dc", "dc", partial(_with_values, "", {key: dc}))


def _name_in_label(scene: Scene, who: str) -> str:
    creature = scene.creature(who)
    is_nameless = not creature.name and not scene.name_of(who)[-1].isdigit()
    name = scene.name_of(who).lower() if is_nameless else scene.name_of(who)
    if creature.number > 1:
        return f"each {name}"
    return f"the {name}" if is_nameless else name


def _recounted(who: str, cast: Collection[str], more: int, scene: Scene) -> Scene:
    group = scene.creature(who)
    if group.number + more:
        return scene.with_creature(group._replace(number=group.number + more))
    if sum(not observer.is_out for observer in scene.observers) == 1:
        raise StealthbookError("The last observer stays.")
    return scene.with_creature(group._replace(is_out=True)) if who in cast else removed(scene, who)


def _with_values(who: str, values: dict[str, Value], scene: Scene) -> Scene:
    for key, value in values.items():
        if who:
            scene = with_value(scene, Field.of(who, ""), key, value)
        else:
            scene = with_value(without_exceptions(scene, key), Field(""), key, value)
    return scene
