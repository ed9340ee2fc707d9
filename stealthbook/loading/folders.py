"""A ruleset's folder as one document. Its rules may be spread over any files."""

from pathlib import Path

from stealthbook.loading.documents import Document, parse_yaml
from stealthbook.loading.files import entries, leads_outside, read_text, refusal
from stealthbook.loading.findings import Findings
from stealthbook.loading.problems import Location, Problem, RulesError
from stealthbook.loading.short_forms import expand

FORMAT = 1
"""The version of the rules format. A file without `format` is version 1."""

_SUFFIXES = (".yml", ".yaml")
_DISGUISED = tuple(f"{suffix}.txt" for suffix in _SUFFIXES)


def yaml_files(folder: Path) -> list[Path]:
    return [file for file in entries(folder) if file.name.lower().endswith(_SUFFIXES + _DISGUISED)]


def ruleset_folders(path: Path) -> list[Path]:
    """The folder itself if it holds rules files, or else those inside it that do."""
    if not path.is_dir():
        raise refusal(path, "give the folder, not a file." if path.exists() else "no such folder.")
    if yaml_files(path):
        return [path]
    inside = [entry for entry in entries(path) if entry.is_dir()]
    for link in filter(leads_outside, inside):
        raise refusal(link, f"a link that leads outside {path}: name that folder itself.")
    if folders := [subfolder for subfolder in inside if yaml_files(subfolder)]:
        return folders
    raise refusal(path, "holds no ruleset: found no .yml file.")


def read_folder(folder: Path, findings: Findings) -> Document | None:
    """A ruleset's folder as one document, or None if too little of it can be read to check."""
    whole = Document({"rules": {}}, {(): Location(folder)})
    is_whole = is_all_text = True
    for file in yaml_files(folder):
        text = None
        try:
            if file.name.lower().endswith(_DISGUISED):
                advice = f"an editor has added “.txt”: rename this to {file.stem}."
                findings.problems.append(Problem(Location(file), advice))
            text = read_text(file)
            part = parse_yaml(file, text, findings.problems)
            if cause := _format_cause(part.data.pop("format", FORMAT)):
                findings.problems.append(Problem(part.locations["format",], cause))
                return None
            _add_file(whole, part, findings.problems)
        except RulesError as error:
            findings.problems += error.problems
            findings.doubt(text)
            is_whole = False
            if text is None:
                is_all_text = False
    expand(whole, findings)
    has_settings = "extends" in whole.data or "main_task" in whole.data
    return whole if is_whole or (is_all_text and has_settings) else None


def _format_cause(version: object) -> str | None:
    if not str(version).isdecimal() or not str(version).strip("0"):
        return f"`format` takes a whole number, such as {FORMAT}."
    if str(version) != str(FORMAT):
        return (
            f"written in rules format {version}, and this Stealthbook reads format {FORMAT}: "
            "install a newer one."
        )
    return None


def _add_file(whole: Document, part: Document, problems: list[Problem]) -> None:
    section = part.data.pop("section", None)
    rules = part.data.pop("rules", None) or {}
    if not isinstance(rules, dict):
        cause = "`rules` takes each rule under its id, as `my-rule:`, not as a list."
        raise RulesError([Problem(part.locations["rules",], cause)])
    if isinstance(section, bool | list | dict):
        problems.append(Problem(part.locations["section",], "`section` takes text."))
    elif section is not None:
        for name, rule in rules.items():
            rules[name] = {"section": section, **rule} if isinstance(rule, dict) else rule
    for target, source, path in (
        (whole.data, part.data, ()),
        (whole.data["rules"], rules, ("rules",)),
    ):
        for name in source.keys() & target.keys():
            cause = f"“{name}” is given twice: also at {whole.locations[(*path, name)]}."
            problems.append(Problem(part.locations[(*path, name)], cause))
        target.update(source)
    del part.locations[()]
    whole.locations |= part.locations
