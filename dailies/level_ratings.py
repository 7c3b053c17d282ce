"""How hard each level of rated games is. `python -m tuning.ladder` writes the numbers."""

# Each is a pack, but for "any", which is an ungraded deal with four cells.
LEVEL_RATINGS = {
    "easy": 1000,
    "any": 1200,
    "medium": 1200,
    "hard": 1500,
    "three-cells": 1600,
    "two-cells": 1900,
    "one-cell": 2000,
}
