"""What is set once for all, and the light that one creature carries for all."""

from itertools import product
from urllib.parse import urlencode

import pytest
from random_scenes import own_ruleset

from calculators import calculate
from calculators.modifiers.matrix import Matrix

LAYERS = {
    "cover": ["scene.cover", "s2.cover", "o2.s2.cover"],
    "wary": ["scene.observer.wary", "o2.wary", "o2.s2.wary"],
}
WORTH = {"cover": {"0": 0, "1": 1, "-2": -2}, "wary": {"no": 0, "yes": 2}}
"""The first of each is its default."""


@pytest.mark.parametrize(("name", "roll"), [("cover", "stealth"), ("wary", "perception")])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("prefixes", [("", "", ""), ("stage1.",) * 3, ("", "stage1.", "stage1.")])
def test_a_pair_outranks_a_creature_and_that_the_scene(name, roll, order, prefixes):
    """Also with a default written out, in either order of the keys, and in a route's stage."""

    def worth(*texts):
        return WORTH[name][next(filter(None, texts))] if any(texts) else 0

    for everyone, own, pair in product([None, *WORTH[name]], repeat=3):
        keys = map("".join, zip(prefixes, LAYERS[name], strict=True))
        given = [
            setting for setting in zip(keys, (everyone, own, pair), strict=True) if setting[1]
        ][::order]
        link = f"s2.name=B&{prefixes[1]}o1.name=C&{prefixes[1]}o2.name=D&{urlencode(given)}"
        scene = calculate(own_ruleset("workshop"), link).scene
        rows = Matrix(scene.stages[0] if scene.stages else scene).pairs
        totals = [[pair.ledgers[roll].total for pair in row] for row in rows]
        owners_other, strangers = worth(own, everyone), worth(everyone)
        first, second = (strangers, owners_other)[:: 1 if name == "cover" else -1]
        assert totals == [[strangers, first], [second, worth(pair, own, everyone)]], link


def test_a_stages_key_outranks_the_routes_in_that_stage_alone():
    link = "scene.cover=2&stage1.scene.cover=0&stage1.o1.name=A&stage2.o1.name=B"
    stages = calculate(own_ruleset("workshop"), link).scene.stages
    assert [Matrix(stage).pairs[0][0].ledgers["stealth"].total for stage in stages] == [0, 2]


INNER_AND_OUTER = {
    "pathfinder-1e": ("normal", "dim"),
    "streamlined-stealth": ("normal", "dim"),
    "dnd-3-5": ("bright", "shadowy"),
    "dnd-5e-2014": ("bright", "dim"),
    "dnd-5e-2024": ("bright", "dim"),
    "pathfinder-2e": ("bright", "dim"),
}
RADII = {"torch": (20, 40), "lantern": (30, 60), "light": (20, 40)}
DOUBLING = ("pathfinder-1e", "streamlined-stealth", "dnd-3-5")
"""Where low-light vision sees twice as far."""


def cells(ruleset, link):
    """Hidden, in the open and searched for: between them, they tell every light apart."""
    exposed = "cover=none" if "cover" in ruleset.inputs else "scene.observer.watching=yes"
    ways = ["", exposed, *["task=search"] * ("search" in ruleset.tasks)]
    links = (f"stealth=3&scene.observer.perception=12&{link}&{way}" for way in ways)
    return [calculate(ruleset, link).as_json()["pairs"] for link in links]


@pytest.mark.parametrize("game", INNER_AND_OUTER)
def test_a_carried_light_is_that_light_for_every_observer(library, game):
    ruleset, (inner, outer) = library.rulesets[game], INNER_AND_OUTER[game]
    eyes = [""] + ["&scene.observer.low_light=yes"] * ("observer.low_light" in ruleset.inputs)
    for (light, radii), eye in product(RADII.items(), eyes):
        near, far = (radius * (2 if eye and game in DOUBLING else 1) for radius in radii)
        for distance, level in (near, inner), (near + 5, outer), (far, outer), (far + 5, "dark"):
            place = f"o1.distance={distance}&o2.distance=30{eye}"
            carried = cells(ruleset, f"{place}&scene.light=dark&o1.carries={light}")
            assert carried == cells(ruleset, f"{place}&scene.light={level}"), (light, place)
    dim, dark = (cells(ruleset, f"o1.distance=30&scene.light={light}") for light in (outer, "dark"))
    assert cells(ruleset, f"o1.distance=30&scene.light={inner}") not in (dim, dark)
    assert dim != dark


@pytest.mark.parametrize("game", INNER_AND_OUTER)
def test_the_brightest_light_counts_and_none_makes_it_darker(library, game):
    ruleset, (inner, _) = library.rulesets[game], INNER_AND_OUTER[game]
    place = "o1.distance=40&o2.distance=25"
    lit = cells(ruleset, f"{place}&scene.light={inner}")
    assert cells(ruleset, f"{place}&scene.light=dark&o1.carries=torch&o2.carries=lantern") == lit
    assert cells(ruleset, f"{place}&scene.light={inner}&o1.carries=torch") == lit
    assert cells(ruleset, f"{place}&scene.light=dark&carries=torch&ruling.glow=ignored") == lit
