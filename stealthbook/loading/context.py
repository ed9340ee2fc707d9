"""What the checks of one ruleset share: its names, their types and the faults found so far."""

from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter

from calculators.rules.ruleset import Ruleset
from stealthbook.loading.expressions import ExpressionError, Type, check, names_in, type_of_input
from stealthbook.loading.problems import MAX_SOUGHT, DataPath, Fault


class Context:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.faults: list[Fault] = []
        self.needs: dict[str, frozenset[str]] = {}
        """The names that each fact reads."""
        self.broken: set[str] = set()
        """Facts with a fault of their own, so that what reads them is not reported too."""
        self.sound: dict[str, Type] = {}
        """The expressions that have passed. No other may be evaluated."""
        inputs = {key: placed.part for key, placed in ruleset.declared_inputs.items()}
        self.number_inputs = {key for key, spec in inputs.items() if spec.range}
        self.choice_inputs = {key: spec.choices for key, spec in inputs.items() if spec.choices}
        # What a dropped rule declares stays known, so that the other inherited rules still load.
        rules = ruleset.rules.values()
        self.modifiers = {name for rule in rules for name in rule.modifiers}
        self.rulings = {name for rule in rules for name in rule.rulings}
        tasks = frozenset(name for rule in rules for name in rule.tasks)
        self.types = {"task": Type("choice", choices=tasks)}
        """Each fact comes after those that it reads."""
        self.types |= {key: type_of_input(spec) for key, spec in inputs.items()}
        self._type_facts()

    def require(self, holds: object, path: DataPath, cause: str) -> bool:
        """Records a fault unless the condition holds, and returns whether it does."""
        if not holds:
            self.faults.append(Fault(path, cause))
        return bool(holds)

    def known(self, name: str | None, names: Collection[str], noun: str, path: DataPath) -> bool:
        """Records a fault unless the name is None or one of `names`, and returns whether it is."""
        if name is None or name in names:
            return True
        self.faults.append(Fault(path, f"unknown {noun} “{name}”.", name, names))
        return False

    def expression(self, text: str | None, wanted: Type | None, path: DataPath) -> Type | None:
        """An expression's type. None if there is no text, or it has a fault, which is recorded."""
        if text is None or len(self.faults) > MAX_SOUGHT:
            return None
        if text not in self.sound or (wanted and wanted.kind != self.sound[text].kind):
            try:
                self.sound[text] = check(text, self.types, wanted)
            except ExpressionError as error:
                self.faults.append(Fault(path, str(error), error.unknown, error.known))
                return None
        return self.sound[text]

    def inputs_read(self, *expressions: str | None) -> set[str]:
        """The inputs that these read, directly or through facts."""
        seen: set[str] = set()
        found = {name for expression in expressions for name in _names_or_none(expression)}
        while found:
            seen |= found
            found = {name for fact in found for name in self.needs.get(fact, ())} - seen
        return {name for name in seen if name in self.ruleset.declared_inputs}

    def _type_facts(self) -> None:
        ruleset = self.ruleset
        paths: dict[str, DataPath] = {}
        graph: dict[str, list[str]] = {}
        for rule_id, rule in ruleset.rules.items():
            for name, fact in rule.facts.items():
                paths[name] = ("rules", rule_id, "facts", name)
                self.needs[name] = _names_or_none(fact)
                graph[name] = sorted(self.needs[name])
            for key, spec in rule.inputs.items():
                paths[key] = ("rules", rule_id, "inputs", key)
                graph[key] = sorted(_names_or_none(rule.when) | _names_or_none(spec.when))
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            cycle = error.args[1]
            cause = f"these depend on each other: {' → '.join(cycle)}."
            self.faults.append(Fault(paths[cycle[0]], cause))
            self.broken = set(ruleset.facts)
            return
        for name in (fact for fact in order if fact in ruleset.facts):
            if found := self.expression(ruleset.facts[name], None, paths[name]):
                self.types[name] = found._replace(is_input=False)
            else:
                self.broken.add(name)


def _names_or_none(expression: str | None) -> frozenset[str]:
    """The names in an expression, or none if it is unreadable: that is reported elsewhere."""
    try:
        return names_in(expression) if expression else frozenset()
    except ExpressionError:
        return frozenset()
