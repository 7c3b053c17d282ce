"""Asking the coach for a hint, a goal or the reason for a loss, and taking in the solver's
answers.
"""

from app.play import analysis
from app.play.base.text import Words, _
from app.play.coach.findings import BUDGETS, Finding, Question, with_finding
from app.play.coach.planning import plan_for
from app.play.coach.plans import Plan, moves_by_hand
from app.play.coach.requests import ExplainLoss, Hint, PlayOut, Request, ShowGoal, ShownGoal
from app.play.events import Rewound
from app.play.record.saved_mistakes import with_mistake
from app.play.state import State
from app.play.update import help_used, moves
from engine.game import Game

SOLVER_MISSING = _("The solver could not be loaded. Check the connection.")


def learn(state: State, question: Question, finding: Finding) -> State:
    """Take in the solver's answer to a question."""
    if state.idle_task and question == state.idle_task.question:
        return state.idle_task.learn(state, finding)
    findings = with_finding(state.coach.findings, question.position, finding)
    state = state._replace(coach=state.coach._replace(findings=findings)).with_device(
        is_solver_missing=False
    )
    return _play_if_asked(_answer_request(state.activity.after_finding(state, question)))


def report_missing_solver(state: State, message: Words = SOLVER_MISSING) -> State:
    state = state.with_device(is_solver_missing=True)
    if state.coach.request is None and state.activity.is_own_game:
        return state
    return state.clear_transient().tell(message)


def press_hint_button(state: State) -> State:
    """With the setting `goal_first`, the first press names only the goal."""
    shown = analysis.shown_goal(state)
    has_goal = state.coach.request or (shown and not shown.goal.is_met(state.position))
    return nudge(state) if state.settings.goal_first and not has_goal else hint(state)


def hint(state: State) -> State:
    """Show the next move, or play the one that is showing."""
    if state.game.status == "won":
        return state
    if isinstance(state.coach.request, PlayOut):
        return play_next_of_line(state)
    return _play_if_asked(ask(state, Hint(isinstance(state.coach.request, Hint))))


def nudge(state: State) -> State:
    """Name the next goal, and no move."""
    return state if state.game.status == "won" else ask(state, ShowGoal())


def choose_goals_first(state: State) -> State:
    state = state._replace(settings=state.settings._replace(goal_first=True))
    return ask(state, ShowGoal(is_offer_taken=True))


def why(state: State) -> State:
    """Explain a lost position, or turn to the next card of the explanation."""
    if analysis.current_loss(state) is None:
        return state
    request = state.coach.request
    return ask(state, ExplainLoss(request.page + 1 if isinstance(request, ExplainLoss) else 0))


def hide_goal(state: State) -> State:
    return state._replace(coach=state.coach._replace(shown_goal=None))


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
    loss = analysis.current_loss(state)
    if loss is None or loss.last_winnable < 0:
        return state
    game = state.game.at(loss.last_winnable)
    taken_back = state.game.move_count - game.move_count
    state = moves.with_game(help_used.record_help(hide_goal(state)), game)
    return state.emit(Rewound(taken_back)).tell(_("You can win from here. Try a different move."))


def remember_shown_loss(state: State) -> State:
    """Once the player knows that their game is lost, keep saying so, and save the losing move."""
    loss = analysis.shown_loss(state) if state.activity.is_own_game else None
    if loss is None:
        return state
    if state.coach.request:
        state = state._replace(coach=state.coach._replace(told_lost=state.position))
    if not loss.is_exact or loss.last_winnable < 0:
        return state
    return save_mistake(state, state.game.at(loss.last_winnable), state.deal.query)


def save_mistake(state: State, game: Game, query: str) -> State:
    """Keep the losing step at a game's cursor, for practice on a later day."""
    move = game.steps[game.cursor].moves[0]
    notes = with_mistake(state.notes, game.position, move, query, state.now)
    return state._replace(notes=notes)


def ask(state: State, request: Request) -> State:
    coach = state.coach._replace(request=request)
    return _answer_request(state.clear_transient()._replace(coach=coach))


def play_next_of_line(state: State) -> State:
    """Make one move of the line that is being played out, and stop if that was its last."""
    request, move = state.coach.request, analysis.hinted_move(state)
    if not isinstance(request, PlayOut) or move is None:
        return state.with_timers(playback_at=None)
    state = moves.make_move(state, move, by_solver=True)
    is_goal_met = request.until is not None and request.until.is_met(state.position)
    if state.game.status == "won" or is_goal_met or state.activity.stops_play_out(state):
        return state
    return ask(state, request)


def _play_if_asked(state: State) -> State:
    request = state.coach.request
    move = analysis.hinted_move(state)
    is_asked = isinstance(request, Hint) and request.play_when_known
    return moves.make_move(state, move) if move and is_asked else state


def _answer_request(state: State) -> State:
    """Make a plan of the line that a request is waiting for, if the line is known by now."""
    finding = analysis.current_finding(state) if state.coach.request else None
    if finding and finding.verdict != "unknown":
        state = help_used.record_hint(state)
    if finding is None or not finding.line:
        return remember_shown_loss(state)
    coach = state.coach
    plan = plan_for(state.position, finding.line, coach.plan)
    # The plan puts the line's moves in another order, which later hints must keep to.
    findings = {**coach.findings, state.position: finding._replace(line=plan.line)}
    shown = _goal_to_show(state, plan)
    return state._replace(coach=coach._replace(findings=findings, plan=plan, shown_goal=shown))


def _goal_to_show(state: State, plan: Plan) -> ShownGoal:
    """A list of moves that the player is following is kept, so that it can be ticked off."""
    game, earlier = state.game, analysis.shown_goal(state)
    if isinstance(state.coach.request, ShowGoal):
        return ShownGoal(plan.goal, game.position, game.cursor)
    to_make = moves_by_hand(game.position, plan, auto_play=state.activity.auto_plays(state))
    if (
        earlier
        and earlier.goal == plan.goal
        and earlier.moves[earlier.moves_made(game) :] == to_make
    ):
        return earlier
    return ShownGoal(plan.goal, game.position, game.cursor, to_make)
