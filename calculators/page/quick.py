"""The answer to a front page's quick check.

A `quick` request carries the `link` of its task and numbers, the `labels` of its boxes by link key,
and the `switches` that are on, each as its part of a link. The reply has the exact `success`, the
`words` that show it, and the `idle` switches, which change nothing here. Where there is no chance
to give, `problem` says why. `note` names the house rules that a typed total may leave out.
"""

from collections.abc import Iterable
from typing import Any

from calculators import StealthbookError, calculate
from calculators.play.calculation import calculation_of
from calculators.results.answer import Answer
from calculators.results.typed_totals import unfollowed_changes
from calculators.rules.ruleset import Ruleset
from calculators.wording import percent


def chance(answer: Answer) -> tuple[str, str]:
    """The exact chance, if there is one, and how a reader sees it."""
    if not answer.allowed:
        return "", "Cannot attempt"
    if not answer.odds:
        return "", "No answer"
    return answer.exact_success or "", percent(answer.odds.success)


def quick_reply(ruleset: Ruleset, request: dict[str, Any]) -> dict[str, Any]:
    switches: list[str] = request["switches"]

    def answer(parts: Iterable[str]) -> Answer:
        # A switch may set the task that the link has set already.
        fields = "&".join([request["link"], *parts]).split("&")
        by_key = {field.partition("=")[0]: field for field in fields}
        return calculate(ruleset, "&".join(by_key.values()))

    try:
        whole = answer(switches)
        result = whole.as_json()
        others = {
            switch: answer(other for other in switches if other != switch).as_json()
            for switch in switches
        }
    except StealthbookError as error:
        return {"problem": _with_labels(str(error), request["labels"])}
    success, words = chance(whole)
    matrix = calculation_of(whole.scene).matrix
    return {
        "success": success,
        "words": words,
        "idle": [name for name, without in others.items() if whole.allowed and without == result],
        "problem": " ".join(map(str, whole.prohibitions)),
        "note": " ".join(remark.text for remark in unfollowed_changes(matrix)),
    }


def _with_labels(problems: str, labels: dict[str, str]) -> str:
    """The problems, one to a line, with each box named as the reader sees it and not by its key."""
    lines = (line.partition(": ") for line in problems.splitlines())
    return " ".join(labels.get(key, key) + colon + cause for key, colon, cause in lines)
