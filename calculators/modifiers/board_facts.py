"""The plain facts of two creatures on a board, and the values that a game's data makes of them."""

from functools import lru_cache
from typing import NamedTuple

from calculators.board import Block, Sightline
from calculators.frozen import Frozen
from calculators.geometry.floor import Floor
from calculators.geometry.measure import apart, distance, is_ahead
from calculators.geometry.sight import Method, Sight, view
from calculators.geometry.sound import Barriers, barriers
from calculators.geometry.ways import way_round
from calculators.modifiers.carried_values import carried_values
from calculators.modifiers.facts import Facts
from calculators.rules.expressions import variable
from calculators.rules.inputs import Value
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import Scale, scale_of
from calculators.scene.scene import Values


class Figure(NamedTuple):
    """A creature as the board sees it."""

    space: Block
    size: int = 0
    """The rank of its size among the game's."""
    faces: str = ""


class BoardFacts(NamedTuple):
    """What a finding reads as `board.NAME`. Lengths are in the game's unit."""

    distance: int
    adjacent: bool
    behind: bool
    drawn: bool = False
    walled_off: bool = False
    wall_lines: int = 0
    low_lines: int = 0
    brush_lines: int = 0
    creature_lines: int = 0
    creature_size: int = 0
    creature_excess: int = 0
    in_brush: bool = False
    walls: int = 0
    doors: int = 0
    solids: int = 0
    moved: bool = False
    nearest: int = 0
    least_cover: int = 0


_VARIABLES = [variable(f"board.{name}") for name in BoardFacts._fields]


class Survey(NamedTuple):
    facts: BoardFacts
    lines: tuple[Sightline, ...] = ()
    way_round: int | None = None
    """The length of a way for sound that meets no barrier, where the game counts one."""


@lru_cache(maxsize=1024)
def survey(
    ruleset: Ruleset, floor: Floor, observer: Figure, sneak: Figure, others: tuple[Figure, ...]
) -> Survey:
    """What lies between two creatures. `others` are the rest, the smallest first."""
    scale = scale_of(ruleset)
    away = distance(observer.space, sneak.space, scale.diagonal) * scale.square
    is_adjacent = max(apart(observer.space, sneak.space)) <= 1
    is_behind = bool(observer.faces) and not is_ahead(observer.space, observer.faces, sneak.space)
    if not floor.board.is_drawn:
        return Survey(BoardFacts(away, is_adjacent, is_behind))
    method = Method(scale.grid.lines, scale.diagonal, scale.low_reach)
    seen = view(floor, observer.space, sneak.space, method, [other.space for other in others])
    is_in_brush = bool(floor.brush) and floor.brush.issuperset(sneak.space.squares)
    if not seen.is_walled_off:
        facts = BoardFacts(away, is_adjacent, is_behind, drawn=True, in_brush=is_in_brush)
        width = max(_width(observer), _width(sneak))
        return Survey(_with_view(facts, seen, others, width), seen.lines)
    between = barriers(floor, observer.space, sneak.space) if scale.counts_barriers else Barriers()
    facts = BoardFacts(
        away,
        adjacent=False,
        behind=is_behind,
        drawn=True,
        walled_off=True,
        wall_lines=4 if method.lines == "corners" else 1,
        in_brush=is_in_brush,
        walls=between.walls,
        doors=between.doors,
        solids=between.solids,
    )
    return Survey(facts, seen.lines, _way_round(scale, floor, observer, sneak))


def _width(figure: Figure) -> int:
    return figure.space.right - figure.space.left + 1


def _with_view(
    facts: BoardFacts, seen: Sight, others: tuple[Figure, ...], width: int
) -> BoardFacts:
    met = [line.meets for line in seen.lines]
    in_the_way = [other for other in others if other.space in seen.creatures]
    return facts._replace(
        wall_lines=met.count("wall"),
        low_lines=met.count("low"),
        brush_lines=met.count("brush"),
        creature_lines=met.count("creature"),
        creature_size=in_the_way[-1].size if in_the_way else 0,
        creature_excess=max(_width(in_the_way[-1]) - width, 0) if in_the_way else 0,
    )


def _way_round(scale: Scale, floor: Floor, observer: Figure, sneak: Figure) -> int | None:
    if not scale.grid.sound_goes_round:
        return None
    squares = way_round(floor, observer.space, sneak.space, scale.diagonal)
    return None if squares is None else squares * scale.square


@lru_cache(maxsize=1024)
def found(typed: Facts, board: BoardFacts, own: frozenset[str]) -> Values:
    """The values that the board gives a pair whose `typed` facts are these.

    `own` are the inputs that the pair or one of its creatures sets, which outrank the board.
    """
    ruleset = typed.ruleset
    value_of = typed.reader(dict(zip(_VARIABLES, board, strict=True)))
    decided: set[str] = set()
    values = {}
    for name, finding in scale_of(ruleset).grid.findings.items():
        if finding.when is not None and not value_of(finding.when):
            continue
        if not decided.isdisjoint(inputs := finding.inputs):
            continue
        decided.update(inputs)
        given = _given(ruleset, name, value_of(finding.amount) if finding.amount else 0)
        if finding.yields and not typed.given.keys().isdisjoint(given):
            continue
        values.update(given)
    return Frozen([entry for entry in values.items() if entry[0] not in own])


@lru_cache(maxsize=256)
def _given(ruleset: Ruleset, finding_id: str, amount: int) -> dict[str, Value]:
    """A finding's inputs and values, less any that a house rule took away."""
    inputs, finding = ruleset.inputs, scale_of(ruleset).grid.findings[finding_id]
    given = dict(carried_values(ruleset, finding.gives))
    if finding.input in inputs:
        spec = inputs[finding.input].part
        if spec.range:
            given[finding.input] = min(max(amount, spec.range[0]), spec.range[1])
        elif options := list(spec.options.values()):
            given[finding.input] = options[min(max(amount, 0), len(options) - 1)]
    return given
