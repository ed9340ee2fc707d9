"""Changing, keeping and accepting a table."""

import json

import pytest

from calculators.house.controls import changeables, condition_choices
from calculators.rules.house_limits import changeable
from tests.house.editor import Editor
from tests.view.table import GAMES

FAST = "house.fast-movement"
THURSDAY = f"v=1&house.name=Thursday&{FAST}=-2&ruling.ties=observer"


def test_a_number_is_changed_from_its_rule_and_kept(library):
    editor = Editor(library, link="rule=moving")
    assert editor.device["saved"] is None
    editor.send(*[("step", FAST, "1")] * 3)
    assert editor.saved == {"Our table": f"v=1&{FAST}=-2"}
    assert "Moving while hidden −2Book: −5" in editor.region("table").text
    assert editor.reply["record"]["words"][FAST.removeprefix("house.")] == "−2"
    assert editor.device["deleted"] is None
    assert editor.press("dialog", "reset").keys == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_plain_number_and_ruling_has_a_field(library, game):
    book, editor = library.rulesets[game], Editor(library, game)
    names = set()
    for rule in changeables(book):
        dialog = editor.do("peek", f"rule:{rule}").region("dialog")
        names |= {tag["name"] for tag in dialog.having("name")}
    plain = {
        f"house.{name}"
        for name, number in changeable(book).items()
        if number.is_plain and number.rule in book.in_force
        if name not in book.number_uses.follows
        if not (name.endswith(".every") and number.value == 1)
    }
    assert plain | book.rulings.keys() <= names


def test_an_impossible_number_is_refused_at_its_field(library):
    editor = Editor(library, link="number=distance_step").do("set", "house.distance_step", "20")
    dialog = editor.do("set", "house.distance_step", "0").region("dialog")
    [field] = dialog.having("aria-invalid")
    assert (field["name"], field["value"]) == ("house.distance_step", "0")
    assert "from 1 to 999. The rules divide or measure by it." in dialog.text
    assert editor.keys == {"house.distance_step": "20"}


def test_a_refused_number_does_not_leave_its_first_digits_behind(library):
    editor = Editor(library).do("set", "house.torch_radius", "30")
    for typed in ("1", "10", "100", "1000"):
        editor.do("set", "house.torch_radius", typed)
    assert editor.keys == {"house.torch_radius": "30"}


@pytest.mark.parametrize(
    ("link", "said"),
    [(f"{THURSDAY}…", "cut short"), (f"{THURSDAY}&hous.asleep=1", "“hous.asleep”")],
)
def test_what_a_link_has_lost_is_said(library, link, said):
    assert said in Editor(library, link=link).region("notice").text


def test_a_modifier_is_switched_off_and_on(library):
    editor = Editor(library, link="rule=moving").do("set", "on:fast-movement", "no")
    assert editor.keys == {FAST: "off"}
    assert editor.do("set", "on:fast-movement", "yes").keys == {}


def test_a_feat_is_added_from_the_games_own_fields(library):
    editor = Editor(library).press("table", "add")
    editor.send(
        ("set", "house.new1.label", "<b>Soft</b> Step"),
        ("step", "house.new1.amount", "1"),
        ("set", "house.new1.type", "competence"),
        ("set", "when:new1", "move"),
        ("set", "when:new1:0:still", "yes"),
        ("set", "when:new1", "observer.distance"),
        ("set", "when:new1:1:.least", "30"),
        ("set", "when:new1", "invisible"),
        ("set", "when:new1:2:.is", "no"),
    )
    added = {
        "house.new1.label": "<b>Soft</b> Step",
        "house.new1.amount": "3",
        "house.new1.type": "competence",
        "house.new1.when": "move:still;observer.distance:30..;invisible:no",
    }
    assert editor.keys == added
    assert "<b>Soft</b> Step" in editor.finished().region("charts").text
    assert editor.do("reset", "house.new1").keys == {}
    assert editor.press("notice", "put-back").keys == added


