"""Winning lines, kept in terms of cards so that they hold whichever cell or column is used."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.game import Game, Step
from engine.position import CELLS, COLUMNS, HOME, Move, Position
from engine.rules import is_won, play

# Where a card goes, when it does not go onto another card.
TO_HOME, TO_CELL, TO_EMPTY_COLUMN = -1, -2, -3

# A play further down a line than this is seldom one that could just as well come first.
_MOST_EARLY = 16


class CardMove(NamedTuple):
    card: Card
    onto: int


Line = tuple[CardMove, ...]


def card_move_of(position: Position, move: Move) -> CardMove:
    if move.target == HOME:
        return CardMove(position.head(move), TO_HOME)
    if move.target in CELLS:
        return CardMove(position.head(move), TO_CELL)
    column = position.cards(move.target)
    return CardMove(position.head(move), column[-1] if column else TO_EMPTY_COLUMN)


def line_of(position: Position, moves: Iterable[Move]) -> Line:
    plays = []
    for move in moves:
        plays.append(card_move_of(position, move))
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
    if not line or card_move_of(before, step.moves[0]) != line[0]:
        return None
    return tuple(rest for rest in line[1:] if not step.after.is_home(rest.card))


@lru_cache(maxsize=512)  # A review goes over its whole game after each finding.
def line_after(line: Line, before: Position, step: Step) -> Line | None:
    """As `rest_of`, but the step may also be a later play of the line, made early."""
    made = card_move_of(before, step.moves[0])
    if made not in line[1:_MOST_EARLY] or made == line[0]:
        return rest_of(line, before, step)
    index = line.index(made)
    rest = rest_of((made, *line[:index], *line[index + 1 :]), before, step) or ()
    end = position_after(step.after, rest)
    return rest if end and is_won(end) else None


def position_after(position: Position, line: Line) -> Position | None:
    """Where a line ends, or None if it cannot be played from here."""
    for card_move in line:
        if (after := tried(position, card_move)) is None:
            return None
        position = after
    return position


def tried(position: Position, card_move: CardMove) -> Position | None:
    """The position after a play that may not be possible."""
    card, onto = card_move
    has_no_place = {TO_CELL: None not in position.cells, TO_EMPTY_COLUMN: all(position.columns)}
    if position.is_home(card) or has_no_place.get(onto):
        return None
    move = first_move(position, (card_move,))
    if card_move_of(position, move) != card_move:  # The card that it should go on is covered.
        return None
    try:
        return play(position, move)
    except IllegalMoveError:
        return None


def played_on(game: Game, line: Line, *, auto_play: bool = True) -> Game:
    """A game continued along a line, with nothing to redo after it."""
    game = game.without_redo()
    for card_move in line:
        if not game.position.is_home(card_move.card):
            game = game.play(first_move(game.position, (card_move,)), auto_play=auto_play)
    return game
