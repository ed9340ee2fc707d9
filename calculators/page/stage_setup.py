"""The observers whom Set up offers to bring into a scene with one tap."""

from calculators.page.form.controls import Chip
from calculators.page.form.form import Form
from calculators.page.visit import Visit
from calculators.scene.cast import elsewhere
from calculators.scene.route import stage_names


def to_meet(visit: Visit, form: Form) -> list[Chip]:
    """Chips for those who are out of this scene or stage, then for the other stages' observers."""
    scene, route = form.scene, visit.scene
    planned = route.stages[visit.stage - 1] if visit.stage else None
    chips = []
    for number, observer in enumerate(scene.observers, 1):
        is_planned = planned and planned.creature(observer.group or observer.id).is_out
        if observer.is_out and not is_planned:
            chips.append(Chip(scene.name_of(observer.id), f"{form.prefix}o{number}", "bring-back"))
    if planned:
        for place, observer in elsewhere(route, visit.stage - 1):
            stage, is_here = route.stages[place], place == visit.stage - 1
            if is_here and not scene.creature(observer.id).is_out:
                continue
            label = stage.name_of(observer.id)
            if observer.number > 1:
                label += f" ×{observer.number}"
            if not is_here:
                label += f" ({stage_names(route)[place]})"
            target = f"stage{place + 1}.o{stage.place_of(observer.id) + 1}"
            chips.append(Chip(label, target, "meet", str(visit.stage)))
    return chips
