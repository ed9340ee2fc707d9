"""The fields that a record fills, by a ruleset's vocabulary."""

import re
from collections.abc import Iterable, Iterator

from calculators.errors import LinkError
from calculators.importing.creature import Conditional, ImportedCreature, ImportedField
from calculators.importing.record import ABILITIES, Record, Skill, squashed
from calculators.importing.senses import SenseReader
from calculators.link.keys import MAIN_INPUT, link_name
from calculators.link.values import MAX_TEXT, one_line, quoted, read_value, write_value
from calculators.rules.effects import Modifier
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.vocabulary import Phrases, Reference, Total
from calculators.scene.scene import Side
from calculators.wording import signed

MAX_NOTES = 30
MAX_NOTE = 300
UNNAMED = "Unnamed"
_SIZE = "size"
_BESIDE_THE_NAME = re.compile(r"\([^()]*\)|\+\d|\b(?:armou?r|barding)\b")
_LIKE_ARMOUR = re.compile(r"\b(?:shield|buckler|armou?r|mail|plate)$", re.IGNORECASE)
_NOT_WORN = re.compile(r"\bof\b|\b(?:mage|natural)\b", re.IGNORECASE)
"""A wand of shield, or mage armor."""


def totals(ruleset: Ruleset) -> dict[str, Total]:
    """By input: the vocabulary's totals, and any other number whose `column` names a skill."""
    by_column = {
        key: Total(spec.column.replace("_", " "))
        for key, (_, _, spec) in ruleset.inputs.items()
        if spec.column and spec.range
    }
    named = {key: total for key, total in ruleset.importing.totals.items() if key in ruleset.inputs}
    return named | {key: total for key, total in by_column.items() if key not in named}


def number(ruleset: Ruleset, reference: Reference) -> int | None:
    """A number of the rules. None if a house rule has taken it away, or made a formula of it."""
    name, _, row = reference.partition(".")
    if row:
        effect = ruleset.effects.get(name)
        return effect.part.table.get(row) if effect and isinstance(effect.part, Modifier) else None
    fact = ruleset.facts.get(name, "")
    return int(fact) if re.fullmatch(r"-?[0-9]{1,9}", fact) else None


def side_of(key: str) -> Side:
    return "observer" if scope_of(key) == "observer" else "sneak"


def creature(ruleset: Ruleset, senses: SenseReader, record: Record) -> ImportedCreature:
    """A record as a creature with the fields of this ruleset."""
    collector = _FieldCollector(ruleset, record)
    for key, total in totals(ruleset).items():
        collector.add_total(key, total)
    collector.add_size()
    collector.add_senses(senses)
    collector.add_traits()
    name = " ".join(one_line(record.name).split())
    if not 0 < len(name) <= MAX_TEXT:
        collector.notes.append("Its name was cut short." if name else "No name was found.")
    collector.notes += (
        note for note in record.notes if not note.startswith(tuple(collector.explained))
    )
    notes = list(dict.fromkeys(one_line(note[:MAX_NOTE]) for note in collector.notes))
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = ["More than this was not understood."]
    return ImportedCreature(
        name[:MAX_TEXT].strip() or UNNAMED,
        record.source,
        record.size.title(),
        tuple(collector.fields.values()),
        tuple(collector.conditionals),
        tuple(notes),
    )


