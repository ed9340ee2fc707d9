"""The board on the screen, used through the page's own requests."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest

from calculators import calculate
from calculators.board import Block
from calculators.caches import forget_results
from calculators.modifiers.matrix import Matrix
from calculators.play.overlay import scene_at
from calculators.rules.scale import scale_of
from tests.engine.board_scenes import board_link
from tests.view.table import GAMES, Table

GAME = "pathfinder-1e"
PARTY = "stealth=9&s2.stealth=6&o1.perception=4&o2.perception=8"
BOARD = f"{PARTY}&board.size=12x8&s1.at=1,3&s2.at=1,4&o1.at=8,3&o2.at=10,6"
ROOMS = f"{BOARD}&board.walls=5,0,5,8&board.doors=5,3,5,4"
ROUTE = "stealth=5&board.size=10x6&s1.at=1,1&stage1.o1.at=7,1&stage2.o1.at=4,4"


def points(*squares):
    """Whole numbers are the centres of squares, and decimals are as they are."""
    numbers = (number for square in squares for number in square)
    return ",".join(str(n * 100 + 50 if isinstance(n, int) else round(n * 100)) for n in numbers)


def tap(table, *squares):
    return table.send(*(("board-tap", "", f"{points(square)},40") for square in squares))


def drag(table, start, end, token=""):
    return table.do("board-drag", token, points(start, end))


def tool(table, name, who=""):
    return table.do("board-tool", name, who)


def tokens(table):
    return {tag["data-token"]: tag for tag in table.region("board").having("data-token")}


def squares(table):
    return {
        who: tuple(map(int, tag["data-space"].split(",")[:2])) for who, tag in tokens(table).items()
    }


def plan_of(table):
    return {key: text for key, text in table.link_keys.items() if not key.startswith("play.")}


def test_a_scene_with_no_board_has_only_the_button(library):
    table = Table(library, GAME, PARTY)
    assert "Put it on a board" in table.region("form").text
    assert not any(html for name, html in table.reply["regions"].items() if "board" in name)
    assert "on a board" not in Table(library, GAME, "view=me").region("form").text


@pytest.mark.parametrize("game", GAMES)
def test_going_on_and_off_a_board_changes_no_answer(library, game):
    has_distance = "observer.distance" in library.rulesets[game].inputs
    table = Table(library, game, "stealth=5&s2.stealth=3" + "&o1.distance=30" * has_distance)
    before = table.success
    assert table.do("board-on").success == before
    assert set(tokens(table.finished())) == {"s1", "s2", "o1"}
    assert table.do("board-off").success == before
    assert not any("board" in key or key.endswith(".at") for key in table.link_keys)


def test_a_token_moves_by_two_taps_or_a_drag_and_its_distance_follows(library):
    table = tap(Table(library, GAME, "stealth=5&o1.distance=32").do("board-on"))
    (column, row), guard = squares(table)["s1"], squares(table)["o1"]
    assert tokens(tap(table, (column, row)))["s1"]["aria-pressed"] == "true"
    tap(table, (guard[0] - 2, guard[1]))
    assert table.success == Table(library, GAME, "stealth=5&o1.distance=10").success
    table = Table(library, GAME, table.state["link"])
    drag(table, guard, (guard[0] + 6, guard[1]), "o1")
    assert "From the board: 40 ft" in table.region("board-notes").text
    assert "From the board: 40" in table.region("form").text


def test_the_party_keeps_its_order_and_stays_on_the_leaders_side_of_a_wall(library):
    table = tap(Table(library, GAME, BOARD).do("board-pick", "party"), (3, 1))
    assert [squares(table)[who] for who in ("s1", "s2")] == [(3, 1), (3, 2)]
    table = Table(library, GAME, f"{BOARD}&board.walls=0,2,12,2")
    column, row = squares(tap(table.do("board-pick", "party"), (3, 1)))["s2"]
    assert row < 2 and (column, row) != (3, 1)


def test_a_newcomer_waits_beside_the_board(library):
    table = Table(library, GAME, BOARD).do("add", "observer").show("play")
    [chip] = [tag for tag in table.region("board-tools").tags if "sb-off" in tag.get("class", "")]
    assert squares(tap(table.press(chip), (6, 6)))["o3"] == (6, 6)


def test_a_guard_who_notices_says_so_without_colour(library):
    table = Table(library, GAME, f"{BOARD}&roll=10&s2.roll=10&o1.roll=20&o2.roll=1")
    verdicts = {who: tag["data-verdict"] for who, tag in tokens(table).items()}
    assert verdicts["o1"] in ("worst", "poor") and verdicts["o2"] == "best"
    assert "✓" in table.region("board").text
    assert table.cells["s2.o1"] in table.region("board").text.partition("Observer 1, on 8,3.")[2]


def test_moves_and_doors_in_play_leave_the_plan_as_it_was(library):
    table = Table(library, GAME, ROOMS).do("next")
    planned = plan_of(table)
    tap(drag(table, (1, 3), (4, 3), "s1"), (5.0, 3.5))
    assert plan_of(table) == planned
    reopened = Table(library, GAME, table.state["link"])
    assert reopened.fields["board.open_doors"] == "5,3,5,4"
    assert reopened.cells["s1.o1"] == "Can't"
    assert squares(table.do("stop"))["s1"] == (1, 3)
    assert "board.open_doors" not in table.fields


def test_a_move_after_the_dice_is_made_in_the_next_round(library):
    table = Table(library, GAME, f"{BOARD}&roll=2&s2.roll=10&o1.roll=20&o2.roll=1")
    drag(table, (1, 3), (0, 0), "s1")
    assert table.fields["round"] == "2" and len(table.log) == 1


def test_a_door_drawn_during_play_joins_the_plan_and_the_round(library):
    table = tap(Table(library, GAME, ROOMS).do("next"), (5.0, 3.5))
    tap(tool(table, "doors"), (5.05, 6.5))
    assert table.link_keys["board.doors"] == "5,3,5,4;5,7,5,6"
    assert (table.fields["board.doors"], table.fields["board.open_doors"]) == ("5,7,5,6", "5,3,5,4")


def test_a_map_is_drawn_and_erased(library):
    table = Table(library, GAME, BOARD).do("board-draw", "on")
    tap(tool(table, "walls"), (3.1, 0.9), (3.0, 5.1), (6.0, 5.0), (6.0, 5.0))
    drag(tool(table, "windows"), (3.0, 2.0), (3.0, 3.0))
    drag(tool(table, "brush"), (6, 0), (8, 2))
    tap(tool(table, "low"), (7, 0))
    tap(tool(table, "lights"), (9, 1))
    assert {key: text for key, text in table.link_keys.items() if "board" in key} == {
        "board.size": "12x8",
        "board.walls": "3,1,3,5,6,5",
        "board.windows": "3,2,3,3",
        "board.low": "7,0",
        "board.brush": "6,1,8,2;6,0;8,0",
        "board.lights": "torch,9,1",
    }
    tap(tool(table, "erase"), (3.0, 2.5), (4.5, 5.1))
    drag(table, (6, 0), (9, 2))
    assert [key for key in table.link_keys if "board" in key] == ["board.size", "board.walls"]
    assert table.link_keys["board.walls"] == "3,1,3,5"


def test_a_pair_shows_its_lines_and_is_overruled_there(library):
    table = tap(Table(library, GAME, f"{BOARD}&board.low=2,3"), (1, 3), (8, 3))
    assert "low" in [
        tag["data-sightline"] for tag in table.region("board").having("data-sightline")
    ]
    assert "o1.s1.cover" in [tag["name"] for tag in table.region("board-tools").having("name")]
    assert table.do("set", "o1.s1.cover", "none").cells["s1.o1"] == "Can't"
    [chip] = table.do("board-pick").region("board-notes").having("data-action")
    assert table.press(chip).cells["s1.o1"] != "Can't"
    assert table.do("peek", "s1.o1").region("dialog").having("data-sightline")
    assert table.do("more", "o1.s1.distance", "35").link_keys["o1.s1.distance"] == "40"


def shades(table):
    """The drawn shade of each square that has one. A square that a path covers twice is a hole."""
    drawn = {}
    for tag in table.finished().region("board-layers").having("data-light"):
        covered = set()
        for block in re.findall(r"M(\d+) (\d+)H(\d+)V(\d+)", tag["d"]):
            left, top, right, bottom = (int(number) // 100 for number in block)
            covered ^= set(product(range(left, right), range(top, bottom)))
        assert covered.isdisjoint(drawn)
        drawn |= dict.fromkeys(covered, tag["data-light"])
    return drawn


def test_fixed_and_carried_lights_are_drawn_as_far_as_they_reach(library):
    link = "board.size=30x1&s1.at=0,0&o1.at=29,0&o1.carries=torch&board.lights=10,5,0"

    def row(light):
        drawn = shades(Table(library, GAME, f"{link}&light={light}"))
        return "".join({"lit": "*", "dim": "-", "dark": "#"}[drawn[x, 0]] for x in range(30))

    assert row("dark") == "#--*****--###########----*****"
    assert row("dim") == "-*********-----------*********"
    table = Table(library, GAME, link)
    assert not shades(table) and "Dark" not in table.region("board-notes").text
    assert "Dark" in table.do("set", "light", "dark").region("board-notes").text
    assert "Foe" in table.region("board").text and "Carries: Torch" in table.region("board").text
    assert len(table.region("board").having("data-carries")) == 1


@pytest.mark.parametrize("game", GAMES)
def test_drawn_darkness_is_what_a_sneak_would_find_on_each_square(library, game):
    ruleset = library.rulesets[game]
    lighting = ruleset.lighting
    dark = "light=dark" if "light" in ruleset.inputs else "cover=total-concealment&scene.dark=yes"
    beam = next(iter(lighting.cones), lighting.plain_kind)
    link = (
        f"scene.{dark}&board.size=9x3&board.walls=4,1,4,3"
        f"&board.lights={scale_of(ruleset).square},0,2&o1.at=8,0&s2.at=6,1&s2.carries={beam}&s2.faces=e"
    )
    drawn = shades(Table(library, game, f"{link}&s1.at=0,0"))
    assert {"dark"} < set(drawn.values())
    for (column, row), shade in drawn.items():
        # In Saga, the wall's total cover would take the place of the darkness.
        scene = scene_at(ruleset, f"{link}&s1.at={column},{row}&o1.s1.{dark.partition('&')[0]}")
        facts = Matrix(scene).pairs[0][0].facts
        found = "dark" if facts[lighting.dark] else "dim" if facts[lighting.dim] else "lit"
        assert shade == found, (column, row)


def test_shading_comes_later_and_outlasts_her_own_move(library):
    link = "stealth=5&o1.perception=5&board.size=4x1&board.walls=2,0,2,1&s1.at=0,0&o1.at=3,0"
    table = Table(library, GAME, link).do("board-shade", "s1")
    assert "board-layers" not in table.reply["regions"]
    shades = table.finished().region("board-layers").having("data-shade")
    assert {tag["data-shade"]: tag["d"] for tag in shades}["exposed"] == "M200 0H300V100H200z"
    assert "Can’t hide" in table.region("board-notes").text
    assert drag(table, (0, 0), (1, 0), "s1").region("board-layers").having("data-shade") == shades


def test_a_tapped_walk_is_priced_and_its_worst_step_marked(library):
    table = Table(library, GAME, "stealth=8&o1.perception=2&board.size=14x3&s1.at=0,0&o1.at=6,2")
    tap(tool(table, "walk", "s1"), (6, 0), (12, 0))
    assert table.link_keys["s1.at"] == "0,0;3,0;6,0;9,0;12,0"
    chance = calculate(library.rulesets[GAME], table.state["link"]).as_json()["success"]
    assert Fraction(table.success) == Fraction(chance)
    [mark] = table.finished().region("board-layers").having("data-worst-step")
    assert mark["data-worst-step"] in ("3,0", "6,0")
    assert "Sneak against Observer. 1" in table.region("board-notes").text  # At 10 or 15 feet.
    assert table.do("board-stand").link_keys["s1.at"] == "0,0"


def test_the_worst_step_names_who_is_seen_and_why(library):
    walks = "s1.name=Mira&s1.at=2,0;2,1;2,0&s2.name=Val&s2.at=2,4;2,2;2,4"
    link = f"board.size=8x5&board.low=3,0,3,1;3,3,3,4&o1.name=Guard&o1.at=7,2&{walks}"
    table = Table(library, GAME, link).finished()
    said = "Worst step: 2 of 3, 0%. Val against Guard. You need cover or concealment to hide."
    assert said in table.region("board-notes").text
    [mark] = table.region("board-layers").having("data-worst-step")
    assert mark["data-worst-step"] == "2,2"


def test_a_walk_that_began_in_plain_view_has_a_worst_step_later(library):
    link = "board.size=9x3&board.brush=2,0,6,2&s1.at=0,1;3,1;6,1&o1.at=8,1&o1.watching=yes&round=2"
    assert "step" in Table(library, GAME, link).finished().region("board-notes").text


def test_a_tool_goes_with_the_token_that_it_was_for(library):
    table = tool(Table(library, GAME, BOARD), "walk", "s1").do("board-shade", "s1")
    assert tokens(tap(table, (8, 3)))["o1"]["aria-pressed"] == "true"


def test_a_walk_of_equal_steps_has_no_worst(library):
    table = Table(library, "dnd-5e-2024", "stealth=5&board.size=9x2&s1.at=0,0;6,0&o1.at=8,1")
    assert "55% each" in table.finished().region("board-notes").text
    assert not table.region("board-layers").having("data-worst-step")


def test_the_party_stays_picked_after_a_tap_on_a_guard(library):
    table = tap(Table(library, GAME, BOARD).do("board-pick", "party"), (8, 3))
    assert "Observer 1 is on that square" in table.notice
    assert squares(tap(table, (7, 3))) == {"s1": (7, 3), "s2": (7, 4), "o1": (8, 3), "o2": (10, 6)}


def test_a_patrol_tapped_out_in_play_starts_from_where_he_stands(library):
    table = Table(library, GAME, BOARD).do("next")
    tap(tool(table, "walk", "o1"), (2, 3)).do("board-pick")
    beat = [squares(table)["o1"], *(squares(table.do("next"))["o1"] for _ in range(4))]
    assert beat == [(8, 3), (5, 3), (2, 3), (5, 3), (8, 3)]


def test_stages_share_a_map_until_one_is_given_its_own(library):
    table = Table(library, GAME, ROUTE)
    assert squares(table.show("plan", 2))["o1"] == (4, 4)
    tap(tool(table, "solid"), (5, 0))
    assert [key for key in table.link_keys if "solid" in key] == ["board.solid"]
    tap(table.do("board-stage-only", "on"), (6, 0))
    assert table.link_keys["stage2.board.solid"] == "5,0;6,0"
    tap(tool(table.show("plan", 1), "low"), (2, 2))
    assert table.link_keys["stage2.board.low"] == ""
    table.show("plan", 2).do("board-share")
    assert not any(key.startswith("stage2.board") for key in table.link_keys)


def test_a_route_goes_on_one_board_and_is_played_there(library):
    table = Table(library, GAME, "stealth=5&stage1.o1.distance=30&stage2.o1.distance=150")
    before = table.success
    assert table.do("board-on").success == before
    assert [key for key in table.link_keys if "board" in key] == ["board.size"]
    planned = plan_of(table.show("play"))
    drag(table, squares(table)["s1"], (0, 0), "s1")
    assert plan_of(table) == planned | {"stage": "1"}
    assert squares(table)["s1"] == (0, 0)


def test_a_picture_is_scaled_by_two_taps(library):
    table = Table(library, GAME, BOARD).do("board-picture", "abc", "1200,800")
    assert table.link_keys["board.picture"] == "abc,0,0,12,8"
    tap(table.send(searches={"board-span": "4"}), (1.25, 1.0), (3.25, 1.0))
    assert table.link_keys["board.picture"] == "abc,0.5,0,24,16"
    assert table.link_keys["board.size"] == "25x16"
    assert "board.picture" not in table.do("board-no-picture").link_keys


def a_map(walls, doors=(), size=(6, 5)):
    def line(points):
        return [{"x": x, "y": y} for x, y in points]

    return json.dumps(
        {
            "resolution": {"map_size": line([size])[0]},
            "line_of_sight": [line(wall) for wall in walls],
            "portals": [{"bounds": line(door)} for door in doors],
        }
    )


def test_tokens_start_in_an_opened_maps_rooms_and_stay_when_it_is_opened_again(library):
    house = [(20, 20), (30, 20), (30, 26), (20, 26), (20, 20)]
    rock = [(2, 2), (16, 2), (16, 16), (2, 16), (2, 2)]
    text = a_map([house, rock, [(24, 20), (24, 26)]], [[(24, 22), (24, 23)]], (40, 30))
    table = Table(library, GAME, f"{BOARD}&o1.space=2").do("board-map", " a.uvtt", text)
    spaces = {
        who: Block(*map(int, tag["data-space"].split(","))) for who, tag in tokens(table).items()
    }
    for who, space in spaces.items():
        room = Block(20, 20, 23, 25) if who.startswith("s") else Block(24, 20, 29, 25)
        assert all(map(room.holds, space.squares)), who
    assert len({square for space in spaces.values() for square in space.squares}) == 7
    drag(table, squares(table)["s1"], (0, 0), "s1")
    assert squares(table.do("board-map", " a.uvtt", text))["s1"] == (0, 0)


def test_a_map_with_no_walls_keeps_the_distances(library):
    table = Table(library, GAME, "board.size=60x40&s1.at=50,30&o1.at=54,31")
    assert squares(table.do("board-map", " a.uvtt", a_map([]))) == {"s1": (0, 1), "o1": (4, 2)}


def test_a_map_is_opened_with_everyone_still_on_it(library):
    table = Table(library, GAME, BOARD).do("board-map", "abc a.uvtt", a_map([[(3, 0), (3, 5)]]))
    assert (table.link_keys["board.walls"], table.link_keys["board.size"]) == ("3,0,3,5", "6x5")
    assert len(set(squares(table).values())) == 4
    assert "has no walls" in table.do("board-map", " b.uvtt", a_map([])).notice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("PK\x03\x04", "zip"),
        ("", "empty"),
        (a_map([])[:30], "cut short"),
        ("\ufffd\ufffd{", "not a map"),
    ],
)
def test_a_refused_file_is_named_and_changes_nothing(library, text, cause):
    table = Table(library, GAME, ROOMS)
    link = table.state["link"]
    assert table.do("board-map", " my map.uvtt", text).state["link"] == link
    assert "my map.uvtt was not opened" in table.notice and cause in table.notice


@pytest.mark.parametrize("game", ["dnd-5e-2014", "dnd-5e-2024"])
def test_a_search_finds_a_sneak_whom_the_board_leaves_in_view(library, game):
    link = "task=search&total=25&board.size=8x4&board.solid=0,0&s1.at=2,2&o1.at=6,2"
    table = Table(library, game, link.replace("total=25", "stealth=9"))
    assert table.success == "0" and "The searcher" in table.region("answer").text
    assert tokens(table)["o1"]["data-verdict"] in ("worst", "poor")
    assert Table(library, game, link).success == "0"
    assert Table(library, game, f"{link}&board.walls=4,0,4,4").success == "1"


def test_a_guards_heading_keeps_his_own_modifier(library):
    text = Table(library, GAME, BOARD).region("form").text
    assert "Observer 1 +4, here +1" in text  # Both sneaks are 35 feet away.


def test_an_exact_chance_is_spoken_when_it_replaces_its_bounds(library):
    forget_results()
    table = Table(library, GAME, board_link(library.rulesets[GAME], "hide", 0, 5, 8))
    bounds = table.reply["spoken"]
    exact = table.finished().reply["regions"]["spoken"]
    assert exact != bounds and exact.partition("%")[0] in table.region("answer").text
