"""A route's party is ambushed in one of its stages, and then goes on."""

import pytest

from calculators.link.keys import field_for_all
from calculators.rules.inputs import scope_of
from calculators.scene.scene import SIDES
from tests.view.table import GAMES, Table

ROUTE = (
    "name=Fort&slips=1&s1.name=Val&stealth=8&swapped.perception=3&s2.name=Bo&s2.stealth=2"
    "&o1.name=Goblin&o1.count=2&o1.perception=1&o1.swapped.stealth=6&o2.name=Dog&o2.out=yes"
    "&stage1.name=Gate&stage1.note=Secret&stage1.o2.out=no"
    "&stage2.name=Yard&stage2.o3.name=Cook&stage2.o1.distance=30"
)
AMBUSH = (
    "stealth=8&swapped.perception=3&s2.stealth=2&s2.swapped.perception=1"
    "&o1.name=Goblin&o1.perception=1&o1.swapped.stealth=6"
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


def swapped_chance(library, game, link):
    return Table(library, game, f"{AMBUSH}&{link}").do("swap-sides").success


@pytest.mark.parametrize("game", GAMES)
def test_what_is_set_for_a_side_goes_with_it_and_comes_back(library, game):
    usual = swapped_chance(library, game, "")
    for key, (_, _, spec) in library.rulesets[game].inputs.items():
        is_a_sides = scope_of(key) in SIDES and (spec.for_all or spec.suggest)
        if is_a_sides and spec.kind in ("switch", "choice") and not spec.surroundings:
            if key.endswith("carries"):
                continue
            value = [*spec.choices][-1] if spec.choices else "yes"
            table = Table(library, game, f"{AMBUSH}&{field_for_all(key).name}={value}")
            before = table.link_keys
            assert table.do("swap-sides").success == usual, key
            assert table.do("swap-sides").link_keys == before, key


def test_the_partys_spell_is_not_the_goblins_but_the_gloom_is(library):
    spell, light = (field_for_all(key).name for key in ("pass_without_trace", "light"))
    # At +6 a goblin needs a 7 against a passive 13, and a 2 where dim light makes that 8.
    assert swapped_chance(library, FIFTH, f"{spell}=yes") == "7/10"
    assert swapped_chance(library, FIFTH, f"{light}=dim") == "19/20"


@pytest.mark.parametrize("game", GAMES)
def test_a_scene_under_way_waits_while_the_sides_are_swapped(library, game):
    table = Table(library, game, f"{AMBUSH}&o1.count=3").do("raise-alarm", "all")
    table.do("roll", "all").do("next").do("roll", "all")
    before, log = table.link_keys, table.log
    swapped_at(table, "").do("roll", "all").do("next").do("stop")
    assert swapped_at(table, "").link_keys == before
    assert table.log[-len(log) :] == log


def test_a_number_that_was_never_entered_is_named_and_kept_once_typed(library):
    table = Table(library, FIFTH, "name=Camp&s1.name=Val&s2.name=Bo&o1.name=Wolf&round=4")
    assert "+0: Stealth for Wolf; Perception for Val and Bo." in table.do("swap-sides").notice
    keys = table.do("set", "stealth", "4").do("swap-sides").link_keys
    assert (keys["o1.swapped.stealth"], keys["round"]) == ("4", "4")
