"""The `Scene` and its parts: who is sneaking past whom, and all that is set."""

from itertools import accumulate, zip_longest
from typing import Literal, NamedTuple

from calculators.board import Board, Token
from calculators.dice.recipe import RolledDie
from calculators.frozen import Frozen
from calculators.rules.inputs import Value
from calculators.rules.ruleset import Ruleset
from calculators.rules.tasks import Task

MAX_SNEAKS = 12
MAX_OBSERVERS = 200
MAX_CHECKS = 100
MAX_CUSTOM_LINES = 9
MAX_STAGES = 12

WAITS = "waits"
"""In place of a sneak's task: she is left out of the check."""
EVERYONE = "all"
"""In place of a creature's id: its whole side."""

Side = Literal["sneak", "observer"]
SIDES: tuple[Side, ...] = ("sneak", "observer")
Values = Frozen[str, Value]
"""Inputs by the key that expressions use. One that is not set is left out."""


class CustomLine(NamedTuple):
    label: str
    amount: int
    type: str
    to: str
    off: bool = False
    """Kept for when it applies, as a bonus in snow is."""


class Held(NamedTuple):
    """Dice already rolled, one entry for each of a group of observers."""

    faces: tuple[int, ...] = ()
    bonuses: tuple[int, ...] = ()
    """What bonus dice added to each face."""
    typed: tuple[int, ...] = ()
    """Totals just typed, until the modifiers turn them into faces."""
    used: tuple[str, ...] = ()
    """The ids of the dice rules that were used to rescue a sneak's roll."""
    ties: tuple[str, ...] = ()
    """Between one pair: the side that wins, should their totals have to be rolled off."""

    @property
    def rolled(self) -> list[RolledDie]:
        return [RolledDie(*die, self.used) for die in zip_longest(self.faces, self.bonuses)]


class Creature(NamedTuple):
    id: str
    """Stays the same when others are added or removed, unlike its number in the link."""
    name: str = ""
    number: int = 1
    """How many identical ones there are."""
    task: str = ""
    """A sneak's own, in place of the scene's."""
    values: Values = Frozen()
    custom: Frozen[int, CustomLine] = Frozen()
    held: Frozen[str, Held] = Frozen()
    """By roll id. A group that shrinks keeps the dice of those who left, should they come back."""
    derived: tuple[str, ...] = ()
    """The fields that a creature list worked out, since the stat block has none."""
    rolled_with: Values = Frozen()
    """What inputs were when a sneak's standing total was rolled, where they have changed since."""
    group: str = ""
    """The id of the group that these observers were part of, until a round told them apart."""
    first: int = 0
    """How many of that group come before them."""
    is_out: bool = False
    """An observer who takes no part: dead, gone, or not here yet."""
    searches: bool = True
    """Whether an observer joins in a search."""
    swapped: Frozen[str, str] = Frozen()
    """Its link texts as one of the other side: a sneak's senses, or an observer's Stealth."""
    token: Token = Token()


class Field(NamedTuple):
    """Something that can be set: the scene's, a creature's or, with both ids, a pair's."""

    name: str
    sneak: str = ""
    observer: str = ""

    @classmethod
    def of(cls, who: str, name: str) -> "Field":
        return cls(name, who) if side_of(who) == "sneak" else cls(name, "", who)

    @property
    def who(self) -> str:
        return self.observer or self.sneak


class Mistake(NamedTuple):
    text: str
    """As it was typed."""
    cause: str

    @property
    def sentence(self) -> str:
        return self.cause[:1].upper() + self.cause[1:]


class Table(NamedTuple):
    """How the scene is being played, whatever the game."""

    rolls: str = "fresh"
    round: int = 1
    elapsed: int = 0
    """In minutes."""
    view: str = "all"
    slips: int = 0
    slip_per: str = "stage"
    alarm: int = 0
    slip_alerts: bool = False
    """Whether a slip puts the observers of later stages on alert."""
    spend_once: bool = False
    """Whether what the party has one use of is gone in later stages, once it is used."""
    note: str = ""
    """The GM's own text."""


class Play(NamedTuple):
    """What has happened at the table. Laid over a plan, it gives the round on the screen."""

    stage: int = 0
    """The stage being played, counted from 1. 0 in a lone scene, and before a route starts."""
    slipped: int = 0
    """The slips made in earlier stages."""
    slips_by_stage: tuple[int, ...] = ()
    """Which of those stages they were made in, as far as the last that had any."""
    failed: frozenset[str] = frozenset()
    """The ids of the sneaks who failed in an earlier round of this stage."""
    splits: Frozen[str, tuple[int, ...]] = Frozen()
    """For each group of observers that has come apart, the sizes of its parts."""
    dice: Frozen[str, Frozen[str, Held]] = Frozen()
    """By a creature's id, what it holds."""
    changes: Frozen[Field, str] = Frozen()
    """The text of each other field in which the round differs from the plan."""
    taken_out: Frozen[str, frozenset[int]] = Frozen()
    """For each of the cast, which of its members the GM has taken out, counted from 0."""
    alerted: frozenset[str] = frozenset()
    """The ids of those of the cast whom the GM has alerted, or `EVERYONE`."""
    alerted_here: frozenset[str] = frozenset()
    """The same for the present stage's own observers, or a lone scene's."""
    lights: Frozen[str, str] = Frozen()
    """By a sneak's id, the kind of light that she has lit on the way, or `NO_LIGHT`."""
    spent: frozenset[tuple[str, str]] = frozenset()
    """What the party had one use of and has used, each as a sneak's id and an input's key."""
    before_search: Frozen[Field, str] = Frozen()
    """While a search that the GM called for lasts, the former text of each field that it set."""


