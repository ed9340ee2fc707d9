"""What the build gives the editor of a table's house rules, and a house ruleset's own chart."""

import re

from markupsafe import Markup

from calculators.house.charts import Chart, Side, chart_of
from calculators.rules.numbers import numbers_of
from calculators.rules.quoting import QUOTED_NUMBER
from stealthbook.pages.game import Game
from stealthbook.pages.house_marks import as_quotes


def editor_guide(game: Game) -> dict[str, object]:
    """The `examples` from which charts start, by rule, and `hints` for named numbers.

    The game must be marked.
    """
    examples = {name: links for name in game.rules if (links := _example_links(game, name))}
    return {"examples": examples, "hints": _hints(game)}


def against_parent(game: Game) -> Chart | None:
    """A chart of the plainest check here and in the parent game. None if they do not differ."""
    if not game.parent:
        return None
    chart = chart_of(Side(game.parent.book, {}), Side(game.book, {}), {})
    return chart if chart and chart.shows_a_difference else None


def _example_links(game: Game, rule: str) -> list[str]:
    own = [example.link for example in game.rules[rule].examples]
    if game.parent and rule in game.parent.rules:
        return own + _example_links(game.parent, rule)
    return own


def _hints(game: Game) -> dict[str, str]:
    """The first sentence in which a rule or an answer quotes each named number."""
    named, hints = numbers_of(game.book).named, dict[str, str]()
    answers = (game.html(question.answer) for question in game.guide.questions.values())
    for html in (*game.texts.values(), *answers):
        blocks = re.split("</(?:p|li)>", re.sub("<table.*?</table>", "", html, flags=re.DOTALL))
        for block in blocks:
            for sentence in re.split(r"(?<=[.!?]) ", as_quotes(Markup(block).striptags())):
                for quote in QUOTED_NUMBER.finditer(sentence):
                    number = named.get(quote[1].removesuffix(".abs"))
                    if number and number.field == "facts":
                        hints.setdefault(number.name, sentence)
    return hints
