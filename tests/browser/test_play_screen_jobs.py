"""A GM's whole jobs on the Play screen of a phone."""

from playwright.sync_api import expect

from tests.browser.driving import PAUSE_MS

PARTY = [("Ranger", 8), ("Rogue", 9), ("Fighter", -3), ("Brother Aldous", 1), ("Wizard", 2)]
FORT = [
    ("Goblin Warrior", -1),
    ("Goblin Commando", 5),
    ("Goblin Dog", 1),
    ("Owlbear", 12),
    ("Patrol 1", 0),
    ("Patrol 2", 0),
    ("Warchanter", 5),
]
CUT_OFF = """() => [...document.querySelectorAll(
  "[data-region=answer], [data-region=answer] p, .sb-pairs :is(button, b, input, p)"
)].filter((part) => part.checkVisibility()).filter((part) =>
  part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0
  || part.scrollHeight > part.clientHeight + 4 && part.clientHeight > 0
  || part.getBoundingClientRect().right > innerWidth
).map((part) => part.outerHTML)"""


def creatures(prefix, number_key, list_):
    return "&".join(
        f"{prefix}{number}.name={name}&{prefix}{number}.{number_key}={bonus}"
        for number, (name, bonus) in enumerate(list_, 1)
    )


def total_of(sneak):
    return "total" if sneak == 1 else f"s{sneak}.total"


def test_five_against_seven_is_read_whole_through_a_sighting(calculator, page):
    def is_all_shown():
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    theirs = "&".join(f"o{number}.roll=11" for number in range(1, 8))
    link = f"{creatures('s', 'stealth', PARTY)}&{creatures('o', 'perception', FORT)}&{theirs}"
    calculator.open("pathfinder-1e", link)
    is_all_shown()
    for sneak, total in enumerate([20, 28, 3, 21, 22], 1):
        calculator.type(total_of(sneak), total)
    expect(page.locator("[data-sentence]")).to_have_text(
        "Ranger, Brother Aldous and Wizard are seen by Owlbear; Fighter is seen by everyone."
    )
    expect(page.locator("[data-fate]").first).to_have_text("Seen by Owlbear (20 v 23)")
    page.locator("[data-fate]").nth(2).tap()
    expect(page.locator("[data-cell='s3.o7']")).to_be_visible()
    is_all_shown()
    calculator.tap("Next round")
    expect(page.locator("[data-states]").first).to_have_text("Watched by Owlbear")
    is_all_shown()


def test_with_a_saved_party_five_goblins_are_ready_in_ten_taps_and_a_round_takes_four(
    calculator, page
):
    calculator.open("pathfinder-1e", creatures("s", "stealth", PARTY)).tap("Set up")
    calculator.tap("Save the party").open("pathfinder-1e", "o1.distance=60")
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    page.wait_for_timeout(PAUSE_MS)
    page.get_by_role("button", name="Bring in Ranger").tap()
    calculator.ready().tap("Set up").type("o1.name", "goblin")
    page.locator("[data-action=pick][value=Goblin]").tap()
    page.wait_for_timeout(PAUSE_MS)
    calculator.ready().unfold("o1").type("o1.count", 5).tap("Play")
    expect(page.locator("[data-cell]")).to_have_count(5)
    assert page.evaluate("taps") <= 10

    calculator.field("total").tap()
    page.evaluate("taps = 0")
    for total in (28, 29, 17, 21, 22):
        page.keyboard.type(f"{total}\n")
    calculator.ready().tap("Roll").tap("Next round").tap("Move")
    page.wait_for_timeout(PAUSE_MS)
    calculator.tap("Party: 15 nearer")
    expect(page.locator("[data-log]")).to_contain_text("Round 1")
    assert "play.o1.distance=45" in calculator.link
    assert page.evaluate("taps") == 4
