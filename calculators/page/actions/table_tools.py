"""What the GM does between rolls: move, raise the alarm, take out, search.

A target is a creature's prefix, or `EVERYONE`. Where it is a group, a value may number one member.
"""

from collections.abc import Callable
from functools import partial

from calculators.link import keys
from calculators.link.values import read_number
from calculators.page.actions.playing import told
from calculators.page.targets import place_of
from calculators.page.visit import Visit
from calculators.play.alarm import members_on_alert, on_alert
from calculators.play.calculation import calculation_of
from calculators.play.dice import with_dice_kept, without_own_dice
from calculators.play.diversion import DIVERSION, alerted_by_diversion
from calculators.play.edit_effects import with_edit_effects
from calculators.play.grid import grid_of
from calculators.play.overlay import round_of, with_round
from calculators.play.round_results import eludes
from calculators.play.rounds import is_ended_by_search, is_settled, next_round, without_search
from calculators.play.search import can_search, is_by_suspicion, is_search, search_task, with_search
from calculators.play.standing_totals import with_totals_standing
from calculators.play.stillness import no_longer_still
from calculators.scene.cast import is_cast
from calculators.scene.distances import DISTANCE, moved
from calculators.scene.groups import members_apart
from calculators.scene.scene import EVERYONE, MAX_OBSERVERS, Creature, Field, Scene, numbered
from calculators.scene.settings import with_play, with_value
from calculators.wording import listed

MOST_MOVED = 10_000


def _named(visit: Visit, target: str) -> Creature | None:
    """The creature of the round that a target names. None if it has since gone."""
    place = place_of(visit.played, visit.painted, target)
    round_ = round_of(visit.in_play)
    who = place.field.who if place else ""
    return next((creature for creature in round_.creatures if creature.id == who), None)


def coming_round(visit: Visit, is_over: Callable[[Scene], bool] = is_settled) -> Scene:
    """The round that a change is made in. One that its dice have settled is logged and left first.

    Otherwise the same dice would be judged again, and a sighting could be undone.
    """
    visit.begin_play()
    round_ = round_of(visit.scene)
    if is_over(round_):
        visit.record(told(visit, round_))
        visit.change(next_round(visit.scene))
    return round_of(visit.scene)


def _members(round_: Scene, observer: Creature, member: str) -> tuple[Scene, list[str]]:
    """The round with this observer, or one member of his, in parts of their own; their ids.

    His group may have come apart since he was named.
    """
    chosen = range(observer.first, observer.first + observer.number)
    if member:
        number = read_number(member, 1, MAX_OBSERVERS)
        chosen = range(number - 1, number)
    found = []
    for part in round_.observers:
        if (part.group or part.id) == (observer.group or observer.id):
            round_, ids = members_apart(round_, part.id, [n - part.first for n in chosen])
            found += ids
    return round_, found


def _name(round_: Scene, observer: Creature, member: str) -> str:
    if not member:
        return round_.name_of(observer.id)
    return numbered(round_.group_names("observer")[round_.place_of(observer.id)], int(member))


def _move(visit: Visit, target: str, farther: str) -> None:
    amount = read_number(farther, -MOST_MOVED, MOST_MOVED)
    scout = None if target == EVERYONE else _named(visit, target)
    if not scout and target != EVERYONE:
        return
    before = coming_round(visit)
    movers = [sneak.id for sneak in ([scout] if scout else before.sneaks)]
    after = no_longer_still(moved(before, movers, amount), movers)
    visit.change_round(with_edit_effects(before, after, keys.field_for_all(DISTANCE)))
    who = "The party"
    if scout or len(before.sneaks) == 1:
        who = before.name_of((scout or before.sneaks[0]).id)
    far = f"{abs(amount)} {before.ruleset.inputs[DISTANCE].part.unit}".strip()
    visit.record(f"{who} moves {far} {'farther' if amount > 0 else 'nearer'}.")


def _raise_alarm(visit: Visit, target: str, _: str) -> None:
    observer = None if target == EVERYONE else _named(visit, target)
    if not observer and target != EVERYONE:
        return
    who = (observer.group or observer.id) if observer else EVERYONE
    before = coming_round(visit)
    round_, plan = on_alert(before, [who]), visit.scene
    if is_cast(plan, who) or (plan.stages and who == EVERYONE):
        plan = with_play(plan, alerted=plan.play.alerted | {who})
    else:
        groups = (
            {other.group or other.id for other in round_.observers} if who == EVERYONE else {who}
        )
        plan = with_play(plan, alerted_here=plan.play.alerted_here | groups)
    visit.change(with_round(plan, round_))
    name = round_.group_names("observer")[round_.place_of(who)] if observer else "Everyone"
    visit.record(f"{name} is on alert.")
    is_lasting = who in plan.play.alerted and plan.play.stage < len(plan.stages)
    later = ", in later stages too" if is_lasting else ""
    is_idle = calculation_of(before).check == calculation_of(round_).check
    may_search = can_search(round_) and not is_search(round_)
    advice = " If they go looking, have them search." if is_idle and may_search else ""
    visit.offer_undo(f"{name} is on alert{later}.{advice}")


