"""Move, Raise the alarm, Take out, Search and Swap sides, through the page's requests."""

import pytest

from calculators.results.answer import calculate
from tests.view.table import GAMES, Table

PF1 = "pathfinder-1e"
GUARDS = (
    "s1.name=Val&stealth=8&s2.name=Bo&s2.stealth=3&o1.name=Goblin&o1.count=3&o1.perception=2"
    "&o1.distance=30&o1.distracted=yes&o2.name=Ogre&o2.perception=5&o2.distance=60&o2.asleep=yes"
)
TOOLS = {"move": "move", "raise-alarm": "alarm", "take-out": "out", "bring-back": "out"}
TOOLS |= {"search": "search"}


def buttons(table, action):
    tags = (tag for name in ("form", "dialog") for tag in table.region(name).having("data-action"))
    return [tag for tag in tags if tag["data-action"] == action]


def tap(table, action, target, value=""):
    """Two taps at most: the tool's button, if it has choices to open, and the pick."""
    for opener in buttons(table, "peek"):
        if opener["data-target"] == f"tool:{TOOLS.get(action)}":
            table.press(opener)
    picks = {(tag["data-target"], tag["value"]): tag for tag in buttons(table, action)}
    table.press(picks[target, value])
    assert not table.region("dialog").text
    return table


def chance(library, game, link):
    return calculate(library.rulesets[game], link).exact_success


def test_the_party_moves_and_then_a_scout_goes_ahead(library):
    table = tap(Table(library, PF1, GUARDS), "move", "all", "-15")
    assert (table.fields["o1.distance"], table.fields["o2.distance"]) == ("15", "45")
    tap(table, "move", "s2", "-30")
    assert (table.fields["o1.s2.distance"], table.fields["o2.s2.distance"]) == ("0", "15")
    assert table.log == ["Bo moves 30 ft nearer.", "The party moves 15 ft nearer."]
    assert table.do("stop").fields["o1.distance"] == "30"


def test_saga_moves_by_squares(library):
    table = Table(library, "saga-edition", "s2.stealth=1&o1.distance=12")
    assert tap(table, "move", "all", "-6").fields["o1.distance"] == "6"


def test_move_asks_for_a_distance_while_there_is_none(library):
    table = Table(library, PF1, "s2.stealth=1").do("peek", "tool:move")
    assert not buttons(table, "move")
    assert "How far now?" in table.region("dialog").text
    table.do("set", "scene.observer.distance", "40")
    assert tap(table, "move", "all", "5").fields["scene.observer.distance"] == "45"


def test_the_alarm_is_raised_for_one_group_or_for_all(library):
    table = tap(Table(library, PF1, GUARDS), "raise-alarm", "o1")
    assert "o1.distracted" not in table.fields
    assert table.fields["o2.asleep"] == "yes"
    assert "o2.asleep" not in tap(table, "raise-alarm", "all").fields
    assert table.do("stop").fields["o2.asleep"] == "yes"


def test_a_settled_round_is_logged_before_the_alarm_changes_its_numbers(library):
    link = "stealth=5&roll=10&o1.perception=5&o1.distracted=yes&o1.roll=12&o2.roll=1"
    table = tap(Table(library, PF1, link), "raise-alarm", "all")
    assert table.fields["round"] == "2"
    assert "seen" not in table.log[1]
    assert table.log[1].startswith("Round 1: ")


def test_one_of_a_group_is_taken_out_and_brought_back(library):
    link = "stealth=8&s2.stealth=8&o1.name=Goblin&o1.perception=4&o1.count="
    table = tap(Table(library, PF1, link + "3"), "take-out", "o1", "2")
    assert table.success == chance(library, PF1, link + "2")
    assert table.log == ["Taken out: Goblin 2."]
    assert tap(table, "take-out", "o3").success == chance(library, PF1, link + "1")
    assert tap(table, "bring-back", "o2").success == chance(library, PF1, link + "2")


def test_a_guard_who_is_out_takes_his_torch_with_him(library):
    link = "stealth=8&light=dark&cover=none&o1.perception=4&o1.distance=10"
    torch = "&o2.carries=torch&o2.distance=10"
    assert not calculate(library.rulesets[PF1], link + torch).allowed
    assert chance(library, PF1, f"{link}{torch}&o2.out=yes") == chance(library, PF1, link)


