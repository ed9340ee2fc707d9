"""How items from elsewhere join those that are saved. Nothing is replaced, and nothing repeated."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import NamedTuple

from calculators.errors import TooLargeError
from calculators.link.fragment import join, split
from calculators.link.values import MAX_TEXT
from calculators.saved.document import Identity, Item, Version, parties_in

_NUMBER = re.compile(r" \(\d+\)$")
_LONGEST_STEM = MAX_TEXT - len(" (99999)")


class Arrival(NamedTuple):
    """An incoming item, and the saved item that it became or turned out to be."""

    incoming: Item
    saved: Item
    is_new: bool
    is_numbered: bool
    """Whether another item has its name, so that it is saved under a numbered one."""


class Merge(NamedTuple):
    items: list[Item]
    arrivals: list[Arrival]


def merged(items: list[Item], incoming: list[Item]) -> Merge:
    """The items with the incoming ones after them. Each party, old or new, stays whole.

    An item whose name is in use gets a number. One that is here already, with or without a
    number, is not added again.
    """
    known = {item.identity: item for item in items}
    copies = _copies_here(known, incoming)
    unknown = (item.identity for item in incoming if item.version not in copies)
    names = _Numbering({*known, *unknown})
    arrivals = []
    for item in incoming:
        is_name_taken, copy = item.identity in known, copies.get(item.version)
        saved = copy or (names.numbered(item) if is_name_taken else item).in_parties(())
        known[saved.identity] = copies[item.version] = saved
        is_numbered = is_name_taken and saved.name not in (item.name, _stem(item))
        arrivals.append(Arrival(item, saved, not copy, is_numbered))
    return Merge(_with_parties([*known.values()], arrivals), arrivals)


def put_back(items: list[Item], new: list[Item], old: list[Item]) -> list[Item]:
    """The items, with a change from `old` to `new` undone. Later changes are kept."""
    made = {item.version for item in new}
    earlier = {item.identity: item for item in old}
    kept = {}
    for item in items:
        if item.version not in made:
            kept[item.identity] = item
        elif item.identity in earlier:
            kept[item.identity] = earlier[item.identity]
    lost = (item for item in old if item.version not in made)
    displaced = [
        item.in_parties(()) for item in lost if kept.setdefault(item.identity, item) != item
    ]
    return merged([*kept.values()], displaced).items if displaced else [*kept.values()]


def renamed(item: Item, name: str) -> Item:
    """The item under another name, in its link too."""
    texts = split(item.link)
    if "name" in texts:
        with suppress(TooLargeError):  # An item is opened under its listed name in any case.
            item = item._replace(link=join(texts | {"name": name}))
    return item._replace(name=name)


def numbered_name(stem: str, number: int) -> str:
    return f"{stem} ({number})"


def free_label(wanted: str, taken: Container[str]) -> str:
    """A party's label that is not in use."""
    label, number = wanted, 1
    while label in taken:
        number += 1
        label = numbered_name(wanted, number)
    return label


class _Numbering:
    """Hands out names that are not in use, going on from the last number that each was given."""

    def __init__(self, taken: set[Identity]) -> None:
        self._taken = taken
        self._last: dict[Identity, int] = defaultdict(lambda: 1)

    def numbered(self, item: Item) -> Item:
        stem, name = _stem(item), item.name
        while (item.kind, item.ruleset, name) in self._taken:
            self._last[item.kind, item.ruleset, stem] += 1
            name = numbered_name(stem, self._last[item.kind, item.ruleset, stem])
        self._taken.add((item.kind, item.ruleset, name))
        return renamed(item, name)


def _stem(item: Item) -> str:
    return _NUMBER.sub("", item.name)[:_LONGEST_STEM]


def _content(item: Item) -> tuple[object, ...]:
    """What two copies of an item have in common, whichever of them was given a number."""
    texts = split(item.link)
    texts.pop("name", None)
    return item.kind, item.ruleset, _stem(item), frozenset(texts.items())


def _copies_here(known: dict[Identity, Item], incoming: list[Item]) -> dict[Version, Item]:
    """The saved item that each incoming one is a copy of, if any. Each is matched only once."""
    unmatched: dict[object, dict[str, Item]] = defaultdict(dict)
    for item in reversed(known.values()):
        unmatched[_content(item)][item.name] = item
    alike = {item.version: unmatched[_content(item)] for item in incoming}
    copies = {}
    for item in incoming:
        if item.name in alike[item.version]:
            copies[item.version] = alike[item.version].pop(item.name)
    for version, candidates in alike.items():
        if candidates and version not in copies:
            copies[version] = candidates.popitem()[1]
    return copies


def _with_parties(items: list[Item], arrivals: Iterable[Arrival]) -> list[Item]:
    """The items, in those of the incoming parties that are not here yet."""
    incoming: dict[tuple[str, str], list[Item]] = defaultdict(list)
    for arrival in arrivals:
        for label in arrival.incoming.parties:
            incoming[arrival.incoming.ruleset, label].append(arrival.saved)
    here = parties_in(items)

    def identities(members: list[Item]) -> frozenset[Identity]:
        return frozenset(member.identity for member in members)

    existing = {identities(members) for members in here.values()}
    taken = {label for _, label in [*here, *incoming]}
    joined: dict[Identity, list[str]] = defaultdict(list)
    for (ruleset, wanted), members in incoming.items():
        if identities(members) not in existing:
            label = free_label(wanted, taken) if (ruleset, wanted) in here else wanted
            taken.add(label)
            for member in members:
                joined[member.identity].append(label)
    return [item.in_parties([*item.parties, *joined.get(item.identity, ())]) for item in items]
