"""What one rule does to the answer to a link, for the top of a calculator opened by “Try it”."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from calculators.errors import StealthbookError
from calculators.link import fragment, keys
from calculators.link.fragment import Texts
from calculators.modifiers.ledger import Ledger, Line
from calculators.modifiers.matrix import Matrix
from calculators.modifiers.pair import Pair
from calculators.results.answer import Answer, calculate
from calculators.results.remarks import applied
from calculators.rules.effects import Note
from calculators.rules.inputs import Input
from calculators.rules.ruleset import Rule, Ruleset
from calculators.rules.worth import is_base_score, is_sheet_total, worth_of
from calculators.wording import percent, signed, unsigned

Alternative = tuple[str, Texts]
"""The words that open a sentence about another link, and that link."""


class RuleAtWork(NamedTuple):
    """What one rule does to an answer. Both parts are empty if it has no bearing."""

    effects: list[str]
    """What it adds, forbids or settles here, each as a sentence."""
    contrast: str
    """The chance without it, or by its other reading, as a sentence."""

    @property
    def has_bearing(self) -> bool:
        return bool(self.effects or self.contrast)


def rule_at_work(ruleset: Ruleset, rule_id: str, link: str, answer: Answer) -> RuleAtWork:
    """What the rule does to `answer`, which is that of the link."""
    rule = ruleset.rules[rule_id]
    effects: list[str] = []
    for scene in answer.scene.stages or [answer.scene]:
        effects += _effects(Matrix(scene), rule_id)
    if not effects and answer.allowed and answer.scene.task_id in rule.tasks:
        effects += _contests(Matrix(answer.scene))
    sentences = [f"{effect.removesuffix('.')}." for effect in dict.fromkeys(effects)]
    texts = fragment.split(link)
    alternatives = chain(
        _without_own_fields(ruleset, rule, texts),
        () if effects else _other_choices(ruleset, rule, texts),
        _other_readings(rule, texts),
    )
    return RuleAtWork(sentences, _contrast(ruleset, answer, alternatives))


def _effects(matrix: Matrix, rule_id: str) -> Iterator[str]:
    ruleset = matrix.scene.ruleset
    pairs = [pair for row in matrix.pairs for pair in row]
    if not matrix.allowed:
        bars = (bar for pair in pairs for bar in pair.forbidden)
        yield from (bar.part.reason for bar in bars if bar.rule == rule_id)
        return
    by_sneak = [_in_row(ruleset, rule_id, row) for row in matrix.pairs]
    for name, effects in zip(matrix.scene.names("sneak"), by_sneak, strict=True):
        for effect in effects:
            is_everyones = all(effect in others for others in by_sneak)
            yield effect if is_everyones else f"{name}: {effect}"
    notes = (note.effect for note in applied(matrix, Note).values())
    yield from (note.part.text for note in notes if note.rule == rule_id)


def _contests(matrix: Matrix) -> Iterator[str]:
    """What is rolled against what, with each total that is the same for everyone."""
    ruleset = matrix.scene.ruleset
    pairs = [pair for row in matrix.pairs for pair in row]

    def words(roll_id: str) -> str:
        roll = ruleset.rolls[roll_id]
        totals = {pair.ledgers[roll_id].total for pair in pairs if roll_id in pair.ledgers}
        written = signed if roll.die else unsigned
        return f"{roll.label} {written(*totals)}" if len(totals) == 1 else roll.label

    for contest in (contest for pair in pairs for contest in pair.contests):
        yield f"{words(contest.sneak)} against {words(contest.observer)}"


def _in_row(ruleset: Ruleset, rule_id: str, row: Iterable[Pair]) -> list[str]:
    """What the rule does to one sneak's contests."""
    effects: list[str] = []
    for pair in row:
        for roll_id, ledger in pair.ledgers.items():
            effects += _in_ledger(ruleset, rule_id, ruleset.rolls[roll_id].label, ledger)
        effects += (limit.part.reason for limit in pair.limits if limit.rule == rule_id)
    return effects


def _in_ledger(ruleset: Ruleset, rule_id: str, roll: str, ledger: Ledger) -> Iterator[str]:
    base = next((line for line in ledger.lines if _is_base(ruleset, line)), None)
    for line in ledger.lines:
        if line.suppressed:
            if ruleset.rules[rule_id].stacking:
                yield f"{line.label} is not counted ({line.suppressed})"
            continue
        # A shared roll's line has no effect of its own, and is told with the dice.
        if line.rule == rule_id and line.effect:
            yield _base_words(roll, line, ledger) if line is base else _line_words(roll, line)
        for step in (step for step in line.steps if step.rule == rule_id):
            before, after = (
                signed(amount) if amount else 0 for amount in (step.before, step.after)
            )
            yield f"{before} becomes {after} ({line.label})"
    for dice in (dice for dice in ledger.dice if dice.rule == rule_id):
        worth = worth_of(ruleset, dice.part)
        if dice.part.share in ("lowest-modifier", "leader"):
            yield f"{worth} stands for everyone: {roll} {signed(ledger.total)}"
        else:
            yield f"{roll}: {worth}"


