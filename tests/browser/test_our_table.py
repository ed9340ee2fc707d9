"""A table's house rules, from the first change to the group's phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE_MS, SMALL_TARGETS, Calculator
from tests.house.browsing import change_fast_movement, copied_link, ready, tap

GAME = "pathfinder-1e"
TABLE = (
    "v=1&house.name=<i>Thursday</i>&house.fast-movement=-2&house.asleep=off&house.size.small=2"
    "&house.new1.label=<img src=x>&house.new1.amount=3&ruling.ties=observer"
)


def test_a_gm_changes_a_number_where_she_reads_it_and_a_player_accepts_it(new_page, site_url):
    gm = new_page()
    gm.goto(f"{site_url}{GAME}/index.html#moving")
    gm.locator(".sb-rule:has(#moving) p [data-number=fast-movement]").tap()
    change_fast_movement(gm, by="Change for our table")
    link = copied_link(gm)
    assert gm.evaluate(SMALL_TARGETS) == []
    with gm.expect_download() as download:
        tap(gm, "Download as ruleset.yml")
    assert "amount: -2" in download.value.path().read_text("utf-8")

    player = new_page()
    player.goto(link)
    expect(player.locator("[data-change]")).to_contain_text("−2Book: −5")
    assert (
        player.evaluate("Object.keys(localStorage).filter((key) => /saved|table/.test(key))") == []
    )
    player.evaluate("() => { window.print = () => { window.printed = true; }; }")
    tap(player, "Print")
    player.wait_for_function("window.printed")
    tap(player, "Use these rules")
    expect(player.get_by_label("Name")).to_have_value("Our table")
    expect(player.locator(".sb-toast:visible")).to_have_count(1)
    player.emulate_media(media="print")
    expect(player.locator("[data-change] b")).to_be_visible()
    player.emulate_media(media="screen")
    player.get_by_role("link", name="Calculator", exact=True).first.tap()
    calculator = Calculator(player, site_url).ready().choose("move", "full")
    # Two behind, she meets or beats the guard on 171 of the 400 throws.
    assert calculator.success == "171/400"
    assert calculator.tap("Start over").choose("move", "full").success == "171/400"
    # By the book she is five behind, and meets or beats him on 120.
    for choice, success in (("By the book", "3/10"), ("Use Our table", "171/400")):
        player.goto(f"{site_url}{GAME}/index.html")
        tap(player, choice)
        assert calculator.open(GAME).success == success


def test_the_rules_pages_show_the_table_without_python(page, site_url):
    page.goto(f"{site_url}{GAME}/our_table/index.html#{TABLE}")
    tap(page, "Use these rules")
    expect(page.get_by_label("Name")).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}{GAME}/index.html")
    quick, tie = page.locator("[data-quick]"), page.locator("[data-question=tie]")
    expect(page.locator(".sb-game")).to_contain_text("<i>Thursday</i>")
    expect(quick.locator("[data-success]")).to_have_attribute("data-success", "19/40")
    expect(quick.locator("tr", has_text="Guard is asleep")).to_contain_text("off (book: −10)")
    expect(quick.locator("tr", has_text="distracted")).not_to_contain_text("Asleep")
    expect(quick.get_by_role("checkbox", name="<img src=x>")).to_be_visible()
    expect(tie).to_contain_text("Who wins a tie? The observer (default: The sneak)")
    expect(tie.locator("s").first).to_contain_text("Yes. An observer has to beat")
    expect(page.locator(".sb-minute .sb-house-aside")).to_have_count(1)
    expect(page.locator("[data-question=keep-roll] [data-of-table]")).to_have_count(0)
    expect(page.locator("[data-question=full-speed]")).not_to_contain_text("outranks")
    route = page.locator(".sb-ready-route")
    expect(route).to_contain_text("(By the book.)")
    assert "house.fast-movement=-2" in route.get_attribute("href")
    expect(page.locator(".sb-front > .sb-house-note")).to_contain_text("<img src=x>: +3 Stealth")
    offer = page.get_by_role("button", name="Change for our table")
    page.locator(".sb-minute [data-number=sniping]").tap()
    expect(offer).to_be_focused()
    page.keyboard.press("Escape")
    expect(offer).to_have_count(0)
    page.locator(".sb-minute").get_by_role("link", name="faster").tap()
    expect(page.locator(".sb-preview")).to_contain_text("costs −2 (book: −5)")

    page.goto(f"{site_url}{GAME}/all/index.html")
    everything = page.locator(".sb-all")
    expect(everything).to_contain_text("Small +2 (book: +4)")
    # Its number is quoted, but the words around it still take it to be on.
    expect(page.locator(".sb-rule:has(#attention) .sb-house-note")).to_contain_text("Asleep: off")
    expect(page.locator(".sb-rule:has(#hiding) caption").first).to_contain_text(
        "observer wins ties (a ruling)", use_inner_text=True
    )
    expect(page.locator(".sb-rule:has(#moving) .sb-marks")).not_to_contain_text(
        "As printed", use_inner_text=True
    )
    tap(page, "By the book")
    expect(everything).not_to_contain_text("(book")
    expect(everything.locator("s, a[href*='house.']")).to_have_count(0)
    assert not [url for url in asked if "/parts/" in url and "search" not in url]

    tap(page, "Use <i>Thursday</i>")
    page.goto(f"{site_url}{GAME}/index.html")
    quick.get_by_label("Faster than half speed").check()
    # Two behind and losing ties, she needs to roll three higher: 153 of the 400 throws.
    expect(quick.locator("[data-success]")).to_have_attribute("data-success", "153/400")


def test_a_line_of_the_totals_leads_to_its_number_and_back_to_the_scene(calculator, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    bookmark = "v=1&stealth=10&move=full&o1.perception=5"
    assert calculator.open(GAME, bookmark).advised().success == "21/40"
    assert not [url for url in asked if "python-house" in url]
    page.locator(".sb-ledger").get_by_role("link", name="Faster than half speed").tap()
    tap(page, "Change Moving while hidden for our table")
    page.locator('[name="house.fast-movement"]').fill("x", timeout=PATIENCE_MS)
    tap(page, "Done")
    ready(page)
    expect(page.locator("dialog [role=alert]")).to_be_in_viewport()
    page.get_by_role("switch").uncheck()
    ready(page)
    tap(page, "Done")
    # Five ahead, she loses on 1 + 2 + … + 14 of the 400 throws.
    expect(calculator.headline).to_have_attribute("data-success", "59/80")
    assert "house.fast-movement=off" in calculator.link

    assert calculator.open(GAME, bookmark).success == "21/40"
    assert calculator.tap("Use Our table").success == "59/80"


@pytest.mark.thorough
def test_a_resumed_scene_and_try_it_go_by_a_new_table(calculator, page, site_url):
    def resume():
        page.goto(f"{site_url}{GAME}/our_table/index.html")
        page.get_by_role("link", name="Calculator", exact=True).first.tap()
        return calculator.ready()

    calculator.open(GAME, "v=1&stealth=10&o1.perception=5").choose("move", "full")
    page.goto(f"{site_url}{GAME}/our_table/index.html#v=1&house.fast-movement=-2")
    tap(page, "Use these rules")
    expect(page.get_by_label("Name")).to_be_visible()
    # Three ahead, she loses on 1 + 2 + … + 16 of the 400 throws.
    assert resume().success == "33/50"
    notice = page.locator(".sb-toast[data-notice]")
    expect(notice).to_contain_text("now goes by “Our table”")
    notice.get_by_role("button", name="Undo").tap()
    assert calculator.ready().success == "21/40"
    assert resume().success == "21/40"

    page.goto(f"{site_url}{GAME}/all/index.html")
    page.locator(".sb-rule:has(#moving)").get_by_role("link", name="Try it").tap()
    expect(page.locator("#tried")).to_contain_text("Stealth −2", timeout=PATIENCE_MS)
    assert "house.fast-movement=-2" in calculator.link
