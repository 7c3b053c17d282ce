"""Intents that change the game on the table: a move, undo, redo and auto-finish."""

from app.play.coach.findings import findings_after, pruned
from app.play.events import Happened, Moved, Refused, TookBack
from app.play.state import State, Topic
from app.play.table.focus import kept_valid
from app.play.table.geometry import Slot
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.position import CELLS, COLUMNS, Move
from engine.rules import refusal


def make_move(state: State, move: Move, *, by_solver: bool = False) -> State:
    """`by_solver` marks a move of a line that is being played out."""
    if reason := refusal(state.position, move) or state.activity.refusal(state, move):
        return refuse(state, "text", str(reason))
    game = state.game.play(move, auto_play=state.activity.auto_plays(state))
    if by_solver and state.activity.is_on_record:
        state = state._replace(attempt=state.attempt.with_solver_move(game))
    return _step_to(state, game)


def send_to_cell(state: State, slot: Slot) -> State:
    if slot not in COLUMNS:
        return refuse(state, "not-for-a-cell", state.position, slot)
    return make_move(state, Move(slot, state.position.free_cell or CELLS[0]))


def finish(state: State) -> State:
    if state.game.status == "won":
        return state.tell("already-won")
    try:
        game = state.game.finish()
    except IllegalMoveError as error:
        return refuse(state, "text", str(error))
    return _step_to(state, game)


def undo(state: State) -> State:
    game = state.game
    if not game.cursor:
        return state.emit(Happened("nothing-to-undo"))
    undone = game.undo()
    return with_game(state, undone).emit(TookBack(undone.position, game.steps[undone.cursor]))


def redo(state: State) -> State:
    if state.game.cursor == len(state.game.steps):
        return state.emit(Happened("nothing-to-redo"))
    return _step_to(state, state.game.redo())


def refuse(state: State, topic: Topic, *details: object) -> State:
    return state.tell(topic, *details).emit(Refused(state.position))


def with_game(state: State, game: Game) -> State:
    """Put a changed game on the table, in the keeping of the activity."""
    state = state.clear_transient()._replace(focus=kept_valid(state.focus, game.position))
    return state.activity.with_game(state, game)


def _step_to(state: State, game: Game) -> State:
    before, step = state.position, game.steps[game.cursor - 1]
    findings = pruned(findings_after(state.coach.findings, before, step), game)
    state = with_game(state._replace(coach=state.coach._replace(findings=findings)), game)
    return state.activity.after_move(state.emit(Moved(before, step)))
