"""An answer in plain text: for a chat, a terminal, the roll log and screen readers."""

from collections.abc import Iterator

from calculators.modifiers.ledger import Line
from calculators.odds.bounds import Bounds
from calculators.odds.procedure import Odds
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.grid import grid_of
from calculators.results.answer import Answer
from calculators.results.breakdown import Breakdown, breakdown_of
from calculators.results.cell_chance import chance_in
from calculators.results.comparison import comparisons
from calculators.results.own_roll import own_roll
from calculators.results.ranges import against_a_range
from calculators.results.route import RouteOdds
from calculators.results.sentence import sentence_of
from calculators.results.standings import Account, accounts_between
from calculators.rules.house import BY_THE_BOOK, house_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.worth import line_words
from calculators.wording import percent, percent_range, short_fraction, signed

MOST_MATCHUP = 34
"""The characters that fit on one line under the headline, on a phone."""


def headline(answer: Answer) -> str:
    reasons = " ".join(map(str, answer.prohibitions))
    if answer.odds:
        chance = f"{percent(answer.odds.success)} {answer.goal}"
        return chance if answer.allowed else f"{chance}, leaving out {left_out(answer)}"
    if answer.bounds:
        chance = f"{between(answer.bounds)} {answer.goal}"
        whom = "" if answer.allowed else f", leaving out {left_out(answer)}"
        return f"{chance}{whom}. {why_bounded(answer)}"
    if answer.refusal or reasons:
        return f"{answer.refusal or 'Cannot attempt.'} {reasons}".strip()
    if answer.total is None:
        return "No roll is made"
    return own_roll(calculation_of(answer.scene)).headline


def between(bounds: Bounds) -> str:
    return percent_range(bounds.low, bounds.high)


def why_bounded(answer: Answer) -> str:
    """What to say beside bounds."""
    if answer.is_finished:
        return "Too large to work out exactly, but within this range"
    return "Working out the exact chance…"


def left_out(answer: Answer) -> str:
    """Whom the chance does not cover, since the task is barred for them."""
    return "; ".join(dict.fromkeys(prohibition.whom for prohibition in answer.prohibitions))


def matchup(now: Calculation) -> str:
    """The two totals of a lone pair, or the closest call in a larger scene."""
    scene = now.scene
    if not now.check.contests:
        return "No roll is made"
    if len(scene.sneaks) == len(scene.observers) == 1:
        totals = {
            account.roll_id: f"{account.roll.label} {account.score}"
            for account in accounts_between(now, 0, 0)
        }
        first = (contest for contest in now.matrix.pairs[0][0].contests if not contest.provoked_by)
        return "; ".join(
            f"{totals[contest.sneak]} against {totals[contest.observer]}" for contest in first
        )
    cells = [cell for row in grid_of(now) for cell in row if cell.looks]
    chances = {(cell.sneak, cell.observer): chance_in(now, cell) for cell in cells}
    if scene.is_other_check:
        weakest, _ = min(chances, key=chances.__getitem__)
        is_even = len(set(chances.values())) < 2
        return "" if is_even else f"Most at risk: {scene.names('sneak')[weakest]}"
    # On a walk, this round's cells do not say where the danger lies.
    if len(set(chances.values())) < 2 or any(sneak.token.moves for sneak in scene.sneaks):
        observers = sum(observer.number for observer in scene.observers)
        return f"{len(now.check.active)} against {observers}"
    sneak, observer = min(chances, key=chances.__getitem__)
    own = [chance for (place, _), chance in chances.items() if place == sneak]
    at_risk = f"Most at risk: {scene.names('sneak')[sneak]}"
    in_full = f"{at_risk} v {scene.names('observer')[observer]}"
    is_same_against_all = own == [chances[sneak, observer]] * len(scene.observers)
    return at_risk if is_same_against_all or len(in_full) > MOST_MATCHUP else in_full


def dice_compared(now: Calculation) -> str:
    """The dice and totals of a lone pair: “Stealth 19 (d20: 14) v Perception 11 (d20: 7)”."""
    if len(now.scene.sneaks) > 1 or len(now.scene.observers) != 1:
        return ""
    by_batch = [comparisons(now, 0, batch) for batch in now.check.batches]
    closest = max(
        by_batch,
        key=lambda contests: [(compared.level, compared.opposing.total) for compared in contests],
    )
    return "; ".join(
        f"{compared.own.in_full} v {compared.opposing.in_full}" for compared in closest
    )


