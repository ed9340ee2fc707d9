"""What each button and field does. An action takes the visit, its target and its value."""

from collections.abc import Callable

from calculators.errors import StealthbookError
from calculators.page.actions import (
    creatures,
    fields,
    moving,
    player,
    playing,
    saved_menu,
    saving,
    stages,
    swapping,
    table_tools,
)
from calculators.page.edits import BOARD_ACTION, PASTED, Edit, Notice
from calculators.page.visit import Visit

_ACTIONS: dict[str, Callable[[Visit, str, str], None]] = {
    name: action
    for module in (
        creatures,
        fields,
        moving,
        player,
        playing,
        saved_menu,
        saving,
        stages,
        swapping,
        table_tools,
    )
    for name, action in module.ACTIONS.items()
}


def apply(visit: Visit, edit: Edit) -> None:
    if edit.action == "paste" or (edit.action != "clear" and edit.target.startswith(PASTED)):
        from calculators.page.actions import pasting  # Its package comes late.

        return pasting.apply(visit, edit)
    visit.unreadable = ""
    is_naming = edit.action == "set" and edit.target.endswith(".name")
    visit.view = visit.view._replace(naming=edit.target if is_naming else "", ending="")
    try:
        if edit.action.startswith(BOARD_ACTION):
            from calculators.board_screen import actions  # Its package comes late.

            actions.apply(visit, edit)
        else:
            _ACTIONS[edit.action](visit, edit.target, edit.value)
    except StealthbookError as error:
        visit.notice = Notice(str(error), is_error=True)
