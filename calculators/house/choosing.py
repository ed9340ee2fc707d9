"""The edits that choose between tables: a link's, the saved ones, and a new one."""

import re
from collections.abc import Callable

from calculators.errors import LinkError
from calculators.house.draft import Draft
from calculators.link.cut_short import refuse_cut_short
from calculators.link.fragment import Texts, join, split
from calculators.link.house_table import is_table_key, table_texts
from calculators.link.pasted import TABLE_PAGE, read_pasted
from calculators.page.edits import Edit, Notice
from calculators.rules.house_limits import changeable, sources_of
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset
from calculators.saved import document, merging
from calculators.saved.document import Item, SavedError
from calculators.saved.shelf import with_items
from calculators.wording import counted, listed


def _arrive(draft: Draft, _: str, link: str) -> None:
    """Opens a link, which holds a table to offer or names the `rule` or `number` to change."""
    refuse_cut_short(link)
    texts = split(link)
    join(texts)  # Refuses a link that is too long once it is written out.
    if any(map(is_table_key, texts)):
        draft.offered = {
            key: text for key, text in texts.items() if key == "v" or is_table_key(key)
        }
        draft.dialog = ""
        if others := [f"“{key[:80]}”" for key in texts if key not in draft.offered]:
            draft.notice = Notice(f"No part of a table, so left out: {listed(others)}.")
    elif rule := _rule_named(draft, texts):
        draft.dialog = f"rule:{rule}"
    elif texts.get("rule") in draft.table.house.additions:
        draft.dialog = f"addition:{texts['rule']}"


def _rule_named(draft: Draft, texts: Texts) -> str:
    book, rule = draft.book, texts.get("rule", "")
    if "number" in texts:
        rule = rule_of_mark(book, texts["number"])
    return rule if rule in book.rules else ""


def rule_of_mark(book: Ruleset, mark: str) -> str:
    """The rule in which to change what a page has marked so. Empty if there is none."""
    kind, _, name = mark.removesuffix(".abs").rpartition(":")
    numbers = numbers_of(book).named
    if kind in ("from", "below"):
        name = next((word for word in re.findall(r"\w+", name) if word in numbers), "")
    if name in book.rulings:
        return book.rulings[name].rule
    if name in book.effects and (kind or name not in numbers):
        return book.effects[name].rule
    if name not in numbers:
        return ""
    # A formula's result is changed where the first number that it reads is.
    sources = (other for other in numbers if other in sources_of(book, numbers[name].expression))
    first = next((other for other in (name, *sources) if other in changeable(book)), name)
    return numbers[first].rule


def offered_item(draft: Draft) -> Item:
    """The link's table as it would be saved: without what cannot be used."""
    return draft.item_of(table_texts(draft.table), draft.table.name)


def rival_of_offer(draft: Draft) -> Item | None:
    """A different saved table that has the name of the link's."""
    offered = offered_item(draft)
    mine = draft.shelf.find("table", offered.name)
    return mine if mine and draft.item_of(split(mine.link), mine.name) != offered else None


def _accept(draft: Draft, how: str, _: str) -> None:
    """Saves and adopts the link's table. Only `replace` overwrites another of its name."""
    if draft.offered is None:
        return
    item, rival = offered_item(draft), rival_of_offer(draft)
    if rival and how != "replace":
        items, [arrival] = merging.merged(draft.shelf.items, [item])
        item = arrival.saved
    else:
        items = with_items(draft.shelf.items, [item])
    draft.shelf.store(items)
    _choose(draft, item.name)
    draft.notice = Notice(f"This device now plays by “{item.name}”.", _undoing(draft))


def _choose(draft: Draft, name: str) -> None:
    draft.name, draft.offered, draft.is_chosen = name, None, True
    draft.dialog, draft.mistakes, draft.unfinished = "", {}, ""


def _use(draft: Draft, name: str, _: str) -> None:
    _choose(draft, draft.shelf.named("table", name).name)


def _new(draft: Draft, *_: str) -> None:
    _choose(draft, draft.free_name())
    draft.change({})


def _delete(draft: Draft, name: str, _: str) -> None:
    draft.shelf.delete(draft.shelf.named("table", name))
    draft.notice = Notice(f"Deleted “{name}”.", _undoing(draft))
    if name == draft.name:
        draft.name = draft.free_name()


def _undoing(draft: Draft) -> Edit | None:
    new, gone = draft.shelf.changes
    return Edit("put-back", document.dump(new), document.dump(gone)) if gone else None


def _put_back(draft: Draft, new: str, old: str) -> None:
    earlier = document.load(old)
    draft.shelf.store(merging.put_back(draft.shelf.items, document.load(new), earlier))
    if not draft.item:
        _choose(draft, earlier[0].name)


def _import(draft: Draft, file_name: str, text: str) -> None:
    try:
        incoming = document.load(text)
    except SavedError as error:
        raise SavedError(f"Nothing was imported from {file_name}: {error}") from None
    had_table = draft.item is not None
    items, arrivals = merging.merged(draft.shelf.items, incoming)
    draft.shelf.store(items)
    added = [arrival.saved for arrival in arrivals if arrival.is_new]
    tables = [item for item in added if item in draft.shelf.usable("table")]
    if not had_table:
        draft.name = draft.free_name()  # Or an import of that name would come into force unasked.
    said = f"Imported {counted(len(added), 'item')}, with {counted(len(tables), 'table')}"
    draft.notice = Notice(f"{said} for this game.")


def _open_link(draft: Draft, _: str, text: str) -> None:
    game, fragment, _ = read_pasted(text)
    if not any(map(is_table_key, split(fragment))):
        raise LinkError("That link holds no house rules.")
    if game in (None, draft.book.id):
        _arrive(draft, "", fragment)
    elif game in draft.games:
        draft.elsewhere = game, join(split(fragment)), TABLE_PAGE
    else:
        raise LinkError(f"This copy has no game “{game}”.")


CHOICES: dict[str, Callable[[Draft, str, str], None]] = {
    "arrive": _arrive,
    "accept": _accept,
    "use": _use,
    "new": _new,
    "delete": _delete,
    "put-back": _put_back,
    "import": _import,
    "open-link": _open_link,
}
