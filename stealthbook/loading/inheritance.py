"""`extends`: a child's files are a patch. Mappings merge, `null` removes, the rest replaces."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from calculators.errors import did_you_mean
from calculators.rules.ruleset import EFFECT_FIELDS
from stealthbook.loading.documents import Document
from stealthbook.loading.findings import Findings, words_in
from stealthbook.loading.precedence import AMENDS
from stealthbook.loading.problems import MAX_SHOWN, DataPath, Fault, Location

_NOT_INHERITED = ("title", "aka", "summary", "order")
_NOT_A_DIFFERENCE = ("examples", "section", "compare", "try_it")
_BY_ID = (*EFFECT_FIELDS, "inputs", "rulings", "facts", "rolls", "outcomes", "tasks", "contests")
_SIGNS_OF_NEW = frozenset(("label", "question", "reason", "text", "when", "by", "per", "bands"))
_WORDED = {
    "applies_when": {"when"},
    "worth": {"amount", "per", "every", "by", "table", "set", "reduce", "halve"},
}
"""An author's wording is not inherited once what it describes is changed."""


class Difference(NamedTuple):
    """One value of a rule that a child ruleset changes. None is no value."""

    path: DataPath
    before: Any
    after: Any


def inherit(
    parent: Document, child: Document, findings: Findings
) -> tuple[Document, dict[str, list[Difference]]]:
    """The whole ruleset, and by rule id what is changed."""
    patch = dict(child.data)
    drop = patch.pop("drop", None) or []
    drop = [str(name) for name in (drop if isinstance(drop, list) else [drop])]
    inherited = {name: _as_inherited(rule) for name, rule in parent.data["rules"].items()}
    faults = [
        Fault(("drop", place), f"no rule “{name}” to drop.", name, inherited)
        for place, name in enumerate(drop)
        if name not in inherited
    ]
    rules, differences, unused = dict(inherited), {}, []
    mentions = Counter(words_in(patch))
    for name, rule in patch.pop("rules").items():
        path = ("rules", name)
        if isinstance(rule, dict) and AMENDS in rule:
            if rule[AMENDS] is not True or name not in inherited:
                cause = f"`{AMENDS}: true` is for a rule that the parent has."
                faults.append(Fault((*path, AMENDS), cause))
            rule = {key: value for key, value in rule.items() if key != AMENDS}
        if not isinstance(rule, dict):
            faults.append(Fault(path, "a rule needs fields; `drop` removes one."))
        elif name in inherited:
            typos = list(islice(_misspelt_ids(inherited[name], rule, path, mentions), MAX_SHOWN))
            faults += typos
            changed = list(_differences(inherited[name], rule, ()))
            rules[name] = _patched(inherited[name], _without_typos(rule, typos))
            if changed and inherited[name]["lineage"] == "dropped":
                faults.append(Fault(path, f"the parent drops “{name}”: add it under a new id."))
            elif changed:
                rules[name]["lineage"], differences[name] = "changed", changed
                rules[name]["as_in_parent"] = _worth_the_same(inherited[name], changed)
        elif "title" in rule:
            rules[name] = rule | {"lineage": "added"}
        else:
            cause = f"no rule “{name}” to change, and a new rule needs a `title`."
            faults.append(Fault(path, cause, name, inherited))
            unused.append({name: rule})
    findings.add(child, faults)
    findings.doubt(unused)
    for name in inherited.keys() & set(drop):
        rules[name] = inherited[name] | {"lineage": "dropped"}
    settings = {key: value for key, value in parent.data.items() if key not in _NOT_INHERITED}
    settings["guide"] = _inherited_guide(settings.get("guide", {}), patch.get("guide"))
    data = _patched(settings | {"unofficial": True}, patch) | {"rules": rules}
    return Document(data, _locations(parent, child)), differences


