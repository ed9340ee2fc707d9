"""The chance under two sets of rules, across a range of Stealth, for one guard and for four."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from calculators.errors import StealthbookError
from calculators.house.boards import BOARD, BOARD_WORDS
from calculators.link.fragment import join, split
from calculators.link.house import house_texts
from calculators.link.keys import MAIN_INPUT, link_name
from calculators.link.values import read_value
from calculators.modifiers.facts import Facts
from calculators.modifiers.pair_states import Aim
from calculators.odds.budget import Budget
from calculators.odds.in_a_row import chance_through
from calculators.pauses import finished
from calculators.play.calculation import Calculation, calculation_of
from calculators.results.answer import Answer, calculate
from calculators.rules.house import house_of
from calculators.rules.house_conditions import TASK
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.worth import is_sheet_total
from calculators.wording import signed

Setting = dict[str, str]
"""What a check has set: texts by input, or by `task` or a key below or in `boards`."""
PARTY, CHECKS = "s2.stealth", "checks"

USUAL_MODIFIER = 5
SHIFTS = range(-10, 11, 2)
"""What is added to the usual Stealth, at each point of a chart."""
EVEN = Fraction(1, 2)
MIDDLES = (5, 15, -5, 25, 35)
"""Where a chart across another total may be centred."""
MAX_SURPLUS = 70
GUARDS = {1: "One guard", 4: "Four guards"}
LEFT, RIGHT, TOP, BOTTOM = 34, 150, 8, 88
_STEALTH, _PERCEPTION = MAIN_INPUT["sneak"], MAIN_INPUT["observer"]


class Side(NamedTuple):
    """One of the two sets of rules."""

    ruleset: Ruleset
    rulings: Mapping[str, str]

    def answer(self, setting: Setting, guards: int = 1) -> Answer:
        """The answer to a check under these rules. A field that they lack is left out."""
        usual = dict.fromkeys((_STEALTH, _PERCEPTION), str(USUAL_MODIFIER))
        texts = house_texts(house_of(self.ruleset)) | {"o1.count": str(guards)}
        for key, text in (usual | setting).items():
            if key in (TASK, PARTY, CHECKS):
                texts[key] = text
            elif key == BOARD:
                texts |= split(text)
            elif key in self.ruleset.inputs:
                texts[link_key(key)] = text
        return calculate(self.ruleset, join(texts | dict(self.rulings)))


class Panel(NamedTuple):
    title: str
    before: list[Fraction]
    after: list[Fraction]


class Chart(NamedTuple):
    setting: Setting
    caption: str
    axis: str
    modifiers: list[int]
    """The total that the axis names, at each point."""
    panels: list[Panel]
    level: int | None = None
    """The place of the worst outcome that counts. None charts the task's own goal."""

    @property
    def shows_a_difference(self) -> bool:
        return any(panel.before != panel.after for panel in self.panels)

    @property
    def distinct_panels(self) -> list[Panel]:
        """The panels to draw: one alone, where the number of guards makes no difference."""
        one, four = self.panels
        is_same = (one.before, one.after) == (four.before, four.after)
        return [one._replace(title="One guard or four")] if is_same else self.panels

    @property
    def is_flat(self) -> bool:
        return all(len({*panel.before}) == len({*panel.after}) == 1 for panel in self.panels)

    @property
    def quoted(self) -> int:
        """The place of the point to give figures for: the middlemost one that differs."""
        middle = len(SHIFTS) // 2
        differing = (
            place
            for panel in self.panels
            for place, chance in enumerate(panel.before)
            if chance != panel.after[place]
        )
        return min(differing, key=lambda place: abs(place - middle), default=middle)

    def x(self, place: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * place / (len(SHIFTS) - 1), 1)

    def y(self, chance: Fraction | float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * float(chance), 1)

    def line(self, chances: list[Fraction]) -> str:
        """The `points` of an SVG polyline."""
        return " ".join(f"{self.x(place)},{self.y(chance)}" for place, chance in enumerate(chances))


def link_key(key: str) -> str:
    """The key that sets an input for every sneak, or for the guards."""
    if scope_of(key) == "observer":
        return f"o1.{link_name(key)}"
    return f"scene.{key}" if scope_of(key) == "sneak" else key


def chart_of(before: Side, after: Side, setting: Setting, level: int | None = None) -> Chart | None:
    """The chart of one check under both sets of rules. None if either has no answer."""
    try:
        return _chart(before, after, setting, level)
    except StealthbookError:
        return None


def _chart(before: Side, after: Side, setting: Setting, level: int | None) -> Chart:
    """The chart across a range of Stealth, or of another total if Stealth plays no part."""
    answer = before.answer(setting)
    facts = calculation_of(answer.scene).matrix.pairs[0][0].facts
    judged = calculation_of((answer if answer.allowed else after.answer(setting)).scene)
    goal = answer.goal if level is None else _goal_at(judged, level)
    chart = _across_stealth(before, after, setting, level, judged, facts)
    if chart.is_flat:
        others = (_across(key, before, after, setting, level) for key in _other_totals(facts))
        chart = next((other for other in others if not other.is_flat), chart)
    return chart._replace(caption=f"The chance {goal}. {chart.caption}".strip())


