"""Four against three on the grid, round after round, and a route from plan to finish."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PAUSE_MS, SMALL_TARGETS, Calculator
from tests.view.table import GAMES

PARTY = {"Mira": 20, "Val": 0, "Ezren": 20, "Kyra": 20}
SNEAKS = "&".join(
    f"s{number}.name={name}&s{number}.stealth={stealth}"
    for number, (name, stealth) in enumerate(PARTY.items(), 1)
)
WATCH = "o1.name=Guard&o1.count=2&o2.name=Dog&o3.name=Captain"
SCENE = f"{SNEAKS}&{WATCH}"
TOTAL_STANDS = {"dnd-5e-2014", "dnd-5e-2024"}
"""The games in which one roll serves until its roller is found."""


def totals(page, name):
    return page.get_by_role("textbox", name=re.compile(f"^{name}: "))


def call_out(calculator, name, total):
    for field in totals(calculator.page, name).all():
        calculator.type(field.get_attribute("name"), total)


def finish_the_dice(calculator):
    if calculator.page.locator(".sb-answer .sb-primary").count():
        calculator.tap("Roll")


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def next_round(calculator, pause_ms=0):
    """Tapped again with no pause, it would be half of a double tap."""
    calculator.page.wait_for_timeout(pause_ms)
    calculator.page.touchscreen.tap(*middle_of(calculator.page.locator("[data-action=next]")))
    return calculator.ready()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("dnd-3-5", "dnd-5e-2014")
def test_three_rounds_on_the_first_screen(calculator, page, game):
    """Three cannot fail. Val waits, then rolls a 1, which every observer's least result beats."""
    sharp = "passive=15" if game == "new-era" else "perception=5"
    sharp = "&".join(f"o{number}.{sharp}" for number in (1, 2, 3))
    if game == "dnd-3-5":
        sharp += "".join(f"&s{number}.move_silently=20" for number in (1, 3, 4))
    calculator.open(game, f"{SCENE}&{sharp}&s2.task=waits")
    sentence = page.locator("[data-sentence]")
    for number in (1, 2, 3):
        expect(page.locator("[data-round]")).to_contain_text(f"Round {number}")
        is_kept = number > 1 and game in TOTAL_STANDS
        expect(totals(page, "Mira").first).to_have_value("39" if is_kept else "")
        for name in () if is_kept else ("Mira", "Ezren", "Kyra"):
            call_out(calculator, name, 39)
        if number == 3:
            calculator.choose("s2.task", calculator.field("s1.task").input_value())
            call_out(calculator, "Val", 1)
        finish_the_dice(calculator)
        expect(page.locator("[data-cell]", has_text="%")).to_have_count(0)
        failed = page.locator("[data-cell]:is(.sb-poor, .sb-worst)")
        cells = failed.evaluate_all("all => all.map((cell) => cell.dataset.cell)")
        assert cells == (["s2.o1", "s2.o2", "s2.o3"] if number == 3 else [])
        assert sentence.inner_text().startswith("Val ") == (number == 3)
        next_round(calculator, pause_ms=PAUSE_MS if is_kept else 0)
    expect(page.locator("[data-log] li")).to_have_text(
        [re.compile("^Round 3: Val "), re.compile("^Round 2: "), re.compile("^Round 1: ")]
    )
    for essential in page.locator(
        ":is([data-cell], [data-fate], [data-action=next]):visible"
    ).all():
        expect(essential).to_be_in_viewport(ratio=1)
    assert page.evaluate(SMALL_TARGETS) == []


def test_undo_goes_back_through_rounds_and_a_reload(calculator, page):
    calculator.open("pathfinder-1e", f"{SCENE}&s2.task=waits")
    links = [calculator.link]
    for _ in range(2):
        links += [calculator.type("total", 39).link, calculator.tap("Roll").link]
        links += [next_round(calculator).link]
    page.reload()
    expect(calculator.ready().page.locator("[data-log] li")).to_have_count(2)
    for link in reversed(links[:-1]):
        assert calculator.tap("Undo").link == link
    expect(page.locator("[data-log] li")).to_have_count(0)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_double_tap_does_one_thing(calculator, page):
    def double_tap(button):
        button.scroll_into_view_if_needed()
        page.mouse.dblclick(*middle_of(button), delay=60)
        return calculator.ready()

    calculator.open("pathfinder-1e", SCENE)
    double_tap(page.locator("[data-action=next]"))
    expect(page.locator("[data-round]")).to_have_text("Round 2")
    calculator.tap("Set up")
    link = double_tap(page.get_by_role("button", name="Remove Val")).link
    assert re.findall(r"s\d\.name=(\w+)", link) == ["Mira", "Ezren", "Kyra"]


def test_the_sign_is_tapped_before_or_after_the_digits(calculator, page):
    calculator.open("pathfinder-1e").tap("Stealth: change the sign")
    page.keyboard.type("3")
    assert "stealth=-3" in calculator.link
    calculator.type("o1.perception", 4).tap("Perception: change the sign")
    assert "o1.perception=-4" in calculator.link


EDIT_AND_PRINT = """() => new Promise((resolve) => {
  window.print = () => resolve(document.querySelector("#sheet").textContent);
  document.querySelector("[data-action=more][data-target=slips]").click();
  document.querySelector("[data-command=print]").click();
})"""


def test_a_route_is_built_tuned_played_and_printed(calculator, page, new_page, site_url):
    calculator.open("pathfinder-1e", "name=Gate&stealth=5&o1.name=Guard&o1.perception=5")
    calculator.tap("+ Add a stage, to plan a route")
    calculator.type("stage2.name", "Yard").type("stage2.o1.perception", 5).tap("Plan")
    assert calculator.success == "441/1600"  # Each stage is passed by 210 pairs of 400.

    page.locator("[data-search=target]").fill("77")
    calculator.advised().page.locator("[data-tuning]", has_text="Forgive one slip").first.tap()
    assert calculator.success == "1239/1600"  # All but (190/400)².
    fresh = Calculator(new_page(), site_url)
    fresh.page.goto(page.url)
    assert fresh.success == "1239/1600"
    assert len(re.findall(rb"/Type\s*/Page\b", fresh.advised().page.pdf())) == 1

    # Print is tapped before the edit is answered, and waits for the sheet that follows it.
    printed = page.evaluate(EDIT_AND_PRINT)
    assert "2 slips allowed" in printed
    calculator.type("slips", 1)

    calculator.tap("Play it").type("stage1.total", 6).type("stage1.o1.total", 20)
    assert calculator.tap("Next stage").success == "21/40"
    expect(calculator.field("slipped")).to_have_value("1")
    playing = calculator.link
    calculator.tap("Swap sides")
    expect(calculator.field("o1.perception")).to_have_value("0")
    assert calculator.tap("Back to the route").link == playing
    calculator.tap("Call a search")
    expect(page.locator("[data-searchers]")).to_have_text("Observer searches.")
    page.wait_for_timeout(PAUSE_MS)
    assert calculator.tap("Who searches").tap("No one").link == playing
    calculator.type("stage2.total", 20).type("stage2.o1.total", 6).tap("Finish")
    expect(page.locator("[data-ending]")).to_contain_text("The party is through.")
