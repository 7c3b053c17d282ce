"""What makes a position, and the shortest way from it, worth setting as a puzzle."""

from collections.abc import Iterable

from engine.cards import card_of, rank_of, suit_of
from engine.goals import Goal
from engine.position import CELLS, COLUMNS, HOME, Move, Pile, Position
from engine.rules import legal_moves, play, replay, safe_moves

MOST_CARDS_HOME = 20
FEWEST_CHOICES = 5
MOST_SPACE_AND_LENGTH = 8
MOST_RIGHT_FIRST_MOVES = 2
# A right first move is at most one choice in this many.
CHOICES_A_RIGHT_MOVE = 4


def is_good_start(position: Position) -> bool:
    """A full table with a real choice, and no card waiting to go home for free."""
    moves = legal_moves(position)
    return (
        sum(position.home) <= MOST_CARDS_HOME
        and all(move.target != HOME for move in moves)
        and count_choices(position, moves) >= FEWEST_CHOICES
    )


def has_little_space(position: Position, length: int) -> bool:
    """Long puzzles have little space. With more, there are too many lines to see or to search."""
    space = position.cells.count(None) + 2 * position.columns.count(())
    return space + length <= MOST_SPACE_AND_LENGTH


def has_few_right_moves(position: Position, first_moves: Iterable[Move]) -> bool:
    right, choices = (count_choices(position, m) for m in (first_moves, legal_moves(position)))
    return right <= min(MOST_RIGHT_FIRST_MOVES, choices // CHOICES_A_RIGHT_MOVE)


def count_choices(position: Position, moves: Iterable[Move]) -> int:
    """All empty cells are one place to go, and so are all empty columns."""
    return len(
        {(position.head(move), move.target in CELLS, position.cards(move.target)) for move in moves}
    )


def is_obvious(start: Position, goal: Goal, length: int) -> bool:
    """Whether it is enough to move what is in the goal's way, to any place and in any order.

    A puzzle must need a move elsewhere on the table, which prepares a place for those cards.
    """
    if goal.kind == "column":
        return any(_is_reached(start, goal, length, {column}) for column in COLUMNS)
    if goal.card is None:
        return _is_reached(start, goal, length, set())
    wanted = (card_of(rank, suit_of(goal.card)) for rank in range(1, rank_of(goal.card) + 1))
    return _is_reached(start, goal, length, {start.locate(card)[0] for card in wanted})


def _is_reached(start: Position, goal: Goal, length: int, columns: set[Pile]) -> bool:
    """Whether moves from these columns, from the cells and to the foundations meet the goal."""
    sources = columns.union(CELLS)
    most_left: dict[object, int] = {}
    waiting = [(start, length)]
    while waiting:
        position, left = waiting.pop()
        if goal.is_met(start, position):
            return True
        key = position.columns, frozenset(position.cells)
        if most_left.get(key, -1) >= left:
            continue
        most_left[key] = left
        for move in legal_moves(position):
            if move.target == HOME or (left and move.source in sources):
                after = play(position, move)
                waiting.append((replay(after, safe_moves(after)), left - (move.target != HOME)))
    return False
