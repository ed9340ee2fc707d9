"""A static host that can be changed, broken and stopped, and a reader who uses a copy."""

from contextlib import ExitStack

from playwright.sync_api import expect

from stealthbook.build.offline.app import SERVICE_WORKER, write_service_worker
from tests.browser.driving import PATIENCE_MS, Calculator, QuietHandler, serving

GAME = "saga-edition"
OTHER_GAME = "pathfinder-1e"
EVEN_SCENE = "v=1&stealth=3&o1.perception=3"
# 40 more on the die cannot be made up, and so is certain whoever takes a tie.
CERTAIN_SCENE = "v=1&stealth=43&o1.perception=3"
# Of 400 pairs of d20s, 190 are higher. The observer takes the 20 ties.
EVEN_CHANCE = "19/40"
STAT_BLOCK = """Gate Trooper CL 2
Medium Human nonheroic 4
Init +3; Senses Perception +9
Defenses Ref 16 (flat-footed 15), Fort 12, Will 11
hp 18; Threshold 12"""


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.requests = []
        self.cut_short = set()
        """Paths whose transfer breaks half way."""
        self._running = ExitStack()
        host = self

        class Handler(QuietHandler):
            def copyfile(self, source, output):
                path, content = self.path.partition("?")[0][1:], source.read()
                host.requests.append(path)
                output.write(content[: len(content) // 2] if path in host.cut_short else content)

            def end_headers(self):
                # So that nothing passes on the strength of the browser's own cache.
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        self.url = self._running.enter_context(serving(folder, Handler))

    def stop(self):
        self._running.close()

    def publish(self, *pages, copy=""):
        """A new build, in which each of `pages` says "Second edition"."""
        for page in pages:
            file = self.folder / copy / page
            file.write_bytes(file.read_bytes().replace(b"</h1>", b"</h1><p>Second edition</p>", 1))
        code = (self.folder / copy / SERVICE_WORKER).read_text("utf-8").split("\n", 2)[2]
        write_service_worker(self.folder / copy, code)


def save_for_offline(page, url):
    page.goto(f"{url}offline/index.html")
    page.get_by_role("button", name="Save for offline").tap()
    page.wait_for_selector("[data-save=ready], [data-save=error]", timeout=PATIENCE_MS)
    return page.locator("[data-save]")


def use_calculator(page):
    """The open calculator holds EVEN_SCENE. Read its answer, and make Python give another."""
    calculator = Calculator(page, "")
    assert calculator.success == EVEN_CHANCE
    assert calculator.type("stealth", 43).success == "1"


def use_stat_block(page):
    """What reads it is a part of its own, which no calculator loads until it is asked to."""
    page.get_by_role("button", name="Paste a stat block").tap()
    page.get_by_role("textbox", name="Stat block").fill(STAT_BLOCK)
    Calculator(page, "").tap("Read").page.locator("#paste-verdict button").tap()
    expect(page.locator('[name="o2.perception"]')).to_have_value("9")


def use_preview(page):
    page.locator("main .sb-term:visible").first.tap()
    expect(page.locator(".sb-preview-rule > :first-child")).to_be_visible()
    page.get_by_role("button", name="Close", exact=True).tap()


def use_search(page):
    page.get_by_role("button", name="Search", exact=True).tap()
    page.keyboard.type("star wars pickpocket")
    page.locator('[data-result$="#pick-pocket"]').tap()
    expect(page.locator("h2#pick-pocket")).to_be_in_viewport()


def use_site(page, url):
    """From the home page, by its links: rules, a preview, search and a calculator."""
    page.goto(f"{url}index.html")
    page.locator(f'.sb-games a[href="{GAME}/index.html"]').tap()
    page.wait_for_url(f"**/{GAME}/index.html")
    page.locator(".sb-front .sb-further a").first.tap()
    page.wait_for_selector(".sb-rule")
    use_preview(page)
    use_search(page)
    page.goto(f"{url}{GAME}/calculator/index.html#{EVEN_SCENE}")
    use_calculator(page)
    use_stat_block(page)


def paste_public_link(page):
    """Into the open calculator, a link to another game's."""
    link = f"https://example.org/books/{OTHER_GAME}/calculator/#{CERTAIN_SCENE}"
    page.locator("[data-paste]").fill(link)
    page.keyboard.press("Enter")
    page.wait_for_selector(f"[data-calculator={OTHER_GAME}]")
    calculator = Calculator(page, "")
    assert calculator.success == "1"
    expect(calculator.field("stealth")).to_have_value("43")


def stored_paths(page):
    """The files in the store of the copy at the origin's root."""
    return page.evaluate("""async () => {
        const keys = await (await caches.open(`stealthbook ${location.origin}/`)).keys();
        return keys.map((key) => new URL(key.url).pathname.slice(1)).filter(Boolean);
    }""")


def wait_until(page, condition):
    for _ in range(PATIENCE_MS // 100):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never happened.")


def wait_until_stored(page, *prefixes):
    def has_all():
        paths = stored_paths(page)
        return all(any(path.startswith(prefix) for path in paths) for prefix in prefixes)

    wait_until(page, has_all)


def look_for_update(page):
    """As a browser does some time after a page loads. Gives the new worker's last state."""
    return page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const next = registration.installing ?? registration.waiting;
        while (next?.state === "installing") await new Promise((go) => (next.onstatechange = go));
        return next?.state;
    }""")
