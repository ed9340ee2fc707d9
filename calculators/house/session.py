"""The editor's side of the conversation with its page, which goes as a calculator's does.

A request has the `link` that the page was opened with, the `edits` since, its `view`, its `search`,
the name of the device's `table`, what `calculators.page.storage` lists, and the `guide` that the
build wrote into the page. `advice` requests then follow, each doing a little work on the charts.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, ModuleLoader

from calculators.errors import StealthbookError
from calculators.house import controls
from calculators.house.choosing import CHOICES, rival_of_offer
from calculators.house.draft import Draft
from calculators.house.editing import CHANGES
from calculators.house.ruleset_file import ruleset_file
from calculators.house.table_charts import TableCharts
from calculators.house.uncharted import why_no_chart
from calculators.link.fragment import join
from calculators.link.house_table import table_link
from calculators.page.edits import Edit, Notice
from calculators.page.house_record import device_record, table_in
from calculators.page.rendering import environment
from calculators.page.storage import DOCUMENTS, storage_reply
from calculators.rules.house_conditions import testable_fields
from calculators.rules.house_differences import differences
from calculators.rules.ruleset import Ruleset

Regions = dict[str, str]
Message = dict[str, Any]


def editor_beside(book: Ruleset, calculators: BaseLoader) -> Callable[[Message], Message]:
    """What answers the editor's requests, given the loader of the calculator's templates."""
    # In the browser, the editor's compiled templates arrive beside this package.
    own = ModuleLoader(Path(__file__).parents[2] / "templates")
    return TableSession(book, ChoiceLoader([calculators, own])).handle


class TableSession:
    def __init__(self, book: Ruleset, loader: BaseLoader) -> None:
        self.book = book
        self.templates = environment(loader)
        self._charts = TableCharts(book)
        self._stored: dict[str, str | None] = {}
        self._later: Iterator[Regions | None] = iter(())
        self._start_charts: Callable[[], Iterator[Regions | None]] = lambda: iter(())

    def handle(self, request: Message) -> Message:
        if request.get("want") == "advice":
            regions = self._next_regions()
            return {"regions": regions, "isLast": regions == {}}
        self._stored |= {name: request[name] for name in DOCUMENTS if name in request}
        draft = Draft(self.book, request | self._stored)
        for edit in (("arrive", "", request.get("link", "")), *request.get("edits", ())):
            try:
                _apply(draft, Edit(*edit))
            except StealthbookError as error:
                draft.notice = Notice(str(error), is_error=True)
        context = self._context(draft, request)
        self._start_charts = partial(self._later_regions, draft, context)
        self._later = self._start_charts()
        item = draft.item
        return {
            "link": join(draft.offered) if draft.offered else "",
            "shared": table_link(draft.table),
            "name": draft.table.name,
            "regions": self._regions(["notice", "table", "charts", "tables", "dialog"], context),
            "log": [],
            "view": [draft.dialog, draft.mistakes, draft.typing, draft.unfinished, draft.untouched],
            **storage_reply(draft.shelf),
            "record": device_record(self.book, table_in(self.book, item)) if item else None,
            "isChosen": draft.is_chosen,
            "file": ruleset_file(self.book, draft.table),
            "elsewhere": draft.elsewhere,
        }

    def _next_regions(self) -> Regions | None:
        try:
            return next(self._later, {})
        except ModuleNotFoundError:
            # A board's code comes late. The page fetches it and asks again, but this generator
            # is finished.
            self._later = self._start_charts()
            raise

    def _context(self, draft: Draft, request: dict[str, Any]) -> dict[str, Any]:
        table = draft.table
        return {
            "draft": draft,
            "book": self.book,
            "table": table,
            "changes": differences(draft.ruleset, table.rulings),
            "rival": rival_of_offer(draft) if draft.offered is not None else None,
            "guide": request.get("guide", {"examples": {}, "hints": {}}),
            "search": request.get("search") or "",
            "controls": controls,
            "why_no_chart": why_no_chart,
            "fields": testable_fields(self.book),
        }

    def _regions(self, names: list[str], context: dict[str, Any]) -> Regions:
        charts = self._charts.known(context["table"])
        templates = {
            name: self.templates.get_template(f"house/{name}.html.jinja") for name in names
        }
        return {
            name: template.render(context, charts=charts) for name, template in templates.items()
        }

    def _later_regions(self, draft: Draft, context: dict[str, Any]) -> Iterator[Regions | None]:
        for has_more in self._charts.work_out(draft.table, context["guide"]["examples"]):
            yield self._regions(["charts", "dialog"], context) if has_more else None


def _apply(draft: Draft, edit: Edit) -> None:
    """Applies one edit. A link's table is only read, until it is accepted."""
    if edit.action in CHOICES:
        CHOICES[edit.action](draft, edit.target, edit.value)
    elif draft.offered is None:
        try:
            CHANGES[edit.action](draft, edit.target, edit.value)
        except LookupError:
            draft.dialog = ""
            raise StealthbookError("That has been removed in another tab.") from None
