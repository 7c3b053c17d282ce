"""Fixtures that open the built site in Chromium."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from app.bundle.node import node_modules
from tests.support.harness import launch_chromium, serve

# Generous, since starting Python takes many seconds on a busy machine.
TIMEOUT_MS = 60_000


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
def browser():
    expect.set_options(timeout=TIMEOUT_MS / 3)
    with sync_playwright() as playwright:
        # A test's page is gone before optimising its WebAssembly would pay.
        chromium = launch_chromium(playwright, "--js-flags=--liftoff-only")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def axe_source():
    return (node_modules(dev=True) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture
def new_page(browser):
    """Open a page in a fresh profile: `new_page(allow=[pattern], **context_options)`.

    The test fails if any page of that profile reports an error or asks another origin for
    anything, unless an `allow` pattern matches the report. Service workers are blocked unless
    `service_workers="allow"`.
    """
    contexts = []
    problems = []

    def open_page(*, allow=(), **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(TIMEOUT_MS)
        contexts.append(context)
        origins = []

        def report(text):
            if not any(re.search(pattern, text) for pattern in allow):
                problems.append(text)

        def check_origin(request):
            address = urlsplit(request.url)
            if address.scheme in ("http", "https"):
                origins.append(address.netloc)
                if address.netloc != origins[0]:
                    report(f"request to another origin: {request.url}")

        def check_console(message):
            if message.type == "error":
                report(f"console error: {message.text} ({message.location['url']})")

        context.on("request", check_origin)
        context.on("console", check_console)
        context.on("weberror", lambda failure: report(f"page error: {failure.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)