def outcome_of(ruleset: Ruleset, odds: Odds) -> str:
    """The outcome if it is certain, or else each possible one with its chance."""
    labels = {name: ruleset.outcomes[name].part.label for name in odds.outcomes}
    if odds.certain:
        return labels[odds.certain]
    return ", ".join(
        f"{labels[name]} {percent(chance)}" for name, chance in odds.outcomes.items() if chance
    )


def _rules_title(ruleset: Ruleset) -> str:
    """The game's title, with the name of the table whose changes the scene has."""
    if house_of(ruleset).in_force == BY_THE_BOOK:
        return ruleset.title
    return f"{ruleset.title}, {house_of(ruleset).name or 'with house rules'}"


def describe(answer: Answer, parts: Breakdown | None = None) -> str:
    """The whole answer as lines of text: a title, the headline and the detail."""
    scene = answer.scene
    exact = short_fraction(answer.odds.success) if answer.odds else ""
    tasks = (
        scene.ruleset.tasks[task_id].part.label
        for task_id in map(scene.task_of, scene.sneaks)
        if task_id
    )
    title = [scene.name, _rules_title(scene.ruleset), *dict.fromkeys(() if answer.route else tasks)]
    lines = _route_lines(answer.route) if answer.route else _scene_lines(answer, parts)
    result = f"{headline(answer)} ({exact})" if exact else headline(answer)
    return "\n".join([" · ".join(filter(None, title)), result, *lines])


def _route_lines(way: RouteOdds) -> Iterator[str]:
    yield ""
    for number, stage in enumerate(way.stages, 1):
        parts = [f"{percent(stage.alone)} to pass"] if stage.alone is not None else []
        if stage.bounds:
            parts.append(f"{between(stage.bounds)} to pass")
        parts += [f"{percent(stage.ends_here)} that it ends here"] if stage.ends_here else []
        told = ". ".join(filter(None, [", ".join(parts), stage.problem]))
        yield f"{number}. {stage.name}: {told}"
        yield from (f"   {remark}" for remark in stage.unavoidable)


def _scene_lines(answer: Answer, known: Breakdown | None) -> Iterator[str]:
    scene, now = answer.scene, calculation_of(answer.scene)
    parts = known or breakdown_of(now)
    if answer.odds:
        yield from filter(None, [outcome_of(scene.ruleset, answer.odds), sentence_of(now)])
    if not scene.observers and answer.allowed and answer.total is not None:
        for perception, chance in against_a_range(now, answer.total):
            yield f"{percent(chance)} against Perception {signed(perception)}"
    yield ""
    for standing in parts.sneaks + parts.observers:
        yield standing.name + (f": {percent(standing.odds.success)}" if standing.odds else "")
        yield from (f"  {_account(scene.ruleset, account)}" for account in standing.accounts)
        yield from (f"  {remark}" for remark in standing.remarks)
        yield from (
            f"  [{unused.label}. {unused.reason}]"
            for unused in parts.unused
            if unused.who == standing.who
        )
    yield from (f"[{unused.label}. {unused.reason}]" for unused in parts.unused if not unused.who)
    yield from (f"{rule}." for rule in parts.ties)
    yield from map(str, parts.notes[None])


def _account(ruleset: Ruleset, account: Account) -> str:
    parts = [f"d{account.roll.die} {face}" for face, *_ in account.thrown]
    parts += [f"bonus {signed(bonus)}" for _, bonus, _ in account.thrown if bonus]
    parts += [
        *(_line(ruleset, line) for line in account.ledger.lines),
        *(dice_rule.part.label for dice_rule in account.ledger.dice),
    ]
    against = f" against {account.against}" if account.against else ""
    items = f" ({'; '.join(parts)})" if parts else ""
    return f"{account.roll.label} {account.score}{against}{items}"


def _line(ruleset: Ruleset, line: Line) -> str:
    asides = [f"{step.label}: was {signed(step.before)}" for step in line.steps]
    if line.suppressed:
        asides.append(line.suppressed)
    amount = line_words(ruleset, line.effect, line.amount)
    return f"{line.label} {amount}" + "".join(f" [{aside}]" for aside in asides)
