"""What holds for any scene, and for any text given as a link."""

from dataclasses import fields, is_dataclass
from functools import cache
from urllib.parse import urlencode

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from oracle import Oracle
from random_scenes import GAMES, link_in_a_row, own_ruleset, random_link

from calculators import StealthbookError, calculate
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.fragment import join
from calculators.link.reading import problems_in
from calculators.link.writing import scene_texts
from calculators.play.calculation import Calculation
from calculators.play.overlay import scene_at
from calculators.results.text import describe
from calculators.rules import codec
from calculators.rules.base import PAGE_ONLY
from calculators.scene.route import everywhere
from calculators.scene.scene import CustomLine, Table
from calculators.scene.settings import unrolled, with_table

PREFIXES = ["", "", "", "s1.", "s2.", "s13.", "o1.", "o1.", "o2.", "o1.s2.", "o999.", "o0."]
PREFIXES += ["scene.", "scene.observer.", "table.", "stage1.", "stage2.o1.", "stage13.s2."]
COMMON_KEYS = ["v", "task", "name", "checks", "count", "derived", *Table._fields]
COMMON_KEYS += [f"custom1.{field}" for field in CustomLine._fields]


@pytest.fixture(scope="module")
def any_ruleset(library):
    """Hypothesis prints its arguments and draws. A ruleset is megabytes, so it draws the name."""
    rulesets = {**library.rulesets, "workshop": own_ruleset("workshop")}
    return lambda data: rulesets[data.draw(st.sampled_from(list(rulesets)))]


@pytest.fixture(scope="module")
def any_scene(any_ruleset):
    def draw(data, in_a_row=False):
        ruleset = any_ruleset(data)
        task_id = data.draw(st.sampled_from(list(ruleset.game_tasks)))
        link_for = (
            link_in_a_row
            if in_a_row
            else data.draw(st.sampled_from([random_link] * 2 + [link_in_a_row]))
        )
        note(link := link_for(ruleset, task_id, data.draw(st.integers(0, 10**6))))
        return calculate(ruleset, link).scene

    return draw


def odds_of(scene):
    """None where there are none: a prohibition, or a reason that the manual gives."""
    now = Calculation(scene)
    if isinstance(now.result, StealthbookError):
        assert any(reason in str(now.result) for reason in Oracle(scene).refusals())
        return None
    return now.result if now.matrix.allowed else None


def is_plain(scene):
    """Without the rules under which more can be worse, or one creature changes another's roll."""
    now = Calculation(scene)
    ledgers = [
        ledger for row in now.matrix.pairs for pair in row for ledger in pair.ledgers.values()
    ]
    has_rescue = any(rule.part.on_failure for ledger in ledgers for rule in ledger.dice)
    beats_any = any(contest.beats_any for contest in now.check.contests.values())
    return not (has_rescue or beats_any or Oracle(scene).carries)


def is_party_lit(scene):
    return any("carries" in owner.values for owner in (scene, *scene.sneaks))


def with_observers(scene, order):
    return scene._replace(observers=tuple(scene.observers[n] for n in order))


@given(data=st.data())
def test_a_scene_survives_its_link(any_scene, data):
    scene = any_scene(data)
    assert calculate(scene.ruleset, join(scene_texts(scene))).scene == scene


@given(data=st.data())
def test_no_outcome_has_a_negative_chance(any_scene, data):
    """Each is the difference of two chances worked out apart, so their sum is 1 even if wrong."""
    if odds := odds_of(any_scene(data)):
        assert min(odds.success, 1 - odds.success, *odds.outcomes.values()) >= 0


@given(data=st.data())
def test_the_order_of_observers_does_not_matter(any_scene, data):
    scene = any_scene(data)
    order = data.draw(st.permutations(range(len(scene.observers))))
    assert odds_of(with_observers(scene, order)) == odds_of(scene)


@given(data=st.data(), bonus=st.integers(1, 6))
def test_a_higher_stealth_never_lowers_the_chance(any_scene, data, bonus):
    scene = any_scene(data)
    first, *others = scene.sneaks
    better = first._replace(custom=first.custom.put(9, CustomLine("", bonus, "untyped", "stealth")))
    if is_plain(scene) and (odds := odds_of(scene)):
        assert odds_of(scene._replace(sneaks=(better, *others))).success >= odds.success


@given(data=st.data())
def test_one_observer_fewer_never_lowers_the_chance(any_scene, data):
    scene = any_scene(data)
    # His distances may be all that puts a sneak outside her companion's light.
    if (
        len(scene.observers) > 1
        and not is_party_lit(scene)
        and is_plain(scene)
        and (odds := odds_of(scene))
    ):
        fewer = with_observers(scene, range(1, len(scene.observers)))
        assert odds_of(fewer).success >= odds.success


