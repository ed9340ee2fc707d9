"""Links and bookmarks of version 1 go on meaning what they meant."""

import pytest
from link_record import FOLDER, lacking, offered, recorded


@pytest.mark.parametrize("game", sorted(file.stem for file in FOLDER.glob("*.txt")))
def test_nothing_recorded_has_gone_or_changed(library, game):
    assert lacking(recorded(game), offered(library.rulesets[game])) == []


def test_every_game_has_a_record(library):
    assert {file.stem for file in FOLDER.glob("*.txt")} == set(library.rulesets)


def test_a_broken_promise_is_found_and_an_addition_is_not():
    promises = {"move": ["=half", "half", "full"], "stealth": ["=0", "-9..9"], "cover": ["=no"]}
    wider = promises | {"move": ["=half", "half", "full", "run"], "stealth": ["=0", "-9..99"]}
    assert lacking(promises, wider) == []
    changed = {"move": ["=still", "still", "half"], "stealth": ["=0", "0..99"]}
    assert lacking(promises, changed) == ["move =half full", "stealth -9..9", "cover =no"]
