"""A board that is being set up, and where its next card will go."""

from typing import NamedTuple

from engine.cards import DECK, SUITS, Card, card_of, card_text, parse_card, rank_of, suit_of
from engine.position import CELLS, COLUMNS, Pile, Position

_KING = 13


class Draft(NamedTuple):
    """`piles` has the columns, then the cells in use. The next card goes in `pile`, at `depth`."""

    piles: dict[Pile, tuple[Card, ...]]
    pile: Pile = COLUMNS[0]
    depth: int = 0

    @classmethod
    def of(cls, position: Position) -> "Draft":
        return cls({pile: position.cards(pile) for pile in position.piles}).choose(COLUMNS[0])

    @property
    def cells(self) -> tuple[Pile, ...]:
        return CELLS[: len(self.piles) - len(COLUMNS)]

    @property
    def placed(self) -> dict[Card, Pile]:
        return {card: pile for pile, cards in self.piles.items() for card in cards}

    @property
    def home(self) -> tuple[int, ...]:
        """Each suit is at home from its Ace up to the first card that has been placed."""
        placed = self.placed
        return tuple(
            next((rank for rank in range(_KING) if card_of(rank + 1, suit) in placed), _KING)
            for suit in range(len(SUITS))
        )

    @property
    def missing(self) -> list[Card]:
        """The cards that are not placed, and cannot be at home since a lower one is not."""
        placed, home = self.placed, self.home
        return [card for card in DECK if card not in placed and rank_of(card) > home[suit_of(card)]]

    @property
    def position(self) -> Position:
        cells = tuple(next(iter(self.piles[cell]), None) for cell in self.cells)
        return Position(tuple(self.piles[column] for column in COLUMNS), cells, self.home)

    def choose(self, pile: Pile) -> "Draft":
        return self._replace(pile=pile, depth=len(self.piles[pile])) if pile in self.piles else self

    def step(self, by: int) -> "Draft":
        """Choose the next pile, or with -1 the one before."""
        piles = list(self.piles)
        return self.choose(piles[(piles.index(self.pile) + by) % len(piles)])

    def place(self, card: Card) -> "Draft":
        """A cell holds one card, so the next goes in another cell, or failing that replaces it."""
        cards = self.piles[self.pile]
        if self.pile in COLUMNS:
            longer = (*cards[: self.depth], card, *cards[self.depth :])
            return Draft(self.piles | {self.pile: longer}, self.pile, self.depth + 1)
        piles = self.piles | {self.pile: (card,)}
        empty = [cell for cell in self.cells if not piles[cell]]
        return Draft(piles).choose(min(empty, key=lambda cell: cell < self.pile, default=self.pile))

    def take_back(self, card: Card) -> "Draft":
        """The next card will go where this one was."""
        pile = self.placed[card]
        cards = self.piles[pile]
        rest = tuple(other for other in cards if other != card)
        return Draft(self.piles | {pile: rest}, pile, cards.index(card))

    def swap(self, one: Card, other: Card) -> "Draft":
        swapped = {one: other, other: one}
        piles = {
            pile: tuple(swapped.get(card, card) for card in cards)
            for pile, cards in self.piles.items()
        }
        return self._replace(piles=piles)

    def take_back_last(self) -> "Draft":
        """Take back the card before the next one's place, as Backspace does in a text."""
        piles = list(self.piles)
        earlier = [card for pile in piles[: piles.index(self.pile)] for card in self.piles[pile]]
        earlier += self.piles[self.pile][: self.depth]
        return self.take_back(earlier[-1]) if earlier else self

    def with_cells(self, count: int) -> "Draft":
        """Cards in cells that go move to the empty ones, and are taken back if there are none."""
        homeless = [cards for cell in self.cells[count:] if (cards := self.piles[cell])]
        piles = {column: self.piles[column] for column in COLUMNS}
        for cell in CELLS[:count]:
            piles[cell] = self.piles.get(cell) or (homeless.pop(0) if homeless else ())
        return Draft(piles).choose(COLUMNS[0]).choose(self.pile)

    def cleared(self) -> "Draft":
        return Draft(dict.fromkeys(self.piles, ()))


EMPTY = Draft(dict.fromkeys(COLUMNS + CELLS, ()))


def draft_text(draft: Draft) -> str:
    """
    >>> draft_text(EMPTY.with_cells(2).choose("2").place(parse_card("KS")))
    '2.1..KS........'
    """
    piles = (" ".join(map(card_text, cards)) for cards in draft.piles.values())
    return ".".join([draft.pile, str(draft.depth), *piles])


def parse_draft(stored: object) -> Draft:
    """What `draft_text` wrote. Anything else gives an empty draft."""
    try:
        pile, depth, *written = str(stored).split(".")
        piles = [tuple(map(parse_card, text.split())) for text in written]
        draft = Draft(dict(zip(COLUMNS + CELLS, piles, strict=False)), pile, int(depth))
    except ValueError:
        return EMPTY
    is_sound = (
        0 <= len(piles) - len(COLUMNS) <= len(CELLS)
        and pile in draft.piles
        and 0 <= draft.depth <= len(draft.piles[pile])
        and len(draft.placed) == sum(map(len, piles))
        and all(len(draft.piles[cell]) <= 1 for cell in draft.cells)
    )
    return draft if is_sound else EMPTY
