"""Light and darkness on every square, as ordinary eyes find them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from calculators.board import Block, Board, Square
from calculators.board_screen.layers import LayerJob
from calculators.board_screen.shapes import blocks_path, paths_by_level
from calculators.frozen import Frozen
from calculators.geometry.floor import Floor, floor_of
from calculators.geometry.measure import distance
from calculators.modifiers.board_light import LightSource, light_from
from calculators.modifiers.facts import Facts
from calculators.modifiers.light import Light, carried_kind, levels_of
from calculators.modifiers.pair import Pair
from calculators.pauses import Paused
from calculators.rules.inputs import scope_of
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import Ruleset
from calculators.rules.scale import scale_of
from calculators.scene.board import space_of
from calculators.scene.scene import Creature, Scene, Values, side_of

LIT, DIM, DARK = "lit", "dim", "dark"


class LightMap(NamedTuple):
    """SVG paths, to be filled by the even-odd rule."""

    shades: dict[str, str]
    """The squares that are `LIT`, `DIM` and `DARK`. Empty where the whole scene is lit anyway."""
    reach: dict[int, str]
    """The squares that the lights reach, by the game's level of light."""


def light_job(scene: Scene) -> LayerJob[LightMap] | None:
    """The job that maps the light. None if the scene has neither lights nor darkness."""
    ruleset, board = scene.ruleset, scene.board
    if ruleset.lighting is None or board is None:
        return None
    sources = light_sources(scene)
    if not (sources or is_gloomy(scene)):
        return None
    return _light_job(ruleset, _setting(scene), floor_of(board), sources)


def light_sources(scene: Scene) -> tuple[LightSource, ...]:
    """The fixed lights, and those that are carried on the board."""
    lamps = scene.board.lights if scene.board else ()
    sources = [LightSource(kind, Block.of(square), faces) for kind, square, faces in lamps]
    for creature in scene.creatures:
        kind, space = light_carried(scene, creature), space_of(scene, creature)
        if kind and space and not creature.is_out:
            sources.append(LightSource(kind, space, creature.token.faces))
    return tuple(sources)


def is_gloomy(scene: Scene) -> bool:
    """Whether the board is dim or dark wherever no light falls."""
    return _shade(scene.ruleset, _setting(scene), 0) != LIT


def possible_shades(scene: Scene) -> list[str]:
    """Those that the scene and its kinds of light can give a square, from the lightest."""
    assert scene.board
    ruleset, setting, levels = scene.ruleset, _setting(scene), {0}
    for kind in {source.kind for source in light_sources(scene)}:
        levels.update(_levels(ruleset, setting, kind, scene.board.columns + scene.board.rows))
    possible = {_shade(ruleset, setting, level) for level in levels}
    return [shade for shade in (LIT, DIM, DARK) if shade in possible]


def light_carried(scene: Scene, creature: Creature) -> str:
    """The kind of light that a creature carries, if any."""
    lighting = scene.ruleset.lighting
    if lighting is None:
        return ""
    key = lighting.sneak_light if side_of(creature.id) == "sneak" else lighting.observer_light
    if not (key in creature.values or key in scene.values):
        return ""
    facts = Facts(scene.ruleset, scene.task_id, Frozen(scene.values | creature.values))
    kind = carried_kind(facts, key)
    return "" if kind == NO_LIGHT else kind


def light_name(ruleset: Ruleset, kind: str) -> str:
    """The label of a kind of light. Empty for none."""
    if not (kind and ruleset.lighting):
        return ""
    return ruleset.inputs[ruleset.lighting.observer_light].part.choices.get(kind, kind)


def is_lit_up(pair: Pair) -> bool:
    """Whether a light falls on the sneak in a scene that is dim or dark without it."""
    facts = pair.facts
    ruleset, unlit = facts.ruleset, dict.fromkeys(facts.ruleset.light_levels, 0)
    if ruleset.lighting is None:
        return False
    return _shade_of(facts) != _shade_of(Facts(ruleset, facts.task_id, unlit, over=facts))


