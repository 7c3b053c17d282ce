"""The solver's worker: its start, a long search, and a load that fails."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.table import PHONE, Table
from tests.support.browser.visits import NETWORK_ERRORS, ask_for_a_hint


def test_a_long_search_shows_its_progress_and_can_be_stopped(open_table):
    table = open_table("?ms=982&cells=2", solver=True, **PHONE)
    progress = table.page.get_by_role("progressbar", name="Search")
    table.press("Hint")
    expect(progress).to_be_visible()
    table.page.wait_for_function("() => searching.value > 0 && searching.value < 1")
    table.press("Stop")
    expect(table.page.locator("#searching")).to_have_attribute("hidden", "")
    expect(table.page.locator("#bar")).to_be_hidden()


# Pyodide tries WebAssembly GC in two small modules. Its large one is streamed, and not counted.
_COUNT_GC_MODULES = b"""
self.gcModules = 0;
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (...call) => (gcModules++, Reflect.apply(...call)) });
// 0xfb begins every GC instruction.
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Real, [bytes]) {
  if (new Uint8Array(bytes).includes(0xfb)) gcModules++;
  return new Real(bytes);
} });
"""


@pytest.mark.parametrize(("touch_points", "uses_gc"), [(5, False), (0, True)], ids=["iPad", "Mac"])
def test_on_an_ipad_the_worker_compiles_no_webassembly_gc(new_page, host, touch_points, uses_gc):
    host.spoil("assets/worker", lambda reply: reply._replace(body=_COUNT_GC_MODULES + reply.body))
    page = new_page(user_agent="Mozilla/5.0 (Macintosh) Version/18.0 Safari/605.1.15")
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    ask_for_a_hint(Table(page, host.url).open("?pack=easy&n=1"))
    solver = next(worker for worker in page.workers if "/worker-" in worker.url)
    assert (solver.evaluate("gcModules") > 0) == uses_gc


def test_a_solver_that_failed_to_load_answers_once_the_connection_returns(new_page, host):
    host.cacheable = False
    host.spoil("rest", lambda reply: reply._replace(status=503))
    page = new_page(allow=[*NETWORK_ERRORS, "was refused"])
    page.add_init_script(
        """localStorage["freecell:settings"] = '{"version": 1, "indicator": true}'"""
    )
    Table(page, host.url).open("?pack=easy&n=1")
    expect(page.locator("html")).to_have_attribute("data-solver", "missing")
    host.mend()
    page.keyboard.press("h")
    page.wait_for_selector("[data-hint]")
    expect(page.locator("#indicator")).to_have_text("Can be won")
