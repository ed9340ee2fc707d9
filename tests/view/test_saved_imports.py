"""An export from another device, and a character from another program, join what is saved."""

import time
from random import Random

import pytest

from calculators.page.storage import shelf_for
from calculators.saved import deleted, merging
from calculators.saved import document as saved
from tests.view.test_pasting import CAT, paste

NEW = "s1.name=Pip&stealth=14&s2.name=Bo&s2.stealth=2&s3.name=Cy&s3.stealth=5"
OLD = "s1.name=Pip&stealth=11&s2.name=Bo&s2.stealth=2"
VEX = "Vex\nMedium humanoid\nArmor Class 14\nSkills Stealth +7\nSenses passive Perception 10"


def items(table):
    return saved.load(table.state["saved"])


def parties(table):
    return sorted(
        [item.name for item in party] for party in saved.parties_in(items(table)).values()
    )


def tap(table, action, region="form"):
    [tag] = [tag for tag in table.region(region).having("data-action") if action in tag.values()]
    return table.press(tag)


def test_a_party_arrives_whole_and_leaves_the_older_one_whole(pathfinder):
    laptop, phone = (pathfinder(link).do("save-party") for link in (NEW, OLD))
    phone.do("import", "a.json", laptop.state["saved"])
    assert parties(phone) == [["Bo", "Pip (2)", "Cy"], ["Pip", "Bo"]]
    assert "“Pip (2)”" in phone.notice

    for _ in range(2):
        laptop.do("import", "b.json", phone.state["saved"])
        phone.do("import", "a.json", laptop.state["saved"])
    assert len(items(laptop)) == len(items(phone)) == 4
    assert len(parties(laptop)) == len(parties(phone)) == 2


def test_one_tap_puts_the_imported_party_in_place_of_the_older(pathfinder):
    laptop = pathfinder(NEW).do("save-party")
    phone = pathfinder(f"name=Gate&{OLD}").do("save-party").do("save", "scene")
    tap(phone.do("import", "a.json", laptop.state["saved"]), "prefer-imported", "notice")
    assert phone.fields["stealth"] == "14"
    assert parties(phone) == [["Pip", "Bo", "Cy"]]
    assert {item.version for item in items(laptop)} == {
        item.version for item in items(phone) if item.kind == "sneak"
    }
    assert phone.do("use", "scene", "Gate").fields["stealth"] == "14"


@pytest.mark.parametrize("seed", range(20))
def test_exports_sent_to_and_fro_lose_nothing_and_settle(seed):
    random = Random(seed)

    def some_items():
        names = random.sample(["Pip", "Bo", "Cy", "Dee", "Pip (2)"], 4)
        links = {name: f"stealth={random.randrange(3)}" for name in names}
        return [
            saved.Item("sneak", "a", name, link, random.choice(["", "Red", "Blue"]))
            for name, link in links.items()
        ]

    def contents(items):
        parties = saved.parties_in(items).values()
        groups = [*parties, *([item] for item in items)]
        return {frozenset((item.name[:2], item.link) for item in group) for group in groups}

    here, there = some_items(), some_items()
    both = merging.merged(here, there).items
    assert contents(both) == contents(here) | contents(there)
    assert {item.version for item in here} <= {item.version for item in both}
    assert merging.merged(both, there).items == both
    assert merging.merged(both, merging.merged(there, both).items).items == both


def test_twins_in_a_party_stay_two():
    twins = [saved.Item("sneak", "a", name, "stealth=1", "Twins") for name in ("Al", "Al (2)")]
    assert merging.merged([twins[0].in_parties(())], twins).items == twins


def test_many_items_of_one_name_are_numbered_without_counting_from_two_each_time(monkeypatch):
    tried, numbered_name = [], merging.numbered_name
    monkeypatch.setattr(
        merging, "numbered_name", lambda *name: tried.append(name) or numbered_name(*name)
    )
    guards = [saved.Item("observer", "a", "Guard", f"perception={n}") for n in range(500)]
    assert len({item.name for item in merging.merged([], guards).items}) == 500
    assert len(tried) == 499


