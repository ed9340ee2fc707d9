"""Senses, as stat blocks and creature lists both give them."""

import csv

import pytest

from calculators import calculate
from calculators.importing.senses import SenseReader, listed_items

PF1, PF2, FIFTH = "pathfinder-1e", "pathfinder-2e", "dnd-5e-2014"


@pytest.mark.parametrize(
    ("game", "text", "values", "notes"),
    [
        (PF1, "60 ft. darkvision 30 ft. tremorsense", {"darkvision": 60, "tremorsense": 30}, []),
        (PF1, "darkvision 60 ft. and 30' blindsense", {"darkvision": 60, "blindsense": 30}, []),
        (PF1, "Dark Vision 18 m; blindsight 4,5 metres", {"darkvision": 60, "blindsight": 15}, []),
        (PF1, "darkvision 12 squares", {"darkvision": 60}, []),
        (PF1, "low-light scent", {"low_light": "yes", "scent": "yes"}, []),
        (PF1, "none", {}, []),
        (
            PF1,
            "no scent, darkvision: no",
            {},
            ["Not counted: no scent.", "Not counted: darkvision: no."],
        ),
        (PF1, "scent metals 90 ft.", {}, ["Not counted: scent metals 90 ft."]),
        (PF1, "tremorsense", {}, ["Not counted without a range: tremorsense."]),
        (PF1, "keen scent", {"scent": "yes"}, ["Counted as “Scent”: keen scent."]),
        (
            PF1,
            "darkvision 1 mile",
            {"darkvision": 1000},
            ["Counted as 1000 ft: darkvision 1 mile."],
        ),
        (
            PF1,
            "blindsense 10 ft., blindsense 60 ft.",
            {"blindsense": 60},
            ["Only the longest range counts: blindsense 10 ft."],
        ),
        (PF2, "scent (precise) 30 feet", {"precise": 30}, []),
        (PF2, "imprecise echolocation 40", {"imprecise": 40}, []),
        (PF2, "truesight (precise) 60 feet", {"sees_invisible": "yes", "truesight": "yes"}, None),
        (PF2, "scent (vague) 1 mile", {}, ["Not counted: scent (vague) 1 mile."]),
        (FIFTH, "keen hearing and sight", {"keen_hearing": "yes", "keen_sight": "yes"}, []),
    ],
)
def test_senses_are_read_as_meant_or_named(library, game, text, values, notes):
    senses = SenseReader(library.rulesets[game]).read(text)
    assert senses.values == {f"observer.{name}": str(value) for name, value in values.items()}
    assert notes is None or senses.notes == notes


def test_a_usual_range_is_marked_as_worked_out(read):
    [imp] = read(PF1, "Imp CR 1\nInit +1; Senses darkvision; Perception +2")
    [darkvision] = [field for field in imp.fields if field.name == "darkvision"]
    assert (darkvision.value, darkvision.basis) == ("60", "the usual range")


def test_every_sense_in_every_list_is_used_or_noted(library):
    """A sense is used if its creature reads differently without it."""
    checked = 0
    for game, blocks in library.creatures.items():
        file = library.loaded[game].sheets[0].header.file
        rows = csv.DictReader(file.read_text("utf-8").splitlines())
        reader = SenseReader(library.rulesets[game])
        for row, block in zip(rows, blocks, strict=True):
            senses = listed_items(row["senses"])
            for sense in senses:
                without = reader.read(", ".join(other for other in senses if other != sense)).values
                gained = reader.read(sense).values.items() - without.items()
                is_used = any(
                    block.as_observer.get(key.removeprefix("observer.")) == value
                    for key, value in gained
                )
                is_noted = any(sense.rstrip(".") in note for note in block.notes)
                is_repeated = bool(reader.read(sense).values) and not gained
                assert is_used or is_noted or is_repeated, (game, block.name, sense)
                checked += 1
    assert checked > 4000


def against(library, game, name, link):
    [block] = [creature for creature in library.creatures[game] if creature.name == name]
    fields = "&".join(f"o1.{key}={value}" for key, value in block.as_observer.items())
    return calculate(library.rulesets[game], f"{link}&{fields}").as_json()


@pytest.mark.parametrize(("distance", "success"), [(30, "0"), (65, "3/5")])
def test_a_black_pudding_senses_the_invisible(library, distance, success):
    """Beyond 60 feet, +10 reaches its DC of 19 on a 9."""
    link = f"task=sneak&stealth=10&invisible=yes&cover=none&o1.distance={distance}"
    assert against(library, PF2, "Black Pudding", link)["success"] == success


def test_a_grimlock_listens_beyond_its_blindsight(library):
    assert against(library, FIFTH, "Grimlock", "light=dim&o1.distance=40")["opposing"] == 18


def test_the_lists_keep_their_unusual_senses(library):
    fifth = [set(creature.as_observer) for creature in library.creatures[FIFTH]]
    assert sum("eyeless" in names for names in fifth) == 11
    assert sum(any(name.startswith("keen") for name in names) for names in fifth) == 57
    rows = library.loaded[PF2].sheets[0].rows
    for row, block in zip(rows, library.creatures[PF2], strict=True):
        assert "imprecise" in block.as_observer or "imprecise" not in row.cells["senses"]
