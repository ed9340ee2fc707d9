"""One sneak against one observer: the modifiers on each side, and the limits on the outcome."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from calculators.board import Sighting
from calculators.dice.recipe import Recipe
from calculators.frozen import Frozen
from calculators.modifiers.check import ContestId, PairCheck, PairContest
from calculators.modifiers.facts import Active, Facts
from calculators.modifiers.ledger import Ledger, Line, ledger_for
from calculators.modifiers.light import Light, Rows, lights_on, shared_values
from calculators.modifiers.thresholds import Terms, thresholds_for
from calculators.pauses import Paused
from calculators.rules.effects import STEALTH, UNTYPED, Limit, Prohibition
from calculators.rules.inputs import Value, scope_of
from calculators.rules.ruleset import Placed, Ruleset
from calculators.rules.tasks import TIE_RULES, Contest, Task
from calculators.scene.scene import Creature, CustomLine, Scene, Values

ALARM = "Alarm"
LightFinder = Callable[[Rows], list[list[Light]]]


class Move(NamedTuple):
    """A pair on each square of a move, and how the game picks the one that it judges."""

    pairs: Sequence["Pair"]
    pick: Callable[[Sequence["Pair"]], "Pair"]

    @property
    def judged(self) -> "Pair":
        pair = self.pick(self.pairs)
        return pair._replace(move=self) if len(self.pairs) > 1 else pair


class Pair(NamedTuple):
    facts: Facts
    custom: tuple[CustomLine, ...]
    ledgers: Mapping[str, Ledger]
    """By roll id."""
    forbidden: list[Placed[Prohibition]]
    limits: list[Placed[Limit]]
    check: PairCheck
    """Of a pair that is forbidden or waits, too: the scene decides who is left out."""
    pooled: Line | None = None
    rolled_with: Values = Frozen()
    """What the sneak's standing total was rolled with, in place of the values of now."""
    searches: bool = True
    """Whether the observer joins in, if this is a search."""
    takes_part: bool = True
    """Not while the sneak waits, or the observer is out or sits out."""
    move: Move | None = None
    """Where it was picked from several squares, of which other values might pick another."""
    sighting: Sighting | None = None
    """What the board made of the two, if both are on it."""

    @property
    def contests(self) -> list[Contest]:
        """The contests of the sneak's task that this pair takes part in."""
        return [self.facts.task.contests[name] for _, name in self.check.contests]

    @property
    def recipes(self) -> dict[str, Recipe]:
        """How the sneak makes each of her rolls."""
        rolls, ledgers = self.facts.ruleset.rolls, self.ledgers.items()
        return {roll: ledger.recipe for roll, ledger in ledgers if rolls[roll].by == "sneak"}

    @property
    def is_exposed(self) -> bool:
        """Whether the sneak may not try, or fails whatever she rolls."""
        return bool(self.forbidden) or self.check.best > self.check.goal

    def sharing(self, line: Line | None) -> "Pair":
        """The pair with the line that brings its Stealth to that of its pool."""
        if line is None or STEALTH not in self.ledgers:
            return self
        ledgers = {**self.ledgers, STEALTH: self.ledgers[STEALTH].plus(line)}
        pair = _met(self.facts, self.custom, ledgers, self.rolled_with, self.searches)
        return pair._replace(pooled=line).sighted(self.sighting)

    def given(self, values: Mapping[str, Value]) -> "Pair":
        """The pair as it would be with these values too."""
        if self.move:
            squares = (pair._replace(rolled_with=self.rolled_with) for pair in self.move.pairs)
            return self.move._replace(pairs=[pair.given(values) for pair in squares]).judged
        pair = _pair(self.facts, Frozen(values), self.custom, self.rolled_with, self.searches)
        pair = pair.sharing(self.pooled) if self.takes_part else _left_out(pair)
        return pair.sighted(self.sighting)

    def sighted(self, sighting: Sighting | None) -> "Pair":
        """The pair with what the board made of it. In mid-walk, what would bar a check fails it."""
        if sighting is None:
            return self
        if not (sighting.is_under_way and self.forbidden):
            return Pair(*self[:-1], sighting)  # Several times as quick as `_replace`.
        check, outcomes = self.check, self.facts.task.outcomes
        bands = (level for contest in check.contests.values() for level, _ in contest.terms.bands)
        level = max(min(max(bands, default=check.worst), check.worst), check.goal + 1, check.best)
        level = min(level, len(outcomes) - 1)
        limits = [
            Placed(name, rule, Limit(reason=barred.reason, at_best=outcomes[level]))
            for name, rule, barred in self.forbidden
        ]
        check = check._replace(best=level, worst=max(check.worst, level))
        return self._replace(forbidden=[], limits=limits, check=check, sighting=sighting)


