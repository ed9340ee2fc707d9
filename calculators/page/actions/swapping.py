"""Swap sides, in a lone scene or in one stage of a route.

A stage is swapped as a lone scene, which holds the route that waits for it. Swapping back returns
to that route, and makes there each change that was made to the scene meanwhile. A lone scene waits
likewise if a second swap would not give it back. Its stage's number is 0.
"""

from functools import partial

from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.entry import entered
from calculators.link.house import HOUSE, house_texts
from calculators.link.play import is_playable
from calculators.link.reading import read_scene
from calculators.link.values import read_number
from calculators.link.writing import own_texts, scene_texts
from calculators.page.edits import View
from calculators.page.targets import Place, with_edit
from calculators.page.visit import Visit
from calculators.play.lasting import stage_ahead
from calculators.play.overlay import as_played, round_of, with_round
from calculators.play.swapping import sides_values, swapped
from calculators.rules.house import house_of
from calculators.scene.cast import is_cast, left_out_of
from calculators.scene.roster import added, removed
from calculators.scene.route import everywhere, stage_names, unplayed, with_stage
from calculators.scene.scene import SIDES, WAITS, Creature, Field, Play, Scene, Side
from calculators.scene.settings import with_task
from calculators.wording import listed


def _swap_sides(visit: Visit, stage: str, _: str) -> None:
    """Swaps the scene's sides. In a route, the target is the number of a stage."""
    plan = visit.scene
    if plan.route_left:
        _swap_back(visit)
        return
    if plan.stages or plan.play != Play() or sides_values(plan):
        number = read_number(stage, 1, len(plan.stages)) if plan.stages else 0
        texts = {key: text for key, text in scene_texts(plan).items() if not key.startswith(HOUSE)}
        route_left = Frozen({keys.SWAPPED_STAGE: str(number)} | texts)
        visit.change(_swapped(_stage_alone(plan, number))._replace(route_left=route_left))
        visit.view = View(visit.view.screen)
    else:
        visit.change(_swapped(plan))
    if visit.log:
        visit.record("Sides swapped.")
    if (blanks := _blank_numbers(visit.scene)) or not plan.stages:
        visit.offer_undo(f"Sides swapped. {blanks}".strip())


def _blank_numbers(scene: Scene) -> str:
    """Says whose Stealth or Perception was never entered. Empty if everyone has one."""
    clauses = []
    for side in SIDES:
        key = keys.MAIN_INPUT[side]
        creatures = zip(scene.names(side), scene.side(side), strict=True)
        if names := [name for name, creature in creatures if key not in creature.values]:
            clauses.append(f"{scene.ruleset.inputs[key].part.label} for {listed(names, most=3)}")
    return f"Not entered, so +0: {'; '.join(clauses)}." if clauses else ""


def _swapped(scene: Scene) -> Scene:
    if not scene.observers or scene.is_other_check:
        raise StealthbookError("Sides can be swapped only where there is an observer.")
    if any(field.who for field in scene.mistakes):
        raise StealthbookError("Mend what is marked before you swap sides.")
    return swapped(scene)


def _stage_alone(route: Scene, number: int) -> Scene:
    """A stage as a lone scene, without dice or the observers who are not there."""
    stage = _as_found(route, number)
    for observer in stage.observers:
        stage = removed(stage, observer.id) if observer.is_out else stage
    name = stage_names(route)[number - 1] if number else route.name
    return unplayed(stage)._replace(alarm=0, name=name, play=Play())


def _swap_back(visit: Visit) -> None:
    scene = visit.scene
    texts = dict(scene.route_left)
    number_text = texts.pop(keys.SWAPPED_STAGE)
    route = read_scene(scene.ruleset, texts | house_texts(house_of(scene.ruleset)))
    number = read_number(number_text, min(1, len(route.stages)), len(route.stages))
    source = _stage_alone(route, number)
    before, after = swapped(swapped(source)), _swapped(unplayed(scene))
    ids: dict[str, str] = {}
    earlier: dict[str, str] = {}
    for side in SIDES:
        sources = dict(zip(before.side(side), source.side(side), strict=True))
        matches = _matches(before.side(side), after.side(side))
        for creature in after.side(side):
            if old := matches.get(creature.id):
                ids[creature.id] = earlier[old.id] = sources[old].id
            else:
                route, ids[creature.id] = _with_newcomer(route, number, side)
        for old, original in sources.items():
            if old.id not in earlier:
                route = _without(route, number, original)
    was, now = _fields(before, earlier), _fields(after, ids)
    for field in was | now:
        if was.get(field) != now.get(field):
            route = _with_change(route, number, field, now.get(field, ""))
    is_playing = route.play.stage == number or (number == 1 and visit.screen != "setup")
    visit.change(route)
    visit.view = (
        View("play" if is_playing else "setup", number) if number else View(visit.view.screen)
    )
    if visit.log:
        visit.record("Sides swapped back.")


