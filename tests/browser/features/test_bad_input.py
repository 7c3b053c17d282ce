"""Input that only a browser can judge: what would kill Pyodide, and typing into a redrawn box."""

import base64
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import OPEN_DIALOG
from tests.support.browser.table import PHONE, STILL
from tests.support.browser.visits import make_a_move

NESTED = ["[" * 25_000, '{"a":' * 10_000]


@pytest.mark.parametrize("nested", NESTED, ids=["lists", "objects"])
def test_deep_nesting_is_refused_wherever_json_comes_in(open_table, nested):
    code = base64.urlsafe_b64encode(zlib.compress(nested.encode())).decode().rstrip("=")
    table = open_table(f"?deal=1#challenge=1{code}1", **STILL)
    page, message = table.page, table.page.locator("#dialog-message")
    assert "cut short or damaged" in table.message

    table.press("New")
    table.pick("Set up a board", "Paste")
    page.fill("textarea", nested)
    page.locator("dialog form button.primary").press("Enter")
    expect(message).to_contain_text("nested more than 50 deep")
    file = {"name": "record.json", "mimeType": "application/json", "buffer": nested.encode()}
    page.set_input_files("#import-file", file)
    expect(message).to_contain_text("That file")
    page.keyboard.press("Escape")

    page.evaluate("(state) => history.replaceState(state, '', '?deal=2')", nested)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    expect(page.locator("#title")).to_have_text("Deal 2")
    make_a_move(table)


@pytest.mark.parametrize("dialog", ["won-elsewhere", "paste"])
def test_the_caret_stays_where_it_is_while_a_box_is_typed_in(open_table, dialog):
    table = open_table("?deal=1", **STILL)
    table.page.evaluate(OPEN_DIALOG, dialog)
    table.page.focus("textarea")
    table.keyboard.type("9")
    table.keyboard.press("Home")
    table.keyboard.type("1-3, ")
    expect(table.page.locator("textarea")).to_have_value("1-3, 9")


def test_a_list_shows_what_was_read_and_the_longest_does_not_freeze_the_page(open_table):
    table = open_table("?deal=1", **PHONE, **STILL)
    page = table.page
    page.evaluate(OPEN_DIALOG, "won-elsewhere")
    page.fill("textarea", f"1{' ' * 200_000}2")
    expect(page.locator("dialog [role=status]")).to_have_text("2 deals: 1-2")
    page.fill("textarea", "Deal,Moves\n4,88\n5,102")
    expect(page.locator("dialog [role=status]")).to_have_text("2 deals: 4-5")
    table.pick("Tick these deals")
    expect(page.locator("[data-result=won]")).to_have_text(["4", "5"])
