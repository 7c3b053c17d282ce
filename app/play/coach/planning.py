"""Chooses the next goal of a winning line, and the order of the moves that lead to it.

The solver mixes the moves of several ideas. A plan takes one idea first and puts the other moves
off, so the line grows no longer and still wins.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.play.coach.lines import TO_EMPTY_COLUMN, TO_HOME, Line, Play, first_move, line_of, tried
from app.play.coach.plans import Aim, Plan, length_of, measured
from engine.cards import suit_of
from engine.goals import cells_in_use
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import can_go_home, play, replay, safe_moves

EASY_LENGTH = 8
_LOOK_AHEAD = 14
_MOST_TO_REPAY = 2
_MOST_TRIED = 4


class _Ply(NamedTuple):
    """One play of a line, with the earlier ones that it cannot do without."""

    play: Play
    move: Move
    after: Position
    needs: frozenset[int]


def plan_for(position: Position, line: Line, earlier: Plan | None = None) -> Plan:
    """The plan at the head of a winning line. It keeps an earlier aim that is still in reach."""
    if earlier and not earlier.aim.is_met(position):
        kept = measured(position, line, earlier.aim, max(EASY_LENGTH, earlier.length))
        if kept:
            return kept
    if safe_moves(position) or not length_of(line):
        return _card_home_now(position, line)
    plies = _plies(position, line)
    ideas = sorted(_ideas(position, plies), key=lambda idea: _paid(plies, idea[1]))
    best = None
    for aim, needs in ideas[:_MOST_TRIED]:
        if best and _effort(best) <= _paid(plies, needs):
            break
        plan = _planned(position, line, plies, aim, needs)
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
    plan = measured(position, line, Aim("home", card, cells=len(position.cells)), len(line))
    assert plan is not None
    return plan


def _plies(position: Position, line: Line) -> list[_Ply]:
    """The head of a line. Plays that share a column, a card or a foundation keep their order."""
    plies: list[_Ply] = []
    last_at: dict[object, int] = {}
    paid = 0
    for index, next_play in enumerate(line):
        paid += next_play.onto != TO_HOME
        if paid > _LOOK_AHEAD:
            break
        move = first_move(position, (next_play,))
        touched: list[object] = [pile for pile in move[:2] if pile in COLUMNS]
        touched.append(next_play.card)
        if move.target == HOME:
            touched.append((HOME, suit_of(next_play.card)))
        earlier = (plies[last_at[thing]].needs for thing in touched if thing in last_at)
        position = play(position, move)
        plies.append(_Ply(next_play, move, position, frozenset({index}).union(*earlier)))
        last_at |= dict.fromkeys(touched, index)
    return plies


def _paid(plies: list[_Ply], indices: Iterable[int]) -> int:
    return length_of(plies[index].play for index in indices)


def _ideas(position: Position, plies: list[_Ply]) -> Iterator[tuple[Aim, frozenset[int]]]:
    """Each goal that the plays meet, with the plays that it needs."""
    suits: set[int] = set()
    unemptied = {pile for pile in COLUMNS if position.cards(pile)}
    parked = {card for card in position.cells if card is not None}
    unparking: frozenset[int] = frozenset()
    for (card, onto), move, after, needs in plies:
        if onto == TO_HOME and suit_of(card) not in suits and _paid(plies, needs):
            suits.add(suit_of(card))
            yield Aim("home", card), needs
        if move.source in unemptied and not after.cards(move.source):
            unemptied.remove(move.source)
            yield Aim("column", pile=move.source), needs
        if card in parked:
            parked.remove(card)
            unparking |= needs
            if not parked and cells_in_use(position) > 1:
                yield Aim("cells"), unparking


def _planned(
    position: Position, line: Line, plies: list[_Ply], aim: Aim, needs: frozenset[int]
) -> Plan | None:
    """The plan for one goal: the plays that it needs, and a few more if they win its cells back."""
    head = _brought_forward(position, plies, needs)
    if head is None:
        return None
    needs, reordered, end = head
    repaying = needs.union(
        *(
            ply.needs
            for index, ply in enumerate(plies)
            if ply.move.source in CELLS
            and index not in needs
            and ply.play.card in end.cells
            and ply.play.onto != TO_EMPTY_COLUMN
            and _paid(plies, ply.needs - needs) <= _MOST_TO_REPAY
        )
    )
    is_cheap = _paid(plies, repaying) <= min(EASY_LENGTH, _paid(plies, needs) + _MOST_TO_REPAY)
    if cells_in_use(end) > cells_in_use(position) and repaying != needs and is_cheap:
        repaid = _reordered(position, plies, repaying)
        if repaid and cells_in_use(repaid[1]) <= cells_in_use(position):
            needs, (reordered, end) = repaying, repaid
    if not aim.is_reached(end):
        return None
    gone = {card for card, onto in reordered if onto == TO_HOME}
    rest = line[max(needs) + 1 :]
    whole = (*reordered, *(later for later in rest if later.card not in gone))
    cells = 0 if aim.kind == "cells" else max(cells_in_use(end), cells_in_use(position))
    return measured(position, whole, aim._replace(cells=cells), _LOOK_AHEAD)


def _brought_forward(
    position: Position, plies: list[_Ply], needs: frozenset[int]
) -> tuple[frozenset[int], Line, Position] | None:
    """Put some plays first, with others only if they need the room that those make."""
    before = plies[: max(needs)]
    making_room = [
        ply.needs
        for ply in before
        if not ply.needs <= needs and not ply.after.cards(ply.move.source)
    ]
    making_room.sort(key=lambda more: _paid(plies, more - needs))
    attempts = [
        needs,
        *(needs | more for more in making_room[:2]),
        needs.union(*making_room),
        frozenset(range(max(needs) + 1)),
    ]
    for attempt in dict.fromkeys(attempts):
        if reordered := _reordered(position, plies, attempt):
            return attempt, *reordered
    return None


def _reordered(
    position: Position, plies: list[_Ply], first: frozenset[int]
) -> tuple[Line, Position] | None:
    """The plays up to the last of `first`, with those first, and the position after those."""
    others = [index for index in range(max(first)) if index not in first]
    played: list[Play] = []
    ends = []
    for indices in (sorted(first), others):
        for index in indices:
            next_play = plies[index].play
            if position.is_home(next_play.card):
                continue
            if _is_needless_stop(position, plies[index:]):
                next_play = next_play._replace(onto=TO_HOME)
            if (after := tried(position, next_play)) is None:
                return None
            automatic = safe_moves(after)
            played += [next_play, *line_of(after, automatic)]
            position = replay(after, automatic)
        ends.append(position)
    return tuple(played), ends[0]


def _is_needless_stop(position: Position, plies: list[_Ply]) -> bool:
    """Whether the new order lets a card go straight home, which had only been moved to wait."""
    (card, _), move = plies[0].play, plies[0].move
    next_use = next((ply.play for ply in plies[1:] if card in ply.play), None)
    return move.size == 1 and next_use == (card, TO_HOME) and can_go_home(position, card)