def _matches(before: tuple[Creature, ...], after: tuple[Creature, ...]) -> dict[str, Creature]:
    """For each creature of `after` that was there before, by its id, what it was.

    It is known by its name, or else by being the same in all but its name.
    """
    found: dict[str, Creature] = {}
    for is_same in _has_same_name, _is_renamed:
        for new in after:
            left = (old for old in before if old not in found.values() and is_same(old, new))
            if new.id not in found and (old := next(left, None)):
                found[new.id] = old
    return found


def _has_same_name(old: Creature, new: Creature) -> bool:
    return old.name == new.name


def _is_renamed(old: Creature, new: Creature) -> bool:
    return not old.name or old.values == new.values


def _fields(scene: Scene, ids: dict[str, str]) -> dict[Field, str]:
    """A scene's texts, under other ids for its creatures. One who has none is left out."""
    ids, found = ids | {"": ""}, {}
    for key, text in own_texts(scene).items():
        field = keys.field_at(scene, key) or Field(key)
        if field.sneak in ids and field.observer in ids:
            found[Field(field.name, ids[field.sneak], ids[field.observer])] = text
    return found


def _with_newcomer(route: Scene, number: int, side: Side) -> tuple[Scene, str]:
    """The route with a blank creature in this stage, and its id. A sneak waits in the others."""
    if not number:
        scene = added(route, side)
        return scene, scene.side(side)[-1].id
    if side == "observer":
        stage = added(route.stages[number - 1], side)
        return with_stage(route, number - 1, stage), stage.observers[-1].id
    route = everywhere(route, lambda scene: added(scene, side))
    who, stage = route.sneaks[-1].id, route.stages[number - 1]
    route = everywhere(route, lambda scene: with_task(scene, who, WAITS))
    return with_stage(route, number - 1, stage), who


def _without(route: Scene, number: int, creature: Creature) -> Scene:
    """The route in which this creature takes no part in this stage."""
    if not number and not creature.group:
        return removed(route, creature.id)
    stage, who = route.stages[number - 1] if number else route, creature.id
    if who in (sneak.id for sneak in stage.sneaks):
        return with_stage(route, number - 1, with_task(stage, who, WAITS))
    if route.play.stage == number:
        round_ = round_of(route)
        return with_round(route, round_.with_creature(round_.creature(who)._replace(is_out=True)))
    who = creature.group or who
    if is_cast(route, who):
        return left_out_of(route, number - 1, who)
    return with_stage(route, number - 1, removed(stage, who))


def _with_change(route: Scene, number: int, field: Field, text: str) -> Scene:
    """The route with one field of a stage changed. A sheet or a ruling changes in every stage."""
    act, key = partial(entered, text=text), keys.input_at(route.ruleset, field)
    if route.play.stage == number and field in route.play.changes:
        return with_round(route, act(round_of(route), field))
    if not number:
        return with_edit(route, as_played(route), Place(0, field), act, is_for_all=False)
    if key:
        is_lasting = route.ruleset.inputs[key].part.is_sheet_fact
    else:
        is_lasting = not is_playable(route.ruleset, field)
    is_the_partys = keys.scope_at(field) == "sneak" and is_lasting
    place = Place(0 if is_the_partys or key in route.ruleset.rulings else number, field)
    shown = with_stage(route, number - 1, _as_found(route, number))
    return with_edit(route, shown, place, act, is_for_all=False)


def _as_found(route: Scene, number: int) -> Scene:
    """A stage with all that play has done to it so far."""
    if not number:
        return as_played(route)
    stage = as_played(route).stages[number - 1]
    return stage_ahead(route, stage, route.play.slipped) if number > route.play.stage else stage


ACTIONS = {"swap-sides": _swap_sides}
