"""Recognises the second press of a double tap or double click, so that it can be ignored."""

from collections.abc import Hashable
from typing import NamedTuple

from app.play.table.geometry import Geometry, Slot, Spot, spot_at
from app.play.table.gestures import Sample
from engine.position import Position

# The most milliseconds from one press to the next, and the most pixels between them. Android gives
# a finger the first pair. Windows gives a mouse the second, and a hurried one strays like a finger.
_DOUBLE_TAP, _SLOW_DOUBLE_CLICK = (300, 24), (500, 4)


class Press(NamedTuple):
    """A pointer going down, and how the game stood at that moment.

    `screen` is any value that changes when other buttons are shown. `geometry` is None for a press
    outside the table. `selected` is the run that the player had picked up. `only_selects`
    means that this press can pick a card up, but not move one.
    """

    sample: Sample
    screen: Hashable
    position: Position
    geometry: Geometry | None = None
    selected: Spot | None = None
    only_selects: bool = False


def is_repeat(first: Press | None, second: Press) -> bool:
    """Whether a press is the second of a pair whose first did something."""
    if first is None or not _is_pair(first.sample, second.sample):
        return False
    if second.only_selects and second.sample.time - first.sample.time > _DOUBLE_TAP[0]:
        return False  # It may be the start of the next move, and does no harm if it is not.
    if second.screen != first.screen:
        return True
    if first.geometry is None and second.geometry is None:
        return False  # A button that is still there, such as Undo, may be pressed again at once.
    if (first.position, first.geometry) != (second.position, second.geometry):
        return True
    return first.selected != second.selected and not _is_on_selected_pile(second)


def is_double_click(first: Press | None, second: Press) -> bool:
    """Whether two quick presses fell on one pile, and the first only changed what is selected."""
    return (
        first is not None
        and _is_pair(first.sample, second.sample)
        and _slot(first) == _slot(second)
        and first.position == second.position
        and (
            _is_on_selected_pile(first)
            or _is_on_selected_pile(second)
            or _was_refused(first, second)
        )
    )


def _is_pair(first: Sample, second: Sample) -> bool:
    limits = (_DOUBLE_TAP,) if second.is_finger else (_DOUBLE_TAP, _SLOW_DOUBLE_CLICK)
    gap, distance = second.time - first.time, second.distance_to(first)
    return any(0 <= gap <= longest and distance <= furthest for longest, furthest in limits)


def _was_refused(first: Press, second: Press) -> bool:
    """Whether the first press offered a selected card to a pile that did not take it."""
    return first.selected is not None and second.selected is None


def _is_on_selected_pile(press: Press) -> bool:
    """Such a press only changes which cards are picked up, and moves none."""
    return press.selected is not None and _slot(press) == press.selected.slot


def _slot(press: Press) -> Slot | None:
    x, y = press.sample.x, press.sample.y
    spot = press.geometry and spot_at(press.geometry, press.position, x, y)
    return spot.slot if spot else None
