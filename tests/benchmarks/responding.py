"""How fast the page answers a finger and a request for a hint.

python -m tests.benchmarks.responding
"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.coach.findings import BUDGETS
from engine.cards import card_text
from engine.rules import legal_moves
from tests.support.boards import NINETEEN_CARDS
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table, address_of
from tests.support.tabs import winnable_mid_games

THROTTLE = 4
PRESS_SECONDS = 0.06
HINT_POSITIONS = 200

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
    print(f"At {THROTTLE}x CPU throttle")
    for name, label in (
        ("drag", "drag handlers"),
        ("handled", "taps, from lifting until the page is updated"),
        ("painted", "taps, from lifting until that frame is painted"),
    ):
        print(
            f"  {len(times[name])} {label}: median {median(times[name]):.1f} ms, "
            f"95th percentile {percentile(times[name], 95):.1f} ms"
        )


def measure_hints(browser, url):
    positions = list(winnable_mid_games(HINT_POSITIONS, max_states=BUDGETS[0]))
    table = open_table(browser, url, "?pack=easy&n=1")
    page = table.page
    for position in positions:
        page.evaluate("forgetKey()")
        # The key follows at once, so that the background search for par cannot answer first.
        table.follow(address_of(position), settle=False)
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]")
        table.settle()
    times = page.evaluate("times")
    hints = times["hint"]
    print(
        f"First hints in {len(hints)} positions: median {median(hints):.0f} ms, 99th percentile "
        f"{percentile(hints, 99):.0f} ms, slowest {max(hints):.0f} ms; "
        f"main-thread tasks over 50 ms: {len(times['long'])}"
    )


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder) / "site")
        browser = launch_chromium(playwright)
        with serve(Path(folder) / "site") as host:
            measure_touch(browser, host.url)
            measure_hints(browser, host.url)


if __name__ == "__main__":
    main()
