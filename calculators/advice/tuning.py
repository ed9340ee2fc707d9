"""Adjustments are tried and combined, to bring a scene or a route to a wanted chance."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from calculators.advice.adjustments import MANY_SLIPS, Adjustment, adjustments
from calculators.advice.last_resorts import shift, unblocking
from calculators.errors import StealthbookError
from calculators.odds.budget import Budget
from calculators.pauses import Paused
from calculators.play.calculation import Calculation, calculation_of
from calculators.results.route import route_odds
from calculators.scene.scene import MAX_STAGES, Scene

MOST_PROPOSALS = 3
MOST_COMBINED = 3
MOST_PARTNERS = 8
MOST_SHIFT = 99
NEAR_ENOUGH = Fraction(3, 100)
FAR_OFF = Fraction(1, 10)
LEAST_GAIN = Fraction(1, 200)
"""A change must bring the chance this much nearer to be worth its words."""


class Proposal(NamedTuple):
    changes: tuple[Adjustment, ...]
    scene: Scene
    chance: Fraction

    @property
    def wording(self) -> frozenset[tuple[str, str]]:
        return frozenset((change.stage, change.label) for change in self.changes)


def tune(scene: Scene, now: Fraction, wanted: Fraction) -> Paused[list[Proposal]]:
    """The proposals that come nearest the wanted chance. Empty if nothing moves it at all.

    Single changes are tried first. If none comes near, the best are combined, one more at a time.
    Other numbers for the observers, and forgiving most slips, are offered only if they do better.
    """

    def miss(proposal: Proposal) -> Fraction:
        return abs(proposal.chance - wanted)

    def is_better(proposal: Proposal, base: Proposal) -> bool:
        # Near 0% or 100% every first step is tiny, and may still be the way out.
        least = min(LEAST_GAIN, base.chance / 10, (1 - base.chance) / 10)
        return miss(proposal) < miss(base) and miss(proposal) <= miss(base) - least

    def extended(proposal: Proposal, partners: list[Adjustment]) -> Paused[Proposal]:
        while miss(proposal) > NEAR_ENOUGH and len(proposal.changes) < MOST_COMBINED:
            longer = yield from _with_each(proposal, partners)
            if not (
                better := [candidate for candidate in longer if is_better(candidate, proposal)]
            ):
                break
            proposal = _trimmed(start, min(better, key=miss))
            yield
        return proposal

    start = Proposal((), scene, now)
    if miss(start) <= NEAR_ENOUGH:
        return []
    tried = yield from _with_each(start, [*adjustments(scene, is_easier=wanted > now)])
    tried.sort(key=miss)
    lenient = [single for single in tried if single.changes[0].kind == MANY_SLIPS]
    tried = [single for single in tried if single not in lenient]
    helpful = _varied_by_kind([single for single in tried if is_better(single, start)])
    # Where no one change helps, two may: each of two guards can be enough to rule a sneak out.
    singles = helpful or _varied_by_kind(tried)
    partners = [single.changes[0] for single in helpful[:MOST_PARTNERS] or singles]
    found = singles[:MOST_PROPOSALS]
    if found and miss(found[0]) > NEAR_ENOUGH:
        for place, single in enumerate(found):
            found[place] = yield from extended(single, partners)
    moving = [proposal for proposal in (*found, *singles) if proposal.chance != now]
    worthwhile = [proposal for proposal in moving if miss(proposal) <= miss(start) - LEAST_GAIN]
    chosen = _best_few(worthwhile, miss)
    nearest = min([start, *chosen], key=miss)
    if miss(nearest) > NEAR_ENOUGH:
        shifted = yield from _shifted(start, wanted)
        blunt = [candidate for candidate in shifted if is_better(candidate, nearest)]
        last = [candidate for candidate in lenient[:1] if is_better(candidate, nearest)]
        chosen = chosen[: MOST_PROPOSALS - len(blunt) - len(last)] + blunt
        chosen = sorted(chosen, key=lambda proposal: miss(proposal) > FAR_OFF) + last
        moving += [candidate for candidate in (*shifted, *lenient) if candidate.chance != now]
    needed: dict[object, Proposal] = {}
    for proposal in chosen or sorted(moving, key=miss)[:1]:
        proposal = yield from _without_idle_parts(start, proposal)
        needed.setdefault(proposal.wording, proposal)
    return list(needed.values())


def _without_idle_parts(start: Proposal, proposal: Proposal) -> Paused[Proposal]:
    """The proposal without any change, as it is worded, that leaves its chance the same."""
    for idle in sorted(proposal.wording):
        others = [change for change in proposal.changes if (change.stage, change.label) != idle]
        shorter = _tried(start, *others) if others else None
        yield
        if shorter and shorter.chance == proposal.chance:
            return (yield from _without_idle_parts(start, shorter))
    return proposal


def _shifted(start: Proposal, wanted: Fraction) -> Paused[list[Proposal]]:
    """The proposal that comes nearest by changing the observers' numbers, if there is one."""
    is_easier = wanted > start.chance
    base = start
    if start.chance in (0, 1):
        changes = yield from unblocking(start.scene, is_easier=is_easier)
        base = _tried(start, *changes) or start
    if (base.chance >= wanted) == is_easier:
        return [base]
    stages = route_odds(base.scene, []).stages if base.scene.stages else []
    everywhere = range(len(stages))
    hopeless = [place for place in everywhere if stages[place].alone == 0]
    found = [base]
    for places in (hopeless, everywhere) if hopeless else (everywhere,):
        # Bisects for the least shift that reaches the wanted chance.
        least, most = 1, MOST_SHIFT
        while least <= most:
            size = (least + most) // 2
            proposal = _tried(base, *shift(base.scene, places, -size if is_easier else size))
            yield
            if not proposal:
                break
            found.append(proposal)
            if (proposal.chance >= wanted) == is_easier or proposal.chance == wanted:
                most = size - 1
            else:
                least = size + 1
        if any(abs(candidate.chance - wanted) <= NEAR_ENOUGH for candidate in found):
            break
    # Of equals the last is taken, which is the smallest shift that does as much.
    return [min([base, *reversed(found)], key=lambda proposal: abs(proposal.chance - wanted))]


