"""How fast the page answers a finger and a request for a hint.

python -m tests.benchmarks.responding [--beside SITE]

With `--beside`, the taps of another build are measured in turn with this one's.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.coach.facts.findings import BUDGETS
from engine.cards import card_text
from engine.rules import legal_moves
from tests.support.boards import NINETEEN_CARDS
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table, address_of
from tests.support.tabs import winnable_mid_games

THROTTLE = 4
PRESS_SECONDS = 0.06
HINT_POSITIONS = 100
ROUNDS = 4

# A capturing listener runs before the game's, and one added later on the window runs after it.
PROBES = """() => {
    window.times = { drag: [], handled: [], painted: [], hint: [], long: [] };
    let began;
    addEventListener("pointermove", () => (began = performance.now()), true);
    addEventListener("pointermove", () => times.drag.push(performance.now() - began));
    // A message posted from an animation frame arrives once that frame has been painted.
    const afterPaint = (done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
    });
    addEventListener("pointerup", (event) => {
        times.handled.push(performance.now() - event.timeStamp);
        afterPaint(() => times.painted.push(performance.now() - event.timeStamp));
    });
    let asked;
    addEventListener("keydown", (event) => (asked = event.timeStamp), true);
    new MutationObserver(() => {
        if (document.querySelector("[data-hint]")) times.hint.push(performance.now() - asked);
    }).observe(document.body, { subtree: true, attributeFilter: ["data-hint"] });
    new PerformanceObserver((tasks) => times.long.push(
        ...tasks.getEntries().filter((task) => task.startTime >= asked).map((t) => t.duration),
    )).observe({ type: "longtask" });
    window.forgetKey = () => (asked = Infinity);
}"""


def percentile(values, which):
    return quantiles(values, n=100, method="inclusive")[which - 1]


def open_table(browser, url, address):
    table = Table(browser.new_context(**PHONE, service_workers="block").new_page(), url)
    table.open(address).page.keyboard.press("Escape")  # The worker waits for a sign of a player.
    table.page.wait_for_selector("html[data-solver=worker]", state="attached")
    table.page.evaluate(PROBES)
    return table


def measure_touch(browser, url):
    table = open_table(browser, url, address_of(NINETEEN_CARDS))
    page = table.page
    page.wait_for_selector("#subtitle:has-text('Par')")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    for name in ("KS", "4H", "QC"):  # Runs of twelve, three and one.
        x, y = table.strip(name)
        table.touch("Start", (x, y))
        for step in range(1, 150):
            table.touch("Move", (20 + step * 7 % 350, y + 20 - step))
        table.touch("Cancel")
    for pack_place in range(1, 5):
        table.follow(f"?pack=easy&n={pack_place}")
        for turn in range(30):
            position = table.position
            moves = legal_moves(position)
            if not moves or turn % 6 == 5:
                table.follow(f"?pack=medium&n={pack_place * 30 + turn}")
                continue
            table.touch("Start", table.strip(card_text(position.head(moves[turn % len(moves)]))))
            time.sleep(PRESS_SECONDS)
            table.touch("End")
            table.settle()
    times = page.evaluate("times")
    page.context.close()
    return times


def report_touch(browser, urls):
    """The builds take turns, so that a change in the machine's speed falls on both."""
    runs = [[measure_touch(browser, url) for url in urls] for _ in range(ROUNDS)]
    print(f"At {THROTTLE}x CPU throttle: median and 95th percentile")
    for name, label in (
        ("drag", "drag handlers"),
        ("handled", "taps, from lifting until the cards are set moving"),
        ("painted", "taps, from lifting until that frame is painted"),
    ):
        samples = ([t for run in build for t in run[name]] for build in zip(*runs, strict=True))
        (middle, slow), *others = ((median(times), percentile(times, 95)) for times in samples)
        ratios = "".join(f"; {middle / m:.2f} and {slow / s:.2f} of the other's" for m, s in others)
        print(f"  {label}: {middle:.1f} and {slow:.1f} ms{ratios}", flush=True)


def measure_hints(browser, url, pause):
    positions = list(winnable_mid_games(HINT_POSITIONS, max_states=BUDGETS[0]))
    table = open_table(browser, url, "?pack=easy&n=1")
    page = table.page
    page.keyboard.press("h")  # From now on the game prepares hints.
    page.wait_for_selector("[data-hint]")
    page.evaluate("times.hint = []; times.long = []")
    for position in positions:
        page.evaluate("forgetKey()")
        table.follow(address_of(position), settle=False)
        page.wait_for_timeout(1000 * pause)
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]")
        table.settle()
    times = page.evaluate("times")
    page.context.close()
    hints = times["hint"]
    print(
        f"First hints in {len(hints)} positions, asked after {pause} s: "
        f"median {median(hints):.0f} ms, 99th percentile "
        f"{percentile(hints, 99):.0f} ms, slowest {max(hints):.0f} ms; "
        f"main-thread tasks over 50 ms: {len(times['long'])}"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--beside", type=Path)
    beside = parser.parse_args().beside
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder) / "site")
        browser = launch_chromium(playwright)
        with serve(site) as host, serve(beside or site) as other:
            report_touch(browser, [host.url, other.url] if beside else [host.url])
            measure_hints(browser, host.url, pause=0)
            measure_hints(browser, host.url, pause=2)


if __name__ == "__main__":
    main()