def test_a_condition_begins_with_nothing_ticked(library):
    editor = Editor(library).press("table", "add").do("set", "when:new1", "light")
    boxes = [tag for tag in editor.region("dialog").tags if tag.get("type") == "checkbox"]
    assert boxes and not any("checked" in box for box in boxes)
    assert "house.new1.when" not in editor.keys
    assert editor.do("set", "when:new1:0:dim", "yes").keys["house.new1.when"] == "light:dim"
    editor.send(("set", "when:new1:0:dim", "no"), ("set", "when:new1:0:dark", "yes"))
    assert editor.keys["house.new1.when"] == "light:dark"


def test_the_usual_conditions_come_first_and_no_part_of_a_total_is_offered(library):
    usual, *others = condition_choices(library.rulesets["pathfinder-1e"]).values()
    assert [*usual.values()] == ["Distance", "Hiding place", "Light", "Speed", "Task"]
    labels = {label for group in others for label in group.values()}
    assert {"Size", "Asleep", "Darkvision"} <= labels
    assert not {"Add size to my total", "Build the total from its parts", "Stealth"} & labels


def test_a_dc_is_not_shown_as_a_bonus(library):
    editor = Editor(library, "dnd-5e-2024", "rule=hiding").do("set", "house.hide-dc", "12")
    assert "12Book: 15" in editor.region("table").text
    dialog = editor.region("dialog").text
    assert "DC Back to 15" in dialog and "+12" not in editor.region("table").text


def test_only_the_chart_of_all_changes_has_the_tables_name(library):
    charts = Editor(library, link=THURSDAY).finished().region("charts").text
    assert (charts.count("Thursday"), charts.count("This change alone")) == (1, 2)


def test_a_tenth_addition_is_refused(library):
    editor = Editor(library).send(*[("add",), ("peek", "", "done")] * 10)
    assert len(editor.keys) == 9 and "9 new modifiers at most" in editor.region("notice").text


def test_a_links_table_applies_only_when_it_is_accepted(library):
    editor = Editor(library, link=f"{THURSDAY}&house.fast-movment=1")
    assert "Did you mean “fast-movement”?" in editor.region("table").text
    editor.do("set", FAST, "5")
    assert editor.device == {"saved": None, "deleted": None, "table": None}
    editor.press("table", "accept")
    assert editor.saved == {"Thursday": f"v=1&{FAST}=-2&ruling.ties=observer"}
    assert editor.reply["isChosen"] and editor.reply["link"] == ""
    # A tie now goes to the observer: 190 of 400 throws are left.
    assert editor.reply["record"]["chances"][""] == ("19/40", "47.5%")


@pytest.mark.parametrize("how", ["replace", ""])
def test_a_links_table_never_silently_replaces_another_of_its_name(library, how):
    device = Editor(library, link=THURSDAY).press("table", "accept").device
    editor = Editor(library, link=THURSDAY.replace("-2", "-3"), device=device)
    assert "You have another table called “Thursday”" in editor.region("table").text
    assert editor.do("accept", how).keys[FAST] == "-3"
    if how:
        assert "fast-movement=-2" in device["deleted"]
        assert editor.press("notice", "put-back").keys[FAST] == "-2"
    else:
        assert [*editor.saved] == ["Thursday", "Thursday (2)"]


def test_two_tabs_keep_each_others_changes(library):
    first = Editor(library).do("set", FAST, "-2")
    second = Editor(library, device=first.device)
    first.do("set", "house.asleep", "-20")
    assert second.do("set", "ruling.ties", "observer").keys == {
        "house.asleep": "-20",
        FAST: "-2",
        "ruling.ties": "observer",
    }


def test_several_tables_are_named_chosen_deleted_and_imported(library):
    editor = Editor(library).send(("set", FAST, "-2"), ("set", "house.name", "Thursday"), ("new",))
    editor.send(("set", FAST, "-9"), ("set", "house.name", "Thursday"))
    assert "called “Thursday” already" in editor.region("table").text
    assert editor.do("use", "Thursday").keys == {FAST: "-2"}
    exported = editor.device["saved"]
    assert editor.do("delete", "Thursday").reply["record"] is None
    assert json.loads(editor.device["deleted"])["entries"][0]["items"][0]["name"] == "Thursday"
    elsewhere = Editor(library).do("import", "stealthbook.json", exported)
    assert elsewhere.do("use", "Our table").keys == {FAST: "-9"}


