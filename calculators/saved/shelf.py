"""One tab's view of what the device has saved.

For every kind of item, nothing is replaced that this tab has not seen, and whatever is replaced or
deleted goes to Recently deleted.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from calculators.rules.ruleset import Ruleset
from calculators.saved import deleted, document
from calculators.saved.deleted import DeletedEntry
from calculators.saved.document import CHARACTERS, KINDS, Item, Kind, SavedError, VersionError

MOST_SEEN = 200


class UnseenError(SavedError):
    """Saving would replace items that this tab has not seen."""

    def __init__(self, unseen: Sequence[Item]) -> None:
        super().__init__(", ".join(item.name for item in unseen))
        self.unseen = unseen


class Shelf:
    def __init__(
        self, ruleset: Ruleset, saved: str | None, recently_deleted: str | None, seen: Any
    ) -> None:
        """`saved` and `recently_deleted` are the stored documents; `seen` is the tab's record."""
        self.ruleset = ruleset
        self.items, self.fault = _read_saved(saved)
        self._before_step = self.items
        self._stored_deleted = recently_deleted
        self._deleted: list[DeletedEntry] | None = None
        self._usable: dict[Kind, dict[str, Item]] = {}
        self.new_saved: str | None = None
        """The document for the page to store, if the items have changed."""
        self.seen: dict[str, Any] = dict(seen or {})
        """For each item, the fingerprint of the version that this tab last showed."""

    def usable(self, kind: Kind) -> list[Item]:
        """This game's items of a kind. House rules also have their parents' characters."""
        return [*self._by_name(kind).values()]

    @property
    def listed(self) -> list[Item]:
        """The usable items of every kind."""
        return [item for kind in KINDS for item in self.usable(kind)]

    def find(self, kind: Kind, name: str) -> Item | None:
        return self._by_name(kind).get(name)

    def named(self, kind: Kind, name: str) -> Item:
        if item := self.find(kind, name):
            return item
        raise SavedError(f"“{name}” is no longer saved.")

    @property
    def parties(self) -> dict[str, list[Item]]:
        """The members of each party, by its label, from the one saved last."""
        parties: dict[str, list[Item]] = {}
        for item in self.usable("sneak"):
            for label in item.parties:
                parties.setdefault(label, []).append(item)
        return parties

    def has_party(self, names: Iterable[str]) -> bool:
        """Whether just these sneaks are a party."""
        return {*names} in ({member.name for member in party} for party in self.parties.values())

    def see(self, item: Item) -> None:
        """Records that this tab shows this version of an item, and so may replace it."""
        self.remember(_seen_key(item), item.fingerprint)

    def remember(self, key: str, value: object) -> None:
        """Adds to the tab's record, which drops its oldest entry when it is full."""
        self.seen.pop(key, None)
        self.seen[key] = value
        if len(self.seen) > MOST_SEEN:
            del self.seen[next(iter(self.seen))]

    def has_seen(self, item: Item) -> bool:
        return self.seen.get(_seen_key(item)) == item.fingerprint

    def has_seen_any_version(self, item: Item) -> bool:
        return _seen_key(item) in self.seen

    def is_outdated(self, item: Item) -> bool:
        """Whether this is an earlier version of a saved item, which the tab has not changed."""
        if self.has_seen_any_version(item):
            return self.has_seen(item)
        earlier = (entry.items[0] for entry in self.deleted if entry.loss == "replaced")
        return any((old.name, old.link) == (item.name, item.link) for old in earlier)

    def unseen_under(self, items: Iterable[Item]) -> list[Item]:
        """The saved items that these would replace, and that this tab has not seen."""
        pairs = ((item, self.find(item.kind, item.name)) for item in items)
        return [
            old for new, old in pairs if old and old.link != new.link and not self.has_seen(old)
        ]

    def save(self, item: Item) -> None:
        """Saves an item first in the list, or in the place of its namesake."""
        if not item.name.strip():
            raise SavedError(f"Give this {item.kind} a name, and save it again.")
        if unseen := self.unseen_under([item]):
            raise UnseenError(unseen)
        self.store(with_items(self.items, [item]))
        self.see(item)

    def delete(self, item: Item) -> None:
        self.store([other for other in self.items if other.identity != item.identity])

    def store(self, items: list[Item], *, is_a_move: bool = False) -> None:
        """Makes these the saved items. What is lost goes to Recently deleted, unless it moves."""
        if isinstance(self.fault, VersionError):
            raise SavedError(f"What this device has saved cannot be read: {self.fault}")
        text = document.dump(items)
        if len(text) > document.MAX_CHARACTERS:
            raise SavedError("There is no room to save more. Export and delete some first.")
        if not is_a_move:
            self._set_deleted(deleted.after_change(self.deleted, self.items, items))
        # This tab's own change to an item that it has seen counts as seen too.
        known = {item.identity for item in self.items if self.has_seen(item)}
        self.seen |= {_seen_key(item): item.fingerprint for item in items if item.identity in known}
        self.items, self.new_saved, self._usable = items, text, {}

    def start_step(self) -> None:
        """Leaves the changes so far out of `changes`, so that Undo does not take them back."""
        self._before_step = self.items

    @property
    def changes(self) -> tuple[list[Item], list[Item]]:
        """The items that this step has added, and those that it has taken away."""
        before, after = {*self._before_step}, {*self.items}
        new = [item for item in self.items if item not in before]
        return new, [item for item in self._before_step if item not in after]

    @property
    def has_lost_items(self) -> bool:
        """Whether this step has replaced or deleted an item, or taken one out of a party."""
        if self.items is self._before_step:
            return False
        new, gone = self.changes
        parties = {item.version: {*item.parties} for item in new}
        return any(
            item.version not in parties or not parties[item.version] >= {*item.parties}
            for item in gone
        )

    @property
    def deleted(self) -> list[DeletedEntry]:
        """Recently deleted, for all games, from the newest."""
        return _read_deleted(self._stored_deleted)[0] if self._deleted is None else self._deleted

    @property
    def new_deleted(self) -> str | None:
        """The document for the page to store, if Recently deleted has changed."""
        if self._deleted is None:
            return None
        _, fault = _read_deleted(self._stored_deleted)
        if isinstance(fault, VersionError):
            return None  # A later release wrote it, so it is not overwritten.
        return deleted.dump(self._deleted)

    def keep_unsaved(self, scene: Item, entry_id: str, successor_id: str) -> None:
        """Puts a scene that has given way to another in Recently deleted, unless it is saved.

        The successor may be listed there itself, when two tabs take turns. It is taken out.
        """
        entries = [old for old in self.deleted if old.id != successor_id and old.items != (scene,)]
        if not any(item.link == scene.link for item in self.usable("scene")):
            entry = deleted.new_entry("unsaved", [scene], entry_id)
            entries = deleted.with_entries(entries, [entry])
        self._set_deleted(entries)

    def _set_deleted(self, entries: list[DeletedEntry]) -> None:
        if entries != self.deleted:
            self._deleted = entries

    def _by_name(self, kind: Kind) -> dict[str, Item]:
        if kind not in self._usable:
            games = (self.ruleset.id, *(self.ruleset.ancestors if kind in CHARACTERS else ()))
            found = self._usable[kind] = {}
            for game in games:
                for item in self.items:
                    if item.kind == kind and item.ruleset == game:
                        found.setdefault(item.name, item)
        return self._usable[kind]


def with_items(items: list[Item], new: Iterable[Item]) -> list[Item]:
    """The items with each new one in the place of its namesake, or else first."""
    waiting = {item.identity: item for item in new}
    replaced = [waiting.pop(item.identity, item) for item in items]
    return [*waiting.values(), *replaced]


def _seen_key(item: Item) -> str:
    return f"{item.kind} {item.name}"


@lru_cache(maxsize=1)  # The documents seldom change between requests.
def _read_saved(text: str | None) -> tuple[list[Item], SavedError | None]:
    try:
        return document.load(text) if text else [], None
    except SavedError as error:
        return [], error


@lru_cache(maxsize=1)
def _read_deleted(text: str | None) -> tuple[list[DeletedEntry], SavedError | None]:
    try:
        return deleted.load(text) if text else [], None
    except SavedError as error:
        return [], error
