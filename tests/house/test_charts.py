"""What a change does. The chances are counted from the dice, not by the engine."""

import sys
from fractions import Fraction

import pytest

from calculators import calculate
from calculators.house.table_charts import TableCharts
from calculators.link.fragment import split
from calculators.link.house_table import read_table
from calculators.rules.house_limits import changeable
from stealthbook.pages.game import Game
from stealthbook.pages.house import against_parent, editor_guide
from tests.house.editor import Editor
from tests.view.table import GAMES


def charts_of(library, game, link):
    book, charts = library.rulesets[game], TableCharts(library.rulesets[game])
    table, causes = read_table(book, split(link))
    assert not causes
    for _ in charts.work_out(table, editor_guide(Game(library, game, is_marked=True))["examples"]):
        pass
    return charts.known(table)


def past(edge, guards, *, wins_ties=True):
    """The chance that one d20 with this edge gets past each guard's."""
    beaten = (min(20, max(0, face + edge - (not wins_ties))) for face in range(1, 21))
    return sum(Fraction(faces, 20) ** guards for faces in beaten) / 20


def test_each_change_and_all_together_are_charted_for_one_guard_and_four(library):
    charts = charts_of(library, "pathfinder-1e", "house.fast-movement=-2&ruling.ties=observer")
    expected = {"fast-movement": (-5, -2, True), "ruling.ties": (0, 0, False), "": (-5, -2, False)}
    for name, (before, after, wins_ties) in expected.items():
        edges = [stealth - 5 for stealth in charts[name].modifiers]
        assert "Against Perception +5" in charts[name].caption
        for guards, panel in zip((1, 4), charts[name].panels, strict=True):
            assert panel.before == [past(edge + before, guards) for edge in edges]
            assert panel.after == [
                past(edge + after, guards, wins_ties=wins_ties) for edge in edges
            ]


def test_a_large_bonus_is_charted_against_a_guard_who_can_match_it(library):
    chart = charts_of(library, "pathfinder-1e", "house.invisible-still=36")["invisible-still"]
    assert "Against Perception +45" in chart.caption
    assert chart.panels[0].after == [past(stealth + 36 - 45, 1) for stealth in chart.modifiers]


@pytest.mark.parametrize(
    ("game", "link", "words"),
    [
        ("pathfinder-1e", "house.size.large=-2", "Size: Large"),
        ("pathfinder-1e", "house.torch_radius=30", "Torch"),
        ("pathfinder-1e", "house.asleep=off", "Asleep"),
        ("pathfinder-1e", "house.new1.amount=3&house.new1.when=move:full", "Speed: Full"),
        ("dnd-5e-2014", "house.oil_lamp_dim=55", "Lamp"),
        ("dnd-5e-2014", "house.hood_radius=10", "hood down"),
        ("new-era", "house.square_side=4", "On a board"),
        ("saga-edition", "house.notice-dc.colossal=-13", "Colossal"),
        ("dnd-5e-2014", "house.passive_base=8", "Against"),
        ("dnd-3-5", "house.new1.amount=3&house.new1.to=listen", "House rule"),
    ],
)
def test_a_chart_is_of_a_check_that_the_change_bears_on(library, game, link, words):
    [chart] = charts_of(library, game, link).values()
    assert chart.shows_a_difference and words in chart.caption


def test_a_task_in_which_the_guard_rolls_is_charted_as_an_even_contest(library):
    chart = charts_of(library, "pathfinder-2e", "house.critical=5")["critical"]
    assert min(chart.panels[0].before) < Fraction(1, 2) < max(chart.panels[0].before)


def test_a_number_of_the_grid_is_charted_on_a_board(library):
    chart = charts_of(library, "pathfinder-1e", "house.square_side=10")["square_side"]
    assert "On a board, 6 squares apart" in chart.caption
    # The guard is 30 feet off by the book, and 60 at this table. The undergrowth costs 2.
    assert chart.panels[0].before == [past(stealth - 7 + 3, 1) for stealth in chart.modifiers]
    assert chart.panels[0].after == [past(stealth - 7 + 6, 1) for stealth in chart.modifiers]


