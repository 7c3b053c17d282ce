"""Columns and foundations, each worked out and scored once, then shared between positions."""

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from engine.cards import DECK
from engine.variants import Rules
from solver.building import building_tables
from solver.keys import CELL, FLOOR, PLACE_COUNT, STEP_BITS
from solver.safety import Heights, is_safe
from solver.scored import features
from solver.scored.features import BIT, LOWER_IN_SUIT, card_score

TALLEST_COLUMN = 52  # a pasted board need not come from a deal
PLACES = 6 * 64  # the urgencies of a next card, times its depths

AS_BYTES = [bytes((card,)) for card in DECK]
_UNCOVERED = [0] * (TALLEST_COLUMN + 1)


class Column:
    """A column and all that the search asks about it."""

    __slots__ = (
        "blocks",
        "cards",
        "cover",
        "height",
        "home",
        "kinds",
        "mask",
        "score",
        "takes",
        "to_cell",
        "top",
        "total",
        "under",
    )

    cards: bytes
    height: int
    mask: int
    top: int  # the last card, or FLOOR
    takes: int  # the kind of card that fits on the last one: see `BuildingTables`
    score: int
    blocks: bool  # whether the last run covers a lower card of one of its suits
    kinds: int  # the kinds of the cards in the last run
    under: "Column"  # the column without its last card

    # The rest depend on the foundations, and are kept for the last ones that the column met.
    home: "Foundations | None"
    cover: list[int]  # for each height, the cost of covering the next cards in this column
    total: int  # the score with that cost
    to_cell: int  # the step of the last card to a cell, plus what that adds to the score


class KnownColumns(dict[bytes, Column]):
    """Every column that one search has met, by its cards."""

    def __init__(self, weights: Sequence[int], rules: Rules) -> None:
        self._weights, self._building = weights, building_tables(rules)
        empty = self[b""] = Column()
        empty.cards, empty.top, empty.blocks = b"", FLOOR, False
        empty.height = empty.mask = empty.takes = empty.score = 0

    def __missing__(self, cards: bytes) -> Column:
        card, under = cards[-1], self[cards[:-1]]
        building = self._building
        beneath, kind = under.mask, building.kind_bit[card]
        column = self[cards] = Column()
        column.cards, column.top, column.under = cards, card, under
        column.height, column.mask = under.height + 1, beneath | BIT[card]
        column.takes, column.home = building.kind_taken_bit[card], None
        column.score = under.score + card_score(
            self._weights, building, card, under.top, beneath, under.blocks
        )
        if under.takes == kind:
            column.kinds = under.kinds | kind
            column.blocks = under.blocks or beneath & LOWER_IN_SUIT[card] > 0
        else:
            column.kinds = kind
            column.blocks = beneath & LOWER_IN_SUIT[card] > 0
        return column


class Foundations:
    """The four foundations, and the cards that they wait for."""

    __slots__ = ("covers", "heights", "next", "next_cards", "places", "raised", "safe", "score")

    def __init__(self, heights: Heights, heuristic: "Heuristic") -> None:
        self.heights = heights
        self.score = sum(map(heuristic.weights.__getitem__, features.home_features(heights)))
        # The cards that may go home, and those of them that no win could need in play.
        self.next_cards = [rank * 4 + suit for suit, rank in enumerate(heights) if rank < 13]
        self.next = sum(map(BIT.__getitem__, self.next_cards))
        self.safe = {card for card in self.next_cards if is_safe(heuristic.rules, heights, card)}
        urgencies = [features.urgency(heights, suit) for suit in range(4)]
        # By suit, the next card's digit for `Heuristic.cover`, if it were a column's deepest.
        self.places = [urgency * 64 + 1 for urgency in urgencies]
        self.covers = [heuristic.covering[urgency] for urgency in urgencies]
        clubs, diamonds, hearts, spades = heights
        self.raised = (
            (clubs + 1, diamonds, hearts, spades),
            (clubs, diamonds + 1, hearts, spades),
            (clubs, diamonds, hearts + 1, spades),
            (clubs, diamonds, hearts, spades + 1),
        )


class Heuristic(dict[Heights, Foundations]):
    """One set of weights, laid out for the search, and the foundations scored with it so far.

    Weights are shifted clear of a step's bits, so that a score plus a step is one small integer.
    """

    def __init__(self, weights: Sequence[int], rules: Rules) -> None:
        self.rules = rules
        self.weights = weights = [weight << STEP_BITS for weight in weights]
        self.cell = [weights[features.cell_feature(card)] for card in DECK]
        self.space = [
            [weights[features.space_feature(cells, columns)] for columns in range(10)]
            for cells in range(5)
        ]
        # By urgency, the cost of each number of cards on top of a next card.
        self.covering = [
            [0]
            + [
                weights[features.cover_feature(urgency, count)]
                for count in range(1, TALLEST_COLUMN + 1)
            ]
            for urgency in range(6)
        ]
        self.cover = lru_cache(maxsize=4096)(self._cover)

    def score_cover(self, column: Column, home: Foundations) -> None:
        """Work out the parts of a column that depend on the foundations."""
        cover, card = _UNCOVERED, column.top
        if buried := column.mask & home.next:
            places = 0
            while buried:
                wanted = buried.bit_length() - 1
                buried -= BIT[wanted]
                places = places * PLACES + home.places[wanted & 3] + column.cards.index(wanted)
            cover = self.cover(places)
        column.home, column.cover = home, cover
        column.total = total = column.score + cover[column.height]
        left = column.under.score + cover[column.height - 1]
        column.to_cell = left - total + self.cell[card] + card * PLACE_COUNT + CELL

    def _cover(self, places: int) -> list[int]:
        """For each height of a column, the cost of covering the next cards that it holds.

        `places` has one digit in base PLACES for each such card: urgency * 64 + depth from 1.
        """
        others, digit = divmod(places, PLACES)
        urgency, depth = divmod(digit, 64)
        costs = [0] * depth + self.covering[urgency]
        return list(map(add, costs, self.cover(others))) if others else costs

    def __missing__(self, heights: Heights) -> Foundations:
        home = self[heights] = Foundations(heights, self)
        return home