def test_a_pasted_link_of_a_copy_on_a_disk_is_offered(library):
    editor = Editor(library).do("open-link", "", f"pathfinder-1e/our_table/#{THURSDAY}")
    assert editor.reply["name"] == "Thursday" and editor.device["saved"] is None


@pytest.mark.parametrize("leaving", [("peek", "", ""), ("reset", "house.new1", "")])
def test_a_new_modifier_that_is_closed_untouched_leaves_nothing(library, leaving):
    editor = Editor(library).press("table", "add")
    assert "New modifier" in editor.region("dialog").text
    assert editor.device["saved"] is None
    assert editor.do(*leaving).keys == {}
    assert editor.device["saved"] is None


@pytest.mark.parametrize("edit", [("peek", "", "done"), ("set", "house.new1.label", "Hush")])
def test_a_new_modifier_is_kept_by_done_or_by_an_edit(library, edit):
    editor = Editor(library).press("table", "add").do(*edit).do("peek", "", "")
    assert editor.keys["house.new1.amount"] == "2"


@pytest.mark.parametrize("game", GAMES)
def test_every_named_number_has_a_written_label_and_a_whole_sentence(library, game):
    book = library.rulesets[game]
    facts = [fact for parts in changeables(book).values() for fact in parts.facts]
    assert [fact.name for fact in facts if fact.name not in book.rules[fact.rule].labels] == []
    hints = Editor(library, game).state["guide"]["hints"]
    assert hints and [hint for hint in hints.values() if "…" in hint] == []


def test_the_list_of_changes_is_in_a_gms_words(library):
    link = "v=1&house.hide-dc=12&house.torch_radius=30&house.passive_swing=3"
    text = Editor(library, "dnd-5e-2024", link).region("table").text
    for label in ("Hide action DC", "Torch’s radius", "What advantage adds to a passive score"):
        assert label in text
    assert "dim ring" not in text


def test_done_is_refused_while_a_condition_is_empty(library):
    editor = Editor(library).press("table", "add").do("set", "when:new1", "light")
    for going_on in (("set", "when:new1", "move"), ("peek", "", "done")):
        text = editor.do(*going_on).region("dialog").text
        assert "Only when Light" in text and "Tick one or more, or remove this condition." in text
    assert "Tick one" not in editor.do("set", "when:new1:0:dim", "yes").region("dialog").text
    assert editor.do("peek", "", "done").region("dialog").text == ""


def test_done_is_refused_while_a_number_is(library):
    editor = Editor(library, "saga-edition", "rule=distance")
    editor.send(("set", "house.distance.every", "0"), ("peek", "", "done"))
    [field] = editor.region("dialog").having("aria-invalid")
    assert (field["name"], field["value"]) == ("house.distance.every", "0")
    assert "−5 per square" in editor.do("set", field["name"], "1").region("dialog").text
    assert "per squares" not in editor.region("dialog").text
    assert editor.do("peek", "", "done").region("dialog").text == ""


def test_closing_a_dialog_says_what_is_not_saved(library):
    editor = Editor(library).press("table", "add")
    editor.send(("set", "when:new1", "light"), ("set", "house.new1.amount", "x"), ("peek", "", ""))
    assert editor.region("dialog").text == ""
    assert "Not saved: “x” and the empty condition “Light”." in editor.region("notice").text


def test_a_rule_with_no_number_of_its_own_offers_those_that_it_quotes(library):
    dialog = Editor(library, "pathfinder-2e", "rule=flat-check").region("dialog")
    names = [field["name"] for field in dialog.having("name")]
    assert names == ["house.concealed_dc", "house.hidden_dc"]


def test_the_two_switches_of_take_cover_say_what_each_gives(library):
    text = Editor(library, "pathfinder-2e", "rule=cover").region("dialog").text
    assert "Take Cover for standard cover" in text and "Take Cover for greater cover" in text
