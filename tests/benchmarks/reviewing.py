"""How soon the page has the summary of a long game, and how soon it has refined it.

python -m tests.benchmarks.reviewing
"""

import tempfile
from itertools import count, islice
from pathlib import Path
from time import perf_counter

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.deals import kinds, links
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table
from tests.support.coaching import careless_game

GAMES = 4
LEAST_MOVES = 100


def long_wins():
    games = (careless_game(seed) for seed in count())
    return (game for game in games if game.status == "won" and game.move_count >= LEAST_MOVES)


def measure(table, game):
    began = perf_counter()
    table.follow(f"?{links.replay_address(kinds.custom(game.start), game)}", settle=False)
    table.page.locator("[data-action=watch-replay]").click()
    table.page.locator("#review").get_by_role("button", name="Summary").click()
    table.page.wait_for_selector("#review-status[data-sketched]", state="attached")
    sketched = perf_counter() - began
    table.page.wait_for_selector("#review-status:not(:has-text('closer look'))", state="attached")
    refined = perf_counter() - began
    print(f"{game.move_count} moves: summary in {sketched:.1f} s, refined in {refined:.1f} s")
    table.page.keyboard.press("Escape")


def main():
    games = list(islice(long_wins(), GAMES))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder) / "site")
        with serve(site) as host, launch_chromium(playwright) as browser:
            page = browser.new_context(**PHONE, service_workers="block").new_page()
            page.set_default_timeout(120_000)
            table = Table(page, host.url).open("?pack=easy&n=1")
            table.press("Hint")  # The worker is warm, as it is after a game with a hint.
            page.wait_for_selector("[data-goal]")
            for game in games:
                measure(table, game)


if __name__ == "__main__":
    main()
