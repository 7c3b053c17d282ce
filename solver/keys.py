"""Positions and moves as integers, which ignore the order of the columns and of the cells."""

from functools import cache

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

# A card only ever lies at home, in a cell, on the floor, where it started, or on a card that it
# fits. So a number with a digit for each card names a position exactly. In FreeCell its base is 6.
Key = int
WON: Key = 0

# For each card, what each place adds to a key.
Digits = list[dict[int, int]]


def places_of(position: Position) -> bytearray:
    """What each card lies on."""
    places = bytearray([AT_HOME]) * 52
    for cards in position.columns:
        under = FLOOR
        for card in cards:
            places[card], under = under, card
    for parked in position.cells:
        if parked is not None:
            places[parked] = CELL
    return places


def digits_from(start: Position) -> Digits:
    """The digits of every position that can follow from this one."""
    each = zip(places_of(start), _digits_of(start.rules), strict=True)
    return [{place: starting} | usual for place, (starting, usual) in each]


@cache
def _digits_of(rules: Rules) -> list[tuple[int, dict[int, int]]]:
    """For each card: what its starting place adds to a key, and what each other place does."""
    places = [(AT_HOME, CELL, FLOOR, *bases) for bases in building_tables(rules).goes_on]
    last_digit = max(map(len, places))
    units = [(last_digit + 1) ** card for card in range(len(places))]
    return [
        (last_digit * unit, {place: digit * unit for digit, place in enumerate(usual)})
        for unit, usual in zip(units, places, strict=True)
    ]


def key_of(places: bytearray, digits: Digits) -> Key:
    return sum(map(dict.__getitem__, digits, places))
