"""Questions and findings as the text that passes between the page and the solver."""

import json
from typing import Any, NamedTuple

from app.play.coach.facts.causes import BlockedCard, Cause
from app.play.coach.facts.findings import Finding, Question
from app.play.coach.facts.lines import CardMove, Line
from app.play.coach.facts.plans import Plan
from app.play.deals.position_code import board_code, parse_board_code
from engine.goals import Goal


class Searching(NamedTuple):
    """How many states a running search has expanded."""

    states: int


def question_text(number: int, question: Question) -> str:
    return json.dumps([number, board_code(question.position), question.effort, question.budget])


def read_question(text: str) -> tuple[int, Question]:
    number, board, effort, budget = json.loads(text)
    return number, Question(parse_board_code(board), effort, budget)


def finding_text(number: int, finding: Finding) -> str:
    plans = finding.plans and [
        (board_code(plan.start), plan.goal, plan.line) for plan in finding.plans
    ]
    fields = finding.verdict, finding.line, finding.effort, finding.budget, finding.cause, plans
    return json.dumps([number, "finding", *fields])


def progress_text(number: int, states: int) -> str:
    return json.dumps([number, "progress", states])


def read_reply(text: str) -> tuple[int, Finding | Searching]:
    number, kind, *fields = json.loads(text)
    return number, Searching(*fields) if kind == "progress" else _read_finding(fields)


def _read_finding(fields: list[Any]) -> Finding:
    verdict, plays, effort, budget, cause, plans = fields
    if cause:
        most_home, blocks, best_try = cause
        cause = Cause(
            most_home, tuple(BlockedCard(*block) for block in blocks), _read_line(best_try)
        )
    if plans is not None:
        start = plans and parse_board_code(plans[0][0])
        plans = tuple(Plan.along(Goal(*goal), start, _read_line(line)) for _, goal, line in plans)
    return Finding(verdict, _read_line(plays), effort, budget, cause, plans)


def _read_line(plays: list[list[int]]) -> Line:
    return tuple(CardMove(*play) for play in plays)
