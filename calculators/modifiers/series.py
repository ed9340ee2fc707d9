"""A scene's checks in a row, as the steps that the odds go through.

Before each check, every way that each pair can stand is found by following what the results that
are good enough leave behind. If all those ways ask the same of the dice, the check is foreseen. If
not, the steps hold the ways, and the odds must follow the dice from one to the next.
"""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from calculators import refusals
from calculators.frozen import Frozen
from calculators.modifiers.assembly import check_of, checks_by_task, require_joinable
from calculators.modifiers.check import Check, PairCheck
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.next_values import next_values
from calculators.modifiers.pair import pairs_in
from calculators.modifiers.pair_states import Aim, PairStates, start_of
from calculators.modifiers.steps import CarriedValues, PairPlace, PairState, Step, Steps
from calculators.pauses import Paused, finished
from calculators.rules.effects import STEALTH
from calculators.scene.board import has_movement, moves_left
from calculators.scene.scene import MAX_CHECKS, WAITS, Scene
from calculators.scene.settings import unrolled, with_table, with_task

MOST_PAIRS_AT_ONCE = 300
MOST_MOVED_PAIRS_AT_ONCE = 150
"""Over all the later checks of a walk, in each of which every pair is worked out anew."""
_PAIRS_BETWEEN_PAUSES = 100

_Possible = dict[PairPlace, tuple[CarriedValues, ...]]


class _Round(NamedTuple):
    """A check of the scene as it would be with nothing carried."""

    matrix: Matrix
    pairs: PairStates


class Series:
    """The checks of one scene. `played` of them are over already."""

    def __init__(self, matrix: Matrix, first: Check, played: int = 0) -> None:
        self.matrix, self.first, self.scene = matrix, first, matrix.scene
        least = max(1, moves_left(self.scene))
        self.by_task = {
            task: max(least, checks - played) for task, checks in checks_by_task(matrix).items()
        }
        if self.scene.is_called_search:
            self.by_task = dict.fromkeys(self.by_task, 1)
        self.count = max(self.by_task.values(), default=1)
        self.keeps_dice = self.scene.table.rolls == "kept"
        self._known: dict[Aim, Steps] = {}
        self._rounds: list[_Round] = []
        """One for each check, as far as they are made. Those that are alike are the same object."""
        self._by_scene: dict[Scene, _Round] = {}

    @property
    def is_long(self) -> bool:
        """Whether finding its steps would hold up an edit."""
        pairs = len(self.matrix.pairs) * len(self.matrix.pairs[0])
        if has_movement(self.scene):
            return (self.count - 1) * pairs > MOST_MOVED_PAIRS_AT_ONCE
        return self.count > 1 and pairs > MOST_PAIRS_AT_ONCE

    def steps(self, aim: Aim) -> Steps:
        """The checks in order, given that each is good enough for the aim."""
        return finished(self.finding_steps(aim))

    def finding_steps(self, aim: Aim) -> Paused[Steps]:
        """What `steps` returns, worked out with pauses."""
        if aim not in self._known:
            self._known[aim] = yield from self._steps(aim)
        return self._known[aim]

    def _steps(self, aim: Aim) -> Paused[Steps]:
        if self.count > MAX_CHECKS:
            raise refusals.TooManyChecks(MAX_CHECKS, self.count)
        if self.count == 1:
            check = _without_others(aim.view_of(self.first), aim.sneak)
            return Steps((Step(check),), self.keeps_dice, aim.excused)
        start = {
            (sneak, observer): values
            for (sneak, observer), values in self._start.items()
            if aim.sneak in (None, sneak) and aim.observer in (None, observer)
        }
        steps = yield from self._followed({place: (own,) for place, own in start.items()}, aim)
        tracked: set[PairPlace] = set()
        for step in steps:
            yield
            rest = (place for place in _varying(step) if place not in tracked)
            tracked |= {place for place in rest if len(_demands(step, place, aim)) > 1}
        if not tracked:
            return Steps(_foreseen(steps), self.keeps_dice, aim.excused)
        for step in steps:
            rest = (place for place in _varying(step) if place not in tracked)
            tracked |= {place for place in rest if len(_shared_leaves(step, place)) > 1}
        begun = Frozen((place, values) for place, values in start.items() if place in tracked)
        return Steps(tuple(steps), self.keeps_dice, aim.excused, begun)

    @cached_property
    def _start(self) -> dict[PairPlace, CarriedValues]:
        """The values of each pair that makes the first check. Like ones are the same object."""
        known: dict[CarriedValues, CarriedValues] = {}
        return {
            (sneak, observer): known.setdefault(values := start_of(pair), values)
            for sneak, row in enumerate(self.matrix.pairs)
            for observer, pair in enumerate(row)
            if pair.check.task
        }

    def _followed(self, possible: _Possible, aim: Aim) -> Paused[list[Step]]:
        """A step for each check. Checks that follow alike from one another are one step."""
        yield from self._make_rounds()
        rounds, number, steps = self._rounds, 0, []
        while number < self.count:
            is_last = number == self.count - 1
            step = yield from self._step(
                rounds[number], possible, aim, is_first=not number, is_last=is_last
            )
            after, times = possible, 1
            if not is_last:
                after, certain = next_values(step.states)
                step = step._replace(certain=certain)
            if number and _are_alike(after, possible):
                while number + times < self.count - 1 and rounds[number + times] is rounds[number]:
                    times += 1
            steps.append(step._replace(times=times))
            possible, number = after, number + times
        return steps

    def _step(
        self, round_: _Round, possible: _Possible, aim: Aim, *, is_first: bool, is_last: bool
    ) -> Paused[Step]:
        variants = {}
        for count, (place, values_of_pair) in enumerate(possible.items()):
            if count % _PAIRS_BETWEEN_PAUSES == 0:
                yield
            variants[place] = {own: round_.pairs.variant(place, own) for own in values_of_pair}
        # Any one way stands for the others, wherever it makes no difference which it is.
        pairs = [list(row) for row in round_.matrix.own_pairs]
        for (sneak, observer), ways in variants.items():
            pairs[sneak][observer] = next(iter(ways.values())).pair
        matrix, check = self.matrix, self.first
        if not is_first:
            matrix = Matrix(round_.matrix.scene, pairs)
            met = (way.pair.check for ways in variants.values() for way in ways.values())
            check = check_of(matrix, {name for pair in met for name in pair.contests}).unrolled()
            require_joinable(matrix, check)
        for members, rule in (pool for pool in matrix.pools if pool.rule.part.share != "best-die"):
            for place, ways in variants.items():
                ledgers = (way.pair.ledgers.get(STEALTH) for way in ways.values())
                if place[0] in members and len({own and own.total for own in ledgers}) > 1:
                    raise refusals.SharedModifierChanges(rule.part.label)
        check = aim.view_of(check)
        states = round_.pairs.states(matrix, check, variants, aim, has_next=not is_last)
        return Step(check, states=states)

    def finding_matrices(self) -> Paused[list[Matrix]]:
        """The pairs of each check, with nothing carried into it."""
        yield from self._make_rounds()
        return [round_.matrix for round_ in self._rounds]

    def _make_rounds(self) -> Paused[None]:
        """Adds the rounds that are missing. Work that was dropped goes on from the last."""
        while (number := len(self._rounds)) < self.count:
            scene = self._scene_of(number)
            if scene not in self._by_scene:
                matrix = self.matrix
                if scene != self.scene:
                    matrix = Matrix(scene, (yield from pairs_in(scene)))
                pairs = PairStates(matrix, keeps_dice=self.keeps_dice)
                self._by_scene.setdefault(scene, _Round(matrix, pairs))
            self._rounds[number : number + 1] = [self._by_scene[scene]]

    def _scene_of(self, number: int) -> Scene:
        """The scene of a check, counted from 0, before anything is carried into it."""
        scene = self.scene
        if number and not self.keeps_dice and any(sneak.rolled_with for sneak in scene.sneaks):
            scene = unrolled(scene)
        if number and has_movement(scene):
            scene = with_table(scene, round=scene.table.round + number)
        for sneak in scene.sneaks:
            if number >= self.by_task.get(scene.task_of(sneak) or "", self.count):
                scene = with_task(scene, sneak.id, WAITS)
        return scene


