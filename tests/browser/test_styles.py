"""The joined style sheet, and the jobs that Material's script would do."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

FRONT_PAGE = "pathfinder-1e/index.html"
STYLES = """() => [...document.querySelectorAll("body, body *")].flatMap((element) =>
  ["", "::before", "::after"].map((part) => {
    const style = getComputedStyle(element, part);
    if (part && style.content === "none") return "";
    const names = [...style].filter((name) => !name.startsWith("--"));
    return element.tagName + part + names.map((name) => style.getPropertyValue(name));
  })).join("\\n")"""


@pytest.mark.parametrize(("path", "width"), [(FRONT_PAGE, 360), ("offline/index.html", 1300)])
def test_a_page_looks_as_it_would_with_all_of_materials_sheet(
    new_page, site, site_url, path, width
):
    [joined] = (sheet.read_text("utf-8") for sheet in site.glob("assets/site.*.css"))
    sheets = (files("material") / "templates/assets/stylesheets").glob("main.*.css")
    [whole] = (sheet.read_text("utf-8") for sheet in sheets)
    # Material's is all on the first line.
    pruned, _, ours = joined.partition("\n")
    assert len(pruned) < len(whole) / 4

    def styles_with(css):
        page = new_page(viewport={"width": width, "height": 640})
        page.route("**/site.*.css", lambda route: route.fulfill(body=css, content_type="text/css"))
        page.route("**/*.js", lambda route: route.abort())
        page.goto(site_url + path)
        return page.evaluate(STYLES).splitlines()

    assert styles_with(joined) == styles_with(whole + ours)


def test_a_question_shows_the_keyboards_focus_and_prints_open(page, site_url):
    page.goto(site_url + FRONT_PAGE)
    question = page.locator(".sb-questions details").first
    question.locator("summary").press("Shift")
    expect(question.locator("summary")).to_have_css("outline-style", "solid")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(question).to_have_attribute("open", "")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(question).not_to_have_attribute("open", "")
