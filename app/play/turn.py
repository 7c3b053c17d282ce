"""One turn of the game: a pure step from one state to the next, with the events that it gave."""

from app.play.base.clock import Instant
from app.play.events import Undone
from app.play.record.friend_notes import has_scores
from app.play.scene import Message
from app.play.state import Dialog, State, Update
from app.play.update import help_used, timing
from app.play.view import card_finder
from engine.errors import FreeCellError


def take_turn(before: State, update: Update, now: Instant, random_number: int) -> State:
    """An update that is given bad input changes nothing, and the player is told the cause."""
    present = timing.advance(before, now)._replace(random_number=random_number, events=())
    try:
        state = help_used.record_verdicts(update(present))
    except FreeCellError as error:
        return present.tell(Message(error.sentence, topic="error"))
    for event in state.events:
        if answer := card_finder.answer(event, state.position):
            state = state.tell(answer)
    if _has_finished_friends_deal(present, state):
        state = state.with_screen(dialog=Dialog("friends"))
    if state.attempt.game == present.attempt.game:
        return state
    undos = sum(isinstance(event, Undone) for event in state.events)
    return timing.activate(state._replace(attempt=state.attempt.after_turn(undos)))


def _has_finished_friends_deal(before: State, state: State) -> bool:
    attempt = state.attempt
    if attempt.deal != before.attempt.deal or before.attempt.has_won or before.attempt.is_over:
        return False
    return attempt.is_over and has_scores(state.notes, attempt.deal.query)