def light_named(pair: Pair, key: str) -> str:
    """What the lights that fall on a sneak make of an input. Empty unless it is the one for light.

    Where several of its choices would look alike, it is the word that the board's key has.
    """
    ruleset, shade = pair.facts.ruleset, _shade_of(pair.facts) if is_lit_up(pair) else ""
    spec = ruleset.inputs[key].part
    if not (shade and spec.choices):
        return ""
    unlit = {name: _shade(ruleset, Frozen({key: level}), 0) for name, level in spec.options.items()}
    if DARK not in unlit.values():
        return ""
    # Choices that follow darkness, such as fog, are no degree of light.
    degrees = [*unlit][: [*unlit.values()].index(DARK) + 1]
    alike = [spec.choices[name] for name in degrees if unlit[name] == shade]
    return alike[0] if len(alike) == 1 else shade.capitalize()


def _setting(scene: Scene) -> Values:
    """The values that hold all over the board: the scene's, and those that every sneak has."""
    inputs, (first, *others) = scene.ruleset.inputs, scene.sneaks
    common = {
        key: value
        for key, value in first.values.items()
        if all(other.values.get(key, scene.inherited(key)) == value for other in others)
    }
    return Frozen(
        (key, value)
        for key, value in (scene.values | common).items()
        if scope_of(key) == "scene" or (scope_of(key) == "sneak" and inputs[key].part.for_all)
    )


@lru_cache(maxsize=16)
def _shade(ruleset: Ruleset, setting: Values, level: int) -> str:
    """What the game's rules make of a square on which lights fall at this level."""
    levels = dict.fromkeys(ruleset.light_levels, level)
    return _shade_of(Facts(ruleset, ruleset.main_task, setting | levels))


def _shade_of(facts: Facts) -> str:
    lighting = facts.ruleset.lighting
    conditions = {DARK: lighting.dark, DIM: lighting.dim} if lighting else {}
    return next((shade for shade, when in conditions.items() if when and facts[when]), LIT)


@lru_cache(maxsize=4)
def _light_job(
    ruleset: Ruleset, setting: Values, floor: Floor, sources: tuple[LightSource, ...]
) -> LayerJob[LightMap]:
    def work() -> Paused[LightMap]:
        levels: dict[Square, int] = {}
        for source in sources:
            job = _source_job(ruleset, setting, floor, source)
            while not job.is_done:
                yield
                job.advance()
            for square, level in (job.result or {}).items():
                levels[square] = max(level, levels.get(square, 0))
        reach = paths_by_level(levels.items())
        shades = {level: _shade(ruleset, setting, level) for level in (0, *reach)}
        return LightMap(_shade_paths(floor.board, shades, reach), reach)

    return LayerJob(work())


def _shade_paths(
    board: Board, shades: Mapping[int, str], reach: Mapping[int, str]
) -> dict[str, str]:
    """The scene's own shade is the whole board, with holes where a light changes it."""
    unlit = shades[0]
    if unlit == LIT:
        return {}
    paths = {unlit: blocks_path([Block(0, 0, board.columns - 1, board.rows - 1)])}
    for level, path in reach.items():
        if shades[level] != unlit:
            paths[unlit] += path
            paths[shades[level]] = paths.get(shades[level], "") + path
    return paths


@lru_cache(maxsize=256)
def _source_job(
    ruleset: Ruleset, setting: Values, floor: Floor, source: LightSource
) -> LayerJob[dict[Square, int]]:
    def work() -> Paused[dict[Square, int]]:
        scale, board, space = scale_of(ruleset), floor.board, source.space
        by_distance = _levels(ruleset, setting, source.kind, board.columns + board.rows)
        reach, levels = len(by_distance) - 1, {}
        for row in range(max(space.top - reach, 0), min(space.bottom + reach + 1, board.rows)):
            yield
            first, last = max(space.left - reach, 0), min(space.right + reach, board.columns - 1)
            for square in Block(first, row, last, row).squares:
                block = Block.of(square)
                away = distance(space, block, scale.diagonal)
                if away <= reach and light_from(ruleset, floor, source, block):
                    levels[square] = by_distance[away]
        return levels

    return LayerJob(work())


@lru_cache(maxsize=64)
def _levels(ruleset: Ruleset, setting: Values, kind: str | int, furthest: int) -> list[int]:
    """A light's level for ordinary eyes at each number of squares, for as far as it reaches."""
    facts, side, levels = Facts(ruleset, ruleset.main_task, setting), scale_of(ruleset).square, []
    for squares in range(furthest + 1):
        away = squares * side
        light = Light("", away, kind) if isinstance(kind, int) else Light(kind, away)
        if not (level := next(iter(levels_of(light, facts).values()), 0)):
            break
        levels.append(level)
    return levels
