"""A field is typed in, stepped or cleared."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from calculators.errors import LinkError
from calculators.link.dice import MAX_AMOUNT
from calculators.link.entry import bounds_at, cleared, entered
from calculators.link.keys import dice_keys
from calculators.link.values import read_number
from calculators.link.writing import text_at
from calculators.page.actions.playing import told
from calculators.page.edits import Notice
from calculators.page.targets import place_of
from calculators.page.visit import Visit
from calculators.play.calculation import calculation_of
from calculators.play.edit_effects import (
    ready_for,
    retasked_sneaks,
    with_edit_effects,
    with_implied_settings,
)
from calculators.play.overlay import round_of
from calculators.play.round_results import failed_sneaks
from calculators.rules.inputs import BLANK
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import with_play


def _number(scene: Scene, field: Field) -> int:
    with suppress(LinkError):
        return read_number(text_at(scene, field), -(10**9), 10**9)
    return bounds_at(scene, field).initial


def _stepped(direction: int, scene: Scene, field: Field, stand_in: str) -> Scene:
    """The scene with a number stepped up or down. An empty field starts from any `stand_in`."""
    if stand_in and not text_at(scene, field):
        scene = entered(scene, field, stand_in)
    least, most, initial, step = bounds_at(scene, field)
    moved = _number(scene, field) + direction * step
    # Stepping down past the range goes to a default that lies below it.
    lowest = initial if initial is not BLANK and moved < least and direction < 0 else least
    return entered(scene, field, str(min(most, max(moved, min(least, lowest)))))


def _negated(scene: Scene, field: Field, shown: str) -> Scene:
    """The scene with the sign of a field's number turned.

    A total is held as its die, so its button brings the number that its box shows.
    """
    number = read_number(shown, -MAX_AMOUNT, MAX_AMOUNT) if shown else _number(scene, field)
    return entered(scene, field, str(-number))


def _edit(change: Callable[[Scene, Field, str], Scene], visit: Visit, key: str, text: str) -> None:
    def act(scene: Scene, field: Field) -> Scene:
        return with_implied_settings(scene, change(ready_for(scene, field), field, text))

    place = place_of(visit.played, visit.painted, key)
    if not (place and visit.is_present(place.stage)):
        visit.change_at(key, act)
        return
    before = round_of(visit.in_play)
    visit.change_at(key, act)
    after = round_of(visit.in_play)
    if (followed := with_edit_effects(before, after, place.field)) != after:
        visit.change_round(followed)
    _ask_for_new_total(visit, before, after, place.field)
    if retasked := retasked_sneaks(before, after):
        visit.record(told(visit, before, only=retasked))
        if visit.scene.stages:
            _keep_failures(visit, before, after, retasked)


def _ask_for_new_total(visit: Visit, before: Scene, after: Scene, field: Field) -> None:
    """Asks what a sneak rolled, if the edit spends a reroll or a die on a total that fails."""
    if not field.sneak or _rescues_used(after, field.sneak) <= _rescues_used(before, field.sneak):
        return
    is_tick = any(field.name == dice_keys(roll).used for roll in after.ruleset.rolls)
    if is_tick and before.place_of(field.sneak) in failed_sneaks(calculation_of(before)):
        visit.notice = Notice(f"Now type {after.name_of(field.sneak)}’s new total.")


def _rescues_used(scene: Scene, who: str) -> set[str]:
    return {name for held in scene.creature(who).held.values() for name in held.used}


def _keep_failures(visit: Visit, before: Scene, after: Scene, retasked: list[int]) -> None:
    """Records the failures of sneaks who change task, so that they still count as slips."""
    failed = {
        before.sneaks[place].id
        for place in failed_sneaks(calculation_of(before))
        if place in retasked and after.task_of(after.sneaks[place])
    }
    visit.change(with_play(visit.scene, failed=visit.scene.play.failed | failed))


CHANGES: dict[str, Callable[[Scene, Field, str], Scene]] = {
    "set": entered,
    "clear": lambda scene, field, _: cleared(scene, field),
    "more": partial(_stepped, 1),
    "less": partial(_stepped, -1),
    "negate": _negated,
}
ACTIONS = {name: partial(_edit, change) for name, change in CHANGES.items()}
