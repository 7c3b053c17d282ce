"""Prints the figures of docs/figures.md: python -m tests.benchmarks.long_record"""

import os
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.registry.index import feature_index
from app.play.scene import Action
from tests.benchmarks.veteran import veteran_storage
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table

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
IDLE_SECONDS = 5
LONGEST_REVIEW_SECONDS = 120
# A list that has to look through the whole record, and finds nothing.
RARE_GAMES = Action.dialog("", "history", outcome="discarded").value


def measure(browser, url, storage):
    page = browser.new_page(**PHONE, reduced_motion="reduce", service_workers="block")
    page.goto(url + "licences.txt")
    page.evaluate("(items) => { Object.assign(localStorage, items); }", storage)
    Table(page, url).open("?pack=easy&n=1")
    page.wait_for_timeout(5000)  # The record is read in the background, and the solver starts.
    opening, dealing = {}, []
    for place in range(2, 7):
        page.keyboard.type("1f")
        for name in (*feature_index().dialogs, RARE_GAMES):
            opening.setdefault(name, []).append(page.evaluate(RUN, ["dialog", name]))
            page.evaluate(RUN, ["dialog", ""])
        page.keyboard.type("2f")
        dealing.append(page.evaluate(RUN, ["open", f"pack=easy&n={place}"]))
    page.keyboard.type("1f")
    page.evaluate(RUN, ["dialog", "statistics"])
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    # The last twenty games are reviewed first, and then the page should come to rest.
    for waited in range(0, LONGEST_REVIEW_SECONDS, IDLE_SECONDS):
        before = script_seconds(devtools)
        page.wait_for_timeout(1000 * IDLE_SECONDS)
        idle = 1000 * (script_seconds(devtools) - before) / IDLE_SECONDS
        resting = f"{idle:.1f} ms a second, after {waited} s"
        if idle < 1:
            break
    page.close()
    slowest = max(opening, key=lambda name: max(opening[name]))
    return {
        "The slowest opening of any dialog": f"{max(opening[slowest]):.0f} ms ({slowest})",
        "The slowest dialog's median": f"{max(map(median, opening.values())):.0f} ms",
        "A new deal, median and slowest": f"{median(dealing):.0f} and {max(dealing):.0f} ms",
        "Script time with Statistics open": resting,
    }


def script_seconds(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = os.environ.get("FREECELL_SITE")
        if site is None:
            build_site(site := Path(scratch) / "site")
        with serve(site) as host:
            chromium, stored = launch_chromium(playwright), veteran_storage()
            print(
                f"The long record takes {sum(map(len, [*stored, *stored.values()])):,} characters"
            )
            long, none = (measure(chromium, host.url, storage) for storage in (stored, {}))
        for label in long:
            print(f"{label:<36}{long[label]:<32}with no record: {none[label]}")
