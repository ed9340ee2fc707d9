"""An actor of Foundry's dnd5e system. Its totals are not saved, so they are added up here."""

import math
import re

from calculators.importing.exports.active_effects import changes_by_path, is_in_use, is_noisy
from calculators.importing.exports.foundry import SIZES, SOURCE, items_of, system_of
from calculators.importing.exports.node import Node
from calculators.importing.record import ABILITIES, PASSIVE_BASE, Record, modifier, summed
from calculators.link.values import quoted

_SKILLS = {"ste": ("Stealth", "dex"), "prc": ("Perception", "wis")}
_SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
_TERM = re.compile(r"([+-]?)([^+-]+)")
# Not an elf's Keen Senses, which is a proficiency that the total holds.
_KEEN = re.compile(r"keen (?:hearing|sight|smell)\b", re.IGNORECASE)
_OBSERVANT = 5


def read(actor: Node) -> Record:
    reader = _ActorReader(actor)
    for key, (name, ability) in _SKILLS.items():
        reader.add_skill(key, name, ability)
    reader.add_passive()
    reader.add_senses()
    reader.add_gear()
    return reader.record


class _ActorReader:
    def __init__(self, actor: Node) -> None:
        self.actor, self.data = actor, system_of(actor)
        self.changes = changes_by_path(actor)
        self.race = next(iter(items_of(actor, "race")), Node(None))
        self.record = Record(actor["name"].text, SOURCE)
        self.record.size = SIZES.get(self.data["traits.size"].text, "")
        self.record.traits = [item["name"].text for item in items_of(actor, "feat")]
        self.features = set(self.record.traits)
        classes = [system_of(item) for item in items_of(actor, "class")]
        self.is_2024 = any(part["source.rules"].text == "2024" for part in [self.data, *classes])
        levels = sum(taken["levels"].whole or 0 for taken in classes)
        self.proficiency = int(max(levels, self.data["details.cr"].number or 0, 1) + 7) // 4
        self.modifiers = {
            name: modifier(int(score))
            for name in ABILITIES
            if (score := self._number(f"abilities.{name}.value")) is not None
        }

    def add_skill(self, key: str, name: str, usual_ability: str) -> None:
        ability = self.data[f"skills.{key}.ability"].text or usual_ability
        if ability not in self.modifiers:
            return
        parts = [(ABILITIES[ability], self.modifiers[ability])]
        training = self._number(f"skills.{key}.value", 0) or 0
        is_athlete = self._flag("remarkableAthlete") or self._has_of_2014("Remarkable Athlete")
        if training >= 1:
            kind = "expertise" if training >= 2 else "proficiency"
            parts.append((kind, int(self.proficiency * training)))
        elif ability == "dex" and is_athlete:
            parts.append(("Remarkable Athlete", math.ceil(self.proficiency / 2)))
        elif training > 0 or self._has("jackOfAllTrades", "Jack of All Trades"):
            parts.append(("half proficiency", self.proficiency // 2))
        for path in (f"skills.{key}.bonuses.check", f"abilities.{ability}.bonuses.check"):
            parts += self._bonuses(path, name)
        for path in ("bonuses.abilities.check", "bonuses.abilities.skill"):
            parts += self._bonuses(path, name)
        self.record.skills[name.lower()] = summed(parts)
        if self._has("reliableTalent", "Reliable Talent"):
            self.record.traits = [name for name in self.record.traits if name != "Reliable Talent"]
            if training >= 1:
                self.record.traits.append(f"Reliable Talent in {name}")
        self._add_roll_mode(key, name, ability)

    def add_passive(self) -> None:
        """Adds a passive score that is not the usual one. The calculator adds any advantage."""
        perception = self.record.skill("Perception").total
        extras = self._bonuses("skills.prc.bonuses.passive", "passive Perception")
        if self._flag("observantFeat") or (not extras and self._has_of_2014("Observant")):
            extras.append(("Observant", _OBSERVANT))
        if extras and perception is not None:
            parts = [("base", PASSIVE_BASE), ("Perception", perception), *extras]
            self.record.skills["passiveperception"] = summed(parts)

    def add_senses(self) -> None:
        own, inborn = self.data["attributes.senses"], system_of(self.race)["senses"]
        units = own["units"].text or inborn["units"].text or "ft"
        for name in _SENSES:
            # Null means the race's range, and 0 means none.
            stored = own[f"ranges.{name}"] or own[name] or inborn[f"ranges.{name}"] or inborn[name]
            if reach := self._changed(f"attributes.senses.{name}", stored.number or 0):
                self.record.senses.append(f"{name} {reach:g} {units[:10]}")
        # The oldest files have only text.
        texts = (own["special"], inborn["special"], self.data["traits.senses"])
        self.record.senses += (stored.text for stored in texts if stored.text)
        self.record.senses += filter(_KEEN.match, self.record.traits)
        if self.actor["type"].text == "npc":
            self._add_remarks()

    def add_gear(self) -> None:
        race = self.race["name"].text or self.data["details.race"].text
        if self._flag("halflingLucky") or "halfling" in race.lower():
            self.record.traits.append("Halfling Luck")
        for item in filter(is_in_use, items_of(self.actor, "equipment")):
            data = system_of(item)
            kind = data["type.value"].text or data["armor.type"].text
            if is_noisy(item):
                self.record.gear.append("noisy armour")
            elif kind not in ("light", "medium", "heavy"):
                self.record.gear.append(item["name"].text)

    def _add_remarks(self) -> None:
        """Adds a note for each of a monster's relevant traits, since those are only text."""
        for item in items_of(self.actor, "feat"):
            name, text = item["name"].text, system_of(item)["description.value"].text
            is_relevant = "dvantage" in text and ("Stealth" in text or "Perception" in text)
            if is_relevant and not _KEEN.match(name):
                self.record.notes.append(f"Not counted: {quoted(name)}.")

    def _add_roll_mode(self, key: str, name: str, ability: str) -> None:
        paths = (f"skills.{key}.roll.mode", f"abilities.{ability}.check.roll.mode")
        modes = [self.data[path].number for path in paths]
        modes += (change.value.number for path in paths for change in self.changes.get(path, ()))
        for word, mode in (("advantage", 1), ("disadvantage", -1)):
            if mode in modes or f"flags.midi-qol.{word}.skill.{key}" in self.changes:
                self.record.traits.append(f"{word} on {name}")

    def _number(self, path: str, otherwise: float | None = None) -> float | None:
        stored = self.data[path].number
        stored = otherwise if stored is None else stored
        return None if stored is None else self._changed(path, stored)

    def _changed(self, path: str, number: float) -> float:
        for change in self.changes.get(path, ()):
            if (changed := change.applied(number)) is None:
                self.record.notes.append(f"Not counted: the effect {quoted(change.cause)}.")
            else:
                number = max(changed, 0)
        return number

    def _flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        values = [self.actor[path], *(change.value for change in self.changes.get(path, ()))]
        return any(value.is_true for value in values)

    def _has(self, flag: str, feature: str) -> bool:
        """Whether it has a feature, whose flag is often left unset."""
        return self._flag(flag) or feature in self.features

    def _has_of_2014(self, feature: str) -> bool:
        """Whether it has a feature as of 2014. In 2024 that kept its name and lost its bonus."""
        return feature in self.features and not self.is_2024

    def _bonuses(self, path: str, skill: str) -> list[tuple[str, int]]:
        formulas = [("bonus", self.data[path])]
        for change in self.changes.get(path, ()):
            if change.mode == "override":
                formulas.clear()
            formulas.append((change.cause, change.value))
        parts = []
        for cause, formula in formulas:
            text = formula.text if formula.whole is None else str(formula.whole)
            if (amount := self._evaluated(text)) is None:
                self.record.notes.append(f"Not counted in {skill}: {quoted(text)} ({cause}).")
            elif amount:
                parts.append((cause, amount))
        return parts

    def _evaluated(self, formula: str) -> int | None:
        """A sum of numbers and simple references. None if it has dice, or anything else."""
        known = {f"@abilities.{name}.mod": value for name, value in self.modifiers.items()}
        known |= dict.fromkeys(("@prof", "@attributes.prof"), self.proficiency)
        total = 0
        for sign, term in _TERM.findall("".join(formula.split())):
            if (value := known.get(term, Node(term).whole)) is None:
                return None
            total += -value if sign == "-" else value
        return total
