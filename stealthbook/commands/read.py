"""`stealthbook read`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from calculators.importing import (
    MAX_BYTES,
    ImportedCreature,
    ImportedField,
    SourceError,
    decoded,
    read_file,
)
from calculators.importing.maps import MAP_TOO_LARGE, MAX_MAP_BYTES, Map, is_map, map_text, read_map
from calculators.link.board_text import board_texts
from calculators.link.fragment import join
from calculators.link.keys import input_keys
from calculators.rules.ruleset import Ruleset, StatBlock
from calculators.scene.scene import Side
from calculators.wording import counted, listed
from stealthbook.commands.options import Rules
from stealthbook.loading import RulesError, load_library
from stealthbook.loading.creatures import stat_blocks
from stealthbook.loading.problems import Problem
from stealthbook.loading.spreadsheets import read_sheet

_LISTS = (".csv", ".tsv")
_ROLES: dict[Side, str] = {"sneak": "As a sneak", "observer": "As an observer"}


def read(
    game: Annotated[str, typer.Argument(metavar="RULESET", show_default=False)],
    file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    rules: Rules = None,
) -> None:
    """Read stat blocks, an exported character, a creature list (.csv) or a Universal VTT map."""
    ruleset = load_library(rules or [], [game]).rulesets[game]
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
            if is_map(file.name, data):
                if file.stat().st_size > MAX_MAP_BYTES:
                    raise SourceError(MAP_TOO_LARGE)
                found = read_map(ruleset, map_text(data + stream.read(MAX_MAP_BYTES)))
                typer.echo(
                    json.dumps(found.as_json(), indent=2) if as_json else _map_summary(found)
                )
                return
        is_list = file.suffix.lower() in _LISTS
        creatures = (
            _creatures_in_list(ruleset, file, decoded(data))
            if is_list
            else read_file(ruleset, data)
        )
    except OSError as error:
        raise SourceError(f"{file}: cannot be read: {error.strerror}.") from None
    except SourceError as error:
        raise SourceError(f"{file}: {error}") from None
    if as_json:
        typer.echo(json.dumps([creature.as_json() for creature in creatures], indent=2))
    else:
        typer.echo("\n\n".join("\n".join(_described(creature)) for creature in creatures))


def _map_summary(found: Map) -> str:
    board = found.board
    walls = sum(len(line) - 1 for line in board.walls)
    counts = [f"{counted(walls, 'piece')} of wall", counted(len(board.doors), "door")]
    counts += [counted(len(board.windows), "window"), counted(len(board.lights), "light")]
    summary = f"{board.columns} × {board.rows} squares: {listed(counts)}"
    notes = (f"  - {note}" for note in found.notes)
    return "\n".join([summary, *notes, f"#{join(board_texts(board))}"])


def _creatures_in_list(ruleset: Ruleset, file: Path, text: str) -> list[ImportedCreature]:
    problems: list[Problem] = []
    notices: list[Problem] = []
    blocks = stat_blocks(ruleset, (), read_sheet(file, text, problems), problems, notices)
    if problems:
        raise RulesError(problems)
    if not blocks:
        raise SourceError("This list has a header, but no creatures.")
    for notice in notices:
        typer.echo(notice, err=True)
    return [_creature(ruleset, block) for block in blocks]


def _creature(ruleset: Ruleset, block: StatBlock) -> ImportedCreature:
    fields = (
        ImportedField(
            side,
            name,
            ruleset.inputs[input_keys(ruleset, side)[name]].part.label,
            value,
            "its stat block does not list it" if name in block.derived else "",
        )
        for side, values in zip(_ROLES, (block.as_sneak, block.as_observer), strict=True)
        for name, value in values.items()
    )
    return ImportedCreature(block.name, "creature list", "", tuple(fields), notes=block.notes)


def _described(creature: ImportedCreature) -> Iterator[str]:
    yield creature.name
    for side, role in _ROLES.items():
        shown = (
            field.label if field.value == "yes" else f"{field.label} {field.value}"
            for field in creature.fields
            if field.side == side and field.value
        )
        yield f"  {role}: {', '.join(shown) or 'nothing'}"
    yield from (f"  - {note}" for note in creature.as_json()["notes"])
