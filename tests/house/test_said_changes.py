"""Where a table's change is told: by typed totals, in the quick check and in running text."""

import re

import pytest

from calculators import calculate
from calculators.link.fragment import split
from calculators.link.house_table import read_table
from calculators.modifiers.matrix import Matrix
from calculators.page.house_record import device_record
from calculators.page.quick import quick_reply
from calculators.results.typed_totals import unfollowed_changes
from calculators.rules.house import House, quoted_words
from calculators.rules.numbers import numbers_of
from stealthbook.pages.game import Game
from stealthbook.pages.house_marks import as_elements, marked
from stealthbook.pages.quick import unrelated_effects
from tests.view.table import GAMES, Table

SMALL = "house.size.small=2&stealth=7&size=small"


def remarks(library, game, link):
    scene = calculate(library.rulesets[game], link).scene
    return [str(remark) for remark in unfollowed_changes(Matrix(scene))]


def test_a_typed_total_stays_and_the_result_says_what_it_misses(library):
    assert calculate(library.rulesets["pathfinder-1e"], SMALL).total == 7
    [remark] = remarks(library, "pathfinder-1e", SMALL)
    assert remark.endswith("“Size: Small” is +2 (book: +4).")
    assert remark in Table(library, "pathfinder-1e", SMALL).region("form").text
    quick = quick_reply(library.rulesets["pathfinder-1e"], {"link": SMALL, "switches": []})
    assert quick["note"] == remark.partition(": ")[2]


@pytest.mark.parametrize("screen", ["play", "setup"])
@pytest.mark.parametrize("more", ["s2.stealth=1", "s2.stealth=1&stage1.name=A&stage2.name=B"])
def test_each_screen_says_once_what_a_typed_total_misses(library, screen, more):
    table = Table(library, "pathfinder-1e", f"{SMALL}&{more}").show(screen)
    assert table.region("form").text.count("“Size: Small” is +2") == 1


@pytest.mark.parametrize(
    ("game", "link"),
    [
        ("pathfinder-1e", "house.class_skill_bonus=4&stealth=7"),
        ("pathfinder-1e", "house.mithral_relief=4&stealth=7"),
        ("pathfinder-1e", "house.focus_bonus=4&o1.perception=7"),
        ("pathfinder-1e", "house.size=off&stealth=7&size=small"),
        ("dnd-3-5", SMALL),
        ("saga-edition", "house.training=3&stealth=7"),
        ("starfinder-1e", "house.class_bonus=2&stealth=7"),
        ("dnd-5e-2014", "house.first_bonus=3&stealth=7"),
        ("dnd-5e-2024", "house.first_bonus=3&stealth=7"),
        ("pathfinder-2e", "house.per_rank=3&stealth=7"),
        ("new-era", "house.alert.tier-1=9&o1.passive=12"),
    ],
)
def test_any_part_of_a_sheets_total_is_told(library, game, link):
    assert len(remarks(library, game, link)) == 1


@pytest.mark.parametrize(
    "link",
    [
        f"{SMALL}&add_size=yes",
        "house.size.small=2&build=yes&size=small",
        "house.size.small=2&stealth=7",
        "house.fast-movement=-2&stealth=7&o1.perception=5",
        "house.mithral_relief=4&o1.perception=5",
    ],
)
def test_a_change_that_no_typed_total_holds_is_not_told(library, link):
    assert remarks(library, "pathfinder-1e", link) == []


@pytest.mark.parametrize(("roll", "success"), [("stealth", "247/400"), ("perception", "171/400")])
def test_a_tables_own_feat_can_be_ticked_in_the_quick_check(library, roll, success):
    book, link = library.rulesets["pathfinder-1e"], f"v=1&house.new1.amount=2&house.new1.to={roll}"
    [change] = device_record(book, read_table(book, split(link))[0])["changes"]
    reply = quick_reply(book, {"link": link, "switches": [change["sets"]], "labels": {}})
    # Of 400 throws, she loses 17 × 18 / 2 when two ahead, and wins 18 × 19 / 2 when two behind.
    assert reply["success"] == success


def test_a_row_is_not_told_of_its_neighbours_change(library):
    book = library.rulesets["pathfinder-1e"]
    assert unrelated_effects(book, book.guide.quick.switches["asleep"]) == ["distracted"]
    book = library.rulesets["pathfinder-2e"]
    unrelated = unrelated_effects(book, book.guide.quick.switches["greater-cover"])
    assert "cover.standard" in unrelated and "cover.greater" not in unrelated


def test_a_percent_sign_is_part_of_its_number():
    html = as_elements(f"{marked('dc', '11')}, {marked('passes', '50')}%")
    assert html.endswith('11</span>, <span data-number="passes" data-unit="%">50%</span>')


def test_a_ruling_on_ties_leaves_sagas_summary_saying_who_notices(library):
    game = Game(library, "saga-edition", is_marked=True)
    assert "</span> beats your total notices you." in game.html(game.guide.minute["result"].text)


def test_a_sentence_keeps_a_number_that_is_switched_off(library):
    book = library.rulesets["pathfinder-1e"]
    words = quoted_words(book, numbers_of(book), House(off=frozenset({"distracted"})))
    assert words["distracted"] == "−5 (switched off)"


def test_a_ruling_that_lets_a_passive_score_find_you_strikes_the_front_pages_denials(library):
    game = Game(library, "dnd-5e-2024", is_marked=True)
    row, line = game.guide.quick.switches["no-search"], game.guide.minute["roll"]
    for html in (game.plain(row.detail), game.html(line.text)):
        assert 'data-overruled-by="ruling.passive=counts"' in html


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_says_what_kind_of_number_it_quotes(library, game):
    uses = library.rulesets[game].number_uses
    texts = (" ".join(quote.text.split()) for quote in (*uses.quotes, *uses.page_quotes))
    claim = re.compile(r"[Hh]alf of \[\[=|\[\[=[^]]*]] is (not|odd|even)")
    assert list(filter(claim.search, texts)) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_row_names_each_ruling_that_alters_it_and_not_the_plain_check(library, game):
    book = library.rulesets[game]
    link = f"task={book.guide.quick.task or book.main_task}&o1.perception=9"

    def chance(*parts):
        return quick_reply(book, {"link": "&".join([link, *parts]), "switches": []})["success"]

    readings = [
        (ruling.id, f"{key}={reading}")
        for key, ruling in book.rulings.items()
        for reading in ruling.part.readings
        if reading != ruling.part.default and ruling.id != "ties"
        if chance(f"{key}={reading}") == chance()
    ]
    for row in book.guide.quick.switches.values():
        sets = row.sets if "=" in row.sets else f"{row.sets}=2"
        altering = {name for name, reading in readings if chance(sets, reading) != chance(sets)}
        assert altering == set(row.rulings), row.label
