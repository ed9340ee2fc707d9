"""A switch may hold its own effect. It is written out in full before anything else reads it."""

import re
from collections.abc import Iterator
from typing import Any

from calculators.rules.effects import PERCEPTION
from calculators.rules.inputs import scope_of
from stealthbook.loading.documents import Document
from stealthbook.loading.findings import Findings
from stealthbook.loading.problems import DataPath, Fault

SHORT_FORMS = {"modifier": "modifiers", "dice": "dice", "change": "changes", "waives": "changes"}
"""Each field that a switch may have, and the field of the rule that it stands for."""


def expand(document: Document, findings: Findings) -> None:
    """Writes a document's short forms out in full.

    Each effect keeps the lines on which it was written.
    """
    rules = document.data["rules"]
    faults: list[Fault] = []
    for name, rule in rules.items():
        if isinstance(rule, dict) and isinstance(rule.get("inputs"), dict):
            rules[name] = _in_full(document, rule, ("rules", name), faults)
    findings.add(document, faults)
    findings.doubt([_usual_id(str(fault.path[-2])) for fault in faults])


def _in_full(
    document: Document, rule: dict[str, Any], path: DataPath, faults: list[Fault]
) -> dict[str, Any]:
    """A rule with its short forms written out, ahead of its other effects.

    It is a copy, since an alias may share the original.
    """
    inputs = dict(rule["inputs"])
    effects: dict[str, dict[str, Any]] = {}
    for key, spec, form in _short_forms(rule["inputs"]):
        here, field = (*path, "inputs", key, form), SHORT_FORMS[form]
        inputs[key] = {name: value for name, value in spec.items() if name not in SHORT_FORMS}
        if cause := _cause(spec, form):
            faults.append(Fault(here, cause))
            continue
        name, effect = _effect(key, form, spec[form])
        others = rule.get(field, {})
        if not isinstance(others, dict):
            faults.append(Fault(here, f"`{form}` adds to `{field}`, which holds no entries."))
        elif name in others or name in effects.get(field, ()):
            faults.append(Fault(here, f"`{field}` has “{name}” already: give this another `id`."))
        else:
            effects.setdefault(field, {})[name] = effect
            document.move(here, (*path, field, name), effect)
    whole = {field: short | rule.get(field, {}) for field, short in effects.items()}
    return rule | {"inputs": inputs} | whole


def _short_forms(inputs: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any], str]]:
    for key, spec in inputs.items():
        if isinstance(spec, dict):
            yield from ((key, spec, form) for form in spec if form in SHORT_FORMS)


def _cause(spec: dict[str, Any], form: str) -> str | None:
    field = SHORT_FORMS[form]
    if "label" not in spec:
        # In a patch it would add to the parent's effect wherever that has another id.
        return f"`{form}` goes beside a switch's `label`. Change a parent's under `{field}`."
    if any(spec.get(kind) for kind in ("range", "choices", "grid")):
        return f"`{form}` is for a switch. Put a number's or a choice's effect under `{field}`."
    if form == "waives":
        return None if isinstance(spec[form], list) else "`waives` takes a list: [one, two]."
    return None if isinstance(spec[form], dict) else f"`{form}` takes `name: value` entries."


def _usual_id(key: str) -> str:
    return re.sub(r"[._]", "-", key.removeprefix("scene."))


def _effect(key: str, form: str, written: Any) -> tuple[str, dict[str, Any]]:
    effect = {"of": written, "set": 0} if form == "waives" else dict(written)
    name = effect.pop("id", _usual_id(key))
    if scope_of(key) == "observer" and SHORT_FORMS[form] != "changes":
        effect.setdefault("to", [PERCEPTION])
    further = effect.pop("when", None)
    return str(name), {"when": key if further is None else f"{key} and ({further})", **effect}
