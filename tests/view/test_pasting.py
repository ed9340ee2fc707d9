"""A stat block is read, shown, corrected and brought into a scene or the saved party."""

import base64
import json
from urllib.parse import parse_qsl

import pytest

from tests.importing.test_stat_blocks import BLOCKS

CAT, KEEPER = BLOCKS["pathfinder-1e"].split("\n\n")[1:]
ROUTE = "stealth=5&stage1.o1.perception=1&stage2.o1.perception=2"


def paste(table, text, side="observer"):
    return table.do("paste", "paste:open", side).do("paste", "paste:read", text)


def add(table):
    return table.do("paste", "paste:add", "")


def party(table):
    items = json.loads(table.state["saved"])["items"]
    return {item["name"]: dict(parse_qsl(item["link"])) for item in items if item["party"]}


def test_nothing_enters_the_scene_until_the_preview_is_accepted(pathfinder):
    table = pathfinder("stealth=5")
    before = table.fields
    read, derived = paste(table, CAT).region("dialog").text.split("Worked out")
    assert "Darkvision" in read
    assert "Wisdom +1" in derived
    assert "Not counted: smoke vision." in derived
    assert table.fields == before
    assert table.do("peek", "", "").region("dialog").text == ""
    assert add(table).fields == before


@pytest.mark.parametrize("game", BLOCKS)
@pytest.mark.parametrize(("side", "second"), [("sneak", "s2.name"), ("observer", "o2.name")])
def test_each_layout_comes_in_on_either_side(table, game, side, second):
    table = add(paste(table(game), BLOCKS[game], side))
    assert table.fields[second] in table.notice
    assert table.success
    assert second not in table.undo().fields


def test_corrections_are_what_comes_in(pathfinder):
    table = paste(pathfinder(), BLOCKS["pathfinder-1e"])
    table.send(
        ("set", "paste:1", "no"),
        ("set", "paste:0.name", "<b>Tom</b>"),
        ("more", "paste:0.perception", ""),
        ("set", "paste:0.scent", "no"),
        ("set", "paste:0.tremorsense", "20"),
    )
    fields = add(table).fields
    assert (fields["o1.name"], fields["o1.perception"]) == ("<b>Tom</b>", "7")
    assert fields["o1.tremorsense"] == "20"
    assert not {"o1.scent", "o2.name"} & fields.keys()
    assert table.notice.startswith("Added <b>Tom</b>.")


@pytest.mark.parametrize(("typed", "cause"), [("", "Not found: type it."), ("lots", "lots")])
def test_a_total_that_is_missing_or_mistyped_holds_the_creature_back(pathfinder, typed, cause):
    table = paste(pathfinder(), "Imp CR 1\nInit +2; Perception +4", "sneak")
    add(table.do("set", "paste:0.stealth", typed))
    assert cause in table.region("dialog").text.partition("Imp, Stealth.")[2]
    assert "s1.name" not in table.fields
    assert add(table.do("set", "paste:0.stealth", "-2")).fields["stealth"] == "-2"


def test_a_conditional_total_is_off_until_it_is_switched_on(pathfinder):
    table = add(paste(pathfinder("o1.perception=14"), CAT, "sneak"))
    assert table.success == pathfinder("stealth=14&o1.perception=14").success

    def tap(label):
        buttons = table.region("form").having("aria-label")
        table.press(next(button for button in buttons if button["aria-label"] == label))

    tap("Switch on in shadows +4")
    assert table.success == pathfinder("stealth=18&o1.perception=14").success
    tap("Switch off in shadows +4")
    assert table.success == pathfinder("stealth=14&o1.perception=14").success


@pytest.mark.parametrize("link", ["build=yes&add_size=yes", "scene.build=yes&s2.stealth=1"])
def test_a_pasted_total_counts_as_printed(pathfinder, link):
    table = add(paste(pathfinder(link), CAT, "sneak")).show("play")
    number = 3 if "s2" in link else 2
    table.send(searches={"player": str(number)})
    alone = pathfinder(table.reply["playerLink"].replace("view=me", "o1.perception=14"))
    assert alone.success == pathfinder("stealth=14&o1.perception=14").success


def test_importing_again_updates_the_sheet_and_keeps_the_scene(pathfinder):
    table = add(paste(pathfinder(), CAT, "sneak"))
    table.send(("set", "move", "fast"), ("set", "custom1.off", "no"))
    later = CAT.replace("+14 (+18", "+15 (+20").replace(", Dampen PresenceB", "")
    later = later.replace("Rafter Cat", "RAFTER CAT")
    text = paste(table, later, "sneak").region("dialog").text
    assert "Was 14" in text
    assert "No longer on its sheet Dampen Presence" in text
    fields = add(table).fields
    assert table.notice.startswith("Updated ")
    assert (fields["stealth"], fields["move"], fields["custom1.amount"]) == ("15", "fast", "5")
    assert not {"dampen_presence", "custom1.off", "custom3.amount", "s2.name"} & fields.keys()


