"""The record of what links of version 1 may say. Run this file to add what the rules have gained.

Each line has a key and its promises. Lines are only ever added, so running this cannot excuse a
broken promise.
"""

from pathlib import Path

from calculators.link import keys
from calculators.link.values import write_value
from stealthbook.loading import load_library

FOLDER = Path(__file__).parent / "link_contract"


def offered(ruleset):
    """By subject: words that must all stay, such as a default after `=`, choices or a range."""
    found = {
        "task": [f"={ruleset.main_task}", *ruleset.tasks],
        "roll": list(ruleset.rolls),
        "custom.type": list(ruleset.stacking.types),
        "#": list(ruleset.rules),
    }
    for key, (_, _, spec) in ruleset.inputs.items():
        words = [f"={write_value(spec.initial)}", *spec.choices, *["(pair)"] * spec.per_pair]
        words += [f"{spec.range[0]}..{spec.range[1]}"] if spec.range else []
        words += [f"(grid:{spec.grid})"] if spec.grid else []
        found["o." * key.startswith("observer.") + keys.link_name(key)] = words
    return found


def recorded(game):
    found = {}
    for line in (FOLDER / f"{game}.txt").read_text(encoding="utf-8").splitlines():
        subject, *words = line.split()
        found.setdefault(subject, []).extend(words)
    return found


def is_kept(word, words):
    """A range may widen."""
    if ".." not in word:
        return word in words
    least, most = map(int, word.split(".."))
    ranges = (map(int, word.split("..")) for word in words if ".." in word)
    return any(low <= least and most <= high for low, high in ranges)


def lacking(promises, offers):
    """The promises that are not kept, as lines."""
    subjects = (
        (subject, [word for word in words if not is_kept(word, offers.get(subject, []))])
        for subject, words in promises.items()
    )
    return [" ".join([subject, *words]) for subject, words in subjects if words]


if __name__ == "__main__":
    for game, ruleset in load_library().rulesets.items():
        with (FOLDER / f"{game}.txt").open("a", encoding="utf-8") as record:
            record.writelines(f"{line}\n" for line in lacking(offered(ruleset), recorded(game)))
