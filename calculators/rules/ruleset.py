"""A game: its rules, each holding its text, its source and its numbers together."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from calculators.rules.base import PAGE_ONLY, Expression, Part
from calculators.rules.effects import (
    PERCEPTION,
    STEALTH,
    Change,
    DiceRule,
    Effect,
    Limit,
    Modifier,
    Note,
    Prohibition,
    Stacking,
)
from calculators.rules.expressions import reads
from calculators.rules.grid import Grid
from calculators.rules.guide import Guide
from calculators.rules.inputs import Input, Ruling
from calculators.rules.lighting import NO_LIGHT, Lighting
from calculators.rules.other_check import LABEL, NO_RULE, OtherCheck
from calculators.rules.play import Carry, Idle, Lever
from calculators.rules.quoting import NumberUses
from calculators.rules.tasks import Outcome, Roll, Task
from calculators.rules.vocabulary import Vocabulary

Comparison = Literal[
    "opposition", "ties", "speed", "size", "diversion", "sniping", "invisibility", "awareness"
]
EFFECT_FIELDS = ("modifiers", "changes", "dice", "forbids", "limits", "notes")
PartT = TypeVar("PartT", covariant=True)


@dataclass(frozen=True)
class Book(Part):
    title: str
    url: str = ""


@dataclass(frozen=True)
class Source(Part):
    book: str
    """The id of one of the ruleset's books."""
    page: str = ""


@dataclass(frozen=True)
class Licence(Part):
    statement: str = ""
    """In Markdown: which parts are under which licence."""
    notices: tuple[str, ...] = ()
    """Required notices, verbatim."""
    section_15: tuple[str, ...] = ()
    """Copyright lines for the Open Game License, verbatim."""


@dataclass(frozen=True)
class Example(Part):
    """A link and its right answer, which `stealthbook check` compares with the calculator's."""

    title: str
    link: str
    allowed: bool = True
    total: int | None = None
    """What the first sneak adds to the die against the first observer."""
    opposing: int | None = None
    """What that observer adds, or its fixed score."""
    success: str | None = None
    """An exact fraction, such as 21/40."""
    outcomes: dict[str, str] = field(default_factory=dict)
    """Every outcome that can happen, with its exact chance."""
    applies: tuple[str, ...] = ()
    """Ids of notes, limits or other effects that must apply."""


@dataclass(frozen=True, kw_only=True)
class Rule(Part):
    title: str
    text: str = field(default="", metadata=PAGE_ONLY)
    """Markdown. `[[rule-id]]` links a rule and `[[=modifier-id]]` quotes a number."""
    section: str = "House rules"
    aka: tuple[str, ...] = ()
    """Other names that search should know."""
    term: bool = False
    """Listed in the glossary under its title. A guide's `terms` give more say."""
    origin: Literal["printed", "elsewhere", "reading"] = "printed"
    """The Stealth entry, another part of the game's books, or our reading."""
    sources: tuple[Source, ...] = field(default=(), metadata=PAGE_ONLY)
    compare: dict[Comparison, str] = field(default_factory=dict, metadata=PAGE_ONLY)
    """This game's cell in a row of the comparison page."""
    when: Expression | None = None
    """A condition for all of the rule's inputs and effects."""
    inputs: dict[str, Input] = field(default_factory=dict)
    """Keyed `name` for a sneak's, `observer.name` or `scene.name`."""
    rulings: dict[str, Ruling] = field(default_factory=dict)
    facts: dict[str, Expression] = field(default_factory=dict)
    """Named numbers and conditions for any expression to use."""
    labels: dict[str, str] = field(default_factory=dict)
    """What the house-rules editor calls each number among the facts. Left out: its name."""
    shared: tuple[str, ...] = ()
    """Number facts of which a sneak's greatest, against any observer, holds against all."""
    lighting: Lighting | None = None
    grid: Grid | None = None
    modifiers: dict[str, Modifier] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)
    dice: dict[str, DiceRule] = field(default_factory=dict)
    forbids: dict[str, Prohibition] = field(default_factory=dict)
    limits: dict[str, Limit] = field(default_factory=dict)
    notes: dict[str, Note] = field(default_factory=dict)
    stacking: Stacking | None = None
    rolls: dict[str, Roll] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    tasks: dict[str, Task] = field(default_factory=dict)
    next_round: dict[str, Carry] = field(default_factory=dict)
    levers: dict[str, Lever] = field(default_factory=dict)
    on_alert: dict[str, bool | int | str] = field(default_factory=dict)
    """The values that an observer's inputs take when it is put on alert."""
    idle: dict[str, Idle] = field(default_factory=dict)
    infiltration: bool = False
    """The game's own way of running a whole infiltration, which a route's slips resemble."""
    examples: tuple[Example, ...] = field(default=(), metadata=PAGE_ONLY)
    try_it: str | None = field(default=None, metadata=PAGE_ONLY)
    """The link that “Try it” opens. Left out: the first example's."""
    lineage: Literal["own", "inherited", "changed", "added", "dropped"] = "own"
    """How it stands to the parent ruleset. The loader sets this."""
    as_in_parent: tuple[str, ...] = ()
    """The modifiers and dice that a changed rule leaves at their worth. The loader sets this."""

    def effects(self) -> Iterator[tuple[str, Effect]]:
        for name in EFFECT_FIELDS:
            yield from getattr(self, name).items()


