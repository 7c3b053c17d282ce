"""Plays moves for the player to watch, one at a time, with Pause, Resume and Step.

The moves are those of the coach's plan if the player has asked for it to be played out, and
otherwise those that the game on the table can redo. Any move or undo of the player's own stops it.
"""

from app.play.base.clock import Instant
from app.play.coach import hints, knowledge
from app.play.coach.facts.requests import PlayOut
from app.play.state import State
from app.play.update import moves


def play_plan(state: State) -> State:
    """Play the hint's moves as far as its goal."""
    if not knowledge.moves_left(state):
        return state
    return resume(hints.ask(state, PlayOut(is_solution=False)))


def play_out(state: State) -> State:
    """Play plan after plan, as far as the win."""
    return state if state.game.status == "won" else resume(hints.ask(state, PlayOut()))


def start(state: State) -> State:
    """Begin after a pause, in which the player can take in the position."""
    due = state.now + state.activity.playback_pace
    return state.with_timers(playback_at=due if _has_more(state) else None)


def resume(state: State) -> State:
    return play_due_move(state.with_timers(playback_at=state.now)) if _has_more(state) else state


def pause(state: State) -> State:
    return state.with_timers(playback_at=None)


def step(state: State) -> State:
    """Make the next move, and stay paused."""
    is_solvers_line = isinstance(state.coach.request, PlayOut)
    return pause(hints.play_next_of_line(state) if is_solvers_line else moves.redo(state))


def due_at(state: State) -> Instant | None:
    """When the next move will be made. It is None while the solver is still looking for one."""
    is_searching = isinstance(state.coach.request, PlayOut) and not knowledge.hinted_move(state)
    return None if is_searching else state.timers.playback_at


def play_due_move(state: State) -> State:
    due = due_at(state)
    return (
        start(step(state))
        if due is not None and state.now >= due and state.device.visible
        else state
    )


def _has_more(state: State) -> bool:
    if isinstance(state.coach.request, PlayOut):
        return True
    return state.activity.has_script and state.game.cursor < len(state.game.steps)
