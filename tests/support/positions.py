"""Seeded positions to search, and a brute-force search over the engine's own moves."""

import random
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise

from engine.cards import DECK, rank_of, suit_of
from engine.deals import numbered_deal
from engine.position import Position
from engine.rules import is_won, legal_moves, play, replay
from engine.variants import FREECELL
from solver import solve


def endgame(seed):
    """Up to 34 cards, with the low ones buried and little space, so that some cannot be won."""
    chance = random.Random(seed)
    # With one colour far ahead, few cards fit on each other.
    ahead = chance.choice(((0, 3), (1, 2)))
    home = tuple(chance.randint(8, 11) if s in ahead else chance.randint(1, 5) for s in range(4))
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    cards.sort(key=lambda card: rank_of(card) + chance.uniform(0, 8))
    cells = [cards.pop() if chance.random() < 0.85 else None for _ in range(chance.randint(0, 4))]
    columns = [tuple(cards[column::8]) for column in range(8)]
    return Position(tuple(columns), tuple(cells), home)


def mid_game(start, seed):
    """Part of the way to a win, then a few careless moves."""
    chance = random.Random(seed)
    position = replay(start, solve(start, max_states=2000).moves[: chance.randint(0, 40)])
    for _ in range(chance.randint(0, 3)):
        if moves := legal_moves(position):
            position = play(position, chance.choice(moves))
    return position


@cache
def mid_games(rules=FREECELL):
    """One set, with two to four cells, for every test that only needs variety."""
    return [mid_game(numbered_deal(seed, 2 + seed % 3, rules), seed) for seed in range(1, 76)]


def careless(position, seed, moves=12):
    """After some moves at random, which nearly always lose."""
    chance = random.Random(seed)
    for _ in range(moves):
        if legal := legal_moves(position):
            position = play(position, chance.choice(legal))
    return position


def unordered(position):
    held = frozenset(card for card in position.cells if card is not None)
    return frozenset(position.columns), held, position.home


def brute_force(start, most_positions):
    """Tries every legal move. The order of the queue only brings a win sooner."""
    waiting, seen = [(0, 0, start)], {unordered(start)}
    while waiting:
        position = heappop(waiting)[-1]
        if is_won(position):
            return "solved"
        if len(seen) > most_positions:
            return "unknown"
        for child in (play(position, move) for move in legal_moves(position)):
            if (key := unordered(child)) not in seen:
                seen.add(key)
                heappush(waiting, (_disorder(child) - sum(child.home), -len(seen), child))
    return "impossible"


def _disorder(position):
    return sum(under < card for cards in position.columns for under, card in pairwise(cards))
