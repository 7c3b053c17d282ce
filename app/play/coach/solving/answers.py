"""Answers a question with the solver. It runs in the worker, or failing that on the page."""

from collections.abc import Generator

from app.play.coach.facts.causes import Cause, blocks_of
from app.play.coach.facts.findings import Finding, Question
from app.play.coach.facts.lines import line_of
from app.play.coach.facts.plans import Plan
from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.position import Move, Position
from engine.rules import is_won, legal_moves, play, replay
from solver import search
from solver.digging import way_to_uncover
from solver.plans import search_plans
from solver.reach import reach


def answer(question: Question) -> Generator[int, None, Finding]:
    """Search in slices, as `solver.search` does."""
    position, effort, budget = question
    if effort == "plans":
        planned = yield from search_plans(position)
        plans = (
            Plan(goal, position, line_of(position, moves), end) for goal, moves, end in planned
        )
        return Finding("unknown", effort=effort, plans=tuple(plans))
    # A cause is asked only of a position that is known to be lost.
    nothing_new = Finding("impossible" if effort == "cause" else "unknown", (), effort, budget)
    try:
        if effort == "cause":
            return nothing_new._replace(cause=(yield from _cause_of(position, budget)))
        result = yield from search(position, effort=effort, max_states=budget)
    except MemoryError:
        return nothing_new
    # The engine has the last word on every line that the player is shown.
    if result.verdict == "solved" and not _wins(position, result.moves):
        return nothing_new
    return Finding(result.verdict, line_of(position, result.moves), effort, budget)


def _cause_of(position: Position, budget: int) -> Generator[int, None, Cause | None]:
    """None unless every continuation has been seen."""
    found = yield from reach(position, max_states=budget)
    if not found.complete:
        return None
    blocks = blocks_of(position, found.never_home, found.uncovered)
    moves, furthest = found.best_try, replay(position, found.best_try)
    for blocker in (block.blocker for block in blocks if block.blocker is not None):
        if digging := (yield from way_to_uncover(furthest, blocker, max_states=budget)):
            moves += digging
            break
    moves = moves or _remaining_moves(position)
    return Cause(found.most_home, blocks, line_of(position, moves))


def _remaining_moves(position: Position) -> tuple[Move, ...]:
    """Where nothing can be gained: the moves that are left, each card's once, until they end."""
    moves: list[Move] = []
    moved: set[Card] = set()
    while fresh := [move for move in legal_moves(position) if position.head(move) not in moved]:
        moved.add(position.head(fresh[0]))
        moves.append(fresh[0])
        position = play(position, fresh[0])
    return tuple(moves)


def _wins(position: Position, moves: tuple[Move, ...]) -> bool:
    try:
        return is_won(replay(position, moves))
    except IllegalMoveError:
        return False
