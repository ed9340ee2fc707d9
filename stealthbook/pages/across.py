"""What the pages that span all games are made of."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from calculators.rules.ruleset import Comparison
from stealthbook.pages import prose
from stealthbook.pages.game import Game
from stealthbook.pages.tasks import contest_tables

COMPARISONS: dict[Comparison, str] = {
    "opposition": "What you roll against",
    "ties": "Ties",
    "speed": "Speed",
    "size": "Size",
    "diversion": "Diversions",
    "sniping": "Sniping",
    "invisibility": "Invisibility",
    "awareness": "Awareness",
}


class GameAnswer(NamedTuple):
    """What one game says, and in which rule."""

    game: Game
    rule: str = ""
    text: str = ""


def comparison(games: Sequence[Game]) -> dict[str, list[GameAnswer]]:
    """For each row, an entry for every game."""
    return {
        title: [_ties(game) if row == "ties" else _cell(game, row) for game in games]
        for row, title in COMPARISONS.items()
    }


def _cell(game: Game, row: Comparison) -> GameAnswer:
    """What a game says in one row of the comparison.

    A ruleset's own word comes before any that it inherits.
    """
    order = "own", "added", "changed", "inherited"
    rules = sorted(game.ruleset.in_force.items(), key=lambda entry: order.index(entry[1].lineage))
    cells = (
        GameAnswer(game, name, rule.compare[row]) for name, rule in rules if row in rule.compare
    )
    return next(cells, GameAnswer(game))


def _ties(game: Game) -> GameAnswer:
    """What a game says of ties, in its author's words.

    If there are none, or they are a parent's for a rule that has changed, they are made from the
    rule.
    """
    written, played = _cell(game, "ties"), _ties_as_played(game)
    if game.parent and written.text == _cell(game.parent, "ties").text:
        in_parent = _ties_as_played(game.parent)
        is_unchanged = (played.rule, played.text) == (in_parent.rule, in_parent.text)
        return _ties(game.parent)._replace(game=game) if is_unchanged else played
    return written if written.text else played


def _ties_as_played(game: Game) -> GameAnswer:
    _, rule, task = game.ruleset.tasks[game.ruleset.main_task]
    contests = contest_tables(game.tables, task)
    main = next(
        (contest for contest in contests if contest.ties_rule), contests[0] if contests else None
    )
    return GameAnswer(game, main.ties_rule or rule, f"{main.ties}.") if main else GameAnswer(game)


def glossary(games: Sequence[Game]) -> dict[str, list[GameAnswer]]:
    """What each game says of a term, by headword."""
    headwords: dict[str, str] = {}
    entries: dict[str, list[GameAnswer]] = {}
    for game in games:
        for headword, entry in _terms(game).items():
            entries.setdefault(headwords.setdefault(headword.casefold(), headword), []).append(
                entry
            )
    return {headword: entries[headword] for _, headword in sorted(headwords.items())}


def term_anchor(headword: str) -> str:
    return f"term_{quote(headword.lower().replace(' ', '-'))}"


def _terms(game: Game) -> dict[str, GameAnswer]:
    """A game's glossary entries.

    An inherited term is its parent's, if the parent is there to give it.
    """
    is_parent_listed = bool(game.parent and game.parent.is_on_site)
    written = {
        headword: GameAnswer(game, term.rule, term.text)
        for headword, term in game.guide.terms.items()
        if not (is_parent_listed and term.is_inherited)
        if not game.changed_under(term)
    }
    outdated = {term.rule for term in game.guide.terms.values() if game.changed_under(term)}
    from_rule_texts = {
        rule.title: GameAnswer(game, name, prose.opening(game.texts[name]))
        for name, rule in game.ruleset.in_force.items()
        if name in outdated
        or (rule.term and not (is_parent_listed and rule.lineage == "inherited"))
    }
    return from_rule_texts | written


def section_15(games: Sequence[Game]) -> list[str]:
    return list(dict.fromkeys(line for game in games for line in game.ruleset.licence.section_15))
