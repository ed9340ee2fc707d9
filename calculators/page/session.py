"""One calculator's side of the conversation with its page.

An `answer` request carries all that the page knows: its `link`, the `edits` since, its `view`, the
folds that are `open`, its `searches`, the `log` of rounds, what `storage.py` lists, the
device's `table`, the copy's `games` and, once, the list of `creatures`.

The reply holds the new link and the HTML of each region, of which the headline is also
sent ahead. `advice` requests then follow, each doing a little work on the regions that can wait,
until a reply `isLast`. They also finish odds that take long, which are shown as bounds till then;
those regions come with the text to be `spoken`. A reply `isAwaited` if those odds or a layer of the
board are still to come, so that the page asks for them at once.

No answer rests on an earlier reply having been shown, so the page may ask ahead and drop the reply.
"""

from collections.abc import Callable, Iterator
from random import Random, SystemRandom
from time import monotonic
from typing import Any

from jinja2 import BaseLoader
from markupsafe import Markup

from calculators.errors import StealthbookError
from calculators.page import actions
from calculators.page.actions.saving import note_seen
from calculators.page.advising import USUAL_TARGET, advice_context, is_tunable, tuning_context
from calculators.page.edits import Edit, Notice
from calculators.page.house_record import house_reply
from calculators.page.player_link import player_link
from calculators.page.quick import quick_reply
from calculators.page.rendering import environment
from calculators.page.screen import Screen
from calculators.page.storage import DOCUMENTS, storage_reply
from calculators.page.visit import Visit
from calculators.play.calculation import calculation_of
from calculators.results.answer import finishing
from calculators.rules import codec
from calculators.rules.ruleset import Ruleset, StatBlock
from calculators.scene.scene import Scene

Reply = dict[str, Any]
Regions = dict[str, str]
TURN_SECONDS = 0.005
"""Shorter steps are done several to a request, which itself costs about a millisecond."""
BOARD_REGIONS = ("board", "board-layers", "board-tools", "board-notes")


