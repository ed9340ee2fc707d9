"""A sneak who was keeping still is so no longer once the GM moves her."""

from collections.abc import Collection
from functools import lru_cache

from calculators.frozen import Frozen
from calculators.modifiers.facts import Facts
from calculators.rules.inputs import Value, scope_of
from calculators.rules.ruleset import Ruleset
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import with_value


def no_longer_still(round_: Scene, movers: Collection[str]) -> Scene:
    """The round with any of these sneaks who was still going at the game's usual pace."""
    for key, still in _ways_to_be_still(round_.ruleset):
        usual = round_.ruleset.inputs[key].part.initial
        if len(movers) == len(round_.sneaks) and round_.inherited(key) == still:
            round_ = with_value(round_, Field(""), key, usual)
        for who in movers:
            if round_.creature(who).values.get(key, round_.inherited(key)) == still:
                round_ = with_value(round_, Field("", who), key, usual)
    return round_


@lru_cache(maxsize=16)
def _ways_to_be_still(ruleset: Ruleset) -> list[tuple[str, Value]]:
    """The party's choices that make a total stand, in a game where it usually does not."""

    def stands(values: dict[str, Value]) -> bool:
        facts = Facts(ruleset, ruleset.main_task, Frozen(values))
        return facts.holds(facts.task.stands, unstated=False)

    if stands({}):
        return []
    return [
        (key, choice)
        for key, (_, _, spec) in ruleset.inputs.items()
        if spec.for_all and scope_of(key) == "sneak"
        for choice in spec.options.values()
        if stands({key: choice})
    ]
