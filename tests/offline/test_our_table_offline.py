"""A table is made in one offline copy, and its link is accepted in the other."""

import pytest
from playwright.sync_api import expect

from tests.house.browsing import change_fast_movement, copied_link, ready, tap

GAME = "pathfinder-1e"


@pytest.mark.thorough
def test_a_table_goes_from_the_single_file_to_the_folder_copy(built, unzipped, phone):
    file = (built / "downloads/stealthbook.html").as_uri()
    gm = phone(file, offline=True)
    gm.goto(f"{file}#page={GAME}&at=moving")
    change_fast_movement(gm)
    link = copied_link(gm)

    [calculator] = unzipped.glob(f"**/{GAME}/calculator/index.html")
    player = phone("file:", offline=True)
    player.goto(calculator.as_uri())
    ready(player)
    player.get_by_label("Open a link").fill(link)
    player.keyboard.press("Enter")
    tap(player, "Use these rules")
    expect(player.get_by_label("Name")).to_be_visible()
    player.get_by_role("link", name="Rules", exact=True).tap()
    expect(player.locator(".sb-minute")).to_contain_text("−2 (book: −5)")
