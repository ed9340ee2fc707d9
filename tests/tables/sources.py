"""What each game's books say, written out apart from its rules data, in `<game>.yml`.

`tables` has every choice of each modifier that is looked up, 0s too. The rest is for what the
game's examples leave open: `numbers` by the id that `[[=…]]` quotes, `ties` by task and contest,
and `answers`, which are further examples.
"""

from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from calculators.rules.numbers import Numbers
from calculators.rules.ruleset import Example
from calculators.rules.tasks import TIE_RULES
from stealthbook.loading.examples import disagreements


@cache
def printed(game):
    file = Path(__file__).with_name(f"{game}.yml")
    written = YAML(typ="safe").load(file) if file.exists() else {}
    return {"tables": {}, "numbers": {}, "ties": {}, "answers": []} | written


def printed_tables(ruleset):
    inherited = printed(ruleset.extends)["tables"] if ruleset.extends else {}
    kept = {name: table for name, table in inherited.items() if name in ruleset.effects}
    return kept | printed(ruleset.id)["tables"]


def tables_in(ruleset):
    return {
        name: {
            choice: modifier.table.get(choice, 0)
            for choice in ruleset.declared_inputs[modifier.by].part.choices
        }
        for name, (_, _, modifier) in ruleset.effects.items()
        if getattr(modifier, "by", None)
    }


def deciding_ruling(ruleset, contest):
    """The ruling whose default replaces the contest's own tie rule, if there is one."""
    ruling = ruleset.declared_inputs.get(f"ruling.{contest.ties_ruling}")
    return ruling if ruling and ruling.part.default in TIE_RULES else None


def ties_in(ruleset):
    return {
        f"{task_id}/{name}": ruling.part.default if ruling else contest.ties
        for task_id, task in ruleset.game_tasks.items()
        for name, contest in task.part.contests.items()
        for ruling in [deciding_ruling(ruleset, contest)]
    }


def departures(ruleset):
    """Each way in which the ruleset is not as printed."""
    book = printed(ruleset.id)
    tables, quoted = tables_in(ruleset), Numbers(ruleset).quotable
    numbers = {name: int(text.replace("−", "-")) for name, text in quoted.items()}
    for wanted, found in (
        (dict.fromkeys(tables, "not written out") | printed_tables(ruleset), tables),
        (book["numbers"], numbers),
        (book["ties"], ties_in(ruleset)),
    ):
        for name in (key for key in wanted if wanted[key] != found.get(key)):
            yield f"{name} is {found.get(name)} in the rules, and {wanted[name]} here"
    for row in book["answers"]:
        yield from (
            f"{row['title']}: {problem}" for problem in disagreements(ruleset, Example(**row))
        )
