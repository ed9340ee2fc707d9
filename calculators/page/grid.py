"""The grid of the Play screen, and what opens from it."""

import re
from functools import lru_cache
from typing import NamedTuple

from calculators.frozen import Frozen
from calculators.modifiers.carried_values import carried_values
from calculators.modifiers.ledger import in_common
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.thresholds import has_coins
from calculators.odds.procedure import Odds
from calculators.page.form.cards import CreatureCard
from calculators.page.form.controls import Control
from calculators.page.form.form import Form
from calculators.play.calculation import calculation_of
from calculators.play.dice import missing_dice
from calculators.play.grid import Cell, grid_of, is_covered, succeeds
from calculators.results.cell_chance import chance_in
from calculators.results.comparison import comparisons
from calculators.results.idle import Unused, unused_in
from calculators.results.remarks import Remark
from calculators.results.sentence import member_names
from calculators.results.standings import Account, accounts_between
from calculators.rules.scale import scale_of
from calculators.rules.tasks import Task
from calculators.scene.scene import Scene
from calculators.wording import listed, percent, signed, unsigned


class CellView(NamedTuple):
    """A cell as it is drawn."""

    id: str
    observer: str
    words: list[str]
    numbers: str
    """The two totals that were compared."""
    tone: str
    has_exception: bool
    label: str


class Pairing(NamedTuple):
    """A cell that has been opened."""

    sneak: CreatureCard
    observer: CreatureCard
    waits: bool
    results: list[tuple[str, Odds]]
    """Each with the members of the group whom it concerns, unless that is all of them."""
    remarks: list[Remark]
    accounts: list[Account]
    unused: list[Unused]
    fields: list[Control]


def tone(task: Task, outcome: str) -> str:
    if succeeds(task, outcome):
        return "sb-best" if outcome == task.outcomes[0] else "sb-good"
    # A contest that is seldom played, such as a diversion, does not make the usual worst look mild.
    usual = (
        band.outcome
        for contest in task.contests.values()
        if not contest.when
        for band in contest.bands
    )
    worst = max(map(task.outcomes.index, usual), default=-1)
    return "sb-worst" if outcome in task.outcomes[worst:] else "sb-poor"


def cell_view(form: Form, cell: Cell) -> CellView:
    sneak, observer = form.sneaks[cell.sneak], form.observers[cell.observer]
    words, numbers, shade = ["–"], "", ""
    if not cell.is_allowed:
        words, shade = ["Can't"], "sb-barred"
    elif cell.task and cell.is_settled:
        words, numbers, shade = _verdict(form, cell, cell.task)
    elif cell.looks:
        words = ["Tie" if _is_tied(form, cell) else percent(chance_in(form.now, cell))]
    has_exception = (sneak.creature.id, observer.creature.id) in form.scene.exceptions
    # A label starts with what is seen, so that voice control finds the cell by it.
    label = f"{', '.join(words)}: {numbers} {heading_of(observer)} against {sneak.title}"
    if has_exception:
        label += ", with an exception"
    name = f"s{sneak.number}.o{observer.number}"
    return CellView(name, heading_of(observer), words, numbers, shade, has_exception, label)


def heading_of(card: CreatureCard) -> str:
    """A creature's name, with how many there are unless the name says so."""
    count = card.creature.number
    return f"{card.title} ×{count}" if count > 1 and not card.creature.group else card.title


def _verdict(form: Form, cell: Cell, task: Task) -> tuple[list[str], str, str]:
    """The words, the numbers and the tone of the worst result in a cell."""
    level = max(task.outcomes.index(look.verdict or "") for look in cell.looks)
    worst = [look.batch for look in cell.looks if look.verdict == task.outcomes[level]]
    outcome = form.ruleset.outcomes[task.outcomes[level]].part
    words = [outcome.word or outcome.label]
    if len(worst) < len(cell.looks):
        everyone = form.scene.observers[cell.observer].number
        words.append(f"{sum(batch.number for batch in worst)} of {everyone}")
    compared = [
        totals for batch in worst for totals in comparisons(form.now, cell.sneak, batch)[:1]
    ]
    # Where a sense or open ground has decided it, the totals would say otherwise.
    compared = [totals for totals in compared if totals.explains(task, level)]
    closest = max(compared, key=lambda totals: totals.opposing.total, default=None)
    return words, str(closest or ""), tone(task, task.outcomes[level])


