"""Steps that the loading, offline, update and packaging tests share."""

from tests.support.browser.harness import OFFLINE_READY
from tests.support.browser.profiles import IDLE_WORKER
from tests.support.browser.table import Table

# What Chromium logs when a server has gone or refuses a file.
NETWORK_ERRORS = ("Failed to load resource", "when fetching the script", "Failed to fetch")

RECORD_EVENTS = """
window.announced = [];
for (const name of ["offline", "update"]) {
  addEventListener(`freecell-${name}-ready`, () => announced.push(name));
}
"""


WITH_SOLVER = "&solver"
# Starting the solver takes as long as starting the page, so only an address that asks has one.
SOLVER_ON_REQUEST = f"""{IDLE_WORKER};
if (!location.search.includes("{WITH_SOLVER}")) window.Worker = idleWorker;"""


def install(new_page, host, allow=(), address="?deal=1"):
    """Make a first visit and wait for offline play.

    The browser's own cache is kept out of it, so that it cannot stand in for the service worker.
    """
    host.cacheable = False
    page = new_page(service_workers="allow", allow=[*NETWORK_ERRORS, *allow])
    page.context.add_init_script(RECORD_EVENTS)
    page.context.add_init_script(SOLVER_ON_REQUEST)
    table = Table(page, host.url).open(address)
    wait_for_offline(page)
    return table


def wait_for_offline(page):
    page.wait_for_selector(OFFLINE_READY, state="attached")


def ask_for_a_hint(table):
    table.page.keyboard.press("h")
    table.page.wait_for_selector("[data-card][data-hint]", state="attached")


def make_a_move(table):
    """Send a column's last card to a free cell."""
    before = table.moves
    table.page.keyboard.press("1")
    table.page.keyboard.press("f")
    assert table.moves > before
