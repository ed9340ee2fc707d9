"""An actor of Foundry's pf2e system. An NPC has its totals; a character's are rebuilt."""

import re
from collections.abc import Iterator

from calculators.importing.exports.boosts import attribute_modifiers
from calculators.importing.exports.character_sheet import (
    IMPROVISATION,
    SKILLS,
    UNKNOWN,
    UNTYPED,
    CharacterSheet,
)
from calculators.importing.exports.foundry import SIZES, SOURCE, items_of, system_of
from calculators.importing.exports.node import Node
from calculators.importing.exports.rule_elements import Character
from calculators.importing.fields import number
from calculators.importing.record import ABILITIES, Record, modifier, squashed
from calculators.link.values import quoted
from calculators.rules.ruleset import Ruleset
from calculators.rules.vocabulary import Armour

_ADJUSTMENTS = {"elite": 2, "weak": -2}
_OLD_KEYS = {"stealth": "ste", "deception": "dec"}
_CHOICE = re.compile(r"\{item\|([\w.]{1,99})\}")
_VARIANT = re.compile(r"([+-]\d{1,3})\s(.*)")


def read(actor: Node, ruleset: Ruleset) -> Record:
    data = system_of(actor)
    record = Record(actor["name"].text, SOURCE)
    record.size = SIZES.get(data["traits.size.value"].text, "")
    record.traits = [item["name"].text for item in items_of(actor, "feat", "action", "heritage")]
    senses = data["perception.senses"] or data["traits.senses"]
    record.senses = [sense.text or _sense(sense["type"].text, sense) for sense in senses]
    record.senses.append(data["perception.details"].text)
    if data["perception.vision"].value is False:
        record.senses.append("no vision")
    if actor["type"].text == "npc":
        _read_npc(actor, record)
    else:
        _read_character(actor, ruleset, record)
    return record


def _sense(kind: str, details: Node) -> str:
    """A sense in words: `lowLightVision` and `low-light-vision` are `low light vision`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|-", " ", kind).lower()
    acuity, reach = details["acuity"].text, (details["range"] or details["value"]).whole
    return name + (f" ({acuity})" if acuity else "") + (f" {reach} feet" if reach else "")


def _read_npc(actor: Node, record: Record) -> None:
    data = system_of(actor)
    modifiers = {name: data[f"abilities.{name}.mod"].whole for name in ABILITIES}
    record.abilities = {name: value for name, value in modifiers.items() if value is not None}
    perception = data["perception.mod"] or data["attributes.perception.value"]
    record.skill("Perception").total = perception.whole
    for item in items_of(actor, "lore"):
        skill = record.skill(item["name"].text)
        skill.total = system_of(item)["mod.value"].whole
        for label in (variant["label"].text for variant in system_of(item)["variants"]):
            if (found := _VARIANT.match(label)) and skill.total is not None:
                skill.conditionals[found[2]] = int(found[1]) - skill.total
            elif squashed(item["name"].text) in SKILLS:
                record.notes.append(f"Not counted: {item['name'].text} ({label}).")
    for name, stored in data["skills"].entries.items():
        if (total := stored["base"].whole) is not None:
            record.skill(name).total = total
            for variant in stored["special"]:
                if (special := variant["base"].whole) is not None:
                    record.skill(name).conditionals[variant["label"].text] = special - total
    # The oldest files have it among their traits.
    adjustments = [data["attributes.adjustment"].text, *data["traits.traits.value"].texts]
    if adjustment := next((word for word in adjustments if word in _ADJUSTMENTS), ""):
        for name in SKILLS:
            skill = record.skill(name)
            skill.parts.append((adjustment, _ADJUSTMENTS[adjustment]))
            if skill.total is not None:
                skill.parts.insert(0, ("listed", skill.total))
                skill.total += _ADJUSTMENTS[adjustment]


def _read_character(actor: Node, ruleset: Ruleset, record: Record) -> None:
    data = system_of(actor)
    for ancestry in map(system_of, items_of(actor, "ancestry")):
        record.size = SIZES.get(ancestry["size"].text, record.size)
        record.senses.append(_sense(ancestry["vision"].text, Node(None)))
    sheet = CharacterSheet(data["details.level.value"].whole, attribute_modifiers(actor))
    items = [item for item in actor["items"] if _is_in_use(item)]
    character = Character(actor)
    sheet.ranks = {name: _rank(name, data, items, character, record) for name in SKILLS}
    if not sheet.ranks["perception"]:
        # Every class is trained in it, so the class is missing.
        del sheet.ranks["perception"]
    conditionals: list[tuple[str, str, int]] = []
    for item in items:
        for kind, details in system_of(item)["subfeatures.senses"].entries.items():
            record.senses.append(_sense(kind, details))
        if item["type"].text == "armor" and system_of(item)["category"].text != "shield":
            _add_armour(item, sheet, ruleset)
        for rule in system_of(item)["rules"]:
            conditionals += _apply_rule(rule, item, character, sheet, record)
    sheet.fill(record)
    for name, label, amount in conditionals:
        record.skill(name).conditionals[label] = amount


def _is_in_use(item: Node) -> bool:
    """Whether it counts. Feats always do; armour must be worn, and magic invested."""
    equipped = system_of(item)["equipped"]
    if equipped["value"]:
        return equipped["value"].is_true
    is_worn = equipped["carryType"].text == "worn" and equipped["inSlot"].value is not False
    if item["type"].text == "armor":
        return is_worn and equipped["inSlot"].is_true
    is_at_hand = is_worn or equipped["carryType"].text in ("", "held")
    return is_at_hand and equipped["invested"].value is not False


def _rank(name: str, data: Node, items: list[Node], character: Character, record: Record) -> int:
    """The highest rank that something gives a skill, or `UNKNOWN`. What is left out is noted."""
    keys = (name, _OLD_KEYS.get(name, name))
    paths = [f"{part}{key}.rank" for key in keys for part in ("skills.", "attributes.", "")]
    ranks, raises = [data[path].whole or 0 for path in paths], 0
    for item in items:
        own = system_of(item)
        if any(key in own["trainedSkills.value"].texts for key in keys):
            ranks.append(1)
        ranks.append(own[f"subfeatures.proficiencies.{name}.rank"].whole or 0)
        if item["type"].text == "class":
            ranks.append(own[name].whole or 0)
        for rule in own["rules"]:
            path = _with_choices(rule["path"].text, item).partition(".")[2]
            holds = character.meets(rule["predicate"]) if path in paths else False
            if holds is False:
                continue
            rank, cause = character.amount(rule["value"]), quoted(item["name"].text)
            if holds is None:
                record.notes.append(f"Not counted in {name.title()}: the rank from {cause}.")
            elif rank is None:
                record.notes.append(f"The rank in {name.title()} from {cause} cannot be read.")
                return UNKNOWN
            elif rule["mode"].text == "add":
                raises += rank
            elif rule["mode"].text in ("", "upgrade", "override"):
                ranks.append(rank)
    return max(ranks) + raises


def _with_choices(text: str, item: Node) -> str:
    """The text with the player's choices filled in."""
    return _CHOICE.sub(lambda found: _choice(found[1], item)[:99], text[:300])


