"""From one round or stage to the next: results are carried, and the rest is rolled again."""

from calculators.frozen import Frozen
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.dice import (
    missing_dice,
    rolls_in,
    with_dice_kept,
    without_dice,
    without_own_dice,
)
from calculators.play.grid import grid_of
from calculators.play.overlay import at_stage, planned_round, round_of, with_round
from calculators.play.round_results import (
    carried_by,
    eludes,
    failed_sneaks,
    standing_sneaks,
    with_carried,
)
from calculators.play.search import after_search, is_search
from calculators.play.standing_totals import with_totals_standing
from calculators.play.supplies import with_carried_spent
from calculators.scene.board import has_walk_ahead, moves_left
from calculators.scene.route import unplayed
from calculators.scene.scene import WAITS, Scene
from calculators.scene.settings import with_play, with_table, with_task


def next_round(plan: Scene, *, is_forgiven: bool = False) -> Scene:
    """The plan with play one round on. `is_forgiven` goes on as if no one had failed here."""
    round_ = round_of(plan)
    now = calculation_of(round_)
    failed = [] if is_forgiven else failed_sneaks(now)
    kept = _keeping_dice(now, failed)
    if round_.is_called_search:
        # The total that was searched for lasts only if it would in the task that she resumes.
        resumed = calculation_of(round_of(without_search(plan)))
        kept = [place for place in kept if place in _with_lasting_dice(resumed)]
    kept_ids = [round_.sneaks[place].id for place in kept]
    after = without_dice(round_, [roll for roll in rolls_in(now) if roll[0] not in kept_ids])
    carried = carried_by(now, range(len(round_.sneaks)), failed)
    after, plan = with_carried(after, now, carried), with_carried_spent(plan, round_, carried)
    after = after_search(plan, planned_round(plan), after)
    after = with_totals_standing(round_, after, kept_ids)
    after = _with_finished_waiting(after, now)
    elapsed = round_.table.elapsed + _minutes(now)
    after = with_table(after, round=coming_number(plan), elapsed=elapsed)
    if plan.stages:
        plan = with_play(plan, failed=frozenset() if is_forgiven else failed_in_stage(plan))
    plan = with_play(plan, before_search=Frozen())
    return with_round(plan, with_dice_kept(now, after, kept_ids))


def coming_number(plan: Scene) -> int:
    """The number of the round that follows this one."""
    return round_of(plan).table.round + (0 if _is_interrupted(plan) else 1)


def _is_interrupted(plan: Scene) -> bool:
    """Whether a search was called for before a check of a stage or a walk, which is still due."""
    if not plan.play.before_search:
        return False
    round_ = round_of(plan)
    if plan.stages:
        return round_.table.round <= checks_in_stage(plan)
    return has_walk_ahead(round_)


def without_search(plan: Scene) -> Scene:
    """The plan with the search that the GM called for called off."""
    round_ = after_search(plan, planned_round(plan), round_of(plan))
    for observer in round_.observers:
        round_ = without_own_dice(round_, observer.id)
    return with_round(with_play(plan, before_search=Frozen()), round_)


def is_settled(round_: Scene) -> bool:
    """Whether dice have been thrown in this round, and none is missing."""
    return _has_new_dice(round_) and not missing_dice(calculation_of(round_))


def is_ended_by_search(round_: Scene) -> bool:
    """Whether a search would start the next round, since this one's dice are for something else."""
    return is_settled(round_) if is_search(round_) else _has_new_dice(round_)


def _has_new_dice(round_: Scene) -> bool:
    """Whether anyone holds a die that was thrown in this round, and not kept from an earlier."""
    now = calculation_of(round_)
    kept = now.check.active if now.series.keeps_dice else standing_sneaks(now)
    throwing = [
        sneak
        for place, sneak in enumerate(round_.sneaks)
        if round_.table.round == 1 or place not in kept
    ]
    return any(creature.held for creature in (*throwing, *round_.observers))


def _keeping_dice(now: Calculation, failed: list[int]) -> list[int]:
    """The places of the sneaks who keep their dice for the next round."""
    lasting = _with_lasting_dice(now)
    if now.in_a_row > 1:
        return lasting
    grid = grid_of(now)
    return [place for place in lasting if place not in failed or any(map(eludes, grid[place]))]


def _with_lasting_dice(now: Calculation) -> list[int]:
    """The places of the sneaks whose dice are for more than one round.

    Checks in a row follow their setting. Otherwise a total stands if the game says so.
    """
    if now.series.keeps_dice:
        return list(now.check.active)
    return standing_sneaks(now) if now.in_a_row == 1 else []


def _with_finished_waiting(scene: Scene, now: Calculation) -> Scene:
    """The scene in which sneaks whose task takes fewer checks than another's wait for the rest."""
    for place in now.check.active:
        checks = now.series.by_task[now.matrix.pairs[place][0].facts.task_id]
        if checks == now.scene.table.round < now.in_a_row:
            scene = with_task(scene, scene.sneaks[place].id, WAITS)
    return scene


def _minutes(now: Calculation) -> int:
    """How long the round takes: as long as the slowest sneak's task."""
    if is_within_one_roll(now):
        return 0
    by_sneak = (now.matrix.pairs[place][0].facts for place in now.check.active)
    return max([0, *(int(facts[facts.task.minutes]) for facts in by_sneak)])


def is_within_one_roll(now: Calculation) -> bool:
    """Whether the next round is only the next move of a walk for which the sneaks roll once."""
    return now.series.keeps_dice and moves_left(now.scene) > 1


def checks_in_stage(route: Scene) -> int:
    """How many checks the present stage is played for, slip or no slip."""
    rounds = planned_round(route), round_of(route)
    return max(calculation_of(round_).in_a_row for round_ in rounds)


def is_stage_over(route: Scene) -> bool:
    """Whether the round being played is the stage's last, or beyond it."""
    return round_of(route).table.round >= checks_in_stage(route) and not _is_interrupted(route)


def failed_in_stage(route: Scene) -> frozenset[str]:
    """The ids of the sneaks who have failed in the present stage, this round included."""
    round_ = round_of(route)
    failed = failed_sneaks(calculation_of(round_))
    return route.play.failed | {round_.sneaks[place].id for place in failed}


def slips_made(route: Scene) -> int:
    """The slips of the present stage, this round included."""
    failed = len(failed_in_stage(route))
    return failed if route.table.slip_per == "sneak" else min(1, failed)


def next_stage(route: Scene, slips: int) -> Scene:
    """The route at its next stage, after so many slips in this one. After the last, play ends."""
    number, round_ = route.play.stage, round_of(route)
    if number == len(route.stages):
        return unplayed(route)
    now = calculation_of(round_)
    carried = carried_by(now, range(len(round_.sneaks)), failed_sneaks(now))
    route = with_carried_spent(route, round_, carried)
    route = at_stage(route, number + 1, route.play.slipped + slips)
    coming = round_of(route)
    if slips or coming.table.rolls != "kept":
        return route
    for sneak in round_.sneaks:
        own = coming.creature(sneak.id)
        coming = coming.with_creature(own._replace(held=Frozen(own.held | sneak.held)))
    everyone = [sneak.id for sneak in coming.sneaks]
    return with_round(route, with_dice_kept(now, coming, everyone))
