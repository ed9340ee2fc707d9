"""What is true between one sneak and one observer, and which effects that sets off.

A scene sets a handful of a game's inputs. So each task is worked out once with every default, a
sneak's values are laid over that and an observer's over those, and each layer evaluates again only
what reads a value that it changes. A rule that a scene leaves alone costs a pair nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from graphlib import TopologicalSorter
from types import CodeType
from typing import Any, NamedTuple, TypeVar

from calculators.rules.effects import DiceRule, Effect
from calculators.rules.expressions import Names, compiled, empty_names, evaluate, reads, variable
from calculators.rules.inputs import Input, Value
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.other_check import NO_RULE
from calculators.rules.ruleset import Placed, Ruleset

EffectT = TypeVar("EffectT", bound=Effect)
Values = Mapping[str, Value]


_Conditions = tuple[CodeType, ...]


class _Index(NamedTuple):
    needs: dict[str, frozenset[str]]
    """What each fact reads, and what decides whether each input applies, in evaluation order."""
    offered: dict[str, _Conditions]
    """The conditions of each input."""
    effects: list[Placed[Effect]]
    conditions: list[_Conditions]
    readers: dict[str, list[int]]
    """The places of the effects whose conditions read each name."""
    for_any_check: dict[int, str]
    """By its place, the id of the rule that has each effect on any check."""


class _Dependent(NamedTuple):
    """An input or a fact that may have to be worked out again."""

    key: str
    variable: str
    needs: frozenset[str]
    formula: CodeType | None
    """None for an input."""


@cache
def _index(ruleset: Ruleset) -> _Index:
    def conditions_of(placed: Placed[Effect | Input]) -> tuple[str, ...]:
        rule = ruleset.with_built_in[placed.rule]
        return tuple(when for when in (rule.when, placed.part.when) if when)

    # A ruling holds for the whole table, whatever its rule is doing.
    offered = {
        key: () if key in ruleset.rulings else conditions_of(placed)
        for key, placed in ruleset.inputs.items()
    }
    needs = {key: reads(*offered.get(key, ())) for key in ruleset.declared_inputs}
    needs |= {name: reads(fact) for name, fact in ruleset.facts.items()}
    ordered = {key: needs[key] for key in TopologicalSorter(needs).static_order() if key in needs}
    effects = list(ruleset.effects.values())
    conditions = [conditions_of(effect) for effect in effects]
    readers = defaultdict(list)
    for place, when in enumerate(conditions):
        for name in reads(*when):
            readers[name].append(place)
    return _Index(
        ordered,
        {key: tuple(map(compiled, when)) for key, when in offered.items()},
        effects,
        [tuple(map(compiled, when)) for when in conditions],
        dict(readers),
        {
            place: rule
            for place, (_, rule, effect) in enumerate(effects)
            if isinstance(effect, DiceRule) and effect.any_check
        },
    )


def evaluation_order(ruleset: Ruleset) -> tuple[str, ...]:
    """Every input and fact, each after those that it depends on."""
    return tuple(_index(ruleset).needs)


def _all_hold(conditions: _Conditions, defaults: Names, changes: Names | None = None) -> bool:
    for condition in conditions:  # noqa: SIM110 (a generator doubles the cost of a pair)
        if not eval(condition, defaults, changes):
            return False
    return True


class Active(tuple[Placed[Effect], ...]):
    """The effects that hold, in the ruleset's order.

    Equal sets are one object, so they are compared at no cost.
    """

    __hash__ = object.__hash__
    places: frozenset[int]
    by_kind: dict[type[Effect], list[Any]]


@lru_cache(maxsize=512)
def _active(ruleset: Ruleset, places: frozenset[int]) -> Active:
    active = Active(map(_index(ruleset).effects.__getitem__, sorted(places)))
    active.places, active.by_kind = places, defaultdict(list)
    for effect in active:
        active.by_kind[type(effect.part)].append(effect)
    return active


@cache
def _defaults(ruleset: Ruleset, task_id: str) -> tuple[Names, Active]:
    """Every name's value with nothing set, and the effects that hold even so."""
    index = _index(ruleset)
    names = empty_names() | {"task": task_id}
    for key in index.needs:
        if key in ruleset.facts:
            names[key] = evaluate(ruleset.facts[key], names)
        else:
            names[variable(key)] = ruleset.declared_inputs[key].part.initial
    holding = (place for place, when in enumerate(index.conditions) if _all_hold(when, names))
    return names, _active(ruleset, frozenset(holding))


