"""The geometry: known cases, a slow geometry on seeded boards, and turning and mirroring."""

from collections import Counter
from itertools import compress, product
from random import Random

import pytest

from calculators.board import HEADINGS, Block, Board
from calculators.geometry.floor import Floor
from calculators.geometry.light import lit_from
from calculators.geometry.measure import distance
from calculators.geometry.outlook import outlook_from
from calculators.geometry.sight import Method, view
from calculators.geometry.sound import Barriers, barriers
from calculators.geometry.ways import walk, way_round
from tests.board import slow_geometry as slow
from tests.board.random_boards import SYMMETRIES, Turned, random_board, random_square

CORNERS, CENTRES = Method("corners", 3, 6), Method("centres", 3, 6)
OBSTACLES = ("wall", "low", "brush", "creature")


def met(seen):
    if seen.is_walled_off:
        return "walled off"
    return {name: seen.meeting(name) for name in OBSTACLES if seen.meeting(name)}


def lines(*numbers):
    return tuple(
        tuple((round(x * 100), round(y * 100)) for x, y in zip(n[::2], n[1::2], strict=True))
        for n in numbers
    )


@pytest.mark.parametrize(
    ("picture", "by_corners", "by_centres"),
    [
        ("#### O..S ####", {}, {}),
        ("S#### ....O", {"wall": 2}, {"wall": 1}),
        ("O#### ....S", {}, {"wall": 1}),
        ("O..S#", {}, {}),
        ("O# .S", {}, {}),
        ("O# #S", "walled off", "walled off"),
        ("O.. #.. #S.", {}, {"wall": 1}),
        ("O.#.S", "walled off", "walled off"),
        ("O..=S", {"low": 2}, {"low": 1}),
        ("S..=O", {}, {}),
        ("O.=.S", {"low": 2}, {"low": 1}),
        ("O.......=......S", {}, {}),
        ("...=. O..=S ...=.", {"low": 4}, {"low": 1}),
        ("O.*.S", {"brush": 2}, {"brush": 1}),
        ("O.cS", {"creature": 2}, {"creature": 1}),
        ("S. .c .O", {}, {"creature": 1}),
        ("Oc cS", {}, {}),
    ],
)
def test_the_cases_that_tables_argue_over(picture, by_corners, by_centres):
    rows = picture.split()
    found = dict.fromkeys("OS#=*c.", ())
    for (y, row), x in product(enumerate(rows), range(len(rows[0]))):
        found[row[x]] += (Block.of((x, y)),)
    board = Board(len(rows[0]), len(rows), solid=found["#"], low=found["="], brush=found["*"])
    for method, expected in ((CORNERS, by_corners), (CENTRES, by_centres)):
        assert met(view(Floor(board), *found["O"], *found["S"], method, found["c"])) == expected


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        ({"walls": lines((3, 0, 3, 1), (3, 1, 3, 3))}, "walled off"),
        ({"walls": lines((3, 0, 3, 1.44), (3, 1.48, 3, 3))}, {"wall": 4}),
        ({"walls": lines((3, 0, 3, 3)), "windows": lines((3, 1, 3, 2))}, {}),
        ({"walls": lines((3, 0, 3, 3)), "open_doors": lines((3, 1, 3, 2))}, {}),
        ({"walls": lines((3, 0, 3, 3)), "doors": lines((3, 1, 3, 2))}, "walled off"),
        ({"walls": lines((1.8, 0, 1.8, 3))}, "walled off"),
        ({"walls": lines((5.8, 0, 5.8, 3))}, {}),
    ],
    ids=["joint", "slit", "window", "open door", "door", "through his square", "behind, in hers"],
)
def test_thin_walls(drawn, expected):
    floor = Floor(Board(7, 3, **drawn))
    assert met(view(floor, Block.of((1, 1)), Block.of((5, 1)), CORNERS)) == expected


def test_distance_by_each_way_of_counting_diagonals():
    assert [distance(Block.of((0, 0)), Block.of((4, 4)), n) for n in (2, 3, 4)] == [4, 6, 8]
    assert distance(Block.of((4, 0), 2), Block.of((10, 1)), 3) == 5


def test_what_sound_goes_through_or_round():
    board = Board(9, 3, lines((2, 0, 2, 2)), lines((4, 1, 4, 2)), solid=(Block(5, 1, 6, 1),))
    one, other = Block.of((0, 1)), Block.of((8, 1))
    assert barriers(Floor(board), one, other) == Barriers(solids=2, walls=1, doors=1)
    # Down to the bottom row and up again: two diagonals and six straight steps.
    assert way_round(Floor(board), one, other, 3) == 9
    shut = Floor(Board(3, 1, doors=lines((1, 0, 1, 1))))
    assert way_round(shut, Block.of((0, 0)), Block.of((2, 0)), 3) is None
    assert walk(shut, (0, 0), (2, 0), 3) == [(1, 0), (2, 0)]


def test_nobody_steps_diagonally_past_a_corner():
    floor = Floor(Board(2, 2, solid=(Block.of((1, 0)),)))
    assert walk(floor, (0, 0), (1, 1), 3) == [(0, 1), (1, 1)]
    assert walk(floor, (0, 0), (1, 0), 3) is None


