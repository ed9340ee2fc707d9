"""All the fields of the scene on the screen."""

from functools import cached_property

from calculators.link import keys
from calculators.modifiers.pair import Pair
from calculators.page.form.cards import Card, CreatureCard, EveryoneCard
from calculators.page.form.controls import Chip, Control, Controls
from calculators.page.form.dice import DiceRow, dice_row
from calculators.page.form.from_board import with_board_values
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.dice import rolls_in
from calculators.rules.inputs import scope_of
from calculators.scene.scene import Field, Scene


class Form(Controls):
    def __init__(self, whole: Scene, stage: int) -> None:
        super().__init__(
            whole.stages[stage - 1] if stage else whole, f"stage{stage}." if stage else ""
        )
        self.party = {sneak.id: sneak for sneak in whole.sneaks} if stage else {}

    @cached_property
    def now(self) -> Calculation:
        return calculation_of(self.scene._replace(stages=()))

    @cached_property
    def sneaks(self) -> list[CreatureCard]:
        sneak_rows = zip(self.scene.sneaks, self.now.matrix.pairs, strict=True)
        return [
            CreatureCard(self, sneak, row, self.party.get(sneak.id)) for sneak, row in sneak_rows
        ]

    @cached_property
    def observers(self) -> list[CreatureCard]:
        rows, observers = self.now.matrix.pairs, enumerate(self.scene.observers)
        return [
            CreatureCard(self, observer, [row[place] for row in rows])
            for place, observer in observers
        ]

    @cached_property
    def pairs(self) -> list[Pair]:
        return [pair for row in self.now.matrix.pairs for pair in row]

    @cached_property
    def setting_card(self) -> Card:
        inputs = (key for key in self.ruleset.inputs if scope_of(key) == "scene")
        return Card(self, "scene", inputs, self.scene.values, self.pairs)

    @cached_property
    def everyone(self) -> Card:
        """The card of circumstances, and of anything else that a link sets for a whole side."""
        inputs = (
            key
            for key, placed in self.ruleset.inputs.items()
            if scope_of(key) in ("sneak", "observer")
            if not placed.part.is_sheet_fact or key in self.scene.values
        )
        return EveryoneCard(self, "everyone", inputs, self.scene.values, self.pairs)

    @property
    def for_all(self) -> list[Control]:
        """What is offered beside the grid."""
        offered = self.everyone.offered(
            k for k, placed in self.ruleset.inputs.items() if placed.part.for_all
        )
        return [*map(self.everyone.control, offered)]

    @property
    def exceptions(self) -> list[Chip]:
        """Chips for those who differ from what is set for all, or whose state can change."""
        inputs = self.ruleset.inputs
        states = {key for carry in self.ruleset.carries for key in carry.part.gives}
        chips = []
        for card in self.sneaks + self.observers:
            for key, value in card.values.items():
                spec, chip = inputs[key].part, card.chip(key)
                if spec.for_all and value is False:
                    chips.append(chip._replace(label=f"{spec.label}, except {card.title}"))
                elif spec.for_all or (key in states and not spec.per_pair):
                    chips.append(chip._replace(label=f"{card.title}: {chip.label}"))
        return chips

    def between(self, sneak: int, observer: int) -> list[Control]:
        """One pair's own fields. Left empty, the usual value holds."""
        pair, controls = self.now.matrix.pairs[sneak][observer], []
        for name, key in keys.input_keys(self.ruleset, "pair").items():
            field = Field(name, self.scene.sneaks[sneak].id, self.scene.observers[observer].id)
            control = self.input(field, key)._replace(text=self.text(field, "").text)
            if control.kind != "number":
                options = {"": "As usual", **(control.options or {"yes": "Yes", "no": "No"})}
                control = control._replace(kind="select", options=options)
            if pair.facts.offers(key) or control.text:
                is_set = bool(control.text)
                controls.append(with_board_values(control, self.scene, key, [pair], is_set=is_set))
        return controls

    @property
    def name(self) -> Control:
        return self.text(Field("name"), "Name")

    @property
    def checks(self) -> Control:
        return self.number(Field("checks"), "Checks in a row")

    @property
    def rulings(self) -> list[Control]:
        return [self.input(Field(key), key) for key in self.ruleset.rulings]

    @property
    def changed_rulings(self) -> list[Chip]:
        return [
            Chip(
                f"{ruling.question} {ruling.readings[str(self.scene.values[key])]}",
                self.prefix + key,
            )
            for key, (_, _, ruling) in self.ruleset.rulings.items()
            if key in self.scene.values
        ]

    @cached_property
    def dice(self) -> dict[str, list[DiceRow]]:
        """Each creature's dice rows, by its id, with the modifier that all its pairs share."""
        matrix, rows = (
            self.now.matrix,
            {creature.id: list[DiceRow]() for creature in self.scene.creatures},
        )
        for who, roll in rolls_in(self.now):
            if ledger := matrix.common_ledger(who, roll):
                rows[who].append(dice_row(self, who, roll, ledger))
        return rows
