"""The board, in the browser: 30 × 30 squares, 400 pieces of wall, five sneaks and six guards."""

from random import Random
from statistics import median

from tests.benchmarks.bench import CALCULATOR, Row, target
from tests.benchmarks.tapping import FRAME, STOPWATCH, opened, show, stepping, tap_at, timed_taps
from tests.browser.driving import PATIENCE_MS

SIDE = 30
WALLS = 400
MOVES = 30
STARTS = 5
CREATURES = "&".join(
    [
        *(f"s{number}.stealth={3 * number}" for number in range(1, 6)),
        *(f"o{number}.perception={number}" for number in range(1, 7)),
    ]
)
BOARD_PARTS = ("board", "board-styles", "python-board_screen", "python-geometry")
BEFORE_THE_BOARD = 3.97e6
"""The bytes of a first visit in release 1.1."""

# Until it is stopped: the time of every frame, and how often Python is asked.
WATCH = """() => {
  Object.assign(window, { frameTimes: [], asked: 0, isWatching: true });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    asked++;
    return post.apply(this, message);
  };
  requestAnimationFrame(function note(time) {
    frameTimes.push(time);
    if (isWatching) requestAnimationFrame(note);
    else Worker.prototype.postMessage = post;
  });
}"""
# From the tap on Shade to the whole shading, and the longest that any one request took meanwhile.
SHADE = """async () => {
  const { ask } = Python.prototype;
  let longest = 0;
  Python.prototype.ask = async function (request) {
    const asked = performance.now();
    const reply = await ask.call(this, request);
    if (request.want === "advice") longest = Math.max(longest, performance.now() - asked);
    return reply;
  };
  const start = performance.now();
  document.querySelector("[data-action=board-shade]").click();
  while (!document.querySelector("[data-shade]")) await new Promise((next) => setTimeout(next, 10));
  Python.prototype.ask = ask;
  return [performance.now() - start, longest];
}"""
READY = """new MutationObserver(() => {
  if (document.querySelector("[data-state=ready]")) window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def board_link(side=SIDE, walls=WALLS):
    """Pieces one square long, strewn at random. The tokens are in the same squares at any size."""
    random, pieces = Random(1), set()
    while len(pieces) < walls:
        x, y, is_across = random.randrange(side), random.randrange(side), random.random() < 0.5
        pieces.add(f"{x},{y},{x + 1},{y}" if is_across else f"{x},{y},{x},{y + 1}")
    sneaks = (f"s{number}.at=4,{10 + number}" for number in range(1, 6))
    guards = (f"o{number}.at={10 + 3 * number},{4 * number}" for number in range(1, 7))
    board = f"board.size={side}x{side}&board.walls={';'.join(sorted(pieces))}"
    return "&".join([CREATURES, *sneaks, *guards, board])


def _on_board(browser, url, **size):
    page = opened(browser, url, board_link(**size))
    page.wait_for_selector("[data-token=s1]")
    return page


def _pixel(page, column, row):
    drawing = page.locator("[data-region=board] svg")
    box, columns = drawing.bounding_box(), int(drawing.get_attribute("data-size").split(",")[0])
    side = box["width"] / columns
    return {"x": box["x"] + (column + 0.5) * side, "y": box["y"] + (row + 0.5) * side}


def _dropped_frames(page, start, frame):
    """The frames lost, and the requests made, while a finger goes to and fro for two seconds."""
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    page.evaluate(WATCH)
    for step in range(120):
        point = start | {"x": start["x"] + abs(step % 60 - 30) * 2}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    times, asked = page.evaluate("[frameTimes, asked, isWatching = false]")[:2]
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    return round((times[-1] - times[0]) / frame) - len(times) + 1, len(times), asked


def _move_time(page):
    """The median from the tap that puts a token down, on a new square each time, to its cells."""
    page.evaluate(STOPWATCH)
    square, touch = (4, 11), page.context.new_cdp_session(page)
    for number in range(MOVES):
        goal = 5 + number % 6, 9 + number // 6
        for tapped in (square, goal):
            tap_at(page, touch, _pixel(page, *tapped))
            page.wait_for_selector("[data-state=ready]")
            page.wait_for_timeout(200)
        square = goal
    space = page.locator("[data-token=s1]").get_attribute("data-space")
    assert space.startswith(f"{square[0]},{square[1]},"), space
    return median(page.evaluate("pages")[1::2])


def _shading_time(page):
    page.locator("[data-token=s2]").press("Enter")
    page.wait_for_selector("[data-action=board-shade]")
    return page.evaluate(SHADE)


def _cached_start(bench, url):
    times = []
    with bench.profile() as context:
        context.add_init_script(READY)
        for _ in range(2 + STARTS):
            with context.new_page() as page:
                page.goto(f"{url}#{CREATURES}")
                page.wait_for_function("() => window.ready", timeout=PATIENCE_MS)
                times.append(page.evaluate("ready"))
                page.wait_for_timeout(1000)
    return median(times[2:])


def board_rows(bench):
    with bench.host() as (site, sent):
        url = site + CALCULATOR
        start = _cached_start(bench, url)
        with bench.chromium() as browser:
            sent.clear()
            with opened(browser, url, CREATURES) as page:
                first_visit = dict(sent)
                frame = page.evaluate(FRAME)
                show(page, "setup")
                plain = median(timed_taps(page, stepping(["s2.stealth"], MOVES, MOVES))[1])
            with _on_board(browser, url) as page:
                yield from _gesture_rows(page, frame)
            times = {}
            for name, size in {
                "usual": {},
                "walls": {"walls": WALLS // 10},
                "squares": {"side": round(SIDE * 10**0.5)},
            }.items():
                with _on_board(browser, url, **size) as page:
                    times[name] = _move_time(page), *_shading_time(page)
            later = {path: size for path, size in sent.items() if path not in first_visit}
    yield from _time_rows(times, plain, start)
    yield _weight_row(first_visit, later)


def _gesture_rows(page, frame):
    page.get_by_role("button", name="Zoom in").tap()
    page.wait_for_timeout(3000)
    for name, square in (("dragging a token", (4, 13)), ("panning", (12, 14))):
        dropped, frames, asked = _dropped_frames(page, _pixel(page, *square), frame)
        yield Row(
            f"Board: {name}",
            f"{dropped} frames dropped, {frames} drawn",
            result=f"Python asked {asked} times",
            target=target("none, never", dropped <= 0 and not asked),
        )


def _time_rows(times, plain, start):
    move, shading, longest = times["usual"]
    yield Row(
        "Board: a token put down, to its cells",
        f"{move:.0f} ms",
        f"{plain:.0f} ms with no board",
        f"{move / plain:.1f}×",
        target("≤ 3×", move <= 3 * plain),
    )
    yield Row(
        "Board: shading, complete",
        f"{shading:.0f} ms, in steps of {longest:.0f} ms at most",
        f"{start:.0f} ms to start, cached",
        f"{shading / start:.2f}×",
        target("≤ 1.5×, no step longer than a move", shading <= 1.5 * start and longest <= move),
    )
    for name, more, less in (
        ("walls (400 against 40)", times["usual"], times["walls"]),
        ("squares (95 × 95 against 30 × 30)", times["squares"], times["usual"]),
    ):
        moving, shaded = more[0] / less[0], more[1] / less[1]
        yield Row(
            f"Board: ten times the {name}",
            f"a move {moving:.1f}×, shading {shaded:.1f}×",
            target=target("about 10× at most", max(moving, shaded) <= 11),
        )


def _weight_row(first_visit, later):
    names = [path.rpartition("/")[2].partition(".")[0] for path in first_visit]
    total = sum(first_visit.values())
    growth, is_lazy = total / BEFORE_THE_BOARD - 1, set(BOARD_PARTS).isdisjoint(names)
    return Row(
        "Board: a first visit to a calculator without one",
        f"{total / 1e6:.2f} MB",
        f"{BEFORE_THE_BOARD / 1e6:.2f} MB in 1.1",
        f"{growth:+.1%}; the board is {sum(later.values()) / 1e3:.0f} kB more",
        target("≤ +3%, none of the board", growth <= 0.03 and is_lazy),
    )
