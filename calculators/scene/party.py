"""Bringing characters' sheets into a scene, without changing its circumstances."""

from collections.abc import Collection, Sequence

from calculators.errors import TooLargeError
from calculators.frozen import Frozen
from calculators.scene.roster import added, for_the_table, removed, without_mistakes
from calculators.scene.route import everywhere, met_by_newcomers, sheet_of
from calculators.scene.scene import MAX_CUSTOM_LINES, Creature, Field, Scene
from calculators.scene.settings import shared_out, with_line, with_value


def with_party(route: Scene, sheets: Sequence[Creature]) -> Scene:
    """The route with a party in the sneaks' place.

    If some of the party is there already, their named companions stay.
    """
    names, present = {sheet.name for sheet in sheets}, {sneak.name for sneak in route.sneaks}
    staying = present - {""} if names & present else set()
    route = everywhere(route, lambda scene: _with_sneaks_for(scene, sheets, staying))
    for sheet in sheets:
        route = with_sheet(route, sheet)
    return for_the_table(route)


def sheet_with(scene: Scene, sneak: Creature, traits: Collection[str]) -> Creature:
    """A sneak's sheet, with those of her own circumstances whose keys are in `traits`."""
    sheet = sheet_of(scene, sneak)
    kept = {key: value for key, value in sneak.values.items() if key in traits}
    return sheet._replace(values=Frozen(sheet.values | kept))


def with_sheet(route: Scene, sheet: Creature) -> Scene:
    """The scene with this sheet for the sneak of its name, if there is one."""
    sneak = next((sneak for sneak in route.sneaks if sneak.name == sheet.name), None)
    return with_changes(route, sheet_of(route, sneak), sheet) if sneak else route


def with_changes(route: Scene, before: Creature, after: Creature) -> Scene:
    """The route with the differences between two of a character's sheets made in every stage."""
    return everywhere(route, lambda scene: _with_sheet_changes(scene, before, after))


def is_as_on(scene: Scene, sneak: Creature, sheet: Creature) -> bool:
    """Whether a sneak matches this sheet."""
    return _with_sheet_changes(scene, sheet_of(scene, sneak), sheet).sneaks == scene.sneaks


def _with_sneaks_for(scene: Scene, sheets: Sequence[Creature], staying: set[str]) -> Scene:
    """The scene with a sneak named after each sheet, in place of all but the `staying` ones."""
    first, *others = scene.sneaks
    common = met_by_newcomers(scene, is_replacing=not staying)
    task = first.task if not staying and all(other.task == first.task for other in others) else ""
    template = Creature(first.id, values=common, task=task)
    scene = scene._replace(values=shared_out(scene._replace(sneaks=(template,)), "sneak").values)
    for sneak in scene.sneaks:
        if sneak.name not in staying:
            scene = removed(scene, sneak.id)
    for sheet in sheets:
        if sheet.name not in staying:
            scene = added(scene, "sneak", template._replace(name=sheet.name))
    for sneak in scene.sneaks:
        # Setting a value again drops it if it is now the same for everyone.
        for key, value in sneak.values.items():
            scene = with_value(scene, Field("", sneak.id), key, value)
    return scene


def _with_sheet_changes(scene: Scene, before: Creature, after: Creature) -> Scene:
    who = next((sneak.id for sneak in scene.sneaks if sneak.name == after.name), None)
    if who is None:
        return scene
    keys = {key for key, _ in before.values.items() ^ after.values.items()}
    # A scene by other house rules may lack a feat of the table's.
    keys &= scene.ruleset.inputs.keys()
    for key in sorted(keys):
        value = after.values.get(key, scene.ruleset.inputs[key].part.initial)
        scene = with_value(scene, Field(key, who), key, value)
    scene = without_mistakes(scene, lambda field: field in {Field(key, who) for key in keys})
    sneak = scene.creature(who)
    for name, _ in before.swapped.items() ^ after.swapped.items():
        sneak = sneak._replace(swapped=sneak.swapped.put(name, after.swapped.get(name)))
    scene = scene.with_creature(sneak)
    old, new = before.custom.values(), after.custom.values()
    for number, line in scene.creature(who).custom.items():
        if line in old and line not in new:
            scene = with_line(scene, who, number, None)
    for line in new:
        lines = scene.creature(who).custom
        if line not in old and [*lines.values()].count(line) < [*new].count(line):
            free = set(range(1, MAX_CUSTOM_LINES + 1)) - lines.keys()
            if not free:
                raise TooLargeError(
                    f"{after.name} would have over {MAX_CUSTOM_LINES} custom lines."
                )
            scene = with_line(scene, who, min(free), line)
    return scene
