"""The two or three characters on each token."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

_UNNAMED = {"Sneak": "You", "Observer": "Foe"}
"""For the only one on a side, as in the rules' diagrams."""


@lru_cache(maxsize=4)
def labels_for(names: tuple[str, ...]) -> tuple[str, ...]:
    """A label for each name, no two alike."""
    parts = [_stem_and_number(name) for name in names]
    # A duplicate of “Guard” is “Guard 2”, which makes the original the first.
    unled = {stem for stem, number in parts if number and (stem, "1") not in parts}
    parts = [(stem, number or ("1" if stem in unled else "")) for stem, number in parts]
    short = [_initials(*part) for part in parts]
    sharers = Counter(label for label, _ in set(zip(short, parts, strict=True)))
    labels = [
        label if sharers[label] == 1 else stem[: 3 - len(number)] + number
        for label, (stem, number) in zip(short, parts, strict=True)
    ]
    return _numbered_apart(labels)


def _stem_and_number(name: str) -> tuple[str, str]:
    """A name without the number that ends it, and that number. Of a range, it is the first."""
    stem, _, last = name.strip().rpartition(" ")
    number = last.lstrip("#").partition("–")[0]
    return (stem, number[:2]) if stem and number.isdigit() else (name.strip(), "")


def _initials(stem: str, number: str) -> str:
    """“Ro” for Rogue, “GD” for Goblin Dog and “G2” for Guard 2."""
    first, *others = stem.split() or [""]
    if number or others:
        return first[:1].upper() + (number or others[-1][:1].upper())
    return _UNNAMED.get(first, first[:2])


def _numbered_apart(labels: Sequence[str]) -> tuple[str, ...]:
    """The labels, with a letter and a free number in place of each that is shared."""
    uses = Counter(labels)
    found: list[str] = []
    for label in labels:
        numbered = (f"{label[:1].upper()}{number}" for number in count(1))
        free = (other for other in numbered if uses[other] != 1 and other not in found)
        found.append(label if uses[label] == 1 else next(free))
    return tuple(found)
