"""Check a document's shape against the model, and put pydantic's findings in plain words."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from calculators.errors import did_you_mean
from calculators.rules.inputs import Input
from calculators.rules.ruleset import Ruleset
from stealthbook.loading.problems import DataPath, Fault
from stealthbook.loading.short_forms import SHORT_FORMS

LOADERS_OWN = (
    "id",
    "ancestors",
    "has_creatures",
    "number_uses",
    "lineage",
    "as_in_parent",
    "rests_on",
    "is_inherited",
)
"""Fields of the model that the loader sets, and no file may."""
FILES_OWN = ("format", "section", "drop")
"""Fields of a file that the loader uses up."""

_EXPECTED = {
    "tuple_type": "a list, such as [one, two]",
    "too_long": "two numbers, such as [0, 20]",
    "dict_type": "`name: value` entries",
    "dataclass_type": "`name: value` entries",
    "string_type": "text",
    "int_parsing": "a whole number",
    "int_parsing_size": "a smaller number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


@cache
def adapter(*, described: bool = False) -> TypeAdapter[Ruleset]:
    """The validator of a ruleset's shape.

    The fields' descriptions are read only if `described`, since that takes longer than checking
    every game.
    """
    config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=described
    )
    # Pydantic takes a config for the dataclasses inside a type, but not for a bare one.
    wrapped: Any = Ruleset | None
    return TypeAdapter(wrapped, config=config)


def reserved_field_faults(data: dict[str, Any]) -> Iterator[Fault]:
    rules = (name for name, rule in data["rules"].items() if isinstance(rule, dict))
    reserved = ("id", "ancestors", "has_creatures", "number_uses")
    paths: list[DataPath] = [(name,) for name in reserved if name in data]
    for name in rules:
        paths += [
            ("rules", name, key)
            for key in ("lineage", "as_in_parent")
            if key in data["rules"][name]
        ]
    return (Fault(path, f"`{path[-1]}` is set by Stealthbook: remove it.") for path in paths)


def shaped(data: dict[str, Any]) -> Ruleset | list[Fault]:
    """The data as a ruleset, or else the faults in its shape."""
    try:
        return adapter().validate_python(data)
    except ValidationError as error:
        errors = error.errors(include_url=False)
    faults = {fault.path: fault for fault in map(_fault, errors)}
    # A misspelt field is reported once, and not as missing too.
    misspelt = {fault.path[:-1]: fault for fault in faults.values() if fault.known}
    for path in (error["loc"] for error in errors if error["type"] == "missing"):
        typo = misspelt.get(path[:-1])
        if typo and did_you_mean(str(typo.unknown).lower(), [str(path[-1])]):
            del faults[path]
    return list(faults.values())


def _fault(error: ErrorDetails) -> Fault:
    path, kind, given = error["loc"], error["type"], error["input"]
    if path[-1] in ("bool", "int", "str") and {"default", "suggest"} & {*path[-3:]}:
        return Fault(path[:-1], "expected true, false, a whole number or a choice.")
    name = next(step for step in reversed(path) if isinstance(step, str) and step != "[key]")
    if kind == "unexpected_keyword_argument":
        if path == ("drop",):
            return Fault(path, "`drop` needs a ruleset to drop from: add `extends`.")
        return Fault(path, f"unknown field “{name}”.", name, _fields_at(path[:-1]))
    if kind == "missing":
        wanted = "is missing" if path[-1] == name else f"takes {_EXPECTED['too_long']}"
        return Fault(path, f"`{name}` {wanted}.")
    if kind == "literal_error":
        allowed = error["ctx"]["expected"].replace("'", "")
        likely = did_you_mean(str(given), allowed.replace(" or ", ", ").split(", "))
        return Fault(path, f"“{str(given)[:80]}” is not one of: {allowed}.{likely}")
    if kind == "string_type" and isinstance(given, bool):
        return Fault(path, f'`{name}` takes text or an expression: write "{given}", in quotes.')
    if kind in _EXPECTED:
        return Fault(path, f"`{name}` takes {_EXPECTED[kind]}.")
    return Fault(path, f"`{name}`: {error['msg']}.")


def _fields_at(path: DataPath) -> list[str]:
    kind: Any = Ruleset
    for step in path:
        if is_dataclass(kind):
            kind = _hints(kind)[str(step)]  # type: ignore[arg-type]
        else:
            kind = get_args(kind)[1 if get_origin(kind) is dict else 0]
        if type(None) in get_args(kind):
            kind = get_args(kind)[0]
    names = [field.name for field in fields(kind) if field.name not in LOADERS_OWN]
    if kind is Input:
        names += SHORT_FORMS
    return names if path else [*names, *FILES_OWN]


_hints = cache(get_type_hints)
