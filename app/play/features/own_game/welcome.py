"""What a first visitor is offered beside the daily, until they answer or win a game."""

from app.play.base.text import _
from app.play.deals import kinds
from app.play.events import OpenDeal
from app.play.registry import commands
from app.play.scene import Action, Message
from app.play.state import State

# True while the offer stands, and False once it has been answered.
_OFFER_NOTE = "device/welcome"


def begin(state: State) -> State:
    """Someone who arrives at a numbered deal or a board is taken to know the game."""
    is_new = state.note(_OFFER_NOTE) is None and state.activity.is_own_game
    return state.with_note(_OFFER_NOTE, True) if is_new and state.deal.day else state


def offer(state: State) -> Message | None:
    if state.note(_OFFER_NOTE) is not True or not state.deal.day:
        return None
    if any(game.won or game.lost for game in state.record.games_of(state.deal.query)):
        return None
    return Message(
        _("New to FreeCell?"),
        (
            Action(_("Learn to play"), "welcome", "lesson"),
            Action(_("Easy deal"), "welcome", "easy-deal"),
            Action(_("No thanks"), "welcome"),
        ),
    )


def close(state: State, command: str) -> State:
    """End the offer, and run the command that the player chose from it, if any."""
    state = state.with_note(_OFFER_NOTE, False)
    return commands.run(state, command) if command else state.with_screen(news=None)


def after_win(state: State) -> State:
    return state.with_note(_OFFER_NOTE, False) if state.note(_OFFER_NOTE) else state


def open_easy_deal(state: State) -> State:
    place = state.random_number % len(state.catalogue.pack("easy")) + 1
    return state.emit(OpenDeal(kinds.from_pack(state.catalogue, "easy", place)))
