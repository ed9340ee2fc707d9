"""`stealthbook new` and `check`, the schema for editors, and the guide's examples."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from calculators import calculate
from stealthbook.commands.cli import main
from stealthbook.loading import load_library
from stealthbook.loading.folders import ruleset_folders, yaml_files
from stealthbook.loading.schema import file_schema
from stealthbook.project import project_root

GAMES = ruleset_folders(project_root() / "rules_data")
GUIDE = (project_root() / "docs/house-rules/index.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```yaml\n(.*?)```\n\n```console\n\$ (.*?)\n(.*?)```", GUIDE, re.DOTALL)
RULESET = Path("my-table/ruleset.yml")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, and gives its exit status and output."""
    monkeypatch.chdir(tmp_path)

    def run_line(line):
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr())

    return run_line


@pytest.fixture(scope="module")
def schema():
    Draft202012Validator.check_schema(file_schema())
    return Draft202012Validator(file_schema())


def complaints(schema, text):
    return [error.json_path for error in schema.iter_errors(YAML(typ="safe").load(text))]


def my_table():
    return load_library([RULESET.parent], ["my-table"]).loaded["my-table"]


@pytest.mark.parametrize("parent", [game.name for game in GAMES])
def test_a_new_ruleset_and_its_suggestions_work_for_any_parent(run, schema, parent):
    assert run(f"stealthbook new my-table --extends {parent}")[0] == 0
    text = RULESET.read_text(encoding="utf-8")
    assert len(text.splitlines()) <= 30
    suggestions = re.sub(r"(?m)^( *)# (?=  |drop:|[\w-]+:$)", r"\1", text)
    RULESET.write_text(suggestions, encoding="utf-8")
    assert complaints(schema, suggestions) == []
    ruleset = my_table().ruleset
    lineages = [rule.lineage for rule in ruleset.rules.values()]
    assert lineages.count("changed") == 2
    assert {"added", "dropped"} <= set(lineages)
    plain, soft = (calculate(ruleset, f"soft_step={on}").as_json() for on in ("no", "yes"))
    assert soft["total"] == plain["total"] + 2


def test_a_house_ruleset_can_be_a_parent(run):
    run("stealthbook new my-table --extends new-era")
    _, advice = run("stealthbook new tuesdays --extends my-table --rules my-table")
    status, output = run(advice.splitlines()[1])
    assert (status, output.startswith("tuesdays: "), "no problems" in output) == (0, True, True)


def test_new_never_overwrites(run):
    RULESET.parent.mkdir()
    RULESET.write_text("mine")
    assert run("stealthbook new my-table") == (2, "my-table already exists: choose another name.\n")
    assert [file.read_text() for file in RULESET.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("my-table --extends pathfinder", "Did you mean “pathfinder-"),
        ("'My Table'", "lower-case words joined by hyphens"),
        ("manual", "not a page of the site"),
        ("new-era", "already called “new-era”"),
    ],
)
def test_new_refuses_and_leaves_nothing(run, tmp_path, arguments, cause):
    status, output = run(f"stealthbook new {arguments}")
    assert status == 2
    assert cause in output
    assert list(tmp_path.iterdir()) == []


def test_check_reports_one_rulesets_examples_beside_anothers_mistakes(run):
    example = "rules: {x: {title: X, examples: [{title: E, link: stealth=3, total: 4}]}}"
    for name, text in {"one": "drop: [nothing]", "two": example}.items():
        Path(name).mkdir()
        Path(name, "ruleset.yml").write_text(f"title: T\nextends: new-era\n{text}")
    status, output = run("stealthbook check .")
    assert status == 2
    assert [line.partition(": ")[0] for line in output.splitlines()] == [
        "one/ruleset.yml:3",
        "two/ruleset.yml:3",
    ]


@pytest.mark.parametrize(
    ("place", "cause"),
    [("missing", "no such folder"), (".", "holds no ruleset"), ("a.txt", "give the folder")],
)
def test_check_of_the_wrong_place(run, place, cause):
    Path("a.txt").touch()
    status, output = run(f"stealthbook check {place}")
    assert status == 2
    assert cause in output


def test_the_schema_is_written_where_the_ruleset_says(run):
    run("stealthbook new my-table --extends new-era")
    [name] = re.findall(r"yaml-language-server: \$schema=(\S+)", RULESET.read_text("utf-8"))
    written = json.loads(RULESET.with_name(name).read_text("utf-8"))
    assert written["$defs"]["Modifier"]["properties"]["to"]["description"].startswith("The rolls")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_schema_accepts_the_built_in_files(schema, game):
    for file in yaml_files(game):
        assert complaints(schema, file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("rules: {moving: {modifiers: {fast-movement: null}}}", True),
        ("rules: {moving: {modifiers: {fast-movement: {when: null, amount: -2}}}}", True),
        ("rules: {moving: {modifiers: {fast-movement: {amout: -2}}}}", False),
        ("rules: {moving: {origin: mine}}", False),
        ("rules: {moving: {lineage: own}}", False),
        ("extend: new-era", False),
        ("format: 2", False),
    ],
)
def test_the_schema_fits_patches_and_catches_slips(schema, text, is_valid):
    assert (complaints(schema, text) == []) == is_valid


def test_every_ruleset_in_the_guide_is_run():
    assert len(RECIPES) == GUIDE.count("```yaml") >= 4


@pytest.mark.parametrize(("text", "command", "shown"), RECIPES, ids=range(len(RECIPES)))
def test_the_guides_examples(run, schema, text, command, shown):
    assert len(text.splitlines()) <= 10
    assert complaints(schema, text) == []
    RULESET.parent.mkdir()
    RULESET.write_text(text, encoding="utf-8")
    _, output = run(command)
    assert set(shown.splitlines()) <= set(output.splitlines())
    RULESET.write_text("title: My table\nextends: pathfinder-1e", encoding="utf-8")
    assert not set(shown.splitlines()) <= set(run(command)[1].splitlines())


def test_the_guides_creature_list(run):
    run("stealthbook new my-table")
    [rows] = re.findall(r"```csv\n(.*?)```", GUIDE, re.DOTALL)
    RULESET.with_name("creatures.csv").write_text(rows, encoding="utf-8")
    *_, warden, thing = my_table().creatures
    assert (warden.name, warden.as_observer["perception"]) == ("Gate warden", "6")
    assert (thing.as_sneak["stealth"], thing.as_sneak["size"]) == ("9", "small")
    assert "scent" in thing.as_observer


def test_the_game_that_the_format_guide_builds(run, schema):
    guide = (project_root() / "docs/manual/rules-format/index.md").read_text(encoding="utf-8")
    Path("lantern").mkdir()
    for place, text in enumerate(re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)):
        assert complaints(schema, text) == []
        Path(f"lantern/{place}.yml").write_text(text, encoding="utf-8")
    assert run("stealthbook check lantern") == (
        0,
        "lantern: 3 rules, 3 examples, 0 creatures, no problems\n",
    )
