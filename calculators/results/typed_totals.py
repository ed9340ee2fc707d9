"""A table's changes that a typed total cannot follow, since a sheet holds the book's number."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from calculators.modifiers.facts import Facts
from calculators.modifiers.matrix import Matrix
from calculators.results.remarks import Remark
from calculators.rules.effects import Modifier
from calculators.rules.expressions import reads
from calculators.rules.house import book_of
from calculators.rules.house_differences import HouseDifference, differences, repeats_of
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Placed, Ruleset
from calculators.wording import listed

_Changed = tuple[HouseDifference, Placed[Modifier], set[str]]
"""A change, a modifier that it alters, and the names that the modifier reads."""


def unfollowed_changes(matrix: Matrix) -> list[Remark]:
    """One remark for each change that may lie inside a creature's typed total."""
    scene = matrix.scene
    if not _changed_modifiers(scene.ruleset):
        return []
    holders: dict[HouseDifference, list[str]] = defaultdict(list)
    sides = (
        (False, scene.names("sneak"), [row[0] for row in matrix.pairs]),
        (True, scene.names("observer"), matrix.pairs[0]),
    )
    for is_observer, names, pairs in sides:
        for name, pair in zip(names, pairs, strict=True):
            for change in _changes_for(pair.facts, is_observer=is_observer):
                holders[change].append(name)
    return [
        Remark(
            "Check that the typed total counts this house rule:"
            f" “{change.label}” is {change.ours} (book: {change.book}).",
            change.rule,
            listed(names),
        )
        for change, names in holders.items()
    ]


@lru_cache(maxsize=32)
def _changes_for(facts: Facts, *, is_observer: bool) -> list[HouseDifference]:
    """Each of one side's changes, once. Remembered, since an edit leaves most pairs alone."""
    return list(dict.fromkeys(_inside_totals(facts, is_observer=is_observer)))


def _inside_totals(facts: Facts, *, is_observer: bool) -> Iterator[HouseDifference]:
    """The changes to modifiers that would, or might, count if one side built its total."""
    book = book_of(facts.ruleset)
    typed = Facts(book, facts.task_id, facts.given)
    active = {effect.id for effect in typed.effects(Modifier)}
    for switch, rolls in _building_switches(typed, is_observer=is_observer).items():
        built = Facts(book, facts.task_id, {switch: True}, over=typed)
        if_built = {effect.id for effect in built.effects(Modifier)}
        for change, (name, _, modifier), names in _changed_modifiers(facts.ruleset):
            if name in active or rolls.isdisjoint(modifier.to):
                continue
            # A feat or an item has no field until the total is built, so anyone may have it.
            fields = book.inputs.keys() & names
            is_unknown = any(built.offers(key) and not typed.offers(key) for key in fields)
            if is_unknown or (name in if_built and _is_for_this_choice(change, modifier, built)):
                yield change


def _building_switches(typed: Facts, *, is_observer: bool) -> dict[str, set[str]]:
    """Each switch that would put parts in place of a typed total, with that total's rolls."""
    book, switches = typed.ruleset, defaultdict[str, set[str]](set)
    for _, _, modifier in typed.effects(Modifier):
        key = modifier.amount or ""
        is_typed = key in typed.given and key in book.inputs and typed.offers(key)
        if is_typed and (scope_of(key) == "observer") == is_observer:
            likes = filter(None, (book.rolls[roll].like for roll in modifier.to))
            rolls = {*modifier.to, *likes}
            for name in book.inputs.keys() & reads(book.inputs[key].part.when):
                if book.inputs[name].part.kind == "switch" and not typed[name]:
                    switches[name] |= rolls
    return switches


def _is_for_this_choice(change: HouseDifference, modifier: Modifier, facts: Facts) -> bool:
    """Whether a change to a table of amounts reaches the row that this creature reads."""
    if not modifier.by:
        return True
    choice, cell = facts[modifier.by], change.name.partition(".")[2]
    return cell == choice if cell else bool(modifier.table.get(choice))


@lru_cache(maxsize=2)
def _changed_modifiers(ruleset: Ruleset) -> list[_Changed]:
    book, found = book_of(ruleset), list[_Changed]()
    for change in differences(ruleset, {}) if ruleset is not book else ():
        owners = {change.name.partition(".")[0]}
        owners.update(number.owner for number in repeats_of(ruleset, change.name))
        for name, rule, effect in book.effects.values():
            if isinstance(effect, Modifier):
                read = reads(effect.when, effect.amount, effect.by, effect.per)
                names = book.names_behind(*read)
                if name in owners or change.name in names:
                    found.append((change, Placed(name, rule, effect), names))
    return found
