"""Corners of the dice, each counted out on the six-sided dice of workshop/ruleset.yml."""

from fractions import Fraction
from pathlib import Path

import pytest
from parts import parts_of
from random_scenes import own_ruleset

from calculators import LinkError, StealthbookError, calculate
from calculators.play.calculation import Calculation
from calculators.play.grid import grid_of
from stealthbook.loading import load_library


def answer(link):
    return calculate(own_ruleset("workshop"), link)


def success(link):
    return answer(link).odds.success


def test_a_taken_roll_keeps_its_held_bonus_die():
    link = "takes=yes&blessed=yes&roll=4&o1.roll=6&ruling.ties=sneak"
    assert success(link) == Fraction(1, 2)
    assert [success(f"{link}&roll_bonus={bonus}") for bonus in (1, 2)] == [0, 1]


def test_a_called_total_stands_when_the_roll_is_taken():
    link = "takes=yes&blessed=yes&o1.roll=6&ruling.ties=sneak"
    assert [success(f"{link}&total={total}") for total in (5, 6)] == [0, 1]


def test_each_way_of_sharing_makes_its_own_roll():
    link = "share=leader&s2.share=leader&s3.share=best&s4.share=best&o1.roll=4&ruling.ties=sneak"
    assert success(link) == Fraction(1, 2) * Fraction(3, 4)


def test_a_search_is_one_throw_whatever_its_dice_for_each_sneak():
    # The first die must show 3 or less to miss one sneak; both, 5 or less to miss the other.
    link = "task=patrol&roll=2&s2.roll=2&o1.s2.keen=yes&o1.s2.cover=2"
    assert success(link) == Fraction(1, 2) * Fraction(5, 6)


def test_a_rescue_looks_to_the_sneaks_own_first_contest():
    # The second sneak skips the passive score, and takes 5 on a 1 or a 2.
    link = "task=twice&roll=6&s2.stroke=yes&o1.s2.absent=yes&o1.roll=3&ruling.ties=sneak"
    assert success(link) == 1


def test_a_natural_1_moves_a_band_that_has_no_margin():
    outcomes = answer("task=degrees&lucky=yes&stealth=-20").odds.outcomes
    assert outcomes == {"unseen": 0, "sensed": Fraction(5, 6), "placed": Fraction(1, 6), "seen": 0}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("plain_roll=4&plain_roll_bonus=2", "plain_roll_bonus: the die's own face counts"),
        ("stealth=2&plain_total=9", "plain_total: “9” is beyond this roll, which gives 3 to 8"),
    ],
)
def test_a_bonus_cannot_pass_for_a_natural_face(fields, cause):
    with pytest.raises(LinkError, match=cause):
        answer(f"task=degrees&{fields}")


def test_held_dice_count_for_the_first_check_only():
    assert success("roll=6&o1.roll=1&checks=3&ruling.ties=sneak") == Fraction(21, 36) ** 2


def test_an_outcome_that_spreads_reaches_every_observer():
    def verdicts(task):
        link = f"task={task}&roll=3&o1.perception=9&o1.roll=6&o2.perception=-9&o2.roll=1"
        [row] = grid_of(Calculation(answer(link).scene))
        return [look.verdict for cell in row for look in cell.looks]

    assert verdicts("opposed") == ["seen", "unseen"]
    assert verdicts("patrol") == ["seen", "seen"]


def test_a_prohibition_by_one_observer_leaves_the_others_their_odds():
    report = answer("o1.watching=yes&o2.perception=0&ruling.ties=sneak")
    watching, other = parts_of(report).observers
    assert (report.allowed, report.as_json()["success"], watching.odds) == (False, None, None)
    assert report.odds.success == other.odds.success == Fraction(21, 36)


def test_the_number_of_searches_cannot_depend_on_a_sneak(tmp_path):
    rules = (Path(__file__).parent / "workshop" / "ruleset.yml").read_text(encoding="utf-8")
    changed = rules.replace("repeats: observer.searches", "repeats: rerolls")
    (tmp_path / "changed").mkdir()
    (tmp_path / "changed" / "ruleset.yml").write_text(changed, encoding="utf-8")
    with pytest.raises(StealthbookError, match="`repeats` cannot depend on “rerolls”"):
        load_library([tmp_path], ["changed"])
