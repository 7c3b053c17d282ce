"""Publishing a second build over the first."""

import re

import pytest

from tests.support.project import append, contents, copy_project, run_build
from tests.support.table import Table
from tests.support.visits import ask_for_a_hint, install, make_a_move, wait_for_offline

OLD = {"page": None, "python": None}
NEW = {"page": "second", "python": "second"}


@pytest.fixture(scope="session")
def second_site(build_once, tmp_path_factory):
    """A real build from changed sources: its page, its game and its solver all differ."""

    def build(out):
        project = copy_project(tmp_path_factory.mktemp("second"))
        page = project / "index.html"
        page.write_bytes(page.read_bytes().replace(b"<html", b'<html data-edition="second"'))
        append(project / "app/dom/main.py", "import js\njs.pythonEdition = 'second'")
        append(project / "solver/__init__.py", "EDITION = 'second'")
        done = run_build(project, out)
        assert done.returncode == 0, done.stderr

    return build_once("second-site", build)


def editions(page):
    return page.evaluate(
        "({page: document.documentElement.dataset.edition, python: window.pythonEdition})"
    )


def stored_assets(page):
    urls = page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map((request) => request.url);
    }""")
    return {found[0] for url in urls if (found := re.search("assets/.*", url))}


def assets(site):
    return {name for name in contents(site) if name.startswith("assets/")}


def update_outcome(page):
    """Look for an update, and return the state in which its service worker ends."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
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

    table.open("?deal=2")
    make_a_move(table)
    in_progress = table.position
    page.wait_for_function("() => announced.includes('update')")
    assert editions(page) == OLD
    assert table.position == in_progress
    fetched = {name for name, _ in host.sent if name.startswith("assets/")}
    assert fetched == assets(second_site) - assets(site_dir)
    assert not any(re.search("pyodide|pyscript|stdlib|faces", name) for name in fetched)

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


def test_a_failed_update_leaves_the_old_game_and_is_finished_later(new_page, host, second_site):
    table = install(new_page, host, allow=["integrity"])
    page = table.page
    host.folder = second_site
    for spoiled, fault in [
        ("assets/game-", lambda reply: reply._replace(cut_after=1000)),
        ("assets/game-", lambda reply: reply._replace(body=reply.body[::-1])),
        ("assets/game-", lambda reply: reply._replace(status=404, body=b"")),
    ]:
        host.spoil(spoiled, fault)
        assert update_outcome(page) == "redundant"

    host.reachable = False
    table.open("?deal=2")
    assert editions(page) == OLD
    ask_for_a_hint(table)
    wait_for_offline(page)

    host.sent.clear()
    host.reachable = True
    host.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => announced.includes('update')")
    (still_missing,) = (name for name, _ in host.sent if name.startswith("assets/"))
    assert still_missing.startswith("assets/game-")
    table.open("?deal=2")
    assert editions(page) == NEW


def test_an_old_page_from_a_slow_cdn_is_not_stored_as_the_new(
    new_page, host, site_dir, second_site
):
    table = install(new_page, host)
    page = table.page
    host.folder = second_site
    old_page = (site_dir / "index.html").read_bytes()
    host.spoil("index.html", lambda reply: reply._replace(body=old_page))
    assert update_outcome(page) == "redundant"

    host.spoil("index.html", lambda reply: reply._replace(body=reply.body + b"<!-- by a host -->"))
    assert update_outcome(page) == "activated"
