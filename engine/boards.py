"""Boards as text. fc-solve's format is written, and every form in `engine.reading` is read."""

from engine.cards import RANKS, SUITS, card_text
from engine.position import CELLS, Position
from engine.reading.boards import read_board
from engine.reading.boards.headers import cell_count_shown_by
from engine.reading.text import read_text
from engine.variants import Rules

MAX_BOARD_BYTES = 64 * 1024

_TOPS = "0" + RANKS


def format_board(position: Position, *, count_cells: bool = True) -> str:
    """One column a line, deepest card first, under whichever header lines say something.

    Where those would not show how many cells there are, a comment at the end does, unless
    `count_cells` is off. Another names the game, if it is not FreeCell. The end is the only
    place where fc-solve passes over them.

    >>> from engine.deals import microsoft_deal
    >>> format_board(microsoft_deal(1, cells=2)).splitlines()[:2]
    ['Freecells: - -', ': JD KD 2S 4C 3S 6D 6S']
    """
    lines = []
    if any(position.home):
        tops = (f"{suit}-{_TOPS[position.home[SUITS.index(suit)]]}" for suit in "HCDS")
        lines.append(["Foundations:", *tops])
    if position.cells != (None,) * len(CELLS):
        parked = ("-" if card is None else card_text(card) for card in position.cells)
        lines.append(["Freecells:", *parked])
    lines += [[":", *map(card_text, column)] for column in position.columns]
    if count_cells and (count := len(position.cells)) != cell_count_shown_by(position.cells):
        lines.append(["#", str(count), "cell" if count == 1 else "cells"])
    if not position.rules.is_default:
        lines.append(["#", position.rules.title])
    return "\n".join(map(" ".join, lines))


def parse_board(
    text: str | bytes, cells: int | None = None, rules: Rules | None = None
) -> Position:
    """Read a board. Unless `cells` is given there are four, or as many as the board spells out.

    Unless `rules` are given the game is FreeCell, or the one that the board names.

    >>> board = parse_board("Founds: H-K C-K D-K S-10\\nFC: j♠ -\\nks, qs" + "\\n:" * 7)
    >>> format_board(board).splitlines()[:3]
    ['Foundations: H-K C-K D-K S-T', 'Freecells: JS -', ': KS QS']
    """
    return read_board(read_text(text, MAX_BOARD_BYTES), cells, rules)
