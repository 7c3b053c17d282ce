"""Nobody is lost in the help or a dialog, and nothing typed is lost either."""

from playwright.sync_api import expect

from tests.support.boards import NEARLY_WON
from tests.support.browser.harness import PLAYABLE
from tests.support.browser.table import PHONE, STILL, address_of

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def wait_for_the_table(page):
    page.wait_for_function("() => scrollY === 0")


def test_keys_play_nothing_in_the_help_and_up_returns_to_the_table(open_table):
    table = open_table("?deal=1", **LAPTOP, **STILL)
    page = table.page
    page.keyboard.press("?")
    for key in ["f", "Enter", "h", "2"]:
        page.keyboard.press(key)
    assert (table.moves, table.message, page.evaluate("scrollY")) == (0, "", 800)
    for _ in range(25):
        page.keyboard.press("ArrowUp")
    wait_for_the_table(page)
    expect(page.locator(".pile:focus-visible")).to_be_in_viewport(ratio=1)

    page.wait_for_timeout(400)  # The keys' own scrolling would swallow the wheel's.
    page.mouse.wheel(0, 1500)
    expect(page.locator("#help")).to_be_focused()
    page.keyboard.press("Escape")
    wait_for_the_table(page)


def test_statistics_leads_to_the_rules_of_counting_and_escape_to_the_table(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    for name in ("Menu", "Statistics", "What counts"):
        table.page.get_by_role("button", name=name).click()
    expect(table.page.locator("#counting + ul")).to_be_in_viewport(ratio=1)
    table.page.keyboard.press("Escape")
    wait_for_the_table(table.page)


def test_a_swipe_reaches_the_help_and_a_slip_does_not(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    page, last = table.page, table.card_box("6S")
    under_a_card = (last["x"] + 20, last["y"] + last["height"] + 15)
    table.swipe(under_a_card, (under_a_card[0], 90), steps=5)
    assert (page.evaluate("scrollY"), table.moves) == (0, 0)

    def scroll(distance):
        table.touch("Start", (300, 700))
        for step in (1, 2, 3):
            table.touch("Move", (300, 700 - distance * step / 3))
        page.wait_for_function("() => scrollY > 50")
        page.wait_for_timeout(200)  # A finger that stops before it lifts does not fling the page.
        table.touch("End")

    scroll(110)
    wait_for_the_table(page)
    scroll(400)
    expect(page.locator("#help")).to_be_focused()
    page.evaluate("scrollTo(0, 2500)")
    expect(page.locator("#help-close")).to_be_in_viewport(ratio=1)
    page.locator("#help-close").tap()
    wait_for_the_table(page)


def test_back_closes_the_help_a_dialog_and_a_review_before_it_leaves_the_deal(open_table):
    table = open_table("?deal=2", **PHONE, **STILL)
    page = table.page
    table.follow(address_of(NEARLY_WON))
    page.keyboard.type("1f")
    address = page.url
    table.choose("How to play")
    page.go_back()
    wait_for_the_table(page)
    table.choose("Review")
    page.keyboard.press("n")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#scrubber")).to_be_visible()
    page.go_back()
    expect(page.locator("#scrubber")).to_be_hidden()
    assert (page.url, table.state) == (address, "won")
    table.press("Menu")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    expect(page.locator("#title")).to_have_text("Deal 2")


def test_in_a_frame_that_cannot_scroll_the_help_can_be_read_and_closed(new_page, site_url):
    page = new_page(solver=False, **STILL)
    frame = f'<iframe src="{site_url}?ms=1" scrolling="no" width="600" height="600"></iframe>'
    page.route("**/host.html", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(f"{site_url}host.html")
    inside = page.frames[1]
    inside.wait_for_selector(PLAYABLE, state="attached")
    inside.get_by_role("button", name="Menu").click()
    inside.get_by_role("button", name="How to play").click()
    page.mouse.move(300, 300)
    page.mouse.wheel(0, 9000)
    expect(inside.get_by_role("link", name="Licences")).to_be_in_viewport()
    expect(inside.locator("#help-close")).to_be_in_viewport(ratio=1)
    inside.locator("#help-close").click()
    wait_for_the_table(inside)


def test_the_calendars_arrow_stays_under_the_finger(open_table):
    table = open_table("?ms=1", clock="2027-06-15T12:00", **PHONE, **STILL)
    table.choose("Dailies")
    arrow = table.centre("Previous month")
    table.taps(*[arrow] * 4, after=1)  # May 2027 spans six weeks, and February four.
    expect(table.page.locator("dialog")).to_contain_text("February 2027")
    assert table.centre("Previous month") == arrow


def test_typed_text_outlasts_a_stray_tap_and_another_windows_clock(open_table):
    table = open_table("?deal=3", **LAPTOP, **STILL)
    page = table.page
    page.keyboard.press("f")
    table.press("New")
    table.pick("Set up a board", "Paste")
    page.locator("textarea").fill("AS 2S")
    page.mouse.click(5, 5)
    expect(page.locator("textarea")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("n")
    page.mouse.click(5, 400)
    expect(page.locator("dialog")).to_be_hidden()

    page.keyboard.press("n")
    table.pick("Deal by number")
    page.get_by_label("Deal number").press_sequentially("61")
    page.evaluate(
        """(prefix) => {
            const key = Object.keys(localStorage).find((key) => key.startsWith(prefix));
            const save = JSON.parse(localStorage[key]);
            save.entry.elapsed = 600_000;
            localStorage[key] = JSON.stringify(save);
            dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        "freecell:in-play:",
    )
    expect(page.locator("#time")).to_contain_text("10:0")
    page.keyboard.type("7\n")
    table.pick("This game’s own")
    expect(page.locator("#title")).to_have_text("Deal 617")
