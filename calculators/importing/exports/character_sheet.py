"""A Pathfinder 2e character's totals, from the parts that Pathbuilder and Foundry save."""

from dataclasses import dataclass, field

from calculators.importing.record import ABILITIES, Record, Skill, summed
from calculators.rules.vocabulary import Armour

SKILLS = {"stealth": "dex", "perception": "wis", "deception": "cha"}
UNTYPED = "untyped"
IMPROVISATION = "Untrained Improvisation"
UNKNOWN = -1
"""A rank that the file does not settle."""
_RANKS = ("untrained", "trained", "expert", "master", "legendary")


@dataclass
class CharacterSheet:
    level: int | None
    attributes: dict[str, int]
    """Modifiers."""
    ranks: dict[str, int] = field(default_factory=dict)
    """By skill, from 0 for untrained to 4 for legendary."""
    bonuses: list[tuple[str, str, str, int]] = field(default_factory=list)
    """Each one's skill, type, cause and amount."""
    armour: tuple[str, Armour] | None = None

    def fill(self, record: Record) -> None:
        for name in SKILLS:
            record.skills[name] = self._skill(name, IMPROVISATION in record.traits)

    def _skill(self, name: str, improvises: bool) -> Skill:
        attribute, rank = self.attributes.get(SKILLS[name]), self.ranks.get(name, UNKNOWN)
        if attribute is None or self.level is None or not 0 <= rank < len(_RANKS):
            return Skill(is_garbled=True)
        parts = [(ABILITIES[SKILLS[name]], attribute)]
        if rank:
            parts += [("level", self.level), (_RANKS[rank], 2 * rank)]
        elif improvises and name != "perception":
            parts.append((IMPROVISATION, _improvised_bonus(self.level)))
        parts += self._stacked(name)
        if name == "stealth" and self.armour:
            title, armour = self.armour
            is_strong_enough = self.attributes.get("str", -99) >= armour.strength
            if armour.penalty and (armour.noisy or not is_strong_enough):
                parts.append((title, armour.penalty))
        return summed(parts)

    def _stacked(self, name: str) -> list[tuple[str, int]]:
        """The bonuses that count: of one type, only the best bonus and the worst penalty."""
        counted: dict[object, tuple[str, int]] = {}
        for place, (skill, kind, cause, amount) in enumerate(self.bonuses):
            slot = place if kind == UNTYPED else (kind, amount > 0)
            if skill == name and abs(amount) > abs(counted.get(slot, ("", 0))[1]):
                counted[slot] = cause, amount
        return list(counted.values())


def _improvised_bonus(level: int) -> int:
    if level < 5:
        return level - 2
    return level - 1 if level < 7 else level
