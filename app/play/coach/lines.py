"""Winning lines, kept in terms of cards so that they hold whichever cell or column is used."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card
from engine.game import Step
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import play

# Where a card goes, when it does not go onto another card.
TO_HOME, TO_CELL, TO_EMPTY_COLUMN = -1, -2, -3


class Play(NamedTuple):
    card: Card
    onto: int


Line = tuple[Play, ...]


def play_of(position: Position, move: Move) -> Play:
    if move.target == HOME:
        return Play(position.head(move), TO_HOME)
    if move.target in CELLS:
        return Play(position.head(move), TO_CELL)
    column = position.cards(move.target)
    return Play(position.head(move), column[-1] if column else TO_EMPTY_COLUMN)


def line_of(position: Position, moves: Iterable[Move]) -> Line:
    plays = []
    for move in moves:
        plays.append(play_of(position, move))
        position = play(position, move)
    return tuple(plays)


def first_move(position: Position, line: Line) -> Move:
    card, onto = line[0]
    source, depth = position.locate(card)
    if onto == TO_HOME:
        target = HOME
    elif onto == TO_CELL:
        target = CELLS[position.cells.index(None)]
    elif onto == TO_EMPTY_COLUMN:
        target = COLUMNS[position.columns.index(())]
    else:
        target, _ = position.locate(onto)
    return Move(source, target, len(position.cards(source)) - depth)


def rest_of(line: Line, before: Position, step: Step) -> Line | None:
    """What remains of a line after a step, or None if the step left it.

    Auto-play may take cards home ahead of the line. No card needs those, so their plays drop out.
    """
    if not line or play_of(before, step.moves[0]) != line[0]:
        return None
    return tuple(rest for rest in line[1:] if not step.after.is_home(rest.card))
