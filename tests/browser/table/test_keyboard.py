"""Play without a pointer or without sight."""

import pytest
from playwright.sync_api import expect

from app.play.registry.index import feature_index
from engine.deals import microsoft_deal
from tests.support.boards import MANY_PLACES
from tests.support.browser.table import DESKTOP, PHONE, STILL, address_of, endgame

# What is wrong with the focus, if anything.
FOCUS_FAULT = """() => {
    const focused = document.activeElement;
    const ringed = focused.id === "help" ? focused.querySelector("h2") : focused;
    const box = ringed.getBoundingClientRect();
    const hasRing = (part) => part && getComputedStyle(part).outlineStyle !== "none"
        && parseFloat(getComputedStyle(part).outlineWidth) > 0;
    if (!focused.matches(":focus-visible") || ![ringed, ringed.closest("label")].some(hasRing)) {
        return `no ring on ${focused.outerHTML.slice(0, 80)}`;
    }
    const isInView = box.width && box.top >= -1 && box.bottom <= innerHeight + 1;
    return isInView ? "" : `out of view: ${focused.outerHTML.slice(0, 80)}`;
}"""

# The buttons that open another dialog, each with that dialog's name.
WAYS_ON = """() => [...document.querySelectorAll(
    "dialog :is([data-action=dialog]:not([data-value='']), [data-action=copy-board]):enabled",
)].map(
    ({ dataset: { action, value } }) => action === "dialog"
        ? [`[data-value='${CSS.escape(value)}']`, value.match(/[a-z-]+/)[0]]
        : ["[data-action=copy-board]", "copy"])"""


def test_piles_are_named_and_every_move_and_refusal_is_announced(open_table):
    table = open_table("?ms=1", **STILL)
    page = table.page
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
    table.press_as_a_screen_reader("1")
    expect(announcer).to_have_text("6 of spades to a free cell.")
    assert table.moves == 1

    page.keyboard.press("6")
    page.keyboard.press("N")
    for key in ["Shift+Tab"] * 3 + ["Tab"] * 5:
        page.keyboard.press(key)
        assert page.evaluate("!!document.activeElement.closest('dialog')")
    page.keyboard.press("Escape")
    expect(focused).to_have_attribute("data-value", "6")


def test_a_screen_reader_can_hold_a_card_and_place_it(open_table):
    table = open_table("?ms=1", **STILL)
    table.switch("Tap to select")
    table.press_as_a_screen_reader("1")
    expect(table.page.locator("[data-selected]")).to_have_attribute("data-card", "6S")
    table.press_as_a_screen_reader("c")
    assert (table.pile_of("6S"), table.moves) == ("c", 1)


def test_a_held_enter_plays_one_card_and_a_cyrillic_key_undoes_it(open_table):
    table = open_table("?ms=1", **STILL)
    for _ in range(4):
        table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    assert table.moves == 1
    control_z = {"key": "\u044f", "code": "KeyZ", "modifiers": 2}
    for phase in ("keyDown", "keyUp"):
        table.devtools.send("Input.dispatchKeyEvent", {"type": phase, **control_z})
    assert table.moves == 0


def test_the_key_in_the_place_of_w_on_a_greek_keyboard_says_where_a_covered_card_fits(open_table):
    table = open_table("?ms=1", **STILL)
    for phase in ("keyDown", "keyUp"):
        table.devtools.send("Input.dispatchKeyEvent", {"type": phase, "key": "ς", "code": "KeyW"})
    expect(table.page.locator("#announcer")).to_contain_text("would fit on the")
    assert table.page.locator("[data-asked]").count() == 1


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["after a click", "on a phone"])
def test_a_key_first_shows_the_pile_that_it_would_act_on(open_table, screen):
    table = open_table("?ms=1", **screen, **STILL)
    if screen is DESKTOP:
        assert table.page.evaluate(FOCUS_FAULT) == ""
        table.page.mouse.click(*table.strip("JD"))
    table.page.keyboard.press("f")
    assert (table.moves, table.page.evaluate(FOCUS_FAULT)) == (0, "")
    table.page.keyboard.press("f")
    assert table.pile_of("6S") == "a"


def test_arrows_follow_the_cells_when_they_are_stacked_at_the_side(open_table):
    page = open_table(address_of(MANY_PLACES), viewport={"width": 1093, "height": 526}).page
    for arrow, slot in [("Left", "a"), ("Down", "b"), ("Right", "1"), ("Right", "2")]:
        page.keyboard.press(f"Arrow{arrow}")
        assert page.evaluate("document.activeElement.dataset.value") == slot


class Typist:
    """Presses keys, and after each one sees that the focus is ringed and on the screen."""

    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            assert self.page.evaluate(FOCUS_FAULT) == "", key

    def reach(self, selector, key="Tab"):
        for _ in range(60):
            if self.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            self.press(key)
        raise AssertionError(f"{key} never reached {selector}")


def visit_dialogs(typist, first):
    """From the toolbar's button that has the focus, open every dialog that a chain of
    buttons leads to.
    """
    page, routes, seen = typist.page, [[]], {first}
    for route in routes:
        typist.press("Enter")
        for selector in route:
            typist.reach(f"dialog {selector}")
            typist.press("Enter")
        for selector, name in page.evaluate(WAYS_ON):
            if name not in seen:
                seen.add(name)
                routes.append([*route, selector])
        expect(page.locator("dialog")).to_be_visible()
        typist.press("Tab", "Escape")
    return seen


def test_a_game_is_won_by_keys_alone_by_way_of_the_help_and_every_dialog(open_table):
    no_clipboard = "Object.defineProperty(navigator, 'clipboard', { configurable: true })"
    start = address_of(endgame(microsoft_deal(617), moves_aside=4))
    table = open_table(start, script=no_clipboard, solver=True, **STILL)
    page = table.page
    table.keyboard = typist = Typist(page)
    typist.press("f", "u", "?", "ArrowDown", "Escape", "n")
    expect(page.locator("#dialog-title")).to_have_text("New game")
    typist.press("Escape")
    # These open in answer to what has happened in a game, and no chain of buttons leads to them.
    seen = {"summary", "share-analysis", "counts-as-help", "leave-rated", "plans", "friends"}
    seen.add("which-numbering")
    typist.press("l")
    expect(page.locator("dialog")).to_have_attribute("data-name", "find-card")
    seen.add("find-card")
    typist.press("Escape")
    typist.reach("[data-value=ask]")
    seen |= visit_dialogs(typist, "ask")
    for name in ("menu", "new"):
        typist.reach(f"#tools [data-value={name}]")
        seen |= visit_dialogs(typist, name)
    assert seen == feature_index().dialogs.keys()
    table.win(table.by_keys)
    expect(page.locator("#ending")).to_be_focused()
    for key in ["ArrowDown", "ArrowRight", "1", "ArrowUp"]:
        typist.press(key)
        assert page.evaluate("!!document.activeElement.closest('#ending')")
    typist.press("a")
    assert table.message == "Every card is home already."

    typist.reach("[data-action=review]", key="ArrowRight")
    typist.press("Enter")
    expect(page.locator("dialog")).to_be_visible()  # The review's summary.
    typist.press("Escape", "r")
    typist.reach("[data-value=share-analysis]")
    typist.press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    typist.press("Escape", "Escape")
    expect(page.locator("#ending")).to_be_focused()
    typist.press("u")
    expect(page.locator(".pile:focus")).to_be_attached()
