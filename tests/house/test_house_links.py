"""The `house.…` keys of a link. The chances are counted from the dice, not by the engine."""

import gc
import re
from fractions import Fraction
from itertools import product
from urllib.parse import urlencode

import pytest

from calculators import LinkError, calculate
from calculators.link.fragment import join
from calculators.link.reading import read_link
from calculators.link.writing import scene_texts
from calculators.modifiers.matrix import Matrix
from calculators.results.text import describe
from calculators.rules import codec, expressions
from calculators.rules.house import MAX_KEPT, HouseRuleset
from calculators.rules.house_limits import changeable, limits_of
from calculators.rules.numbers import numbers_of
from tests.view.table import GAMES, Table

SOFT_STEP = "house.new1.label=Soft Step&house.new1.amount=3&house.new1.when=move:still,half"


def opposed(*edges):
    """The chance that each of these sneaks meets or beats one observer's d20."""
    rolls = product(range(1, 21), repeat=len(edges) + 1)
    wins = sum(
        all(face + edge >= guard for face, edge in zip(faces, edges, strict=True))
        for guard, *faces in rolls
    )
    return Fraction(wins, 20 ** (len(edges) + 1))


@pytest.fixture
def pathfinder(library):
    return library.rulesets["pathfinder-1e"]


@pytest.mark.parametrize(
    ("link", "edges"),
    [
        ("house.fast-movement=-2&stealth=7&move=full&o1.perception=5", [0]),
        ("house.fast-movement=off&stealth=7&move=full&o1.perception=5", [2]),
        ("house.size.small=2&stealth=3&size=small&add_size=yes&o1.perception=5", [0]),
        ("house.distance_step=5&stealth=5&o1.perception=5&o1.distance=30", [6]),
        ("house.fear_penalty=-4&stealth=5&shaken=yes&o1.perception=5", [-4]),
        ("house.shaken=-4&stealth=5&shaken=yes&o1.perception=5&o1.shaken=yes", [-2]),
        (
            f"{SOFT_STEP}&stealth=2&new1=yes&s2.stealth=10&s2.new1=yes&s2.move=full"
            "&s3.stealth=5&o1.perception=5",
            [0, 0, 0],
        ),
        ("house.new2.amount=4&house.new2.to=perception&o1.new2=yes&stealth=1", [-3]),
        ("house.new1.amount=4&house.new1.when=distance:..9&new1=yes&o1.distance=9", [4]),
        ("house.new1.amount=4&house.new1.when=distance:..9&new1=yes&o1.distance=10", [1]),
        ("house.new1.amount=4&house.new1.when=task:snipe;invisible:no&new1=yes", [0]),
        ("house.new1.amount=2&house.new1.type=size&new1=yes&size=small&add_size=yes", [4]),
    ],
)
def test_a_change_moves_the_total(pathfinder, link, edges):
    assert calculate(pathfinder, link).odds.success == opposed(*edges)


def test_a_named_number_changes_what_is_allowed(pathfinder):
    link = "scene.light=dark&scene.cover=none&stealth=8&o1.distance=30&o1.carries=torch"
    assert calculate(pathfinder, link).allowed
    assert not calculate(pathfinder, f"house.torch_radius=30&{link}").allowed


def test_a_house_rulesets_own_number_changes(library):
    link = "house.rating=10&stealth=5&o1.perception=4"
    # She needs 9 or more on the die to reach 14.
    assert calculate(library.rulesets["streamlined-stealth"], link).odds.success == Fraction(12, 20)


@pytest.mark.parametrize(
    ("game", "ruling"), [("dnd-5e-2014", ""), ("dnd-5e-2024", "&ruling.passive=counts")]
)
def test_the_numbers_of_a_passive_score_change_it(library, game, ruling):
    link = "house.passive_base=8&house.passive_swing=2&o1.perception=3&o1.advantage=yes"
    scene = read_link(library.rulesets[game], link + ruling)
    assert not scene.mistakes
    assert Matrix(scene).opposing_ledger(0, "passive").total == 8 + 3 + 2


def test_no_named_number_is_copied_by_a_yaml_alias(library):
    """A table's change would reach the text that quotes it, and not the copy."""
    for loaded in library.loaded.values():
        text = "".join(path.read_text("utf-8") for path in loaded.folder.glob("*.yml"))
        anchored = re.findall(r"(?m)^ +(\w+): &[\w-]+ [-+]?\d", text)
        assert loaded.ruleset.facts.keys().isdisjoint(anchored), loaded.folder


def test_changes_hold_in_every_stage_of_a_route(pathfinder):
    link = (
        "house.fast-movement=-2&stealth=7&move=full&stage1.o1.perception=5&stage2.o1.perception=3"
    )
    assert calculate(pathfinder, link).odds.success == opposed(0) * opposed(2)


