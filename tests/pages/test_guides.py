"""Every built-in game's guide is whole, and a house ruleset inherits what still fits."""

import pytest

from calculators import calculate
from calculators.rules import codec
from stealthbook.loading import RulesError
from stealthbook.pages.game import Game
from tests.pages.proofreading import CHECKS, GAMES
from tests.view.table import Table

HOUSE_RULES = """
title: Our table
extends: pathfinder-1e
drop: [diversion, barriers]
rules:
  moving:
    modifiers: {fast-movement: {amount: -2}}
  hellcat-stealth:
    modifiers: {hellcat: {when: hellcat_applies}}
  attention:
    text: Sleepers notice nothing.
    modifiers: {distracted: null, asleep: null}
  perception-unlocks:
    changes: {light-sleep: null, watchful-sleep: null}
guide:
  questions:
    torch: null
    cat: {ask: "Bring my cat?", answer: "Yes, as a [[familiars|familiar]]."}
"""


def words(element):
    return " ".join(element.text.split())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_passes_proofreading(library, game):
    assert [fault for check in CHECKS for fault in check(Game(library, game))] == []


@pytest.mark.parametrize("name", GAMES)
def test_the_try_it_under_a_table_opens_on_totals_that_cite_its_rule(library, read, name):
    game, page = Game(library, name), read(f"{name}/all")
    with_tables = [rule for rule in game.topic_of if game.rows[rule] and game.links_to_try[rule]]
    assert with_tables
    for rule in with_tables:
        link = page.find(id=rule).parent.find("a", string="Try it")["href"]
        totals = Table(library, name, link.partition("#")[2]).region("result")
        assert rule in {tag["href"].partition("#")[2] for tag in totals.having("href")}


def test_only_a_rule_that_forbids_is_tried_on_what_cannot_be_attempted(library):
    barred = {
        f"{game} {rule}"
        for game, ruleset in library.rulesets.items()
        for rule, link in Game(library, game).links_to_try.items()
        if link and not calculate(ruleset, link).allowed
    }
    assert barred == {
        "pathfinder-1e being-watched",
        "streamlined-stealth attacking",
        "saga-edition rage",
        "new-era detected",
        "dnd-5e-2014 clear-view",
        "pathfinder-2e fatigued",
    }


def test_a_rule_with_nothing_to_show_has_no_try_it(read):
    die = read("pathfinder-1e/the-check").find(id="die").parent
    assert die.select(".sb-examples a")
    assert not die.find("a", string="Try it")


def test_an_inherited_rule_is_on_its_heirs_pages_and_tried_in_its_calculator(read):
    size = read("streamlined-stealth/speed-and-size").find(id="size").parent
    assert size.find("a", string="Try it")["href"].startswith("../calculator/index.html#")
    assert size.find("a", string="Try it")["href"].endswith("&try=size")
    armour = words(read("streamlined-stealth/all").find(id="armour").parent)
    assert "As in Pathfinder 1e" in armour
    assert "Full plate −6" in armour


def test_proofreading_finds_each_kind_of_fault(house_rules):
    slips = """
  dragon-senses: {term: true}
  scent: {try_it: stealth=3}
guide:
  route: null
  quick:
    switches: {idle: {label: Idle, sets: size=small, worth: None, rule: size}}
  questions:
    long: {ask: Why, answer: One. Two. Three. Four.}
"""
    game = Game(house_rules(HOUSE_RULES.partition("\nguide:")[0] + slips), "ours")
    found = "\n".join(fault for check in CHECKS for fault in check(game))
    for fault in (
        "question long: not one to three sentences",
        "route: missing",
        "switch idle: changes nothing",
        "rule scent: its Try it",
        "links the dropped rule diversion",
        "has `term: true`",
    ):
        assert fault in found


def test_a_house_ruleset_inherits_the_guide_and_marks_what_it_changed(read_house_rules):
    page = read_house_rules(HOUSE_RULES)("ours")
    [marked] = [words(item) for item in page.select(".sb-minute li:has(.sb-mark)")]
    assert marked.endswith("faster is −2. Changed")
    rows = [words(row) for row in page.select(".sb-switches tr:has(.sb-mark)")]
    assert rows == ["Faster than half speed Changed −2"]
    change = "Faster than half speed: was −5 to Stealth, now −2 to Stealth"
    assert change in words(page.find(id="what_differs").parent)
    assert change in words(page.find(id="ask_full-speed"))
    marks = {
        question["data-question"]: question.select_one(".sb-mark")
        for question in page.select("details")
    }
    assert marks["tie"] is None
    assert words(marks["cat"]) == "House rule"
    assert "torch" not in marks


