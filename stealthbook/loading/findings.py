"""Collect one ruleset's problems, leaving out those that only follow from another."""

import re
from pathlib import Path
from typing import Any

from stealthbook.loading.documents import Document
from stealthbook.loading.problems import MAX_SHOWN, DataPath, Fault, Location, Problem, RulesError


def words_in(data: Any) -> list[str]:
    """Everything in some text or data that could be an id."""
    if isinstance(data, dict):
        return words_in([*data, *data.values()])
    if isinstance(data, list | tuple):
        return [word for item in data for word in words_in(item)]
    return re.findall(r"[\w-]+(?:\.[\w-]+)*", str(data))


class Findings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[Problem] = []
        self._doubted: set[str] = set()

    def doubt(self, data: Any) -> None:
        """Keeps names in unreadable data from being reported as unknown: it may declare them."""
        self._doubted.update(word.lower() for word in words_in(data))

    def is_doubted(self, name: str) -> bool:
        # `ruling.ties` is declared as `ties`, and the number `size.small` by `size`.
        first = name if name.startswith(("observer.", "scene.")) else name.partition(".")[0]
        forms = name, first, name.removeprefix("ruling.")
        return any(form.lower() in self._doubted for form in forms)

    def is_own(self, document: Document, path: DataPath) -> bool:
        """Whether this folder wrote the value, and not an ancestor."""
        file = document.locate(Fault(path, "")).location.file
        return self.folder in (file, file.parent)

    def add(self, document: Document, faults: list[Fault]) -> None:
        for fault in faults:
            if fault.unknown is not None and self.is_doubted(fault.unknown):
                continue
            if len(self.problems) >= MAX_SHOWN - 1:
                raise RulesError(
                    [Problem(Location(self.folder), "too many problems to list them all.")]
                )
            location, cause = document.locate(fault)
            if not self.is_own(document, fault.path):
                cause = f"as changed by {self.folder}: {cause}"
            self.problems.append(Problem(location, cause))
