"""One turn of the game: a pure step from one state to the next, with the events that it gave."""

from app.play.base.clock import Instant
from app.play.events import Undone
from app.play.scene import Message
from app.play.state import State, Update
from app.play.update import help_used, timing
from engine.errors import FreeCellError


def take_turn(before: State, update: Update, now: Instant, random_number: int) -> State:
    """An update that is given bad input changes nothing, and the player is told the cause."""
    present = timing.advance(before, now)._replace(random_number=random_number, events=())
    try:
        state = help_used.count_indicator(update(present))
    except FreeCellError as error:
        return present.tell(Message(error.sentence, topic="error"))
    if state.attempt.game == present.attempt.game:
        return state
    undos = sum(isinstance(event, Undone) for event in state.events)
    return timing.take_clock(state._replace(attempt=state.attempt.with_takebacks(undos=undos)))
