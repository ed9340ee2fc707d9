"""Walks and patrols: in the odds, in play and from a tapped path. Shading too."""

from fractions import Fraction
from itertools import product
from math import prod

import pytest

from calculators import StealthbookError, calculate
from calculators.advice.shading import shading
from calculators.advice.walks import steps_of, with_path, worst_step
from calculators.link.fragment import join
from calculators.link.reading import read_link
from calculators.link.writing import scene_texts
from calculators.modifiers.matrix import Matrix
from calculators.pauses import finished
from calculators.play.overlay import round_of, scene_at
from calculators.play.rounds import next_round
from calculators.play.swapping import swapped
from calculators.scene.board import square_of, with_door_used
from tests.board.test_board_links import seeded_link
from tests.view.table import GAMES

PATROL = "board.size=13x3&s1.at=0,1;3,1;6,1&o1.at=12,1;8,1&stealth=8&o1.perception=6"
GAP = "board.size=8x5&board.low=3,0,3,1;3,3,3,4&o1.at=7,2&stealth=5&o1.perception=5"
"""A low wall from north to south, with a gap in the middle, and a guard who looks through it."""


@pytest.fixture
def pathfinder(library):
    return library.rulesets["pathfinder-1e"]


def success(ruleset, link):
    return Fraction(calculate(ruleset, link).as_json()["success"])


def beats(edge):
    """Her d20 with this edge against his, where the higher modifier takes a tie."""
    return Fraction(sum(a + edge >= b for a, b in product(range(1, 21), repeat=2)), 400)


def test_a_walk_is_its_checks_one_after_another(pathfinder):
    edges = [2 + 6, 2 + 2, 2 + 3]  # At 60, 25 and 30 feet.
    assert success(pathfinder, PATROL) == prod(map(beats, edges))
    steps = finished(steps_of(scene_at(pathfinder, PATROL)))
    assert [step.chance for step in steps] == [beats(edge) for edge in edges]
    assert worst_step(steps).number == 2


def test_next_round_moves_everyone_and_leaves_the_rest_of_the_walk(pathfinder):
    plan, seen = read_link(pathfinder, PATROL), []
    for _ in range(4):
        link = join(scene_texts(plan))
        now = round_of(read_link(pathfinder, link))
        squares = [square_of(now, creature)[0] for creature in now.sneaks + now.observers]
        seen.append((*squares, success(pathfinder, link)))
        plan = next_round(plan)
    assert seen[1:] == [(3, 8, beats(4) * beats(5)), (6, 12, beats(5)), (6, 8, beats(3))]


def test_a_later_square_in_the_open_is_a_failure(pathfinder):
    link = f"{GAP}&s1.at=2,0;2,2;2,4"
    assert success(pathfinder, link) == 0
    assert worst_step(finished(steps_of(scene_at(pathfinder, link)))) == (2, 0)
    assert calculate(pathfinder, f"{link}&round=2").as_json()["outcomes"]["observing"] == "1"


def second_check(ruleset, link):
    return Matrix(scene_at(ruleset, f"{link}&round=2")).pairs[0][0]


def test_a_move_s_worst_square_is_chosen_for_a_guard_who_has_woken_since(library):
    # No square is worse while he sleeps. His search wakes him, and her next move crosses his view.
    guard = "o1.asleep=yes&o1.suspicious=yes&o1.perception=-1&o1.at=9,4"
    board = f"board.size=12x6&board.walls=5,0,5,3&board.low=7,4&stealth=6&{guard}"
    new_era = library.rulesets["new-era"]
    assert calculate(new_era, f"{board}&s1.at=0,2").odds.success > 0
    assert calculate(new_era, f"{board}&s1.at=0,2;2,2;4,2").odds.success == 0


def test_each_game_judges_a_move_that_crosses_the_gap_its_own_way(library):
    def judged(game, task):
        return second_check(library.rulesets[game], f"{GAP}&s1.at=2,1;2,3&task={task}")

    assert judged("pathfinder-1e", "hide").sighting.square == (2, 3)
    for game, task in ("dnd-3-5", "hide"), ("dnd-5e-2014", "hide"), ("new-era", "sneak"):
        pair = judged(game, task)
        assert pair.sighting.square == (2, 2) and pair.is_exposed, game
    sneaking = judged("pathfinder-2e", "sneak")
    assert sneaking.sighting.square == (2, 3) and sneaking.facts["crosses_open"]