@pytest.mark.parametrize("game", GAMES)
def test_a_guard_who_is_taken_out_counts_for_nothing_in_any_game(library, game):
    link = "stealth=4&s2.stealth=6&checks=2&o1.perception=3"
    table = Table(library, game, link + "&o2.perception=9&o2.count=2")
    assert tap(table, "take-out", "o2").success == chance(library, game, link)


@pytest.mark.parametrize(
    ("game", "search"),
    [
        ("dnd-3-5", "move=still"),
        ("dnd-5e-2014", "task=search"),
        ("dnd-5e-2024", "task=search"),
        ("pathfinder-1e", "move=still"),
        ("pathfinder-2e", "task=seek"),
        ("saga-edition", "move=still"),
        ("starfinder-1e", "task=search"),
        ("streamlined-stealth", "task=search"),
    ],
)
def test_one_guard_of_several_searches_and_the_round_is_logged_once(library, game, search):
    link = f"{search}&stealth=9&o1.name=Captain&o1.perception=3"
    table = Table(library, game, link + "&o2.name=Guard&o2.perception=4&o2.count=2")
    assert tap(table, "search", "o1").success == chance(library, game, link)
    table.do("roll", "all")
    assert not [key for key in table.fields if key.startswith("o2.") and "roll" in key]
    [line] = table.do("next").log
    assert line.startswith("Round 1: ")


@pytest.mark.parametrize("game", [game for game in GAMES if game != "new-era"])
def test_a_guard_is_told_to_search_in_any_game_and_it_lasts_a_round(library, game):
    link = "s1.name=Val&stealth=30&s2.stealth=30&o1.name=Guard&o1.count=3"
    table = Table(library, game, link).do("roll", "all")
    before = table.fields
    assert "Guard 2 searches." in tap(table, "search", "o1", "2").region("form").text
    table = Table(library, game, table.state["link"] + "&").do("roll", "all")
    assert {key[:2] for key in table.fields if key[0] == "o" and "roll" in key} == {"o2"}
    after = table.do("next").fields
    assert after["round"] == "3"
    assert "search" not in table.state["link"]
    assert not table.region("form").having("data-searchers")
    for key in "s1.task", "s2.task", "move", "s2.move":
        assert after.get(key) == before.get(key)


@pytest.mark.parametrize(
    ("game", "guards_dice"), [("dnd-5e-2014", ""), ("starfinder-1e", "&o1.roll=1&o2.roll=1")]
)
def test_a_search_is_made_against_the_total_that_she_hid_with(library, game, guards_dice):
    link = f"stealth=6&total=17&o1.perception=0&o2.perception=2{guards_dice}"
    table = tap(Table(library, game, link), "search", "o2")
    assert table.value("total") == "17"
    # He needs 16 on the die to beat 17, or 15 where a tie is his.
    assert table.success == {"dnd-5e-2014": "3/4", "starfinder-1e": "7/10"}[game]


def test_a_search_keeps_a_sighting_from_a_round_that_not_all_have_rolled(library):
    link = "s1.name=Val&total=3&s2.stealth=1&o1.name=Ann&o2.name=Bob"
    table = tap(Table(library, "dnd-5e-2014", link), "search", "o2")
    assert table.log == ["Round 1: Val is noticed by everyone."]
    assert "Noticed by Ann and Bob" in table.region("form").text
    # Only the other is looked for: Bob's d20 must beat her d20 + 1.
    assert table.success == "229/400"
    assert "s1.task" not in table.do("roll", "all").do("next").fields


def test_a_search_does_not_stand_in_for_a_stages_check_and_can_be_called_off(library):
    link = "stage1.s1.task=sneak&stage1.o1.count=2&stage2.o1.perception=1"
    table = Table(library, "pathfinder-2e", link).show("play")
    promised = table.success
    assert tap(table, "search", "stage1.o1", "1").success != promised
    assert table.do("call-off-search").success == promised
    tap(table, "search", "stage1.o1").do("set", "stage1.o1.roll", "2").do("next")
    assert (table.fields["stage"], table.fields["stage1.s1.task"]) == ("1", "sneak")
    assert "stage1.round" not in table.fields


