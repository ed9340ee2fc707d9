"""What a printed scene has that the screen shows elsewhere."""

from functools import lru_cache
from typing import NamedTuple

from calculators.page.form.form import Form
from calculators.page.stage_words import StageWords
from calculators.rules.house import book_of
from calculators.rules.house_differences import HouseDifference, differences
from calculators.rules.ruleset import Ruleset


class Setting(NamedTuple):
    """How things stand in a scene, in words."""

    circumstances: list[str]
    observers: list[str]
    """Each one who is there, with his distance and circumstances."""


def setting_of(form: Form) -> Setting:
    words = StageWords(form.scene)
    return Setting(words.circumstances, [observer.label for observer in words.observers])


@lru_cache(maxsize=2)
def table_changes(ruleset: Ruleset) -> list[HouseDifference]:
    """How the table's rules differ from the book. Empty for a scene that goes by the book."""
    return [] if ruleset is book_of(ruleset) else differences(ruleset, {})
