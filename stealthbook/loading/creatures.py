"""A ruleset's creatures.csv, as the values that each creature gives the calculator's fields."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from calculators.errors import LinkError, did_you_mean
from calculators.importing.fields import side_of
from calculators.importing.senses import SenseReader
from calculators.link.keys import MAIN_INPUT, input_keys, link_name
from calculators.link.values import MAX_TEXT, read_value, write_value
from calculators.rules.inputs import Input
from calculators.rules.ruleset import Ruleset, StatBlock
from calculators.scene.scene import Side
from stealthbook.loading.files import entries, read_text
from stealthbook.loading.problems import Location, Problem, RulesError
from stealthbook.loading.spreadsheets import (
    NAME,
    Spreadsheet,
    SpreadsheetRow,
    column_id,
    read_sheet,
)

FILE_NAME = "creatures.csv"
_SENSES, _DERIVED, _NOTES = "senses", "derived", "notes"
_SUMMARY = {"cr": "CR {}", "level": "Level {}", "size": "{}", "source": "{}"}
_SIDES: tuple[Side, ...] = ("sneak", "observer")
_OTHER_NAMES = dict.fromkeys(("sense", "vision", "special_senses"), _SENSES)
_BESIDE_A_SKILL = re.compile(r"_(?:mod|modifier|bonus|total|skill|check|score)$")
_SUM = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|averages?|mean)\W*", re.IGNORECASE)
_NOTHING = re.compile(r"(?:no|n|none|false|0|n/a|\W*)", re.IGNORECASE)


def own_sheet(folder: Path, problems: list[Problem]) -> Spreadsheet | None:
    """The folder's creature list. None if there is none that can be read."""
    lists = [file for file in entries(folder) if file.suffix.lower() == ".csv"]
    for file in lists:
        if file.name.lower() == FILE_NAME:
            try:
                return read_sheet(file, read_text(file), problems)
            except RulesError as error:
                problems += error.problems
                return None
    problems += (Problem(Location(file), f"name a creature list {FILE_NAME}.") for file in lists)
    return None


def stat_blocks(
    ruleset: Ruleset,
    inherited: Sequence[Spreadsheet],
    own: Spreadsheet | None,
    problems: list[Problem],
    notices: list[Problem],
) -> tuple[StatBlock, ...]:
    """A ruleset's creatures: its ancestors' and its own, which replace those of the same name.

    `notices` gains what was read in another way than it was written.
    """
    blocks: dict[str, StatBlock] = {}
    for sheet in inherited:
        # A house rule may take away a size, say, and its author cannot edit the parent's list.
        read = map(_RowReader(ruleset, sheet.columns).stat_block, _creature_rows(sheet, []))
        blocks |= {block.name.casefold(): block for block, causes in read if not causes}
    if own:
        reader = _RowReader(ruleset, own.columns)
        problems += (Problem(own.header, cause) for cause in reader.header_causes())
        notices += (Problem(own.header, notice) for notice in reader.header_notices())
        first_rows: dict[str, SpreadsheetRow] = {}
        for row in _creature_rows(own, notices):
            block, causes = reader.stat_block(row)
            first = first_rows.setdefault(block.name.casefold(), row)
            if block.name and first is not row:
                causes.append(f"“{block.name}” is given twice: also on line {first.location.line}.")
            problems += (Problem(row.location, cause) for cause in causes)
            blocks[block.name.casefold()] = block
    return tuple(blocks.values())


def _creature_rows(sheet: Spreadsheet, notices: list[Problem]) -> Iterator[SpreadsheetRow]:
    for row in sheet.rows:
        if _SUM.fullmatch(name := row.cells.get(NAME, "")):
            notices.append(Problem(row.location, f"“{name}” is taken for a sum, and left out."))
        else:
            yield row


