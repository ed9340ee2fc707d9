"""What lies beneath the tokens and takes time: light, shading and a walk's worst step.

Each is a job that is worked at a little at a time, and remembered by what it depends on. So an
edit never waits behind one, and one that the edit did not touch carries on where it was.
"""

from fractions import Fraction
from functools import lru_cache
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from calculators.advice.shading import shading
from calculators.advice.walks import WalkRisk, risk_of
from calculators.board_screen.shapes import paths_by_level, squares_path
from calculators.errors import StealthbookError
from calculators.pauses import Paused
from calculators.scene.board import with_token
from calculators.scene.scene import Scene
from calculators.scene.settings import unrolled

SLICE_SECONDS = 0.02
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


def shading_job(scene: Scene, who: str) -> LayerJob[Shades]:
    """The job that shades the board for a sneak. Moving her does not start it again."""
    token = scene.creature(who).token
    return _shading_job(with_token(unrolled(scene), who, token._replace(moves=(((0, 0),),))), who)


@lru_cache(maxsize=4)
def _shading_job(scene: Scene, who: str) -> LayerJob[Shades]:
    def work() -> Paused[Shades]:
        found = yield from shading(scene, who)
        bands = {chance: _band(chance) for chance in set(found.chances.values())}
        shades = paths_by_level((square, bands[chance]) for square, chance in found.chances.items())
        return Shades(shades, squares_path(found.exposed))

    return LayerJob(work())


def _band(chance: Fraction) -> int:
    return sum(chance * 100 >= least for least in BANDS) - 1


def walk_job(scene: Scene) -> LayerJob[WalkRisk]:
    return _walk_job(unrolled(scene))


@lru_cache(maxsize=4)
def _walk_job(scene: Scene) -> LayerJob[WalkRisk]:
    return LayerJob(risk_of(scene))
