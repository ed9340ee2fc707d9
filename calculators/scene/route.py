"""Adding, removing and reordering a route's stages. The party is the same in all of them."""

from collections.abc import Callable

from calculators.board import Token
from calculators.errors import TooLargeError
from calculators.frozen import Frozen
from calculators.rules.effects import DiceRule
from calculators.rules.inputs import scope_of
from calculators.rules.ruleset import Ruleset
from calculators.scene.roster import added, next_name, removed, without_mistakes
from calculators.scene.scene import MAX_STAGES, Creature, Play, Scene, Table, Values, side_of
from calculators.scene.settings import light_key, shared_out, unrolled, with_table


def stage_names(route: Scene) -> list[str]:
    return [stage.name or f"Stage {number}" for number, stage in enumerate(route.stages, 1)]


def present_stage(plan: Scene) -> Scene:
    """The stage being played, as the plan has it. A lone scene is its own."""
    return plan.stages[plan.play.stage - 1] if plan.play.stage else plan


def as_route(scene: Scene) -> Scene:
    """A route whose first stage is this scene. Sheets, lights and rescues become the party's."""
    if scene.stages:
        return scene
    party = Scene(
        scene.ruleset,
        scene.ruleset.main_task,
        values=Frozen(entry for entry in scene.values.items() if entry[0] in scene.ruleset.rulings),
        sneaks=tuple(_as_party_member(scene, sneak) for sneak in scene.sneaks),
        board=scene.board,
    )
    return party._replace(stages=(unplayed(with_table(scene, view="all")),))


def _as_party_member(scene: Scene, sneak: Creature) -> Creature:
    sheet, kept = sheet_of(scene, sneak), taken_along(scene.ruleset)
    values = {key: value for key, value in sneak.values.items() if key in kept}
    return sheet._replace(values=Frozen(sheet.values | values))


def taken_along(ruleset: Ruleset) -> set[str]:
    """The circumstances that go with a sneak from stage to stage: her light, and any rescue."""
    rules = (effect.part for effect in ruleset.effects.values())
    rescues = {key for rule in rules if isinstance(rule, DiceRule) for key in rule.spends}
    return (rescues | {light_key(ruleset, "sneak")}) & ruleset.inputs.keys()


def sheet_of(scene: Scene, creature: Creature) -> Creature:
    """A creature's sheet: the creature without its circumstances, task, dice or square."""
    inputs = scene.ruleset.inputs
    values = {
        key: value for key, value in scene.values.items() if scope_of(key) == side_of(creature.id)
    }
    values |= creature.values
    facts = Frozen(entry for entry in values.items() if inputs[entry[0]].part.is_sheet_fact)

    def is_on_other_sides_sheet(name: str) -> bool:
        key = f"observer.{name}" if side_of(creature.id) == "sneak" else name
        if key in inputs:
            return inputs[key].part.is_sheet_fact
        return name not in ("task", "searches")

    swapped = Frozen(
        (name, text) for name, text in creature.swapped.items() if is_on_other_sides_sheet(name)
    )
    token = Token(space=creature.token.space)
    return creature._replace(
        values=facts, task="", held=Frozen(), rolled_with=Frozen(), swapped=swapped, token=token
    )


def met_by_newcomers(scene: Scene, *, is_replacing: bool) -> Values:
    """The circumstances that a new sneak takes from those which all the present ones share.

    If she replaces them she takes all. If she joins them she takes only light, cover and the like.
    """
    first, *others = (set(sneak.values.items()) for sneak in scene.sneaks)
    shared = (
        (key, value, scene.ruleset.inputs[key].part) for key, value in first.intersection(*others)
    )
    met = {
        key: value
        for key, value, part in shared
        if part.for_all or (part.circumstance and is_replacing)
    }
    return Frozen(sorted(met.items()))


def new_stage(route: Scene) -> Scene:
    """A stage with the party and the cast. If none of the cast is in it, a blank observer is."""
    bare = route._replace(name="", stages=(), play=Play(), table=Table(rolls=route.table.rolls))
    bare = without_mistakes(bare, lambda field: not field.who)
    return added(bare, "observer") if all(observer.is_out for observer in bare.observers) else bare


