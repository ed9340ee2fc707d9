"""No page of rules is longer than a player would scroll."""

import pytest

from stealthbook.pages.game import Game
from tests.pages.proofreading import GAMES, heights


@pytest.mark.thorough
def test_front_pages_and_topics_are_short_on_a_phone(page, site_url, library):
    measured = [
        (name, *measurement)
        for name in GAMES
        for measurement in heights(page, site_url, Game(library, name))
    ]
    assert [
        measurement for measurement in measured if not 640 < measurement[2] <= measurement[3]
    ] == []
