"""Which moves are legal, what they do, and when a game is over."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from engine.cards import Card, CardName, card_of, rank_of, suit_of
from engine.errors import IllegalMoveError
from engine.position import CELLS, COLUMNS, HOME, PILE_INDEX, Move, Pile, Position
from engine.sentences import N_, NP_, Sentence, sentence

_Item = TypeVar("_Item")


def longest_run_to(position: Position, target: Pile) -> int:
    """The longest run that may move to a column. An empty target cannot help the move."""
    spare_columns = position.columns.count(()) - (not position.cards(target))
    return position.rules.longest_run(position.cells.count(None), spare_columns)


def can_go_home(position: Position, card: Card) -> bool:
    return position.home[suit_of(card)] + 1 == rank_of(card)


def refusal(position: Position, move: Move) -> Sentence | None:
    """Why a move is illegal, for the player to read, or None if it is legal."""
    if move.source == HOME:
        return sentence(N_("A card that has gone home stays there."))
    piles = position.piles
    for pile in (move.source, move.target):
        if pile != HOME and pile not in piles:
            return sentence(N_("There is no {pile} in this game."), pile=PileName(pile))
    if move.source == move.target:
        return sentence(N_("The card is already there."))
    cards = position.cards(move.source)
    if not cards:
        return sentence(N_("There is no card in {pile}."), pile=PileName(move.source))
    if not 1 <= move.size <= len(cards):
        return sentence(
            NP_("There is not {count} card in {pile}.", "There are not {count} cards in {pile}."),
            count=move.size,
            pile=PileName(move.source),
        )
    head = cards[-move.size]
    if move.size > 1 and move.size > position.run_length(move.source):
        return sentence(
            N_("The {card} is covered by cards that are not in order."), card=CardName(head)
        )
    if move.target == HOME:
        return _home_refusal(position, head, move)
    if move.target in CELLS:
        return _cell_refusal(position, move)
    return _column_refusal(position, head, move)


def _home_refusal(position: Position, head: Card, move: Move) -> Sentence | None:
    if move.size > 1:
        return sentence(N_("Cards go home one at a time."))
    if can_go_home(position, head):
        return None
    needed = card_of(position.home[suit_of(head)] + 1, suit_of(head))
    return sentence(
        N_("The {needed} must go home before the {card}."),
        needed=CardName(needed),
        card=CardName(head),
    )


def _cell_refusal(position: Position, move: Move) -> Sentence | None:
    if move.source in CELLS:
        return sentence(N_("A card cannot move from one free cell to another."))
    if move.size > 1:
        return sentence(N_("A free cell holds only one card."))
    if not position.cards(move.target):
        return None
    if position.free_cell:
        return sentence(N_("That free cell is taken."))
    return sentence(N_("Every free cell is taken."))


def _column_refusal(position: Position, head: Card, move: Move) -> Sentence | None:
    column = position.cards(move.target)
    if column and not position.rules.fits(head, column[-1]):
        return sentence(position.rules.misfit, card=CardName(head), onto=CardName(column[-1]))
    if move.size > 1 and move.size > (limit := longest_run_to(position, move.target)):
        return sentence(
            NP_(
                "That run has {count} card; there is room to move {limit}.",
                "That run has {count} cards; there is room to move {limit}.",
            ),
            count=move.size,
            limit=limit,
        )
    return None


class PileName(NamedTuple):
    """A pile as a value in a `Sentence`."""

    pile: Pile

    def __str__(self) -> str:
        return pile_name(self.pile)


def pile_name(pile: Pile) -> str:
    if pile == HOME:
        return "home"
    return f"free cell {pile.upper()}" if pile.isalpha() else f"column {pile}"


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises IllegalMoveError, with the reason."""
    if reason := refusal(position, move):
        raise IllegalMoveError(reason)
    source, target, size = move
    columns, cells, home, rules = position
    taken_from = position.cards(source)
    run = taken_from[-size:]
    if source in CELLS:
        cells = _replaced(cells, PILE_INDEX[source], None)
    else:
        columns = _replaced(columns, PILE_INDEX[source], taken_from[:-size])
    if target == HOME:
        home = _replaced(home, suit_of(run[0]), rank_of(run[0]))
    elif target in CELLS:
        cells = _replaced(cells, PILE_INDEX[target], run[0])
    else:
        columns = _replaced(columns, PILE_INDEX[target], columns[PILE_INDEX[target]] + run)
    return Position(columns, cells, home, rules)


def _replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def moves_of_run(position: Position, source: Pile, size: int) -> list[Move]:
    """Every legal move of the last `size` cards of a pile, which must be in order."""
    head = position.cards(source)[-size]
    moves = [Move(source, HOME)] if size == 1 and can_go_home(position, head) else []
    moves += [
        Move(source, target, size)
        for target, column in zip(COLUMNS, position.columns, strict=True)
        if (not column or position.rules.fits(head, column[-1]))
        and size <= longest_run_to(position, target)
    ]
    if size == 1 and source in COLUMNS:
        moves += [Move(source, cell) for cell in position.cell_names if not position.cards(cell)]
    return moves


def legal_moves(position: Position) -> list[Move]:
    return [
        move
        for source in position.piles
        for size in range(1, position.run_length(source) + 1)
        for move in moves_of_run(position, source, size)
    ]


def is_won(position: Position) -> bool:
    return sum(position.home) == 52


def is_stuck(position: Position) -> bool:
    """Whether cards remain and none of them can move."""
    if is_won(position) or position.free_cell or () in position.columns:
        return False
    # Nearly always a single card can move, which is much quicker to see than every move.
    can_move_one = any(moves_of_run(position, pile, 1) for pile in position.piles)
    return not can_move_one and not legal_moves(position)


def safe_moves(position: Position) -> tuple[Move, ...]:
    """The moves of safe auto-play, lowest card first."""
    return _send_home(position, only_safe=True)


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """Foundation moves that win from here; empty if they alone would not."""
    moves = _send_home(position, only_safe=False)
    return moves if sum(position.home) + len(moves) == 52 else ()


def _send_home(position: Position, *, only_safe: bool) -> tuple[Move, ...]:
    moves = []
    while ready := [
        (cards[-1], pile)
        for pile in position.piles
        if (cards := position.cards(pile))
        and can_go_home(position, cards[-1])
        and (not only_safe or position.rules.is_safe_home(position.home, cards[-1]))
    ]:
        moves.append(Move(min(ready)[1], HOME))
        position = play(position, moves[-1])
    return tuple(moves)
