"""Hosts that do not serve the site's files as they are."""

import re
from pathlib import PurePosixPath

from playwright.sync_api import expect

from tests.support.browser.harness import PLAYABLE
from tests.support.browser.profiles import TIMEOUT_MS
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


def test_the_site_is_within_the_tightest_limits_of_itch_and_cloudflare(site_dir):
    files = [path for path in site_dir.rglob("*") if path.is_file()]
    assert len(files) <= 1000
    assert max(len(str(path.relative_to(site_dir))) for path in files) <= 240
    assert max(path.stat().st_size for path in files) <= 25 * 2**20


def test_behind_cloudflare_pages_it_is_kept_for_offline_play(new_page, host):
    host.is_for_single_page_apps = True
    table = install(new_page, host)
    host.stop()
    make_a_move(table.open("?deal=2"))


def test_in_a_frame_on_another_site_as_on_itch_it_plays_and_keeps_the_game(new_page, host):
    safari = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
    page = new_page(solver=False, allow=["127.0.0.1", "localhost"], user_agent=safari)
    frame = f'<iframe src="{host.url}index.html?v=1" width="1000" height="680"></iframe>'
    host.spoil("licences.txt", lambda reply: reply._replace(body=frame.encode(), type="text/html"))
    page.goto(host.url.replace("127.0.0.1", "localhost") + "licences.txt")
    game = page.frame_locator("iframe")
    expect(game.locator("#message")).to_contain_text("forgets your games", timeout=TIMEOUT_MS)
    expect(game.get_by_role("button", name="Open in a new tab")).to_be_visible()
    game.locator(".pile[data-value='1']").dispatch_event("click")
    expect(game.locator("#moves")).not_to_have_text("0")
    page.reload()
    game.locator(PLAYABLE).wait_for(state="attached")
    expect(game.locator("#moves")).not_to_have_text("0")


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
