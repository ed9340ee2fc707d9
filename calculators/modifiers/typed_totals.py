"""Totals that were called out are held as the faces that make them, so a modifier moves them."""

from calculators.errors import LinkError
from calculators.link.dice import MAX_AMOUNT
from calculators.link.entry import mistaken
from calculators.link.keys import dice_keys
from calculators.link.values import quoted
from calculators.modifiers.ledger import Ledger
from calculators.modifiers.matrix import Matrix
from calculators.scene.scene import Field, Held, Scene, side_of
from calculators.scene.settings import with_dice
from calculators.wording import unsigned


def with_totals_as_dice(scene: Scene) -> Scene:
    """The scene with each typed total held as a face. Dice that it cannot give become mistakes."""
    for creature in scene.creatures:
        for roll, held in creature.held.items():
            if held.typed:
                scene = _total_settled(scene, creature.id, roll, held)
            elif any(held.bonuses) and _counts_naturals(scene, creature.id, roll):
                field = Field.of(creature.id, dice_keys(roll).bonus)
                cause = "the die's own face counts here, so add a bonus as a custom line."
                scene = mistaken(scene, field, ",".join(map(str, held.bonuses)), cause)
                scene = with_dice(scene, creature.id, roll, Held(held.faces))
    return scene


def _counts_naturals(scene: Scene, who: str, roll: str) -> bool:
    sneaks = [scene.creature(who)] if side_of(who) == "sneak" else scene.sneaks
    tasks = (scene.ruleset.tasks[task].part for task in filter(None, map(scene.task_of, sneaks)))
    contests = (contest for task in tasks for contest in task.contests.values())
    return any(
        contest.naturals and roll in (contest.sneak, contest.observer) for contest in contests
    )


def _total_settled(scene: Scene, who: str, roll: str, held: Held) -> Scene:
    totals = held.typed
    spare = 0 if _counts_naturals(scene, who, roll) else MAX_AMOUNT
    try:
        dice = _as_faces(totals, Matrix(scene).common_ledger(who, roll), spare)
        dice = dice._replace(used=tuple(sorted({*held.used, *dice.used})))
    except LinkError as error:
        field, text = Field.of(who, dice_keys(roll).total), ",".join(map(str, totals))
        scene, dice = mistaken(scene, field, text, str(error)), Held()
    return with_dice(scene, who, roll, dice)


def _as_faces(totals: tuple[int, ...], ledger: Ledger | None, spare: int) -> Held:
    """What the die and the modifier cannot account for is held as a bonus, up to `spare`."""
    if ledger is None:
        raise LinkError("this creature makes no such roll in this scene.")
    recipe = ledger.recipe
    lowest, highest = max(1, recipe.floor, recipe.face or 0), recipe.face or recipe.sides
    faces = tuple(min(highest, max(lowest, total - ledger.total)) for total in totals)
    bonuses = tuple(
        total - ledger.total - max(face, lowest) for total, face in zip(totals, faces, strict=True)
    )
    if any(abs(bonus) > spare for bonus in bonuses):
        text = quoted(",".join(map(str, totals)))
        reach = (unsigned(ledger.total + face) for face in (lowest, max(lowest, highest)))
        raise LinkError(f"{text} is beyond this roll, which gives {' to '.join(reach)}.")
    is_final = any(bonuses) or any(
        dice_rule.part.bonus_die or dice_rule.part.on_failure for dice_rule in ledger.dice
    )
    return Held(faces, bonuses if is_final else (), used=_surely_used(ledger, max(bonuses)))


def _surely_used(ledger: Ledger, bonus: int) -> tuple[str, ...]:
    """The rescue die that must be in a total with this bonus, if only one can be."""
    rescues = [placed for placed in ledger.dice if placed.part.on_failure and placed.part.bonus_die]
    needs_rescue = bonus > sum(sides for sides, _ in ledger.recipe.bonus_dice)
    if needs_rescue and len(rescues) == 1 and rescues[0].part.spends:
        return (rescues[0].id,)
    return ()
