"""The engine against plain enumeration, on seeded scenes for every task of every ruleset."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest
from mechanics import in_play
from oracle import Oracle
from random_scenes import GAMES, TASK_OPTIONS, aims, link_in_a_row, own_ruleset, random_link

from calculators import calculate
from calculators.modifiers.matrix import Matrix
from calculators.play.overlay import scene_at

WORKSHOP_SCENES = 60
GAME_SCENES = 4
SNEAK_DICE = ["keep higher", "keep lower", "take", "floor", "reroll", "bonus_die"]
EVERY_MECHANIC = {
    *(f"sneak {rule}" for rule in SNEAK_DICE),
    *(f"sneak {rule} on failure" for rule in ("take", "reroll", "bonus_die")),
    *(f"sneak share {how}" for how in ("best-die", "lowest-modifier", "leader")),
    *(f"observer {rule}" for rule in ("keep higher", "keep lower", "take", "floor", "bonus_die")),
    *("score keep higher", "score keep lower", "sneak held", "observer held"),
    *("ties sneak", "ties observer", "ties higher-modifier", "coin", "naturals", "beat any"),
    *("search", "repeated search", "at_best", "at_worst", *TASK_OPTIONS),
    *("two throws", "two contests of one throw", "party", "count", "exception", "checks", "ruling"),
    *("mixed tasks", "mixed outcomes", "waiting", "partly barred", "set for all", "shared fact"),
    *("kept", "kept in a group", "kept with states"),
    *(f"carried {key}" for key in ("cover", "at_best", "unheard")),
    *(f"carried observer.{key}" for key in ("wary", "keen", "watching", "dull")),
    *("carried blessed", "carried scene.tense"),
}
MEANINGLESS = {"A group check cannot be made with", "only one is a group check"}


class Case(NamedTuple):
    link: str
    oracle: Oracle
    success: Fraction | None = None
    """None if no pair may attempt its task, or the rules give the scene no meaning."""
    outcomes: dict | None = None

    @property
    def is_in_doubt(self):
        return (
            self.success is not None and max(self.outcomes.values(), default=self.success or 1) < 1
        )


@cache
def case_for(ruleset, link):
    oracle = Oracle(scene_at(ruleset, link))
    if oracle.spends_rescues:
        return case_for(ruleset, "stealth=1")
    has_odds = oracle.check.sneaks and not MEANINGLESS & set(oracle.refusals())
    return Case(link, oracle, *(oracle.odds() if has_odds else ()))


@cache
def cases(ruleset, task_id, count):
    """Every other scene is steered to one of the task's mechanics, and a third are checks in a row.

    One in four is taken as it comes. The rest are drawn again if the oracle finds the result
    foregone: the engine has no say in which scenes it is tested on.
    """
    steering, found = aims(ruleset, task_id)[0] or [()], []
    for place in range(count):
        aim = steering[place // 2 % len(steering)] if place % 2 else ()
        draw = link_in_a_row if place % 3 == 2 else random_link
        for attempt in range(8 if place % 4 else 1):
            case = case_for(ruleset, draw(ruleset, task_id, f"{place}.{attempt}", aim))
            if case.is_in_doubt:
                break
        found.append(case)
    return found


def all_cases(ruleset, count):
    return [case for task_id in ruleset.game_tasks for case in cases(ruleset, task_id, count)]


def printed(success, outcomes):
    possible = {name: str(chance) for name, chance in (outcomes or {}).items() if chance}
    return {"success": None if success is None else str(success), "outcomes": possible or None}


def expected_pairs(oracle):
    for sneak, observer in product(oracle.check.present, range(len(oracle.scene.observers))):
        allowed = not oracle.check.pairs[sneak, (observer, 0)].forbidden
        odds = printed(*(oracle.odds_between(sneak, observer) if allowed else (None, None)))
        yield {"sneak": f"s{sneak + 1}", "observer": f"o{observer + 1}", "allowed": allowed, **odds}


def assert_agrees(ruleset, case):
    report, oracle = calculate(ruleset, case.link), case.oracle
    assert report.allowed == oracle.allowed, case.link
    pairs = Matrix(report.scene).pairs
    for (sneak, (observer, _)), pair in oracle.check.pairs.items():
        totals = {roll: ledger.total for roll, ledger in pairs[sneak][observer].ledgers.items()}
        assert totals == pair.totals, case.link
    if refusal := report.refusal:
        assert any(reason in str(refusal) for reason in oracle.refusals()), (refusal, case.link)
        return
    json, whole = report.as_json(), printed(case.success, case.outcomes)
    assert json["success_where_allowed"] == whole["success"], case.link
    assert printed(*(report.odds or (None, None))) == whole, case.link
    assert json.items() >= (whole if oracle.allowed else printed(None, None)).items(), case.link
    assert json["pairs"] == [*expected_pairs(oracle)], case.link


@pytest.mark.parametrize("task_id", own_ruleset("workshop").game_tasks)
def test_every_mechanic_agrees_with_enumeration(task_id):
    for case in cases(own_ruleset("workshop"), task_id, WORKSHOP_SCENES):
        assert_agrees(own_ruleset("workshop"), case)


SELDOM_MET = [
    "group_check=yes&fresh_rolls=yes&stealth=1&s2.stealth=0&s3.stealth=2&o1.count=2",
    "task=patrol&stay_alert=yes&checks=3&roll=2&o1.roll=1&o2.perception=-1",
    "second_try=yes&blessed=yes&advantage=yes&o1.perception=2",
    "s2.stealth=1&o1.takes=yes&o1.blessed=yes&o1.s1.keen=yes",
    "second_try=yes&reliable=yes&ruling.ties=sneak",
    "stroke=yes&at_best=placed&o1.at_worst=sensed&o2.perception=0&o1.perception=4",
    "at_best=placed&o1.at_worst=sensed&stroke=yes&o1.perception=9&o2.perception=-1",
    "stealth=1&s2.stealth=1&s3.stealth=0&o1.perception=1&o1.count=3&o2.count=2&o2.s1.cover=-1",
    "task=patrol&s2.task=degrees&s2.at_best=sensed&s2.stealth=2",
    "s2.task=waits&s2.slow=yes",
    "task=patrol&stealth=1&o1.searches=2",
    "o2.watching=yes&o1.perception=0&s2.slow=yes&o1.s2.watching=yes",
    "leaves=watch&checks=3&stealth=1",
    "leaves=wary&checks=2&s2.task=degrees",
    "leaves=watch&checks=2&scene.share=best&s2.stealth=0",
    "leaves=ear&checks=3&unheard=yes&advantage=yes",
    "leaves=limit&checks=2&unheard=yes&at_best=sensed",
    "leaves=wary&checks=3&second_try=yes&o1.count=2",
    "leaves=keen&checks=3&stealth=1",
    "leaves=wary&checks=2&group_check=yes&stealth=1&s2.stealth=0&s3.stealth=1",
    "leaves=waking&checks=3&stealth=1&s2.stealth=2&o1.count=2&o1.dull=yes&rolls=kept",
    "leaves=waking&task=patrol&checks=2&stealth=1&s2.stealth=2&o1.dull=yes&o2.dull=yes",
    "leaves=tension&checks=3&stealth=1&s2.stealth=2&s2.task=seek",
    "leaves=blessing&checks=2&blessed=yes&rolls=kept",
    "s2.task=twice&s2.slow=yes&leaves=waking&o1.dull=yes",
]


@pytest.mark.parametrize("link", SELDOM_MET)
def test_mechanics_that_seldom_meet_agree_with_enumeration(link):
    assert_agrees(own_ruleset("workshop"), case_for(own_ruleset("workshop"), link))


@pytest.mark.parametrize("rolls", ["fresh", "kept"])
def test_states_carry_where_each_side_throws_two_d20s(library, rolls):
    link = "diversion=yes&bluff=6&stealth=15&o1.watching=yes&o2.watching=yes&o2.looking_away=yes"
    case = case_for(library.rulesets["pathfinder-1e"], f"{link}&checks=2&rolls={rolls}")
    assert case.is_in_doubt
    assert case.oracle.states_met
    assert_agrees(library.rulesets["pathfinder-1e"], case)


def test_the_scenes_reach_every_mechanic_with_the_result_in_doubt():
    every = all_cases(own_ruleset("workshop"), WORKSHOP_SCENES)
    every += [case_for(own_ruleset("workshop"), link) for link in SELDOM_MET]
    in_doubt = [case for case in every if case.is_in_doubt]
    reached = Counter(name for case in in_doubt for name in in_play(case.oracle))
    assert {name: reached[name] for name in EVERY_MECHANIC if reached[name] < 3} == {}
    assert len(in_doubt) > 0.8 * len(every)


@pytest.mark.parametrize("game", GAMES)
def test_every_task_of_a_game_agrees_with_enumeration(library, game):
    for case in all_cases(library.rulesets[game], GAME_SCENES):
        assert_agrees(library.rulesets[game], case)


@pytest.mark.parametrize("game", GAMES)
def test_most_of_a_games_scenes_are_in_doubt(library, game):
    every = all_cases(library.rulesets[game], GAME_SCENES)
    assert sum(case.is_in_doubt for case in every) >= len(every) / 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("new-era", "dnd-5e-2024", "streamlined-stealth")
def test_a_games_examples_agree_with_enumeration(library, game):
    """They switch on every effect of the game, where random scenes reach only some."""
    ruleset = library.rulesets[game]
    links = {example.link for rule in ruleset.in_force.values() for example in rule.examples}
    small = [
        link for link in sorted(links) if not re.search(r"s2\.|count=|stage\d|view=|board\.", link)
    ]
    assert len(small) > len(links) / 2
    for link in small:
        assert_agrees(ruleset, case_for(ruleset, link))