def _is_tied(form: Form, cell: Cell) -> bool:
    """Whether every die is in, and all that is left open is a roll-off."""
    pair_contests = form.now.matrix.pairs[cell.sneak][cell.observer].check.contests.values()
    if not any(has_coins(contest.thresholds) for contest in pair_contests):
        return False
    is_open = bool(cell.looks) and not cell.is_settled
    return is_open and not (form.now.check.has_fresh_rolls or missing_dice(form.now))


def score_of(card: CreatureCard) -> str:
    """What it adds to each die, or its fixed scores, and an observer's distance.

    Where a board has changed the number, the usual one comes first: “+4, here +1”.
    """
    scene = card.scene._replace(stages=())
    rolls, matrix = scene.ruleset.rolls, calculation_of(scene).matrix
    own = dict.fromkeys(roll for pair in card.pairs for roll in pair.ledgers)
    scores, usual_scores = [], []
    for roll in (roll for roll in own if rolls[roll].by == card.side):
        if ledger := matrix.common_ledger(card.creature.id, roll):
            written, usual = signed if rolls[roll].die else unsigned, ledger
            if scene.board:
                typed = _off_the_board(scene, card.side).common_ledger(card.creature.id, roll)
                usual = in_common([ledger, typed or ledger])
            scores.append(written(ledger.total))
            usual_scores.append(written(usual.total))
    here = "" if scores == usual_scores else "here\N{NO-BREAK SPACE}" + "/".join(scores)
    measures = [
        f"{value}\N{NO-BREAK SPACE}{spec.unit}"
        for key, value in card.values.items()
        if card.side == "observer" and (spec := card.inputs[key].part).unit
        if not spec.is_sheet_fact
    ]
    return ", ".join(filter(None, ["/".join(usual_scores), here, *measures[:1]]))


@lru_cache(maxsize=2)
def _off_the_board(scene: Scene, side: str) -> Matrix:
    """The pairs without the board. A sneak's usual number is the one that she has in the open."""
    values = scene.values
    if side == "sneak":
        in_the_open = carried_values(scene.ruleset, scale_of(scene.ruleset).open_ground)
        values = Frozen(values | dict(in_the_open))
        scene = scene._replace(observers=scene.observers[:1], exceptions=Frozen())
    return Matrix(scene._replace(board=None, values=values))


def opened(form: Form, whom: str) -> Pairing | CreatureCard | None:
    sneak, observer = (
        next((card for card in cards if re.search(rf"\b{card.side[0]}{card.number}\b", whom)), None)
        for cards in (form.sneaks, form.observers)
    )
    if not (sneak and observer):
        return sneak or observer
    places = sneak.number - 1, observer.number - 1
    pair, both = sneak.pairs[places[1]], ("", sneak.creature.id, observer.creature.id)
    cell = grid_of(form.now)[places[0]][places[1]]
    return Pairing(
        sneak,
        observer,
        cell.task is None,
        _results(form, cell),
        [Remark(effect.part.reason, effect.rule) for effect in pair.forbidden or pair.limits]
        + [Remark(why, form.ruleset.tasks[pair.facts.task_id].rule) for why in _whys(form, cell)],
        accounts_between(form.now, *places),
        [unused for unused in unused_in(form.now.matrix) if unused.who in both],
        form.between(*places),
    )


def _whys(form: Form, cell: Cell) -> list[str]:
    """The reasons for a verdict that the two totals do not explain, or that the party's belies."""
    task, looks = cell.task, [look for look in cell.looks if look.verdict]
    if not task:
        return []
    if _is_tied(form, cell):
        return ["The totals are level and so are the modifiers. Tap Roll to roll it off."]
    if any(look.own != look.verdict for look in looks):
        if task.per_observer:
            return ["An observer has one verdict, against the whole party."]
        return ["Another observer got there, and that holds for them all."]
    has_failed = not all(succeeds(task, look.verdict or "") for look in looks)
    if has_failed and not task.per_observer and is_covered(form.now.check, grid_of(form.now)):
        return ["In a group check, this counts only if more than half of the party fail."]
    return []


def _results(form: Form, cell: Cell) -> list[tuple[str, Odds]]:
    alike: dict[object, tuple[list[str], Odds]] = {}
    for batch, odds, *_ in cell.looks:
        names, _ = alike.setdefault(tuple(odds.outcomes.values()), ([], odds))
        names += member_names(form.scene, [batch])
    return [(listed(names) if len(alike) > 1 else "", odds) for names, odds in alike.values()]
