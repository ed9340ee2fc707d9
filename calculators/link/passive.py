"""5E's passive score, which a link may give beside Perception."""

from calculators.link.fragment import Texts
from calculators.link.keys import MAIN_ROLL
from calculators.rules.ruleset import Ruleset

PASSIVE = "passive"


def without_plain_passive(ruleset: Ruleset, texts: Texts) -> Texts:
    """A creature's texts, with the passive score blank if Perception gives the same one."""
    try:
        excess = int(texts[PASSIVE]) - int(texts[MAIN_ROLL["observer"]].replace("−", "-"))
    except (KeyError, ValueError):
        return texts
    return texts | {PASSIVE: ""} if str(excess) == ruleset.facts.get("passive_base") else texts
