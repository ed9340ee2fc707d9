"""The shipped, trimmed Python gives the very HTML that CPython does."""

import json

import pytest
from playwright.sync_api import Error, expect

from calculators.page.session import Session
from calculators.rules import codec
from stealthbook.project import project_root
from tests.view.table import GAMES, TEMPLATES

ASK_ALL = """async ([game, requests]) => {
  const python = new Python(game);
  const replies = [];
  for (const request of requests) {
    let reply;
    do reply = await python.ask(request);
    while (!reply.regions);
    replies.push(reply);
  }
  python.stop();
  return JSON.stringify(replies);
}"""
RUN = "(code) => self.pyodide.runPython(code)"
ADVICE = {"want": "advice"}
MISTAKES = [
    {"link": "stelth=1&stealth=abc&o1.count=1e9&name=%3Cb%3E%FF%00&task=%E2%88%92&v=2"},
    {"link": "stealth=%EF%BC%95&o1.perception=%E2%88%925&roll=99&total=x&o1.s1.x=1"},
    {"link": "name=" + "x" * 66_000},
    {"link": "checks=100&o1.count=200"},
    {
        "edits": [
            ["import", "a.json", text] for text in ("", "[" * 100_000, '"\\ud800"', "9" * 5000)
        ]
    },
    {"link": "name=Gate", "edits": [["save", "scene", ""]], "open": ["saved"]},
    {"edits": [["add", "sneak", ""]] * 12, "searches": {"target": "x"}},
    ADVICE,
]


def in_cpython(ruleset, requests):
    session = Session(ruleset, TEMPLATES)
    for request in requests:
        while not (reply := session.handle(request))["regions"]:
            pass
        yield json.loads(json.dumps(reply))


@pytest.fixture(scope="module")
def in_chromium(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site_url}{GAMES[0]}/calculator/index.html")
        yield lambda game, requests: json.loads(page.evaluate(ASK_ALL, [game, requests]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("new-era", "pathfinder-2e")
def test_every_example_gives_the_same_html(library, in_chromium, game):
    ruleset = library.rulesets[game]
    examples = [example for rule in ruleset.in_force.values() for example in rule.examples]
    requests = []
    for place, example in enumerate(examples):
        requests += [{"link": example.link}] + [ADVICE] * (place % 25 == 0)
    assert requests
    replies = zip(in_chromium(game, requests), in_cpython(ruleset, requests), strict=True)
    for request, (shipped, expected) in zip(requests, replies, strict=True):
        assert shipped == expected, request


def test_the_importer_is_fetched_on_first_use_and_imports_whole(calculator, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    calculator.open(GAMES[0]).advised()
    [worker] = (worker for worker in page.workers if worker.url.startswith("blob:"))
    with pytest.raises(Error, match="csv"):
        worker.evaluate(RUN, "import csv")
    assert not [url for url in asked if "python-importing" in url]
    calculator.paste("Night guard: Spot +5")
    folder = project_root() / "calculators/importing"
    files = (file.relative_to(project_root()).with_suffix("") for file in folder.rglob("*.py"))
    modules = [".".join(file.parts).removesuffix(".__init__") for file in files]
    worker.evaluate(RUN, f"import {', '.join(['csv', *modules])}")


def test_the_geometry_is_fetched_only_for_a_board(calculator, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    calculator.open("pathfinder-1e", "stealth=5&o1.perception=5").advised()
    assert not [url for url in asked if "python-geometry" in url]
    board = "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1"
    page.goto(calculator.url("pathfinder-1e", f"{board}&stealth=5&o1.perception=5"))
    expect(calculator.headline).to_contain_text("61.8%")
    assert [url for url in asked if "python-geometry" in url]


def test_every_error_path_and_the_creature_list_run(library, in_chromium):
    game = "pathfinder-1e"
    picking = {
        "creatures": codec.encode(library.creatures[game]),
        "edits": [["pick", "o1", "Goblin"]],
        "open": ["o1-own"],
        "searches": {"s1-list": "wolf"},
    }
    requests = [*MISTAKES, picking]
    assert in_chromium(game, requests) == list(in_cpython(library.rulesets[game], requests))
