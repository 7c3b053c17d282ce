"""Tells a pinch, which is the browser's to handle, from play beside a resting thumb or palm."""

from app.play.table.gestures import LONG_PRESS_TIME, TAP_DISTANCE, Gesture, Sample, drag_of

# The two fingers of a pinch usually land within this many milliseconds of each other.
_TOGETHER = 80


class Fingers:
    """The fingers that are on the screen. Each method is given the gesture on the table, if any."""

    def __init__(self) -> None:
        self._landings: dict[int, Sample] = {}
        self._latest: dict[int, Sample] = {}
        # Where each finger was when the last one landed. A resting thumb creeps over time.
        self._starts: dict[int, Sample] = {}
        self._is_pinch = False

    def land(self, finger: Sample, gesture: Gesture | None, *, is_first: bool) -> None:
        if is_first:  # Forget any finger whose lifting the page was not told of.
            self._landings, self._latest = {}, {}
        # Whatever lands during a drag is the hand that holds the device.
        may_pinch = drag_of(gesture) is None
        self._is_pinch = may_pinch and any(
            finger.time - other.time <= _TOGETHER for other in self._landings.values()
        )
        self._landings[finger.pointer] = self._latest[finger.pointer] = finger
        self._starts = dict(self._latest) if may_pinch else {}

    def move(self, finger: Sample, gesture: Gesture | None) -> None:
        self._latest[finger.pointer] = finger
        start = self._starts.get(finger.pointer)
        if start and gesture and gesture.first.pointer != finger.pointer:
            self._is_pinch |= finger.distance_to(start) > TAP_DISTANCE

    def lift(self, finger: Sample) -> bool:
        """Forget a finger, and say whether it tapped while another one rested."""
        landing = self._landings.pop(finger.pointer, None)
        self._latest.pop(finger.pointer, None)
        if landing is None or not self._landings or self._is_pinch:
            return False
        is_brief = finger.time - landing.time < LONG_PRESS_TIME
        return is_brief and finger.distance_to(landing) <= TAP_DISTANCE

    def may_scroll_or_zoom(self, gesture: Gesture | None) -> bool:
        """Whether the browser may take the fingers' movement, which would cancel the gesture."""
        if gesture is None:
            return True
        if not gesture.first.is_finger or len(self._landings) < 2:
            return gesture.is_far_from_cards
        return self._is_pinch or (gesture.dragging and gesture.targets is None)
