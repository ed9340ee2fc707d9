"""What would change the answer. Each question tries variants of the scene.

They are generators that pause after every variant, so that a new edit never waits for them.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from calculators.errors import StealthbookError
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.values import write_value
from calculators.odds.budget import Budget
from calculators.odds.procedure import Odds
from calculators.pauses import Paused
from calculators.play.calculation import Calculation, calculation_of
from calculators.results.ranges import Point
from calculators.results.remarks import applied
from calculators.rules.effects import Note
from calculators.rules.inputs import scope_of
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import unrolled, with_value

MAX_PAIRS = 150
CHART_SHIFTS = range(-10, 11, 2)
MOST_CHANGES = 3
MOST_CREATURES_TRIED = 4


class Alternative(NamedTuple):
    """Another reading of a ruling that matters to this scene."""

    key: str
    reading: str
    odds: Odds | None


class WhatIf(NamedTuple):
    label: str
    key: str
    text: str
    gain: Fraction


@dataclass
class Advice:
    alternatives: list[Alternative] = field(default_factory=list)
    rerolled: Fraction | None = None
    """The chance with a fresh roll, where a held one may be kept instead."""
    what_ifs: list[WhatIf] = field(default_factory=list)
    curve: list[Point] = field(default_factory=list)
    is_complete: bool = False


def is_small(scene: Scene) -> bool:
    """Whether a scene is small enough for variants of it to be tried."""
    return all(
        len(stage.sneaks) * len(stage.observers) <= MAX_PAIRS for stage in (scene, *scene.stages)
    )


def advise(scene: Scene) -> Paused[Advice]:
    """The advice for a scene.

    All variants share one budget, and what it does not reach is left out.
    """
    advice, budget = Advice(), Budget()
    now, before_dice = calculation_of(scene), calculation_of(unrolled(scene))
    with suppress(StealthbookError):
        if is_small(scene):
            advice.alternatives = yield from _alternatives(now, budget)
            advice.rerolled = yield from _rerolled(now, budget)
            advice.what_ifs = yield from _what_ifs(before_dice, budget)
            advice.curve = yield from _curve(before_dice, budget)
            advice.is_complete = True
    return advice


def decisive(now: Calculation, most: int) -> tuple[list[int], list[int]]:
    """The places of the weakest sneaks, and of the sharpest observers."""
    budget = Budget()

    def lowest(odds: dict[int, Odds | None]) -> list[int]:
        return sorted(odds, key=lambda place: own.success if (own := odds[place]) else 0)[:most]

    observers = dict.fromkeys(batch.observer for batch in now.check.batches)
    weakest = lowest({place: now.odds_within(budget, sneak=place) for place in now.check.active})
    return weakest, lowest({place: now.odds_within(budget, observer=place) for place in observers})


def _alternatives(now: Calculation, budget: Budget) -> Paused[list[Alternative]]:
    def result(calculation: Calculation) -> Paused[tuple[Odds | None, set[str]]]:
        odds = (yield from calculation.finding_odds(budget)) if calculation.matrix.allowed else None
        return odds, set(applied(calculation.matrix, Note))

    scene, found = now.scene, []
    ours = yield from result(now)
    for key, ruling in scene.ruleset.rulings.items():
        for reading in ruling.part.as_input.options.values():
            if reading != scene.inherited(key):
                theirs = yield from result(Calculation(with_value(scene, Field(key), key, reading)))
                if theirs != ours:
                    found.append(Alternative(key, reading, theirs[0]))
                yield
    return found


def _rerolled(now: Calculation, budget: Budget) -> Paused[Fraction | None]:
    scene, sneaks = now.scene, []
    for sneak, (pair, *_) in zip(scene.sneaks, now.matrix.pairs, strict=True):
        may_keep = pair.facts.holds(pair.facts.task.may_keep, unstated=False)
        sneaks.append(sneak._replace(held=Frozen()) if may_keep else sneak)
    if tuple(sneaks) == scene.sneaks or not now.matrix.allowed:
        return None
    afresh = Calculation(unrolled(scene)._replace(sneaks=tuple(sneaks)))
    return (yield from afresh.finding_chance(budget))


def _what_ifs(now: Calculation, budget: Budget) -> Paused[list[WhatIf]]:
    scene = now.scene
    chance = yield from now.finding_chance(budget)
    yield from now.finding_own_odds()
    best: dict[Field, WhatIf] = {}
    for key, target, name in _changeable(now):
        spec = scene.ruleset.inputs[key].part
        for value in (spec.options.get(str(option), option) for option in spec.suggest):
            changed = Calculation(with_value(scene, target, key, value))
            gain = (yield from changed.finding_chance(budget)) - chance
            if gain > (best[target].gain if target in best else 0):
                label = f"{name}: {spec.describe(value)}" if name else spec.describe(value)
                best[target] = WhatIf(label, keys.key_of(scene, target), write_value(value), gain)
            yield
    return sorted(best.values(), key=lambda change: -change.gain)[:MOST_CHANGES]


def _changeable(now: Calculation) -> Iterator[tuple[str, Field, str]]:
    """Inputs with suggestions, for the creatures who matter most: key, field and whose it is."""
    scene, pairs = now.scene, now.matrix.pairs
    weakest, sharpest = decisive(now, MOST_CREATURES_TRIED)
    barred = [place for place, row in enumerate(pairs) if all(pair.forbidden for pair in row)]
    sneaks = scene.names("sneak") if len(scene.sneaks) > 1 else [""]
    for key in (key for key, placed in scene.ruleset.inputs.items() if placed.part.suggest):
        name = keys.link_name(key)
        if scope_of(key) == "sneak":
            for place in (row for row in barred + weakest if pairs[row][0].facts.offers(key)):
                yield key, Field(name, scene.sneaks[place].id), sneaks[place]
        elif scope_of(key) == "observer":
            for place in (column for column in sharpest if pairs[0][column].facts.offers(key)):
                yield key, Field.of(scene.observers[place].id, name), scene.names("observer")[place]
        elif pairs[0][0].facts.offers(key):
            yield key, Field(name), ""


def _curve(now: Calculation, budget: Budget) -> Paused[list[Point]]:
    points = []
    for shift in CHART_SHIFTS:
        points.append(Point(shift, (yield from now.finding_chance(budget, stealth=shift))))
        yield
    return points if points[0].chance != points[-1].chance else []
