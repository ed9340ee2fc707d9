"""Check a ruleset in stages. Each sets aside what it finds wrong, so that the next can run."""

from functools import partial
from itertools import islice
from typing import Any

from calculators.rules.amount_facts import amount_facts, with_amount_facts
from calculators.rules.ruleset import Ruleset
from stealthbook.loading.check_declarations import declaration_faults
from stealthbook.loading.check_effects import check_rule
from stealthbook.loading.check_grid import check_grid
from stealthbook.loading.check_lighting import check_lighting
from stealthbook.loading.check_play import check_play
from stealthbook.loading.check_tasks import check_tasks
from stealthbook.loading.context import Context
from stealthbook.loading.documents import Document
from stealthbook.loading.findings import Findings
from stealthbook.loading.guide import with_fitting_words, with_working_links
from stealthbook.loading.problems import MAX_SOUGHT, DataPath, Fault
from stealthbook.loading.prose import finished
from stealthbook.loading.repeats import check_lookups, with_repeats
from stealthbook.loading.shape import shaped

_PART_DEPTH = len(("rules", "moving", "modifiers", "fast-movement"))


def checked(document: Document, findings: Findings) -> Ruleset | None:
    """The ruleset that a document describes, fit for use only if `findings` has no problems."""
    data = document.data
    ruleset = shaped(data)
    if isinstance(ruleset, list):
        # Reported before any name is doubted: a field is unknown whatever else is wrong.
        findings.add(
            document, [Fault(fault.path, fault.explained) for fault in ruleset[:MAX_SOUGHT]]
        )
        data = _without_faulty_parts(data, ruleset, findings)
        ruleset = shaped(data)
    if isinstance(ruleset, list):
        return None
    if faults := list(islice(declaration_faults(ruleset), MAX_SOUGHT)):
        findings.add(document, faults)
        parts = [
            fault for fault in faults if len(fault.path) >= _PART_DEPTH or "title" in fault.path
        ]
        ruleset = shaped(_without_faulty_parts(data, parts, findings))
    if isinstance(ruleset, list):
        return None
    lookups = amount_facts(ruleset)
    ruleset = with_amount_facts(ruleset, lookups)
    context = Context(ruleset)
    check_lookups(context, lookups, partial(findings.is_own, document))
    if ruleset.main_task or not findings.problems:
        context.known(ruleset.main_task, ruleset.tasks, "task", ("main_task",))
    for name, rule in ruleset.rules.items():
        check_rule(context, rule, ("rules", name))
        check_tasks(context, rule, ("rules", name))
        check_play(context, rule, ("rules", name))
        check_lighting(context, rule, ("rules", name))
        check_grid(context, rule, ("rules", name))
    findings.doubt(list(context.broken))
    findings.add(document, context.faults)
    findings.doubt([fault.path[_PART_DEPTH - 1 : _PART_DEPTH] for fault in context.faults])
    context.faults.clear()
    context.ruleset = with_fitting_words(context, partial(findings.is_own, document))
    ruleset = with_repeats(finished(context), context, document, lookups)
    if not findings.problems and not context.faults:
        ruleset = with_working_links(context, ruleset)
    findings.add(document, context.faults)
    return ruleset


def _without_faulty_parts(
    data: dict[str, Any], faults: list[Fault], findings: Findings
) -> dict[str, Any]:
    """The data less each part that has a fault, with blanks for what it cannot do without."""
    for fault in faults:
        depth = _PART_DEPTH if fault.path[0] == "rules" else 1
        data = _removed(data, fault.path[:depth], findings)
    rules = {name: {"title": ""} | rule for name, rule in data["rules"].items()}
    return {"title": "", "main_task": ""} | data | {"rules": rules}


def _removed(data: dict[str, Any], path: DataPath, findings: Findings) -> dict[str, Any]:
    """A copy of the data without the value at this path, or without the list that holds it.

    The original is not changed, since a parent ruleset shares it.
    """
    key = str(path[0])
    if len(path) > 1 and isinstance(data.get(key), dict):
        return data | {key: _removed(data[key], path[1:], findings)}
    findings.doubt([key, data.get(key)])
    return {name: value for name, value in data.items() if name != key}
