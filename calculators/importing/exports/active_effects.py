"""A dnd5e actor's active effects, which Foundry applies on loading and does not save."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from calculators.importing.exports.foundry import system_of
from calculators.importing.exports.node import Node

_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_NOISY = "stealthDisadvantage"


class EffectChange(NamedTuple):
    cause: str
    mode: str
    value: Node

    def applied(self, number: float) -> float | None:
        """The number as changed. None if the change is by a formula."""
        if (operand := self.value.number) is None:
            return None
        results = {"add": number + operand, "multiply": min(number * operand, 10**6)}
        results |= {"downgrade": min(number, operand), "upgrade": max(number, operand)}
        return results.get(self.mode, operand)


def is_in_use(item: Node) -> bool:
    """Whether it is equipped and attuned, if it is the kind of item that must be."""
    data = system_of(item)
    # Until dnd5e 3.2, 1 meant that attunement was needed and 2 that it was made.
    needs_attuning = data["attunement"].value in ("required", 1) and not data["attuned"].is_true
    return data["equipped"].value is not False and not needs_attuning


def is_noisy(item: Node) -> bool:
    """Whether an item gives disadvantage on Stealth, once its enchantments are applied."""
    data = system_of(item)
    gives_disadvantage = data["stealth"].is_true or _NOISY in data["properties"].texts
    for enchantment in _enchantments(item):
        for path, change in _changes(enchantment):
            if path != "properties":
                continue
            # The value is one property or a list of them. A minus takes one away.
            signs = re.findall(
                rf"(-?)\s?{_NOISY}", " ".join([change.value.text, *change.value.texts])
            )
            if signs or change.mode == "override":
                gives_disadvantage = signs == [""]
    return gives_disadvantage


def changes_by_path(actor: Node) -> dict[str, list[EffectChange]]:
    """What the effects in force do to each of the actor's values, in the order that they apply."""
    changes: dict[str, list[EffectChange]] = {}
    for effect in _effects(actor):
        for path, change in _changes(effect):
            changes.setdefault(path, []).append(change)
    # Foundry's own order: multiply, add, and only then the bounds and overrides.
    order = {mode: place for place, mode in enumerate(_MODES)}
    for listed in changes.values():
        listed.sort(key=lambda change: order.get(change.mode, 0))
    return changes


def _changes(effect: Node) -> Iterator[tuple[str, EffectChange]]:
    """Each of an effect's changes, with the path of the value that it changes."""
    cause = effect["name"].text or effect["label"].text or "an effect"
    for stored in effect["changes"] or effect["system.changes"]:
        mode = dict(enumerate(_MODES)).get(stored["mode"].whole or 0, "custom")
        path = re.sub(r"^(?:system|data)\.|(?<=senses\.)ranges\.", "", stored["key"].text)
        yield path, EffectChange(cause, stored["type"].text or mode, stored["value"])


def _enchantments(item: Node) -> Iterator[Node]:
    """The enchantments in force on an item: not those that it only offers to other items."""
    activities = system_of(item)["activities"]
    offered = {effect["_id"].text for activity in activities for effect in activity["effects"]}
    for effect in item["effects"]:
        origin = effect["origin"].text
        is_own = origin.endswith(f"Item.{item['_id'].text}")
        is_offered = is_own or (not origin and effect["_id"].text in offered)
        kind = effect["flags.dnd5e.type"].text or effect["type"].text
        if kind == "enchantment" and not (effect["disabled"].is_true or is_offered):
            yield effect


def _effects(actor: Node) -> Iterator[Node]:
    """The effects in force. Old versions copy an item's onto the actor, and switch them there."""
    items = {item["_id"].text: item for item in actor["items"] if item["_id"].text}
    copied = set()
    for effect in actor["effects"]:
        origin = effect["origin"].text.rpartition("Item.")[2].partition(".")[0]
        copied.add((origin, effect["name"].text or effect["label"].text))
        if not effect["disabled"].is_true and (origin not in items or is_in_use(items[origin])):
            yield effect
    for item in filter(is_in_use, actor["items"]):
        for effect in item["effects"]:
            is_copied = (item["_id"].text, effect["name"].text or effect["label"].text) in copied
            if effect["transfer"].is_true and not effect["disabled"].is_true and not is_copied:
                yield effect
