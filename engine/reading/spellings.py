"""The ways in which a card is written."""

from collections.abc import Mapping, Sequence

from engine.cards import RANKS, SUITS, Card, card_of

SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤"

_NUMBERS = {f"{rank:0{width}}": rank for rank in range(1, 14) for width in (1, 2)} | {"0": 10}
_ENGLISH_RANKS = _NUMBERS | {letter: rank for rank, letter in enumerate(RANKS, start=1)}
_FRENCH_RANKS = _NUMBERS | {"A": 1, "V": 11, "D": 12, "R": 13}
_GERMAN_JACK = {"B": 11}
_SYMBOLS = {symbol: index % 4 for index, symbol in enumerate(SUIT_SYMBOLS)}
# Unicode has a row of playing cards for each suit, with a Knight between the Jack and the Queen.
_UNICODE_ROWS = (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0)
_PICTURES = {
    chr(row + rank + (rank > 11)): card_of(rank, suit)
    for suit, row in enumerate(_UNICODE_ROWS)
    for rank in range(1, 14)
}
_LONGEST = 3


class Spelling:
    """One language's cards, in capitals. The same letters name other cards in another."""

    def __init__(self, suit_letters: str, ranks: Mapping[str, int], *, suit_first: bool) -> None:
        self.ranks = ranks
        self.suits = _SYMBOLS | {letter: suit for suit, letter in enumerate(suit_letters)}
        pairs = {
            (rank, suit): card_of(ranks[rank], self.suits[suit])
            for rank in ranks
            for suit in self.suits
        }
        self._joinable = _PICTURES | {rank + suit: card for (rank, suit), card in pairs.items()}
        self._alone = {suit + rank: card for (rank, suit), card in pairs.items() if suit_first}

    def cards_in(self, word: str) -> tuple[Card, ...]:
        """The cards that a word spells; none if it is only a word.

        >>> ENGLISH.cards_in("10D9S") == ENGLISH.cards_in("D10") + FRENCH.cards_in("9P")
        True
        """
        word = word.rstrip(".")
        if word in self._alone and word not in self._joinable:
            return (self._alone[word],)
        cards, start = [], 0
        while start < len(word):
            starts = (word[start : start + length] for length in range(_LONGEST, 0, -1))
            if not (spelled := next(filter(self._joinable.__contains__, starts), "")):
                return ()
            cards.append(self._joinable[spelled])
            start += len(spelled)
        return tuple(cards)


# French and German ranks also come with English suits or with symbols, and clash with neither.
ENGLISH = Spelling(SUITS, _ENGLISH_RANKS | _FRENCH_RANKS | _GERMAN_JACK, suit_first=True)
# Trèfle, carreau, cœur and pique.
FRENCH = Spelling("TKCP", _FRENCH_RANKS, suit_first=False)


def spelling_of(words: Sequence[str]) -> Spelling:
    """The spelling in which most of these words are cards."""
    distinct = set(words)
    return max(ENGLISH, FRENCH, key=lambda one: sum(bool(one.cards_in(word)) for word in distinct))