def slow_view(board, own, target, others):
    """What the lines from the best corner meet, and whether any of the sixteen is clear."""
    walls = slow.opaque(board)
    low, brush = ({b[:2] for b in blocks} - {own, target} for blocks in (board.low, board.brush))
    views = []
    targets = slow.corners(walls, target)
    for eye in slow.corners(walls, own):
        meets = Counter()
        for corner in targets:
            if not slow.is_clear(walls, eye, slow.centre(own), corner, slow.centre(target)):
                meets["wall"] += 1
            elif slow.passes_through(eye, corner, low):
                meets["low"] += 1
            elif slow.passes_through(eye, corner, brush):
                meets["brush"] += 1
            elif any(slow.passes_through(eye, corner, {other}) for other in others):
                meets["creature"] += 1
        views.append(meets)
    best = min(views, key=lambda m: (m["wall"] + m["low"], m["wall"], m["brush"], m["creature"]))
    return dict(best), any(meets["wall"] < 4 for meets in views)


@pytest.mark.parametrize("off_grid", [False, True])
def test_views_and_light_agree_with_the_slow_geometry(off_grid, seeds=range(50)):
    kinds = Counter()
    for seed in seeds:
        random = Random(seed)
        board = random_board(random, off_grid=off_grid)
        own, target, other = (random_square(random, board) for _ in range(3))
        floor, walls = Floor(board), slow.opaque(board)
        seen = view(floor, Block.of(own), Block.of(target), Method(), [Block.of(other)])
        best, is_seen = slow_view(board, own, target, {other} - {own, target})
        ends = [slow.centre(square) for square in (own, own, target, target)]
        is_lit = slow.is_clear(walls, *ends)
        assert (lit_from(floor, Block.of(own), Block.of(target), 3) is not None) == is_lit, seed
        if is_seen or is_lit:
            assert met(seen) == best, seed
        elif not any(cuts_into(square, walls) for square in (own, target)):
            assert seen.is_walled_off != slow.has_gap(walls, own, target), seed
        kinds.update(["walled off"] if seen.is_walled_off else list(best) or ["open"])
    assert set(kinds) == {"walled off", "open", *OBSTACLES}


@pytest.mark.parametrize("off_grid", [False, True])
def test_the_squares_at_a_corner_share_its_lines_and_keep_their_own_sides(off_grid):
    """One observer looks at every square in turn, as in shading."""
    for seed in range(3):
        random = Random(seed)
        board = random_board(random, 5, 4, off_grid=off_grid)
        floor, walls, own = Floor(board), slow.opaque(board), random_square(random, board)
        eyes = slow.corners(walls, own)
        for target in set(Block(0, 0, 4, 3).squares) - floor.solid:
            ends = product(eyes, slow.corners(walls, target))
            homes = slow.centre(own), slow.centre(target)
            expected = {(a, b) for a, b in ends if slow.is_clear(walls, a, homes[0], b, homes[1])}
            found = {
                (eye[:2], corner[:2])
                for eye, are_clear in outlook_from(floor, own).lines_to(target)
                for corner in compress(floor.corners(target), are_clear)
            }
            assert found == expected, (seed, target)


def cuts_into(square, walls):
    return any(slow.passes_through(*wall, {square}) for wall in walls)


def test_gaps_agree_with_the_slow_geometry(seeds=range(60)):
    """Two walls across the board, each with a slit that the corners' lines mostly miss."""
    answers = Counter()
    for seed in seeds:
        random = Random(seed)
        walls = []
        for x in (random.choice([100, 150, 200]), random.choice([250, 300, 400])):
            y, lean = random.randrange(10, 280), random.choice([0, 30])
            walls += [((x, 0), (x, y)), ((x, y + random.randrange(5, 20)), (x - lean + 30, 300))]
        board = Board(6, 3, tuple(walls))
        own, target = (0, random.randrange(3)), (5, random.randrange(3))
        seen = view(Floor(board), Block.of(own), Block.of(target), Method())
        if seen.is_walled_off or seen.meeting("wall") == 4:
            assert seen.is_walled_off != slow.has_gap(walls, own, target), seed
            answers[seen.is_walled_off] += 1
    assert min(answers[True], answers[False]) >= 5


def test_turning_or_mirroring_changes_nothing(seeds=range(40)):
    for seed in seeds:
        random = Random(seed)
        board = random_board(random, 8, 6, off_grid=seed % 2, pieces=12)
        sides = [random.choice([1, 1, 2]) for _ in range(4)]
        spaces = [Block.of((random.randrange(7), random.randrange(5)), side) for side in sides]
        faces = random.choice(list(HEADINGS))
        answers = []
        for symmetry in SYMMETRIES:
            turned = Turned(board, symmetry)
            floor, (one, other, *rest) = Floor(turned.board), map(turned.block, spaces)
            answers.append(
                (
                    [met(view(floor, one, other, method, rest)) for method in (CORNERS, CENTRES)],
                    barriers(floor, one, other),
                    way_round(floor, one, other, 3),
                    lit_from(floor, one, other, 3),
                    lit_from(floor, one, other, 3, (turned.heading(faces), 200)),
                )
            )
        assert answers == answers[:1] * 8, seed
