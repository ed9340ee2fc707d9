"""The inputs of one owner: a creature's, everyone's or the scene's."""

from collections.abc import Iterable, Sequence

from calculators.link import keys
from calculators.link.passive import PASSIVE
from calculators.link.values import write_value
from calculators.modifiers.pair import Pair
from calculators.page.form.controls import Chip, Control, Controls
from calculators.page.form.from_board import with_board_values
from calculators.page.searching import is_about, sought
from calculators.rules.effects import UNTYPED
from calculators.rules.expressions import reads
from calculators.rules.inputs import scope_of
from calculators.rules.other_check import LABEL
from calculators.scene.route import taken_along
from calculators.scene.scene import Creature, Field, Values, side_of
from calculators.scene.settings import light_key
from calculators.wording import listed, signed


class Card:
    def __init__(
        self,
        controls: Controls,
        name: str,
        inputs: Iterable[str],
        values: Values,
        pairs: Sequence[Pair],
    ) -> None:
        self.controls, self.id, self.values, self.pairs = (
            controls,
            controls.prefix + name,
            values,
            pairs,
        )
        self.scene, self.inputs = controls.scene, controls.ruleset.inputs
        self.keys = dict.fromkeys(inputs)

    def address(self, key: str) -> Field:
        return keys.field_for_all(key)

    def control(self, key: str) -> Control:
        control = self.controls.input(self.address(key), key)
        return with_board_values(control, self.scene, key, self.pairs, is_set=key in self.values)

    def offered(self, candidates: Iterable[str]) -> list[str]:
        return [key for key in candidates if any(pair.facts.offers(key) for pair in self.pairs)]

    def place(self, key: str) -> str:
        return self.inputs[key].part.place

    def fields(self, place: str) -> list[Control]:
        return [
            *map(self.control, self.offered(key for key in self.keys if self.place(key) == place))
        ]

    def folded(self, search: str) -> dict[str, list[Control]]:
        """The controls that are folded away, by section.

        A search finds those that wait on another field too, and that field.
        """
        ruleset, words = self.scene.ruleset, sought(search)
        rules = ruleset.with_built_in
        found: dict[str, Control] = {}
        for key in (key for key in self.keys if self.place(key) == "folded"):
            _, rule_id, spec = self.inputs[key]
            rule = rules[rule_id]
            if not is_about(ruleset, key, words):
                continue
            if self.offered([key]):
                found[key] = self.control(key)
            elif words and (gates := sorted(reads(rule.when, spec.when) & self.keys.keys())):
                found |= {
                    gate: self.control(gate) for gate in gates if self.place(gate) == "folded"
                }
                hint = (
                    f"Depends on {listed([f'“{self.inputs[gate].part.label}”' for gate in gates])}"
                )
                found[key] = self.control(key)._replace(hint=hint)
        sections: dict[str, list[Control]] = {}
        for control in found.values():
            sections.setdefault(rules[control.rule].section, []).append(control)
        return dict(
            sorted(sections.items(), key=lambda section: self.controls.place_of(section[0]))
        )

    def found_above(self, search: str) -> list[str]:
        """The labels of the fields that a search finds outside the fold."""
        words = sought(search)
        unfolded = (key for key in self.keys if words and self.place(key) != "folded")
        found = self.offered(key for key in unfolded if is_about(self.scene.ruleset, key, words))
        return [self.inputs[key].part.label for key in found]

    def chip(self, key: str) -> Chip:
        label = self.inputs[key].part.describe(self.values[key])
        return Chip(label, self.controls.key(self.address(key)))

    @property
    def chips(self) -> list[Chip]:
        """What is set, apart from the numbers that are always in view."""
        return [
            self.chip(key) for key in self.values if key in self.keys and self.place(key) != "top"
        ]


class EveryoneCard(Card):
    def place(self, key: str) -> str:
        return "quick" if self.inputs[key].part.for_all else "folded"

    def control(self, key: str) -> Control:
        control = super().control(key)
        return control._replace(label=_whose(key, control.label))

    def chip(self, key: str) -> Chip:
        chip = super().chip(key)
        return chip._replace(label=_whose(key, chip.label))


def _whose(key: str, label: str) -> str:
    """A label that says so if its field is the observers'.

    Among both sides' fields, one that does not say is taken for the sneaks'.
    """
    is_unclear = scope_of(key) == "observer" and "observer" not in label.lower()
    return f"Observers: {label}" if is_unclear else label


