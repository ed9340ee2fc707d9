"""A Universal VTT file (`.dd2vtt`, `.df2vtt`, `.uvtt`), as a board.

The file's picture is never looked at. The page cuts it out before it sends the rest.
"""

import json
import re
from dataclasses import replace
from math import ceil, floor, isfinite
from typing import Any, NamedTuple

from calculators.board import MAX_LIGHTS, MAX_RADIUS, MAX_SIDE, UNIT, Board, Lamp, Polyline
from calculators.errors import LinkError
from calculators.importing.formats import SourceError
from calculators.importing.maps_walls import Position, clipped, simplified
from calculators.link.board_text import LINES, PREFIX, board_texts, with_part
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.wording import counted

MAX_MAP_BYTES = 100_000_000
MAP_TOO_LARGE = (
    f"This map is too large: over {MAX_MAP_BYTES // 10**6} MB. Export a smaller picture."
)
MAP_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
MAX_POINTS = 100_000
MAX_TEXT = 48_000
"""What a map may take of a link, which must hold the creatures too."""
TOLERANCES = (5, 10, 20, 35)
"""How far a wall may be moved to simplify it, in hundredths of a square: the first that serves."""
CROPPED = "Walls and doors outside the picture were left out."
OBJECTS = "Pillars and furniture that block sight became walls."
SIMPLIFIED = "Curved walls were simplified."
NEEDS_DARK = "Its lights matter once you make the scene dim or dark."
ROUTINE_NOTES = CROPPED, OBJECTS, SIMPLIFIED, NEEDS_DARK
"""Notes that ask nothing of a GM who can see the board."""

_WANTED = "Export the map as Universal VTT (.dd2vtt, .df2vtt or .uvtt)."
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, such as a Dungeon Scrawl file",
    b"\x89PNG": "a picture, which has no walls",
    b"\xff\xd8\xff": "a picture, which has no walls",
    b"RIFF": "a picture, which has no walls",
    b"%PDF": "a PDF",
}
_OTHER_KINDS = {
    "a Foundry scene": {"walls", "grid"},
    "a One Page Dungeon": {"rects", "doors"},
    "a Dungeon Scrawl map": {"state", "data"},
    "Dungeondraft's own file": {"header", "world"},
    "an exported character": {"system", "items"},
    "a Pathbuilder character": {"build"},
}
_MAP_FIELD = re.compile(rb'"(?:map_size|line_of_sight|walls|rects)"\s*+:\s*+[{\[]')


