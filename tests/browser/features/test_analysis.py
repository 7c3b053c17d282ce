from playwright.sync_api import expect

from engine.position import Move
from tests.support.browser.table import phone


def test_by_touch_a_line_is_tried_and_a_dragged_card_shows_its_places(open_table):
    table = open_table("?ms=617", solver=True, reduced_motion="reduce", **phone(360, 640))
    page, start = table.page, table.position
    table.choose("Analysis", "Show me anyway")
    expect(page.locator("#review h2")).to_have_text("Can be won")
    x, y = table.strip("JH")
    table.touch("Start", (x, y))
    table.touch("Move", (x - 30, y + 30))
    expect(page.locator("[data-slot=a]")).to_have_attribute("data-verdict", "solved")
    table.touch("Cancel")
    expect(page.locator("[data-slot][data-verdict]")).to_have_count(0)
    table.by_finger(start, Move("4", "a"))
    page.get_by_role("button", name="Back").tap()
    page.locator("[data-action=take-plan]").first.tap()
    page.get_by_role("button", name="Lines", exact=True).tap()
    page.get_by_role("button", name="Make main line").tap()
    assert (table.message, table.position != start) == ("This is now the main line.", True)
    table.assert_drawn_as_the_hooks_say()
    page.get_by_role("button", name="Close").tap()
    assert table.position == start


def test_by_keys_the_arrows_walk_the_tree_and_cards_can_be_played(open_table):
    table = open_table("?ms=617#analysis=20x0.0.83.8a~0.1.4a~0.2", solver=True)
    page = table.page
    table.pick("Show me anyway")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#review [aria-current]")).to_contain_text("Variation")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert table.moves == 0
    page.locator("[data-action=take-plan]").first.focus()
    expect(page.locator("[data-goal]")).to_have_count(1)
    page.keyboard.type("6f")
    expect(page.locator("#review li")).to_have_count(4)


def test_a_long_line_scrolls_and_its_list_follows_each_step(open_table):
    table = open_table("?ms=617#analysis", solver=True, **phone(360, 640))
    page = table.page
    table.pick("Show me anyway")
    page.get_by_role("button", name="Shortest win found").tap()
    page.get_by_role("button", name="Lines", exact=True).tap()
    page.locator("#review li button").nth(30).tap()
    for key in ["ArrowRight"] * 6 + ["ArrowLeft"] * 20:
        page.keyboard.press(key)
        expect(page.locator("#review [aria-current]")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#review li").first).not_to_be_in_viewport()
