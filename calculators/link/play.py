"""The keys of a link that hold the play: `play.o1.s2.state=hidden`.

Creatures are numbered as the round has them. Dice and the round's number go without the prefix,
as `stage2.roll`, for as long as that is the plan's numbering too.
"""

import re

from calculators.errors import LinkError
from calculators.frozen import Frozen
from calculators.link import keys
from calculators.link.dice import dice_texts
from calculators.link.entry import entered, mistaken
from calculators.link.fragment import Texts
from calculators.link.values import quoted, read_numbers
from calculators.rules.ruleset import Ruleset
from calculators.scene.board import is_board_field
from calculators.scene.groups import with_splits
from calculators.scene.route import present_stage
from calculators.scene.scene import EVERYONE, MAX_SNEAKS, MAX_STAGES, Field, Scene, side_of
from calculators.scene.settings import is_dice, light_key, with_play

PLAY = "play."
_FAILED = f"{PLAY}sneaks.failed"
_SPLIT = f"{PLAY}groups.split"
_TAKEN_OUT = f"{PLAY}cast.out"
_SLIPS = f"{PLAY}stages.slips"
_ALERTED = f"{PLAY}cast.alerted"
_ALERTED_HERE = f"{PLAY}observers.alerted"
_LIGHTS = f"{PLAY}sneaks.lights"
_SPENT = f"{PLAY}sneaks.spent"
_BEFORE_SEARCH = f"{PLAY}before-search."
_MEMBERS_TEXT = re.compile(r"(o[0-9]+):([1-9][0-9]{0,2}(?:,[1-9][0-9]{0,2})*)")
_ROUND_AND_TIME = (f"{keys.TABLE}round", f"{keys.TABLE}elapsed")
_SPLIT_TEXT = re.compile(r"(o[0-9]+):([1-9][0-9]{0,2}(?:,[1-9][0-9]{0,2})+)")


def is_always_played(ruleset: Ruleset, field: Field) -> bool:
    """Whether a field is one that no plan has: a die, or the round's number."""
    return field.name in _ROUND_AND_TIME or is_dice(ruleset, field)


def is_playable(ruleset: Ruleset, field: Field) -> bool:
    """Whether play can change a field: not a name, a count, a ruling or a route's setting."""
    if key := keys.input_at(ruleset, field):
        return key not in ruleset.rulings
    if field.observer and field.name.removeprefix(keys.TABLE) in (keys.OUT, keys.SEARCHES):
        return True
    if is_board_field(field):
        return True
    return field.name == "task" or field.name.endswith(".off") or is_always_played(ruleset, field)


def play_texts(plan: Scene) -> Texts:
    play, texts = plan.play, {}
    stage = present_stage(plan)
    if play.failed:
        failed = (sneak.id for sneak in stage.sneaks if sneak.id in play.failed)
        texts[_FAILED] = ",".join(_prefix(stage, who) for who in failed)
    if play.splits:
        texts[_SPLIT] = ";".join(
            f"{_prefix(stage, who)}:{','.join(map(str, sizes))}"
            for who, sizes in play.splits.items()
        )
    if play.slips_by_stage:
        texts[_SLIPS] = ",".join(map(str, play.slips_by_stage))
    if play.taken_out:
        texts[_TAKEN_OUT] = ";".join(
            f"{_prefix(plan, who)}:{','.join(str(member + 1) for member in sorted(members))}"
            for who, members in play.taken_out.items()
        )
    if play.alerted:
        alerted = (who if who == EVERYONE else _prefix(plan, who) for who in play.alerted)
        texts[_ALERTED] = ",".join(sorted(alerted))
    if here := [observer.id for observer in stage.observers if observer.id in play.alerted_here]:
        texts[_ALERTED_HERE] = ",".join(_prefix(stage, who) for who in here)
    if play.lights:
        lights = (f"{_prefix(stage, who)}:{kind}" for who, kind in play.lights.items())
        texts[_LIGHTS] = ";".join(sorted(lights))
    present = {sneak.id for sneak in stage.sneaks}
    if spent := [f"{_prefix(stage, who)}:{key}" for who, key in play.spent if who in present]:
        texts[_SPENT] = ";".join(sorted(spent))
    for field, text in play.before_search.items():
        texts[_BEFORE_SEARCH + keys.key_of(stage, field)] = text
    split_stage = with_splits(stage, play.splits)
    stage_prefix = f"stage{play.stage}." if play.stage else ""
    fields = {
        Field.of(creature.id, name): text
        for creature in split_stage.sneaks + split_stage.observers
        for name, text in dice_texts(play.dice.get(creature.id, {}), creature.number).items()
    }
    for field, text in (fields | play.changes).items():
        is_plain = is_always_played(plan.ruleset, field) and not play.splits
        texts[(stage_prefix if is_plain else PLAY) + keys.key_of(split_stage, field)] = text
    return texts


