"""Positions and moves as integers, which ignore the order of the columns and of the cells."""

from functools import cache

from engine.cards import DECK
from engine.position import Position
from engine.variants import Rules
from solver.building import building_tables

# What a card can lie on, besides another card. FLOOR is what a column's deepest card lies on.
FLOOR, CELL, AT_HOME = 52, 53, 54

# A step is a move as one integer: `card * PLACE_COUNT + what it goes on`.
PackedStep = int
PLACE_BITS = 6
PLACE_COUNT = 1 << PLACE_BITS
PLACE_MASK = PLACE_COUNT - 1
STEP_BITS = 2 * PLACE_BITS
STEP_MASK = 2**STEP_BITS - 1

# A card only ever lies at home, in a cell, on the floor, on a card that it fits (two at most),
# or where it started. So a number in base 6, with a digit for each card, names a position exactly.
Key = int
WON: Key = 0

# For each card, what each place adds to a key.
Digits = list[dict[int, int]]
_STARTING_DIGIT = [5 * 6**card for card in DECK]


def places_of(position: Position) -> bytearray:
    """What each card lies on."""
    places = bytearray([AT_HOME]) * 52
    for cards in position.columns:
        under = FLOOR
        for card in cards:
            places[card], under = under, card
    for held in position.cells:
        if held is not None:
            places[held] = CELL
    return places


def digits_from(start: Position) -> Digits:
    """The digits of every position that can follow from this one."""
    each = zip(places_of(start), _STARTING_DIGIT, _usual_digits(start.rules), strict=True)
    return [{place: digit} | usual for place, digit, usual in each]


@cache
def _usual_digits(rules: Rules) -> Digits:
    return [
        {place: digit * 6**card for digit, place in enumerate((AT_HOME, CELL, FLOOR, *bases))}
        for card, bases in enumerate(building_tables(rules).goes_on)
    ]


def key_of(places: bytearray, digits: Digits) -> Key:
    return sum(map(dict.__getitem__, digits, places))
