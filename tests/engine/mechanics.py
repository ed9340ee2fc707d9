"""Which of the format's mechanics a task has, and which of them a scene brings into play."""

from collections import Counter

from random_scenes import TASK_OPTIONS

from calculators.rules.effects import DiceRule
from calculators.rules.inputs import scope_of

DICE_FIELDS = ("keep", "take", "floor", "reroll", "bonus_die", "share")


def dice_mechanic(rule, side):
    [field] = [name for name in DICE_FIELDS if getattr(rule, name)]
    what = f"{field} {getattr(rule, field)}" if field in ("keep", "share") else field
    return f"{side} {what}" + " on failure" * rule.on_failure


def in_play(oracle):
    scene, check, found = oracle.scene, oracle.check, set()
    rolls = scene.ruleset.rolls
    for (sneak, (observer, _)), pair in check.pairs.items():
        for roll in pair.totals:
            for rule in pair.effects(DiceRule, roll).values():
                if not rule.share or any(sneak in pool for pool in check.pools):
                    found.add(dice_mechanic(rule, rolls[roll].by if rolls[roll].die else "score"))
            if roll in scene.sneaks[sneak].held or roll in scene.observers[observer].held:
                found.add(f"{rolls[roll].by} held")
        for contest in pair.contests.values():
            found.add(f"ties {pair.tie_rule(contest)}")
            features = {
                "naturals": contest.naturals,
                "beat any": contest.beat == "any" and len(check.members) > 1,
                "search": contest.provoked_by,
                "repeated search": contest.provoked_by and pair.names.value(contest.repeats) > 1,
            }
            found |= {name for name, is_on in features.items() if is_on}
        throws = Counter(contest.sneak for contest in pair.contests.values())
        features = {
            "at_best": pair.at_best,
            "at_worst": pair.at_worst,
            "two throws": len(throws) > 1,
            "two contests of one throw": any(uses > 1 for uses in throws.values()),
        }
        found |= {name for name, is_on in features.items() if is_on}
    is_party, is_long = len(check.sneaks) > 1, oracle.in_a_row > 1
    features = {
        "party": is_party,
        "count": len(check.members) > len(scene.observers),
        "exception": scene.exceptions,
        "coin": oracle.has_coins(),
        "checks": is_long,
        "kept": is_long and oracle.keeps,
        "kept in a group": is_long and oracle.keeps and oracle.is_group and is_party,
        "kept with states": oracle.keeps and oracle.states_met,
        "mixed tasks": len(check.firsts) > 1,
        "mixed outcomes": not oracle.outcomes,
        "waiting": len(check.present) < len(scene.sneaks),
        "partly barred": not oracle.allowed,
        "set for all": any(scope_of(key) in ("sneak", "observer") for key in scene.values),
        "shared fact": len(
            {observer.values.get("observer.lamp", 0) for observer in scene.observers}
        )
        > 1,
        "ruling": any(key.startswith("ruling.") for key in scene.values),
    }
    for option in TASK_OPTIONS:
        features[option] = check.is_on(option) and (is_long if option == "stay_alert" else is_party)
    found |= {f"carried {key}" for _, key, _ in oracle.states_met}
    return found | {name for name, is_on in features.items() if is_on}