def with_play_read(plan: Scene, texts: Texts) -> Scene:
    """The plan with the play that these texts hold. Unusable ones become mistakes."""
    # Groups come apart first, since the other keys number their parts.
    for key in sorted(texts, key=lambda key: key != _SPLIT):
        try:
            plan = _with_key(plan, key, texts[key])
        except LinkError as error:
            plan = mistaken(plan, Field(key), texts[key], str(error))
    return plan


def _with_key(plan: Scene, key: str, text: str) -> Scene:
    if plan.stages and not plan.play.stage:
        raise LinkError("no stage is being played.")
    stage = present_stage(plan)
    if key == _FAILED:
        failed = (_id_at(stage, name, "s") for name in text.replace(",", " ").split())
        return with_play(plan, failed=frozenset(failed))
    if key == _SPLIT:
        return with_play(plan, splits=Frozen(_read_split(stage, part) for part in text.split(";")))
    if key == _SLIPS and plan.stages:
        return with_play(plan, slips_by_stage=read_numbers(text, 0, MAX_SNEAKS, MAX_STAGES))
    if key == _TAKEN_OUT and plan.stages:
        return with_play(
            plan, taken_out=Frozen(_read_members(plan, part) for part in text.split(";"))
        )
    if key == _ALERTED and plan.stages:
        names = text.replace(",", " ").split()
        alerted = (name if name == EVERYONE else _id_at(plan, name, "o") for name in names)
        return with_play(plan, alerted=frozenset(alerted))
    if key == _ALERTED_HERE:
        here = (_id_at(stage, name, "o") for name in text.replace(",", " ").split())
        return with_play(plan, alerted_here=frozenset(here))
    if key == _LIGHTS and plan.stages:
        return with_play(plan, lights=Frozen(_read_light(stage, part) for part in text.split(";")))
    if key == _SPENT and plan.stages:
        return with_play(
            plan, spent=frozenset(_read_spent(stage, part) for part in text.split(";"))
        )
    if key.startswith(_BEFORE_SEARCH):
        return _with_before_search(plan, key.removeprefix(_BEFORE_SEARCH), text)
    field = keys.field_at(with_splits(stage, plan.play.splits), key.removeprefix(PLAY))
    if not field or not is_playable(plan.ruleset, field):
        raise LinkError("this is not something that play can change here.")
    return with_play(plan, changes=plan.play.changes.put(field, text))


def _with_before_search(plan: Scene, key: str, text: str) -> Scene:
    stage = present_stage(plan)
    field = keys.field_at(stage, key)
    if not (field and keys.scope_at(field) == "sneak" and is_playable(plan.ruleset, field)):
        raise LinkError("this is not something that a search changes.")
    if mistake := entered(stage, field, text).mistakes.get(field):
        raise LinkError(mistake.cause)
    return with_play(plan, before_search=plan.play.before_search.put(field, text))


def _read_light(stage: Scene, text: str) -> tuple[str, str]:
    prefix, _, kind = text.strip().partition(":")
    key = light_key(stage.ruleset, "sneak")
    if not key or kind not in stage.ruleset.inputs[key].part.choices:
        raise LinkError(f"{quoted(text)} is not a sneak and her light, such as s1:torch.")
    return _id_at(stage, prefix, "s"), kind


def _read_spent(stage: Scene, text: str) -> tuple[str, str]:
    prefix, _, key = text.strip().partition(":")
    if key not in keys.input_keys(stage.ruleset, "sneak").values():
        raise LinkError(
            f"{quoted(text)} is not a sneak and what she has spent, such as s1:guidance."
        )
    return _id_at(stage, prefix, "s"), key


def _read_split(stage: Scene, text: str) -> tuple[str, tuple[int, ...]]:
    if not (match := _SPLIT_TEXT.fullmatch(text.strip())):
        raise LinkError(f"{quoted(text)} is not a group and its parts, such as o1:2,1.")
    return _id_at(stage, match[1], "o"), tuple(map(int, match[2].split(",")))


def _read_members(route: Scene, text: str) -> tuple[str, frozenset[int]]:
    if not (match := _MEMBERS_TEXT.fullmatch(text.strip())):
        raise LinkError(f"{quoted(text)} is not one of the cast and its members, such as o1:1,3.")
    members = frozenset(int(number) - 1 for number in match[2].split(","))
    return _id_at(route, match[1], "o"), members


def _prefix(scene: Scene, who: str) -> str:
    return f"{side_of(who)[0]}{scene.place_of(who) + 1}"


def _id_at(scene: Scene, prefix: str, letter: str) -> str:
    for number, creature in enumerate(scene.side(side_of(letter)), 1):
        if prefix == f"{letter}{number}":
            return creature.id
    raise LinkError(f"the scene has no {quoted(prefix)}.")
