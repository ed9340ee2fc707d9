"""A scene's pairs on a board. The board's values are laid on each pair as if they had been typed.

This module needs the geometry, so it is imported only once a scene has a board.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import product
from typing import NamedTuple

from calculators.board import MAX_MOVE, Block, Sighting, Square
from calculators.frozen import Frozen
from calculators.geometry.floor import Floor, floor_of
from calculators.geometry.measure import distance
from calculators.geometry.ways import walk
from calculators.modifiers.board_facts import BoardFacts, Figure, Survey, found, survey
from calculators.modifiers.board_light import lights_on_board
from calculators.modifiers.facts import Facts
from calculators.modifiers.light import Light, Rows
from calculators.modifiers.pair import Move, Pair, TypedPairs, lit
from calculators.pauses import Paused
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.scene.board import (
    is_under_way,
    move_number,
    side_in_squares,
    size_of,
    space_of,
    square_named,
)
from calculators.scene.roster import with_stand_in
from calculators.scene.scene import Creature, Scene, Values

Figures = Mapping[str, Figure]
"""Those who are on the board, by id."""
_Pick = Callable[[Sequence[Pair]], Pair]


class Heard(NamedTuple):
    """One pair, by each way that sound can take."""

    straight: Pair
    round_about: Pair | None = None

    @property
    def worse(self) -> Pair:
        """The pair by whichever way of the sound is worse for the sneak."""
        straight, round_about = self
        return round_about if round_about and danger(round_about) > danger(straight) else straight


def pairs_on_board(scene: Scene) -> Paused[list[list[Pair]]]:
    """Each pair as it stands where the game judges this round's move."""
    placed = RoundOnBoard(scene)
    judged = {who: placed.judged_squares(who) for who in placed.moves}
    steps = max(map(len, judged.values()), default=1)
    looks = []
    # The party steps together, and everyone arrives on the last step.
    for step in range(-steps, 0):
        squares = {who: way[max(step, -len(way))] for who, way in judged.items()}
        looks.append((yield from placed.pairs(squares)))
    if steps == 1 and not is_under_way(scene):
        return looks[0]
    rows = []
    for place, sneak in enumerate(scene.sneaks):
        own = [look[place] for look in looks[-len(judged.get(sneak.id, looks[-1:])) :]]
        pick: _Pick = _first_allowed if placed.holds(sneak, placed.grid.first_cover) else _worst
        if is_under_way(scene):
            pick = partial(_under_way, pick)
        rows.append([Move(pairs, pick).judged for pairs in zip(*own, strict=True)])
    return rows


def lights_in_round(scene: Scene, rows: Rows) -> list[list[Light]]:
    """The lights on each sneak where she ends this round. `rows` have every observer."""
    present = [place for place, observer in enumerate(scene.observers) if not observer.is_out]
    if not present:
        return [[] for _ in rows]
    board = RoundOnBoard(scene)
    facts = [[row[place] for place in present] for row in rows]
    return [
        [
            light if light.observer is None else light._replace(observer=present[light.observer])
            for light in lights
        ]
        for lights in lights_on_board(scene, board.floor, board.figures, facts)
    ]


def _under_way(pick: _Pick, pairs: Sequence[Pair]) -> Pair:
    pair = pick(pairs)
    return pair.sighted(pair.sighting and pair.sighting._replace(is_under_way=True))


def _first_allowed(pairs: Sequence[Pair]) -> Pair:
    return next((pair for pair in pairs if not pair.forbidden), pairs[-1])


def _worst(pairs: Sequence[Pair]) -> Pair:
    """The worst for the sneak. Of equals, the last."""
    return max(reversed(pairs), key=danger)


def danger(pair: Pair) -> tuple[int, ...]:
    """A sort key, greater as a pair is worse for the sneak.

    It compares whether she is barred, her limits, the number of contests, and then her edge.
    """
    check = pair.check
    edge = sum([contest.edge for contest in check.contests.values()])
    return bool(pair.forbidden), check.best, check.worst, len(check.contests), -edge