def _line_words(roll: str, line: Line) -> str:
    cause = "" if line.label == roll else f" ({line.label})"
    return f"{roll} {signed(line.amount)}{cause}"


def _base_words(roll: str, base: Line, ledger: Ledger) -> str:
    """A fixed score as the headline has it, and the part of it that is its base."""
    score, rest = f"{roll} {unsigned(ledger.total)}", ledger.total - base.amount
    if not rest:
        return score if base.label == roll else f"{score} ({base.label})"
    label = "base" if base.label == roll else base.label
    return f"{score} ({label} {unsigned(base.amount)}, modifiers {signed(rest)})"


def _is_base(ruleset: Ruleset, line: Line) -> bool:
    effect = ruleset.effects.get(line.effect)
    return effect is not None and is_base_score(ruleset, effect.part)


def _contrast(ruleset: Ruleset, answer: Answer, alternatives: Iterable[Alternative]) -> str:
    """A sentence about the first alternative that has another answer."""
    if answer.is_long:
        return ""  # An edit would wait for the whole of each alternative's long odds.
    for opening, texts in alternatives:
        try:
            other = calculate(ruleset, fragment.join(texts))
        except StealthbookError:
            continue
        if answer.allowed and not other.allowed:
            return f"{opening}, you could not try."
        if _chance(other) not in ("", _chance(answer)):
            return f"{opening}, the chance would be {_chance(other)}."
    return ""


def _chance(answer: Answer) -> str:
    return percent(answer.odds.success) if answer.odds and answer.allowed else ""


def _without_own_fields(ruleset: Ruleset, rule: Rule, texts: Texts) -> Iterator[Alternative]:
    """The link with the rule's fields at their defaults, but for the totals from a sheet."""
    totals = {part.amount for part in rule.modifiers.values() if is_sheet_total(ruleset, part)}
    own = {key: name for key in texts if (name := _input_of(ruleset, key)) in rule.inputs}
    own = {key: name for key, name in own.items() if name not in totals}
    if not own:
        return
    fields = [rule.inputs[name] for name in dict.fromkeys(own.values())]
    yield _without(rule, fields), {key: text for key, text in texts.items() if key not in own}


def _without(rule: Rule, fields: list[Input]) -> str:
    """The opening words for leaving out a rule's fields, such as “Without it”.

    A field that is not named after its rule may be an exception to it, where “it” would mean the
    opposite. Such a field is named.
    """
    first, *others = fields
    if not others and first.choices and first.initial not in ("none", "no"):
        return f"With “{first.choices[str(first.initial)]}” instead"
    if not others and first.kind == "switch" and first.initial:
        return f"With “{first.label}”"
    labels = list(dict.fromkeys(f"“{field.label}”" for field in fields))
    if len(labels) > 2 or all(rule.title.casefold() in label.casefold() for label in labels):
        return "Without it"
    return f"Without {' and '.join(labels)}"


def _other_readings(rule: Rule, texts: Texts) -> Iterator[Alternative]:
    for name, ruling in rule.rulings.items():
        key = f"ruling.{name}"
        for reading, label in ruling.readings.items():
            if reading != texts.get(key, ruling.default) and not ruling.fixed:
                yield f"{ruling.question} If you rule “{label}”", texts | {key: reading}


def _other_choices(ruleset: Ruleset, rule: Rule, texts: Texts) -> Iterator[Alternative]:
    """Other choices in the rule's own fields, or in place of what it is named for."""
    subject = set(" ".join([rule.title, *rule.aka]).lower().split())
    for key, chosen in texts.items():
        name = _input_of(ruleset, key)
        if name in subject and ruleset.inputs[name].part.kind == "switch":
            yield f"Without “{ruleset.inputs[name].part.label}”", texts | {key: "no"}
        if name and (name in rule.inputs or subject.intersection(chosen.split("-"))):
            spec = ruleset.inputs[name].part
            for choice in sorted(spec.choices, key=lambda choice: choice != "none"):
                yield f"With {spec.label} at “{spec.choices[choice]}”", texts | {key: choice}


def _input_of(ruleset: Ruleset, key: str) -> str:
    """The input that a link's key sets, or an empty text."""
    name, sneak, observer = keys.address_of(ruleset, keys.split_stage(key)[1])
    scope = "pair" if sneak and observer else "observer" if observer else "sneak"
    found = (
        keys.input_keys(ruleset, among).get(keys.link_name(name)) for among in (scope, "scene")
    )
    return next(filter(None, found), "")
