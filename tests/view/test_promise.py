"""Tap only Roll and Next, and the party gets through as often as the plan said."""

from pathlib import Path
from random import Random

import pytest

from calculators import calculate
from stealthbook.loading import load_library
from tests.view.playing import ordinary_route, play_once, played_out, promised, visit_to
from tests.view.table import GAMES

PER_SNEAK = "slips=1&slip_per=sneak&s2.stealth=1"
ONE_CHARM = "charmed=yes&spend_once=yes"
CLIMB = "stage2.task=other&stage2.other_dc=4"
GUARD = "stage1.o1.perception=0&stage1.o1.takes=yes"


@pytest.fixture(scope="module")
def workshop():
    folder = Path(__file__).parents[1] / "engine/workshop"
    return load_library([folder], ["workshop"]).rulesets["workshop"]


@pytest.mark.parametrize(
    "link",
    [
        "stage1.checks=3&stage1.o1.perception=0",
        "slips=1&alarm=1&stage1.o1.perception=0&stage2.rolls=kept&stage2.o1.perception=1",
        f"{PER_SNEAK}&stage1.checks=2&{GUARD}",
        f"{PER_SNEAK}&leaves=waking&stage1.task=degrees&stage1.checks=2&stage1.o1.dull=yes",
        f"{PER_SNEAK}&s3.takes=yes&group_check=yes&stage1.checks=2&{GUARD}&s3.stealth=-2&slips=2",
        "stage1.takes=yes&stage1.o1.perception=-1&stage2.rolls=kept&stage2.o1.perception=1",
        f"{GUARD}&stage2.takes=yes&stage2.rolls=kept&stage2.o1.perception=1",
        f"{GUARD}&stage2.task=degrees&stage2.rolls=kept&stage2.o1.perception=0",
        f"charmed=yes&stage1.checks=3&{GUARD}",
        f"{ONE_CHARM}&slips=1&stage1.checks=2&{GUARD}&stage2.o1.takes=yes&stage3.o1.takes=yes",
        f"{ONE_CHARM}&o1.perception=0&stage1.name=&stage2.rolls=kept&stage3.o1.takes=yes",
        f"{PER_SNEAK}&{ONE_CHARM}&s2.takes=yes&o1.takes=yes&stage1.name=&stage2.name=",
        f"blessed=yes&leaves=blessing&stage1.checks=2&{GUARD}",
        f"blessed=yes&leaves=blessing&rolls=kept&stage1.checks=2&{GUARD}&stage2.o1.takes=yes",
        "leaves=wary&stage1.checks=2&stage1.o1.count=1&stage2.rolls=kept&stage2.o1.takes=yes",
        "leaves=wary&takes=yes&stage1.checks=2&stage1.o1.count=2&stage1.o1.perception=-1",
        "task=patrol&stay_alert=yes&stage1.checks=2&stage1.o1.perception=1",
        "task=patrol&stage1.o1.perception=1&stage1.o1.searches=2",
        "fresh_rolls=yes&takes=yes&s2.takes=yes&stage1.o1.perception=0",
        "takes=yes&s2.takes=yes&stage1.o1.s2.keen=yes&ruling.ties=sneak",
        "takes=yes&s2.takes=yes&stage1.o1.dull=yes&stage1.o1.s1.keen=yes&stage1.o1.blessed=yes",
        "task=patrol&takes=yes&s2.takes=yes&o1.perception=1&stage1.o1.s2.keen=yes&o1.searches=2",
        "task=any&takes=yes&stage1.o1.count=2",
        f"slips=1&{GUARD}&stage2.task=other&stage2.other_dc=4&stage2.checks=2&stage3.o1.takes=yes",
        f"{PER_SNEAK}&o1.takes=yes&stage1.task=other&stage1.other_dc=3&stage2.rolls=kept",
        f"charmed=yes&spend_once=yes&rolls=kept&{GUARD}&{CLIMB}&stage3.o1.takes=yes",
        f"charmed=yes&spend_once=yes&rolls=kept&slips=1&{GUARD}&{CLIMB}&stage3.o1.takes=yes",
        "o1.perception=0&stage1.o2.takes=yes&stage2.o1.out=yes&stage2.o2.takes=yes",
        f"s2.task=twice&s2.slow=yes&{GUARD}",
    ],
)
def test_by_every_fall_of_six_sided_dice(workshop, link):
    promise = calculate(workshop, link).odds.success
    assert 0 < promise < 1
    assert played_out(workshop, link) == promise


@pytest.mark.parametrize(
    ("game", "link", "chance"),
    [
        # An 8 or more, three times.
        ("dnd-5e-2014", "stealth=5&stage1.checks=3&stage1.o1.perception=3", "2197/8000"),
        ("dnd-5e-2024", "inspiration=yes&stage1.checks=2&stage1.o1.perception=0", "27/125"),
        # She first rolls after the attack, when the ki point is gone, and then needs a 6.
        (
            "streamlined-stealth",
            "stealth=1&ki=yes&stage1.task=attack&stage1.checks=3&stage1.rolls=kept"
            "&stage1.o1.perception=2",
            "3/4",
        ),
        # She needs a 6 while he is distracted. After a slip she needs an 11.
        (
            "dnd-5e-2014",
            "slips=1&slip_alerts=yes&o1.perception=1&o1.distracted=yes&stage1.name=&stage2.name=",
            "7/8",
        ),
        # Both fail only on a 1 and on 11 or less.
        (
            "dnd-5e-2014",
            "slips=1&slip_per=sneak&stealth=16&s2.stealth=6"
            "&stage1.task=surprise&stage1.o1.perception=8",
            "389/400",
        ),
        (
            "pathfinder-1e",
            "stealth=5&stage1.take10=yes&stage1.o1.perception=-9"
            "&stage2.rolls=kept&stage2.o1.perception=9&stage2.o1.take10=yes",
            "0",
        ),
    ],
)
def test_by_every_fall_of_twenty_sided_dice(library, game, link, chance):
    ruleset = library.rulesets[game]
    assert str(calculate(ruleset, link).odds.success) == chance
    assert str(played_out(ruleset, link)) == chance


@pytest.mark.parametrize("game", GAMES)
def test_by_seeded_play(library, game):
    """Next never moves the chance, and the dice move it up as much as down."""
    ruleset, random, swings = library.rulesets[game], Random(game), []
    while sum(map(bool, swings)) < 15:
        link = ordinary_route(ruleset, random)
        if promised(visit_to(ruleset, link)):
            swings += play_once(ruleset, link, random)
    assert sum(swings) ** 2 <= 9 * sum(swing**2 for swing in swings)


@pytest.mark.parametrize("game", GAMES)
def test_ordinary_routes_are_answered(library, game):
    ruleset = library.rulesets[game]
    links = (ordinary_route(ruleset, Random(seed)) for seed in range(12))
    assert [link for link in links if calculate(ruleset, link).refusal] == []
