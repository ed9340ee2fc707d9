import pytest

from tests.view.table import Table


@pytest.mark.parametrize(
    ("link", "edit", "key", "value"),
    [
        ("stealth=4", ("more", "stealth"), "stealth", "5"),
        ("stealth=0", ("less", "stealth"), "stealth", "-1"),
        ("stealth=4", ("negate", "stealth"), "stealth", "-4"),
        ("stealth=abc", ("more", "stealth"), "stealth", "1"),
        ("o1.count=200", ("more", "o1.count"), "o1.count", "200"),
        ("o1.distance=30", ("more", "o1.distance"), "o1.distance", "35"),
        ("", ("set", "stealth", " +7 "), "stealth", "7"),
    ],
)
def test_an_edit_changes_its_field(pathfinder, link, edit, key, value):
    assert pathfinder(link).do(*edit).fields[key] == value


def test_a_mistake_stays_as_typed_through_other_edits(pathfinder):
    table = pathfinder("stealth=abc&o1.perception=5").do("set", "move", "full")
    assert table.fields == {"v": "1", "stealth": "abc", "move": "full", "o1.perception": "5"}
    assert [tag["name"] for tag in table.region("form").having("aria-invalid")] == ["stealth"]


def test_clearing_a_mistake_keeps_its_creature(pathfinder):
    table = pathfinder("stealth=1&s2.stealth=abc&nonsense=1")
    table.send(("clear", "s2.stealth"), ("clear", "nonsense"))
    assert table.fields == {"v": "1", "stealth": "1", "s2.stealth": "0", "o1.perception": "0"}


def test_a_duplicate_has_its_own_name_and_exceptions_but_no_dice(pathfinder):
    link = "o1.name=Guard&o1.perception=4&o1.roll=9&o1.s1.cover=none"
    fields = pathfinder(link).do("duplicate", "o1").fields
    copied = {key: value for key, value in fields.items() if key.startswith("o2.")}
    assert copied == {"o2.name": "Guard 2", "o2.perception": "4", "o2.s1.cover": "none"}


def test_removing_the_first_sneak_keeps_the_scene_and_can_be_undone(pathfinder):
    table = pathfinder("name=Gate&checks=2&stealth=1&move=full&s2.stealth=2&o1.s2.cover=none")
    before = table.fields
    assert table.do("remove", "s1", "Sneak 1").fields == {
        "v": "1",
        "name": "Gate",
        "checks": "2",
        "stealth": "2",
        "o1.perception": "0",
        "o1.s1.cover": "none",
    }
    assert table.undo().fields == before


def test_a_thirteenth_sneak_is_refused_by_name(pathfinder):
    table = pathfinder().send(*[("add", "sneak")] * 12)
    assert "12 sneaks at most" in table.notice
    assert "s12.stealth" in table.fields
    assert "s13.stealth" not in table.fields


def test_removing_a_custom_line_leaves_the_others_with_their_mistakes(pathfinder):
    table = pathfinder("custom1.amount=2&custom2.label=Mud&custom2.amount=x")
    fields = table.do("remove-line", "custom1").fields
    lines = {key: value for key, value in fields.items() if key.startswith("custom")}
    assert lines == {"custom2.label": "Mud", "custom2.amount": "x"}


def test_a_custom_line_counts(pathfinder):
    table = pathfinder("o1.perception=5").do("add-line", "s1").do("set", "custom1.amount", "5")
    assert table.success == "21/40"


def test_resizing_a_group_keeps_the_dice_of_those_who_stay(pathfinder):
    table = pathfinder("o1.count=3&o1.roll=12,7,3")
    assert table.do("more", "o1.count").fields["o1.roll"] == "12,7,3"
    assert table.do("set", "o1.count", "2").fields["o1.roll"] == "12,7"
    assert table.do("clear", "o1.count").fields["o1.roll"] == "12"


def test_picking_a_creature_replaces_the_last_one_s_figures(pathfinder):
    table = pathfinder("o1.distance=30").do("pick", "o1", "Wolf")
    assert table.fields["o1.perception"] == "8"
    assert "o1.scent" in table.fields
    table.do("pick", "o1", "Goblin")
    assert (table.fields["o1.perception"], table.fields["o1.distance"]) == ("-1", "30")
    assert "o1.scent" not in table.fields


def test_the_player_s_link_leaves_out_the_observers(pathfinder):
    table = pathfinder("stealth=7&o1.name=Lich&o1.perception=30&o1.s1.cover=none&o2.perception=9")
    assert table.reply["playerLink"] == "v=1&stealth=7&view=me"


def test_a_link_too_long_is_named_and_left_in_place(pathfinder):
    table = pathfinder("name=" + "x" * 66_000)
    assert table.reply["link"] is None
    assert table.success == ""
    assert "64 kB" in table.region("answer").text


def test_only_the_sense_itself_is_filled_in_from_a_creature(table):
    assert "o1.scent" not in table("pathfinder-1e").do("pick", "o1", "Cerberi").fields
    # Its senses are "blood scent, imprecise scent 100".
    assert table("pathfinder-2e").do("pick", "o1", "Megalodon").fields["o1.imprecise"] == "100"


def test_a_reply_that_is_dropped_changes_no_later_one(library):
    """The page asks as a finger comes down, and the finger may only be scrolling."""
    link = "stealth=1&s2.stealth=2&s3.stealth=3&o1.perception=1&o2.perception=2"
    replies = []
    for dropped in [], [("roll", "all", ""), ("remove", "s1", "")]:
        table = Table(library, "pathfinder-1e", link).do("remove", "s1")
        for edit in dropped:
            assert table.session.handle({**table.state, "edits": [edit]}) != table.reply
        replies.append(table.do("more", "stealth").reply)
    assert replies[0] == replies[1]