def _with_each(base: Proposal, changes: list[Adjustment]) -> Paused[list[Proposal]]:
    """The proposal with each of these changes in turn, where it can take it."""
    found = []
    for change in changes:
        if all(change.subject != made.subject for made in base.changes):
            if proposal := _tried(base, change):
                found.append(proposal)
            yield
    return found


def _best_few(proposals: list[Proposal], miss: Callable[[Proposal], Fraction]) -> list[Proposal]:
    """The first few proposals, nearest first, without any that only adds to a better one."""
    distinct = list({proposal.wording: proposal for proposal in proposals}.values())
    kept = [
        proposal
        for proposal in distinct
        if not any(
            candidate.wording < proposal.wording and miss(candidate) <= miss(proposal)
            for candidate in distinct
        )
    ]
    return sorted(kept[:MOST_PROPOSALS], key=miss)


def _varied_by_kind(singles: list[Proposal]) -> list[Proposal]:
    """The proposals reordered, with the best of each kind before the second best of any."""
    seen = Counter[str]()

    def rank(single: Proposal) -> int:
        seen[single.changes[0].kind] += 1
        return seen[single.changes[0].kind]

    return sorted(singles, key=rank)


def _trimmed(start: Proposal, proposal: Proposal) -> Proposal:
    """The proposal without a change that its last makes useless, as sleep does a distraction."""
    for others in combinations(proposal.changes, len(proposal.changes) - 1):
        if others[-1] is proposal.changes[-1]:
            shorter = _tried(start, *others)
            if shorter and shorter.chance == proposal.chance:
                return shorter
    return proposal


def _tried(base: Proposal, *changes: Adjustment) -> Proposal | None:
    """The proposal with these changes too. None if they bar the task, or leave it without odds."""
    # The ValueError is for a creature that an earlier change has sent away.
    with suppress(StealthbookError, ValueError):
        scene = base.scene
        for change in changes:
            scene = change.act(scene)
        if not scene.stages:
            now = Calculation(scene)
            chance = now.chance(Budget()) if now.matrix.allowed else None
        else:
            way = route_odds(scene, [], partial(_stage_calculation, base.scene))
            chance = None if any(stage.problem for stage in way.stages) else way.success
        return None if chance is None else Proposal(base.changes + changes, scene, chance)
    return None


def _stage_calculation(route: Scene, stage: Scene) -> Calculation:
    """The calculation of a stage, or of a variant of one.

    Variants are kept apart, so that they never push the route's own stages out of memory.
    """
    return calculation_of(stage) if stage in route.stages else _variant(stage)


_variant = lru_cache(maxsize=MAX_STAGES + 2 * MOST_COMBINED)(Calculation)
