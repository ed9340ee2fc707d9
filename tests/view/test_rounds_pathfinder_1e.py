"""What Pathfinder 1e and Streamlined Stealth carry from one round to the next."""

from fractions import Fraction

import pytest

PARTY = "s1.name=Mira&stealth=9&s2.name=Val&s2.stealth=2"
WATCH = "o1.name=Guard&o1.perception=4&o2.name=Dog&o2.perception=8"


def enter(table, fields):
    for field in fields.split():
        table.do("set", *field.split("="))
    return table


def test_whoever_sees_you_keeps_watching_and_never_forgets(pathfinder):
    table = enter(pathfinder(f"{PARTY}&{WATCH}"), "total=22 s2.total=14 o1.total=15 o2.total=14")
    table.do("next")
    assert table.log == ["Round 1: Val is seen by Guard."]
    assert table.cells["s2.o1"] == "Can't"

    enter(table, "s2.diversion=yes total=20 s2.total=11 o1.total=10 o2.total=9").do("next")
    assert not {"s2.diversion", "o1.s2.watching"} & table.fields.keys()

    enter(table, "total=20 s2.total=20 o1.total=5 o2.total=9")
    assert table.cells == {
        "s1.o1": "Unnoticed",
        "s1.o2": "Unnoticed",
        "s2.o1": "Hidden",
        "s2.o2": "Hidden",
    }


def test_a_total_stands_only_while_the_sneak_keeps_still(pathfinder):
    still = enter(pathfinder("stealth=9&move=still&o1.perception=4"), "total=20 o1.total=10")
    # Only a 17 to 20 on the guard's die beats 20.
    assert still.do("next").success == "4/5"
    moving = enter(pathfinder("stealth=9&o1.perception=4"), "total=20 o1.total=10")
    assert moving.do("next").success == "59/80"


def test_a_sleeper_who_hears_you_wakes(pathfinder):
    table = enter(pathfinder("stealth=0&light=dark&o1.asleep=yes"), "total=2 o1.total=5").do("next")
    assert table.fields["o1.alerted"] == "yes"
    assert not {"o1.asleep", "o1.watching"} & table.fields.keys()


def test_what_lasts_one_check_is_spent(pathfinder):
    once = {"ki": "yes", "guidance": "yes", "aid": "1", "crossing": "yes", "o1.aid": "1"}
    link = "&".join(map("=".join, once.items()))
    table = enter(pathfinder(f"stealth=5&heroism=yes&{link}"), "total=25 o1.total=5").do("next")
    assert table.fields.keys() & {*once, "heroism"} == {"heroism"}


def test_a_successful_search_sharpens_the_next_round_alone(table):
    camp = table("streamlined-stealth", "task=search&stealth=5&o1.perception=5&o2.perception=2")
    enter(camp, "o1.total=11 o2.total=10")
    assert camp.cells == {"s1.o1": "Seen", "s1.o2": "Hidden"}
    # A d20 + 5 against a Rating of 15, and then of 10.
    assert enter(camp.do("next"), "task=hide").success == "11/20"
    assert enter(camp, "total=15").do("next").success == "4/5"


def test_a_hide_and_a_casting_last_one_round(table):
    camp = table("streamlined-stealth", "stealth=5&move=still&o1.perception=5&o1.caster_level=3")
    assert camp.success == "19/20"
    assert enter(camp, "total=25").do("next").success == "4/5"


def test_whoever_a_search_finds_stays_seen_until_she_hides_again(table):
    camp = table("streamlined-stealth", "task=search&stealth=5&o1.perception=5&o2.perception=2")
    enter(camp, "o1.total=11 o2.total=10").do("next")
    enter(camp, "o1.total=6 o2.total=6")
    assert camp.cells == {"s1.o1": "Seen", "s1.o2": "Hidden"}
    assert enter(camp.do("next"), "task=snipe").cells["s1.o1"] == "Can't"
    assert enter(camp, "task=sneak").success == "0"
    enter(camp, "task=hide total=25").do("next")
    assert enter(camp, "task=sneak").success == "4/5"


def test_a_search_for_one_in_plain_view_warns_nobody(table):
    camp = table("streamlined-stealth", "task=search&stealth=5&o1.perception=5&o1.sees_you=yes")
    assert enter(enter(camp, "o1.total=20").do("next"), "task=hide").success == "4/5"


def test_an_attacker_must_hide_before_the_next_attack_but_only_once(table):
    camp = table("streamlined-stealth", "task=attack&stealth=5&o1.perception=5")
    assert camp.do("next").success == "4/5"
    enter(camp, "task=hide total=10").do("next")
    assert enter(camp, "task=attack").success == "1"


def test_one_who_takes_10_has_a_verdict_once_the_dice_are_in(table):
    camp = table("streamlined-stealth", f"{PARTY}&s2.take10=yes&o1.name=Dog&o1.perception=8")
    assert camp.cells == {"s1.o1": "85%", "s2.o1": "0%"}
    assert enter(camp, "total=13").cells == {"s1.o1": "Hidden", "s2.o1": "Seen"}
    assert camp.do("next").log == ["Round 1: Val is seen by Dog."]


def test_a_stage_that_needs_no_dice_can_still_be_a_slip(pathfinder):
    gate = "stage1.name=Gate&stage1.o1.name=Guard&stage1.o1.perception=4&stage1.o1.take10=yes"
    route = pathfinder(f"s1.name=Val&stealth=3&take10=yes&slips=1&{gate}&stage2.o1.perception=0")
    assert route.show("play").do("next").log == ["Gate: Val is seen by Guard. That is 1 slip."]


@pytest.mark.parametrize(
    ("game", "link", "reason"),
    [
        ("pathfinder-1e", "task=snipe&take10=yes", "Nobody takes 10 or 20 in a fight."),
        ("pathfinder-1e", "light=dim", "adds nothing to Stealth"),
        ("pathfinder-1e", "weather=hail", "hampers only hearing"),
        ("streamlined-stealth", "task=search&terrain=noisy", "takes only what lasts"),
        ("streamlined-stealth", "task=attack&invisible=yes", "nothing is rolled"),
    ],
)
def test_what_counts_for_nothing_says_why(table, game, link, reason):
    assert reason in table(game, link).region("form").text


def test_a_party_under_a_giant_that_smells_them_is_worse_off_after_one_check(pathfinder):
    """It is −10 under a creature, and −20 once it knows. Every way through alerts it alike."""

    def all_pass(penalty):
        beaten = (sum(face + 22 + penalty >= its for face in range(1, 21)) for its in range(1, 21))
        return sum(Fraction(faces, 20) ** 5 for faces in beaten) / 20

    party = "&".join(f"s{number}.stealth=22" for number in range(1, 6))
    giant = "o1.overhead=yes&o1.size=gargantuan&o1.scent=yes&o1.distance=6"
    success = pathfinder(f"{party}&{giant}&checks=3").success
    assert Fraction(success) == all_pass(-10) * all_pass(-20) ** 2


def test_a_creature_hides_her_no_longer_once_a_dog_has_smelt_her(pathfinder):
    table = pathfinder("stealth=15&cover=creature&o1.perception=5&o1.scent=yes&o1.distance=20")
    assert table.success == "247/400"  # She is 2 ahead, and loses in 1 + 2 + … + 17 ways.
    table.do("set", "roll", "20").do("set", "o1.roll", "1").do("next")
    assert table.fields["o1.alerted"] == "yes"
    assert "cannot hide you from someone who knows" in table.region("answer").text