class Placed(NamedTuple, Generic[PartT]):
    """A part of a rule, with its id and the id of that rule."""

    id: str
    rule: str
    part: PartT


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Part):
    id: str
    """The folder's name. The loader sets this."""
    title: str
    aka: tuple[str, ...] = field(default=(), metadata=PAGE_ONLY)
    """Other names for the game, as people type them into search."""
    summary: str = ""
    order: int = 1000
    """Its place in the navigation."""
    unofficial: bool = False
    extends: str | None = None
    ancestors: tuple[str, ...] = ()
    """What it extends, what that extends, and so on. The loader sets this."""
    main_task: str
    sections: tuple[str, ...] = ()
    """The order of the rules page's sections."""
    books: dict[str, Book] = field(default_factory=dict, metadata=PAGE_ONLY)
    licence: Licence = field(default=Licence(), metadata=PAGE_ONLY)
    guide: Guide = field(default=Guide(), metadata=PAGE_ONLY)
    importing: Vocabulary = field(default_factory=Vocabulary)
    """How stat blocks and exports are read."""
    has_creatures: bool = False
    """Whether it has a creatures.csv, or inherits one. The loader sets this."""
    number_uses: NumberUses = field(default_factory=NumberUses)
    """The loader sets this."""
    rules: dict[str, Rule]

    @cached_property
    def in_force(self) -> dict[str, Rule]:
        return {name: rule for name, rule in self.rules.items() if rule.lineage != "dropped"}

    @cached_property
    def other_check(self) -> OtherCheck:
        return OtherCheck.beside(
            {
                name.removeprefix("scene.")
                for rule in self.rules.values()
                for name in (*rule.inputs, *rule.facts, *rule.rolls, *rule.outcomes, *rule.tasks)
            }
        )

    @cached_property
    def with_built_in(self) -> dict[str, Rule]:
        """Its rules, and the one that holds the other check."""
        other = self.other_check
        dice = (rule.rolls[STEALTH].die for rule in self.rules.values() if STEALTH in rule.rolls)
        rule = Rule(
            title=LABEL,
            section=LABEL,
            inputs=other.inputs,
            rolls=other.rolls(next(dice, 0) or 20),
            outcomes=other.outcomes,
            tasks=other.tasks,
        )
        return self.rules | {NO_RULE: rule}

    @cached_property
    def rulings(self) -> dict[str, Placed[Ruling]]:
        """The rulings that a link may set, by key: `ruling.ties`."""
        return {
            f"ruling.{name}": Placed(name, rule_id, ruling)
            for rule_id, rule in self.in_force.items()
            for name, ruling in rule.rulings.items()
            if not ruling.fixed
        }

    @cached_property
    def declared_inputs(self) -> dict[str, Placed[Input]]:
        """The inputs that expressions may read, even fixed rulings and those of dropped rules."""
        declared = {}
        for rule_id, rule in self.with_built_in.items():
            rulings = {f"ruling.{name}": ruling.as_input for name, ruling in rule.rulings.items()}
            for key, spec in (rule.inputs | rulings).items():
                declared[key] = Placed(key, rule_id, spec)
        return declared

    @cached_property
    def inputs(self) -> dict[str, Placed[Input]]:
        """The inputs that a link may set, rulings among them."""
        return {
            key: placed
            for key, placed in self.declared_inputs.items()
            if self.with_built_in[placed.rule].lineage != "dropped"
            if key in self.rulings or not key.startswith("ruling.")
        }

    @cached_property
    def facts(self) -> dict[str, Expression]:
        return {name: fact for rule in self.rules.values() for name, fact in rule.facts.items()}

    @cached_property
    def effects(self) -> dict[str, Placed[Effect]]:
        return {
            name: Placed(name, rule_id, effect)
            for rule_id, rule in self.in_force.items()
            for name, effect in rule.effects()
        }

    @cached_property
    def rolls(self) -> dict[str, Roll]:
        rules = self.with_built_in.values()
        return {name: roll for rule in rules for name, roll in rule.rolls.items()}

    @cached_property
    def outcomes(self) -> dict[str, Placed[Outcome]]:
        return {
            name: Placed(name, rule_id, outcome)
            for rule_id, rule in self.with_built_in.items()
            for name, outcome in rule.outcomes.items()
        }

    @cached_property
    def tasks(self) -> dict[str, Placed[Task]]:
        """Its tasks by id: the main task first, and the other check last."""
        tasks = [
            Placed(name, rule_id, task)
            for rule_id, rule in self.with_built_in.items()
            if rule.lineage != "dropped"
            for name, task in rule.tasks.items()
        ]
        return {task.id: task for task in sorted(tasks, key=lambda task: task.id != self.main_task)}

    @cached_property
    def game_tasks(self) -> dict[str, Placed[Task]]:
        """The tasks that its rules declare: all but the other check."""
        return {name: task for name, task in self.tasks.items() if task.rule != NO_RULE}

    @cached_property
    def perceiving(self) -> frozenset[str]:
        """The rolls with which observers notice."""
        own = {PERCEPTION, *(name for name, roll in self.rolls.items() if roll.perceives)}
        return frozenset(own | {name for name, roll in self.rolls.items() if roll.like in own})

    @cached_property
    def main_perceiving(self) -> list[str]:
        """Those of `perceiving` that are not `like` another. A bonus to these reaches them all."""
        rolls = self.perceiving
        return sorted(roll for roll in rolls if self.rolls[roll].like not in rolls)

    @cached_property
    def shared(self) -> tuple[str, ...]:
        return tuple(name for rule in self.in_force.values() for name in rule.shared)

    @cached_property
    def lighting(self) -> Lighting | None:
        """Its rule for carried lights, without any parts that a house rule has dropped."""
        lighting = next((rule.lighting for rule in self.in_force.values() if rule.lighting), None)
        if lighting is None or lighting.light_distance not in self.declared_inputs:
            return None
        for key in lighting.sneak_light, lighting.observer_light:
            if key not in self.inputs or NO_LIGHT not in self.inputs[key].part.choices:
                return None
        return replace(
            lighting,
            blocked_by=lighting.blocked_by if lighting.blocked_by in self.facts else "",
            noticed_by=lighting.noticed_by if lighting.noticed_by in self.facts else "",
            dark=lighting.dark if lighting.dark in self.facts else "",
            dim=lighting.dim if lighting.dim in self.facts else "",
            plain_radii=tuple(name for name in lighting.plain_radii if name in self.facts),
        )

    @cached_property
    def grid(self) -> Grid | None:
        return next((rule.grid for rule in self.in_force.values() if rule.grid), None)

    @cached_property
    def light_levels(self) -> tuple[str, ...]:
        """The `shared` facts that depend on an observer's light."""
        key = self.lighting.observer_light if self.lighting else None
        return tuple(name for name in self.shared if key in self.names_behind(name))

    def names_behind(self, *names: str) -> set[str]:
        """These names, and every input and fact that they read, directly or through facts."""
        behind, found = set[str](), set(names)
        while found:
            behind |= found
            found = set(reads(*(self.facts.get(name) for name in found))) - behind
        return behind

    @cached_property
    def carries(self) -> list[Placed[Carry]]:
        return self._all(lambda rule: rule.next_round)

    @cached_property
    def levers(self) -> list[Placed[Lever]]:
        return self._all(lambda rule: rule.levers)

    @cached_property
    def idle(self) -> list[Placed[Idle]]:
        return self._all(lambda rule: rule.idle)

    def _all(self, parts: Callable[[Rule], Mapping[str, PartT]]) -> list[Placed[PartT]]:
        return [
            Placed(name, rule_id, part)
            for rule_id, rule in self.in_force.items()
            for name, part in parts(rule).items()
        ]

    @cached_property
    def stacking(self) -> Stacking:
        return next((rule.stacking for rule in self.in_force.values() if rule.stacking), Stacking())


@dataclass(frozen=True)
class StatBlock(Part):
    """A row of creatures.csv, as the link values that it fills in."""

    name: str
    summary: str
    """Its challenge, size and book."""
    as_sneak: dict[str, str]
    as_observer: dict[str, str]
    derived: tuple[str, ...] = ()
    """The fields among those that its stat block does not list."""
    notes: tuple[str, ...] = ()
    """What its row says that those values do not hold, such as a sense with no rule."""
