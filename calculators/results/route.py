"""A route's odds: the whole way, each stage alone, and where it ends."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.modifiers.check import Check
from calculators.modifiers.steps import Spent
from calculators.odds import route as odds
from calculators.odds.bounds import Bounds, Chance, bounds_of
from calculators.odds.job import Job
from calculators.odds.kept_dice import dice_sources
from calculators.odds.runs import Stage as OddsStage
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.lasting import ending_stage, stage_ahead
from calculators.play.route_stage import stage_for_odds, used_up_by
from calculators.play.supplies import held_in, without
from calculators.refusals import NoObservers, TooHard
from calculators.results.remarks import Remark, prohibitions, unavoidable
from calculators.scene.route import stage_names, unplayed
from calculators.scene.scene import Scene
from calculators.scene.settings import with_table


class Stage(NamedTuple):
    name: str
    alone: Fraction | None
    """With fresh dice and no alarm."""
    ends_here: Fraction | None
    prohibitions: list[Remark]
    refusal: StealthbookError | None
    bounds: Bounds | None = None
    """Of its chance alone, where that is not known exactly."""
    unavoidable: Sequence[Remark] = ()
    """What its observers find out whatever the dice say."""

    @property
    def problem(self) -> str:
        return str(self.refusal or " ".join(map(str, self.prohibitions)))


class RouteOdds(NamedTuple):
    """A route's odds, from the stage being played or else the first. Barred pairs are left out."""

    stages: list[Stage]
    success: Fraction | None
    bounds: Bounds | None = None
    """Of the chance of success, where that is not known exactly."""

    @property
    def weakest(self) -> Stage | None:
        """The stage with the lowest chance alone, if all are known and they differ."""
        chances = {stage.alone for stage in self.stages if stage.alone is not None}
        if len(chances) < 2 or any(stage.bounds for stage in self.stages):
            return None
        return next(stage for stage in self.stages if stage.alone == min(chances))


def route_odds(
    route: Scene, jobs: list[Job[Any]], calculate: Callable[[Scene], Calculation] = calculation_of
) -> RouteOdds:
    """The odds of a route as it is played: from its present round, or else from its start.

    Any job that is too long to do at once is added to `jobs`.
    """
    names, start = stage_names(route), max(0, route.play.stage - 1)
    stages: list[Stage] = []
    ahead: list[OddsStage] = []
    is_waiting = False
    used_up: Spent = frozenset()
    for place, name in enumerate(names):
        now, alerted = (
            calculate(form._replace(alarm=0)) for form in _calm_and_alerted(route, place)
        )
        alone: Chance | None = None
        refusal = None
        try:
            if _is_attempted(now, is_under_way=now.scene.table.round > 1):
                held = held_in(route, now.scene)
                planned = calculate(unplayed(without(now.scene, used_up & held)))
                used_up |= used_up_by(now, held)
                walks = [
                    version.job for version in (planned, now, alerted) if version.series.is_long
                ]
                jobs += walks
                if not all(job.is_finished for job in walks):
                    # Its steps are found between edits, and only then joined to the others.
                    alone, is_waiting = planned.job.bounds, True
                else:
                    alone = odds.chance_alone(stage_for_odds(planned), jobs)
                if place - start == len(ahead) and not is_waiting:
                    ahead.append(_stage_by_slips(route, now, alerted, calculate))
        except StealthbookError as error:
            refusal = error
        passed = Fraction(0) if place < start else None
        barred = prohibitions(now.matrix) or prohibitions(alerted.matrix)
        own_bounds = alone if isinstance(alone, Bounds) else None
        found_out = unavoidable(now.matrix)
        stages.append(Stage(name, _if_exact(alone), passed, barred, refusal, own_bounds, found_out))
    endings = _endings(route, ahead, jobs)
    bounds = _bounds(route, ahead, endings, jobs) if start + len(ahead) == len(names) else None
    if is_waiting:
        ended = (bounds_of(end).low for end in endings[:-1] if not isinstance(end, Exception))
        bounds = Bounds(Fraction(0), 1 - sum(ended, Fraction(0))).rounded()
    for place, ending in enumerate(endings[: len(ahead)], start):
        if isinstance(ending, Fraction):
            stages[place] = stages[place]._replace(ends_here=ending)
        elif isinstance(ending, StealthbookError) and not bounds:
            stages[place] = stages[place]._replace(refusal=ending)
    # Where the slips were only typed in, the odds know of no stage before the present one.
    if route.play.slips_by_stage and (lost_at := ending_stage(route)):
        for place, stage in enumerate(stages):
            stages[place] = stage._replace(ends_here=Fraction(1 if place + 1 == lost_at else 0))
    known = [stage.ends_here for stage in stages if stage.ends_here is not None]
    if len(known) == len(stages):
        return RouteOdds(stages, 1 - sum(known, Fraction(0)))
    return RouteOdds(stages, None, bounds)


def _if_exact(chance: Chance | None) -> Fraction | None:
    return chance if isinstance(chance, Fraction) else None


