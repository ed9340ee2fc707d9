"""Creature lists, as spreadsheets save them."""

from dataclasses import replace

import pytest

from calculators.page.actions.creatures import picked
from calculators.play.overlay import scene_at
from calculators.rules.ruleset import StatBlock

CLEAN = 'name,stealth,perception,size\nÉowulf,-2,7,Small\n"Rat, Dire",4,0,Medium\n'
EXPECTED = (
    StatBlock("Éowulf", "Small", {"stealth": "-2", "size": "small"}, {"perception": "7"}),
    StatBlock("Rat, Dire", "Medium", {"stealth": "4", "size": "medium"}, {"perception": "0"}),
)


def own_creatures(table, content):
    return table.write(content, "creatures.csv").load().creatures[2:]


def test_a_child_inherits_the_list_with_derived_figures_marked(table):
    loaded = table.load()
    assert loaded.ruleset.has_creatures
    assert loaded.creatures[1] == StatBlock(
        "Bear, Black",
        "CR 3 · Medium · Bestiary",
        {"stealth": "-2", "size": "medium"},
        {"perception": "6", "sense_motive": "1", "scent": "yes", "low_light": "yes"},
        ("stealth", "sense_motive"),
    )


def test_a_game_without_a_list_says_so(library):
    assert not library.rulesets["new-era"].has_creatures
    assert "new-era" not in library.creatures


def test_own_creatures_join_the_parents_and_replace_by_name(table):
    creatures = table.write("name,stealth\ngoblin,3\nImp,5\n", "creatures.csv").load().creatures
    assert [(creature.name, creature.as_sneak["stealth"]) for creature in creatures] == [
        ("goblin", "3"),
        ("Bear, Black", "-2"),
        ("Imp", "5"),
    ]


def test_inherited_creatures_follow_the_childs_inputs(table):
    table.write("drop: [size]\nrules: {hiding: {inputs: {stealth: {range: [-5, 5]}}}}")
    assert [(creature.name, creature.as_sneak) for creature in table.load().creatures] == [
        ("Bear, Black", {"stealth": "-2"})
    ]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "name;stealth;perception;size\nÉowulf;-2;7;Small\nRat, Dire;4;0;Medium",
        "name\tstealth\tperception\tsize\nÉowulf\t-2\t7\tSmall\nRat, Dire\t4\t0\tMedium",
        'Size,PERCEPTION," Name ",Stealth\nSmall,7,Éowulf,-2\nMedium,0,"Rat, Dire",4\n',
        "Our creatures by name,,,\n,,,\n" + CLEAN.replace("Small\n", "Small\n,,,\n\n"),
        "sep=,\n" + CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("-2", "−2").replace("7", "+7").replace(",4", ", 4\xa0"),
        CLEAN.replace("-2", "-2.0").replace("7", '"7,00"'),
        CLEAN.replace("É", "E\u0301"),
        CLEAN.replace("Small\n", "Small\nname,stealth,perception,size\n"),
    ],
    ids=[
        *("clean", "windows", "old-mac", "semicolons", "tabs", "case-and-order"),
        *("title-and-empty-rows", "empty-columns", "typed-numbers", "decimals"),
        *("split-accents", "repeated-header"),
    ],
)
def test_saved_forms_give_the_same_creatures(table, content):
    assert own_creatures(table, content) == EXPECTED


@pytest.mark.parametrize(
    ("size", "choice"), [("Very Big", "very-big"), ("Small or Medium", "small")]
)
def test_a_choice_is_read_as_a_book_prints_it(table, size, choice):
    [imp] = own_creatures(table, f"Name,Size,Sense Motive\nImp,{size},2")
    assert imp == replace(imp, as_sneak={"size": choice}, as_observer={"sense_motive": "2"})


@pytest.mark.parametrize(
    ("senses", "filled"),
    [
        ("Blindsense 60 ft., Scent", {"blindsense": "60", "scent": "yes"}),
        ("blindsense (scent) 30ft.", {"blindsense": "30"}),
        ("blindsense (1,200 ft.)", {"blindsense": "1200"}),
        ("blindsense, 60 eyes", {}),
        ("low light vision; iridescent", {"low_light": "yes"}),
        ("greater darkvision", {"eyes": "darkvision"}),
    ],
)
def test_senses(table, senses, filled):
    [imp] = own_creatures(table, f'name,senses\nImp,"{senses}"')
    assert imp.as_observer == filled


