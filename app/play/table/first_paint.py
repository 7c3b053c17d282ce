"""A position as the text that app/static/first-paint.js draws before Python has started."""

from functools import lru_cache

from app.play.table.geometry import FOUNDATIONS, cards_in
from engine.cards import Card, card_text
from engine.position import COLUMNS, Position


def first_paint_text(position: Position) -> str:
    """The number of cells, then columns, cells and foundations, less empty piles at the end.

    >>> first_paint_text(Position(((4, 8), *[()] * 7), (None, 12), (1, 0, 0, 0)))
    '2|2C3C,,,,,,,|,4C|AC'
    """
    groups = [
        ",".join([_pile_text(cards_in(position, slot)) for slot in slots])
        for slots in (COLUMNS, position.cell_names, FOUNDATIONS)
    ]
    return "|".join([str(len(position.cells)), *groups]).rstrip(",|")


@lru_cache(maxsize=64)
def _pile_text(cards: tuple[Card, ...]) -> str:
    return "".join(map(card_text, cards))
