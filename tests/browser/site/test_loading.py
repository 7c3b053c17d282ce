"""The first visit: what shows while Python loads, and that no fault leaves a dead page."""

import re
import threading
import time

import pytest
from playwright.sync_api import expect

from tests.benchmarks.startup import BYTES_BEFORE_PLAYABLE, PROBE
from tests.support.browser.harness import PLAYABLE, Reply, serve, set_speed
from tests.support.browser.table import PHONE, Table
from tests.support.browser.visits import make_a_move

ANY_ERROR = ["^(console|page) error"]
WASM = "assets/wasm-"


@pytest.fixture
def hold_wasm(host):
    """Keeps the largest download waiting until the returned event is set."""
    release = threading.Event()
    host.spoil(WASM, lambda reply: release.wait(60) and reply)
    yield release
    release.set()


def test_cards_and_progress_show_first_and_a_stalled_download_may_finish(new_page, host, hold_wasm):
    page = new_page(solver=False)
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("html[data-painted][data-state=loading]", state="attached")
    for _ in range(50):
        page.wait_for_timeout(100)
        if any("xz-" in name for name, _ in host.sent):
            break
    # The other large files wait for the WebAssembly.
    asked = [name for name, _ in host.sent if re.search(r"dailies|\.bin|pyodide|faces|jpg", name)]
    assert [re.match(r"assets/([a-z]+)", name)[1] for name in asked] == ["dailies"]

    page.clock.fast_forward(30_000)
    expect(page.locator("#failure-text")).to_contain_text("stalled")

    hold_wasm.set()
    page.wait_for_selector(PLAYABLE, state="attached")
    expect(page.locator("#failure")).to_be_hidden()
    expect(page.locator("#loading")).to_be_hidden()


def test_pyodide_may_begin_to_start_before_its_library_is_asked_for(new_page, host):
    page = new_page(solver=False)
    # The last 100 kB of the WebAssembly wait until python.js has put its own fetch in place.
    page.add_init_script("""
        const real = fetch;
        const slow = (window.fetch = async (url, options) => {
          const response = await real(url, options);
          if (!String(url).includes("/wasm-")) return response;
          const bytes = new Uint8Array(await response.arrayBuffer());
          async function start(controller) {
            controller.enqueue(bytes.slice(0, -100000));
            while (window.fetch === slow) await new Promise((resolve) => setTimeout(resolve, 20));
            controller.enqueue(bytes.slice(-100000));
            controller.close();
          }
          return new Response(new ReadableStream({ start }));
        });
    """)
    make_a_move(Table(page, host.url).open("?deal=1"))


def test_a_first_visit_downloads_at_most_3_1_megabytes(new_page, host):
    host.compress = True
    page = new_page(solver=False)
    page.add_init_script(PROBE)
    page.goto(host.url)
    page.wait_for_selector(PLAYABLE, state="attached")
    assert 2_500_000 < page.evaluate(BYTES_BEFORE_PLAYABLE) <= 3_100_000


def test_a_long_wait_shows_the_time_left_and_leads_to_the_help(new_page, host):
    page = new_page(**PHONE, solver=False)
    devtools = page.context.new_cdp_session(page)
    set_speed(devtools, megabits=1.6)
    page.goto(host.url, wait_until="commit")
    expect(page.locator("#loading-text")).to_have_text(re.compile(r"about [12]\d seconds left"))
    page.get_by_role("link", name="Read how to play").tap()
    expect(page.get_by_role("heading", name="The rules")).to_be_in_viewport()

    page.get_by_role("link", name="Lesson 2").tap()
    set_speed(devtools, megabits=1000)
    expect(page.locator("html")).to_have_attribute("data-activity", "lesson", timeout=60_000)
    expect(page.locator("#table")).to_be_in_viewport()
    assert sum(name == "index.html" for name, _ in host.sent) == 1


def test_a_tap_during_the_wait_is_answered_and_never_played(new_page, host, hold_wasm):
    table = Table(new_page(**PHONE, solver=False), host.url)
    page = table.page
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("html[data-painted][data-state=loading]", state="attached")
    box = page.locator("[data-card]:not([data-covered])").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    expect(page.locator("#early-tap")).to_have_text("Nearly ready.")
    during_the_wait = time.time()
    hold_wasm.set()
    page.wait_for_selector(PLAYABLE, state="attached")

    # A click made while Python blocks the page is delivered once the game has started.
    for kind in ("mousePressed", "mouseReleased"):
        click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        table.devtools.send("Input.dispatchMouseEvent", {**click, "timestamp": during_the_wait})
    assert table.moves == 0
    page.touchscreen.tap(x, y)
    assert table.moves > 0


def not_found(reply):
    return Reply(b"Not found", "text/plain", 404)


