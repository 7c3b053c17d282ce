"""Every card can be read and reached on every screen."""

import colorsys
import re

from engine.cards import card_text
from tests.support.boards import NEARLY_WON, NINETEEN_CARDS
from tests.support.table import PHONE, Table, address_of

SCREENS = [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (820, 1180), (2560, 1440)]

# For each card: the height of its rank, and whether rank and suit both show, uncovered.
INDEXES = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
    const glyphs = [...card.querySelectorAll(".index use")]
        .map((use) => use.getBoundingClientRect());
    const shows = (box) => [box.top + 1, box.bottom - 1].every(
        (y) => document.elementFromPoint(box.x + box.width / 2, y) === card);
    return [card.dataset.card, glyphs[0].height, glyphs.length === 2 && glyphs.every(shows)];
})"""

CONTROLS = """() => [...document.querySelectorAll("#tools button")]
    .filter((button) => button.offsetWidth).map((button) => {
        const box = button.getBoundingClientRect();
        return Math.min(box.width, box.height) >= 44 && box.x >= 0 && box.y >= 0
            && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
    })"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.page.evaluate(
        "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
    )


def test_a_column_of_19_cards_can_be_read_and_reached(new_page, site_url):
    table = Table(new_page(**PHONE), site_url).open(address_of(NINETEEN_CARDS))
    table.switch("Tap to select")
    page = table.page
    for width, height in SCREENS:
        resize(table, width, height)
        table.assert_drawn_as_the_hooks_say()
        smallest = 7 if height < 360 else 9
        assert [
            n for n, tall, shows in page.evaluate(INDEXES) if tall < smallest or not shows
        ] == []
        assert set(page.evaluate(CONTROLS)) == {True}
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for size, card in enumerate(reversed(NINETEEN_CARDS.columns[0][7:]), start=1):
            page.touchscreen.tap(*table.strip(card_text(card)))
            assert page.locator("[data-held]").count() == size
        page.keyboard.press("Escape")
    assert table.position == NINETEEN_CARDS


def test_a_phone_spreads_short_columns_and_honours_the_settings(new_page, site_url):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table(page, site_url).open("?ms=1")
    assert table.card_box("KD")["y"] - table.card_box("JD")["y"] >= 44
    assert table.card_box("6S")["y"] > 844 / 2
    page.touchscreen.tap(*table.strip("6S"))
    assert (table.moves, page.evaluate("document.getAnimations().length")) == (1, 0)

    def colours(selector, name):
        style = page.evaluate(f"getComputedStyle(document.querySelector('{selector}')).{name}")
        return colorsys.rgb_to_hls(*(int(part) / 255 for part in re.findall(r"\d+", style)[:3]))

    by_day = colours("#help", "backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert colours("#help", "backgroundColor")[1] < 0.2 < by_day[1]
    table.switch("Four colours", "Left-handed", "Show the timer", "Safe auto-play")
    table.choose("Settings")
    page.get_by_label("Theme").select_option("light")
    table.reload()
    assert colours("#help", "backgroundColor") == by_day
    hues = {suit: colours(f'[data-card="2{suit}"]', "color")[0] for suit in "CDHS"}
    assert len(set(hues.values())) == 4
    assert {suit for suit, hue in hues.items() if not 0.12 < hue < 0.9} == {"D", "H"}
    assert table.slot_box("a")["x"] > table.slot_box("hS")["x"]
    assert not page.locator("#time").is_visible()
    table.assert_drawn_as_the_hooks_say()
    table.follow(address_of(NEARLY_WON))
    page.keyboard.press("f")
    assert table.position.home == NEARLY_WON.home


def test_controls_keep_clear_of_a_notch_and_a_home_bar(new_page, site_url):
    table = Table(new_page(**PHONE), site_url).open("?ms=1")
    devtools = table.page.context.new_cdp_session(table.page)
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
