"""Counts the help that the player's own game has had from the solver."""

from app.play.coach.requests import ShowGoal
from app.play.record.results import HelpUsed
from app.play.state import State


def count_answer(state: State) -> State:
    """The solver's answer to a request is now on show. Seeing it again does not count again."""
    coach, used = state.coach, state.attempt.help_used
    is_repeat = state.position == coach.last_hinted
    if not isinstance(coach.request, ShowGoal):
        coach, used = (
            coach._replace(last_hinted=state.position),
            used._replace(hints=used.hints + 1),
        )
    else:
        is_repeat |= state.position == coach.last_nudged
        coach = coach._replace(last_nudged=state.position)
        used = used._replace(nudges=used.nudges + 1)
    return state if is_repeat else with_help_used(state._replace(coach=coach), used)


def count_rewind(state: State) -> State:
    used = state.attempt.help_used
    return with_help_used(state, used._replace(rewinds=used.rewinds + 1))


def count_review(state: State) -> State:
    """A review of a deal that the player has begun is help with it, whoever sent the link."""
    used = state.attempt.help_used
    return with_help_used(state, used._replace(review=True)) if state.attempt.result else state


def count_indicator(state: State) -> State:
    """A game that was played with the warning of a loss switched on says so in its result."""
    used = state.attempt.help_used
    if state.settings.indicator and not used.indicator and state.attempt.in_progress:
        return with_help_used(state, used._replace(indicator=True))
    return state


def with_help_used(state: State, used: HelpUsed) -> State:
    """Help counts in the player's own game, and in any study of its deal before it is won."""
    attempt = state.attempt
    is_about_own_game = state.deal.query == attempt.deal.query and not attempt.has_won
    if not (state.activity.is_own_game or is_about_own_game):
        return state
    return state._replace(attempt=attempt._replace(help_used=used))
