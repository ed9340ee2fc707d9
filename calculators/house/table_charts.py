"""The charts of a table: one for each change by itself, and one for all of them together."""

from collections.abc import Iterator

from calculators.frozen import Frozen
from calculators.house.charts import Chart, Side
from calculators.house.showing import Examples, chart_for, chart_for_all
from calculators.link.house_table import TableRules
from calculators.rules.house import House, with_house
from calculators.rules.house_differences import HouseDifference, differences
from calculators.rules.ruleset import Ruleset

MAX_KEPT = 200


class TableCharts:
    """Remembers what it has worked out, so that an edit redraws only its own chart."""

    def __init__(self, book: Ruleset) -> None:
        self._book = book
        self._known: dict[TableRules, Chart | None] = {}
        self._together: dict[TableRules, Chart | None] = {}

    def known(self, table: TableRules) -> dict[str, Chart | None]:
        """The charts that are ready, by the name of each difference, and under "" for all.

        None stands for a difference that changes no chance.
        """
        singles = ((change.name, _only(table, change)) for change in self._differences(table))
        charts = {name: self._known[single] for name, single in singles if single in self._known}
        if table.named("") in self._together:
            charts[""] = self._together[table.named("")]
        return charts

    def work_out(self, table: TableRules, examples: Examples) -> Iterator[bool | None]:
        """Pauses often, and gives True each time that another chart is known."""
        changes, book = self._differences(table), Side(self._book, {})
        if len(self._known) > MAX_KEPT + len(changes):
            self._known.clear()
        for change in changes:
            single = _only(table, change)
            if single not in self._known:
                self._known[single] = yield from chart_for(
                    book, self._side(single), change, examples
                )
                yield True
        if len(changes) > 1 and table.named("") not in self._together:
            charts = filter(None, self.known(table).values())
            chart = yield from chart_for_all(book, self._side(table), charts)
            self._together = {table.named(""): chart}
            yield True

    def _differences(self, table: TableRules) -> list[HouseDifference]:
        return differences(with_house(self._book, table.house), table.rulings)

    def _side(self, table: TableRules) -> Side:
        return Side(with_house(self._book, table.house), table.rulings)


def _only(table: TableRules, change: HouseDifference) -> TableRules:
    """The table with no other change than this."""
    house, name = table.house, change.name
    if name in table.rulings:
        return TableRules(rulings=Frozen({name: table.rulings[name]}))
    if name in house.additions:
        return TableRules(House(additions=Frozen({name: house.additions[name]})))
    if name in house.off:
        return TableRules(House(off=frozenset([name])))
    return TableRules(House(numbers=Frozen({name: house.numbers[name]})))
