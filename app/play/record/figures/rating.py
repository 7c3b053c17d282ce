"""The player's rating, by Glicko-2. Each rated game is a period of its own, against its level."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, log, pi, sqrt
from typing import NamedTuple

from dailies.level_ratings import LEVEL_RATINGS

# Glicko-2 works in units of this many points.
_SCALE = 400 / log(10)
# How far the volatility may change, and how well a level's rating is known.
_TAU, _LEVEL_DEVIATION = 0.5, 50
_UNSURE_ABOVE = 110
# A level this far below the player's rating is won about two times in three.
_MARGIN = 120


class Rating(NamedTuple):
    points: float = LEVEL_RATINGS["easy"] + _MARGIN
    deviation: float = 350
    volatility: float = 0.06

    @property
    def is_sure(self) -> bool:
        return self.deviation <= _UNSURE_ABOVE

    @property
    def text(self) -> str:
        return f"{self.points:.0f}" if self.is_sure else f"{self.points:.0f}?"


def suited_level(rating: Rating) -> str:
    graded = (level for level in LEVEL_RATINGS if level != "any")
    return min(graded, key=lambda level: abs(LEVEL_RATINGS[level] + _MARGIN - rating.points))


@lru_cache(maxsize=512)  # The months before this one then cost nothing.
def ratings_after(rating: Rating, games: tuple[tuple[str, bool], ...]) -> list[Rating]:
    """The rating after each game, which is given as its level and whether it was won."""
    ratings = []
    for level, is_won in games:
        rating = updated(rating, [(LEVEL_RATINGS[level], _LEVEL_DEVIATION, is_won)])
        ratings.append(rating)
    return ratings


def updated(rating: Rating, games: Iterable[tuple[float, float, bool]]) -> Rating:
    """One rating period. A game is the opponent's points and deviation, and whether it was won.

    This is the example in Glickman's description of the system:

    >>> games = [(1400, 30, True), (1550, 100, False), (1700, 300, False)]
    >>> after = updated(Rating(1500, 200), games)
    >>> round(after.points, 1), round(after.deviation, 1), round(after.volatility, 4)
    (1464.1, 151.5, 0.06)
    """
    information = surprise = 0.0
    for points, deviation, is_won in games:
        weight = 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (rating.points - points) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (is_won - expected)
    variance = (rating.deviation / _SCALE) ** 2
    volatility = _volatility(rating.volatility, variance + 1 / information, surprise / information)
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(rating.points + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)


def _volatility(earlier: float, variance: float, improvement: float) -> float:
    """The root of Glickman's function, which falls steadily, found by halving."""
    start = log(earlier**2)
    low, high = start - 1, start + 1
    for _ in range(20):
        x = (low + high) / 2
        pull = exp(x) * (improvement**2 - variance - exp(x)) / (2 * (variance + exp(x)) ** 2)
        low, high = (x, high) if pull > (x - start) / _TAU**2 else (low, x)
    return exp((low + high) / 4)
