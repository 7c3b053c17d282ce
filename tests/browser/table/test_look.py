"""The faces of the cards, and the settings that change how the game looks."""

import colorsys
import io
import re
from itertools import product

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.support.boards import NINETEEN_CARDS
from tests.support.browser.screens import layout_faults, say_the_most
from tests.support.browser.table import DESKTOP, PHONE, STILL, Table, address_of, phone

TABLET = phone(820, 1180)

_PICTURES = """(selector) => [...document.querySelectorAll(`${selector} > :not(.index)`)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => part.classList[0])"""


def style(table, selector, name):
    return table.page.eval_on_selector(selector, f"(part) => getComputedStyle(part).{name}")


def pixels(table, selector, name):
    return float(style(table, selector, name).removesuffix("px"))


def colour(table, selector, name):
    """Hue, lightness and saturation."""
    parts = re.findall(r"\d+", style(table, selector, name))[:3]
    return colorsys.rgb_to_hls(*(int(part) / 255 for part in parts))


def pictures(table, selector):
    return table.page.evaluate(_PICTURES, selector)


def test_a_covered_card_shows_only_its_index_which_grows_with_the_card(open_table):
    shares = []
    for screen in (PHONE, TABLET):
        table = open_table("?ms=1", **screen)
        assert pictures(table, "[data-covered]") == []
        rank = table.page.locator('[data-card="6S"] .rank').bounding_box()
        shares.append(rank["height"] / table.card_box("6S")["width"])
    assert shares[1] > 0.8 * shares[0]


def test_large_print_has_bold_ranks_one_suit_and_larger_words(open_table):
    table = open_table("?ms=2", **TABLET, **STILL)
    uncovered = ".card:not([data-covered])"
    sizes = [(".rank", "strokeWidth"), ("#message", "fontSize"), ("#undo", "height")]
    usual = [pixels(table, *size) for size in sizes]
    assert {"pips", "court"} <= set(pictures(table, uncovered))
    table.choose_deck("Large print")
    table.reload()
    assert pictures(table, uncovered) == ["emblem"] * 8
    assert all(pixels(table, *size) > 1.25 * was for size, was in zip(sizes, usual, strict=True))
    table.assert_drawn_as_the_hooks_say()


@pytest.mark.parametrize(
    "screen", [PHONE, TABLET, phone(1440, 900)], ids=["phone", "tablet", "wide"]
)
def test_the_words_follow_the_browsers_text_size(open_table, request, screen):
    table = say_the_most(open_table("?ms=1", **screen, **STILL))
    usual = pixels(table, "#undo", "fontSize")

    def set_text_size(size):
        table.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        table.next_frame()

    request.addfinalizer(lambda: set_text_size(16))
    set_text_size(32)
    assert pixels(table, "#undo", "fontSize") > 1.1 * usual
    assert layout_faults(table) == []


def test_felt_theme_and_inks_are_as_chosen(open_table):
    table = open_table("?ms=1", **PHONE, **STILL)
    page, felt = table.page, ("#game", "backgroundColor")
    by_day = colour(table, *felt)
    page.emulate_media(color_scheme="dark")
    assert colour(table, *felt)[1] < 0.6 * by_day[1]
    table.switch("Four colours", "Show the timer")
    table.choose("Settings")
    page.get_by_label("Theme").select_option("light")
    assert colour(table, *felt) == by_day
    page.get_by_role("radio", name="Blue").check()
    table.reload()
    assert 0.55 < colour(table, *felt)[0] < 0.65
    bars = page.get_attribute("meta[name=theme-color]", "content")
    assert bars == style(table, "html", "backgroundColor")
    hues = {suit: colour(table, f'[data-card="2{suit}"]', "color")[0] for suit in "CDHS"}
    assert len(set(hues.values())) == 4
    assert {suit for suit, hue in hues.items() if not 0.12 < hue < 0.9} == {"D", "H"}
    assert not page.locator("#time").is_visible()


def test_the_decks_differ_and_each_has_four_colours(open_table):
    table, looks = open_table("?ms=1", **PHONE, **STILL), set()

    def look_of(card):
        return tuple(style(table, f'[data-card="{card}"]', n) for n in ("color", "backgroundColor"))

    table.switch("Four colours")
    for deck in ("Large print", "Modern", "Midnight", "Classic"):
        table.choose_deck(deck)
        suits = tuple(look_of(f"2{suit}") for suit in "CDHS")
        assert len(set(suits)) == 4, deck
        looks.add(suits)
    assert len(looks) == 4


def test_only_the_cards_that_can_be_picked_up_are_out_of_the_shade(open_table):
    table = open_table(address_of(NINETEEN_CARDS), **PHONE, **STILL)
    lit = table.page.locator('.card[data-pile="1"]:not([data-buried])')
    assert lit.count() == 12


def test_a_card_can_be_played_while_the_deal_is_still_flying(open_table):
    table = open_table("?ms=2", **PHONE)
    table.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.follow("?ms=1", settle=False)
    table.page.keyboard.press("1")
    flying = table.page.evaluate("document.getAnimations().length")
    table.page.keyboard.press("f")
    table.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert (flying >= 52, table.pile_of("6S")) == (True, "a")
    table.assert_drawn_as_the_hooks_say()


def test_forced_colours_leave_red_cards_red_and_the_slots_outlined(open_table):
    table = open_table("?ms=1", **DESKTOP, **STILL, forced_colors="active", color_scheme="dark")
    assert colour(table, '[data-card="2H"]', "color")[2] > 0.7
    assert colour(table, '[data-card="2S"]', "backgroundColor")[1] > 0.8
    felt = colour(table, "#game", "backgroundColor")[1]
    for slot in ("a", "hS", "1"):
        assert abs(colour(table, f'[data-slot="{slot}"]', "borderTopColor")[1] - felt) > 0.3


@pytest.mark.parametrize("system", ["dark", "light"])
def test_a_forced_dark_mode_leaves_the_cards_pale_whenever_it_is_switched(
    new_page, site_url, system
):
    table = Table(new_page(solver=False, **PHONE, **STILL, color_scheme=system), site_url)
    table.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    table.open("?ms=1")
    for is_forced, theme in product((True, False, True), ("light", "dark")):
        table.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
        table.page.evaluate(f"document.documentElement.dataset.theme = '{theme}'")
        table.next_frame()
        table.next_frame()
        card = Image.open(io.BytesIO(table.page.locator('[data-card="6S"]').screenshot()))
        assert ImageStat.Stat(card.convert("L")).median[0] > 220, (is_forced, theme)


@pytest.mark.parametrize(("width", "height"), [(427, 200), (320, 180), (568, 260)])
def test_the_tools_and_the_message_stay_in_view_on_a_zoomed_page(open_table, width, height):
    table = open_table("?ms=1", viewport={"width": width, "height": height}, **STILL)
    table.page.mouse.click(*table.strip("JD"))
    for scrolled in (0, 280 - height):
        table.page.evaluate(f"scrollTo(0, {scrolled})")
        expect(table.page.locator("#message")).to_be_in_viewport(ratio=0.99)
        for name in ("Undo", "Hint", "Menu"):
            expect(table.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
