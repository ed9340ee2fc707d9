"""All that the board's templates may ask about one visit."""

from functools import cached_property
from typing import Any

from calculators.advice.walks import WalkRisk
from calculators.board import Block, Point, Square
from calculators.board_screen import guessing, layers, splitting
from calculators.board_screen.drawing import ground_of
from calculators.board_screen.editor import PARTY, BoardEditor
from calculators.board_screen.light import (
    LightMap,
    is_gloomy,
    light_carried,
    light_job,
    light_name,
    possible_shades,
)
from calculators.board_screen.pairs import PairView, findings, left_to_the_gm, overruled, pair_view
from calculators.board_screen.shapes import map_paths
from calculators.board_screen.tokens import PathView, TokenView, cell_views, path_views, token_views
from calculators.page.form.controls import Chip, Control
from calculators.page.form.form import Form
from calculators.page.grid import CellView
from calculators.page.screen import Screen
from calculators.rules.expressions import reads
from calculators.rules.scale import scale_of
from calculators.scene.board import moves_left, space_of
from calculators.scene.scene import Creature, Field, side_of


class BoardScreen:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.visit = screen, screen.visit
        self.editor = editor = BoardEditor(screen.visit)
        self.view, self.scene, self.board = editor.view, editor.scene, editor.board
        self.stage, self.picked = editor.stage, editor.picked
        is_same = self.stage == self.visit.stage
        self.form = screen.form if is_same else Form(self.visit.played, self.stage)
        self.scale = scale_of(self.scene.ruleset)
        self.paths = map_paths(self.board)

    @cached_property
    def tokens(self) -> list[TokenView]:
        return token_views(self.form, self._cells)

    def tokens_for(self, pair: PairView) -> list[TokenView]:
        """The tokens in a pair's picture. Its sneak is on top, and where the pair is judged."""
        others = [token for token in self.tokens if token.space.overlaps(pair.area)]
        return [*(token for token in others if token.id != pair.sneak), self.judged_token(pair)]

    def judged_token(self, pair: PairView) -> TokenView:
        """The token of a pair's sneak, on the square where the pair is judged."""
        token = next(token for token in self.tokens if token.id == pair.sneak)
        space = pair.passing
        return token._replace(space=space, centre=space.centre) if space else token

    @cached_property
    def _cells(self) -> list[list[CellView]]:
        return cell_views(self.form)

    @cached_property
    def printed_pairs(self) -> list[tuple[str, list[tuple[CellView, list[str]]]]]:
        """For paper: each sneak's name, and her cells with what the board found for them."""
        scene, rows = self.scene, []
        if self.screen.name in ("duel", "plan") or scene.is_other_check or not scene.observers:
            return []
        matrix = self.form.now.matrix
        for name, cells, pairs in zip(scene.names("sneak"), self._cells, matrix.pairs, strict=True):
            row = [
                (cell, findings(pair))
                for cell, pair, observer in zip(cells, pairs, scene.observers, strict=True)
                if not observer.is_out
            ]
            rows.append((name, row))
        return rows

    @property
    def left_to_the_gm(self) -> Control | None:
        return left_to_the_gm(self.form)

    @property
    def arrival(self) -> str:
        """Who has come to the end of a walk, once no one has further to go."""
        walkers = [sneak for sneak in self.scene.sneaks if len(sneak.token.moves) > 1]
        if not walkers or moves_left(self.scene) > 1:
            return ""
        who = "The party" if len(walkers) > 1 else self.scene.name_of(walkers[0].id)
        return f"{who} has arrived."

    @property
    def walks(self) -> list[PathView]:
        return path_views(self.scene)

    @property
    def unplaced(self) -> list[Creature]:
        creatures = self.scene.creatures
        return [creature for creature in creatures if not (creature.token.moves or creature.is_out)]

    @property
    def creature(self) -> Creature | None:
        """The one whose token is picked up."""
        return self.scene.creature(self.picked[0]) if self.view.picked not in ("", PARTY) else None

    @property
    def space_key(self) -> str:
        """The link key for the size of the picked token."""
        return self.form.key(Field.of(self.picked[0], "space"))

    @property
    def has_path(self) -> bool:
        return any(len(self.scene.creature(who).token.moves) > 1 for who in self.picked)

    @property
    def can_split(self) -> bool:
        return self.creature is not None and splitting.can_split(self.editor, self.creature)

    @property
    def can_face(self) -> bool:
        """Whether it matters which way the picked creature faces."""
        creature, lighting = self.creature, self.scene.ruleset.lighting
        if creature is None:
            return False
        conditions = reads(*(finding.when for finding in self.scale.grid.findings.values()))
        has_a_back = "board.behind" in conditions and side_of(creature.id) == "observer"
        if creature.token.faces or has_a_back:
            return True
        return lighting is not None and light_carried(self.scene, creature) in lighting.cones

    @cached_property
    def guessers(self) -> list[Creature]:
        return guessing.guessers(self.form)

    @property
    def guesses(self) -> set[Square]:
        return guessing.guessed_squares(self.form)

    @cached_property
    def pair(self) -> PairView | None:
        """The pair that was tapped on the board. One against one needs no tap."""
        if self.view.pair:
            return pair_view(self.form, *self.view.pair)
        if self.screen.name == "duel" and self.scene.observers and not self.view.is_drawing:
            return pair_view(self.form, self.scene.sneaks[0].id, self.scene.observers[0].id)
        return None

    @cached_property
    def overruled(self) -> list[Chip]:
        return overruled(self.form)

    @property
    def light_kinds(self) -> dict[str, str]:
        return {kind: light_name(self.scene.ruleset, kind) for kind in self.scale.lights}

    @property
    def has_own_map(self) -> bool:
        """Whether this stage's map is not the route's."""
        shared = self.visit.scene.board
        return bool(self.stage and shared) and ground_of(shared) != ground_of(self.board)

    @property
    def box(self) -> Block:
        """The squares that the first look should take in: every token and path."""
        creatures = self.scene.creatures
        squares = [
            square
            for creature in creatures
            if not creature.is_out
            for square in creature.token.squares
        ]
        squares += [(token.space.right, token.space.bottom) for token in self.tokens]
        if not squares:
            return Block(0, 0, self.board.columns - 1, self.board.rows - 1)
        columns, rows = zip(*squares, strict=True)
        return Block(min(columns), min(rows), max(columns), max(rows))

    @cached_property
    def light(self) -> layers.LayerJob[LightMap] | None:
        return light_job(self.scene)

    @property
    def is_gloomy(self) -> bool:
        return is_gloomy(self.scene)

    @property
    def has_lights(self) -> bool:
        return bool(self.board.lights) or any(token.light for token in self.tokens)

    @property
    def light_key(self) -> list[str]:
        return possible_shades(self.scene)

    @cached_property
    def shades(self) -> layers.LayerJob[layers.Shades] | None:
        return layers.shading_job(self.scene, self.view.shaded) if self.view.shaded else None

    @cached_property
    def steps(self) -> layers.LayerJob[WalkRisk] | None:
        """The job that finds a walk's worst step. In a search that is called, nobody walks."""
        checks = max(len(sneak.token.moves) for sneak in self.scene.sneaks)
        is_walking = checks > self.scene.table.round and not self.scene.is_called_search
        return layers.walk_job(self.scene) if is_walking and self.scene.observers else None

    @property
    def risk(self) -> WalkRisk | None:
        return self.steps.result if self.steps else None

    @property
    def worst_square(self) -> Point | None:
        """The centre of the sneak who is most at risk, where her worst step is judged."""
        risk = self.risk
        if risk is None or risk.is_even or risk.pair.sighting is None:
            return None
        space = space_of(self.scene, self.scene.creature(risk.sneak), risk.pair.sighting.square)
        return space.centre if space else None

    @property
    def unfinished(self) -> list[layers.LayerJob[Any]]:
        jobs: list[layers.LayerJob[Any] | None] = [self.light, self.steps, self.shades]
        return [job for job in jobs if job and not job.is_done]
