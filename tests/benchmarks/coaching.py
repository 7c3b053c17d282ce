"""Checks the coach's words against a second FreeCell, over many games.

python -m tests.benchmarks.coaching [GAMES]
"""

import sys
from collections import Counter
from statistics import mean

from app.play.coach.facts.findings import BUDGETS, Question, trace_loss, with_finding
from app.play.coach.solving.answers import answer
from dailies.schedule import VARIANT_PACKS
from dailies.variant_packs.shipped import PACK_DEALS
from engine.deals import numbered_deal
from solver import solve
from solver.efforts import finish
from tests.support.coaching import follow_hints, lost_games, read_cause, read_loss
from tests.support.tabs import Tab

_FIRST_DEAL = 700_001
_MOST_TABLES = 100_000


def hints(games):
    for cells in (4, 3, 2):
        told, lengths, number = [], [], _FIRST_DEAL
        while len(lengths) < (games if cells == 4 else games // 4):
            start = numbered_deal(number := number + 1, cells)
            if solve(start, max_states=BUDGETS[0]).verdict == "solved":
                tab = Tab.on(start).set("auto_play", len(lengths) % 4 != 3)
                told += follow_hints(tab)
                lengths.append(tab.state.game.move_count)
        hard = sum("hard spot" in text for text in told) / len(told)
        print(
            f"{len(lengths)} games with {cells} cells won by hints alone, in {mean(lengths):.1f} "
            f"moves; {len(told):,} plans are true, {hard:.1%} at a hard spot",
            flush=True,
        )


def other_rules(games):
    for name, pack in VARIANT_PACKS.items():
        starts = (pack.position(entry.deal) for entry in PACK_DEALS[name][:games])
        hints_given = sum(len(follow_hints(Tab.on(start))) for start in starts)
        print(
            f"{name}: {games} deals won by hints alone; {hints_given:,} plans are true", flush=True
        )


def causes(games, cells):
    explained = checked = pages = 0
    for game in lost_games(games, cells):
        position = _after_losing_move(game)
        if position is None or not finish(answer(Question(position, "cause", BUDGETS[0]))).cause:
            continue
        explained += 1
        if read := read_cause(Tab.on(position), _MOST_TABLES):
            checked, pages = checked + 1, pages + len(read)
    print(
        f"{games} games lost with {cells} cells: {explained} have a cause within the first budget"
    )
    print(f"  {checked} are small enough for the second opinion; their {pages} pages are true")


def losses(games):
    """`read_loss` has the second opinion check each sentence."""
    read = [read_loss(game) for cells in (2, 3, 4) for game in lost_games(-(-games // 3), cells)]
    kinds = Counter(kind for _, kind in read if kind)
    plans = sum(comparison is not None for comparison, _ in read)
    print(f"{len(read)} games lost with 2 to 4 cells: {plans} are told as plans, and")
    print(f"  {kinds.total()} have an obstacle, all true: {dict(kinds.most_common())}", flush=True)


def _after_losing_move(game):
    findings = {}
    while (loss := trace_loss(findings, game, BUDGETS[0])).to_probe is not None:
        question = Question(game.position_at(loss.to_probe), "fast", BUDGETS[0])
        findings = with_finding(findings, question.position, finish(answer(question)))
    return game.position_at(loss.first_lost) if loss.is_exact else None


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    hints(count)
    losses(count)
    other_rules(count // 10)
    causes(count, cells=4)
    for fewer in (3, 2):
        causes(count // 4, fewer)
