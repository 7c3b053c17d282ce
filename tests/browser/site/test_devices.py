"""What some browsers, lines and chat programs do to a visit."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser.harness import PLAYABLE
from tests.support.browser.screens import OPEN_DIALOG
from tests.support.browser.table import Table
from tests.support.browser.visits import make_a_move

PUZZLE_17 = "Send the 2 of spades home in 4 moves"
# The downloads' time limit, and no other timer, runs out ten times as soon.
IMPATIENT = """const wait = setTimeout;
window.setTimeout = (action, ms, ...rest) => wait(action, ms === 10000 ? 1000 : ms, ...rest);"""


@pytest.fixture
def stall(host):
    """`stall(name, times)` leaves that many requests for a file unanswered."""
    release = threading.Event()

    def hold(part_of_name, times):
        tickets = iter(range(times))
        host.spoil(
            part_of_name,
            lambda reply: reply if next(tickets, None) is None else release.wait(60) and reply,
        )

    yield hold
    release.set()


@pytest.mark.parametrize(
    ("name", "month"), [("de_DE.UTF-8@euro", "März"), ("en-US@posix", "March"), ("C", "March")]
)
def test_a_language_that_is_no_tag_and_keys_with_no_time(new_page, site_url, name, month):
    page = new_page(solver=False)
    page.add_init_script(f"""
        Object.defineProperty(navigator, "language", {{ value: "{name}" }});
        Object.defineProperty(navigator, "languages", {{ value: ["{name}"] }});
        Object.defineProperty(KeyboardEvent.prototype, "timeStamp", {{ value: 0 }});
    """)
    table = Table(page, site_url).set_clock("2026-03-07T12:00").open("?deal=1")
    make_a_move(table)
    page.evaluate(OPEN_DIALOG, "calendar")
    expect(page.locator("dialog")).to_contain_text(f"{month} 2026")


def test_a_mangled_link_keeps_its_first_paint_and_its_language(new_page, host, stall):
    stall("assets/wasm-", 1)
    table = Table(new_page(solver=False), host.url).set_clock("2026-03-08T12:00")
    address = "?utm_source=chat&amp;daily%3D2026-03-07&amp;lang=de).&fbclid=IwAR0"
    table.page.goto(host.url + address, wait_until="commit")
    table.page.wait_for_selector(
        "html[data-painted][data-state=loading][lang=de]", state="attached"
    )
    expect(table.page.locator("#title")).to_contain_text("7. März 2026")


def test_a_later_download_that_stalls_is_tried_again(new_page, host, stall):
    stall("rest-", 1)
    page = new_page(solver=False)
    page.add_init_script(IMPATIENT)
    page.goto(f"{host.url}?puzzle=17")
    page.wait_for_selector(PLAYABLE, state="attached")
    expect(page.locator("#title")).to_have_text(PUZZLE_17)


def test_a_button_that_waits_for_a_download_says_so(new_page, host):
    release = threading.Event()
    host.spoil("rest-", lambda reply: release.wait(60) and reply)
    table = Table(new_page(solver=False), host.url).open("?deal=1")
    table.press("Menu")
    waiting = table.page.get_by_text("Downloading the rest of the game…")
    expect(waiting).to_be_visible()
    release.set()
    expect(table.page.get_by_role("heading", name="Menu")).to_be_visible()
    expect(waiting).to_be_hidden()


def test_a_puzzle_link_outlasts_a_download_that_never_comes(new_page, host, stall):
    stall("rest-", 99)
    page = new_page(solver=False)
    page.add_init_script(IMPATIENT)
    table = Table(page, host.url).open("?puzzle=17")
    assert "could not be loaded" in table.message
    assert page.url.endswith("?puzzle=17")
    host.mend()
    table.press("Try again")
    expect(page.locator("#title")).to_have_text(PUZZLE_17)
