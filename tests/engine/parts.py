"""What stands behind an answer."""

from calculators.play.calculation import calculation_of
from calculators.results.breakdown import breakdown_of


def parts_of(answer):
    return breakdown_of(calculation_of(answer.scene))
