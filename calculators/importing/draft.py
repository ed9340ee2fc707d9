"""Creatures that have been read and may be corrected, before any enters a scene."""

from typing import Any, NamedTuple

from calculators.errors import TooLargeError
from calculators.importing.creature import ImportedCreature
from calculators.importing.fields import UNNAMED, totals
from calculators.importing.groups import group_in
from calculators.link import keys
from calculators.link.fragment import Texts
from calculators.link.passive import PASSIVE, without_plain_passive
from calculators.link.reading import filled, read_scene
from calculators.link.values import MAX_TEXT
from calculators.link.whole_total import whole_total
from calculators.rules.inputs import BLANK
from calculators.rules.ruleset import Ruleset
from calculators.scene.roster import next_name
from calculators.scene.scene import MAX_CUSTOM_LINES, MAX_SNEAKS, Field, Scene, Side, side_of
from calculators.scene.settings import with_line
from calculators.wording import signed

SIDES: tuple[Side, ...] = ("sneak", "observer")
NOT_FOUND, NEEDED = "Not found: type it.", "Type a number."


class Candidate(NamedTuple):
    """One creature that may be brought in. It goes to the page and back as JSON."""

    name: str
    is_chosen: bool
    read: dict[Side, Texts]
    """By link key, without a prefix. A total that was not found is blank."""
    typed: dict[Side, Texts]
    """The corrections."""
    bases: dict[Side, Texts]
    """What each value that was not printed was worked out from."""
    notes: list[str]
    is_stat_block: bool

    def texts(self, side: Side) -> Texts:
        """All of it, as the keys of a creature in a link."""
        derived = (
            name
            for name in self.bases[side]
            if self.is_stat_block and name not in self.typed[side] and "." not in name
        )
        texts = {"name": self.name} | self.read[side] | self.following(side) | self.typed[side]
        return texts | {"derived": ",".join(derived)}

    def following(self, side: Side) -> Texts:
        """A passive score that was read, moved as far as Perception has been corrected.

        Otherwise it would outrank the correction. Empty once the score is corrected too.
        """
        read, typed, total = self.read[side], self.typed[side], keys.MAIN_ROLL[side]
        if PASSIVE in typed:
            return {}
        try:
            score = int(read[PASSIVE]) + _typed_number(typed[total]) - int(read[total])
        except (KeyError, ValueError):
            return {}
        return {} if str(score) == read[PASSIVE] else {PASSIVE: str(score)}

    def with_text(self, side: Side, name: str, text: str) -> "Candidate":
        return self._replace(typed=self.typed | {side: self.typed[side] | {name: text}})


class PasteDraft(NamedTuple):
    side: Side
    candidates: list[Candidate]
    problem: str = ""

    @classmethod
    def of(cls, data: Any) -> "PasteDraft":
        side, candidates, problem = data
        return cls(side, [Candidate(*fields) for fields in candidates], problem)

    @property
    def chosen(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.is_chosen]


def candidates_of(creatures: list[ImportedCreature]) -> list[Candidate]:
    """A candidate for each creature, with namesakes numbered.

    All start as chosen, unless there are more than a party can have.
    """
    candidates: list[Candidate] = []
    for creature in creatures:
        name = "" if creature.name == UNNAMED else creature.name
        taken = [earlier.name for earlier in candidates]
        candidate = _candidate(creature)
        if group := group_in(name):
            name, candidate.read["observer"]["count"] = group
        if name and name in taken:
            name = next_name(name, taken)
        candidates.append(candidate._replace(name=name, is_chosen=len(creatures) <= MAX_SNEAKS))
    return candidates


def _typed_number(text: str) -> int:
    """A number as it is typed. Raises `ValueError`."""
    return int(text.replace("−", "-").replace("–", "-").replace(" ", ""))


def _candidate(creature: ImportedCreature) -> Candidate:
    texts: dict[Side, Texts] = {side: {} for side in SIDES}
    bases: dict[Side, Texts] = {side: {} for side in SIDES}
    notes = list(creature.notes)
    for field in creature.fields:
        texts[field.side][field.name] = field.value
        if field.basis:
            bases[field.side][field.name] = field.basis
    for side in SIDES:
        lines = [line for line in creature.conditionals if line.side == side]
        notes += (f"Not counted: {line}." for line in lines[MAX_CUSTOM_LINES:])
        for place, line in enumerate(lines[:MAX_CUSTOM_LINES], 1):
            is_main = line.roll == keys.MAIN_ROLL[side]
            label = line.label if is_main else f"{line.skill} {line.label}"[:MAX_TEXT]
            parts = {"label": label, "amount": str(line.difference), "to": line.roll, "off": "yes"}
            texts[side] |= {f"custom{place}.{part}": text for part, text in parts.items()}
            bases[side][f"custom{place}.amount"] = f"Read: {line.skill} {signed(line.total)}"
    typed: dict[Side, Texts] = {side: {} for side in SIDES}
    is_stat_block = creature.source in ("stat block", "5etools")
    return Candidate(creature.name, True, texts, typed, bases, notes, is_stat_block)


