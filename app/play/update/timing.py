"""The passing of time: the game's clock, and when the page next needs waking."""

from app.play.base.clock import Instant, until_midnight
from app.play.state import State
from app.play.update import playback, pointer, take_back

# The page is woken every second while the clock runs. After a much longer gap, or one that runs
# backwards, the device has slept or its clock has been set, and one second is all that is known.
_TICK, _LONGEST_GAP = 1000, 5000


def advance(state: State, now: Instant) -> State:
    """Bring the state up to the present. It comes before every update."""
    if not state.clock_runs or now == state.now:
        return state._replace(now=now)
    gap = now - state.now
    elapsed = state.attempt.elapsed + (gap if 0 < gap <= _LONGEST_GAP else _TICK)
    return state._replace(now=now, attempt=state.attempt.noting(elapsed=elapsed))


def activate(state: State) -> State:
    """The player has turned to this window."""
    return state.with_device(is_active=True)


def wake(state: State) -> State:
    """Do whatever has come due."""
    return take_back.if_due(playback.play_due_move(pointer.hold_if_due(state)))


def set_visible(state: State, visible: bool) -> State:
    """A page that has just been brought forward is the one that is being played."""
    return state.with_device(visible=visible, is_active=visible).with_hand(gesture=None)


def time_to_wake(state: State) -> int | None:
    """Milliseconds until something changes by itself. A hidden page sleeps."""
    if not state.device.visible:
        return None
    waits = [until_midnight(state.now)]
    if state.clock_runs:
        waits.append(_TICK - state.attempt.elapsed % _TICK)
    if state.screen.dialog or state.game.status == "won":  # These may count down to the next daily.
        waits.append(until_midnight(state.now) % 60_000 + 1)
    hold_at = state.hand.gesture.hold_at if state.hand.gesture else None
    moments = (playback.due_at(state), state.timers.take_back_at, hold_at)
    waits += [moment - state.now for moment in moments if moment is not None]
    return max(0, min(waits))
