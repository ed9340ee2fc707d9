"""A route's party is ambushed in one of its stages, and then goes on."""

import pytest

from tests.view.table import GAMES, Table

ROUTE = (
    "name=Fort&slips=1&s1.name=Val&stealth=8&swapped.perception=3&s2.name=Bo&s2.stealth=2"
    "&o1.name=Goblin&o1.count=2&o1.perception=1&o1.swapped.stealth=6&o2.name=Dog&o2.out=yes"
    "&stage1.name=Gate&stage1.note=Secret&stage1.o2.out=no"
    "&stage2.name=Yard&stage2.o3.name=Cook&stage2.o1.distance=30"
)
FIFTH = "dnd-5e-2014"


def swapped_at(table, stage):
    tags = table.region("form").having("data-action")
    [button] = [tag for tag in tags if tag["data-action"] == "swap-sides"]
    assert button["data-target"] == stage
    return table.press(button)


def test_the_stages_observers_sneak_up_on_the_party(library):
    table = swapped_at(Table(library, FIFTH, ROUTE).show("setup", 2), "2")
    names = [table.fields[f"{who}.name"] for who in ("s1", "s2", "s3", "o1", "o2")]
    assert names == ["Goblin 1", "Goblin 2", "Cook", "Val", "Bo"]
    # Against Val's passive 13, each goblin needs a 7 and the cook a 13.
    assert table.success == "49/250"
    assert "Fort" not in table.reply["playerLink"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_under_way", [False, True])
def test_swapping_twice_leaves_the_route_and_its_play_as_they_were(library, game, is_under_way):
    table = Table(library, game, ROUTE).show("play")
    if is_under_way:
        table.do("take-out", "stage1.o1", "1").do("roll", "all")
    before = table.link_keys
    swapped_at(table, "1").do("roll", "all").do("next")
    assert table.fields["s1.name"] == ("Goblin 2" if is_under_way else "Goblin 1")
    reopened = Table(library, game, table.state["link"] + "&")
    assert swapped_at(reopened, "").link_keys == before


def test_what_is_typed_while_swapped_goes_back_to_the_party_the_cast_and_the_stage(library):
    table = Table(library, FIFTH, ROUTE).do("swap-sides", "2")
    for key, text in {"o2.perception": "5", "stealth": "9", "s2.stealth": "9"}.items():
        table.do("set", key, text)
    table.do("remove", "s3", "Cook").do("add", "sneak")
    table.do("set", "s3.name", "Wolf").do("set", "s3.stealth", "4").do("set", "name", "Court")
    keys = table.do("swap-sides").link_keys
    assert (keys["s2.swapped.perception"], keys["o1.swapped.stealth"]) == ("5", "9")
    assert (keys["stage2.o3.name"], keys["stage2.o3.swapped.stealth"]) == ("Wolf", "4")
    assert (keys["name"], keys["stage2.name"]) == ("Fort", "Court")
    assert "Cook" not in keys.values()
    assert table.do("swap-sides", "1").fields["o2.perception"] == "5"


def test_one_who_joins_the_party_meanwhile_waits_in_the_other_stages(library):
    table = Table(library, FIFTH, ROUTE).do("swap-sides", "2").do("add", "observer")
    table.do("set", "o3.name", "Mule").do("set", "o3.perception", "2").do("swap-sides")
    assert table.link_keys["s3.name"] == "Mule"
    assert "Mule waits" in table.show("plan").region("form").text
    assert table.region("form").text.count("Mule waits") == 1


def test_a_stray_route_key_is_named(library):
    assert "swapped" in Table(library, FIFTH, "route.stealth=3").region("answer").text
    table = Table(library, FIFTH, "stealth=3&route.swapped-stage=4&route.stage1.name=Gate")
    assert "4" in table.do("swap-sides").notice
    assert table.fields["stealth"] == "3"
