"""Settling a clash between a house rule's id and one that a built-in game gained later.

The house rule keeps the id. The parent's is renamed and not removed, since its other rules may read
it. A whole rule is dropped too, since the child has its own on the subject.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from calculators.link.keys import link_name
from stealthbook.loading.documents import Document
from stealthbook.loading.findings import words_in
from stealthbook.loading.ids import Declaration, Id, declarations
from stealthbook.loading.problems import Fault, Problem
from stealthbook.loading.renaming import renamed

AMENDS = "amends"
"""The field with which a rule says that it changes what the parent has under its ids."""

_NEEDED = {
    "modifiers": {"amount", "by"},
    "changes": {"of"},
    "dice": {"keep", "take", "floor", "reroll", "bonus_die", "share"},
    "forbids": {"reason"},
    "limits": {"reason"},
    "notes": {"text"},
    "rulings": {"question"},
}
"""A declaration has one of these, or else a `label`. Anything less can only be a patch."""


class AdjustedParent(NamedTuple):
    """A parent ruleset after it has given way to the names that its child declares."""

    parent: Document
    later: frozenset[Id]
    """The parent's later ids that the child has left to it."""
    notices: list[Problem]


def make_room(parent: Document, later: frozenset[Id], child: Document) -> AdjustedParent:
    """The parent with new names for those of its `later` ids that the child declares too."""
    clashes = list(_clashes(parent, later, child))
    if not clashes:
        return AdjustedParent(parent, later, [])
    taken = {
        declaration.id
        for document in (parent, child)
        for declaration, _ in declarations(document.data["rules"])
    }
    names = {theirs: _free_name(theirs, taken) for _, theirs in clashes}
    parent = renamed(parent, names)
    replaced = {theirs.rule: name for theirs, name in names.items() if not theirs.field}
    for name in replaced.values():
        parent.data["rules"][name]["lineage"] = "dropped"
    notices = [
        child.locate(Fault(own.path, _notice(own, theirs, names[theirs])))
        for own, theirs in clashes
        if not theirs.field or theirs.rule not in replaced
    ]
    return AdjustedParent(parent, later - {theirs.id for theirs in names}, sorted(notices))


def _clashes(
    parent: Document, later: frozenset[Id], child: Document
) -> Iterator[tuple[Declaration, Declaration]]:
    """Each of the child's own declarations, with a later one of the parent's that is in its way."""
    gained = {
        declaration.id: (declaration, body)
        for declaration, body in declarations(parent.data["rules"])
        if declaration.id in later
    }
    mentions = Counter(words_in(child.data))
    rules = child.data["rules"]
    for own, body in declarations(rules):
        rule, is_later = rules[own.rule], Id("rule", own.rule) in later
        # Only a file that knows the parent's later rule can patch it.
        if rule.get(AMENDS) is True or (is_later and "title" not in rule):
            continue
        if own.id in gained:
            theirs = gained[own.id][0]
            if theirs != own or is_later or _can_stand_alone(own, body, mentions[own.name] > 1):
                yield own, theirs
        if _is_per_pair(body):
            # A link names a pair's field without saying whose it is.
            bare = link_name(own.name)
            rival = Id("name", f"observer.{bare}" if bare == own.name else bare)
            if rival in gained and _is_per_pair(gained[rival][1]):
                yield own, gained[rival][0]


def _is_per_pair(body: Any) -> bool:
    return isinstance(body, dict) and body.get("per_pair") is True


def _can_stand_alone(own: Declaration, body: Any, is_used: bool) -> bool:
    """Whether it would load if the parent had nothing under its id."""
    if own.field == "facts":
        return body is not None and is_used
    if not isinstance(body, dict) or _NEEDED.get(own.field, {"label"}).isdisjoint(body):
        return False
    return (
        own.field != "modifiers" or is_used or not {"label", "when", "by", "per"}.isdisjoint(body)
    )


def _free_name(theirs: Declaration, taken: set[Id]) -> str:
    joint = "_" if theirs.id.space in ("name", "ruling", "roll") else "-"
    while theirs.id in taken:
        scope, dot, bare = theirs.name.rpartition(".")
        theirs = theirs._replace(name=f"{scope}{dot}parent{joint}{bare}")
    return theirs.name


def _notice(own: Declaration, theirs: Declaration, name: str) -> str:
    if theirs.field:
        notice = (
            f"the parent now has “{theirs.name}” too, in its rule “{theirs.rule}”. "
            f"Yours keeps the id, and the parent's is “{name}” here."
        )
    else:
        notice = f"the parent now has a rule “{theirs.name}” too. Yours is used instead."
    mend = f" To change the parent's, add `{AMENDS}: true` to this rule." if own == theirs else ""
    return notice + mend
