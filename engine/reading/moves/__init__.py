"""Reads a solution. Each notation's reader turns it into the words of `engine.notation`."""

from engine.position import Position
from engine.reading.moves.by_card import read_moves_by_card
from engine.reading.moves.counts import with_counts
from engine.reading.moves.fc_solve import read_fc_solve
from engine.reading.moves.lists import read_json_moves, read_list
from engine.reading.text import plain_lines, read_text

# fc-solve can print a whole board after each of several thousand moves.
MAX_MOVES_BYTES = 4 * 1024 * 1024


def read_moves(position: Position, data: str | bytes) -> str:
    """The moves that a text gives from `position`, without what surrounds them."""
    text = read_text(data, MAX_MOVES_BYTES)
    lines = plain_lines(text)
    words = (
        read_json_moves(text)
        or read_fc_solve(lines)
        or read_moves_by_card(position, lines)
        or read_list(lines)
    )
    return " ".join(with_counts(position, words))
