"""Tells taps, long presses, drags and flicks apart."""

from math import hypot
from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.table.geometry import Box, Slot, Spot

LONG_PRESS_TIME = 500
# A finger that stays this long on the bare felt is holding the device, not tapping.
_RESTING_TIME = 1000

# A finger that wobbles 8 px on both axes at once is still tapping.
TAP_DISTANCE = 12
# So is one that slips a little further, but lifts at once.
_QUICK_TAP_DISTANCE, _QUICK_TAP_TIME = 24, 250
# A slip longer than this could also be a very short flick.
_SHORTEST_FLICK = 16
# A flick is brief, and is let go at speed: in pixels a millisecond, over the last 40.
_LONGEST_FLICK_TIME, _SLOWEST_FLICK, _SPEED_TIME = 300, 0.4, 40
# That speed against the whole drag's. A hand slows down to put a card down, and speeds up to throw.
_SLOWING_DOWN, _SPEEDING_UP = 0.7, 1.15


class Sample(NamedTuple):
    """Where a pointer is. `time` is the browser's own stamp, which a slow turn does not shift."""

    pointer: int
    x: float
    y: float
    time: float = 0
    is_finger: bool = True

    def distance_to(self, other: "Sample") -> float:
        return hypot(self.x - other.x, self.y - other.y)

    def speed_since(self, earlier: "Sample") -> float:
        time = self.time - earlier.time
        return self.distance_to(earlier) / time if time > 0 else 0


class Gesture(NamedTuple):
    """A press on the table, from the pointer going down until it lifts.

    It is cancelled if the position or the layout changes, so what a drag needs is worked out once:
    `box` is where the card lay, and `targets` the slots that it may go to, or None if it cannot be
    lifted. `is_long_press` means that lifting now sends the column's last card to a free cell.
    Without `can_tap`, the press does nothing unless it becomes a drag or a long press. `trail`
    has the samples before `last`, as far back as is needed to tell the pointer's speed.
    """

    spot: Spot
    box: Box
    targets: tuple[Slot, ...] | None
    first: Sample
    last: Sample
    began: Instant
    can_long_press: bool
    dragging: bool = False
    is_long_press: bool = False
    can_tap: bool = True
    is_double_click: bool = False
    trail: tuple[Sample, ...] = ()

    @property
    def duration(self) -> float:
        return self.last.time - self.first.time

    @property
    def is_flick(self) -> bool:
        """Whether the run is being thrown, and not put down."""
        last, average = self._speeds
        is_brief = self.duration <= _LONGEST_FLICK_TIME
        return is_brief and last >= max(_SLOWEST_FLICK, _SLOWING_DOWN * average)

    @property
    def is_speeding_up(self) -> bool:
        last, average = self._speeds
        return last > _SPEEDING_UP * average

    @property
    def _speeds(self) -> tuple[float, float]:
        recent = self.trail[0] if self.trail else self.first
        return self.last.speed_since(recent), self.last.speed_since(self.first)

    @property
    def has_slipped_far(self) -> bool:
        return self.last.distance_to(self.first) > _SHORTEST_FLICK

    @property
    def is_held(self) -> bool:
        """A busy page may mark a press as long before it hears that the finger had lifted."""
        return self.is_long_press and self.duration > _QUICK_TAP_TIME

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
        """When this will become a long press, if it still can."""
        is_waiting = self.can_long_press and not self.dragging and not self.is_long_press
        return self.began + LONG_PRESS_TIME if is_waiting else None

    @property
    def is_far_from_cards(self) -> bool:
        """A finger that lands on a card, or within a card's width below it, wanted the card."""
        return not self.spot.size and self.first.y > self.box.y + self.box.height + self.box.width

    def moved_to(self, sample: Sample) -> "Gesture":
        trail = (*self.trail, self.last)
        while len(trail) > 1 and sample.time - trail[1].time >= _SPEED_TIME:
            trail = trail[1:]
        moved = self._replace(last=sample, trail=trail)
        if self.dragging or sample.distance_to(self.first) <= TAP_DISTANCE:
            return moved
        return moved._replace(dragging=True, is_long_press=False)

    @property
    def is_tap(self) -> bool:
        if self.first.is_finger and self.is_far_from_cards and self.duration > _RESTING_TIME:
            return False
        is_near = self.last.distance_to(self.first) <= _QUICK_TAP_DISTANCE
        return not self.dragging or (is_near and self.duration <= _QUICK_TAP_TIME)

    def is_palm(self, other: Sample) -> bool:
        """Whether another pointer is only a hand that touches while a pen or mouse is in use."""
        return other.is_finger and not self.first.is_finger

    def gives_way_to(self, other: Sample, now: Instant) -> bool:
        """Whether a new press replaces this one, which may be only a resting thumb."""
        if other.pointer == self.first.pointer:
            return True
        if drag_of(self) or self.is_palm(other):
            return False
        return not self.spot.size or now - self.began >= LONG_PRESS_TIME


def drag_of(gesture: Gesture | None) -> Gesture | None:
    """The gesture, if cards are following it."""
    return gesture if gesture and gesture.dragging and gesture.targets is not None else None
