"""The words that a table's change strikes out."""

import re
from pathlib import Path

import pytest
from markupsafe import Markup
from ruamel.yaml import YAML

from calculators.house.choosing import rule_of_mark
from calculators.house.controls import changeables
from stealthbook.pages.game import Game
from stealthbook.pages.handout import for_handout
from stealthbook.pages.overruled import with_overruled_marks
from tests.view.table import GAMES

MARK = '<span data-overruled-by="ruling.ties=observer">'
STRUCK_BY_A_NUMBER = r'(?s:<span data-overruled-by="[^"=]*">.*?</span>)'
FIGURE = re.compile(
    r"\b(?:\d+\w*|two|three|four|five|six|seven|eight|nine|ten|twenty|half|halve[sd]|twice"
    r"|doubles?|triples?|quarters?)\b(?:[ -][a-z]+)?"
)
REVIEWED = YAML(typ="safe").load(Path(__file__).with_name("overruled_review.yml"))


def test_a_phrase_is_marked_across_a_link_and_a_line_break():
    html = Markup("<p>Yes. It must\n<a>beat you</a> to win. Roll.</p>")
    assert with_overruled_marks(html, {"ties=observer": ["It must beat … win."]}) == (
        f"<p>Yes. {MARK}It must\n</span><a>{MARK}beat you</span></a>{MARK} to win.</span> Roll.</p>"
    )


def passages(game):
    lines = game.guide.minute | game.guide.changes
    return [
        *(game.texts[rule] for rule in game.book.in_force),
        *(game.html(line.text) for line in lines.values()),
        *(game.html(question.answer) for question in game.guide.questions.values()),
        *(game.plain(row.detail) for row in game.guide.quick.switches.values()),
    ]


def loose_figures(game):
    """Each figure that is not quoted, with the word after it, in passages that quote a number.

    Those passages are trusted to show a change in its place. Any other gets a note.
    """
    reasons = (game.html(ruling.part.reason) for ruling in game.ruleset.rulings.values())
    for html in (*passages(game), *reasons):
        if "\ue000" in html:
            rest = Markup(re.sub(f"{STRUCK_BY_A_NUMBER}|\ue000.*?\ue002", "#", html)).striptags()
            yield from FIGURE.findall(rest.lower())


@pytest.mark.parametrize("name", GAMES)
def test_each_phrase_is_on_the_pages_and_in_the_handout(library, name):
    game = Game(library, name)
    printed = [game.html(for_handout(rule.text)) for rule in game.book.in_force.values()]
    printed += passages(game)[len(printed) :]

    def count(phrase, texts):
        return sum(with_overruled_marks(html, {"any": [phrase]}) != html for html in texts)

    for phrases in game.guide.overruled.values():
        for phrase in phrases:
            assert 0 < count(phrase, passages(game)) == count(phrase, printed) <= 2, phrase


@pytest.mark.parametrize("name", GAMES)
def test_every_reading_strikes_words_or_is_known_to_contradict_none(library, name):
    book = library.rulesets[name]
    keys = (key.partition("=") for key in book.guide.overruled)
    striking = {f"{ruling}={one}" for ruling, _, some in keys for one in some.split(",")}
    readings = {
        f"{ruling.id}={reading}"
        for ruling in book.rulings.values()
        for reading in ruling.part.readings
        if reading != ruling.part.default
    }
    assert readings - striking == set(REVIEWED["harmless_readings"][name])


@pytest.mark.parametrize("name", GAMES)
def test_every_figure_is_quoted_or_struck_or_known_to_be_fixed(library, name):
    figures = set(loose_figures(Game(library, name, is_marked=True)))
    assert figures - set(REVIEWED["fixed_figures"]) == set()


@pytest.mark.parametrize("name", GAMES)
def test_every_number_on_the_pages_leads_to_a_rule_that_can_be_changed(library, read, name):
    book = library.rulesets[name]
    numbers = read(f"{name}/all").select("[data-number]")
    marks = {number["data-number"].split()[0] for number in numbers}
    named = {mark for mark in marks if not re.fullmatch(r"(from|below):[-\d]+", mark)}
    assert {mark for mark in named if rule_of_mark(book, mark) not in changeables(book)} == set()


@pytest.mark.parametrize("name", GAMES)
def test_a_ruling_on_ties_strikes_the_answer_about_them(library, name):
    game = Game(library, name, is_marked=True)
    answer = game.html(game.guide.questions["tie"].answer)
    assert ('data-overruled-by="ruling.ties=' in answer) == ("ruling.ties" in game.book.rulings)
