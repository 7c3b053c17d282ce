"""Intents that change which game is the player's own."""

from collections.abc import Mapping

from app.play.coach.hints import Coach
from app.play.deals import kinds, links
from app.play.deals.deal import Deal
from app.play.events import Dealt, OpenDeal
from app.play.record.attempts import Attempt
from app.play.record.notes import NEW_GAME_NOTE
from app.play.state import State
from app.play.table.focus import kept_valid
from app.play.update.navigation import return_to_own_game
from engine.deals import LAST_DEAL


def open_random(state: State) -> State:
    number = state.chance % LAST_DEAL + 1
    while number in state.catalogue.impossible or number in state.catalogue.unknown:
        number = number % LAST_DEAL + 1
    return state.emit(OpenDeal(kinds.numbered(number)._replace(mode="random")))


def open_number(state: State, form: Mapping[str, str]) -> State:
    numbering, cells = form["numbering"], form["cells"]
    fields = {numbering: form["number"], "cells": cells}
    deal = links.READERS[numbering](fields, state.catalogue, state.today)
    return state.with_note(NEW_GAME_NOTE, [numbering, cells]).emit(OpenDeal(deal))


def begin(state: State, deal: Deal, saved: Attempt | None) -> State:
    """Resume a deal's game, won or not, or deal it afresh."""
    left = state.attempt
    state = _switch(state, saved or Attempt.fresh(deal, state.now, state.chance))
    if left.result and left.in_progress and saved is not left:
        state = state.tell("left-unfinished", state.record.streak_resting_on(left.result))
    return introduce(state)


def introduce(state: State) -> State:
    """Say what the player should know of a deal that has just come to the table."""
    deal, number = state.deal, state.deal.number
    can_go_back = state.news is not None and state.news.topic == "left-unfinished"
    if number in state.catalogue.impossible:
        return state.tell("impossible-deal", number, can_go_back)
    if number in state.catalogue.unknown:
        return state.tell("unsettled-deal", number, can_go_back)
    if deal.mode == "custom" and state.game.cursor:
        return state.tell("position-played", can_go_back)
    return state


def restart(state: State) -> State:
    """The same deal from the top. Unless it was won, it is the same attempt, with its clock."""
    attempt = state.attempt
    if state.deal.query != attempt.deal.query:  # Somebody else's replay is on the table.
        return state.emit(OpenDeal(state.deal))
    if attempt.has_won:
        return _switch(state, Attempt.fresh(attempt.deal, state.now, state.chance))
    if not attempt.game.cursor:
        return state._replace(dialog=None, activities=state.activities[:1])
    again = attempt._replace(game=attempt.game.at(0)).with_takebacks(restarts=1)
    return _switch(state, again).tell("restarted")


def go_back(state: State) -> State:
    """Undo a restart, or the opening of another deal, whose game is fetched as it is now."""
    earlier, attempt = state.left_behind, state.attempt
    if earlier is None:
        return state
    if earlier.id != attempt.id:
        return state.emit(OpenDeal(earlier.deal, earlier.id))
    if earlier.game.steps is not attempt.game.steps:
        return state
    return _switch(state, attempt._replace(game=earlier.game))


def adopt(state: State, attempt: Attempt) -> State:
    """Take on the player's own game as another window has left it."""
    has_moved = attempt.game is not state.attempt.game
    state = state._replace(attempt=attempt)
    if not has_moved or not state.activity.is_on_record:
        return state
    return state.clear_transient()._replace(focus=kept_valid(state.focus, attempt.game.position))


def after_discard(state: State, save_id: str) -> State:
    """If the discarded game was the player's own, its deal starts afresh."""
    if state.attempt.id == save_id:
        state = adopt(state, Attempt.fresh(state.attempt.deal, state.now, state.chance))
    return state._replace(left_behind=None, news=None).tell("discarded")


def _switch(state: State, attempt: Attempt) -> State:
    is_same_deal = attempt.deal.query == state.attempt.deal.query
    coach = Coach(state.coach.findings if is_same_deal else {})
    state = state._replace(attempt=attempt, left_behind=state.attempt, coach=coach)
    return return_to_own_game(state).emit(Dealt(attempt.deal))
