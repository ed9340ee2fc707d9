"""What a rule does to one sneak facing one observer, while its `when` holds."""

from dataclasses import dataclass, field
from typing import Literal

from calculators.rules.base import PAGE_ONLY, Expression, Part

STEALTH = "stealth"
PERCEPTION = "perception"
UNTYPED = "untyped"
NEVER = "False"
"""The condition of an effect that a table has switched off."""


@dataclass(frozen=True, kw_only=True)
class Effect(Part):
    when: Expression | None = None
    """Left out: always."""
    applies_when: str | None = field(default=None, metadata=PAGE_ONLY)
    """That condition in a player's words, for the rule's table. Empty if the label says it."""


@dataclass(frozen=True, kw_only=True)
class Modifier(Effect):
    """A number added to a roll: an `amount`, or a `table` looked up `by` a choice."""

    label: str = ""
    """Left out: the label of the input that it depends on, or else the rule's title."""
    to: tuple[str, ...] = (STEALTH,)
    """The rolls that it is added to."""
    amount: Expression | None = None
    worth: str | None = field(default=None, metadata=PAGE_ONLY)
    """The amount in a player's words, where it is not one number."""
    per: str | None = None
    """A number input: the amount counts once for `every` whole so many of it."""
    every: Expression = "1"
    by: str | None = None
    table: dict[str, int] = field(default_factory=dict)
    type: str = UNTYPED
    group: str = ""
    """Of the modifiers in one group, only the largest counts."""
    alone: bool = False
    """No other modifier counts beside this one."""


@dataclass(frozen=True, kw_only=True)
class Change(Effect):
    """A change to other modifiers. Every `set` comes first, then `reduce`, then `halve`."""

    label: str = ""
    of: tuple[str, ...]
    """The ids of the modifiers changed."""
    set: Expression | None = None
    reduce: Expression | None = None
    """Bring the modifier this much nearer to 0, and no further."""
    halve: Literal["toward-zero", "away-from-zero"] | None = None
    worth: str | None = field(default=None, metadata=PAGE_ONLY)
    """The change in a player's words, where it is not one number."""


@dataclass(frozen=True, kw_only=True)
class DiceRule(Effect):
    """A change to how the die is rolled."""

    label: str = ""
    to: tuple[str, ...] = (STEALTH,)
    keep: Literal["higher", "lower"] | None = None
    """Roll two dice. Any amount of both gives one die."""
    take: int | None = None
    """The die counts as this, unrolled."""
    floor: int | None = None
    """A lower face counts as this."""
    reroll: int | None = None
    """Reroll one die that shows this or less; the second result stands."""
    bonus_die: int | None = None
    """Add a die with this many sides."""
    best_of: int = 1
    """Roll this many of the bonus die and add the best."""
    on_failure: bool = False
    """Use `take`, `reroll` or `bonus_die` only on a roll that would fail."""
    spends: dict[str, bool | int | str] = field(default_factory=dict)
    """With `on_failure`: the sneak's inputs that are set once it has been used on a roll."""
    any_check: bool = False
    """It applies to another check too, such as a climb."""
    rolled_only: bool = False
    """`keep` does nothing to a fixed score that is `like` this roll."""
    share: Literal["best-die", "lowest-modifier", "leader"] | None = None
    """The sneaks who have this make one roll between them."""


@dataclass(frozen=True, kw_only=True)
class Prohibition(Effect):
    """The task cannot be attempted."""

    reason: str


@dataclass(frozen=True, kw_only=True)
class Limit(Effect):
    """A bound on the outcome, whatever the dice say. Where two clash, `at_best` holds."""

    reason: str
    at_best: str | None = None
    at_worst: str | None = None


@dataclass(frozen=True, kw_only=True)
class Note(Effect):
    """Something the result should say."""

    text: str
    outcome: str | None = None
    """Say it beside this outcome, if that can happen."""


@dataclass(frozen=True)
class Stacking(Part):
    """Which modifiers of one type add up. Of the rest, only the largest counts."""

    types: tuple[str, ...] = ()
    """Every type but `untyped`, which always adds."""
    bonuses_add: tuple[str, ...] = ()
    penalties_add: tuple[str, ...] = ()

    def adds(self, modifier_type: str, amount: int) -> bool:
        adding = self.bonuses_add if amount > 0 else self.penalties_add
        return modifier_type == UNTYPED or modifier_type in adding
