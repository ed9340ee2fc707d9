"""A stage in a few words, as it now is: who is there, and what holds for whom."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculators.modifiers.pair import Pair
from calculators.play.calculation import calculation_of
from calculators.rules.expressions import reads
from calculators.rules.inputs import scope_of
from calculators.scene.distances import DISTANCE, span
from calculators.scene.scene import SIDES, Scene
from calculators.scene.settings import light_key
from calculators.wording import signed, unsigned


class ObserverWords(NamedTuple):
    label: str
    """“Guard ×2 (30 ft, Asleep)”."""
    score: str


class StageWords:
    """What all pairs have is said once. The rest is said of the creatures who have it."""

    def __init__(self, stage: Scene) -> None:
        self.stage, self.rows = stage, calculation_of(stage).matrix.pairs
        inputs, creatures = stage.ruleset.inputs, stage.creatures
        given = [*(creature.values for creature in creatures), *stage.exceptions.values()]
        own = (key for values in given for key in values if not inputs[key].part.is_sheet_fact)
        skill = stage.ruleset.other_check.skill
        keys = [key for key in {*stage.values, *own} if scope_of(key) != "ruling" and key != skill]
        self.keys = sorted(keys)
        self.pairs = [pair for row in self.rows for pair in row if pair.takes_part]
        self.shared = [key for key in self.keys if self._is_shared(key)]

    @property
    def observers(self) -> list[ObserverWords]:
        """The words for each observer who takes part."""
        stage, found = self.stage, []
        for place, name in enumerate([] if stage.is_other_check else stage.names("observer")):
            if not (observer := stage.observers[place]).is_out:
                column = [row[place] for row in self.rows]
                own = self._own("observer", column)
                name += f" ×{observer.number}" if observer.number > 1 else ""
                label = f"{name} ({', '.join(own)})" if own else name
                found.append(ObserverWords(label, _score(column, "observer")))
        return found

    @property
    def sneaks_scores(self) -> list[str]:
        return [_score(row, "sneak") for row in self.rows]

    @property
    def circumstances(self) -> list[str]:
        stage, tasks, said = self.stage, self.stage.ruleset.tasks, []
        if stage.is_other_check:
            said.append(f"DC {stage.inherited(self._dc)}")
        elif stage.task_id != stage.ruleset.main_task:
            said.append(stage.task.label)
        shared = (key for key in self.shared if not (stage.is_other_check and key == self._dc))
        said += self._described(shared, self.pairs)
        for name, sneak, row in zip(stage.names("sneak"), stage.sneaks, self.rows, strict=True):
            own = _second_dice(row) + self._own("sneak", row)
            if sneak.task in tasks:
                own.insert(0, tasks[sneak.task].part.label)
            if not stage.task_of(sneak):
                said.append(f"{name} waits")
            elif own:
                said.append(f"{name} ({', '.join(own)})")
        if stage.checks > 1:
            said.append(f"{stage.checks} checks")
        return said

    @property
    def _dc(self) -> str:
        return f"scene.{self.stage.ruleset.other_check.dc}"

    def _is_shared(self, key: str) -> bool:
        values = {pair.facts.stored(key) if pair.facts.offers(key) else None for pair in self.pairs}
        return len(values) == 1 or scope_of(key) == "scene"

    def _own(self, side: str, pairs: Sequence[Pair]) -> list[str]:
        keys = (key for key in self.keys if scope_of(key) == side and key not in self.shared)
        return self._described(keys, [pair for pair in pairs if pair.takes_part])

    def _described(self, keys: Iterable[str], pairs: Sequence[Pair]) -> list[str]:
        """Each value that these inputs have in these pairs, where it applies and is unusual."""
        said = []
        for key in keys:
            spec = self.stage.ruleset.inputs[key].part
            values = dict.fromkeys(
                pair.facts.stored(key) for pair in pairs if pair.facts.offers(key)
            )
            unusual = [value for value in values if not spec.is_initial(value)]
            if key == DISTANCE and spec.range and unusual:
                said.append(f"{span([*map(int, unusual)])} {spec.unit}".strip())
            elif key in (light_key(self.stage.ruleset, side) for side in SIDES):
                said += (spec.choices[str(value)] for value in unusual)
            else:
                said += map(spec.describe, unusual)
        return said


def _second_dice(pairs: Sequence[Pair]) -> list[str]:
    """What on a sneak's sheet has her roll two dice, such as armour. Her score does not show it."""
    labels = []
    for pair in (pair for pair in pairs if pair.takes_part):
        inputs, rolls = pair.facts.ruleset.inputs, pair.facts.ruleset.rolls
        ledgers = (ledger for name, ledger in pair.ledgers.items() if rolls[name].by == "sneak")
        for rule in (rule.part for ledger in ledgers for rule in ledger.dice if rule.part.keep):
            given = (key for key in reads(rule.when) if key in inputs and key in pair.facts.given)
            if any(scope_of(key) == "sneak" and inputs[key].part.is_sheet_fact for key in given):
                labels.append(rule.label)
    return list(dict.fromkeys(labels))


def _score(pairs: Sequence[Pair], side: str) -> str:
    """A creature's modifiers or fixed scores, in the first of its pairs that has each: “+4/+2”."""
    scores: dict[str, str] = {}
    for pair in pairs:
        for name, ledger in pair.ledgers.items():
            if (roll := pair.facts.ruleset.rolls[name]).by == side:
                scores.setdefault(
                    name, signed(ledger.total) if roll.die else unsigned(ledger.total)
                )
    return "/".join(scores.values())
