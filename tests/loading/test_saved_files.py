"""YAML as editors save it gives the same ruleset, or a message that names the cause."""

import pytest

from calculators import calculate

FEAT = """\
rules:
  feat:
    title: Café step
    text: |
      Two
      lines.
    inputs:
      feat: {label: Feat, choices: {no: no, on: on}}
    modifiers:
      feat: {when: feat == "on", amount: 2}
"""


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (FEAT, "house.yml"),
        (FEAT, "house.yaml"),
        (FEAT, "HOUSE.YML"),
        (("\ufeff" + FEAT.replace("\n", "\r\n")).encode(), "house.yml"),
        (FEAT.replace("amount: 2", "amount: +2"), "house.yml"),
        (FEAT.replace("amount: 2", 'amount: "+2"'), "house.yml"),
        (FEAT.replace("  ", "    ").rstrip(), "house.yml"),
        (f"---\nformat: 1\ndrop:\n{FEAT}---\n", "house.yml"),
    ],
    ids=["clean", "yaml", "capitals", "windows", "plus", "quoted", "wide", "markers"],
)
def test_saved_forms_give_the_same_rules(table, content, name):
    ruleset = table.write(content, name).load().ruleset
    rule = ruleset.rules["feat"]
    assert (rule.title, rule.text) == ("Café step", "Two\nlines.\n")
    assert rule.inputs["feat"].choices == {"no": "no", "on": "on"}
    assert calculate(ruleset, "feat=on").as_json()["total"] == 2


def test_an_editors_leavings_are_passed_over(table):
    table.write(b"\x00\x05", "._ruleset.yml").write("{", "ruleset.yml~").write("# Soon.\n")
    assert table.load().ruleset.title == "Table"


@pytest.mark.parametrize(
    ("content", "start", "advice"),
    [
        (FEAT.replace("  feat:\n", "\tfeat:\n"), ":2: not valid YAML", "not tabs"),
        (FEAT.replace("  ", "\xa0\xa0", 1), ":2: indent", "no-break spaces"),
        (FEAT.replace("title: ", "title:\xa0"), ":4: not valid YAML", "no-break spaces"),
        (FEAT.replace("Café step", "Feat: Step"), ":3: not valid YAML", "quote text that holds"),
        (FEAT.replace("Café step", "'Step"), ":3: not valid YAML", "bracket or quote"),
        (FEAT.replace("on}}", "on}"), ":8: not valid YAML", "bracket or quote"),
        (FEAT.replace("Feat,", "Feat?,"), ":8: not valid YAML", "quote text with a “?”"),
        (FEAT.replace("Feat,", "Feat, greater,"), ":8: “greater” has no value", "in quotes"),
        (FEAT.replace('"on"', "“on”"), ":10: an expression takes plain", "quotes"),
        (FEAT.replace('"on"', "on"), ":10: unknown name “on”", 'takes quotes: "on"'),
        (FEAT.replace("amount: 2", "amount: −2"), ":10: an expression takes plain", "minus"),
        (FEAT.replace("  feat:\n", "  - feat:\n").split("    t")[0], ":2: “feat”", "no value"),
        (FEAT.encode("cp1252"), ":3: not UTF-8", "save the file as UTF-8"),
        (FEAT.encode("utf-16"), ":1: not UTF-8", "save the file as UTF-8"),
        (FEAT.replace("Two", "T\x07wo"), ":5: holds a control character", "UTF-8"),
        (FEAT + "---\nrules: {}", ":11: a file holds one document", "remove this"),
        ("rules: [feat]", ":1: `rules` takes each rule under its id", "not as a list"),
        ("Just notes", ":1: expected", "`name: value`"),
    ],
)
def test_mistakes_are_named(table, content, start, advice):
    problems = table.write(content).problems()
    assert any(
        problem.startswith("house.yml" + start) and advice in problem for problem in problems
    )


def test_notepads_extra_suffix_is_named(table):
    assert "rename this to house.yml" in table.write(FEAT, "house.yml.txt").problem()


def test_a_newer_format_is_refused_by_name_and_alone(table):
    assert table.write("format: 2\nwonders: {}").problem() == (
        "house.yml:1: written in rules format 2, and this Stealthbook reads format 1: "
        "install a newer one."
    )