def test_nothing_is_inherited_that_rests_on_what_was_dropped_or_removed(read_house_rules):
    read = read_house_rules(HOUSE_RULES)
    switches = {control["name"] for control in read("ours").select("[data-sets]")}
    assert switches == {"move", "task", "cover", "invisible"}
    assert not read("ours").select("[data-question=watched]")


@pytest.mark.parametrize(
    ("parent", "rule", "line"),
    [
        ("pathfinder-1e", "hiding", "Whoever beats your total"),
        ("starfinder-1e", "ties", "Whoever beats your total"),
        ("dnd-5e-2014", "ties", "higher than your total"),
    ],
)
def test_a_changed_tie_rule_marks_the_line_that_it_makes_untrue(house_rules, parent, rule, line):
    ruling = f"{{{rule}: {{rulings: {{ties: {{default: observer}}}}}}}}"
    game = Game(house_rules(f"title: Ours\nextends: {parent}\nrules: {ruling}"), "ours")
    marked = filter(game.changed_under, game.guide.minute.values())
    assert any(line in game.html(passage.text).striptags() for passage in marked)


def test_a_ready_route_shows_its_stages_and_its_chance(read_house_rules):
    """Two even contests, each won by 210 of the 400 pairs of dice."""
    link = "stage1.name=Gate&stage1.o1.perception=0&stage2.name=Yard&stage2.o1.perception=0"
    rules = f"title: Ours\nextends: pathfinder-1e\nguide: {{route: {{title: Job, link: {link}}}}}"
    card = read_house_rules(rules)("ours").select_one(".sb-ready-route")
    assert words(card).startswith("Job Gate → Yard")
    assert words(card).endswith("27.6% to get all the way.")
    assert card["href"] == f"calculator/index.html#{link}"


def test_a_route_that_sets_a_dropped_rules_field_is_not_inherited(house_rules):
    def route(dropped):
        rules = f"title: Ours\nextends: pathfinder-1e\ndrop: [{dropped}]"
        return house_rules(rules).rulesets["ours"].guide.route

    assert route("familiars")
    assert route("attention, perception-unlocks") is None


def test_a_condition_that_is_changed_loses_its_parents_wording(read, read_house_rules):
    def row(page):
        return words(page.find(id="hellcat-stealth").parent.select_one(".sb-table th"))

    assert row(read("pathfinder-1e/feats-and-magic")) == "Hellcat Stealth Hiding in plain view"
    assert row(read_house_rules(HOUSE_RULES)("ours/feats-and-magic")) == "Hellcat Stealth"


@pytest.mark.parametrize(
    ("guide", "cause"),
    [
        ('minute: {a: {text: "[[movng]]"}}', "unknown rule “movng”"),
        ('minute: {a: {text: "[[=fast-movment]]"}}', "unknown number “fast-movment”"),
        ('minute: {a: {text: "[[=door]]"}}', "rests on the dropped rule “barriers”"),
        ("quick: {task: hid}", "unknown task “hid”"),
        ("quick: {numbers: {invisible: X}}", "“invisible” is not a number's key"),
        ("quick: {switches: {fast: {sets: move=fast}}}", "“fast” is not one of"),
        ("topics: {calculator: {title: X}}", "a topic's id is"),
        ("topics: {x: {title: X, sections: [Obsrvers]}}", "unknown section “Obsrvers”"),
        ("route: {title: X, link: stage1.o1.perceptoin=4}", "perceptoin"),
        ("route: {title: X, link: stealth=4}", "a route has stages"),
        ("route: {title: X, link: stage1.move=run&stage1.o1.perception=4}", "running"),
        ("everyday: {sent: [sniff]}", "unknown rule “sent”"),
        ("terms: {X: {rule: nope, text: X}}", "unknown rule “nope”"),
    ],
)
def test_a_slip_in_a_guide_is_reported_on_its_line(house_rules, guide, cause):
    with pytest.raises(RulesError) as refusal:
        house_rules(f"title: Ours\nextends: pathfinder-1e\ndrop: [barriers]\nguide: {{{guide}}}")
    [problem] = refusal.value.problems
    assert cause in problem.cause
    assert (problem.location.file.parent.name, problem.location.line) == ("ours", 4)


def test_the_calculator_is_sent_none_of_the_pages_words(library):
    ruleset = library.rulesets["pathfinder-1e"]
    sent = codec.encode(ruleset)
    hellcat = ruleset.effects["hellcat"].part
    assert hellcat.label in sent
    for text in (ruleset.guide.questions["tie"].ask, hellcat.applies_when, "Roll Stealth once."):
        assert text not in sent
