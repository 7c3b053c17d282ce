"""Counts the help that the player has been shown, against their own game and against its deal."""

from app.play import analysis
from app.play.coach.requests import ShowGoal
from app.play.record.helped_deals import with_copy, with_help_on
from app.play.record.results import HelpUsed
from app.play.state import State

_HINTS_NOTE = "device/has-used-hints"


def has_used_hints(state: State) -> bool:
    return state.note(_HINTS_NOTE) is True


def count_answer(state: State) -> State:
    """The solver's answer to a request is now on show. Seeing it again does not count again."""
    if state.activity.is_own_game and not has_used_hints(state):
        state = state.with_note(_HINTS_NOTE, True)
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
    return count_study(state) if is_repeat else _count(state._replace(coach=coach), used)


def count_rewind(state: State) -> State:
    used = state.attempt.help_used
    return _count(state, used._replace(rewinds=used.rewinds + 1))


def count_review(state: State) -> State:
    """A review of a deal is help with it, whoever sent the link."""
    return _count(state, state.attempt.help_used._replace(review=True))


def count_indicator(state: State) -> State:
    """The warning of a loss is help once it has given a verdict."""
    used = state.attempt.help_used
    is_counted = used.indicator and state.activity.is_own_game
    if not state.warns_of_loss or is_counted or state.game.status == "won":
        return state
    finding = analysis.current_finding(state)
    is_shown = finding is not None and finding.verdict != "unknown"
    # Every daily and pack deal is known to be winnable, so that much gives nothing away.
    is_known = not state.game.steps and bool(state.deal.tier)
    return _count(state, used._replace(indicator=True)) if is_shown and not is_known else state


def count_study(state: State) -> State:
    """The player has been shown something about the deal on the table, in whatever activity."""
    return state._replace(notes=with_help_on(state.notes, state.deal.start, state.now))


def count_copy(state: State) -> State:
    """Help with a copy of the position on the table will be help with this deal."""
    return state._replace(notes=with_copy(state.notes, state.position, state.deal.start, state.now))


def _count(state: State, used: HelpUsed) -> State:
    state, attempt = count_study(state), state.attempt
    if state.deal.query != attempt.deal.query or attempt.has_won:
        return state
    return state._replace(attempt=attempt._replace(help_used=used))
