"""What the board made of a pair, and where the GM has overruled it."""

from typing import NamedTuple

from calculators.board import Block, Sighting
from calculators.board_screen.light import is_lit_up, light_named
from calculators.link import keys
from calculators.link.values import write_value
from calculators.modifiers.pair import Pair
from calculators.page.form.controls import Chip, Control
from calculators.page.form.form import Form
from calculators.page.form.from_board import FROM_THE_BOARD
from calculators.results.remarks import why_exposed
from calculators.rules.inputs import Value, scope_of
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.scene.board import space_of
from calculators.scene.distances import DISTANCE
from calculators.scene.scene import Field

MOST_CHIPS = 6


class PairView(NamedTuple):
    title: str
    sighting: Sighting
    found: list[str]
    """The board's values, in words."""
    fields: list[Control]
    """In which the GM overrules those."""
    area: Block
    """The squares around the two."""
    sneak: str
    """Her id."""
    passing: Block | None
    """Her space where the pair is judged, if that is short of the end of her move."""

    @property
    def lines_blocked(self) -> str:
        """How many of the lines between the two meet something, in words. Empty for none."""
        lines = self.sighting.lines
        blocked = sum(bool(line.meets) for line in lines)
        if len(lines) == 1:
            return "The line between them is blocked" if blocked else "The line is clear"
        return f"{blocked} of {len(lines)} lines blocked" if blocked else ""


def pair_view(form: Form, sneak: str, observer: str) -> PairView | None:
    """What the board shows of one pair. None unless both are on it."""
    scene = form.scene
    row, column = scene.place_of(sneak), scene.place_of(observer)
    pair = form.now.matrix.pairs[row][column]
    sighting, watcher = pair.sighting, space_of(scene, scene.creature(observer))
    if not (sighting and watcher):
        return None
    inputs = _given_inputs(scene.ruleset)
    given = {form.key(Field(keys.link_name(key), sneak, observer)): key for key in inputs}
    controls = (control for control in form.between(row, column) if control.key in given)
    fields = [_with_value_named(control, pair, given[control.key]) for control in controls]
    judged = space_of(scene, scene.creature(sneak), sighting.square) or watcher
    area = Block(
        min(judged.left, watcher.left) - 1,
        min(judged.top, watcher.top) - 1,
        max(judged.right, watcher.right) + 1,
        max(judged.bottom, watcher.bottom) + 1,
    )
    title = f"{scene.name_of(sneak)} and {scene.name_of(observer)}"
    found = findings(pair)
    if is_lit_up(pair):
        found.append("In the light")
    passing = None if judged == space_of(scene, scene.creature(sneak)) else judged
    return PairView(title, sighting, found, fields, area, sneak, passing)


def _with_value_named(control: Control, pair: Pair, key: str) -> Control:
    """A list that is left alone, with the value that holds as its hint."""
    if control.kind != "select" or control.options[""] == FROM_THE_BOARD:
        return control
    if control.text:
        return control._replace(hint="")
    if lit_as := light_named(pair, key):
        return control._replace(options={**control.options, "": FROM_THE_BOARD}, hint=lit_as)
    return control._replace(hint=control.options.get(write_value(pair.facts.stored(key)), ""))


def left_to_the_gm(form: Form) -> Control | None:
    """The field for cover or a clear view, while nothing is drawn to work it out from."""
    scene = form.scene
    if scene.board is None or scene.board.is_drawn or scene.is_other_check:
        return None
    for key in scale_of(scene.ruleset).open_ground:
        side = form.sneaks if scope_of(key) == "sneak" else form.observers
        if key in scene.ruleset.inputs and any(card.offered([key]) for card in side):
            field = keys.field_for_all(key)
            if len(side) == 1 and key in side[0].creature.values:
                field = Field.of(side[0].creature.id, keys.link_name(key))
            control = form.input(field, key)
            options = scene.ruleset.inputs[key].part.choices or {"no": "No", "yes": "Yes"}
            return control._replace(options=options)
    return None


def findings(pair: Pair) -> list[str]:
    """The board's values that apply to a pair, in words, with the distance first."""
    ruleset, sighting, found = pair.facts.ruleset, pair.sighting, list[str]()
    if not sighting:
        return []
    for key, value in sighting.values.items():
        spec = ruleset.inputs[key].part
        if key == DISTANCE:
            way = " by the way round" if sighting.goes_round else ""
            unit = "square" if (value, spec.unit) == (1, "squares") else spec.unit
            found.insert(0, f"{value} {unit}".strip() + way)
        elif not spec.grid and (isinstance(value, str) or (value and pair.facts.offers(key))):
            found.append(_value_words(ruleset, key, value))
    return found


def _value_words(ruleset: Ruleset, key: str, value: Value) -> str:
    """What a caption calls one value that the board gives."""
    for finding in scale_of(ruleset).grid.findings.values():
        if finding.label and finding.gives.get(key) == value:
            return finding.label
    spec = ruleset.inputs[key].part
    # “Total cover” needs no label, but “Half” does.
    choice = spec.choices.get(str(value), "")
    return choice if spec.label.lower() in choice.lower() else spec.describe(value)


def why_risky(pair: Pair) -> list[str]:
    """What bars or limits a sneak before an observer, or else how the two stand."""
    if reason := why_exposed(pair):
        return [reason.rstrip(".")]
    found = findings(pair)
    return [*found, "In the light"] if is_lit_up(pair) else found


def overruled(form: Form) -> list[Chip]:
    """The first few values that outrank the board wherever the tokens go, to be cleared."""
    scene, chips = form.scene, []
    given = _given_inputs(scene.ruleset)
    if not (scene.board and scene.board.is_drawn):
        given &= {DISTANCE}
    owners = {Field("", *ids): values for ids, values in scene.exceptions.items()}
    owners |= {Field.of(creature.id, ""): creature.values for creature in scene.creatures}
    for owner, values in owners.items():
        ids = [who for who in (owner.sneak, owner.observer) if who]
        if all(scene.creature(who).token.moves for who in ids):
            whose = " and ".join(map(scene.name_of, ids))
            for key in sorted(given & values.keys()):
                label = f"{whose}, {scene.ruleset.inputs[key].part.describe(values[key])}"
                chips.append(Chip(label, form.key(owner._replace(name=keys.link_name(key)))))
    return chips[:MOST_CHIPS]


def _given_inputs(ruleset: Ruleset) -> set[str]:
    """The keys of the inputs that the board can give a pair."""
    return {key for finding in scale_of(ruleset).grid.findings.values() for key in finding.inputs}
