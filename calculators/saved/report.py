"""The message that says what an import did."""

from collections import Counter
from collections.abc import Container, Sequence

from calculators.saved.document import Item
from calculators.saved.merging import Arrival
from calculators.saved.sheets import main_total
from calculators.saved.shelf import Shelf
from calculators.wording import counted, listed

MOST_COMPARED = 3


def import_report(shelf: Shelf, arrivals: Sequence[Arrival], games: Container[str]) -> str:
    """The message, once the arrivals are on the shelf. `games` are those of this copy."""
    added = [arrival.saved for arrival in arrivals if arrival.is_new]
    sentences = [f"Imported {counted(len(added), 'item')}." if added else "Imported nothing new."]
    if repeated := len(arrivals) - len(added):
        sentences.append(
            f"{counted(repeated, 'item')} {'was' if repeated == 1 else 'were'} here already."
        )
    clashes = [arrival for arrival in arrivals if arrival.is_numbered]
    if len(clashes) > MOST_COMPARED:
        names = listed([f"“{arrival.saved.name}”" for arrival in clashes])
        sentences.append(f"Those that differ from yours are saved as {names}.")
    else:
        sentences += (_comparison(shelf, arrival) for arrival in clashes)
    shown = {item.identity for item in shelf.listed}
    elsewhere = Counter(item.ruleset[:40] for item in added if item.identity not in shown)
    if here := sum(number for game, number in elsewhere.items() if game in games):
        sentences.append(f"Look in another game's calculator for {here} of them.")
    if lacking := [f"“{game}”" for game in elsewhere if game not in games]:
        sentences.append(f"This copy lacks {listed(lacking)}, whose items are kept but not shown.")
    return " ".join(sentences)


def _comparison(shelf: Shelf, arrival: Arrival) -> str:
    theirs = arrival.incoming
    mine = next(item for item in shelf.items if item.identity == theirs.identity)
    age = ""
    if theirs.time and mine.time and theirs.time != mine.time:
        age = "newer" if theirs.time > mine.time else "older"
    return (
        f"The file's “{theirs.name}”{_details(shelf, theirs, age)} differs from "
        f"yours{_details(shelf, mine)}, and is saved as “{arrival.saved.name}”."
    )


def _details(shelf: Shelf, item: Item, age: str = "") -> str:
    details = ", ".join(filter(None, [main_total(shelf.ruleset, item), age]))
    return f" ({details})" if details else ""
