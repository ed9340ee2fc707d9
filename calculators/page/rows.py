"""The Play screen: a row for each sneak, as a grid while the observers fit and else as a list."""

from typing import NamedTuple

from calculators.page.form.cards import CreatureCard
from calculators.page.form.dice import DiceRow
from calculators.page.form.form import Form
from calculators.page.grid import CellView, cell_view, heading_of, score_of
from calculators.play.grid import failures, grid_of
from calculators.play.rounds import is_settled
from calculators.results.cell_chance import chance_of_row
from calculators.results.sentence import fate_of
from calculators.results.states import light_of, rolled_with, states_of
from calculators.wording import percent

MOST_COLUMNS = 3
MOST_LETTERS = {1: 22, 2: 13, 3: 9}
"""The longest word that heads a column on a phone, by the number of columns."""

CANNOT = "Cannot attempt"

_TONES = ("sb-worst", "sb-poor", "sb-barred", "sb-good", "sb-best", "")


class RollerRow(NamedTuple):
    """A creature, and the boxes for its totals."""

    card: CreatureCard
    heading: str
    score: str
    dice: list[DiceRow]


class SneakRow(NamedTuple):
    roller: RollerRow
    cells: list[CellView]
    summary: str
    """What has happened to her, or else her chance."""
    tone: str
    states: str
    """What earlier rounds have left, and the light that she carries."""


class PlayRows(NamedTuple):
    sneaks: list[SneakRow]
    observers: list[RollerRow]
    is_grid: bool
    lights: str
    """The observers who carry one."""

    @property
    def most_dice(self) -> int:
        return max(len(row.roller.dice) for row in self.sneaks)

    @property
    def observers_rolls(self) -> list[str]:
        return list(dict.fromkeys(row.roll for roller in self.observers for row in roller.dice))

    @property
    def questioned(self) -> list[DiceRow]:
        rollers = [row.roller for row in self.sneaks] + self.observers
        return [row for roller in rollers for row in roller.dice if row.question or row.rescues]


def play_rows(form: Form) -> PlayRows:
    is_other_check = form.scene.is_other_check
    present = [card for card in form.observers if not (card.creature.is_out or is_other_check)]
    observers = [_roller(form, card) for card in present]
    words = (word for roller in observers for word in roller.card.title.split())
    boxes = max(len(form.dice[sneak.id]) for sneak in form.scene.sneaks)
    columns = len(observers) + max(0, boxes - 1)
    is_narrow = bool(observers) and columns <= MOST_COLUMNS
    is_grid = is_narrow and all(len(word) <= MOST_LETTERS[columns] for word in words)
    lights = [
        f"{card.title} has a light: {light.lower()}."
        for card in present
        if (light := light_of(form.scene, card.creature))
    ]
    sneaks = [_sneak_row(form, card, is_grid=is_grid) for card in form.sneaks]
    return PlayRows(sneaks, observers, is_grid, " ".join(lights))


def _roller(form: Form, card: CreatureCard) -> RollerRow:
    return RollerRow(card, heading_of(card), score_of(card), form.dice[card.creature.id])


def _sneak_row(form: Form, card: CreatureCard, *, is_grid: bool) -> SneakRow:
    place = card.number - 1
    observers = form.scene.observers
    row = grid_of(form.now)[place]
    if form.scene.is_other_check:
        cells = [cell_view(form, cell)._replace(observer="") for cell in row if cell.takes_part]
    else:
        cells = [cell_view(form, cell) for cell in row if not observers[cell.observer].is_out]
    fate = [] if is_grid else fate_of(form.now, place)
    summary = _sentence(fate) if fate or is_grid else _chance(form, card, cells)
    is_wholly_barred = summary == CANNOT
    tones = {cell.tone for cell in cells if fate or is_wholly_barred} | {""}
    states = states_of(form.now, place)
    if states and (fate or failures([row])) and is_settled(form.scene):
        states = [] if states == fate else [f"before this roll: {states[0]}", *states[1:]]
    states += rolled_with(form.scene, card.creature)
    if light := light_of(form.scene, card.creature):
        states.append(f"has a light: {light.lower()}")
    tone = min(tones, key=_TONES.index)
    return SneakRow(_roller(form, card), cells, summary, tone, _sentence(states))


def _chance(form: Form, card: CreatureCard, cells: list[CellView]) -> str:
    task = form.scene.task_of(card.creature)
    chance = chance_of_row(form.now, card.number - 1)
    is_barred = any(cell.tone == "sb-barred" for cell in cells)
    if not task or chance is None:
        return CANNOT if is_barred else "Takes no part"
    if is_barred:
        return f"{percent(chance)} against the rest"
    if task == form.ruleset.other_check.task:
        dc = form.scene.inherited(f"scene.{form.ruleset.other_check.dc}")
        return f"{percent(chance)} to meet DC {dc}"
    return f"{percent(chance)} {form.ruleset.tasks[task].part.goal}"


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return text[:1].upper() + text[1:]
