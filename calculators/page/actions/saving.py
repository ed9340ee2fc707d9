"""Scenes, characters and parties are saved. `save_items` does it for every kind."""

import json
from collections.abc import Sequence

from calculators.link.fragment import Texts
from calculators.link.keys import split_stage
from calculators.page.edits import Edit, Notice
from calculators.page.targets import field_of
from calculators.page.visit import Visit
from calculators.saved import document, parties, sheets
from calculators.saved.document import Item, SavedError
from calculators.saved.shelf import UnseenError
from calculators.scene.party import with_changes, with_sheet
from calculators.scene.scene import Creature, Field, Scene, side_of
from calculators.scene.settings import is_dice
from calculators.wording import counted, listed


def save_items(visit: Visit, items: Sequence[Item], *, as_party: bool = False) -> bool:
    """Whether one item of any kind, or a party, was saved. It asks before replacing the unseen."""
    try:
        if items[0].kind == "sneak":
            saying = _save_sneaks(visit, items, as_party)
        else:
            [item] = items
            earlier = visit.shelf.find(item.kind, item.name)
            visit.shelf.save(item)
            saying = f"Saved “{item.name}”."
            if earlier and earlier.identity == item.identity and earlier.link != item.link:
                saying = f"Saved “{item.name}” in place of the earlier one."
    except UnseenError as error:
        names = {item.name for item in items}
        different = [f"“{item.name}”" for item in error.unseen if item.name in names]
        warning = f"Not saved: a different {listed(different) or 'party'} is saved."
        if not as_party:
            warning += " To keep both, rename one."
        again = json.dumps([document.dump(items), as_party])
        replace = Edit("replace", document.dump(error.unseen), again)
        visit.notice = Notice(warning, replace, is_error=True, button="Replace")
        return False
    announce(visit, saying)
    return True


def announce(visit: Visit, saying: str) -> None:
    """Says what was done to the saved items, and offers Undo if anything is gone."""
    if visit.shelf.has_lost_items:
        visit.offer_undo(saying)
    else:
        visit.notice = Notice(saying)


def note_seen(visit: Visit, link: str) -> None:
    """Records that the tab has seen each saved item that it shows, however it came there."""
    for item in visit.shelf.usable("scene"):
        if item.link == link:
            visit.shelf.see(item)
    for scene in visit.scene.stages or [visit.scene]:
        sheets.see_creatures(visit.shelf, scene)


def join_party(visit: Visit, characters: Sequence[Texts]) -> None:
    """Saves imported characters, each from her own keys, in the party that they belong to.

    That is the one that has any of them already; else the one on the screen; else the last saved.
    """
    shelf, joining = visit.shelf, []
    on_screen = [sneak for sneak in visit.scene.sneaks if sneak.name]
    names_on_screen = {sneak.name for sneak in on_screen}
    for texts in characters:
        scene = sheets.alone(visit.ruleset, texts)
        [sneak] = scene.sneaks
        item = sheets.sneak_item(scene, _without_mistakes(scene, sneak), sneak.values)
        joining.append(sheets.keeping_feats(shelf, item))
        if sneak.name not in names_on_screen and (saved := shelf.find("sneak", sneak.name)):
            shelf.see(saved)  # The preview has shown her.
    label = parties.party_with(shelf, [item.name for item in joining])
    label = label or parties.party_with(shelf, names_on_screen)
    if label or not on_screen:
        party = shelf.parties.get(label or next(iter(shelf.parties), ""), [])
    else:
        party = [_sneak_item(visit, sneak) for sneak in on_screen]
    members = {member.name: member for member in [*party, *joining]}
    save_items(visit, [*members.values()], as_party=True)


def _save_sneaks(visit: Visit, sneaks: Sequence[Item], as_party: bool) -> str:
    """Saves them, and returns what to say. The scene follows, so that it holds no older sheet."""
    done, ruleset = parties.save_sneaks(visit.shelf, sneaks, as_party=as_party), visit.ruleset
    for change in done.updated:
        old, new = (sheets.sheet_in(ruleset, item) for item in change)
        visit.change(with_changes(visit.scene, old, new))
    for item in done.newer:
        visit.change(with_sheet(visit.scene, sheets.sheet_in(ruleset, item)))

    names = listed([sneak.name for sneak in sneaks])
    changed = [new.name for _, new in done.updated]
    if done.scenes:
        changed.append(counted(len(done.scenes), "saved scene"))
    said = []
    if done.is_regrouped or not changed:
        said.append(f"Saved the party: {names}." if as_party else f"Saved “{names}”.")
    if changed:
        said.append(f"Updated {listed(changed, most=9)}.")
    if done.newer:
        said.append(f"Kept the newer {listed([item.name for item in done.newer])}.")
    if done.staying:
        said.append(f"It still has {listed([item.name for item in done.staying])}.")
    return " ".join(said)


def _without_mistakes(scene: Scene, creature: Creature) -> Creature:
    """The creature, or an error if it has a mistake, which would not be saved with it."""
    for field, mistake in scene.mistakes.items():
        if field == Field.of(creature.id, field.name) and not is_dice(scene.ruleset, field):
            raise SavedError(f"{scene.name_of(creature.id)} is not saved: {mistake.cause}")
    return creature


def _sneak_item(visit: Visit, sneak: Creature) -> Item:
    traits = sheets.traits_of(visit.shelf, sneak.name)
    item = sheets.sneak_item(visit.scene, _without_mistakes(visit.scene, sneak), traits)
    return sheets.keeping_feats(visit.shelf, item)


def _save(visit: Visit, target: str, _: str) -> None:
    field = field_of(visit.shown, split_stage(target)[1])
    if target == "scene" or not field:
        item = Item("scene", visit.ruleset.id, visit.scene.name, visit.link)
    elif side_of(field.who) == "sneak":
        item = _sneak_item(visit, visit.scene.creature(field.who))
    else:
        observer = _without_mistakes(visit.shown, visit.shown.creature(field.who))
        item = sheets.keeping_feats(visit.shelf, sheets.observer_item(visit.shown, observer))
    save_items(visit, [item])


def _save_party(visit: Visit, label: str, _: str) -> None:
    """Saves all the sneaks, or only those who are in the party with this label."""
    names = {member.name for member in visit.shelf.parties.get(label, ())}
    sneaks = (sneak for sneak in visit.scene.sneaks if sneak.name in names or not names)
    save_items(visit, [_sneak_item(visit, sneak) for sneak in sneaks], as_party=True)


def _replace(visit: Visit, unseen: str, again: str) -> None:
    """Saves again, now that the reader has been told of the unseen items."""
    for item in document.load(unseen):
        visit.shelf.see(item)
    items, as_party = json.loads(again)
    save_items(visit, document.load(items), as_party=as_party)


ACTIONS = {"save": _save, "save-party": _save_party, "replace": _replace}
