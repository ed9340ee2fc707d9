"""A diversion, in a game whose rules have a switch for one."""

from calculators.play.calculation import Calculation

DIVERSION = "diversion"


def needs_diversion(now: Calculation, sneak: int) -> bool:
    """Whether a diversion would let a sneak try before an observer who now bars her."""
    spec = now.scene.ruleset.inputs.get(DIVERSION)
    if not spec or spec.part.kind != "switch":
        return False
    barred = (pair for pair in now.matrix.own_pairs[sneak] if pair.forbidden)
    return any(not pair.given({DIVERSION: True}).forbidden for pair in barred)


def alerted_by_diversion(now: Calculation, sneak: int) -> list[int]:
    """The places of the observers who learn of a sneak only because she makes a diversion."""
    found = []
    for place, pair in enumerate(now.matrix.own_pairs[sneak][: len(now.scene.observers)]):
        if pair.facts.given.get(DIVERSION) is True and pair.takes_part:
            without = pair.given({DIVERSION: False})
            if not without.forbidden and without.check.best < pair.check.best:
                found.append(place)
    return found
