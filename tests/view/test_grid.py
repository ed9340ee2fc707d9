"""A scene on the grid. Chances are counts of the 400 pairs of two d20s."""

import pytest

from calculators import calculate

PARTY = "s1.name=Mira&stealth=9&s2.name=Val&s2.stealth=3&o1.name=Guard&o1.perception=5"
WATCH = f"{PARTY}&o2.name=Dog&o2.perception=0"


def test_each_cell_is_one_sneak_against_one_observer(pathfinder):
    cells = pathfinder(f"{WATCH}&o2.count=3").cells
    # Her one die must beat all three dogs: the mean, over its faces, of one dog's chance cubed.
    assert cells == {"s1.o1": "70%", "s1.o2": "71.3%", "s2.o1": "42.8%", "s2.o2": "42.5%"}


def test_one_against_one_has_no_grid_and_no_tabs(pathfinder):
    form = pathfinder("stealth=4&o1.count=2").region("form")
    assert not form.having("data-cell")
    assert "Set up" not in form.text


def test_verdicts_replace_chances_and_the_sentence_names_who_noticed_whom(pathfinder):
    table = pathfinder(f"{WATCH}&total=20&s2.total=12&o1.total=13&o2.total=12")
    cells = table.cells
    assert cells["s1.o1"] == cells["s1.o2"] == cells["s2.o2"] != cells["s2.o1"]
    assert "%" not in " ".join([*cells.values(), table.region("answer").text])
    sentence = table.reply["spoken"]
    assert sentence.startswith("Val is ")
    assert "by Guard" in sentence
    assert "Mira" not in sentence
    assert "Dog" not in sentence


def test_a_group_s_members_are_told_apart(pathfinder):
    table = pathfinder(f"{PARTY}&o1.count=3&total=28&s2.total=12&o1.total=6,13,7")
    assert table.cells["s2.o1"].endswith(", 1 of 3")
    assert "Guard 2" in table.reply["spoken"]


def test_a_passed_group_check_says_why_the_party_passes(table):
    link = "group_check=yes&total=15&s2.total=15&s3.total=3&s3.stealth=0&o1.perception=2"
    assert table("dnd-5e-2014", link).reply["spoken"].startswith("2 of 3 pass, so the group is ")


def test_a_cell_opens_to_both_totals_and_its_pair_s_fields(pathfinder):
    table = pathfinder(f"{WATCH}&o1.distance=30&s2.move=full").do("peek", "s2.o1")
    dialog = table.region("dialog")
    assert "Val against Guard" in dialog.text
    assert "Stealth−2" in dialog.text
    assert "Perception+2" in dialog.text
    assert "o1.s2.cover" in [tag["name"] for tag in dialog.having("name")]
    assert not table.do("peek").region("dialog").text


def test_a_barred_pair_is_named_and_the_rest_have_their_chance(pathfinder):
    table = pathfinder("stealth=9&o1.perception=5&o2.name=Captain&o2.s1.cover=none")
    assert table.success == "7/10"
    assert "cannot use Stealth against Captain" in table.region("answer").text
    assert table.cells["s1.o2"] == "Can't"


def test_a_value_set_for_all_leaves_exceptions_in_view(pathfinder):
    table = pathfinder(f"{PARTY}&s2.move=run").do("set", "scene.move", "full")
    assert table.cells["s1.o1"] == "47.5%"
    assert "Val: Speed: Run" in table.region("form").text


def test_a_newcomer_shares_the_light_that_was_set(pathfinder):
    table = pathfinder("stealth=5&light=dim").do("add", "sneak")
    assert table.fields["scene.light"] == "dim"
    assert "light" not in table.fields


def test_roll_throws_only_the_missing_dice(pathfinder):
    table = pathfinder(f"{WATCH}&total=20&o1.count=3&o1.total=6").do("roll", "all")
    assert table.value("total") == "20"
    assert table.value("o1.total").split(",")[0] == "6"
    assert len(table.value("o1.total").split(",")) == 3
    assert table.value("s2.total")
    before = table.fields
    assert table.do("roll", "all").fields == before
    assert "No die is left" in table.notice


def test_retyping_how_many_keeps_the_dice(pathfinder):
    table = pathfinder("o1.count=3&o1.roll=12,7,3").do("set", "o1.count", "")
    assert table.do("set", "o1.count", "4").fields["o1.roll"] == "12,7,3"


def test_a_new_task_wants_a_new_die_from_that_sneak_alone(pathfinder):
    table = pathfinder(f"{PARTY}&roll=10&s2.roll=11&o1.roll=2").do("set", "s1.task", "snipe")
    assert "roll" not in table.fields
    assert (table.fields["s2.roll"], table.fields["o1.roll"]) == ("11", "2")


def test_the_log_tells_each_round_and_stays_with_its_scene(pathfinder):
    table = pathfinder(f"{PARTY}&total=20&s2.total=5&o1.total=13").do("next")
    assert table.fields["round"] == "2"
    assert not {"roll", "s2.roll", "o1.roll"} & table.fields.keys()
    [entry] = table.log
    assert entry.startswith("Round 1: Val is ")
    assert table.do("open", "Started over.", "").log == []
    assert table.undo().log == [entry]


def test_two_removals_sent_together_take_one_creature(pathfinder):
    table = pathfinder(f"{PARTY}&s3.name=Ezren").send(*[("remove", "s2", "Val")] * 2)
    assert (table.fields["s1.name"], table.fields["s2.name"]) == ("Mira", "Ezren")


def test_more_checks_of_a_standing_total_keep_the_roll(table, pathfinder):
    assert table("dnd-5e-2014").do("more", "checks").fields["rolls"] == "kept"
    assert "rolls" not in pathfinder().do("more", "checks").fields


