"""What a sneak attempts, which rolls meet, and what can come of it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from calculators.rules.base import PAGE_ONLY, Expression, Part
from calculators.rules.effects import PERCEPTION, STEALTH

TieRule = Literal["sneak", "observer", "higher-modifier"]
TIE_RULES: tuple[TieRule, ...] = get_args(TieRule)


@dataclass(frozen=True)
class Roll(Part):
    """A total that one side brings to a contest: a die and its modifiers, or a fixed score."""

    label: str
    by: Literal["sneak", "observer", "scene"]
    """`scene` is for a difficulty that is nobody's."""
    die: int = 20
    """The die's sides; 0 for a fixed score."""
    like: str | None = None
    """Also takes every modifier and dice rule of that roll."""
    advantage: Expression = "0"
    """For a fixed score: what keeping the higher of two dice is worth, or the lower costs."""
    perceives: bool = False
    """An observer's way of noticing, as `perception` is. An alarm adds to it."""


@dataclass(frozen=True)
class Outcome(Part):
    label: str
    text: str
    """What it means at the table."""
    word: str = ""
    """For a cell of the grid. Left out: the label."""
    told: str = ""
    """Completes "Val is …", with `{whom}` for the observers: "seen by {whom}"."""
    told_failing: str = ""
    """In its place in a task that this outcome fails: "located by {whom} (still hidden)"."""
    told_of_observer: str = ""
    """Completes "The guard is …", where there is one sneak to speak of: "On-Guard"."""


@dataclass(frozen=True)
class Band(Part):
    """The outcome when the sneak's total less the observer's is at least `margin`."""

    outcome: str
    margin: Expression | None = None
    """The tie rule decides a margin of exactly 0. The last band has none: it takes the rest."""
    when: Expression | None = None
    applies_when: str | None = field(default=None, metadata=PAGE_ONLY)
    """The margin and the condition in a player's words, for the task's card."""


@dataclass(frozen=True, kw_only=True)
class Contest(Part):
    """One meeting of totals. Contests that name the same sneak's roll share one throw of it."""

    label: str = ""
    when: Expression | None = None
    """While this is false the pair skips the contest."""
    applies_when: str | None = field(default=None, metadata=PAGE_ONLY)
    """That condition in a player's words, for the task's card. Empty if it goes without saying."""
    shown: bool = field(default=True, metadata=PAGE_ONLY)
    """Whether the task's card has it. A variant that its own rule explains need not be there."""
    shown_at_best: str | None = field(default=None, metadata=PAGE_ONLY)
    """The best outcome that the card shows, where a limit always holds it to that."""
    sneak: str = STEALTH
    observer: str = PERCEPTION
    ties: TieRule
    ties_ruling: str | None = None
    """A ruling whose reading, if it is a tie rule, replaces `ties`."""
    bands: tuple[Band, ...]
    """From the sneak's best result to the worst."""
    naturals: bool = False
    """The die's top face moves its roller one band up, and a 1 one band down."""
    beat: Literal["all", "any"] = "all"
    """With `any`, the sneak's best result against one observer stands against all."""
    provoked_by: str | None = None
    """Rolled only by observers whom the contest before it brought to this outcome."""
    repeats: Expression = "1"
    """How often a provoked observer rolls."""


@dataclass(frozen=True, kw_only=True)
class Task(Part):
    """Its result is the worst outcome of any contest between any sneak and any observer."""

    label: str
    action: str
    """What it costs, in the game's words."""
    goal: str
    """Completes "52% chance …": "to stay hidden"."""
    outcomes: tuple[str, ...]
    """From the sneak's best to the worst."""
    succeeds_to: str
    """The worst outcome that is still a success."""
    contests: dict[str, Contest] = field(default_factory=dict)
    spreads: tuple[str, ...] = ()
    """Outcomes that hold for every observer once one of them gets there."""
    checks: Expression = "1"
    """How many checks one attempt takes."""
    group_check: Expression | None = None
    """While true, the party gets the outcome that at least half of it reaches."""
    fresh_rolls: Expression | None = None
    """While true, observers roll again for each sneak."""
    stay_alert: Expression | None = None
    """While true, a provoked observer goes on rolling in every later check."""
    may_keep: Expression | None = None
    """While true, a sneak who has rolled may keep the result or roll again."""
    again: str = ""
    """Said beside "Next round": "+5 min"."""
    minutes: Expression = "0"
    """How long a round of it takes, where the game counts that."""
    stands: Expression | None = None
    """While true, a sneak's total is kept for the next round."""
    total_moves: bool = False
    """What happens later adjusts a total that stands, instead of leaving it as it was rolled."""
    takes_over: bool = False
    """It uses a total that the sneak has already rolled for another task."""
    per_observer: bool = False
    """Each observer has one outcome against the whole party, as in surprise."""