@pytest.mark.parametrize("game", ["dnd-3-5", "pathfinder-1e", "saga-edition"])
def test_a_search_is_made_against_her_stealth_where_the_game_has_no_task_for_it(library, game):
    table = tap(Table(library, game, "stealth=8&o1.perception=2&o2.perception=2"), "search", "o2")
    assert table.success == chance(library, game, "stealth=8&o1.perception=2")


def test_a_search_meets_the_total_that_she_moved_with(library):
    link = "stealth=9&move=full&total=14&o1.roll=1&o2.roll=1&o2.perception=2"
    table = tap(Table(library, PF1, link), "search", "o2")
    # A tie is hers, so he needs 13 on the die.
    assert (table.value("total"), table.fields["move"], table.success) == ("14", "full", "3/5")


def test_she_rolls_again_when_she_moves_on_after_a_search(library):
    table = Table(library, PF1, "stealth=4&o1.perception=4").do("search", "all")
    table.do("set", "total", "24").do("set", "o1.roll", "1").do("next")
    assert table.success == "21/40"


def test_a_search_that_fails_shows_the_searcher_s_total(library):
    link = "task=search&stealth=7&roll=13&s2.stealth=4&s2.roll=17&o1.perception=2&o1.roll=4"
    assert "20 v 6" in Table(library, "dnd-5e-2024", link).region("form").text


def test_a_search_is_one_extra_check_in_a_walk(library):
    walk = "board.size=20x3&stealth=4&s1.at=1,1;4,1;7,1&o1.at=19,1&o2.at=19,2"
    table = Table(library, PF1, walk).do("set", "total", "24").do("next")
    rest = table.success
    # She is still 90 ft off, at -9, so his d20 must be 14 or more above hers: 21 ways of 400.
    assert tap(table, "search", "o1").success == "379/400"
    table.do("set", "total", "24").do("set", "o1.roll", "1").do("next")
    assert (table.fields["round"], table.success) == ("2", rest)


def test_a_search_in_a_route_has_its_own_chance_and_leaves_the_plan_as_it_is(library):
    link = "stealth=5&stage1.checks=3&stage1.o1.perception=5&stage2.o1.perception=1"
    table = Table(library, PF1, link + "&stage1.o2.perception=2").show("play")
    promised = table.success
    assert tap(table, "search", "stage1.o1").success == "21/40"
    assert table.region("form").text.startswith("Plan Play Set up")
    assert table.show("plan").success == promised


def test_a_tool_says_beforehand_that_it_will_start_the_next_round(library):
    table = Table(library, PF1, GUARDS).do("peek", "tool:move")
    assert "round 2" not in table.region("dialog").text + table.region("form").text
    table.do("roll", "all")
    assert "starts round 2" in table.region("dialog").text
    assert "start round 2" in table.region("form").text
    assert tap(table, "move", "all", "-15").fields["round"] == "2"


def test_searchers_are_added_one_by_one(library):
    table = Table(library, "pathfinder-2e", "task=seek&o1.perception=3&o2.count=3")
    tap(tap(table, "search", "o2", "3"), "search", "o1")
    assert [key for key in table.fields if key.endswith("searches")] == ["o2.searches"]
    assert table.fields["o2.count"] == "2"
    assert not [key for key in tap(table, "search", "all").fields if key.endswith("searches")]


def test_in_new_era_a_guard_searches_the_total_in_hand_and_the_others_stay_as_they_are(library):
    link = "stealth=8&total=21&o1.passive=14&o2.passive=14&o2.perception=4"
    table = tap(Table(library, "new-era", link), "search", "o2")
    # He needs 18 on the die to beat 21.
    assert (table.success, table.value("total")) == ("17/20", "21")
    assert not [key for key in table.link_keys if key.startswith("play.o1.")]


def test_a_new_era_guard_who_sits_out_keeps_his_passive_score(library):
    link = "stealth=2&o1.passive=12&o2.passive=14"
    sitting_out = chance(library, "new-era", link + "&o2.table.searches=no")
    assert sitting_out == chance(library, "new-era", link + "&o2.searches=0")
    assert sitting_out != chance(library, "new-era", link)


