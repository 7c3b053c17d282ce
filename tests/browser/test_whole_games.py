"""Games won from the first card to the last, by each kind of input."""

import pytest
from playwright.sync_api import expect

from engine.deals import microsoft_deal, numbered_deal
from tests.support.boards import ONE_FROM_STUCK, board
from tests.support.table import DESKTOP, PHONE, STILL, Table, address_of, phone


def test_todays_daily_is_won_by_dragging_and_its_result_is_shared(new_page, site_url):
    page = new_page(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    table = Table(page, site_url).open()
    assert "?daily=" in page.url
    table.win(table.by_mouse)
    table.press("Share result")
    expect(page.locator("#message")).to_have_text("Result copied, with its link.")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[1].startswith(f"Won in {table.moves} moves (par ")
    assert lines[2:] == ["No hints", page.url]
    table.assert_drawn_as_the_hooks_say()
    table.press("Undo")
    assert table.state == "playing"


@pytest.mark.parametrize("screen", [PHONE, phone(844, 390)], ids=["portrait", "landscape"])
def test_a_game_is_won_by_touch_alone(open_table, screen):
    table = open_table("?deal=7", **screen)
    table.win(table.by_finger)


def test_a_game_is_won_by_taps_alone(open_table):
    table = open_table("?pack=three-cells&n=1", **PHONE)
    table.switch("Tap to select")
    table.win(table.by_two_taps)


def test_a_game_is_won_by_keys_alone(open_table):
    table = open_table("?ms=617", **STILL)
    table.win(table.by_keys)


def test_a_number_gives_the_same_cards_as_it_does_natively(open_table):
    table = open_table("?deal=1")
    assert table.position == numbered_deal(1)
    for address, deal in [
        ("?deal=1000000", numbered_deal(1_000_000)),
        ("?deal=77777&cells=2", numbered_deal(77777, cells=2)),
        ("?ms=11982", microsoft_deal(11982)),
        ("?ms=8589934591&cells=3", microsoft_deal(2**33 - 1, cells=3)),
    ]:
        table.follow(address)
        assert (table.position, table.page.url) == (deal, table.url + address)


def test_both_endings_and_auto_finish(open_table):
    table = open_table(address_of(ONE_FROM_STUCK))
    table.page.mouse.click(*table.strip("9C"))
    assert (table.state, table.message) == ("stuck", "No moves left.")
    table.page.keyboard.press("u")
    assert table.state == "playing"
    table.follow(address_of(board("QS KH JS", "KS", "KD")))
    expect(table.page.get_by_role("button", name="Finish")).to_be_visible()
    table.page.keyboard.press("A")
    assert (table.state, table.moves) == ("won", 5)
    expect(table.page.locator("#confetti svg").first).to_be_attached()
    expect(table.page.locator("#ending")).to_be_focused()
    table.press("Play again")
    assert (table.state, table.moves) == ("playing", 0)
    expect(table.page.locator(".pile:focus")).to_be_attached()


def test_choosing_a_game(open_table):
    table = open_table("?deal=5")
    page = table.page
    page.keyboard.press("f")
    in_progress = table.position
    page.keyboard.press("n")
    number = page.get_by_label("Deal number")
    for typed, told in [("0", "no deal 0"), ("<img src=x>", '"<img src=x>" is not a deal number')]:
        number.fill(typed)
        number.press("Enter")
        expect(page.locator("#dialog-message")).to_contain_text(told)
    number.fill("")
    number.press_sequentially("urfn")
    assert (number.input_value(), table.position) == ("urfn", in_progress)
    number.fill(" #1,234 ")
    number.press("Enter")
    assert (table.position, page.url) == (numbered_deal(1234), f"{table.url}?deal=1234")
    table.press("Go back")
    assert table.position == in_progress
    for mode, address in [("Two cells", "?pack=two-cells&n=1"), ("Random", "?deal=")]:
        table.press("New")
        page.locator("dialog").get_by_role("button", name=mode).click()
        assert address in page.url
    page.go_back()
    expect(page.locator("#title")).to_have_text("Two cells pack, no. 1")
    table.follow("?deal=5")
    table.open("?deal=<img src=x>")
    assert '"<img src=x>" is not a deal number' in table.message
    assert (table.position, page.url) == (in_progress, f"{table.url}?deal=5")
    assert page.locator("img").count() == 0
    table.press("Restart")
    assert (table.position, table.moves) == (numbered_deal(5), 0)
