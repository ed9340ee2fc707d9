"""Pathbuilder's and Foundry's files, cut down to what is read. Totals are added up by the book."""

import json

import pytest

from calculators import calculate
from calculators.importing import SourceError
from calculators.saved import document as saved

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def totals(creature):
    return creature.values("sneak").get("stealth"), creature.values("observer").get("perception")


def pathbuilder(**changes):
    build = {
        "name": "Wren",
        "level": 5,
        "size": 1,
        "abilities": dict(zip(ABILITIES, (12, 18, 10, 10, 14, 8), strict=True)),
        "proficiencies": {"stealth": 4, "perception": 2, "deception": 0},
    }
    return {"success": True, "build": build | changes}


def worn(name, **more):
    return [
        {"name": "Steel Shield", "prof": "shield", "worn": True},
        {"name": name, "worn": True} | more,
    ]


UNTRAINED = {"proficiencies": {"stealth": 0, "perception": 2}}
IMPROVISES = UNTRAINED | {"feats": [["Untrained Improvisation", None, "General Feat", 3]]}


@pytest.mark.parametrize(
    ("changes", "stealth"),
    [
        ({}, 4 + 5 + 4),
        (UNTRAINED, 4),
        (IMPROVISES | {"level": 4}, 4 + 2),
        (IMPROVISES, 4 + 4),
        (IMPROVISES | {"level": 7}, 4 + 7),
        ({"armor": worn("Studded Leather Armor")}, 13),
        ({"armor": worn("Chain Shirt")}, 13 - 1),
        ({"armor": worn("Scale Mail")}, 13 - 2),
        ({"armor": worn("Full Plate", worn=False)}, 13),
        ({"armor": worn("Leather", runes=["Shadow"]), "mods": {"Stealth": {"Item Bonus": 1}}}, 14),
    ],
)
def test_pathbuilder_stealth(read, changes, stealth):
    [wren] = read("pathfinder-2e", pathbuilder(**changes))
    assert (totals(wren)[0], wren.notes) == (str(stealth), ())


def test_pathbuilder_senses_feats_and_unknown_armour(read):
    feats = [["Very, Very Sneaky", None], ["Assurance", "Stealth"], ["Assurance", "Arcana"]]
    export = pathbuilder(
        specials=["Low-Light Vision", "Taunt"], feats=feats, armor=worn("Bark Suit")
    )
    [wren] = read("pathfinder-2e", export)
    assert (wren.name, wren.size, wren.source) == ("Wren", "Small", "Pathbuilder")
    assert wren.values("sneak") == {"stealth": "13", "deception": "-1", "very_very_sneaky": "yes"}
    assert wren.values("observer") == {"perception": "9", "low_light": "yes"}
    assert wren.notes == (
        "Assurance (Stealth) counts only at times. Set “Fortune” in the scene.",
        "Any check penalty for “Bark Suit” is not counted.",
    )


def test_a_part_that_is_missing_leaves_its_total_blank(read):
    [wren] = read("pathfinder-2e", pathbuilder(abilities={"wis": 14}))
    assert totals(wren) == (None, "9")


def item(kind, name="Thing", effects=(), **data):
    return {"_id": name, "type": kind, "name": name, "system": data, "effects": list(effects)}


def effect(key, value, mode=2, **more):
    change = {"key": key, "mode": mode, "value": value}
    return {"name": "Charm", "transfer": True, "changes": [change]} | more


def dnd5e(*items, stealth=1, perception=0, **more):
    """Level 5, so with a proficiency bonus of 3; Dexterity +3 and Wisdom +1."""
    system = {
        "abilities": {"dex": {"value": 16}, "wis": {"value": 13}},
        "skills": {"ste": {"value": stealth}, "prc": {"value": perception}, "per": {"value": 2}},
        "attributes": {"senses": {"darkvision": None, "blindsight": 0, "units": None}},
        "traits": {"size": "sm"},
    }
    classes = [item("class", "Rogue", levels=3), item("class", "Bard", levels=2)]
    return {
        "name": "Pip",
        "type": "character",
        "system": system,
        "items": [*classes, *items],
    } | more


BONUS = effect("system.skills.ste.bonuses.check", "+2")
COPIED = BONUS | {"origin": "Actor.a.Item.Thing"}


