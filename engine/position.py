"""Where every card lies, and the moves between piles."""

from typing import NamedTuple

from engine.cards import Card, card_of, card_text, rank_of, suit_of
from engine.errors import MalformedError
from engine.sentences import N_
from engine.variants import FREECELL, Rules

# A pile is named as in move notation: "1" to "8", "a" to "d", or "h".
Pile = str

COLUMNS = tuple("12345678")
CELLS = tuple("abcd")
HOME = "h"

# A pile's place in `Position.columns` or `Position.cells`.
PILE_INDEX = {pile: index for piles in (COLUMNS, CELLS) for index, pile in enumerate(piles)}


def empty_cells(count: int) -> tuple[None, ...]:
    """The cells of a new table, if a table can have that many."""
    if not 0 <= count <= len(CELLS):
        raise MalformedError(N_("A table has 0 to 4 free cells, not {count}."), count=count)
    return (None,) * count


class Move(NamedTuple):
    """Take the last `size` cards of `source` to `target`."""

    source: Pile
    target: Pile
    size: int = 1

    def __str__(self) -> str:
        """
        >>> print(Move("6", "a"), Move("3", "8", 4))
        6a 38v4
        """
        return self.source + self.target + (f"v{self.size:x}" if self.size > 1 else "")


class Position(NamedTuple):
    """An immutable table. `home` holds the top rank of each foundation, in the order of SUITS."""

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    home: tuple[int, ...] = (0, 0, 0, 0)
    rules: Rules = FREECELL

    def __repr__(self) -> str:
        """The game, the top card of each foundation, the cells, and then the columns."""
        home = [card_of(top, suit) if top else None for suit, top in enumerate(self.home)]
        piles = (
            " ".join("--" if card is None else card_text(card) for card in pile)
            for pile in (home, self.cells, *self.columns)
        )
        return f"<Position {self.rules.name}, home {next(piles)}, cells {' | '.join(piles)}>"

    def with_rules(self, rules: Rules) -> "Position":
        """The same table in another game."""
        return self._replace(rules=rules)

    @property
    def cell_names(self) -> tuple[Pile, ...]:
        return CELLS[: len(self.cells)]

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The piles that cards can leave: the columns, then the cells."""
        return COLUMNS + self.cell_names

    @property
    def free_cell(self) -> Pile | None:
        """The first empty cell, if there is one."""
        return CELLS[self.cells.index(None)] if None in self.cells else None

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        """The cards of a column or cell, deepest first."""
        index = PILE_INDEX[pile]
        if pile.isdigit():
            return self.columns[index]
        parked = self.cells[index]
        return () if parked is None else (parked,)

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.home[suit_of(card)]

    def locate(self, card: Card) -> tuple[Pile, int]:
        """A card's pile and its depth there, 0 for the deepest."""
        for pile in self.piles:
            if card in (cards := self.cards(pile)):
                return pile, cards.index(card)
        return HOME, rank_of(card) - 1

    def run_length(self, pile: Pile) -> int:
        """How many cards at the end of a pile are in order."""
        cards = self.cards(pile)
        length = min(1, len(cards))
        while length < len(cards) and self.rules.fits(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def head(self, move: Move) -> Card:
        """The card that a move picks up by: the deepest of those that it takes."""
        return self.cards(move.source)[-move.size]
