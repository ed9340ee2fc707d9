"""Every game's calculator under a thumb, and with a keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_TARGETS, SQUEEZED_WORDS
from tests.view.table import GAMES

OPEN_ALL = "document.querySelectorAll('[data-fold]').forEach((fold) => (fold.open = true))"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("pathfinder-1e", "saga-edition")
def test_the_first_screen_and_every_target(calculator, page, library, game):
    calculator.open(game)
    for task in library.rulesets[game].game_tasks:
        if calculator.field("task").count():
            calculator.choose("task", task)
        for essential in page.locator("#row-task, #roster .sb-row, [data-success]").all():
            expect(essential).to_be_in_viewport(ratio=1)
        assert page.evaluate("scrollY") == 0
    page.evaluate(OPEN_ALL)
    assert page.evaluate(SQUEEZED_WORDS) == []
    calculator.open(game, f"s1.name={'W' * 70}&s2.stealth=1&o2.count=3&o1.custom1.amount=2&roll=5")
    for _ in range(2):
        page.evaluate(OPEN_ALL)
        expect(page.locator("[data-fold][open][data-empty]")).to_have_count(0)
    calculator.advised()
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(SQUEEZED_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("[data-paste]").focus()
    expect(calculator.headline).to_be_in_viewport(ratio=1)


def test_the_keyboard_alone_works_and_the_answer_is_announced(calculator, page):
    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    calculator.open("pathfinder-1e")
    tab_to("[name=stealth]")
    page.keyboard.type("10")
    tab_to("[name='o1.perception']")
    page.keyboard.type("-5")
    page.keyboard.press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(calculator.field("o1.perception")).to_have_value("5")
    tab_to("[name=move]")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("np")
    assert calculator.success == "21/40"
    expect(page.locator("[name=move][value=full]")).to_be_focused()
    expect(page.locator("[data-spoken][role=status]")).to_contain_text("52.5%")


def test_the_creature_list_loads_only_when_asked_for(calculator, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    calculator.open("pathfinder-1e")
    assert not [url for url in requests if "creatures" in url or "parts/search" in url]
    calculator.type("o1.name", "dire wolf")
    page.locator("[data-action=pick]").first.tap()
    expect(calculator.field("o1.perception")).to_have_value("10")
    assert len([url for url in requests if "creatures" in url]) == 1


def test_a_dialog_keeps_a_long_title_clear(calculator, page):
    crowd = "&".join(f"s{n}.name=Sir Percival the {n}th&o{n}.perception=1" for n in range(1, 11))
    calculator.open("pathfinder-1e", crowd)
    page.locator("[data-fate]").last.tap()
    page.locator("[data-cell='s10.o1']").tap()
    calculator.ready().unfold("pair").field("o1.s10.distance").focus()
    title_ends = page.locator("#dialog-title").evaluate(
        "title => { const text = new Range(); text.selectNodeContents(title);"
        " return text.getBoundingClientRect().right; }"
    )
    expect(page.locator("#dialog-title")).to_be_in_viewport(ratio=1)
    assert title_ends <= page.locator(".sb-close").bounding_box()["x"]


def test_a_plain_notice_goes_and_a_new_screen_opens_at_its_top(calculator, page):
    calculator.open("pathfinder-1e", "name=Gate").tap("Save the scene")
    expect(page.locator("[data-notice]")).to_contain_text("Saved")
    expect(page.locator("[data-notice]")).to_have_count(0)
    calculator.tap("+ Add a stage, to plan a route")
    assert page.evaluate("scrollY") == 0
    expect(calculator.field("stage2.name")).to_be_in_viewport(ratio=1)


def test_a_finger_that_slides_off_a_button_changes_nothing(calculator, page):
    calculator.open("pathfinder-1e", "stealth=5&o1.perception=5").advised()
    more = page.locator("[data-action=more][data-target=stealth]")
    for control in page.locator("[data-action=roll]").first, more:
        control.hover()
        page.mouse.down()
        page.wait_for_timeout(200)
        page.mouse.move(1, 1)
        page.mouse.up()
    assert calculator.success == "21/40"
    page.locator("[data-action=less][data-target=stealth]").click()
    assert calculator.success == "19/40"
    calculator.advised()
    more.click(delay=200)
    assert calculator.success == "21/40"