def test_a_character_joins_the_saved_party_and_is_updated_there(pathfinder):
    table = pathfinder("s1.name=Rafter+Cat&stealth=3&custom1.amount=2&s2.name=Val&s2.stealth=1")
    table = pathfinder(saved=table.do("save-party", "").state["saved"])
    before = table.fields
    assert "Was 3" in paste(table, BLOCKS["pathfinder-1e"], "sneak").region("dialog").text
    members = party(table.do("paste", "paste:keep", ""))
    assert {name: member["stealth"] for name, member in members.items()} == {
        "Rafter Cat": "14",
        "Val": "1",
        "Toll Keeper": "-5",
    }
    assert [members["Rafter Cat"][f"custom{n}.amount"] for n in (1, 2)] == ["2", "4"]
    assert table.fields == before
    assert party(table.undo())["Rafter Cat"]["stealth"] == "3"


def test_an_observer_joins_the_stage_on_the_screen_and_a_sneak_the_whole_route(pathfinder):
    table = add(paste(pathfinder(ROUTE).show("setup", 1), CAT))
    assert table.fields["stage1.o2.name"] == "Rafter Cat"
    assert not {"stage2.o2.name", "o2.name"} & table.fields.keys()
    assert add(paste(table, KEEPER, "sneak")).fields["s2.stealth"] == "-5"
    fields = add(paste(table, KEEPER.replace("Dex 8", "Dex 10"), "sneak")).fields
    assert [fields[key] for key in fields if key.endswith("s2.stealth")] == ["-4"]


def test_a_number_after_a_name_is_how_many(pathfinder):
    fields = add(paste(pathfinder(), CAT.replace("Rafter Cat", "Rafter Cats (3)"))).fields
    assert (fields["o1.name"], fields["o1.count"]) == ("Rafter Cats", "3")


def test_too_many_for_a_scene_leaves_it_and_the_preview_as_they_were(pathfinder):
    table = pathfinder("&".join(f"s{n}.stealth={n}" for n in range(2, 8)) + "&stealth=1")
    before = table.fields
    add(paste(table, "\n\n".join([CAT] * 6), "sneak"))
    assert table.fields == before
    assert "at most" in table.region("dialog").text


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("", BLOCKS["pathfinder-2e"], "This is a Pathfinder 2e stat block."),
        ("wren.json", "[" * 99, "“wren.json”: This JSON is nested too deep"),
        ("mine.CSV", "name,stealth\nImp,3", "This is a creature list."),
        ("", CAT.ljust(300_000, "a") + "a", "over 300,000 characters"),
    ],
    ids=["game", "depth", "list", "length"],
)
def test_a_refusal_is_shown_in_the_dialog(pathfinder, file, text, cause):
    step, value = (
        (f"file {file}", base64.b64encode(text.encode()).decode()) if file else ("read", text)
    )
    table = paste(pathfinder(), CAT).do("paste", f"paste:{step}", value)
    assert cause in table.region("dialog").text
    assert add(table).fields["o1.name"] == "Rafter Cat"


def test_a_game_with_no_stat_blocks_offers_no_paste(table):
    assert "Paste a stat block" not in table("new-era").region("form").text


def test_a_player_imports_over_her_own_character_and_two_make_a_scene(pathfinder):
    fields = add(paste(pathfinder("view=me&stealth=3"), CAT, "sneak")).fields
    assert (fields["view"], fields["stealth"]) == ("me", "14")
    table = add(paste(pathfinder("view=me"), BLOCKS["pathfinder-1e"], "sneak"))
    assert [*table.show("play").cells] == ["s1.o1", "s2.o1"]


def test_a_conditional_total_is_switched_on_for_one_stage(pathfinder):
    table = add(paste(pathfinder(ROUTE), CAT, "sneak")).show("setup", 2)
    buttons = table.region("form").having("aria-label")
    table.press(
        next(button for button in buttons if button["aria-label"] == "Switch on in shadows +4")
    )
    reopened = pathfinder(table.state["link"])
    for stage, verb in ((1, "on"), (2, "off")):
        buttons = reopened.show("setup", stage).region("form").having("aria-label")
        assert f"Switch {verb} in shadows +4" in [button["aria-label"] for button in buttons]


@pytest.mark.parametrize(
    ("edits", "passive"),
    [
        ([("set", "paste:0.perception", "5")], "20"),
        ([("less", "paste:0.perception", "")], "16"),
        ([("set", "paste:0.passive", "14"), ("set", "paste:0.perception", "5")], "14"),
    ],
)
def test_a_passive_score_follows_a_corrected_perception(table, edits, passive):
    table = paste(table("dnd-5e-2014"), "Watcher: Perception +2, passive Perception 17")
    assert add(table.send(*edits)).fields["o1.passive"] == passive


def test_a_picture_is_called_a_picture(pathfinder):
    picture = base64.b64encode(b"\x89PNG\r\n\x1a\n").decode()
    table = pathfinder().do("paste", "paste:open", "observer")
    dialog = table.do("paste", "paste:file ogre.png", picture).region("dialog")
    assert "“ogre.png”: This is a picture" in dialog.text


def test_the_next_listed_creature_is_not_blind_as_the_last_was(table):
    table = table("dnd-3-5")
    assert table.do("pick", "o1", "Grimlock").fields["o1.blinded"] == "yes"
    assert "o1.blinded" not in table.do("pick", "o1", "Wolf").fields
