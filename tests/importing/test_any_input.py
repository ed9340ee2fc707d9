"""Any text or JSON gives creatures that a link accepts, or an error that names its cause."""

import copy
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.importing import MAX_BYTES, SourceError, decoded
from calculators.link.values import MAX_TEXT, one_line
from tests.importing import test_exports as exports
from tests.importing.test_stat_blocks import BLOCKS

MANY = settings(max_examples=5 * settings().max_examples)
WORDS = sorted({word for text in BLOCKS.values() for word in text.split(" ")})
PIECES = st.sampled_from([*WORDS, *"\n\t|*#<>[]()†\ud800\x00", "9" * 40]) | st.text(max_size=4)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
EXPORTS = [
    ("pathfinder-2e", exports.pathbuilder(armor=exports.worn("Hide"), **exports.IMPROVISES)),
    (
        "pathfinder-2e",
        exports.pf2e(exports.item("armor", equipped=exports.WORN, rules=[exports.flat(1)])),
    ),
    ("pathfinder-2e", {"type": "npc", "system": exports.NEW_NPC, "items": [exports.OLD_STEALTH]}),
    ("dnd-5e-2014", exports.dnd5e(exports.item("race", effects=[exports.BONUS]))),
]


def check(read, game, source):
    with suppress(SourceError):
        creatures = read(game, source)
        assert creatures
        for creature in creatures:
            assert 0 < len(creature.name) <= MAX_TEXT
            shown = [creature.name, *creature.as_json()["notes"]]
            assert shown == [one_line(text) for text in shown]


def places(value):
    """Each container in a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@MANY
@given(st.sampled_from(sorted(BLOCKS)), st.lists(PIECES, max_size=60).map(" ".join) | st.text())
def test_any_text(read, game, text):
    check(read, game, text)


@MANY
@given(st.sampled_from(sorted(BLOCKS)), st.data())
def test_a_damaged_block(read, game, data):
    text = BLOCKS[game]
    for _ in range(data.draw(st.integers(1, 6))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(PIECES) + text[start + data.draw(st.integers(0, 40)) :]
    check(read, game, text)


@given(JSON)
def test_any_json(read, document):
    check(read, "pathfinder-2e", json.dumps(document))


@MANY
@given(st.sampled_from(EXPORTS), st.data())
def test_a_damaged_export(read, export, data):
    game, document = copy.deepcopy(export)
    for _ in range(data.draw(st.integers(1, 3))):
        spots = list(places(document))
        container, key = spots[data.draw(st.integers(0, len(spots) - 1))]
        container[key] = data.draw(JSON)
    check(read, game, document)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * (MAX_BYTES + 1), "too large: over 5 MB"),
        ("é" * (MAX_BYTES // 2 + 1), "too large: over 5 MB"),
        ("[" * 100_000, "nested too deep"),
        ('{"a":' * 61 + "1" + "}" * 61, "nested too deep"),
        ("Imp CR 1\nInit +1\n" * 201, "over 200 stat blocks"),
        (" \n", "This is empty"),
        ("https://example.org/monsters/imp", "a web address"),
        ("Eggs, flour, milk", "Found no Pathfinder 1e creature"),
        ("Imp Level 3 Lurker\nHP 40; Bloodied 20", "a D&D 4E stat block"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_and_strays_are_named(read, text, cause):
    with pytest.raises(SourceError, match=cause):
        read("pathfinder-1e", text)


def test_brackets_in_a_name_are_not_nesting(read):
    [wren] = read("pathfinder-2e", exports.pathbuilder(name='\\"' + "[" * 70))
    assert wren.name == '\\"' + "[" * 70


def test_a_game_without_stat_blocks_says_so(read):
    with pytest.raises(SourceError, match="has no stat block that can be read"):
        read("new-era", BLOCKS["pathfinder-1e"])


def test_bytes_are_utf_8_or_refused():
    assert decoded("\ufeffÉowulf".encode()) == "Éowulf"
    with pytest.raises(SourceError, match="not UTF-8"):
        decoded("Éowulf".encode("utf-16"))
