"""YAML files as plain data that remembers its lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from stealthbook.loading.files import refusal
from stealthbook.loading.problems import (
    UNPRINTABLE,
    DataPath,
    Fault,
    Location,
    Problem,
    RulesError,
)

MAX_DEPTH = 20
MAX_ALIASED_CHARACTERS = 200_000

# YAML 1.2's core schema, less the floats and other bases that no rule has a use for.
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,10}")
_WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}


@dataclass
class Document:
    data: dict[str, Any] = field(default_factory=dict)
    locations: dict[DataPath, Location] = field(default_factory=dict)

    def locate(self, fault: Fault) -> Problem:
        """The fault as a problem, at the nearest enclosing value that is written in a file."""
        path = fault.path
        while path not in self.locations:
            path = path[:-1]
        return Problem(self.locations[path], fault.explained)

    def move(self, old: DataPath, new: DataPath, value: Any) -> None:
        """Let `value`, now at `new`, be found on the lines where it was written."""
        self.locations[new] = self.locate(Fault(old, "")).location
        if isinstance(value, dict | list):
            for step in value if isinstance(value, dict) else range(len(value)):
                self.move((*old, step), (*new, step), value[step])


def parse_yaml(file: Path, text: str, problems: list[Problem]) -> Document:
    """A YAML file's data, with the line of each value.

    A problem that leaves the rest readable is added to `problems`. Any other raises `RulesError`.
    """
    builder = _Builder(file, text, problems)
    try:
        data = builder.document()
    except MarkedYAMLError as error:
        raise _syntax_refusal(file, text, error) from None
    except ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise refusal(file, "holds a control character: save it as UTF-8 text.", line) from None
    if not isinstance(data, dict | None):
        raise refusal(file, "expected `name: value` lines.", 1)
    return Document(data or {}, builder.locations)


def _syntax_refusal(file: Path, text: str, error: MarkedYAMLError) -> RulesError:
    context, lines = error.context or "", text.split("\n")
    # An unclosed bracket or quotation is noticed far from where it opens.
    is_unclosed = any(kind in context for kind in ("flow", "quoted", "simple key"))
    mark = (is_unclosed and error.context_mark) or error.problem_mark or error.context_mark
    number = min(mark.line, len(lines) - 1)
    if re.search(r"(?m)(^ *|:)[\t\xa0]", "\n".join(lines[max(0, number - 1) : number + 1])):
        advice = "Use plain spaces here, not tabs or no-break spaces."
    elif is_unclosed:
        advice = "Look for a missing colon, comma, bracket or quote, and quote text with a “?”."
    else:
        advice = "Check the indentation, and quote text that holds “: ” or starts with a symbol."
    found = " ".join(filter(None, [error.problem, context]))
    return refusal(file, f"not valid YAML: {found}. {advice}", number + 1)


class _Builder:
    """Builds data from parser events, bounding depth and aliases before they cost anything."""

    def __init__(self, file: Path, text: str, problems: list[Problem]) -> None:
        self.file = file
        self.problems = problems
        self.events: Iterator[Any] = iter(YAML(typ="safe").parse(text))
        self.locations: dict[DataPath, Location] = {(): Location(file, 1)}
        self.anchors: dict[str, tuple[Any, int, DataPath]] = {}
        self.size = self.aliased = 0

    def document(self) -> Any:
        starts = (event for event in self.events if isinstance(event, events.DocumentStartEvent))
        data = self.value(next(self.events), ()) if next(starts, None) else None
        for start in starts:
            if not _is_empty(next(self.events)):
                raise self.refusal(start, "a file holds one document: remove this `---`.")
        return data

    def location_of(self, event: Any) -> Location:
        return Location(self.file, event.start_mark.line + 1)

    def refusal(self, event: Any, cause: str) -> RulesError:
        return RulesError([Problem(self.location_of(event), cause)])

    def value(self, event: Any, path: DataPath) -> Any:
        kind = type(event)
        if kind is events.AliasEvent:
            return self.alias(event, path)
        if len(path) > MAX_DEPTH:
            raise self.refusal(event, f"nested more than {MAX_DEPTH} deep.")
        if event.ctag:
            raise self.refusal(event, "rules files use no YAML tags (`!…`): put text in quotes.")
        size_before = self.size
        self.size += 1
        if kind is events.ScalarEvent:
            value = self.scalar(event)
        elif kind is events.MappingStartEvent:
            value = self.mapping(path)
        else:
            value = self.sequence(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, path
            for inner in _number_paths(value):
                location = self.locations.get(here := (*path, *inner), self.location_of(event))
                self.locations[here] = location._replace(anchor=location.anchor or here)
        return value

    def alias(self, event: Any, path: DataPath) -> Any:
        if event.anchor not in self.anchors:
            raise self.refusal(event, f"*{event.anchor} names no anchor above it.")
        value, size, origin = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_CHARACTERS:
            raise self.refusal(event, "aliases (`*name`) here expand to too much data.")
        if len(path) + _depth(value) > MAX_DEPTH:
            raise self.refusal(event, f"nested more than {MAX_DEPTH} deep.")
        for inner in _number_paths(value):
            anchor = self.locations[(*origin, *inner)].anchor
            self.locations[(*path, *inner)] = self.locations[path]._replace(anchor=anchor)
        return value

    def text(self, event: Any) -> str:
        text: str = event.value
        self.size += len(text)
        if event.style == '"' and UNPRINTABLE.search(text):
            raise self.refusal(event, "a backslash here makes a control character: use 'quotes'.")
        return text

    def scalar(self, event: Any) -> Any:
        text = self.text(event)
        if event.style:
            return text
        return int(text) if _WHOLE_NUMBER.fullmatch(text) else _WORDS.get(text, text)

    def mapping(self, path: DataPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := next(self.events)) is not events.MappingEndEvent:
            if type(event) is not events.ScalarEvent:
                raise self.refusal(event, "a key must be plain text.")
            key, location = self.text(event), self.location_of(event)
            if key.startswith("\xa0"):
                raise self.refusal(event, "indent with plain spaces, not no-break spaces.")
            here = (*path, key)
            if key in mapping:
                cause = f"“{key}” is given twice: also on line {self.locations[here].line}."
                self.problems.append(Problem(location, cause))
            self.locations[here] = location
            value = self.value(start := next(self.events), here)
            if value is not None or not _is_empty(start):
                mapping[key] = value
            elif path:
                # Read as `null`, a line left unfinished would remove what a parent has there.
                cause = f"“{key}” has no value. If it is part of some text, put that in quotes."
                self.problems.append(Problem(location, cause))
        return mapping

    def sequence(self, path: DataPath) -> list[Any]:
        sequence: list[Any] = []
        while type(event := next(self.events)) is not events.SequenceEndEvent:
            here = (*path, len(sequence))
            self.locations[here] = self.location_of(event)
            sequence.append(self.value(event, here))
        return sequence


def _is_empty(event: Any) -> bool:
    return type(event) is events.ScalarEvent and not event.value and not event.style


def _number_paths(value: Any) -> Iterator[DataPath]:
    """The path of each whole number within a value, through its mappings."""
    if type(value) is int:
        yield ()
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from ((key, *rest) for rest in _number_paths(inner))


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