def _bounds(
    route: Scene,
    stages: Sequence[OddsStage],
    endings: Sequence[Chance | StealthbookError],
    jobs: list[Job[Fraction]],
) -> Bounds | None:
    """Bounds on the chance of getting through. None if it is refused for more than its size."""
    *before, last = endings
    rest = 1 - sum((end for end in before if not isinstance(end, StealthbookError)), Fraction(0))
    if not isinstance(last, StealthbookError):
        return bounds_of(last).within(bounds_of(rest)).rounded()
    if not isinstance(last, TooHard):
        return None
    # The party gets through at least when it makes no more slips.
    *_, unslipping = _endings(with_table(route, slips=route.play.slipped), stages, jobs)
    low = 0 if isinstance(unslipping, StealthbookError) else unslipping
    bounds = Bounds(bounds_of(low).low, bounds_of(rest).high).rounded()
    return bounds if bounds.says_anything else None


def _calm_and_alerted(route: Scene, place: int) -> tuple[Scene, Scene]:
    """A stage as the party finds it if it makes no more slips, and as it does after one."""
    stage, play = route.stages[place], route.play
    if place < play.stage:
        return stage, stage
    usual = stage_ahead(route, stage, play.slipped)
    may_alert = route.table.slip_alerts and place > 0 and not play.slipped and route.table.slips
    return usual, stage_ahead(route, stage, 1) if may_alert else usual


def _stage_by_slips(
    route: Scene, now: Calculation, alerted: Calculation, calculate: Callable[[Scene], Calculation]
) -> OddsStage:
    """A stage for the odds, in which any slip brings its alerted form."""
    held = held_in(route, now.scene)
    before, after = (
        stage_for_odds(form, route.table.alarm, held=held, calculate=calculate)
        for form in (now, alerted)
    )
    return lambda slips, excused, spent: (after if slips else before)(slips, excused, spent)


def _is_attempted(now: Calculation, *, is_under_way: bool) -> bool:
    """Whether a stage has odds. One that is under way goes on, although everyone is now seen."""
    if not now.scene.observers:
        raise NoObservers
    if now.is_barred:
        return is_under_way
    now.require_odds()
    return True


def _endings(
    route: Scene, stages: Sequence[OddsStage], jobs: list[Job[Fraction]]
) -> list[Chance | StealthbookError]:
    """The chance of ending at each stage, and then of getting through. An error cuts it short."""
    table, play = route.table, route.play
    if play.slipped > table.slips:
        # The route is lost already, so it ends at the first of these stages.
        return [Fraction(1), *[Fraction(0)] * len(stages)]
    failed = frozenset(map(route.place_of, play.failed))
    terms = odds.Forgiveness(table.slips, table.slip_per == "sneak", play.slipped, failed)
    endings: list[Chance | StealthbookError] = []
    try:
        for ending in odds.chances_of_ending(stages, terms, jobs):
            endings.append(ending)
    except StealthbookError as error:
        endings.append(error)
    return endings


def rolling_afresh(route: Scene, place: int) -> list[str]:
    """The names of the sneaks who have no die to keep, in a stage that keeps its dice."""
    if not place or route.stages[place].table.rolls != "kept":
        return []
    first = place - 1
    while first and route.stages[first].table.rolls == "kept":
        first -= 1
    checks = [calculation_of(stage).check for stage in route.stages[first : place + 1]]
    sources, names = dice_sources(checks)[-1], route.names("sneak")

    def rolls(check: Check, sneak: int) -> set[str]:
        recipes = check.sneaks[sneak].recipes if sneak in check.active else Frozen()
        return {roll for roll, recipe in recipes.items() if recipe.sides}

    def has_die(sneak: int) -> bool:
        earlier = (rolls(check, sneak) for check in checks[sources[sneak] : -1])
        return not rolls(checks[-1], sneak).isdisjoint(set[str]().union(*earlier))

    rolling = (sneak for sneak in checks[-1].active if rolls(checks[-1], sneak))
    return [names[sneak] for sneak in rolling if not has_die(sneak)]


class Member(NamedTuple):
    """One sneak's chances on a route, as if she went alone."""

    name: str
    stages: list[Fraction | None]
    whole_way: Fraction | None
    """With no slip."""
    is_barred: bool
    """Whether she cannot attempt some stage. She has no chance there, or for the whole way."""


def party_of(route: Scene) -> list[Member]:
    forms = (_calm_and_alerted(route, place)[0] for place in range(len(route.stages)))
    stages = [calculation_of(unplayed(stage)._replace(alarm=0)) for stage in forms]
    members = []
    for place, name in enumerate(route.names("sneak")):
        hers = frozenset(supply for supply in held_in(route, route) if supply.sneak == place)
        own = [
            stage_for_odds(stage, sneak=place, held=hers & held_in(route, stage.scene))
            for stage in stages
        ]
        chances: list[Fraction | None] = [None] * len(own)
        barred = [any(pair.forbidden for pair in stage.matrix.pairs[place]) for stage in stages]
        whole_way = None
        with suppress(StealthbookError):
            for number, stage in enumerate(stages):
                if place in stage.check.active and stage.scene.observers and not barred[number]:
                    chances[number] = _if_exact(odds.chance_alone(own[number], []))
            if any(chance is not None for chance in chances) and not any(barred):
                *_, through = odds.chances_of_ending(own, odds.Forgiveness(), [])
                whole_way = _if_exact(through)
        members.append(Member(name, chances, whole_way, any(barred)))
    return members
