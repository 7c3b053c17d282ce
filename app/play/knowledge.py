"""What the coach knows about the game on the table, and what the solver should be asked next."""

from app.play.coach.findings import Finding, Loss, Question, finding_for, is_open, trace_loss
from app.play.coach.lines import first_move
from app.play.state import State
from engine.position import Move


def table_question(state: State) -> Question:
    return Question(state.position, "hint", state.coach.budget)


def current_finding(state: State) -> Finding | None:
    """What is known of the position on the table, unless more is being found out."""
    if is_open(state.coach.findings, table_question(state)):
        return None
    return finding_for(state.coach.findings, state.position)


def hinted_move(state: State) -> Move | None:
    finding = current_finding(state) if state.coach.request else None
    return first_move(state.position, finding.line) if finding and finding.line else None


def current_loss(state: State) -> Loss | None:
    finding = current_finding(state)
    if finding is None or finding.verdict != "impossible":
        return None
    return trace_loss(state.coach.findings, state.game, state.coach.budget)


def can_review(state: State) -> bool:
    """Only a game that is over: a review of any other would be a hint by another name."""
    if not state.activity.is_on_record or not state.game.cursor:
        return False
    if state.game.status != "playing":
        return True
    return state.coach.request is not None and current_loss(state) is not None


def question(state: State) -> Question | None:
    """The one search that should be running now. With none, the game uses no CPU."""
    coach = state.coach
    if not state.visible:
        return None
    if (coach.request or state.settings.indicator) and not current_finding(state):
        return table_question(state)
    if coach.request is None:
        return state.activity.question(state)
    # Nothing else runs, since a better line would change the hint under the player's eyes.
    loss = current_loss(state)
    if loss is None or loss.to_probe is None:
        return None
    return Question(state.game.position_at(loss.to_probe), "hint", coach.budget)
