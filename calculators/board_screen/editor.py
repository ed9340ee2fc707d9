"""The board that a visit shows, and where an edit to it lands: in play, a stage or the plan."""

from collections.abc import Callable
from typing import Any, NamedTuple

from calculators.board import Board
from calculators.board_screen.drawing import checked, ground_of
from calculators.board_screen.guessing import with_guesses_pinned
from calculators.board_screen.placing import with_board
from calculators.link import keys
from calculators.page.actions.table_tools import coming_round
from calculators.page.visit import Visit
from calculators.play.edit_effects import with_edit_effects
from calculators.play.overlay import round_of, with_round
from calculators.play.stillness import no_longer_still
from calculators.rules.scale import scale_of
from calculators.scene.distances import DISTANCE
from calculators.scene.route import everywhere, with_stage
from calculators.scene.scene import Play, Scene

PARTY = "party"
"""In place of a creature's id: all the sneaks, who move as one."""
SceneEdit = Callable[[Scene], Scene]
_TOOLS_OF_A_TOKEN = ("walk", "face", "guess")
"""These act on the token that is picked, and go when it is put down."""


class BoardView(NamedTuple):
    """What the reader is doing on the board. It is no part of the link."""

    picked: str = ""
    """The id of the creature whose token is picked up, or `PARTY`."""
    tool: str = ""
    """What a tap does. With none, it picks up a token, puts it down or uses a door."""
    taps: Any = ()
    """The points or squares of the wall, path or measure that is being tapped out."""
    pair: Any = ()
    """The ids of the sneak and the observer whose lines are drawn."""
    shaded: str = ""
    """The id of the sneak whose chances are shaded."""
    is_drawing: bool = False
    """Whether the board fills the screen, with the tools for its map."""
    is_stage_only: bool = False
    """Whether drawing changes this stage alone, even if others share its board."""


class BoardEditor:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    @property
    def view(self) -> BoardView:
        """The reader's view, without anyone who has since left the scene."""
        view, scene = BoardView(*self.visit.view.board or ()), self.scene
        ids = {creature.id for creature in scene.creatures if not creature.is_out}
        if view.picked not in {*ids, PARTY} and (view.picked or view.tool in _TOOLS_OF_A_TOKEN):
            view = view._replace(picked="", tool="", taps=())
        return view._replace(
            pair=tuple(view.pair) if ids.issuperset(view.pair) else (),
            shaded=view.shaded if view.shaded in ids else "",
            taps=tuple(map(tuple, view.taps)),
        )

    def show(self, **changes: Any) -> None:
        self.visit.view = self.visit.view._replace(board=self.view._replace(**changes))

    @property
    def stage(self) -> int:
        """The number of the stage whose board is shown, or 0 in a lone scene."""
        visit = self.visit
        chosen = visit.stage or visit.view.stage or visit.scene.play.stage or 1
        return min(chosen, len(visit.scene.stages))

    @property
    def scene(self) -> Scene:
        played = self.visit.played
        return played.stages[self.stage - 1] if self.stage else played

    @property
    def board(self) -> Board:
        assert self.scene.board
        return self.scene.board

    @property
    def picked(self) -> list[str]:
        """The ids of those who move on the next tap."""
        if self.view.picked == PARTY:
            return [sneak.id for sneak in self.scene.sneaks]
        return [self.view.picked] if self.view.picked else []

    @property
    def light_kind(self) -> str:
        """The kind of light that a tap puts down."""
        ruleset, chosen = self.visit.ruleset, self.visit.searches.get("board-light", "")
        kinds, plain = scale_of(ruleset).lights, ruleset.lighting and ruleset.lighting.plain_kind
        return next(kind for kind in (chosen, plain, *kinds) if kind and kind in kinds)

    @property
    def is_playing(self) -> bool:
        """Whether moves belong to play. Until something happens, a lone scene is being set up."""
        plan = self.visit.scene
        return self.visit.is_present(self.stage) if plan.stages else plan.play != Play()

    @property
    def sharing_stages(self) -> list[int]:
        """The numbers of the stages that have this same map."""
        stages = enumerate(self.visit.scene.stages, 1)
        ground = ground_of(self.board)
        return [number for number, stage in stages if ground_of(stage.board) == ground]

    def change_pieces(self, edit: SceneEdit, *, is_a_move: bool = True) -> None:
        """Moves tokens or uses a door: in play if it is under way, and else in the plan.

        A move after the dice have settled a round is made in the next one.
        """
        visit = self.visit
        if self.is_playing:
            before = coming_round(visit) if is_a_move else round_of(visit.in_play)
            after = edit(with_guesses_pinned(before))
            sneaks = zip(before.sneaks, after.sneaks, strict=True)
            movers = [new.id for old, new in sneaks if old.token.moves != new.token.moves]
            after = no_longer_still(after, movers)
            if DISTANCE in visit.ruleset.inputs:
                after = with_edit_effects(before, after, keys.field_for_all(DISTANCE))
            visit.change_round(after)
        elif self.stage:
            place = self.stage - 1
            stage = edit(with_guesses_pinned(visit.scene.stages[place]))
            visit.change(with_stage(visit.scene, place, stage))
        else:
            visit.change(edit(with_guesses_pinned(visit.scene)))

    def change_map(
        self, draw: Callable[[Board], Board], place: Callable[[Scene, Board], Scene] = with_board
    ) -> None:
        """Draws on the plan's board, and on that of every stage that shares it.

        `place` puts a scene's tokens on the new board.
        """
        ground = ground_of(self.board)

        def edit(scene: Scene) -> Scene:
            if scene.board is None or ground_of(scene.board) != ground:
                return scene
            return place(scene, checked(draw(scene.board)))

        self.change_plan(edit, self.stage if self.view.is_stage_only else 0)

    def change_plan(self, edit: SceneEdit, stage: int = 0) -> None:
        """Edits one stage or else the whole plan, and with it the round that is being played."""
        before = self.visit.scene
        if stage:
            plan = with_stage(before, stage - 1, edit(before.stages[stage - 1]))
        else:
            plan = everywhere(before, edit)
        if has_round(before) and stage in (0, before.play.stage):
            plan = with_round(plan, edit(round_of(before)))
        self.visit.change(plan)


def has_round(plan: Scene) -> bool:
    """Whether play is under way."""
    return bool(plan.play.stage) if plan.stages else plan.play != Play()
