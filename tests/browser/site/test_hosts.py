"""Hosts that do not serve the site's files as they are."""

import re
from pathlib import PurePosixPath

from playwright.sync_api import expect

from tests.support.browser.visits import WITH_SOLVER, ask_for_a_hint, install, make_a_move

POLICY = "connect-src 'self'; frame-ancestors 'none'"
# From nginx's stock mime.types. Older versions know neither .wasm nor .webmanifest.
NGINX_TYPES = {
    ".html": "text/html",
    ".js": "application/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
BLOCKED = "Content Security Policy"


def as_nginx(name, reply):
    known = NGINX_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return reply._replace(type=known, headers=(("Content-Security-Policy", POLICY),))


def minified(reply):
    """Without indentation, comments or the tags that HTML lets a page leave out."""
    page = re.sub(rb"(?m)^\s*//.*|^\s+|</(body|html)>", b"", reply.body)
    return reply._replace(body=re.sub(rb"/\* .*? \*/", b"", page))


def policy_of(page, name):
    return page.evaluate(
        "async (name) => (await fetch(name)).headers.get('Content-Security-Policy')", name
    )


def test_behind_nginx_it_plays_and_keeps_the_hosts_policy_offline(new_page, host, site_dir):
    host.tamper = as_nginx
    table = install(new_page, host, address=f"?deal=1{WITH_SOLVER}")
    ask_for_a_hint(table)
    host.stop()
    (worker,) = site_dir.glob("assets/worker-*.js")
    assert policy_of(table.page, f"assets/{worker.name}") == POLICY
    assert table.page.reload(wait_until="commit").headers["content-security-policy"] == POLICY


def test_behind_a_host_that_minifies_it_plays_and_is_kept_for_offline(new_page, host):
    injected = b"<script>document.title = window.injected = 'ran'</script>"
    host.spoil("index.html", lambda reply: minified(reply._replace(body=reply.body + injected)))
    table = install(new_page, host, allow=[BLOCKED])
    make_a_move(table)
    table.assert_drawn_as_the_hooks_say()
    assert table.page.evaluate("window.injected") is None


def test_a_page_that_a_host_has_broken_says_so(new_page, host):
    def broken(reply):
        return reply._replace(body=reply.body.replace(b"var BUILD =", b"var BUILD = ="))

    host.spoil("index.html", broken)
    page = new_page(allow=["^(console|page) error"])
    page.goto(host.url)
    expect(page.locator("body")).to_contain_text("the server has changed its page")
