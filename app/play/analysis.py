"""What the coach knows about the game on the table, and what the solver should be asked next."""

from app.play.coach.causes import Cause
from app.play.coach.findings import (
    Finding,
    Loss,
    Question,
    cause_for,
    finding_for,
    is_unanswered,
    trace_loss,
)
from app.play.coach.lines import first_move
from app.play.coach.obstacles import Obstacle, find_obstacle
from app.play.coach.plans import Plan
from app.play.coach.requests import ExplainLoss, Hint, PlayOut, ShownGoal
from app.play.deals.impossible import is_impossible
from app.play.state import State
from engine.position import Move


def table_question(state: State) -> Question:
    return Question(state.position, "hint", state.coach.budget)


def cause_question(state: State) -> Question:
    return Question(state.position, "cause", state.coach.budget)


def is_impossible_deal(state: State) -> bool:
    return is_impossible(state.deal, state.catalogue)


def current_finding(state: State) -> Finding | None:
    """What is known of the position on the table, unless more is being found out."""
    if is_impossible_deal(state):
        return Finding("impossible")
    # Any win will do to begin with, even one that has not been shortened yet.
    if is_unanswered(state.coach.findings, table_question(state)._replace(effort="fast")):
        return None
    return finding_for(state.coach.findings, state.position)


def current_plan(state: State) -> Plan | None:
    """The plan that answers the player's request, once it is known."""
    plan = state.coach.plan
    finding = current_finding(state) if state.coach.request else None
    return plan if plan and finding and finding.line == plan.line else None


def shown_goal(state: State) -> ShownGoal | None:
    """The goal that the player has been given and is still working on."""
    shown = state.coach.shown_goal
    return shown if shown and shown.is_current(state.game) else None


def hinted_move(state: State) -> Move | None:
    plan = current_plan(state) if isinstance(state.coach.request, Hint | PlayOut) else None
    return first_move(state.position, plan.line) if plan else None


def current_loss(state: State) -> Loss | None:
    finding = current_finding(state)
    if finding is None or finding.verdict != "impossible":
        return None
    if is_impossible_deal(state):
        return Loss(last_winnable=-1, first_lost=0, to_probe=None)
    return trace_loss(state.coach.findings, state.game, state.coach.budget)


def shown_loss(state: State) -> Loss | None:
    """A loss is never given away unasked: the player has asked now or earlier, or wants
    warnings.
    """
    game, told = state.game, state.coach.told_lost
    was_told = (
        told is not None
        and state.activity.is_own_game
        and any(game.position_at(cursor) == told for cursor in range(game.cursor + 1))
    )
    is_asked = state.coach.request or state.warns_of_loss or was_told
    return current_loss(state) if is_asked else None


def current_obstacle(state: State) -> Obstacle | None:
    """What the move that lost the game on the table took away, once that move is known."""
    loss = current_loss(state)
    if loss is None or not loss.is_exact or loss.last_winnable < 0:
        return None
    before = state.game.at(loss.last_winnable)
    better = state.coach.findings[before.position].line
    return find_obstacle(before.position, before.steps[before.cursor].moves[0], better)


def current_cause(state: State) -> Cause | None:
    return cause_for(state.coach.findings, state.position)


def can_review(state: State) -> bool:
    """Only a game that is over: a review of any other would be a hint by another name."""
    if not state.activity.is_own_game or not state.game.cursor:
        return False
    return state.attempt.is_over or shown_loss(state) is not None


def question(state: State) -> Question | None:
    """The one search that should be running now. With none, the game uses no CPU."""
    coach = state.coach
    if not state.device.visible:
        return None
    if (coach.request or state.warns_of_loss) and not current_finding(state):
        return table_question(state)
    loss = shown_loss(state) if coach.request or state.activity.is_own_game else None
    if loss and loss.to_probe is not None:
        return Question(state.game.position_at(loss.to_probe), "hint", coach.budget)
    if coach.request is None:
        task = state.idle_task if state.is_idle and not state.device.is_solver_missing else None
        return state.activity.question(state) or (task.question if task else None)
    # Nothing else runs, since a better line would change the hint under the player's eyes.
    why, is_asked = cause_question(state), isinstance(coach.request, ExplainLoss)
    return why if loss and is_asked and is_unanswered(coach.findings, why) else None