class _FieldCollector:
    def __init__(self, ruleset: Ruleset, record: Record) -> None:
        self.ruleset, self.record = ruleset, record
        self.fields: dict[str, ImportedField] = {}
        self.conditionals: list[Conditional] = []
        self.notes: list[str] = []
        self.explained: list[str] = []
        """How a note starts if it only spells out a trait that has been counted."""

    def add_total(self, key: str, total: Total) -> None:
        skill = self.record.skill(total.skill)
        value, parts = skill.total, skill.parts
        if value is None and (parts := self._untrained(total, skill)):
            value = sum(amount for _, amount in parts)
        basis = ", ".join(f"{one_line(label[:MAX_TEXT])} {signed(n)}" for label, n in parts[:20])
        if value is not None and self._set(key, str(value), skill.basis or basis):
            self._add_conditionals(key, total, skill, value)
        elif self._is_needed(key):
            self.fields[key] = ImportedField(side_of(key), link_name(key), self._label(key), "")

    def add_size(self) -> None:
        for key, (_, _, spec) in self.ruleset.inputs.items():
            if self.record.size and spec.column.lower() == _SIZE:
                self._set(key, self.record.size)

    def add_senses(self, reader: SenseReader) -> None:
        traits = {
            squashed(name) for names in self.ruleset.importing.traits.values() for name in names
        }
        qualities = filter(reader.is_sense, dict.fromkeys(self.record.qualities))
        others = (quality for quality in qualities if squashed(quality) not in traits)
        senses = reader.read("\n".join([*self.record.senses, *others]))
        for key, value in senses.values.items():
            self._set(key, value, "the usual range" if key in senses.assumed else "")
        self.notes += senses.notes

    def add_traits(self) -> None:
        vocabulary = self.ruleset.importing
        traits = set(map(squashed, set(self.record.traits)))
        gear = {ending for item in self.record.gear for ending in _endings(item)}
        found = [*_inputs_named(vocabulary.traits, traits), *_inputs_named(vocabulary.gear, gear)]
        for key, name in found:
            if key in self.ruleset.inputs:
                self._set(key, "yes")
                self.explained.append(f"Not counted: {name}")
            else:
                self.notes.append(f"Not counted in these rules: {name}.")
        counted = {squashed(name) for _, name in found}
        asides = self.record.asides.items()
        self.notes += (note for trait, note in asides if squashed(trait) not in counted)
        for key, name in _inputs_named(vocabulary.situational, traits | gear):
            if key in self.ruleset.inputs and key not in self.fields:
                label = self._label(key)
                control = "it" if squashed(label) == squashed(name) else f"“{label}”"
                self.notes.append(f"{name} counts only at times. Set {control} in the scene.")

    def _label(self, key: str) -> str:
        return self.ruleset.inputs[key].part.label

    def _is_needed(self, key: str) -> bool:
        spec = self.ruleset.inputs[key].part
        return key in MAIN_INPUT.values() or (spec.place == "top" and bool(spec.column))

    def _set(self, key: str, text: str, basis: str = "") -> bool:
        try:
            value = write_value(read_value(self.ruleset.inputs[key].part, text))
        except LinkError as error:
            self.notes.append(f"{self._label(key)}: {error}")
            return False
        self.fields[key] = ImportedField(
            side_of(key), link_name(key), self._label(key), value, basis
        )
        return True

    def _add_conditionals(self, key: str, total: Total, skill: Skill, value: int) -> None:
        roll = link_name(key)
        for label, difference in list(skill.conditionals.items())[:MAX_NOTES]:
            label = one_line(label[:MAX_TEXT])
            line = Conditional(
                side_of(key), roll, label, difference, total.skill, value + difference
            )
            if roll not in self.ruleset.rolls:
                self.notes.append(f"Not counted: {line}.")
            elif difference:
                self.conditionals.append(line)

    def _untrained(self, total: Total, skill: Skill) -> list[tuple[str, int]]:
        """What a skill that is not listed is made of, or nothing if that cannot be known."""
        record = self.record
        if skill.is_garbled or total.ability is None or total.ability not in record.abilities:
            return []
        parts = [(ABILITIES[total.ability], record.abilities[total.ability])]
        if total.half_level:
            if record.level is None:
                return []
            parts.append(("half its level", record.level // 2))
        if total.size and not record.size:
            self.notes.append(f"No size was found, so {total.skill} has no size modifier.")
        elif total.size and (amount := number(self.ruleset, f"{total.size}.{record.size}")):
            parts.append((record.size.title(), amount))
        return [*parts, *self._armour(total), *skill.parts]

    def _armour(self, total: Total) -> list[tuple[str, int]]:
        effect = self.ruleset.effects.get(total.armour)
        if not effect or not isinstance(effect.part, Modifier) or not effect.part.by:
            return []
        labels = self.ruleset.declared_inputs[effect.part.by].part.choices
        penalties = {
            squashed(name): effect.part.table.get(choice, 0)
            for choice, label in labels.items()
            for name in re.split(", | or ", label)
        }
        worn = []
        for item in self.record.gear:
            if name := next((ending for ending in _endings(item) if ending in penalties), None):
                makes = self.ruleset.importing.makes.items()
                reliefs = (
                    number(self.ruleset, by) or 0 for word, by in makes if word in item.lower()
                )
                worn.append((item, min(0, penalties[name] + max(reliefs, default=0))))
            elif _LIKE_ARMOUR.search(item) and not _NOT_WORN.search(item):
                self.notes.append(f"Any check penalty for {quoted(item)} is not counted.")
        return [(item, penalty) for item, penalty in worn[:1] if penalty]


def _endings(item: str) -> Iterator[str]:
    """What an item may be, longest first: `+1 studded leather` is studded leather, or leather."""
    words = re.findall(r"[^\W_]+", _BESIDE_THE_NAME.sub(" ", item[:MAX_TEXT].casefold()))
    return ("".join(words[start:]) for start in range(len(words)))


def _inputs_named(phrases: Phrases, names: set[str]) -> Iterable[tuple[str, str]]:
    """Each input for which the creature has one of the names, with that name."""
    for key, known in phrases.items():
        if had := [name for name in known if squashed(name) in names]:
            yield key, had[0]
