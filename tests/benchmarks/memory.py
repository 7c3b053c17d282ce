"""WebAssembly memory, through the longest search and after it: python -m tests.benchmarks.memory"""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.coach.facts.findings import BUDGETS
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table

# With two cells, this deal takes billions of positions to settle.
ENDLESS = "?ms=982&cells=2"
REST_SECONDS = 15
PATIENCE_MS = 600_000

PROBE = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    globalThis.probedMemory ??= made.exports?.memory ?? imports?.env?.memory;
    return made;
  };
}
"""
# A worker may be ended as soon as it answers, so it tells its size just before every message.
WORKER_PROBE = """{
  const post = postMessage, channel = new BroadcastChannel("memory");
  globalThis.postMessage = (message) => {
    channel.postMessage(probedMemory.buffer.byteLength);
    post(message);
  };
}
"""
PAGE_PROBE = """
window.workerSizes = [];
new BroadcastChannel("memory").onmessage = (event) => workerSizes.push(event.data);
"""


def report(page, label, worker):
    own = page.evaluate("probedMemory.buffer.byteLength")
    print(
        f"{label}: {(own + worker) / 1e6:.0f} MB (page {own / 1e6:.0f}, worker {worker / 1e6:.0f})",
        flush=True,
    )


def measure(table):
    page = table.open(ENDLESS).page
    for budget, button in zip(BUDGETS, ("Hint", "Look further", "Look further"), strict=True):
        table.press(button)
        started = time.monotonic()
        page.wait_for_selector("#message:has-text('does not know')", timeout=PATIENCE_MS)
        label = f"{budget:,} states, in {time.monotonic() - started:.0f} s"
        report(page, label, max(page.evaluate("workerSizes.splice(0)")))
    table.follow("?deal=424242")
    page.wait_for_timeout(REST_SECONDS * 1000)
    page.wait_for_selector("#subtitle:has-text('Par')")
    sizes = [worker.evaluate("probedMemory.buffer.byteLength") for worker in page.workers]
    report(page, f"{REST_SECONDS} s after the next deal, with its par worked out", sum(sizes))


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder) / "site")
        context = launch_chromium(playwright).new_context(**PHONE, service_workers="block")
        context.add_init_script(PROBE + PAGE_PROBE)
        with serve(Path(folder) / "site") as host:
            probe = (PROBE + WORKER_PROBE).encode()
            host.spoil("worker", lambda reply: reply._replace(body=probe + reply.body))
            measure(Table(context.new_page(), host.url))


if __name__ == "__main__":
    main()
