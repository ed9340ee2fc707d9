"""What a round's dice leave behind: who failed, whose totals stand, and the states they set."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby

from calculators.modifiers.carried import Carried, Placement, placed, values_set
from calculators.modifiers.carried_values import left_by, left_without_check, spent_by
from calculators.play.calculation import Calculation, odds_of_small
from calculators.play.grid import Cell, Look, failures, grid_of, is_covered, succeeds
from calculators.rules.inputs import NO_SQUARE, Value, scope_of
from calculators.rules.scale import scale_of
from calculators.scene.board import with_guess
from calculators.scene.groups import split_up
from calculators.scene.scene import Field, Scene
from calculators.scene.settings import gathered, with_value

_Values = dict[tuple[str, str], Value]
"""New values before one observer, by the sneak's id and the input's key."""


def standing_sneaks(now: Calculation) -> list[int]:
    """The places of the sneaks whose totals stand."""
    facts = {place: now.matrix.pairs[place][0].facts for place in now.check.active}
    return [place for place, own in facts.items() if own.holds(own.task.stands, unstated=False)]


def failed_sneaks(now: Calculation) -> list[int]:
    """The places of the sneaks who fail this round, allowing for a group check."""
    grid = grid_of(now)
    if is_covered(now.check, grid):
        return []
    if not any(contest.beats_any for contest in now.check.contests.values()):
        return failures(grid)
    # Beating one observer may be enough, which no single cell can tell.
    alone = {sneak: odds_of_small(now.check.only(sneak)) for sneak in failures(grid)}
    return [sneak for sneak, odds in alone.items() if odds and not odds.success]


def eludes(cell: Cell) -> bool:
    """Whether the sneak has got past any of these observers, or still may."""
    verdicts = (cell.verdict_on_sneak(look) for look in cell.looks)
    return any(cell.task and (not verdict or succeeds(cell.task, verdict)) for verdict in verdicts)


def carried_by(
    now: Calculation, sneaks: Collection[int], failed: Collection[int]
) -> set[Placement]:
    """What these sneaks' results set. An observer's place counts the members of every group.

    A sneak who is not among the `failed` leaves what a success would, whatever her dice say.
    """
    found: set[Placement] = set()
    for sneak in sneaks:
        earlier_members = 0
        for cell, group in zip(grid_of(now)[sneak], now.scene.observers, strict=True):
            if now.in_a_row == 1 and not _has_result(now, cell):
                carried = left_without_check(now.matrix.pairs[sneak][cell.observer].facts)
                for member in range(group.number):
                    found |= placed(carried, sneak, earlier_members + member)
            for look in cell.looks:
                carried = _left_by_look(now, cell, look, has_failed=sneak in failed)
                for member in range(look.batch.first, look.batch.first + look.batch.number):
                    found |= placed(carried, sneak, earlier_members + member)
            earlier_members += group.number
        for held in now.scene.sneaks[sneak].held.values():
            found |= placed(spent_by(now.scene.ruleset, held.used), sneak, 0)
    return found


def _has_result(now: Calculation, cell: Cell) -> bool:
    has_rolled = now.check.sneaks[cell.sneak].has_rolled
    return any(look.verdict or has_rolled for look in cell.looks)


def _left_by_look(
    now: Calculation, cell: Cell, look: Look, *, has_failed: bool
) -> frozenset[Carried]:
    facts = now.matrix.pairs[cell.sneak][cell.observer].facts
    task, is_in_a_row = facts.task, now.in_a_row > 1
    if verdict := cell.verdict_on_sneak(look):
        outcomes = [verdict if has_failed or succeeds(task, verdict) else task.succeeds_to]
    elif now.check.sneaks[cell.sneak].has_rolled and not (
        now.check.group_checks or task.per_observer
    ):
        # Only she has rolled, so carry just what every outcome that is still possible would.
        outcomes = [outcome for outcome, chance in look.odds.outcomes.items() if chance]
    else:
        return frozenset()
    first, *others = (left_by(facts, outcome, is_in_a_row=is_in_a_row) for outcome in outcomes)
    settings = [values_set(other) for other in others]
    return frozenset(
        carried
        for carried in first
        if all(values.get(carried.key) == carried.value for values in settings)
    )


def with_carried(scene: Scene, now: Calculation, carried: Collection[Placement]) -> Scene:
    """The scene with what the round `now` has set. A group whose members differ comes apart."""
    pair_keys = set()
    for group, members in zip(now.scene.observers, _new_values(now, carried), strict=True):
        runs = [(values, len(list(run))) for values, run in groupby(members)]
        scene, parts = split_up(scene, group.id, [size for _, size in runs])
        for observer, (values, _) in zip(parts, runs, strict=True):
            for (sneak, key), value in values.items():
                owner = {"sneak": Field("", sneak), "observer": Field("", "", observer)}
                if scene.ruleset.inputs[key].part.per_pair:
                    pair_keys.add(key)
                    scene = with_value(scene, Field("", sneak, observer), key, value)
                else:
                    scene = with_value(scene, owner.get(scope_of(key), Field("")), key, value)
    for key in sorted(pair_keys):
        scene = gathered(scene, key)
    return _without_spent_guesses(scene, carried)


def _without_spent_guesses(scene: Scene, carried: Collection[Placement]) -> Scene:
    """The scene with no guessed square left on its board, if the round has reset the guesses."""
    if scene.board is None:
        return scene
    reset = scale_of(scene.ruleset).guess, NO_SQUARE
    if any((placement.carried.key, placement.carried.value) == reset for placement in carried):
        for observer in scene.observers:
            scene = with_guess(scene, observer.id, None)
    return scene


def _new_values(now: Calculation, carried: Collection[Placement]) -> Iterator[list[_Values]]:
    """For each group of observers, what changes before each of its members."""
    by_owner = defaultdict(list)
    for placement in carried:
        by_owner[placement.sneak, placement.observer].append(placement.carried)
    earlier_members = 0
    for observer, group in enumerate(now.scene.observers):
        members: list[_Values] = [{} for _ in range(group.number)]
        for place, sneak in enumerate(now.scene.sneaks):
            facts = now.matrix.pairs[place][observer].facts
            for member, values in enumerate(members, earlier_members):
                owners = ((place, member), (place, None), (None, member), (None, None))
                own = values_set(value for owner in owners for value in by_owner.get(owner, ()))
                for key, value in own.items():
                    if value != facts.stored(key):
                        values[sneak.id, key] = value
        earlier_members += group.number
        yield members