@pytest.mark.parametrize(
    ("actor", "stealth", "perception"),
    [
        (dnd5e(), 6, 1),
        (dnd5e(stealth=2, perception=1), 9, 4),
        (dnd5e(item("feat", "Jack of All Trades")), 6, 2),
        (dnd5e(stealth=0, flags={"dnd5e": {"remarkableAthlete": True}}), 5, 1),
        (dnd5e(item("equipment", effects=[BONUS], equipped=True)), 8, 1),
        (dnd5e(item("equipment", effects=[BONUS], equipped=False)), 6, 1),
        (dnd5e(item("equipment", effects=[BONUS], equipped=True, attunement="required")), 6, 1),
        (dnd5e(item("spell", effects=[BONUS | {"transfer": False}])), 6, 1),
        (dnd5e(item("feat", effects=[BONUS]), effects=[COPIED]), 8, 1),
        (dnd5e(item("feat", effects=[BONUS]), effects=[COPIED | {"disabled": True}]), 6, 1),
        (dnd5e(effects=[effect("data.bonuses.abilities.check", "@prof - 1")]), 8, 3),
        (dnd5e(effects=[effect("system.abilities.dex.value", "19", mode=4)]), 7, 1),
    ],
)
def test_dnd5e_totals(read, actor, stealth, perception):
    [pip] = read("dnd-5e-2014", actor)
    assert (totals(pip), pip.notes) == ((str(stealth), str(perception)), ())


def test_dnd5e_old_npc(read):
    data = dnd5e(stealth=2)["system"] | {"details": {"cr": 9}}
    data["skills"]["ste"]["total"] = 99
    items = [{"type": "feat", "name": "Keen Sight and Smell", "data": {}}]
    items.append({"type": "equipment", "name": "Mail", "data": {"equipped": True, "stealth": True}})
    [npc] = read("dnd-5e-2014", {"name": "Ogre", "type": "npc", "data": data, "items": items})
    assert npc.values("sneak") == {"stealth": "11", "armour": "yes"}
    assert npc.values("observer") == {"perception": "1", "keen_sight": "yes", "keen_smell": "yes"}


def test_dnd5e_senses_come_from_the_race_and_from_effects(read):
    race = item(
        "race", "Lightfoot Halfling", senses={"ranges": {"darkvision": 60, "blindsight": 10}}
    )
    goggles = item("equipment", effects=[effect("system.attributes.senses.darkvision", "60")])
    [pip] = read("dnd-5e-2024", dnd5e(race, goggles, item("feat", "Keen Senses")))
    expected = {"perception": "1", "darkvision": "yes", "darkvision_range": "120", "lucky": "yes"}
    assert pip.values("observer") == expected


@pytest.mark.parametrize(
    ("actor", "score"),
    [
        (dnd5e(), 11),
        (dnd5e(flags={"dnd5e": {"observantFeat": True}}), 16),
        (dnd5e(effects=[effect("system.skills.prc.bonuses.passive", "2")]), 13),
        (dnd5e(effects=[effect("system.skills.prc.roll.mode", "1")]), 16),
    ],
)
def test_dnd5e_passive_score_counts_each_part_once(library, read, actor, score):
    [pip] = read("dnd-5e-2014", actor)
    link = "&".join(f"o1.{name}={value}" for name, value in pip.values("observer").items())
    assert calculate(library.rulesets["dnd-5e-2014"], link).as_json()["opposing"] == score


def test_dnd5e_dice_and_reliable_talent(read):
    actor = dnd5e(
        item("feat", "Reliable Talent"), effects=[effect(BONUS["changes"][0]["key"], "1d4")]
    )
    [pip] = read("dnd-5e-2014", actor)
    assert pip.values("sneak") == {"stealth": "6", "reliable_talent": "yes"}
    assert pip.values("observer") == {"perception": "1"}
    assert pip.notes == ("Not counted in Stealth: “1d4” (Charm).",)


NEW_NPC = {
    "details": {"level": {"value": 2}},
    "perception": {"mod": 7, "senses": [{"type": "scent", "acuity": "imprecise", "range": 30}]},
    "skills": {"stealth": {"base": 8, "special": [{"base": 11, "label": "in reeds"}]}},
    "attributes": {"adjustment": "elite"},
}
OLD_NPC = {
    "details": {"level": {"value": 2}},
    "attributes": {"perception": {"value": 9}},
    "traits": {"senses": {"value": "scent (imprecise) 30 feet"}},
}
OLD_STEALTH = item("lore", "Stealth", mod={"value": 10}, variants={"0": {"label": "+13 in reeds"}})


@pytest.mark.parametrize(
    "actor", [{"system": NEW_NPC, "items": []}, {"data": OLD_NPC, "items": [OLD_STEALTH]}]
)
def test_pf2e_npc(read, actor):
    [npc] = read("pathfinder-2e", {"name": "Heron", "type": "npc"} | actor)
    assert npc.values("sneak") == {"stealth": "10"}
    assert npc.values("observer") == {"perception": "9", "imprecise": "30"}
    assert [(conditional.label, conditional.difference) for conditional in npc.conditionals] == [
        ("in reeds", 3)
    ]


