"""Before Python answers, and when it cannot."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Calculator, QuietHandler, serving

GAME = "pathfinder-1e"
WASM = "**/assets/parts/wasm.*"


def held_back(page):
    """Holds the download of Python, and gives the function that lets it go."""
    held = []
    page.route(WASM, lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()

    return release


def test_a_new_link_shows_its_numbers_and_keeps_what_is_typed_meanwhile(calculator, page):
    release = held_back(page)
    page.goto(calculator.url(GAME, "stealth=10&move=full"))
    expect(calculator.field("stealth")).to_have_value("10")
    expect(page.locator("[name=move][value=full]")).to_be_checked()
    expect(page.get_by_text("Working…")).to_be_visible()
    expect(calculator.headline).to_have_count(0)
    expect(page.locator("#outcomes")).to_be_hidden()
    page.wait_for_selector("progress:not([value='0'])")
    assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1
    calculator.field("o1.perception").fill("5")
    release()
    assert calculator.success == "21/40"
    expect(calculator.field("o1.perception")).to_be_focused()
    expect(page.locator("progress")).to_be_hidden()


def test_a_link_opened_before_is_answered_without_python(calculator, page):
    link = "name=Gate&stealth=0&o1.perception=0&o1.count=3"
    calculator.open(GAME, link).advised().type("stealth", 9)
    page.goto("about:blank")
    held_back(page)
    page.goto(calculator.url(GAME, link))
    expect(calculator.headline).to_have_attribute("data-success", "441/1600")
    expect(calculator.root).to_have_attribute("data-state", "loading")
    expect(page).to_have_title(re.compile("^Gate"))


def truncated(route, wasm):
    route.fulfill(body=wasm[:100_000])


def missing(route, wasm):
    route.fulfill(status=404)


def not_wasm(route, wasm):
    route.fulfill(body=b"<html>Sign in</html>".ljust(len(wasm)))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(truncated, "damaged"), (missing, "404"), (not_wasm, "damaged")],
)
@pytest.mark.thorough("truncated-damaged")
def test_a_bad_wasm_file_ends_in_a_message_and_retry_works(calculator, page, site, fault, cause):
    wasm = next(site.glob("assets/parts/wasm.*")).read_bytes()
    page.route(WASM, lambda route: fault(route, wasm), times=1)
    page.goto(calculator.url(GAME, "o1.perception=5"))
    calculator.field("stealth").fill("5")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(calculator.root).to_have_attribute("data-state", "error")
    assert calculator.tap("Retry").success == "21/40"


def test_a_wrong_mime_type_for_wasm_does_not_matter(calculator, page, site):
    # As over plain HTTP, where even a first visit compiles the wasm as it streams.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    wasm = next(site.glob("assets/parts/wasm.*"))
    page.route(WASM, lambda route: route.fulfill(path=wasm, content_type="text/plain"))
    assert calculator.open(GAME, "stealth=5&o1.perception=5").success == "21/40"


def test_a_connection_dropped_mid_download_can_be_retried(browser, site):
    class Dropping(QuietHandler):
        has_dropped = False

        def copyfile(self, source, output):
            if "/wasm." in self.path and not Dropping.has_dropped:
                Dropping.has_dropped = True
                output.write(source.read(500_000))
            else:
                super().copyfile(source, output)

    with serving(site, Dropping) as url, browser.new_context(service_workers="block") as context:
        calculator = Calculator(page := context.new_page(), url)
        page.goto(calculator.url(GAME, "o1.perception=5"))
        calculator.field("stealth").fill("5")
        expect(page.get_by_role("alert")).to_contain_text("the connection failed")
        page.get_by_role("button", name="Retry").click()
        assert calculator.success == "21/40"


def test_a_stalled_download_ends_in_a_message(calculator, page):
    page.clock.install()
    held_back(page)
    page.goto(calculator.url(GAME))
    page.wait_for_selector("progress:not([value='0'])")
    page.clock.fast_forward(21_000)
    expect(page.get_by_role("alert")).to_contain_text("stalled")


def test_a_worker_that_dies_loses_nothing(calculator, page):
    page.clock.install()
    calculator.open(GAME, "o1.perception=5").advised()
    [worker] = (worker for worker in page.workers if worker.url.startswith("blob:"))
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")
    calculator.field("stealth").fill("5")
    page.clock.fast_forward(21_000)
    expect(page.get_by_role("alert")).to_contain_text("stopped answering")
    expect(calculator.headline).to_have_count(0)
    assert calculator.tap("Retry").success == "21/40"


def test_the_policy_stops_the_page_and_its_worker_reaching_another_origin(browser, site, site_url):
    reach = "url => new Promise(done => { const ask = new XMLHttpRequest(); ask.open('GET', url);"
    reach += " ask.onloadend = done; try { ask.send() } catch { done() } }).then(() => null)"
    reached = []

    class Other(QuietHandler):
        def do_GET(self):
            reached.append(self.path)
            self.send_error(404)

    with serving(site, Other) as other, browser.new_context(service_workers="block") as context:
        page = Calculator(context.new_page(), site_url).open(GAME).page
        [worker] = (worker for worker in page.workers if worker.url.startswith("blob:"))
        page.evaluate(reach, f"{other}page")
        worker.evaluate(reach, f"{other}worker")
        page.goto(f"{site_url}assets/")
        page.evaluate(reach, f"{other}without-a-policy")
    assert reached == ["/without-a-policy"]
