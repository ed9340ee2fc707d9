"""The part of a request and of its reply that is about the device's storage.

A request has `saved` and `deleted`, the two stored documents, only when they have changed. It has
`seen`, the tab's record, and may name the unsaved scene that the reader is `leaving`.
"""

import re
from typing import Any

from calculators.link.fragment import Texts, split
from calculators.link.values import MAX_TEXT
from calculators.page.edits import Edit
from calculators.rules.ruleset import Ruleset
from calculators.saved import document
from calculators.saved.document import Item
from calculators.saved.shelf import Shelf
from calculators.wording import listed

DOCUMENTS = ("saved", "deleted")


def shelf_for(ruleset: Ruleset, request: dict[str, Any]) -> Shelf:
    shelf = Shelf(ruleset, request.get("saved"), request.get("deleted"), request.get("seen"))
    if leaving := request.get("leaving"):
        texts = split(leaving["link"])
        progress = _progress_of(texts)
        name = (_name_of(texts)[: MAX_TEXT - len(progress)].strip() or "Unnamed") + progress
        scene = Item("scene", ruleset.id, name, leaving["link"])
        shelf.keep_unsaved(scene, leaving["id"], leaving["successor"])
    return shelf


def _progress_of(texts: Texts) -> str:
    """How far play has come, which tells two copies of a scene apart: “, round 4”."""
    stage = texts.get("stage", "")
    prefix = f"stage{stage}." if stage else ""
    numbers = {"stage": stage, "round": texts.get(f"{prefix}round") or texts.get("play.round", "")}
    return "".join(
        f", {noun} {number}" for noun, number in numbers.items() if re.fullmatch(r"\d{1,4}", number)
    )


def _name_of(texts: Texts) -> str:
    """A scene's own name, or else its creatures': “Pip and Bo against Guard”."""
    sides = []
    for pattern in (r"s\d+\.name", r"(?:stage\d+\.)?o\d+\.name"):
        names = (text.strip() for key, text in texts.items() if re.fullmatch(pattern, key))
        sides.append(listed([*dict.fromkeys(filter(None, names))], most=3))
    return texts.get("name", "").strip() or " against ".join(filter(None, sides))


def storage_reply(shelf: Shelf) -> dict[str, Any]:
    """The documents to store, if they have changed, and the edit that would `undo` a loss."""
    undo = None
    if shelf.has_lost_items:
        undo = Edit("put-back", *map(document.dump, shelf.changes))
    return {
        "saved": shelf.new_saved,
        "deleted": shelf.new_deleted,
        "wasDamaged": shelf.fault is not None,
        "seen": shelf.seen,
        "undo": undo,
    }
