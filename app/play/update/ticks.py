"""The passing of time: the game's clock, and when the page next needs waking."""

from app.play.base.clock import Instant, until_midnight
from app.play.coach.hints import PlayOut
from app.play.knowledge import hinted_move
from app.play.state import State
from app.play.update import hints, pointer


def advance(state: State, now: Instant) -> State:
    """Bring the state up to the present. It comes before every intent."""
    if not state.clock_runs:
        return state._replace(now=now)
    # A device's clock can be set back; the game's cannot.
    elapsed = state.attempt.elapsed + max(0, now - state.now)
    return state._replace(now=now, attempt=state.attempt._replace(elapsed=elapsed))


def wake(state: State) -> State:
    state = hints.play_due_move(pointer.hold_if_due(state))
    return state.activity.wake(state)


def set_visible(state: State, visible: bool) -> State:
    return state._replace(visible=visible, gesture=None)


def time_to_wake(state: State) -> int | None:
    """Milliseconds until something changes by itself. A hidden page sleeps."""
    if not state.visible:
        return None
    waits = [until_midnight(state.now)]
    if state.clock_runs and state.settings.timer:
        waits.append(1000 - state.attempt.elapsed % 1000)
    if state.dialog or state.game.status == "won":
        waits.append(until_midnight(state.now) % 60_000 + 1)
    moments = [state.activity.wake_at(state), state.gesture.hold_at if state.gesture else None]
    if isinstance(state.coach.request, PlayOut) and hinted_move(state):
        moments.append(state.coach.request.next_move_at)
    waits += [moment - state.now for moment in moments if moment is not None]
    return max(0, min(waits))
