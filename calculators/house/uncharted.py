"""What to tell a GM of a change that has no chart."""

from calculators.rules.effects import Change, Limit, Note
from calculators.rules.expressions import reads
from calculators.rules.house import book_of
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset

PACE = (
    "It sets how far each move goes when you draw a walk on the board, and so how many checks the"
    " walk takes."
)
SAME = "The chance of getting by stays the same."
UNUSED = "No roll in the calculator depends on it."
NOT_FOUND = "It made no difference to any check that was tried."


def why_no_chart(ruleset: Ruleset, name: str, hint: str) -> str:
    """A sentence or two. The `hint` is the rules' words about a named number, if it has any."""
    book = book_of(ruleset)
    number = numbers_of(book).named.get(name)
    effect = book.effects[name].part if name in book.effects else None
    if book.grid and name in reads(book.grid.pace):
        return PACE
    if name in book.rulings and (told := _told_under(book, name)):
        return f"{SAME} It decides whether this holds: “{told}”"
    if name in book.number_uses.only_told:
        return f"{SAME} It changes this: “{hint}”" if hint else UNUSED
    if isinstance(effect, Change) and book.effects.keys().isdisjoint(effect.of):
        return f"{SAME} These rules lack the penalty that it changes."
    is_raised = number and numbers_of(ruleset).named[name].value > number.value
    if isinstance(effect, Change) and effect.reduce and is_raised:
        return f"{SAME} The book’s number already cancels the whole penalty."
    return NOT_FOUND


def _told_under(book: Ruleset, ruling: str) -> str:
    """The first thing that the calculator says under only some of a ruling's readings."""
    for _, _, effect in book.effects.values():
        if isinstance(effect, Note | Limit) and ruling in book.names_behind(*reads(effect.when)):
            return effect.text if isinstance(effect, Note) else effect.reason
    return ""