@given(data=st.data())
def test_one_who_waits_might_as_well_not_be_there(any_scene, data):
    scene = any_scene(data)
    *others, last = scene.sneaks
    if others and not is_party_lit(scene):
        waiting = scene._replace(sneaks=(*others, last._replace(task="waits")))
        assert odds_of(waiting) == odds_of(scene._replace(sneaks=tuple(others)))


@given(data=st.data())
def test_a_task_given_to_each_sneak_outranks_the_scenes(any_scene, data):
    scene = any_scene(data)
    own = tuple(sneak._replace(task=sneak.task or scene.task_id) for sneak in scene.sneaks)
    other = data.draw(st.sampled_from(list(scene.ruleset.game_tasks)))
    assert odds_of(scene._replace(task_id=other, sneaks=own)) == odds_of(scene)


@given(data=st.data())
def test_kept_dice_never_lower_the_chance(any_scene, data):
    """A mean of powers is at least the power of the mean. A die already thrown is no mean."""
    scene = unrolled(any_scene(data, in_a_row=True))
    kept, fresh = (odds_of(with_table(scene, rolls=rolls)) for rolls in ("kept", "fresh"))
    if kept and is_plain(scene):
        assert kept.success >= fresh.success


@given(data=st.data())
def test_a_route_of_one_stage_is_that_scene(any_scene, data):
    scene = any_scene(data)
    if odds := odds_of(scene):
        texts = {f"stage1.{key}": text for key, text in scene_texts(scene).items() if key != "v"}
        route = calculate(scene.ruleset, join(texts))
        assert (route.odds.success, route.route.stages[0].ends_here) == (
            odds.success,
            1 - odds.success,
        )


def calculator_fields(part):
    """All of it, at every depth, but the fields that only the pages read."""
    if is_dataclass(part):
        names = [field.name for field in fields(part) if field.metadata != PAGE_ONLY]
        return type(part), {name: calculator_fields(getattr(part, name)) for name in names}
    if isinstance(part, dict):
        return {key: calculator_fields(value) for key, value in part.items()}
    return tuple(map(calculator_fields, part)) if isinstance(part, tuple) else part


@pytest.mark.parametrize("game", GAMES)
def test_rules_sent_to_the_browser_are_the_same_rules(library, game):
    ruleset = library.rulesets[game]
    received = codec.decode(codec.encode(ruleset))
    assert calculator_fields(received) == calculator_fields(ruleset)
    link = random_link(ruleset, ruleset.main_task, 0)
    sent, own = (calculate(rules, link) for rules in (received, ruleset))
    assert (sent.odds, describe(sent)) == (own.odds, describe(own))


@cache
def fragments(ruleset):
    """Mostly the game's own keys and words, so that much of each link gets past the reader."""
    dice = [key for roll in ruleset.rolls for key in keys.dice_keys(roll)]
    numbers = st.integers(-3, 25).map(str) | st.integers(-1100, 1100).map(str)
    words = st.sampled_from(
        [
            *ruleset.game_tasks,
            *ruleset.rolls,
            "yes",
            "no",
            "",
            "3,4",
            "−1",
            "waits",
            "kept",
            "me",
            "sneak",
        ]
    )
    anything = numbers | words | st.text(st.characters(), max_size=90)

    def field(key):
        spec = ruleset.inputs[key].part
        prefixes = ["o1.", "o2."] if key.startswith("observer.") else ["", "", "s2."]
        names = st.sampled_from([prefix + keys.link_name(key) for prefix in prefixes])
        return st.tuples(
            names, numbers if spec.range else st.sampled_from([*spec.options] or ["1"])
        )

    names = st.sampled_from(COMMON_KEYS) | st.sampled_from(dice) | st.text(max_size=8)
    odd = st.tuples(st.tuples(st.sampled_from(PREFIXES), names).map("".join), anything)
    known = st.sampled_from(list(ruleset.inputs)).flatmap(field)
    task = st.tuples(st.just("task"), st.sampled_from(list(ruleset.game_tasks)))
    pairs = st.lists(known | odd | task, max_size=14)
    encoded = pairs.map(lambda pairs: urlencode(pairs, errors="surrogatepass"))
    return (
        encoded | pairs.map(lambda pairs: "&".join(map("=".join, pairs))) | st.text("os1.=&%3D+#\n")
    )


@given(data=st.data())
def test_any_text_is_a_scene_with_its_problems_named(any_ruleset, data):
    ruleset = any_ruleset(data)
    try:
        scene = scene_at(ruleset, data.draw(fragments(ruleset)))
        sound = everywhere(scene, lambda part: part._replace(mistakes=Frozen()))
        link = join(scene_texts(sound))
    except StealthbookError as error:
        assert "64 kB" in str(error)
        return
    assert all(len(problem.encode().splitlines()) == 1 for problem in problems_in(scene))
    answer = calculate(ruleset, link)
    assert answer.scene == sound
    assert describe(answer).encode()
