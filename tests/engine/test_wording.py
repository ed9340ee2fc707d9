from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.wording import listed, percent, points, short_fraction, signed

TINY = Fraction(1, 20**400)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (TINY, "<0.1%"),
        (Fraction(1, 2001), "<0.1%"),
        (Fraction(1, 2000), "0.1%"),
        (Fraction(21, 40), "52.5%"),
        (Fraction(7, 10), "70%"),
        (Fraction(399, 400), "99.8%"),
        (Fraction(1999, 2000), ">99.9%"),
        (1 - TINY, ">99.9%"),
        (Fraction(1), "100%"),
    ],
)
def test_percentages(chance, shown):
    assert percent(chance) == shown


@given(st.integers(1, 999), st.integers(3, 400), st.booleans())
def test_only_certainty_shows_as_0_or_100(numerator, digits, near_one):
    chance = Fraction(numerator, 10**digits)
    assert percent(1 - chance if near_one else chance) not in ("0%", "100%")


def test_a_fraction_is_shown_only_if_short_and_uncertain():
    chances = Fraction(21, 40), Fraction(0), Fraction(1), TINY
    assert [short_fraction(chance) for chance in chances] == ["21/40", "", "", ""]


def test_signs_use_a_real_minus():
    assert [signed(number) for number in (-5, 0, 5)] == ["−5", "+0", "+5"]
    assert [points(Fraction(hundredths, 100)) for hundredths in (21, -4)] == [
        "+21 points",
        "−4 points",
    ]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("", ""),
        ("A", "A"),
        ("AB", "A and B"),
        ("ABC", "A, B and C"),
        ("ABCDE", "A, B, C and 2 others"),
    ],
)
def test_lists(words, shown):
    assert listed(list(words)) == shown
