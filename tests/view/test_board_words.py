"""What the board and its grid say of the numbers that they show."""

import json
import re

import pytest

from tests.view.table import GAMES, Table
from tests.view.test_board import a_map, tap

FIFTH = "dnd-5e-2024"
BLANK = "stealth=0&s1.at=6,5&o1.perception=0&o1.at=7,5&board.size=20x12"
CORNER = "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1&stealth=5"


def cover_fields(table):
    return [tag["name"] for tag in table.region("board-notes").having("name")]


@pytest.mark.parametrize("others", ["", "&cover=total", "&s2.at=1,1"])
def test_on_a_blank_board_cover_is_set_under_it(library, others):
    table = Table(library, FIFTH, BLANK + others)
    assert "Cover: your call" in table.region("board-notes").text
    [key] = cover_fields(table)
    assert "Cannot attempt" in table.do("set", key, "none").region("answer").text
    assert not cover_fields(Table(library, FIFTH, f"{BLANK}&board.low=0,0"))


@pytest.mark.parametrize("game", ["dnd-5e-2014", "new-era"])
def test_a_game_without_cover_asks_for_a_clear_view(library, game):
    table = Table(library, game, BLANK)
    [key], before = cover_fields(table), table.success
    assert table.do("set", key, "yes").success in ("", "0") and before not in ("", "0")
    [chosen] = table.region("board-notes").having("selected")
    assert chosen["value"] == "yes"


def test_a_pair_says_how_many_lines_are_blocked(library):
    table = tap(Table(library, FIFTH, CORNER), (0, 0), (4, 1))
    assert "20 ft. Cover: Half. 2 of 4 lines blocked." in table.region("board-tools").text


def test_a_pair_names_the_light_of_a_torch(library):
    table = Table(library, FIFTH, f"{BLANK}&scene.light=dark&carries=torch")
    assert "LightBright" in tap(table, (6, 5), (7, 5)).region("board-tools").text


def test_a_pair_that_stands_still_crosses_no_open_ground(library):
    table = tap(Table(library, "pathfinder-2e", f"{CORNER}&task=avoid-notice"), (0, 0), (4, 1))
    text = table.region("board-tools").text
    assert "From the board: 20 ft" in text and "Open groundNo" in text


def test_a_sneaks_own_modifier_stays_beside_what_cover_makes_of_it(library):
    link = f"{CORNER}&s2.at=0,1&s2.stealth=3&task=avoid-notice"
    text = Table(library, "pathfinder-2e", link).show("play").region("form").text
    assert "Sneak 1 +5, here +7" in text and "Sneak 2 +3" in text


def test_a_walk_ends(library):
    link = "board.size=9x4&board.solid=0,1,2,1&o1.at=1,3&s1.at=1,0;2,0;8,3&stealth=5&rolls=kept"
    table = Table(library, FIFTH, link).do("set", "total", "18").do("next")
    assert "arrived" not in table.region("board-notes").text
    assert "has arrived" in table.do("next").region("board-notes").text
    answer = table.do("next").region("answer").text
    assert "Cannot attempt" in answer and "Roll" not in answer
    assert "has arrived" in table.region("board-notes").text
    assert tap(table, (8, 3), (1, 0)).success == "11/20"


def test_paper_has_every_pair(library):
    table = Table(library, FIFTH, f"{BLANK}&s2.at=1,5&s2.stealth=4").show("odds")
    assert "Sneak 130% 5 ft Sneak 250% 30 ft" in table.region("board-notes").text


def test_a_badge_at_the_edge_is_on_the_board(library):
    link = "board.size=3x2&s1.at=0,0&o1.at=2,0&stealth=5&total=20&carries=torch"
    html = Table(library, FIFTH, link).reply["regions"]["board"]
    places = re.findall(r"(sb-token |data-carries|sb-token-mark).*?translate\((\S+) (\S+?)\)", html)
    badges = []
    for kind, x, y in places:
        if kind == "sb-token ":
            centre = int(x), int(y)
        else:
            badges.append((centre[0] + int(x), centre[1] + int(y)))
    assert len(badges) == 3 and all(27 <= x <= 273 and 27 <= y <= 173 for x, y in badges)