@pytest.mark.parametrize("game", ["dnd-5e-2014", "dnd-5e-2024"])
@pytest.mark.parametrize("way", ["Save to the party", "Add, then Save the party"])
def test_an_imported_advantage_is_saved_and_outlasts_a_level(table, game, way):
    def previewed():
        return paste(table(game), VEX, "sneak").do("set", "paste:0.advantage", "yes")

    added = previewed().do("paste", "paste:add")
    if way == "Save to the party":
        stored = previewed().do("paste", "paste:keep")
    else:
        stored = previewed().do("paste", "paste:add").do("save-party")
    brought = tap(table(game, saved=stored.state["saved"]), "use-party")
    assert (brought.fields["advantage"], brought.success) == ("yes", added.success)
    assert "differs" not in brought.region("form").text

    tap(brought.do("set", "stealth", "8"), "save-party")
    assert "advantage=yes" in items(brought)[0].link
    paste(brought, VEX, "sneak").do("paste", "paste:keep")
    assert "advantage" not in items(brought)[0].link + brought.state["link"]


def test_an_advantage_of_the_moment_is_not_saved(table):
    stored = table("dnd-5e-2014", "s1.name=Vex&advantage=yes").do("save-party")
    assert "advantage" not in stored.state["saved"]


def test_an_imported_character_joins_the_party_on_the_screen(pathfinder):
    stored = pathfinder(OLD).do("save-party").state["saved"]
    stored = pathfinder("s1.name=Zed", saved=stored).do("save-party").state["saved"]
    table = paste(pathfinder(OLD, saved=stored), CAT, "sneak").do("paste", "paste:keep")
    assert parties(table) == [["Pip", "Bo", "Rafter Cat"], ["Zed"]]
    table = paste(pathfinder("s1.name=Al", saved=stored), CAT, "sneak").do("paste", "paste:keep")
    assert parties(table) == [["Al", "Rafter Cat"], ["Pip", "Bo"], ["Zed"]]


def test_a_second_import_updates_the_party_and_the_scene(pathfinder):
    table = pathfinder("s1.name=Rafter Cat&stealth=3&s2.name=Bo").do("save-party")
    paste(table, CAT, "sneak").do("paste", "paste:keep").show("setup")
    assert table.fields["stealth"] == "14"
    assert "stealth=14" in items(table)[0].link
    assert "differs" not in table.region("form").text


def test_a_clash_says_which_is_newer_and_how_they_differ(pathfinder, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 10**9)
    phone = pathfinder(OLD).do("save-party")
    monkeypatch.setattr(time, "time", lambda: 10**9 + 3 * 24 * 3600)
    phone.do("import", "a.json", pathfinder(NEW).do("save-party").state["saved"])
    assert (
        "Imported 2 items. 1 item was here already. The file's “Pip” (Stealth +14, newer) "
        "differs from yours (Stealth +11), and is saved as “Pip (2)”."
    ) in phone.notice
    listing = phone.send(open=["saved"]).region("saved").text
    assert "Stealth +11, saved 3 days ago" in listing
    assert "Stealth +14, saved just now" in listing


@pytest.mark.parametrize("name", ["Pip", "Bo", "Cy"])
@pytest.mark.parametrize("way", ["restore", "put-back"])
def test_a_deleted_member_returns_to_her_place(pathfinder, name, way):
    table = pathfinder(NEW).do("save-party").do("delete", "sneak", name)
    if way == "restore":
        table.do("restore", deleted.load(table.state["deleted"])[0].id)
    else:
        table.undo()
    assert parties(table) == [["Pip", "Bo", "Cy"]]
    assert f"Restored “{name}”." in table.notice


@pytest.mark.parametrize(
    ("link", "name"),
    [
        (f"{OLD}&o1.name=Guard", "Pip and Bo against Guard"),
        ("stage1.name=Yard&stage1.o1.name=Dog&stage2.o1.name=Dog", "Dog"),
        (f"name=Gate&{OLD}", "Gate"),
        ("name=Camp&round=4", "Camp, round 4"),
        ("name=Fort&stage=2&stage1.name=&stage2.round=3", "Fort, stage 2, round 3"),
    ],
)
def test_an_unsaved_scene_is_named_by_its_creatures(library, link, name):
    leaving = {"link": link, "id": "a", "successor": "b"}
    [entry] = shelf_for(library.rulesets["pathfinder-1e"], {"leaving": leaving}).deleted
    assert entry.items[0].name == name
