"""Recognises the second press of a double tap or double click, so that it can be ignored."""

from collections.abc import Hashable
from typing import NamedTuple

from app.play.table.geometry import Geometry, Slot, Spot, spot_at
from app.play.table.gestures import Sample
from engine.position import Position

# Milliseconds from one press to the next, as most systems have it.
DOUBLE_TAP_TIME = 500
# How many pixels a hand may stray between the two presses.
DOUBLE_TAP_DISTANCE = 24


class Press(NamedTuple):
    """A pointer going down, and how the game stood at that moment.

    `screen` is any value that changes when other buttons are shown. `geometry` is None for a press
    outside the table. `held` is the run that the player had picked up.
    """

    sample: Sample
    screen: Hashable
    position: Position
    geometry: Geometry | None = None
    held: Spot | None = None


def is_repeat(first: Press | None, second: Press) -> bool:
    """Whether a press comes so soon after one that did something, and so near, as to be part of it.

    The rule is the same for a finger, a pen and either mouse button.
    """
    if first is None or not 0 <= second.sample.time - first.sample.time <= DOUBLE_TAP_TIME:
        return False
    if second.sample.distance_to(first.sample) > DOUBLE_TAP_DISTANCE:
        return False
    if second.screen != first.screen:
        return True
    if first.geometry is None and second.geometry is None:
        return False  # A button that is still there, such as Undo, may be pressed again at once.
    if (first.position, first.geometry) != (second.position, second.geometry):
        return True
    return first.held != second.held and not _is_on_held_pile(second)


def is_double_click(first: Press | None, second: Press) -> bool:
    """Whether two quick presses fell on one pile, and the first only changed what is selected."""
    return (
        first is not None
        and 0 < second.sample.time - first.sample.time <= DOUBLE_TAP_TIME
        and second.sample.distance_to(first.sample) <= DOUBLE_TAP_DISTANCE
        and first.position == second.position
        and (_is_on_held_pile(first) or _is_on_held_pile(second) or _was_refused(first, second))
    )


def _was_refused(first: Press, second: Press) -> bool:
    """Whether the first press offered a selected card to a pile that did not take it."""
    return first.held is not None and second.held is None and _slot(first) == _slot(second)


def _is_on_held_pile(press: Press) -> bool:
    """Such a press only changes which cards are picked up, and moves none."""
    return press.held is not None and _slot(press) == press.held.slot


def _slot(press: Press) -> Slot | None:
    x, y = press.sample.x, press.sample.y
    spot = press.geometry and spot_at(press.geometry, press.position, x, y)
    return spot.slot if spot else None
