"""Answers a question with the solver. It runs in the worker, or failing that on the page."""

from collections.abc import Generator

from app.play.coach.findings import Finding, Question
from app.play.coach.lines import line_of
from engine.errors import IllegalMoveError
from engine.position import Move, Position
from engine.rules import is_won, replay
from solver import search


def answer(question: Question) -> Generator[int, None, Finding]:
    """Search in slices, as `solver.search` does."""
    position, effort, budget = question
    unknown = Finding("unknown", (), effort, budget)
    try:
        result = yield from search(position, effort=effort, max_states=budget)
    except MemoryError:
        return unknown
    # The engine has the last word on every line that the player is shown.
    if result.verdict == "solved" and not _wins(position, result.moves):
        return unknown
    return Finding(result.verdict, line_of(position, result.moves), effort, budget)


def _wins(position: Position, moves: tuple[Move, ...]) -> bool:
    try:
        return is_won(replay(position, moves))
    except IllegalMoveError:
        return False
