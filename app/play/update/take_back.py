"""Leaves a wrong move on the table for a moment, so that it is seen, and then takes it back."""

from app.play.state import State

# Long enough, too, for a second tap on the same card to try its next place.
TAKE_BACK_AFTER = 1200


def schedule(state: State) -> State:
    return state.with_timers(take_back_at=state.now + TAKE_BACK_AFTER)


def at_once(state: State) -> State:
    """Take back the wrong move now, if one is on the table."""
    if state.timers.take_back_at is None:
        return state
    return state.activity.take_back(state.with_timers(take_back_at=None))


def if_due(state: State) -> State:
    is_due = state.timers.take_back_at is not None and state.now >= state.timers.take_back_at
    return at_once(state) if is_due else state