def _across_stealth(
    before: Side,
    after: Side,
    setting: Setting,
    level: int | None,
    judged: Calculation,
    facts: Facts,
) -> Chart:
    chance = partial(_chance, judged, level)
    surplus = _surplus(chance)
    # Better a keener guard than an absurdly low Stealth, where the two come to the same.
    is_same = chance(0, surplus) == chance(-surplus, 0)
    perception = surplus if surplus > 0 and facts.offers(_PERCEPTION) and is_same else 0
    shifts = [shift + perception - surplus for shift in SHIFTS]

    def chances(side: Side, guards: int) -> list[Fraction]:
        now = calculation_of(side.answer(setting, guards).scene)
        return [_chance(now, level, shift, perception) for shift in shifts]

    panels = [
        Panel(title, chances(before, guards), chances(after, guards))
        for guards, title in GUARDS.items()
    ]
    guard = int(setting.get(_PERCEPTION, USUAL_MODIFIER)) + perception
    words = _circumstances(after.ruleset, setting, guard if facts.offers(_PERCEPTION) else None)
    if perception:
        usual = signed(guard - perception)
        words = f"{words.removesuffix('.')}, since {usual} would seldom stop you."
    middle = USUAL_MODIFIER if facts.offers(_STEALTH) else before.answer(setting).total or 0
    axis = before.ruleset.inputs[_STEALTH].part.label
    return Chart(setting, words, axis, [middle + shift for shift in shifts], panels, level)


def _other_totals(facts: Facts) -> list[str]:
    """The other totals that a check asks for, such as Deception or Listen. The sneak's lead."""
    ruleset, contests = facts.ruleset, facts.task.contests.values()
    rolls = [contest.sneak for contest in contests] + [contest.observer for contest in contests]
    modifiers = [part for rule in ruleset.in_force.values() for part in rule.modifiers.values()]
    keys = (
        modifier.amount
        for roll in rolls
        for modifier in modifiers
        if not {roll, ruleset.rolls[roll].like}.isdisjoint(modifier.to)
        if modifier.amount and is_sheet_total(ruleset, modifier)
    )
    return [key for key in dict.fromkeys(keys) if key != _STEALTH and facts.offers(key)]


def _across(key: str, before: Side, after: Side, setting: Setting, level: int | None) -> Chart:
    """The chart across one total, in the range where the check is nearest to even."""

    def chance(side: Side, total: int, guards: int = 1) -> Fraction:
        scene = side.answer(setting | {key: str(total)}, guards).scene
        return _chance(calculation_of(scene), level, 0, 0)

    def unevenness(total: int) -> Fraction:
        return abs((chance(before, total) + chance(after, total)) / 2 - EVEN)

    middle = min(MIDDLES, key=unevenness)
    totals = [middle + shift for shift in SHIFTS]
    panels = [
        Panel(
            title, *([chance(side, total, guards) for total in totals] for side in (before, after))
        )
        for guards, title in GUARDS.items()
    ]
    rest = {other: text for other, text in setting.items() if other != key}
    facts = calculation_of(before.answer(setting).scene).matrix.pairs[0][0].facts
    is_opposed = key != _PERCEPTION and facts.offers(_PERCEPTION)
    guard = int(setting.get(_PERCEPTION, USUAL_MODIFIER)) if is_opposed else None
    axis = before.ruleset.inputs[key].part.label
    return Chart(setting, _circumstances(after.ruleset, rest, guard), axis, totals, panels, level)


def _circumstances(ruleset: Ruleset, setting: Setting, guard: int | None) -> str:
    """A sentence for each thing that is set, and one for the guard's Perception if it is given."""
    known = {BOARD_WORDS, TASK, PARTY, CHECKS, *ruleset.inputs} - {_STEALTH, _PERCEPTION}
    words = [_described(ruleset, key, text) for key, text in setting.items() if key in known]
    if guard is not None:
        words.append(f"Against {ruleset.inputs[_PERCEPTION].part.label} {signed(guard)}")
    return " ".join(f"{part}." for part in words)


def _chance(check: Calculation, level: int | None, stealth: int, perception: int) -> Fraction:
    """The chance of success, or of an outcome no worse than `level`, with so much added."""
    if level is None or not check.matrix.allowed:
        return check.chance(Budget(), stealth, perception)
    check.require_odds()
    steps = check.series.steps(Aim(level, stealth=stealth, perception=perception))
    return finished(chance_through([steps], Budget(), level))


def _goal_at(check: Calculation, level: int) -> str:
    outcomes = check.check.outcomes
    labels = [check.scene.ruleset.outcomes[outcome].part.label for outcome in outcomes]
    if not level:
        return f"of “{labels[0]}”"
    return f"of avoiding “{labels[level + 1]}”" + (" or worse" if level + 2 < len(labels) else "")


def _surplus(chance_with: Callable[[int, int], Fraction]) -> int:
    """The Stealth to take away, in fives, so that a chart does not lie flat at 0% or 100%."""
    chance = chance_with(0, 0)
    if Fraction(1, 10) <= chance <= Fraction(9, 10):
        return 0
    direction = 1 if chance > EVEN else -1
    for surplus in range(5 * direction, MAX_SURPLUS * direction, 5 * direction):
        if (chance_with(-surplus, 0) - EVEN) * direction <= Fraction(3, 20):
            return surplus
    return 0


def _described(ruleset: Ruleset, key: str, text: str) -> str:
    if key == BOARD_WORDS:
        return text
    if key == TASK:
        return ruleset.tasks[text].part.label
    if key in (PARTY, CHECKS):
        return "Two sneaks" if key == PARTY else f"{text} checks in a row"
    spec = ruleset.inputs[key].part
    words = spec.describe(read_value(spec, text)).replace("?:", "?")
    return f"{words} (guard)" if scope_of(key) == "observer" else words
