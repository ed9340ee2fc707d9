"""A running calculator: how soon a tap is answered, and what its worker holds."""

from statistics import median, quantiles

from tests.benchmarks.bench import CALCULATOR, PARTY, Row, target
from tests.benchmarks.loading import PHONE_SLOWDOWN
from tests.browser.driving import PATIENCE_MS, PHONE

TAPS = 100
EDITS = 2000
ROLL = "[data-action=roll][data-target=all]"
# Each of them changes the chance.
NUMBERS = ["s4.stealth", "s2.stealth", "o1.perception", "s3.stealth", "o2.perception"]

# From the click's own time stamp to just after the frames that show the new answer, and the rest.
STOPWATCH = """() => {
  Object.assign(window, { headlines: [], pages: [], longTasks: [] });
  const root = document.querySelector("[data-calculator]");
  const due = new Map();
  addEventListener("click", (event) => {
    for (const times of [headlines, pages]) due.set(times, event.timeStamp);
  }, true);
  const note = (times) => {
    const tapped = due.get(times);
    if (!due.delete(times)) return;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - tapped)));
  };
  new MutationObserver(() => note(headlines)).observe(
    root.querySelector("[data-region=answer]"),
    { subtree: true, childList: true, characterData: true, attributeFilter: ["data-success"] },
  );
  new MutationObserver(() => root.dataset.state === "ready" && [headlines, pages].map(note))
    .observe(root, { attributeFilter: ["data-state"] });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((at) => at.duration)))
    .observe({ type: "longtask" });
}"""
FRAME = """async () => {
  const times = [];
  while (times.length < 31) times.push(await new Promise(requestAnimationFrame));
  return (times[30] - times[0]) / 30;
}"""
EDIT = """async ([names, first, last]) => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next, 4));
  };
  for (let edit = first; edit < last; edit++) {
    const field = document.getElementsByName(names[edit % names.length])[0];
    field.value = (edit * 7919) % 31 - 5;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await until("[data-state=ready]");
    if (edit % 20 === 0) await new Promise((next) => setTimeout(next, 200));
  }
}"""
# The browser's count leaves out the WebAssembly memory.
HEAP_BYTES = "self.pyodide._module.HEAP8.length"
SCRIPT_BYTES = """async () => (await performance.measureUserAgentSpecificMemory()).breakdown
  .filter((each) => each.attribution[0]?.scope === "DedicatedWorkerGlobalScope")
  .reduce((sum, each) => sum + each.bytes, 0)"""
ISOLATED = [
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Embedder-Policy", "require-corp"),
]


def opened(browser, url, link=PARTY):
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.goto(f"{url}#{link}")
    page.wait_for_selector("[data-state=ready]", timeout=PATIENCE_MS)
    page.wait_for_timeout(2000)
    return page


def show(page, screen, stage=""):
    page.locator(f"[data-action=show][data-target={screen}]").first.click()
    if stage != "":
        page.locator(f'#stages [value="{stage}"]').click()
    page.wait_for_timeout(1000)


def tap_at(page, touch, point):
    """A tap as long as a finger's. Playwright's lifts at once, so its click queues for a frame."""
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    page.wait_for_timeout(60)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def timed_taps(page, selectors):
    """Milliseconds to each headline and to each whole screen, and the long tasks."""
    page.evaluate(STOPWATCH)
    touch = page.context.new_cdp_session(page)
    for number, selector in enumerate(selectors):
        page.locator(selector).evaluate("control => control.scrollIntoViewIfNeeded()")
        box = page.locator(selector).bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        tap_at(page, touch, middle)
        # Some taps come while the last one's advice is being worked out, and some after.
        page.wait_for_timeout(150 + number % 4 * 100)
        # On a slow machine, the next tap would be answered together with this one.
        page.wait_for_function("(number) => pages.length > number", arg=number, polling=100)
    taps, pages, long_tasks = page.evaluate("[headlines, pages, longTasks]")
    assert len(taps) == len(pages) == len(selectors), (len(taps), len(pages))
    return taps, pages, long_tasks


def stepping(keys, taps, turn):
    """Up for so many taps, and then down."""
    actions = ("less" if tap // turn % 2 else "more" for tap in range(taps))
    return [
        f'[data-action={action}][data-target="{keys[n % len(keys)]}"]'
        for n, action in enumerate(actions)
    ]


def slowest(times):
    return quantiles(times, n=20)[-1]


def spread(times):
    return f"{slowest(times):.0f} ms (median {median(times):.0f})"


def tap_rows(bench):
    with bench.host() as (url, _), bench.chromium() as browser:
        page = opened(browser, url + CALCULATOR)
        frame = page.evaluate(FRAME)
        # Those who are seen drop out, so each round is undone. Undo's answers are remembered ones.
        cycle = [ROLL, "[data-action=next]", "[data-undo]", "[data-undo]"]
        *times, long_tasks = timed_taps(page, cycle * (TAPS // 2))
        taps, pages = (samples[::4] + samples[1::4] for samples in times)
        page.close()
        show(page := opened(browser, url + CALCULATOR), "setup")
        steps, *_ = timed_taps(page, stepping(NUMBERS, TAPS, 35))
    yield Row(
        "Tap to answer, 4 × 4 in Play (Roll, Next round), 95th percentile",
        spread(taps),
        f"{frame:.1f} ms",
        f"{len(long_tasks)} main-thread tasks over 50 ms",
        target("≤ 30 ms, none", slowest(taps) <= 30 and not long_tasks),
    )
    yield Row("The same, to every cell", spread(pages))
    yield Row(
        "The same, for − and + in Set up",
        spread(steps),
        target=target("≤ 30 ms", slowest(steps) <= 30),
    )
    yield Row("Phone estimate: tap to answer", f"{slowest(taps) * PHONE_SLOWDOWN:.0f} ms")


def worker_megabytes(page):
    [python] = page.workers
    return (page.evaluate(SCRIPT_BYTES) + python.evaluate(HEAP_BYTES)) / 1e6


def memory_rows(bench):
    eager = "--enable-blink-features=ForceEagerMeasureMemory"
    with bench.host(ISOLATED) as (url, _), bench.chromium(eager) as browser:
        with opened(browser, f"{url}stock/index.html") as page:
            stock = worker_megabytes(page)
        page = opened(browser, url + CALCULATOR)
        sizes = [worker_megabytes(page)]
        show(page, "setup")
        for first in (0, EDITS // 2):
            page.evaluate(EDIT, [NUMBERS, first, first + EDITS // 2])
            sizes.append(worker_megabytes(page))
    assert stock and all(sizes)
    start, middle, end = sizes
    figures = f"{start:.1f} MB", f"{stock:.1f} MB", f"{start / stock:.2f}×"
    yield Row("Worker memory after the first answer", *figures, target("≤ 1×", start <= stock))
    yield Row(
        f"Worker memory after {EDITS // 2:,} and {EDITS:,} edits",
        f"{middle:.1f} and {end:.1f} MB",
        f"{start:.1f} MB before",
        f"{end / start - 1:+.1%}",
        target("flat (within 2%)", end <= 1.02 * start),
    )
