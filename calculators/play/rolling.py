"""Throw real dice for a round, from the very weights that the odds use."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from itertools import accumulate, zip_longest
from random import Random
from typing import TypeVar

from calculators.dice.readings import throws_together
from calculators.dice.recipe import Recipe, RolledDie, Throw, throws
from calculators.frozen import Frozen
from calculators.link.keys import dice_keys
from calculators.modifiers.check import Check, PairContest
from calculators.modifiers.thresholds import has_coins
from calculators.play.calculation import Calculation, calculation_of
from calculators.play.dice import missing_dice, rolls_in
from calculators.play.grid import grid_of
from calculators.scene.scene import Held, Scene, Side, side_of
from calculators.scene.settings import with_dice, with_pair_dice

_Result = TypeVar("_Result")


def has_dice_left(now: Calculation) -> bool:
    """Whether anything is left to throw: a roll, a further search, or a tie to be rolled off."""
    return bool(missing_dice(now) or _unsettled_pairs(now))


def rolled(scene: Scene, sides: Collection[Side], random: Random) -> Scene:
    """The round with these sides' missing dice thrown. A mistyped total is left to be mended."""
    now = calculation_of(scene)
    mistyped = {(field.who, field.name) for field in scene.mistakes}
    for (who, roll), recipe in rolls_in(now).items():
        if side_of(who) in sides and mistyped.isdisjoint((who, name) for name in dice_keys(roll)):
            is_untouched = roll not in scene.creature(who).held
            scene = _with_own_dice(scene, who, roll, recipe, random)
            if is_untouched and side_of(who) == "observer":
                scene = _with_dice_per_sneak(scene, now.check, who, roll, random)
    if "observer" in sides:
        for throw_further_dice in (_with_further_searches, _with_ties_rolled_off):
            now = calculation_of(scene)
            if not missing_dice(now):
                scene = throw_further_dice(now, random)
    return scene


def _with_own_dice(scene: Scene, who: str, roll: str, recipe: Recipe, random: Random) -> Scene:
    """The scene with one roll of a creature's thrown.

    Dice that are there stay, and get any bonus dice that they lack.
    """
    creature = scene.creature(who)
    held = creature.held.get(roll, Held())
    recipes = [recipe.holding(die) for die in held.rolled[: creature.number]]
    recipes += [recipe] * (creature.number - len(recipes))
    is_complete = len(held.faces) >= creature.number or recipe.is_settled
    if is_complete and all(own.is_settled for own in recipes):
        return scene
    thrown = [_drawn(throws(own), random) for own in recipes]
    has_bonuses = held.bonuses or recipe.bonus_dice or recipe.rescue_dice or recipe.rescue_take
    bonuses = tuple(throw.bonus for throw in thrown) if has_bonuses else ()
    faces = tuple(throw.face for throw in thrown)
    return with_dice(scene, who, roll, Held(faces, bonuses, used=thrown[0].used))


def _with_dice_per_sneak(scene: Scene, check: Check, who: str, roll: str, random: Random) -> Scene:
    """The scene with an observer's roll against each sneak for whom his own die will not do.

    He rolls again for her if the rules say so. If his dice for her differ, he reads the same throw
    another way.
    """
    by_throw: dict[Hashable, dict[str, PairContest]] = defaultdict(dict)
    for sneak, contest, is_her_own in _contests_against(check, scene.place_of(who), roll):
        unit = check.sneaks[sneak].pool or sneak
        throw = unit if is_her_own or check.has_fresh_rolls else None
        by_throw[throw][scene.sneaks[sneak].id] = contest
    observer = scene.creature(who)
    for place, contests in enumerate(by_throw.values()):
        recipes = tuple(dict.fromkeys(contest.opposing for contest in contests.values()))
        if place == 0 and len(recipes) == 1:
            continue
        repeats = max(contest.repeats for contest in contests.values())
        own = observer.held.get(roll, Held()).rolled if place == 0 else []
        members = [
            _best_throws(recipes, repeats, first, random)
            for first, _ in zip_longest(own, range(observer.number))
        ]
        for sneak_id, contest in contests.items():
            reading = recipes.index(contest.opposing)
            is_own_die = place == 0 and reading == 0 and repeats <= 1
            if not (is_own_die or _pair_held(scene, (sneak_id, who), roll).faces):
                held = _as_held([throws[reading] for throws in members])
                scene = with_pair_dice(scene, (sneak_id, who), roll, held)
    return scene


