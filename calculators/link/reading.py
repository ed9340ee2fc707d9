"""A fragment's texts to a scene. A field that cannot be used is named; the rest is kept."""

from collections import defaultdict
from collections.abc import Set

from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.board import board_turn, without_inherited_board
from calculators.link.entry import TABLE_INPUTS, entered, mistaken
from calculators.link.fragment import Texts, split
from calculators.link.house import HOUSE, house_part, read_house
from calculators.link.play import PLAY, is_always_played, with_play_read
from calculators.link.trying import without_try
from calculators.link.values import one_line, write_value
from calculators.rules.house import book_of, with_house
from calculators.rules.ruleset import Ruleset
from calculators.scene.roster import with_other_checks_stand_in
from calculators.scene.scene import (
    MAX_OBSERVERS,
    MAX_SNEAKS,
    MAX_STAGES,
    WAITS,
    Creature,
    Field,
    Scene,
)
from calculators.scene.settings import is_dice, with_play, with_setting

ROUTE_SETTINGS = ("slips", "slip_per", "alarm", "slip_alerts", "spend_once", "stage", "slipped")
_ROUTE_ONLY = {"v", "name", *(keys.TABLE + name for name in (*ROUTE_SETTINGS, "view", "note"))}
Ids = dict[int, str]


def read_link(ruleset: Ruleset, fragment: str) -> Scene:
    """The plan that a fragment holds, with its play beside it."""
    return read_scene(ruleset, split(fragment))


def read_scene(ruleset: Ruleset, texts: Texts) -> Scene:
    """The scene that a link's texts describe.

    It goes by the house changes in these texts, whatever `ruleset` had.
    """
    texts = without_try(texts)
    book, changes = book_of(ruleset), house_part(texts)
    house, causes = read_house(book, changes)
    left = {key: text for key, text in texts.items() if key.startswith(keys.ROUTE_LEFT)}
    texts = {key: text for key, text in texts.items() if key not in left}
    played = {key: text for key, text in texts.items() if key.startswith(PLAY)}
    planned = {key: text for key, text in texts.items() if key not in played and key not in changes}
    plan = with_play_read(_read_plan(with_house(book, house), planned), played)
    for key, cause in causes.items():
        plan = mistaken(plan, Field(key), texts[key], cause)
    if plan.stages or f"{keys.ROUTE_LEFT}{keys.SWAPPED_STAGE}" not in left:
        for key, text in left.items():
            plan = mistaken(plan, Field(key), text, "this is for a stage whose sides are swapped.")
        return plan
    route_left = Frozen((key.removeprefix(keys.ROUTE_LEFT), text) for key, text in left.items())
    return plan._replace(route_left=route_left)


def _read_plan(ruleset: Ruleset, texts: Texts) -> Scene:
    staged: dict[int, Texts] = defaultdict(dict)
    for whole_key, text in texts.items():
        number, key = keys.split_stage(whole_key)
        staged[number][key] = text
    numbers = {
        keys.address_of(ruleset, key).sneak
        for stage_texts in staged.values()
        for key in stage_texts
    }
    sneaks = _ids("s", sorted({1, *numbers}), MAX_SNEAKS)
    common = staged.pop(0, {})
    if staged:
        return _read_route(ruleset, common, dict(sorted(staged.items())), sneaks)
    scene = _read_one_scene(ruleset, common, sneaks, is_present=True)
    if len(scene.sneaks) > 1 and scene.table.view == "me":
        scene = _with_settings_refused(scene, ("view",), "a player's view has one character.")
    if not scene.observers and scene.table.view != "me":
        scene = scene._replace(observers=(Creature("o1"),))
    return _with_settings_refused(
        scene, ROUTE_SETTINGS, "this is for a route, and the link has no stages."
    )


def passed_on(ruleset: Ruleset, texts: Texts) -> Texts:
    """The texts of a route itself that hold in every stage."""
    addresses = ((key, keys.address_of(ruleset, key)) for key in texts)
    return {
        key: texts[key]
        for key, (name, sneak, observer) in addresses
        if (observer or sneak or name not in _ROUTE_ONLY) and not keys.split_stage(key)[0]
        if not key.startswith(HOUSE)
    }


def filled(scene: Scene, fields: dict[Field, str]) -> Scene:
    """The scene with all these texts entered, in an order in which each finds what it needs."""
    for field in sorted(
        fields, key=lambda field: (board_turn(field), _reading_order(scene, field))
    ):
        if fields[field].strip() or not is_dice(scene.ruleset, field):
            scene = entered(scene, field, fields[field])
    return scene


