"""Pasted stat blocks. The right values are worked out from each text in `blocks/`."""

import re
import textwrap
from pathlib import Path

import pytest

from calculators.importing import SourceError

BLOCKS = {file.stem: file.read_text("utf-8") for file in Path(__file__).parent.glob("blocks/*")}
EXPECTED = {
    "pathfinder-1e": {
        "Rafter Cat": "stealth=14 size=small dampen_presence=yes / perception=6 sense_motive=1 "
        "size=small darkvision=60 low_light=yes scent=yes",
        # Dexterity −1, and −4 for masterwork chainmail.
        "Toll Keeper": "stealth=-5 size=medium fast_stealth=yes / perception=-1 sense_motive=3 "
        "size=medium darkvision=60",
    },
    "starfinder-1e": {
        "VENT CRAWLER": "stealth=-1 / perception=8 sense_motive=0 blindsense=30 blindsight=60 "
        "blinded=yes",
        "DOCK SPY": "stealth=11 sure_footed=yes / perception=11 sense_motive=6",
    },
    "saga-edition": {
        # Dexterity +1, half of 5 levels, and +5 for Small.
        "Gate Trooper": "stealth=8 size=small / perception=9 will=11 low_light=yes "
        "acute_senses=yes",
        "Shadow Adept": "stealth=11 size=medium improved_stealth=yes hidden_movement=yes / "
        "perception=15 will=20 darkvision=yes",
    },
    "dnd-3-5": {
        "Reed Stalker": "stealth=9 move_silently=4 size=medium / perception=1 listen=3 "
        "sense_motive=1 low_light=yes",
        "Elder Reed Stalker": "stealth=-8 move_silently=0 size=huge / perception=-1 listen=-1 "
        "sense_motive=-1 tremorsense=60",
        "Tunnel Sentry": "stealth=-4 move_silently=-4 size=medium / perception=3 listen=4 "
        "sense_motive=1 darkvision=60",
    },
    "dnd-5e-2014": {
        "Cave Listener": "stealth=5 / perception=3 passive=13 blindsight=yes blindsight_range=30 "
        "eyeless=yes keen_hearing=yes keen_smell=yes",
        "Large Gate Warden": "stealth=-1 armour=yes / perception=2 passive=17",
    },
    "dnd-5e-2024": {
        "Roof Runner": "stealth=7 / perception=-1 passive=9 darkvision=yes darkvision_range=60",
        "Vault Knight": "stealth=-1 armour=yes / perception=2 passive=12 tremorsense=yes "
        "tremorsense_range=30 truesight=yes truesight_range=10",
    },
    "pathfinder-2e": {
        "Cellar Jelly": "stealth=-5 deception=-5 / perception=5 precise=60 imprecise=30 "
        "no_vision=yes",
        "HUGE ALLEY BOSS": "stealth=12 deception=9 swift_sneak=yes / perception=10 darkvision=yes "
        "imprecise=30",
    },
}
LABELS = r"\b(Init|Senses|Skills|Perception|Stealth|Armor Class|AC|Str|Dex|Wis|Languages|Feats)\b"


def wrapped(width):
    def wrap(text):
        lines = (
            [line] if "\t" in line else textwrap.wrap(line, width, break_on_hyphens=True) or [""]
            for line in text.split("\n")
        )
        return "\n".join(piece for line in lines for piece in line)

    return wrap


COPIES = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "narrow column": wrapped(48),
    "wide column": wrapped(61),
    "pdf": lambda text: (
        text.replace("fl", "ﬂ").replace("fi", "ﬁ").replace("darkvision", "dark-\nvision")
    ),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "double spaced": lambda text: text.replace("\n", " \n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "garbled dashes": lambda text: text.replace("–", "â€“"),
    "bold": lambda text: re.sub(LABELS, r"**\1**", text),
    "links": lambda text: re.sub(LABELS, r"[\1](https://example.org/rules_(all))", text),
    "quoted": lambda text: textwrap.indent(text, "> ", lambda _: True),
    "html": lambda text: re.sub(LABELS, r"<b>\1</b>", text).replace("\n", "<br>"),
    "lost spaces": lambda text: re.sub(r"(?<=[a-z]) (?=[+–−]\d)|(?<=[,;]) ", "", text),
}