def _divert(visit: Visit, target: str, _: str) -> None:
    if not (sneak := _named(visit, target)) or DIVERSION not in visit.ruleset.inputs:
        return
    before, field = coming_round(visit), Field(DIVERSION, sneak.id)
    after = with_edit_effects(before, with_value(before, field, DIVERSION, True), field)
    visit.change_round(after)
    alerted = alerted_by_diversion(calculation_of(after), after.place_of(sneak.id))
    names = [after.names("observer")[place] for place in alerted]
    result = f", which alerts {listed(names, most=12)}" if names else ""
    visit.record(f"{after.name_of(sneak.id)} makes a diversion{result}.")


def _take_out(visit: Visit, target: str, member: str) -> None:
    _set_out(visit, target, member, is_out=True)


def _bring_back(visit: Visit, target: str, member: str) -> None:
    _set_out(visit, target, member, is_out=False)


def _set_out(visit: Visit, target: str, member: str, *, is_out: bool) -> None:
    if not (observer := _named(visit, target)):
        return
    name = _name(round_of(visit.in_play), observer, member)
    round_, parts = _members(coming_round(visit), observer, member)
    for who in parts:
        round_ = round_.with_creature(round_.creature(who)._replace(is_out=is_out))
        round_ = without_own_dice(round_, who)
    visit.change_round(round_)
    visit.record(f"{'Taken out' if is_out else 'Brought back'}: {name}.")


def _search(visit: Visit, target: str, member: str) -> None:
    """Has an observer search, or everyone. While some search, each pick adds or drops one."""
    observer = None if target == EVERYONE else _named(visit, target)
    if not observer and target != EVERYONE:
        return
    if is_by_suspicion(visit.ruleset):
        _make_suspicious(visit, observer, member)
        return
    last = round_of(visit.in_play)
    round_ = coming_round(visit, is_ended_by_search)
    is_adding = is_search(last) and not is_settled(last)
    if not is_adding:
        round_ = _search_begun(visit, last, round_)
    picked: list[str] = []
    if observer:
        round_, picked = _members(round_, observer, member)
    present = {other.id for other in round_.observers if not other.is_out}
    searching = {who for who in present if round_.creature(who).searches}
    is_switch = is_adding and picked and searching != present
    searching = (searching ^ set(picked) if is_switch else set(picked)) or present
    for other in round_.observers:
        searches = other.is_out or other.id in searching
        round_ = round_.with_creature(other._replace(searches=searches))
        round_ = round_ if searches else without_own_dice(round_, other.id)
    visit.change_round(round_)


def _make_suspicious(visit: Visit, observer: Creature | None, member: str) -> None:
    """Has an observer search the totals of this round, or everyone. The others are as they were."""
    visit.begin_play()
    round_ = round_of(visit.scene)
    name, picked = "Everyone", [other.id for other in round_.observers if not other.is_out]
    if observer:
        name = _name(round_, observer, member)
        round_, picked = _members(round_, observer, member)
    for who in picked:
        round_ = round_.with_creature(round_.creature(who)._replace(searches=True))
    visit.change_round(members_on_alert(round_, picked))
    visit.record(f"{name} searches.")


def _search_begun(visit: Visit, last: Scene, coming: Scene) -> Scene:
    """The coming round as a search, of the `last` round's totals unless its task has its own."""
    round_, former = with_search(coming)
    visit.change(with_play(visit.scene, before_search=former))
    task = search_task(round_.ruleset)
    if task and not round_.ruleset.tasks[task].part.takes_over:
        return round_
    was = calculation_of(last)
    hiding = [
        sneak
        for sneak, row in zip(last.sneaks, grid_of(was), strict=True)
        if sneak.held and round_.task_of(sneak) and any(map(eludes, row))
    ]
    for sneak in hiding:
        round_ = round_.with_creature(round_.creature(sneak.id)._replace(held=sneak.held))
    ids = [sneak.id for sneak in hiding]
    return with_dice_kept(was, with_totals_standing(last, round_, ids), ids)


def _call_off_search(visit: Visit, *_: str) -> None:
    visit.change(without_search(visit.scene))


def _picked(
    action: Callable[[Visit, str, str], None], visit: Visit, target: str, value: str
) -> None:
    """A pick closes the dialog that offered it."""
    visit.view = visit.view._replace(dialog="")
    action(visit, target, value)


ACTIONS = {
    "move": partial(_picked, _move),
    "raise-alarm": partial(_picked, _raise_alarm),
    "divert": _divert,
    "take-out": partial(_picked, _take_out),
    "bring-back": partial(_picked, _bring_back),
    "search": partial(_picked, _search),
    "call-off-search": partial(_picked, _call_off_search),
}
