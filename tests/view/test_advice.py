"""The chances here are counts of the 400 pairs of two d20s."""

from fractions import Fraction
from itertools import product

from calculators import calculate
from calculators.advice.advice import advise


def wins(lead):
    pairs = product(range(1, 21), repeat=2)
    return Fraction(sum(own + lead >= other for own, other in pairs), 400)


def advice_on(library, game, link):
    steps = advise(calculate(library.rulesets[game], link).scene)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return finished.value


def test_the_curve_is_the_chance_at_each_modifier(library):
    curve = advice_on(library, "pathfinder-1e", "stealth=7&o1.perception=4").curve
    assert curve == [(shift, wins(3 + shift)) for shift in range(-10, 11, 2)]


def test_the_three_best_changes_come_first_and_work_when_tapped(pathfinder, library):
    link = "stealth=10&move=full&o1.perception=15"
    changes = advice_on(library, "pathfinder-1e", link).what_ifs
    assert len(changes) == 3
    assert [change.gain for change in changes] == sorted(
        (change.gain for change in changes), reverse=True
    )
    for change, button in zip(
        changes, pathfinder(link).advice().having("data-what-if"), strict=True
    ):
        assert Fraction(pathfinder(link).press(button).success) == wins(-10) + change.gain


def test_only_rulings_that_matter_are_named_with_the_other_odds(library):
    def others(link):
        found = advice_on(library, "pathfinder-1e", link).alternatives
        return {(result.key, result.reading): result.odds.success for result in found}

    even = others("stealth=5&o1.perception=5")
    assert even["ruling.ties", "observer"] == wins(-1)
    assert not any(key == "ruling.halving" for key, _ in even)
    assert others("stealth=50&o1.perception=5") == {}


def test_a_stationary_sneak_is_told_to_keep_or_reroll(table):
    scene = "move=still&stealth=0&o1.passive=12&o1.perception=2&roll="
    assert "Keep this result" in table("new-era", scene + "18").advice().text
    assert "Roll again" in table("new-era", scene + "2").advice().text


def test_a_scene_too_large_for_advice_says_so_and_keeps_its_answer(pathfinder):
    table = pathfinder("&".join(f"o{n}.perception={n % 9}" for n in range(1, 200)))
    assert table.success
    assert "too large" in table.show("odds").advice().text
