"""Blunter changes for tuning, where those that a GM would narrate do not get near enough."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from calculators.advice.adjustments import Adjustment, in_scene, in_stage
from calculators.errors import StealthbookError
from calculators.link import keys
from calculators.pauses import Paused
from calculators.play.calculation import Calculation
from calculators.rules.effects import UNTYPED
from calculators.rules.inputs import scope_of
from calculators.scene.route import stage_names
from calculators.scene.scene import MAX_CUSTOM_LINES, CustomLine, Field, Scene
from calculators.scene.settings import with_line, with_value
from calculators.wording import listed, signed

MOST_UNBLOCKING = 4
"""Changes in one stage."""


def unblocking(scene: Scene, *, is_easier: bool) -> Paused[list[Adjustment]]:
    """Changes that let the dice decide, where a sense, a spell or the ground decides for them."""
    if not scene.stages:
        return (yield from _unblocking_one(scene, is_easier=is_easier))
    found = []
    for place, name in enumerate(stage_names(scene)):
        cast = [member.id for member in scene.observers]
        changes = yield from _unblocking_one(scene.stages[place], cast, is_easier=is_easier)
        found += [in_stage(change, place, name) for change in changes]
    return found


def _unblocking_one(
    scene: Scene, cast: Collection[str] = (), *, is_easier: bool
) -> Paused[list[Adjustment]]:
    made: list[Adjustment] = []
    now = Calculation(scene)
    while (blocked := _blocked_pairs(now, is_easier=is_easier)) and len(made) < MOST_UNBLOCKING:
        best = None
        for change in (*in_scene(now, cast, is_easier=is_easier), *_removals(now.scene)):
            # The ValueError is for a creature that an earlier change has sent away.
            with suppress(StealthbookError, ValueError):
                then = Calculation(change.act(now.scene))
                left = _blocked_pairs(then, is_easier=is_easier)
                if then.matrix.allowed and left < blocked:
                    best, blocked = (change, then), left
            yield
        if not best:
            break
        made.append(best[0])
        now = best[1]
    return made


def _blocked_pairs(now: Calculation, *, is_easier: bool) -> int:
    """How many pairs fail whatever is rolled. Or, to make it harder, 1 if none can fail."""
    pairs = [pair for row in now.matrix.pairs for pair in row if pair.takes_part]
    if is_easier:
        return sum(pair.is_exposed for pair in pairs)
    can_fail = (pair.check.contests and pair.check.worst > pair.check.goal for pair in pairs)
    return 0 if any(can_fail) else 1


def _removals(scene: Scene) -> Iterator[Adjustment]:
    """Changes that each unset one thing, other than a sneak's sheet or a ruling."""
    inputs = scene.ruleset.inputs
    owners = [
        ("", scene.values),
        *((creature.id, creature.values) for creature in scene.creatures),
    ]
    for who, values in owners:
        for key, value in values.items():
            spec = inputs[key].part
            is_on_sneaks_sheet = scope_of(key) == "sneak" and spec.is_sheet_fact
            if (
                is_on_sneaks_sheet
                or key in scene.ruleset.rulings
                or key in keys.MAIN_INPUT.values()
            ):
                continue
            label = f"Take “{spec.describe(value)}” off {scene.name_of(who) if who else 'everyone'}"
            owner = Field.of(who, "") if who else Field("")
            act = partial(with_value, owner=owner, key=key, value=None)
            yield Adjustment(label, "removal", (who, key), act)


def shift(scene: Scene, places: Collection[int], amount: int) -> list[Adjustment]:
    """Changes that add to all Perception, or to the DC. In a route, in the stages at `places`."""
    if not scene.stages:
        return [_shift(scene, amount)]
    names = stage_names(scene)
    changes = [
        in_stage(_shift(scene.stages[place], amount), place, names[place]) for place in places
    ]
    if len(changes) == len(names) > 1:
        return [change._replace(stage="") for change in changes]
    return changes


def _shift(scene: Scene, amount: int) -> Adjustment:
    if scene.is_other_check:
        return Adjustment(
            f"Give each DC {signed(amount)}", "shift", "shift", partial(_dc_plus, amount)
        )
    skills = [scene.ruleset.rolls[roll].label for roll in scene.ruleset.main_perceiving]
    label = f"Give each observer {signed(amount)} {listed(skills)}"
    return Adjustment(label, "shift", "shift", partial(_perception_plus, amount))


def _dc_plus(amount: int, scene: Scene) -> Scene:
    key = f"scene.{scene.ruleset.other_check.dc}"
    least, most = scene.ruleset.inputs[key].part.range or (0, 0)
    dc = min(most, max(least, int(scene.inherited(key)) + amount))
    return with_value(scene, Field(""), key, dc)


def _perception_plus(amount: int, scene: Scene) -> Scene:
    """The scene with a custom line on each way in which its observers notice."""
    rolls = scene.ruleset.main_perceiving
    for observer in scene.observers:
        if observer.is_out:
            continue
        free = sorted(set(range(1, MAX_CUSTOM_LINES + 1)) - observer.custom.keys())
        if len(free) < len(rolls):
            raise StealthbookError("There is no room for another custom line.")
        for number, roll in zip(free, rolls, strict=False):
            line = CustomLine("Tuning", amount, UNTYPED, roll)
            scene = with_line(scene, observer.id, number, line)
    return scene
