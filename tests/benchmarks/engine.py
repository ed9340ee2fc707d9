"""The engine in CPython: against icepool, at ten times the size, and at the limits."""

import json
import tracemalloc
from fractions import Fraction
from random import Random
from statistics import median
from time import perf_counter

import icepool

from calculators import calculate
from calculators.play.calculation import Calculation
from calculators.play.overlay import scene_at
from stealthbook.loading import load_library
from tests.benchmarks.bench import CALCULATOR, GAME, Row, target

SCENES = 60
LARGEST = """async ([game, links]) => {
  const python = new Python(game);
  await python.started;
  const times = [];
  for (const link of links) {
    const start = performance.now();
    let { regions } = await python.ask({ link });
    const first = performance.now() - start;
    if (regions.answer.includes("Working out")) {
      do ({ regions } = await python.ask({ want: "advice" }));
      while (!regions?.answer);
    }
    times.push([first, performance.now() - start]);
  }
  python.stop();
  return times;
}"""


def _link(sneaks, observers, checks=1):
    keys = [f"s{n}.stealth={bonus}" for n, bonus in enumerate(sneaks, 1)]
    keys += [f"o{n}.perception={bonus}" for n, bonus in enumerate(observers, 1)]
    return "&".join([*keys, f"checks={checks}"])


def _timed(work, *arguments):
    start = perf_counter()
    result = work(*arguments)
    return perf_counter() - start, result


def _by_icepool(sneaks, observers):
    lowest = icepool.lowest(*(icepool.d20 + bonus for bonus in sneaks))
    highest = icepool.highest(*(icepool.d20 + bonus for bonus in observers))
    return Fraction((lowest >= highest).probability(True))


def _itemised(ruleset, link):
    return Calculation(scene_at(ruleset, link))


def odds_rows(bench):
    ruleset, random = bench.library.rulesets[GAME], Random(1)
    times = []
    for _ in range(SCENES):
        sneaks = [random.randint(8, 20) for _ in range(6)]
        observers = [random.randint(-2, 10) for _ in range(12)]
        reading, report = _timed(_itemised, ruleset, _link(sneaks, observers))
        ours, chance = _timed(lambda report: report.result.success, report)
        theirs, expected = _timed(_by_icepool, sneaks, observers)
        assert chance == expected
        times.append((ours, reading + ours, theirs))
    ours, whole, theirs = (1000 * median(samples) for samples in zip(*times, strict=True))
    yield Row(
        "Joint odds, 6 × 12, from the modifiers, in CPython",
        f"{ours:.2f} ms",
        f"{theirs:.1f} ms",
        f"{theirs / ours:.0f}× faster, same fractions",
        target("≥ 10×", theirs >= 10 * ours),
    )
    figures = f"{whole:.2f} ms", f"{theirs:.1f} ms", f"{theirs / whole:.0f}× faster"
    yield Row("The same, with reading the link and applying the rules", *figures)


def _cost(work):
    """Median seconds, and peak bytes."""
    seconds = median(_timed(work)[0] for _ in range(9))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def _with_feats(folder, count):
    """A folder whose ruleset adds so many rules, each with a switch and a modifier."""
    rules = {
        f"feat-{n}": {
            "title": f"Feat {n}",
            "text": f"It gives [[=feat-{n}]].",
            "inputs": {f"feat_{n}": {"label": f"Feat {n}"}},
            "modifiers": {f"feat-{n}": {"when": f"feat_{n}", "amount": 1}},
        }
        for n in range(count)
    }
    folder = folder / f"feats-{count}"
    folder.mkdir()
    document = {"title": "Feats", "extends": GAME, "rules": rules}
    (folder / "ruleset.yml").write_text(json.dumps(document, indent=1))
    return folder


def growth_rows(bench):
    # One stream of numbers, so that no scene is a remembered one.
    pathfinder, random = bench.library.rulesets[GAME], Random(2)

    def answering(observers=12, checks=1, ruleset=pathfinder):
        def work():
            sneaks = [random.randint(10, 20) for _ in range(4)]
            link = _link(sneaks, [random.randint(-5, 10) for _ in range(observers)], checks)
            assert calculate(ruleset, link).odds.success

        return work

    usual = len(pathfinder.rules)
    folder = _with_feats(bench.folder, 9 * usual)
    larger = load_library([folder], [folder.name]).rulesets[folder.name]
    comparisons = {
        "120 observers against 12": (answering(observers=120), answering()),
        "100 checks against 10": (answering(checks=100), answering(checks=10)),
        f"{10 * usual} rules against {usual}, answering": (answering(ruleset=larger), answering()),
    }
    for measure, works in comparisons.items():
        (slow, big), (quick, small) = map(_cost, works)
        factors = f"time {slow / quick:.1f}×, memory {big / small:.1f}×"
        yield Row(measure, f"{1000 * slow:.1f} ms", f"{1000 * quick:.1f} ms", factors)
    yield from _largest_rows(bench)


def _largest_rows(bench):
    """In the first scene some observer is sure to notice. In the second the dice decide."""
    scenes = {
        "12 × 200, all different, 100 checks": _link(range(40, 52), range(-99, 101), checks=100),
        "The same, with the result in doubt": _link(range(112, 124), range(-99, 101), checks=100),
    }
    with bench.host() as (url, _), bench.chromium() as browser:
        page = browser.new_page()
        page.goto(url + CALCULATOR)
        page.wait_for_selector("[data-state=ready]")
        for measure, link in scenes.items():
            first, last = {}, {}
            for game, ruleset in bench.library.rulesets.items():
                links = [f"task={task}&{link}" for task in ruleset.game_tasks]
                times = page.evaluate(LARGEST, [game, links])
                first[game], last[game] = map(max, zip(*times, strict=True))
            slowest = max(last, key=last.get)
            yield Row(
                f"{measure}: slowest task, in the browser",
                f"{last[slowest] / 1000:.2f} s ({slowest})",
                result=f"every cell and bounds within {max(first.values()) / 1000:.2f} s",
                target=target("≤ 2 s", last[slowest] <= 2000),
            )
