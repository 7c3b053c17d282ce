"""Prints the first solver table of docs/figures.md: python -m tests.benchmarks.solving

Needs Debian's freecell-solver-bin. The two solvers take turns on small blocks of deals, so that
a busy machine slows both alike.
"""

import argparse
import re
import resource
import shutil
import subprocess
import time
from statistics import mean, median, quantiles

from engine.boards import format_board
from engine.deals import microsoft_deal, numbered_deal
from engine.rules import is_won, replay
from solver import solve
from tests.support.positions import mid_game

BLOCK = 50
SHORT_DEALS = 100
PEER = "freecell-solver-range-parallel-solve"


def children():
    return resource.getrusage(resource.RUSAGE_CHILDREN)


class Row:
    def __init__(self, name):
        self.name = name
        self.deals = self.seconds = self.states = 0
        self.lengths = []

    def run_ours(self, numbers, effort):
        positions = [microsoft_deal(number) for number in numbers]
        started = time.process_time()
        results = [solve(position, effort=effort) for position in positions]
        self.seconds += time.process_time() - started
        self.deals += len(numbers)
        for position, result in zip(positions, results, strict=True):
            self.states += result.states
            if is_won(replay(position, result.moves)):
                self.lengths.append(len(result.moves))

    def run_peer(self, numbers, preset):
        before = children()
        command = [PEER, str(numbers[0]), str(numbers[-1]), "1", "-l", preset]
        report = subprocess.check_output(command, text=True)
        after = children()
        self.seconds += after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        self.deals += len(numbers)
        self.states += int(re.findall(r"total_num_iters=(\d+)", report)[-1])
        self.lengths += filter(None, (peer_length(number, preset) for number in numbers))

    def text(self, unit):
        each = self.seconds / self.deals
        return (
            f"| {self.name} | {len(self.lengths):,} of {self.deals:,} | {each * 1000:.2f} "
            f"| {each / unit:.2f} | {self.states / self.deals:,.0f} | {mean(self.lengths):.2f} |"
        )


def peer_length(number, preset):
    """Moves in fc-solve's win, a run counting as one. This second run is not timed."""
    command = ["fc-solve", "-l", preset, "-sel", "-p", "-t", "-m", "-snx"]
    board = format_board(microsoft_deal(number))
    report = subprocess.run(command, input=board, text=True, capture_output=True).stdout
    return len(re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w)?\b", report.split("This game")[0]))


def compare(numbers):
    fast, peer, quick_peer = Row("fast"), Row("fc-solve `-l sp`"), Row("fc-solve `-l lg`")
    shorter = {effort: Row(effort) for effort in ("hint", "grade", "short")}
    solve(numbered_deal(1))
    for start in range(0, len(numbers), BLOCK):
        block = numbers[start : start + BLOCK]
        fast.run_ours(block, "fast")
        peer.run_peer(block, "sp")
        quick_peer.run_peer(block, "lg")
        # The slower efforts take the first deals, spread over the whole run.
        share = slice(*(at * SHORT_DEALS // len(numbers) for at in (start, start + len(block))))
        for effort, row in shorter.items():
            row.run_ours(numbers[share], effort)
    print("| Solver | Solved | ms a deal | Time against `-l sp` | States | Length |")
    print("|---|---|---|---|---|---|")
    for row in (fast, *shorter.values(), peer, quick_peer):
        print(row.text(unit=peer.seconds / peer.deals), flush=True)


def time_hints():
    times = []
    for seed in range(500_001, 500_601):
        position = mid_game(numbered_deal(seed, 2 + seed % 3), seed)
        started = time.process_time()
        result = solve(position, effort="hint", max_states=50_000)
        if result.verdict == "solved":
            times.append((time.process_time() - started) * 1000)
    print(
        f"\nHints from {len(times)} winnable mid-game positions with 2 to 4 cells: "
        f"median {median(times):.0f} ms, 99th percentile {quantiles(times, n=100)[-1]:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first Microsoft deal")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--table-only", action="store_true", help="skip the hints")
    arguments = parser.parse_args()
    if min(arguments.first, arguments.deals) < 1:
        parser.error("--first and --deals must be 1 or more")
    if not shutil.which(PEER):
        parser.error("fc-solve is missing: apt-get install freecell-solver-bin")
    compare(range(arguments.first, arguments.first + arguments.deals))
    if not arguments.table_only:
        time_hints()


if __name__ == "__main__":
    main()