def readable(ruleset: Ruleset, side: Side) -> dict[str, str]:
    """The inputs that a source can fill, by link key."""
    words = ruleset.importing
    named = {*words.totals, *words.traits, *words.gear}
    return {
        name: key
        for name, key in keys.input_keys(ruleset, side).items()
        if key in named or ruleset.inputs[key].part.column or ruleset.inputs[key].part.sense
    }


def trial_scene(ruleset: Ruleset, side: Side, texts: Texts) -> tuple[Scene, str]:
    """A scene in which to try a candidate's values before it is brought in, and its id there."""
    scene = read_scene(ruleset, {})
    who = scene.side(side)[0].id
    return filled(scene, {Field.of(who, name): text for name, text in texts.items()}), who


def problems_of(ruleset: Ruleset, side: Side, candidate: Candidate) -> Texts:
    """What is wrong with its values, by link key. A scene would take a blank total for 0."""
    needed = (keys.link_name(key) for key in totals(ruleset) if _has_a_default(ruleset, key))
    texts = candidate.texts(side)
    missing = {
        name: NEEDED if candidate.read[side][name] else NOT_FOUND
        for name in needed
        if name in candidate.read[side] and not texts[name].strip()
    }
    mistakes = trial_scene(ruleset, side, texts)[0].mistakes
    return missing | {field.name: mistake.sentence for field, mistake in mistakes.items()}


def _has_a_default(ruleset: Ruleset, key: str) -> bool:
    return ruleset.inputs[key].part.initial is not BLANK or key in keys.MAIN_INPUT.values()


def swapped_texts(ruleset: Ruleset, side: Side, candidate: Candidate) -> Texts:
    """What was read for the other side, as the keys that count once sides are swapped."""
    other: Side = "observer" if side == "sneak" else "sneak"
    unusable = problems_of(ruleset, other, candidate)
    read = {name: text for name, text in candidate.read[other].items() if name not in unusable}
    texts = dict.fromkeys(replaced(ruleset, other), "") | without_plain_passive(ruleset, read)
    return {keys.SWAPPED + name: text for name, text in texts.items()}


def namesake(scene: Scene, side: Side, name: str) -> str:
    """The id of the creature that an import of this name updates, or nothing."""
    wanted = name.strip().casefold()
    ids = (creature.id for creature in scene.side(side) if creature.name.casefold() == wanted)
    return next(ids, "") if wanted else ""


def stand_in(scene: Scene, side: Side) -> str:
    """The id of a lone creature with no name or figures, or of a player's own character."""
    if len(scene.side(side)) != 1:
        return ""
    [creature] = scene.side(side)
    names = {*replaced(scene.ruleset, side), *whole_total(scene, side)}
    is_blank = not (creature.name or any(keys.link_name(key) in names for key in creature.values))
    return creature.id if is_blank or (side, scene.table.view) == ("sneak", "me") else ""


def replaced(ruleset: Ruleset, side: Side) -> list[str]:
    """What an update clears: the sheet facts that a source could give."""
    inputs = readable(ruleset, side).items()
    return [name for name, key in inputs if ruleset.inputs[key].part.is_sheet_fact]


def updated(scene: Scene, who: str, texts: Texts) -> Scene:
    """The scene with one creature's new figures. Its circumstances, dice and own lines stay."""
    side = side_of(who)
    figures = {name: text for name, text in texts.items() if not name.startswith("custom")}
    if namesake(scene, side, texts["name"]) == who:
        # A saved party finds her by the exact spelling, so her name stays as it is.
        del figures["name"]
    figures = dict.fromkeys(replaced(scene.ruleset, side), "") | whole_total(scene, side) | figures
    trial, trial_id = trial_scene(scene.ruleset, side, texts)
    scene = filled(scene, {Field.of(who, name): text for name, text in figures.items()})
    for line in trial.creature(trial_id).custom.values():
        own = scene.creature(who).custom
        same = (
            number for number, old in own.items() if (old.label, old.to) == (line.label, line.to)
        )
        free = (number for number in range(1, MAX_CUSTOM_LINES + 1) if number not in own)
        if not (place := next(same, 0) or next(free, 0)):
            raise TooLargeError(f"{scene.name_of(who)} has no room for another custom line.")
        scene = with_line(scene, who, place, own.get(place, line)._replace(amount=line.amount))
    return scene
