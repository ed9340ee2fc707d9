"""A spread maps each value that dice can give to a whole-number weight."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import lcm, prod


def chain(spread, follow):
    branches = [(weight, follow(value)) for value, weight in spread.items()]
    common = lcm(*(sum(branch.values()) for _, branch in branches))
    result = defaultdict(int)
    for weight, branch in branches:
        scale = weight * common // sum(branch.values())
        for value, share in branch.items():
            result[value] += scale * share
    return result


def together(spreads):
    ways = product(*(spread.items() for spread in spreads))
    return {tuple(value for value, _ in way): prod(w for _, w in way) for way in ways}


def mapped(spread, change):
    result = defaultdict(int)
    for value, weight in spread.items():
        result[change(value)] += weight
    return result


def die(sides):
    return dict.fromkeys(range(1, sides + 1), 1)


def chances(spread):
    total = sum(spread.values())
    return {value: Fraction(weight, total) for value, weight in spread.items()}
