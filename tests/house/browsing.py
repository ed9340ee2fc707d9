"""A GM changes a rule and a player accepts it, in the site or in a copy of it."""

from playwright.sync_api import expect

from tests.browser.driving import PATIENCE_MS

RECORD_COPY = "() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }"


def tap(page, button):
    page.get_by_role("button", name=button, exact=True).tap()


def ready(page):
    page.wait_for_selector("[data-state=ready]", timeout=PATIENCE_MS)


def change_fast_movement(page, by="Change Moving while hidden for our table"):
    """From its rule's page, and back to it."""
    tap(page, by)
    page.locator('[name="house.fast-movement"]').fill("-2", timeout=PATIENCE_MS)
    expect(page.locator("dialog .sb-change")).to_contain_text("30% → 42.8%")
    tap(page, "Done")
    expect(page.locator(".sb-rule:has(#moving)")).to_contain_text("costs −2 (book: −5)")


def copied_link(page):
    """That of the table, from any page that has the bar."""
    page.locator("[data-house-bar] a").tap()
    page.wait_for_selector("[data-house-editor][data-state=ready]", timeout=PATIENCE_MS)
    page.evaluate(RECORD_COPY)
    tap(page, "Copy link")
    return page.wait_for_function("window.copied").json_value()