def pf2e(*items, level=5):
    """Dexterity has four boosts by level 1, half of one at 5 and the rest at 10. Wisdom has one."""
    boosts = {"1": ["dex", "wis"], "5": ["dex"], "10": ["dex"]}
    system = {"details": {"level": {"value": level}}, "build": {"attributes": {"boosts": boosts}}}
    choices = {"0": {"value": ["dex"]}, "1": {"value": ["str", "wis"], "selected": "wis"}}
    flaws = {"0": {"value": ["wis"]}}
    parts = [
        item("ancestry", boosts=choices, flaws=flaws, size="sm", vision="lowLightVision"),
        item("background", boosts={"0": {"value": ["dex"]}}, trainedSkills={"value": ["stealth"]}),
        item("class", keyAbility={"value": ["dex"]}, perception=2),
    ]
    return {"name": "Nib", "type": "character", "system": system, "items": [*parts, *items]}


def flat(value, kind="item", **more):
    return {"key": "FlatModifier", "selector": "stealth", "type": kind, "value": value} | more


WORN = {"carryType": "worn", "inSlot": True, "invested": True}
EXPERT = {"key": "ActiveEffectLike", "path": "system.skills.stealth.rank", "value": 2}


@pytest.mark.parametrize(
    ("actor", "stealth", "perception"),
    [
        (pf2e(), 4 + 5 + 2, 1 + 5 + 4),
        (pf2e(level=10), 5 + 10 + 2, 1 + 10 + 4),
        (pf2e(item("feat", rules=[EXPERT])), 13, 10),
        (pf2e(item("feat", subfeatures={"proficiencies": {"perception": {"rank": 3}}})), 11, 12),
        (pf2e(item("armor", equipped=WORN, checkPenalty=-2, strength=2)), 9, 10),
        (pf2e(item("armor", equipped=WORN, check={"value": -1}, strength={"value": 10})), 11, 10),
        (
            pf2e(item("armor", equipped={"carryType": "stowed"}, checkPenalty=-2, strength=2)),
            11,
            10,
        ),
        (pf2e(item("armor", equipped=WORN, runes={"property": ["greaterShadow"]})), 13, 10),
        (pf2e(item("feat", rules=[flat(1), flat(2), flat(1, "status")])), 14, 10),
        (pf2e(item("equipment", equipped=WORN | {"invested": False}, rules=[flat(2)])), 11, 10),
    ],
)
def test_pf2e_character_totals(read, actor, stealth, perception):
    [nib] = read("pathfinder-2e", actor)
    assert totals(nib) == (str(stealth), str(perception))


def test_pf2e_character_senses_and_conditions(read):
    nose = {"key": "Sense", "selector": "scent", "acuity": "imprecise", "range": 30}
    feat = item("feat", "Reed Walker", rules=[nose, flat(2, predicate=["terrain:swamp"])])
    [nib] = read("pathfinder-2e", pf2e(feat))
    assert nib.values("observer") == {"perception": "10", "low_light": "yes", "imprecise": "30"}
    assert [str(conditional) for conditional in nib.conditionals] == [
        "Stealth +13 with Reed Walker (+2)"
    ]


def test_a_list_of_actors(read):
    assert [creature.name for creature in read("pathfinder-2e", [pf2e(), pathbuilder()])] == [
        "Nib",
        "Wren",
    ]


ACTOR = {"type": "npc", "items": []}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"success": True, "data": {"baseHitPoints": 9, "stats": []}}, "a D&D Beyond file; type"),
        ({"schema_version": 3, "character": {"attribs": []}}, "a Roll20 file"),
        ({"walls": [], "lights": [], "grid": 100}, "a Foundry scene, not an actor"),
        (item("weapon", damage="1d6"), "a Foundry item, not an actor"),
        (ACTOR | {"system": {"attributes": {"cmd": {}}}}, "a Foundry actor for Pathfinder 1e"),
        (ACTOR | {"data": {"attributes": {"eac": {}}}}, "a Foundry actor for Starfinder"),
        (ACTOR | {"system": {}, "_stats": {"systemId": "swade"}}, "the “swade” system"),
        (dnd5e(), "a D&D 5E actor from Foundry. Use that game's calculator"),
        (pf2e() | {"type": "familiar"}, "come from its master"),
        (pf2e() | {"type": "hazard"}, "of the type “hazard”"),
        ({"success": False}, "a failed export"),
        ({"name": "Wren"}, "no format that is known"),
        ('{"build": {"name": "Wr', "not valid JSON .* line 1, column 20"),
    ],
)
def test_anything_else_is_refused_by_name(read, document, cause):
    with pytest.raises(SourceError, match=cause):
        read("pathfinder-2e", document)


def test_pathbuilder_in_another_game(read):
    with pytest.raises(SourceError, match="a Pathfinder 2e character from Pathbuilder"):
        read("pathfinder-1e", pathbuilder())


def test_an_export_copied_out_of_a_chat(read):
    fenced = f"```json\n{json.dumps(pathbuilder())}\n```"
    assert read("pathfinder-2e", fenced) == read("pathfinder-2e", pathbuilder())


def test_our_own_export_is_sent_to_its_menu(read):
    with pytest.raises(SourceError, match="Saved menu"):
        read("pathfinder-2e", saved.dump([]))
