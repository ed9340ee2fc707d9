"""Five scenes played at phone size, by tapping and typing."""

import re
from fractions import Fraction
from math import prod

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Calculator

D20 = range(1, 21)


def nobody_noticed(sneaks, observers):
    """Every observer is at or below the party's lowest total."""

    def at_least(total):
        return prod(Fraction(sum(face + bonus >= total for face in D20), 20) for bonus in sneaks)

    def unseen(total):
        return prod(Fraction(sum(face + bonus <= total for face in D20), 20) for bonus in observers)

    return sum((at_least(low) - at_least(low + 1)) * unseen(low) for low in range(-30, 60))


@pytest.mark.thorough
def test_a_party_against_a_patrol(calculator, page):
    calculator.open("pathfinder-1e")
    for _ in range(3):
        calculator.tap("+ Add a sneak").tap("+ Add an observer")
    for number, name in enumerate(["Rogue", "Bard", "Cleric", "Fighter"], 1):
        calculator.type(f"s{number}.name", name)
    calculator.type("stealth", 11).type("s2.stealth", 6).type("s3.stealth", 2)
    calculator.type("s4.stealth", 3).tap("Fighter: Stealth: change the sign")
    for number, (perception, distance) in enumerate([(4, 20), (4, 40), (4, 60), (8, 30)], 1):
        calculator.type(f"o{number}.perception", perception)
        calculator.unfold(f"o{number}").type(f"o{number}.distance", distance)
    assert calculator.choose("o3.distracted").success == "4777773/160000000"
    expect(page.locator(".sb-subline")).to_have_text("Most at risk: Fighter v Observer 4")

    calculator.tap("Remove Fighter")
    assert Fraction(calculator.success) == nobody_noticed([11, 6, 2], [2, 0, -7, 5])

    calculator.tap("Play").type("total", 25).type("s2.total", 16).type("s3.total", 12)
    page.locator("[data-observers] summary").tap()
    for number, total in enumerate([12, 13, 10, 19], 1):
        calculator.type(f"o{number}.total", total)
    assert calculator.success == "0"
    seen = page.locator("[data-cell]", has_text="Seen")
    cells = seen.evaluate_all("all => all.map((cell) => cell.dataset.cell)")
    assert cells == ["s2.o4", "s3.o2", "s3.o4"]
    expect(page.locator("[data-sentence]")).to_have_text(
        "Bard is seen by Observer 4; Cleric is seen by Observer 2 and Observer 4."
    )


@pytest.mark.thorough
def test_a_halfling_sniper_over_three_shots_survives_a_reload(calculator, page):
    calculator.open("pathfinder-1e").choose("task", "snipe")
    calculator.type("stealth", 18).type("o1.perception", 7).type("o1.distance", 30)
    calculator.unfold("s1-more")
    page.locator("[data-search=s1]").press_sequentially("halfling")
    expect(calculator.field("fast_stealth")).to_have_count(0)
    calculator.choose("swift_as_shadows")
    calculator.tap("Checks in a row: more").tap("Checks in a row: more")
    assert calculator.success == "343/1000"
    page.reload()
    assert calculator.success == "343/1000"
    expect(calculator.field("checks")).to_have_value("3")
    # Without the trait, 18 − 20 meets 7 − 3: 105 pairs of 400.
    assert Fraction(calculator.tap("Remove Swift as Shadows").success) == Fraction(105, 400) ** 3


def test_picking_a_pocket_leaves_no_modifier_on_concealing_an_item(calculator, page):
    calculator.open("saga-edition").choose("task", "pick-pocket")
    assert calculator.type("stealth", 12).type("o1.perception", 6).success == "229/400"
    expect(page.locator("[data-outcome]")).to_have_count(3)
    calculator.choose("task", "conceal-item").choose("item_size", "tiny")
    expect(calculator.field("stealth")).to_have_value("12")
    expect(page.locator(".sb-subline")).to_have_text("Stealth +12 against Perception +6")


def test_a_held_result_drops_on_noisy_terrain_until_five_minutes_pass(calculator, page):
    calculator.open("new-era").type("stealth", 26).tap("Roll")
    held = int(calculator.field("roll").input_value())
    expect(calculator.field("total")).to_have_value(str(held + 26))
    calculator.choose("noisy")
    expect(calculator.field("roll")).to_have_value(str(held))
    expect(calculator.field("total")).to_have_value(str(held + 21))
    calculator.tap("+5 min")
    expect(calculator.field("total")).to_have_value("")
    expect(page.locator("[data-round]")).to_have_text("Round 2, 5 min gone")


def test_a_saved_scene_s_link_gives_a_fresh_browser_the_same(calculator, page, new_page, site_url):
    calculator.open("pathfinder-1e").type("stealth", 5).type("o1.perception", 5)
    calculator.unfold("rulings").choose("ruling.ties", "observer")
    calculator.type("name", "Gatehouse").tap("Save the scene")
    link = page.url
    calculator.tap("Start over").unfold("saved").tap("Gatehouse Open this scene")
    assert page.url == link

    fresh = Calculator(new_page(), site_url)
    fresh.page.goto(link)
    assert fresh.success == "19/40"
    expect(fresh.page).to_have_title(re.compile("^Gatehouse"))
    expect(fresh.field("ruling.ties")).to_have_value("observer")
    expect(fresh.advised().page.locator("[data-ruling=ties] + button")).to_contain_text("52.5%")