@pytest.mark.parametrize(
    ("link", "label"),
    [
        (f"{PARTY}&s2.stealth=x", "Val's Stealth"),
        (f"{PARTY}&o1.total=x", "Guard's Perception total"),
        (f"{PARTY}&o1.s2.cover=x", "Val against Guard's Hiding place"),
        ("stealth=1&stage1.name=Gate&stage1.o1.name=Dog&stage1.o1.count=x", "Gate, Dog's How many"),
    ],
)
def test_a_mistake_is_named_by_creature_and_label_and_there_is_no_answer(pathfinder, link, label):
    table = pathfinder(link)
    assert f"{label}: “x”" in table.region("answer").text
    assert table.success == ""
    assert "%" not in table.region("answer").text


def test_a_mistake_is_explained_at_its_field(pathfinder):
    form = pathfinder(f"{PARTY}&s2.stealth=x").show("setup").region("form")
    [field] = form.having("aria-invalid")
    [message] = [tag for tag in form.having("id") if tag["id"] == field["aria-describedby"]]
    assert 0 < form.tags.index(message) - form.tags.index(field) < 4


def test_a_player_s_view_has_a_range_and_no_observer(pathfinder):
    link = pathfinder(f"{WATCH}&scene.move=full").send(searches={"player": "2"}).reply["playerLink"]
    assert link == "v=1&s1.name=Val&stealth=3&scene.move=full&view=me"
    table = pathfinder(link)
    assert "Roll d20 − 2" in table.region("answer").text
    assert "+0+5+10+15+20 42.8%22.8%9%1.5%0%" in table.region("form").text
    assert not any(key.startswith("o1") for key in table.do("roll", "all").fields)
    assert "Observer" not in table.region("result").text


def test_what_is_set_and_counts_for_nothing_is_struck_out(pathfinder):
    def unused(link):
        return len(pathfinder(link).region("result").having("data-unused"))

    assert unused("stealth=3&fast_stealth=yes&move=half") == 1
    assert unused("stealth=3&o1.darkvision=60&o1.scent=yes&o1.distance=90&light=normal") == 0
    assert unused("stealth=3&move=full&o1.distance=30") == 0


def test_a_creature_picked_replaces_a_total_built_from_parts(pathfinder):
    table = pathfinder("build=yes&ranks=2&o1.perception=6").do("pick", "s1", "Wolf")
    assert table.success == "21/40"  # A wolf's Stealth is +6.


def test_the_search_finds_an_option_that_waits_on_another(pathfinder):
    table = pathfinder().send(searches={"s1": "plate"})
    assert "Full plate" in table.region("form").text


def test_those_left_out_are_named_pair_by_pair(pathfinder):
    party = "s1.name=Mira&s2.name=Val&s3.name=Kyra&o1.name=Guard&o2.name=Dog"
    table = pathfinder(f"{party}&s2.cover=none&o1.s3.cover=none")
    assert table.region("answer").text.startswith(
        "Val cannot use Stealth; Kyra cannot use Stealth against Guard."
    )


def test_a_change_of_task_logs_no_one_twice(pathfinder):
    table = pathfinder("s1.name=Mira&total=20&s2.name=Val&s2.total=3&o1.name=Guard&o1.total=10")
    table.do("set", "s1.task", "waits").do("next")
    assert table.log == ["Round 1: Val is seen by Guard.", "Round 1: Mira is unnoticed by Guard."]


@pytest.mark.parametrize(
    ("game", "label"),
    [
        ("pathfinder-1e", "Observers: Distracted"),
        ("pathfinder-2e", "Observers: Fascinated"),
        ("saga-edition", "Take 10 Observer takes 10"),
    ],
)
def test_a_switch_for_all_says_when_it_is_the_observers(table, game, label):
    scene = table(game, "s2.stealth=1")
    assert label in scene.region("form").text
    assert label in scene.show("setup").region("form").text


def test_a_player_s_link_holds_no_secret_roll(table):
    scene = table("pathfinder-2e", "stealth=7&s2.stealth=1&total=19")
    assert scene.reply["playerLink"] == "v=1&stealth=7&view=me"


@pytest.mark.parametrize("task", ["hide", "sneak"])
def test_a_precise_sense_is_named_where_it_spoils_concealment(table, task):
    scene = table("pathfinder-2e", f"task={task}&s2.stealth=1&o1.precise=100")
    assert "Its precise sense reaches you" in scene.do("peek", "s1.o1").region("dialog").text


def test_the_round_does_not_end_on_a_total_that_cannot_be_read(pathfinder):
    def can_go_on(total):
        tags = pathfinder(PARTY).do("set", "total", total).region("form").having("data-action")
        return ["disabled" not in tag for tag in tags if tag["data-action"] == "next"]

    assert (can_go_on("1o"), can_go_on("10")) == ([False], [True])


def test_a_link_that_asks_for_the_odds_opens_on_them_however_it_comes(pathfinder):
    link = f"{WATCH}&view=odds"
    for table in (pathfinder(link), pathfinder().do("open-link", "", link)):
        assert table.region("form").having("data-screen")[0]["data-screen"] == "odds"
        assert "view" not in table.fields


def test_a_large_scene_is_not_called_barred_because_one_pair_is(pathfinder, library):
    invisible = (f"s{n}.stealth=10&s{n}.invisible=yes&o{n}.s{n}.invisible=no" for n in range(1, 7))
    link = "&".join([*invisible, "o7.watching=yes&s7.stealth=10"])
    table = pathfinder(link)
    assert table.region("answer").text.startswith("Sneak 7 is watched by Observer 7.")
    assert table.cells["s7.o7"] == "Can't"
    assert calculate(library.rulesets["pathfinder-1e"], link).as_json()["allowed"] is False
