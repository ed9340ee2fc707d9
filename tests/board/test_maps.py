"""Universal VTT files, in the engine and through `stealthbook read`."""

import json
from math import cos, sin, tau
from random import Random

import pytest
from typer.testing import CliRunner

from calculators.board import Block
from calculators.geometry.floor import Floor
from calculators.geometry.sight import Method, view
from calculators.importing import SourceError
from calculators.importing.maps import map_text, read_map
from stealthbook.commands.cli import app


def points(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def a_map(size=(8, 6), origin=(0, 0), **fields):
    resolution = {"map_origin": points(*origin)[0], "map_size": points(*size)[0]}
    return {"format": 0.3, "resolution": resolution, "image": "iVBORw0KGgo="} | fields


CROPPED = a_map(
    origin=(2, 1),
    line_of_sight=[points(6, -9, 6, 2), points(6, 3, 6, 4.625), points(40, 40, 50, 40)],
    portals=[{"bounds": points(6, 2, 6, 3)}, {"bounds": points(6, 5, 6, 6), "closed": False}],
    lights=[{"position": point, "range": 8} for point in points(3.5, 2.5, 30, 30)],
)


@pytest.fixture
def read(library):
    return lambda data, game="pathfinder-1e": read_map(library.rulesets[game], json.dumps(data))


def test_a_cropped_map_is_moved_to_its_picture_and_cut_to_it(read):
    found = read(CROPPED).as_json()
    assert found["board"] == {
        "board.size": "8x6",
        "board.walls": "4,0,4,1;4,2,4,3.62",
        "board.doors": "4,1,4,2",
        "board.windows": "4,4,4,5",
        "board.lights": "20,1,1",
    }
    notes = " ".join(found["notes"])
    assert all(words in notes for words in ("outside the picture", "1 window", "1 light"))
    assert read(CROPPED, "saga-edition").as_json()["board"]["board.lights"] == "4,1,1"


def test_a_map_with_no_walls_says_so(read):
    found = read(a_map(line_of_sight=[], portals=[]))
    assert found.as_json()["board"] == {"board.size": "8x6"}
    assert "no walls" in found.notes[0]


def test_a_cave_is_simplified_and_stays_sealed(read):
    random, count = Random(1), 6000
    radii = [12 + 1.5 * sin(9 * n * tau / count) + random.random() / 40 for n in range(count)]
    rim = [
        (15 + r * cos(n * tau / count), 15 + r * sin(n * tau / count)) for n, r in enumerate(radii)
    ]
    pieces = [points(*a, *b) for a, b in zip(rim, [*rim[1:], rim[0]], strict=True)]
    # It ends on the cave's wall, but on none of that wall's points.
    ends = [(a + b) / 2 for n in (1400, 4400) for a, b in zip(rim[n], rim[n + 1], strict=True)]
    found = read(a_map((30, 30), line_of_sight=[*pieces, points(*ends)]))
    assert sum(len(line) - 1 for line in found.board.walls) < 300
    assert "simplified" in " ".join(found.notes)
    floor, west = Floor(found.board), Block.of((10, 15))
    outside = [(0, 0), (29, 29), (0, 15), (15, 0)]
    for square in [*outside, *((x, y) for x in (18, 20) for y in range(7, 24))]:
        assert view(floor, west, Block.of(square), Method()).is_walled_off, square
    assert not view(floor, west, Block.of((8, 12)), Method()).is_walled_off


def test_a_crack_beside_a_door_is_closed(read):
    walls = [points(4, 0, 4, 2.48), points(4, 3.5, 4, 6)]
    found = read(a_map(line_of_sight=walls, portals=[{"bounds": points(4, 2.5, 4, 3.5)}]))
    assert view(Floor(found.board), Block.of((1, 2)), Block.of((6, 2)), Method()).is_walled_off


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (a_map((201, 10)), "201 × 10 squares"),
        (a_map((0, 10)), "0 × 10 squares"),
        ({"walls": [], "grid": {"size": 100}}, "a Foundry scene"),
        ({"rects": [], "doors": []}, "One Page Dungeon"),
        ([1, 2], "has no map"),
        (a_map(line_of_sight=[[{"x": 1}]]), "line_of_sight.y"),
        (a_map(lights=[{"position": {"x": 1, "y": 1e999}}]), "lights.position.y"),
        (a_map(line_of_sight=[points(1, 1) * 100_001]), "100,000 points"),
        (b"", "empty"),
        (b'{"resolution": {"map_si', "cut short"),
        (b"PK\x03\x04", "zip"),
        (b"\x89PNG\r\n", "a picture"),
        (b"[" * 100_000, "not a map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_used_is_refused_by_name(library, contents, words):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    with pytest.raises(SourceError, match=words):
        read_map(library.rulesets["pathfinder-1e"], map_text(data))


def any_json(random, depth=0):
    plain = [None, True, 0, -3, 2.5, 1e308, 10**400, float("nan"), "", "7", "x", [], {}]
    if depth > 2 or random.random() < 0.6:
        return random.choice(plain)
    values = [any_json(random, depth + 1) for _ in range(random.randrange(4))]
    names = random.sample(["x", "y", "bounds", "position", "range", "resolution"], len(values))
    return values if random.random() < 0.5 else dict(zip(names, values, strict=True))


def damaged(random, value):
    if random.random() < 0.03:
        return any_json(random)
    if isinstance(value, dict):
        return {key: damaged(random, inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [damaged(random, inner) for inner in value]
    return random.uniform(-3, 12) if random.random() < 0.2 else value


def test_any_json_gives_a_board_or_a_clear_error(read):
    outcomes = set()
    for seed in range(1500):
        random = Random(seed)
        try:
            found = read(damaged(random, CROPPED) if seed % 5 else any_json(random))
        except SourceError as error:
            assert str(error).startswith("This ") and str(error).endswith("."), seed
            outcomes.add("error")
        else:
            assert all(found.board.holds(lamp.square) for lamp in found.board.lights), seed
            outcomes.add("board")
    assert outcomes == {"board", "error"}


def test_the_command_prints_a_map_whatever_its_name(tmp_path, read):
    for name in "keep.DD2VTT", "keep.json":
        (tmp_path / name).write_text(json.dumps(CROPPED, indent=1), "utf-8-sig")
        result = CliRunner().invoke(app, ["read", "pathfinder-1e", str(tmp_path / name), "--json"])
        assert json.loads(result.stdout) == read(CROPPED).as_json()
    result = CliRunner().invoke(app, ["read", "pathfinder-1e", str(tmp_path / name)])
    assert result.stdout.startswith("8 × 6 squares: 2 pieces of wall, 1 door, 1 window and 1 light")


def test_the_command_refuses_a_map_over_the_limit(tmp_path):
    with (tmp_path / "huge.uvtt").open("wb") as file:
        file.truncate(100_000_001)
    result = CliRunner().invoke(app, ["read", "pathfinder-1e", str(tmp_path / "huge.uvtt")])
    assert "over 100 MB" in str(result.exception) + result.output
