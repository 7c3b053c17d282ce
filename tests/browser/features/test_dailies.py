"""The daily, with the page's clock set."""

from datetime import date

import pytest
from playwright.sync_api import expect

from dailies.catalogue import Catalogue
from dailies.census import CENSUS_PATH, read_census
from engine.deals import numbered_deal
from tests.support.browser.screens import daily_about_to_be_won
from tests.support.browser.table import STILL, address_of
from tests.support.tabs import spoiled_game


def entry_for(table, day):
    return Catalogue(table.page.evaluate("freecell.catalogue")).daily(date.fromisoformat(day))


@pytest.mark.parametrize(
    ("zone", "moment", "cells"),
    [
        ("Pacific/Kiritimati", "2027-03-06T23:30", 4),  # UTC+14, where it is already Sunday.
        ("Pacific/Pago_Pago", "2027-03-07T00:30", 3),  # UTC-11, where it is still Saturday.
        ("Europe/Berlin", "2027-03-28T23:30", 3),  # The night after the clocks go forward.
        ("UTC", "2040-06-10T12:00", 3),  # Past the end of the calendar.
    ],
)
def test_everyone_has_the_utc_dates_deal(open_table, zone, moment, cells):
    table = open_table(clock=moment, timezone_id=zone)
    entry = entry_for(table, moment[:10])
    assert table.page.url.endswith(f"?daily={moment[:10]}")
    assert table.position == numbered_deal(entry.deal, cells)
    assert table.page.locator("[data-slot]:visible").count() == 12 + cells
    subtitle = table.page.text_content("#subtitle")
    assert subtitle.startswith(entry.tier.title())
    assert subtitle.endswith(f"Par {entry.par}")


def test_a_win_just_after_midnight_counts_for_the_day_it_was_dealt(open_table):
    begun = daily_about_to_be_won("2027-03-08T23:45", is_regular=False)
    table = open_table(clock="2027-03-08T23:55", storage=begun, **STILL)
    page = table.page
    table.follow("?daily=2027-03-09")
    assert table.message == "The daily for 9 March 2027 has not been dealt yet."
    table.set_clock("2027-03-09T00:05").page.keyboard.press("a")
    expect(page.locator("#ending")).to_contain_text("Day streak1")
    table.press("Today’s daily")
    assert page.url.endswith("?daily=2027-03-09")
    table.choose("Dailies")
    won = page.get_by_role("button", name="8 March 2027, easy, won in")
    expect(won).to_have_attribute("data-result", "won")
    expect(page.get_by_role("button", name="10", exact=True)).to_be_disabled()
    table.press("Previous month")
    page.get_by_role("button", name="14 February 2027").click()
    assert table.position == numbered_deal(entry_for(table, "2027-02-14").deal, cells=3)


def test_the_next_daily_is_given_by_the_players_own_clock(open_table):
    begun = daily_about_to_be_won("2027-01-08T10:00", is_regular=False)
    table = open_table(
        clock="2027-01-08T11:00", storage=begun, timezone_id="America/Los_Angeles", **STILL
    )
    table.press("Finish")
    table.choose("Dailies")
    expect(table.page.locator("dialog")).to_contain_text("Next daily at 4:00 PM")


def test_a_tab_left_open_overnight_announces_a_mistake_that_is_due(open_table):
    game = spoiled_game(1)
    table = open_table(address_of(game.start), clock="2027-03-08T10:00", solver=True)
    for step in game.steps:
        table.by_keys(table.position, step.moves[0])
    table.press("Hint")
    table.page.get_by_role("button", name="Rewind").click()
    table.set_clock("2027-03-09T10:00").page.keyboard.press("Escape")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.page.locator("#message")).to_contain_text("1 mistake is due.")


def test_the_timer_pauses_while_the_page_is_hidden_or_asleep(open_table):
    table = open_table(clock="2027-03-08T10:00")
    show = """(state) => {
        Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    table.page.keyboard.press("f")
    table.play_for(65).page.evaluate(show, "hidden")
    table.set_clock("2027-03-08T14:00").page.evaluate(show, "visible")
    table.set_clock("2027-03-08T22:00").page.keyboard.press("u")
    assert table.page.text_content("#time").startswith("1:")


def test_a_deal_that_the_census_found_impossible_says_so(open_table):
    number = read_census(CENSUS_PATH).impossible[-1]
    table = open_table(f"?deal={number}")
    assert table.message.startswith(f"Deal {number:,} cannot be won")
