"""Later visits start from a snapshot of Python's memory, and never depend on it."""

import pytest

from tests.browser.driving import Calculator
from tests.offline.hosting import wait_until

GAME = "pathfinder-1e"
SCENE = "stealth=5&o1.perception=5"
WITH_STORED = """async () => {
  const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  const cache = name && (await caches.open(name));
  const [key] = (await cache?.keys()) ?? [];
  if (!key) return null;
  const stored = await cache.match(key);
  const [memory, headers] = [await stored.bytes(), stored.headers];
  %s
  return [key.url, headers.get("ETag")];
}"""
FAULTS = {
    "damaged": "memory[5e6] ^= 1; await cache.put(key, new Response(memory, { headers }));",
    "stale": """await cache.delete(key);
        await cache.put(key.url.replace("library.", "library.0"), new Response(memory, { headers }))
        """,
    "refused by Pyodide": """memory[20] ^= 1;
        const ETag = new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
        await cache.put(key, new Response(memory, { headers: { ETag } }));""",
}


def stored(page):
    return page.evaluate(WITH_STORED % "")


def in_worker(page, expression):
    [worker] = (worker for worker in page.workers if worker.url.startswith("blob:"))
    return worker.evaluate(expression)


def starts_from_snapshot(calculator, link=SCENE):
    calculator.page.goto("about:blank")
    calculator.open(GAME, link)
    return in_worker(calculator.page, "Boolean(self.pyodide._api.config._loadSnapshot)")


@pytest.fixture
def page(new_page):
    return new_page(is_warm=False)


@pytest.fixture
def returning(calculator, page):
    assert not starts_from_snapshot(calculator)
    wait_until(page, lambda: stored(page))
    return calculator


def test_the_other_tests_start_from_a_shared_one(new_page, site_url):
    assert starts_from_snapshot(Calculator(new_page(), site_url))


def test_it_gives_the_same_answer_and_other_dice(returning, page):
    draws = set()
    for _ in range(2):
        assert starts_from_snapshot(returning, f"{SCENE}&o1.count=12")
        draws.add(returning.tap("Roll").link)
        draws.add(in_worker(page, "self.pyodide.pyimport('random').random()"))
    assert len(draws) == 4
    assert starts_from_snapshot(returning)
    assert returning.success == "21/40"


@pytest.mark.thorough
def test_a_bad_one_is_passed_over_and_replaced(returning, page):
    for name, fault in FAULTS.items():
        page.evaluate(WITH_STORED % fault)
        bad = stored(page)
        assert not starts_from_snapshot(returning), name
        assert returning.success == "21/40"
        wait_until(page, lambda bad=bad: stored(page) not in (bad, None))
    assert starts_from_snapshot(returning)


@pytest.mark.thorough
def test_it_gives_up_its_room_on_a_full_device(returning, page):
    nearly_full = "async () => ({ quota: 9e7, usage: 4e7 })"
    page.add_init_script(f"if (isSecureContext) navigator.storage.estimate = {nearly_full}")
    starts_from_snapshot(returning)
    assert not stored(page)
    assert not starts_from_snapshot(returning)
    assert not in_worker(page, "self.pyodide._api.config._makeSnapshot")
