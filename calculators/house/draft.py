"""One request from the editor: the table that it is about, and what the reader has open."""

from typing import Any, NamedTuple

from calculators.errors import LinkError
from calculators.link.fragment import Texts, join, split
from calculators.link.house import HOUSE, NAME_KEY
from calculators.link.house_table import TableRules, is_table_key, read_table, table_texts
from calculators.page.edits import Notice
from calculators.page.storage import shelf_for
from calculators.rules.house import USUAL_NAME, with_house
from calculators.rules.house_conditions import Condition
from calculators.rules.ruleset import Ruleset
from calculators.saved.document import Item
from calculators.saved.merging import free_label

FIRST_AMOUNT = "2"


class DraftMistake(NamedTuple):
    text: str
    cause: str


class Typing(NamedTuple):
    """A number that is being typed digit by digit."""

    key: str = ""
    text: str = ""
    before: str = ""
    """What the table had until the first digit."""


class Draft:
    """The table that is being edited, during one request.

    It is read from the saved items each time, so two tabs cannot undo each other.
    """

    def __init__(self, book: Ruleset, request: dict[str, Any]) -> None:
        self.book = book
        self.shelf = shelf_for(book, request)
        self.games: list[str] = request.get("games", [])
        self.name: str = request.get("table") or self.free_name()
        """That of the table which the device plays by, saved or yet to be."""
        self.dialog = ""
        """`rules`, `rulings`, `rule:ID` or `addition:ID`."""
        self.mistakes: dict[str, DraftMistake] = {}
        """By field, what was typed there and refused."""
        self.typing = Typing()
        self.unfinished = ""
        """The key of a condition that has been picked and has no value yet, so is not saved."""
        self.untouched = ""
        """The id of a new modifier that is open and has had no edit yet, so is not saved."""
        if view := request.get("view"):
            self.dialog = view[0]
            self.mistakes = {key: DraftMistake(*mistake) for key, mistake in view[1].items()}
            self.typing = Typing(*view[2])
            self.unfinished, self.untouched = view[3:]
        self.offered: Texts | None = None
        """The keys of a link's table, until it is accepted."""
        self.notice: Notice | None = None
        self.is_chosen = False
        """Whether the reader has just changed or picked the table, and so means to play by it."""
        self.elsewhere: tuple[str, str, str] | None = None

    @property
    def item(self) -> Item | None:
        return self.shelf.find("table", self.name)

    @property
    def texts(self) -> Texts:
        """The keys of the table on the screen, usable or not."""
        if self.offered is not None:
            return self.offered
        new = {f"{HOUSE}{self.untouched}.amount": FIRST_AMOUNT} if self.untouched else {}
        return new | (split(self.item.link) if self.item else {}) | {NAME_KEY: self.name}

    @property
    def table(self) -> TableRules:
        return read_table(self.book, self.texts)[0]

    @property
    def ruleset(self) -> Ruleset:
        return with_house(self.book, self.table.house)

    @property
    def problems(self) -> dict[str, str]:
        """By key, why a link's or an import's text cannot be used."""
        return read_table(self.book, self.texts)[1]

    def conditions_shown(self, addition: str) -> list[Condition]:
        """A new modifier's conditions, and last the unfinished one."""
        conditions = list(self.table.house.additions[addition].when)
        if self.unfinished:
            conditions.append(Condition(self.unfinished))
        return conditions

    def free_name(self, wanted: str = USUAL_NAME) -> str:
        return free_label(wanted, {item.name for item in self.shelf.usable("table")})

    def item_of(self, texts: Texts, name: str) -> Item:
        """A table as a saved item. Its name is the item's, and is left out of the link."""
        table, causes = read_table(self.book, texts)
        unusable = {key: texts[key] for key in causes if is_table_key(key)}
        written = {"v": "1"} | table_texts(table.named("")) | unusable
        return Item("table", self.book.id, name, join(written))

    def change(self, changes: Texts) -> None:
        """Saves the table with these texts. An empty one takes its key out."""
        texts = {key: text for key, text in (self.texts | changes).items() if text}
        problems, causes = self.problems, read_table(self.book, texts)[1]
        for key, cause in causes.items():
            if key in changes or key not in problems:
                raise LinkError(cause)
        self.replace(self.item_of(texts, self.name))

    def replace(self, item: Item) -> None:
        """Saves an edit of the table. Each tap's version would flood Recently deleted."""
        old = self.item
        items = [item if other is old else other for other in self.shelf.items]
        self.shelf.store(items if old else [item, *items], is_a_move=True)
        self.name, self.is_chosen, self.untouched = item.name, True, ""
