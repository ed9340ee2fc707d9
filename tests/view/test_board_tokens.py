"""Where tokens are drawn, what they are called, and how several guards are put down."""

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
    ("names", "labels"),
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
def test_labels_tell_namesakes_apart(names, labels):
    assert ",".join(labels_for(tuple(names.split(",")))) == labels
