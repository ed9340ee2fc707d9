"""Both fifth editions, played round by round."""

import pytest

from tests.view.table import Table

SCENE = (
    "s1.name=Wren&stealth=7&s2.name=Osk&s2.stealth=1"
    "&o1.name=Guard&o1.perception=2&o2.name=Dog&o2.perception=5"
)


def call_out(table, **totals):
    for who, total in totals.items():
        table.do("set", "total" if who == "s1" else f"{who}.total", str(total))
    return table


def row(table, sneak):
    return [table.cells[f"{sneak}.{observer}"] for observer in ("o1", "o2")]


def test_2014_totals_stand_and_whoever_noticed_keeps_track(library):
    table = call_out(Table(library, "dnd-5e-2014", SCENE), s1=18, s2=13)
    assert row(table, "s2") == ["Hidden", "Noticed"]  # Passive scores of 12 and 15.

    table.do("next").do("set", "task", "search")
    assert row(table, "s1") == ["80%", "65%"]
    call_out(table, o1=18, o2=7)
    assert row(table, "s1") == ["Hidden", "Hidden"]
    assert row(table, "s2") == ["Noticed", "Noticed"]

    table.do("next").do("set", "s2.task", "hide")
    assert row(table, "s1") == ["80%", "65%"]
    assert row(table, "s2") == ["50%", "35%"]
    call_out(table, s2=15, o1=3, o2=6).do("next")
    assert not [key for key in table.fields if key.endswith("noticed")]


def test_2014_spent_dice_go_and_the_total_stays(library):
    link = "stealth=2&bardic=d6&guidance=yes&inspiration=yes&helped=yes&o1.perception=9"
    table = call_out(Table(library, "dnd-5e-2014", link), s1=27).do("next")
    assert not {"bardic", "guidance", "inspiration", "helped"} & table.fields.keys()
    assert table.do("set", "task", "search").success == "9/10"


@pytest.mark.parametrize(("ruling", "dog"), [("all", "Alert"), ("group", "Surprised")])
def test_2014_surprise_gives_each_foe_one_verdict(library, ruling, dog):
    link = f"{SCENE}&task=surprise&ruling.surprise={ruling}"
    table = call_out(Table(library, "dnd-5e-2014", link), s1=18, s2=13)
    assert row(table, "s1") == row(table, "s2") == ["Surprised", dog]


def said(table):
    return table.region("answer").text


def test_2014_a_foe_has_no_verdict_while_a_total_to_come_could_change_it(library):
    link = f"{SCENE}&s3.stealth=4&task=surprise&ruling.surprise=group"
    table = call_out(Table(library, "dnd-5e-2014", link), s1=18, s2=13)
    assert row(table, "s1") == row(table, "s2") == ["Surprised", "50%"]  # The third needs an 11.
    assert "Dog is" not in said(table)


def test_2014_an_ambush_is_everyones_and_says_who_spoiled_it(library):
    table = call_out(Table(library, "dnd-5e-2014", f"{SCENE}&s3.task=waits"), s1=18, s2=13)
    table.do("set", "s1.task", "surprise")
    assert "Guard is surprised; Dog is alert to Osk." in said(table)
    assert row(table, "s3") == ["–", "–"]
    assert "one verdict" in table.do("peek", "s1.o2").region("dialog").text

    table.do("next").do("set", "s1.task", "search").do("set", "s2.task", "search")
    assert row(table, "s1") == ["80%", "65%"]
    assert row(table, "s2") == ["55%", "Noticed"]


@pytest.mark.parametrize(
    ("more", "osk"),
    [
        ("s2.total=13&s3.task=hide&s3.total=20", "Alert"),
        ("o2.s2.watching=yes&s2.total=19", "Can't"),
    ],
    ids=["beside another task", "in clear view"],
)
def test_2014_one_hider_who_is_noticed_spoils_the_ambush_for_the_rest(library, more, osk):
    table = Table(library, "dnd-5e-2014", f"{SCENE}&task=surprise&total=18&{more}")
    assert row(table, "s1") == ["Surprised", "Alert"]
    assert row(table, "s2") == ["Surprised", osk]
    assert "Guard is surprised; Dog is alert to Osk" in said(table)


