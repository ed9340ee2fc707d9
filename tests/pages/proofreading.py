"""What a built-in game's pages must meet. `python -m tests.pages.proofreading GAME` checks one."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from calculators import calculate
from calculators.rules.expressions import reads
from calculators.rules.worth import VARIES
from stealthbook.loading import load_library
from stealthbook.pages import across, prose, quick
from stealthbook.pages.game import Game
from stealthbook.pages.tasks import UNWORDED, contest_tables
from stealthbook.project import project_root
from stealthbook.site import build_site
from tests.browser.driving import PHONE, launch

GAMES = sorted(folder.name for folder in (project_root() / "rules_data").iterdir())
TALLEST_FRONT_PAGE = 5_200
TALLEST_TOPIC_PAGE = 12_000


def sentences(game, markdown):
    return len(re.findall(r"[.!?][”’\")]?(?= [A-Z+−\d“\"]|$)", game.html(markdown).striptags()))


def guide_faults(game):
    guide = game.guide
    if not 5 <= len(guide.minute) <= 7:
        yield f"minute: {len(guide.minute)} lines, not five to seven"
    if len(guide.questions) < 10:
        yield f"questions: {len(guide.questions)}, not ten or more"
    for name, question in guide.questions.items():
        if not 1 <= sentences(game, question.answer) <= 3:
            yield f"question {name}: not one to three sentences"
        if not prose.mentioned(question.answer):
            yield f"question {name}: links no rule"
    if not guide.route:
        yield "route: missing"
    if game.parent and not guide.changes:
        yield "changes: missing"
    for topic in (topic for topic in game.topics if topic.id not in guide.topics):
        yield f"in no topic: {', '.join(topic.rules)}"


def quick_check_faults(game):
    check = game.guide.quick
    if len(check.numbers) < 2 or not check.switches:
        yield "quick: needs two numbers and some switches"

    def answer(part):
        numbers = (
            f"{field.key}={int(field.spec.initial) + 4}" for field in quick.numbers(game.ruleset)
        )
        link = "&".join([f"task={check.task or game.ruleset.main_task}", *numbers, part])
        return calculate(game.ruleset, link).as_json()

    for name, switch in check.switches.items():
        if "=" in switch.sets and answer(switch.sets) == answer(""):
            yield f"switch {name}: changes nothing when it is the only one on"


def try_it_faults(game):
    for name, link in game.links_to_try.items():
        rule = game.rules[name]
        if link is None and rule.try_it is not None:
            yield f"rule {name}: its Try it ({rule.try_it}) does not show it at work"
        elif link is None and game.rows[name] and rule.lineage in ("own", "added"):
            yield f"rule {name}: has a table but no Try it"


def wording_faults(game):
    for name in game.topic_of:
        rule = game.rules[name]
        for key, effect in rule.effects():
            row = game.tables.row(key, effect)
            if row and row.value == VARIES:
                yield f"rule {name}, {key}: needs `worth`"
            # A condition of one name is the label's to say.
            names = {name for name in reads(effect.when) if game.tables.constant(name) is None} - {
                "task"
            }
            is_plain = len(names) < 2 and not any(name.startswith("ruling.") for name in names)
            if row and not is_plain and effect.applies_when is None:
                yield f"rule {name}, {key}: needs `applies_when` for: {effect.when}"
        for key, task in rule.tasks.items():
            for table in contest_tables(game.tables, task):
                if UNWORDED in table.remarks:
                    yield f"task {key}, {table.totals}: needs `applies_when`, or `shown: false`"
                if any(UNWORDED in result.margin for result in table.results):
                    yield f"task {key}, {table.totals}: a band needs `applies_when`"


def dropped_rule_faults(game):
    """In a parent's own words, such a link stays: its preview says that the rule is dropped."""
    for name in game.topic_of:
        rule, parents = game.rules[name], game.parent and game.parent.rules.get(name)
        if game.is_written and parents and rule.text == parents.text:
            continue
        texts = [rule.text, *(ruling.reason for ruling in rule.rulings.values())]
        for linked in set(prose.mentioned(" ".join(texts))) - game.ruleset.in_force.keys():
            yield f"rule {name}: links the dropped rule {linked}"


def across_faults(game):
    own = [rule for rule in game.ruleset.in_force.values() if rule.lineage != "inherited"]
    if not any("ties" in rule.compare for rule in own):
        yield "compare: no rule has `compare: {ties: …}`"
    if "Ties" not in across.glossary([game]):
        yield "terms: no Ties"
    for rule in (rule for rule in own if rule.term):
        yield f"rule {rule.title}: has `term: true`; the guide's `terms` replace it"


CHECKS = (
    guide_faults,
    quick_check_faults,
    try_it_faults,
    wording_faults,
    dropped_rule_faults,
    across_faults,
)


def heights(page, site_url, game):
    """Each page's folder, its height on a phone and its limit."""
    limits = {"": TALLEST_FRONT_PAGE} | {
        f"{topic.id}/": TALLEST_TOPIC_PAGE for topic in game.topics
    }
    for folder, limit in limits.items():
        page.goto(f"{site_url}{game.ruleset.id}/{folder}index.html")
        yield folder, page.evaluate("document.documentElement.scrollHeight"), limit


def main(name):
    parent = load_library(only=[name]).rulesets[name].extends
    only = [name, parent] if parent else [name]
    game = Game(load_library(only=only), name)
    faults = [fault for check in CHECKS for fault in check(game)]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder, "site"), only=only, downloads=False)
        page = launch(playwright).new_page(**PHONE)
        for path, height, limit in heights(page, f"{site.as_uri()}/", game):
            print(f"{name}/{path}: {height:,} px of {limit:,}")
            faults += [f"{name}/{path}: too tall"] if height > limit else []
    print("\n".join(faults) or "No faults.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
