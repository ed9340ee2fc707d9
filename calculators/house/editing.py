"""The edits that change a table's rules. A field's name is its link key, or one of these:

- `on:EFFECT`, the switch of a modifier;
- `when:ADDITION`, the list that adds a condition;
- `when:ADDITION:PLACE:PART`, a part of a condition: a choice's id, or `.least`, `.most` or `.is`.
"""

from collections.abc import Callable

from calculators.errors import LinkError
from calculators.house.controls import condition_label
from calculators.house.draft import Draft, DraftMistake, Typing
from calculators.link.house import HOUSE, NAME_KEY
from calculators.link.house_conditions import MAX_CONDITIONS, write_conditions
from calculators.link.values import read_number, read_text
from calculators.page.edits import Edit, Notice
from calculators.rules.house import OFF
from calculators.rules.house_conditions import YES, Condition, testable_fields
from calculators.rules.house_limits import ADDITION_IDS, changeable, free_addition_ids
from calculators.rules.numbers import numbers_of
from calculators.saved.document import dump
from calculators.wording import listed

DONE = "done"
LARGE_STEP = 5
UNFINISHED = "when:unfinished"
"""The key of the mistake of going on from a condition that has no value."""


def _set(draft: Draft, key: str, text: str) -> None:
    """Sets a field. Text that cannot be used stays there with its cause, and changes nothing."""
    draft.mistakes.pop(key, None)
    draft.typing = Typing()
    kind, _, rest = key.partition(":")
    try:
        if key == NAME_KEY:
            _rename(draft, read_text(text))
        elif kind == "on":
            _switch(draft, rest, is_on=text == YES)
        elif kind == "when":
            _set_condition(draft, *rest.split(":"), text=text)
        else:
            draft.change({key: text.strip()})
    except LinkError as error:
        draft.mistakes[key] = DraftMistake(text, str(error))


def _type(draft: Draft, key: str, text: str) -> None:
    """Sets a field as it is typed. A refused number does not leave its first digits behind."""
    typing = draft.typing
    if key != typing.key or not text.startswith(typing.text):
        typing = Typing(key, text, draft.texts.get(key, ""))
    _set(draft, key, text)
    is_refused = key in draft.mistakes and key != NAME_KEY
    if is_refused and draft.texts.get(key, "") != typing.before:
        draft.change({key: typing.before})
    draft.typing = typing._replace(text=text)


def _rename(draft: Draft, name: str) -> None:
    if not name:
        raise LinkError("A table needs a name.")
    if name != draft.name and draft.shelf.find("table", name):
        raise LinkError(f"You have a table called “{name}” already.")
    draft.replace(draft.item_of(draft.texts, name))


def _switch(draft: Draft, effect: str, *, is_on: bool) -> None:
    draft.mistakes.pop(HOUSE + effect, None)
    draft.change({HOUSE + effect: "" if is_on else OFF})


def _set_condition(draft: Draft, name: str, place: str = "", part: str = "", *, text: str) -> None:
    fields = testable_fields(draft.book)
    conditions = draft.conditions_shown(name)
    if not place:
        if text in fields:
            _begin_condition(draft, name, text)
        return
    condition = conditions[int(place)]
    spec = fields[condition.key]
    if spec.range:
        bound = read_number(text, *spec.range) if text.strip() else None
        least, most = (bound, condition.most) if part == ".least" else (condition.least, bound)
        condition = condition._replace(least=least, most=most)
    elif part == ".is":
        condition = condition._replace(choices=(text,))
    else:
        chosen = {*condition.choices, part} if text == YES else {*condition.choices} - {part}
        if not chosen and int(place) < len(conditions) - 1:
            raise LinkError("Pick another first, or remove the condition.")
        condition = condition._replace(choices=tuple(chosen))
    conditions[int(place)] = condition
    _store_conditions(draft, name, conditions)


def _begin_condition(draft: Draft, name: str, key: str) -> None:
    """Adds a condition. A switch starts as “yes”; any other is empty, and unsaved until set."""
    conditions = draft.table.house.additions[name].when
    if draft.unfinished:
        draft.mistakes[UNFINISHED] = DraftMistake("", _what_is_missing(draft))
        return
    if len(conditions) == MAX_CONDITIONS:
        raise LinkError(f"A new modifier has {MAX_CONDITIONS} conditions at most.")
    is_switch = testable_fields(draft.book)[key].kind == "switch"
    _store_conditions(draft, name, [*conditions, Condition(key, (YES,) if is_switch else ())])


