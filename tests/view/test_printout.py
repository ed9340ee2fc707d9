"""What a scene's printed page has."""

from tests.view.table import Table

AMBUSH = (
    "house.fast-movement=-2&s1.name=Vex&s2.name=Bor&o1.name=Goblin&o1.distance=20"
    "&play.round=4&play.roll=18&play.s2.roll=3&play.o1.roll=12"
)


def test_a_round_is_printed_with_who_sees_whom_and_the_tables_changes(library):
    text = Table(library, "pathfinder-1e", AMBUSH).finished().region("result").text
    assert text.startswith("Round 4")
    assert "Goblin −2, 20 ft Vex +0 Unnoticed 18 v 10 Bor +0 Seen 3 v 10" in text
    assert "House rules." in text and "−2 (book: −5)" in text
    assert "% alone" not in text
