"""Elimination against every way that the dice can fall, and bounds against exact odds."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from board_scenes import board_link
from oracle import Oracle
from random_scenes import GAMES, link_in_a_row, own_ruleset, random_link

from calculators import StealthbookError
from calculators.dice.die import Die
from calculators.modifiers.pair_states import Aim
from calculators.odds import elimination, joint
from calculators.odds.bounds import Bounds
from calculators.odds.budget import Budget, Estimate
from calculators.odds.elimination import bounds_met, exactly_met
from calculators.odds.groups import Rival, Roller, grouped
from calculators.odds.in_a_row import chance_through
from calculators.odds.packing import packed
from calculators.pauses import finished
from calculators.play.calculation import Calculation
from calculators.play.overlay import scene_at

CARRYING = ("new-era", "pathfinder-2e", "starfinder-1e")


def drawn(random):
    """Loaded dice, and thresholds of every kind: none, plain, and with a coin."""

    def die():
        return Die({face: random.randint(1, 3) for face in random.sample(range(7), 4)})

    def threshold():
        return (
            None if random.random() < 0.2 else 2 * random.randint(-4, 0) + (random.random() < 0.2)
        )

    rollers = [Roller(die()) for _ in range(random.randint(2, 5))]
    numbers = random.choice([(1, 1), (1, 1, 1), (2, 1), (1, 1, 1, 1), (1, 1, 2)])
    rivals = [Rival(Roller(die(), n), tuple(threshold() for _ in rollers)) for n in numbers]
    return rollers, rivals


def enumerated(least, rollers, rivals):
    members = [(die, thresholds) for (die, number), thresholds in rivals for _ in range(number)]

    def halves_won(lead, threshold):
        if threshold is None or 2 * lead >= threshold:
            return 2
        return 1 if 2 * lead + 1 == threshold else 0

    enough = total = 0
    for way in product(*(die.weights.items() for die, _ in members)):
        by_count = [prod(weight for _, weight in way)]
        for place, (die, _) in enumerate(rollers):
            met = [(face, own[place]) for (face, _), (_, own) in zip(way, members, strict=True)]
            won = sum(
                weight * prod(halves_won(result - face, threshold) for face, threshold in met)
                for result, weight in die.weights.items()
            )
            lost = die.total * 2 ** len(members) - won
            shifted = zip([*by_count, 0], [0, *by_count], strict=True)
            by_count = [same * lost + fewer * won for same, fewer in shifted]
        enough, total = enough + sum(by_count[least:]), total + sum(by_count)
    return Fraction(enough, total)


def test_elimination_and_its_bounds_agree_with_enumeration():
    in_doubt = inexact = 0
    for seed in range(120):
        random = Random(seed)
        rollers, rivals = drawn(random)
        least = random.choice((len(rollers), len(rollers), (len(rollers) + 1) // 2))
        expected = enumerated(least, rollers, rivals)
        demands = packed(least, rollers, grouped(rivals), Budget())
        assert finished(exactly_met(demands, Budget())) == expected, seed
        bounds = finished(bounds_met(demands, steps=0))
        assert bounds.low <= expected <= bounds.high, seed
        in_doubt += 0 < expected < 1
        inexact += bounds.low < bounds.high
    assert in_doubt > 100
    assert inexact > 30


def test_too_many_coins_to_lay_out_are_bounded():
    die = Die(dict.fromkeys(range(4), 1))
    rollers = [Roller(die)] * 8
    rivals = [Rival(Roller(die), (-3,) * 8), Rival(Roller(die), (-2, -4, None, -1) * 2)]
    low, high = (
        finished(exactly_met(packed(8, rollers, grouped(rivals), budget), budget))
        for budget in (Budget(estimate=Estimate(side, {})) for side in ("low", "high"))
    )
    assert low < enumerated(8, rollers, rivals) < high


def bounds_of_scene(calculation):
    steps, found = calculation.series.steps(Aim()), {}
    sides = (Budget(estimate=Estimate(side, found)) for side in ("low", "high"))
    return Bounds(*(finished(chance_through([steps], budget)) for budget in sides))


@pytest.fixture
def never_folding(monkeypatch):
    monkeypatch.setattr(joint, "_STEPS_FOR_A_FOLD", 0)
    monkeypatch.setattr(elimination, "_STEPS_FOR_FIRST_BOUNDS", 0)


@pytest.mark.usefixtures("never_folding")
def test_elimination_agrees_with_the_oracle(monkeypatch):
    workshop, eliminations = own_ruleset("workshop"), []

    def counted(demands, budget):
        eliminations.append(demands)
        return elimination.chance_met(demands, budget)

    monkeypatch.setattr(joint, "chance_met", counted)
    compared = 0
    for task, seed in product(workshop.game_tasks, range(60)):
        scene = scene_at(workshop, random_link(workshop, task, f"elimination {seed}"))
        eliminations.clear()
        result = Calculation(scene).result
        if eliminations and not isinstance(result, StealthbookError):
            assert result.success == Oracle(scene).odds()[0], (task, seed)
            compared += 1
    assert compared > 20


@pytest.mark.parametrize("game", GAMES)
def test_elimination_agrees_with_the_fold_and_lies_in_its_bounds(library, game, monkeypatch):
    ruleset, in_doubt = library.rulesets[game], 0
    monkeypatch.setattr(elimination, "_STEPS_FOR_FIRST_BOUNDS", 0)
    for task in ruleset.tasks:
        scene = scene_at(ruleset, board_link(ruleset, task, seed=0, sneaks=3, observers=4))
        monkeypatch.setattr(joint, "_STEPS_FOR_A_FOLD", 10**9)
        if (folded := Calculation(scene).result) is None:
            continue
        monkeypatch.setattr(joint, "_STEPS_FOR_A_FOLD", 0)
        assert Calculation(scene).result == folded, task
        bounds = bounds_of_scene(Calculation(scene))
        assert bounds.low <= folded.success <= bounds.high, task
        in_doubt += 0 < folded.success < 1
    assert in_doubt


@pytest.mark.usefixtures("never_folding")
def test_bounds_hold_the_odds_of_checks_that_carry_states(library):
    rulesets = [own_ruleset("workshop")] * 3 + [library.rulesets[game] for game in CARRYING]
    followed = telling = 0
    for number, ruleset in enumerate(rulesets):
        for task, seed in product(ruleset.game_tasks, range(8)):
            link = link_in_a_row(ruleset, task, f"bounds {number} {seed}")
            calculation = Calculation(scene_at(ruleset, link))
            result = calculation.result
            if result is None or isinstance(result, StealthbookError):
                continue
            bounds = bounds_of_scene(calculation)
            assert bounds.low <= result.success <= bounds.high, (ruleset.id, link)
            if calculation.series.steps(Aim()).tracked:
                followed += 1
                telling += 0 < bounds.low < bounds.high < 1
    assert followed > 30
    assert telling > 5


def test_arithmetic_on_bounds_holds_every_value_between_them():
    random = Random(0)
    for _ in range(200):
        first, second = (
            sorted(Fraction(random.randint(-9, 9), 9) for _ in range(3)) for _ in range(2)
        )
        one, other = Bounds(first[0], first[2]), Bounds(second[0], second[2])
        bounds = 1 - (one * other - other) + Fraction(1, 3) * one
        value = 1 - (first[1] * second[1] - second[1]) + Fraction(1, 3) * first[1]
        assert bounds.low <= value <= bounds.high
