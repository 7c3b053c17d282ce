"""The ways in which a card is written. All text here is in capitals."""

import re
from collections.abc import Iterable, Mapping, Sequence

from engine.cards import DECK, RANKS, SUITS, Card, card_of, rank_of, suit_of
from engine.reading.text import WORD

SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤"


def _numbered(names: str, start: int) -> dict[str, int]:
    """Each name's place in a list. Names with a slash between them share a place."""
    return {name: n for n, group in enumerate(names.split(), start) for name in group.split("/")}


_NUMBERS = {f"{rank:0{width}}": rank for rank in range(1, 14) for width in (1, 2)} | {"0": 10}
_FRENCH_RANKS = _NUMBERS | {"A": 1, "V": 11, "D": 12, "R": 13}
# French and German ranks also come with English suits or with symbols, and clash with neither.
_ANY_RANKS = _FRENCH_RANKS | _numbered(" ".join(RANKS), 1) | {"B": 11}
_SYMBOLS = {symbol: index % 4 for index, symbol in enumerate(SUIT_SYMBOLS)}
# Unicode has a row of playing cards for each suit, with a Knight between the Jack and the Queen.
_PICTURES = [chr(0x1F0D0 - 16 * suit_of(c) + rank_of(c) + (rank_of(c) > 11)) for c in DECK]

RANK_NAMES = _ANY_RANKS | _numbered(
    "ACE/ASS/AS TWO/DEUCE/ZWEI THREE/DREI FOUR/VIER FIVE/FÜNF SIX/SECHS SEVEN/SIEBEN EIGHT/ACHT "
    "NINE/NEUN TEN/ZEHN JACK/KNAVE/BUBE/VALET QUEEN/DAME KING/KÖNIG/KOENIG/ROI",
    1,
)
SUIT_NAMES = _SYMBOLS | _numbered(
    "CLUBS/CLUB/KREUZ/TRÈFLE/TREFLE DIAMONDS/DIAMOND/KARO/CARREAU "
    "HEARTS/HEART/HERZ/CŒUR/COEUR SPADES/SPADE/PIK/PIQUE",
    0,
)
_RANK, _SUIT = "|".join(RANK_NAMES), "|".join(SUIT_NAMES)
_IN_WORDS = re.compile(
    rf"(?<![\w{SUIT_SYMBOLS}])(?:THE )?(?:({_RANK})[ _-]{{0,2}}(?:(?:OF|DE)[ _-]{{0,2}})?({_SUIT})"
    rf"|({_SUIT})(?: ?[_:=-])? ?({_RANK}))(?![\w{SUIT_SYMBOLS}])"
)


class Spelling:
    """One language's short names for the cards. The same letters name other cards in another."""

    def __init__(self, suits: str, ranks: Mapping[str, int], *, suit_first: bool) -> None:
        self.ranks, self.suits = ranks, _SYMBOLS | _numbered(suits, 0)
        pairs = {(r, s): card_of(ranks[r], self.suits[s]) for r in ranks for s in self.suits}
        self._alone = {suit + rank: card for (rank, suit), card in pairs.items() if suit_first}
        # These may also be run together. Suit letters before the rank would make cards of words.
        self._joinable = (
            dict(zip(_PICTURES, DECK, strict=True))
            | {name: card for name, card in self._alone.items() if name[0] in _SYMBOLS}
            | {rank + suit: card for (rank, suit), card in pairs.items()}
        )

    def cards_in(self, word: str) -> tuple[Card, ...]:
        """The cards that a word spells; none if it is only a word.

        >>> ENGLISH.cards_in("10D9S") == ENGLISH.cards_in("D10") + FRENCH.cards_in("9P")
        True
        """
        word = word.lstrip("_").rstrip("._")
        if word in self._alone and word not in self._joinable:
            return (self._alone[word],)
        cards, start = [], 0
        while start < len(word):
            starts = (word[start : start + length] for length in (4, 3, 2, 1))
            if not (spelled := next(filter(self._joinable.__contains__, starts), "")):
                return ()
            cards.append(self._joinable[spelled])
            start += len(spelled)
        return tuple(cards)


ENGLISH = Spelling(" ".join(SUITS), _ANY_RANKS, suit_first=True)
FRENCH = Spelling("T K C P", _FRENCH_RANKS, suit_first=False)  # Trèfle, carreau, cœur, pique.
GERMAN = Spelling("KR KA/K H/HE P/PI", _ANY_RANKS, suit_first=True)  # Kreuz, Karo, Herz, Pik.

_SHORT_SUIT, _SHORT_RANK = (
    "|".join(ENGLISH.suits | FRENCH.suits | GERMAN.suits),
    "|".join(_ANY_RANKS),
)
_SPACED_CARD = re.compile(
    rf"(?<![^\s,;|:])(?:(?:{_SHORT_SUIT}) (?:{_SHORT_RANK})|(?:{_SHORT_RANK}) (?:{_SHORT_SUIT}))"
    r"(?![^\s,;|.])"
)


def join_spaced_cards(lines: Sequence[str]) -> list[str]:
    """Rewrite "KR 10" or "Q S" as one word of the same width, if most cards are written so.

    >>> join_spaced_cards(["KR 10, P 3"]), join_spaced_cards(["PLAN B C", "4S 9S"])
    (['KR10_, P3_'], ['PLAN B C', '4S 9S'])
    """
    text = "\n".join(lines)
    joined, count = _SPACED_CARD.subn(lambda card: card[0].replace(" ", "") + "_", text)
    words = WORD.findall(_SPACED_CARD.sub("", text))
    if count and count > sum(map(bool, map(spelling_of(words).cards_in, words))):
        return joined.split("\n")
    return list(lines)


def spelling_of(words: Iterable[str]) -> Spelling:
    """The spelling in which most of these words are cards."""
    distinct = set(words)
    return max(ENGLISH, FRENCH, GERMAN, key=lambda s: sum(bool(s.cards_in(w)) for w in distinct))


def one_word_for_each_card(line: str) -> str:
    """Rewrite "QUEEN OF SPADES", "PIK DAME" or "Q ♠" as one word of the same width.

    >>> one_word_for_each_card("Q OF SPADES, HERZ 10")
    '🂭__________, 🂺______'
    """

    def rewrite(name: re.Match[str]) -> str:
        rank, suit = RANK_NAMES[name[1] or name[4]], SUIT_NAMES[name[2] or name[3]]
        if ENGLISH.cards_in(name[0]):
            return name[0]
        if name[4] == "0":  # An empty foundation, and no 10.
            return f"{SUIT_SYMBOLS[suit]}-0".ljust(len(name[0]))
        return _PICTURES[card_of(rank, suit)].ljust(len(name[0]), "_")

    return _IN_WORDS.sub(rewrite, line)
