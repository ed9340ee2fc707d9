"""The Jinja environment of the calculator's templates."""

import re
from collections.abc import MutableMapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined
from markupsafe import Markup, escape

from calculators import wording
from calculators.page import grid, printout, stage_setup
from calculators.page.form.task_totals import task_totals
from calculators.page.table_tools import TableTools
from calculators.results import text
from calculators.results.idle import by_reason
from calculators.rules.house_differences import book_words
from calculators.rules.worth import line_words


class _Environment(Environment):
    def make_globals(self, _: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """The shared globals themselves: Jinja's `ChainMap` would be read at every import."""
        return self.globals


def strict_environment(loader: BaseLoader) -> Environment:
    """What all of the project's templates run in: text is escaped, and an unknown name fails."""
    return _Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


@lru_cache(maxsize=1)  # A build renders every game with one loader, and compiling is slow.
def environment(loader: BaseLoader) -> Environment:
    jinja = strict_environment(loader)
    jinja.filters.update(
        percent=wording.percent,
        between=text.between,
        points=wording.points,
        signed=wording.signed,
        unsigned=wording.unsigned,
        short_fraction=wording.short_fraction,
        counted=wording.counted,
        by_reason=by_reason,
        unbroken=_unbroken,
        width=_width,
    )
    jinja.globals.update(
        outcome_of=text.outcome_of,
        why_bounded=text.why_bounded,
        score_of=grid.score_of,
        setting_of=printout.setting_of,
        table_changes=printout.table_changes,
        table_tools=TableTools,
        task_totals=task_totals,
        to_meet=stage_setup.to_meet,
        tone=grid.tone,
        book_words=book_words,
        line_words=line_words,
    )
    return jinja


def _width(chance: Fraction) -> str:
    return f"{float(chance):.1%}"


def _unbroken(text: str) -> str:
    """The text as HTML in which a range of numbers, as in “Goblin 1–2”, stays on one line."""
    if "–" not in text:
        return text
    whole = re.sub(r"\d+–\d+", r'<span class="sb-unbroken">\g<0></span>', str(escape(text)))
    return Markup(f"<span>{whole}</span>")
