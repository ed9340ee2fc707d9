"""What search finds. The site's own finder runs in Node, so that a query costs no page load."""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from calculators.link.fragment import split
from calculators.link.house_table import read_table
from calculators.page.house_record import device_record
from stealthbook.pages import search_entries

HERE = Path(__file__).parent


def read_yaml(name):
    return yaml.safe_load((HERE / name).read_text("utf-8"))


FIRST_RESULTS = read_yaml("search_queries.yml")
QUESTIONS = {file.name: read_yaml(file.name) for file in sorted(HERE.glob("player_questions*.yml"))}
LACKING = {
    ("new-era", "lightsaber"): "New Era",
    ("pathfinder-1e", "hide my lightsaber"): "Pathfinder",
    ("pathfinder-1e", "reliable talent"): "Pathfinder",
    ("home", "lightsaber"): None,
    ("new-era", "armor"): None,
    ("new-era", "offline"): None,
    ("new-era", "pf2 cover"): None,
}


@pytest.fixture(scope="module")
def entries(library):
    return json.loads(search_entries(library))


def replies(entries, queries, tables):
    request = json.dumps({"site": entries, "tables": tables, "queries": queries})
    reply = subprocess.check_output(["node", HERE / "find.mjs"], input=request, encoding="utf-8")
    return json.loads(reply)


@pytest.fixture(scope="module")
def found(entries):
    """The finder's reply to every query here, by the game being read and what is typed."""
    tables = [FIRST_RESULTS, *QUESTIONS.values()]
    queries = [(game, words) for table in tables for game in table for words in table[game]]
    queries += LACKING
    return dict(zip(queries, replies(entries, queries, {}), strict=True))


def places(reply):
    """Each result as `game#anchor`, or as a page's folder."""
    return [re.sub(r"/.*(?=#)|/index.html", "", result["address"]) for result in reply["results"]]


@pytest.mark.parametrize("reading", FIRST_RESULTS)
def test_the_first_result(reading, found):
    wrong = {}
    for words, wanted in FIRST_RESULTS[reading].items():
        results = places(found[reading, words])
        assert 1 <= len(results) <= 8, words
        if results[0] not in (wanted if isinstance(wanted, list) else [wanted]):
            wrong[words] = results[0]
    assert wrong == {}


@pytest.mark.parametrize("game", QUESTIONS["player_questions.yml"])
def test_nine_in_ten_of_a_players_questions_are_answered_in_the_first_three(game, found, library):
    questions = {words: ids for batch in QUESTIONS.values() for words, ids in batch[game].items()}
    homes = (game, *library.rulesets[game].ancestors)
    missed = [
        words
        for words, ids in questions.items()
        if {f"{home}#{name}" for home in homes for name in ids}.isdisjoint(
            places(found[game, words])[:3]
        )
    ]
    assert len(missed) <= len(questions) / 10, missed


@pytest.mark.parametrize("query", LACKING)
def test_a_game_that_has_nothing_is_named(query, found):
    assert found[query]["results"]
    if LACKING[query]:
        assert found[query]["lacking"].startswith(LACKING[query])
    else:
        assert found[query]["lacking"] == ""


def test_a_table_replaces_the_answers_that_it_changes_and_adds_its_feats(entries, library):
    book = library.rulesets["saga-edition"]
    link = (
        "house.name=Scum&house.cover=off&house.sniping=-5&ruling.ties=sneak"
        "&house.new1.label=Shadow+Cloak&house.new1.amount=3"
    )
    tables = {book.id: device_record(book, read_table(book, split(link))[0])}
    typed = "stay hidden on a tie", "sniping", "size", "Shadow Cloak"
    found = replies(entries, [(book.id, words) for words in typed], tables)
    tie, sniping, unchanged, feat = (reply["results"][0] for reply in found)
    assert (tie["changedBy"], tie["excerpt"]) == ("Scum", "Who wins a tie? The sneak")
    assert sniping["changedBy"] == "Scum" and "Sniping: −5" in sniping["excerpt"]
    assert unchanged["changedBy"] == ""
    assert feat["address"] == "saga-edition/our_table/index.html"
    assert feat["excerpt"] == "+3 Stealth"
