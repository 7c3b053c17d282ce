"""The cascade of a win."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import NEARLY_WON
from tests.support.browser.table import PHONE, STILL, address_of

_IS_DRAWN = """() => {
    const { width, height } = cascade;
    const pen = cascade.getContext("2d");
    return width > 0 && pen.getImageData(0, 0, width, height).data.some(Boolean);
}"""


def win(open_table, **options):
    table = open_table(address_of(NEARLY_WON), **PHONE, **options)
    table.page.touchscreen.tap(*table.strip("KS"))
    assert table.state == "won"
    return table


def test_the_cascade_comes_first_and_then_the_result_takes_the_focus(open_table):
    page = win(open_table).page
    assert not page.locator("#ending").is_visible()
    page.wait_for_function(_IS_DRAWN)
    expect(page.locator("#ending")).to_be_focused()
    expect(page.locator("#cascade")).to_be_hidden()


@pytest.mark.parametrize("skip", ["tap", "key"])
def test_a_tap_or_a_key_skips_the_cascade_and_presses_no_button(open_table, skip):
    button = win(open_table, **STILL).page.locator("#ending .primary").bounding_box()
    table = win(open_table)
    if skip == "tap":
        table.page.touchscreen.tap(button["x"] + 40, button["y"] + button["height"] / 2)
    else:
        table.page.keyboard.press("Enter")
    assert table.page.locator("#ending").is_visible()
    table.settle()
    assert (table.state, table.page.locator("dialog[open]").count()) == ("won", 0)


def test_undo_ends_the_cascade(open_table):
    table = win(open_table)
    table.page.wait_for_function(_IS_DRAWN)
    table.press("Undo")
    assert (table.state, table.page.evaluate(_IS_DRAWN)) == ("playing", False)
    assert table.page.locator('[data-card="KS"]').is_visible()


def test_with_reduced_motion_the_result_comes_at_once_and_nothing_moves(open_table):
    page = win(open_table, **STILL).page
    assert page.locator("#ending:focus").is_visible()
    assert (page.evaluate(_IS_DRAWN), page.evaluate("document.getAnimations()")) == (False, [])
