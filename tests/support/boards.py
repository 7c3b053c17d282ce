"""Positions that many tests share, and a short way to write more."""

from pathlib import Path

import pytest

from engine.cards import DECK, parse_card, rank_of, suit_of
from engine.position import Position

SHARED_DATA = Path(__file__).parents[3] / "shared" / "data"


def shared_text(name):
    """A file of published results, which is not part of the project."""
    if not (SHARED_DATA / name).exists():
        pytest.skip(f"../shared/data/{name} is not here")
    return (SHARED_DATA / name).read_text()


def cards(text):
    return tuple(map(parse_card, text.split()))


def board(*columns, cells="- - - -", home=None):
    """The columns given, then empty ones.

    With `home`, cards that are neither named nor home go under the last column given, Aces deepest.
    Without it, every card that is not named is home.
    """
    piles = [cards(column) for column in columns]
    held = tuple(None if word == "-" else parse_card(word) for word in cells.split())
    named = {card for pile in (*piles, held) for card in pile if card is not None}
    if home is None:
        home = tuple(13 - sum(suit_of(card) == suit for card in named) for suit in range(4))
    rest = tuple(c for c in DECK if c not in named and rank_of(c) > home[suit_of(c)])
    assert all(rank_of(card) > home[suit_of(card)] for card in named)
    piles[-1] = rest + piles[-1]
    return Position((*piles, *[()] * (8 - len(piles))), held, home)


NOTHING_HOME = (0, 0, 0, 0)

# Two moves from a win, and the first is not a foundation move.
NEARLY_WON = board("QS KS", "KH", "KD", "KC")

# The 7 of hearts has three places to go, and the run from the 8 of spades two.
MANY_PLACES = board(
    "KD 8S 7H", "QD 8C", "3H 9H", "JC 5D", "KS", "KH", "KC", cells="2S - - -", home=NOTHING_HOME
)

# A tap sends the 5 of clubs home, which loses. The hint puts it on the 6 of diamonds.
HOME_LOSES = (
    "?board=4A00.KD--.7S3DTC6C9HKS.5DQS7HJD4S4H4D.JCJHASTS8DQD6H5S.7C7DTHKH9DKC3H.3SQH5C.8S6D"
    ".TD9C8CAHQC9S8H.2DJS2S2H6S5H"
)

# Moving the 9 of clubs to the free cell leaves no legal move.
ONE_FROM_STUCK = board(
    "KC 9C", "KD", "KH", "KS", "7C", "7S", "3C", "3S", cells="5C 5S 9S -", home=NOTHING_HOME
)

# The tallest column that a deal can reach: a King dealt seventh, with a run down to the Two.
NINETEEN_CARDS = board(
    "2H AS 5D 9D JD 6S 9H KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D",
    "3S 6C 8S QS QC",
    "AH 7D TH KD KC",
    "AD TC KH AC 5H",
    "4C JS 8C 2C",
    "JH 7H 2S TS",
    "4D 4S 3D 8D",
    "7S 9C 6H 3H",
    cells="QD - 5C -",
)

# The last card of the first column lies at the foot of the table, even after three have gone.
TALL_COLUMN = board(
    "AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 9S 9C 9D 9H",
    "4C 5S 5H 5D 5C",
    "6S 6H 6D 6C 7S",
    "7H 7D 7C 8S 8H",
    "8D 8C TS TH KS",
    "TD TC JS JH KH",
    "JD JC QS KD",
    "QH QD QC KC",
    home=NOTHING_HOME,
)
