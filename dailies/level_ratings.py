"""How hard each level of rated games is. `python -m tuning.ladder` writes the numbers."""

# Each is a pack, but for "any", which is an ungraded deal with four cells.
LEVEL_RATINGS = {
    "easy": 1000,
    "any": 1308,
    "medium": 1204,
    "hard": 1558,
    "three-cells": 1555,
    "two-cells": 1812,
    "one-cell": 1911,
}
