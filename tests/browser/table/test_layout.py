"""Every card can be read and reached on every screen."""

from engine.cards import card_text
from tests.support.boards import NINETEEN_CARDS
from tests.support.browser.screens import say_the_most
from tests.support.browser.table import PHONE, STILL, address_of, phone

SIZES = [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (820, 1180), (2560, 1440)]

# For each card: the height of its rank, and whether rank and suit both show, uncovered.
INDEXES = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
    const glyphs = [...card.querySelectorAll(".index use")]
        .map((use) => use.getBoundingClientRect());
    const shows = (box) => [box.top + 1, box.bottom - 1].every(
        (y) => document.elementFromPoint(box.x + box.width / 2, y) === card);
    return [card.dataset.card, glyphs[0].height, glyphs.length === 2 && glyphs.every(shows)];
})"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.next_frame()


def test_a_column_of_19_cards_can_be_read_and_reached(open_table):
    table = open_table(address_of(NINETEEN_CARDS), **PHONE, **STILL)
    table.switch("Tap to select")
    page = table.page
    for width, height in SIZES:
        resize(table, width, height)
        table.assert_drawn_as_the_hooks_say()
        smallest = 7 if height < 360 else 9
        assert [
            n for n, tall, shows in page.evaluate(INDEXES) if tall < smallest or not shows
        ] == []
        for size in (1, 2, 11, 12):
            page.touchscreen.tap(*table.strip(card_text(NINETEEN_CARDS.columns[0][-size])))
            assert page.locator("[data-selected]").count() == size
        page.keyboard.press("Escape")
    assert table.position == NINETEEN_CARDS


def test_a_phone_spreads_short_columns(open_table):
    table = open_table("?ms=1", **PHONE)
    assert table.card_box("KD")["y"] - table.card_box("JD")["y"] >= 44
    assert table.card_box("6S")["y"] > 844 / 2


def test_a_long_message_takes_room_only_from_the_columns_that_it_would_cover(open_table):
    table = open_table(address_of(NINETEEN_CARDS), **phone(390, 664), **STILL)
    short, tall = table.card_box("QC"), table.card_box("2D")
    say_the_most(table).next_frame()
    assert table.card_box("QC") == short
    assert table.card_box("2D")["y"] < tall["y"]


def test_left_handed_mirrors_the_table_and_keeps_undo_before_redo(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    table.switch("Left-handed")
    for width, height in [(390, 844), (844, 390), (1440, 900)]:
        resize(table, width, height)
        assert table.slot_box("a")["x"] > table.slot_box("hS")["x"]
        undo, redo = (table.page.locator(name).bounding_box() for name in ("#undo", "#redo"))
        assert (undo["y"], True) == (redo["y"], undo["x"] < redo["x"])
        table.assert_drawn_as_the_hooks_say()


def test_controls_keep_clear_of_a_notch_and_a_home_bar(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    devtools = table.devtools
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    resize(table, 390, 844)
    undo = table.page.locator("#undo").bounding_box()
    assert table.page.locator("#title").bounding_box()["y"] >= 47
    assert undo["y"] + undo["height"] <= 844 - 34
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}})
    resize(table, 844, 390)
    undo = table.page.locator("#undo").bounding_box()
    assert table.slot_box("a")["x"] >= 47
    assert undo["x"] + undo["width"] <= 844 - 47
    table.assert_drawn_as_the_hooks_say()