def searching_contests(facts: Facts) -> list[str]:
    """The ids of the contests that are a search: the observer rolls, and the sneak need not."""
    task, rolls = facts.task, facts.ruleset.rolls
    has_die = any(rolls[contest.sneak].die for contest in task.contests.values())
    is_still = facts.holds(task.stands, unstated=False) or not has_die
    return [
        name
        for name, contest in task.contests.items()
        if (is_still or contest.provoked_by) and rolls[contest.observer].die
        if facts.holds(contest.when)
    ]


def is_fixed_in_a_total(ruleset: Ruleset, key: str) -> bool:
    """Whether a standing total keeps this input as it was. Cover and the like still count."""
    return scope_of(key) in ("sneak", "scene") and not ruleset.inputs[key].part.per_pair


def pairs_in(scene: Scene) -> Paused[list[list[Pair]]]:
    """A row for each sneak. Recent pairs are remembered, so an edit redoes only its own."""
    if scene.board is not None:
        from calculators.modifiers.board import pairs_on_board  # It needs the geometry.

        return (yield from pairs_on_board(scene))
    typed, rows = TypedPairs(scene), []
    for sneak in scene.sneaks:
        yield
        rows.append([typed.pair(sneak, observer) for observer in scene.observers])
    return lit(scene, rows, lights_on)


class TypedPairs:
    """The pairs that a scene's values give, whatever board it has, before any light is shared."""

    def __init__(self, scene: Scene) -> None:
        self.scene, ruleset = scene, scene.ruleset
        self._alarm = [
            CustomLine(ALARM, scene.alarm, UNTYPED, roll_id)
            for roll_id in ruleset.main_perceiving
            if scene.alarm
        ]
        self._stand_in = min(scene.observers, key=lambda observer: observer.is_out)
        self._alone: dict[str, Facts] = {}

    def pair(self, sneak: Creature, observer: Creature, found: Values | None = None) -> Pair:
        """One pair. `found` are values that count as if they had been typed for it."""
        scene, values = self.scene, observer.values
        task = scene.task_of(sneak)
        if (own := self._alone.get(sneak.id)) is None:
            alone = _alone(
                scene.ruleset, task or scene.task_id, Frozen(scene.values | sneak.values)
            )
            own = self._alone[sneak.id] = alone
        exception = scene.exceptions.get((sneak.id, observer.id))
        if found or exception:
            values = Frozen(values | (found or {}) | (exception or {}))
        custom = (*sneak.custom.values(), *self._alarm, *observer.custom.values())
        pair = _pair(own, values, custom, sneak.rolled_with, observer.searches)
        # Another check is nobody's to oppose, so one pair of the row stands for it.
        takes_part = observer is self._stand_in if own.is_other_check else not observer.is_out
        # Where the game has no task for a search, the usual check is made by the searchers alone.
        if scene.is_called_search and not (observer.searches or searching_contests(own)):
            takes_part = False
        return pair if task and takes_part else _left_out(pair)


def _left_out(pair: Pair) -> Pair:
    return Pair(pair.facts, pair.custom, {}, [], [], PairCheck(), takes_part=False)


def lit(scene: Scene, rows: list[list[Pair]], lights: LightFinder) -> list[list[Pair]]:
    """The pairs, in the light of whatever the sneaks and the observers who are present carry."""
    present = [place for place, observer in enumerate(scene.observers) if not observer.is_out]
    if not present:
        return rows
    facts = [[row[place].facts for place in present] for row in rows]
    lit_rows = [list(row) for row in rows]
    for row, shared in zip(lit_rows, shared_values(facts, lights(facts)), strict=True):
        for place, values in zip(present, shared, strict=True):
            if values:
                row[place] = row[place].given(values)
    return lit_rows


@lru_cache(maxsize=128)
def _alone(ruleset: Ruleset, task_id: str, values: Values) -> Facts:
    return Facts(ruleset, task_id, values)


