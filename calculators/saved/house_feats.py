"""A saved creature's feats from a table's house rules.

Such a feat's key, as `new1`, means something else at each table. So the creature is saved with the
feat's label, as `house.new1.label`, and gets back only a feat of that label. The others stay saved.
"""

import re
from itertools import chain, count

from calculators.link.fragment import Texts
from calculators.link.house import HOUSE
from calculators.rules.house import USUAL_LABEL, house_of
from calculators.rules.ruleset import Ruleset
from calculators.scene.scene import Side
from calculators.wording import listed

_LABEL_KEY = re.compile(r"house\.(new[0-9]+)\.label")


def with_feat_labels(ruleset: Ruleset, side: Side, texts: Texts) -> Texts:
    """A creature's keys, with the label of each house feat among them."""
    feats = _feats(ruleset, side).items()
    return texts | {f"{HOUSE}{name}.label": label for name, label in feats if name in texts}


def with_absent_feats(ruleset: Ruleset, side: Side, texts: Texts, earlier: Texts) -> Texts:
    """A creature's keys, with the feats of its earlier save that this table cannot show."""
    texts = dict(texts)
    for name, label in _saved_feats(earlier).items():
        if not _name_here(ruleset, side, name, label):
            names = (f"new{number}" for number in count(1))
            free = next(key for key in chain([name], names) if key not in texts)
            texts |= {free: earlier[name], f"{HOUSE}{free}.label": label}
    return texts


def at_this_table(ruleset: Ruleset, side: Side, texts: Texts) -> Texts:
    """A saved creature's keys, with each house feat under this table's key, or else left out."""
    saved = _saved_feats(texts)
    kept = {
        key: text for key, text in texts.items() if not (key in saved or _LABEL_KEY.fullmatch(key))
    }
    for name, label in saved.items():
        if here := _name_here(ruleset, side, name, label):
            kept[here] = texts[name]
    return kept


def missing_feats(ruleset: Ruleset, side: Side, who: str, texts: Texts) -> str:
    """A sentence that names the feats which `at_this_table` leaves out. Empty if there are none."""
    missing = [
        f"“{label[:80]}”"
        for name, label in _saved_feats(texts).items()
        if not _name_here(ruleset, side, name, label)
    ]
    return (
        f"{who} comes without {listed(missing)}, which this scene's rules lack." if missing else ""
    )


def _feats(ruleset: Ruleset, side: Side) -> dict[str, str]:
    """The labels of the table's additions for one side, by id."""
    return {
        name: addition.label or USUAL_LABEL
        for name, addition in house_of(ruleset).all_additions.items()
        if ruleset.rolls[addition.to].by == side
    }


def _saved_feats(texts: Texts) -> dict[str, str]:
    found = filter(None, map(_LABEL_KEY.fullmatch, texts))
    return {key[1]: texts[key[0]] for key in found if key[1] in texts}


def _name_here(ruleset: Ruleset, side: Side, name: str, label: str) -> str:
    """The id of the table's feat of this label: `name`, if several have it."""
    feats = _feats(ruleset, side).items()
    namesakes = [here for here, its_label in feats if its_label.casefold() == label.casefold()]
    return name if name in namesakes else next(iter(namesakes), "")
