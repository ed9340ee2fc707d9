"""The rules that have something to say about a scene, and about whom."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from calculators.modifiers.facts import Active
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair
from calculators.rules.effects import Effect, Limit, Note, Prohibition
from calculators.rules.ruleset import Placed
from calculators.wording import listed


class Applied(NamedTuple):
    effect: Placed[Any]
    pairs: list[tuple[int, int]]
    """The places of each sneak and observer between whom it holds."""


class Remark(NamedTuple):
    text: str
    rule: str
    whom: str = ""
    """Those whom it concerns, unless that is everyone."""

    def __str__(self) -> str:
        return f"{self.whom}: {self.text}" if self.whom else self.text


def applied(matrix: Matrix, kind: type[Effect] = Effect) -> dict[str, Applied]:
    """The effects of a kind that hold, each with its pairs, by effect id."""
    alike: dict[Active, list[tuple[int, int]]] = defaultdict(list)
    for sneak, row in enumerate(matrix.pairs):
        if not matrix.scene.task_of(matrix.scene.sneaks[sneak]):
            continue
        for observer, pair in enumerate(row):
            alike[pair.facts.active].append((sneak, observer))
    found: dict[str, Applied] = {}
    for active, places in alike.items():
        for effect in active if kind is Effect else active.by_kind[kind]:
            found.setdefault(effect.id, Applied(effect, [])).pairs.extend(places)
    return found


def prohibitions(matrix: Matrix) -> list[Remark]:
    found = () if matrix.allowed else applied(matrix, Prohibition).values()
    return [_remark(matrix, prohibition, prohibition.effect.part.reason) for prohibition in found]


def unavoidable(matrix: Matrix) -> list[Remark]:
    """What observers find out whatever the dice say, as a dog's nose does."""
    remarks = []
    for effect, places in applied(matrix, Limit).values():
        pairs = {(sneak, observer): matrix.pairs[sneak][observer] for sneak, observer in places}
        found = [
            place
            for place, pair in pairs.items()
            if not pair.forbidden and effect.part.at_best in pair.facts.task.outcomes[1:]
        ]
        if found:
            remarks.append(_remark(matrix, Applied(effect, found), effect.part.reason))
    return remarks


def notes(matrix: Matrix) -> dict[str | None, list[Remark]]:
    """The rules' notes that hold, by the outcome that each belongs beside."""
    found: dict[str | None, list[Remark]] = defaultdict(list)
    for note in applied(matrix, Note).values():
        found[note.effect.part.outcome].append(_remark(matrix, note, note.effect.part.text))
    return found


def _remark(matrix: Matrix, applied_effect: Applied, text: str) -> Remark:
    """The text, with whom it holds for, as in “Val; Kyra against Guard”.

    Sneaks are named together where it holds for them against the same observers.
    """
    scene = matrix.scene
    sneaks, observers = scene.names("sneak"), scene.names("observer")
    alike: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for sneak, pairs in groupby(sorted(applied_effect.pairs), itemgetter(0)):
        alike[tuple(observer for _, observer in pairs)].append(sneaks[sneak])
    taking_part = sum(1 for sneak in scene.sneaks if scene.task_of(sneak))
    clauses = []
    for places, names in alike.items():
        whom = [listed(names)] if len(names) < taking_part else []
        if len(places) < len(observers):
            whom.append(listed([observers[place] for place in places]))
        clauses.append(" against ".join(whom))
    return Remark(text, applied_effect.effect.rule, "; ".join(clauses))


def why_exposed(pair: Pair) -> str:
    """Why a sneak may not try, or fails whatever she rolls. Empty if she has a chance."""
    if not pair.is_exposed:
        return ""
    best = pair.facts.task.outcomes[pair.check.best]
    deciding = [limit for limit in pair.limits if limit.part.at_best == best]
    return next((effect.part.reason for effect in pair.forbidden or deciding), "")
