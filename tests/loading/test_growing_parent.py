"""A house rule keeps its meaning when its parent later gains one of its ids."""

import pytest

from calculators import calculate
from calculators.link.keys import MAIN_INPUT, MAIN_ROLL
from stealthbook.commands.check import check
from stealthbook.loading import ids, load_library
from stealthbook.loading.checking import checked
from stealthbook.loading.findings import Findings
from stealthbook.loading.folders import ruleset_folders
from stealthbook.loading.ids import Id, declarations
from stealthbook.loading.renaming import renamed
from stealthbook.pages import write_pages
from stealthbook.project import project_root

GAMES = [folder.name for folder in ruleset_folders(project_root() / "rules_data")]
# As if Pathfinder had gained a rule that an older one reads, and a switch in an older rule.
GAINED = {
    *(Id("rule", "silent-hunter"), Id("name", "silent_hunter")),
    *(Id("effect", "silent-hunter"), Id("effect", "silent-run")),
    *(Id("name", "entangled"), Id("effect", "entangled")),
    *(Id("name", "fear_penalty"), Id("name", "observer.grappling")),
}


@pytest.fixture
def house(table, monkeypatch):
    first = ids._first_ids()["pathfinder-1e"] - GAINED
    monkeypatch.setattr(ids, "_first_ids", lambda: {"pathfinder-1e": first})
    return table.write("title: Table\nextends: pathfinder-1e", "ruleset.yml")


def answers(loaded, *links):
    """The total, or None where the task is barred."""
    found = (calculate(loaded.ruleset, link).as_json() for link in links)
    return [answer["total"] if answer["allowed"] else None for answer in found]


def test_a_whole_rule_stands_in_place_of_the_parents(house, capsys):
    house.write("""
        rules:
          silent-hunter:
            title: Silent Hunter
            inputs: {silent_hunter: {label: Ranks, range: [0, 9]}}
            modifiers: {silent-hunter: {amount: 1, per: silent_hunter}}
    """)
    loaded = house.load()
    assert loaded.ruleset.rules["silent-hunter"].lineage == "added"
    assert answers(loaded, "silent_hunter=2&move=full", "silent_hunter=2&move=run") == [-3, None]
    assert "parent_silent_hunter" not in loaded.ruleset.inputs
    assert list(write_pages(load_library([house.folder], ["table"])))
    check(house.folder)
    notice, verdict = capsys.readouterr().out.splitlines()
    assert "house.yml:2: the parent now has a rule “silent-hunter” too." in notice
    assert verdict.endswith("no problems")


@pytest.mark.parametrize("rule", ["mine", "hampered"])
def test_a_switch_and_its_modifier_keep_their_ids_beside_the_parents(house, rule):
    house.write(f"""
        rules:
          {rule}:
            title: Mine
            inputs: {{entangled: {{label: Entangled}}}}
            modifiers: {{entangled: {{when: entangled, amount: -7}}}}
    """)
    loaded = house.load()
    assert answers(loaded, "entangled=yes", "parent_entangled=yes") == [-7, -2]
    assert [notice.location.line for notice in loaded.notices] == [4, 5]
    assert "the parent's is “parent_entangled” here" in loaded.notices[0].cause
    assert list(write_pages(load_library([house.folder], ["table"])))


@pytest.mark.parametrize(
    ("declared", "link", "total"),
    [
        ("facts: {fear_penalty: -9}", "shaken=yes", -2),
        ("inputs: {scene.entangled: {label: Vines}}", "entangled=yes", 0),
        ("inputs: {grappling: {label: Holding on, per_pair: true}}", "o1.s1.grappling=yes", 0),
    ],
)
def test_the_parents_rules_do_not_read_the_childs_names(house, declared, link, total):
    house.write(f"rules: {{mine: {{title: Mine, {declared}}}}}")
    assert answers(house.load(), f"grappled=no&{link}") == [total]


@pytest.mark.parametrize(
    ("patch", "link"),
    [
        ("hampered: {modifiers: {entangled: {amount: -7}}}", "entangled=yes"),
        ("shaken: {facts: {fear_penalty: -7}}", "shaken=yes"),
        (
            "hampered: {amends: true, modifiers: {entangled: {when: entangled, amount: -7}}}",
            "entangled=yes",
        ),
        (
            "silent-hunter: {modifiers: {silent-run: {label: Run, amount: -7}}}",
            "silent_hunter=yes&move=run",
        ),
    ],
)
def test_what_the_parent_gained_can_be_patched(house, patch, link):
    loaded = house.write(f"rules: {{{patch}}}").load()
    assert (answers(loaded, link), loaded.notices) == ([-7], ())


def test_a_grandchild_may_keep_an_id_too(house, tmp_path):
    (tmp_path / "middle").mkdir()
    (tmp_path / "middle/ruleset.yml").write_text("title: Middle\nextends: pathfinder-1e")
    house.write("title: Table\nextends: middle", "ruleset.yml")
    house.write("rules: {mine: {title: Mine, inputs: {entangled: {label: E}}}}")
    assert answers(house.load(), "entangled=yes") == [0]


def test_an_id_of_the_first_release_is_still_taken(house):
    house.write("rules: {mine: {title: Mine, inputs: {grappled: {label: G}}}}")
    assert "“grappled” is already used in the rule “hampered”" in house.problem()


def test_only_a_parents_rule_is_amended(table):
    table.write("rules: {mine: {amends: true, title: Mine}}")
    assert "is for a rule that the parent has" in table.problem()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_means_the_same_under_other_ids(library, game):
    """If this fails after a new field that names an id, list the field in `renaming.py`."""
    loaded = library.loaded[game]
    fixed = {Id("name", key) for key in MAIN_INPUT.values()}
    fixed |= {Id("roll", name) for name in MAIN_ROLL.values()}
    declared = [name for name, _ in declarations(loaded.document.data["rules"])]
    names = {
        declaration: declaration.name + "9"
        for declaration in declared
        if declaration.id not in fixed
    }
    findings = Findings(loaded.folder)
    ruleset = checked(renamed(loaded.document, names), findings)
    assert findings.problems == []
    for name, rule in loaded.ruleset.in_force.items():
        other = ruleset.rules[name + "9"]
        for before, after in zip(rule.examples[:2], other.examples, strict=False):
            was = calculate(loaded.ruleset, before.link).as_json()
            now = calculate(ruleset, after.link).as_json()
            assert (now["total"], now["success"]) == (was["total"], was["success"]), before.link


def test_a_file_written_for_the_first_release_gives_the_answer_that_it_gave(table):
    """5E has since gained `keen-senses` and both inputs. The score is 10 + 2 + 2 * 2 - 3."""
    table.write("title: Table\nextends: dnd-5e-2014", "ruleset.yml").write("""
        rules:
          keen-senses:
            title: Keen senses
            inputs: {observer.keen_smell: {label: Nose, range: [0, 5]}}
            modifiers: {keen: {to: [perception], amount: 2, per: observer.keen_smell}}
          watchful:
            title: Watchful
            inputs: {observer.passive: {label: Passive sort}}
            modifiers: {lazy: {to: [perception], when: observer.passive, amount: -3}}
    """)
    link = "o1.perception=2&o1.keen_smell=2&o1.passive=yes"
    assert calculate(table.load().ruleset, link).as_json()["opposing"] == 13
