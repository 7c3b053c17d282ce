"""Turns pointer samples into taps, holds and drags."""

from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.table.geometry import Box, Geometry, Slot, Spot, most_overlapped

HOLD_TIME = 500

# A finger that wobbles 8 px on both axes at once is still tapping.
_SLOP = 12
# So is one that slips a little further, but lifts at once.
_SLIP, _SLIP_TIME = 24, 250
# A card that lies more than half over a pile was meant for that one, legal or not.
_MOSTLY = 0.5


class Sample(NamedTuple):
    """`time` is the browser's own stamp, which a slow turn does not shift."""

    pointer: int
    x: float
    y: float
    time: float = 0


class Gesture(NamedTuple):
    """A pointer that is down on a spot. It ends if the position or the layout changes.

    So what a drag needs is worked out once: `box` is where the card lay, and `targets` the slots
    that it may go to, or None if it cannot be lifted. An armed gesture is a hold once it lifts,
    and an echo is no tap.
    """

    spot: Spot
    box: Box
    targets: tuple[Slot, ...] | None
    first: Sample
    last: Sample
    began: Instant
    can_hold: bool
    dragging: bool = False
    is_armed: bool = False
    is_echo: bool = False

    @property
    def offset(self) -> tuple[float, float]:
        return self.last.x - self.first.x, self.last.y - self.first.y

    @property
    def dragged_box(self) -> Box:
        across, down = self.offset
        x, y, width, height = self.box
        return Box(x + across, y + down, width, height)

    @property
    def hold_at(self) -> Instant | None:
        is_waiting = self.can_hold and not self.dragging and not self.is_armed
        return self.began + HOLD_TIME if is_waiting else None

    @property
    def may_scroll(self) -> bool:
        """A finger that lands on a card, or within a card's width below it, wanted the card."""
        return not self.spot.size and self.first.y > self.box.y + self.box.height + self.box.width

    def moved_to(self, sample: Sample) -> "Gesture":
        moved = self._replace(last=sample)
        if self.dragging or not moved._is_beyond(_SLOP):
            return moved
        return moved._replace(dragging=True, is_armed=False)

    def is_tap(self, now: Instant) -> bool:
        return not self.dragging or (now - self.began <= _SLIP_TIME and not self._is_beyond(_SLIP))

    def _is_beyond(self, distance: int) -> bool:
        across, down = self.offset
        return across * across + down * down > distance * distance


def drag_of(gesture: Gesture | None) -> Gesture | None:
    """The gesture, if cards are following it."""
    return gesture if gesture and gesture.dragging and gesture.targets is not None else None


def drop_target(gesture: Gesture | None, geometry: Geometry) -> Slot | None:
    """The legal place that the dragged run overlaps most, unless it mostly covers another."""
    drag = drag_of(gesture)
    if drag is None or not drag.targets:
        return None
    box = drag.dragged_box
    best = most_overlapped(geometry, box, geometry.slots, least=_MOSTLY)
    best = best or most_overlapped(geometry, box, (*drag.targets, drag.spot.slot))
    return best if best in drag.targets else None
