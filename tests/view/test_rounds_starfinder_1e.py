"""Starfinder at the table: awareness carries, and a standing total is the DC of a search."""

import pytest

from tests.view.table import Table

WATCH = "s1.name=Vex&o1.name=Guard&o1.perception=5&o2.name=Drone&o2.perception=10"


@pytest.fixture
def table(library):
    return lambda link: Table(library, "starfinder-1e", f"{WATCH}&{link}")


def called(scene, sneak, guard, drone):
    return scene.do("set", "total", sneak).do("set", "o1.total", guard).do("set", "o2.total", drone)


def test_hide_snipe_be_searched_for_and_hide_again(table):
    scene = called(table("stealth=25"), "30", "12", "20").do("next").do("set", "task", "snipe")
    assert called(scene, "17", "17", "18").cells == {"s1.o1": "Hidden", "s1.o2": "Seen"}

    # Her 17 stands. The guard now takes the tie, so needs 12 on the die.
    scene.do("set", "task", "search")
    assert scene.cells == {"s1.o1": "55%", "s1.o2": "Can't"}
    assert (scene.fields["o1.state"], scene.fields["o2.state"]) == ("presence", "observing")
    assert scene.do("set", "o1.total", "16").do("next").cells["s1.o1"] == "55%"

    # A new hiding place is rid of the sniper's penalty.
    called(scene.do("set", "task", "hide"), "27", "10", "12").do("set", "task", "search")
    assert scene.value("total") == "27"


@pytest.mark.parametrize(("move", "stands"), [("still", True), ("half", False)])
def test_a_total_stands_only_while_she_stays_put(table, move, stands):
    scene = called(table(f"stealth=25&move={move}"), "30", "12", "20").do("next")
    assert ("roll" in scene.fields) == stands


def test_a_sleeper_who_notices_wakes(table):
    scene = called(table("o1.asleep=yes&o2.asleep=yes"), "10", "11", "10").do("next")
    assert ("o1.asleep" in scene.fields, "o2.asleep" in scene.fields) == (False, True)


@pytest.mark.parametrize("veil", ["cover=total-concealment", "invisible=yes"])
def test_a_sniper_is_told_why_being_unseen_adds_nothing(library, veil):
    link, reason = f"task=snipe&{veil}", "If not, switch on"
    assert reason in Table(library, "starfinder-1e", link).region("form").text
    lasting = Table(library, "starfinder-1e", f"{link}&stays_unseen=yes")
    assert reason not in lasting.region("form").text


def test_being_seen_looks_worse_than_being_pinpointed(table):
    scene = called(table("o1.s1.cover=total-cover"), "5", "20", "20")
    tones = [tag["class"].split()[-1] for tag in scene.region("form").having("data-cell")]
    assert tones == ["sb-poor", "sb-worst"]
