"""Dice are thrown, and rounds and stages go by."""

from collections.abc import Collection

from calculators.page.edits import Edit, Notice, View
from calculators.page.visit import Visit
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.dice import missing_dice
from calculators.play.overlay import round_of
from calculators.play.rolling import has_dice_left, rolled
from calculators.play.rounds import (
    checks_in_stage,
    is_stage_over,
    next_round,
    next_stage,
    slips_made,
)
from calculators.results.states import round_sentence
from calculators.scene.route import stage_names, unplayed
from calculators.scene.scene import SIDES, Held, Scene
from calculators.scene.settings import unrolled
from calculators.wording import counted, listed

ANYWAY = "anyway"
"""The value of a `next` edit that answers the question put by the last one."""


def told(visit: Visit, round_: Scene, only: Collection[int] | None = None) -> str:
    """A round as the log has it."""
    sentence, number = round_sentence(calculation_of(round_), only), round_.table.round
    when = f"Round {number}"
    if stage := visit.in_play.play.stage:
        name = stage_names(visit.scene)[stage - 1]
        when = name if number == 1 else f"{name}, round {number}"
    return f"{when}: {sentence}" if sentence else ""


def _roll(visit: Visit, whom: str, _: str) -> None:
    round_ = round_of(visit.in_play)
    sides = [side for side in SIDES if whom in ("all", side)]
    if (after := rolled(round_, sides, visit.random)) != round_:
        visit.change_round(after)
    else:
        visit.notice = Notice("No die is left to roll this round.")


def _unroll(visit: Visit, *_: str) -> None:
    visit.change_round(unrolled(round_of(visit.in_play)))


def _next(visit: Visit, step: str, answer: str) -> None:
    """Go on a round, or a stage if this one is over. The target `round` plays on in it."""
    if answer != ANYWAY and (question := _question(visit.in_play)):
        visit.notice = Notice(question, Edit("next", step, ANYWAY), button="Go on")
        return
    visit.begin_play()
    plan = visit.scene
    visit.view = visit.view._replace(row=0)
    sentence = told(visit, round_of(plan))
    if step == "round" or not (plan.stages and is_stage_over(plan)):
        visit.record(sentence)
        visit.change(next_round(plan))
    elif slips := slips_made(plan):
        lead = "The stage cost" if plan.play.failed else "That is"
        _leave_stage(visit, slips, f"{sentence} {lead} {counted(slips, 'slip')}.".strip())
    else:
        _leave_stage(visit, 0, sentence)


def _question(plan: Scene) -> str:
    """What to ask before a route goes on from a round that has decided nothing."""
    if not plan.stages:
        return ""
    round_ = round_of(plan)
    now = calculation_of(round_)
    if now.is_barred and not slips_made(plan) and round_.table.round == 1:
        return "No one can attempt this stage. Skip it?"
    if round_.table.round > checks_in_stage(plan) and not now.check.has_held_dice:
        # Its checks are all played, and no one has begun another.
        return ""
    return f"{_still_to_roll(now)} Go on anyway?" if has_dice_left(now) else ""


def _still_to_roll(now: Calculation) -> str:
    """Who has yet to roll, as a sentence."""
    names = {}
    for who, roll in missing_dice(now):
        creature, name = now.scene.creature(who), now.scene.name_of(who)
        left = creature.number - len(creature.held.get(roll, Held()).faces)
        names[who] = f"{name} ({left} of {creature.number})" if creature.number > 1 else name
    if not names:
        return "A search or a tie is still to be rolled."
    return f"Still to roll: {listed([*names.values()], most=4)}."


def _forgive(visit: Visit, _: str, answer: str) -> None:
    """The GM overrules the dice: play goes on as if no one had failed in this stage."""
    if not (visit.scene.stages and slips_made(visit.in_play)):
        return
    if answer != ANYWAY and (question := _question(visit.in_play)):
        visit.notice = Notice(question, Edit("forgive", "", ANYWAY), button="Go on")
        return
    visit.begin_play()
    sentence = f"{told(visit, round_of(visit.scene))} Forgiven.".strip()
    if is_stage_over(visit.scene):
        _leave_stage(visit, 0, sentence)
    else:
        visit.record(sentence)
        visit.change(next_round(visit.scene, is_forgiven=True))


def _leave_stage(visit: Visit, slips: int, sentence: str) -> None:
    route = visit.scene
    visit.record(sentence)
    if route.play.stage == len(route.stages):
        is_through = route.play.slipped + slips <= route.table.slips
        ending = "The party is through." if is_through else "The party did not make it."
        visit.view = View("plan", ending=ending)
        visit.offer_undo("Back to the plan.")
    visit.change(next_stage(route, slips))


def _stop(visit: Visit, *_: str) -> None:
    visit.change(unplayed(visit.scene))
    if not visit.scene.route_left:
        visit.log = []
    visit.offer_undo("Back to the plan." if visit.scene.stages else "Back to round 1.")


ACTIONS = {"roll": _roll, "unroll": _unroll, "next": _next, "forgive": _forgive, "stop": _stop}
