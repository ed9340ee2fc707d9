"""What the page asks for, and what it is told in return."""

from typing import Any, NamedTuple


class Edit(NamedTuple):
    """A typed value or a tapped button."""

    action: str
    target: str = ""
    """A link key, a creature's prefix, or whatever else the action is done to."""
    value: str = ""


class Notice(NamedTuple):
    text: str
    edit: Edit | None = None
    """What its button does."""
    is_error: bool = False
    button: str = "Undo"


UNDO = Edit("undo")
"""The page keeps the steps to go back through, and fills in the rest."""

PASTED = "paste:"
"""Starts the target of an edit that is made to a paste, not to the scene."""

BOARD_ACTION = "board-"
"""Starts the name of each action that `calculators.board_screen` has."""


class LogLine(NamedTuple):
    """A line of the log."""

    number: int
    text: str


class View(NamedTuple):
    """What is on the screen. It is no part of the link."""

    screen: str = ""
    """The tab that was chosen. Empty for the usual one."""
    stage: int = 0
    """The stage being set up, counted from 1. With 0 it is the party."""
    dialog: str = ""
    """A cell or a creature that has been opened: `s1.o2`, or `o2`."""
    draft: Any = None
    """While a paste is open: `calculators.importing.draft.Draft`, as JSON."""
    tried: str = ""
    """The id of the rule whose “Try it” opened the scene."""
    row: int = 0
    """The number of the sneak whose cells are open, where the observers are too many for a grid."""
    naming: str = ""
    """The key of the name that is being typed, for which listed creatures are offered."""
    board: Any = None
    """What is being done on the board: `calculators.board_screen.editor.BoardView`, as JSON."""
    ending: str = ""
    """How the route that was just finished ended. It is the headline until the next edit."""
