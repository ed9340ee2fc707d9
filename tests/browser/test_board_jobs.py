"""Whole jobs on the board: with a finger, with a mouse and a map's file, and with the keyboard."""

import base64
import json
import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from stealthbook.project import project_root
from tests.browser.driving import PAUSE_MS, SMALL_TARGETS, Calculator

GAME = "pathfinder-1e"
PARTY = "stealth=9&s2.stealth=6&o1.perception=4&o1.distance=30"
LAPTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False}
PICTURE = project_root() / "docs/assets/images/icon-192.png"
AGED_PICTURES = """async (ages) => {
  const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
  const database = await done(indexedDB.open("stealthbook-pictures"));
  const store = database.transaction("pictures", "readwrite").objectStore("pictures");
  for (const [id, days] of Object.entries(ages)) {
    store.put("data:image/jpeg;base64,", id);
    store.put(Date.now() - days * 86400000, `used:${id}`);
  }
  return (await done(store.getAllKeys())).filter((key) => !key.startsWith("used:"));
}"""
"""Stores pictures that were last used so many days ago, and returns the ids of all."""


def place(calculator, x, y):
    """The pixel of a point on the board, given in squares."""
    drawing = calculator.page.locator("[data-region=board] svg")
    box, size = drawing.bounding_box(), drawing.get_attribute("data-size")
    side = box["width"] / int(size.split(",")[0])
    return {"x": box["x"] + x * side, "y": box["y"] + y * side}


def keys_of(calculator):
    return dict(parse_qsl(calculator.link))


def centre_of(calculator, who):
    space = calculator.page.locator(f"[data-token={who}]").get_attribute("data-space")
    return [int(number) + 0.5 for number in space.split(",")[:2]]


def swipe(calculator, *fingers):
    """Each finger goes from one pixel to another. Returns the page's states meanwhile."""
    touch, states = calculator.page.context.new_cdp_session(calculator.page), set()
    for step in range(6):
        points = [
            {"id": number}
            | {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"}
            for number, (start, end) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        states.add(calculator.root.get_attribute("data-state"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return states


def test_a_scene_is_put_on_a_board_and_played_with_a_finger(calculator):
    page, fetched = calculator.page, []
    page.on("request", lambda request: fetched.append(request.url))
    chance = calculator.open(GAME, PARTY).success
    assert not [url for url in fetched if "board" in url.rpartition("/")[2]]
    calculator.tap("Put it on a board")
    expect(page.locator("[data-token=s1]")).to_be_in_viewport()
    assert calculator.success == chance
    assert page.evaluate(SMALL_TARGETS) == []

    x, y = centre_of(calculator, "s1")
    for point in ((x, y), (x + 2, y)):
        page.touchscreen.tap(**place(calculator, *point))
    expect(page.locator("[data-token=s1]")).to_have_attribute(
        "data-space", re.compile(f"^{int(x) + 2},")
    )
    assert calculator.success != chance

    assert swipe(calculator, (place(calculator, x + 2, y), place(calculator, x, y))) == {"ready"}
    expect(calculator.headline).to_have_attribute("data-success", chance)

    def width():
        return page.locator("[data-token=s1]").bounding_box()["width"]

    before, link = width(), calculator.link
    spread = [
        (place(calculator, x + 3 + way, y), place(calculator, x + 3 + 2 * way, y))
        for way in (-1, 1)
    ]
    assert swipe(calculator, *spread) == {"ready"}
    assert width() > 1.5 * before and calculator.link == link

    assert centre_of(calculator.tap("Undo"), "s1") == [x + 2, y]


def test_a_map_is_opened_drawn_on_and_sent_with_its_picture(new_page, site_url, tmp_path):
    ours = Calculator(new_page(**LAPTOP), site_url)
    page = ours.open(GAME, f"name=Crypt&{PARTY}").tap("Put it on a board").tap("Edit the map").page
    link = ours.link
    page.locator("[data-map-file]").set_input_files(
        {"name": "crypt.zip", "mimeType": "application/zip", "buffer": b"PK\x03\x04\xff"}
    )
    expect(page.get_by_text("crypt.zip was not opened. This is a zip")).to_be_visible()
    assert ours.link == link

    document = {
        "resolution": {"map_size": {"x": 16, "y": 16}},
        "line_of_sight": [[{"x": 9, "y": 0}, {"x": 9, "y": 8}]],
        "image": base64.b64encode(PICTURE.read_bytes()).decode(),
    }
    (tmp_path / "crypt.dd2vtt").write_text(json.dumps(document))
    page.locator("[data-map-file]").set_input_files(tmp_path / "crypt.dd2vtt")
    expect(page.locator("[data-sheet] img")).to_be_visible()
    ours.tap("Door")
    page.mouse.move(**place(ours, 9, 8))
    page.mouse.down()
    page.mouse.move(**place(ours, 9.1, 10.1), steps=3)
    page.mouse.up()
    assert keys_of(ours.tap("Done"))["board.doors"] == "9,8,9,10"

    ours.tap("Copy link")
    page.wait_for_timeout(PAUSE_MS)  # The offer may come up under the finger.
    with page.expect_download() as download:
        page.locator("[data-offer=picture]").get_by_role("button", name="Save a file").click()

    theirs = Calculator(new_page(), site_url).open(GAME, ours.link)
    expect(theirs.page.get_by_text("The picture is not on this device.")).to_be_visible()
    assert theirs.success == ours.success
    theirs.unfold("saved").page.locator("[data-import]").set_input_files(download.value.path())
    expect(theirs.page.get_by_text("Imported 1 item.")).to_be_visible()
    theirs.page.reload()
    expect(theirs.page.locator("[data-sheet] img")).to_be_visible()

    # The saved scene keeps its picture however old, and a bookmark's is kept for months.
    saved = keys_of(theirs)["board.picture"].partition(",")[0]
    theirs.page.evaluate(AGED_PICTURES, {saved: 900, "bookmarked": 300, "forgotten": 400})
    theirs.open(GAME, "board.size=5x5&board.picture=other,0,0,5,5&s1.at=0,0")
    theirs.page.reload()
    expect(theirs.page.get_by_text("The picture is not on this device.")).to_be_visible()
    theirs.page.wait_for_timeout(300)
    assert set(theirs.page.evaluate(AGED_PICTURES, {})) == {saved, "bookmarked"}


def test_the_keyboard_moves_a_token_and_opens_a_door_and_the_board_prints(new_page, site_url):
    rooms = "board.size=30x8&board.walls=5,0,5,8&board.doors=5,3,5,4&s1.at=2,3&o1.at=8,3"
    calculator = Calculator(new_page(**LAPTOP), site_url).open(GAME, rooms)
    page = calculator.page
    expect(page.locator("[data-token=s1]")).to_be_visible()
    page.locator("[data-viewport]").focus()
    for key in ("Tab", "Enter", "ArrowRight", "ArrowRight", "Enter", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    keys = keys_of(calculator)
    assert (keys["s1.at"], keys["board.open_doors"]) == ("4,3", "5,3,5,4")

    page.emulate_media(media="print")
    frame, sheet = (page.locator(f"[data-{name}]").bounding_box() for name in ("viewport", "sheet"))
    assert sheet == frame
    expect(page.get_by_role("button", name="Edit the map")).to_be_hidden()
