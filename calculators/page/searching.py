"""What a few typed words find, whatever their case, accents, hyphens, spelling or plural."""

import re
import unicodedata
from collections.abc import Iterable

from calculators.rules.ruleset import Ruleset, StatBlock

MOST_MATCHES = 8


def words_of(text: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"[^\W_]+", bare.replace("armour", "armor"))


def sought(search: str) -> list[str]:
    return [re.sub(r"(?<=\w\w[^s])s$", "", word) for word in words_of(search)]


def is_about(ruleset: Ruleset, key: str, words: list[str]) -> bool:
    """Whether an input, its rule or the things that switch it on have every word."""
    if not words:
        return True
    _, rule_id, spec = ruleset.inputs[key]
    rule, names = ruleset.with_built_in[rule_id], ruleset.importing
    phrases = [spec.label, spec.hint, *spec.choices.values(), *spec.sense]
    phrases += (rule.title, rule.section, *rule.aka)
    phrases += (*names.gear.get(key, ()), *names.traits.get(key, ()))
    phrases += names.armour if "armor" in words_of(spec.label) else ()
    text = " ".join("".join(words_of(phrase)) for phrase in phrases)
    return all(word in text for word in words)


def creatures_named(creatures: Iterable[StatBlock], search: str) -> list[StatBlock]:
    """The creatures that a search finds, the best first.

    An exact name, as in “Guard (NPC Codex)”, comes first, then whole words, then starts of words.
    """
    words, typed = sought(search), words_of(search)

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        own = words_of(name)
        parts = (name, *re.split(r"[,(]", name))
        return (
            not any(sorted(sought(part)) == sorted(words) for part in parts),
            not ({*words} <= {*own} or {*typed} <= {*own}),
            not all(any(own_word.startswith(word) for own_word in own) for word in words),
            len(name),
        )

    names = ((creature, "".join(words_of(creature.name))) for creature in creatures if words)
    found = (creature for creature, name in names if all(word in name for word in words))
    return sorted(found, key=lambda creature: rank(creature.name))[:MOST_MATCHES]
