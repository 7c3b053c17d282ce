"""Prints the start-up figures of docs/figures.md: python -m tests.benchmarks.startup

With --beside, it compares the game with another built site, such as the last release.
"""

import argparse
import contextlib
import shutil
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from app.bundle.node import node_modules
from app.bundle.site import build_site
from tests.benchmarks.veteran import DEAL_QUERY, fill, veteran_storage
from tests.support.browser.harness import (
    PLAYABLE,
    chromium_options,
    gzipped,
    launch_chromium,
    serve,
    set_speed,
)
from tests.support.browser.table import Table
from tests.support.browser.visits import (
    RECORD_EVENTS,
    ask_for_a_hint,
    make_a_move,
    wait_for_offline,
    wait_for_update,
)

# Megabits a second, latency in milliseconds, and how many times slower the processor is.
FIRST_VISITS = {
    "9 Mbit/s": (9, 60, 1),
    "1.6 Mbit/s": (1.6, 150, 1),
    "9 Mbit/s, processor 4x slower": (9, 60, 4),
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


def first_visit(playwright, url, megabits=9, latency_ms=60, slowdown=1):
    with contextlib.closing(launch_chromium(playwright)) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.add_init_script(PROBE)
        devtools = page.context.new_cdp_session(page)
        set_speed(devtools, megabits, latency_ms)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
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
    fill(page, page.url.partition("?")[0], veteran_storage())


def check_the_history_is_there(page):
    moves = page.inner_text("#moves")
    if int(moves.replace(",", "")) < 5000:
        raise SystemExit(f"The veteran's game was not resumed: it shows {moves} moves.")


def medians(samples):
    return {name: median(sample[name] for sample in samples) for name in samples[0]}


def in_turns(runs, takers):
    """The medians of what each function measures, in turns so that a busy spell slows all alike."""
    samples = [{name: take() for name, take in takers.items()} for _ in range(runs)]
    return {name: medians([sample[name] for sample in samples]) for name in takers}


def warm_starts(playwright, scratch, runs, visitors):
    """`visitors` gives for each name an address, and what to do on each of two earlier visits."""
    takers = {}
    for name, (url, *steps) in visitors.items():
        profile = open_profile(playwright, scratch / f"{name}-profile")
        for step in steps:  # Two visits: Chromium keeps compiled scripts from the second on.
            warm_start(profile, url, step)
        takers[name] = partial(warm_start, profile, url)
    return in_turns(runs, takers)


def compress_ahead(*folders):
    """A real host has its files compressed already."""
    for folder in folders:
        for path in folder.rglob("*.*"):
            if path.is_file():
                gzipped(path.read_bytes())


def show(label, ours, theirs, unit):
    print(
        f"{label:<48}{ours:.2f} {unit} against {theirs:.2f} {unit}: {ours / theirs:.2f}", flush=True
    )


def update_from(playwright, other_site, site):
    """Megabytes fetched by a player of the other site, whose game must then go on offline."""
    with serve(other_site, compress=True) as host, launch_chromium(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(RECORD_EVENTS)
        table = Table(page, host.url).open("?deal=1")
        wait_for_offline(page)
        make_a_move(table)
        in_progress = table.position
        host.folder = site
        host.sent.clear()
        page.evaluate("freecell.lookForUpdate()")
        wait_for_update(page)
        ask_for_a_hint(table)  # The page that was open still has its own solver.
        host.reachable = False
        table.open()
        is_new = page.evaluate("BUILD.id") in (site / "index.html").read_text(encoding="utf-8")
        if not is_new or table.position != in_progress:
            raise SystemExit("The update did not take over the game in progress.")
        ask_for_a_hint(table)
        return sum(size for _, size in host.sent) / 1e6


def compare(scratch, site, other_site, runs):
    compress_ahead(site, other_site)
    with (
        sync_playwright() as playwright,
        serve(site, compress=True) as ours,
        serve(other_site, compress=True) as theirs,
    ):
        urls = {"ours": ours.url, "theirs": theirs.url}
        for label, conditions in FIRST_VISITS.items():
            takers = {
                n: partial(first_visit, playwright, url, *conditions) for n, url in urls.items()
            }
            # The slowest line takes the longest, and varies the least.
            first = in_turns(1 if conditions[0] < 2 else runs, takers).values()
            show(f"Playable at {label}", *(taken["playable"] for taken in first), "s")
        show("Downloaded before the first move", *(taken["megabytes"] for taken in first), "MB")
        visitors = {name: (url, wait_for_offline, None) for name, url in urls.items()}
        warm = warm_starts(playwright, scratch, 2 * runs + 1, visitors).values()
        show("Warm start", *(taken["seconds"] for taken in warm), "s")
        print(f"{'Downloaded by an update':<48}{update_from(playwright, other_site, site):.2f} MB")


def measure(scratch, site, runs):
    write_stock_site(scratch / "stock")
    compress_ahead(site)
    with (
        sync_playwright() as playwright,
        serve(site, compress=True) as game,
        serve(scratch / "stock", compress=True) as stock,
    ):
        first = medians([first_visit(playwright, game.url) for _ in range(runs)])
        visitors = {
            "stock": (stock.url, None, None),
            "new": (game.url, wait_for_offline, None),
            "veteran": (f"{game.url}?{DEAL_QUERY}", become_a_veteran, check_the_history_is_there),
        }
        stock, new, veteran = warm_starts(playwright, scratch, runs, visitors).values()
    print(f"{'Downloaded before the first move':<48}{first['megabytes']:.2f} MB")
    show("Cards visible, against playable", first["cards"], first["playable"], "s")
    show("Warm start, against stock PyScript", new["seconds"], stock["seconds"], "s")
    show("Veteran's start, against a new player's", veteran["seconds"], new["seconds"], "s")
    show("Veteran's memory, against a new player's", veteran["megabytes"], new["megabytes"], "MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each figure is a median of this many")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="the site to compare with")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        build_site(site := scratch / "site")
        if arguments.beside:
            compare(scratch, site, arguments.beside, arguments.runs)
        else:
            measure(scratch, site, arguments.runs)


if __name__ == "__main__":
    main()
