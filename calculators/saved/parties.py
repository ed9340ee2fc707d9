"""Saved parties: saved sneaks who belong together. A party is known by a label on its members."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from calculators.link.fragment import join, split
from calculators.link.reading import read_link
from calculators.link.writing import scene_texts
from calculators.saved.document import Item, SavedError
from calculators.saved.merging import free_label
from calculators.saved.sheets import sheet_in
from calculators.saved.shelf import Shelf, UnseenError, with_items
from calculators.scene.party import is_as_on, with_changes
from calculators.scene.scene import MAX_SNEAKS, Scene


class Offer(NamedTuple):
    """A party that is not in the scene as it was saved."""

    party: str
    names: list[str]
    differing: list[str]
    """Those whose sheets differ, if all of the party are there."""


class SavedSneaks(NamedTuple):
    """The result of saving some sneaks."""

    updated: list[tuple[Item, Item]]
    """Each sheet that was replaced, with the one that replaced it."""
    scenes: list[Item]
    """The saved scenes that changed with them."""
    newer: list[Item]
    """Those who had been changed elsewhere, and were left so."""
    staying: list[Item]
    """Members whom this tab has never shown, and who stay in the party."""
    is_regrouped: bool
    """Whether the party is new, or has other members than before."""


def party_with(shelf: Shelf, names: Collection[str]) -> str:
    """The label of the party that is most like these sneaks, or "" if none has one of them."""
    likeness = {}
    for label, members in shelf.parties.items():
        if shared := sum(member.name in names for member in members):
            likeness[label] = shared, -len(members)
    return max(likeness, key=likeness.__getitem__, default="")


def offer_for(shelf: Shelf, scene: Scene) -> Offer | None:
    """The saved party to offer for a scene: the one that is in it, or else the one saved last.

    None if that party is already there as it was saved.
    """
    sneaks, parties = {sneak.name: sneak for sneak in reversed(scene.sneaks)}, shelf.parties
    if not parties or scene.table.view == "me":
        return None
    label = party_with(shelf, sneaks) or next(iter(parties))
    names = [member.name for member in parties[label]]
    if {observer.name for observer in scene.observers} >= {*names}:
        return None
    if not sneaks.keys() >= {*names}:
        return Offer(label, names, [])
    sheets = (sheet_in(scene.ruleset, member) for member in parties[label])
    differing = [sheet.name for sheet in sheets if not is_as_on(scene, sneaks[sheet.name], sheet)]
    return Offer(label, names, differing) if differing else None


def save_sneaks(shelf: Shelf, sneaks: Sequence[Item], *, as_party: bool) -> SavedSneaks:
    """Saves sneaks' sheets; `as_party`, in place of the party that is most like them.

    A sheet that another tab has changed, and this one has not, stays as it is. `UnseenError` is
    raised if both have changed it, or if there would be nothing else to save.
    """
    names = [sneak.name for sneak in sneaks]
    if not all(names) or len({*names}) < len(names):
        raise SavedError("Give each sneak a name of its own, and save again.")
    saved = {name: item for name in names if (item := shelf.find("sneak", name))}
    changed = [sneak for sneak in sneaks if _differs(shelf, sneak, saved.get(sneak.name))]
    newer = shelf.unseen_under(changed)
    if contested := shelf.unseen_under(sneak for sneak in changed if not shelf.is_outdated(sneak)):
        raise UnseenError(contested)
    changed = [sneak for sneak in changed if saved.get(sneak.name) not in newer]

    label = party_with(shelf, names) if as_party else ""
    former = shelf.parties.get(label, [])
    absent = [member for member in former if member.name not in names]
    staying = [member for member in absent if not shelf.has_seen_any_version(member)]
    is_regrouped = as_party and {*names} != {item.name for item in former if item not in staying}
    if (newer or staying) and not (changed or is_regrouped):
        raise UnseenError([*newer, *staying])
    if as_party and len(sneaks) + len(staying) > MAX_SNEAKS:
        raise SavedError(f"A party has {MAX_SNEAKS} members at most.")

    updated = [(saved[sneak.name], sneak) for sneak in changed if sneak.name in saved]
    scenes = _scenes_updated_with(
        shelf, [(old, new) for old, new in updated if as_party or old.party]
    )
    sheets = saved | {
        sneak.name: sneak.in_parties(saved.get(sneak.name, sneak).parties) for sneak in changed
    }
    items = with_items(shelf.items, [*scenes, *(sheets[sneak.name] for sneak in changed)])
    if as_party:
        items = _with_party(shelf, items, [*(sheets[name] for name in names), *staying], label)
    shelf.store(items)
    for sneak in changed:
        shelf.see(sneak)
    return SavedSneaks(updated, scenes, newer, staying, is_regrouped)


def delete_party(shelf: Shelf, label: str) -> None:
    """Deletes a party. Its members stay saved."""
    shelf.store(_without_label(shelf, shelf.items, label))


def restore_party(shelf: Shelf, members: Sequence[Item]) -> None:
    """Puts former members back under their label. Each keeps the sheet that she has now."""
    saved = {item.identity: item for item in shelf.items}
    now = [saved.get(member.identity, member) for member in members]
    label = members[0].party
    shelf.store(with_items(shelf.items, (item.in_parties([*item.parties, label]) for item in now)))


def withdraw_party(shelf: Shelf, imported: Sequence[Item], renamed: Sequence[Item]) -> None:
    """Takes out an imported party and its numbered members, who are about to be saved renamed."""
    label = party_with(shelf, [item.name for item in imported])
    numbered = {item.identity for item in imported} - {item.identity for item in renamed}
    items = _without_label(shelf, shelf.items, label)
    kept = [item for item in items if item.party or item.identity not in numbered]
    shelf.store(kept, is_a_move=True)


def _differs(shelf: Shelf, sneak: Item, saved: Item | None) -> bool:
    return not saved or sheet_in(shelf.ruleset, sneak) != sheet_in(shelf.ruleset, saved)


def _with_party(shelf: Shelf, items: list[Item], members: list[Item], former: str) -> list[Item]:
    """The items, led by these members as one party in place of the `former` one."""
    game, parties = shelf.ruleset.id, shelf.parties
    # A parent game's party is not changed from here, so its label cannot be taken over.
    is_own = former and all(member.ruleset == game for member in parties[former])
    label = former if is_own else free_label(", ".join(item.name for item in members), parties)
    first = []
    for member in members:
        others = member.parties if member.ruleset == game else ()
        labels = [label, *(other for other in others if other != former and other in parties)]
        first.append(member._replace(ruleset=game).in_parties(labels))
    placed = {member.identity for member in first}
    rest = [item for item in items if item.identity not in placed]
    return [*first, *_without_label(shelf, rest, former)]


def _without_label(shelf: Shelf, items: list[Item], label: str) -> list[Item]:
    return [
        item.in_parties(other for other in item.parties if other != label)
        if item.ruleset == shelf.ruleset.id
        else item
        for item in items
    ]


def _scenes_updated_with(shelf: Shelf, changes: list[tuple[Item, Item]]) -> list[Item]:
    """The saved scenes that change with these sheets, so that a level is typed once."""
    if not changes:
        return []
    ruleset, following = shelf.ruleset, []
    sheets = [(sheet_in(ruleset, before), sheet_in(ruleset, after)) for before, after in changes]
    names = {after.name for _, after in changes}
    for item in shelf.usable("scene"):
        if names.isdisjoint(split(item.link).values()):
            continue
        scene = first = read_link(ruleset, item.link)
        for before, after in sheets:
            scene = with_changes(scene, before, after)
        if scene != first:
            following.append(item._replace(link=join(scene_texts(scene))))
    return following
