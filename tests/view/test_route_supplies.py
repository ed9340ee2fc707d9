"""What the party has one use of is held from stage to stage, and spent once."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest

from calculators import calculate
from tests.view.playing import play_once, played_out
from tests.view.table import Table

GAME = "dnd-5e-2024"
THREE = "spend_once=yes&o1.perception=1&stage1.name=&stage2.name=&stage3.name="


def by_enumeration(modifiers, stages, slips, is_group=False):
    """Each hides on a total of 15, and rerolls the first roll that misses it."""

    def falls(modifier, holds):
        hit = Fraction(6 + modifier, 20)
        if not holds:
            return [(hit, True, False), (1 - hit, False, False)]
        return [(hit, True, True), ((1 - hit) * hit, True, False), ((1 - hit) ** 2, False, False)]

    @cache
    def through(left, spare, holding):
        if spare < 0 or not left:
            return int(spare >= 0)
        chance = 0
        for fall in product(*map(falls, modifiers, holding)):
            shares, hidden, still = zip(*fall, strict=True)
            passes = 2 * sum(hidden) >= len(hidden) if is_group else all(hidden)
            chance += prod(shares) * through(left - 1, spare - (not passes), still)
        return chance

    return through(stages, slips, (True,) * len(modifiers))


@pytest.mark.parametrize(
    ("modifiers", "slips", "is_group"),
    [((4,), 0, False), ((4,), 1, False), ((9, 2, 5, 7, 3), 1, False), ((9, 2, 5, 0, 3), 1, True)],
)
def test_each_reroll_is_spent_once(library, modifiers, slips, is_group):
    party = (f"s{n}.stealth={own}&s{n}.inspiration=yes" for n, own in enumerate(modifiers, 1))
    link = "&".join([*party, f"slips={slips}", THREE, "group_check=yes" if is_group else ""])
    odds = calculate(library.rulesets[GAME], link).odds
    assert odds.success == by_enumeration(modifiers, 3, slips, is_group)


@pytest.mark.parametrize(
    ("game", "link", "chance"),
    [
        # She needs an 11. A stage's own reroll is not taken along.
        (GAME, f"stealth=4&stage1.inspiration=yes&{THREE}", "3/16"),
        # Saved in the first two stages, it is there for the third.
        (
            GAME,
            f"stealth=4&inspiration=yes&stage1.inspiration=&stage2.inspiration=&{THREE}",
            "3/16",
        ),
        # One miss in three is made good.
        (GAME, f"stealth=4&stroke_of_luck=yes&{THREE}", "1/2"),
        # Advantage in the first check, where she needs an 11.
        ("dnd-5e-2014", f"inspiration=yes&{THREE}", "3/16"),
        # A 7, and then an 11 twice.
        ("pathfinder-1e", f"stealth=1&ki=yes&o1.take10=yes&ruling.ties=observer&{THREE}", "7/40"),
    ],
)
def test_the_plan_and_the_play_agree_with_a_count(library, game, link, chance):
    ruleset = library.rulesets[game]
    assert str(calculate(ruleset, link).odds.success) == chance
    assert str(played_out(ruleset, link)) == chance


@pytest.mark.parametrize(
    ("game", "supply"),
    [(GAME, "bardic=d6"), (GAME, "inspiration=yes"), ("pathfinder-2e", "fortune=hero-point")],
)
@pytest.mark.parametrize("more", ["stage2.rolls=kept", "stage1.checks=2&slip_per=sneak"])
def test_next_never_moves_the_chance(library, game, supply, more):
    link = f"stealth=5&{supply}&s2.stealth=6&s2.{supply}&guidance=yes&slips=2&{more}&{THREE}"
    for seed in range(4):
        assert any(play_once(library.rulesets[game], link, Random(seed)))


@pytest.mark.parametrize(
    ("game", "supply", "chance"),
    [
        (GAME, "inspiration=yes", "3/4"),
        (GAME, "bardic=d6", "27/40"),
        (GAME, "advantage=yes&armour=yes&guidance=yes", "1/2"),
        ("dnd-5e-2014", "stroke_of_luck=yes", "1"),
        ("pathfinder-2e", "fortune=hero-point", "3/4"),
        ("pathfinder-2e", "fortune=hero-point&misfortune=yes", "1/2"),
        ("pathfinder-2e", "fortune=assurance", "1/2"),
    ],
)
def test_another_check_takes_only_what_is_for_any_check(library, game, supply, chance):
    assert Table(library, game, f"task=other&other_dc=11&{supply}").success == chance


def test_one_reroll_serves_either_a_hide_or_a_climb(library):
    climb = "stage1.name=&stage2.task=other&stage2.other_dc=15&stage2.other_skill=4&stage3.name="
    link = f"stealth=4&inspiration=yes&spend_once=yes&o1.perception=1&{climb}"
    assert calculate(library.rulesets[GAME], link).odds.success == by_enumeration((4,), 3, 0)
    for seed in range(4):
        assert any(play_once(library.rulesets[GAME], link + "&slips=1", Random(seed)))


ACROSS_A_CLIMB = f"stealth=4&rolls=kept&{THREE}&stage2.task=other&stage2.other_dc=11"


def test_a_total_is_kept_across_a_climb_that_the_same_reroll_may_serve(library):
    # She hides at once and has the reroll for the climb, or needs it to hide and climbs without.
    half = Fraction(1, 2)
    odds = calculate(library.rulesets[GAME], f"{ACROSS_A_CLIMB}&inspiration=yes").odds
    assert odds.success == half * Fraction(3, 4) + half * half * half


@pytest.mark.parametrize(
    "more",
    [
        "inspiration=yes&slips=1&stage3.task=search",
        "inspiration=yes&s2.bardic=d6&slips=1&slip_per=sneak&guidance=yes",
    ],
)
def test_next_never_moves_the_chance_across_a_climb(library, more):
    for seed in range(6):
        assert any(play_once(library.rulesets[GAME], f"{ACROSS_A_CLIMB}&{more}", Random(seed)))


def test_a_reroll_is_spent_in_a_stage_that_has_no_die_to_keep(library):
    climb = "stage1.task=other&stage1.other_dc=1&stage2.rolls=kept"
    odds = calculate(library.rulesets[GAME], f"stealth=4&inspiration=yes&{THREE}&{climb}").odds
    assert odds.success == by_enumeration((4,), 2, 0)


def test_a_rescue_that_is_not_spent_still_counts_beside_one_that_is(library):
    link = "inspiration=yes&s2.tactical_mind=yes&checks=2"
    with_a_d10 = Fraction(
        sum(face + more >= 15 for face, more in product(range(1, 21), range(1, 11))), 200
    )
    chance = by_enumeration((0,), 2, 0) * with_a_d10**2
    assert calculate(library.rulesets[GAME], link).odds.success == chance


def test_one_who_is_out_does_not_give_a_reroll_back(library):
    link = "stealth=4&inspiration=yes&checks=3&o1.out=yes&o2.perception=1"
    assert calculate(library.rulesets[GAME], link).odds.success == by_enumeration((4,), 3, 0)


def test_a_reroll_goes_to_the_party_and_is_gone_once_it_is_switched_off_in_play(library):
    table = Table(library, GAME, "stealth=4&inspiration=yes&o1.perception=0").do("add-stage")
    assert table.success == "1/2"
    assert "Heroic Inspiration" in table.show("setup", 0).region("form").text
    table.show("play").do("set", "stage1.total", "20").do("next")
    assert table.success == "3/4"
    assert table.do("clear", "stage2.inspiration").success == "1/2"
    assert table.do("stop").link_keys["inspiration"] == "yes"


def test_what_one_check_uses_up_is_kept_while_she_waits(library):
    link = f"inspiration=yes&s2.stealth=30&stage1.s1.task=waits&{THREE}"
    table = Table(library, "dnd-5e-2014", link).show("play")
    assert table.success == "3/8"
    assert table.do("roll", "all").do("next").success == "3/8"


def test_a_route_that_does_not_ask_for_it_has_the_reroll_in_every_stage(library):
    """She needs an 11, and so passes a stage three times in four."""
    link = "stealth=4&inspiration=yes&o1.perception=1&stage1.name=&stage2.name="
    assert str(calculate(library.rulesets[GAME], link).odds.success) == "9/16"
    assert str(played_out(library.rulesets[GAME], link)) == "9/16"
    table = Table(library, GAME, link)
    assert "is gone in later stages" in table.region("form").text
    assert table.do("set", "spend_once", "yes").success == "1/2"


def test_a_reroll_given_to_the_party_of_such_a_route_is_spent_once(library):
    table = Table(library, GAME, "stealth=4&o1.perception=1&stage1.name=&stage2.name=")
    assert "is gone in later stages" not in table.region("form").text
    assert table.do("set", "inspiration", "yes").success == "1/2"
