"""Questions and findings as the text that passes between the page and the solver."""

import json

from app.play.coach.causes import Block, Cause
from app.play.coach.findings import Finding, Question
from app.play.coach.lines import Line, Play
from app.play.deals.position_code import board_code, parse_board_code


def question_text(number: int, question: Question) -> str:
    return json.dumps([number, board_code(question.position), question.effort, question.budget])


def read_question(text: str) -> tuple[int, Question]:
    number, board, effort, budget = json.loads(text)
    return number, Question(parse_board_code(board), effort, budget)


def finding_text(number: int, finding: Finding) -> str:
    return json.dumps([number, *finding])


def read_finding(text: str) -> tuple[int, Finding]:
    number, verdict, plays, effort, budget, cause = json.loads(text)
    if cause:
        most_home, blocks, best_try = cause
        cause = Cause(most_home, tuple(Block(*block) for block in blocks), _read_line(best_try))
    return number, Finding(verdict, _read_line(plays), effort, budget, cause)


def _read_line(plays: list[list[int]]) -> Line:
    return tuple(Play(*play) for play in plays)
