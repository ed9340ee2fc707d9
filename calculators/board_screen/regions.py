"""The board's regions of the page: at once, and as its slower layers are finished."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, ModuleLoader
from markupsafe import Markup

from calculators.board_screen.editor import BoardEditor
from calculators.board_screen.layers import BANDS
from calculators.board_screen.pairs import pair_view, why_risky
from calculators.board_screen.pictures import USUAL_SPAN
from calculators.board_screen.screen import BoardScreen
from calculators.board_screen.tokens import angle_of
from calculators.page.grid import Pairing
from calculators.page.rendering import environment
from calculators.page.screen import Screen


class BoardRegions:
    def __init__(self, screen: Screen, loader: BaseLoader) -> None:
        self._board, self._templates = BoardScreen(screen), _environment(loader)

    @property
    def is_unfinished(self) -> bool:
        return bool(self._board.unfinished)

    def now(self) -> dict[str, str]:
        """The HTML of the regions that are ready.

        While a layer is unfinished, the page keeps the old one, so that nothing flickers.
        """
        regions = {name: self._render(name) for name in ("board", "board-tools", "board-notes")}
        if not self.is_unfinished:
            regions["board-layers"] = self._render("board-layers")
        return regions

    def later(self) -> Iterator[dict[str, str] | None]:
        for job in self._board.unfinished:
            while not job.is_done:
                yield None
                job.advance()
            yield {name: self._render(name) for name in ("board-layers", "board-notes")}

    def pair_picture(self, opened: Pairing) -> Markup:
        """The lines between the two of a cell that has been opened."""
        pair = pair_view(self._board.form, opened.sneak.creature.id, opened.observer.creature.id)
        return Markup(self._render("board-pair", pair=pair) if pair else "")

    def _render(self, region: str, **context: object) -> str:
        name = region.removeprefix("board-")
        template = self._templates.get_template(f"board_screen/{name}.html.jinja")
        board = self._board
        return template.render(shown=board, board=board.board, view=board.view, **context)


def regions_of(screen: Screen, loader: BaseLoader) -> BoardRegions | None:
    """The board's regions for a screen. None if its stage has no board."""
    return BoardRegions(screen, loader) if BoardEditor(screen.visit).scene.board else None


@lru_cache(maxsize=1)
def _environment(loader: BaseLoader) -> Environment:
    # In the browser, the board's compiled templates arrive beside this package.
    own = ModuleLoader(Path(__file__).parents[2] / "templates")
    jinja = environment(loader).overlay(loader=ChoiceLoader([loader, own]))
    jinja.globals = jinja.globals | {
        "angle_of": angle_of,
        "bands": BANDS,
        "usual_span": USUAL_SPAN,
        "why_risky": why_risky,
    }
    return jinja