class _RowReader:
    def __init__(self, ruleset: Ruleset, columns: list[str]) -> None:
        self.ruleset, self.columns = ruleset, columns
        self.senses = SenseReader(ruleset)
        specs = {key: placed.part for key, placed in ruleset.inputs.items()}
        keys = [key for side in _SIDES for key in input_keys(ruleset, side).values()]
        self.fills = {key: column_id(specs[key].column) for key in keys if specs[key].column}
        """The column that fills each input."""
        self.figures = {key: cache(partial(_figure, specs[key])) for key in self.fills}
        self.used = {*self.fills.values(), *(_SENSES for spec in specs.values() if spec.sense)}
        known = self.used | {NAME, _SENSES, _DERIVED, _NOTES, *_SUMMARY}
        self.unknown = [column for column in columns if column not in known]
        self.stand_ins = {
            meant: title for title in self.unknown if (meant := self._column_meant(title))
        }
        """For a column that is missing, the one that is read in its place."""
        self.unknown = [title for title in self.unknown if title not in self.stand_ins.values()]
        words = {column_id(words) for spec in specs.values() for words in spec.sense}
        self.sense_columns = [title for title in self.unknown if {title, f"{title}_vision"} & words]
        self.unknown = [title for title in self.unknown if title not in self.sense_columns]
        # Lists were in use before these were read, so what is in them cannot be an error.
        totals = ruleset.importing.totals
        self.optional = {
            column
            for key, column in self.fills.items()
            if key in totals and not totals[key].ability and key not in MAIN_INPUT.values()
        }

    def _column_meant(self, column: str) -> str | None:
        """The missing column that one stands for, as `Perc` or `Perception bonus` may. Or None."""
        short = _OTHER_NAMES.get(column) or _BESIDE_A_SKILL.sub("", column)
        fits = [title for title in self.used if len(short) > 2 and title.startswith(short)]
        return fits[0] if len(fits) == 1 and fits[0] not in self.columns else None

    def header_causes(self) -> Iterator[str]:
        """The header's faults. An unknown column is one only if it looks like a typo."""
        missing = self.used - self.optional - {*self.columns, *self.stand_ins}
        for column in self.unknown:
            if likely := did_you_mean(column, missing):
                yield f"unknown column “{column}”.{likely}"
        if self.used.isdisjoint([*self.columns, *self.stand_ins]) and not self.sense_columns:
            wanted = ", ".join(sorted(self.used)) or "none, since no input has a `column`"
            yield f"no column fills in a field. Those that would: {wanted}."

    def header_notices(self) -> Iterator[str]:
        for meant, column in self.stand_ins.items():
            yield f"the column “{column}” is read as “{meant}”."
        if self.unknown:
            yield f"columns that are not read: {', '.join(self.unknown)}."

    def stat_block(self, row: SpreadsheetRow) -> tuple[StatBlock, list[str]]:
        """A row's creature, and what is wrong in the row."""
        cells = row.cells | {
            meant: row.cells.get(title, "") for meant, title in self.stand_ins.items()
        }
        title, causes = cells.get(NAME, ""), []
        if not 0 < len(title) <= MAX_TEXT:
            causes.append(f"a creature needs a name, of {MAX_TEXT} characters at most.")
        elif not any(text for column, text in cells.items() if column != NAME):
            causes.append(f"“{title}” has no figures: fill in its row, or delete it.")
        senses = self.senses.read(self._senses(cells))
        values, notes = dict(senses.values), senses.notes
        marked = re.split(r"[ ,;]", cells.get(_DERIVED, "").lower())
        derived = []
        for key, column in self.fills.items():
            try:
                if cells.get(column) and (text := self.figures[key](cells[column])):
                    values[key] = text
                    if column in marked:
                        derived.append(key)
            except LinkError as error:
                is_lenient = column in self.optional or column in self.stand_ins
                (notes if is_lenient else causes).append(f"`{column}`: {error}")
        notes += self._remarks(values, cells, senses.assumed)
        figures: dict[Side, dict[str, str]] = {side: {} for side in _SIDES}
        # Senses come last.
        for key in sorted(values, key=lambda key: key in senses.values):
            figures[side_of(key)][link_name(key)] = values[key]
        return StatBlock(
            title,
            " · ".join(form.format(cells[key]) for key, form in _SUMMARY.items() if cells.get(key)),
            figures["sneak"],
            figures["observer"],
            tuple(dict.fromkeys(map(link_name, [*derived, *sorted(senses.assumed)]))),
            tuple(notes),
        ), causes

    def _senses(self, cells: dict[str, str]) -> str:
        """A row's `senses`, with any that have a column of their own, as `darkvision` may."""
        given = (name for name in self.sense_columns if not _NOTHING.fullmatch(cells.get(name, "")))
        own = (f"{name.replace('_', ' ')} {cells[name]}" for name in given)
        return "\n".join([cells.get(_SENSES, ""), *own])

    def _remarks(
        self, values: dict[str, str], cells: dict[str, str], assumed: set[str]
    ) -> list[str]:
        specs = {key: self.ruleset.inputs[key].part for key in (*self.fills, *assumed)}
        remarks = [f"{specs[key].label} is taken to be the usual {values[key]}." for key in assumed]
        tops = {key: spec.label for key, spec in specs.items() if spec.place == "top"}
        remarks += (f"{label} is not given." for key, label in tops.items() if key not in values)
        # Of a list's `notes`, only those that say when a total differs are passed on.
        openings = tuple(f"{label} {sign}" for label in tops.values() for sign in "+-−")
        parts = cells.get(_NOTES, "").split("; ")
        return remarks + [f"Not counted: {part}." for part in parts if part.startswith(openings)]


def _figure(spec: Input, cell: str) -> str:
    if spec.choices:
        # Of “Medium or Small”, the first.
        cell = cell.lower().partition(" or ")[0].replace(" ", "-")
    # A column formatted to show decimals is saved with them.
    return write_value(read_value(spec, re.sub(r"(?<=\d)[.,]00?$", "", cell)))
