"""Sharing and copying the game on the table, whichever activity has it."""

from app.play.deals import kinds, links
from app.play.events import Copy, Share
from app.play.record.highlights import highlights
from app.play.state import State
from app.play.view.share_text import result_text
from engine.boards import format_board


def share(state: State) -> State:
    """A won game shares its result; any other shares its deal."""
    deal, result = state.deal, state.attempt.result
    if result and state.game.status == "won" and state.activity.is_on_record:
        streak = highlights(state.record, result, state.today).daily_streak
        return state.emit(Share(result_text(deal, result, state.game, streak), deal.link))
    return state.emit(Share("", deal.link))


def share_position(state: State) -> State:
    return state.emit(Share("", kinds.custom(state.position).link))


def share_replay(state: State) -> State:
    game = state.game
    played = game.without_redo()
    return state.emit(Share("", links.replay_address(state.deal, played)))


def copy_board(state: State) -> State:
    return state.emit(Copy(format_board(state.position)))
