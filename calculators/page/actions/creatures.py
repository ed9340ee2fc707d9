"""Creatures and their custom lines come and go."""

from collections.abc import Collection

from calculators.errors import TooLargeError
from calculators.link import keys
from calculators.link.entry import entered
from calculators.link.fragment import Texts
from calculators.link.passive import without_plain_passive
from calculators.link.reading import filled
from calculators.link.whole_total import whole_total
from calculators.page.targets import place_of
from calculators.page.visit import Visit
from calculators.rules.ruleset import StatBlock
from calculators.scene.cast import is_cast, left_out_of, met_in
from calculators.scene.roster import added, duplicated, for_the_table, lone_blank, removed
from calculators.scene.route import everywhere, with_stage
from calculators.scene.scene import MAX_CUSTOM_LINES, Creature, Field, Scene, Side, side_of
from calculators.scene.settings import kept_to_lone_observer, shared_out, with_line


def joined_by(scene: Scene, side: Side, texts: Texts, staying: Collection[str] = ()) -> Scene:
    """The scene with one more creature.

    A creature with figures takes the place of a lone one that has none, unless it is staying.
    """
    blank = lone_blank(shared_out(scene, side), side)
    leaving = blank if texts and blank not in staying else None
    scene = added(shared_out(scene, side) if leaving else _with_room(scene, side), side)
    who = scene.side(side)[-1].id
    if leaving:
        scene = removed(scene, leaving)
    scene = for_the_table(scene)
    return filled(scene, {Field.of(who, name): text for name, text in texts.items() if name != "v"})


def _with_room(scene: Scene, side: Side) -> Scene:
    """The scene made ready for a newcomer to this side.

    A sneak shares the party's cover and light. An observer does not share another's state.
    """
    return shared_out(scene, side) if side == "sneak" else kept_to_lone_observer(scene)


def bring(visit: Visit, side: Side, texts: Texts) -> None:
    """Adds a creature.

    In a route, a sneak joins the party, and an observer the stage on the screen or the last.
    """
    route = visit.scene
    if side == "observer" and route.stages:
        place, cast = visit.receiving_stage, [member.id for member in route.observers]
        visit.change(with_stage(route, place, joined_by(route.stages[place], side, texts, cast)))
    elif route.stages:
        is_blank = texts and route.sneaks == (Creature(route.sneaks[0].id),)
        route = everywhere(route, lambda scene: added(scene, side))
        first, *_, who = (sneak.id for sneak in route.sneaks)
        fields = {Field(name, who): text for name, text in texts.items() if name != "v"}
        route = everywhere(route, lambda scene: filled(scene, fields))
        visit.change(everywhere(route, lambda stage: removed(stage, first)) if is_blank else route)
    else:
        visit.change(joined_by(route, side, texts))


def picked(scene: Scene, who: str, block: StatBlock) -> Scene:
    """The scene with a listed creature's figures in place of the old, and of any total in parts."""
    inputs, side = scene.ruleset.inputs, side_of(who)
    texts = {
        name: ""
        for name, key in keys.input_keys(scene.ruleset, side).items()
        if inputs[key].part.column or inputs[key].part.sense
    }
    texts |= whole_total(scene, side) | (block.as_sneak if side == "sneak" else block.as_observer)
    texts = without_plain_passive(scene.ruleset, texts)
    derived = ",".join(name for name in block.derived if texts.get(name))
    texts |= {"name": block.name, "derived": derived}
    other_side = block.as_observer if side == "sneak" else block.as_sneak
    texts |= {keys.SWAPPED + name: "" for name in scene.creature(who).swapped}
    texts |= {keys.SWAPPED + name: text for name, text in other_side.items()}
    return filled(scene, {Field.of(who, name): text for name, text in texts.items()})


def _add(visit: Visit, side: str, _: str) -> None:
    bring(visit, "sneak" if side == "sneak" else "observer", {})
    visit.view = visit.view._replace(screen="setup")


def _duplicate(visit: Visit, target: str, _: str) -> None:
    def act(scene: Scene, field: Field) -> Scene:
        return _with_duplicate(
            scene if visit.scene.stages else _with_room(scene, side_of(field.who)), field.who
        )

    if member := _cast_member(visit, target):
        place, who = member
        visit.change(
            with_stage(visit.scene, place, _with_duplicate(visit.scene.stages[place], who))
        )
    else:
        visit.change_at(target, act, is_for_all=True)
    visit.view = visit.view._replace(screen="setup")


def _with_duplicate(scene: Scene, who: str) -> Scene:
    """The scene with a copy of a creature. On a board, it stands beside the original."""
    scene = duplicated(scene, who)
    if scene.board is None:
        return scene
    from calculators.board_screen.placing import stepped_aside  # Its package comes late.

    return stepped_aside(scene, scene.side(side_of(who))[-1].id)


def _cast_member(visit: Visit, target: str) -> tuple[int, str] | None:
    """The place of the stage and the id, if a target names one of the cast in a stage."""
    place = place_of(visit.played, visit.painted, target)
    if not (place and place.stage and place.field.observer):
        return None
    observer = visit.played.stages[place.stage - 1].creature(place.field.observer)
    who = observer.group or observer.id
    return (place.stage - 1, who) if is_cast(visit.scene, who) else None


def _meet(visit: Visit, target: str, stage: str) -> None:
    """Brings the observer that the target names, from any stage, into the stage of this number."""
    place = place_of(visit.scene, visit.scene, target)
    if place and place.stage and place.field.observer:
        visit.change(met_in(visit.scene, int(stage) - 1, place.stage - 1, place.field.observer))


def _remove(visit: Visit, target: str, name: str) -> None:
    def act(scene: Scene, field: Field) -> Scene:
        is_needed = side_of(field.who) == "sneak" or not (
            visit.scene.stages or scene.table.view == "me"
        )
        is_last = len(scene.side(side_of(field.who))) == 1
        return scene if is_last and is_needed else removed(scene, field.who)

    if member := _cast_member(visit, target):
        visit.change(left_out_of(visit.scene, *member))
    else:
        visit.change_at(target, act, is_for_all=True)
    visit.offer_undo(f"Removed {name}.")


def _pick(visit: Visit, target: str, name: str) -> None:
    block = next(creature for creature in visit.creatures if creature.name == name)
    visit.change_at(target, lambda scene, field: picked(scene, field.who, block), is_for_all=True)
    visit.searches.pop(f"{target}-list", None)
    if block.notes:
        visit.offer_undo(f"{name}: {' '.join(block.notes)}")


def _add_line(visit: Visit, target: str, _: str) -> None:
    def act(scene: Scene, field: Field) -> Scene:
        free = set(range(1, MAX_CUSTOM_LINES + 1)) - scene.creature(field.who).custom.keys()
        if not free:
            raise TooLargeError(f"A creature has {MAX_CUSTOM_LINES} custom lines at most.")
        line, other = f"custom{min(free)}", scene.ruleset.other_check
        scene = entered(scene, field._replace(name=f"{line}.amount"), "0")
        if field.sneak and scene.task_of(scene.creature(field.sneak)) == other.task:
            return entered(scene, field._replace(name=f"{line}.to"), other.roll)
        return scene

    visit.change_at(target, act, is_for_all=True)


def _remove_line(visit: Visit, target: str, _: str) -> None:
    number = int(target[-1])
    visit.change_at(target, lambda scene, field: with_line(scene, field.who, number, None))


ACTIONS = {
    "add": _add,
    "duplicate": _duplicate,
    "remove": _remove,
    "meet": _meet,
    "pick": _pick,
    "add-line": _add_line,
    "remove-line": _remove_line,
}