def stage_from(route: Scene, scene: Scene) -> Scene:
    """A stage in which this route's party meets another scene's observers and circumstances."""
    stage, scene = new_stage(route), shared_out(scene, "sneak")
    theirs = {sneak.name: sneak for sneak in scene.sneaks if sneak.name}
    counterparts = {sneak.id: theirs[sneak.name] for sneak in stage.sneaks if sneak.name in theirs}
    if not theirs:
        counterparts = {
            sneak.id: other for sneak, other in zip(stage.sneaks, scene.sneaks, strict=False)
        }
    common = met_by_newcomers(scene, is_replacing=not (theirs and counterparts))

    def placed(sneak: Creature) -> Creature:
        other = counterparts.get(sneak.id, sneak._replace(values=common))
        circumstances = dict(other.values.items() - sheet_of(scene, other).values.items())
        token = other.token if sneak.id in counterparts else Token(space=sneak.token.space)
        return sneak._replace(
            values=Frozen(sneak.values | circumstances), task=other.task, token=token
        )

    ours = {other.id: who for who, other in counterparts.items()}
    cast = tuple(member._replace(is_out=True) for member in route.observers)
    first = 1 + max((int(member.id[1:]) for member in cast), default=0)
    present = [newcomer for newcomer in unrolled(scene).observers if not newcomer.is_out]
    ids = {newcomer.id: f"o{number}" for number, newcomer in enumerate(present, first)}
    pairs = Frozen(
        ((ours[sneak], ids[observer]), values)
        for (sneak, observer), values in scene.exceptions.items()
        if sneak in ours and observer in ids
    )
    mistakes = Frozen(
        (field._replace(observer=ids.get(field.observer, "")), mistake)
        for field, mistake in scene.mistakes.items()
        if not field.sneak and field.observer in ("", *ids)
    )
    return unrolled(scene)._replace(
        values=Frozen(stage.values | scene.values),
        sneaks=tuple(map(placed, stage.sneaks)),
        observers=(*cast, *(newcomer._replace(id=ids[newcomer.id]) for newcomer in present)),
        exceptions=pairs,
        swapped_exceptions=Frozen(),
        mistakes=mistakes,
        table=Table(rolls=scene.table.rolls, note=scene.table.note),
        play=Play(),
        route_left=Frozen(),
    )


def with_stages(route: Scene, stages: list[Scene]) -> Scene:
    """The route with these stages. The stage being played stays so wherever it moves."""
    if len(stages) > MAX_STAGES:
        raise TooLargeError(f"A route has {MAX_STAGES} stages at most.")
    played = route.stages[route.play.stage - 1] if route.play.stage else None
    number = next((n for n, stage in enumerate(stages, 1) if stage is played), 0)
    play = route.play._replace(stage=number) if number else Play()
    return route._replace(stages=tuple(stages), play=play)


def with_stage(route: Scene, place: int, stage: Scene) -> Scene:
    return route._replace(stages=(*route.stages[:place], stage, *route.stages[place + 1 :]))


def stage_duplicated(route: Scene, place: int) -> Scene:
    stage, stages = route.stages[place], list(route.stages)
    name = stage.name and next_name(stage.name, stage_names(route))
    stages.insert(place + 1, unrolled(stage)._replace(name=name))
    return with_stages(route, stages)


def stage_moved(route: Scene, place: int, to: int) -> Scene:
    stages = list(route.stages)
    stages.insert(max(0, to), stages.pop(place))
    return with_stages(route, stages)


def stage_removed(route: Scene, place: int) -> Scene:
    """The route without one stage. Removing the only stage leaves that stage as a plain scene."""
    if len(route.stages) == 1:
        scene = route.stages[0]
        for absent in [observer.id for observer in scene.observers if observer.is_out]:
            scene = removed(scene, absent)
        return scene if scene.observers else added(scene, "observer")
    return with_stages(route, [*route.stages[:place], *route.stages[place + 1 :]])


def unplayed(plan: Scene) -> Scene:
    """The plan without its play, and without any dice or rounds that a link gave its stages."""
    bare = unrolled(plan)._replace(play=Play(), is_called_search=False)
    return everywhere(bare, lambda scene: with_table(scene, round=1, elapsed=0))


def everywhere(route: Scene, act: Callable[[Scene], Scene]) -> Scene:
    """The route with a change made to itself and to each of its stages."""
    return act(route)._replace(stages=tuple(map(act, route.stages)))
