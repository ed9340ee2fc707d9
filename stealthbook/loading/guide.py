"""Check the words that only pages show.

A fault in a ruleset's own words is reported. Inherited words that no longer fit are left out, so
that a house rule never has to mend its parent's guide.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from calculators import StealthbookError, calculate
from calculators.link import keys
from calculators.results.answer import Answer
from calculators.rules.guide import Guide, Passage, QuickCheck, ReadyRoute
from calculators.rules.numbers import Numbers
from calculators.rules.ruleset import EFFECT_FIELDS, Rule, Ruleset
from stealthbook.loading.check_declarations import SLUG
from stealthbook.loading.context import Context
from stealthbook.loading.problems import DataPath
from stealthbook.loading.prose import REFERENCE

WORDINGS = ("applies_when", "worth")
"""The fields in which an author words a condition or an amount."""
_GAME_PAGES = ("calculator", "all")

PassageT = TypeVar("PassageT", bound=Passage)
IsOwn = Callable[[DataPath], bool]


def input_named(ruleset: Ruleset, link_key: str) -> str | None:
    """The key of the input that a link's key sets."""
    name, sneak, observer = keys.address_of(ruleset, link_key)
    if sneak and observer:
        scope = "pair"
    elif observer:
        scope = "observer"
    else:
        scope = "sneak" if sneak else "scene"
    return keys.input_keys(ruleset, scope).get(name)


def with_fitting_words(context: Context, is_own: IsOwn) -> Ruleset:
    """The ruleset with only those passages that still fit its rules.

    This runs before numbers are quoted, while each passage still shows what it rests on.
    """
    checker = _WordChecker(context, is_own)
    rules = {name: checker.rule(name, rule) for name, rule in context.ruleset.rules.items()}
    return replace(context.ruleset, rules=rules, guide=checker.guide(context.ruleset.guide))


def with_working_links(context: Context, ruleset: Ruleset) -> Ruleset:
    """The ruleset with only those links of its guide that work.

    This runs once the rules are sound, since it works out each link's answer.
    """

    def answer(link: str, path: DataPath, *, is_inherited: bool = False) -> Answer | None:
        try:
            return calculate(ruleset, link)
        except StealthbookError as error:
            context.require(is_inherited, path, str(error))
            return None

    def can_be_run(route: ReadyRoute) -> bool:
        path: DataPath = ("guide", "route", "link")
        found = answer(route.link, path, is_inherited=route.is_inherited)
        if found and (fault := _route_fault(found)):
            context.require(route.is_inherited, path, fault)
            return False
        return found is not None

    for name, rule in ruleset.in_force.items():
        if rule.try_it is not None:
            answer(rule.try_it, ("rules", name, "try_it"))
    guide, route = ruleset.guide, ruleset.guide.route
    switches = {
        name: switch
        for name, switch in guide.quick.switches.items()
        if "=" not in switch.sets
        or answer(
            switch.sets,
            ("guide", "quick", "switches", name, "sets"),
            is_inherited=switch.is_inherited,
        )
    }
    if route and not can_be_run(route):
        route = None
    guide = replace(guide, quick=replace(guide.quick, switches=switches), route=route)
    return ruleset if guide == ruleset.guide else replace(ruleset, guide=guide)


def _route_fault(answer: Answer) -> str:
    if not answer.scene.stages:
        return "a route has stages, as in `stage1.o1.perception=4`."
    return str(answer.refusal or " ".join(map(str, answer.prohibitions)))


