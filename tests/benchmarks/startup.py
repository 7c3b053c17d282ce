"""Prints the start-up figures of docs/publishing.md: python -m tests.benchmarks.startup"""

import argparse
import contextlib
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from app.bundle.node import node_modules
from app.bundle.site import build_site
from tests.benchmarks.veteran import DEAL_QUERY, veteran_storage
from tests.support.browser.harness import (
    PLAYABLE,
    chromium_options,
    gzipped,
    launch_chromium,
    serve,
)
from tests.support.browser.visits import wait_for_offline

SLOW_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9_000_000 / 8,
    "uploadThroughput": 1_500_000 / 8,
}

STOCK_PAGE = """<!doctype html>
<html data-state="loading"><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.js"}'>
import js
js.document.documentElement.dataset.state = "playing"
</script>"""

# Notes when the frame that shows the cards is drawn, when the game is playable, and Python's heap.
PROBE = """
window.probe = {};
new MutationObserver(() => {
  const { painted, state } = document.documentElement.dataset;
  if (painted !== undefined) {
    requestAnimationFrame(() => setTimeout(() => (probe.cards ??= performance.now())));
  }
  if (state && state !== "loading") queueMicrotask(() => (probe.playable ??= performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["data-painted", "data-state"] });

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  probe.memory ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
};
"""

BYTES_BEFORE_PLAYABLE = """() => performance.getEntries()
  .filter((entry) => entry.encodedBodySize && entry.startTime < probe.playable)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def write_stock_site(folder):
    """An empty PyScript page on the same two releases, exactly as npm publishes them."""
    packages = node_modules()
    shutil.copytree(packages / "@pyscript/core/dist", folder / "assets/pyscript")
    pyodide = shutil.copytree(packages / "pyodide", folder / "assets/pyodide")
    (pyodide / "pyodide.mjs").replace(pyodide / "pyodide.js")
    (folder / "index.html").write_text(STOCK_PAGE)


def load(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_selector(PLAYABLE, state="attached", timeout=120_000)
    return page.evaluate("probe.playable") / 1000


def first_visit(playwright, url):
    with contextlib.closing(launch_chromium(playwright)) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.add_init_script(PROBE)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        playable = load(page, url)
        page.wait_for_timeout(1000)  # A download is listed only once it ends.
        return {
            "megabytes": page.evaluate(BYTES_BEFORE_PLAYABLE) / 1e6,
            "cards": page.evaluate("probe.cards") / 1000,
            "playable": playable,
        }


def open_profile(playwright, folder):
    """A browser whose caches are on disk, as a player's are."""
    context = playwright.chromium.launch_persistent_context(folder, **chromium_options())
    context.add_init_script(PROBE)
    return context


def warm_start(profile, url, then=None):
    with contextlib.closing(profile.new_page()) as page:
        page.wait_for_timeout(1000)  # Opening a tab, and closing the last, are not the page's work.
        seconds = load(page, url)
        devtools = profile.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        python = page.evaluate("probe.memory?.buffer.byteLength ?? NaN")
        if then:
            then(page)
        memory = python + heap["usedSize"] + heap["embedderHeapUsedSize"]
        return {"seconds": seconds, "megabytes": memory / 1e6}


def become_a_veteran(page):
    wait_for_offline(page)
    page.goto(page.url.partition("?")[0] + "licences.txt")  # The game saves as it is left.
    page.evaluate("(items) => { Object.assign(localStorage, items); }", veteran_storage())


def check_the_history_is_there(page):
    moves = page.inner_text("#moves")
    if int(moves.replace(",", "")) < 5000:
        raise SystemExit(f"The veteran's game was not resumed: it shows {moves} moves.")


def medians(samples):
    return {name: median(sample[name] for sample in samples) for name in samples[0]}


def measure(scratch, runs):
    build_site(scratch / "site")
    write_stock_site(scratch / "stock")
    for path in (scratch / "site").rglob("*.*"):
        gzipped(path.read_bytes())  # A real host has them compressed already.
    with (
        sync_playwright() as playwright,
        serve(scratch / "site", compress=True) as game,
        serve(scratch / "stock", compress=True) as stock,
    ):
        figures = {"first": medians([first_visit(playwright, game.url) for _ in range(runs)])}
        visitors = {
            "stock": (stock.url, None, None),
            "new": (game.url, wait_for_offline, None),
            "veteran": (f"{game.url}?{DEAL_QUERY}", become_a_veteran, check_the_history_is_there),
        }
        profiles = {
            name: open_profile(playwright, scratch / f"{name}-profile") for name in visitors
        }
        for name, (url, *steps) in visitors.items():
            for step in steps:  # Two visits: Chromium keeps compiled scripts from the second on.
                warm_start(profiles[name], url, step)
        samples = {name: [] for name in visitors}
        for _ in range(runs):  # In turns, so that a busy spell slows all alike.
            for name, (url, *_) in visitors.items():
                samples[name].append(warm_start(profiles[name], url))
    return figures | {name: medians(taken) for name, taken in samples.items()}


def report(first, stock, new, veteran):
    def against(ours, theirs, unit):
        return f"{ours:.2f} {unit} against {theirs:.2f} {unit}: {ours / theirs:.2f}"

    rows = {
        "Downloaded before the first move, gzipped": f"{first['megabytes']:.2f} MB",
        "Cards visible, against playable": against(first["cards"], first["playable"], "s"),
        "Warm start, against stock PyScript": against(new["seconds"], stock["seconds"], "s"),
        "Veteran's start, against a new player's": against(veteran["seconds"], new["seconds"], "s"),
        "Veteran's memory, against a new player's": against(
            veteran["megabytes"], new["megabytes"], "MB"
        ),
    }
    for label, figure in rows.items():
        print(f"{label:<44}{figure}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runs", type=int, default=11, help="each figure is the median of this many"
    )
    with tempfile.TemporaryDirectory() as folder:
        report(**measure(Path(folder), parser.parse_args().runs))
