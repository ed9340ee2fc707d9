"""Reading the site: previews of terms, the menu, print, and no JavaScript."""

import pytest
from playwright.sync_api import expect

DESK = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
SEARCH_TERM = '#sneaking ~ .sb-text a[href="#search"]'


def preview(page):
    return page.locator(".sb-preview")


def test_a_tap_previews_a_term_from_disk_with_no_network(browser, site):
    options = {"viewport": {"width": 360, "height": 400}, "has_touch": True, "offline": True}
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.goto((site / "new-era/all/index.html").as_uri())
        page.tap(SEARCH_TERM)
        expect(preview(page).locator("h3")).to_have_text("Search")
        assert "#" not in page.url
        box = preview(page).bounding_box()
        assert min(box["x"], box["y"], 360 - box["x"] - box["width"]) >= 0
        assert box["y"] + box["height"] <= 400
        text = page.locator(".sb-preview-rule")
        assert text.evaluate("text => (text.scrollTop = 30, text.scrollTop)") > 0

        preview(page).locator('a[href="#suspicious"]').first.tap()
        expect(preview(page).locator("h3")).to_have_text("Suspicious")
        page.get_by_role("link", name="Go to the rule").tap()
        expect(page.locator("#suspicious")).to_be_in_viewport()
        expect(preview(page)).to_have_count(0)


def test_back_closes_a_preview_and_no_other_way_of_closing_leaves_a_step(page, site_url):
    page.goto(f"{site_url}index.html")
    page.goto(here := f"{site_url}pathfinder-1e/index.html")
    term = page.locator(".sb-minute a.sb-term").first
    term.tap()
    expect(preview(page)).to_be_visible()
    page.go_back()
    expect(preview(page)).to_have_count(0)
    assert page.url == here

    term.tap()
    page.evaluate("scrollTo(0, 60)")
    preview(page).get_by_role("button", name="Close").tap()
    page.wait_for_function("history.state.isUnderPreview")
    assert page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 60

    term.tap()
    page.get_by_role("link", name="Go to the rule").tap()
    page.wait_for_url("**/hiding-places/index.html#cover")
    page.go_back()
    assert page.url == here
    page.go_back()
    assert page.url == f"{site_url}index.html"


@pytest.mark.parametrize("folder", ["saga-edition", "saga-edition/all"])
def test_print_is_on_the_first_screen(page, site_url, folder):
    page.goto(f"{site_url}{folder}/index.html")
    page.evaluate("() => { window.print = () => (window.hasPrinted = true); }")
    button = page.get_by_role("button", name="Print")
    expect(button).to_be_in_viewport()
    button.tap()
    assert page.evaluate("window.hasPrinted")


def test_hover_and_the_keyboard_preview_a_term(new_page, site_url):
    page = new_page(**DESK)
    page.goto(f"{site_url}new-era/all/index.html")
    term = page.locator(SEARCH_TERM)
    term.hover()
    expect(preview(page)).to_have_attribute("aria-label", "Search")
    page.mouse.move(5, 400)
    expect(preview(page)).to_have_count(0)

    page.focus('#sneaking ~ .sb-text a[href="#detected"]')
    page.keyboard.press("Tab")
    expect(preview(page)).to_have_attribute("aria-label", "Search")
    page.keyboard.press("Escape")
    expect(preview(page)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".sb-preview-rule")).to_be_focused()
    page.keyboard.press("Escape")
    expect(preview(page)).to_have_count(0)
    expect(term).to_be_focused()


def test_a_term_resolves_within_its_own_game(page, site_url):
    page.goto(f"{site_url}compare/index.html")
    sniping = page.locator("section", has=page.get_by_role("heading", name="Sniping"))
    for game, folder, penalty in [
        ("Pathfinder 1e", "pathfinder-1e", "−20"),
        ("Saga Edition", "saga-edition", "−10"),
    ]:
        sniping.get_by_role("link", name=game).tap()
        expect(preview(page).locator("table")).to_contain_text(penalty)
        links = preview(page).locator("a").evaluate_all("links => links.map(each => each.href)")
        assert all(link.startswith(f"{site_url}{folder}/index.html#") for link in links)
        page.get_by_role("button", name="Close", exact=True).tap()


def test_a_preview_in_the_calculator_leaves_the_scene_alone(calculator):
    page = calculator.open("new-era", "stealth=6&o1.passive=14").choose("noisy").page
    link = calculator.link
    page.locator('[data-region=result] a[href$="#noisy-terrain"]').first.tap()
    expect(preview(page)).to_contain_text("−5")
    page.keyboard.press("Escape")
    expect(preview(page)).to_have_count(0)
    assert calculator.link == link


def test_the_rules_and_the_menu_need_no_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False, color_scheme="dark")
    page.goto(f"{site_url}index.html")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Pathfinder 1e", exact=True).tap()
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 22, 31)")
    expect(page.locator(".sb-quick :is(input, [data-success]):visible")).to_have_count(0)
    page.locator(".sb-quick tr", has_text="Sniping").get_by_role("link", name="−20").tap()
    expect(page.locator("h2#sniping")).to_be_in_viewport()
    page.goto(f"{site_url}pathfinder-1e/index.html#scent")
    page.get_by_role("link", name="Go to the rule: Scent").tap()
    expect(page.locator("h2#scent")).to_be_in_viewport()


def test_a_rules_page_prints_as_a_handout(new_page, site_url):
    page = new_page(color_scheme="dark")
    page.goto(f"{site_url}new-era/all/index.html")
    page.emulate_media(media="print")
    expect(page.locator(":is(header, .sb-action, .sb-fold):visible")).to_have_count(0)
    expect(page.locator("#search")).to_be_visible()
    expect(page.locator("#search")).to_have_css("color", "rgb(27, 28, 43)")


def test_no_kind_of_page_scrolls_sideways_on_a_small_phone(new_page, site_url):
    page = new_page(viewport={"width": 320, "height": 640})
    for folder in ("", "compare/", "glossary/", "licences/", "streamlined-stealth/"):
        page.goto(f"{site_url}{folder}index.html#top_")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, folder
