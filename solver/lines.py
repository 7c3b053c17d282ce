"""Turns the steps that a search has found into the engine's moves."""

from collections.abc import Iterable
from typing import Optional

from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import play, replay, safe_moves
from solver.keys import AT_HOME, CELL, FLOOR, PLACE_BITS, PLACE_MASK, PackedStep

# The steps that led to a position, as a linked list: the last, and then those before it.
LinkedSteps = Optional[tuple[PackedStep, "LinkedSteps"]]  # noqa: UP045

_MOVES_HOME = {pile: Move(pile, HOME) for pile in COLUMNS + CELLS}


def steps_of(path: LinkedSteps) -> list[PackedStep]:
    steps = []
    while path:
        step, path = path
        steps.append(step)
    return steps[::-1]


def cost(steps: Iterable[PackedStep]) -> int:
    """Every win sends the same cards home, so only the other moves tell two wins apart."""
    return sum(step & PLACE_MASK != AT_HOME for step in steps)


def moves_of(position: Position, steps: Iterable[PackedStep]) -> tuple[Move, ...]:
    """Steps as moves between named piles, using the first empty cell or column."""
    cells = position.cell_names
    cards = {pile: list(position.cards(pile)) for pile in position.piles}
    place = {card: pile for pile in cards for card in cards[pile]}
    moves = []
    for step in steps:
        head, onto = step >> PLACE_BITS, step & PLACE_MASK
        source = place[head]
        if onto == AT_HOME:
            cards[source].pop()
            moves.append(_MOVES_HOME[source])
            continue
        if onto < FLOOR:
            target = place[onto]
        else:
            for target in cells if onto == CELL else COLUMNS:
                if not cards[target]:
                    break
        depth = cards[source].index(head)
        run = cards[source][depth:]
        del cards[source][depth:]
        cards[target] += run
        for card in run:
            place[card] = target
        moves.append(Move(source, target, len(run)))
    return tuple(moves)


def with_auto_play(position: Position, steps: Iterable[PackedStep]) -> tuple[Move, ...]:
    """Steps as moves, with the game's auto-play before the first and after each."""
    moves = list(safe_moves(position))
    position = replay(position, moves)
    for step in steps:
        [move] = moves_of(position, [step])
        position = play(position, move)
        sent = safe_moves(position)
        position = replay(position, sent)
        moves += [move, *sent]
    return tuple(moves)
