"""A game's building rule as lookup tables, which the searches read faster than they can call it."""

from functools import cache

from engine.cards import DECK, Card
from engine.variants import Rules


class BuildingTables:
    """Each is a list by card."""

    def __init__(self, rules: Rules) -> None:
        # The cards that it may lie on, and those that may lie on it.
        self.goes_on = [rules.cards_taking(card) for card in DECK]
        self.takes = [tuple(card for card in DECK if rules.fits(card, onto)) for onto in DECK]
        # Cards of one kind go on the same cards: in FreeCell, those of one rank and colour.
        kinds: dict[tuple[Card, ...], int] = {}
        self.kind = [kinds.setdefault(bases, len(kinds)) for bases in self.goes_on]
        # The one kind that may lie on it. An Ace takes none.
        self.kind_taken = [self.kind[cards[0]] if cards else None for cards in self.takes]
        # The same as bit masks, of cards and of kinds. The weights count two cards at most.
        self.goes_on_mask = [sum(1 << card for card in cards[:2]) for cards in self.goes_on]
        self.takes_mask = [sum(1 << card for card in cards[:2]) for cards in self.takes]
        self.kind_bit = [1 << kind for kind in self.kind]
        self.kind_taken_bit = [0 if kind is None else 1 << kind for kind in self.kind_taken]


building_tables = cache(BuildingTables)
