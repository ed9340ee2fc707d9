"""Give things in a checked ruleset other ids, wherever its data names them."""

import re
from typing import Any

from calculators.link.keys import dice_keys
from calculators.rules.amount_facts import LOOKUP
from stealthbook.loading.documents import Document
from stealthbook.loading.ids import SPACES, Declaration, Id
from stealthbook.loading.problems import DataPath
from stealthbook.loading.prose import EXPRESSIONS, REFERENCE
from stealthbook.loading.vocabulary import renamed_vocabulary

_NAMED_IN = {
    "rule": ("rule", "rules"),
    "name": (
        *("by", "per", "shared", "about", "sneak_light", "observer_light", "light_distance"),
        *("blocked_by", "noticed_by", "dark", "dim", "plain_radii", "input", "sized_by"),
    ),
    "effect": ("of", "applies"),
    "ruling": ("ties_ruling", "rulings"),
    "roll": ("to", "like", "sneak", "observer"),
    "outcome": (
        *("outcome", "outcomes", "succeeds_to", "spreads"),
        *("at_best", "shown_at_best", "at_worst", "provoked_by", "after"),
    ),
    "task": ("task", "main_task"),
}
"""For each space, the fields whose value is one of its ids, or a list of them."""
_SPACE_OF = {field: space for space, fields in _NAMED_IN.items() for field in fields}
_LINKS = ("link", "try_it", "sets")
_KEYED_BY_LINK = ("numbers",)

_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|[\w.]+""")
_TEST_OF_TASK = re.compile(r"""\btask\s*([=!]=\s*["'][\w-]+["']|(not\s+)?in\s*\([^)]*\))""")
_QUOTED = re.compile(r"""(?<=["'])[\w-]+(?=["'])""")
_LINK_KEY = re.compile(r"((?:stage\d+\.)?(o\d+\.|scene\.observer\.|scene\.)?(s\d+\.)?)(.*)")


def renamed(document: Document, names: dict[Declaration, str]) -> Document:
    """A copy of the document with these new names. Faults keep the original's lines."""
    renaming = _Renaming(names)
    data = renaming.visit(document.data, "")
    if "importing" in data:
        data["importing"] = renamed_vocabulary(data["importing"], renaming.keys, renaming.numbers)
    data["rules"] = {
        renaming.of("rule", name): rule
        | {
            field: {renaming.of(space, key): part for key, part in rule[field].items()}
            for field, space in SPACES.items()
            if field in rule
        }
        for name, rule in data["rules"].items()
    }
    return Document(
        data, {renaming.path(path): location for path, location in document.locations.items()}
    )


class _Renaming:
    def __init__(self, names: dict[Declaration, str]) -> None:
        self.ids = {Id(old.id.space, old.name): new for old, new in names.items()}
        self.numbers = {
            old.name: new
            for old, new in names.items()
            if old.field == "facts" or old.id.space == "effect"
        }
        self.keys: dict[str, str] = {}
        """As expressions read them."""
        self.dice: dict[str, str] = {}
        for (space, old), new in self.ids.items():
            if space == "name":
                self.keys[old] = new
            elif space == "ruling":
                self.keys[f"ruling.{old}"] = f"ruling.{new}"
            elif space == "roll":
                self.dice.update(zip(dice_keys(old), dice_keys(new), strict=True))
        self.facts = {old.name for old in names if old.field == "facts"}

    def of(self, space: str, name: str) -> str:
        return self.ids.get(Id(space, name), name)

    def path(self, path: DataPath) -> DataPath:
        match path:
            case "rules", str(rule), str(field), str(name), *rest if field in SPACES:
                return ("rules", self.of("rule", rule), field, self.of(SPACES[field], name), *rest)
            case "rules", str(rule), *rest:
                return ("rules", self.of("rule", rule), *rest)
        return path

    def visit(self, value: Any, field: str) -> Any:
        if isinstance(value, list):
            return [self.visit(item, field) for item in value]
        if field in ("gives", "spends", "on_alert", "labels"):
            return {self.of("name", key): given for key, given in value.items()}
        if field == "overruled":
            return {self._overruling(key): phrases for key, phrases in value.items()}
        if field == "everyday":
            return {self.of("rule", rule): words for rule, words in value.items()}
        if isinstance(value, dict):
            keys = map(self._link_key, value) if field in _KEYED_BY_LINK else value
            inner = (
                self.visit(child, field if field == "facts" else key)
                for key, child in value.items()
            )
            return dict(zip(keys, inner, strict=True))
        if not isinstance(value, str):
            return value
        if field in _SPACE_OF:
            return self.of(_SPACE_OF[field], value)
        if field in EXPRESSIONS:
            return self._expression(value)
        if field in _LINKS:
            return "&".join(map(self._link_field, value.split("&")))
        return REFERENCE.sub(self._reference, value)

    def _expression(self, text: str) -> str:
        def tasks(test: re.Match[str]) -> str:
            return _QUOTED.sub(lambda task: self.of("task", task[0]), test[0])

        if lookup := LOOKUP.fullmatch(text):
            return f'amount("{self.of("effect", lookup[1])}")'
        text = _TEST_OF_TASK.sub(tasks, text)
        return _TOKEN.sub(lambda token: self.keys.get(token[0], token[0]), text)

    def _overruling(self, key: str) -> str:
        ruling, equals, readings = key.partition("=")
        if equals:
            return f"{self.of('ruling', ruling)}={readings}"
        names = (name.partition(".") for name in key.split(","))
        return ",".join(self.numbers.get(name, name) + dot + cell for name, dot, cell in names)

    def _link_field(self, text: str) -> str:
        key, equals, value = text.partition("=")
        space = {"task": "task", "to": "roll"}.get(key.rpartition(".")[2], "")
        return self._link_key(key) + equals + self.of(space, value)

    def _link_key(self, key: str) -> str:
        [(prefix, owner, sneak, name), *_] = _LINK_KEY.findall(key)
        is_observers = owner not in ("", "scene.")
        scopes = ["observer."] if is_observers else []
        if sneak or not is_observers:
            scopes += ["", "scene."]
        for scope in scopes:
            if scope + name in self.keys and scope + name not in self.facts:
                return str(prefix + self.keys[scope + name].removeprefix(scope))
        return str(prefix + self.dice.get(name, name))

    def _reference(self, match: re.Match[str]) -> str:
        is_number, name = match[1], match[2].partition(".")[0]
        new = self.numbers.get(name, name) if is_number else self.of("rule", name)
        return match[0].replace(name, new, 1)
