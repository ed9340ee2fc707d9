"""Whatever a reader taps or types, in any game, the calculator answers and stays whole."""

from collections import Counter
from random import Random

import pytest

from tests.view.table import GAMES, Markup, Table

TYPED = ["", "0", "1", "3", "12", "-4", "20", "999", "abc", "2,7", "<img src=x onerror=alert(1)>"]


def page_of(table):
    return Markup("".join(table.reply["regions"].values()))


def use_something(table, random):
    page = page_of(table)
    kind = random.choice(["data-action", "data-action", "name", "name", "name", "data-fold"])
    tags = [tag for tag in page.having(kind) if tag.get("data-action") != "undo"]
    tag = random.choice(tags or page.having(kind := "name"))
    if kind == "data-action":
        table.press(tag)
    elif kind == "data-fold":
        table.send(open=[tag["data-fold"] for tag in page.having(kind)])
    elif tag["tag"] == "select":
        options = page.tags[page.tags.index(tag) + 1 :]
        count = next(place for place, option in enumerate(options) if option["tag"] != "option")
        table.do("set", tag["name"], random.choice(options[:count])["value"])
    else:
        table.do(
            "set", tag["name"], random.choice(TYPED) if tag["type"] == "text" else tag["value"]
        )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough(*(f"0-{game}" for game in GAMES))
def test_any_taps_leave_a_sound_page_and_a_link_that_reopens(library, game, seed):
    table, random = Table(library, game), Random(seed)
    for _ in range(20):
        use_something(table, random)
        page = page_of(table)
        assert [id for id, n in Counter(t["id"] for t in page.having("id")).items() if n > 1] == []
        assert not page.having("onerror")
    table.show("odds").finished()
    success, result = table.success, table.region("result").text
    reopened = Table(library, game, table.state["link"]).show("odds").finished()
    assert (reopened.success, reopened.region("result").text) == (success, result)
