"""Saved items are used, deleted, restored and imported. Pasted links are opened."""

import json
from collections.abc import Callable

from calculators.errors import LinkError
from calculators.link.fragment import Texts, join, split
from calculators.link.house_table import table_link
from calculators.link.pasted import TABLE_PAGE, read_pasted
from calculators.page.actions.creatures import bring
from calculators.page.actions.saving import announce, save_items
from calculators.page.edits import Edit, Notice
from calculators.page.house_record import table_in
from calculators.page.visit import Visit
from calculators.rules.house import book_of
from calculators.saved import document, merging, parties, sheets
from calculators.saved.deleted import DeletedEntry, in_former_place
from calculators.saved.document import KINDS, Item, Kind, SavedError
from calculators.saved.house_feats import at_this_table, missing_feats
from calculators.saved.merging import Arrival
from calculators.saved.report import import_report
from calculators.scene.party import with_party
from calculators.scene.scene import Side
from calculators.wording import listed


def _keys_of(item: Item) -> Texts:
    """An item's keys, with the name that it is listed by."""
    return split(item.link) | {"name": item.name}


def _open(visit: Visit, link: str) -> None:
    """Opens a scene, whose sheets may be older than those that the tab saw in the last one."""
    visit.replace(link)
    visit.shelf.seen.clear()


def _open_table(visit: Visit, item: Item) -> None:
    link = table_link(table_in(book_of(visit.ruleset), item))
    visit.elsewhere = item.ruleset, link, TABLE_PAGE


def _bring_saved(visit: Visit, side: Side, item: Item) -> None:
    texts = _keys_of(item)
    bring(visit, side, at_this_table(visit.ruleset, side, texts))
    if missing := missing_feats(visit.ruleset, side, item.name, texts):
        visit.offer_undo(missing)


USES: dict[Kind, Callable[[Visit, Item], None]] = {
    "scene": lambda visit, item: _open(visit, join(_keys_of(item))),
    "sneak": lambda visit, item: _bring_saved(visit, "sneak", item),
    "observer": lambda visit, item: _bring_saved(visit, "observer", item),
    "table": _open_table,
}
"""What a tap on each kind of saved item does."""


def _named(visit: Visit, kind: str, name: str) -> Item:
    return visit.shelf.named(KINDS[KINDS.index(kind)], name)


def _use(visit: Visit, kind: str, name: str) -> None:
    item = _named(visit, kind, name)
    USES[item.kind](visit, item)
    visit.shelf.see(item)


def _members(visit: Visit, label: str) -> list[Item]:
    if members := visit.shelf.parties.get(label):
        return members
    raise SavedError("That party is no longer saved.")


def _use_party(visit: Visit, label: str, _: str) -> None:
    ruleset, before, members = visit.ruleset, visit.scene, _members(visit, label)
    visit.change(with_party(before, [sheets.sheet_in(ruleset, member) for member in members]))
    now, said = visit.scene.names("sneak"), []
    if gone := [sneak.name for sneak in before.sneaks if sneak.name and sneak.name not in now]:
        said.append(f"The party has replaced {', '.join(gone)}.")
    for member in members:
        visit.shelf.see(member)
        if missing := missing_feats(ruleset, "sneak", member.name, split(member.link)):
            said.append(missing)
        for field, mistake in sheets.alone(ruleset, split(member.link)).mistakes.items():
            said.append(f"Left out {member.name}'s “{field.name}”: {mistake.cause}")
    if said:
        visit.offer_undo(" ".join(said))


def _delete(visit: Visit, kind: str, name: str) -> None:
    visit.shelf.delete(_named(visit, kind, name))
    announce(visit, f"Deleted “{name}”.")


def _delete_party(visit: Visit, label: str, _: str) -> None:
    parties.delete_party(visit.shelf, label)
    announce(visit, "Deleted the party. Its characters are still saved.")


