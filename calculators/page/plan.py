"""A route as its Plan screen and its printed page draw it."""

from fractions import Fraction
from typing import NamedTuple

from calculators.page.stage_words import ObserverWords, StageWords
from calculators.play.lasting import ending_stage, stage_ahead
from calculators.results.route import RouteOdds, Stage, rolling_afresh
from calculators.scene.scene import Scene
from calculators.wording import listed


class Leg(NamedTuple):
    """One stage's line in the plan of a route."""

    stage: Stage
    reached: Fraction | None
    """The chance of getting this far."""
    observers: list[ObserverWords]
    sneaks_scores: list[str]
    circumstances: list[str]
    note: str
    mark: str
    """A word beside its name, if it stands out."""
    is_ahead: bool
    """Whether it has still to be passed, on a route that is not lost."""
    span: str
    """What `beyond` is the chance of: “for stages 1–3, with slips”."""

    @property
    def beyond(self) -> Fraction | None:
        """The chance that the party is still going after it."""
        if self.reached is None or self.stage.ends_here is None:
            return None
        return self.reached - self.stage.ends_here


def legs(route: Scene, way: RouteOdds) -> list[Leg]:
    found: list[Leg] = []
    present, ending = route.play.stage, ending_stage(route)
    for number, (scene, stage) in enumerate(zip(route.stages, way.stages, strict=True), 1):
        if number > present:
            scene = stage_ahead(route, scene, route.play.slipped)
        words, is_ahead = StageWords(scene), number >= present and not ending
        marks = {"ended here": number == ending, "now": number == present}
        marks["weakest"] = is_ahead and stage is way.weakest
        found.append(
            Leg(
                stage,
                found[-1].beyond if found else Fraction(1),
                words.observers,
                words.sneaks_scores,
                words.circumstances + _kept_dice(route, number - 1),
                scene.table.note,
                next((mark for mark, applies in marks.items() if applies), ""),
                is_ahead,
                _span(route, number),
            )
        )
    return found


def _span(route: Scene, last: int) -> str:
    first = route.play.stage or 1
    stages = f"for stages {first}–{last}" if first < last else ""
    slips = "with slips" if route.table.slips > route.play.slipped else ""
    return ", ".join(filter(None, [stages, slips])) or "from here"


def _kept_dice(route: Scene, place: int) -> list[str]:
    if afresh := rolling_afresh(route, place):
        return [f"No die to keep for {listed(afresh)}"]
    kept = "Dice kept until a slip" if route.table.slips else "Dice kept"
    return [kept] if route.stages[place].table.rolls == "kept" else []