class Session:
    def __init__(
        self,
        ruleset: Ruleset,
        loader: BaseLoader,
        send_ahead: Callable[[str], object] = lambda _: None,
    ) -> None:
        self.ruleset = ruleset
        self.loader, self.templates = loader, environment(loader)
        self.send_ahead = send_ahead
        self.random: Random = SystemRandom()
        self.creatures: tuple[StatBlock, ...] = ()
        self._stored: dict[str, str | None] = {}
        """The device's documents, as they were last sent."""
        self._last: dict[str, Scene] = {}
        """The scene last answered and the one before it, by link, so that ids stay as they are."""
        self._later: Iterator[Regions | None] = iter(())
        self.is_awaited = False
        """Whether the reader can see that work is still going on."""
        self._editor: Callable[[dict[str, Any]], Reply] | None = None
        """Answers in its place on the page of a table's house rules."""

    def handle(self, request: dict[str, Any]) -> Reply:
        if request.get("want") == "table" and not self._editor:
            from calculators.house.session import editor_beside  # Its package comes late.

            self._editor = editor_beside(self.ruleset, self.loader)
        if self._editor:
            return self._editor(request)
        if request.get("want") == "quick":
            return quick_reply(self.ruleset, request)
        if request.get("want") == "advice":
            regions = self._worked_on()
            return {"regions": regions, "isLast": regions == {}}
        return self._answer(request)

    def _worked_on(self) -> Regions | None:
        """The next of the later regions: None if they take more than this turn, {} at the end."""
        deadline = monotonic() + TURN_SECONDS
        for regions in self._later:
            if regions is not None or monotonic() > deadline:
                return regions
        return {}

    def render(self, region: str, **context: object) -> str:
        template = self.templates.get_template(f"{region}.html.jinja")
        return template.render({"ruleset": self.ruleset} | context)

    def _answer(self, request: dict[str, Any]) -> Reply:
        visit, link = self._edited(request)
        screen = Screen(visit)
        context = {"visit": visit, "screen": screen, "form": screen.form, "answer": screen.answer}
        context["ruleset"] = visit.ruleset
        regions = {"answer": self.render("answer", **context)}
        self.send_ahead(regions["answer"])
        shows_totals = screen.name in ("duel", "odds")
        can_tune = (shows_totals or screen.name == "plan") and is_tunable(
            visit.scene, screen.answer
        )
        context["can_tune"] = can_tune = can_tune and not screen.problems
        context["board"] = board = self._board_on(screen)
        regions |= board.now() if board else dict.fromkeys(BOARD_REGIONS, "")
        # The form names only the mistakes that the dialog has not shown beside their fields.
        now = ["notice", "dialog", "form", "saved", "keep"]
        if shows_totals:
            now.append("result")
        regions |= {name: self.render(name, **context) for name in now}
        has_advice = shows_totals and bool(visit.scene.observers)
        regions |= {} if has_advice else {"advice": ""}
        regions |= {} if can_tune else {"tuning": ""}
        self._later = self._later_regions(screen, context, regions)
        self.is_awaited = not screen.answer.is_finished or bool(board and board.is_unfinished)
        return {
            "link": None if visit.unreadable else link,
            "name": visit.scene.name,
            "regions": regions,
            "isAwaited": self.is_awaited,
            "spoken": screen.spoken,
            "playerLink": player_link(visit),
            "log": visit.log,
            "view": visit.view,
            **storage_reply(visit.shelf),
            **house_reply(visit),
            "elsewhere": visit.elsewhere,
        }

    def _board_on(self, screen: Screen) -> Any:
        """The `BoardRegions` of a screen that has a board."""
        plan = screen.visit.scene
        if not any(scene.board for scene in plan.stages or [plan]):
            return None
        from calculators.board_screen.regions import regions_of  # Its package comes late.

        return regions_of(screen, self.loader)

    def _edited(self, request: dict[str, Any]) -> tuple[Visit, str]:
        if "creatures" in request:
            self.creatures = tuple(codec.decode(request["creatures"]))
        self._stored |= {name: request[name] for name in DOCUMENTS if name in request}
        request = request | self._stored
        link = request.get("link", "")
        known = self._last.get(link)
        self._last = {link: known} if known else {}
        visit = Visit(self.ruleset, request, self.creatures, self.random, known)
        note_seen(visit, link)
        before = visit.scene
        for edit in request.get("edits", ()):
            actions.apply(visit, Edit(*edit))
        try:
            link = visit.link
        except StealthbookError as error:
            visit.scene, visit.notice = before, Notice(str(error), is_error=True)
        self._last[link] = visit.scene
        return visit, link

    def _later_regions(
        self, screen: Screen, context: dict[str, Any], sent: Regions
    ) -> Iterator[Regions | None]:
        """The regions that follow the first reply.

        Where the totals are not on the screen, they are still there to be printed.
        """
        if context["board"]:
            yield from context["board"].later()
        if was_bounded := not screen.answer.is_finished:
            yield from finishing(screen.answer)
            screen = Screen(screen.visit)
            context = context | {"screen": screen, "form": screen.form, "answer": screen.answer}
            outdated = ("answer", "form") if screen.name == "plan" else ("answer",)
            exact = {name: self.render(name, **context) for name in outdated}
            yield exact | {"spoken": screen.spoken}
        self.is_awaited = False
        if "result" not in sent or was_bounded:
            if not screen.answer.route:
                yield from calculation_of(screen.answer.scene).finding_own_odds()
            yield {"result": self.render("sheet" if screen.answer.route else "result", **context)}
        if "advice" not in sent:
            yield {"advice": self.render("advice", **(yield from advice_context(screen.answer)))}
        if "tuning" not in sent:
            target = screen.visit.searches.get("target", USUAL_TARGET)
            found = yield from tuning_context(screen.answer, target)
            yield {"tuning": self.render("tuning", **found)}


def initial_html(ruleset: Ruleset, loader: BaseLoader) -> str:
    """The whole calculator as the built page holds it, with the default scene answered."""
    session = Session(ruleset, loader)
    regions = session.handle({})["regions"]
    while not (later := session.handle({"want": "advice"}))["isLast"]:
        regions |= later["regions"] or {}
    finished = {name: Markup(html) for name, html in regions.items()}
    return session.render("calculator", regions=finished, target=USUAL_TARGET)
