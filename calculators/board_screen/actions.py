"""What the board's buttons do. Their actions all start with `board-`."""

from collections.abc import Callable

from calculators.board import Board
from calculators.board_screen import gestures, pictures, placing, splitting
from calculators.board_screen.drawing import resized
from calculators.board_screen.editor import BoardEditor, BoardView, has_round
from calculators.board_screen.guessing import with_guesses_typed
from calculators.errors import LinkError, StealthbookError
from calculators.link.board_text import read_size
from calculators.modifiers.matrix import Matrix
from calculators.page.edits import BOARD_ACTION, Edit
from calculators.page.visit import Visit
from calculators.play.overlay import round_of
from calculators.scene.board import without_board
from calculators.scene.distances import DISTANCE, distances_in, has_distances, with_distances
from calculators.scene.layout import laid_out
from calculators.scene.scene import Scene


def apply(visit: Visit, edit: Edit) -> None:
    """Applies a board edit. If it raises `StealthbookError`, the scene stays as it was."""
    editor, name = BoardEditor(visit), edit.action.removeprefix(BOARD_ACTION)
    # A tap may still be on its way when Undo takes the board away.
    if not (editor.scene.board or name == "on"):
        return
    plan, log = visit.scene, visit.log
    try:
        _ACTIONS[name](editor, edit.target, edit.value)
    except StealthbookError:
        visit.scene, visit.log = plan, log
        raise


def _put_on(editor: BoardEditor, *_: str) -> None:
    """Every stage that has no board is laid out, on one that is large enough for them all."""
    plan = editor.visit.scene
    scenes = [*(plan.stages or [plan]), *([round_of(plan)] if has_round(plan) else [])]
    laid = {scene: laid_out(scene) for scene in scenes if scene.board is None}
    boards = [scene.board for scene in laid.values() if scene.board]
    if not boards:
        return
    board = Board(max(own.columns for own in boards), max(own.rows for own in boards))
    editor.change_plan(
        lambda scene: scene if scene.board else laid.get(scene, scene)._replace(board=board)
    )
    editor.show(**BoardView()._asdict())
    if editor.visit.screen in ("setup", "odds"):
        editor.visit.view = editor.visit.view._replace(screen="plan" if plan.stages else "play")


def _take_off(editor: BoardEditor, *_: str) -> None:
    editor.change_plan(lambda scene: _with_distances_typed(with_guesses_typed(scene)))
    editor.show(**BoardView()._asdict())
    kept = " Its distances are kept." if has_distances(editor.scene) else ""
    editor.visit.offer_undo(f"The board is put away.{kept}")


def _with_distances_typed(scene: Scene) -> Scene:
    """The scene without its board, at the distances that the board gave."""
    if scene.board is None or scene.stages or not has_distances(scene):
        return without_board(scene)
    distances = dict(distances_in(scene))
    for sneak, row in zip(scene.sneaks, Matrix(scene).pairs, strict=True):
        for observer, pair in zip(scene.observers, row, strict=False):
            if pair.sighting and DISTANCE in pair.sighting.values:
                distances[sneak.id, observer.id] = int(pair.sighting.values[DISTANCE])
    return with_distances(without_board(scene), distances)


def _pick(editor: BoardEditor, who: str, _: str) -> None:
    editor.show(picked=who, tool="", taps=(), pair=())


def _use_tool(editor: BoardEditor, tool: str, who: str) -> None:
    editor.show(tool=tool, picked=who, taps=(), pair=())


def _draw(editor: BoardEditor, switch: str, _: str) -> None:
    """Opens or closes the map's tools."""
    editor.show(**BoardView(is_drawing=bool(switch))._asdict())


def _shade(editor: BoardEditor, who: str, _: str) -> None:
    editor.show(shaded=who, picked="")


def _stand(editor: BoardEditor, *_: str) -> None:
    movers = editor.picked
    editor.change_pieces(lambda scene: placing.standing(scene, movers))
    editor.show(taps=())


def _lift(editor: BoardEditor, *_: str) -> None:
    if picked := editor.picked:
        editor.change_pieces(lambda scene: placing.off_the_board(scene, picked[0]))
    editor.show(picked="")


def _resize(editor: BoardEditor, *_: str) -> None:
    try:
        size = read_size(editor.visit.searches.get("board-size", ""))
    except LinkError as error:
        raise StealthbookError(f"Size: {error}") from None
    editor.change_map(lambda board: resized(board, *size))
    editor.show(tool="")


def _stage_only(editor: BoardEditor, switch: str, _: str) -> None:
    editor.show(is_stage_only=bool(switch))


def _share(editor: BoardEditor, *_: str) -> None:
    """The stage gives up its own board for the route's."""
    if board := editor.visit.scene.board:
        editor.change_plan(lambda scene: placing.with_board(scene, board), editor.stage)
        editor.show(is_stage_only=False)
        editor.visit.offer_undo("This stage has the route’s map again.")


_ACTIONS: dict[str, Callable[[BoardEditor, str, str], None]] = {
    "on": _put_on,
    "off": _take_off,
    "tap": gestures.tap,
    "drag": gestures.drag,
    "pick": _pick,
    "tool": _use_tool,
    "draw": _draw,
    "shade": _shade,
    "stand": _stand,
    "lift": _lift,
    "split": splitting.split,
    "resize": _resize,
    "stage-only": _stage_only,
    "share": _share,
    "map": pictures.open_map,
    "picture": pictures.lay_picture,
    "no-picture": pictures.remove_picture,
}
