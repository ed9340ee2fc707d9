"""Scenes in which every pair differs: exact up to 6 × 12, and bounded beyond."""

import json
from fractions import Fraction
from urllib.parse import parse_qsl, urlencode

import pytest
from board_scenes import board_link
from random_scenes import GAMES

from calculators import calculate
from calculators.caches import forget_results
from calculators.odds import budget, elimination, job, joint
from calculators.pauses import finished
from calculators.play.overlay import scene_at
from calculators.results.answer import answer_to, finishing
from calculators.wording import percent_range


@pytest.fixture(autouse=True)
def _nothing_remembered():
    forget_results()
    yield
    forget_results()


def assert_ends_within_its_bounds(ruleset, link):
    """Returns whether there were bounds to begin with."""
    first = answer_to(scene_at(ruleset, link))
    last = finished(finishing(first))
    assert last.is_finished, link
    assert (last.refusal, last.bounds) == (None, None), link
    if first.bounds:
        assert first.odds is None
        assert first.bounds.low <= last.odds.success <= first.bounds.high, link
    return first.bounds is not None


@pytest.mark.parametrize("game", GAMES)
def test_six_sneaks_before_twelve_observers_are_exact(library, game):
    ruleset = library.rulesets[game]
    for task in ruleset.tasks:
        assert_ends_within_its_bounds(ruleset, board_link(ruleset, task, seed=0, lead=10))


@pytest.mark.parametrize("rolls", ["", "&rolls=kept"])
def test_a_chain_that_is_put_off_ends_as_it_would_have_at_once(library, monkeypatch, rolls):
    ruleset = library.rulesets["pathfinder-2e"]
    link = f"task=seek&checks=3&s1.stealth=9&s2.stealth=12&o1.perception=2&o2.perception=4{rolls}"
    at_once = answer_to(scene_at(ruleset, link)).odds
    forget_results()
    monkeypatch.setattr(job, "STEPS_AT_ONCE", 1000)
    monkeypatch.setattr(budget, "STEPS_BETWEEN_PAUSES", 100)
    assert assert_ends_within_its_bounds(ruleset, link)
    assert 0 < at_once.success < 1
    assert calculate(ruleset, link).odds == at_once


def route_link(ruleset, seed, **table):
    fields = dict(table)
    for stage in (1, 2, 3):
        own = board_link(ruleset, "hide", f"{seed} {stage}", sneaks=3, observers=4, lead=3)
        for key, value in parse_qsl(own):
            fields[key if key.startswith("s") else f"stage{stage}.{key}"] = value
    return urlencode(fields)


@pytest.mark.parametrize(
    "table",
    [
        {},
        {"stage2.rolls": "kept", "stage3.checks": 2},
        {"slips": 1, "alarm": 2},
        {"slips": 2, "slip_per": "sneak"},
    ],
    ids=urlencode,
)
def test_a_routes_bounds_hold_its_odds(library, monkeypatch, table):
    ruleset = library.rulesets["pathfinder-1e"]
    link = route_link(ruleset, 0, **table)
    expected = calculate(ruleset, link).odds
    forget_results()
    monkeypatch.setattr(joint, "_STEPS_FOR_A_FOLD", 0)
    monkeypatch.setattr(elimination, "_STEPS_AT_ONCE", 0)
    monkeypatch.setattr(elimination, "_STEPS_FOR_FIRST_BOUNDS", 2000)
    assert assert_ends_within_its_bounds(ruleset, link)
    assert calculate(ruleset, link).odds == expected


def test_a_routes_bounds_are_as_close_as_those_of_its_stages(library):
    ruleset = library.rulesets["pathfinder-1e"]
    fields = parse_qsl(board_link(ruleset, "hide", seed=0))
    link = urlencode({key if key[0] == "s" else f"stage1.{key}": value for key, value in fields})
    route = answer_to(scene_at(ruleset, f"{link}&stage2.o1.perception=5")).route
    first, second = route.stages
    expected = first.bounds.low * second.alone, first.bounds.high * second.alone
    assert (route.bounds.low, route.bounds.high) == pytest.approx(expected, abs=1e-6)


def test_a_scene_past_the_allowance_has_bounds_that_hold_its_odds(library, monkeypatch, odds):
    ruleset = library.rulesets["pathfinder-1e"]
    link = board_link(ruleset, "hide", seed=0) + "&checks=2"
    exact = calculate(ruleset, link).odds.success
    forget_results()
    monkeypatch.setattr(job, "STEPS_FOR_A_TABLE", 1000)
    monkeypatch.setattr(job, "_STEPS_FOR_LAST_BOUNDS", 200_000)
    first = answer_to(scene_at(ruleset, link)).bounds
    last = calculate(ruleset, link).bounds
    assert first.low <= last.low < exact < last.high < first.high

    status, output, _ = odds("pathfinder-1e", link, "--json")
    fields = json.loads(output)
    assert (status, fields["success"], fields["probability"]) == (0, None, None)
    assert fields["bounds"] == {"low": float(last.low), "high": float(last.high)}
    status, output, _ = odds("pathfinder-1e", link)
    assert status == 0
    assert output.splitlines()[1].startswith(percent_range(last.low, last.high))
    assert "Too large to work out exactly" in output


def test_a_crowd_is_bounded_and_not_refused(library, monkeypatch):
    monkeypatch.setattr(job, "STEPS_FOR_A_CROWD", 100_000)
    monkeypatch.setattr(job, "_STEPS_FOR_LAST_BOUNDS", 200_000)
    ruleset = library.rulesets["pathfinder-1e"]
    answer = calculate(ruleset, board_link(ruleset, "hide", 0, sneaks=10, observers=20, lead=10))
    assert (answer.odds, answer.refusal) == (None, None)
    assert 0 < answer.bounds.low < answer.bounds.high < 1


@pytest.mark.parametrize(
    ("low", "high", "shown"),
    [("0.0289", "0.0431", "2.8–4.4%"), ("0", "0.0004", "<0.1%"), ("0.5", "0.9991", "50–100%")],
)
def test_bounds_are_rounded_outwards(low, high, shown):
    assert percent_range(Fraction(low), Fraction(high)) == shown