def _without_others(check: Check, sneak: int | None) -> Check:
    """The check with only this sneak's pairs, so that an edit to another leaves it as it was."""
    if sneak is None:
        return check
    own = check.pair_checks[sneak]
    rows = [(PairCheck(),) * len(own)] * len(check.pair_checks)
    rows[sneak] = own
    return check._replace(pair_checks=tuple(rows))


def _are_alike(one: _Possible, other: _Possible) -> bool:
    return one == other or all(set(one[place]) == set(other[place]) for place in one)


def _varying(step: Step) -> list[PairPlace]:
    return [place for place, ways in step.states.items() if len(ways) > 1]


def _demands(step: Step, place: PairPlace, aim: Aim) -> set[Hashable]:
    """The different things that a pair's states ask of the dice, to be good enough."""
    check, found = step.check, set[Hashable]()
    provoked = {contest.provoked_at for contest in check.contests.values()}
    for pair, recipes, *_ in step.states[place].values():
        # Being provoked depends on one level, and a rescue on another.
        levels = {level - 1 for level in provoked if level}
        levels.add(aim.level_for(place[0], pair, is_group=bool(check.group_checks)))
        if any(recipe.has_rescue for recipe in recipes.values()):
            levels.add(pair.goal)
        asked = frozenset(
            (name, level, contest.thresholds[level], contest.opposing, contest.repeats)
            for name, contest in pair.contests.items()
            for level in levels
            if level < len(contest.thresholds) and contest.thresholds[level] is not None
        )
        limits = frozenset(level for level in levels if pair.best > level)
        takes_part = bool(check.group_checks and pair.task)
        matters = asked or check.sneaks[place[0]].pool
        found.add((asked, limits, takes_part, recipes if matters else None))
    return found


def _shared_leaves(step: Step, place: PairPlace) -> set[Hashable]:
    """The different ways in which a pair's states bear on other pairs."""

    def bearing(state: PairState) -> Hashable:
        shared = {
            level: frozenset(carried for carried in leaves if carried.reach != "pair")
            for level, leaves in state.leaves.items()
        }
        is_up_to_dice = len(set(shared.values())) > 1 or state.spends or state.check.spreads
        return state[:4] if is_up_to_dice else frozenset().union(*shared.values())

    return set(map(bearing, step.states[place].values()))


def _foreseen(steps: list[Step]) -> tuple[Step, ...]:
    """The steps without their states, and with those that are alike as one."""
    merged: list[Step] = []
    for check, times, *_ in steps:
        if merged and merged[-1].check == check and not check.has_held_dice:
            times += merged.pop().times
        merged.append(Step(check, times))
    return tuple(merged)
