"""One test for each way that modifiers stack and change. The numbers are in ledgers/ruleset.yml."""

from random_scenes import own_ruleset

from calculators import calculate
from calculators.modifiers.matrix import Matrix


def answer(link):
    return calculate(own_ruleset("ledgers"), link)


def lines(link):
    return Matrix(answer(link).scene).ledger(0, "stealth").lines


def typed(kind, *amounts):
    numbered = enumerate(amounts, 1)
    return "&".join(f"custom{n}.amount={amount}&custom{n}.type={kind}" for n, amount in numbered)


def test_untyped_modifiers_all_add():
    assert answer(typed("untyped", 2, 3, -1, -8)).total == -4


def test_of_one_type_only_the_largest_bonus_counts():
    assert answer(typed("luck", 2, 5, 3)).total == 5


def test_of_one_type_only_the_worst_penalty_counts():
    assert answer(typed("luck", -2, -5, -3)).total == -5


def test_a_bonus_and_a_penalty_of_one_type_both_count():
    assert answer(typed("luck", 2, 5, -1, -3)).total == 2


def test_of_two_equal_bonuses_one_counts():
    assert answer(typed("luck", 3, 3)).total == 3


def test_different_types_add():
    assert answer("cloak=yes&" + typed("morale", 2)).total == 6


def test_a_type_whose_bonuses_add_still_has_one_penalty():
    assert answer(typed("dodge", 2, 5, -1, -3)).total == 4


def test_a_type_whose_penalties_add_still_has_one_bonus():
    assert answer(typed("morale", 2, 5, -1, -3)).total == 1


def test_a_suppressed_modifier_stays_in_the_breakdown_with_the_reason():
    found = [(line.amount, line.suppressed) for line in lines("cloak=yes&" + typed("luck", 3))]
    assert found == [(4, ""), (3, "does not stack with Cloak")]


def test_only_the_largest_of_a_group_counts_whatever_its_type_or_sign():
    assert answer("cloak=yes&boots=yes").total == 4
    assert answer("cloak=yes&boots=yes&mud=yes").total == -6


def test_a_suppressed_modifier_suppresses_nothing():
    assert answer("cloak=yes&boots=yes&" + typed("luck", 5)).total == 5 + 2


def test_one_that_stands_alone_shuts_out_bonuses_and_penalties():
    link = "stealth=9&assured=yes&mud=yes"
    assert answer(link).total == 7
    assert [line.suppressed for line in lines(link)] == ["nothing adds to Assured"] * 2 + [""]


def test_a_modifier_of_nothing_is_not_shown():
    assert lines("stealth=0&size=medium&custom1.amount=0") == ()


def test_a_table_names_its_row():
    assert [(line.label, line.amount) for line in lines("size=small")] == [("Size: Small", 4)]


def test_a_per_modifier_counts_whole_steps():
    assert [answer(f"o1.distance={feet}").opposing for feet in (9, 10, 29)] == [10, 9, 8]


def test_a_blank_number_is_not_a_typed_zero():
    links = "o1.distance=", "o1.distance=0", "o1.distance="
    assert [answer(link).total for link in links] == [0, -3, 0]


def test_a_field_that_does_not_apply_counts_for_nothing():
    assert answer("hood=yes").total == 0
    assert answer("hood=yes&cloak=yes").total == 5


def test_an_observer_can_take_away_a_sneaks_field_for_that_pair_only():
    [row] = Matrix(answer("hood=yes&cloak=yes&o1.keen=yes&o2.perception=0").scene).pairs
    assert [pair.ledgers["stealth"].total for pair in row] == [4, 5]


def test_a_roll_takes_the_modifiers_of_the_one_it_is_like():
    assert answer("o1.perception=3&o1.custom1.amount=2").opposing == 15


def test_two_dice_are_worth_a_fixed_amount_to_a_score_once():
    assert answer("o1.keen=yes&o1.alert=yes").opposing == 15
    assert answer("o1.dull=yes").opposing == 5


def test_any_amount_of_both_directions_cancels_in_a_score():
    assert answer("o1.keen=yes&o1.alert=yes&o1.dull=yes").opposing == 10


def test_set_replaces_the_amount():
    assert answer("haste=-20&fix=-10").total == -10


def test_set_does_not_bring_in_a_modifier_of_nothing():
    assert answer("haste=0&fix=-10").total == 0


def test_reduce_moves_towards_zero_from_either_side():
    assert [answer(f"haste={haste}&reduce=3").total for haste in (-5, 5)] == [-2, 2]


def test_reduce_never_passes_zero():
    assert [answer(f"haste={haste}&reduce=9").total for haste in (-5, 5)] == [0, 0]


def test_reduce_never_enlarges():
    assert answer("haste=-5&reduce=-3").total == -5


def test_halving_towards_zero():
    assert [answer(f"haste={haste}&halve=down").total for haste in (-5, 5, -4)] == [-2, 2, -2]


def test_halving_away_from_zero():
    assert [answer(f"haste={haste}&halve=up").total for haste in (-5, 5, -4)] == [-3, 3, -2]


def test_changes_go_set_then_reduce_then_halve_and_show_their_steps():
    [line] = lines("haste=-30&halve=down&reduce=10&fix=-20")
    assert [(step.before, step.after) for step in line.steps] == [(-30, -20), (-20, -10), (-10, -5)]


def test_stacking_compares_the_changed_amounts():
    assert answer("haste=6&halve=down&cloak=yes").total == 4
