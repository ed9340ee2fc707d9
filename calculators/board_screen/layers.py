"""What lies beneath the tokens and takes time: light, shading and a walk's worst step.

Each is a job that is worked at a little at a time, and remembered by what it depends on. So an
edit never waits behind one, and one that the edit did not touch carries on where it was.
"""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from calculators.advice.shading import shading
from calculators.advice.walks import WalkStep, steps_of
from calculators.board import Block, Square
from calculators.board_screen.shapes import squares_path
from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.geometry.floor import Floor, floor_of
from calculators.geometry.measure import distance
from calculators.modifiers.board_light import LightSource, light_from
from calculators.modifiers.facts import Facts
from calculators.modifiers.light import Light, carried_kind, levels_of
from calculators.pauses import Paused
from calculators.rules.inputs import scope_of
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.scene.board import space_of, with_token
from calculators.scene.scene import Scene, Values, side_of
from calculators.scene.settings import unrolled

SLICE_SECONDS = 0.012
"""The longest that an edit should wait behind a job."""
BANDS = (0, 25, 50, 75, 95)
"""The least chance in each shade, in per cent."""
Result = TypeVar("Result")


class LayerJob(Generic[Result]):
    """Work on a layer of the board, done in slices of time."""

    def __init__(self, work: Paused[Result]) -> None:
        self._work = work
        self.is_done = False
        self.result: Result | None = None
        self.refusal = ""

    def advance(self) -> None:
        """Works for one slice of time."""
        deadline = monotonic() + SLICE_SECONDS
        try:
            next(self._work)
            while monotonic() < deadline:
                next(self._work)
        except StopIteration as stop:
            self.is_done, self.result = True, stop.value
        except StealthbookError as error:
            self.is_done, self.refusal = True, str(error)


class Shades(NamedTuple):
    """The shading of a board, as SVG paths."""

    bands: dict[int, str]
    """By the place of the band in `BANDS`."""
    exposed: str


def light_job(scene: Scene) -> LayerJob[dict[int, str]] | None:
    """For each level of light, the path of the squares that have it. None with no lights."""
    lighting, board = scene.ruleset.lighting, scene.board
    if lighting is None or board is None:
        return None
    sources = [LightSource(kind, Block.of(square), faces) for kind, square, faces in board.lights]
    for creature in scene.sneaks + scene.observers:
        key = lighting.sneak_light if side_of(creature.id) == "sneak" else lighting.observer_light
        if creature.is_out or not (key in creature.values or key in scene.values):
            continue
        facts = Facts(scene.ruleset, scene.task_id, Frozen(scene.values | creature.values))
        kind, space = carried_kind(facts, key), space_of(scene, creature)
        if space and kind != NO_LIGHT:
            sources.append(LightSource(kind, space, creature.token.faces))
    setting = Frozen(entry for entry in scene.values.items() if scope_of(entry[0]) == "scene")
    return _light_job(scene.ruleset, setting, floor_of(board), tuple(sources)) if sources else None


@lru_cache(maxsize=4)
def _light_job(
    ruleset: Ruleset, setting: Values, floor: Floor, sources: tuple[LightSource, ...]
) -> LayerJob[dict[int, str]]:
    def work() -> Paused[dict[int, str]]:
        levels: dict[Square, int] = {}
        for source in sources:
            job = _source_job(ruleset, setting, floor, source)
            while not job.is_done:
                yield
                job.advance()
            for square, level in (job.result or {}).items():
                levels[square] = max(level, levels.get(square, 0))
        return _paths(levels.items())

    return LayerJob(work())


@lru_cache(maxsize=256)
def _source_job(
    ruleset: Ruleset, setting: Values, floor: Floor, source: LightSource
) -> LayerJob[dict[Square, int]]:
    def work() -> Paused[dict[Square, int]]:
        scale, board, space = scale_of(ruleset), floor.board, source.space
        by_distance = _levels(ruleset, setting, source.kind, board.columns + board.rows)
        reach, levels = len(by_distance) - 1, {}
        for row in range(max(space.top - reach, 0), min(space.bottom + reach + 1, board.rows)):
            yield
            first, last = max(space.left - reach, 0), min(space.right + reach, board.columns - 1)
            for square in Block(first, row, last, row).squares:
                block = Block.of(square)
                away = distance(space, block, scale.diagonal)
                if away <= reach and light_from(ruleset, floor, source, block):
                    levels[square] = by_distance[away]
        return levels

    return LayerJob(work())


@lru_cache(maxsize=64)
def _levels(ruleset: Ruleset, setting: Values, kind: str | int, furthest: int) -> list[int]:
    """A light's level for ordinary eyes at each number of squares, for as far as it reaches."""
    facts, side, levels = Facts(ruleset, ruleset.main_task, setting), scale_of(ruleset).square, []
    for squares in range(furthest + 1):
        away = squares * side
        light = Light("", away, kind) if isinstance(kind, int) else Light(kind, away)
        if not (level := next(iter(levels_of(light, facts).values()), 0)):
            break
        levels.append(level)
    return levels


def shading_job(scene: Scene, who: str) -> LayerJob[Shades]:
    """Her own square makes no difference to it, so moving her does not start it again."""
    token = scene.creature(who).token
    return _shading_job(with_token(unrolled(scene), who, token._replace(moves=(((0, 0),),))), who)


@lru_cache(maxsize=4)
def _shading_job(scene: Scene, who: str) -> LayerJob[Shades]:
    def work() -> Paused[Shades]:
        found = yield from shading(scene, who)
        bands = {chance: _band(chance) for chance in set(found.chances.values())}
        shades = _paths((square, bands[chance]) for square, chance in found.chances.items())
        return Shades(shades, squares_path(found.exposed))

    return LayerJob(work())


def _band(chance: Fraction) -> int:
    return sum(chance * 100 >= least for least in BANDS) - 1


def walk_job(scene: Scene) -> LayerJob[list[WalkStep]]:
    return _walk_job(unrolled(scene))


@lru_cache(maxsize=4)
def _walk_job(scene: Scene) -> LayerJob[list[WalkStep]]:
    return LayerJob(steps_of(scene))


def _paths(levels: Iterable[tuple[Square, int]]) -> dict[int, str]:
    squares = defaultdict(list)
    for square, level in levels:
        squares[level].append(square)
    return {level: squares_path(squares[level]) for level in sorted(squares)}
