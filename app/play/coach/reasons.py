"""What the first move of a winning line achieves, read from the moves that follow it."""

from typing import NamedTuple

from app.play.coach.lines import TO_HOME, Line, first_move
from engine.cards import Card
from engine.position import CELLS, Pile, Position


class EmptiesColumn(NamedTuple):
    column: Pile
    at_once: bool


class Uncovers(NamedTuple):
    """`card` lies under the move. It will take `follower`, or with None go home."""

    card: Card
    follower: Card | None


class LeavesCell(NamedTuple):
    """The card comes out of a cell. `follower`, if there is one, soon goes on it."""

    follower: Card | None


Reason = EmptiesColumn | Uncovers | LeavesCell


def reason_for(position: Position, line: Line) -> Reason:
    move = first_move(position, line)
    if move.source in CELLS:
        followers = (later.card for later in line[1:4] if later.onto == line[0].card)
        return LeavesCell(next(followers, None))
    beneath = position.cards(move.source)[: -move.size]
    if not beneath:
        return EmptiesColumn(move.source, at_once=True)
    for card, onto in line[1:]:
        if onto == beneath[-1]:
            return Uncovers(onto, card)
        if card in beneath:
            if onto == TO_HOME:
                return Uncovers(card, None)
            beneath = beneath[: beneath.index(card)]
            if not beneath:
                break
    return EmptiesColumn(move.source, at_once=False)