def test_a_change_that_leaves_success_alone_is_charted_by_the_outcome_that_it_moves(library):
    chart = charts_of(library, "saga-edition", "house.identify_by=8")["identify_by"]
    assert chart.caption.startswith("The chance of avoiding “Identified”. Conceal item. Against")
    # An observer who wins by 5, or now by 8, identifies the item.
    assert chart.panels[0].before == [past(stealth - 5 + 4, 1) for stealth in chart.modifiers]
    assert chart.panels[0].after == [past(stealth - 5 + 7, 1) for stealth in chart.modifiers]


@pytest.mark.parametrize(
    ("game", "link", "words"),
    [
        ("starfinder-1e", "house.miss_chance=30", "would hit you misses 30% of the time"),
        ("pathfinder-1e", "house.squares_of_speed=8", "how far each move goes"),
        ("pathfinder-1e", "house.swift-movement=7", "already cancels the whole penalty"),
        ("dnd-3-5", "ruling.hidden_attacker=invisible", "whether this holds: “You attack at +2"),
    ],
)
def test_a_change_that_no_chance_depends_on_says_what_it_alters(library, game, link, words):
    assert words in Editor(library, game, link).finished().region("charts").text


@pytest.mark.parametrize("game", GAMES)
def test_numbers_said_to_alter_no_chance_alter_no_example(library, game):
    book = library.rulesets[game]
    numbers = changeable(book)
    told = [numbers[name] for name in book.number_uses.only_told if name in numbers]
    changes = "".join(f"&house.{number.name}={number.value + 1}" for number in told)
    for rule in book.in_force.values():
        for example in (example for example in rule.examples if example.success and told):
            assert calculate(book, example.link + changes).as_json()["success"] == example.success


def test_streamlined_stealth_is_charted_against_pathfinder(library):
    chart = against_parent(Game(library, "streamlined-stealth"))
    for guards, panel in zip((1, 4), chart.panels, strict=True):
        assert panel.before == [past(stealth - 5, guards) for stealth in chart.modifiers]
        # A Rating is Perception and 5, so 10, however many guards there are.
        faces = [sum(face + stealth >= 10 for face in range(1, 21)) for stealth in chart.modifiers]
        assert panel.after == [Fraction(count, 20) for count in faces]


def test_a_check_without_stealth_is_charted_across_the_total_that_it_has(library):
    chart = charts_of(library, "dnd-3-5", "house.sound-dc.owl=25")["sound-dc.owl"]
    assert chart.axis == "Listen" and "owl" in chart.caption
    for dc, chances in ((30, chart.panels[0].before), (25, chart.panels[0].after)):
        misses = [sum(face + listen < dc for face in range(1, 21)) for listen in chart.modifiers]
        assert chances == [Fraction(count, 20) for count in misses]


def test_the_charts_go_on_once_a_late_package_has_come(library, monkeypatch):
    editor = Editor(library, link="house.square_side=9")
    with monkeypatch.context() as absent, pytest.raises(ModuleNotFoundError):
        absent.setitem(sys.modules, "calculators.modifiers.board", None)
        editor.finished()
    assert "On a board" in editor.finished().region("charts").text


def test_a_chart_explains_a_keener_guard_and_draws_equal_panels_once(library):
    link = "house.cover=off&house.distance.every=6"
    text = Editor(library, "saga-edition", link).finished().region("charts").text
    assert "Against Perception +20, since +5 would seldom stop you." in text
    assert text.count("since") == 1 and "Four guards" in text
    text = Editor(library, "pathfinder-2e", "house.new1.amount=2").finished().region("charts").text
    assert "One guard or four" in text and "Four guards" not in text
