"""Intents that change which game is the player's own."""

from collections.abc import Mapping

from app.play.base.clock import Instant, day_of
from app.play.coach.hints import Coach
from app.play.deals import kinds, links
from app.play.deals.deal import Deal
from app.play.events import Dealt, OpenDeal
from app.play.record.attempts import Attempt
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
    fields = {form["numbering"]: form["number"], "cells": form["cells"]}
    deal = links.READERS[form["numbering"]](fields, state.catalogue, state.today)
    return state.emit(OpenDeal(deal))


def begin(state: State, deal: Deal, saved: Attempt | None) -> State:
    """Resume a deal's game, won or not, or deal it afresh."""
    mine = state.attempt
    is_leaving = deal.query != mine.deal.query
    state = _switch(state, resume(deal, saved if is_leaving else mine, state.now, state.chance))
    has_left_a_game = is_leaving and mine.in_progress
    return warn_of_deal(state.tell("left-unfinished") if has_left_a_game else state)


def warn_of_deal(state: State) -> State:
    """Say so if the census did not find a win for the deal."""
    number = state.deal.number
    can_go_back = state.news is not None and state.news.topic == "left-unfinished"
    if number in state.catalogue.impossible:
        return state.tell("impossible-deal", number, can_go_back)
    if number in state.catalogue.unknown:
        return state.tell("unsettled-deal", number, can_go_back)
    return state


def restart(state: State) -> State:
    """The same deal from the top. Unless it was won, it is the same attempt and can be redone."""
    attempt = state.attempt
    if state.deal.query != attempt.deal.query:  # Somebody else's replay is on the table.
        return state.emit(OpenDeal(state.deal))
    if attempt.has_won:
        return _switch(state, Attempt.fresh(attempt.deal, state.now, state.chance))
    if not attempt.game.cursor:
        return state._replace(dialog=None, activities=state.activities[:1])
    return _switch(state, attempt._replace(game=attempt.game.at(0), elapsed=0)).tell("restarted")


def go_back(state: State) -> State:
    """Undo a restart, or the opening of another deal."""
    earlier = state.left_behind
    if earlier is None:
        return state
    if earlier.id == state.attempt.id:
        earlier = earlier._replace(aids=state.attempt.aids)
    return _switch(state, earlier)


def adopt(state: State, stored: Attempt | None) -> State:
    """Follow another tab that has moved in the same game."""
    mine = state.attempt
    if stored is None:
        return state
    is_same_game = (stored.game, stored.id) == (mine.game, mine.id)
    if is_same_game:
        stored = stored._replace(elapsed=max(stored.elapsed, mine.elapsed))
    state = state._replace(attempt=stored)
    if is_same_game or not state.activity.is_on_record:
        return state
    return state.clear_transient()._replace(focus=kept_valid(state.focus, stored.game.position))


def resume(deal: Deal, saved: Attempt | None, now: Instant, chance: int) -> Attempt:
    """A game that was only looked at on another day was not started on that day."""
    if saved and (saved.result or day_of(saved.dealt_at) == day_of(now)):
        return saved
    return Attempt.fresh(deal, now, chance)


def _switch(state: State, attempt: Attempt) -> State:
    is_same_deal = attempt.deal.query == state.attempt.deal.query
    coach = Coach(state.coach.findings if is_same_deal else {})
    state = state._replace(attempt=attempt, left_behind=state.attempt, coach=coach)
    return return_to_own_game(state).emit(Dealt(attempt.deal))
