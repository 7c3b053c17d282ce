"""Facts that a player could read off the table, such as where a card fits. No solver is used."""

from engine.cards import DECK, Card, card_of
from engine.position import Position

_KING = 13


def next_for_home(position: Position, suit: int) -> Card | None:
    rank = position.home[suit]
    return None if rank == _KING else card_of(rank + 1, suit)


def bases_for(position: Position, card: Card) -> list[Card]:
    """The cards still in play that this one could go on, wherever they lie."""
    return [base for base in DECK if position.rules.fits(card, base) and not position.is_home(base)]


def longest_run(position: Position) -> int:
    """How many cards may move together onto another card."""
    return min(_KING, (position.cells.count(None) + 1) * 2 ** position.columns.count(()))
