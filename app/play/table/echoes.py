"""Tells the second half of a double tap from a press that is meant in its own right."""

from collections.abc import Hashable
from math import hypot
from typing import NamedTuple

from app.play.table.geometry import Geometry, spot_at
from app.play.table.gestures import Sample
from engine.cards import Card
from engine.position import Position

# From one press to the next, as most systems have it.
DOUBLE_TAP_TIME = 500
# How far a finger strays between the halves, and the distance that nobody can aim within.
_NEAR, _SAME_PLACE = 24, 8


class Press(NamedTuple):
    """A pointer going down, and what it found. `screen` changes when the controls do.

    `geometry` is None for a press that is not on the table. `is_holding` means a card in hand.
    """

    sample: Sample
    screen: Hashable
    position: Position
    geometry: Geometry | None = None
    is_holding: bool = False

    def card_at(self, sample: Sample) -> Card | None:
        spot = self.geometry and spot_at(self.geometry, self.position, sample.x, sample.y)
        return spot.run(self.position)[0] if spot and spot.size else None


def is_echo(first: Press | None, second: Press) -> bool:
    """Whether the second press only acts on what the first has just brought about."""
    if first is None or not 0 <= second.sample.time - first.sample.time <= DOUBLE_TAP_TIME:
        return False
    apart = hypot(second.sample.x - first.sample.x, second.sample.y - first.sample.y)
    if apart > _NEAR:
        return False
    has_put_down = first.is_holding and not second.is_holding
    if second.screen != first.screen or has_put_down:
        return True
    if (first.position, first.geometry) == (second.position, second.geometry):
        return False
    aim = first.sample if apart <= _SAME_PLACE else second.sample
    return second.card_at(second.sample) != first.card_at(aim)
