"""What the board asks the solver, and what it knows. Every answer is looked up by its position."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from app.play.coach.facts.choosing import PLAN_BUDGET
from app.play.coach.facts.findings import (
    BACKGROUND_BUDGET,
    Findings,
    Question,
    finding_for,
    is_unanswered,
    plans_for,
    verdict_for,
)
from app.play.coach.facts.lines import CardMove, Line, card_move_of, line_of
from app.play.coach.facts.plans import Plan
from app.play.features.review.outline import Row
from app.play.features.review.review_state import ReviewState
from app.play.state import State
from app.play.table.geometry import Slot, slot_of
from app.play.table.gestures import drag_of
from engine.game import Game
from engine.goals import cells_in_use
from engine.position import Position
from engine.rules import is_won, legal_moves, moves_of_run

_PLANS_SHOWN = 4


class ListedRow(NamedTuple):
    """A row of the outline, with the verdicts before and after its move."""

    at: int
    row: Row
    before: str | None
    after: str | None


def questions(state: State, board: ReviewState) -> Iterator[Question]:
    """The most urgent first. Unless the player asks to look further, the searches around the
    position stay small enough to be dropped at the next step without replacing the worker.
    """
    position, coach, budget = state.position, state.coach, _budget(state)
    yield Question(position, "fast", budget)
    if verdict_for(coach.findings, position) != "impossible" and not is_won(position):
        yield from (Question(after, "fast", budget) for after in _places(state).values())
        if board.asks_cells and verdict_for(coach.findings, position) == "solved":
            yield from _cell_questions(state)
        yield Question(position, "plans", BACKGROUND_BUDGET)
        nearby = [plan.end for plan in best_plans(state)]
        nearby += outcomes(position, auto_play=state.settings.auto_play).values()
        yield from (Question(after, "fast", PLAN_BUDGET) for after in nearby)
        if verdict_for(coach.findings, position) == "solved":
            yield Question(position, "hint", budget)
        yield from (Question(after, "fast", budget) for after in nearby)
    here = board.outline.place(board.tree)
    for move in sorted(listed(board, coach.findings), key=lambda move: abs(move.at - here)):
        if move.after is None:
            yield Question(move.row.step.after, "fast", PLAN_BUDGET)


def _budget(state: State) -> int:
    return state.coach.budget if state.coach.budget_level else BACKGROUND_BUDGET


def settled(state: State, position: Position, *, is_nearby: bool = False) -> str | None:
    """The verdict, or None while the search for it goes on.

    A position after a move or a plan `is_nearby`, and is searched less far.
    """
    findings, budget = state.coach.findings, _budget(state) if is_nearby else state.coach.budget
    is_open = is_unanswered(findings, Question(position, "fast", budget))
    return None if is_open else verdict_for(findings, position)


@lru_cache(maxsize=8)
def outcomes(position: Position, *, auto_play: bool) -> dict[CardMove, Position]:
    """Where each move leads. Moves that differ only in their cell or empty column are one."""
    found: dict[CardMove, Position] = {}
    for move in legal_moves(position):
        if (play := card_move_of(position, move)) not in found:
            found[play] = Game(position).play(move, auto_play=auto_play).position
    return found


def of_places(state: State) -> dict[Slot, str]:
    """The verdict on each place for the card in hand, as soon as it has been searched."""
    findings, places = state.coach.findings, _places(state)
    if places and verdict_for(findings, state.position) == "impossible":
        return dict.fromkeys(places, "impossible")
    found = {slot: settled(state, after, is_nearby=True) for slot, after in places.items()}
    return {slot: verdict for slot, verdict in found.items() if verdict}


def listed(board: ReviewState, findings: Findings) -> Iterator[ListedRow]:
    """The rows of the list. What follows a loss is lost, and needs no search."""
    lost = set()
    for at in board.outline.around(board.tree):
        row = board.outline.rows[at]
        before = "impossible" if row.before in lost else _verdict(findings, row.before)
        after = before if before == "impossible" else _verdict(findings, row.step.after)
        if before == "impossible":
            lost.add(row.step.after)
        yield ListedRow(at, row, before, after)


def _verdict(findings: Findings, position: Position) -> str | None:
    known = findings.get(position)
    return known.verdict if known and known.effort != "plans" else _verdict_at_sight(position)


@lru_cache(maxsize=256)  # Each step draws much the same rows again.
def _verdict_at_sight(position: Position) -> str | None:
    return verdict_for({}, position)


def best_plans(state: State) -> tuple[Plan, ...]:
    if verdict_for(state.coach.findings, state.position) == "impossible":
        return ()
    return (plans_for(state.coach.findings, state.position) or ())[:_PLANS_SHOWN]


def shortest_win(state: State) -> Line:
    """Of the solver's wins from here and after each plan, and the line being followed."""
    findings, game = state.coach.findings, state.game
    starts = [((), game.position), *((plan.line, plan.end) for plan in best_plans(state))]
    known = ((lead, finding_for(findings, position)) for lead, position in starts)
    wins = [lead + found.line for lead, found in known if found and found.verdict == "solved"]
    best = min(wins, key=len, default=())
    left = game.moves_at(len(game.steps)) - game.move_count
    if left < len(best) and is_won(game.position_at(len(game.steps))):
        return line_of(game.position, (m for step in game.steps[game.cursor :] for m in step.moves))
    return best


def fewest_cells(state: State) -> tuple[int, Position | None]:
    """The fewest cells proved to win a position that can be won, and the table with one fewer.

    There is no such table once every cell that is left holds a card.
    """
    position = state.position
    parked = tuple(card for card in position.cells if card is not None)
    for count in range(len(position.cells), cells_in_use(position), -1):
        fewer = position._replace(cells=parked + (None,) * (count - 1 - len(parked)))
        if verdict_for(state.coach.findings, fewer) != "solved":
            return count, fewer
    return len(parked), None


def _cell_questions(state: State) -> Iterator[Question]:
    if fewer := fewest_cells(state)[1]:
        yield Question(fewer, "fast", state.coach.budget)


def _places(state: State) -> dict[Slot, Position]:
    position, drag = state.position, drag_of(state.hand.gesture)
    lifted = drag.spot if drag else state.hand.selected
    if lifted is None:
        return {}
    after, auto_play = (
        outcomes(position, auto_play=state.settings.auto_play),
        state.settings.auto_play,
    )
    return {
        slot_of(move.target, position.head(move)): after.get(card_move_of(position, move))
        or Game(position).play(move, auto_play=auto_play).position
        for move in moves_of_run(position, lifted.pile, lifted.size)
    }