def problems_in(scene: Scene) -> list[str]:
    """Each mistake in words, after its key."""
    causes = {keys.key_of(scene, field): mistake.cause for field, mistake in scene.mistakes.items()}
    for number, stage in enumerate(scene.stages, 1):
        for field, mistake in stage.mistakes.items():
            if scene.mistakes.get(field) != mistake:
                causes[f"stage{number}.{keys.key_of(stage, field)}"] = mistake.cause
    return [f"{one_line(key)[:80]}: {cause}" for key, cause in causes.items()]


def _read_one_scene(
    ruleset: Ruleset, texts: Texts, sneaks: Ids, cast: Set[int] = frozenset(), *, is_present: bool
) -> Scene:
    """One scene or stage, with the `cast` first. The dice of one that `is_present` are its play."""
    addresses = {key: keys.address_of(ruleset, key) for key in texts}
    numbers = {address.observer for address in addresses.values()}
    observers = _ids("o", [*sorted(cast), *sorted(numbers - cast)], MAX_OBSERVERS)
    scene = Scene(
        ruleset,
        ruleset.main_task,
        sneaks=tuple(map(Creature, sneaks.values())),
        observers=tuple(map(Creature, observers.values())),
    )
    fields = {}
    for key, address in addresses.items():
        if field := address.field(sneaks, observers):
            fields[field] = texts[key]
        else:
            is_sneak = address.sneak and address.sneak not in sneaks
            most = f"{MAX_SNEAKS} sneaks" if is_sneak else f"{MAX_OBSERVERS} observers"
            scene = mistaken(scene, Field(key), texts[key], f"a scene has {most} at most.")
    if is_present:
        played = [field for field in fields if is_always_played(ruleset, field)]
        changes = {}
        for field in played:
            text = fields.pop(field)
            if text.strip():
                changes[field] = text
        scene = with_play(scene, changes=Frozen(changes))
    return filled(scene, fields)


def _read_route(ruleset: Ruleset, common: Texts, staged: dict[int, Texts], sneaks: Ids) -> Scene:
    def sneaks_in(texts: Texts) -> set[int]:
        return {keys.address_of(ruleset, key).sneak for key in texts}

    # One whom only some stages name waits in the others.
    guests = sneaks.keys() - sneaks_in(common) - {1}
    common = common | {f"s{number}.task": WAITS for number in guests}
    cast = {keys.address_of(ruleset, key).observer for key in common}
    route = _read_one_scene(ruleset, common, sneaks, is_present=False)
    stages = []
    for number, own in enumerate([*staged.values()][:MAX_STAGES], 1):
        joining = {f"s{number}.task": "" for number in guests & sneaks_in(own)}
        shared = without_inherited_board(passed_on(ruleset, common), own) | joining
        texts = {key: text for key, text in shared.items() if key not in own} | own
        stage = _read_one_scene(ruleset, texts, sneaks, cast, is_present=number == route.play.stage)
        stage = with_other_checks_stand_in(stage)
        if stage.play.changes:
            route = with_play(route, changes=stage.play.changes)
            stage = with_play(stage, changes=Frozen())
        cause = "this is the whole route's: give it without a stage."
        stages.append(_with_settings_refused(stage, (*ROUTE_SETTINGS, "view"), cause))
    route = _with_settings_refused(
        route._replace(stages=tuple(stages)), ("view",), "a route has no such view."
    )
    for number in [*staged][MAX_STAGES:]:
        for key, text in staged[number].items():
            cause = f"a route has {MAX_STAGES} stages at most."
            route = mistaken(route, Field(f"stage{number}.{key}"), text, cause)
    if route.play.stage > len(stages):
        route = _with_settings_refused(
            route, ("stage",), f"this route ends at stage {len(stages)}."
        )
    return route


def _with_settings_refused(scene: Scene, settings: tuple[str, ...], cause: str) -> Scene:
    """The scene with any of these settings that is set turned into a mistake."""
    for name in settings:
        if (value := scene.setting(name)) != (usual := TABLE_INPUTS[name].initial):
            scene = mistaken(scene, Field(keys.TABLE + name), write_value(value), cause)
            scene = with_setting(scene, name, usual)
    return scene


def _ids(letter: str, numbers: list[int], most: int) -> Ids:
    """Creatures' ids, by their numbers in the link. Gaps in the numbers are closed."""
    named = [number for number in numbers if number][:most]
    return {number: f"{letter}{place}" for place, number in enumerate(named, 1)}


def _reading_order(scene: Scene, field: Field) -> tuple[bool, bool, str]:
    """A sort key for reading fields.

    The scene's come before a creature's, and a count before its dice. Dice go by name, so a face
    comes before its bonus, and a total comes last and replaces both.
    """
    dice_name = field.name if is_dice(scene.ruleset, field) else ""
    return bool(field.who), field.name == "derived", dice_name