@pytest.mark.parametrize(
    ("game", "key", "text", "cause"),
    [
        ("pathfinder-1e", "fast-movment", "-2", "Did you mean “fast-movement”?"),
        ("pathfinder-1e", "fast-movement", "stealth*2", "not a whole number from -999 to 999"),
        ("pathfinder-1e", "fast-movement", "1000", "from -999 to 999"),
        ("pathfinder-1e", "sheet-stealth", "3", "needs a ruleset file"),
        ("pathfinder-1e", "size", "3", "as in house.size.fine"),
        ("pathfinder-1e", "torch_radius", "-5", "from 0 to 999"),
        ("pathfinder-1e", "distance_step", "0", "The rules divide or measure by it."),
        ("pathfinder-1e", "first_step", "0", "The rules divide or measure by it."),
        ("pathfinder-1e", "new10.amount", "1", "from new1 to new9"),
        ("pathfinder-1e", "new1.amont", "1", "Did you mean “amount”?"),
        ("pathfinder-1e", "new1.to", "stelth", "Did you mean “stealth”?"),
        ("pathfinder-1e", "new1.when", 'move:half" or "1', "is not one of"),
        ("pathfinder-1e", "new1.when", "moove:half", "Did you mean “move”?"),
        ("pathfinder-1e", "new1.when", "distance:30..10", "cannot be from 30 up to 10"),
        ("pathfinder-2e", "hidden_passes", "60", "needs a ruleset file"),
        ("pathfinder-2e", "hidden_dc", "25", "would make “hidden_passes” −20"),
        ("starfinder-1e", "miss_chance", "101", "from 0 to 100"),
    ],
)
def test_what_cannot_be_used_is_named(library, game, key, text, cause):
    with pytest.raises(LinkError) as refusal:
        calculate(library.rulesets[game], urlencode({f"house.{key}": text}))
    assert str(refusal.value).startswith(f"house.{key}: ") and cause in str(refusal.value)


@pytest.mark.parametrize("rest", ["stealth=3", "stage1.o1.perception=2&stage2.name=Hall"])
def test_a_link_is_written_back_with_its_changes_and_its_mistakes(pathfinder, rest):
    link = f"house.name=Thursday&{SOFT_STEP}&house.asleep=off&house.typo=3&new1=yes&{rest}"
    scene = read_link(pathfinder, link)
    texts = scene_texts(scene)
    assert read_link(pathfinder, join(texts)) == scene
    assert [key for key in texts if "typo" in key] == ["house.typo"]


def test_a_feat_of_another_table_is_named_as_one(pathfinder):
    with pytest.raises(LinkError, match="new1: this is a table's new modifier"):
        calculate(pathfinder, "new1=yes")


def test_a_mistake_can_be_cleared_in_the_calculator(library):
    table = Table(library, "pathfinder-1e", "house.typo=3&house.fast-movement=-2&move=full")
    [clear] = [tag for tag in table.region("form").tags if tag.get("data-target") == "house.typo"]
    assert Fraction(table.press(clear).success) == opposed(-2)
    assert "house.typo" not in table.link_keys


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("end", ["least", "most"])
def test_every_example_is_answered_with_every_number_at_its_limit(library, game, end):
    book = library.rulesets[game]
    numbers = {
        f"house.{name}": str(getattr(limits_of(book, number), end))
        for name, number in changeable(book).items()
    }
    refused = {field.name for field in read_link(book, join(numbers)).mistakes}
    assert len(refused) < 5
    changes = join({key: text for key, text in numbers.items() if key not in refused})
    links = [rule.examples[0].link for rule in book.rules.values() if rule.examples]
    for link in (link for link in links if "roll" not in link and "total" not in link):
        answer = calculate(book, f"{changes}&{link}")
        assert answer.odds or answer.prohibitions or answer.refusal, link


@pytest.mark.parametrize("game", GAMES)
def test_the_calculators_words_follow_the_numbers_that_they_quote(library, game):
    book = codec.decode(codec.encode(library.rulesets[game]))
    for quote in book.number_uses.quotes:
        name = quote.text.partition("[[=")[2].partition("]]")[0].removesuffix(".abs")
        if name in changeable(book) and limits_of(book, changeable(book)[name]).most > 777:
            scene = read_link(book, f"house.{name}=777")
            text = scene.ruleset
            for step in quote.path:
                text = text[step] if isinstance(text, dict | tuple) else getattr(text, step)
            assert "777" in text or scene.mistakes


def test_a_result_in_words_says_whose_rules_it_is_by(pathfinder):
    assert "Pathfinder 1e, Thursday" in describe(calculate(pathfinder, "house.name=Thursday"))
    assert "with house rules" in describe(calculate(pathfinder, "house.asleep=-5"))


def test_the_book_is_left_as_it_was(pathfinder):
    calculate(pathfinder, "house.fast-movement=-2&move=full")
    assert numbers_of(pathfinder).named["fast-movement"].value == -5
    assert calculate(pathfinder, "move=full").total == -5


def test_many_tables_leave_only_a_few_rulesets_in_memory(library):
    table = Table(library, "pathfinder-1e")
    for amount in range(5 * MAX_KEPT):
        table.send(link=f"house.fast-movement={amount}&move=full&s2.stealth=3").finished()
    gc.collect()
    assert sum(type(thing) is HouseRuleset for thing in gc.get_objects()) <= MAX_KEPT + 2


def test_a_tables_numbers_leave_no_compiled_code_behind(library):
    def lasting_code_after(amounts):
        for amount in amounts:
            feat = f"house.new1.when=observer.distance:..{amount}&new1=yes&move=full"
            calculate(library.rulesets["pathfinder-1e"], f"{feat}&house.fast-movement={amount}")
        return expressions._lasting_code.cache_info().currsize

    expressions._lasting_code.cache_clear()
    assert lasting_code_after(range(1, 6)) == lasting_code_after(range(6, 16))
