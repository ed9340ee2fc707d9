"""`stealthbook new`."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from calculators import StealthbookError
from stealthbook.commands.options import Rules
from stealthbook.loading import load_library
from stealthbook.loading.check_declarations import id_problem
from stealthbook.loading.library import ruleset_ids
from stealthbook.loading.schema import file_schema
from stealthbook.loading.starter import SCHEMA_FILE, starter


def new(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The folder to make. Its name is the id.")
    ],
    extends: Annotated[
        str, typer.Option(metavar="RULESET", help="The game that the house rules change.")
    ] = "pathfinder-1e",
    rules: Rules = None,
) -> None:
    """Start a set of house rules: a small, commented ruleset that already works."""
    name, others = folder.resolve().name, rules or []
    if problem := id_problem(name):
        raise StealthbookError(f"Cannot make {folder}: {problem}")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise StealthbookError(f"{folder} already exists: choose another name.")
    if name in ruleset_ids(others):
        raise StealthbookError(f"A ruleset is already called “{name}”: choose another name.")
    text = starter(name, load_library(others, [extends]).rulesets[extends])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "ruleset.yml").write_text(text, encoding="utf-8")
        (folder / SCHEMA_FILE).write_text(json.dumps(file_schema(), indent=1), encoding="utf-8")
    except OSError as error:
        raise StealthbookError(f"Cannot make {folder}: {error.strerror}.") from None
    parents = [word for other in others for word in ("--rules", str(other))]
    typer.echo(f"Wrote {folder / 'ruleset.yml'}. Edit it, then:")
    typer.echo(f"  {shlex.join(['stealthbook', 'check', str(folder), *parents])}")
    typer.echo(f"  {shlex.join(['stealthbook', 'serve', '--rules', str(folder), *parents])}")
