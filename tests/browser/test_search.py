"""Search on the site: the dialog by thumb, keyboard and Back."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from stealthbook.loading import load_library
from stealthbook.pages import search_entries

DESK = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}


class Search:
    def __init__(self, page):
        self.page = page
        self.button = page.get_by_role("button", name="Search", exact=True)
        self.dialog = page.get_by_role("dialog", name="Search")
        self.field = self.dialog.get_by_role("searchbox")
        self.status = self.dialog.get_by_role("status")
        self.results = page.locator("a[data-result]")


@pytest.fixture
def search(page):
    return Search(page)


def test_a_game_with_nothing_says_so_above_the_others(search, site_url):
    search.page.goto(f"{site_url}new-era/?q=lightsaber")
    expect(search.status).to_contain_text("Nothing in New Era")
    assert search.status.bounding_box()["y"] < search.results.first.bounding_box()["y"]
    search.field.fill("quick check")
    search.results.first.tap()
    expect(search.page.locator("#quick_reference")).to_be_in_viewport()


def test_every_entry_leads_somewhere_outside_the_manual(site, library):
    addresses = {entry["address"] for entry in json.loads(search_entries(library))["entries"]}
    html = cache(lambda path: (site / path).read_text("utf-8"))
    for path, _, anchor in (address.partition("#") for address in addresses):
        assert not path.startswith("manual/")
        assert (f'id="{anchor}"' if anchor else "<main") in html(path), (path, anchor)
    for game, ruleset in library.rulesets.items():
        assert {f"{game}/index.html#ask_{name}" for name in ruleset.guide.questions} <= addresses


@pytest.mark.parametrize("only", [["ours"], ["ours", "pathfinder-1e"]])
def test_house_rules_have_their_parents_rules_and_its_names_if_it_is_left_out(only, tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/ruleset.yml").write_text(
        "title: Ours\nextends: pathfinder-1e\nrules: {}\n"
        "guide: {afresh: true, topics: {basics: {title: Basics, rules: [hiding]}}}"
    )
    found = json.loads(search_entries(load_library([tmp_path / "ours"], only)))
    [ours] = (game for game in found["games"] if game["id"] == "ours")
    scents = [entry for entry in found["entries"] if entry["address"].endswith("#scent")]
    assert ("PF1" in ours["names"]) == (only == ["ours"])
    assert sorted(entry["games"][0] for entry in scents) == only
    assert all("sniff" in entry["everyday"] for entry in scents)


@pytest.mark.parametrize("ending", ["", "index.html"])
def test_a_result_on_the_same_page_moves_there_and_back_returns(ending, search, site_url):
    page, question = search.page, search.page.locator("#ask_tie")
    page.goto(f"{site_url}pathfinder-1e/{ending}")
    page.evaluate("scrollTo(0, 150); window.isSamePage = true")
    for _ in range(2):  # The second time, the address has the anchor already.
        search.button.tap()
        page.keyboard.type("who wins a tie")
        search.results.first.tap()
        expect(search.dialog).to_be_hidden()
        expect(question.locator("p").first).to_be_in_viewport(ratio=1)
        question.locator("summary").tap()
        page.evaluate("scrollTo(0, 0)")
    page.go_back()
    page.go_back()
    expect(search.field).to_have_value("who wins a tie")
    page.go_back()
    expect(search.dialog).to_be_hidden()
    assert page.evaluate("[scrollY, window.isSamePage]") == [150, True]


def test_by_keyboard(new_page, site_url):
    search = Search(new_page(**DESK))
    page, keys = search.page, search.page.keyboard
    page.goto(f"{site_url}saga-edition/index.html")
    search.button.press("Enter")
    keys.type("zzxq<b>")
    expect(search.status).to_have_text("Nothing for “zzxq<b>”.")
    keys.press("Escape")
    expect(search.button).to_be_focused()
    keys.type("/snip")
    keys.press("ArrowDown")
    expect(search.results.first).to_be_focused()
    keys.type("ing")
    expect(search.field).to_have_value("sniping")
    keys.press("Enter")
    expect(page.locator("h2#sniping")).to_be_in_viewport()
    page.go_back()
    expect(search.results.first).to_contain_text("Saga Edition")


def test_it_loads_when_opened_and_can_try_again(search, site_url):
    page, requests = search.page, []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site_url}index.html")
    assert [url for url in requests if "/parts/" in url] == []
    page.route("**/parts/search.*", lambda route: route.abort(), times=1)
    search.button.tap()
    expect(search.status).to_contain_text("the connection failed")
    page.keyboard.type("ewok")
    expect(search.results.first).to_contain_text("Saga Edition")


def test_a_calculator_keeps_an_edit_that_is_answered_behind_search(calculator, search):
    page = calculator.open("pathfinder-1e", "stealth=3").page
    page.evaluate("""() => {
        const field = document.querySelector("[name=stealth]");
        field.value = 17;
        field.dispatchEvent(new Event("input", {bubbles: true}));
        document.querySelector("[data-open-search]").click();
    }""")
    page.wait_for_url("**stealth=17*")
    search.field.fill("calculator")
    search.results.first.tap()
    expect(search.dialog).to_be_hidden()
    page.wait_for_url("**stealth=17*")
    expect(calculator.ready().field("stealth")).to_have_value("17")
