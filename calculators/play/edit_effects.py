"""What follows from an edit at the table: a total stands, or dice are picked up."""

from collections.abc import Iterable

from calculators.frozen import Frozen
from calculators.link import keys
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.dice import rolls_in, without_dice, without_pair_dice
from calculators.play.round_results import carried_by, failed_sneaks, standing_sneaks, with_carried
from calculators.play.standing_totals import with_totals_standing
from calculators.play.supplies import has_supplies
from calculators.scene.roster import with_other_checks_stand_in
from calculators.scene.scene import Field, Scene, side_of
from calculators.scene.settings import is_dice, with_table, with_task


def with_implied_settings(before: Scene, after: Scene) -> Scene:
    """An edited scene, with the other settings that the edit implies."""
    if after.stages:
        is_first_supply = has_supplies(after) and not has_supplies(before)
        return with_table(after, spend_once=True) if is_first_supply else after
    if after.table.view != "me":
        after = with_other_checks_stand_in(after)
    is_repeated = before.checks == 1 and after.checks > 1
    is_single_again = before.checks > 1 and after.checks == 1 and before.table.rolls == "kept"
    if (is_repeated or is_single_again) and standing_sneaks(calculation_of(after)):
        return with_table(after, rolls="kept" if is_repeated else "fresh")
    for place in retasked_sneaks(before, after):
        task = after.task_of(after.sneaks[place])
        # A task that is judged for the whole party is taken up by all who are not waiting.
        if task and after.ruleset.tasks[task].part.per_observer:
            for sneak in filter(after.task_of, after.sneaks):
                after = with_task(after, sneak.id, task)
            break
    return after


def ready_for(scene: Scene, field: Field) -> Scene:
    """The scene made ready for an edit to this field.

    When a sneak's only total is retyped, it stops counting the values that it was rolled with.
    """
    if not (field.who and is_dice(scene.ruleset, field)) or field.name.startswith(keys.ROLLED):
        return scene
    creature = scene.creature(field.who)
    is_only_total = len(creature.held) == 1
    return scene.with_creature(creature._replace(rolled_with=Frozen())) if is_only_total else scene


def with_edit_effects(before: Scene, after: Scene, field: Field) -> Scene:
    """The round after one field is edited, with what that does to the dice on the table."""
    if not any(creature.held for creature in before.creatures):
        return after
    if retasked := retasked_sneaks(before, after):
        return _with_new_tasks(before, after, retasked)
    if key := keys.input_at(after.ruleset, field):
        is_circumstance = not after.ruleset.inputs[key].part.is_sheet_fact
        return _with_new_circumstance(before, after) if is_circumstance else after
    if is_dice(after.ruleset, field) and keys.scope_at(field) != "pair":
        return without_pair_dice(after, [field.who])
    return after


def retasked_sneaks(before: Scene, after: Scene) -> list[int]:
    """The places of the sneaks whose task differs between two scenes."""
    sneaks = enumerate(zip(before.sneaks, after.sneaks, strict=True))
    return [place for place, (old, new) in sneaks if before.task_of(old) != after.task_of(new)]


def _with_new_tasks(before: Scene, after: Scene, retasked: list[int]) -> Scene:
    """The round after some sneaks change task.

    The old task's results stand, and the new one is rolled for unless it takes a total over.
    """
    old_round, new_round = calculation_of(before), calculation_of(after)
    rolling_anew = {
        after.sneaks[place].id for place in retasked if not _takes_over(new_round, place)
    }
    rolls = [roll for roll in rolls_in(new_round) if roll[0] in rolling_anew]
    have_rolled = {place for place in old_round.check.active if before.sneaks[place].held}
    was_contested = have_rolled or not any(
        side_of(who) == "sneak" for who, _ in rolls_in(old_round)
    )
    is_rolled_again = any(after.task_of(after.sneaks[place]) for place in retasked)
    if was_contested and is_rolled_again and have_rolled <= set(retasked):
        # The observers' dice were for a check that is now over.
        rolls += [roll for roll in rolls_in(old_round) if side_of(roll[0]) == "observer"]
    carried = carried_by(old_round, retasked, failed_sneaks(old_round))
    after = with_carried(without_dice(after, rolls), old_round, carried)
    return with_totals_standing(before, after, _ids(after, _having_rolled(new_round, retasked)))


def _with_new_circumstance(before: Scene, after: Scene) -> Scene:
    """The round after a circumstance changes: each total stands, is adjusted or is cleared."""
    old_round, new_round = calculation_of(before), calculation_of(after)
    standing = _having_rolled(old_round, standing_sneaks(old_round))
    moving = [
        place
        for place in _having_rolled(old_round, old_round.check.active)
        if _total_moves(old_round, place)
    ]
    fixed = [
        place
        for place in standing
        if place not in moving and (before.table.round > 1 or _takes_over(old_round, place))
    ]
    after = with_totals_standing(before, after, _ids(after, fixed))
    is_uncontested = not any(observer.held for observer in before.observers)
    if is_uncontested and before.table.round > 1 and before.table.rolls != "kept":
        # A total kept from an earlier round goes once it stands no longer.
        gone = _ids(after, [place for place in standing if place not in standing_sneaks(new_round)])
        after = without_dice(after, [roll for roll in rolls_in(new_round) if roll[0] in gone])
    # Observers remember what they noticed before a total was adjusted.
    changed = [
        place
        for place in moving
        if _modifiers_of(old_round, place) != _modifiers_of(new_round, place)
    ]
    remembered = carried_by(old_round, changed, failed_sneaks(old_round))
    remembered -= carried_by(new_round, changed, failed_sneaks(new_round))
    return with_carried(after, old_round, remembered) if remembered else after


def _having_rolled(now: Calculation, sneaks: Iterable[int]) -> list[int]:
    return [place for place in sneaks if now.scene.sneaks[place].held]


def _modifiers_of(now: Calculation, sneak: int) -> list[int]:
    rolls = now.scene.sneaks[sneak].held
    pairs = now.matrix.pairs[sneak]
    return [pair.ledgers[roll].total for pair in pairs for roll in rolls if roll in pair.ledgers]


def _ids(scene: Scene, sneaks: list[int]) -> list[str]:
    return [scene.sneaks[place].id for place in sneaks]


def _takes_over(now: Calculation, sneak: int) -> bool:
    return now.matrix.pairs[sneak][0].facts.task.takes_over


def _total_moves(now: Calculation, sneak: int) -> bool:
    return now.matrix.pairs[sneak][0].facts.task.total_moves