def fields(text):
    return [dict(pair.split("=") for pair in side.split()) for side in text.split("/")]


def summary(creatures):
    return {
        creature.name: [creature.values("sneak"), creature.values("observer")]
        for creature in creatures
    }


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("game", EXPECTED)
def test_each_layout_reads_the_same_however_it_was_copied(read, game, copy):
    expected = {name: fields(text) for name, text in EXPECTED[game].items()}
    assert summary(read(game, COPIES[copy](BLOCKS[game]))) == expected


@pytest.mark.parametrize("game", ["pathfinder-1e", "starfinder-1e", "dnd-5e-2024"])
def test_a_block_that_has_lost_its_line_breaks(read, game):
    name, values = list(EXPECTED[game].items())[-1]
    last = BLOCKS[game].rpartition("\n\n")[2]
    assert summary(read(game, " ".join(last.split()))) == {name: fields(values)}


def test_streamlined_reads_as_pathfinder_does(read):
    cat, keeper = read("streamlined-stealth", BLOCKS["pathfinder-1e"])
    assert (cat.values("sneak")["stealth"], keeper.values("sneak")["stealth"]) == ("14", "-5")


@pytest.mark.parametrize(
    ("game", "place", "conditionals"),
    [
        (
            "pathfinder-1e",
            0,
            [
                ("stealth", "in shadows", 4),
                ("stealth", "on tiles", -2),
                ("perception", "to hear mice", 4),
            ],
        ),
        ("dnd-3-5", 0, [("stealth", "in tall reeds", 8)]),
        ("pathfinder-2e", 1, [("stealth", "in alleys", 2), ("perception", "to find traps", 2)]),
    ],
)
def test_a_conditional_total_is_a_difference(read, game, place, conditionals):
    found = read(game, BLOCKS[game])[place].conditionals
    assert [
        (conditional.roll, conditional.label, conditional.difference) for conditional in found
    ] == conditionals


@pytest.mark.parametrize(
    ("skills", "stealth", "conditionals"),
    [
        ("Stealth +6; Racial Modifiers +4 Stealth (+12 in snow)", "6", [("in snow", 8)]),
        ("Stealth +6; Racial Modifiers +4 Stealth in forests", "6", [("in forests", 4)]),
        ("Swim +8; Racial Modifiers +4 Stealth, +8 Swim", "6", []),
        ("Swim +8; Racial Modifiers +8 Stealth in water", "2", [("in water", 8)]),
    ],
)
def test_racial_modifiers_are_bonuses_that_a_listed_total_holds(
    read, skills, stealth, conditionals
):
    [imp] = read(
        "pathfinder-1e", f"Imp CR 1\nN Medium fey\nInit +2\nStr 9, Dex 14\nSkills {skills}"
    )
    assert imp.values("sneak")["stealth"] == stealth
    assert [
        (conditional.label, conditional.difference) for conditional in imp.conditionals
    ] == conditionals


def test_what_was_worked_out_says_from_what(read):
    cat, keeper = read("pathfinder-1e", BLOCKS["pathfinder-1e"])
    assert {field.name: field.basis for field in cat.fields if field.basis} == {
        "sense_motive": "Wisdom +1"
    }
    assert keeper.fields[0].basis == "Dexterity −1, masterwork chainmail −4"


@pytest.mark.parametrize(
    ("game", "place", "words"),
    [
        ("pathfinder-1e", 0, ["smoke vision"]),
        ("saga-edition", 1, ["may reroll"]),
        ("dnd-3-5", 2, ["heavy steel shield"]),
        ("dnd-5e-2014", 0, ["made to hide in caves"]),
        ("dnd-5e-2024", 0, []),
        ("pathfinder-2e", 0, ["rot sense", "tremorsense (vague)"]),
    ],
)
def test_what_is_not_used_is_a_note(read, game, place, words):
    notes = read(game, BLOCKS[game])[place].notes
    assert len(notes) == len(words), notes
    assert all(word in note for word, note in zip(words, notes, strict=True))