class CreatureCard(Card):
    def __init__(
        self,
        controls: Controls,
        creature: Creature,
        pairs: Sequence[Pair],
        party: Creature | None = None,
    ) -> None:
        """In a route, a sneak's sheet is the party's, and a stage holds her circumstances.

        Her light and rescues are in both: the party's hold wherever a stage does not change them.
        """
        scene, self.creature, self.party = controls.scene, creature, party
        self.side, self.number = side_of(creature.id), scene.place_of(creature.id) + 1
        self.title = scene.name_of(creature.id)
        specs, self.light_key = scene.ruleset.inputs, light_key(scene.ruleset, self.side)
        inputs: Iterable[str] = keys.input_keys(scene.ruleset, self.side).values()
        if party or scene.stages:
            in_both = taken_along(scene.ruleset)
            inputs = (
                key
                for key in inputs
                if specs[key].part.is_sheet_fact != bool(party) or key in in_both
            )
        super().__init__(controls, f"{self.side[0]}{self.number}", inputs, creature.values, pairs)

    def address(self, key: str) -> Field:
        return Field.of(self.creature.id, keys.link_name(key))

    def control(self, key: str) -> Control:
        control = super().control(key)
        score_key = f"observer.{PASSIVE}"
        score = self.values.get(score_key)
        is_folded_away = isinstance(score, int) and self.place(score_key) != "top"
        if key == keys.MAIN_INPUT["observer"] and is_folded_away:
            # The score outranks this number, and does not move with it.
            control = control._replace(label=f"{control.label} (passive {score})")
        is_derived = keys.link_name(key) in self.creature.derived
        return control._replace(is_derived=True) if is_derived else control

    @property
    def name(self) -> Control:
        return self.controls.text(self.address("name"), "Name")

    def place(self, key: str) -> str:
        """Where an input is shown. A light is folded away only for one against one."""
        is_in_view = self.scene.table.view != "me" and (
            self.scene.stages or len(self.scene.creatures) > 2 or self.party
        )
        return "light" if key == self.light_key and is_in_view else super().place(key)

    @property
    def light(self) -> Control | None:
        """The field for the light that it carries, if it can carry one."""
        if self.light_key not in self.keys or not self.offered([self.light_key]):
            return None
        return self.control(self.light_key)._replace(kind="select")

    @property
    def count(self) -> Control:
        return self.controls.number(self.address("count"), "How many")

    @property
    def task(self) -> Control:
        return self.controls.task(self.creature.id)

    @property
    def chips(self) -> list[Chip]:
        sheet = self.party.values if self.party else {}
        chips = [
            self.chip(key)._replace(removal="set", value=write_value(sheet.get(key, "")))
            for key, value in self.values.items()
            if sheet.get(key) != value and (self.place(key) != "top" or key not in self.keys)
            if not (self.scene.stages and key == self.light_key)
        ]
        if self.light_key in sheet and self.light_key not in self.values:
            light = write_value(sheet[self.light_key])
            chips.append(Chip("No light", self.control(self.light_key).key, "set", light))
        for key in sorted(sheet.keys() & self.keys.keys() - self.values.keys() - {self.light_key}):
            label = f"No {self.inputs[key].part.label}"
            chips.append(Chip(label, self.control(key).key, "set", write_value(sheet[key])))
        if self.creature.number > 1:
            chips.insert(0, Chip(f"×{self.creature.number}", self.count.key))
        for number, line in self.creature.custom.items():
            if not (line.off or (self.party and self.party.custom.get(number) == line)):
                key = self.controls.key(self.address(f"custom{number}"))
                label = f"{line.label or 'Custom'} {signed(line.amount)}"
                # One that has a label is worth keeping for next time.
                switch = Chip(label, f"{key}.off", "set", "yes", "Switch off")
                chips.append(switch if line.label else Chip(label, key, "remove-line"))
        return chips + self._exception_chips()

    @property
    def waiting_lines(self) -> list[Chip]:
        """Custom lines that are switched off, each with the edit that switches it on."""
        return [
            Chip(
                f"{line.label or 'Custom'} {signed(line.amount)}",
                self.controls.key(self.address(f"custom{n}.off")),
                "set",
                "no",
            )
            for n, line in self.creature.custom.items()
            if line.off
        ]

    def _exception_chips(self) -> list[Chip]:
        return [
            Chip(
                f"{self.scene.name_of(sneak)}: {self.inputs[key].part.describe(value)}",
                self.controls.key(Field(keys.link_name(key), sneak, observer)),
            )
            for (sneak, observer), values in self.scene.exceptions.items()
            for key, value in values.items()
            if observer == self.creature.id
        ]

    @property
    def custom_lines(self) -> dict[str, list[Control]]:
        """Each line's fields, by the key that removes it."""
        controls, ruleset, address = self.controls, self.scene.ruleset, self.address
        types = {"": UNTYPED.capitalize()} | {t: t.capitalize() for t in ruleset.stacking.types}
        rolls = {
            roll_id: ruleset.rolls[roll_id].label
            for roll_id in keys.custom_targets(ruleset, self.side)
            if roll_id != ruleset.other_check.roll
        }
        usual_targets = {"": rolls.pop(keys.MAIN_ROLL[self.side])} | rolls
        lines = {}
        for number, custom in sorted(self.creature.custom.items()):
            line, targets = f"custom{number}", usual_targets
            is_for_other_check = custom.to == ruleset.other_check.roll
            if self.party and self.scene.is_other_check:
                if not is_for_other_check:
                    continue
                targets = {custom.to: LABEL}
            elif is_for_other_check or self.scene.is_other_check:
                targets = targets | {ruleset.other_check.roll: LABEL}
            fields = [
                controls.text(address(f"{line}.label"), "Label"),
                controls.number(address(f"{line}.amount"), "Amount"),
                controls.select(address(f"{line}.type"), "Type", types),
                controls.select(address(f"{line}.to"), "Added to", targets),
                controls.text(address(f"{line}.off"), "Off for now")._replace(kind="switch"),
            ]
            lines[controls.key(address(line))] = [
                control for control in fields if len(control.options) != 1
            ]
        return lines
