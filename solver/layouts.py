"""Positions with no scores and no shared columns, for the searches that must visit them all."""

from collections.abc import Callable, Container
from functools import cache

from engine.cards import DECK, Card, fits
from engine.position import Position
from solver.pieces import CELL, HOME, TABLE, Heights
from solver.tables import Key, Step

# One byte for what each card lies on, then the last card of each column (or TABLE), the card in
# each cell (or CELL), and the next card of each foundation (or DONE).
Layout = bytearray
TOPS, CELLS, NEXT = 52, 60, 64
NO_CELL, DONE = 62, 63

# A position one move on: its key, its layout, and that move.
Child = tuple[Key, Layout, Step]
SafetyRule = Callable[[Heights, int], bool]

_CARRIERS = [tuple(other for other in DECK if fits(card, other)) for card in DECK]


class Layouts:
    """The positions that can follow from one start, each with its safe cards already home."""

    def __init__(self, position: Position, is_safe: SafetyRule) -> None:
        self._safe_cards = _safe_cards_by(is_safe)
        self._digits = _digits(position)
        self.start_key, self.start = self.read(position)

    def read(self, position: Position) -> tuple[Key, Layout]:
        """The key and layout of a position that can follow from the start."""
        layout = bytearray([HOME] * 52)
        for cards in position.columns:
            for card, under in zip(cards, (TABLE, *cards), strict=False):
                layout[card] = under
            layout.append(cards[-1] if cards else TABLE)
        for held in position.cells:
            layout.append(CELL if held is None else held)
            if held is not None:
                layout[held] = CELL
        layout += bytes([NO_CELL] * (4 - len(position.cells)))
        layout += bytes(r * 4 + suit if r < 13 else DONE for suit, r in enumerate(position.home))
        key = sum(self._digits[card][layout[card]] for card in DECK)
        return self._settle(key, layout), layout

    def children(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:
        return self.sent_home(key, layout, seen) + self.moved(key, layout, seen)

    def sent_home(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:
        """The positions one foundation move on, but for those in `seen`."""
        children = []
        for card in layout[NEXT:]:
            if card != DONE and (slot := layout.find(card, TOPS, NEXT)) > 0:
                digits = self._digits[card]
                if key - digits[layout[card]] + digits[HOME] not in seen:
                    child = layout.copy()
                    child_key = self._settle(self._send(key, child, slot), child)
                    if child_key not in seen:
                        children.append((child_key, child, card * 64 + HOME))
        return children

    def moved(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:
        """The positions one other move on, but for those in `seen`.

        This is the hot loop: it looks a position's key up before building the position.
        """
        tops = layout[TOPS:CELLS]
        free, empty = layout.count(CELL, CELLS, NEXT), tops.count(TABLE)
        room = free + 1 << empty
        children = []
        slot = TOPS - 1
        for top in layout[TOPS:NEXT]:
            slot += 1
            head, size = top, 1
            while head < TABLE:
                under, carriers = layout[head], _CARRIERS[head]
                targets = []
                for carrier in carriers:
                    if carrier in tops:
                        targets.append(carrier)
                if free and size == 1 and under != CELL:
                    targets.append(CELL)
                if empty and under != TABLE and size * 2 <= room:
                    targets.append(TABLE)
                for onto in targets:
                    digits = self._digits[head]
                    child_key = key - digits[under] + digits[onto]
                    if child_key in seen:
                        continue
                    child = layout.copy()
                    child[layout.index(onto, TOPS)] = top
                    child[slot], child[head] = under, onto
                    if under == layout[NEXT + (under & 3)]:
                        child_key = self._settle(child_key, child)
                        if child_key in seen:
                            continue
                    children.append((child_key, child, head * 64 + onto))
                if size == room or under not in carriers:
                    break
                head, size = under, size + 1
        return children

    def steps_to(self, key: Key, parents: dict[Key, Key], start: tuple[Key, Layout]) -> list[Step]:
        """The steps from `start` to a key, given the key that each position was reached from."""
        keys = []
        while key != start[0]:
            keys.append(key)
            key = parents[key]
        steps, layout = [], start[1]
        for wanted in reversed(keys):
            key, layout, step = next(c for c in self.children(key, layout, ()) if c[0] == wanted)
            steps.append(step)
        return steps

    def _send(self, key: Key, layout: Layout, slot: int) -> Key:
        """Send a slot's card home, in place, and give the new key."""
        card = layout[slot]
        digits, under = self._digits[card], layout[card]
        layout[slot], layout[card] = under, HOME
        layout[NEXT + (card & 3)] = card + 4 if card < 48 else DONE
        return key - digits[under] + digits[HOME]

    def _settle(self, key: Key, layout: Layout) -> Key:
        """Send every safe card home, in place, and give the new key."""
        while True:
            for card in self._safe_cards(bytes(layout[NEXT:])):
                if (slot := layout.find(card, TOPS, NEXT)) > 0:
                    key = self._send(key, layout, slot)
                    break
            else:
                return key


def heights_of(next_cards: bytes | Layout) -> Heights:
    return tuple(min(card >> 2, 13) for card in next_cards)


@cache
def _safe_cards_by(is_safe: SafetyRule) -> Callable[[bytes], list[Card]]:
    @cache
    def safe_cards(next_cards: bytes) -> list[Card]:
        heights = heights_of(next_cards)
        return [card for card in next_cards if card != DONE and is_safe(heights, card & 3)]

    return safe_cards


def _digits(position: Position) -> list[dict[int, int]]:
    """For each card, what each place adds to a key.

    A card only ever lies where it started, on one of the two cards that carry it, on the table, in
    a cell or at home. So a key is a number in base 6, with one digit for each card.
    """
    digits = [dict(places) for places in _USUAL_DIGITS]
    for cards in position.columns:
        for card, under in zip(cards[1:], cards, strict=False):
            digits[card].setdefault(under, 5 * 6**card)
    return digits


_USUAL_DIGITS = [
    {place: digit * 6**card for digit, place in enumerate((HOME, CELL, TABLE, *_CARRIERS[card]))}
    for card in DECK
]
