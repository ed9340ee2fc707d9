"""Each game against its books."""

import pytest

from stealthbook.loading.folders import ruleset_folders
from stealthbook.project import project_root
from tests.tables.mutate import Mutant, mutated
from tests.tables.sources import departures

GAMES = [folder.name for folder in ruleset_folders(project_root() / "rules_data")]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_as_its_books_print_it(library, game):
    """Write a new table into this folder's file for the game from the book, not from the data."""
    assert list(departures(library.rulesets[game])) == []


def test_a_table_that_is_not_written_out_fails(library):
    game = library.rulesets["pathfinder-1e"]
    copy = Mutant("table", ("size", "modifiers", "bulk"), game.effects["size"].part)
    assert any("not written out" in departure for departure in departures(mutated(game, copy)))
