"""Cards, as the numbers 0 to 51: the Aces first, each rank in the order of SUITS."""

from typing import NamedTuple

from engine.errors import MalformedError, quoted
from engine.sentences import N_

Card = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
DECK = range(52)


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank from 1 to 13 and a suit from 0 to 3."""
    return (rank - 1) * 4 + suit


def rank_of(card: Card) -> int:
    return card // 4 + 1


def suit_of(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return card % 4 in (1, 2)


def card_text(card: Card) -> str:
    """
    >>> card_text(parse_card("TD"))
    'TD'
    """
    return RANKS[card // 4] + SUITS[card % 4]


def card_name(card: Card) -> str:
    """
    >>> card_name(parse_card("QS"))
    'Queen of spades'
    """
    return f"{RANK_NAMES[card // 4]} of {SUIT_NAMES[card % 4]}"


class CardName(NamedTuple):
    """A card as a value in a `Sentence`, where a bare card would pass for a number."""

    card: Card

    def __str__(self) -> str:
        return card_name(self.card)


class CardList(NamedTuple):
    """One or more cards as a value in a `Sentence`, with the codes that a board is written in."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        codes = ", ".join(map(card_text, self.cards[:8]))
        if len(self.cards) == 1:
            return f"the {card_name(self.cards[0])} ({codes})"
        return f"{codes} and {len(self.cards) - 8} more" if len(self.cards) > 8 else codes


def parse_card(text: str) -> Card:
    """Read a card as `card_text` writes it."""
    if len(text) != 2 or text[0] not in RANKS or text[1] not in SUITS:
        raise MalformedError(N_("{text} is not a card."), text=quoted(text))
    return card_of(RANKS.index(text[0]) + 1, SUITS.index(text[1]))
