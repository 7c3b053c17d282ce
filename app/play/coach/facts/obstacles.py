"""What a move took away: the first step of a better line that can no longer be made after it.

An obstacle is a fact about that one line. The proof that no other line wins is in causes.py.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from app.play.coach.facts.lines import (
    TO_CELL,
    TO_EMPTY_COLUMN,
    TO_HOME,
    CardMove,
    Line,
    first_move,
    tried,
)
from engine.cards import Card
from engine.game import Game
from engine.position import CELLS, COLUMNS, HOME, Move, Position

ObstacleKind = Literal["cell", "column", "room", "parked", "covered", "home", "split"]


class Obstacle(NamedTuple):
    """`needed` is the better line's step numbered `step`, from 0. It cannot be made.

    | `kind` | Because | `culprit` |
    |---|---|---|
    | cell, column | None is empty | |
    | room | The run is too long for the space left | |
    | parked | The card to land on is in a cell | That card |
    | covered | The card to move or to land on has another on it | The covered card |
    | home | The card to move or to land on has gone home | That card |
    | split | The run to move is no longer together | |

    Both games start before the move that was played. `with_move` makes it, and ends where the line
    is stopped. `without_move` follows the line, and ends just after the step.
    `size` is the length of the run that the step moves in the better line.
    """

    kind: ObstacleKind
    step: int
    needed: CardMove
    size: int
    culprit: Card | None
    with_move: Game
    without_move: Game


@lru_cache(maxsize=32)  # A review asks again after each finding.
def find_obstacle(
    before: Position, played: Move, better: Line, *, auto_play: bool = True
) -> Obstacle | None:
    """Make the move that was played, then follow the better line until it is stopped."""
    game, planned = Game(before).play(played, auto_play=auto_play), Game(before)
    for index, needed in enumerate(better):
        move = first_move(planned.position, (needed,))
        run = planned.position.cards(move.source)[-move.size :]
        position, planned = game.position, planned.play(move, auto_play=False)
        if _is_done(position, needed, run):
            continue
        if reason := _why_not(position, needed, run):
            return Obstacle(reason[0], index, needed, len(run), reason[1], game, planned)
        game = game.play(first_move(position, (needed,)), auto_play=False)
    return None


def _is_done(position: Position, needed: CardMove, run: tuple[Card, ...]) -> bool:
    """Whether the result of a step already stands."""
    pile, depth = position.locate(needed.card)
    if pile == HOME or needed.onto == TO_HOME:
        return pile == HOME and needed.onto == TO_HOME
    if needed.onto == TO_CELL or pile in CELLS:
        return pile in CELLS and needed.onto == TO_CELL
    beneath = position.cards(pile)[depth - 1] if depth else TO_EMPTY_COLUMN
    return beneath == needed.onto and position.cards(pile)[depth : depth + len(run)] == run


def _why_not(
    position: Position, needed: CardMove, run: tuple[Card, ...]
) -> tuple[ObstacleKind, Card | None] | None:
    """The kind of obstacle and its culprit, or None if the step can be made."""
    card, onto = needed
    if position.is_home(card):
        return "home", card
    pile, depth = position.locate(card)
    lying = position.cards(pile)[depth:]
    if lying != run:
        return ("covered", run[-1]) if lying[: len(run)] == run else ("split", None)
    if onto == TO_CELL:
        return None if position.free_cell else ("cell", None)
    if onto == TO_EMPTY_COLUMN and all(position.columns):
        return "column", None
    if onto not in (TO_HOME, TO_EMPTY_COLUMN):
        base_pile = position.locate(onto)[0]
        if base_pile not in COLUMNS:
            return "home" if base_pile == HOME else "parked", onto
        if position.cards(base_pile)[-1] != onto:
            return "covered", onto
    return None if tried(position, needed) else ("room", None)
