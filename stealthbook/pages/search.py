"""What search can find. The browser indexes it, in `docs/assets/js/search`."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from stealthbook.loading import Library
from stealthbook.pages import across, prose
from stealthbook.pages.game import Game
from stealthbook.pages.house_marks import marks_in


@dataclass(frozen=True)
class SearchEntry:
    kind: Literal["game", "calculator", "tool", "question", "topic", "rule", "term", "page"]
    title: str
    address: str
    """From the site's root."""
    text: str = ""
    aka: Sequence[str] = ()
    everyday: Sequence[str] = ()
    games: Sequence[str] = ()
    """The game whose page it is on, if any."""
    rests_on: Sequence[str] = ()
    """What a table's change may touch: `rule:ID`, `number:MARK` and `overruled:CAUSE`."""


_CALCULATOR_AKA = ("odds", "chance", "probability", "grid", "import", "paste a stat block")
_PRINT_AKA = ("handout", "printable", "cheat sheet", "PDF")
_PAGES = (
    SearchEntry(
        "page", "Compare the games", "compare/index.html", aka=("comparison", "differences")
    ),
    SearchEntry("page", "Glossary", "glossary/index.html", aka=("terms", "definitions")),
    SearchEntry("page", "House rules", "house-rules/index.html", aka=("homebrew",)),
    SearchEntry("page", "Use offline", "offline/index.html", aka=("download", "install", "app")),
    SearchEntry("page", "Licences and notices", "licences/index.html", aka=("copyright", "OGL")),
)


def search_entries(library: Library) -> str:
    """The search's entries as JSON, with the games' names."""
    games = [Game(library, name) for name in library.rulesets]
    marked = {game: Game(library, game.ruleset.id, is_marked=True) for game in games}
    entries = [
        *(
            replace(entry, games=(game.ruleset.id,))
            for game in games
            for entry in _guide(game, marked[game])
        ),
        *(_rule(game, marked[game], name) for game in games for name in game.topic_of),
        *(_term(headword) for headword in across.glossary(games)),
        *_PAGES,
    ]
    found = {"games": [_names(game) for game in games], "entries": list(map(vars, entries))}
    return json.dumps(found, ensure_ascii=False, separators=(",", ":"))


def _names(game: Game) -> dict[str, object]:
    """The names by which a search knows a game.

    A house ruleset takes over the names of a parent that the site leaves out.
    """
    ancestry = [game]
    while parent := ancestry[-1].parent:
        ancestry.append(parent)
    named = (
        ancestor.ruleset for ancestor in ancestry if ancestor is game or not ancestor.is_on_site
    )
    return {
        "id": game.ruleset.id,
        "title": game.ruleset.title,
        "names": [name for ruleset in named for name in (ruleset.title, *ruleset.aka)],
        "ancestors": [ancestor.ruleset.id for ancestor in ancestry[1:]],
    }


def _guide(game: Game, marked: Game) -> Iterator[SearchEntry]:
    ruleset = game.ruleset
    yield SearchEntry("game", "Rules", game.front_page, ruleset.summary, ("summary",))
    yield SearchEntry(
        "tool", "Quick check", f"{game.front_page}#quick_reference", aka=("modifiers",)
    )
    yield SearchEntry("tool", "Print", f"{game.front_page}#print_", aka=_PRINT_AKA)
    calculator = f"{ruleset.id}/calculator/index.html"
    yield SearchEntry("calculator", "Calculator", calculator, aka=_CALCULATOR_AKA)
    if route := game.guide.route:
        yield SearchEntry("topic", route.title, f"{game.front_page}#ready_route", aka=("route",))
    for name, question in game.guide.questions.items():
        title = f"Can I {question.ask[:1].lower()}{question.ask[1:]}"
        answer = game.html(question.answer).striptags()
        html = marked.html(marked.guide.questions[name].answer)
        rests_on = _rests_on(html, prose.mentioned(question.answer))
        address = f"{game.front_page}#ask_{name}"
        yield SearchEntry("question", title, address, answer, (name,), rests_on=rests_on)
    for topic in game.topics:
        if all(game.rules[name].title != topic.title for name in topic.rules):
            yield SearchEntry(
                "topic", topic.title, f"{ruleset.id}/{topic.id}/index.html", topic.summary
            )


def _rule(game: Game, marked: Game, name: str) -> SearchEntry:
    rule, page = game.rules[name], game.page_of(name)
    headwords = (headword for headword, term in game.guide.terms.items() if term.rule == name)
    labels = dict.fromkeys(row.label for row in game.rows[name])
    rulings = (
        f"{ruling.question} {ruling.readings[ruling.default]}." for ruling in rule.rulings.values()
    )
    text = " ".join([game.texts[name].striptags(), *rulings, " · ".join(labels)])
    return SearchEntry(
        "rule",
        rule.title,
        f"{page}#{name}",
        text.strip(),
        aka=list(dict.fromkeys((*rule.aka, *headwords))),
        everyday=_everyday_words(game, name),
        games=(game.ruleset.id,),
        rests_on=_rests_on(marked.texts[name], [name]),
    )


def _rests_on(marked_html: str, rules: Iterable[str]) -> list[str]:
    """A passage's `rests_on`: these rules, the numbers that it quotes, and what overrules it."""
    numbers = (mark.removesuffix(".abs") for mark in marks_in(marked_html))
    causes = re.findall('data-overruled-by="([^"]*)"', marked_html)
    kinds = {"rule": rules, "number": numbers, "overruled": causes}
    return sorted({f"{kind}:{name}" for kind, names in kinds.items() for name in names})


def _everyday_words(game: Game, rule_id: str) -> Sequence[str]:
    """A rule's everyday words for search: its guide's, or else the parent's."""
    if rule_id in game.guide.everyday or not game.parent:
        return game.guide.everyday.get(rule_id, ())
    return _everyday_words(game.parent, rule_id)


def _term(headword: str) -> SearchEntry:
    return SearchEntry("term", headword, f"glossary/index.html#{across.term_anchor(headword)}")
