"""Seeded routes, with kept rolls, slips and alarms, against walking them die by die."""

from collections import Counter
from functools import cache
from random import Random
from urllib.parse import urlencode

from brute_route import alone, plain_route, random_terms, walk
from oracle import Oracle
from random_scenes import GAMES, own_ruleset, steered
from spreads import chances, mapped

from calculators import calculate
from calculators.play.overlay import scene_at

PLAIN_ROUTES = 60
WORKSHOP_ROUTES = 80
GAME_ROUTES = 3


def assert_walks(answer, stages, terms, link):
    endings, json = walk(stages, terms), answer.as_json()
    assert [(stage["alone"], stage["ends_here"]) for stage in json["stages"]] == [
        (str(alone(stage)), str(ending)) for stage, ending in zip(stages, endings, strict=True)
    ], link
    assert (json["success"], json["outcomes"]) == (str(1 - sum(endings)), None), link
    return 0 < sum(endings) < 1


def test_plain_routes():
    in_doubt = Counter()
    for seed in range(PLAIN_ROUTES):
        link, stages, terms = plain_route(Random(seed))
        if assert_walks(calculate(own_ruleset("workshop"), link), stages, terms, link):
            is_kept = any(stage.keeps for stage in stages[terms.stage :])
            in_doubt[
                is_kept, terms.slips and terms.slip_per, bool(terms.slips and terms.alarm)
            ] += 1
    assert in_doubt.total() > 0.8 * PLAIN_ROUTES
    assert all(in_doubt[True, per, True] >= 5 for per in ("stage", "sneak"))
    assert in_doubt[True, 0, False] >= 5


class OracleStage:
    """A stage with any mechanics, read as a scene of its own."""

    def __init__(self, ruleset, link, unrolled=None):
        self.unrolled = unrolled or self
        self.oracle = cache(lambda alarm: Oracle(scene_at(ruleset, link), alarm))
        self.keeps, self.play = self.oracle(0).keeps, cache(self.play)

    def play(self, alarm, dice, is_kept_after):
        def result(state):
            return len(state.caught), state.marks if is_kept_after else None

        return chances(
            mapped(self.oracle(alarm).attempt(dice or frozenset(), is_kept_after), result)
        )


def any_route(ruleset, seed):
    random = Random(f"route {ruleset.id} {seed}")
    sneaks = random.choice((1, 2, 2)) if ruleset.rolls["stealth"].die < 10 else 1
    tasks = [*ruleset.game_tasks, *[ruleset.main_task] * 2]
    task_id, keys, stages = random.choice(tasks), {}, []
    terms = random_terms(random, length := random.randint(2, 3))
    for number in range(1, length + 1):
        task_id = random.choice(tasks) if random.random() < 0.3 else task_id
        draft = steered(ruleset, task_id, random, sneaks, random.randint(1, 2))
        if random.random() < 0.2:
            draft.mix_tasks()
        draft.fields |= {
            "checks": random.choice((1, 1, 1, 2)),
            "rolls": random.choice(("kept", "kept", "fresh")),
        }
        draft.even_out()
        unrolled = OracleStage(ruleset, draft.link)
        for owner in draft.sneaks + draft.observers if number == terms.stage else ():
            if random.random() < 0.2:
                draft.hold_dice(owner, with_bonus=False)
        keys |= {f"stage{number}.{key}": value for key, value in draft.fields.items()}
        stages.append(OracleStage(ruleset, draft.link, unrolled))
    return f"{urlencode(keys)}&{terms.link}", stages, terms


def is_answered_in_doubt(ruleset, seed):
    """A route may be refused only for a stage's own reason, or for its kept dice."""
    link, stages, terms = any_route(ruleset, seed)
    if any(stage.oracle(0).spends_rescues for stage in stages):
        return False
    answer = calculate(ruleset, link)
    refused = [(own.refusal, stages[n]) for n, own in enumerate(answer.route.stages) if own.refusal]
    for refusal, stage in refused:
        oracle = stage.oracle(0)
        reasons = (
            oracle.refusals() + ["Dice cannot be kept", "beat only one observer"] * stage.keeps
        )
        assert any(reason in str(refusal) for reason in reasons), (refusal, link)
    is_allowed = all(stage.oracle(0).allowed for stage in stages)
    assert is_allowed == (not any(stage.prohibitions for stage in answer.route.stages)), link
    return is_allowed and not refused and assert_walks(answer, stages, terms, link)


def test_routes_with_every_mechanic():
    in_doubt = [
        is_answered_in_doubt(own_ruleset("workshop"), seed) for seed in range(WORKSHOP_ROUTES)
    ]
    assert sum(in_doubt) > WORKSHOP_ROUTES / 3


def test_routes_of_every_game(library):
    routes = [(library.rulesets[game], seed) for game in GAMES for seed in range(GAME_ROUTES)]
    assert sum(is_answered_in_doubt(*route) for route in routes) > len(routes) / 3
