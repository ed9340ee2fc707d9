"""A creature that has been read, as plain data for a preview to show and correct."""

from dataclasses import dataclass
from typing import Any

from calculators.scene.scene import Side
from calculators.wording import signed


@dataclass(frozen=True)
class ImportedField:
    side: Side
    name: str
    """Its key in a link, without the creature's prefix."""
    label: str
    value: str
    """As a link writes it. Empty for a total that the source does not settle."""
    basis: str = ""
    """What it was worked out from. Empty if it was read as printed."""


@dataclass(frozen=True)
class Conditional:
    """A total that holds only at times, as a custom line that can be switched on."""

    side: Side
    roll: str
    label: str
    """When it holds, as in “in snow”."""
    difference: int
    skill: str
    total: int

    def __str__(self) -> str:
        return f"{self.skill} {signed(self.total)} {self.label} ({signed(self.difference)})"


@dataclass(frozen=True)
class ImportedCreature:
    name: str
    source: str
    """The kind of source: “stat block”, “creature list”, or a program such as “Foundry”."""
    size: str
    """As a word, also in games where it fills no field."""
    fields: tuple[ImportedField, ...]
    conditionals: tuple[Conditional, ...] = ()
    notes: tuple[str, ...] = ()
    """What was seen but not understood, or not used."""

    def values(self, side: Side) -> dict[str, str]:
        own = (field for field in self.fields if field.side == side)
        return {field.name: field.value for field in own if field.value}

    def missing(self, side: Side) -> list[ImportedField]:
        """Totals to ask for: a link that leaves one out would take it for 0."""
        return [field for field in self.fields if field.side == side and not field.value]

    def as_json(self) -> dict[str, Any]:
        notes = [
            f"{field.label} was not found: type it." for field in self.fields if not field.value
        ]
        notes += (
            f"{field.label} is derived: {field.basis}." for field in self.fields if field.basis
        )
        notes += (f"{line}: not in the total." for line in self.conditionals)
        return {
            "name": self.name,
            "sneak": self.values("sneak"),
            "observer": self.values("observer"),
            "notes": list(dict.fromkeys([*notes, *self.notes])),
        }
