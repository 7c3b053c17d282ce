"""What the coach knows about the game on the table, and what the solver should be asked next."""

from app.play.coach.causes import Cause
from app.play.coach.findings import (
    Finding,
    Loss,
    Question,
    cause_for,
    finding_for,
    is_open,
    trace_loss,
)
from app.play.coach.hints import Hint, PlayOut
from app.play.coach.lines import first_move
from app.play.coach.plans import Aim, Plan
from app.play.state import State
from engine.position import Move


def table_question(state: State) -> Question:
    return Question(state.position, "hint", state.coach.budget)


def cause_question(state: State) -> Question:
    return Question(state.position, "cause", state.coach.budget)


def is_impossible_deal(state: State) -> bool:
    """Whether the census proved it, with a larger search than the page can make."""
    return state.deal.number in state.catalogue.impossible


def current_finding(state: State) -> Finding | None:
    """What is known of the position on the table, unless more is being found out."""
    if is_impossible_deal(state):
        return Finding("impossible")
    if is_open(state.coach.findings, table_question(state)):
        return None
    return finding_for(state.coach.findings, state.position)


def current_plan(state: State) -> Plan | None:
    """The plan that answers the player's request, once it is known."""
    plan = state.coach.plan
    finding = current_finding(state) if state.coach.request else None
    return plan if plan and finding and finding.line == plan.line else None


def current_errand(state: State) -> Aim | None:
    errand = state.coach.errand
    return errand.aim if errand and errand.stands_in(state.game) else None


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
    """A loss is never given away unasked: the player has a request, or the live indicator."""
    return current_loss(state) if state.coach.request or state.settings.indicator else None


def current_cause(state: State) -> Cause | None:
    return cause_for(state.coach.findings, state.position)


def can_review(state: State) -> bool:
    """Only a game that is over: a review of any other would be a hint by another name."""
    if not state.activity.is_on_record or not state.game.cursor:
        return False
    return state.game.status != "playing" or shown_loss(state) is not None


def question(state: State) -> Question | None:
    """The one search that should be running now. With none, the game uses no CPU."""
    coach = state.coach
    if not state.visible:
        return None
    if (coach.request or state.settings.indicator) and not current_finding(state):
        return table_question(state)
    loss = shown_loss(state) if coach.request or state.activity.is_on_record else None
    if loss and loss.to_probe is not None:
        return Question(state.game.position_at(loss.to_probe), "hint", coach.budget)
    if coach.request is None:
        return state.activity.question(state)
    # Nothing else runs, since a better line would change the hint under the player's eyes.
    why = cause_question(state)
    return why if loss and is_open(coach.findings, why) else None
