"""Chooses the plan that a hint gives: the best one that is proved to keep the win."""

from collections.abc import Iterator

from app.play.coach.facts.findings import (
    Findings,
    Question,
    finding_for,
    first_unanswered,
    plans_for,
    verdict_for,
)
from app.play.coach.facts.lines import Line, line_of
from app.play.coach.facts.plans import Plan, tempting_plan
from engine.position import Position
from engine.rules import finishing_moves, is_won

# A plan that takes more states than this to prove is passed over, so that a hint comes quickly.
PLAN_BUDGET = 10_000
_PLANS_TO_COMPARE = 4


def plan_question(findings: Findings, position: Position, budget: int) -> Question | None:
    """What must be asked before `best_plan` can answer."""
    return first_unanswered(findings, _questions(findings, position, budget))


def _questions(findings: Findings, position: Position, budget: int) -> Iterator[Question]:
    if is_won(position) or finishing_moves(position):
        return
    if verdict_for(findings, position) == "impossible":
        return
    yield Question(position, "plans", budget)
    for plan in plans_for(findings, position) or ():
        yield Question(plan.end, "fast", PLAN_BUDGET)
        if verdict_for(findings, plan.end) == "solved":
            return
        # If the game is lost already, one proof spares a search for each plan.
        yield Question(position, "fast", PLAN_BUDGET)
    yield Question(position, "hint", budget)


def best_plan(findings: Findings, position: Position) -> Plan | None:
    """The plan to advise, or None while no win is known. At a hard spot it is the solver's."""
    if finishing := finishing_moves(position):
        return Plan.cut_from(position, line_of(position, finishing))
    if plan_question(findings, position, PLAN_BUDGET):
        return None
    for plan in plans_for(findings, position) or ():
        if verdict_for(findings, plan.end) == "solved":
            return plan
    known = finding_for(findings, position)
    if known is None or not known.line:
        return None
    return Plan.cut_from(position, known.line)._replace(is_hard=True)


def win_after(findings: Findings, plan: Plan) -> Line:
    """The moves that win from the end of the plan that `best_plan` has just given."""
    known = finding_for(findings, plan.start if plan.is_hard else plan.end)
    if known is None or is_won(plan.end):
        return ()
    return known.line[len(plan.line) :] if plan.is_hard else known.line


def plans_to_compare(findings: Findings, advised: Plan) -> list[Plan]:
    """The best few plans, with the one that was advised and the tempting one among them."""
    plans = plans_for(findings, advised.start) or ()
    shown = (*plans[:_PLANS_TO_COMPARE], advised, tempting_plan(plans))
    return [plan for plan in plans if plan in shown]
