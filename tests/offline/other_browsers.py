"""A smoke test of each copy in Firefox and WebKit. It runs only when named:

    xvfb-run pytest tests/offline/other_browsers.py

It needs the `other-browsers` extra, and on PATH firefox-esr, geckodriver and WebKitWebDriver.
"""

import base64
import json
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import element_to_be_clickable, staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from stealthbook.project import project_root
from tests.browser.driving import PATIENCE_MS
from tests.offline.hosting import EVEN_CHANCE, EVEN_SCENE, GAME, OTHER_GAME, STAT_BLOCK

CALCULATOR = f"{GAME}/calculator"
PICTURE = project_root() / "docs/assets/images/icon-192.png"
# In Pathfinder the sneak takes ties, and each 10 feet is 1 to her: an edge of 3, and then of 2.
FAR_SCENE, FAR_CHANCE, NEARER_CHANCE = (
    "stealth=4&o1.perception=4&o1.distance=30",
    "33/50",
    "247/400",
)
# Full speed costs 5 by the book, so at a table where it costs 2 this is an even contest.
FAST_SCENE, FAST_CHANCE = "stealth=7&move=full&o1.perception=5", "21/40"
# Two stages of EVEN_CHANCE, with fresh dice.
ROUTE, ROUTE_CHANCE = "v=1&stealth=3&stage1.o1.perception=3&stage2.o1.perception=3", "361/1600"
SNAPSHOTS = """return caches.keys().then(async (names) => {
  const name = names.find((each) => each.includes("snapshot"));
  return name && (await (await caches.open(name)).keys()).length;
})"""
SQUARE_WIDTH = """const drawing = document.querySelector("[data-region=board] svg");
return drawing.getBoundingClientRect().width / parseInt(drawing.dataset.size)"""
SNEAK_BOX = 'return document.querySelector("[data-token=s1]").getBoundingClientRect().toJSON()'
HAS_PICTURE = 'return document.querySelector("[data-sheet] img")?.naturalWidth > 0'


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"No {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    """A fresh profile for each test, since copies on a disk may share their storage."""
    with request.param() as started:
        print(started.capabilities["browserName"], started.capabilities["browserVersion"])
        yield started


@pytest.fixture(scope="module")
def map_file(tmp_path_factory):
    document = {
        "resolution": {"map_size": {"x": 16, "y": 16}},
        "line_of_sight": [[{"x": 9, "y": 0}, {"x": 9, "y": 8}]],
        "image": base64.b64encode(PICTURE.read_bytes()).decode(),
    }
    file = tmp_path_factory.mktemp("map") / "crypt.dd2vtt"
    file.write_text(json.dumps(document))
    return file


def in_folder(root):
    """Gives the address of a page, and a fragment, in a site or an unzipped copy."""
    return lambda page, fragment: f"{root}{page}/index.html#{fragment}"


def visit(driver, address):
    """Loads the page afresh, even where only the fragment differs."""
    driver.get("about:blank")
    driver.get(address)


def wait(driver):
    return WebDriverWait(driver, PATIENCE_MS / 1000)


def wait_for(driver, selector):
    return wait(driver).until(element_to_be_clickable((By.CSS_SELECTOR, selector)))


def wait_for_text(driver, selector, text):
    # WebKit's driver finds no text in an element whose lines are clamped.
    has_text = "return document.querySelector(arguments[0])?.innerText.includes(arguments[1])"
    wait(driver).until(lambda _: driver.execute_script(has_text, selector, text))


def wait_for_chance(driver, chance):
    wait_for(driver, f'[data-state=ready] [data-success="{chance}"]')


def press(driver, selector, within="[data-state=ready]"):
    control = wait_for(driver, f"{within} {selector}")
    # The answer's bar stays at the top, where Selenium would put the control.
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.click()
    return control


def use_calculator(driver):
    wait_for_chance(driver, EVEN_CHANCE)
    press(driver, "[name=stealth]").send_keys(Keys.END, "0")
    wait_for_chance(driver, "1")
    assert "stealth=30&" in driver.current_url


def use_stat_block(driver):
    press(driver, "[data-command=paste][value=observer]")
    press(driver, "[data-stat-block]").send_keys(STAT_BLOCK.replace("\n", Keys.ENTER))
    press(driver, "[data-command=read]")
    press(driver, "#paste-verdict button")
    assert wait_for(driver, '[name="o2.perception"]').get_property("value") == "9"
    assert "o2.will=11" in driver.current_url


def use_grid(driver):
    press(driver, "[data-action=show][data-target=play]")
    wait_for_text(driver, '[data-cell="s1.o2"]', "100%")
    press(driver, "[data-action=roll]")
    wait_for_text(driver, "[data-sentence]", "unnoticed by everyone")
    press(driver, "[data-action=next]")
    wait_for_text(driver, "[data-round]", "Round 2")
    press(driver, "[data-undo]")
    wait_for_text(driver, "[data-round]", "Round 1")


def use_route(driver):
    press(driver, "[data-paste]").send_keys(ROUTE, Keys.ENTER)
    wait_for_chance(driver, ROUTE_CHANCE)
    press(driver, "#route-tools [data-target=play]")
    wait_for_text(driver, "[data-round]", "Stage 1 of 2")


def use_search(driver):
    wait_for(driver, "[data-open-search]").click()
    wait_for(driver, "dialog[open] [type=search]").send_keys("pickpocket")
    wait_for(driver, '[data-result$="#pick-pocket"]').click()
    wait_for(driver, "h2#pick-pocket")


def point_at_sneak(driver):
    """Actions that start over her token. WebKit's driver cannot aim at it, but can at a pixel."""
    box = driver.execute_script(SNEAK_BOX)
    actions = ActionChains(driver)
    actions.w3c_actions.pointer_action.move_to_location(
        round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
    )
    return actions


