"""`stealthbook odds`."""

import json
import re
from typing import Annotated

import typer

from calculators import LinkError, calculate
from calculators.link.fragment import split
from calculators.link.pasted import read_pasted
from calculators.link.values import quoted
from calculators.results.text import describe
from stealthbook.commands.options import Rules
from stealthbook.loading import load_library


def odds(
    target: Annotated[str, typer.Argument(metavar="RULESET|LINK", show_default=False)],
    fragment: Annotated[str | None, typer.Argument(help="The part of a link after #.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    rules: Rules = None,
) -> None:
    """Give the calculator's answer for a link, or for a ruleset and a fragment."""
    if fragment is None:
        ruleset_id, fragment = _split_link(target)
    else:
        ruleset_id = target
        game, fragment, _ = read_pasted(fragment)
        if game not in (None, target):
            raise LinkError(f"That link is for “{game}”, not {quoted(target)}.")
    if fragment and not split(fragment):
        typer.echo(f"{quoted(fragment)} sets no field, so this is the default scene.", err=True)
    ruleset = load_library(rules or [], [ruleset_id]).rulesets[ruleset_id]
    answer = calculate(ruleset, fragment)
    if as_json:
        typer.echo(json.dumps(answer.as_json(), indent=2))
    elif answer.route or not (answer.refusal and answer.allowed):
        typer.echo(describe(answer))
    answer.require_answered()


def _split_link(link: str) -> tuple[str, str]:
    if named := re.fullmatch(r"([\w-]+)(?:#(.*))?", link.strip(), re.DOTALL):
        return named[1], named[2] or ""
    game, fragment, _ = read_pasted(link)
    if game is None:
        raise LinkError(f"{quoted(link)} names no game: put its ruleset first, as in RULESET LINK.")
    return game, fragment