@pytest.mark.parametrize("game", ["dnd-5e-2014", "dnd-5e-2024"])
def test_a_group_check_says_why_one_failure_does_not_count(library, game):
    table = call_out(Table(library, game, f"{SCENE}&group_check=yes"), s1=18, s2=13)
    assert "1 of 2 pass, so the group is hidden" in said(table)
    assert "In a group check" in table.do("peek", "s2.o2").region("dialog").text
    assert "In a group check" not in call_out(table, s1=9).region("dialog").text
    assert "The group check fails, as none pass" in said(table)


def test_2024_a_total_stands_until_one_enemy_reaches_it(library):
    table = call_out(Table(library, "dnd-5e-2024", SCENE), s1=18, s2=14).do("next")
    assert row(table, "s1") == ["Hidden", "Hidden"]
    assert row(table, "s2") == ["35%", "35%"]

    call_out(table, s2=15).do("next").do("set", "task", "search")
    call_out(table, o1=15, o2=7)
    assert row(table, "s2") == ["Found", "Found"]
    assert "Osk is found by Guard." in said(table)
    assert "Another observer" in table.do("peek", "s2.o2").region("dialog").text

    table.do("next")
    assert row(table, "s1") == ["75%", "60%"]
    assert "s2.roll" not in table.fields


def test_2024_says_why_perception_changes_nothing(library):
    table = Table(library, "dnd-5e-2024", "stealth=5")
    reason = "Perception counts in a Search"
    assert reason not in table.region("form").text
    assert reason in table.do("set", "o1.perception", "6").region("form").text
    assert reason not in table.do("set", "task", "search").region("form").text
    party = Table(library, "dnd-5e-2024", SCENE)
    assert party.region("form").text.count(reason) == 1
    assert "Most at risk: Osk Roll" in said(party)


@pytest.mark.parametrize(
    ("game", "helped", "alone"),
    [("dnd-5e-2014", "9/16", "3/4"), ("dnd-5e-2024", "49/100", "7/10")],
)
def test_a_searchers_help_lasts_for_one_search(library, game, helped, alone):
    table = Table(library, game, "task=search&total=17&o1.perception=2&o1.helped=yes")
    assert table.success == helped
    assert call_out(table, o1=9).do("next").success == alone


@pytest.mark.parametrize("game", ["dnd-5e-2014", "dnd-5e-2024"])
@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("carries=torch", "bright already"),
        ("light=dim&o1.carries=torch&o1.distance=25", "no brighter"),
        ("light=dark&o1.carries=torch&o1.distance=45", "does not reach"),
        ("light=haze&carries=lantern", "does not clear fog"),
    ],
)
def test_a_light_that_counts_for_nothing_says_why(library, game, link, reason):
    assert reason in Table(library, game, f"task=search&{link}").region("form").text


def test_2014_changing_tasks_one_by_one_logs_a_standing_result_once(library):
    table = Table(library, "dnd-5e-2014", f"{SCENE}&total=18&s2.total=13&s3.total=20")
    table.do("set", "s1.task", "search").do("set", "s3.task", "search")
    assert table.do("next").log[0] == "Round 1: Osk is noticed by Dog."
    assert sum("Osk" in line for line in table.log) == 1


def rescue_switches(table):
    tags = table.region("form").having("aria-pressed")
    return [tag for tag in tags if tag["data-target"].endswith("roll_used")]


@pytest.mark.parametrize("party", ["", "&s2.stealth=3", "&s2.stealth=3&o4.perception=1"])
@pytest.mark.parametrize("is_used", [True, False])
def test_2024_a_typed_total_spends_inspiration_if_she_used_it(library, party, is_used):
    table = Table(library, "dnd-5e-2024", f"stealth=4&inspiration=yes{party}").show("play")
    assert not rescue_switches(table)
    [switch] = rescue_switches(call_out(table, s1=9))
    if is_used:
        table.press(switch)
    [switch] = rescue_switches(call_out(table, s1=17))
    assert switch["aria-pressed"] == str(is_used).lower()
    assert "’s Heroic Inspiration" in table.region("form").text
    assert ("inspiration" in table.do("next").fields) != is_used


@pytest.mark.parametrize(("total", "is_kept"), [(24, True), (25, False)])
def test_2024_a_total_beyond_the_d20_has_used_the_bardic_die(library, total, is_kept):
    table = call_out(Table(library, "dnd-5e-2024", "stealth=4&bardic=d6"), s1=total)
    assert ("bardic" in table.do("next").fields) == is_kept
