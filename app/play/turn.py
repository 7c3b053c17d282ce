"""One turn of the game: a pure step from one state to the next, with the events that it gave."""

from app.play.base.clock import Instant
from app.play.events import TookBack
from app.play.state import Intent, State
from app.play.update import hints, ticks
from engine.errors import FreeCellError


def take_turn(before: State, intent: Intent, now: Instant, chance: int) -> State:
    """An intent that is given bad input changes nothing, and the player is told the cause."""
    present = ticks.advance(before, now)._replace(chance=chance, events=())
    try:
        state = hints.count_indicator(intent(present))
    except FreeCellError as error:
        return present.tell("text", str(error))
    if state.attempt.game is present.attempt.game:
        return state
    undos = sum(isinstance(event, TookBack) for event in state.events)
    return ticks.take_clock(state._replace(attempt=state.attempt.with_takebacks(undos=undos)))
