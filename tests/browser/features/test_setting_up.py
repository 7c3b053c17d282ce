"""Bringing a board in, by touch and by keys."""

from playwright.sync_api import expect

from engine.cards import card_name
from engine.deals import microsoft_deal
from engine.rules import pile_name
from tests.support.boards import NEARLY_WON
from tests.support.browser.table import PHONE, STILL, endgame


def test_a_board_is_entered_by_touch_judged_and_won(open_table):
    position = endgame(microsoft_deal(617), moves_aside=1)
    table = open_table(solver=True, **PHONE, **STILL)
    page = table.page
    table.press("New")
    table.pick("Set up a board")
    dialog = page.locator("dialog")
    deck = dialog.locator(".deck").bounding_box()
    for pile in filter(position.cards, position.piles):
        for name in (f"{pile_name(pile)}: empty", *map(card_name, position.cards(pile))):
            dialog.get_by_role("button", name=name, exact=True).tap()
    assert dialog.locator(".deck").bounding_box() == deck

    dialog.get_by_role("button", name="Can it be won?").tap()
    expect(page.locator("#message")).to_contain_text("Yes.")
    table.taps(table.centre("Play"), after=0.6)
    expect(page.locator("#title")).to_have_text("Custom board")
    assert table.position == position
    table.win(table.by_finger)


def test_a_board_is_typed_and_its_draft_outlasts_a_reload(open_table):
    table = open_table(**STILL)
    keyboard = table.page.keyboard
    table.press("New")
    table.pick("Set up a board")
    for column in ("qsks", "kh", "kd", "kc7"):
        keyboard.type(column)
        keyboard.press("ArrowRight")
    table.reload()
    table.press("New")
    table.pick("Set up a board")
    table.page.get_by_role("button", name="Play this board").press("Enter")
    assert table.position == NEARLY_WON
    assert table.page.url[-1].isalnum()
