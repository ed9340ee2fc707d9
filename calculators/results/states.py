"""How the sneaks stand towards the observers between rounds, in words."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import chain

from calculators.link.values import write_value
from calculators.modifiers.pair import Pair
from calculators.play.calculation import Calculation
from calculators.play.diversion import DIVERSION, alerted_by_diversion
from calculators.play.search import search_task
from calculators.results.sentence import named_briefly, sentence_of
from calculators.rules.effects import STEALTH
from calculators.rules.inputs import Input, Value
from calculators.rules.lighting import NO_LIGHT
from calculators.scene.scene import Creature, Scene, side_of
from calculators.scene.settings import light_key
from calculators.wording import listed


def states_of(now: Calculation, sneak: int) -> list[str]:
    """What holds between a sneak and the observers: “hidden from Guard and Dog”."""
    found: dict[str, list[int]] = defaultdict(list)
    for observer, pair in enumerate(now.matrix.pairs[sneak][: len(now.scene.observers)]):
        if now.scene.observers[observer].is_out or now.scene.is_other_check:
            continue
        # A state that bars her says all that matters about the pair.
        for phrase in _as_one(_barring_states(pair) or _standing_states(pair)):
            found[phrase].append(observer)
    clauses = {
        phrase: _with_whom(now.scene, phrase, observers) for phrase, observers in found.items()
    }
    present = [place for place, observer in enumerate(now.scene.observers) if not observer.is_out]
    if len(found) > 1 and sorted(chain(*found.values())) == present:
        # Each observer is in one state, so the longest list need not be read out.
        commonest = max(found, key=lambda phrase: len(found[phrase]))
        if len(found[commonest]) > 2:
            del clauses[commonest]
            clauses[commonest] = commonest.replace("{whom}", "the rest")
    if alerted := alerted_by_diversion(now, sneak):
        clauses[DIVERSION] = _with_whom(now.scene, "the diversion also alerts {whom}", alerted)
    return list(clauses.values())


def _as_one(phrases: Collection[str]) -> Collection[str]:
    """Two states before one observer as one phrase, so that he is named once."""
    if len(phrases) != 2 or not all(phrase.endswith(" {whom}") for phrase in phrases):
        return phrases
    first, second = sorted(phrases, key=lambda phrase: not phrase.startswith("has "))
    return [f"{first.removesuffix(' {whom}')} and {_conjugated(_with_verb(second), 1)}"]


def rolled_with(scene: Scene, sneak: Creature) -> list[str]:
    """What a sneak's standing total still counts, although it has changed since."""
    phrases = []
    for key, value in sneak.rolled_with.items():
        spec = scene.ruleset.inputs[key].part
        counted = f"without {spec.label}" if value is False else f"with {spec.describe(value)}"
        phrases.append(f"rolled {counted}")
    return phrases


def light_of(scene: Scene, creature: Creature) -> str:
    """The label of the light that a creature carries, if it has one."""
    if not (key := light_key(scene.ruleset, side_of(creature.id))):
        return ""
    kind = creature.values.get(key, scene.inherited(key))
    return "" if kind == NO_LIGHT else scene.ruleset.inputs[key].part.choices.get(str(kind), "")


def round_sentence(now: Calculation, only: Collection[int] | None = None) -> str:
    """The round's result in words, led by who may not try. Empty until the dice settle it."""
    sentence = sentence_of(now, only)
    return f"{barred_sentence(now)} {sentence}".strip() if sentence and only is None else sentence


def barred_sentence(now: Calculation) -> str:
    """Who is left out of the odds: “Val is watched by Guard.” Empty if no one is."""
    fates: dict[str, list[str]] = defaultdict(list)
    for sneak, name in enumerate(now.scene.names("sneak")):
        if clauses := list(_why_barred(now, sneak)):
            fates[", and ".join(clauses)].append(name)
    clauses = []
    for fate, names in fates.items():
        clauses.append(f"{listed(names)} {_conjugated(fate, len(names))}")
    return f"{'; '.join(clauses)}." if clauses else ""