@pytest.mark.parametrize(
    "rest", ["", "Str 9, Dex —, Wis 12", "Str 9, Dex 14\nSkills Climb +2, Stealth \ufffd1"]
)
def test_a_missing_total_is_never_zero(read, rest):
    [imp] = read("pathfinder-1e", f"Imp CR 1\nInit +2; Senses Perception +4\n{rest}")
    assert [field.name for field in imp.missing("sneak")] == ["stealth"]
    assert "stealth" not in imp.as_json()["sneak"]
    assert "Stealth was not found: type it." in imp.as_json()["notes"]


def test_two_perceptions_are_both_named(read):
    [imp] = read("pathfinder-1e", "Imp CR 1\nInit +2; Perception +4\nSkills Perception +7")
    assert imp.values("observer")["perception"] == "4"
    assert "+4 with its senses but +7 among its skills" in imp.notes[0]


def test_a_passive_score_that_holds_a_keen_sense_does_not_gain_it_twice(read):
    text = BLOCKS["dnd-5e-2014"].replace("passive Perception 13", "passive Perception 18")
    assert "passive" not in read("dnd-5e-2014", text)[0].values("observer")


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("pathfinder-1e", "Night guard\nPerception +5, Stealth +2", "stealth=2 / perception=5"),
        (
            "dnd-5e-2024",
            '```statblock\n"name": "Night guard"\n"ac": !!int "12"\n"stats":\n'
            + '- !!int "14"\n' * 6
            + '"skillsaves":\n- "name": "[Stealth](a.md)"\n  "desc": "+4"\n'
            + '"senses": "passive Perception 12"\n```',
            "stealth=4 / perception=2 passive=12",
        ),
        (
            "pathfinder-2e",
            '---\nname: "Night guard"\n---\n```statblock\nname: "Night guard"\nperception:\n'
            '  - name: "Perception"\n    desc: "+8; Low-Light Vision"\n'
            "abilityMods: [2, 3, 1, 0, 2, -1]\nac: 17\n```",
            "stealth=3 deception=-1 / perception=8 low_light=yes",
        ),
    ],
    ids=["shorthand", "5e-yaml", "2e-yaml"],
)
def test_other_ways_to_write_a_creature(read, game, text, expected):
    assert summary(read(game, text)) == {"Night guard": fields(expected)}


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        (
            "dnd-5e-2014",
            "Guard: Perception +2, Stealth +1\nDog: Perception +3, Stealth +2, keen smell",
            {"Guard": "stealth=1 / perception=2", "Dog": "stealth=2 / perception=3 keen_smell=yes"},
        ),
        (
            "dnd-5e-2014",
            "{{monster,frame\n## Bat\n*Tiny beast*\n**Armor Class** :: 13\n**Hit Points** :: 2\n"
            "**Skills** :: Stealth +5\n**Senses** :: passive Perception 11\n}}",
            {"Bat": "stealth=5 / perception=1 passive=11"},
        ),
        (
            "pathfinder-1e",
            "Wren\nFemale elf rogue 4 (Our Book 20)\nCG Small humanoid\nInit +4; Perception +9",
            {"Wren": "size=small / perception=9 size=small"},
        ),
        (
            "dnd-3-5",
            "Porter: Male human War2; CR 1; Medium humanoid; hp 11; Init +0; Spd 20 ft.; AC 16.\n"
            "Skills and Feats: Listen +3, Spot +4; Alertness.",
            {"Porter": "size=medium / perception=4 listen=3"},
        ),
    ],
    ids=["notes", "homebrewery", "hero-lab", "run-in"],
)
def test_each_creature_keeps_its_own_name_and_figures(read, game, text, expected):
    assert summary(read(game, text)) == {name: fields(block) for name, block in expected.items()}