@lru_cache(maxsize=512)
def _downstream(ruleset: Ruleset, keys: tuple[str, ...]) -> list[_Dependent]:
    """These inputs and all that may depend on them, in evaluation order."""
    reached, dependents = set(keys), []
    for key, needs in _index(ruleset).needs.items():
        if key in reached or not needs.isdisjoint(reached):
            reached.add(key)
            formula = compiled(ruleset.facts[key]) if key in ruleset.facts else None
            dependents.append(_Dependent(key, variable(key), needs, formula))
    return dependents


class Facts:
    """The value of every input and fact, with these `values` laid `over` others or the defaults."""

    def __init__(
        self, ruleset: Ruleset, task_id: str, values: Values, over: "Facts | None" = None
    ) -> None:
        self.ruleset, self.task_id, self.task = ruleset, task_id, ruleset.tasks[task_id].part
        self.is_other_check = task_id == ruleset.other_check.task
        """If so, nothing of the game applies but its dice rules for any check."""
        defaults, active = (over._defaults, over.active) if over else _defaults(ruleset, task_id)
        self._defaults: Names = defaults
        self._changes: Names = dict(over._changes) if over else {}
        """Only the names that have been changed, so that a pair holds little."""
        self.given: Values = {**over.given, **values} if over else values
        self._index = index = _index(ruleset)
        places = set(active.places)
        for place in {
            reader for key in self._settle(values) for reader in index.readers.get(key, ())
        }:
            if _all_hold(index.conditions[place], defaults, self._changes):
                places.add(place)
            else:
                places.discard(place)
        if self.is_other_check:
            places &= index.for_any_check.keys()
        self.active: Active = _active(ruleset, frozenset(places))

    def _settle(self, values: Values) -> set[str]:
        """Put the values in place, and return the names that this changes."""
        given, defaults, changes, changed = self.given, self._defaults, self._changes, set[str]()
        for key, name, needs, formula in _downstream(self.ruleset, tuple(values)):
            if key not in values and needs.isdisjoint(changed):
                continue
            if formula:
                value = given[key] if key in given else eval(formula, defaults, changes)
            else:
                value = given[key] if key in given and self.offers(key) else defaults[name]
            # By identity, since a blank equals 0.
            if value is not changes.get(name, defaults[name]):
                changes[name] = value
                changed.add(key)
        return changed

    def __getitem__(self, expression: str) -> Any:
        if expression in self._defaults:  # A bare name needs no evaluating.
            return self._changes.get(expression, self._defaults[expression])
        return eval(compiled(expression), self._defaults, self._changes)

    @cached_property
    def shared(self) -> list[Any]:
        """The values of the ruleset's `shared` facts."""
        return [self[name] for name in self.ruleset.shared]

    @cached_property
    def observers_light(self) -> str:
        """The kind of light that the observer carries."""
        lighting = self.ruleset.lighting
        return self[lighting.observer_light] if lighting else NO_LIGHT

    def reader(self, more: Names) -> Callable[[str], Any]:
        """A function that gives the value of an expression that reads these further names."""
        names = self._changes | more
        return lambda expression: eval(compiled(expression), self._defaults, names)

    def stored(self, key: str) -> Value:
        """An input's value as it was set, even while it does not apply."""
        return self.given.get(key, self.ruleset.inputs[key].part.initial)

    def holds(self, condition: str | None, *, unstated: bool = True) -> bool:
        return unstated if condition is None else bool(self[condition])

    def lets(self, rule: str, condition: str | None) -> bool:
        """Whether a part of a rule holds, with the rule's own condition."""
        if self.is_other_check:
            return False
        return self.holds(self.ruleset.rules[rule].when) and self.holds(condition)

    def offers(self, key: str) -> bool:
        """Whether an input applies here. One that does not counts for nothing."""
        if self.is_other_check:
            rule = self.ruleset.declared_inputs[key].rule
            if rule != NO_RULE and rule not in self._index.for_any_check.values():
                return False
        return _all_hold(self._index.offered[key], self._defaults, self._changes)

    def effects(self, kind: type[EffectT]) -> list[Placed[EffectT]]:
        return self.active.by_kind[kind]
