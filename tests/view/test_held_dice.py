from collections import Counter
from random import Random

from calculators import calculate
from calculators.play.rolling import rolled


def test_a_held_die_stays_when_a_modifier_changes(pathfinder):
    table = pathfinder("stealth=10&o1.perception=5").do("roll", "all")
    dice = table.fields["roll"], table.fields["o1.roll"]
    table.do("set", "move", "full")
    assert (table.fields["roll"], table.fields["o1.roll"]) == dice
    assert table.value("total") == str(int(dice[0]) + 5)


def test_rolling_for_observers_leaves_the_players_dice(pathfinder):
    table = pathfinder("roll=15&s2.stealth=0&o1.count=3").do("roll", "observer")
    assert table.fields["roll"] == "15"
    assert "s2.roll" not in table.fields
    assert len(table.fields["o1.roll"].split(",")) == 3


def test_a_called_total_is_held_as_its_face(pathfinder):
    table = pathfinder("stealth=10&move=full").do("set", "total", "17")
    assert table.fields["roll"] == "12"


def test_rolled_dice_follow_the_game_s_dice_rules(library):
    scene = calculate(library.rulesets["dnd-5e-2014"], "advantage=yes").scene
    random = Random(0)
    scenes = (rolled(scene, ["sneak"], random) for _ in range(400))
    faces = Counter(scene.sneaks[0].held["stealth"].faces[0] for scene in scenes)
    # The higher of two dice is 10 or less a quarter of the time.
    assert 75 < sum(faces[face] for face in range(1, 11)) < 125
    assert max(faces) == 20


def test_a_search_roll_counts_only_if_the_observer_is_provoked(table):
    scene = "stealth=0&o1.passive=12&o1.perception=0&o1.roll=18&roll="
    assert "not called for" in table("new-era", scene + "15").region("result").text
    assert "not called for" not in table("new-era", scene + "10").region("result").text