def _deleted_entry(visit: Visit, entry_id: str) -> DeletedEntry:
    for entry in visit.shelf.deleted:
        if entry.id == entry_id:
            return entry
    raise SavedError("That is no longer in Recently deleted.")


def _use_unsaved(visit: Visit, entry_id: str, _: str) -> None:
    _open(visit, _deleted_entry(visit, entry_id).items[0].link)


def _restore(visit: Visit, entry_id: str, _: str) -> None:
    entry = _deleted_entry(visit, entry_id)
    if entry.loss == "party":
        parties.restore_party(visit.shelf, entry.items)
        announce(visit, "Restored the party.")
    elif save_items(visit, entry.items):
        visit.shelf.store(in_former_place(visit.shelf.items, entry), is_a_move=True)
        announce(visit, f"Restored “{entry.items[0].name}”.")


def _put_back(visit: Visit, new: str, old: str) -> None:
    """Undoes a change to the saved items."""
    shelf, earlier = visit.shelf, document.load(old)
    items = merging.put_back(shelf.items, document.load(new), earlier)
    versions = {item.version for item in earlier}
    for entry in shelf.deleted:
        if entry.items[0].version in versions:
            items = in_former_place(items, entry)
    shelf.store(items)
    shelf.start_step()
    visit.notice = Notice(f"Restored {listed([f'“{item.name}”' for item in earlier])}.")


def _import(visit: Visit, file_name: str, text: str) -> None:
    try:
        incoming = document.load(text)
    except SavedError as error:
        raise SavedError(f"Nothing was imported from {file_name}: {error}") from None
    items, arrivals = merging.merged(visit.shelf.items, incoming)
    visit.shelf.store(items)
    report = import_report(visit.shelf, arrivals, visit.games)
    visit.notice = Notice(report, _preferring_imported(visit, arrivals), button="Replace")


def _preferring_imported(visit: Visit, arrivals: list[Arrival]) -> Edit | None:
    """An edit that gives an imported party its own names, if just one party was given numbers."""
    here = [arrival for arrival in arrivals if arrival.saved.ruleset == visit.ruleset.id]
    labels = {
        label for arrival in here if arrival.is_numbered for label in arrival.incoming.parties
    }
    if len(labels) != 1:
        return None
    members = [
        arrival
        for arrival in here
        if arrival.incoming.kind == "sneak" and labels & {*arrival.incoming.parties}
    ]
    names = {member.saved.name: member.incoming.name for member in members}
    return Edit("prefer-imported", "", json.dumps(names)) if names else None


def _prefer_imported(visit: Visit, _: str, names: str) -> None:
    """Saves imported members in place of their namesakes.

    `names` has each member's name in the file, by the name that she was saved under.
    """
    shelf, in_file = visit.shelf, json.loads(names)
    imported = [shelf.named("sneak", name) for name in in_file]
    members = [merging.renamed(item, in_file[item.name]).in_parties(()) for item in imported]
    parties.withdraw_party(shelf, imported, members)
    for member in members:
        if mine := shelf.find("sneak", member.name):
            shelf.see(mine)
    save_items(visit, members, as_party=True)


def _open_link(visit: Visit, _: str, text: str) -> None:
    game, fragment, page = read_pasted(text)
    if not split(fragment):
        raise LinkError("That link holds no scene: it needs the part after #.")
    if game in (None, visit.ruleset.id) and page != TABLE_PAGE:
        _open(visit, fragment)
        visit.offer_undo("Opened the link.")
    elif game and game in visit.games:
        visit.elsewhere = game, join(split(fragment)), page
    else:
        raise LinkError(f"This copy has no game “{game}”.")


ACTIONS = {
    "use": _use,
    "use-party": _use_party,
    "use-unsaved": _use_unsaved,
    "delete": _delete,
    "delete-party": _delete_party,
    "restore": _restore,
    "put-back": _put_back,
    "import": _import,
    "prefer-imported": _prefer_imported,
    "open-link": _open_link,
}
