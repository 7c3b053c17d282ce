"""Fixtures that open the built site in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from app.bundle.node import node_modules
from tests.support.browser.harness import chromium_options, launch_chromium, serve
from tests.support.browser.profiles import IDLE_WORKER, NO_SOLVER, TIMEOUT_MS, Profile, SharedTable

# A test's page is gone before optimising its WebAssembly would pay.
QUICK_COMPILER = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def site_url(site_dir):
    with serve(site_dir) as host:
        yield host.url


@pytest.fixture
def host(site_dir):
    """A server of the test's own, which it may tamper with or stop."""
    with serve(site_dir) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=TIMEOUT_MS / 3)
    with sync_playwright() as playwright:
        yield playwright


def launch_shell(playwright, *flags):
    """Chromium's headless shell where there is one, since it opens a page in half the time."""
    options = chromium_options(*flags)
    if shell := shutil.which("chromium-headless-shell"):
        options["executable_path"] = shell
    return playwright.chromium.launch(**options)


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_shell(playwright, QUICK_COMPILER) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def lasting_browser(playwright):
    """For the pages that tests share, which last long enough to gain from optimising."""
    with launch_shell(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def full_browser(playwright):
    """The whole of Chromium, which alone can say whether a site may be installed."""
    with launch_chromium(playwright, QUICK_COMPILER) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def axe_source():
    return (node_modules(dev=True) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture
def new_page(browser, host):
    """Open a page in a fresh profile: `new_page(allow=[pattern], solver=True, **context_options)`.

    This starts Python, which takes seconds. It is for tests of loading, and of several tabs.
    The test fails if any page of that profile reports an error or asks another origin for
    anything, unless an `allow` pattern matches the report. Service workers are blocked unless
    `service_workers="allow"`. With `solver=False` the solver never answers.

    It asks for `host` only so that the server outlasts the pages. One that was still loading when
    its test ended would otherwise report the files that it could no longer get.
    """
    profiles = []

    def open_page(*, allow=(), solver=True, browser=browser, **options):
        profiles.append(profile := Profile(browser, allow, **options))
        if not solver:
            profile.context.add_init_script(f"{IDLE_WORKER}; {NO_SOLVER}")
        return profile.context.new_page()

    yield open_page
    for profile in profiles:
        profile.context.close()
    fail_on([problem for profile in profiles for problem in profile.problems])


@pytest.fixture(scope="session")
def shared_tables():
    """The started pages, by whether they have a touch screen and are a phone's."""
    return {}


@pytest.fixture
def open_table(request, lasting_browser, site_url, shared_tables):
    """Start the game afresh in a page that tests share: `open_table("?deal=1", **PHONE)`.

    The options are those of `SharedTable.reset`. Errors fail the test as they do in `new_page`.
    A second call ends the first game if it is for the same kind of device.
    """
    used = set()
    failures = request.session.testsfailed

    def open_game(address="", *, has_touch=False, is_mobile=False, **options):
        device = (has_touch, is_mobile)
        if device not in shared_tables:
            profile = Profile(lasting_browser, has_touch=has_touch, is_mobile=is_mobile)
            shared_tables[device] = SharedTable(profile, site_url)
        used.add(device)
        return shared_tables[device].reset(**options).open(address)

    yield open_game
    problems = []
    for device in used:
        table = shared_tables[device]
        if request.session.testsfailed > failures:  # A finger or a key may still be down.
            shared_tables.pop(device).profile.context.close()
        else:
            table.stop()
        problems += table.profile.problems
        table.profile.problems.clear()
    fail_on(problems)


def fail_on(problems):
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)
