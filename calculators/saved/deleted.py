"""Recently deleted: what was replaced, deleted or left unsaved. It is no part of an export."""

import json
import re
from binascii import crc32
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, get_args

from calculators.link.fragment import split
from calculators.link.keys import MAIN_INPUT, link_name
from calculators.saved import document
from calculators.saved.document import Item, SavedError

FORMAT = "stealthbook-deleted"
MAX_CHARACTERS = 500_000

Loss = Literal["deleted", "replaced", "party", "unsaved"]
"""A `party` was deleted or lost a member. An `unsaved` scene gave way to another."""


class DeletedEntry(NamedTuple):
    id: str
    """A later entry takes the place of one with the same id."""
    loss: Loss
    time: int
    """Seconds since 1970."""
    items: tuple[Item, ...]
    """One item, or a party's members."""
    ahead: tuple[str, ...] = ()
    """For a deleted member of a party, the names of those who came before her."""

    @property
    def ruleset(self) -> str:
        return self.items[0].ruleset

    @property
    def main_number(self) -> int | None:
        """A character's Stealth or Perception, which tells her versions apart."""
        item = self.items[0]
        if self.loss == "party" or not item.is_character:
            return None
        key = link_name(MAIN_INPUT["sneak" if item.kind == "sneak" else "observer"])
        text = split(item.link).get(key, "")
        return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else None

    @property
    def minutes_ago(self) -> int:
        return max(0, document.now() - self.time) // 60


def new_entry(loss: Loss, items: Iterable[Item], entry_id: str = "") -> DeletedEntry:
    """An entry for what is lost now. Unless an id is given, the same items get the same one."""
    items = tuple(items)
    content = json.dumps([loss == "party", [item.version for item in items]])
    return DeletedEntry(entry_id or str(crc32(content.encode())), loss, document.now(), items)


def after_change(
    entries: list[DeletedEntry], before: list[Item], after: list[Item]
) -> list[DeletedEntry]:
    """Recently deleted after a change to the saved items.

    What the change loses comes first, and what it brings back is taken out.
    """
    links = {item.identity: item.link for item in after}
    lost = [
        new_entry("replaced", [item]) if item.identity in links else _deletion(item, before)
        for item in before
        if links.get(item.identity) != item.link
    ]
    # A character comes before the scenes that changed with her.
    lost.sort(key=lambda entry: not entry.items[0].is_character)
    memberships = {(item.identity, label) for item in after for label in item.parties}
    for (_, label), members in document.parties_in(before).items():
        still_saved = (member.identity for member in members if member.identity in links)
        if any((identity, label) not in memberships for identity in still_saved):
            lost.append(new_entry("party", (member.in_parties([label]) for member in members)))

    def is_back(entry: DeletedEntry) -> bool:
        if entry.loss == "party":
            return all((member.identity, member.party) in memberships for member in entry.items)
        return links.get(entry.items[0].identity) == entry.items[0].link

    return [entry for entry in with_entries(entries, lost) if not is_back(entry)]


def _deletion(item: Item, items: list[Item]) -> DeletedEntry:
    members = _party_of(item, items)
    ahead = members[: members.index(item)] if members else []
    return new_entry("deleted", [item])._replace(ahead=tuple(member.name for member in ahead))


def _party_of(member: Item, items: list[Item]) -> list[Item]:
    if not member.party:
        return []
    return [
        item for item in items if item.ruleset == member.ruleset and member.party in item.parties
    ]


def in_former_place(items: list[Item], entry: DeletedEntry) -> list[Item]:
    """The items, with the restored member of this entry where she stood in her party."""
    identity = entry.items[0].identity
    restored = next((item for item in items if item.identity == identity), None)
    others = [item for item in items if item.identity != identity]
    members = _party_of(entry.items[0], others)
    if entry.loss != "deleted" or not restored or not members:
        return items
    ahead = [member for member in members if member.name in entry.ahead]
    place = others.index(ahead[-1]) + 1 if ahead else others.index(members[0])
    return [*others[:place], restored, *others[place:]]


def with_entries(entries: list[DeletedEntry], new: list[DeletedEntry]) -> list[DeletedEntry]:
    """The new entries, then the others."""
    ids = {entry.id for entry in new}
    return [*new, *(entry for entry in entries if entry.id not in ids)]


def dump(entries: list[DeletedEntry]) -> str:
    """The document of as many entries as fit, from the newest."""
    head = {"format": FORMAT, "version": document.VERSION}
    room = MAX_CHARACTERS - len(json.dumps(head | {"entries": []}))
    fitting = []
    for entry in entries:
        written = entry._asdict() | {"items": [document.as_json(item) for item in entry.items]}
        room -= len(json.dumps(written) + ", ")
        if room < 0:
            break
        fitting.append(written)
    return json.dumps(head | {"entries": fitting})


def load(text: str) -> list[DeletedEntry]:
    """A document's entries. Raises `SavedError` if it is damaged."""
    entries = document.parsed(text, FORMAT).get("entries")
    if not isinstance(entries, list):
        raise SavedError('it has no list of "entries".')
    return [_read_entry(entry) for entry in entries]


def _read_entry(written: Any) -> DeletedEntry:
    match written:
        case {"id": str(entry_id), "loss": loss, "time": int(when), "items": [_, *_] as items}:
            if loss in get_args(Loss):
                names = written.get("ahead")
                ahead = tuple(map(str, names)) if isinstance(names, list) else ()
                return DeletedEntry(entry_id, loss, when, tuple(document.items_from(items)), ahead)
    raise SavedError("an entry is damaged.")
