"""To another screen, another scene, or an earlier step."""

import json

from calculators.frozen import Frozen
from calculators.link.fragment import split
from calculators.link.house_table import lost_additions, read_table, under_table
from calculators.link.reading import read_link, read_scene
from calculators.page.edits import LogLine, View
from calculators.page.house_record import starting_link
from calculators.page.visit import Visit
from calculators.rules.house import USUAL_LABEL, House, book_of, house_of
from calculators.wording import listed


def _show(visit: Visit, screen: str, stage: str) -> None:
    visit.view = View(screen, int(stage or visit.stage or visit.view.stage), tried=visit.view.tried)


def _peek(visit: Visit, whom: str, _: str) -> None:
    visit.view = visit.view._replace(dialog=whom, draft=None)


def _open_row(visit: Visit, number: str, _: str) -> None:
    visit.view = visit.view._replace(row=int(number))


def _open(visit: Visit, saying: str, link: str) -> None:
    """Opens a link, and offers Undo. With no link it starts over, by the same table."""
    visit.replace(link or starting_link(visit))
    visit.offer_undo(saying)


def go_by(visit: Visit, _: str, link: str) -> None:
    """Puts the scene under the table of this link, or under the book.

    Under the book, the table's feats are set aside, so that going back restores them.
    """
    book = book_of(visit.ruleset)
    table, _causes = read_table(book, split(link))
    texts, before = split(visit.link), house_of(visit.ruleset)
    in_use = lost_additions(before, table.house) & {key.rpartition(".")[2] for key in texts}
    additions = Frozen((name, before.all_additions[name]) for name in sorted(in_use))
    lost = [f"“{addition.label or USUAL_LABEL}”" for addition in additions.values()]
    if not link:
        table = table._replace(house=House(aside=additions))
    visit.arrive(read_scene(book, under_table(book, texts, table)))
    saying = f"This scene now goes by {f'“{table.name}”' if link else 'the book'}."
    visit.offer_undo(f"{saying} Switched off: {listed(lost)}." if lost else saying)


def _adopt(visit: Visit, saying: str, link: str) -> None:
    """Opens a variant of this scene, keeping the log, and offers Undo."""
    visit.arrive(read_link(visit.ruleset, link))
    visit.offer_undo(saying)


def _undo(visit: Visit, log: str, link: str) -> None:
    visit.arrive(read_link(visit.ruleset, link))
    visit.log = [LogLine(*line[:2]) for line in json.loads(log)]
    visit.view = visit.view._replace(dialog="", tried="")


ACTIONS = {
    "show": _show,
    "peek": _peek,
    "open-row": _open_row,
    "open": _open,
    "adopt": _adopt,
    "go-by": go_by,
    "undo": _undo,
}
