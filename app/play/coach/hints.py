"""The coach's turns: taking a request for a hint or a reason, and the solver's answers to it."""

from app.play.base.text import Words, _
from app.play.coach import knowledge
from app.play.coach.facts.choosing import best_plan, win_after
from app.play.coach.facts.findings import BUDGETS, Finding, Question, with_finding
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.requests import ExplainLoss, Hint, PlayOut, Request, ShowGoal, ShownPlan
from app.play.events import Rewound
from app.play.record.saved_mistakes import with_mistake
from app.play.state import State
from app.play.update import help_used, moves

SOLVER_MISSING = _("The solver could not be loaded. Check the connection.")


def learn(state: State, question: Question, finding: Finding) -> State:
    """Take in the solver's answer to a question."""
    task = None if state.coach.request else state.idle_task
    if task and question == task.question:
        return task.learn(state, finding)
    findings = with_finding(state.coach.findings, question.position, finding)
    state = state._replace(coach=state.coach._replace(findings=findings))
    state = state.activity.after_finding(state.with_device(is_solver_missing=False), question)
    return _play_if_asked(_answer_request(state))


def report_missing_solver(state: State, message: Words = SOLVER_MISSING) -> State:
    state = state.with_device(is_solver_missing=True)
    if state.coach.request is None and state.activity.is_own_game:
        return state
    return state.clear_transient().tell(message)


def press_hint_button(state: State) -> State:
    """The first press names the goal, the second shows a move, and the third plays it."""
    return hint(state) if state.coach.request or knowledge.moves_left(state) else nudge(state)


def nudge(state: State) -> State:
    """Name the goal and the reason for it, and no move."""
    return state if state.game.status == "won" else ask(state, ShowGoal())


def hint(state: State) -> State:
    """Show the next move, or play the one that is showing."""
    if state.game.status == "won":
        return state
    if isinstance(state.coach.request, PlayOut):
        return play_next_of_line(state)
    return _play_if_asked(ask(state, Hint(isinstance(state.coach.request, Hint))))


def list_moves(state: State) -> State:
    """Show all the moves of the plan in hand."""
    shown = knowledge.shown_plan(state)
    if shown is None:
        return state
    return state._replace(coach=state.coach._replace(shown_plan=shown._replace(lists_moves=True)))


def why(state: State) -> State:
    """Explain a lost position, or turn to the next card of the explanation."""
    if knowledge.current_loss(state) is None:
        return state
    request = state.coach.request
    return ask(state, ExplainLoss(request.page + 1 if isinstance(request, ExplainLoss) else 0))


def look_further(state: State) -> State:
    """Search again with a larger budget."""
    request = state.coach.request
    if isinstance(request, Hint | PlayOut):
        request = Hint()  # A move that was asked for long ago would come as a surprise.
    level = min(state.coach.budget_level + 1, len(BUDGETS) - 1)
    coach = state.coach._replace(request=request, budget_level=level)
    return state._replace(coach=coach).with_screen(news=None).with_timers(playback_at=None)


def rewind(state: State) -> State:
    """Undo as far as the last position that can be won."""
    loss = knowledge.current_loss(state)
    if loss is None or loss.last_winnable < 0:
        return state
    game = state.game.at(loss.last_winnable)
    taken_back = state.game.move_count - game.move_count
    state = help_used.record_help(state._replace(coach=state.coach.without_advice()))
    state = moves.with_game(state, game).emit(Rewound(taken_back))
    return state.tell(_("You can win from here. Try another move."))


def remember_shown_loss(state: State) -> State:
    """Once the player knows that their game is lost, keep saying so, and save the mistake."""
    loss = knowledge.shown_loss(state) if state.activity.is_own_game else None
    if loss is None:
        return state
    if state.coach.request:
        state = state._replace(coach=state.coach._replace(told_lost=state.position))
    mistake = None if knowledge.loss_question(state, loss) else knowledge.current_mistake(state)
    return save_mistake(state, mistake, state.deal.query) if mistake else state


def save_mistake(state: State, mistake: Mistake, query: str) -> State:
    """Keep a losing move, and the plan that led to it, for practice on a later day."""
    before, move = mistake.game.position, mistake.step.moves[0]
    notes = with_mistake(state.notes, before, move, query, state.now, mistake.lead_in)
    return state._replace(notes=notes)


def ask(state: State, request: Request) -> State:
    coach = state.coach._replace(request=request)
    return _answer_request(state.clear_transient()._replace(coach=coach))


def play_next_of_line(state: State) -> State:
    """Make one move of the plan that is being played out, and stop if that was the last."""
    request, move = state.coach.request, knowledge.hinted_move(state)
    if not isinstance(request, PlayOut) or move is None:
        return state.with_timers(playback_at=None)
    state = moves.make_move(state, move, by_solver=request.is_solution)
    is_done = not (request.is_solution or knowledge.moves_left(state))
    if is_done or state.game.status == "won" or state.activity.stops_play_out(state):
        return state
    return ask(state, request)


def _play_if_asked(state: State) -> State:
    request, move = state.coach.request, knowledge.hinted_move(state)
    is_asked = isinstance(request, Hint) and request.play_when_known
    return moves.make_move(state, move) if move and is_asked else state


def _answer_request(state: State) -> State:
    """Give the plan that a request is waiting for, if it is known by now."""
    if state.coach.request and not knowledge.moves_left(state):
        state = _with_best_plan(state)
    if state.coach.request and (knowledge.moves_left(state) or knowledge.current_loss(state)):
        state = help_used.record_hint(state)
    return remember_shown_loss(state)


def _with_best_plan(state: State) -> State:
    """The win behind the plan is kept at both its ends, so that hints never lose the way."""
    findings = state.coach.findings
    plan = None if knowledge.is_impossible_deal(state) else best_plan(findings, state.position)
    if plan is None:
        return state
    win = win_after(findings, plan)
    for position, line in ((plan.start, plan.line + win), (plan.end, win)):
        findings = with_finding(findings, position, Finding("solved", line, "fast"))
    shown = ShownPlan(plan, state.game.cursor)
    return state._replace(coach=state.coach._replace(findings=findings, shown_plan=shown))
