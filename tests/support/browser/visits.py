"""Steps that the loading, offline, update and packaging tests share."""

import contextlib

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from tests.support.browser.harness import OFFLINE_READY
from tests.support.browser.profiles import IDLE_WORKER, NO_SOLVER, TIMEOUT_MS
from tests.support.browser.table import Table

IDLE_MS = 5000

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
if (!location.search.includes("{WITH_SOLVER}")) {NO_SOLVER}"""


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


def wait_for_update(page):
    """Wait until the page is told of an update.

    A request that wakes the old service worker just as Chromium stops it holds the new one back
    until the old one is ended as idle. That never happens under a debugger, so it is done here.
    """
    devtools, statuses = page.context.new_cdp_session(page), {}
    devtools.on(
        "ServiceWorker.workerVersionUpdated",
        lambda event: statuses.update({v["versionId"]: v["status"] for v in event["versions"]}),
    )
    devtools.send("ServiceWorker.enable")
    for _ in range(TIMEOUT_MS // IDLE_MS):
        with contextlib.suppress(PlaywrightTimeoutError):
            page.wait_for_function("() => announced.includes('update')", timeout=IDLE_MS)
            return
        versions = {status: version for version, status in statuses.items()}
        if {"installed", "activated"} <= versions.keys():
            devtools.send("ServiceWorker.stopWorker", {"versionId": versions["activated"]})
    raise AssertionError(f"No update was announced. The service workers are {statuses}")


def ask_for_a_hint(table):
    table.page.keyboard.press("h")
    table.page.wait_for_selector("[data-card][data-hint]", state="attached")


def make_a_move(table):
    """Send a column's last card to a free cell."""
    before = table.moves
    table.page.keyboard.press("1")
    table.page.keyboard.press("f")
    assert table.moves > before
