"""How often a tap sends a card where a short solution does.

python -m tests.benchmarks.tapping [FIRST_DEAL LAST_DEAL]
"""

import sys
from collections import Counter

from app.play.coach.facts.lines import card_move_of
from app.play.table.taps import ranked_moves
from engine.deals import numbered_deal
from engine.position import CELLS, HOME
from engine.rules import finishing_moves, play, safe_moves
from solver import solve


def decisions(number):
    """The moves that a player would make: auto-play and auto-finish make the others."""
    position = numbered_deal(number)
    for move in solve(position, effort="grade").moves:
        if finishing_moves(position):
            return
        if move not in safe_moves(position):
            yield position, move
        position = play(position, move)


def plain_order(position, moves):
    """The usual rule, for comparison: home, the leftmost column, a cell, an empty column."""

    def rank(move):
        if move.target == HOME:
            return 0
        return 2 if move.target in CELLS else 1 if position.cards(move.target) else 3

    return sorted(moves, key=lambda move: (rank(move), move.target))


def main(first=900_001, last=900_200):
    counts = Counter()
    for number in range(first, last + 1):
        for position, move in decisions(number):
            ours = ranked_moves(position, move.source, move.size)
            for name, order in (("ours", ours), ("plain", plain_order(position, ours))):
                taps = [card_move_of(position, m) for m in order].index(
                    card_move_of(position, move)
                ) + 1
                counts[name, "moves"] += 1
                counts[name, "first"] += taps == 1
                counts[name, "second"] += taps <= 2
                counts[name, "choices"] += len(order) > 1
                counts[name, "chosen"] += len(order) > 1 and taps == 1
    print(f"Deals {first} to {last}: {counts['ours', 'moves']} moves")
    for name in ("ours", "plain"):
        moves = counts[name, "moves"]
        print(
            f"{name:6} first tap {counts[name, 'first'] / moves:.1%}, "
            f"by the second {counts[name, 'second'] / moves:.1%}, first tap where there is a "
            f"choice {counts[name, 'chosen'] / counts[name, 'choices']:.1%}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
