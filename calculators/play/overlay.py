"""Laying play over the plan to get the round on the screen, and storing an edited round as play.

Play holds only the fields in which the round differs from the plan. So an edit to the plan shows in
the round at once, and throwing play away leaves nothing to be put back.
"""

from collections.abc import Mapping
from functools import lru_cache

from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.reading import filled, read_link
from calculators.link.writing import own_texts
from calculators.modifiers.typed_totals import with_totals_as_dice
from calculators.play.lasting import alerted_stage, lights_after, stage_ahead, taken_out_after
from calculators.play.supplies import with_spent_noted
from calculators.rules.ruleset import Ruleset
from calculators.scene.groups import splits_in, with_splits
from calculators.scene.route import present_stage, unplayed, with_stage
from calculators.scene.scene import Creature, Held, Play, Scene
from calculators.scene.settings import with_play


def scene_at(ruleset: Ruleset, fragment: str) -> Scene:
    """What a link shows: its play laid over its plan."""
    return as_played(read_link(ruleset, fragment))


@lru_cache(maxsize=4)
def as_played(plan: Scene) -> Scene:
    """The round of a lone scene, or a route with the round in place of the present stage."""
    if not plan.stages:
        return round_of(plan)
    route = plan._replace(stages=tuple(map(with_totals_as_dice, plan.stages)))
    if plan.play.stage:
        route = with_stage(route, plan.play.stage - 1, round_of(plan))
    return with_play(route, splits=Frozen(), dice=Frozen(), changes=Frozen())


def round_of(plan: Scene) -> Scene:
    """The round being played."""
    return _laid_over(planned_round(plan), plan.play)


def planned_round(plan: Scene) -> Scene:
    """The present stage before anything happens in it, with what earlier slips have done."""
    return alerted_stage(plan, unplayed(present_stage(plan)), plan.play.slipped)


@lru_cache(maxsize=4)
def _laid_over(stage: Scene, play: Play) -> Scene:
    stage = _with_only_dice(with_splits(stage, play.splits), play.dice)
    present = {"", *(creature.id for creature in stage.creatures)}
    changes = {
        field: text
        for field, text in play.changes.items()
        if field.sneak in present and field.observer in present
    }
    stage = stage._replace(is_called_search=bool(play.before_search))
    return with_totals_as_dice(filled(stage, changes))


def _with_only_dice(scene: Scene, dice: Mapping[str, Frozen[str, Held]]) -> Scene:
    """The scene with these dice in its creatures' hands, and no others."""

    def with_own_dice(creature: Creature) -> Creature:
        held = dice.get(creature.id, Frozen())
        return creature if held == creature.held else creature._replace(held=held)

    sneaks, observers = (
        tuple(map(with_own_dice, scene.sneaks)),
        tuple(map(with_own_dice, scene.observers)),
    )
    return scene._replace(sneaks=sneaks, observers=observers)


def with_round(plan: Scene, round_: Scene) -> Scene:
    """The same plan, with the play that gives this round."""
    round_ = with_totals_as_dice(round_)
    splits = splits_in(round_)
    planned = own_texts(with_splits(planned_round(plan), splits))
    played = own_texts(_with_only_dice(round_, {}))
    dice = Frozen((creature.id, creature.held) for creature in round_.creatures if creature.held)
    changes = {}
    for key in planned | played:
        if planned.get(key) != played.get(key) and (field := keys.field_at(round_, key)):
            changes[field] = played.get(key, "")
    failed = plan.play.failed & {sneak.id for sneak in round_.sneaks}
    plan = with_play(plan, taken_out=taken_out_after(plan, present_stage(plan), round_))
    plan = with_play(plan, lights=lights_after(plan, present_stage(plan), round_))
    groups = {observer.group or observer.id for observer in round_.observers}
    plan = with_play(plan, alerted_here=plan.play.alerted_here & groups)
    plan = with_spent_noted(plan, present_stage(plan), round_)
    return with_play(plan, failed=failed, splits=splits, dice=dice, changes=Frozen(changes))


def refreshed(plan: Scene) -> Scene:
    """The plan with its play tidied: typed totals become dice, and removed creatures go."""
    is_waiting = bool(plan.stages) and not plan.play.stage
    return plan if is_waiting or plan.play == Play() else with_round(plan, round_of(plan))


def at_stage(route: Scene, number: int, slipped: int = 0) -> Scene:
    """The route with play at the start of a stage. Any dice that a link gave that stage count."""
    before = route.play
    by_stage = before.slips_by_stage
    if slipped > before.slipped:
        stages_without_slips = [0] * (number - 2 - len(by_stage))
        by_stage = (*by_stage, *stages_without_slips, slipped - before.slipped)
    play = Play(number, slipped, by_stage, taken_out=before.taken_out, alerted=before.alerted)
    route = route._replace(play=play._replace(lights=before.lights, spent=before.spent))
    return with_round(route, stage_ahead(route, present_stage(route), slipped))
