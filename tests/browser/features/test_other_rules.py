"""Choosing other rules with the page's own controls."""

from playwright.sync_api import expect

from app.play.deals.rule_sets import RULE_SETS
from tests.support.browser.table import STILL, Table


def test_the_rules_are_chosen_by_keys_and_the_help_follows_them(new_page, site_url):
    table = Table(new_page(solver=False, **STILL), site_url).open("?deal=1")
    page, note = table.page, table.page.get_by_text("You are playing Baker’s Game.")
    expect(note).to_be_hidden()
    page.keyboard.press("n")
    rules = page.get_by_label("Rules")
    rules.focus()
    for rule_set in list(RULE_SETS.values())[1:6]:
        page.keyboard.press("ArrowDown")
        expect(rules.locator("[selected]")).to_have_text(str(rule_set.label))
        expect(rules).to_be_focused()
    for label in ("FreeCell", "Baker’s Game"):
        rules.select_option(label=label)
    page.get_by_role("button", name="Next: Baker").click()
    expect(note).to_be_visible()
