"""Presses that once made a move which the player had not chosen, sent as real events."""

import pytest
from playwright.sync_api import expect

from engine.deals import microsoft_deal, numbered_deal
from tests.support.boards import HOME_LOSES, MANY_PLACES, NEARLY_WON
from tests.support.browser.table import PHONE, STILL, address_of

HANDS = pytest.mark.parametrize(("by", "screen"), [("mouse", {}), ("finger", PHONE)])


@HANDS
def test_a_double_tap_moves_one_card_and_quick_taps_elsewhere_all_count(open_table, by, screen):
    table = open_table("?deal=1", **screen, **STILL)
    x, y = table.strip("AS")
    table.taps((x, y + 25), (x + 2, y + 26), by=by)
    assert table.pile_of("AS") == "h"
    table.page.keyboard.press("u")
    assert table.position == numbered_deal(1)

    table.open(address_of(MANY_PLACES))
    seven, in_column_two = table.strip("7H"), (table.strip("8C")[0], table.strip("7H")[1] + 10)
    table.taps(seven, table.strip("8S"), in_column_two, by=by)
    assert (table.pile_of("8S"), table.pile_of("7H"), table.moves) == ("3", "3", 3)
    table.taps(*[table.centre("Undo")] * 2, by=by)
    assert table.moves == 1


@HANDS
def test_a_double_tap_on_a_dialogs_button_stops_there(open_table, by, screen):
    table = open_table(address_of(microsoft_deal(1)), **screen, **STILL)
    page = table.page
    table.taps(*[table.centre("Menu")] * 2, by=by)
    expect(page.locator("dialog")).to_be_visible()

    def double_tap(selector, onto):
        """The button is moved over what it must not fall through to, whatever the layout."""
        button = page.locator(f"dialog {selector}")
        button.evaluate(
            """(button, [x, y]) => {
                button.style.cssText = "position: fixed; z-index: 9; left: 0; top: 0";
                const box = button.getBoundingClientRect();
                button.style.translate = `${x - box.x - 9}px ${y - box.y - 9}px`;
            }""",
            onto,
        )
        table.taps(onto, onto, by=by)
        expect(page.locator("dialog")).to_be_hidden()

    double_tap("[data-action=restart]", table.strip("6H"))
    assert (table.moves, table.message) == (0, "")

    table.open(address_of(NEARLY_WON)).page.keyboard.type("1f")
    table.choose("Review")
    timeline = page.locator("#scrubber").bounding_box()
    far_end = (timeline["x"] + timeline["width"] - 12, timeline["y"] + timeline["height"] / 2)
    double_tap("[aria-label=Close]", far_end)  # A review opens on its summary.
    assert (page.input_value("#scrubber"), table.moves) == ("0", 0)
    table.taps(far_end, by=by, after=1)
    expect(page.locator("#scrubber")).to_have_value("1")


def test_tapping_the_hinted_card_makes_the_hinted_move(open_table):
    table = open_table(HOME_LOSES, solver=True, **STILL)
    table.page.keyboard.press("h")
    assert table.page.wait_for_selector("[data-hint]").get_attribute("data-card") == "5C"
    table.page.mouse.click(*table.strip("5C"))
    assert table.pile_of("5C") == "6"


def test_a_rested_finger_may_still_drag_the_run(open_table):
    table = open_table(address_of(MANY_PLACES), **PHONE, **STILL)
    table.hold(table.strip("8S"))
    table.touch("Move", table.strip("9H"))
    table.touch("End")
    assert (table.pile_of("8S"), table.pile_of("7H"), table.moves) == ("3", "3", 1)


def test_a_drop_mostly_over_the_wrong_card_is_refused(open_table):
    table = open_table(address_of(MANY_PLACES), **PHONE, **STILL)
    x, y = table.strip("9H")
    table.swipe(table.strip("7H"), (x - table.card_box("9H")["width"] / 4, y))
    assert (table.moves, "cannot go on the 9 of hearts" in table.message) == (0, True)


def test_taps_light_cards_and_name_their_columns(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    page = table.page

    def lit(flag):
        cards = page.locator(f"[data-{flag}]")
        return set(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))

    page.touchscreen.tap(*table.strip("5C"))
    assert lit("sought") == {"6D", "6H"}
    badges = "(piles) => piles.map((pile) => getComputedStyle(pile, '::after').content)"
    assert page.locator("[data-badge]").evaluate_all(badges) == ['"1"', '"4"']
    page.touchscreen.tap(*table.landing("h"))
    expect(page.locator("#announcer")).to_contain_text(
        "Ace of clubs goes home next. It is in column 6"
    )
    assert (lit("sought"), page.text_content("#longest-run")) == ({"AC"}, "5")
    table.switch("Mark the next cards")
    page.touchscreen.tap(*table.strip("6S"))
    assert (lit("next"), page.text_content("#longest-run")) == ({"AC", "AD", "AH", "AS"}, "4")
