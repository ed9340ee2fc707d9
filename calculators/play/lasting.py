"""What lasts between stages: slips, lights, what is spent, and what was done to the cast."""

from itertools import accumulate

from calculators.frozen import Frozen
from calculators.play.alarm import alert_values, on_alert
from calculators.play.supplies import held_in, spent_in_play, without
from calculators.scene.groups import members_apart
from calculators.scene.scene import EVERYONE, Field, Scene
from calculators.scene.settings import light_key, with_value


def alerted_stage(route: Scene, stage: Scene, slips: int) -> Scene:
    """A stage with its observers as alert as the GM, and so many earlier slips, have made them."""
    whom = {EVERYONE} if slips and route.table.slip_alerts else route.play.alerted
    return on_alert(stage, whom)._replace(alarm=route.table.alarm * slips)


def alerted_ids(plan: Scene, round_: Scene) -> set[str]:
    """The ids of the observers whom an alarm has reached, and who have not dozed off since."""
    whom = plan.play.alerted | plan.play.alerted_here
    is_everyone = EVERYONE in whom or (plan.play.slipped and plan.table.slip_alerts)
    ended = [key for key, value in alert_values(plan.ruleset).items() if value is False]
    return {
        observer.id
        for observer in round_.observers
        if is_everyone or (observer.group or observer.id) in whom
        if not any(observer.values.get(key, round_.inherited(key)) for key in ended)
    }


def stage_ahead(route: Scene, stage: Scene, slips: int) -> Scene:
    """A stage as the party will find it, after so many slips."""
    stage = alerted_stage(route, stage, slips)
    stage = without(stage, spent_in_play(route) & held_in(route, stage))
    key = light_key(route.ruleset, "sneak")
    for who, kind in route.play.lights.items():
        if _light_kind(stage, who) == _light_kind(route, who):
            stage = with_value(
                stage, Field("", who), key, route.ruleset.inputs[key].part.options[kind]
            )
    for who, members in route.play.taken_out.items():
        if not stage.creature(who).is_out:
            stage, parts = members_apart(stage, who, members)
            for part in parts:
                stage = stage.with_creature(stage.creature(part)._replace(is_out=True))
    return stage


def taken_out_after(route: Scene, planned: Scene, round_: Scene) -> Frozen[str, frozenset[int]]:
    """The members of the cast who are taken out, given this round of the `planned` stage."""
    taken_out = route.play.taken_out
    if not route.stages:
        return taken_out
    for member in planned.observers[: len(route.observers)]:
        parts = (part for part in round_.observers if (part.group or part.id) == member.id)
        members = {n for n in taken_out.get(member.id, ()) if member.is_out or n >= member.number}
        for part in parts:
            if part.is_out and not member.is_out:
                members.update(range(part.first, part.first + part.number))
        taken_out = taken_out.put(member.id, frozenset(members) or None)
    return taken_out


def lights_after(route: Scene, planned: Scene, round_: Scene) -> Frozen[str, str]:
    """The lights that sneaks have lit or put out, given this round of the `planned` stage."""
    lights = route.play.lights
    if not (route.stages and light_key(route.ruleset, "sneak")):
        return lights
    for sneak in route.sneaks:
        usual, here, now = (_light_kind(scene, sneak.id) for scene in (route, planned, round_))
        # A stage that plans another light for her says nothing of the stages after it.
        if now != here or here == usual:
            lights = lights.put(sneak.id, None if now == usual else now)
    return lights


def _light_kind(scene: Scene, who: str) -> str:
    key = light_key(scene.ruleset, "sneak")
    return str(scene.creature(who).values.get(key, scene.inherited(key)))


def ending_stage(route: Scene) -> int:
    """The number of the stage whose slips were one too many, or 0 while the route is not lost.

    Slips that were typed in, and not made in any stage, count as made in the last one played.
    """
    play, allowed = route.play, route.table.slips
    if play.slipped <= allowed:
        return 0
    so_far = enumerate(accumulate(play.slips_by_stage[: play.stage - 1]), 1)
    return next((number for number, slips in so_far if slips > allowed), max(1, play.stage - 1))