class RoundOnBoard:
    """One round of a scene on its board."""

    def __init__(self, scene: Scene, sneaks: tuple[Creature, ...] = ()) -> None:
        """If only some `sneaks` are asked about, the rest do no more than stand in the way."""
        assert scene.board
        self.scene, self.floor = (
            scene._replace(sneaks=sneaks or scene.sneaks),
            floor_of(scene.board),
        )
        self.grid = scale_of(scene.ruleset).grid
        self.figures = {
            creature.id: Figure(space, _size_rank(scene, creature), creature.token.faces)
            for creature in scene.creatures
            if not creature.is_out and (space := space_of(scene, creature))
        }
        observers = (self.figures.get(observer.id) for observer in scene.observers)
        self.watchers = tuple(figure.space for figure in observers if figure)
        walkers = (sneak for sneak in self.scene.sneaks if sneak.token.moves)
        self.moves = {sneak.id: self._move(sneak) for sneak in walkers}
        """For each sneak, the square that she starts this round on, then each that she enters."""
        self._typed_pairs = TypedPairs(with_stand_in(self.scene))
        self._as_typed: dict[tuple[str, str], tuple[Facts, frozenset[str]]] = {}
        self._placed: dict[tuple[str, Square], Figure] = {}
        self._by_facts: dict[tuple[str, str, BoardFacts, str], tuple[Values, Pair]] = {}
        self._by_values: dict[tuple[str, str, Values], Pair] = {}

    def _move(self, sneak: Creature) -> tuple[Square, ...]:
        moves, number = sneak.token.moves, move_number(self.scene, sneak)
        if self.scene.is_called_search or self.scene.table.round > len(moves):
            return moves[number][-1:]
        if number == 0:
            return moves[0]
        start, move = moves[number - 1][-1], moves[number]
        return start, *(move if len(move) > 1 else self.way(start, move[0]))

    def way(self, start: Square, goal: Square) -> tuple[Square, ...]:
        """The squares entered on a move whose link gives only its end."""
        return _way(self.floor, start, goal, scale_of(self.scene.ruleset).diagonal, self.watchers)

    def holds(self, sneak: Creature, condition: str | None) -> bool:
        return self.typed(sneak, None)[0].holds(condition, unstated=False)

    def judged_squares(self, who: str) -> tuple[Square, ...]:
        sneak, move = self.scene.creature(who), self.moves[who]
        conditions = self.grid.worst_square, self.grid.first_cover
        is_whole = len(move) > 1 and any(self.holds(sneak, condition) for condition in conditions)
        return move[1:] if is_whole else move[-1:]

    def typed(self, sneak: Creature, observer: Creature | None) -> tuple[Facts, frozenset[str]]:
        """A pair's facts without the board, and the inputs in which it outranks the board."""
        scene, own, ids = self.scene, sneak.values, (sneak.id, observer.id if observer else "")
        if ids not in self._as_typed:
            if observer:
                own = Frozen(own | observer.values | scene.exceptions.get(ids, {}))
            task = scene.task_of(sneak) or scene.task_id
            self._as_typed[ids] = _typed(scene.ruleset, task, scene.values, own)
        return self._as_typed[ids]

    @cached_property
    def shares_light(self) -> bool:
        """Whether a light may fall on a pair that is not its own. If not, each stands alone."""
        scene, lighting = self.scene, self.scene.ruleset.lighting
        if lighting is None or scene.ruleset.shared != scene.ruleset.light_levels:
            return bool(lighting or scene.ruleset.shared)
        typed = (self.typed(*both)[0] for both in product(scene.sneaks, scene.observers))
        return bool(self.floor.board.lights) or any(
            facts.stored(key) != NO_LIGHT
            for facts in typed
            for key in (lighting.sneak_light, lighting.observer_light)
        )

    def figure(self, who: str, square: Square) -> Figure:
        """A sneak as she would be on a square."""
        if (who, square) not in self._placed:
            sneak = self.scene.creature(who)
            space = space_of(self.scene, sneak, square) or Block.of(square)
            self._placed[who, square] = Figure(
                space, _size_rank(self.scene, sneak), sneak.token.faces
            )
        return self._placed[who, square]

    def at(self, squares: Mapping[str, Square]) -> dict[str, Figure]:
        """The figures, with these sneaks on these squares."""
        return self.figures | {who: self.figure(who, square) for who, square in squares.items()}

    def pairs(self, squares: Mapping[str, Square]) -> Paused[list[list[Pair]]]:
        """Every pair, with these sneaks on these squares. It pauses before each sneak."""
        figures, rows = self.at(squares), []
        for sneak in self.scene.sneaks:
            yield
            rows.append([self.heard(figures, sneak, observer) for observer in self.scene.observers])
        return self.in_light(figures, rows)

    def in_light(self, figures: Figures, rows: Sequence[Sequence[Heard]]) -> list[list[Pair]]:
        """These pairs in the lights that fall on each sneak."""
        if not self.shares_light:
            return [[heard.worse for heard in row] for row in rows]
        lights = partial(lights_on_board, self.scene, self.floor, figures)
        straight = lit(self.scene, [[heard.straight for heard in row] for row in rows], lights)
        if not any([heard.round_about for row in rows for heard in row]):  # noqa: C419
            return straight
        detours = [[heard.round_about or heard.straight for heard in row] for row in rows]
        return [
            [Heard(*pairs).worse for pairs in zip(*both, strict=True)]
            for both in zip(straight, lit(self.scene, detours, lights), strict=True)
        ]

    def heard(self, figures: Figures, sneak: Creature, observer: Creature) -> Heard:
        """One pair, before any light is shared, with what the board makes of the two."""
        if sneak.id not in figures or observer.id not in figures:
            return Heard(self._typed_pairs.pair(sneak, observer))
        square = figures[sneak.id].space[:2]
        facts, lines, way_round = self._survey(figures, sneak.id, observer.id)
        if len(move := self.moves.get(sneak.id, ())) > 1 and square in move:
            facts = self._over_the_move(facts, sneak.id, figures[observer.id], square)
        guess = self._guess(observer, figures[sneak.id].space) if observer.token.guessed else ""
        values, pair = self._given(sneak, observer, facts, guess)
        straight = pair.sighted(Sighting(values, lines, square))
        if way_round is None:
            return Heard(straight)
        facts = facts._replace(distance=way_round, walls=0, doors=0, solids=0)
        values, pair = self._given(sneak, observer, facts, guess)
        return Heard(straight, pair.sighted(Sighting(values, lines, square, goes_round=True)))

    def _guess(self, observer: Creature, space: Block) -> str:
        """The observer's guessed square, as the choice that it is for a sneak in this space."""
        ruleset = self.scene.ruleset
        assert observer.token.guessed
        spec = ruleset.inputs[scale_of(ruleset).guess].part
        return square_named(spec, space, observer.token.guessed)

    def _given(
        self, sneak: Creature, observer: Creature, facts: BoardFacts, guess: str
    ) -> tuple[Values, Pair]:
        """The values that some facts give a pair, and the pair with them. Squares share these."""
        if (known := self._by_facts.get((sneak.id, observer.id, facts, guess))) is None:
            typed, own = self.typed(sneak, observer)
            values = found(typed, facts, own)
            if guess and (guess_key := scale_of(self.scene.ruleset).guess) not in own:
                values = values.put(guess_key, guess)
            if (pair := self._by_values.get(key := (sneak.id, observer.id, values))) is None:
                pair = self._by_values[key] = self._typed_pairs.pair(sneak, observer, values)
            known = self._by_facts[sneak.id, observer.id, facts, guess] = values, pair
        return known

    def _survey(self, figures: Figures, sneak: str, observer: str) -> Survey:
        figure, watcher = figures[sneak], figures[observer]
        left, top, right, bottom = figure.space.spanning(watcher.space)
        others = [
            other
            for other in figures.values()
            if (space := other.space).right >= left and space.left <= right
            if space.bottom >= top and space.top <= bottom
            if other is not figure and other is not watcher
        ]
        others.sort(key=_bulk)
        return survey(self.scene.ruleset, self.floor, watcher, figure, tuple(others))

    def _over_the_move(
        self, facts: BoardFacts, who: str, watcher: Figure, now: Square
    ) -> BoardFacts:
        """The facts, with those of the whole move that any of the game's findings reads."""
        ruleset, move = self.scene.ruleset, self.moves[who]
        scale, nearest, least_cover = scale_of(ruleset), 0, 0
        if "board.nearest" in scale.facts_read:
            ahead = (self.figure(who, square).space for square in move[move.index(now) :])
            nearest = min(distance(watcher.space, space, scale.diagonal) for space in ahead)
        if "board.least_cover" in scale.facts_read:
            # Other creatures make no difference to the lines that walls and obstacles stop.
            figures = (self.figure(who, square) for square in move)
            along = (survey(ruleset, self.floor, watcher, figure, ()).facts for figure in figures)
            least_cover = min(there.wall_lines + there.low_lines for there in along)
        return facts._replace(moved=True, nearest=nearest * scale.square, least_cover=least_cover)


