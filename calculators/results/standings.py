"""Each creature's itemised totals, and its chance with no one else on its side."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from calculators.dice.recipe import Throw
from calculators.modifiers.check import Check, ObserverBatch, Sneak
from calculators.modifiers.ledger import Ledger
from calculators.odds.budget import Budget
from calculators.odds.procedure import Odds
from calculators.play.calculation import Calculation, odds_of_small
from calculators.results.remarks import Remark
from calculators.rules.tasks import Roll
from calculators.wording import listed, signed, unsigned


class Account(NamedTuple):
    """One creature's modifiers for one roll, and its dice if they are held."""

    roll_id: str
    roll: Roll
    ledger: Ledger
    against: str
    """Whom these modifiers face, if others face different ones."""
    thrown: tuple[Throw, ...]
    is_idle: bool = False
    """Its dice were thrown, but only a contest that nothing has provoked would use them."""

    @property
    def totals(self) -> list[int]:
        return [face + bonus + self.ledger.total for face, bonus, _ in self.thrown]

    @property
    def score(self) -> str:
        """Its total if its dice are held, or else its modifier."""
        if self.thrown:
            return ", ".join(map(unsigned, self.totals))
        return (signed if self.roll.die else unsigned)(self.ledger.total)


class Standing(NamedTuple):
    """One creature's part in the answer: its chance, its totals and the remarks on it."""

    who: str
    name: str
    odds: Odds | None
    """Only where it has others on its side."""
    accounts: list[Account]
    remarks: list[Remark]
    needs_no_roll: bool = False
    stands_out: bool = False
    """The sneak with the lowest chance of several, or the observer who is hardest to pass."""


def sneak_standings(calculation: Calculation, budget: Budget) -> list[Standing]:
    scene, check, standings = calculation.scene, calculation.check, []
    observers = calculation.matrix.scene.names("observer")
    for place, name in enumerate(scene.names("sneak")):
        pairs = calculation.matrix.pairs[place]
        opponents = zip(observers, (pair.ledgers for pair in pairs), strict=True)
        accounts = _accounts(scene.ruleset.rolls, [*opponents], ("sneak",), [check.sneaks[place]])
        odds = None
        if len(scene.sneaks) > 1 and place in check.active:
            odds = calculation.odds_within(budget, sneak=place)
        standings.append(Standing(scene.sneaks[place].id, name, odds, accounts, []))
    return _with_lowest_marked(calculation, standings)


def observer_standings(calculation: Calculation, budget: Budget) -> list[Standing]:
    scene, check, standings = calculation.scene, calculation.check, []
    sneaks = scene.names("sneak")
    batched: dict[int, list[ObserverBatch]] = defaultdict(list)
    for batch in check.batches:
        batched[batch.observer].append(batch)
    for place, name in enumerate(scene.names("observer")):
        observer, batches = scene.observers[place], batched[place]
        pairs = [row[place] for row in calculation.matrix.pairs]
        opponents = [(sneak, pair.ledgers) for sneak, pair in zip(sneaks, pairs, strict=True)]
        accounts = [
            account._replace(
                is_idle=bool(account.thrown) and _is_unprovoked(check, account.roll_id, batches)
            )
            for account in _accounts(scene.ruleset.rolls, opponents, ("observer", "scene"), batches)
        ]
        sneaks_by_reason: dict[tuple[str, str], list[str]] = {}
        for sneak, pair in zip(sneaks, pairs, strict=True):
            for effect in pair.forbidden or pair.limits:
                sneaks_by_reason.setdefault((effect.part.reason, effect.rule), []).append(sneak)
        remarks = [
            Remark(text, rule, listed(names) if len(names) < len(pairs) else "")
            for (text, rule), names in sneaks_by_reason.items()
        ]
        pair_checks = [pairs[place].check for place in check.active if not pairs[place].forbidden]
        is_settled = all(
            pair_check.best == pair_check.worst or pair_check.best > pair_check.goal
            for pair_check in pair_checks
        )
        is_compared = pair_checks and len(batched) > 1 and isinstance(calculation.result, Odds)
        odds = calculation.odds_within(budget, observer=place) if is_compared else None
        if observer.number > 1:
            name += f" ×{observer.number}"
        no_roll = is_settled and bool(pair_checks)
        standings.append(Standing(observer.id, name, odds, accounts, remarks, no_roll))
    return _with_lowest_marked(calculation, standings)


def accounts_between(calculation: Calculation, sneak: int, observer: int) -> list[Account]:
    """Both sides' rolls, for one pair."""
    rolls, check = calculation.scene.ruleset.rolls, calculation.check
    opponents = [("", calculation.matrix.pairs[sneak][observer].ledgers)]
    batches = [batch for batch in check.batches if batch.observer == observer]
    own = _accounts(rolls, opponents, ("sneak",), [check.sneaks[sneak]])
    return own + _accounts(rolls, opponents, ("observer", "scene"), batches)


def _accounts(
    rolls: Mapping[str, Roll],
    opponents: Sequence[tuple[str, Mapping[str, Ledger]]],
    sides: tuple[str, ...],
    rollers: Sequence[Sneak | ObserverBatch],
) -> list[Account]:
    """Each roll's different ledgers, with whom each faces unless that is everyone."""
    accounts = []
    for roll in dict.fromkeys(roll for _, ledgers in opponents for roll in ledgers):
        if rolls[roll].by not in sides:
            continue
        found: dict[object, tuple[Ledger, list[str]]] = {}
        for name, ledgers in opponents:
            if ledger := ledgers.get(roll):
                key = ledger.lines, *(rule.id for rule in ledger.dice)
                found.setdefault(key, (ledger, []))[1].append(name)
        for ledger, names in found.values():
            thrown = tuple(
                ledger.recipe.thrown(roller.rolled[roll])
                for roller in rollers
                if roll in roller.rolled
            )
            against = listed(names) if len(found) > 1 else ""
            accounts.append(Account(roll, rolls[roll], ledger, against, thrown))
    return accounts


def _is_unprovoked(check: Check, roll: str, batches: Sequence[ObserverBatch]) -> bool:
    """Whether this roll is only for a search, and nothing has provoked these observers to one."""
    triggers = [
        contest.provoked_at for contest in check.contests.values() if contest.observer == roll
    ]
    if None in triggers or not triggers or not check.outcomes:
        return False
    calm = (odds_of_small(check.once_before(batch)) for batch in batches if batch.rolled)
    return all(odds and not any([*odds.outcomes.values()][triggers[0] :]) for odds in calm)


def _with_lowest_marked(calculation: Calculation, side: Iterable[Standing]) -> list[Standing]:
    """One side's standings, with `stands_out` set where the chance is lowest."""
    standings = list(side)
    chances = {standing.odds.success for standing in standings if standing.odds}
    if len(chances) < 2 or calculation.check.has_held_dice:
        return standings
    return [
        standing._replace(
            stands_out=standing.odds is not None and standing.odds.success == min(chances)
        )
        for standing in standings
    ]