def at_second_stage(library, game):
    """The ready route, after every sneak has passed its first stage with 20."""
    table = Table(library, game, library.rulesets[game].guide.route.link).show("play")
    for sneak in ("", "s2.", "s3."):
        table.do("set", f"stage1.{sneak}total", "20")
    return table.do("next")


@pytest.mark.parametrize("game", [game for game in GAMES if game.startswith("dnd-5e")])
def test_the_total_that_hid_her_stands_through_the_ready_route(library, game):
    assert at_second_stage(library, game).value("stage2.total") == "20"


def test_a_group_is_asked_for_each_of_its_rolls(library):
    table = at_second_stage(library, FIFTH)
    assert 'placeholder="2 totals"' in table.reply["regions"]["form"]
    assert table.do("next").notice.startswith("Still to roll: Patrol (2 of 2).")
    table.do("set", "stage2.o1.total", "5")
    assert table.do("next").notice.startswith("Still to roll: Patrol (1 of 2).")
    assert "20 v 7" in table.do("set", "stage2.o1.total", "5,7").region("form").text
    assert "20 v 18" in table.do("set", "stage2.o1.total", "5,18").region("form").text


def test_a_party_that_all_fail_is_told_so_plainly(library):
    table = Table(library, FIFTH, "total=5&s2.total=5&s3.total=5&o1.perception=0").show("play")
    assert "None of the 3 is hidden." in table.region("answer").text


def test_a_stages_bar_is_its_chance_to_pass(library):
    # The Gate's DC of 15 is met 90%, 80% and 70% of the time, which is 50.4% for all three.
    html = Table(library, FIFTH, library.rulesets[FIFTH].guide.route.link).reply["regions"]["form"]
    assert float(re.findall(r'"sb-best" style="width: ([\d.]+)%', html)[0]) == 50.4


def test_a_long_list_of_barred_pairs_is_counted(library):
    names = "s1.name=Wren+Ashdown&s2.name=Osk+Ironhand&s3.name=Hild+Greycloak"
    guards = "o1.name=Gatekeeper&o2.name=Sergeant&o3.name=Quartermaster"
    table = Table(library, FIFTH, f"{names}&{guards}&scene.cover=none&o1.s1.cover=total")
    assert "in 8 of the 9 pairs. For the rest, 30%" in table.show("play").region("answer").text


def test_a_map_that_asks_nothing_is_opened_in_a_few_words(library):
    lights = [{"position": {"x": 1, "y": 1}, "range": 4}]
    text = json.dumps(json.loads(a_map([[(3, 0), (3, 9)]])) | {"lights": lights})
    table = Table(library, FIFTH, BLANK).do("board-map", " a.uvtt", text)
    assert table.notice.startswith("Drag the tokens into place. Undo")


def test_a_search_that_is_called_during_a_walk_has_no_worst_step(library):
    link = "board.size=9x4&board.solid=0,1,8,1&o1.at=1,3&s1.at=1,0;2,0;3,0;4,0&stealth=5"
    table = Table(library, "dnd-3-5", link).do("next").do("search", "all").finished()
    assert "step" not in table.region("board-notes").text
    assert "step" in table.do("next").finished().region("board-notes").text


def test_a_caption_names_the_ground_once_and_a_walk_says_where_checks_begin(library):
    link = "s1.at=6,5&o1.at=10,5&board.size=20x12&board.brush=6,5"
    table = Table(library, "streamlined-stealth", link)
    assert table.region("board-notes").text == "From the board: 20 ft. Undergrowth. Concealment."
    table.do("board-tool", "walk", "s1")
    assert "The first check is where it starts." in table.region("board-tools").text
