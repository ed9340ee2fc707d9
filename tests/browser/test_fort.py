"""A fort is prepared and played on a phone, through a sighting to the end."""

from playwright.sync_api import expect

from tests.browser.driving import PAUSE_MS, SMALL_TARGETS

FORT = (
    "s1.name=Val&stealth=9&s2.name=Bo&s2.stealth=4&slips=1&slip_alerts=yes&stage1.name=Gate"
    "&stage1.o1.name=Goblin&stage1.o1.count=3&stage1.o1.perception=-1&stage1.o1.distance=45"
)


def pick(calculator, tool, choice):
    calculator.tap(tool)
    assert calculator.page.evaluate(SMALL_TARGETS) == []
    assert calculator.page.get_by_role("dialog").evaluate(
        "box => box.scrollWidth <= box.clientWidth"
    )
    calculator.page.wait_for_timeout(PAUSE_MS)
    calculator.tap(choice)
    expect(calculator.page.get_by_role("dialog")).to_have_count(0)
    calculator.page.wait_for_timeout(PAUSE_MS)


def test_a_fort_is_played_past_a_sighting(calculator, page):
    calculator.open("pathfinder-1e", FORT).tap("Add a stage").tap("Bring in Goblin ×3 (Gate)")
    calculator.type("stage2.name", "Yard").type("stage2.note", "They run for the bell")
    calculator.type("stage2.o1.perception", 2).tap("Plan")
    plan = calculator.link
    assert plan.count("perception=2") == 1

    pick(calculator.tap("Play it"), "Move", "Party: 15 nearer")
    assert "play.o1.distance=30" in calculator.link
    calculator.type("stage1.total", 29).type("stage1.s2.total", 5).tap("Roll")
    pick(calculator, "Take out", "Goblin: number 2")
    expect(page.locator("[data-log]")).to_contain_text("Bo is seen")

    calculator.tap("Next stage")
    expect(page.locator("[data-note]")).to_have_text("They run for the bell")
    assert "play.cast.out=o1%3A2" in calculator.link
    assert calculator.tap("Plan").tap("Stop playing").link == plan