def _bulk(figure: Figure) -> tuple[int, int]:
    return figure.space.right - figure.space.left, figure.size


@lru_cache(maxsize=256)
def _typed(
    ruleset: Ruleset, task_id: str, scene_values: Values, own: Values
) -> tuple[Facts, frozenset[str]]:
    return Facts(ruleset, task_id, Frozen(scene_values | own)), frozenset(own)


@lru_cache(maxsize=256)
def _way(
    floor: Floor, start: Square, goal: Square, diagonal: int, watchers: tuple[Block, ...]
) -> tuple[Square, ...]:
    """A move too long to walk, or with no way, is a jump to its end."""
    squares = walk(floor, start, goal, diagonal, watchers, MAX_MOVE)
    return (goal,) if squares is None else tuple(squares)


def _size_rank(scene: Scene, creature: Creature) -> int:
    """The rank of a creature's size.

    Where its size is not set, it is the usual one or the first that fills its space.
    """
    if size := size_of(scene, creature):
        return size.rank
    scale = scale_of(scene.ruleset)
    if "sneak" not in scale.sizes:
        return 0
    spec, side = scene.ruleset.inputs[scale.sizes["sneak"]].part, side_in_squares(scene, creature)
    fitting = (name for name in spec.options if side > 1 and scale.grid.spaces.get(name, 1) >= side)
    return spec.options[next(fitting, str(spec.initial))].rank