class _WordChecker:
    def __init__(self, context: Context, is_own: IsOwn) -> None:
        self.context, self.ruleset, self.is_own = context, context.ruleset, is_own
        self.numbers = Numbers(self.ruleset, context.sound).quotable
        self.holders = {
            name: rule_id
            for rule_id, rule in self.ruleset.rules.items()
            for name in (*rule.facts, *dict(rule.effects()))
        }

    def rule(self, name: str, rule: Rule) -> Rule:
        if rule.lineage in ("own", "added"):
            return rule
        parts: dict[str, Any] = {
            field: {
                key: self._without_stale_wording(effect, ("rules", name, field, key))
                for key, effect in getattr(rule, field).items()
            }
            for field in EFFECT_FIELDS
        }
        return replace(rule, **parts)

    def _without_stale_wording(self, effect: Any, path: DataPath) -> Any:
        lost = {
            field: None
            for field in WORDINGS
            if (words := getattr(effect, field, None))
            if not self._is_quotable(words) and not self.is_own((*path, field))
        }
        return replace(effect, **lost) if lost else effect

    def guide(self, guide: Guide) -> Guide:
        self._check_topics(guide)
        for name in guide.everyday:
            if self.is_own(path := ("guide", "everyday", name)):
                self.context.known(name, self.ruleset.rules, "rule", path)
        self._check_overruled(guide)
        passages: dict[str, Any] = {
            field: self._passages(getattr(guide, field), ("guide", field))
            for field in ("minute", "changes", "questions", "terms")
        }
        route = guide.route and self._passage(guide.route, ("guide", "route"))
        return replace(guide, quick=self._quick(guide.quick), route=route, **passages)

    def _quick(self, quick: QuickCheck) -> QuickCheck:
        path: DataPath = ("guide", "quick")
        if quick.task and quick.task not in self.ruleset.tasks:
            if self.is_own((*path, "task")):
                self.context.known(quick.task, self.ruleset.tasks, "task", (*path, "task"))
            return QuickCheck()
        numbers = {
            key: label
            for key, label in quick.numbers.items()
            if self._is_number(key, (*path, "numbers", key))
        }
        switches = {
            name: switch
            for name, switch in self._passages(quick.switches, (*path, "switches")).items()
            if "=" in switch.sets or self._is_number(switch.sets, (*path, "switches", name, "sets"))
        }
        rulings = [name for rule in self.ruleset.rules.values() for name in rule.rulings]
        for name, switch in switches.items():
            if self.is_own(place := (*path, "switches", name, "rulings")):
                for ruling in switch.rulings:
                    self.context.known(ruling, rulings, "ruling", place)
        return replace(quick, numbers=numbers, switches=switches)

    def _is_number(self, link_key: str, path: DataPath) -> bool:
        is_number = input_named(self.ruleset, link_key) in self.context.number_inputs
        cause = f"“{link_key}” is not a number's key in a link, as `o1.perception` is."
        self.context.require(is_number or not self.is_own(path), path, cause)
        return is_number

    def _check_overruled(self, guide: Guide) -> None:
        rulings = {
            name: ruling
            for rule in self.ruleset.rules.values()
            for name, ruling in rule.rulings.items()
        }
        for key in guide.overruled:
            if not self.is_own(path := ("guide", "overruled", key)):
                continue
            name, is_ruling, readings = key.partition("=")
            if not is_ruling and name not in rulings:
                numbers = Numbers(self.ruleset, self.context.sound).named
                for number in key.split(","):
                    self.context.known(number, numbers, "number", path)
                continue
            self.context.known(name, rulings, "ruling", path)
            if name in rulings:
                for reading in readings.split(","):
                    self.context.known(reading, rulings[name].readings, "reading", path)

    def _check_topics(self, guide: Guide) -> None:
        rules, require = self.ruleset.rules, self.context.require
        sections = {*self.ruleset.sections, *(rule.section for rule in rules.values())}
        for name, topic in guide.topics.items():
            path: DataPath = ("guide", "topics", name)
            cause = "a topic's id is lower-case words joined by hyphens, not `calculator` or `all`."
            require(SLUG.fullmatch(name) and name not in _GAME_PAGES, path, cause)
            for rule in topic.rules:
                self.context.known(rule, rules, "rule", (*path, "rules"))
            if self.is_own((*path, "sections")):
                for section in topic.sections:
                    self.context.known(section, sections, "section", (*path, "sections"))

    def _passages(self, passages: dict[str, PassageT], path: DataPath) -> dict[str, PassageT]:
        fitted = {name: self._passage(passage, (*path, name)) for name, passage in passages.items()}
        if "terms" not in path:
            for name in fitted:
                cause = f"“{name}” must be lower-case words joined by hyphens."
                self.context.require(SLUG.fullmatch(name), (*path, name), cause)
        return {name: passage for name, passage in fitted.items() if passage}

    def _passage(self, passage: PassageT, path: DataPath) -> PassageT | None:
        values = (getattr(passage, field.name) for field in fields(passage))
        words = " ".join(value for value in values if isinstance(value, str))
        rules = self.ruleset.rules
        self.context.known(getattr(passage, "rule", None), rules, "rule", (*path, "rule"))
        rests_on = tuple(
            dict.fromkeys(
                rule_id for rule_id in self._rules_named(passage, words) if rule_id in rules
            )
        )
        dropped = [name for name in rests_on if name not in self.ruleset.in_force]
        is_inherited = not self.is_own(path)
        if is_inherited and (dropped or not self._is_quotable(words)):
            return None
        if path[1] != "changes":
            for name in dropped:
                cause = f"this rests on the dropped rule “{name}”, which only `changes` may."
                self.context.require(False, path, cause)
        return replace(passage, rests_on=rests_on, is_inherited=is_inherited)

    def _rules_named(self, passage: Passage, words: str) -> Iterator[str | None]:
        yield getattr(passage, "rule", None)
        for is_number, name, _ in REFERENCE.findall(words):
            yield self.holders.get(name.partition(".")[0]) if is_number else name

    def _is_quotable(self, words: str) -> bool:
        references = REFERENCE.findall(words)
        return all(name in self.numbers for is_number, name, _ in references if is_number)
