"""Checks of what a ruleset declares, which must hold before its expressions can be typed."""

import keyword
import re
from collections import Counter
from collections.abc import Iterator

from calculators.errors import did_you_mean
from calculators.link import keys
from calculators.rules.expressions import FUNCTIONS
from calculators.rules.inputs import Input, scope_of
from calculators.rules.ruleset import Rule, Ruleset
from stealthbook.loading.ids import Id, declarations
from stealthbook.loading.problems import DataPath, Fault

SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
MAX_RANGE = 10**6
MAX_GRID = 3
MAX_TITLE = 200
"""Titles and labels are copied into links and other labels, so their size multiplies."""

_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>\"]+")
_RESERVED = {"observer", "scene", "ruling", "page", *keys.SCENE_KEYS, *keys.CREATURE_KEYS}
_TOUCHED = ("changed", "added")
_PAGES = {"assets", "compare", "glossary", "licences", "manual", "offline", "search", "guide"}


def declaration_faults(ruleset: Ruleset) -> Iterator[Fault]:
    if problem := id_problem(ruleset.id):
        yield Fault((), problem)
    yield from _name_faults(ruleset)
    for name, book in ruleset.books.items():
        yield from _address_faults(book.url, ("books", name, "url"))
    for rule_id, rule in ruleset.rules.items():
        yield from _rule_faults(rule, ("rules", rule_id))
    yield from _link_faults(ruleset)


def id_problem(name: str) -> str | None:
    if SLUG.fullmatch(name) and name not in _PAGES:
        return None
    cause = "must be lower-case words joined by hyphens, and not a page of the site"
    return f"the folder's name, “{name}”, is the ruleset's id: it {cause}."


def _name_faults(ruleset: Ruleset) -> Iterator[Fault]:
    reserved = _RESERVED | set(FUNCTIONS) | set(keyword.kwlist)
    reserved |= {key for roll in ruleset.rolls for key in keys.dice_keys(roll)}
    owners: dict[Id, str] = {}
    # Of two claims to a name, the one that a house rule makes is at fault.
    rules = sorted(ruleset.rules.items(), key=lambda entry: entry[1].lineage in _TOUCHED)
    for declared, _ in declarations({rule_id: vars(rule) for rule_id, rule in rules}):
        name, path, claim = declared.name, declared.path, declared.id
        if claim.space in ("name", "ruling", "roll"):
            bare = keys.link_name(name) if declared.field == "inputs" else name
            if not _NAME.fullmatch(bare):
                yield Fault(path, f"“{name}” must be lower-case words joined by underscores.")
            elif claim.space == "name" and bare in reserved:
                yield Fault(path, f"“{bare}” is reserved: choose another name.")
        elif not SLUG.fullmatch(name):
            yield Fault(path, f"“{name}” must be lower-case words joined by hyphens.")
        if claim in owners:
            yield Fault(path, f"“{name}” is already used in the rule “{owners[claim]}”.")
        owners[claim] = declared.rule


def _rule_faults(rule: Rule, path: DataPath) -> Iterator[Fault]:
    if len(rule.title) > MAX_TITLE:
        yield Fault((*path, "title"), f"a title has {MAX_TITLE} characters at most.")
    for name, spec in rule.inputs.items():
        yield from (Fault((*path, "inputs", name), cause) for cause in _input_causes(name, spec))
    for name, ruling in rule.rulings.items():
        here = (*path, "rulings", name)
        if len(ruling.readings) < 2:
            yield Fault(here, "a ruling needs two readings or more.")
        else:
            causes = _input_causes(f"ruling.{name}", ruling.as_input)
            yield from (Fault((*here, "default"), cause) for cause in causes)
        yield from _address_faults(ruling.discussion, (*here, "discussion"))


def _address_faults(address: str, path: DataPath) -> Iterator[Fault]:
    if address and not _WEB_ADDRESS.fullmatch(address):
        yield Fault(path, f"`{path[-1]}` takes a web address that starts with https://.")


def _link_faults(ruleset: Ruleset) -> Iterator[Fault]:
    """A fault for each input or roll that every link needs, and the ruleset lacks."""
    for side, key in keys.MAIN_INPUT.items():
        main, roll_id = ruleset.inputs.get(key), keys.MAIN_ROLL[side]
        if not main or not main.part.range:
            declared = ruleset.declared_inputs.get(key)
            kept = f": keep the rule “{declared.rule}”" if declared and not main else ""
            cause = f"a ruleset needs a number input “{key}”{kept}."
            yield Fault(("drop",), cause, None if declared else key)
        if not (roll := ruleset.rolls.get(roll_id)) or roll.by != side:
            cause = f"a ruleset needs a roll “{roll_id}” by the {side}."
            yield Fault((), cause, None if roll else roll_id)
    shared = Counter(
        keys.link_name(key) for key, placed in ruleset.inputs.items() if placed.part.per_pair
    )
    for name in (name for name in shared if shared[name] > 1 and name in ruleset.inputs):
        path = ("rules", ruleset.inputs[name].rule, "inputs", name)
        yield Fault(path, f"only one side's “{name}” can be `per_pair`.")


def _input_causes(key: str, spec: Input) -> Iterator[str]:
    if sum(map(bool, (spec.range, spec.choices, spec.grid))) > 1:
        yield "give only one of `range`, `choices` and `grid`."
    elif not 0 <= spec.grid <= MAX_GRID:
        yield f"`grid` goes from 1 to {MAX_GRID}."
    elif spec.range and not -MAX_RANGE <= spec.range[0] <= spec.range[1] <= MAX_RANGE:
        yield f"`range` is the least and then the most, within ±{MAX_RANGE:,}."
    else:
        for value in (value for value in (spec.default, *spec.suggest) if value is not None):
            if spec.options and str(value) not in spec.options:
                yield f"“{value}” is not a choice.{did_you_mean(str(value), spec.options)}"
            elif spec.range and (type(value) is not int or abs(value) > MAX_RANGE):
                yield f"“{value}” is not a whole number within ±{MAX_RANGE:,}."
            elif spec.kind == "switch" and not isinstance(value, bool):
                yield f"a switch is true or false, not “{value}”. A number needs a `range`."
    for choice in spec.choices:
        if not SLUG.fullmatch(choice):
            yield f"the choice “{choice}” must be lower-case words joined by hyphens."
    if scope_of(key) == "scene" and (spec.per_pair or spec.column or spec.sense):
        yield "a scene's input takes no `per_pair`, `column` or `sense`."
    if not 1 <= spec.step <= MAX_RANGE:
        yield f"`step` goes from 1 to {MAX_RANGE:,}."
    if len(spec.label) > MAX_TITLE:
        yield f"a label or question has {MAX_TITLE} characters at most."
