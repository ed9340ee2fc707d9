"""A calculator's scene, and the device's table."""

import pytest

from calculators.saved import document
from calculators.saved.document import Item
from tests.view.table import Table

GAME = "pathfinder-1e"
CHANGES = (
    "house.fast-movement=-2&house.new1.label=Soft+Step&house.new1.amount=3&ruling.ties=observer"
)
LINK = f"v=1&house.name=Thursday&{CHANGES}"
SAVED = document.dump([Item("table", GAME, "Thursday", f"v=1&{CHANGES}")])
KEPT = {"name": "Thursday", "link": LINK, "isOn": True, "isOutdated": False}


def on_the_device(library, link):
    return Table(library, GAME, link, saved=SAVED).send(table=KEPT)


def test_a_link_without_changes_is_by_the_book_until_the_table_is_applied(library):
    table = on_the_device(library, "stealth=10&move=full&o1.perception=5")
    assert (table.success, table.reply["house"]) == ("21/40", None)
    assert "record" not in table.reply
    table.send(("go-by", "", LINK), ("set", "new1", "yes"))
    # With an edge of 6 she loses or ties on 1 + 2 + … + 14 of the 400 throws.
    assert table.success == "59/80"
    assert "Faster than half speed house rule (book: −5)" in table.region("result").text
    assert table.reply["house"]["link"] == LINK
    assert table.do("go-by", "", "").success == "21/40"
    assert "Soft Step (set aside)" in table.region("form").text
    assert table.reply["house"] is None and "house.fast-movement" not in table.link_keys
    assert table.undo().success == "59/80"


@pytest.mark.parametrize(
    "scene",
    [
        "stealth=9&new1=yes&view=me",
        "stealth=9&s2.stealth=1&s2.new1=yes&o1.count=2",
        "house.new1.to=perception&o1.perception=2&o2.new1=yes",
        "house.new1.kind=circumstance&scene.new1=yes&s2.new1=no",
        "house.new1.kind=circumstance&stage1.name=Gate&stage2.new1=yes",
    ],
)
def test_going_to_the_book_and_back_keeps_who_has_a_feat(library, scene):
    table = Table(library, GAME, f"{LINK}&{scene}")
    before, rules = table.link_keys, table.reply["house"]["link"]
    table.do("go-by", "", "").finished()
    shown = "".join(html for name, html in table.reply["regions"].items() if name != "notice")
    assert "house rule" not in shown and "Soft Step" not in shown.replace("Step (set aside)", "")
    reopened = Table(library, GAME, table.state["link"])
    assert reopened.do("go-by", "", rules).link_keys == before


def test_a_feat_that_is_set_aside_stays_with_its_owner_and_out_of_a_new_scene(library):
    table = Table(library, GAME, f"{LINK}&stealth=1&s2.stealth=9&s2.new1=yes").do("go-by", "", "")
    book = table.do("remove", "s1").state["link"]
    assert table.do("go-by", "", LINK).link_keys["new1"] == "yes"
    other = Table(library, GAME, book).do("go-by", "", "house.new1.label=Ghost")
    assert "new1" not in other.link_keys
    assert "house" not in Table(library, GAME, book).do("open", "Started over.", "").state["link"]


def test_a_remembered_character_follows_the_device_to_the_book(library):
    table = Table(library, GAME, saved=SAVED).send(table=KEPT | {"isOn": False})
    assert table.do("as-player", "", f"{LINK}&new1=yes&view=me").reply["house"] is None
    assert table.do("go-by", "", LINK).link_keys["new1"] == "yes"


def test_the_table_stays_through_start_over(library):
    table = on_the_device(library, "stealth=10").do("open", "Started over.", "")
    assert (table.success, table.link_keys["house.fast-movement"]) == ("19/40", "-2")
    guest = Table(library, GAME, f"{LINK}&stealth=10").do("open", "Started over.", "")
    assert guest.link_keys == table.link_keys


def test_a_players_link_has_the_changes(library):
    table = Table(library, GAME, f"{LINK}&move=full&new1=yes&s2.stealth=1")
    assert "house.fast-movement=-2" in table.reply["playerLink"]
    assert "ruling.ties=observer" in table.reply["playerLink"]


def test_the_devices_record_follows_the_saved_table(library):
    table = on_the_device(library, "")
    restored = table.send(saved=SAVED.replace("=-2", "=-1")).reply["record"]
    assert restored["words"]["fast-movement"] == "−1"
    assert table.do("delete", "table", "Thursday").reply["record"] is None


