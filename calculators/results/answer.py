"""The answer to a scene or a route, and its JSON."""

from fractions import Fraction
from typing import Any, NamedTuple

from calculators.errors import LinkError, StealthbookError, TooLargeError
from calculators.link.cut_short import refuse_cut_short
from calculators.link.reading import problems_in
from calculators.modifiers.pair import Pair
from calculators.odds.bounds import Bounds
from calculators.odds.job import Job
from calculators.odds.procedure import Odds
from calculators.pauses import Paused, finished
from calculators.play.calculation import calculation_of
from calculators.play.grid import Cell, grid_of
from calculators.play.overlay import scene_at
from calculators.results.remarks import Remark, prohibitions
from calculators.results.route import RouteOdds, route_odds
from calculators.rules.effects import STEALTH
from calculators.rules.ruleset import Ruleset
from calculators.scene.scene import Scene

MAX_DIGITS = 1000


class Answer(NamedTuple):
    scene: Scene
    odds: Odds | None
    """Leaving out the pairs for which the task is barred."""
    prohibitions: list[Remark]
    refusal: StealthbookError | None
    """Why a task that can be attempted has neither odds nor bounds."""
    total: int | None = None
    """What the first sneak adds to the die against the first observer."""
    opposing: int | None = None
    checks: int = 1
    route: RouteOdds | None = None
    bounds: Bounds | None = None
    """Of the chance of success, in place of odds that take too long."""
    is_long: bool = False
    """Whether some of the work on it could not be done at once."""
    is_finished: bool = True
    """Whether more work would change nothing."""

    @property
    def allowed(self) -> bool:
        return not self.prohibitions

    @property
    def goal(self) -> str:
        """What the chance is of: the words that complete "52% chance …"."""
        scene = self.scene
        if scene.stages:
            return "to get the rest of the way" if scene.play.stage else "to get all the way"
        tasks = filter(None, map(scene.task_of, scene.sneaks))
        goal, *others = {scene.ruleset.tasks[task].part.goal for task in tasks} or {""}
        through = f" through {self.checks} checks" if self.checks > 1 else ""
        return ("that all succeed" if others else goal) + through

    @property
    def exact_success(self) -> str | None:
        return _exact(self.odds)

    def require_answered(self) -> None:
        """Raises the refusal, if any, except in a lone scene whose task is barred for someone."""
        if self.refusal and (self.allowed or self.route):
            raise self.refusal

    def as_json(self) -> dict[str, Any]:
        """The fields of `stealthbook odds --json`."""
        self.require_answered()
        odds = self.odds if self.allowed else None
        grid = [] if self.route else grid_of(calculation_of(self.scene))
        return {
            "allowed": self.allowed,
            "total": self.total,
            "opposing": self.opposing,
            "success": _exact(odds),
            "probability": float(odds.success) if odds else None,
            "bounds": _bounds_json(self.bounds if self.allowed else None),
            "outcomes": _outcomes_json(odds),
            "success_where_allowed": self.exact_success,
            "pairs": [
                _pair_json(cell) for row in grid for cell in row if cell.task and cell.takes_part
            ],
            "stages": _stages_json(self.route) if self.route else [],
        }


def calculate(ruleset: Ruleset, fragment: str) -> Answer:
    """The answer to a link's fragment. Raises `LinkError`, naming each field it cannot use."""
    refuse_cut_short(fragment)
    scene = scene_at(ruleset, fragment)
    if problems := problems_in(scene):
        raise LinkError("\n".join(problems))
    return finished(finishing(answer_to(scene)))


def finishing(answer: Answer) -> Paused[Answer]:
    """The answer once its long jobs are done: exact if it can be, or else with closer bounds."""
    long_jobs: list[Job[Any]] = []
    # A route's jobs may come to light only once its walks are laid out.
    while not answer.is_finished:
        while long_jobs:
            yield from long_jobs.pop(0).finish()
        answer = _answer_noting(answer.scene, long_jobs)
    return answer


def answer_to(scene: Scene) -> Answer:
    """The answer that can be had at once. It may be only bounds, until `finishing` has run."""
    return _answer_noting(scene, [])