class Map(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    picture_size: Position
    """The squares that its picture covers. The board's are these, rounded up."""

    def as_json(self) -> dict[str, Any]:
        return {"board": board_texts(self.board), "notes": list(self.notes)}


def is_map(name: str, start: bytes) -> bool:
    """Whether a file with this name and these first bytes is meant as a map, of any kind."""
    return name.lower().endswith((*MAP_SUFFIXES, ".ds")) or bool(_MAP_FIELD.search(start))


def map_text(data: bytes) -> str:
    """A map file's text. Raises `SourceError`."""
    if len(data) > MAX_MAP_BYTES:
        raise SourceError(MAP_TOO_LARGE)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise SourceError(f"This is {kind}. {_WANTED}")
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise SourceError(f"This is not UTF-8 text. {_WANTED}") from None


def read_map(ruleset: Ruleset, text: str) -> Map:
    """The board in a file's text, with or without its picture. Raises `SourceError`."""
    data = _document(text)
    resolution = data["resolution"]
    size = _position(resolution.get("map_size"), "resolution.map_size")
    origin = _position(resolution.get("map_origin") or {"x": 0, "y": 0}, "resolution.map_origin")
    columns, rows = (ceil(round(side, 2)) for side in size)
    if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        cause = f"This map is {size[0]:g} × {size[1]:g} squares."
        raise SourceError(f"{cause} A board has 1 to {MAX_SIDE} each way.")
    reader = _MapReader(origin, Board(columns, rows))
    walls = reader.lines(data, "line_of_sight")
    objects = reader.lines(data, "objects_line_of_sight")
    doors, windows = reader.portals(data)
    lights = reader.lights(data, scale_of(ruleset).square)
    drawn = Board(columns, rows, (*walls, *objects), doors, windows=windows)
    board, is_simplified = _simplified_to_fit(drawn)
    notes = []
    if not board.is_drawn:
        notes.append("This map has no walls. Draw them, or set cover by hand.")
    if reader.is_cropped:
        notes.append(CROPPED)
    if objects:
        notes.append(OBJECTS)
    if is_simplified:
        notes.append(SIMPLIFIED)
    if windows:
        notes.append(f"Read {counted(len(windows), 'window')}. The file saves an open door as one.")
    if reader.lights_left_out:
        notes.append(f"Left out {counted(reader.lights_left_out, 'light')}, off the map or unlit.")
    if len(lights) > MAX_LIGHTS:
        notes.append(f"Only the first {MAX_LIGHTS} of its {len(lights)} lights were kept.")
    if lights:
        notes.append(NEEDS_DARK)
    return Map(replace(board, lights=tuple(lights[:MAX_LIGHTS])), tuple(notes), size)


def _document(text: str) -> dict[str, Any]:
    if len(text) > MAX_MAP_BYTES:
        raise SourceError(MAP_TOO_LARGE)
    if not text or text.isspace():
        raise SourceError(f"This file is empty. {_WANTED}")
    # Counted before anything is parsed, so that a refusal is quick.
    if text.count(",") > 4 * MAX_POINTS or text.count('"x"') > MAX_POINTS:
        raise SourceError(f"This map has over {MAX_POINTS:,} points. Export a part of it.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        is_json = text[:100].lstrip("\ufeff \t\r\n").startswith("{")
        cause = f"damaged or cut short, at line {error.lineno}" if is_json else "not a map"
        raise SourceError(f"This file is {cause}. {_WANTED}") from None
    except (RecursionError, ValueError):
        raise SourceError(f"This file is not a map. {_WANTED}") from None
    if isinstance(data, dict) and isinstance(data.get("resolution"), dict):
        return data
    fields = set(data) if isinstance(data, dict) else set()
    kinds = (kind for kind, needed in _OTHER_KINDS.items() if needed <= fields)
    raise SourceError(f"This is {next(kinds, 'JSON, but has no map’s `resolution`')}. {_WANTED}")


def _number(value: Any, where: str) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = float("nan")
    if isinstance(value, bool) or not isfinite(number) or abs(number) > 10**6:
        raise SourceError(f"This map is damaged: `{where}` is not a usable number.")
    return number


def _position(value: Any, where: str) -> Position:
    if not isinstance(value, dict):
        raise SourceError(f"This map is damaged: `{where}` needs an x and a y.")
    return _number(value.get("x"), f"{where}.x"), _number(value.get("y"), f"{where}.y")


def _list(value: Any, where: str, of: type = object) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(entry, of) for entry in value):
        raise SourceError(f"This map is damaged: `{where}` is not the list that it should be.")
    return value


class _MapReader:
    """Moves what a file holds onto the board, and keeps count of what falls off it."""

    def __init__(self, origin: Position, board: Board) -> None:
        self._origin, self._board = origin, board
        self.is_cropped = False
        self.lights_left_out = 0

    def _placed(self, value: Any, where: str) -> Position:
        x, y = _position(value, where)
        return x - self._origin[0], y - self._origin[1]

    def _line(self, points: Any, where: str) -> list[Polyline]:
        line = [self._placed(point, where) for point in _list(points, where)]
        columns, rows = self._board.columns, self._board.rows
        margin = 1 / UNIT
        for x, y in line:
            if not (-margin <= x <= columns + margin and -margin <= y <= rows + margin):
                self.is_cropped = True
        return clipped(line, columns, rows)

    def lines(self, data: dict[str, Any], field: str) -> list[Polyline]:
        return [part for line in _list(data.get(field), field) for part in self._line(line, field)]

    def portals(self, data: dict[str, Any]) -> tuple[tuple[Polyline, ...], tuple[Polyline, ...]]:
        """The doors and the windows. One that does not say that it is open is a closed door."""
        doors: list[Polyline] = []
        windows: list[Polyline] = []
        for portal in _list(data.get("portals"), "portals", dict):
            if not portal.get("bounds"):
                raise SourceError("This map is damaged: one of its `portals` has no `bounds`.")
            is_open = portal.get("closed") in (False, "false")
            (windows if is_open else doors).extend(self._line(portal["bounds"], "portals.bounds"))
        return tuple(dict.fromkeys(doors)), tuple(dict.fromkeys(windows))

    def lights(self, data: dict[str, Any], square: int) -> list[Lamp]:
        """The file's lights. A `range` is where dim light ends, so the radius is half of it."""
        lamps = []
        for light in _list(data.get("lights"), "lights", dict):
            x, y = self._placed(light.get("position"), "lights.position")
            reach = _number(light.get("range"), "lights.range")
            columns, rows = self._board.columns, self._board.rows
            if reach > 0 and 0 <= x <= columns and 0 <= y <= rows:
                radius = min(max(ceil(reach * square / 2), 1), MAX_RADIUS)
                lamps.append(Lamp(radius, (min(floor(x), columns - 1), min(floor(y), rows - 1))))
            else:
                self.lights_left_out += 1
        return lamps


def _simplified_to_fit(board: Board) -> tuple[Board, bool]:
    """The board with walls simple enough for a link, and whether any had to move."""
    openings = board.doors + board.windows
    for tolerance in TOLERANCES:
        walls, has_moved = simplified(board.walls, openings, tolerance)
        simpler = replace(board, walls=walls)
        texts = board_texts(simpler)
        if sum(map(len, texts.values())) > MAX_TEXT:
            continue
        try:
            for name in LINES:
                with_part(simpler, name, texts.get(PREFIX + name, ""), ())
        except LinkError:
            continue
        return simpler, has_moved
    raise SourceError("This map has too many walls, even when simplified. Export a part of it.")