def cut_off(reply):
    return reply._replace(cut_after=len(reply.body) // 2)


def one_wrong_byte(reply):
    body = bytearray(reply.body)
    body[len(body) // 2] ^= 1
    return reply._replace(body=bytes(body))


def another_page(reply):
    """What a captive portal sends, or a host with a page for every address. It is cached, too."""
    return reply._replace(body=b"<html>Welcome</html>", type="text/html")


def plain_text(reply):
    return reply._replace(type="text/plain")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (WASM, not_found, ".bin was refused with error 404"),
        (WASM, cut_off, ".bin was cut off"),
        (WASM, one_wrong_byte, ".bin arrived damaged"),
        ("xz-", not_found, "A script could not be downloaded"),
        ("stdlib-", not_found, "could not be downloaded"),
        ("catalogue-", cut_off, "could not be downloaded"),
        ("interpreter-", not_found, "A script could not be downloaded"),
        ("core-", not_found, "A script could not be downloaded"),
        ("error-", not_found, "A script could not be downloaded"),
        (".js", plain_text, "the wrong type"),
    ],
)
def test_a_failed_download_is_explained(new_page, host, file, fault, message):
    host.spoil(file, fault)
    page = new_page(allow=ANY_ERROR)
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text(message)
    expect(page.locator("#failure-retry")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_trying_again_gets_past_bad_copies_in_the_browsers_cache(new_page, host):
    page = new_page(allow=ANY_ERROR, solver=False)
    host.spoil("pyodide.asm.js", another_page)
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text("A script could not be downloaded")
    host.mend()
    page.click("#failure-retry")
    page.wait_for_selector(PLAYABLE, state="attached")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.spoil("game-", another_page)
    page.reload()
    expect(page.locator("#failure-text")).to_contain_text("could not be downloaded: game-")
    host.mend()
    host.sent.clear()
    with page.expect_event("load"):
        page.click("#failure-retry")
    assert max(size for name, size in host.sent if "game-" in name) > 10_000


def test_python_never_runs_on_a_stack_of_its_own(open_table):
    supported = "freecell.interpreter.then((pyodide) => pyodide._module.jspiSupported)"
    assert open_table().page.evaluate(supported) is False


def test_an_error_in_python_is_shown(new_page, host):
    host.spoil("catalogue-", lambda reply: reply._replace(body=b"?" * len(reply.body)))
    page = new_page(allow=ANY_ERROR)
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text("could not start", timeout=60_000)


@pytest.mark.parametrize("use", ["import selectors", "import socket; socket.socket()"])
def test_a_missing_module_fails_the_test_of_any_screen_that_needs_it(open_table, use):
    """tests/browser/table/test_screens.py brings up every screen on such a table."""
    table = open_table("?deal=1")
    spoil = f"""
import app.dom.page
def needs_more(page, *given, real=app.dom.page.Page.dispatch, **named):
    app.dom.page.Page.dispatch = real
    {use}
app.dom.page.Page.dispatch = needs_more"""
    table.page.evaluate("async (code) => (await freecell.interpreter).runPython(code)", spoil)
    table.page.get_by_role("button", name="Menu").click()
    table.next_frame()
    assert "ModuleNotFoundError" in "".join(table.profile.problems)
    table.profile.problems.clear()


def test_it_plays_with_storage_blocked_and_waits_for_the_rest_of_its_code(new_page, host):
    host.spoil("rest-", not_found)
    page = new_page(allow=["404"])
    page.add_init_script("""
        window.workerFailed = new Promise((resolve) => {
          const Real = Worker;
          window.Worker = function (...given) {
            const worker = new Real(...given);
            worker.addEventListener("error", (event) => resolve(event.message));
            return worker;
          };
          setTimeout(resolve, 90000, "The worker reported nothing");
        });
    """)
    page.add_init_script("""
        const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
        IDBFactory.prototype.open = refuse;
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
          Object.defineProperty(window, name, { get: refuse, configurable: true });
        }
        Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    """)
    table = Table(page, host.url).open("?deal=1")
    make_a_move(table)
    assert "was refused with error 404" in page.evaluate("workerFailed")
    host.mend()
    table.press("Menu")
    expect(page.get_by_role("heading", name="Menu")).to_be_visible()


@pytest.mark.parametrize(
    "old_browser",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        """WebAssembly.compileStreaming =
               () => Promise.reject(new WebAssembly.CompileError("invalid opcode"))""",
    ],
    ids=["no WebAssembly", "old JavaScript", "old WebAssembly"],
)
def test_an_old_browser_is_told_what_it_needs(new_page, site_url, old_browser):
    page = new_page(allow=["invalid opcode"])
    page.add_init_script(old_browser)
    page.goto(site_url)
    expect(page.locator("#failure-text")).to_contain_text("Safari 16.4")
    expect(page.locator("#failure-retry")).to_be_visible()


def test_without_javascript_the_page_says_so(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    expect(page.get_by_role("heading", name="needs JavaScript")).to_be_visible()


def test_a_page_opened_as_a_file_says_that_it_needs_a_server(new_page, site_dir):
    page = new_page(allow=ANY_ERROR)
    page.goto((site_dir / "index.html").as_uri())
    expect(page.locator("#failure-text")).to_contain_text("web server")


def test_the_policy_keeps_the_page_to_its_own_origin(new_page, host, hold_wasm, site_dir):
    page = new_page(allow=["Content Security Policy", "another origin"])
    page.goto(host.url, wait_until="domcontentloaded")
    with serve(site_dir) as elsewhere:
        blocked = page.evaluate(
            """(url) => new Promise((resolve) => {
                const blocked = new Set();
                addEventListener("securitypolicyviolation", (event) => {
                    if (blocked.add(event.effectiveDirective).size === 4) resolve([...blocked]);
                });
                setTimeout(() => resolve([...blocked]), 10000);
                fetch(url).catch(() => {});
                import(url).catch(() => {});
                document.body.insertAdjacentHTML(
                    "beforeend", `<img src="${url}" onerror="document.title = 'ran'">`);
            })""",
            elsewhere.url + "service-worker.js",
        )
        assert elsewhere.sent == []
    assert set(blocked) == {"connect-src", "img-src", "script-src-attr", "script-src-elem"}
