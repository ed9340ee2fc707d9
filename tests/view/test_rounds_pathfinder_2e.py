"""Pathfinder 2e at the table: the state carries from action to action, and the roll does not."""

import pytest

from tests.view.table import Table

WATCH = "s1.name=Wren&stealth=7&o1.name=Guard&o1.perception=5&o2.name=Captain&o2.perception=10"


@pytest.fixture
def table(library):
    return lambda link: Table(library, "pathfinder-2e", f"{WATCH}&{link}")


def test_hide_then_sneak_then_be_sought(table):
    scene = table("scene.cover=standard&aid=success").do("set", "total", "17")
    assert scene.cells == {"s1.o1": "Hidden", "s1.o2": "Observed"}

    scene.do("next").do("set", "task", "sneak")
    assert "aid" not in scene.fields
    # +9 against DC 15. The captain still observes her.
    assert scene.cells == {"s1.o1": "75%", "s1.o2": "Can't"}

    scene.do("set", "total", "15").do("next").do("set", "task", "seek")
    # A success against DC 19 finds only the space of someone undetected.
    scene.do("set", "o1.total", "19").do("next")
    assert scene.fields["o1.state"] == "hidden"
    assert scene.log == [
        "Round 3: Wren is observed by Captain. Wren is located by Guard.",
        "Round 2: Wren is observed by Captain. Wren is undetected by Guard.",
        "Round 1: Wren is observed by Captain, and hidden from Guard.",
    ]


def test_a_sneak_in_the_same_turn_starts_from_the_hide_and_is_rolled_anew(table):
    scene = table("scene.cover=standard").do("set", "total", "17").do("set", "task", "sneak")
    assert scene.cells == {"s1.o1": "75%", "s1.o2": "Can't"}


def test_a_sneak_ends_take_cover_though_its_switch_is_hidden(table):
    scene = table("task=sneak&cover=standard&take_cover=yes").do("set", "total", "20").do("next")
    assert "take_cover" not in scene.fields


def test_a_diversion_makes_its_targets_wary(table):
    scene = table("task=diversion&deception=7").do("set", "deception_total", "16").do("next")
    assert (scene.fields["o1.state"], scene.fields["o2.state"]) == ("hidden", "observed")
    # +7 against DCs 19 and 24.
    assert scene.cells == {"s1.o1": "45%", "s1.o2": "20%"}


def test_exploring_ends_for_whoever_notices(table):
    scene = table("task=avoid-notice").do("set", "total", "16").do("next")
    assert scene.cells == {"s1.o1": "65%", "s1.o2": "Can't"}
    assert (scene.fields["o1.state"], scene.fields["o2.state"]) == ("undetected", "hidden")


def test_one_roll_conceals_an_object_from_then_on(table):
    scene = table("task=conceal").do("set", "total", "16").do("next")
    assert scene.cells == {"s1.o1": "Missed", "s1.o2": "Found"}


def test_a_reroll_is_judged_against_the_dc_of_its_own_check(library):
    link = "task=diversion&deception=13&o1.perception=6&fortune=hero-point&confabulator=expert"
    # She fails DC 16 on a 1 or 2, and then DC 18 on 1 to 4. The point is spent once:
    # 9/10 * (1 - 1/25) + 1/10 * 9/10 * 4/5.
    assert Table(library, "pathfinder-2e", f"{link}&checks=2").success == "117/125"


def test_a_failed_sneak_is_not_told_as_a_successful_hide(table):
    scene = table("task=sneak").do("set", "total", "16").do("next")
    assert scene.log == ["Round 1: Wren is located by Captain (still hidden)."]


def test_quiet_allies_throw_one_die(table):
    scene = table("task=avoid-notice&quiet_allies=yes&s2.stealth=2")
    names = {tag["name"] for tag in scene.region("form").having("name")}
    assert names & {"total", "s2.total"} == {"total"}
    assert scene.do("roll", "all").fields.keys() & {"roll", "s2.roll"} == {"roll"}
    assert scene.do("set", "total", "16").cells["s2.o2"] == "Hidden"
