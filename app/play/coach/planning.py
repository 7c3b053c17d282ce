"""Chooses the next goal of a winning line, and the order of the moves that lead to it.

The solver mixes the moves of several ideas. A plan takes one idea first and puts the other moves
off, so the line grows no longer and still wins.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.play.coach.lines import (
    TO_EMPTY_COLUMN,
    TO_HOME,
    CardMove,
    Line,
    first_move,
    line_of,
    tried,
)
from app.play.coach.plans import Plan, PlanGoal, length_of, plan_along
from engine.cards import suit_of
from engine.goals import cells_in_use
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import can_go_home, play, replay, safe_moves

EASY_LENGTH = 8
_LOOK_AHEAD = 14
_MOST_MOVES_TO_FREE_CELLS = 2
_MOST_TRIED = 4


class _LineMove(NamedTuple):
    """One play of a line, with the earlier ones that it cannot do without."""

    play: CardMove
    move: Move
    after: Position
    needs: frozenset[int]


def plan_for(position: Position, line: Line, earlier: Plan | None = None) -> Plan:
    """The plan at the head of a winning line. It keeps an earlier aim that is still in reach."""
    if earlier and not earlier.goal.is_met(position):
        kept = plan_along(position, line, earlier.goal, max(EASY_LENGTH, earlier.length))
        if kept:
            return kept
    if safe_moves(position) or not length_of(line):
        return _card_home_now(position, line)
    line_moves = _line_moves(position, line)
    candidates = sorted(
        _reachable_goals(position, line_moves),
        key=lambda candidate: _counted_moves(line_moves, candidate[1]),
    )
    best = None
    for goal, needs in candidates[:_MOST_TRIED]:
        if best and _effort(best) <= _counted_moves(line_moves, needs):
            break
        plan = _planned(position, line, line_moves, goal, needs)
        if plan and (best is None or _effort(plan) < _effort(best)):
            best = plan
    return best or _card_home_now(position, line)


@lru_cache(maxsize=32)  # A review asks again after each finding.
def plan_after_auto_play(position: Position, line: Line) -> Plan | None:
    """The plan once the safe cards have gone home, or None if that is all there is to do."""
    settled = replay(position, safe_moves(position))
    rest = tuple(later for later in line if not settled.is_home(later.card))
    return plan_for(settled, rest) if rest else None


def _effort(plan: Plan) -> float:
    """Short plans are easiest to follow, and one that gives its cells back is worth a move more."""
    too_long = EASY_LENGTH * (plan.length > EASY_LENGTH)
    return plan.length + 1.5 * max(0, plan.cells_spent) + too_long


def _card_home_now(position: Position, line: Line) -> Plan:
    """The plan to send home the first card that the line does."""
    card = next(card for card, onto in line if onto == TO_HOME)
    plan = plan_along(position, line, PlanGoal("home", card, cells=len(position.cells)), len(line))
    assert plan is not None
    return plan


def _line_moves(position: Position, line: Line) -> list[_LineMove]:
    """The head of a line. Plays that share a column, a card or a foundation keep their order."""
    line_moves: list[_LineMove] = []
    last_at: dict[object, int] = {}
    paid = 0
    for index, card_move in enumerate(line):
        paid += card_move.onto != TO_HOME
        if paid > _LOOK_AHEAD:
            break
        move = first_move(position, (card_move,))
        touched: list[object] = [pile for pile in move[:2] if pile in COLUMNS]
        touched.append(card_move.card)
        if move.target == HOME:
            touched.append((HOME, suit_of(card_move.card)))
        earlier = (line_moves[last_at[thing]].needs for thing in touched if thing in last_at)
        position = play(position, move)
        line_moves.append(_LineMove(card_move, move, position, frozenset({index}).union(*earlier)))
        last_at |= dict.fromkeys(touched, index)
    return line_moves


def _counted_moves(line_moves: list[_LineMove], indices: Iterable[int]) -> int:
    return length_of(line_moves[index].play for index in indices)


def _reachable_goals(
    position: Position, line_moves: list[_LineMove]
) -> Iterator[tuple[PlanGoal, frozenset[int]]]:
    """Each goal that the plays meet, with the plays that it needs."""
    suits: set[int] = set()
    unemptied = {pile for pile in COLUMNS if position.cards(pile)}
    parked = {card for card in position.cells if card is not None}
    unparking: frozenset[int] = frozenset()
    for (card, onto), move, after, needs in line_moves:
        if onto == TO_HOME and suit_of(card) not in suits and _counted_moves(line_moves, needs):
            suits.add(suit_of(card))
            yield PlanGoal("home", card), needs
        if move.source in unemptied and not after.cards(move.source):
            unemptied.remove(move.source)
            yield PlanGoal("column", pile=move.source), needs
        if card in parked:
            parked.remove(card)
            unparking |= needs
            if not parked and cells_in_use(position) > 1:
                yield PlanGoal("cells"), unparking


def _planned(
    position: Position,
    line: Line,
    line_moves: list[_LineMove],
    goal: PlanGoal,
    needs: frozenset[int],
) -> Plan | None:
    """The plan for one goal: the plays that it needs, and a few more if they win its cells back."""
    head = _brought_forward(position, line_moves, needs)
    if head is None:
        return None
    needs, reordered, end = head
    repaying = needs.union(
        *(
            line_move.needs
            for index, line_move in enumerate(line_moves)
            if line_move.move.source in CELLS
            and index not in needs
            and line_move.play.card in end.cells
            and line_move.play.onto != TO_EMPTY_COLUMN
            and _counted_moves(line_moves, line_move.needs - needs) <= _MOST_MOVES_TO_FREE_CELLS
        )
    )
    is_cheap = _counted_moves(line_moves, repaying) <= min(
        EASY_LENGTH, _counted_moves(line_moves, needs) + _MOST_MOVES_TO_FREE_CELLS
    )
    if cells_in_use(end) > cells_in_use(position) and repaying != needs and is_cheap:
        repaid = _reordered(position, line_moves, repaying)
        if repaid and cells_in_use(repaid[1]) <= cells_in_use(position):
            needs, (reordered, end) = repaying, repaid
    if not goal.is_reached(end):
        return None
    gone = {card for card, onto in reordered if onto == TO_HOME}
    rest = line[max(needs) + 1 :]
    whole = (*reordered, *(later for later in rest if later.card not in gone))
    cells = 0 if goal.kind == "cells" else max(cells_in_use(end), cells_in_use(position))
    return plan_along(position, whole, goal._replace(cells=cells), _LOOK_AHEAD)


def _brought_forward(
    position: Position, line_moves: list[_LineMove], needs: frozenset[int]
) -> tuple[frozenset[int], Line, Position] | None:
    """Put some plays first, with others only if they need the room that those make."""
    before = line_moves[: max(needs)]
    making_room = [
        line_move.needs
        for line_move in before
        if not line_move.needs <= needs and not line_move.after.cards(line_move.move.source)
    ]
    making_room.sort(key=lambda more: _counted_moves(line_moves, more - needs))
    attempts = [
        needs,
        *(needs | more for more in making_room[:2]),
        needs.union(*making_room),
        frozenset(range(max(needs) + 1)),
    ]
    for attempt in dict.fromkeys(attempts):
        if reordered := _reordered(position, line_moves, attempt):
            return attempt, *reordered
    return None


def _reordered(
    position: Position, line_moves: list[_LineMove], first: frozenset[int]
) -> tuple[Line, Position] | None:
    """The plays up to the last of `first`, with those first, and the position after those."""
    others = [index for index in range(max(first)) if index not in first]
    played: list[CardMove] = []
    ends = []
    for indices in (sorted(first), others):
        for index in indices:
            card_move = line_moves[index].play
            if position.is_home(card_move.card):
                continue
            if _is_needless_stop(position, line_moves[index:]):
                card_move = card_move._replace(onto=TO_HOME)
            if (after := tried(position, card_move)) is None:
                return None
            automatic = safe_moves(after)
            played += [card_move, *line_of(after, automatic)]
            position = replay(after, automatic)
        ends.append(position)
    return tuple(played), ends[0]


def _is_needless_stop(position: Position, line_moves: list[_LineMove]) -> bool:
    """Whether the new order lets a card go straight home, which had only been moved to wait."""
    (card, _), move = line_moves[0].play, line_moves[0].move
    next_use = next(
        (line_move.play for line_move in line_moves[1:] if card in line_move.play), None
    )
    return move.size == 1 and next_use == (card, TO_HOME) and can_go_home(position, card)
