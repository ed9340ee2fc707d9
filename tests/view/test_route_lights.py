"""A light goes with the sneak who carries it."""

from tests.view.table import Table

GAME = "pathfinder-1e"
ROUTE = "s1.name=Val&s2.name=Bo&stage1.name=Gate&stage2.name=Yard&stage3.name=Hall"


def lit_stages(table):
    """For each stage in turn, as it is played, whether it shows that someone has a light."""
    found = []
    for _ in range(3):
        found.append("has a light: torch" in table.show("play").region("form").text.lower())
        table.do("next", "", "anyway")
    return found


def test_a_light_is_given_under_party_and_a_stage_may_differ(library):
    table = Table(library, GAME, ROUTE).show("setup", 0)
    assert "s2.carries" in [tag["name"] for tag in table.region("form").having("name")]
    table.do("set", "s2.carries", "torch").show("setup", 2).do("set", "stage2.s2.carries", "none")
    assert "No light" in table.region("form").text
    assert lit_stages(Table(library, GAME, table.state["link"] + "&")) == [True, False, True]


def test_a_light_in_one_stage_of_a_link_stays_there(library):
    table = Table(library, GAME, ROUTE + "&stage1.carries=torch")
    assert lit_stages(table) == [True, False, False]


def test_a_scene_that_becomes_a_route_keeps_its_torch(library):
    table = Table(library, GAME, "carries=torch&s2.stealth=1").do("add-stage").do("add-stage")
    assert lit_stages(table) == [True, True, True]


def test_a_torch_that_is_lit_in_play_burns_on_and_leaves_the_plan_alone(library):
    table = Table(library, GAME, ROUTE).show("play")
    plan = table.link_keys
    table.do("peek", "tool:lights")
    assert "stage1.carries" in [tag["name"] for tag in table.region("dialog").having("name")]
    table = Table(library, GAME, table.do("set", "stage1.carries", "torch").state["link"] + "&")
    assert lit_stages(table) == [True, True, True]
    assert table.link_keys == plan


def test_the_chance_of_the_rest_of_the_way_counts_a_torch_that_is_put_out(library):
    dark = "stealth=5&scene.light=dark&o1.distance=10&stage1.name=Gate&stage2.name=Yard"
    table = Table(library, GAME, dark + "&carries=torch").show("play")
    unlit = Table(library, GAME, dark).success
    assert table.success != unlit
    assert table.do("set", "stage1.carries", "none").success == unlit
