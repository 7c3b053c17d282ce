"""Checks the coach's words against a second FreeCell, over many games.

python -m tests.benchmarks.coaching [GAMES]
"""

import sys
from collections import Counter
from statistics import median

from app.play.coach.answers import answer
from app.play.coach.findings import BUDGETS, Question, trace_loss, with_finding
from dailies.schedule import VARIANT_PACKS
from dailies.variant_packs.shipped import PACK_DEALS
from engine.deals import numbered_deal
from solver import solve
from solver.efforts import finish
from tests.support.coaching import follow_hints, lost_games, read_cause, read_obstacle
from tests.support.tabs import Tab

_FIRST_DEAL = 700_001
_MOST_TABLES = 100_000


def hints(games):
    distances, number = [], _FIRST_DEAL
    for game in range(games):
        while (
            solve(
                start := numbered_deal(number := number + 1, 2 + game % 3), max_states=BUDGETS[0]
            ).verdict
            != "solved"
        ):
            continue
        tab = Tab.on(start).set("auto_play", game % 4 != 3)
        distances += [distance for _, distance in follow_hints(tab)]
    ahead = [distance for distance in distances if distance]
    print(f"{games} games won by hints alone; {len(distances):,} hints and as many nudges are true")
    for name, sample in (("all hints", distances), ("hints with a move to find", ahead)):
        near = sum(distance <= 8 for distance in sample) / len(sample)
        print(
            f"  {name}: goal within 8 moves {near:.1%}, median {median(sample)}, most {max(sample)}"
        )


def other_rules(games):
    for name, pack in VARIANT_PACKS.items():
        starts = (pack.position(entry.deal) for entry in PACK_DEALS[name][:games])
        hints_given = sum(len(follow_hints(Tab.on(start))) for start in starts)
        print(
            f"{name}: {games} deals won by hints alone; {hints_given:,} hints are true", flush=True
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


def obstacles(games):
    """`read_obstacle` has the second opinion check each sentence."""
    read = [
        read_obstacle(game) for cells in (2, 3, 4) for game in lost_games(-(-games // 3), cells)
    ]
    kinds = Counter(kind for kind, _ in filter(None, read))
    print(f"{len(read)} games lost with 2 to 4 cells: {kinds.total()} have an obstacle, all true")
    print(f"  {dict(kinds.most_common())}")


def _after_losing_move(game):
    findings = {}
    while (loss := trace_loss(findings, game, BUDGETS[0])).to_probe is not None:
        question = Question(game.position_at(loss.to_probe), "fast", BUDGETS[0])
        findings = with_finding(findings, question.position, finish(answer(question)))
    return game.position_at(loss.first_lost) if loss.is_exact else None


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    obstacles(count)
    other_rules(count // 2)
    hints(count)
    causes(count, cells=4)
    for fewer in (3, 2):
        causes(count // 4, fewer)
