"""A search that the GM calls for. It lasts one round; then the sneaks resume their tasks."""

from functools import lru_cache

from calculators.frozen import Frozen
from calculators.link.reading import filled
from calculators.modifiers.facts import Facts
from calculators.modifiers.pair import searching_contests
from calculators.play.calculation import calculation_of
from calculators.rules.effects import STEALTH
from calculators.rules.ruleset import Ruleset
from calculators.scene.scene import WAITS, Field, Scene


@lru_cache(maxsize=16)
def search_task(ruleset: Ruleset) -> str:
    """The id of the task in which observers look for one who is hiding. Empty if there is none."""
    for task_id, _, task in ruleset.game_tasks.values():
        rolls_anew = any(ruleset.rolls[contest.sneak].die for contest in task.contests.values())
        is_passive = task_id != ruleset.main_task and (task.takes_over or not rolls_anew)
        rolls = [contest.sneak for contest in task.contests.values()]
        is_of_stealth = any(STEALTH in (roll, ruleset.rolls[roll].like) for roll in rolls)
        if is_passive and is_of_stealth and searching_contests(Facts(ruleset, task_id, Frozen())):
            return task_id
    return ""


def is_by_suspicion(ruleset: Ruleset) -> bool:
    """Whether the game's observers search whenever they are suspicious, and at no other time."""
    contests = ruleset.tasks[ruleset.main_task].part.contests.values()
    return not search_task(ruleset) and any(contest.provoked_by for contest in contests)


def _called_task(ruleset: Ruleset) -> str:
    """The id of the sneaks' task during a search. Empty in a game whose observers never roll.

    Where it has no task for a search, the searchers roll again against the usual one.
    """
    contests = ruleset.tasks[ruleset.main_task].part.contests.values()
    observers_roll = any(ruleset.rolls[contest.observer].die for contest in contests)
    return search_task(ruleset) or (ruleset.main_task if observers_roll else "")


def _searched_for(round_: Scene) -> dict[str, bool]:
    """For each sneak who does not wait, by id, whether this round is a search for her."""
    called = _called_task(round_.ruleset) if round_.is_called_search else ""
    rows = zip(round_.sneaks, calculation_of(round_).matrix.pairs, strict=True)
    return {
        sneak.id: task == called or any(searching_contests(pair.facts) for pair in row)
        for sneak, row in rows
        if (task := round_.task_of(sneak))
    }


def is_search(round_: Scene) -> bool:
    return any(_searched_for(round_).values())


def can_search(round_: Scene) -> bool:
    return bool(_called_task(round_.ruleset) and _searched_for(round_)) or is_search(round_)


def with_search(round_: Scene) -> tuple[Scene, Frozen[Field, str]]:
    """The round as a search for every sneak, and the former text of each field that it sets.

    One whom every observer has found already waits.
    """
    task = _called_task(round_.ruleset)
    texts = {
        Field("task", who): task
        for who, is_searched_for in _searched_for(round_).items()
        if task and not is_searched_for
    }
    round_ = round_._replace(is_called_search=round_.is_called_search or bool(texts))
    after = filled(round_, texts)
    found = _found_by_all(after) if texts else []
    if len(found) < len(_searched_for(after)):
        texts |= {Field("task", who): WAITS for who in found}
        after = filled(round_, texts)
    former = Frozen((field, round_.creature(field.sneak).task) for field in texts)
    return after, former


def _found_by_all(round_: Scene) -> list[str]:
    """The ids of the sneaks whom no observer has to look for."""
    rows = zip(round_.sneaks, calculation_of(round_).matrix.pairs, strict=True)
    return [
        sneak.id
        for sneak, row in rows
        if (pairs := [pair for pair in row if pair.takes_part])
        if all(pair.is_exposed for pair in pairs)
    ]


def after_search(plan: Scene, planned: Scene, round_: Scene) -> Scene:
    """The round with the search's settings undone, except those that the GM has since changed."""
    if not plan.play.before_search:
        return round_
    searched_for = _searched_for(round_)
    former = plan.play.before_search.items()
    round_ = filled(
        round_, {field: text for field, text in former if searched_for.get(field.sneak, True)}
    )
    for observer in round_.observers:
        searches = planned.creature(observer.group or observer.id).searches
        round_ = round_.with_creature(observer._replace(searches=searches))
    return round_._replace(is_called_search=False)
