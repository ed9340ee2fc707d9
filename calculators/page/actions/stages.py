"""A route's stages come, go and change places. A target is a stage's number."""

from calculators.link.fragment import split
from calculators.link.house_table import under_house
from calculators.link.reading import read_scene
from calculators.page.edits import View
from calculators.page.visit import Visit
from calculators.rules.house import book_of, house_of
from calculators.scene import route
from calculators.scene.scene import Scene
from calculators.scene.settings import with_table


def _as_route(plan: Scene) -> Scene:
    """The plan as a route. In a new one, a slip alerts later guards and a reroll is used once."""
    if plan.stages:
        return plan
    return with_table(route.as_route(plan), slip_alerts=True, spend_once=True)


def _add(visit: Visit, kind: str, _: str) -> None:
    """Adds a stage, and opens it. With the target `other`, the stage is another check."""
    whole = _as_route(visit.scene)
    stage = route.new_stage(whole)
    if kind == "other":
        stage = stage._replace(task_id=visit.ruleset.other_check.task)
    visit.change(route.with_stages(whole, [*whole.stages, stage]))
    visit.view = View("setup", len(visit.scene.stages))


def _add_saved(visit: Visit, name: str, _: str) -> None:
    """Adds a saved scene, or all of a saved route's stages, in place of blank last stages."""
    whole = _as_route(visit.scene)
    texts = split(visit.shelf.named("scene", name).link)
    texts = under_house(book_of(visit.ruleset), texts, house_of(visit.ruleset))
    saved = read_scene(visit.ruleset, texts)._replace(name=name)
    new = [route.stage_from(whole, stage) for stage in saved.stages or [saved]]
    stages = list(whole.stages)
    while stages and stages[-1] == route.new_stage(whole):
        stages.pop()
    visit.change(route.with_stages(whole, [*stages, *new]))
    visit.view = View("plan")
    visit.offer_undo(f"Added “{name}”.")


def _duplicate(visit: Visit, number: str, _: str) -> None:
    visit.change(route.stage_duplicated(visit.scene, int(number) - 1))
    visit.view = View("setup", int(number) + 1)


def _move(visit: Visit, number: str, to: str) -> None:
    visit.change(route.stage_moved(visit.scene, int(number) - 1, int(to) - 1))
    visit.view = View("setup", int(to))


def _remove(visit: Visit, number: str, name: str) -> None:
    visit.change(route.stage_removed(visit.scene, int(number) - 1))
    visit.view = View("plan")
    visit.offer_undo(f"Removed {name}.")


ACTIONS = {
    "add-stage": _add,
    "add-saved-stage": _add_saved,
    "duplicate-stage": _duplicate,
    "move-stage": _move,
    "remove-stage": _remove,
}
