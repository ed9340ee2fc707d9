"""Grids and routes whose fractions were counted out apart from the engine and from the oracle."""

import pytest

from calculators import calculate

GATE = "stage1.o1.perception=4&stage1.o1.count=2"
YARD = "stage2.o1.perception=8"
HALL = "stage3.o1.perception=1"


def test_a_cell_is_one_sneak_against_one_of_a_group(library):
    link = "stealth=9&s2.stealth=3&o1.perception=5&o2.perception=0&o2.count=3"
    answer = calculate(library.rulesets["pathfinder-1e"], link).as_json()
    assert answer["success"] == "6367117/32000000"
    assert {(pair["sneak"], pair["observer"]): pair["success"] for pair in answer["pairs"]} == {
        ("s1", "o1"): "7/10",
        ("s1", "o2"): "69/80",
        ("s2", "o1"): "171/400",
        ("s2", "o2"): "33/50",
    }


def test_a_foe_who_observes_her_leaves_the_chance_against_the_other(library):
    link = "task=sneak&stealth=9&o1.perception=6&o1.state=hidden&o2.perception=6&o2.state=observed"
    answer = calculate(library.rulesets["pathfinder-2e"], link).as_json()
    assert (answer["allowed"], answer["success"]) == (False, None)
    assert answer["success_where_allowed"] == "7/10"
    assert [(pair["allowed"], pair["outcomes"]) for pair in answer["pairs"]] == [
        (True, {"undetected": "7/10", "hidden": "1/4", "observed": "1/20"}),
        (False, None),
    ]


ROUTES = {
    "everyone rolls again in the yard": (
        "pathfinder-1e",
        f"stealth=10&{GATE}&{YARD}",
        "1279213/3200000",
        [("5179/8000", "2821/8000"), ("247/400", "792387/3200000")],
    ),
    "a kept die takes the later stage's penalty": (
        "pathfinder-1e",
        f"stealth=10&{GATE}&{YARD}&stage2.rolls=kept&stage2.move=full",
        "5361/16000",
        [("5179/8000", "2821/8000"), ("153/400", "4997/16000")],
    ),
    "one sits out the yard, and both hurry through the hall": (
        "pathfinder-1e",
        f"stealth=12&s2.stealth=5&{GATE}&{YARD}&stage2.s2.task=waits&{HALL}&stage3.scene.move=full",
        "41303297/400000000",
        [
            ("6869/20000", "13131/20000"),
            ("7/10", "20607/200000"),
            ("859/2000", "54862703/400000000"),
        ],
    ),
    "a forgiven slip raises the alarm": (
        "pathfinder-1e",
        f"stealth=10&s2.stealth=7&slips=1&alarm=2&{GATE}&{YARD}&{HALL}",
        "63017977719/160000000000",
        [
            ("15093/40000", "0"),
            ("373/1000", "35841173/80000000"),
            ("563/800", "25299676281/160000000000"),
        ],
    ),
    "a die that failed is not kept": (
        "pathfinder-1e",
        f"stealth=10&slips=1&{GATE}&{YARD}&stage2.rolls=kept&{HALL}&stage3.rolls=kept",
        "2121511/2560000",
        [("5179/8000", "0"), ("247/400", "431613/3200000"), ("69/80", "465993/12800000")],
    ),
    "only the first stage is a group check": (
        "dnd-5e-2014",
        "stealth=7&s2.stealth=2&s3.stealth=0&stage1.o1.perception=2&stage1.group_check=yes"
        "&stage2.o1.perception=4&stage2.scene.light=dim",
        "519897/2000000",
        [("1303/2000", "697/2000"), ("399/1000", "783103/2000000")],
    ),
}


@pytest.mark.parametrize(("game", "link", "success", "stages"), ROUTES.values(), ids=ROUTES)
def test_a_route(library, game, link, success, stages):
    answer = calculate(library.rulesets[game], link).as_json()
    assert answer["success"] == success
    assert [(stage["alone"], stage["ends_here"]) for stage in answer["stages"]] == stages


def test_twelve_rolls_of_which_three_may_fail(library):
    party = "stealth=7&s2.stealth=4&s3.stealth=1&s4.stealth=0&slips=3&slip_per=sneak"
    link = "&".join([party, *(f"stage{n}.o1.perception=2" for n in (1, 2, 3))])
    answer = calculate(library.rulesets["dnd-5e-2014"], link)
    assert answer.exact_success == "2742789841/12800000000"
