"""Clearing the fields that would change a total copied from a stat block."""

from calculators.link import keys
from calculators.link.fragment import Texts
from calculators.link.values import write_value
from calculators.rules.expressions import reads
from calculators.scene.scene import Scene, Side


def whole_total(scene: Scene, side: Side) -> Texts:
    """The texts, by link key, that make a creature's typed total a whole one.

    They clear a total in parts, and anything said of the last total, such as that it lacks its size
    modifier. Where that is set for everyone, this creature is an exception.
    """
    inputs = scene.ruleset.inputs
    gates = reads(inputs[keys.MAIN_INPUT[side]].part.when) & inputs.keys()
    texts = {}
    for name, key in keys.input_keys(scene.ruleset, side).items():
        spec = inputs[key].part
        if key in gates or (spec.is_sheet_fact and reads(spec.when) & gates):
            texts[name] = write_value(spec.initial) if key in scene.values else ""
    return texts
