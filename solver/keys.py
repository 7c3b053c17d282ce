"""Names for positions and moves that hold in any order of the columns and cells."""

from engine.cards import DECK, fits
from engine.position import Position

# What a card can lie on, besides another card.
TABLE, CELL, AT_HOME = 52, 53, 54

# A move: `card * PLACE_COUNT + what it goes on`.
PackedStep = int
PLACE_BITS = 6
PLACE_COUNT = 1 << PLACE_BITS
PLACE_MASK = PLACE_COUNT - 1
STEP_BITS = 2 * PLACE_BITS
STEP_MASK = 2**STEP_BITS - 1

# A card only ever lies at home, in a cell, on the table, on one of the two cards that carry it, or
# where it started. So a number in base 6, with a digit for each card, names a position exactly.
Key = int
WON: Key = 0

CARRIERS = [tuple(other for other in DECK[card : card + 8] if fits(card, other)) for card in DECK]

# For each card, what each place adds to a key.
Digits = list[dict[int, int]]
_USUAL_DIGITS = [
    {place: digit * 6**card for digit, place in enumerate((AT_HOME, CELL, TABLE, *CARRIERS[card]))}
    for card in DECK
]
_STARTING_DIGIT = [5 * 6**card for card in DECK]


def places_of(position: Position) -> bytearray:
    """What each card lies on."""
    places = bytearray([AT_HOME]) * 52
    for cards in position.columns:
        under = TABLE
        for card in cards:
            places[card], under = under, card
    for held in position.cells:
        if held is not None:
            places[held] = CELL
    return places


def digits_from(start: bytearray) -> Digits:
    """The digits of every position that can follow from these places."""
    return [{start[card]: _STARTING_DIGIT[card]} | _USUAL_DIGITS[card] for card in DECK]


def key_of(places: bytearray, digits: Digits) -> Key:
    return sum(map(dict.__getitem__, digits, places))
