"""The unlabelled line above a screen's columns, which holds free cells and foundations."""

from collections.abc import Collection

from engine.cards import SUITS, Card, CardName, rank_of, suit_of
from engine.errors import AmbiguousError
from engine.position import CELLS, Position
from engine.reading.boards.alignment import WIDTH, Row
from engine.reading.boards.lines import TextLine
from engine.sentences import N_

_HALF = WIDTH // 2


def could_be_top_row(line: TextLine, rest: Position) -> bool:
    """Whether a line could hold what the `rest` of the board leaves for cells and foundations."""
    parked, _, _ = _parked_home_and_aces(line.cards, rest)
    cells_are_given = any(card is not None for card in rest.cells)
    return 0 < len(line.cards) <= WIDTH and len(parked) <= (0 if cells_are_given else len(CELLS))


def with_top_row(line: TextLine, row: Row | None, rest: Position) -> Position:
    """`row` says over which column each of the line's cards stands, if that is known."""
    parked, home, aces = _parked_home_and_aces(line.cards, rest)
    cells_start = _start_of_cells(line, row, parked, home) if row else None
    if row and cells_start is not None:
        cells = tuple(row.get(cells_start + index) for index in range(_HALF))
    elif aces:
        reason = N_(
            "The {card} could be in a free cell or at home: "
            'put them on lines that start with "Freecells:" and "Foundations:".'
        )
        raise line.error(AmbiguousError, reason, card=CardName(aces[0]))
    else:
        cells = tuple(parked)
    tops = {suit_of(card): rank_of(card) for card in line.cards if card not in cells}
    return rest._replace(
        cells=cells if any(card is not None for card in cells) else rest.cells,
        home=tuple(tops.get(suit, rest.home[suit]) for suit in range(len(SUITS))),
    )


def _parked_home_and_aces(
    cards: Collection[Card], rest: Position
) -> tuple[list[Card], list[Card], list[Card]]:
    """The cards that must be in cells, those that must be home, and the Aces.

    A card is at home if no lower card of its suit is to be seen. An Ace could be in either place.
    """
    if any(rest.home):
        return list(cards), [], []
    held_elsewhere = [card for card in rest.cells if card is not None]
    seen = {*cards, *held_elsewhere, *(card for column in rest.columns for card in column)}
    lowest = {suit_of(card): card for card in sorted(seen, reverse=True)}.values()
    aces = [card for card in cards if rank_of(card) == 1 and not held_elsewhere]
    home = [card for card in cards if card in lowest and card not in aces]
    return [card for card in cards if card not in lowest], home, aces


def _start_of_cells(line: TextLine, row: Row, parked: list[Card], home: list[Card]) -> int | None:
    """Which half of the row is the cells. Most games have them on the left, but not all."""
    left = {card for index, card in row.items() if index < _HALF}
    right = set(row.values()) - left
    # Cards that were only written close together are in the left half whatever they are.
    if len(line.places) != WIDTH and (not right or max(row) < len(row)):
        return 0 if left == set(parked) else None
    if not parked and not home:
        return None if left else 0
    if left >= set(parked) and right >= set(home):
        return 0
    return _HALF if right >= set(parked) and left >= set(home) else None
