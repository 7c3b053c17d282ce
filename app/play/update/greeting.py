"""What a visit opens by offering, when there is nothing more pressing to say."""

from app.play.record.slips import due_slips
from app.play.state import State

_OFFERED_NOTE = "device/lessons-offered"


def greet(state: State, *, is_first_visit: bool) -> State:
    """Someone who arrives at a numbered deal or a board is taken to know the game."""
    if state.news or state.game.cursor or not state.activity.is_on_record:
        return state
    if is_first_visit and state.deal.day and not state.note(_OFFERED_NOTE):
        return state.with_note(_OFFERED_NOTE, True).tell("welcome")
    return state.tell("slips-due") if due_slips(state.notes, state.now) else state