@pytest.mark.parametrize(
    ("content", "filled", "notes", "notices"),
    [
        ("name,Perc\nImp,4", {"perception": "4"}, [], [":1: the column “perc” is read as"]),
        ("name,Perception Mod\nImp,4", {"perception": "4"}, [], ["is read as “perception”"]),
        ("name,perc,stealth\nImp,half,1", {}, ["“half” is not a whole number"], ["is read as"]),
        ("name,perception,perc\nImp,4,9", {"perception": "4"}, [], ["not read: perc."]),
        ("name,perception\nImp,4\nTOTAL:,4", {"perception": "4"}, [], [":3: “TOTAL:” is taken"]),
        ("name,Scent,Blindsense\nImp,no,30", {"blindsense": "30"}, [], []),
        ("name,senses\nImp,no scent; web sense", {}, ["no scent", "web sense"], []),
    ],
)
def test_other_headers_and_rows_are_read_as_meant_or_named(table, content, filled, notes, notices):
    loaded = table.write(content, "creatures.csv").load()
    [imp] = loaded.creatures[2:]
    assert imp.as_observer == filled
    remarks = [note for note in imp.notes if not note.endswith("is not given.")]
    for found, expected in ((remarks, notes), (loaded.notices, notices)):
        assert all(words in str(problem) for problem, words in zip(found, expected, strict=True))


def test_a_missing_total_and_an_assumed_range_are_noted(table):
    table.write("title: Table\nextends: dnd-5e-2014", "ruleset.yml")
    content = "name,perception,senses,passive,description\nOurs,4,darkvision,12 or 17,Tall"
    ours = table.write(content, "creatures.csv").load().creatures[-1]
    assert ours.as_observer == {"perception": "4", "darkvision": "yes", "darkvision_range": "60"}
    assert ours.derived == ("darkvision_range",)
    assert ours.notes == (
        "`passive_perception`: “12 or 17” is not a whole number from -99 to 199.",
        "Darkvision range is taken to be the usual 60.",
        "Stealth is not given.",
    )


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("name,stealth\nImp,lots", ":2: `stealth`: “lots” is not a whole number from -9 to 9."),
        ("Title\n\nname,stealth\n\nImp,10", ":5: `stealth`: “10” is not a whole number"),
        ('name,stealth,notes\nImp,1,"a\nb"\nOrc,1.5', ":4: `stealth`: “1.5” is not"),
        ("name,size\nImp,Smal", ":2: `size`: “smal” is not one of: medium, small, very-big. Did"),
        ("name,size,steath\nImp,Small,1", ":1: unknown column “steath”. Did you mean “stealth”?"),
        ("name,stealth,Stealth\nImp,1,2", ":1: the column “stealth” is given twice."),
        ("name,stealth\nImp,1\nimp,2", ":3: “imp” is given twice: also on line 2."),
        ("name,stealth\nImp,1\nFrom our notes", ":3: “From our notes” has no figures"),
        ("name,stealth\nImp,1.000", ":2: `stealth`: “1.000” is not"),
        ("name,stealth\n,1", ":2: a creature needs a name"),
        ("name,stealth\nRat, Dire,1", ":2: more cells than the header has"),
        ('name,stealth\n"Imp,1\nOrc,2', ":2: not valid CSV"),
        ("name,colour\nImp,red", ":1: no column fills in a field."),
        ("Imp,1\nOrc,2", ": found no header"),
        (CLEAN.encode("cp1252"), ":2: not UTF-8 text: save the file as UTF-8."),
    ],
)
def test_mistakes_are_named(table, content, problem):
    assert table.write(content, "creatures.csv").problem().startswith("creatures.csv" + problem)


def test_a_list_under_another_name_is_not_passed_over(table):
    problem = table.write(CLEAN, "monsters.csv").problem()
    assert problem == "monsters.csv: name a creature list creatures.csv."


def test_every_built_in_figure_is_one_that_a_link_accepts(library):
    assert len(library.creatures["pathfinder-1e"]) > 1000
    for name, creatures in library.creatures.items():
        ruleset = library.rulesets[name]
        for block in creatures:
            scene = picked(picked(scene_at(ruleset, ""), "s1", block), "o1", block)
            assert not scene.mistakes, (name, block.name)