@lru_cache(maxsize=384)
def _pair(
    over: Facts, values: Values, custom: tuple[CustomLine, ...], rolled_with: Values, searches: bool
) -> Pair:
    ruleset = over.ruleset
    facts = Facts(ruleset, over.task_id, values, over=over)
    as_rolled = Facts(ruleset, over.task_id, rolled_with, over=facts) if rolled_with else facts
    ledgers, lines = {}, (*_other_check_lines(facts), *custom)
    for contest in _contests(facts, searches).values():
        for roll in contest.sneak, contest.observer:
            if roll not in ledgers:
                is_her_die = roll == contest.sneak and ruleset.rolls[roll].die
                ledgers[roll] = ledger_for(as_rolled if is_her_die else facts, roll, lines)
    pair = _met(facts, custom, ledgers, rolled_with, searches)
    sits_out = not searches and not ledgers and searching_contests(facts)
    return _left_out(pair) if sits_out else pair


def _other_check_lines(facts: Facts) -> list[CustomLine]:
    """The modifier and the DC of another check, which no rule of the game supplies."""
    other = facts.ruleset.other_check
    if not facts.is_other_check:
        return []
    rolls = other.roll, other.dc
    return [
        CustomLine(spec.label, int(facts[key]), UNTYPED, roll)
        for (key, spec), roll in zip(other.inputs.items(), rolls, strict=True)
    ]


def _contests(facts: Facts, searches: bool) -> dict[str, Contest]:
    """The contests that the pair takes part in. One who does not search keeps any passive score."""
    skipped = [] if searches else searching_contests(facts)
    contests = facts.task.contests.items()
    return {
        name: contest
        for name, contest in contests
        if name not in skipped and facts.holds(contest.when)
    }


def _met(
    facts: Facts,
    custom: tuple[CustomLine, ...],
    ledgers: Mapping[str, Ledger],
    rolled_with: Values,
    searches: bool,
) -> Pair:
    task = facts.task
    limits, best, worst = _bounds(facts.active, task.outcomes)
    pair_contests = Frozen(
        (ContestId(facts.task_id, name), _pair_contest(task, contest, facts, ledgers, worst))
        for name, contest in _contests(facts, searches).items()
    )
    goal, spreads = task.outcomes.index(task.succeeds_to), map(task.outcomes.index, task.spreads)
    pair_check = PairCheck(pair_contests, best, worst, goal, facts.task_id, tuple(spreads))
    forbidden = facts.effects(Prohibition)
    return Pair(facts, custom, ledgers, forbidden, limits, pair_check, None, rolled_with, searches)


@lru_cache(maxsize=512)
def _bounds(active: Active, outcomes: tuple[str, ...]) -> tuple[list[Placed[Limit]], int, int]:
    rank, last = {outcome: place for place, outcome in enumerate(outcomes)}, len(outcomes) - 1
    limits = [
        limit
        for limit in active.by_kind[Limit]
        if {limit.part.at_best, limit.part.at_worst} & {*rank}
    ]
    best = max([0, *(rank.get(limit.part.at_best, 0) for limit in limits)])
    worst = min([last, *(rank.get(limit.part.at_worst, last) for limit in limits)])
    return limits, best, max(best, worst)


def _pair_contest(
    task: Task, contest: Contest, facts: Facts, ledgers: Mapping[str, Ledger], worst: int
) -> PairContest:
    reading = contest.ties_ruling and facts[f"ruling.{contest.ties_ruling}"]
    own, opposing = ledgers[contest.sneak], ledgers[contest.observer]
    bands = [
        (task.outcomes.index(band.outcome), None if band.margin is None else facts[band.margin])
        for band in contest.bands
        if band.when is None or facts[band.when]
    ]
    naturals = None
    if contest.naturals:
        naturals = (1, own.recipe.sides) if own.recipe.sides else (-opposing.recipe.sides, -1)
    ties = reading if reading in TIE_RULES else contest.ties
    terms = Terms(tuple(bands), ties, naturals, worst, len(task.outcomes))
    edge = own.total - opposing.total
    repeats = int(facts[contest.repeats]) if contest.provoked_by else 1
    is_stealth = STEALTH in (contest.sneak, facts.ruleset.rolls[contest.sneak].like)
    is_perception = contest.observer in facts.ruleset.perceiving
    takes = is_stealth and own.is_open, is_perception and opposing.is_open
    return PairContest(terms, edge, thresholds_for(terms, edge), opposing.recipe, repeats, *takes)
