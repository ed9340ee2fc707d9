"""What a device keeps of the table that it plays by, so that its pages need no Python.

A calculator's request has that `table`: its `name`, its `link`, whether it `isOn`, and whether it
`isOutdated` by a later build. The reply has the scene's own table as `house`, and a new `record`
if the device's no longer matches the saved item.
"""

from functools import lru_cache
from typing import Any

from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.link.fragment import join, split
from calculators.link.house_table import TableRules, read_table, table_link, table_texts
from calculators.link.keys import link_name
from calculators.page.quick import chance
from calculators.page.visit import Visit
from calculators.results.answer import calculate
from calculators.rules.house import BY_THE_BOOK, book_of, house_of, switch_key, with_house
from calculators.rules.house_differences import for_pages
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.saved.document import Item
from calculators.scene.scene import Scene


@lru_cache(maxsize=2)
def table_in(book: Ruleset, item: Item) -> TableRules:
    """A saved table, without any change that this book cannot take."""
    return read_table(book, split(item.link))[0].named(item.name)


def device_record(book: Ruleset, table: TableRules) -> dict[str, Any]:
    """What the device stores of a table's house rules. `house/device.js` describes it."""
    chances = {}
    for task in book.tasks:
        try:
            answer = calculate(book, join({"task": task} | table_texts(table)))
        except StealthbookError:
            continue  # The quick check then asks Python, and is told why.
        chances["" if task == book.main_task else task] = chance(answer)
    return _shown(book, table) | {"chances": chances}


def scene_table(scene: Scene) -> TableRules:
    rulings = (
        (key, str(scene.values[key])) for key in scene.ruleset.rulings if key in scene.values
    )
    return TableRules(house_of(scene.ruleset).in_force, Frozen(sorted(rulings)))


def starting_link(visit: Visit) -> str:
    """The link of a new scene: by the device's table, or else by the rules of the last scene."""
    kept = visit.device_table
    return str(kept["link"]) if kept and kept["isOn"] else table_link(scene_table(visit.scene))


def house_reply(visit: Visit) -> dict[str, Any]:
    book, table, kept = book_of(visit.ruleset), scene_table(visit.scene), visit.device_table
    reply: dict[str, Any] = {"house": None if table.house == BY_THE_BOOK else _shown(book, table)}
    if kept and not visit.shelf.fault:
        item = visit.shelf.find("table", kept["name"])
        if not item:
            reply["record"] = None
        elif kept["isOutdated"] or kept["link"] != table_link(table_in(book, item)):
            reply["record"] = device_record(book, table_in(book, item))
    return reply


@lru_cache(maxsize=2)
def _shown(book: Ruleset, table: TableRules) -> dict[str, Any]:
    shown = for_pages(with_house(book, table.house), table.rulings)
    for change in shown["changes"]:
        if addition := table.house.additions.get(change["name"]):
            key = switch_key(book, change["name"], addition)
            whose = "o1." if scope_of(key) == "observer" else ""
            change["sets"] = f"{whose}{link_name(key)}=yes"
    return shown | {"link": table_link(table)}
