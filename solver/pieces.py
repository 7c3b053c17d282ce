"""Columns and foundations, each worked out and scored once, then shared between positions."""

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from engine.cards import DECK, Card, is_red
from solver import features
from solver.features import BIT, LOWER_IN_SUIT, card_features

# What a card can lie on, besides another card.
TABLE, CELL, HOME = 52, 53, 54

TALLEST_COLUMN = 52  # a pasted board need not come from a deal
PLACES = 6 * 64  # the urgencies of a next card, times its depths

Heights = tuple[int, ...]

ALONE = [bytes((card,)) for card in DECK]
# A kind is a rank and a colour, as one bit. All 26 fit in Python's quickest integers.
KIND = [1 << card // 4 * 2 + is_red(card) for card in DECK]
_KIND_CARRIED = [KIND[card ^ 1] >> 2 for card in DECK]


class Column:
    """A column and all that the search asks about it."""

    __slots__ = ("blocks", "cards", "carries", "height", "lifts", "mask", "score", "top")

    cards: bytes
    height: int
    mask: int
    top: int  # the last card, or TABLE
    carries: int  # the kind of card that fits on the last one
    score: int
    blocks: bool  # whether the last run covers a lower card of one of its suits
    lifts: "tuple[Lift, ...]"  # shortest first


# A run that can be picked up: its head, its head's kind, its cards, and the column it leaves.
Lift = tuple[Card, int, bytes, Column]


class Columns(dict[bytes, Column]):
    """Every column that one search has met, by its cards."""

    def __init__(self, weights: Sequence[int]) -> None:
        self._weights = weights
        empty = self[b""] = Column()
        empty.cards, empty.top, empty.lifts, empty.blocks = b"", TABLE, (), False
        empty.height = empty.mask = empty.carries = empty.score = 0

    def __missing__(self, cards: bytes) -> Column:
        card, under = cards[-1], self[cards[:-1]]
        beneath, score = under.mask, under.score
        column = self[cards] = Column()
        column.cards, column.top, column.height = cards, card, under.height + 1
        column.mask, column.carries = beneath | BIT[card], _KIND_CARRIED[card]
        column.blocks = beneath & LOWER_IN_SUIT[card] > 0
        column.lifts = ((card, KIND[card], ALONE[card], under),)
        if under.carries == KIND[card]:
            column.blocks |= under.blocks
            for head, kind, run, rest in under.lifts:
                column.lifts += ((head, kind, run + ALONE[card], rest),)
        for feature in card_features(card, under.top, beneath, under.blocks):
            score += self._weights[feature]
        column.score = score
        return column


class Foundations:
    """The four foundations, and the cards that they wait for."""

    __slots__ = ("heights", "next", "next_cards", "places", "raised", "safe", "score")

    def __init__(self, heights: Heights, weights: Sequence[int]) -> None:
        self.heights = heights
        self.score = sum(weights[feature] for feature in features.home_features(heights))
        # The cards that may go home, and those of them that no win could need in play.
        self.next_cards = [rank * 4 + suit for suit, rank in enumerate(heights) if rank < 13]
        self.next = sum(BIT[card] for card in self.next_cards)
        self.safe = {card for card in self.next_cards if is_safe(heights, card % 4)}
        # By suit, the next card's digit for `Heuristic.cover`, if it were a column's deepest.
        self.places = [features.urgency(heights, suit) * 64 + 1 for suit in range(4)]
        self.raised = [
            (*heights[:suit], heights[suit] + 1, *heights[suit + 1 :]) for suit in range(4)
        ]


class Heuristic(dict[Heights, Foundations]):
    """One set of weights, laid out for the search, and the foundations scored with it so far."""

    def __init__(self, weights: Sequence[int]) -> None:
        self.weights = weights
        self.cell = [weights[features.cell_feature(card)] for card in DECK]
        self.space = [
            [weights[features.space_feature(cells, columns)] for columns in range(10)]
            for cells in range(5)
        ]
        self.cover = lru_cache(maxsize=4096)(self._cover)

    def _cover(self, places: int) -> list[int]:
        """For each height of a column, the cost of covering the next cards that it holds.

        `places` has one digit in base PLACES for each such card: urgency * 64 + depth from 1.
        """
        if not places:
            return [0] * (TALLEST_COLUMN + 1)
        urgency, depth = divmod(places % PLACES, 64)
        start = features.cover_feature(urgency, 0)
        covered = self.weights[start + 1 : features.cover_feature(urgency, TALLEST_COLUMN) + 1]
        costs = [0] * (depth + 1) + [*covered] + [covered[-1]] * TALLEST_COLUMN
        return list(map(add, costs, self.cover(places // PLACES)))

    def __missing__(self, heights: Heights) -> Foundations:
        home = self[heights] = Foundations(heights, self.weights)
        return home


def is_safe(heights: Heights, suit: int) -> bool:
    """Whether sending a suit's next card home keeps every win.

    It does when whatever could lie on the card is home, as in the game's own auto-play. It also
    does when those cards could go home instead, and so could whatever would lie on them.
    """
    rank = heights[suit] + 1
    opposite, twin = features.rival_heights(heights, suit)
    return rank <= max(2, opposite + 1) or (rank == opposite + 2 and rank <= twin + 3)


def is_auto_played(heights: Heights, suit: int) -> bool:
    """Whether the game's own auto-play sends a suit's next card home."""
    opposite, _ = features.rival_heights(heights, suit)
    return heights[suit] <= max(1, opposite)
