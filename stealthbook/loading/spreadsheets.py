"""A CSV file, as a spreadsheet saves it, as rows keyed by column."""

import csv
import io
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from stealthbook.loading.problems import UNPRINTABLE, Location, Problem, RulesError

NAME = "name"
_SEPARATORS = ",;\t"


class SpreadsheetRow(NamedTuple):
    location: Location
    cells: dict[str, str]


class Spreadsheet(NamedTuple):
    header: Location
    columns: list[str]
    rows: list[SpreadsheetRow]


def column_id(heading: str) -> str:
    """A heading as an id: `Sense Motive` is `sense_motive`."""
    return "_".join(re.findall(r"[^\W_]+", heading.casefold()))


def read_sheet(file: Path, text: str, problems: list[Problem]) -> Spreadsheet:
    """The spreadsheet in a file's text.

    The header is the first row with a `name` cell. Whatever stands above it is a title.
    """
    text = io.StringIO(unicodedata.normalize("NFC", text), newline=None).read()
    lines = io.StringIO(UNPRINTABLE.sub(" ", text)).readlines()
    for start, line in enumerate(lines):
        if NAME not in line.casefold():
            continue
        for separator in _SEPARATORS:
            headings = [column_id(heading) for heading in line.split(separator)]
            if NAME in headings and len(set(headings) - {""}) > 1:
                return _sheet(Location(file, start + 1), lines[start:], separator, problems)
    cause = f"found no header: a row with a `{NAME}` column and a column for each figure."
    raise RulesError([Problem(Location(file), cause)])


def _sheet(
    header: Location, lines: list[str], separator: str, problems: list[Problem]
) -> Spreadsheet:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    location, rows = header, []
    try:
        for cells in reader:
            rows.append((location, [" ".join(cell.split()) for cell in cells]))
            location = Location(header.file, header.line + reader.line_num)
    except csv.Error as error:
        cause = f"not valid CSV ({error}): look for a stray or missing quotation mark."
        raise RulesError([Problem(location, cause)]) from None
    columns = [column_id(heading) for heading in rows[0][1]]
    sheet = Spreadsheet(header, [column for column in columns if column], [])
    if len(set(sheet.columns)) < len(sheet.columns):
        twice = next(column for column in sheet.columns if columns.count(column) > 1)
        raise RulesError([Problem(header, f"the column “{twice}” is given twice.")])
    for location, cells in rows[1:]:
        if any(cells[len(columns) :]):
            cause = f"more cells than the header has: put text that holds “{separator}” in quotes."
            problems.append(Problem(location, cause))
        elif any(cells) and cells != rows[0][1]:
            sheet.rows.append(SpreadsheetRow(location, dict(zip(columns, cells, strict=False))))
    return sheet
