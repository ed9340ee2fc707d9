"""Serving a folder, starting Chromium, and using a calculator as a player does."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from stealthbook.dev import find_chromium

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
PAUSE_MS = 550
"""A second tap sooner than this, in the same place, is half of a double tap."""
SMALL_TARGETS = """() => [...document.querySelectorAll(
  "[data-calculator] :is(button, input:not([type=file]), select, summary, label.sb-button)"
)].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return each.checkVisibility() && Math.min(width, height) < 43.9;
}).map((each) => each.outerHTML)"""
SQUEEZED_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("[data-calculator]"), 4);
  const range = new Range(), broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.parentElement.checkVisibility() || text.parentElement.closest(".sb-unseen")) continue;
    for (const word of text.data.matchAll(/\\b([A-Za-z]{2,12}|\\d+–\\d+)\\b/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
"""The ordinary words and ranges of numbers that are broken across lines."""

expect.set_options(timeout=20_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def serving(folder, handler=QuietHandler):
    """The address of a plain server on loopback, ending in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


class Calculator:
    def __init__(self, page, site_url):
        self.page = page
        self.site_url = site_url
        self.root = page.locator("[data-calculator]")
        self.headline = page.locator("[data-success]")

    def url(self, game, link=""):
        return f"{self.site_url}{game}/calculator/index.html{link and '#'}{link}"

    def open(self, game, link=""):
        self.page.goto(self.url(game, link))
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("[data-state=ready]", timeout=PATIENCE_MS)
        return self

    def advised(self):
        self.ready().page.wait_for_selector("[data-region][aria-busy]", state="detached")
        return self

    @property
    def success(self):
        return self.ready().headline.get_attribute("data-success")

    @property
    def link(self):
        return self.ready().page.evaluate("location.hash.slice(1)")

    def field(self, key):
        return self.page.locator(f'[name="{key}"]')

    def type(self, key, text):
        self.field(key).tap()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(str(text))
        return self.ready()

    def choose(self, key, choice="yes"):
        """Taps a switch or a pill, or picks from a list."""
        if self.field(key).first.evaluate("field => field.tagName") == "SELECT":
            self.field(key).select_option(choice)
        else:
            self.page.locator(f'[name="{key}"][value="{choice}"]').tap()
        return self.ready()

    def tap(self, button):
        self.page.get_by_role("button", name=button, exact=True).tap()
        return self.ready()

    def paste(self, stat_block):
        """Opens the dialog, and has it read the text."""
        self.tap("Paste a stat block").page.get_by_label("Stat block", exact=True).fill(stat_block)
        self.page.get_by_role("button", name="Read", exact=True).press("Enter")
        expect(self.page.get_by_role("heading", name="Check what was read")).to_be_visible()
        return self.ready()

    def unfold(self, fold):
        self.page.locator(f'[data-fold="{fold}"] > summary').tap()
        self.page.wait_for_selector(f'[data-fold="{fold}"][open]:not([data-empty])')
        return self.ready()
