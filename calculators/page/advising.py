"""What the advice and tuning regions show."""

from contextlib import suppress
from fractions import Fraction

from calculators.advice.adjustments import Adjustment
from calculators.advice.advice import advise, is_small
from calculators.advice.tuning import NEAR_ENOUGH, tune
from calculators.errors import LinkError, TooLargeError
from calculators.link.fragment import join
from calculators.link.values import read_number
from calculators.link.writing import scene_texts
from calculators.page.chart import chart_of
from calculators.pauses import Paused
from calculators.play.calculation import calculation_of
from calculators.results.answer import Answer
from calculators.scene.route import unplayed
from calculators.scene.scene import Scene

USUAL_TARGET = "50"


def advice_context(answer: Answer) -> Paused[dict[str, object]]:
    advice, now = (yield from advise(answer.scene)), calculation_of(answer.scene)
    return {
        "advice": advice,
        "scene": answer.scene,
        "answer": answer,
        "has_held_dice": now.check.has_held_dice,
        "chart": advice.curve and chart_of(now.matrix, advice.curve),
    }


def is_tunable(plan: Scene, answer: Answer) -> bool:
    """Whether tuning is offered: to a GM, before the dice, where the odds are quick to find."""
    is_planning = plan.table.view != "me" and plan == unplayed(plan)
    is_quick = is_small(plan) and not answer.is_long
    return is_planning and answer.allowed and answer.odds is not None and is_quick


def tuning_context(answer: Answer, target: str) -> Paused[dict[str, object]]:
    """What the tuning template shows. `target` is the chance that the GM typed, in per cent."""
    assert answer.odds
    try:
        wanted = Fraction(read_number(target.strip().removesuffix("%"), 0, 100), 100)
    except LinkError as error:
        return {"mistake": str(error) if target.strip() else "Type the chance that you want."}
    options = []
    for changes, scene, chance in (yield from tune(answer.scene, answer.odds.success, wanted)):
        with suppress(TooLargeError):
            options.append((_by_stage(changes), join(scene_texts(scene)), chance))
    misses = [abs(chance - wanted) for *_, chance in options]
    remark = _remark(abs(answer.odds.success - wanted), min(misses, default=None))
    return {"mistake": "", "options": options, "remark": remark}


def _remark(miss_now: Fraction, least_miss: Fraction | None) -> str:
    """What to say above the proposals, given how far the scene and the best of them are off."""
    if miss_now <= NEAR_ENOUGH:
        return "It is about there already."
    if least_miss is None:
        return "The rules settle this one, whatever the numbers."
    if least_miss >= miss_now:
        return "It is nearest as it stands. The next best:"
    return "The nearest found:" if least_miss > NEAR_ENOUGH else ""


def _by_stage(changes: tuple[Adjustment, ...]) -> list[str]:
    """A line for each stage, which is named once."""
    lines: dict[str, str] = {}
    for stage, label in dict.fromkeys((change.stage, change.label) for change in changes):
        start = stage and f"{stage}: "
        lines[stage] = f"{lines.get(stage, start)}{label}. "
    return [line.strip() for line in lines.values()]