class Scene(NamedTuple):
    """A plan, or one round of it.

    With `stages` it is a route: its sneaks are the party, its observers the cast, and each stage is
    a whole scene. A stage's observers start with the cast, under the same ids.
    """

    ruleset: Ruleset
    task_id: str
    name: str = ""
    checks: int = 1
    values: Values = Frozen()
    """The scene's own inputs, its rulings, and what is set for every sneak or observer."""
    sneaks: tuple[Creature, ...] = ()
    observers: tuple[Creature, ...] = ()
    exceptions: Frozen[tuple[str, str], Values] = Frozen()
    """By the ids of a sneak and an observer."""
    pair_dice: Frozen[tuple[str, str], Frozen[str, Held]] = Frozen()
    """An observer's dice against one sneak, by roll id, where its one roll does not settle it."""
    swapped_exceptions: Frozen[tuple[str, str], Values] = Frozen()
    """The exceptions that pairs had before the sides were swapped, by their ids as they are now."""
    mistakes: Frozen[Field, Mistake] = Frozen()
    """Fields that cannot be used. They count for nothing, and are kept to be mended."""

    table: Table = Table()
    stages: tuple["Scene", ...] = ()
    alarm: int = 0
    """What earlier slips add to the observers, while this stage is being played."""
    is_called_search: bool = False
    """Whether this round is a search that the GM called for: one check, in which nobody walks."""
    play: Play = Play()
    """Kept beside a plan, which it never changes. `calculators.play.overlay` lays it over."""
    board: Board | None = None
    route_left: Frozen[str, str] = Frozen()
    """While the sides are swapped: the link texts of the route or the scene that waits."""

    @property
    def task(self) -> Task:
        return self.ruleset.tasks[self.task_id].part

    @property
    def creatures(self) -> tuple[Creature, ...]:
        """The sneaks, and then the observers."""
        return self.sneaks + self.observers

    @property
    def is_other_check(self) -> bool:
        """Whether all who take part make another check, so that no observer does."""
        return set(map(self.task_of, self.sneaks)) - {None} == {self.ruleset.other_check.task}

    def task_of(self, sneak: Creature) -> str | None:
        """The id of a sneak's task, or None while she waits."""
        task = sneak.task or self.task_id
        return task if task in self.ruleset.tasks else None

    def setting(self, name: str) -> Value:
        """A field of the table or of the play, by its name."""
        value: Value = getattr(self.play if name in Play._fields else self.table, name)
        return value

    def inherited(self, key: str) -> Value:
        """What a creature has without a value of its own."""
        return self.values.get(key, self.ruleset.inputs[key].part.initial)

    def side(self, side: Side) -> tuple[Creature, ...]:
        return self.sneaks if side == "sneak" else self.observers

    def with_side(self, side: Side, creatures: tuple[Creature, ...]) -> "Scene":
        if side == "sneak":
            return self._replace(sneaks=creatures)
        return self._replace(observers=creatures)

    def place_of(self, who: str) -> int:
        return [creature.id for creature in self.side(side_of(who))].index(who)

    def creature(self, who: str) -> Creature:
        return self.side(side_of(who))[self.place_of(who)]

    def with_creature(self, creature: Creature) -> "Scene":
        side = side_of(creature.id)
        changed = [creature if other.id == creature.id else other for other in self.side(side)]
        return self.with_side(side, tuple(changed))

    def name_of(self, who: str) -> str:
        return self.names(side_of(who))[self.place_of(who)]

    def names(self, side: Side) -> list[str]:
        """What each is called. Part of a group goes by its members' numbers: “Guard 2–3”."""
        names = self.group_names(side)
        for place, creature in enumerate(self.side(side)):
            if creature.group:
                names[place] = numbered(names[place], creature.first + 1, creature.number)
        return names

    def group_names(self, side: Side) -> list[str]:
        """For each creature, its own name or that of the group that it is part of."""
        creatures, noun = self.side(side), side.capitalize()
        numbers = list(accumulate(int(not creature.first) for creature in creatures))
        return [
            creature.name or (f"{noun} {number}" if numbers[-1] > 1 else noun)
            for creature, number in zip(creatures, numbers, strict=True)
        ]


def numbered(name: str, first: int, count: int = 1) -> str:
    """The name of some members of a group: “Guard 3”, “Guard 1–2” or “Patrol 2 #3”."""
    numbers = str(first) if count == 1 else f"{first}–{first + count - 1}"
    return f"{name} #{numbers}" if name[-1].isdigit() else f"{name} {numbers}"


def side_of(who: str) -> Side:
    return "sneak" if who[0] == "s" else "observer"
