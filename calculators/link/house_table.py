"""A table as a link holds it: its house changes, and its rulings."""

from typing import NamedTuple

from calculators.errors import LinkError, did_you_mean
from calculators.frozen import Frozen
from calculators.link.fragment import VERSION, Texts, join
from calculators.link.house import HOUSE, house_texts, read_house
from calculators.link.keys import split_stage
from calculators.link.values import quoted, read_choice
from calculators.rules.house import BY_THE_BOOK, USUAL_NAME, House
from calculators.rules.ruleset import Ruleset

RULING = "ruling."


class TableRules(NamedTuple):
    house: House = BY_THE_BOOK
    rulings: Frozen[str, str] = Frozen()
    """The readings that are not the default, by key."""

    @property
    def name(self) -> str:
        return self.house.name or USUAL_NAME

    def named(self, name: str) -> "TableRules":
        return self._replace(house=self.house._replace(name=name))


def is_table_key(key: str) -> bool:
    return key.startswith((HOUSE, RULING))


def read_table(book: Ruleset, texts: Texts) -> tuple[TableRules, dict[str, str]]:
    """The table, and by key why a text cannot be used. A scene's other keys are passed over."""
    house, house_causes = read_house(book, texts)
    rulings, causes = {}, dict(house_causes)
    for key, text in texts.items():
        try:
            if key == "v" and text.strip() not in ("", VERSION):
                raise LinkError(f"this copy reads links of version {VERSION}, not {quoted(text)}.")
            if key.startswith(RULING) and (reading := _reading(book, key, text)):
                rulings[key] = reading
        except LinkError as error:
            causes[key] = str(error)
    return TableRules(house.in_force, Frozen(sorted(rulings.items()))), causes


def table_texts(table: TableRules) -> Texts:
    return house_texts(table.house) | table.rulings


def table_link(table: TableRules) -> str:
    return join({"v": VERSION} | table_texts(table))


def lost_additions(before: House, after: House) -> set[str]:
    """The ids of new modifiers that the later rules lack, or give to something else."""
    same = {(name, new.label, new.to) for name, new in after.all_additions.items()}
    earlier = before.all_additions.items()
    return {name for name, old in earlier if (name, old.label, old.to) not in same}


def under_house(book: Ruleset, texts: Texts, house: House) -> Texts:
    """A scene's keys with other house changes. Nobody keeps a new modifier that those lack."""
    lost = lost_additions(read_house(book, texts).house, house)
    kept = {
        key: text
        for key, text in texts.items()
        if not key.startswith(HOUSE) and key.rpartition(".")[2] not in lost
    }
    return kept | house_texts(house)


def under_table(book: Ruleset, texts: Texts, table: TableRules) -> Texts:
    """A scene's keys with another table's changes and rulings."""
    kept = {key: text for key, text in texts.items() if not split_stage(key)[1].startswith(RULING)}
    return under_house(book, kept, table.house) | table.rulings


def _reading(book: Ruleset, key: str, text: str) -> str:
    """The reading of a ruling that a text names. Empty for the default."""
    if key not in book.rulings:
        raise LinkError(f"{book.title} has no such ruling.{did_you_mean(key, book.rulings)}")
    ruling = book.rulings[key].part
    reading = read_choice(text.strip() or ruling.default, ruling.readings)
    return "" if reading == ruling.default else reading
