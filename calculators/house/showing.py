"""Find a simple check that a change bears on, so that its chart has something to show.

The search starts from the examples of the rules concerned, and from the plainest check. It varies
the fields that those rules read, and then takes out whatever turns out not to matter.
"""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice, product

from calculators.errors import StealthbookError
from calculators.house.boards import (
    BOARD,
    BOARD_WORDS,
    MAX_SQUARES,
    furnished,
    open_ground,
    squares_in,
)
from calculators.house.charts import CHECKS, PARTY, Chart, Setting, Side, chart_of, link_key
from calculators.link.fragment import split
from calculators.link.keys import MAIN_INPUT, link_name
from calculators.link.values import write_value
from calculators.play.calculation import calculation_of
from calculators.rules.expressions import reads
from calculators.rules.house import house_of, switch_key
from calculators.rules.house_conditions import TASK, YES
from calculators.rules.house_differences import HouseDifference, readers_of
from calculators.rules.inputs import Input, scope_of
from calculators.rules.numbers import numbers_of
from calculators.rules.ruleset import Ruleset

Examples = Mapping[str, Sequence[str]]
"""The links of each rule's examples."""
Search = Generator[None, None, Chart | None]
"""It pauses now and then, so that an edit need not wait for it."""

MAX_TRIES = 900
TRIES_FOR_BETTER = 150
"""Of those, how many are spent on a chart of success once another outcome has one."""
MAX_NEAR_MISSES = 6
KEEN_GUARD = "30"
NUDGES = (1, -1, 20, 40)
TRIES_BETWEEN_PAUSES = 15
MAX_FIELDS = 12
_DISTANCE = "observer.distance"


def chart_for(before: Side, after: Side, difference: HouseDifference, examples: Examples) -> Search:
    """A chart of success if the change can alter that, or else of another outcome, or else None."""
    if difference.name in before.ruleset.number_uses.only_told:
        return None
    tried: set[frozenset[tuple[str, str]]] = set()
    near_misses: list[Setting] = []
    lesser: Chart | None = None
    first = _candidates(before.ruleset, after.ruleset, difference, examples)
    for setting in _in_turn(first, near_misses, before.ruleset):
        if frozenset(setting.items()) in tried:
            continue
        tried.add(frozenset(setting.items()))
        if outcomes := _outcomes_if_different(before, after, setting):
            if chart := _differing_chart(before, after, setting, None):
                return (yield from _simplest(before, after, chart))
            for level in range(outcomes - 1):
                lesser = lesser or _differing_chart(before, after, setting, level)
            if len(near_misses) < MAX_NEAR_MISSES:
                near_misses.append(setting)
            yield
        if len(tried) >= (TRIES_FOR_BETTER if lesser else MAX_TRIES):
            break
        if len(tried) % TRIES_BETWEEN_PAUSES == 0:
            yield
    return (yield from _simplest(before, after, lesser)) if lesser else None


def _in_turn(first: Iterator[Setting], misses: list[Setting], book: Ruleset) -> Iterator[Setting]:
    """The candidates, and after each near miss among them, its neighbours.

    A near miss has other numbers and the same chance, such as a DC that is out of reach both ways.
    """
    for setting in first:
        yield setting
        if misses[-1:] == [setting]:
            yield setting | {MAIN_INPUT["observer"]: KEEN_GUARD}
            for key, text in setting.items():
                if key in book.inputs and book.inputs[key].part.range:
                    yield from (setting | {key: str(int(text) + step)} for step in NUDGES)


def chart_for_all(before: Side, after: Side, charts: Iterable[Chart]) -> Search:
    """The chart of one check that has as many of these charts' circumstances as fit together."""
    setting: Setting = {}
    charts = sorted(charts, key=lambda chart: (TASK in chart.setting, chart.level is not None))
    for chart in charts:
        is_same_task = chart.setting.get(TASK) == charts[0].setting.get(TASK)
        with suppress(StealthbookError):
            joined = setting | chart.setting | setting
            answers = [side.answer(joined) for side in (before, after)]
            if is_same_task and all(answer.allowed for answer in answers):
                setting = joined
        yield
    return chart_of(before, after, setting)


def _outcomes_if_different(before: Side, after: Side, setting: Setting) -> int:
    """How many outcomes a check has, or 0 if it is the same on both sides.

    Comparing the checks is far quicker than working out their odds.
    """
    with suppress(StealthbookError):
        old, new = (calculation_of(side.answer(setting, 4).scene) for side in (before, after))
        if (old.check, old.matrix.allowed, old.in_a_row) != (
            new.check,
            new.matrix.allowed,
            new.in_a_row,
        ):
            return max(1, len(old.check.outcomes))
    return 0


def _differing_chart(
    before: Side, after: Side, setting: Setting, level: int | None
) -> Chart | None:
    chart = chart_of(before, after, setting, level)
    return chart if chart and chart.shows_a_difference else None


def _simplest(before: Side, after: Side, chart: Chart) -> Search:
    # A level is a place among one task's outcomes.
    kept = (BOARD, BOARD_WORDS) if chart.level is None else (BOARD, BOARD_WORDS, TASK)
    for key in reversed(chart.setting):
        yield
        less = {other: text for other, text in chart.setting.items() if other != key}
        if key not in kept and _outcomes_if_different(before, after, less):
            chart = _differing_chart(before, after, less, chart.level) or chart
    return chart


