"""Where tokens are drawn, what they are called, and how several guards are put down."""

import math
import re

import pytest

from calculators.board_screen.labels import labels_for
from tests.view.table import Table
from tests.view.test_board import squares, tap, tokens

GAME = "dnd-3-5"
BOARD = "board.size=12x8&stealth=5&s1.at=0,0"


def drawn(region, side):
    """The tags of one side's tokens."""
    return [tag for tag in region.having("data-verdict") if f"sb-token-{side}" in tag["class"]]


def test_a_pairs_picture_has_the_sneak_where_her_move_is_judged(library):
    # She is nearest to the guard as she passes 4,1, and ends far from him.
    link = "board.size=12x8&board.low=11,7&s1.at=3,1;4,1,5,1,6,1,7,1,8,1,9,1&o1.at=3,3&o2.at=0,7"
    table = Table(library, GAME, f"{link}&scene.cover=concealment").do("next")
    assert squares(table)["s1"] == (9, 1)
    dialog = table.do("peek", "s1.o1").region("dialog")
    [sneak] = drawn(dialog, "sneak")
    x, y = map(int, sneak["transform"].removeprefix("translate(").rstrip(")").split())
    left, top, width, height = map(int, dialog.having("viewbox")[0]["viewbox"].split())
    assert left < x < min(left + width, 900) and top < y < top + height
    assert "partway through the move" in dialog.text
    tap(table.do("peek"), (9, 1), (3, 3))
    [copy] = table.region("board").having("data-passing-token")
    assert copy["transform"] == sneak["transform"]


def test_a_tap_picks_the_token_on_top_and_then_those_beneath(library):
    table = Table(library, GAME, f"{BOARD}&o1.at=5,5&o2.at=5,5&o3.at=5,5")
    for who in reversed([who for who in tokens(table) if who != "s1"]):
        assert tokens(tap(table, (5, 5)))[who]["aria-pressed"] == "true"


@pytest.mark.parametrize(
    ("titles", "labels"),
    [
        ("Sneak,Observer", "You,Foe"),
        ("Rogue,Goblin Dog,Guard 2–3,Patrol 2 #3", "Ro,GD,G2,P3"),
        ("Guard,Guard 2,Guard 3", "G1,G2,G3"),
        ("Guard,Guard 1", "Gu,G1"),
        ("Guard,Guard,Guard 2", "G1,G3,G2"),
        ("Guard 2,Goblin 2", "Gu2,Go2"),
        ("Goblin,Gorgon", "Gob,Gor"),
        ("Marta,Mark", "M1,M2"),
    ],
)
def test_labels_tell_namesakes_apart(titles, labels):
    assert ",".join(labels_for(tuple(titles.split(",")))) == labels


def names(table):
    return re.findall(r"<title>(.*?), on", table.reply["regions"]["board"])[1:]


def split(table, square):
    tap(table, square)
    assert "Split" in table.region("board-tools").text
    return table.do("board-split")


def test_a_duplicate_stands_beside_its_original_and_on_his_side_of_a_wall(library):
    table = Table(library, GAME, f"{BOARD}&board.walls=0,5,12,5;5,0,5,8&o1.name=Guard&o1.at=5,5")
    table.do("duplicate", "o1").do("duplicate", "o1")
    assert set(squares(table).values()) == {(0, 0), (5, 5), (6, 5), (5, 6)}


def test_a_large_duplicate_has_room_and_a_patrol_beside_the_first(library):
    table = Table(library, GAME, f"{BOARD}&o1.space=2&o1.at=4,4;8,4").do("duplicate", "o1")
    assert table.link_keys["o2.at"] == "4,2;8,2"


def test_a_group_is_split_into_observers_who_keep_what_it_had(library):
    group = "o1.name=Guard&o1.count=3&o1.perception=4&o1.at=5,5&o1.s1.cover=total"
    table = split(Table(library, GAME, f"{BOARD}&{group}&o2.name=Guard+2&o2.at=9,1"), (5, 5))
    table = Table(library, GAME, table.state["link"] + "&")
    assert names(table) == ["Guard 1", "Guard 3", "Guard 4", "Guard 2"]
    for who in ("o2", "o3"):
        assert math.dist(squares(table)[who], (5, 5)) == 1
        assert table.link_keys[f"{who}.perception"] == "4"
        assert table.link_keys[f"{who}.s1.cover"] == "total"
    assert len(set(squares(table).values())) == 5
    assert "Split" not in tap(table, (5, 5)).region("board-tools").text


@pytest.mark.parametrize("seed", range(3))
def test_a_split_in_play_lasts_until_play_stops(library, seed):
    table = Table(library, GAME, f"{BOARD}&o1.name=Guard&o1.count=3&o1.at=2,2", seed=seed)
    plan = table.state["link"]
    table = Table(library, GAME, split(table.do("roll", "all"), (2, 2)).state["link"] + "&")
    assert names(table) == ["Guard 1", "Guard 2", "Guard 3"]
    assert len(set(squares(table).values())) == 4
    assert table.do("stop").state["link"] == plan


def test_one_of_the_cast_is_split_in_every_stage(library):
    stages = "stage1.o1.at=5,5&stage2.o1.at=8,2&stage2.o2.name=Cook&stage2.o2.at=1,7"
    table = split(Table(library, GAME, f"{BOARD}&o1.name=Guard&o1.count=2&{stages}"), (5, 5))
    table = Table(library, GAME, table.state["link"] + "&")
    assert names(table) == ["Guard 1", "Guard 2"]
    assert names(table.show("plan", 2)) == ["Guard 1", "Guard 2", "Cook"]
    assert len(set(squares(table).values())) == 4


def test_a_stages_own_group_is_split_there_alone(library):
    stages = "stage1.o1.count=2&stage1.o1.at=5,5&stage2.o1.count=3&stage2.o1.at=8,2"
    table = split(Table(library, GAME, f"{BOARD}&{stages}"), (5, 5))
    assert names(table) == ["Observer 1", "Observer 2"]
    assert table.link_keys["stage2.o1.count"] == "3"
