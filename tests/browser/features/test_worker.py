"""The solver's worker: its start, a long search, and a load that fails."""

from playwright.sync_api import expect

from tests.support.browser.table import PHONE, Table
from tests.support.browser.visits import NETWORK_ERRORS


def test_a_long_search_shows_its_progress_and_can_be_stopped(open_table):
    table = open_table("?ms=982&cells=2", solver=True, **PHONE)
    progress = table.page.get_by_role("progressbar", name="Search")
    table.press("Hint")
    expect(progress).to_be_visible()
    assert 0 < progress.evaluate("bar => bar.value") < 1
    table.press("Stop")
    expect(table.page.locator("#searching")).to_have_attribute("hidden", "")
    expect(table.page.locator("#bar")).to_be_hidden()


def test_a_solver_that_failed_to_load_answers_once_the_connection_returns(new_page, host):
    host.cacheable = False
    host.spoil("rest", lambda reply: reply._replace(status=503))
    page = new_page(allow=[*NETWORK_ERRORS, "was refused"])
    page.add_init_script(
        """localStorage["freecell:settings"] = '{"version": 1, "indicator": true}'"""
    )
    Table(page, host.url).open("?pack=easy&n=1")
    expect(page.locator("html")).to_have_attribute("data-solver", "missing")
    host.mend()
    page.keyboard.press("h")
    page.wait_for_selector("[data-hint]")
    expect(page.locator("#indicator")).to_have_text("Can be won")
