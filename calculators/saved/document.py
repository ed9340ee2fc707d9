"""Saved items: one JSON document, the same on the device and in an export."""

import json
import re
import time
from binascii import crc32
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, Literal, NamedTuple, get_args

from calculators.errors import StealthbookError
from calculators.link.fragment import split
from calculators.link.values import MAX_TEXT, one_line

FORMAT = "stealthbook-saved"
VERSION = 1
MAX_CHARACTERS = 2_000_000
MAX_DEPTH = 20

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)

Kind = Literal["scene", "sneak", "observer", "table"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CHARACTERS: tuple[Kind, ...] = ("sneak", "observer")
"""The kinds that are added to a scene, and that house rules share with the games they extend."""

Identity = tuple[Kind, str, str]
Version = tuple[Identity, str]


class SavedError(StealthbookError):
    """A document of saved things cannot be read."""


class VersionError(SavedError):
    """The document may be sound, for a later release."""


class Item(NamedTuple):
    """One saved thing."""

    kind: Kind
    ruleset: str
    name: str
    link: str
    """A fragment. A character's holds just its own keys, with no prefix."""
    party: str = ""
    """A label. Sneaks with the same one are a party."""
    other_parties: tuple[str, ...] = ()
    time: int = 0
    """When a character's sheet was saved, in seconds since 1970. 0 if that is not known."""

    @property
    def identity(self) -> Identity:
        """What no two saved items share."""
        return self.kind, self.ruleset, self.name

    @property
    def version(self) -> Version:
        """The item as it is now, whatever parties it is in."""
        return self.identity, self.link

    @property
    def is_character(self) -> bool:
        return self.kind in CHARACTERS

    @property
    def fingerprint(self) -> int:
        """A short stand-in for the link, which tells one version of an item from another."""
        return crc32(self.link.encode(errors="replace"))

    @property
    def minutes_ago(self) -> int:
        return max(0, now() - self.time) // 60

    @property
    def parties(self) -> tuple[str, ...]:
        """The labels of all her parties."""
        return (self.party, *self.other_parties) if self.party else ()

    def in_parties(self, labels: Iterable[str]) -> "Item":
        """The item as a member of these parties, and of no other."""
        first, *others = [*dict.fromkeys(filter(None, labels))] or [""]
        return self._replace(party=first, other_parties=tuple(others))


def now() -> int:
    """Seconds since 1970."""
    return int(time.time())


def parties_in(items: Iterable[Item]) -> dict[tuple[str, str], list[Item]]:
    """The members of each party, by its ruleset and its label."""
    parties: dict[tuple[str, str], list[Item]] = {}
    for item in items:
        for label in item.parties:
            parties.setdefault((item.ruleset, label), []).append(item)
    return parties


def dump(items: Iterable[Item]) -> str:
    """The document that holds these items."""
    entries = [as_json(item) for item in items]
    return json.dumps({"format": FORMAT, "version": VERSION, "items": entries}, indent=1)


def load(text: str) -> list[Item]:
    """All of a document's items. Raises `SavedError` if any one is damaged."""
    return items_from(parsed(text, FORMAT).get("items"))


def parsed(text: str, format_name: str) -> dict[str, Any]:
    """The JSON object in `text`, which must have this format and the present version."""
    if not text.strip():
        raise SavedError("it is empty.")
    if len(text) > MAX_CHARACTERS:
        raise SavedError(f"it is larger than {MAX_CHARACTERS // 10**6} MB.")
    # In the browser, deep nesting overflows the stack before Python can raise an error.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise SavedError("it is nested too deep.")
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise SavedError(f"it is not JSON saved as UTF-8 ({error.msg}: {where}).") from None
    except ValueError:
        raise SavedError("it holds too long a number.") from None
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise SavedError(f'it is not a Stealthbook export: it lacks "format": "{format_name}".')
    if (version := document.get("version")) not in (VERSION, str(VERSION)):
        refusal = VersionError if str(version).isdecimal() else SavedError
        raise refusal(f"it has format version {version!r:.20}, and this copy reads {VERSION}.")
    return document


def as_json(item: Item) -> dict[str, Any]:
    """An item's entry in a document, without the optional fields that are empty."""
    optional = Item._field_defaults
    return {name: value for name, value in item._asdict().items() if value or name not in optional}


def items_from(entries: Any) -> list[Item]:
    """The items in a document's list of entries."""
    if not isinstance(entries, list):
        raise SavedError('it has no list of "items".')
    return [_read_item(entry, number) for number, entry in enumerate(entries, 1)]


def _read_item(entry: Any, number: int) -> Item:
    entry = {"party": "", "other_parties": []} | (entry if isinstance(entry, dict) else {})
    for field in ("kind", "ruleset", "name", "link", "party"):
        if not isinstance(entry.get(field), str):
            raise SavedError(f'item {number} has no text for "{field}".')
    others = entry["other_parties"]
    if not isinstance(others, list) or not all(isinstance(label, str) for label in others):
        raise SavedError(f'item {number} has no list of texts for "other_parties".')
    if entry["kind"] not in KINDS:
        raise SavedError(f"item {number} is not one of these kinds: {', '.join(KINDS)}.")
    try:
        split(entry["link"])
    except StealthbookError as error:
        raise SavedError(f"item {number}: {error}") from None
    # Cleaned as a link's name is, since an item is opened under its name.
    name = one_line(entry["name"])[:MAX_TEXT].strip() or "Unnamed"
    item = Item(entry["kind"], entry["ruleset"], name, entry["link"])
    if isinstance(entry.get("time"), int):
        item = item._replace(time=entry["time"])
    return item.in_parties(map(one_line, [entry["party"], *others]))
