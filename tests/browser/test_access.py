"""Play without a pointer or without sight."""

from playwright.sync_api import expect

from tests.support.table import Table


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
