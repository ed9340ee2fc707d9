"""Every pair of a scene, with the modifiers that sneaks share."""

from typing import NamedTuple

from calculators.modifiers.ledger import Ledger, Line, in_common
from calculators.modifiers.pair import Pair, pairs_in
from calculators.pauses import finished
from calculators.rules.effects import STEALTH, DiceRule
from calculators.rules.ruleset import Placed
from calculators.scene.roster import with_stand_in
from calculators.scene.scene import Scene, side_of


class Pool(NamedTuple):
    """Sneaks who make one Stealth roll between them."""

    members: tuple[int, ...]
    rule: Placed[DiceRule]


class Matrix:
    """Every pair of a scene, in a row for each sneak. Creatures go by their places here."""

    def __init__(self, scene: Scene, pairs: list[list[Pair]] | None = None) -> None:
        """`pairs` stand in for the scene's own, as an earlier check has left them."""
        self.scene = scene = with_stand_in(scene)
        self.own_pairs = pairs or finished(pairs_in(scene))
        """Before any modifier is shared."""
        self.pairs = [list(row) for row in self.own_pairs]
        self.allowed = not any([pair.forbidden for row in self.pairs for pair in row])  # noqa: C419
        self.pools = self._find_pools()
        for pool in self.pools:
            if pool.rule.part.share != "best-die":
                self._share_modifiers(pool)

    def ledger(self, sneak: int, roll: str) -> Ledger | None:
        """A sneak's modifiers against the first observer that it makes this roll against."""
        return next(
            (pair.ledgers[roll] for pair in self.pairs[sneak] if roll in pair.ledgers), None
        )

    def has_total(self, sneak: int) -> bool:
        """Whether a sneak makes a roll here whose total could stand for a later check."""
        return any(recipe.sides for pair in self.pairs[sneak] for recipe in pair.recipes.values())

    def opposing_ledger(self, observer: int, roll: str) -> Ledger | None:
        column = (row[observer].ledgers for row in self.pairs)
        return next((ledgers[roll] for ledgers in column if roll in ledgers), None)

    def common_ledger(self, who: str, roll: str) -> Ledger | None:
        """The modifiers of a creature's roll that all its pairs have: what it adds to the die."""
        place = self.scene.place_of(who)
        pairs = self.pairs[place] if side_of(who) == "sneak" else [row[place] for row in self.pairs]
        ledgers = [pair.ledgers[roll] for pair in pairs if roll in pair.ledgers]
        return in_common(ledgers) if ledgers else None

    def _find_pools(self) -> list[Pool]:
        """The sneaks who share a roll. One with several ways to share uses the first."""
        pools: dict[str, Pool] = {}
        for sneak in range(len(self.pairs)):
            dice = ledger.dice if (ledger := self.ledger(sneak, STEALTH)) else ()
            if rule := next((rule for rule in dice if rule.part.share), None):
                others = pools[rule.id].members if rule.id in pools else ()
                pools[rule.id] = Pool((*others, sneak), rule)
        return [pool for pool in pools.values() if len(pool.members) > 1]

    def _share_modifiers(self, pool: Pool) -> None:
        for observer in range(len(self.scene.observers)):
            pairs = {sneak: self.pairs[sneak][observer] for sneak in pool.members}
            totals = {s: p.ledgers[STEALTH].total for s, p in pairs.items() if STEALTH in p.ledgers}
            if not totals:
                continue
            by_leader = pool.rule.part.share == "leader"
            source = min(totals, key=None if by_leader else totals.__getitem__)
            label = f"{pool.rule.part.label}: as {self.scene.names('sneak')[source]}"
            for sneak, total in totals.items():
                if total != totals[source]:
                    line = Line(label, totals[source] - total, pool.rule.rule)
                    self.pairs[sneak][observer] = pairs[sneak].sharing(line)
