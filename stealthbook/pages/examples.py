"""Worked examples as links into the calculator, each with the answer that it states."""

from fractions import Fraction

from calculators.rules.ruleset import Example, Ruleset
from calculators.wording import percent, signed, unsigned


def in_calculator(fragment: str, folder: str = "") -> str:
    """The address that opens a fragment in the calculator.

    The link is never empty, since a calculator would then resume the reader's last scene.
    """
    return f"{folder}calculator/index.html#{fragment.removeprefix('#') or 'v=1'}"


def stated_answer(ruleset: Ruleset, example: Example) -> str:
    parts = [] if example.allowed else ["Cannot be attempted"]
    if example.total is not None:
        parts.append(f"Sneak {signed(example.total)}")
    if example.opposing is not None:
        parts.append(f"Observer {unsigned(example.opposing)}")
    if example.success:
        parts.append(f"Success {_chance(example.success)}")
    else:
        parts += [
            f"{outcome.part.label} {_chance(example.outcomes[name])}"
            for name, outcome in ruleset.outcomes.items()
            if name in example.outcomes
        ]
    return " · ".join(parts)


def _chance(stated: str) -> str:
    """A stated fraction as a percentage.

    Any other text stays as it is, since a site builds even if `stealthbook check` faults an
    example.
    """
    above, _, below = stated.partition("/")
    is_fraction = (above + below).isdecimal() and above and int(below or 1)
    return percent(Fraction(int(above), int(below or 1))) if is_fraction else stated