def _choice(path: str, item: Node) -> str:
    flag = path.rpartition(".")[2]
    # A few are enough: an item's choices come before the rules that use them.
    rules = map(Node, system_of(item)["rules"].items[:10])
    made = (rule["selection"].text for rule in rules if rule["flag"].text == flag)
    return item[path].text or next(made, "")


def _add_armour(item: Node, sheet: CharacterSheet, ruleset: Ruleset) -> None:
    data = system_of(item)
    penalty = (data["checkPenalty"] or data["check.value"]).whole or 0
    strength = (data["strength.value"] or data["strength"]).whole or 0
    # Older files give a score.
    strength = modifier(strength) if strength >= 10 else strength
    noisy = "noisy" in data["traits.value"].texts
    sheet.armour = item["name"].text, Armour(-abs(penalty), strength, noisy)
    old_runes = [data[f"propertyRune{place}.value"].text for place in range(1, 5)]
    runes = set(map(squashed, data["runes.property"].texts + old_runes))
    for rune, reference in ruleset.importing.runes.items():
        if squashed(rune) in runes and data["equipped.invested"].value is not False:
            sheet.bonuses.append(
                ("stealth", "item", f"{rune} rune", number(ruleset, reference) or 0)
            )


def _apply_rule(
    rule: Node, item: Node, character: Character, sheet: CharacterSheet, record: Record
) -> Iterator[tuple[str, str, int]]:
    """Adds a rule's sense, size or plain bonus, and yields any conditional bonus.

    Each of those is a skill, a label and an amount.
    """
    kind, cause = rule["key"].text.rpartition(".")[2], item["name"].text[:80]
    holds = character.meets(rule["predicate"])
    if holds is False:
        return
    has_condition = holds is None
    if kind == "Sense":
        sense = _sense(_with_choices(rule["selector"].text, item), rule)
        if has_condition:
            record.notes.append(f"Not counted, as it has a condition: {sense} ({cause}).")
        else:
            record.senses.append(sense)
    elif kind == "CreatureSize" and not has_condition:
        size = rule["value"].text
        record.size = SIZES.get(size, size if size in SIZES.values() else record.size)
    elif kind == "FlatModifier" and cause != IMPROVISATION:
        selectors = {
            _with_choices(text, item) for text in [rule["selector"].text, *rule["selector"].texts]
        }
        for name, attribute in SKILLS.items():
            general = {"all", f"{attribute}-based"}
            if name != "perception":
                general.add("skill-check")
            if not selectors & {name, f"{name}-check", *general}:
                continue
            if (amount := character.amount(rule["value"])) is None:
                record.notes.append(f"Not counted in {name.title()}: {quoted(cause)}.")
            elif not has_condition:
                sheet.bonuses.append((name, rule["type"].text or UNTYPED, cause, amount))
            elif name != "deception":
                yield name, f"with {cause}", amount