def _worth_the_same(rule: dict[str, Any], changed: list[Difference]) -> list[str]:
    """The ids of a rule's modifiers and dice rules that its changes leave as they were.

    A changed fact or input may be behind any of the rule's numbers.
    """
    paths = [
        difference.path
        for difference in changed
        if difference.path[-1] not in ("when", "applies_when")
    ]
    if any(path[0] in ("facts", "inputs") for path in paths):
        return []
    return [
        name
        for field in ("modifiers", "dice")
        for name in rule.get(field, ())
        if not any(path[:2] == (field, name) for path in paths)
    ]


def _inherited_guide(guide: dict[str, Any], patch: Any) -> dict[str, Any]:
    if isinstance(patch, dict) and patch.get("afresh"):
        return {}
    return {key: value for key, value in guide.items() if key not in ("afresh", "changes")}


def _locations(parent: Document, child: Document) -> dict[DataPath, Location]:
    """Where each value of the merged ruleset is written.

    A list that the child replaces, and a title that it lacks, are not located in the parent.
    """
    kept = {
        path: location
        for path, location in parent.locations.items()
        if path and path[0] not in _NOT_INHERITED
        if not (isinstance(path[-1], int) and path[:-1] in child.locations)
    }
    return kept | child.locations


def _misspelt_ids(
    original: dict[str, Any], patch: dict[str, Any], path: DataPath, mentions: Counter[str]
) -> Iterator[Fault]:
    """Misspelt ids, which would otherwise remove nothing, or add to what they meant to change."""
    for key, value in patch.items():
        here = (*path, key)
        if key in original:
            if isinstance(value, dict) and isinstance(original[key], dict):
                yield from _misspelt_ids(original[key], value, here, mentions)
        elif value is None:
            if path[-1] in _BY_ID or did_you_mean(key, original):
                yield Fault(here, f"the parent has no “{key}” here to remove.", key, original)
        elif path[-1] in _BY_ID and _looks_like_a_patch(value) and mentions[key] == 1:
            need = "must be used" if path[-1] == "facts" else "needs its own `label` or `when`"
            cause = f"the parent has no “{key}” here to change, and a new one {need}."
            if did_you_mean(key, original):
                yield Fault(here, cause, key, original)
            elif path[-1] == "modifiers":
                yield Fault(here, f"{cause} It has: {', '.join(islice(original, MAX_SHOWN))}.")


def _looks_like_a_patch(part: Any) -> bool:
    """Whether a part lacks the words or condition that a new one would have."""
    return not isinstance(part, dict) or _SIGNS_OF_NEW.isdisjoint(part)


def _without_typos(rule: dict[str, Any], typos: list[Fault]) -> dict[str, Any]:
    """The rule without its misspelt parts, which would be reported again as incomplete."""
    for _, _, field, name in (typo.path for typo in typos if len(typo.path) == 4):
        others = {key: part for key, part in rule[str(field)].items() if key != name}
        rule = rule | {str(field): others}
    return rule


def _as_inherited(rule: dict[str, Any]) -> dict[str, Any]:
    """A rule as a child inherits it: without the examples, which state the parent's answers."""
    lineage = "dropped" if rule.get("lineage") == "dropped" else "inherited"
    return rule | {"examples": [], "try_it": None, "lineage": lineage}


def _patched(original: Any, patch: Any) -> Any:
    if not isinstance(original, dict) or not isinstance(patch, dict):
        return patch
    outdated = {
        wording: None
        for wording, worded in _WORDED.items()
        if wording in original and not worded.isdisjoint(patch)
    }
    merged = (
        original
        | outdated
        | {key: _patched(original.get(key), value) for key, value in patch.items()}
    )
    return {key: value for key, value in merged.items() if value is not None}


def _differences(original: Any, patch: Any, path: DataPath) -> Iterator[Difference]:
    if isinstance(original, dict) and isinstance(patch, dict):
        for key, value in patch.items():
            if path or key not in _NOT_A_DIFFERENCE:
                yield from _differences(original.get(key), value, (*path, key))
    elif original != patch:
        yield Difference(path, original, patch)