@pytest.mark.parametrize("game", ["dnd-3-5", "new-era", PF1, "saga-edition", "starfinder-1e"])
@pytest.mark.parametrize("still", ["scene.move=still", "move=still&s2.move=still"])
def test_those_who_move_are_still_no_longer_and_roll_again(library, game, still):
    table = Table(library, game, f"stealth=30&s2.stealth=30&o1.distance=60&{still}")
    table.do("roll", "all").do("move", "all", "-10")
    assert not [key for key in table.fields if key.endswith(("move", "roll"))]


def test_a_move_within_one_roll_of_a_walk_takes_no_minutes(library):
    walk = "board.size=20x3&stealth=30&s1.at=1,1;4,1;7,1&o1.at=19,1&rolls=kept"
    table = Table(library, "new-era", walk).do("roll", "all")
    assert "Next round" in table.region("form").text
    assert "elapsed" not in table.do("next").fields


def test_forgiving_asks_first_while_someone_has_yet_to_roll(library):
    link = "s2.name=Tok&stage=1&stage1.total=1&stage1.o1.perception=9&stage2.name="
    table = Table(library, "dnd-5e-2014", link).do("forgive")
    assert (table.fields["stage"], table.notice[:19]) == ("1", "Still to roll: Tok.")
    assert table.press(*table.region("notice").having("data-action")).fields["stage"] == "2"


def test_the_party_is_ambushed_with_the_senses_that_it_holds(library):
    link = (
        "s1.name=Val&stealth=8&swapped.perception=7&s2.name=Bo&s2.swapped.perception=1&carries=torch"
        "&o1.name=Goblin&o1.count=2&o1.perception=2&o1.swapped.stealth=10&o1.distance=30"
    )
    typed = (
        "stealth=10&s2.stealth=10&o1.perception=7&o1.carries=torch&o2.perception=1"
        "&o1.distance=30&o2.distance=30"
    )
    table = tap(Table(library, PF1, link), "swap-sides", "")
    assert table.success == chance(library, PF1, typed)
    assert [table.fields[key] for key in ("s2.name", "o1.name")] == ["Goblin 2", "Val"]
    assert table.fields["o1.carries"] == "torch"


@pytest.mark.parametrize("game", GAMES)
def test_swapping_twice_changes_nothing(library, game):
    link = (
        "s1.name=Val&stealth=8&custom1.amount=2&s2.stealth=1&s2.task=waits&s3.swapped.perception=4"
        "&o1.name=Goblin&o1.count=3&o1.perception=2&o1.distance=30&o1.s2.distance=10"
        "&o2.count=2&o2.distance=50&o3.count=2&o3.distance=50&o4.out=yes&o4.perception=6"
    )
    if game == PF1:
        link += "&o1.s1.cover=total&o2.asleep=yes&o2.carries=torch&size=small"
    table = Table(library, game, link)
    before = table.link_keys
    assert table.do("swap-sides").link_keys["s8.task"] == "waits"
    reopened = Table(library, game, table.state["link"] + "&")
    assert reopened.do("swap-sides").link_keys == before


def test_a_listed_creature_and_a_saved_party_hold_both_sides(library):
    table = Table(library, PF1, "s1.name=Val&swapped.perception=7&s2.name=Bo").do("save-party")
    ambush = Table(library, PF1, saved=table.state["saved"]).do("pick", "o1", "Goblin")
    [offer] = buttons(ambush, "use-party")
    ambush.press(offer).do("swap-sides")
    assert (ambush.fields["stealth"], ambush.fields["o1.perception"]) == ("10", "7")


def test_too_many_to_sneak_are_refused_and_nothing_changes(library):
    table = Table(library, PF1, "s2.stealth=1&o1.count=13").do("swap-sides")
    assert "12 sneaks at most" in table.notice
    assert table.fields["o1.count"] == "13"


def test_a_player_meets_none_of_the_tools(library):
    for link in "", "view=me":
        assert "table-tools" not in Table(library, PF1, link).reply["regions"]["form"]


def test_a_long_list_of_observers_in_one_state_is_the_rest(library):
    guards = "".join(f"&o{number}.state=undetected" for number in "123")
    table = Table(library, "pathfinder-2e", f"task=sneak{guards}&o4.name=Dog&o4.state=hidden")
    assert "Hidden from Dog; undetected by the rest" in table.region("form").text
    assert "Before this roll: hidden from Dog" in table.do("roll", "all").region("form").text
