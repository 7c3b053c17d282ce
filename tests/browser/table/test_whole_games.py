"""A game won from the first card to the last, and an endgame by touch and by taps."""

import pytest
from playwright.sync_api import expect

from engine.deals import numbered_deal
from tests.support.boards import ONE_FROM_STUCK, board
from tests.support.browser.table import PHONE, STILL, address_of, endgame, phone


def test_todays_daily_is_won_by_dragging_and_its_result_is_shared(open_table):
    table = open_table(**STILL, permissions=["clipboard-read", "clipboard-write"])
    page = table.page
    assert "?daily=" in page.url
    table.win(table.by_mouse)
    table.press("Share")
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert f"Won in {table.moves} moves" in lines[1]
    assert lines[-1].startswith(page.url)
    page.keyboard.press("Escape")
    table.assert_drawn_as_the_hooks_say()
    table.press("Undo")
    assert table.state == "playing"


@pytest.mark.parametrize("screen", [PHONE, phone(844, 390) | STILL], ids=["portrait", "landscape"])
def test_an_endgame_is_won_by_touch_alone(open_table, screen):
    table = open_table(address_of(endgame(numbered_deal(7), moves_aside=5)), **screen)
    table.win(table.by_finger)


def test_an_endgame_is_won_by_taps_alone(open_table):
    table = open_table(address_of(endgame(numbered_deal(2, cells=3))), **PHONE, **STILL)
    table.switch("Tap to select")
    table.win(table.by_two_taps)


def test_both_endings_and_auto_finish(open_table):
    table = open_table(address_of(ONE_FROM_STUCK))
    table.page.mouse.click(*table.strip("9C"))
    assert (table.state, table.page.text_content("#ending h2")) == ("stuck", "No moves left")
    table.page.keyboard.press("u")
    assert table.state == "playing"
    table.follow(address_of(board("QS KH JS", "KS", "KD")))
    expect(table.page.get_by_role("button", name="Finish")).to_be_visible()
    table.page.keyboard.press("A")
    assert (table.state, table.moves) == ("won", 5)
    table.page.keyboard.press("Shift")  # Any key skips the cascade.
    expect(table.page.locator("#ending")).to_be_focused()
    table.settle()  # Playwright scrolls the page in search of a button that is still moving.
    table.press("Next game")
    assert (table.state, table.moves) == ("playing", 0)
    expect(table.page.locator(".pile:focus")).to_be_attached()
