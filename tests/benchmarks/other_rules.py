"""Verdicts under other rules, against outside answers: python -m tests.benchmarks.other_rules TABLE

Baker's Game is compared with the complete search of fc-solve, from Debian's freecell-solver-bin.
One cell and no cells are compared with TABLE, which is Theodore Pringle's: each line has a
Microsoft deal and the fewest cells that win it. Every win is replayed through the engine.
"""

import argparse
import shutil
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median
from time import process_time

from engine.boards import format_board
from engine.deals import microsoft_deal
from engine.rules import is_won, replay
from engine.variants import BAKERS
from solver import solve
from tests.benchmarks.proving import PEER, peer_verdict


def compare(title, positions, expected):
    """Print one row, and return the number of verdicts that are wrong."""
    tally, times = Counter(), []
    for number, position in positions:
        started = process_time()
        verdict, moves, _ = solve(position)
        times.append((process_time() - started) * 1000)
        tally[verdict] += 1
        is_replayed = is_won(replay(position, moves)) == (verdict == "solved")
        if verdict != "unknown" and not (is_replayed and verdict == expected(number, position)):
            tally["wrong"] += 1
            print(f"ms:{number}: {verdict} is not confirmed")
    counts = " | ".join(f"{tally[key]:,}" for key in ("solved", "impossible", "unknown", "wrong"))
    print(f"| {title} | {counts} | {median(times):.1f} | {mean(times):.1f} |", flush=True)
    return tally["wrong"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, metavar="TABLE")
    parser.add_argument("--first", type=int, default=1, help="the first deal of the shorter rows")
    arguments = parser.parse_args()
    if not shutil.which(PEER[0]):
        parser.error("fc-solve is missing: apt-get install freecell-solver-bin")
    fewest = dict(map(int, line.split()) for line in arguments.table.read_text().splitlines())

    def by_table(number, position):
        return "solved" if fewest[number] <= len(position.cells) else "impossible"

    def by_peer(number, position):
        return peer_verdict(format_board(position), len(position.cells), position.rules.name)

    def deals(first, count, *how):
        return ((number, microsoft_deal(number, *how)) for number in range(first, first + count))

    print("| Rules | Solved | Impossible | Unknown | Not confirmed | Median ms | Mean ms |")
    print("|---|---|---|---|---|---|---|")
    wrong = compare("Baker's Game", deals(arguments.first, 1000, 4, BAKERS), by_peer)
    wrong += compare("One cell", deals(arguments.first, 2000, 1), by_table)
    wrong += compare("No cells", deals(1, 32_000, 0), by_table)
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