def short_barred_sentence(now: Calculation) -> str:
    """Who is left out of the odds, without saying before whom."""
    barred = [
        place for place, row in enumerate(now.matrix.pairs) if any(pair.forbidden for pair in row)
    ]
    who = named_briefly(now.scene, barred)
    pairs = [pair for place in barred for pair in now.matrix.pairs[place] if pair.forbidden]
    states = {next(iter(_barring_states(pair)), "") for pair in pairs}
    if len(states) == 1 and (state := states.pop()):
        state = _with_verb(state).replace("{whom}", "someone")
        return f"{who} {_conjugated(state, len(barred))}."
    everyone = [
        pair for row in now.matrix.pairs for pair in row if pair.takes_part or pair.forbidden
    ]
    attempts = {_attempt(pair) for pair in pairs}
    attempt = attempts.pop() if len(attempts) == 1 else "roll"
    return f"{who} cannot {attempt} in {len(pairs)} of the {len(everyone)} pairs."


def _why_barred(now: Calculation, sneak: int) -> Iterator[str]:
    """The clauses that say before whom a sneak may not attempt her task, and why."""
    found: dict[str, list[int]] = defaultdict(list)
    for observer, pair in enumerate(now.matrix.pairs[sneak]):
        if pair.forbidden:
            causes = map(_with_verb, _barring_states(pair))
            found[next(causes, f"cannot {_attempt(pair)} against {{whom}}")].append(observer)
    for phrase, observers in found.items():
        if len(observers) == len(now.scene.observers):
            phrase = phrase.removesuffix(" against {whom}")
        yield _with_whom(now.scene, phrase, observers)


def _attempt(pair: Pair) -> str:
    """What a barred sneak cannot do: “use Stealth”, or for a special task “attempt Snipe”."""
    facts, ruleset = pair.facts, pair.facts.ruleset
    if facts.task_id in (ruleset.main_task, search_task(ruleset)):
        return f"use {ruleset.rolls[STEALTH].label}"
    return f"attempt {facts.task.label}"


def _with_verb(phrase: str) -> str:
    """A state's words with a slot for their verb: “{is} watched by …” or “{has} alerted …”."""
    return "{has}" + phrase.removeprefix("has") if phrase.startswith("has ") else "{is} " + phrase


def _conjugated(clause: str, sneaks: int) -> str:
    """The clause with its verbs as they are for so many sneaks."""
    is_, has = ("is", "has") if sneaks == 1 else ("are", "have")
    return clause.replace("{is}", is_).replace("{has}", has)


def _barring_states(pair: Pair) -> list[str]:
    """The words for each state without which the sneak could attempt her task."""
    inputs = pair.facts.ruleset.inputs
    return [
        phrase
        for key, phrase in _state_phrases(pair).items()
        if pair.forbidden and not pair.given({key: inputs[key].part.initial}).forbidden
    ]


def _standing_states(pair: Pair) -> list[str]:
    """The words for a pair's states. One that leaves her a chance may have words of its own."""
    phrases = _state_phrases(pair)
    if len(phrases) != 1 or pair.forbidden or pair.check.best > pair.check.goal:
        return list(phrases.values())
    [(key, phrase)] = phrases.items()
    told_alone = pair.facts.ruleset.inputs[key].part.told_alone
    return [told_alone.get(write_value(pair.facts.given[key]), phrase)]


def _state_phrases(pair: Pair) -> dict[str, str]:
    """The words for each state that this pair is in, by input."""
    inputs = pair.facts.ruleset.inputs
    given = ((key, value) for key, value in pair.facts.given.items() if key in inputs)
    phrases = {key: _phrase(inputs[key].part, value) for key, value in given}
    return {key: phrase for key, phrase in phrases.items() if phrase}


def _phrase(spec: Input, value: Value) -> str:
    return spec.told.get(write_value(value), "") if spec.told else ""


def _with_whom(scene: Scene, phrase: str, observers: list[int]) -> str:
    names = scene.names("observer")
    present = [observer for observer in scene.observers if not observer.is_out]
    if len(observers) == len(present) > 2:
        return phrase.replace("{whom}", "everyone")
    return phrase.replace("{whom}", listed([names[place] for place in observers], most=12))
