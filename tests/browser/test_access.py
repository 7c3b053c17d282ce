"""Play without a pointer or without sight."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import NEARLY_WON
from tests.support.table import DESKTOP, PHONE, Table, address_of

DIALOGS = ["Share", "Dailies", "Packs", "Record", "Settings", "Paste a board"]


@pytest.mark.parametrize(("theme", "screen"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_on_the_table_or_in_any_dialog(
    new_page, site_url, axe_source, theme, screen
):
    page = new_page(**screen, color_scheme=theme, reduced_motion="reduce")
    page.add_init_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    table = Table(page, site_url).open()
    page.evaluate(axe_source)

    def check(scope="html"):
        found = page.evaluate("(scope) => axe.run(scope, { resultTypes: ['violations'] })", scope)
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found["violations"]] == []

    table.switch("Live indicator")
    table.press("Hint")
    page.wait_for_selector("[data-hint]")
    check()
    page.keyboard.press("h")
    table.follow(address_of(NEARLY_WON))
    page.keyboard.press("f")
    check("#game")
    table.press("Review")
    check("#game")
    table.press("Close")
    for button in ["New", "Menu"]:
        table.press(button)
        check("dialog")
        page.keyboard.press("Escape")
    for name in DIALOGS:
        table.choose(name)
        check("dialog")
        page.keyboard.press("Escape")


def test_piles_are_named_and_every_move_and_refusal_is_announced(new_page, site_url):
    page = Table(new_page(), site_url).open("?ms=1").page
    focused, announcer = page.locator(":focus-visible"), page.locator("#announcer")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_accessible_name(
        "Column 2: 9 of clubs, lying on 8 of spades, 10 of diamonds, 5 of clubs, King of spades, "
        "King of clubs, 2 of diamonds"
    )
    expect(focused).to_have_css("outline-style", "solid")
    page.keyboard.press("Enter")
    expect(announcer).to_have_text("9 of clubs to a free cell.")
    expect(page.get_by_role("img", name="9 of clubs, free cell A")).to_be_attached()
    for key, said in [
        ("Space", "Holding 8 of spades."),
        ("3", "Holding 8 of spades."),
        ("Space", "The 8 of spades cannot go on the 2 of hearts"),
        ("u", "Took back 9 of clubs to a free cell."),
    ]:
        page.keyboard.press(key)
        expect(announcer).to_contain_text(said)
    page.keyboard.press("ArrowUp")
    expect(focused).to_have_accessible_name("Free cell C: empty")
    page.get_by_role("button", name="Column 1").dispatch_event("click")  # As a screen reader does.
    expect(announcer).to_have_text("6 of spades to a free cell.")

    page.keyboard.press("6")
    page.keyboard.press("N")
    for key in ["Tab"] * 16 + ["Shift+Tab"] * 20:
        page.keyboard.press(key)
        assert page.evaluate("!!document.activeElement.closest('dialog')")
    page.keyboard.press("Escape")
    expect(focused).to_have_attribute("data-value", "6")
    page.keyboard.press("?")
    expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(focused).to_be_in_viewport()
