"""What the coach knows about the game on the table, and what the solver should be asked next."""

from collections.abc import Iterator

from app.play.coach.facts.causes import Cause
from app.play.coach.facts.choosing import plan_question, plans_to_compare
from app.play.coach.facts.findings import (
    Finding,
    Loss,
    Question,
    cause_for,
    finding_for,
    first_unanswered,
    is_unanswered,
    trace_loss,
)
from app.play.coach.facts.lines import Line, first_move
from app.play.coach.facts.mistakes import Mistake, better_plan_question, losing_mistake
from app.play.coach.facts.plans import Plan
from app.play.coach.facts.requests import ExplainLoss, Hint, PlayOut, ShownPlan
from app.play.deals.impossible import is_impossible
from app.play.state import State
from engine.position import Move

OTHER_PLANS = "plans"
"""The name of the dialog in which plans are compared."""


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


def shown_plan(state: State) -> ShownPlan | None:
    """The plan that the player has been given and is still working on."""
    shown = state.coach.shown_plan
    return shown if shown and shown.is_current(state.game) else None


def moves_left(state: State) -> Line:
    """What remains of the plan that the player was given, as long as they keep to it."""
    shown = state.coach.shown_plan
    return (shown.rest(state.game) if shown else None) or ()


def fresh_plan(state: State) -> Plan | None:
    """The plan that has been advised here, if none of its moves has been made yet."""
    shown = shown_plan(state)
    return shown.plan if shown and shown.cursor == state.game.cursor else None


def hinted_move(state: State) -> Move | None:
    line = moves_left(state) if isinstance(state.coach.request, Hint | PlayOut) else ()
    return first_move(state.position, line) if line else None


def hint_question(state: State, budget: int) -> Question | None:
    """What must still be asked before a hint can be given."""
    if moves_left(state) or is_impossible_deal(state):
        return None
    return plan_question(state.coach.findings, state.position, budget)


def current_loss(state: State) -> Loss | None:
    finding = current_finding(state)
    if finding is None or finding.verdict != "impossible":
        return None
    if is_impossible_deal(state):
        return Loss(last_winnable=-1, first_lost=0, to_probe=None)
    return trace_loss(state.coach.findings, state.game, state.coach.budget)


def shown_loss(state: State) -> Loss | None:
    """A loss is never given away unasked: the player has asked, or wants warnings."""
    game, told = state.game, state.coach.told_lost
    was_told = (
        told is not None
        and state.activity.is_own_game
        and any(game.position_at(cursor) == told for cursor in range(game.cursor + 1))
    )
    is_asked = state.coach.request or state.warns_of_loss or was_told
    return current_loss(state) if is_asked else None


def loss_question(state: State, loss: Loss) -> Question | None:
    """What must still be asked before a loss can be explained."""
    if loss.to_probe is not None:
        return Question(state.game.position_at(loss.to_probe), "hint", state.coach.budget)
    return better_plan_question(state.game, state.coach.findings, loss, state.coach.budget)


def current_mistake(state: State) -> Mistake | None:
    """What lost the game on the table, once that is known."""
    return losing_mistake(state.game, state.coach.findings, current_loss(state))


def current_cause(state: State) -> Cause | None:
    return cause_for(state.coach.findings, state.position)


def can_review(state: State) -> bool:
    """Only a game that is over: a review of any other would be a hint by another name."""
    if not state.activity.is_own_game or not state.game.cursor:
        return False
    return state.attempt.is_over or shown_loss(state) is not None


def question(state: State) -> Question | None:
    """The one search that should be running now. With none, the game uses no CPU."""
    return next(filter(None, _questions(state)), None) if state.device.visible else None


def _questions(state: State) -> Iterator[Question | None]:
    """The most urgent first."""
    coach, dialog = state.coach, state.screen.dialog
    if coach.request:
        yield hint_question(state, coach.budget)
    if state.warns_of_loss and not current_finding(state):
        yield table_question(state)
    if (coach.request or state.activity.is_own_game) and (loss := shown_loss(state)):
        yield loss_question(state, loss)
        if isinstance(coach.request, ExplainLoss):
            yield first_unanswered(coach.findings, [cause_question(state)])
    if dialog and dialog.name == OTHER_PLANS and (advised := fresh_plan(state)):
        plans = plans_to_compare(coach.findings, advised)
        verdicts = (Question(plan.end, "fast", coach.budget) for plan in plans)
        yield first_unanswered(coach.findings, verdicts)
    if isinstance(coach.request, PlayOut) and not state.activity.is_own_game:
        yield state.activity.question(state)  # A retry judges each move of its solution.
    if coach.request is None:
        yield state.activity.question(state)
        if state.idle_task and state.is_idle and not state.device.is_solver_missing:
            yield state.idle_task.question