def _store_conditions(draft: Draft, name: str, conditions: list[Condition]) -> None:
    """Saves a new modifier's conditions. An unfinished last one is only kept on the screen."""
    unfinished = ""
    if conditions and conditions[-1] == Condition(conditions[-1].key):
        unfinished = conditions.pop().key
    draft.change({f"{HOUSE}{name}.when": write_conditions(tuple(conditions))})
    draft.unfinished = unfinished
    draft.mistakes = {
        key: mistake for key, mistake in draft.mistakes.items() if not key.startswith("when:")
    }


def _drop_condition(draft: Draft, name: str, place: str) -> None:
    conditions = draft.conditions_shown(name)
    del conditions[int(place) : int(place) + 1]
    _store_conditions(draft, name, conditions)


def _value(draft: Draft, key: str) -> int:
    name = key.removeprefix(HOUSE)
    if name in changeable(draft.book):
        return numbers_of(draft.ruleset).named[name].value
    return draft.table.house.additions[name.removesuffix(".amount")].amount


def _step(draft: Draft, key: str, direction: str) -> None:
    """Steps a number up or down: by one, or by five for a distance."""
    number, value = changeable(draft.book).get(key.removeprefix(HOUSE)), _value(draft, key)
    is_large = number and number.field == "facts" and number.value > 2 * LARGE_STEP
    size = LARGE_STEP if number and is_large and not number.value % LARGE_STEP else 1
    _set(draft, key, str(value + size * int(direction)))


def _negate(draft: Draft, key: str, _: str) -> None:
    _set(draft, key, str(-_value(draft, key)))


def _add(draft: Draft, *_: str) -> None:
    free = [
        name for name in free_addition_ids(draft.book) if name not in draft.table.house.additions
    ]
    if not free:
        raise LinkError(f"A table has {len(ADDITION_IDS)} new modifiers at most.")
    _peek(draft, f"addition:{free[0]}", "")
    draft.untouched = free[0]


def _reset(draft: Draft, key: str, _: str) -> None:
    """Puts a number, a ruling or a whole addition back as the book has it."""
    if key == HOUSE + draft.untouched:
        _peek(draft, "", "")
        return
    is_addition = key.removeprefix(HOUSE) in draft.table.house.additions
    before = draft.item
    keys = [key, *(other for other in draft.texts if is_addition and other.startswith(f"{key}."))]
    draft.change(dict.fromkeys(keys, ""))
    draft.mistakes, draft.typing = {}, Typing()
    if is_addition and before and draft.item:
        draft.dialog = ""
        draft.notice = Notice("Removed.", Edit("put-back", dump([draft.item]), dump([before])))


def _peek(draft: Draft, dialog: str, closed_by: str) -> None:
    """Opens a dialog, or none. Only Done keeps a new modifier that has had no edit.

    Done is refused while the dialog holds something that is not saved. Any other way out says so.
    """
    refused = _refused_texts(draft)
    if closed_by == DONE and (refused or draft.unfinished):
        if draft.unfinished:
            draft.mistakes[UNFINISHED] = DraftMistake("", _what_is_missing(draft))
        return
    left_out = [f"“{text[:80]}”" for text in refused]
    if draft.unfinished:
        left_out.append(f"the empty condition “{condition_label(draft.book, draft.unfinished)}”")
    if left_out:
        draft.notice = Notice(f"Not saved: {listed(left_out)}.", is_error=True)
    if draft.untouched and closed_by == DONE:
        draft.change({})
    draft.dialog, draft.mistakes, draft.typing = dialog, {}, Typing()
    draft.unfinished = draft.untouched = ""


def _refused_texts(draft: Draft) -> list[str]:
    """What is typed in the dialog's boxes and cannot be used."""
    return [
        mistake.text
        for key, mistake in draft.mistakes.items()
        if key != NAME_KEY and (key.startswith(HOUSE) or key.endswith((".least", ".most")))
    ]


def _what_is_missing(draft: Draft) -> str:
    is_number = testable_fields(draft.book)[draft.unfinished].range
    return f"{'Give a number' if is_number else 'Tick one or more'}, or remove this condition."


CHANGES: dict[str, Callable[[Draft, str, str], None]] = {
    "set": _type,
    "step": _step,
    "negate": _negate,
    "add": _add,
    "drop-condition": _drop_condition,
    "reset": _reset,
    "peek": _peek,
}
