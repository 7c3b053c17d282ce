"""Prints the figures of docs/figures.md: python -m tests.benchmarks.long_record [--files]

With --files it also exports and imports 100,000 games.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from app.bundle.site import build_site
from app.play.registry.index import feature_index
from app.play.scene import Action
from tests.benchmarks.veteran import fill, veteran_storage
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table
from tests.support.devices import Memory

# From a button's click until the page is updated and laid out, in milliseconds.
RUN = """([command, value]) => {
    const button = document.body.appendChild(document.createElement("button"));
    Object.assign(button.dataset, { action: command, value });
    const began = performance.now();
    button.click();
    button.remove();
    document.body.offsetHeight;
    return performance.now() - began;
}"""
PLAYABLE_AT = """new MutationObserver(() => {
    const { state } = document.documentElement.dataset;
    if (state === "playing") window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
# A list that has to look through the whole record, and finds nothing.
RARE_GAMES = Action.dialog("", "history", outcome="discarded").value
ROUNDS = 7


def table_with(browser, url, device):
    page = browser.new_page(**PHONE, reduced_motion="reduce")
    fill(page, url, device)
    page.add_init_script(PLAYABLE_AT)
    return Table(page, url).open("?pack=easy&n=1")


def measure(table, place, figures):
    page = table.open(f"?pack=easy&n={place}").page
    figures["Start-up"].append(page.evaluate("playableAt"))
    page.wait_for_timeout(5000)  # The record is read in the background, and the solver starts.
    page.keyboard.type("1f2f")
    for command in ("undo", "redo") * 15:
        figures["A move"].append(page.evaluate(RUN, [command, ""]))
    opening = []
    for name in (*feature_index().dialogs, RARE_GAMES):
        opening.append(page.evaluate(RUN, ["dialog", name]))
        page.evaluate(RUN, ["dialog", ""])
    figures["The slowest dialog"].append(max(opening))
    figures["A new deal"].append(page.evaluate(RUN, ["open", f"pack=hard&n={place}"]))
    page.goto("about:blank")


def carry(browser, url, games):
    old, new = (table_with(browser, url, device) for device in (veteran_storage(games), Memory()))
    began = time.perf_counter()
    with old.page.expect_download(timeout=300_000) as download:
        old.page.evaluate(RUN, ["export", ""])
    file, exported = download.value.path(), time.perf_counter()
    new.page.set_input_files("#import-file", file)
    expect(new.page.locator("#message")).to_contain_text("Imported", timeout=300_000)
    print(f"{file.stat().st_size / 1e6:.0f} MB exported in {exported - began:.0f} s")
    print(f"{new.message} That took {time.perf_counter() - exported:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = os.environ.get("FREECELL_SITE")
        if site is None:
            build_site(site := Path(scratch) / "site")
        with serve(site) as host:
            chromium, stored = launch_chromium(playwright), veteran_storage()
            tables = [table_with(chromium, host.url, device) for device in (stored, Memory())]
            names = ("Start-up", "A move", "The slowest dialog", "A new deal")
            long, none = ({name: [] for name in names} for _ in tables)
            for place in range(2, 2 + ROUNDS):
                for table, figures in zip(tables, (long, none), strict=True):
                    measure(table, place, figures)
            print(f"The log holds {sum(map(len, stored.pages.values())) / 1e6:.1f} MB of text")
            for name in names:
                ours, empty = median(long[name]), median(none[name])
                print(
                    f"{name:<20}{ours:7.1f} ms, and {empty:7.1f} with no record: {ours / empty:.2f}"
                )
            if "--files" in sys.argv:
                carry(chromium, host.url, 100_000)
