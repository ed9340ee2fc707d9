"""A creature in a scene as a saved item, and a saved sneak as a creature.

A sneak's *sheet* is what is saved of her: her sheet facts, and her *traits*. A trait is an input
that is a circumstance for others, such as advantage, but that her imported sheet always gives her.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.fragment import VERSION, Texts, join, split
from calculators.link.reading import filled
from calculators.link.writing import creature_texts
from calculators.rules.ruleset import Ruleset
from calculators.saved.document import Item, now
from calculators.saved.house_feats import at_this_table, with_absent_feats, with_feat_labels
from calculators.saved.shelf import Shelf
from calculators.scene.party import is_as_on, sheet_with
from calculators.scene.scene import MAX_SNEAKS, Creature, Field, Scene, Side
from calculators.wording import signed


def alone(ruleset: Ruleset, texts: Texts) -> Scene:
    """A scene of one sneak, from her own keys."""
    scene = Scene(ruleset, ruleset.main_task, sneaks=(Creature("s1"),))
    texts = at_this_table(ruleset, "sneak", texts)
    return filled(scene, {Field(key, "s1"): text for key, text in texts.items() if key != "v"})


@lru_cache(maxsize=4 * MAX_SNEAKS)
def sheet_in(ruleset: Ruleset, item: Item) -> Creature:
    """The sheet that a saved sneak holds."""
    scene = alone(ruleset, split(item.link))
    [sneak] = scene.sneaks
    return sheet_with(scene, sneak, sneak.values)._replace(name=item.name)


def sneak_item(scene: Scene, sneak: Creature, traits: Collection[str]) -> Item:
    texts = creature_texts(scene, sheet_with(scene, sneak, traits))
    link = join({"v": VERSION} | with_feat_labels(scene.ruleset, "sneak", texts))
    return Item("sneak", scene.ruleset.id, sneak.name, link, time=now())


def observer_item(scene: Scene, observer: Creature) -> Item:
    texts = creature_texts(scene, observer._replace(held=Frozen()))
    link = join({"v": VERSION} | with_feat_labels(scene.ruleset, "observer", texts))
    return Item("observer", scene.ruleset.id, observer.name, link, time=now())


def keeping_feats(shelf: Shelf, item: Item) -> Item:
    """A character who is about to be saved again, with her feats from other tables' house rules."""
    earlier = shelf.find(item.kind, item.name)
    if not earlier:
        return item
    side: Side = "sneak" if item.kind == "sneak" else "observer"
    texts = with_absent_feats(shelf.ruleset, side, split(item.link), split(earlier.link))
    return item._replace(link=join(texts))


def main_total(ruleset: Ruleset, item: Item) -> str:
    """A character's Stealth or Perception, which tells her versions apart. Else nothing."""
    key = keys.MAIN_INPUT["sneak" if item.kind == "sneak" else "observer"]
    text = split(item.link).get(keys.link_name(key), "") if item.is_character else ""
    if not re.fullmatch("-?[0-9]{1,9}", text):
        return ""
    if item.ruleset not in (ruleset.id, *ruleset.ancestors):
        return signed(int(text))
    return f"{ruleset.inputs[key].part.label} {signed(int(text))}"


def traits_of(shelf: Shelf, name: str) -> set[str]:
    """The inputs that are traits of this sneak: on her saved sheet, or imported in this tab."""
    traits = set(shelf.seen.get(f"traits {name}", ()))
    if item := shelf.find("sneak", name):
        traits.update(sheet_in(shelf.ruleset, item).values)
    return traits


def note_traits(shelf: Shelf, texts: Texts) -> None:
    """Has the tab remember an imported sneak's traits, for when she is saved."""
    inputs = keys.input_keys(shelf.ruleset, "sneak")
    given = (inputs[name] for name in texts if name in inputs)
    if traits := [key for key in given if not shelf.ruleset.inputs[key].part.is_sheet_fact]:
        shelf.remember(f"traits {texts['name'].strip()}", traits)


def see_creatures(shelf: Shelf, scene: Scene) -> None:
    """Records that the tab has seen each saved character whom the scene shows as saved."""
    for sneak in scene.sneaks:
        item = shelf.find("sneak", sneak.name)
        if not item or shelf.has_seen(item):
            continue
        if is_as_on(scene, sneak, sheet_in(shelf.ruleset, item)):
            shelf.see(item)
    for observer in scene.observers:
        item = shelf.find("observer", observer.name)
        if not item or shelf.has_seen(item):
            continue
        if keeping_feats(shelf, observer_item(scene, observer)).link == item.link:
            shelf.see(item)
