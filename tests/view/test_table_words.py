"""What the screen says of an alarm, a diversion, a search and a settled roll."""

from fractions import Fraction

import pytest

from calculators.advice.tuning import tune
from calculators.link.reading import read_link
from calculators.pauses import finished
from tests.view.table import GAMES, Table

GAME, PF1 = "dnd-5e-2024", "pathfinder-1e"
GUARDS = "s1.name=Bor&stealth=9&o1.name=Captain&o2.name=Cook"


@pytest.mark.parametrize("game", GAMES)
def test_an_alarm_leaves_its_mark_on_the_guard(library, game):
    table = Table(library, game, GUARDS).do("raise-alarm", "o2")
    reopened = Table(library, game, table.state["link"] + "&")
    assert "On alert: Cook." in reopened.region("form").text
    assert "on alert" not in reopened.do("stop").region("form").text.lower()


def test_an_alarm_says_what_it_did(library):
    table = Table(library, GAME, f"{GUARDS}&o1.distracted=yes&task=search")
    assert table.do("raise-alarm", "o2").notice.startswith("Cook is on alert. Undo")
    assert "Captain is on alert." in table.do("raise-alarm", "o1").notice


def test_an_alarm_that_changes_no_odds_says_what_follows(library):
    table = Table(library, GAME, "stage1.o1.name=Guard&stage2.o1.name=Cook").show("play")
    said = "Everyone is on alert, in later stages too. If they go looking, have them search."
    assert table.do("raise-alarm", "all").notice.startswith(said)


def test_one_who_is_watched_makes_a_diversion_in_one_tap(library):
    table = Table(library, PF1, f"{GUARDS}&o1.watching=yes&o1.alerted=yes")
    tags = table.region("form").having("data-action")
    [button] = [tag for tag in tags if tag["data-action"] == "divert"]
    text = table.press(button).region("form").text
    assert table.log == ["Bor makes a diversion, which alerts Cook."]
    assert "the diversion also alerts Cook" in text
    assert "Has alerted and is watched by Captain;" in text
    assert table.fields["diversion"] == "yes"


def test_no_totals_are_compared_before_the_searcher_has_rolled(library):
    table = Table(library, GAME, f"{GUARDS}&total=24").do("search", "all")
    assert " v " not in table.region("form").text
    assert "24 v 20" in table.do("set", "o1.total", "20").region("form").text


def test_a_route_that_is_played_again_shows_no_old_log(library):
    table = Table(library, GAME, "stage1.o1.perception=1").show("play").do("roll", "all").do("next")
    assert table.region("form").having("data-log")
    assert not table.show("play").region("form").having("data-log")


@pytest.mark.parametrize(("total", "verdict"), [(26, "Enough to hide"), (9, "Not enough to hide")])
def test_a_player_who_has_rolled_reads_a_verdict(library, total, verdict):
    text = Table(library, GAME, f"view=me&stealth=7&total={total}").region("form").text
    assert verdict in text
    assert "Searched for" in text


def test_a_proposal_has_no_part_that_does_nothing(library):
    # She always hides, so only the climb's DC can matter.
    link = "stealth=99&stage1.o1.perception=0&stage2.task=other&stage2.other_dc=11"
    route = read_link(library.rulesets[GAME], link)
    proposals = finished(tune(route, Fraction(1, 2), Fraction(9, 20)))
    labels = [change.label for proposal in proposals for change in proposal.changes]
    assert "Give each DC +1" in labels
    assert not [label for label in labels if "Perception" in label]


def test_the_plan_names_armour_that_costs_a_die(library):
    party = "s1.name=Bor&armour=yes&carries=torch&s2.name=Vex&s2.armour=yes&s2.mithral=yes"
    text = Table(library, GAME, f"{party}&stage1.o1.name=Guard").region("form").text
    assert "Bor (Noisy armour, Torch)" in text and "Vex (" not in text


@pytest.mark.parametrize(("guard", "said"), [("Guard+2", " v Guard 2"), ("The+Quartermaster", "")])
def test_who_is_most_at_risk_fits_on_one_line(library, guard, said):
    link = f"task=search&s1.name=Brunhilde&s2.stealth=9&o2.name={guard}&o2.perception=8"
    text = Table(library, GAME, f"{link}&o1.perception=0").region("answer").text
    assert text.endswith(f"Most at risk: Brunhilde{said} Roll")


@pytest.mark.parametrize(("task", "barred"), [("sneak", "use Hide"), ("snipe", "attempt Snipe")])
def test_a_barred_sneak_is_told_what_she_cannot_do(library, task, barred):
    table = Table(library, "dnd-3-5", f"{GUARDS}&task={task}&o2.s1.cover=none")
    assert f"Bor cannot {barred} against Cook." in table.region("answer").text


def test_after_an_alarm_one_who_was_never_noticed_is_still_hidden(library):
    table = Table(library, PF1, f"{GUARDS}&s2.name=Vex").do("raise-alarm", "all")
    for key, total in {"total": 22, "s2.total": 2, "o1.total": 12, "o2.total": 11}.items():
        table.do("set", key, str(total))
    text = table.region("form").text
    assert "Hidden 22 v 12 Hidden 22 v 11 Hidden from Captain and Cook (on alert)" in text
    assert "Seen 2 v 11 Before this roll: hidden" in text
    assert "alerted" not in text.lower()


def test_a_range_of_members_is_kept_on_one_line(library):
    table = Table(library, PF1, "o1.name=<b>Orc&o1.count=3").do("take-out", "o1", "3")
    assert '&lt;b&gt;Orc <span class="sb-unbroken">1–2</span>' in table.reply["regions"]["form"]
