"""Every ruleset of one site: the built-in games, and any house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from calculators.errors import StealthbookError, did_you_mean
from calculators.rules.ruleset import Ruleset, StatBlock
from stealthbook.loading.alertness import with_alertness
from stealthbook.loading.checking import checked
from stealthbook.loading.creatures import own_sheet, stat_blocks
from stealthbook.loading.documents import Document
from stealthbook.loading.findings import Findings
from stealthbook.loading.folders import read_folder, ruleset_folders
from stealthbook.loading.ids import Id, later_ids
from stealthbook.loading.inheritance import Difference, inherit
from stealthbook.loading.precedence import make_room
from stealthbook.loading.problems import Fault, Location, Problem, RulesError
from stealthbook.loading.shape import reserved_field_faults
from stealthbook.loading.spreadsheets import Spreadsheet
from stealthbook.loading.vocabulary import vocabulary_faults
from stealthbook.project import project_root

MAX_ANCESTORS = 20


@dataclass(frozen=True)
class Loaded:
    """A ruleset, with what only the build needs to know of it."""

    ruleset: Ruleset
    folder: Path
    document: Document
    differences: dict[str, list[Difference]] = field(default_factory=dict)
    """From its parent, by rule id."""
    creatures: tuple[StatBlock, ...] = ()
    sheets: tuple[Spreadsheet, ...] = ()
    """The creature lists that those come from, the furthest ancestor's first."""
    later: frozenset[Id] = frozenset()
    """The ids in it that a built-in game gained after the first release."""
    notices: tuple[Problem, ...] = ()
    """Where it has taken such an id for its own."""


@dataclass(frozen=True)
class Library:
    rulesets: dict[str, Ruleset]
    """Those asked for, in the order of the navigation."""
    loaded: dict[str, Loaded]
    """Those, and their ancestors."""
    folders: tuple[Path, ...]

    @property
    def creatures(self) -> dict[str, tuple[StatBlock, ...]]:
        return {name: found for name in self.rulesets if (found := self.loaded[name].creatures)}


def load_library(rules: Sequence[Path] = (), only: Sequence[str] = ()) -> Library:
    """The built-in rulesets and those under `rules`, or just the ids in `only`.

    Raises `RulesError` with every problem found.
    """
    library, problems = survey(rules, only)
    if problems:
        raise RulesError(problems)
    return library


def survey(rules: Sequence[Path], only: Sequence[str]) -> tuple[Library, list[Problem]]:
    """The rulesets whose rules are sound, and the problems of all."""
    loader = _Loader(rules)
    for name in only:
        if name not in loader.folders:
            likely = did_you_mean(name, loader.folders)
            known = ", ".join(loader.folders)
            raise StealthbookError(f"No ruleset is called “{name}”.{likely} There are: {known}.")
    wanted = [loader.load(name) for name in only or loader.folders]
    rulesets = sorted(
        (loaded.ruleset for loaded in wanted if loaded),
        key=lambda ruleset: (ruleset.order, ruleset.id),
    )
    loaded = {name: loaded for name, loaded in loader.loaded.items() if loaded}
    by_id = {ruleset.id: ruleset for ruleset in rulesets}
    return Library(by_id, loaded, loader.roots), loader.problems


def ruleset_ids(rules: Sequence[Path]) -> list[str]:
    return list(_Loader(rules).folders)


class _Loader:
    def __init__(self, rules: Sequence[Path]) -> None:
        self.roots = (project_root() / "rules_data", *rules)
        self.problems: list[Problem] = []
        self.loaded: dict[str, Loaded | None] = {}
        self.folders: dict[str, Path] = {}
        for folder in (folder for root in self.roots for folder in ruleset_folders(root)):
            name = folder.resolve().name
            if not self.folders.setdefault(name, folder).samefile(folder):
                cause = f"the id “{name}” is taken by {self.folders[name]}: rename this folder."
                self.problems.append(Problem(Location(folder), cause))

    def load(self, name: str, descendants: tuple[str, ...] = ()) -> Loaded | None:
        """The ruleset of this name, or None if its rules, or an ancestor's, have problems."""
        if name not in self.loaded:
            findings = Findings(self.folders[name])
            try:
                self.loaded[name] = self._read((*descendants, name), findings)
            except RulesError as error:
                self.problems += error.problems
                self.loaded[name] = None
            self.problems += findings.problems
        return self.loaded[name]

    def _read(self, descent: tuple[str, ...], findings: Findings) -> Loaded | None:
        folder = findings.folder
        own = own_sheet(folder, self.problems)
        document = read_folder(folder, findings)
        if document is None:
            return None
        findings.add(document, list(reserved_field_faults(document.data)))
        own_vocabulary = document.data.get("importing")
        differences: dict[str, list[Difference]] = {}
        inherited: tuple[Spreadsheet, ...] = ()
        later: frozenset[Id] = frozenset()
        notices: list[Problem] = []
        is_built_in = folder.parent == self.roots[0]
        if "extends" in document.data or "main_task" not in document.data:
            parent = self._parent(document, descent)
            if parent is None:
                return None
            claimable_ids = frozenset() if is_built_in else parent.later
            original, later, notices = make_room(parent.document, claimable_ids, document)
            document, differences = inherit(original, document, findings)
            inherited = parent.sheets
            document.data["ancestors"] = [parent.ruleset.id, *parent.ruleset.ancestors]
        sheets = (*inherited, own) if own else inherited
        document.data |= {"id": descent[-1], "has_creatures": any(sheet.rows for sheet in sheets)}
        ruleset = checked(document, findings)
        if ruleset is None:
            return None
        ruleset = with_alertness(ruleset)
        findings.add(document, list(vocabulary_faults(ruleset, own_vocabulary)))
        creatures = stat_blocks(ruleset, inherited, own, self.problems, notices)
        if is_built_in:
            later = later_ids(ruleset.id, document.data["rules"])
        loaded = Loaded(
            ruleset, folder, document, differences, creatures, sheets, later, tuple(notices)
        )
        return None if findings.problems else loaded

    def _parent(self, child: Document, descent: tuple[str, ...]) -> Loaded | None:
        name = str(child.data.get("extends"))
        if "extends" not in child.data:
            typos = (key for key in child.data if did_you_mean(key.lower(), ["extends"]))
            cause = "a ruleset needs `extends`, to change another game, or its own `main_task`."
            fault = Fault((next(typos, "title"),), cause)
        elif name in descent:
            fault = Fault(
                ("extends",), f"`extends` goes in a circle: {' → '.join((*descent, name))}."
            )
        elif len(descent) > MAX_ANCESTORS:
            fault = Fault(("extends",), f"`extends` may go {MAX_ANCESTORS} deep at most.")
        elif name not in self.folders:
            fault = Fault(("extends",), f"no ruleset “{name}” to extend.", name, self.folders)
        else:
            return self.load(name, descent)
        raise RulesError([child.locate(fault)])
