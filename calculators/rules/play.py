"""What a rule says about play at the table, beyond the numbers of one check."""

from dataclasses import dataclass

from calculators.rules.base import Expression, Part


@dataclass(frozen=True, kw_only=True)
class Carry(Part):
    """What one round leaves set for the next."""

    when: Expression | None = None
    after: tuple[str, ...] = ()
    """The outcomes between a sneak and an observer that set it off. Left out: any."""
    without_check: bool = False
    """Set off instead by a pair that makes no check: she waits, is barred or has not rolled."""
    in_a_row: Expression | None = None
    """A further condition between checks in a row, where no GM is asked what follows."""
    gives: dict[str, bool | int | str]
    """Inputs and their new values. A `per_pair` input changes for that pair alone."""
    used_up: bool = False
    """The sneak has one use of it. Given to a route's party, it is gone in later stages too."""


@dataclass(frozen=True, kw_only=True)
class Lever(Part):
    """A change that a GM can narrate, which tuning may propose."""

    label: str
    """An order, such as "Distract {who}". With `{who}` it is tried on each creature in turn."""
    when: Expression | None = None
    gives: dict[str, bool | int | str]


@dataclass(frozen=True, kw_only=True)
class Idle(Part):
    """Why some inputs count for nothing, said when one is set and changes nothing."""

    when: Expression | None = None
    about: tuple[str, ...]
    """The inputs' keys."""
    reason: str
