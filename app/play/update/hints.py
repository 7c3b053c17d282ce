"""Intents that involve the solver: hints, playing a line out, rewinding, and its answers."""

from app.play import knowledge
from app.play.coach.findings import BUDGETS, Finding, Question, with_finding
from app.play.coach.hints import Errand, Hint, Nudge, PlayOut, Request, Why
from app.play.coach.planning import plan_for
from app.play.events import Rewound
from app.play.record.results import Aids
from app.play.record.slips import with_slip
from app.play.state import State, Topic
from app.play.update import moves
from engine.game import Game

PLAY_OUT_PACE = 650


def learn(state: State, question: Question, finding: Finding) -> State:
    findings = with_finding(state.coach.findings, question.position, finding)
    state = state._replace(coach=state.coach._replace(findings=findings))
    return play_due_move(_answer(state.activity.after_finding(state, question)))


def report_missing_solver(state: State, topic: Topic = "solver-missing") -> State:
    is_waiting = state.coach.request or not state.activity.is_on_record
    return state.clear_transient().tell(topic) if is_waiting else state


def hint(state: State) -> State:
    """Show the next move, or play the one that is showing."""
    if state.game.status == "won":
        return state
    match state.coach.request:
        case PlayOut(until=until):
            return _play_next(state, PlayOut(None, until))
        case Hint():
            return play_due_move(ask(state, Hint(play_when_known=True)))
    return _count_hint(ask(state, Hint()))


def nudge(state: State) -> State:
    """Show the next goal. It is no new help where a hint or a nudge has just been given."""
    if state.game.status == "won":
        return state
    errand, aids = state.coach.errand, state.attempt.aids
    is_repeat = state.coach.request is not None or state.position == state.last_hinted
    if not is_repeat and not (errand and errand.origin == state.position and aids.nudges):
        state = with_aids(state, aids._replace(nudges=aids.nudges + 1))
    return ask(state, Nudge())


def why(state: State) -> State:
    """Explain a lost position, or turn to the next card of the explanation."""
    if knowledge.current_loss(state) is None:
        return state
    request = state.coach.request
    return _count_hint(ask(state, Why(request.page + 1 if isinstance(request, Why) else 0)))


def play_plan(state: State) -> State:
    plan = knowledge.current_plan(state)
    if plan is None:
        return state
    return play_due_move(ask(_with_errand(state), PlayOut(state.now, plan.aim)))


def play_out(state: State) -> State:
    return play_due_move(ask(state, PlayOut(state.now)))


def pause(state: State) -> State:
    request = state.coach.request
    return ask(state, PlayOut(None, request.until)) if isinstance(request, PlayOut) else state


def resume(state: State) -> State:
    request = state.coach.request
    if not isinstance(request, PlayOut):
        return state
    return play_due_move(ask(state, PlayOut(state.now, request.until)))


def drop_errand(state: State) -> State:
    """Take the goal of a nudge out of view."""
    return state._replace(coach=state.coach._replace(errand=None))


def play_due_move(state: State) -> State:
    """Make the move that the player is waiting for, if it is known and due."""
    match state.coach.request:
        case Hint(play_when_known=True) if move := knowledge.hinted_move(state):
            return moves.make_move(state, move)
        case PlayOut(due, until) if due is not None and state.visible and state.now >= due:
            return _play_next(state, PlayOut(state.now + PLAY_OUT_PACE, until))
    return state


def look_further(state: State) -> State:
    request = state.coach.request
    if isinstance(request, Hint | PlayOut):
        request = Hint()  # A move that was asked for long ago would come as a surprise.
    reach = min(state.coach.reach + 1, len(BUDGETS) - 1)
    return state._replace(news=None, coach=state.coach._replace(request=request, reach=reach))


def rewind(state: State) -> State:
    loss = knowledge.current_loss(state)
    if loss is None or loss.last_winnable < 0:
        return state
    game = state.game.at(loss.last_winnable)
    taken_back = state.game.move_count - game.move_count
    aids = state.attempt.aids
    state = with_aids(drop_errand(state), aids._replace(rewinds=aids.rewinds + 1))
    return moves.with_game(state, game).emit(Rewound(taken_back)).tell("rewound")


def count_indicator(state: State) -> State:
    """A game that has shown the live indicator says so in its result."""
    aids = state.attempt.aids
    if state.settings.indicator and not aids.indicator and state.attempt.in_progress:
        return with_aids(state, aids._replace(indicator=True))
    return state


def with_aids(state: State, aids: Aids) -> State:
    """Help counts in the player's own game, and in any study of its deal before it is won."""
    attempt = state.attempt
    is_about_own_game = state.deal.query == attempt.deal.query and not attempt.has_won
    if not (state.activity.is_on_record or is_about_own_game):
        return state
    return state._replace(attempt=attempt._replace(aids=aids))


def note_shown_slip(state: State) -> State:
    """Keep the move that lost the player's own game, once the coach has named it."""
    loss = knowledge.shown_loss(state) if state.activity.is_on_record else None
    if loss is None or not loss.is_pinned or loss.last_winnable < 0:
        return state
    return note_slip(state, state.game.at(loss.last_winnable))


def note_slip(state: State, game: Game) -> State:
    """Keep the losing step at a game's cursor, for practice on a later day."""
    move = game.steps[game.cursor].moves[0]
    notes = with_slip(state.notes, game.position, move, state.deal.title, state.now)
    return state._replace(notes=notes)


def ask(state: State, request: Request) -> State:
    coach = state.coach._replace(request=request)
    return _answer(state.clear_transient()._replace(coach=coach))


def _answer(state: State) -> State:
    """Plan the line that a request is waiting for. From then on the line has the plan's order."""
    coach = state.coach
    finding = knowledge.current_finding(state) if coach.request else None
    if finding is None or not finding.line:
        return note_shown_slip(state)
    plan = plan_for(state.position, finding.line, coach.plan)
    findings = {**coach.findings, state.position: finding._replace(line=plan.line)}
    state = state._replace(coach=coach._replace(findings=findings, plan=plan))
    if isinstance(coach.request, Nudge):
        return _with_errand(state)
    return state if knowledge.current_errand(state) == plan.aim else drop_errand(state)


def _with_errand(state: State) -> State:
    plan = state.coach.plan
    errand = Errand(plan.aim, state.position, state.game.cursor) if plan else None
    return state._replace(coach=state.coach._replace(errand=errand))


def _play_next(state: State, afterwards: PlayOut) -> State:
    move = knowledge.hinted_move(state)
    if move is None:
        return ask(state, afterwards) if afterwards.next_move_at is None else state
    state = moves.make_move(state, move, by_solver=True)
    is_plan_done = afterwards.until is not None and afterwards.until.is_met(state.position)
    if state.game.status == "won" or is_plan_done or state.activity.stops_play_out(state):
        return state
    return _count_hint(ask(state, afterwards))


def _count_hint(state: State) -> State:
    """Looking at the same hint again is not a second hint."""
    aids = state.attempt.aids
    if state.position == state.last_hinted and aids.hints:
        return state
    return with_aids(
        state._replace(last_hinted=state.position), aids._replace(hints=aids.hints + 1)
    )
