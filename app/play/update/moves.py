"""Changes to the game on the table: a move, undo, redo and auto-finish."""

from app.play.base.text import Words, _
from app.play.coach.facts.findings import findings_after, pruned
from app.play.events import Announced, Moved, NoCardForCell, Refused, Undone
from app.play.scene import Message
from app.play.state import State
from app.play.table.focus import kept_valid
from app.play.table.geometry import Slot
from app.play.update import take_back
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.position import CELLS, COLUMNS, Move
from engine.rules import refusal


def make_move(state: State, move: Move, *, by_solver: bool = False) -> State:
    """`by_solver` marks a move of a line that is being played out."""
    if reason := refusal(state.position, move) or state.activity.refusal(state, move):
        return refuse(state, reason)
    game = state.game.play(move, auto_play=state.activity.auto_plays(state))
    if by_solver and state.activity.is_own_game:
        state = state._replace(
            attempt=state.attempt.with_solver_move(game, state.now, state.random_number)
        )
    return _step_to(state, game)


def send_to_cell(state: State, slot: Slot) -> State:
    if slot not in COLUMNS:
        return state.emit(NoCardForCell(slot), Refused(state.position))
    if not state.position.cells:
        return refuse(state, _("This game has no free cells."))
    return make_move(state, Move(slot, state.position.free_cell or CELLS[0]))


def finish(state: State) -> State:
    if state.game.status == "won":
        return state.tell(_("Every card is home already."))
    try:
        game = state.game.finish()
    except IllegalMoveError as error:
        return refuse(state, error.sentence)
    return _step_to(state, game)


def undo(state: State) -> State:
    if state.timers.take_back_at is not None:
        return take_back.at_once(state)
    if not state.game.cursor:
        return state.emit(Announced(_("Nothing to undo.")))
    return undo_to(state, state.game.undo())


def undo_to(state: State, earlier: Game) -> State:
    """Go back to an earlier point of the game on the table."""
    undone = Undone(earlier.position, state.game.steps[earlier.cursor])
    return with_game(state, earlier).emit(undone)


def redo(state: State) -> State:
    if state.game.cursor == len(state.game.steps):
        return state.emit(Announced(_("Nothing to redo.")))
    return _step_to(state, state.game.redo())


def refuse(state: State, reason: Message | Words) -> State:
    return state.tell(reason).emit(Refused(state.position))


def with_game(state: State, game: Game) -> State:
    """Put a changed game on the table, and give it to the activity to keep."""
    focus = kept_valid(state.hand.focus, game.position)
    state = state.clear_transient().with_hand(focus=focus).with_timers(take_back_at=None)
    return state.activity.with_game(state, game)


def _step_to(state: State, game: Game) -> State:
    before, step = state.position, game.steps[game.cursor - 1]
    findings = pruned(findings_after(state.coach.findings, before, step), game)
    state = with_game(state._replace(coach=state.coach._replace(findings=findings)), game)
    return state.activity.after_move(state.emit(Moved(before, step)))