def use_board(driver):
    """Two taps take the sneak 10 feet nearer, and a drag takes her back."""
    press(driver, "[data-action=board-on]")
    token = wait_for(driver, "[data-state=ready] [data-token=s1]")
    wait_for_chance(driver, FAR_CHANCE)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", token)
    two_squares = round(2 * driver.execute_script(SQUARE_WIDTH))

    point_at_sneak(driver).click().perform()
    wait_for(driver, "[data-state=ready] [data-action=board-shade]")
    point_at_sneak(driver).move_by_offset(two_squares, 0).click().perform()
    wait_for_chance(driver, NEARER_CHANCE)

    drag = point_at_sneak(driver).click_and_hold()
    drag.move_by_offset(-10, 0).move_by_offset(10 - two_squares, 0).release().perform()
    wait_for_chance(driver, FAR_CHANCE)


def use_map(driver, map_file):
    """Its wall reaches the link, and its picture is still there after a reload."""
    press(driver, "[data-action=board-draw]")
    field = wait(driver).until(lambda _: driver.find_element(By.CSS_SELECTOR, "[data-map-file]"))
    field.send_keys(str(map_file))
    wait(driver).until(lambda _: driver.execute_script(HAS_PICTURE))
    wait(driver).until(lambda _: "board.walls=9,0,9,8" in driver.current_url)
    # Not the driver's refresh, which in Firefox goes round the service worker.
    page = driver.find_element(By.TAG_NAME, "html")
    driver.execute_script("location.reload()")
    wait(driver).until(staleness_of(page))
    wait(driver).until(lambda _: driver.execute_script(HAS_PICTURE))


def use_our_table(driver, address_of):
    """A rule is changed from its page. That page follows, and so does a calculator."""
    visit(driver, address_of(OTHER_GAME, "moving"))
    press(driver, "[data-change-rule=moving]", within="main")
    amount = press(driver, '[name="house.fast-movement"]', within="dialog[open]")
    amount.send_keys(Keys.END, Keys.BACKSPACE, "2")
    wait_for_text(driver, "dialog .sb-change", "30% → 42.8%")
    driver.find_element(By.XPATH, "//dialog//button[normalize-space()='Done']").click()
    wait_for_text(driver, ".sb-rule:has(#moving)", "costs −2 (book:\N{NO-BREAK SPACE}−5)")

    visit(driver, address_of(f"{OTHER_GAME}/calculator", FAST_SCENE))
    wait_for_chance(driver, "153/400")
    press(driver, "button", within="[data-house-bar]")  # "Use Our table"
    wait_for_chance(driver, FAST_CHANCE)


def use_everything(driver, address_of, map_file):
    visit(driver, address_of(CALCULATOR, EVEN_SCENE))
    for use in (use_calculator, use_stat_block, use_grid, use_route, use_search):
        use(driver)
    visit(driver, address_of(f"{OTHER_GAME}/calculator", FAR_SCENE))
    use_board(driver)
    use_map(driver, map_file)
    use_our_table(driver, address_of)


def test_served_and_again_with_a_snapshot(driver, host, map_file):
    address_of = in_folder(host.url)
    driver.get(address_of(CALCULATOR, EVEN_SCENE))
    use_calculator(driver)
    # WebKitGTK cannot say how much room there is, so it keeps none.
    if driver.execute_script("return Boolean(navigator.storage)"):
        wait(driver).until(lambda _: driver.execute_script(SNAPSHOTS))
    use_everything(driver, address_of, map_file)


def test_saved_with_the_host_stopped(driver, host, map_file):
    driver.get(f"{host.url}offline/index.html")
    wait_for(driver, "[data-save=partial] button").click()
    assert "Ready" in wait_for(driver, "[data-save=ready], [data-save=error]").text
    host.stop()
    use_everything(driver, in_folder(host.url), map_file)


def test_the_zip_from_a_disk(driver, unzipped, map_file):
    use_everything(driver, in_folder(f"{unzipped.as_uri()}/"), map_file)


def test_the_single_file_from_a_disk(driver, built, map_file):
    file = built / "downloads/stealthbook.html"

    def address_of(page, fragment):
        keys = fragment if "=" in fragment else f"at={fragment}"
        return f"{file.as_uri()}#page={page}&{keys}"

    use_everything(driver, address_of, map_file)
