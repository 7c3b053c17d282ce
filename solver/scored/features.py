"""What the heuristic sees. A feature is an index into a flat list of learned weights."""

from collections.abc import Sequence

from engine.cards import DECK, Card
from solver.building import BuildingTables

# The rows and columns of each table of weights, in the order in which they are stored.
SHAPES = {
    "base": (1, 13),  # the deepest card of a column: its rank
    "rank": (6, 13),  # any other card: its status, and its rank
    "gap": (6, 14),  # ... and how far it outranks the lowest card beneath it
    "lower": (2, 8),  # whether it fits its parent, and how many lower cards lie beneath it
    "lowest": (2, 13),  # ... and the lowest of them
    "suit gap": (2, 13),  # ... and how far it outranks the nearest of them in its own suit
    "height": (2, 12),  # ... and how many cards lie beneath it
    "partners": (2, 9),  # ... and how many cards beneath it could lie next to it in a run
    "misfit": (3, 25),  # a card that does not fit: its suit and rank against its parent's
    "cell": (1, 13),  # a card in a cell: its rank
    "space": (5, 5),  # empty cells, and empty columns
    "cover": (6, 10),  # the next card of a foundation: its urgency, and the cards on top of it
    "home": (1, 14),  # each foundation's height
    "lead": (2, 8),  # how far a foundation leads the other colour, and its own
}
STARTS: dict[str, int] = {}
FEATURE_COUNT = 0
for _name, (_rows, _columns) in SHAPES.items():
    STARTS[_name] = FEATURE_COUNT
    FEATURE_COUNT += _rows * _columns

_BASE, _RANK, _GAP, _LOWER, _LOWEST, _SUIT_GAP, _HEIGHT, _PARTNERS, _MISFIT = list(STARTS.values())[
    :9
]

# Sets of cards are bit masks.
BIT = [1 << card for card in DECK]
_LOWER_RANKS = [BIT[card & ~3] - 1 for card in DECK]
LOWER_IN_SUIT = [sum(BIT[card % 4 : card : 4]) for card in DECK]
# Two suits, by their exclusive or: the same, of opposite colours, or of one colour.
_LIKENESS = (2, 0, 0, 1)


def card_score(
    weights: Sequence[int],
    building: BuildingTables,
    card: Card,
    parent: Card,
    beneath: int,
    run_must_move: bool,
) -> int:
    """The weights of a card on a parent, above the set `beneath`, which includes that parent.

    A card above a lower one of its suit must move before it can go home. Its status says
    whether that is so, whether it fits, and whether it joins a run that must move anyway.
    """
    rank = card >> 2
    if not beneath:
        return weights[_BASE + rank]
    lowest = (beneath & -beneath).bit_length() - 1 >> 2
    if parent in building.goes_on[card]:
        fitting, status, score = 1, 4 if run_must_move else 2, 0
    else:
        fitting = status = 0
        score = weights[_MISFIT + _LIKENESS[(card ^ parent) & 3] * 25 + rank - (parent >> 2) + 12]
    if lower_cards := beneath & _LOWER_RANKS[card]:
        if blocked := lower_cards & LOWER_IN_SUIT[card]:
            status += 1
            score += weights[_SUIT_GAP + fitting * 13 + rank - (blocked.bit_length() - 1 >> 2)]
        lower = lower_cards.bit_count()
        score += weights[_LOWER + fitting * 8 + (lower if lower < 7 else 7)]
        score += weights[_LOWEST + fitting * 13 + lowest]
    gap, height = rank - lowest + 3, beneath.bit_count()
    bases, followers = beneath & building.goes_on_mask[card], beneath & building.takes_mask[card]
    partners = bases.bit_count() * 3 + followers.bit_count()
    return (
        score
        + weights[_RANK + status * 13 + rank]
        + weights[_GAP + status * 14 + (0 if gap < 0 else gap if gap < 13 else 13)]
        + weights[_HEIGHT + fitting * 12 + (height if height < 11 else 11)]
        + weights[_PARTNERS + fitting * 9 + partners]
    )


def cell_feature(card: Card) -> int:
    return STARTS["cell"] + card // 4


def space_feature(empty_cells: int, empty_columns: int) -> int:
    return STARTS["space"] + empty_cells * 5 + min(empty_columns, 4)


def urgency(home: tuple[int, ...], suit: int) -> int:
    """From 0 for a foundation that all the others wait on, to 5 for one far ahead of them."""
    if home[suit] == min(home):
        return int(home.count(home[suit]) > 1)
    return min(home[suit] - min(home) + 1, 5)


def cover_feature(urgency: int, covering: int) -> int:
    return STARTS["cover"] + urgency * 10 + min(covering, 9)


def home_features(home: tuple[int, ...]) -> list[int]:
    features = []
    for suit, height in enumerate(home):
        # The lower foundation of the opposite colour, and the other one of this colour.
        opposite, twin = min(home[suit ^ 1], home[suit ^ 2]), home[suit ^ 3]
        features += [
            STARTS["home"] + height,
            STARTS["lead"] + min(max(height - opposite, 0), 7),
            STARTS["lead"] + 8 + min(max(height - twin, 0), 7),
        ]
    return features
