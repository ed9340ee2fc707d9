"""Every creature in these tests is our own invention, in a real source's layout."""

import json

import pytest

from calculators import calculate
from calculators.importing import read_creatures


@pytest.fixture(scope="session")
def read(library):
    """The creatures of a text or of JSON data. Their values must make a link that is accepted."""

    def creatures(game, source):
        ruleset = library.rulesets[game]
        found = read_creatures(ruleset, source if isinstance(source, str) else json.dumps(source))
        for creature in found:
            fields = [f"{name}={value}" for name, value in creature.values("sneak").items()]
            fields += (f"o1.{name}={value}" for name, value in creature.values("observer").items())
            calculate(ruleset, "&".join(fields)).as_json()
        return found

    return creatures
