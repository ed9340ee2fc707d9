"""What each release answered and stored still means the same.

This is a record of promises, not evidence of being right. A row of `answers.jsonl` changes only
for a corrected result, and the commit says why.
"""

import json
from pathlib import Path

import pytest

from calculators import calculate
from calculators.saved import document as saved
from stealthbook.loading import load_library
from stealthbook.loading.ids import FIRST_IDS

HERE = Path(__file__).parent
RELEASES = [HERE / "1.0", HERE / "1.1"]
ANSWERS = [
    json.loads(line)
    for release in RELEASES
    for line in (release / "answers.jsonl").read_text("utf-8").splitlines()
]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture(scope="module")
def library():
    return load_library([release / "house" for release in RELEASES])


@pytest.mark.parametrize("game", sorted({row["game"] for row in ANSWERS}))
def test_links_keep_their_answers(library, game):
    for row in (answer for answer in ANSWERS if answer["game"] == game):
        now = calculate(library.rulesets[game], row["link"]).as_json()
        now |= {"game": game, "link": row["link"]}
        assert {name: now[name] for name in row} == row


@pytest.mark.parametrize("ids", [FIRST_IDS, HERE / "1.1/ids.txt"], ids=["1.0", "1.1"])
def test_rule_anchors_and_the_ids_that_house_rules_patch_stay(library, ids):
    gone = []
    for line in ids.read_text("utf-8").splitlines():
        game, anchor, *parts = line.split()
        rule = library.rulesets[game].rules[anchor]
        for part in parts:
            field, *task, name = part.split("/")
            if name not in getattr(rule.tasks[task[0]] if task else rule, field):
                gone.append(f"{game} {anchor} {part}")
    assert gone == []


@each_release
def test_sections_keep_their_names(library, release):
    for game, sections in json.loads((release / "sections.json").read_text("utf-8")).items():
        ruleset = library.rulesets[game]
        now = {*ruleset.sections, *(rule.section for rule in ruleset.rules.values())}
        assert set(sections) <= now, game


@each_release
def test_an_export_opens_whole(library, release):
    text = (release / "export.json").read_text("utf-8")
    items, entries = saved.load(text), json.loads(text)["items"]
    for item, entry in zip(items, entries, strict=True):
        assert {name: getattr(item, name) for name in entry} == entry
    for scene in (item for item in items if item.kind == "scene"):
        assert calculate(library.rulesets[scene.ruleset], scene.link).as_json()["allowed"]


@pytest.mark.parametrize(
    ("game", "name", "as_observer"),
    [
        ("harbour-table", "Wharf dog", {"perception": "8", "low_light": "yes", "scent": "yes"}),
        ("harbour-table", "Bilge lurker", {"darkvision": "60", "tremorsense": "30"}),
        ("lantern-table", "Cellar thing", {"darkvision": "yes", "darkvision_range": "60"}),
    ],
)
def test_a_house_creature_list_still_reads(library, game, name, as_observer):
    [block] = [creature for creature in library.creatures[game] if creature.name == name]
    assert as_observer.items() <= block.as_observer.items()
