"""Each limit is answered up to its edge, and refused by name past it."""

from fractions import Fraction

import pytest
from parts import parts_of
from random_scenes import GAMES, own_ruleset

from calculators import LinkError, TooLargeError, calculate
from calculators.odds.budget import MAX_STEPS, Budget
from calculators.odds.joint import fold
from calculators.pauses import finished
from calculators.play.calculation import Calculation


def answer(link):
    return calculate(own_ruleset("workshop"), link)


def sneaks(count, lead=12):
    return "&".join(f"s{n + 1}.stealth={lead + n}" for n in range(count))


def observers(count):
    """No two alike."""
    return "&".join(
        f"o{n + 1}.perception={n % 10}&o{n + 1}.custom1.amount={-n // 10}" for n in range(count)
    )


def steps_for(ruleset, link):
    budget = Budget()
    assert (
        0 < finished(Calculation(calculate(ruleset, link).scene).finding_odds(budget)).success < 1
    )
    return MAX_STEPS - budget.steps


def test_twelve_sneaks():
    assert len(answer(sneaks(12)).scene.sneaks) == 12
    with pytest.raises(LinkError, match=r"s13\.stealth: a scene has 12 sneaks at most"):
        answer(sneaks(13))


def test_two_hundred_observers():
    assert len(answer(observers(200)).scene.observers) == 200
    with pytest.raises(LinkError, match=r"o201\.perception: a scene has 200 observers at most"):
        answer(observers(201))


def test_two_hundred_observers_in_groups():
    assert answer("stealth=6&o1.count=150&o2.count=50").odds.success == 1
    with pytest.raises(LinkError, match=r"o2\.count: a scene has 200 observers at most, all"):
        answer("o1.count=150&o2.count=51")


def test_a_hundred_checks():
    assert answer("checks=100").odds.success == Fraction(1, 2) ** 100
    with pytest.raises(LinkError, match="checks: “101” is not a whole number from 1 to 100"):
        answer("checks=101")


def test_a_hundred_checks_counts_those_of_one_attempt():
    assert answer("checks=50&slow=yes").odds.success == Fraction(1, 2) ** 100
    with pytest.raises(TooLargeError, match="100 checks in a row at most; this has 102"):
        answer("checks=51&slow=yes").as_json()


def test_a_link_of_sixty_four_kilobytes():
    assert answer("stealth=5".ljust(64 * 1024, "&")).total == 5
    with pytest.raises(TooLargeError, match="64 kB"):
        answer("stealth=5".ljust(64 * 1024 + 1, "&"))


def test_twelve_stages():
    def route(length):
        return "&".join(f"stage{n + 1}.o1.perception=0" for n in range(length))

    assert answer(route(12)).odds.success == Fraction(1, 2) ** 12
    with pytest.raises(LinkError, match=r"stage13\.o1\.perception: a route has 12 stages at most"):
        answer(route(13))


def test_a_fold_of_ten_thousand_states():
    def folded(first, second):
        needs = {(need, 0): 1 for need in range(first)}, {(0, need): 1 for need in range(second)}
        return fold(*needs, Budget())

    assert len(folded(100, 100)) == 10_000
    with pytest.raises(TooLargeError, match="more than 10,000 states"):
        folded(100, 101)


def test_work_past_the_allowance_is_refused_by_name():
    with pytest.raises(TooLargeError, match="more than the work allowed"):
        finished(Calculation(answer(sneaks(3)).scene).finding_odds(Budget(100)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("pathfinder-1e", "new-era")
def test_the_largest_scene_is_answered_exactly(library, game):
    ruleset = library.rulesets[game]
    largest = f"{sneaks(12, lead=24)}&{observers(200)}"
    report = calculate(ruleset, f"{largest}&checks=100")
    assert (report.refusal, report.bounds) == (None, None)
    assert sum(report.odds.outcomes.values()) == 1
    assert 0 < report.odds.success <= calculate(ruleset, largest).odds.success


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("pathfinder-1e", "new-era", "dnd-3-5", "dnd-5e-2014")
def test_a_full_table_is_never_refused(library, game):
    ruleset = library.rulesets[game]
    for task in ruleset.tasks:
        report = calculate(ruleset, f"task={task}&{sneaks(6)}&{observers(12)}&checks=10")
        assert not report.refusal
        answered = parts_of(report)
        assert all(one.odds for one in answered.sneaks + answered.observers) == report.allowed


def test_ten_times_the_observers_is_at_most_ten_times_the_work(library):
    ruleset = library.rulesets["pathfinder-1e"]
    few, many = (steps_for(ruleset, f"{sneaks(4)}&{observers(count)}") for count in (20, 200))
    assert many <= 10 * few


def test_ten_times_the_checks_is_hardly_more_work(library):
    ruleset = library.rulesets["pathfinder-1e"]
    link = f"{sneaks(4)}&{observers(12)}"
    assert steps_for(ruleset, f"{link}&checks=100") < 2 * steps_for(ruleset, f"{link}&checks=10")


def test_an_outcome_that_cannot_happen_costs_nothing(library):
    """Here “eluded”, which only an observer who is already alert can give."""
    listeners = "&".join(f"o{n + 1}.listen={n % 2}" for n in range(200))
    link = f"task=move-silently&{sneaks(12)}&{listeners}"
    once, often = (calculate(library.rulesets["dnd-3-5"], f"{link}&checks={n}") for n in (1, 100))
    assert 0 < once.odds.success < 1
    assert often.odds.success == once.odds.success**100
