"""Where a tapped card goes. It looks one move ahead at most, and never asks the solver."""

from app.play.table.geometry import Spot
from engine.cards import rank_of, suit_of
from engine.position import CELLS, COLUMNS, HOME, Move, Pile, Position
from engine.rules import moves_of_run, refusal
from engine.sentences import Sentence

# A lower card leaves too little to build on to be worth an empty column.
_LOWEST_GOOD_BASE = 10


def ranked_moves(position: Position, source: Pile, size: int) -> list[Move]:
    """The different places that a run can go, the most useful first."""
    if size > position.run_length(source):
        return []
    distinct: dict[str, Move] = {}
    for move in moves_of_run(position, source, size):
        distinct.setdefault(_place(position, move), move)
    return sorted(distinct.values(), key=lambda move: _preference(position, move))


def can_lift(position: Position, spot: Spot) -> bool:
    return spot.pile != HOME and 1 <= spot.size <= position.run_length(spot.pile)


def targets_of(position: Position, spot: Spot) -> list[Pile]:
    """The piles that a lifted run may be put on."""
    return [move.target for move in moves_of_run(position, spot.pile, spot.size)]


def why_no_move(position: Position, source: Pile, size: int) -> Sentence | None:
    """What holds back an ordered run that would fit somewhere, or None if it fits nowhere."""
    head = position.cards(source)[-size]
    columns = dict(zip(COLUMNS, position.columns, strict=True))
    others = [pile for pile in columns if pile != source]
    fitting = [
        pile for pile in others if columns[pile] and position.rules.fits(head, columns[pile][-1])
    ]
    targets = fitting or [pile for pile in others if not columns[pile]]
    return refusal(position, Move(source, targets[0], size)) if targets else None


def _place(position: Position, move: Move) -> str:
    """All empty cells are one place, and so are all empty columns."""
    if move.target in CELLS:
        return "cell"
    return move.target if move.target == HOME or position.cards(move.target) else "empty"


def _preference(position: Position, move: Move) -> tuple[int, int]:
    """The order that agrees best with short solutions; tests/benchmarks/tapping.py measures it."""
    place = _place(position, move)
    if place == HOME:
        return 0, 0
    if place == "cell":
        return 3, 0
    if place == "empty":
        is_whole_column = len(position.cards(move.source)) == move.size
        is_good_base = rank_of(position.head(move)) >= _LOWEST_GOOD_BASE and not is_whole_column
        return (2 if is_good_base else 4), 0
    # Of two columns that fit, cover the one whose cards the foundations will want last.
    column = position.cards(move.target)
    return 1, -min(rank_of(card) - position.home[suit_of(card)] for card in column)
