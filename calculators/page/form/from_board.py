"""A field whose value the board works out says so."""

from collections.abc import Iterable

from calculators.modifiers.pair import Pair
from calculators.page.form.controls import Control
from calculators.rules.scale import scale_of
from calculators.scene.scene import Scene

FROM_THE_BOARD = "From the board"


def with_board_values(
    control: Control, scene: Scene, key: str, pairs: Iterable[Pair], *, is_set: bool
) -> Control:
    """The control, left empty and naming what the board gives these pairs, unless it `is_set`."""
    if scene.board is None:
        return control
    sightings = [pair.sighting for pair in pairs if pair.sighting]
    values = {sighting.values[key] for sighting in sightings if key in sighting.values}
    if control.kind == "grid":
        return control._replace(text=str(*values)) if len(values) == 1 else control
    if key == scale_of(scene.ruleset).guess:
        return control
    findings = scale_of(scene.ruleset).grid.findings.values()
    is_overruled = is_set and sightings and any(key in finding.inputs for finding in findings)
    if not (values or is_overruled):
        return control
    text = control.text if is_set or control.problem else ""
    if control.kind == "number":
        numbers = sorted(map(int, values))
        span = "–".join(map(str, dict.fromkeys(numbers[:1] + numbers[-1:])))
        hint = f"{FROM_THE_BOARD}: {span}" if span else "Empty it to use the board’s"
        start = str(numbers[0]) if len(numbers) == 1 else ""
        return control._replace(text=text, hint=hint, stand_in=start)
    choices = scene.ruleset.inputs[key].part.choices or {"yes": "Yes", "no": "No"}
    given = {("yes" if value else "no") if isinstance(value, bool) else value for value in values}
    found = [label for choice, label in choices.items() if choice in given]
    hint = "Varies by pair" if len(found) > 1 else "".join(found)
    return control._replace(
        kind="select", options={"": FROM_THE_BOARD, **choices}, text=text, hint=hint
    )
