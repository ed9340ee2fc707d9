"""What Play offers a GM in the middle of a round, and what it asks for."""

import pytest

from tests.view.table import GAMES, Table

ROUTE = (
    "s1.name=Mira&s2.name=Bram&s2.stealth=5&s2.fortune=hero-point&o1.name=Sentry&o1.perception=6"
    "&o1.out=yes&spend_once=yes&stage1.o1.out=&stage1.task=sneak&stage2.o2.name=Guard"
)


@pytest.fixture
def route(library):
    return Table(library, "pathfinder-2e", ROUTE).show("play")


def test_a_total_that_a_task_asks_for_is_at_hand_and_goes_on_her_sheet(route):
    assert "Deception" not in route.region("form").text
    route.do("set", "stage1.s2.task", "diversion").do("set", "stage1.s2.deception_total", "22")
    assert "Bram’s Deception" in route.region("form").text
    assert route.value("s2.deception") == "0"
    route.do("set", "s2.deception", "7")
    assert "beyond" not in route.region("answer").text
    assert route.value("stage1.s2.deception_total") == "22"
    assert route.link_keys["s2.deception"] == "7"
    for stage in 0, 1:
        assert route.show("setup", stage).value("s2.deception") == "7"


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_task_adds_no_field_to_play(library, game):
    tags = Table(library, game, "s2.name=Bram&o1.name=Guard").region("form").having("data-action")
    assert not [tag for tag in tags if tag["data-action"] == "more"]


def test_a_hero_point_is_ticked_by_its_name_and_asks_for_the_new_total(route):
    route.do("set", "stage1.total", "19").do("set", "stage1.s2.total", "12")
    assert "Bram is located by Sentry (still hidden)" in route.region("answer").text
    assert "Spend Bram’s Hero Point" in route.region("form").text
    [box] = route.region("form").having("aria-pressed")
    assert route.press(box).notice.startswith("Now type Bram’s new total.")
    assert not route.do("set", "stage1.s2.total", "20").notice


def test_only_one_who_was_taken_out_can_be_brought_back(route):
    route.do("set", "stage1.total", "19").do("set", "stage1.s2.total", "20").do("next")
    route.do("peek", "tool:out")
    assert route.region("dialog").text == "Take out Guard"
    route.do("take-out", "stage2.o2").do("peek", "tool:out")
    assert route.region("dialog").text == "Bring back Guard"