def _candidates(
    book: Ruleset, ruleset: Ruleset, difference: HouseDifference, examples: Examples
) -> Iterator[Setting]:
    if difference.name in house_of(ruleset).additions:
        yield from _with_addition(book, ruleset, difference.name, examples)
        return
    rules = [difference.rule, *readers_of(book, difference.name)]
    seeds = [{}, *(_setting(book, link) for rule in rules for link in examples.get(rule, ()))]
    steps = _steps(book, ruleset, difference, rules)
    sizes = _sizes(book, ruleset, difference.name)[:2]
    if book.rules[difference.rule].grid:
        yield from _on_boards(book, sizes, examples)
    yield from seeds
    tasks = [step for step in steps if TASK in step]
    # A radius shows only with its own kind of light, and at about its own distance.
    for namesake, size, seed in product(
        _namesakes(book, difference.name), sizes, seeds[1:13] + tasks
    ):
        yield seed | namesake | {_DISTANCE: str(size)}
    yield from (seed | step for step in steps for seed in seeds)
    fields = {key for step in steps for key in step}
    others = (_setting(book, link) for links in examples.values() for link in links)
    yield from (other for other in others if len(fields & other.keys()) > 1)
    pairs = [first | second for first, second in combinations(steps, 2)]
    yield from pairs
    yield from (seed | pair for pair in pairs for seed in seeds[1:])


def _on_boards(book: Ruleset, sizes: list[int], examples: Examples) -> Iterator[Setting]:
    """A few plain boards, and then each example that has a distance, laid out on squares."""
    yield from furnished(book, sizes)
    for link in (link for links in examples.values() for link in links):
        setting = _setting(book, link)
        squares = squares_in(book, int(setting.pop(_DISTANCE, 0)))
        if 1 < squares < MAX_SQUARES:
            yield setting | open_ground(squares)
            yield setting | open_ground(squares - 1)


def _with_addition(
    book: Ruleset, ruleset: Ruleset, name: str, examples: Examples
) -> Iterator[Setting]:
    """Settings in which a new modifier applies: its conditions alone, then with each example.

    An example may be needed to bring in its roll or its fields.
    """
    addition = house_of(ruleset).additions[name]
    setting = {switch_key(book, name, addition): "yes"}
    for key, choices, least, most in addition.when:
        setting[key] = choices[0] if choices else str(most if least is None else least)
    yield setting
    yield from (_setting(book, link) | setting for links in examples.values() for link in links)


def _setting(book: Ruleset, link: str) -> Setting:
    """What an example sets for its first sneak and first observer, apart from their main totals."""
    texts, setting = split(link), {}
    for key in (TASK, *book.inputs):
        names = key, link_key(key), f"o1.s1.{link_name(key)}", key.removeprefix("scene.")
        for name in names:
            if texts.get(name) and key not in MAIN_INPUT.values():
                setting[key] = texts[name]
    return setting


def _steps(
    book: Ruleset, ruleset: Ruleset, difference: HouseDifference, rules: list[str]
) -> list[Setting]:
    """Single changes to a setting, those of the fields nearest to the change first."""
    number = numbers_of(book).named.get(difference.name)
    sizes = _sizes(book, ruleset, difference.name)
    steps: list[Setting] = []
    if number and number.inner[:1] == ("table",):
        by = book.rules[number.rule].modifiers[number.owner].by
        steps.append({by or "": number.inner[1]})
    owner = number.owner if number else difference.name
    for key in islice(_fields_near(book, owner, rules), MAX_FIELDS):
        steps += ({key: text} for text in _texts(book.inputs[key].part, sizes))
    tasks = ({TASK: task} for task in book.tasks if task != book.main_task)
    return [*steps, *tasks, {PARTY: "5"}, {CHECKS: "3"}]


def _namesakes(book: Ruleset, name: str) -> list[Setting]:
    """The choices and switches that a number is called after, as `torch_radius` is."""
    words = name.split("_") if name in book.facts else []
    found = [
        {key: choice}
        for key, placed in book.inputs.items()
        for choice in placed.part.choices or ([YES] if placed.part.kind == "switch" else [])
        if key not in book.rulings
        if any(word in (key if choice == YES else choice) for word in words)
    ]
    # An observer's light comes first: a sneak's own is never far from her.
    found.sort(key=lambda step: (YES in step.values(), scope_of(*step) != "observer"))
    return found[:6]


def _sizes(book: Ruleset, ruleset: Ruleset, name: str) -> list[int]:
    """Values to try in a number field: about a changed number first, and then any."""
    usual = [1, 10, 30]
    if name not in numbers_of(book).named:
        return usual
    less, more = sorted(abs(numbers_of(side).named[name].value) for side in (book, ruleset))
    return [more, 2 * more, less, *usual]


def _fields_near(book: Ruleset, owner: str, rules: list[str]) -> Iterator[str]:
    """The inputs that are read beside a number or a ruling, and then those behind them."""
    newest = set(book.rules[rules[0]].inputs)
    for fact in book.facts.values():
        if owner in reads(fact):
            newest |= reads(fact)
    for name, rule, effect in book.effects.values():
        numbers = (getattr(effect, field, None) for field in ("by", "per", "amount", "every"))
        names = reads(effect.when, book.rules[rule].when, *numbers)
        if name == owner or owner in names:
            newest |= names
    seen = set(MAIN_INPUT.values())
    while newest := newest - seen:
        seen |= newest
        inputs = [key for key in book.inputs if key in newest]
        yield from inputs
        conditions = (book.inputs[key].part.when for key in inputs)
        newest = set(reads(*map(book.facts.get, newest), *conditions))


def _texts(spec: Input, sizes: list[int]) -> list[str]:
    if spec.range:
        least, most = spec.range
        return [str(size) for size in dict.fromkeys(sizes) if least <= size <= most]
    values = list(spec.options)[:12] if spec.options else [True, False]
    return [write_value(value) for value in values if value != spec.initial]
