"""Check the records of `freecell solve --json`, given on standard input.

Every win is replayed through the engine, and every loss is put to the complete search of fc-solve,
from Debian's freecell-solver-bin.
"""

import json
import shutil
import subprocess
import sys
from collections import Counter

from engine.boards import parse_board
from engine.errors import FreeCellError
from engine.notation import parse_moves
from engine.rules import is_won, replay

# Single-card moves alone, which leave out no position.
PEER = ["fc-solve", "--method", "a-star", "-to", "01ABCDE", "-sp", "r:tf", "-mi", "20000000"]
BUILDING = {"freecell": "alternate_color", "bakers": "suit"}


def peer_verdict(board, cells, game):
    command = [*PEER, "--freecells-num", str(cells), "--sequences-are-built-by", BUILDING[game]]
    report = subprocess.run(command, input=board, text=True, capture_output=True).stdout
    if "This game is solveable." in report:
        return "solved"
    return "impossible" if "I could not solve this game." in report else "unknown"


def holds(record):
    if record["verdict"] == "impossible":
        return peer_verdict(record["board"], record["cells"], record["game"]) == "impossible"
    position = parse_board(record["board"], record["cells"])
    try:
        return is_won(replay(position, parse_moves(position, record["moves"])))
    except FreeCellError:
        return False


def main():
    if not shutil.which(PEER[0]):
        sys.exit("fc-solve is missing: apt-get install freecell-solver-bin")
    tally = Counter()
    for record in map(json.loads, sys.stdin):
        tally[record["verdict"]] += 1
        if record["verdict"] != "unknown" and not holds(record):
            tally["not confirmed"] += 1
            print(f"{record['deal']}: {record['verdict']} is not confirmed")
    print(", ".join(f"{count:,} {verdict}" for verdict, count in tally.items()))
    sys.exit(not tally or "not confirmed" in tally)


if __name__ == "__main__":
    main()
