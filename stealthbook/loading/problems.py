"""What is wrong with rules files, and where."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from calculators.errors import StealthbookError, did_you_mean

MAX_SHOWN = 100
MAX_SOUGHT = 300
"""Faults that one stage looks for. Some only follow from others, and are not shown."""
MAX_COMPARED = 1000
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
"""Characters that could command a terminal, or cannot be written to a file."""

DataPath = tuple[str | int, ...]
"""The keys and list places that lead to a value."""


class Location(NamedTuple):
    file: Path
    line: int = 0
    anchor: DataPath = ()
    """For a number that an alias may repeat, its path in the file where it was first written."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class Problem(NamedTuple):
    location: Location
    cause: str

    def __str__(self) -> str:
        return UNPRINTABLE.sub("\ufffd", f"{self.location}: {self.cause}".replace("\n", " "))


class Fault(NamedTuple):
    """A problem found in the data, before its place in a file is looked up."""

    path: DataPath
    cause: str
    unknown: str | None = None
    """The name that was not found, if that is the fault."""
    known: Collection[str] = ()
    """The names that it could have been."""

    @property
    def explained(self) -> str:
        """The cause, with the name that was probably meant.

        Finding that name is slow, so it waits until the fault is shown.
        """
        if not self.unknown or len(self.known) > MAX_COMPARED:
            return self.cause
        return self.cause + did_you_mean(self.unknown.lower(), self.known)


class RulesError(StealthbookError):
    """Every problem found, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        lines = [str(problem) for problem in self.problems[:MAX_SHOWN]]
        if len(self.problems) > MAX_SHOWN:
            lines.append(f"… and {len(self.problems) - MAX_SHOWN} more.")
        super().__init__("\n".join(lines))
