"""Checks on a board's cards, however it was written."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise

from engine.cards import DECK, Card, CardList
from engine.errors import MalformedError, quoted
from engine.position import Position
from engine.reading.boards.lines import TextLine, of_kind
from engine.sentences import N_
from engine.variants import Rules

DEEPEST_DEALT = 7
COLUMNS_OF_A_DEAL = [7, 7, 7, 7, 6, 6, 6, 6]
ROWS_OF_A_DEAL = [8, 8, 8, 8, 8, 8, 4]


def one_deck(board: Position, lines: list[TextLine]) -> Position:
    """The board, if it has each card once. A line that was passed over may be why it has not."""
    seen = Counter(
        chain(*board.columns, board.cells, (card for card in DECK if board.is_home(card)))
    )
    missing = CardList(tuple(card for card in DECK if not seen[card]))
    doubled = CardList(tuple(card for card in DECK if seen[card] > 1))
    for note in of_kind(lines, "note") if missing.cards else ():
        # Without its dash, the foundation "H-4" is a card too.
        words = re.split(r"[\s,;|:=]+", note.text.replace("-", ""))
        if not set(missing.cards).isdisjoint(chain(*map(note.spelling.cards_in, words))):
            reason = N_(
                '{text} was not understood. Start it with "Freecells:", with "Foundations:", '
                'or with ":" for a column.'
            )
            raise note.error(MalformedError, reason, text=quoted(note.text.strip()))
    if doubled.cards and missing.cards:
        reason = N_("The board has {doubled} more than once and is missing {missing}.")
        raise MalformedError(reason, doubled=doubled, missing=missing)
    if doubled.cards:
        raise MalformedError(N_("The board has {doubled} more than once."), doubled=doubled)
    if missing.cards:
        raise MalformedError(N_("The board is missing {missing}."), missing=missing)
    return board


def is_playable(columns: Iterable[tuple[Card, ...]], rules: Rules) -> bool:
    """Whether a game could reach these: every card deeper than a deal's fits where it lies."""
    return all(
        rules.fits(card, onto)
        for cards in columns
        for onto, card in pairwise(cards[DEEPEST_DEALT - 1 :])
    )
