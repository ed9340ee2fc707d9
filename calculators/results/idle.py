"""Values that are set but change nothing, each with the reason."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.modifiers.facts import Facts
from calculators.modifiers.light import carried_kind, is_shared, lights_on, shared_values
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair
from calculators.rules.effects import Note
from calculators.rules.house import house_of
from calculators.rules.inputs import Value, scope_of
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of

Cell = tuple[int, int]
"""The places of a sneak and an observer."""


class Unused(NamedTuple):
    who: str
    """A creature's id. Empty for what the scene sets."""
    label: str
    reason: str
    rule: str


def unused_in(matrix: Matrix, *, explained_only: bool = False) -> list[Unused]:
    """The values that change nothing. With `explained_only`, those that the rules explain."""
    scene, ruleset = matrix.scene, matrix.scene.ruleset
    rows, columns = range(len(scene.sneaks)), range(len(scene.observers))
    owners = [("", scene.values, [(row, column) for row in rows for column in columns])]
    for row, sneak in enumerate(scene.sneaks):
        owners.append((sneak.id, sneak.values, [(row, column) for column in columns]))
    for column, observer in enumerate(scene.observers):
        owners.append((observer.id, observer.values, [(row, column) for row in rows]))
    asked = {key for idle in ruleset.idle for key in idle.part.about} if explained_only else None
    is_lit = is_shared([[pair.facts for pair in row] for row in matrix.pairs])
    lighting_keys = _lighting_keys(ruleset) if is_lit or scene.board else set()
    return [
        Unused(who, ruleset.inputs[key].part.describe(values[key]), *reason)
        for who, values, cells in owners
        for key, reason in _unused_keys(matrix, values, cells, asked, lighting_keys)
    ]


def by_reason(unused: Iterable[Unused]) -> list[Unused]:
    """One line for each reason, however many creatures it concerns."""
    alike: dict[str, list[Unused]] = {}
    for line in unused:
        alike.setdefault(line.reason, []).append(line)
    merged = []
    for reason, lines in alike.items():
        labels = ", ".join(dict.fromkeys(line.label for line in lines))
        rule, *others = {line.rule for line in lines}
        merged.append(Unused("", labels, reason, "" if others else rule))
    return merged


def _lighting_keys(ruleset: Ruleset) -> set[str]:
    """The inputs that decide what light falls on anyone, and who sees it."""
    names = list(ruleset.shared)
    if lighting := ruleset.lighting:
        names += [lighting.sneak_light, lighting.blocked_by, lighting.noticed_by]
    return ruleset.names_behind(*names)


def _unused_keys(
    matrix: Matrix,
    values: Frozen[str, Value],
    cells: Sequence[Cell],
    asked: set[str] | None,
    lighting_keys: set[str],
) -> Iterator[tuple[str, tuple[str, str]]]:
    """The keys of one owner's values that change nothing, each with a reason and its rule.

    Of two values that do the same thing, only the first counts as unused.
    """
    scene = matrix.scene
    taking_part = (cell for cell in cells if scene.task_of(scene.sneaks[cell[0]]))
    pairs = [matrix.pairs[row][column] for row, column in taking_part]
    pairs = [pair for pair in pairs if pair.takes_part and not pair.forbidden]
    pairs = [pair for pair in pairs if not pair.facts.is_other_check]
    if not pairs:
        return
    unused_so_far: Frozen[str, Value] = Frozen()
    for key, value in sorted(values.items()):
        _, rule, spec = scene.ruleset.inputs[key]
        if spec.is_initial(value) or scope_of(key) == "ruling":
            continue
        if rule in house_of(scene.ruleset).aside:
            continue
        if scene.board and (key in lighting_keys or key in scale_of(scene.ruleset).inputs):
            # What these do depends on where everyone stands.
            continue
        if asked is not None and key not in asked:
            continue
        reason = next(filter(None, (_stated_reason(pair.facts, key) for pair in pairs)), None)
        if reason is None and (asked is not None or spec.sense or spec.column == "size"):
            # A creature's size and senses come with it. No one set them to change this check.
            continue
        without = unused_so_far.put(key, spec.initial)
        if key in lighting_keys and _may_move_light(matrix, cells, without):
            is_idle = _is_lit_the_same(matrix, set(cells), without)
        else:
            is_idle = all(_is_same(pair, without) for pair in pairs)
        if is_idle:
            unused_so_far = without
            yield key, reason or (_plain_reason(pairs[0], unused_so_far), rule)


