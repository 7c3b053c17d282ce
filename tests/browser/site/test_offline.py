"""After one visit, everything works with the server gone."""

import json
import lzma
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from app.bundle.folder import RECORD
from dailies.catalogue import Catalogue
from engine.deals import microsoft_deal, numbered_deal
from tests.support.browser.visits import (
    WITH_SOLVER,
    ask_for_a_hint,
    install,
    make_a_move,
    wait_for_offline,
)


def unpacked(path):
    return lzma.decompress(path.read_bytes()) if path.suffix == ".bin" else path.read_bytes()


def test_every_kind_of_game_plays_with_the_server_gone(new_page, host, site_dir):
    table = install(new_page, host)
    page = table.page
    assert page.evaluate("announced") == ["offline"]

    # Files that the browser evicts are fetched again before the game says that it is ready.
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    table.open("?deal=2&cells=3")
    wait_for_offline(page)
    host.stop()

    table.open(f"index.html?ms=617{WITH_SOLVER}")
    assert table.position == microsoft_deal(617)
    ask_for_a_hint(table)
    wait_for_offline(page)
    assert page.evaluate("announced") == []
    page.keyboard.press("?")
    expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport()

    next_year = datetime.now(UTC) + timedelta(days=400)
    table.set_clock(f"{next_year.date()}T12:00")
    table.follow(f"?daily={next_year.date()}")
    daily = Catalogue(page.evaluate("freecell.catalogue")).daily(next_year.date())
    assert table.position == numbered_deal(daily.deal, daily.cells)
    make_a_move(table)

    not_needed = ("service-worker.js", "preview.jpg", "assets/language-")
    built = json.loads((site_dir / RECORD).read_text())["files"]
    files = [name for name in built if not name.startswith(not_needed)]
    sizes = page.evaluate(
        "(names) => Promise.all(names.map(async (n) => (await (await fetch(n)).blob()).size))",
        sorted(files),
    )
    assert sizes == [len(unpacked(site_dir / name)) for name in sorted(files)]


def test_chromium_would_install_it(new_page, full_browser, site_url):
    page = new_page(browser=full_browser)
    page.route("**/wasm-*", lambda route: None)  # Python need not start for this.
    page.goto(site_url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
