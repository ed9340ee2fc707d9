"""A switch that holds its own effect."""

import pytest

from calculators import calculate

FEAT = "rules:\n  feat:\n    title: Feat\n"


@pytest.mark.parametrize(
    ("key", "short", "long"),
    [
        (
            "soft_step",
            "modifier: {amount: 2}",
            "modifiers: {soft-step: {when: soft_step, amount: 2}}",
        ),
        (
            "observer.dozy",
            "modifier: {id: dozing, amount: -2, group: mood}",
            "modifiers: {dozing: {when: observer.dozy, to: [perception], amount: -2, group: mood}}",
        ),
        (
            "observer.blind",
            "modifier: {to: [stealth], amount: 4}",
            "modifiers: {observer-blind: {when: observer.blind, amount: 4}}",
        ),
        (
            "scene.fog",
            "modifier: {when: cloak or hurried, amount: 1}",
            "modifiers: {fog: {when: scene.fog and (cloak or hurried), amount: 1}}",
        ),
        ("lucky", "dice: {keep: higher}", "dice: {lucky: {when: lucky, keep: higher}}"),
        (
            "fleet",
            "waives: [fast-movement]",
            "changes: {fleet: {when: fleet, of: [fast-movement], set: 0}}",
        ),
        (
            "observer.keen",
            "change: {of: [cloak], reduce: 1}",
            "changes: {observer-keen: {when: observer.keen, of: [cloak], reduce: 1}}",
        ),
    ],
)
def test_a_short_form_loads_as_its_long_form(table, key, short, long):
    written = table.write(f"{FEAT}    inputs: {{{key}: {{label: L, {short}}}}}").load()
    in_full = table.write(f"{FEAT}    inputs: {{{key}: {{label: L}}}}\n    {long}").load()
    assert written.ruleset.rules == in_full.ruleset.rules


def test_switches_may_share_a_short_form_by_alias(table):
    table.write(FEAT + "    inputs: {one: &both {label: L, modifier: {amount: 2}}, two: *both}")
    assert calculate(table.load().ruleset, "one=yes&two=yes").as_json()["total"] == 4


def test_a_child_patches_a_short_form_by_its_id(table, tmp_path):
    (tmp_path / "middle").mkdir()
    (tmp_path / "middle/ruleset.yml").write_text(
        "title: Middle\nextends: tiny\n"
        + FEAT
        + "    inputs: {ki: {label: Ki, modifier: {amount: 4}}}"
    )
    table.write("title: Table\nextends: middle", "ruleset.yml")
    table.write("rules: {feat: {modifiers: {ki: {amount: 6}}}}")
    assert calculate(table.load().ruleset, "ki=yes").as_json()["total"] == 6


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (["label: Ki", "modifier:", "  amount: 1", "  typ: luck"], 10, "Did you mean “type”?"),
        (["label: Ki", "modifier:", "  group: g", "  amount: nothing"], 10, "“nothing”"),
        (["label: Ki", "waives: [fast-movment]"], 8, "Did you mean “fast-movement”?"),
        (["label: Ki", "waives: cloak"], 8, "takes a list"),
        (["label: Ki", "modifier: 2"], 8, "takes `name: value` entries"),
        (["label: Ki", "range: [0, 3]", "modifier: {amount: 1}"], 9, "is for a switch"),
        (["label: Ki", "modifier: {id: cloak, amount: 1}"], 8, "already used in the rule “hiding”"),
        (["label: Ki", "waives: [cloak]", "change: {of: [size], set: 1}"], 9, "another `id`"),
        (["label: Ki", "modifiers: {amount: 1}"], 8, "Did you mean “modifier”?"),
    ],
)
def test_a_mistake_is_reported_on_its_own_line(table, lines, line, cause):
    body = "".join(f"        {line}\n" for line in lines)
    problem = table.write(f"{FEAT}    text: T\n    inputs:\n      ki:\n{body}").problem()
    assert problem.startswith(f"house.yml:{line}: ")
    assert cause in problem


def test_a_short_form_does_not_patch_a_parents_switch(table):
    table.write("rules: {hiding: {inputs: {cloak: {modifier: {amount: 5}}}}}")
    assert "Change a parent's under `modifiers`" in table.problem()