@pytest.mark.parametrize("damaged", ["1O", "1 5", "3 + PB", "3 plus PB"])
def test_part_of_a_number_is_not_taken_for_the_whole(read, damaged):
    text = BLOCKS["dnd-5e-2014"].replace("Stealth +5", f"Stealth +{damaged}")
    listener = read("dnd-5e-2014", text.replace("Perception 13", f"Perception {damaged}"))[0]
    assert "stealth" not in listener.values("sneak")
    assert "passive" not in listener.values("observer")
    for words in (f"Stealth +{damaged}", f"passive Perception {damaged}"):
        assert any(words in note for note in listener.notes)


def test_a_heading_with_no_statistics_is_mentioned(read):
    text = "A3. Gate (CR 3)\nIMPS (3) CR 2\nhp 6 each (Our Bestiary 15)\n" + BLOCKS["pathfinder-1e"]
    notes = read("pathfinder-1e", text)[0].notes
    assert notes[1:] == ("“IMPS (3)” has no statistics here, and was not read.",)


def test_a_trait_that_is_counted_is_not_also_said_to_be_left_out(read):
    rule = "\nFast Stealth (Ex) He may use Stealth at full speed without penalty."
    assert read("pathfinder-1e", BLOCKS["pathfinder-1e"] + rule)[1].notes == ()


@pytest.mark.parametrize(
    ("game", "title"),
    [
        ("pathfinder-1e", "Pathfinder 1e"),
        ("starfinder-1e", "Starfinder"),
        ("saga-edition", "Saga Edition"),
        ("dnd-3-5", "D&D 3.5"),
        ("dnd-5e-2014", "D&D 5E"),
        ("dnd-5e-2024", "D&D 5E"),
        ("pathfinder-2e", "Pathfinder 2e"),
    ],
)
def test_another_games_block_is_refused_by_name(read, game, title):
    for other in (block for block in BLOCKS if block[:6] != "dnd-5e" or game[:6] != "dnd-5e"):
        if other != game:
            with pytest.raises(SourceError, match=f"This is a {title} stat block"):
                read(other, BLOCKS[game])


def test_a_creature_that_is_passed_over_is_mentioned(read):
    text = BLOCKS["pathfinder-1e"].replace("Init –1; ", "")
    [cat] = read("pathfinder-1e", text)
    assert any("second set of ability scores" in note for note in cat.notes)


def test_a_first_block_without_its_initiative_is_still_read(read):
    cat, keeper = read("pathfinder-1e", BLOCKS["pathfinder-1e"].replace("Init +3; ", ""))
    assert (cat.name, cat.values("sneak")["stealth"]) == ("Rafter Cat", "14")
    assert keeper.name == "Toll Keeper"


def test_columns_that_have_run_together_are_refused(read):
    with pytest.raises(SourceError, match="side by side"):
        read("dnd-3-5", BLOCKS["dnd-3-5"].replace("\t", " "))


def test_a_name_stays_text(read):
    [imp] = read("pathfinder-1e", 'Imp & "{{ 7*7 }}" #1=\x1b CR 1\nInit +2; Perception +4')
    assert imp.name == 'Imp & "{{ 7*7 }}" #1='


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("WARDEN\nOF THE PIT", "WARDEN OF THE PIT"),
        ("Warden of the\nSalt Pit", "Warden of the Salt Pit"),
        ("CHAPTER TWO\nTHE WARDEN", "THE WARDEN"),
        ("Nothing gets past the\nWARDEN", "WARDEN"),
        ("Rooms of the\n\nWarden", "Warden"),
    ],
)
def test_a_name_that_a_column_has_broken_is_joined(read, above, name):
    [old] = read("pathfinder-1e", f"{above} CR 1\nInit +2; Perception +4")
    [new] = read("dnd-5e-2014", f"{above}\nHuge fiend\nArmor Class 9\nSenses passive Perception 9")
    assert old.name == new.name == name
