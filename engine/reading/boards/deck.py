"""What every board must be, however it was written: one whole deck."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from engine.cards import DECK, Card, card_name, card_of, card_text, fits
from engine.errors import MalformedError, quoted
from engine.position import Position
from engine.reading.boards.lines import TextLine, of_kind

DEEPEST_DEALT = 7


def is_one_deck(position: Position) -> bool:
    return sorted(_cards_of(position)) == list(DECK)


def require_one_deck(position: Position, lines: list[TextLine]) -> None:
    """If cards are missing because a line was passed over, that line is what is reported."""
    seen = Counter(_cards_of(position))
    missing = [card for card in DECK if not seen[card]]
    for note in of_kind(lines, "note"):
        if _mentions(note, missing):
            raise MalformedError(
                f"{note.name} was not understood: {quoted(note.text.strip())}. Start it with "
                '"Freecells:", with "Foundations:", or with ":" for a column.'
            )
    faults = []
    if doubled := [card for card in DECK if seen[card] > 1]:
        faults.append(f"has {_listed(doubled)} more than once")
    if missing:
        faults.append(f"is missing {_listed(missing)}")
    if faults:
        raise MalformedError(f"The board {' and '.join(faults)}.")


def could_come_from_play(columns: Iterable[tuple[Card, ...]]) -> bool:
    """Whether every card beyond the depth of a deal fits the one it lies on."""
    return all(
        fits(card, onto) for cards in columns for onto, card in pairwise(cards[DEEPEST_DEALT - 1 :])
    )


def _cards_of(position: Position) -> list[Card]:
    return [
        *(card for column in position.columns for card in column),
        *(card for card in position.cells if card is not None),
        *(card_of(rank + 1, suit) for suit, top in enumerate(position.home) for rank in range(top)),
    ]


def _mentions(note: TextLine, cards: list[Card]) -> bool:
    # Without its dash, the foundation "H-4" is a card too.
    words = re.split(r"[\s,;|:=]+", note.text.replace("-", "")) if cards else []
    return any(card in cards for word in words for card in note.spelling.cards_in(word))


def _listed(cards: list[Card], most: int = 8) -> str:
    if len(cards) == 1:
        return f"the {card_name(cards[0])} ({card_text(cards[0])})"
    named = ", ".join(map(card_text, cards[:most]))
    return f"{named} and {len(cards) - most} more" if len(cards) > most else named
