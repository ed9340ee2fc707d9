"""What a route's party has one use of, such as a reroll, and holds from stage to stage.

A stage that gives a sneak something else, or nothing, leaves the party's supply untouched.
"""

from collections.abc import Iterable

from calculators.modifiers.carried import Placement
from calculators.modifiers.carried_values import once_only
from calculators.modifiers.steps import Spent, Supply
from calculators.rules.inputs import Value
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import with_play, with_value


def held_in(route: Scene, stage: Scene) -> Spent:
    """The party's supplies that are at hand in a stage or a round, if the route counts them."""
    return _at_hand(route, stage) if route.stages and route.table.spend_once else frozenset()


def has_supplies(route: Scene) -> bool:
    """Whether the party holds anything of which it has one use."""
    return bool(_at_hand(route, route))


def _at_hand(route: Scene, stage: Scene) -> Spent:
    return frozenset(
        Supply(place, key)
        for key, spent in once_only(route.ruleset).items()
        for place in range(min(len(route.sneaks), len(stage.sneaks)))
        if spent != _value(route, place, key) == _value(stage, place, key)
    )


def _value(scene: Scene, sneak: int, key: str) -> Value:
    return scene.sneaks[sneak].values.get(key, scene.inherited(key))


def without(stage: Scene, spent: Spent) -> Scene:
    """A stage in which these supplies are used up."""
    for sneak, key in sorted(spent):
        owner = Field("", stage.sneaks[sneak].id)
        stage = with_value(stage, owner, key, once_only(stage.ruleset)[key])
    return stage


def spent_in_play(route: Scene) -> Spent:
    places = {sneak.id: place for place, sneak in enumerate(route.sneaks)}
    return frozenset(Supply(places[who], key) for who, key in route.play.spent if who in places)


def with_spent_noted(route: Scene, planned: Scene, round_: Scene) -> Scene:
    """The route, knowing what this round of the `planned` stage lacks, or has been given back."""
    spent = (spent_in_play(route) | held_in(route, planned)) - held_in(route, round_)
    return _with_spent(route, spent & held_in(route, route))


def with_carried_spent(route: Scene, round_: Scene, carried: Iterable[Placement]) -> Scene:
    """The route without the supplies that this round's results use up."""
    gone = once_only(route.ruleset)
    used = {(sneak, value.key) for value, sneak, _ in carried if gone.get(value.key) == value.value}
    spent = frozenset(supply for supply in held_in(route, round_) if supply in used)
    return _with_spent(route, spent_in_play(route) | spent)


def _with_spent(route: Scene, spent: Spent) -> Scene:
    return with_play(route, spent=frozenset((route.sneaks[sneak].id, key) for sneak, key in spent))