def _best_throws(
    recipes: tuple[Recipe, ...], repeats: int, first: RolledDie | None, random: Random
) -> list[Throw]:
    """The best of so many throws under each recipe. The first keeps the die `first`, if given."""
    weights = throws_together(recipes)
    already_thrown = Throw(first.face, first.bonus or 0) if first else None
    agreeing = {way: weight for way, weight in weights.items() if already_thrown in (None, way[0])}
    thrown = [_drawn(agreeing, random)] + [_drawn(weights, random) for _ in range(repeats - 1)]
    by_recipe = zip(recipes, zip(*thrown, strict=True), strict=True)
    return [max(its_throws, key=recipe.result) for recipe, its_throws in by_recipe]


def _with_further_searches(now: Calculation, random: Random) -> Scene:
    """The scene with repeated searches thrown. An observer keeps his best against each sneak."""
    scene, check = now.scene, now.check
    for observer in {observer for _, observer in _unsettled_pairs(now)}:
        group = scene.observers[observer]
        for roll, own in group.held.items():
            best: dict[Hashable, Held] = {}
            for sneak, contest, _ in _contests_against(check, observer, roll):
                pair = scene.sneaks[sneak].id, group.id
                if contest.repeats > 1 and not _pair_held(scene, pair, roll).faces:
                    if contest.opposing not in best:
                        best[contest.opposing] = _best_searches(contest, own, random)
                    scene = with_pair_dice(scene, pair, roll, best[contest.opposing])
    return scene


def _best_searches(contest: PairContest, firsts: Held, random: Random) -> Held:
    """For each member of a group, the best of his first search and those that follow it."""
    recipe, best = contest.opposing, []
    for first in firsts.rolled:
        later = [_drawn(throws(recipe), random) for _ in range(contest.repeats - 1)]
        best.append(max(recipe.thrown(first), *later, key=recipe.result))
    return _as_held(best)


def _with_ties_rolled_off(now: Calculation, random: Random) -> Scene:
    """The scene with a coin tossed for each tie that the game rolls again.

    Those who share a roll share the coin too.
    """
    scene, check = now.scene, now.check
    coins: dict[Hashable, tuple[str, ...]] = {}
    for sneak, observer in _unsettled_pairs(now):
        group = scene.observers[observer]
        pair = scene.sneaks[sneak].id, group.id
        for name, contest in check.pair_checks[sneak][observer].contests.items():
            own_roll, roll, *_ = check.contests[name]
            held = _pair_held(scene, pair, roll)
            if has_coins(contest.thresholds) and len(held.ties) < group.number:
                pool = check.sneaks[sneak].pool if own_roll == check.pooled_roll else ()
                tossed = tuple(random.choice(("sneak", "observer")) for _ in range(group.number))
                ties = coins.setdefault((pool or sneak, observer, roll), tossed)
                ties = held.ties + ties[len(held.ties) :]
                scene = with_pair_dice(scene, pair, roll, held._replace(ties=ties))
    return scene


def _unsettled_pairs(now: Calculation) -> list[tuple[int, int]]:
    """The places of the pairs whose result is still in doubt."""
    cells = (cell for row in grid_of(now) for cell in row)
    return [(cell.sneak, cell.observer) for cell in cells if cell.looks and not cell.is_settled]


def _contests_against(
    check: Check, observer: int, roll: str
) -> Iterator[tuple[int, PairContest, bool]]:
    """Each sneak whom an observer's roll meets, its contest, and whether that is hers alone."""
    for sneak, row in enumerate(check.pair_checks):
        for name, contest in row[observer].contests.items():
            if check.contests[name].observer == roll:
                yield sneak, contest, check.contests[name].beats_any
                break


def _pair_held(scene: Scene, pair: tuple[str, str], roll: str) -> Held:
    return scene.pair_dice.get(pair, Frozen[str, Held]()).get(roll, Held())


def _as_held(thrown: list[Throw]) -> Held:
    bonuses = tuple(throw.bonus for throw in thrown)
    return Held(tuple(throw.face for throw in thrown), bonuses if any(bonuses) else ())


def _drawn(weights: Mapping[_Result, int], random: Random) -> _Result:
    """One of these results at random, in proportion to its weight."""
    drawn = random.randrange(sum(weights.values()))
    running = zip(weights, accumulate(weights.values()), strict=True)
    return next(result for result, weight_so_far in running if drawn < weight_so_far)
