"""Publishing a second build over the first."""

import re

import pytest
from playwright.sync_api import expect

from app.bundle import site
from app.bundle.page.shell import render_page
from app.bundle.python.archives import compile_archives
from tests.support.browser.harness import gzipped
from tests.support.browser.table import Table
from tests.support.browser.visits import (
    NETWORK_ERRORS,
    WITH_SOLVER,
    ask_for_a_hint,
    install,
    make_a_move,
    wait_for_offline,
    wait_for_update,
)
from tests.support.project import contents

OLD = {"page": None, "python": None}
NEW = {"page": "second", "python": "second"}


@pytest.fixture(scope="session")
def second_site(build_once, site_dir):
    """A real build from changed sources: its page and both parts of its game differ."""

    def second_archives(code, packages):
        code.first.sources["app/dom/main.py"] += b"import js\njs.pythonEdition = 'second'"
        code.rest.sources["app/dom/solving/worker.py"] += b"EDITION = 'second'"
        return compile_archives(code, packages)

    def second_page(*given):
        return render_page(*given).replace("<html", '<html data-edition="second"')

    def build(out):
        (catalogue,) = site_dir.glob("assets/catalogue-*.json")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(site, "compile_archives", second_archives)
            patch.setattr(site, "render_page", second_page)
            patch.setattr(site, "verified_catalogue_json", lambda *_: catalogue.read_text())
            site.build_site(out)

    return build_once("second-site", build)


def editions(page):
    return page.evaluate(
        "({page: document.documentElement.dataset.edition, python: window.pythonEdition})"
    )


def stored_urls(page):
    return page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map((request) => request.url);
    }""")


def stored_assets(page):
    return {found[0] for url in stored_urls(page) if (found := re.search("assets/.*", url))}


def stored_pages(page):
    return [url for url in stored_urls(page) if "index.html" in url]


def assets(folder):
    """Those that a player in English keeps."""
    return {name for name in contents(folder) if re.match("assets/(?!language-)", name)}


def update_outcome(page):
    """Look for an update, and return the state in which its service worker ends."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        const deadline = Date.now() + 60000;
        while (!["activated", "redundant"].includes(worker.state) && Date.now() < deadline) {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return worker.state;
    }""")


def test_an_update_waits_for_the_next_visit_and_fetches_only_what_changed(
    new_page, host, site_dir, second_site
):
    table = install(new_page, host)
    page = table.page
    host.folder = second_site
    host.sent.clear()

    table.open(f"?deal=2{WITH_SOLVER}")
    make_a_move(table)
    in_progress = table.position
    wait_for_update(page)
    assert editions(page) == OLD
    assert table.position == in_progress
    fetched = {name for name, _ in host.sent if name.startswith("assets/")}
    assert fetched == assets(second_site) - assets(site_dir)
    assert {re.match("assets/([a-z]+)", name)[1] for name in fetched} == {"game", "rest", "worker"}
    changed = [*fetched, "index.html", "service-worker.js", "licences.txt"]
    assert sum(len(gzipped((second_site / name).read_bytes())) for name in changed) < 500_000

    # The old page keeps its own files, which the server no longer has, beside a page of the new.
    host.stop()
    second_tab = page.context.new_page()
    Table(second_tab, host.url).open("?deal=3")
    wait_for_offline(second_tab)
    assert editions(second_tab) == NEW
    second_tab.close()
    page.evaluate("freecell.loadRest()")
    ask_for_a_hint(table)

    table.open("?deal=2")
    assert editions(page) == NEW
    assert table.position == in_progress
    wait_for_offline(page)
    assert stored_assets(page) == assets(second_site)


@pytest.mark.parametrize("key", ["n", "h"])
def test_a_first_visit_that_a_new_build_overtakes_is_told_to_reload(
    new_page, host, second_site, key
):
    host.cacheable = False
    host.spoil("rest-", lambda reply: reply._replace(status=503))
    page = new_page(allow=[*NETWORK_ERRORS, "was refused"])
    Table(page, host.url).open("?deal=1")
    page.keyboard.press(key)
    expect(page.locator("#message")).to_contain_text("Check the connection")
    host.folder = second_site
    page.keyboard.press(key)
    expect(page.locator("#message")).to_contain_text("Reload the page")


def test_a_failed_update_leaves_the_old_game_and_is_finished_later(
    new_page, host, site_dir, second_site
):
    table = install(new_page, host, allow=["integrity"])
    page = table.page
    host.folder = second_site
    old_page = (site_dir / "index.html").read_bytes()

    def from_a_slow_cdn(name, reply):
        """It still has the old page, and has not yet the new game."""
        stale = {"index.html": old_page, "assets/game-": b""}
        return next((reply._replace(body=stale[old]) for old in stale if old in name), reply)

    host.tamper = from_a_slow_cdn
    assert update_outcome(page) == "redundant"
    assert len(stored_pages(page)) == 1

    for spoiled, fault in [
        ("assets/game-", lambda reply: reply._replace(cut_after=1000)),
        ("assets/game-", lambda reply: reply._replace(body=reply.body[::-1])),
        ("assets/game-", lambda reply: reply._replace(status=404, body=b"")),
    ]:
        host.spoil(spoiled, fault)
        assert update_outcome(page) == "redundant"

    host.reachable = False
    table.open(f"?deal=2{WITH_SOLVER}")
    assert editions(page) == OLD
    ask_for_a_hint(table)
    wait_for_offline(page)

    host.sent.clear()
    host.reachable = True
    host.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_update(page)
    (still_missing,) = (name for name, _ in host.sent if name.startswith("assets/"))
    assert still_missing.startswith("assets/game-")
    table.open("?deal=2")
    assert editions(page) == NEW