def test_a_saved_table_opens_on_its_own_page(library):
    table = on_the_device(library, "").do("use", "table", "Thursday")
    assert table.reply["elsewhere"] == (GAME, LINK, "our_table")


def test_a_characters_house_feat_is_saved_with_her(library):
    table = (
        Table(library, GAME, "s1.name=Val&stealth=4").do("set", "name", "Old").do("save", "scene")
    )
    table.send(("go-by", "", LINK), ("set", "new1", "yes"), ("save", "s1"))
    table.send(("set", "new1", "no"), ("save", "s1"), ("set", "new1", "yes"), ("save", "s1"))
    links = {item.name: item.link for item in document.load(table.state["saved"])}
    assert "new1=yes" in links["Val"] and "new1" not in links["Old"]


@pytest.mark.parametrize("how", ["use", "use-party"])
def test_a_saved_character_never_gets_another_tables_feat(library, how):
    val = Table(library, GAME, f"{LINK}&s1.name=Val&stealth=4&new1=yes").do("save-party")
    saved = val.state["saved"]
    [item] = document.load(saved)
    edit = ("use", "sneak", "Val") if how == "use" else ("use-party", item.parties[0])
    other = "house.new1.label=Ghost&house.new1.amount=9"
    table = Table(library, GAME, other, saved=saved).do(*edit)
    assert table.success == "7/10"  # Four ahead, she loses on 1 + 2 + … + 15 of the 400 throws.
    assert "Val comes without “Soft Step”" in table.region("notice").text

    both = f"{other}&house.new2.label=Soft+Step&house.new2.amount=1"
    table = Table(library, GAME, both, saved=saved).do(*edit)
    assert table.success == "59/80" and "without" not in table.region("notice").text


def test_a_remembered_character_goes_by_a_table_accepted_later(library):
    earlier = "house.new1.label=Ghost&house.new1.amount=9"
    remembered = f"v=1&{earlier}&s1.name=Val&stealth=4&new1=yes&view=me"
    table = on_the_device(library, "").do("as-player", "", remembered)
    assert table.link_keys["house.fast-movement"] == "-2"
    assert not any(key.endswith("new1") for key in table.link_keys)
    assert "goes by “Thursday”. Switched off: “Ghost”." in table.region("notice").text


def test_a_players_name_is_not_folded_away(library):
    table = Table(library, GAME, "s1.name=Val&view=me").send(open=["saved"])
    assert "s1.name" in {field["name"] for field in table.region("form").having("name")}
    assert "remembers your character" in table.region("saved").text


@pytest.mark.parametrize(
    ("who", "kind", "roll"), [("s1", "sneak", "stealth"), ("o1", "observer", "perception")]
)
@pytest.mark.parametrize("has_another", [False, True])
def test_saving_at_a_table_that_lacks_her_feat_keeps_it(library, who, kind, roll, has_another):
    def feat(label):
        return f"house.new1.label={label}&house.new1.amount=3&house.new1.to={roll}"

    link = f"{feat('Soft')}&{who}.name=Val&{who}.new1=yes"
    saved = Table(library, GAME, link).do("save", who).state["saved"]
    table = Table(library, GAME, feat("Ghost") if has_another else "", saved=saved)
    table.do("use", kind, "Val").do("set", f"{who}.{roll}", "6")
    if has_another:
        table.do("set", f"{who}.new1", "yes")
    saved = table.do("save", who).state["saved"]

    both = f"{feat('Soft')}&house.new2.label=Ghost&house.new2.amount=1&house.new2.to={roll}"
    keys = Table(library, GAME, both, saved=saved).do("use", kind, "Val").link_keys
    values = {key.removeprefix(f"{who}."): text for key, text in keys.items()}
    assert (values[roll], values["new1"], "new2" in values) == ("6", "yes", has_another)


def test_a_dc_has_no_plus_sign_in_the_totals_or_on_the_pages(library):
    table = Table(library, "pathfinder-2e", "house.dc-base=12")
    assert "Base DC house rule (book: 10) 12" in table.region("result").text
    words = table.reply["house"]["words"]
    assert words["row:dc-base"] == "12"
    table = Table(library, "dnd-3-5", "house.sound-dc.whispering=12")
    assert table.reply["house"]["words"]["sound-dc.whispering"] == "12"
