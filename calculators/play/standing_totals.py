"""A total that stands keeps what it was rolled with, although the spell has since run out."""

from collections.abc import Iterable, Mapping, Sequence

from calculators.dice.recipe import Recipe
from calculators.frozen import Frozen
from calculators.modifiers.pair import Pair, is_fixed_in_a_total
from calculators.play.calculation import calculation_of
from calculators.rules.inputs import Value
from calculators.scene.scene import Scene


def with_totals_standing(before: Scene, after: Scene, sneaks: Iterable[str]) -> Scene:
    """The later scene, in which these sneaks' totals are still what they were in the earlier."""
    for who in sneaks:
        matrix, place = calculation_of(before).matrix, before.place_of(who)
        if not matrix.has_total(place):
            continue
        old, new, pairs = before.creature(who), after.creature(who), matrix.pairs[place]
        rolled_with, harmless = dict(new.rolled_with), dict[str, Value]()
        for key in sorted({*before.values, *after.values, *old.values, *new.values, *rolled_with}):
            old_value = rolled_with.pop(key, old.values.get(key, before.inherited(key)))
            new_value = new.values.get(key, after.inherited(key))
            if old_value == new_value or not is_fixed_in_a_total(before.ruleset, key):
                continue
            if key in new.rolled_with or _changes_her_rolls(pairs, harmless | {key: new_value}):
                rolled_with[key] = old_value
            else:
                harmless[key] = new_value
        after = after.with_creature(new._replace(rolled_with=Frozen(rolled_with)))
    return after


def _changes_her_rolls(pairs: Sequence[Pair], values: Mapping[str, Value]) -> bool:
    def rolls(pair: Pair) -> list[tuple[int, Recipe]]:
        return [(pair.ledgers[roll].total, recipe) for roll, recipe in pair.recipes.items()]

    return any(rolls(pair.given(values)) != rolls(pair) for pair in pairs)