def _answer_noting(scene: Scene, long_jobs: list[Job[Any]]) -> Answer:
    """What `answer_to` returns. Any job that is too long to do at once is added to `long_jobs`."""
    # A search that interrupts a route is answered by itself.
    scene = next((stage for stage in scene.stages if stage.is_called_search), scene)
    answer = (_answer_to_route if scene.stages else _answer_to_scene)(scene, long_jobs)
    is_finished = all(job.is_finished for job in long_jobs)
    return answer._replace(is_long=bool(long_jobs), is_finished=is_finished)


def _answer_to_scene(scene: Scene, long_jobs: list[Job[Any]]) -> Answer:
    now = calculation_of(scene)
    result = now.result if scene.observers else None
    odds = None if isinstance(result, StealthbookError) else result
    refusal = result if isinstance(result, StealthbookError) else None
    first_row = now.matrix.pairs[0]
    main_pair = next((pair for pair in first_row if pair.takes_part), first_row[0])
    total, opposing = _main_totals(main_pair)
    opposing = opposing if scene.observers else None
    barred = prohibitions(now.matrix)
    answer = Answer(scene, odds, barred, refusal, total, opposing, now.in_a_row)
    if result is None or not now.job.is_long:
        return answer
    bounds = now.job.bounds
    if bounds and (bounds.says_anything or not now.job.is_finished):
        answer = answer._replace(refusal=None, bounds=bounds)
    long_jobs.append(now.job)
    return answer


def _answer_to_route(route: Scene, long_jobs: list[Job[Any]]) -> Answer:
    way = route_odds(route, long_jobs)
    ahead = way.stages[max(0, route.play.stage - 1) :]
    barred = [
        remark._replace(whom=": ".join(filter(None, [stage.name, remark.whom])))
        for stage in ahead
        for remark in stage.prohibitions
    ]
    refusals = (_with_stage_name(stage.name, stage.refusal) for stage in ahead if stage.refusal)
    odds = None if way.success is None else Odds(way.success, {})
    refusal = next(refusals, None)
    return Answer(route, odds, barred, refusal, route=way, bounds=way.bounds)


def _with_stage_name(stage: str, refusal: StealthbookError) -> StealthbookError:
    """A stage's refusal as an error of the whole route, which names the stage."""
    kind = TooLargeError if isinstance(refusal, TooLargeError) else StealthbookError
    return kind(f"{stage}: {refusal}")


def _main_totals(pair: Pair) -> tuple[int | None, int | None]:
    """Both sides' modifiers in the pair's first contest of Stealth, or else in its last."""
    rolls, contests = pair.facts.ruleset.rolls, pair.contests
    of_stealth = [
        contest for contest in contests if STEALTH in (contest.sneak, rolls[contest.sneak].like)
    ]
    if not contests:
        return None, None
    main = of_stealth[0] if of_stealth else contests[-1]
    return pair.ledgers[main.sneak].total, pair.ledgers[main.observer].total


def _fraction_text(*chances: Fraction | None) -> str | None:
    """The first chance as a fraction. None if any of them is unknown or too long to print."""
    is_short = all(chance is not None and chance.denominator < 10**MAX_DIGITS for chance in chances)
    return str(chances[0]) if is_short else None


def _exact(odds: Odds | None) -> str | None:
    return _fraction_text(odds.success, *odds.outcomes.values()) if odds else None


def _bounds_json(bounds: Bounds | None) -> dict[str, float] | None:
    return {"low": float(bounds.low), "high": float(bounds.high)} if bounds else None


def _outcomes_json(odds: Odds | None) -> dict[str, str] | None:
    if not (odds and odds.outcomes and _exact(odds)):
        return None
    return {name: str(chance) for name, chance in odds.outcomes.items() if chance}


def _pair_json(cell: Cell) -> dict[str, Any]:
    return {
        "sneak": f"s{cell.sneak + 1}",
        "observer": f"o{cell.observer + 1}",
        "allowed": cell.is_allowed,
        "success": _exact(cell.alone),
        "outcomes": _outcomes_json(cell.alone),
    }


def _stages_json(way: RouteOdds) -> list[dict[str, Any]]:
    """Each stage's JSON. A barred stage has no `alone`, and from there on no `ends_here`."""
    stages, is_open = [], True
    for name, alone, ends_here, barred, *_ in way.stages:
        if barred:
            alone, is_open = None, False
        if not is_open:
            ends_here = None
        stages.append(
            {"name": name, "alone": _fraction_text(alone), "ends_here": _fraction_text(ends_here)}
        )
    return stages
