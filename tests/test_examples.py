"""Every built-in game's worked examples hold, and between them cover all of its mechanics."""

from dataclasses import replace
from pathlib import Path

import pytest

from stealthbook.loading import load_library
from stealthbook.loading.examples import disagreements, example_problems, unexercised
from stealthbook.loading.folders import ruleset_folders
from stealthbook.project import project_root

GAMES = [folder.name for folder in ruleset_folders(project_root() / "rules_data")]

TINY = (Path(__file__).parent / "loading/tiny/ruleset.yml").read_text(encoding="utf-8")
# A d20 + 2 against a fixed 13, ties to the sneak: faces 11 to 20 pass.
CLOAKED = "{title: Cloaked, link: cloak=yes&o1.perception=13, success: 1/2}"
TIES = "{title: Ties, link: o1.perception=13&ruling.ties=observer, success: 7/20}"


@pytest.fixture
def tiny(tmp_path):
    def load(*examples, text=TINY):
        (tmp_path / "tiny").mkdir()
        listed = f"    examples: [{', '.join(examples)}]\n"
        (tmp_path / "tiny/ruleset.yml").write_text(text + listed, encoding="utf-8")
        return load_library([tmp_path], ["tiny"]).loaded["tiny"]

    return load


@pytest.mark.parametrize("game", GAMES)
def test_examples_hold(library, game):
    assert [str(problem) for problem in example_problems(library.loaded[game])] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_mechanic_has_an_example(library, game):
    assert unexercised(library.rulesets[game]) == []


def test_right_and_complete_examples_pass_both_checks(tiny):
    loaded = tiny(CLOAKED, TIES)
    assert list(example_problems(loaded)) == []
    assert unexercised(loaded.ruleset) == []


def test_a_wrong_example_is_reported_at_its_line(tiny):
    [problem] = example_problems(tiny(CLOAKED.replace("1/2", "3/4")))
    assert problem.location.line == TINY.count("\n") + 1
    assert problem.cause == "“Cloaked”: `success` is stated as 3/4, but the rules give 1/2."


@pytest.mark.parametrize(
    ("stated", "complaint"),
    [
        ({"total": 0}, "`total` is stated as 0, but the rules give 2"),
        ({"opposing": 12}, "`opposing` is stated as 12, but the rules give 13"),
        ({"allowed": False}, "`allowed` is stated as False"),
        ({"outcomes": {"hidden": "1/2"}}, "`outcomes` is stated"),
        ({"applies": ("cloak",), "link": "o1.perception=11"}, "“cloak” does not apply"),
        ({"link": "clock=yes"}, "Did you mean “cloak”?"),
    ],
)
def test_each_part_of_an_example_can_fail(tiny, stated, complaint):
    ruleset = tiny(CLOAKED).ruleset
    [cause] = disagreements(ruleset, replace(ruleset.rules["hiding"].examples[0], **stated))
    assert complaint in cause


def test_a_chance_may_be_stated_as_it_was_counted(tiny):
    assert list(example_problems(tiny(CLOAKED.replace("1/2", "10/20")))) == []


@pytest.mark.parametrize(
    ("examples", "missed"),
    [
        ([CLOAKED], ["ruling.ties=observer"]),
        ([TIES], ["effect cloak"]),
        ([TIES, "{title: States nothing, link: cloak=yes}"], ["effect cloak"]),
        ([], ["effect alertness", "effect cloak", "ruling.ties=observer", "task hide"]),
    ],
)
def test_what_no_example_covers_is_named(tiny, examples, missed):
    assert sorted(unexercised(tiny(*examples).ruleset)) == sorted(missed)


def test_a_task_that_can_never_be_answered_is_reported(tiny):
    endless = TINY.replace("action: None", "action: None\n        checks: 5000")
    [problem] = example_problems(tiny(text=endless))
    assert "“hide” cannot be worked out" in problem.cause