def _plain_reason(pair: Pair, values: Frozen[str, Value]) -> str:
    """Why these values change nothing, where the rules do not say: perhaps a carried light."""
    lighting = pair.facts.ruleset.lighting
    if lighting and carried_kind(pair.facts, lighting.observer_light) != NO_LIGHT:
        key = lighting.observer_light
        if key not in values and not _is_same(pair.given(Frozen({key: NO_LIGHT})), values):
            light = pair.facts.ruleset.inputs[key].part.choices[carried_kind(pair.facts, key)]
            return f"No effect, because of the {light.lower()}."
    return "No effect in this check."


def _stated_reason(facts: Facts, key: str) -> tuple[str, str] | None:
    for _, rule, idle in facts.ruleset.idle:
        if key in idle.about and facts.holds(idle.when):
            return idle.reason, rule
    return None


def _may_move_light(matrix: Matrix, cells: Sequence[Cell], values: Frozen[str, Value]) -> bool:
    """Whether the values may change a light. False if these cells alone show that they cannot."""
    lighting = matrix.scene.ruleset.lighting
    own = [matrix.pairs[row][column].facts for row, column in cells]
    if lighting and lighting.light_distance in values:
        distances = {facts.given.get(lighting.light_distance) for facts in own}
        if len(distances) > 1:  # They may be what sets the sneaks apart.
            return True
    return any(
        _light_from(_unshared(facts, Frozen())) != _light_from(_unshared(facts, values))
        for facts in own
    )


def _light_from(facts: Facts) -> list[object]:
    """What one pair adds to the light on everyone."""
    names, lighting = list(facts.ruleset.shared), facts.ruleset.lighting
    if lighting is None:
        return [facts[name] for name in names]
    names += [lighting.observer_light, lighting.blocked_by, lighting.noticed_by]
    return [facts.stored(lighting.sneak_light), *(facts[name] for name in names if name)]


def _is_lit_the_same(matrix: Matrix, cells: set[Cell], values: Frozen[str, Value]) -> bool:
    """Whether every pair is as it was, once these cells have these values and lights fall anew."""
    rows = [
        [
            _unshared(pair.facts, values if (row, column) in cells else Frozen())
            for column, pair in enumerate(pairs)
        ]
        for row, pairs in enumerate(matrix.pairs)
    ]
    shared = shared_values(rows, lights_on(rows))
    for row, sneak in enumerate(matrix.scene.sneaks):
        if not matrix.scene.task_of(sneak):
            continue
        for column, pair in enumerate(matrix.pairs[row]):
            facts = rows[row][column]
            changes = {name: facts[name] for name in pair.facts.given if name not in facts.given}
            changes |= shared[row][column]
            if (row, column) in cells:
                changes |= values
            if changes and not _is_same(pair, Frozen(changes)):
                return False
    return True


@lru_cache(maxsize=384)
def _unshared(facts: Facts, values: Frozen[str, Value]) -> Facts:
    """A pair's facts with these values, and without what other pairs share with it."""
    own = {key: value for key, value in facts.given.items() if key not in facts.ruleset.facts}
    if not values and len(own) == len(facts.given):
        return facts
    return Facts(facts.ruleset, facts.task_id, {**own, **values})


def _is_same(pair: Pair, values: Frozen[str, Value]) -> bool:
    other = pair.given(values)
    return (
        _other_effects(pair.facts) == _other_effects(other.facts)
        and (pair.check, pair.forbidden, pair.limits)
        == (other.check, other.forbidden, other.limits)
        and pair.ledgers == other.ledgers
    )


@lru_cache(maxsize=64)
def _other_effects(facts: Facts) -> list[object]:
    """Everything that a pair's facts decide, apart from its totals and limits."""
    task, ruleset = facts.task, facts.ruleset
    asked = [task.checks, task.group_check, task.fresh_rolls, task.stay_alert, task.may_keep]
    asked += [task.stands, *(carry.part.when for carry in ruleset.carries)]
    asked += [ruleset.facts[name] for name in ruleset.shared if name not in ruleset.light_levels]
    return [facts.effects(Note), *(facts[expression] for expression in asked if expression)]
