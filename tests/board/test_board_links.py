"""A board in a link: its keys, what outranks what, and that it answers as typed values do."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from calculators import StealthbookError, calculate
from calculators.board import HEADINGS, Block, Lamp
from calculators.link.board_text import board_texts
from calculators.link.fragment import join, split
from calculators.link.keys import link_name
from calculators.link.reading import problems_in, read_link
from calculators.link.values import write_value
from calculators.link.writing import scene_texts
from calculators.modifiers.matrix import Matrix
from calculators.page.session import Session
from calculators.play.overlay import scene_at
from calculators.rules.inputs import scope_of
from calculators.rules.scale import scale_of
from calculators.scene.board import square_named, without_board
from tests.board.random_boards import SYMMETRIES, Turned, random_board, random_square
from tests.view.table import GAMES, TEMPLATES

CORNER = "board.size=5x2&board.solid=1,0,4,0&s1.at=0,0&o1.at=4,1"
CORRIDOR = "board.size=4x3&board.walls=0,1,4,1;0,2,4,2&o1.at=0,1&s1.at=3,1"


@pytest.fixture
def pathfinder(library):
    return library.rulesets["pathfinder-1e"]


def first_pair(ruleset, link):
    return Matrix(scene_at(ruleset, link)).pairs[0][0]


def rewritten(ruleset, link):
    return split(join(scene_texts(read_link(ruleset, link))))


@pytest.mark.parametrize(
    ("link", "cover", "is_from_the_board"),
    [
        ("board.size=4x3&o1.at=0,1&s1.at=3,1", "cover", False),
        (CORRIDOR, "none", True),
        (f"{CORRIDOR}&scene.cover=cover", "cover", False),
        (f"{CORRIDOR}&cover=cover", "cover", False),
        (f"{CORNER}&scene.cover=none", "cover", True),
        (f"{CORNER}&cover=none", "none", False),
        (f"{CORNER}&o1.s1.cover=improved", "improved", False),
        (f"{CORNER}&scene.cover=total-concealment", "total-concealment", False),
    ],
)
def test_what_outranks_what(pathfinder, link, cover, is_from_the_board):
    for text in link, join(rewritten(pathfinder, link)):
        pair = first_pair(pathfinder, text)
        assert (pair.facts["cover"], "cover" in pair.sighting.values) == (cover, is_from_the_board)


def test_a_pair_has_the_lines_that_were_tested(pathfinder):
    lines = first_pair(pathfinder, CORNER).sighting.lines
    assert {line.end: line.meets for line in lines} == {
        (0, 0): "wall",
        (100, 0): "wall",
        (100, 100): "",
        (0, 100): "",
    }


def test_sound_takes_the_easier_of_the_wall_and_the_way_round(pathfinder):
    def heard(rows):
        link = f"board.size=5x{rows}&board.walls=2,0,2,{rows - 1}&o1.at=0,0&s1.at=4,0"
        return first_pair(pathfinder, link).sighting.values

    assert heard(4) == {"observer.distance": 40, "cover": "total"}
    assert heard(16) == {"observer.distance": 20, "observer.wall": 1, "cover": "total"}


def test_every_key_is_written_as_it_was_read_and_nothing_worked_out_is(pathfinder):
    link = (
        "v=1&stealth=0&s1.at=0,1;1,2,2,2,3,1&o1.perception=0&o1.size=huge&o1.at=5,0;5,1&o1.faces=sw"
        "&o1.space=2&board.size=9x4&board.walls=0,1,4.25,1,4,4;-1,0,0.5,0&board.doors=6,0,6,1"
        "&board.open_doors=7,0,7,1&board.windows=8,0,8,1&board.solid=4,2;1,0,4,0&board.low=8,3"
        "&board.brush=0,3,2,3&board.lights=torch,5,3;15,0,0;bullseye,1,1,e"
    )
    assert rewritten(pathfinder, link) == split(link)
    bare = scene_texts(without_board(read_link(pathfinder, link)))
    assert bare == split("v=1&stealth=0&o1.perception=0")


def test_stages_share_the_routes_board_unless_given_their_own(pathfinder):
    link = (
        "board.size=9x4&board.walls=3,0,3,4&board.doors=3,1,3,2&stage1.s1.at=0,0"
        "&stage2.board.doors=&stage2.board.open_doors=3,1,3,2"
        "&stage3.board.size=5x5&stage3.board.walls=3,0,3,4&stage4.board.size="
    )
    route = read_link(pathfinder, link)
    shared, opened, own, none = (stage.board for stage in route.stages)
    assert shared == route.board and none is None
    assert opened == replace(shared, doors=(), open_doors=shared.doors)
    assert own == replace(shared, columns=5, rows=5, doors=())
    texts = rewritten(pathfinder, link)
    assert read_link(pathfinder, join(texts)) == route
    assert "stage1.board.walls" not in texts


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("s1.at=1,1", "s1.at: this needs a board"),
        ("board.size=201x3", "1 to 200 squares"),
        ("board.size=big", "columns by rows"),
        ("board.size=4x4&o1.at=4,0", "off the board, whose squares are 0,0 to 3,3"),
        ("board.size=4x4&board.walls=1,2,3", "not a line through corners"),
        ("board.size=4x4&board.lights=torh,1,1", "Did you mean “torch”"),
        ("board.size=4x4&board.wall=0,0,1,1", "Did you mean “board.walls”"),
        ("board.size=4x4&o1.faces=up", "not one of"),
        ("board.size=4x4&board.walls=" + "0,0,1,1," * 4001 + "0,0", "8,000 pieces"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_named_and_kept(pathfinder, link, words):
    assert words in "\n".join(problems_in(read_link(pathfinder, link)))
    assert split(link).items() <= rewritten(pathfinder, link).items()


def test_any_board_text_gives_a_board_or_a_clear_error(pathfinder):
    good = split(f"{CORNER}&board.walls=2,1,2.5,2&board.doors=3,1,3,2&board.lights=20,0,1")
    good |= {"board.low": "1,1", "board.brush": "2,1,3,1", "o1.faces": "w", "s1.space": "1"}
    bits = [*"0123456789,,,;;.-x ", "1e9", "nan", "inf", "٣", "²", "torch", "9" * 30, "\0", "ne"]
    outcomes = Counter()
    for seed in range(600):
        random = Random(seed)
        texts = dict(good)
        for key in random.sample(list(good), random.randint(1, 2)):
            cut = random.randrange(len(texts[key]) + 1)
            noise = "".join(random.choices(bits, k=random.randrange(3)))
            texts[key] = texts[key][:cut] + noise + texts[key][cut + random.randrange(2) :]
        try:
            calculate(pathfinder, join(texts)).as_json()
            outcomes["board"] += 1
        except StealthbookError as error:
            assert str(error).split(":")[0] in good, seed
            outcomes["error"] += 1
    assert min(outcomes["board"], outcomes["error"]) > 50


def seeded_link(ruleset, seed, symmetry=SYMMETRIES[0], *, is_lit):
    random = Random(seed)
    board = random_board(random, 9, 6, off_grid=seed % 2)
    squares = [random_square(random, board) for _ in range(6)]
    if is_lit:
        kinds = scale_of(ruleset).lights
        board = replace(board, lights=(Lamp(random.choice([*kinds, 10]), squares[5]),))
    turned = Turned(board, symmetry)
    texts = board_texts(turned.board)
    for who, square in zip(("s1", "s2", "o1", "o2"), squares, strict=False):
        texts[f"{who}.at"] = "{},{}".format(*turned.square(square))
        texts[f"{who}.faces"] = turned.heading(random.choice(list(HEADINGS)))
        texts[f"{who}.{'stealth' if who[0] == 's' else 'perception'}"] = str(random.randrange(9))
        if is_lit and random.random() < 0.3:
            texts[f"{who}.carries"] = random.choice(kinds)
    if is_lit and "light" in ruleset.inputs:
        texts["scene.light"] = "dark"
    return join(texts)


def answers(scene):
    rows = Matrix(scene).pairs
    return [(pair.check, [one.id for one in pair.forbidden]) for row in rows for pair in row]


@pytest.mark.parametrize("game", GAMES)
def test_a_board_answers_as_the_same_values_typed(library, game):
    ruleset, given = library.rulesets[game], set()
    for seed in range(25):
        scene = scene_at(ruleset, seeded_link(ruleset, seed, is_lit=False))
        texts = scene_texts(without_board(scene))
        for sneak, row in enumerate(Matrix(scene).pairs, 1):
            for observer, pair in enumerate(row, 1):
                for key, value in pair.sighting.values.items():
                    owner = f"o{observer}.s{sneak}"
                    if not ruleset.inputs[key].part.per_pair:
                        owner = f"s{sneak}" if scope_of(key) == "sneak" else f"o{observer}"
                    texts[f"{owner}.{link_name(key)}"] = write_value(value)
                    given.add((key, value))
        typed = scene_at(ruleset, join(texts))
        assert not typed.mistakes and typed.board is None
        assert answers(scene) == answers(typed), seed
    assert len(given) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_turning_or_mirroring_a_board_changes_no_answer(library, game):
    ruleset = library.rulesets[game]
    for seed in range(6):
        links = [seeded_link(ruleset, seed, symmetry, is_lit=True) for symmetry in SYMMETRIES]
        first, *others = (answers(scene_at(ruleset, link)) for link in links)
        assert others == [first] * 7, seed


def test_a_tapped_square_is_a_guess_near_the_attacker_or_none(library):
    guess = library.rulesets["streamlined-stealth"].inputs["observer.guess"].part
    taps = [(5, 5), (6, 4), (3, 7), (8, 5), (0, 0)]
    assert [square_named(guess, Block.of((5, 5)), tap) for tap in taps] == [
        "c3",
        "d2",
        "a5",
        "none",
        "none",
    ]


@pytest.mark.parametrize(
    ("lights", "is_lit"),
    [("torch,0,1", True), ("40,0,1", True), ("torch,0,1&board.walls=2,0,2,3", False)],
)
def test_a_players_link_has_the_light_on_her_square_and_no_board(pathfinder, lights, is_lit):
    link = f"board.size=13x3&scene.light=dark&s1.at=6,1&o1.at=12,1&board.lights={lights}"
    hers = Session(pathfinder, TEMPLATES).handle({"link": link})["playerLink"]
    assert ("carries" in hers) == is_lit and "board" not in hers and ".at=" not in hers
