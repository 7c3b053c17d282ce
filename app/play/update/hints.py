"""Intents that involve the solver: hints, playing a line out, rewinding, and its answers."""

from app.play.coach.findings import BUDGETS, Finding, Question, with_finding
from app.play.coach.hints import Coach, Hint, PlayOut
from app.play.events import Rewound
from app.play.knowledge import current_loss, hinted_move
from app.play.record.results import Aids
from app.play.state import State
from app.play.update import moves

PLAY_OUT_PACE = 650


def learn(state: State, question: Question, finding: Finding) -> State:
    findings = with_finding(state.coach.findings, question.position, finding)
    state = state._replace(coach=state.coach._replace(findings=findings))
    return play_due_move(state.activity.after_finding(state, question))


def report_missing_solver(state: State) -> State:
    is_waiting = state.coach.request or not state.activity.is_on_record
    return state.clear_transient().tell("solver-missing") if is_waiting else state


def hint(state: State) -> State:
    """Show the next move, or play the one that is showing."""
    if state.game.status == "won":
        return state
    match state.coach.request:
        case None:
            cleared = state.clear_transient()._replace(coach=state.coach)
            return _count_hint(_request(cleared, Hint()))
        case PlayOut():
            return _play_next(state, PlayOut(None))
        case Hint():
            return play_due_move(_request(state, Hint(play_when_known=True)))


def play_out(state: State) -> State:
    return play_due_move(_request(state, PlayOut(state.now)))


def pause(state: State) -> State:
    return _request(state, PlayOut(None)) if isinstance(state.coach.request, PlayOut) else state


def play_due_move(state: State) -> State:
    """Make the move that the player is waiting for, if it is known and due."""
    match state.coach.request:
        case Hint(play_when_known=True) if move := hinted_move(state):
            return moves.make_move(state, move)
        case PlayOut(due) if due is not None and state.visible and state.now >= due:
            return _play_next(state, PlayOut(state.now + PLAY_OUT_PACE))
    return state


def look_further(state: State) -> State:
    reach = min(state.coach.reach + 1, len(BUDGETS) - 1)
    request = Hint() if state.coach.request else None
    return state._replace(news=None, coach=Coach(state.coach.findings, request, reach))


def rewind(state: State) -> State:
    loss = current_loss(state)
    if loss is None or loss.last_winnable < 0:
        return state
    game = state.game.at(loss.last_winnable)
    taken_back = state.game.move_count - game.move_count
    aids = state.attempt.aids
    state = with_aids(state, aids._replace(rewinds=aids.rewinds + 1))
    return moves.with_game(state, game).emit(Rewound(taken_back)).tell("rewound")


def count_indicator(state: State) -> State:
    """A game that has shown the live indicator says so in its result."""
    aids = state.attempt.aids
    if state.settings.indicator and not aids.indicator and state.attempt.in_progress:
        return with_aids(state, aids._replace(indicator=True))
    return state


def with_aids(state: State, aids: Aids) -> State:
    """Help counts only in the player's own game."""
    if not state.activity.is_on_record:
        return state
    return state._replace(attempt=state.attempt._replace(aids=aids))


def _request(state: State, request: Hint | PlayOut) -> State:
    return state._replace(news=None, coach=state.coach._replace(request=request))


def _play_next(state: State, afterwards: PlayOut) -> State:
    move = hinted_move(state)
    if move is None:
        return _request(state, afterwards) if afterwards.next_move_at is None else state
    state = moves.make_move(state, move, by_solver=True)
    return state if state.game.status == "won" else _count_hint(_request(state, afterwards))


def _count_hint(state: State) -> State:
    """Looking at the same hint again is not a second hint."""
    aids = state.attempt.aids
    if state.position == state.last_hinted and aids.hints:
        return state
    return with_aids(
        state._replace(last_hinted=state.position), aids._replace(hints=aids.hints + 1)
    )
