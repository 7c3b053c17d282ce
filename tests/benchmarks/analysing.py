"""How soon the analysis board has its verdicts, whether fc-solve agrees, and the cost of a step.

python -m tests.benchmarks.analysing [SITE]
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from app.bundle.site import build_site
from app.play.coach.facts.choosing import PLAN_BUDGET
from app.play.coach.solving.protocol import Searching, read_question, read_reply
from app.play.deals import kinds
from app.play.features.review import tree_text, verdicts
from app.play.features.review.outline import Outline
from engine.boards import format_board
from engine.deals import microsoft_deal
from engine.game import Game
from engine.rules import is_stuck, is_won, legal_moves
from tests.benchmarks.proving import peer_verdict
from tests.support.browser.harness import launch_chromium, serve
from tests.support.browser.table import PHONE, Table
from tests.support.coaching import careless_game

GAMES, TREE_MOVES, STEPS = 100, 2_000, 40

# Notes all that passes to and from the solver, and when the panel first shows a verdict.
LISTEN = """
window.heard = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (text) {
    const note = (way, said) => said && typeof said == "string"
        && heard.push([way, said, performance.now()]);
    if (!this.isHeard) this.addEventListener("message", (event) => note("reply", event.data));
    this.isHeard = true;
    note("question", text);
    post.apply(this, arguments);
};"""
OPEN = """() => new Promise((done) => {
    const began = performance.now();
    document.querySelector("[data-action=open-analysis]").click();
    const look = () => document.querySelector("#review h2[data-verdict]")
        ? done([began, performance.now() - began]) : setTimeout(look, 2);
    look();
})"""
TIME_KEY = """(key) => {
    const began = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return performance.now() - began;
}"""


def middles():
    games = (careless_game(seed) for seed in range(GAMES))
    return [game.position_at(game.cursor // 2) for game in games]


def measure(table, position):
    """The milliseconds until its verdict and until those of its moves, and all those verdicts."""
    page = table.page
    table.follow(f"?{kinds.custom(position).query}#analysis", settle=False)
    page.wait_for_selector("[data-action=open-analysis]")
    began, first = page.evaluate(OPEN)
    found = {position: page.locator("#review h2").get_attribute("data-verdict")}
    wanted = verdicts.outcomes(position, auto_play=True).values()
    wanted = {after for after in wanted if not (is_stuck(after) or is_won(after))}
    asked, last = {}, first
    while wanted and found[position] != "impossible":
        page.wait_for_timeout(100)
        for way, text, at in page.evaluate("heard.splice(0)"):
            if way == "question":
                asked.update([read_question(text)])
                continue
            number, reply = read_reply(text)
            question = asked.get(number)
            if isinstance(reply, Searching) or not question or question.position not in wanted:
                continue
            if reply.verdict != "unknown" or question.budget > PLAN_BUDGET:
                found[question.position], last = reply.verdict, at - began
                wanted.remove(question.position)
    page.keyboard.press("Escape")
    print(f"{len(found)} verdicts: {first:.0f} ms, {last:.0f} ms", file=sys.stderr)
    return first, last, found


def large_tree():
    chance, tree = random.Random(1), Game(microsoft_deal(617))
    while tree.cursor < STEPS or len(Outline.of(tree).rows) < TREE_MOVES:
        tree = tree.on_line(chance.randrange(len(tree.lines))).at(chance.randrange(STEPS))
        for _ in range(STEPS):
            moves = legal_moves(tree.position)
            tree = tree.play(chance.choice(moves)) if moves else tree
    return tree


def time_steps(table):
    def timed(key):
        table.page.wait_for_timeout(60)
        return table.page.evaluate(TIME_KEY, key)

    table.follow("?ms=617", settle=False)
    table.page.keyboard.type("1f")
    in_play = median(timed(key) for key in "ur" * (STEPS // 2))
    table.follow(f"?{tree_text.address_of(kinds.microsoft(617), large_tree())}", settle=False)
    table.page.evaluate(OPEN)
    on_board = median(timed(key) for key in "u" * (STEPS // 2) + "r" * (STEPS // 2))
    print(f"A step: {on_board:.1f} ms in {TREE_MOVES:,} moves, {in_play:.1f} ms in play")


def second_verdict(position):
    """fc-solve's complete search is slow to find a win, so a quick one is tried first."""
    board, command = format_board(position), ["fc-solve", "-l", "lg", "-mi", "200000"]
    report = subprocess.run(command, input=board, text=True, capture_output=True).stdout
    return "solved" if "This game is solveable." in report else peer_verdict(board, 4, "freecell")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(sys.argv[1] if sys.argv[1:] else folder + "/site")
        if not sys.argv[1:]:
            build_site(site)
        with serve(site) as host, launch_chromium(playwright) as browser:
            page = browser.new_context(**PHONE, service_workers="block").new_page()
            page.add_init_script(LISTEN)
            table = Table(page, host.url).open("?pack=easy&n=1")
            table.press("Hint")  # The worker is warm, as it is after a game with a hint.
            page.wait_for_selector("[data-goal]")
            time_steps(table)
            page.keyboard.press("Escape")
            firsts, lasts, founds = zip(*(measure(table, at) for at in middles()), strict=True)
    for name, times in (("The verdict", firsts), ("All moves", lasts)):
        print(f"{name}: median {median(times):.0f} ms, 9 in 10 by {quantiles(times, n=10)[-1]:.0f}")
    pairs = (
        (verdict, second_verdict(position))
        for found in founds
        for position, verdict in found.items()
    )
    print("Ours and fc-solve's:", dict(Counter(pairs)))


if __name__ == "__main__":
    main()
