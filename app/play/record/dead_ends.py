"""Recognises a position in which cards can only be moved back and forth. It needs no solver."""

from functools import lru_cache

from engine.position import COLUMNS, HOME, Pile, Position
from engine.rules import is_won, legal_moves, play

# More positions than this are not obviously going nowhere, so nothing is said of them.
_MOST_POSITIONS = 48


@lru_cache(maxsize=8)
def is_dead_end(start: Position) -> bool:
    """Whether no move is left, or every move that can ever follow could simply be made back."""
    has_space = start.free_cell or () in start.columns
    if is_won(start) or (has_space and any(_is_out_of_order(start, pile, 1) for pile in COLUMNS)):
        return False
    seen, waiting = {_unordered(start)}, [start]
    while waiting and len(seen) <= _MOST_POSITIONS:
        position = waiting.pop()
        for move in legal_moves(position):
            if move.target == HOME or _is_out_of_order(position, move.source, move.size):
                return False
            after = play(position, move)
            if (key := _unordered(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return not waiting


def _is_out_of_order(position: Position, pile: Pile, size: int) -> bool:
    """Whether a pile's last cards lie on one that they could not be put back on."""
    cards = position.cards(pile)
    return len(cards) > size and not position.rules.fits(cards[-size], cards[-size - 1])


def _unordered(position: Position) -> tuple[object, ...]:
    return frozenset(position.columns), frozenset(position.cells)
