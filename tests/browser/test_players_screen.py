"""A player's first minute: from the quick check to her own screen, and back to it later."""

from playwright.sync_api import expect

GAME = "pathfinder-1e"


def test_a_player_gets_her_own_screen_and_it_remembers_her(calculator, site_url):
    page = calculator.page
    page.goto(f"{site_url}{GAME}/index.html")
    calculator.field("stealth").fill("5")
    calculator.field("o1.perception").fill("9")
    page.get_by_role("link", name="I’m a player").tap()
    expect(calculator.ready().headline).to_have_text("Roll d20 + 5")
    assert calculator.link == "v=1&stealth=5&view=me"
    calculator.type("stealth", 6)
    expect(calculator.open(GAME).headline).to_have_text("Roll d20 + 6")

    # Neither the GM's scene nor another player's link takes her character's place.
    calculator.open(GAME, "stealth=1&view=me")
    calculator.open(GAME, "name=The+gate&stealth=2&s2.stealth=3&o1.perception=4")
    expect(page.get_by_role("button", name="I’m a player")).to_be_in_viewport()
    expect(calculator.tap("I’m a player").headline).to_have_text("Roll d20 + 6")
    assert "name=The+gate" in calculator.tap("I’m the GM").link
    calculator.tap("Roll").tap("Next round").tap("I’m a player")
    page.go_back()
    expect(page.locator("[data-log]")).to_contain_text("Round 1: ")
    assert "name=The+gate" in calculator.ready().link

    page.goto(f"{site_url}{GAME}/index.html")
    page.get_by_role("link", name="I’m a player").tap()
    expect(calculator.ready().headline).to_have_text("Roll d20 + 6")