def test_streamlined_sneaks_at_the_nearest_square_and_hides_at_the_first_with_cover(library):
    streamlined = library.rulesets["streamlined-stealth"]
    past = "board.size=9x4&o1.at=4,2&s1.at=1,1;7,1&task=sneak"
    assert second_check(streamlined, past).facts["observer.distance"] == 5
    bushes = "board.size=9x3&board.brush=2,1,5,1&o1.at=8,1&s1.at=0,1;1,1,2,1,3,1,4,1"
    pair = second_check(streamlined, f"{bushes.replace('8,1&', '0,0&')}&task=hide-then-sneak")
    assert pair.sighting.square == (2, 1)
    pair = second_check(streamlined, f"{bushes}&task=hide-then-sneak")
    assert (pair.facts["observer.distance"], pair.facts["observer.route_distance"]) == (35, 20)


@pytest.mark.parametrize(
    ("game", "link", "who", "taps", "expected"),
    [
        ("pathfinder-1e", "", "s1", [(0, 0), (7, 0)], "0,0;3,0;6,0;7,0"),
        ("pathfinder-1e", "&move=full", "s1", [(0, 0), (7, 0)], "0,0;6,0;7,0"),
        ("pathfinder-1e", "", "s1", [(0, 0), (4, 4)], "0,0;2,2;4,4"),
        ("pathfinder-1e", "&board.brush=1,0,2,0", "s1", [(0, 0), (4, 0)], "0,0;1,0;3,0;4,0"),
        ("pathfinder-1e", "", "s1", [(0, 0), (0, 1), (1, 1), (1, 0)], "0,0;0,1,1,1,1,0"),
        ("saga-edition", "", "s1", [(0, 0), (4, 4)], "0,0;3,3;4,4"),
        ("pathfinder-1e", "", "o1", [(0, 0), (7, 0)], "0,0;3,0;6,0;7,0;6,0;3,0"),
        ("pathfinder-1e", "", "o1", [(0, 0), (2, 0), (2, 4)], "0,0;2,0;2,3;2,4;2,3;2,0"),
        ("pathfinder-1e", "", "o1", [(0, 0), (2, 0), (2, 2), (0, 0)], "0,0;2,0;2,2"),
        ("pathfinder-1e", "", "s1", [(0, 0), (1, 0), (3, 0)], "0,0;3,0"),
        ("pathfinder-1e", "", "s1", [(0, 0), (1, 0), (2, 1)], "0,0;1,0,2,1"),
    ],
)
def test_a_tapped_path_becomes_checks(library, game, link, who, taps, expected):
    scene = with_path(scene_at(library.rulesets[game], f"board.size=9x5{link}"), who, taps)
    assert scene_texts(scene)[f"{who}.at"] == expected


def test_a_path_keeps_its_roll_where_the_game_does_and_never_crosses_a_wall(library):
    scene = scene_at(library.rulesets["dnd-5e-2014"], "board.size=9x5&board.walls=8,0,8,5")
    assert with_path(scene, "s1", [(0, 0), (7, 0)]).table.rolls == "kept"
    with pytest.raises(StealthbookError, match="no way to square 8,0"):
        with_path(scene, "s1", [(0, 0), (8, 0)])


def test_an_opened_door_and_swapped_sides_keep_the_board(pathfinder):
    link = (
        "board.size=6x3&board.walls=3,0,3,3&board.doors=3,1,3,2&o1.at=0,1&o1.size=large&s1.at=5,1"
    )
    scene = scene_at(pathfinder, link)
    assert Matrix(scene).allowed and not Matrix(with_door_used(scene, 0, is_open=False)).allowed
    texts = scene_texts(swapped(scene))
    assert (texts["s1.at"], texts["s1.space"], texts["o1.at"]) == ("0,1", "2", "5,1")


@pytest.mark.parametrize("is_lit", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_shading_is_her_chance_if_she_stood_on_each_square(library, game, is_lit):
    ruleset = library.rulesets[game]
    link = f"{seeded_link(ruleset, GAMES.index(game), is_lit=is_lit)}&s2.task=waits"
    shaded = finished(shading(scene_at(ruleset, link), "s1"))
    assert len(shaded.chances) + len(shaded.exposed) >= 9 * 6 - 5
    for column, row in [*shaded.chances, *shaded.exposed]:
        answer = calculate(ruleset, f"{link}&s1.at={column},{row}").as_json()
        chance = Fraction(answer["success"]) if answer["allowed"] else 0
        assert chance == shaded.chances.get((column, row), 0), (column, row)


def test_shading_tells_apart_where_she_cannot_hide(pathfinder):
    shaded = finished(shading(scene_at(pathfinder, GAP), "s1"))
    assert {(2, 2), (5, 0)} <= shaded.exposed
    assert shaded.chances[2, 0] == beats(3)
    assert (7, 2) not in shaded.exposed | shaded.chances.keys()
