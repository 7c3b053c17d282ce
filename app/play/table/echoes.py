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
    """A pointer going down, and what it found. `screen` changes when the controls do."""

    sample: Sample
    screen: Hashable
    position: Position


def is_echo(first: Press | None, second: Press, geometry: Geometry | None) -> bool:
    """Whether the second press only hits something that the first has just put under it.

    `geometry` is None for a press that is not on the table.
    """
    if first is None or not 0 <= second.sample.time - first.sample.time <= DOUBLE_TAP_TIME:
        return False
    apart = hypot(second.sample.x - first.sample.x, second.sample.y - first.sample.y)
    if apart > _NEAR:
        return False
    if second.screen != first.screen:
        return True
    if geometry is None or first.position == second.position:
        return False
    aim = first.sample if apart <= _SAME_PLACE else second.sample
    was_there = _card_at(geometry, first.position, aim)
    return _card_at(geometry, second.position, second.sample) != was_there


def _card_at(geometry: Geometry, position: Position, sample: Sample) -> Card | None:
    spot = spot_at(geometry, position, sample.x, sample.y)
    return spot.run(position)[0] if spot and spot.size else None
