"""Positions with no scores and no shared columns, for the searches that must visit them all."""

from collections.abc import Callable, Container
from functools import cache

from engine.cards import DECK, Card, is_red
from engine.position import Position
from solver.keys import (
    AT_HOME,
    CARRIERS,
    CELL,
    PLACE_COUNT,
    TABLE,
    Key,
    PackedStep,
    digits_from,
    key_of,
    places_of,
)
from solver.safety import Heights

# One byte for what each card lies on. Then the card that has just moved (or NO_CARD), the last card
# of each column (or TABLE), the card in each cell (or CELL), and each foundation's next (or DONE).
Layout = bytearray
RESTING, TOPS, CELLS, NEXT, LAYOUT_SIZE = 52, 53, 61, 65, 69
NO_CARD, NO_CELL, DONE = 61, 62, 63

# A position one move on: its key, its layout, and that move.
Child = tuple[Key, Layout, PackedStep]
SafetyRule = Callable[[Heights, int], bool]


# A kind is a rank and a colour. The second table is for `translate`.
_KIND = [card // 4 * 2 + is_red(card) + 2 for card in DECK] + [255] * 12
_KIND_CARRIED = bytes(_KIND[card ^ 1] - 2 for card in DECK).ljust(256, b"\0")


class Layouts:
    """The positions that can follow from one start, each with its safe cards already home."""

    def __init__(self, position: Position, is_safe: SafetyRule) -> None:
        self._safe_cards = _safe_cards_by(is_safe)
        self._digits = digits_from(places_of(position))
        self.start_key, self.start = self.read(position)

    def read(self, position: Position) -> tuple[Key, Layout]:
        """The key and layout of a position that can follow from the start."""
        layout = places_of(position)
        layout.append(NO_CARD)
        layout += bytes(cards[-1] if cards else TABLE for cards in position.columns)
        layout += bytes(CELL if held is None else held for held in position.cells)
        layout += bytes([NO_CELL] * (4 - len(position.cells)))
        layout += next_cards_of(position.home)
        return self._settle(key_of(layout, self._digits), layout), layout

    def children(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:  # noqa: C901
        """The positions one move on, but for those in `seen`.

        The card that has just moved stays, since it could have gone anywhere else directly.
        This is the hot loop: it looks a position's key up before building the position.
        """
        slots, tops, next_cards = layout[TOPS:NEXT], layout[TOPS:CELLS], layout[NEXT:]
        carried, all_digits = tops.translate(_KIND_CARRIED), self._digits
        free = CELL in slots and slots.count(CELL)
        empty = TABLE in tops and tops.count(TABLE)
        room, resting = free + 1 << empty, layout[RESTING]
        children: list[Child] = []
        for top in slots:
            if top in next_cards:
                self._add_sent_home(children, key, layout, top, seen)
            if _KIND[top] in carried:
                targets = CARRIERS[top]
            elif room == 1 or top >= TABLE:
                continue
            else:
                targets = ()
            head, size, under = top, 1, layout[top]
            if free and under != CELL:
                targets += (CELL,)
            while True:
                if empty and under != TABLE and size * 2 <= room:
                    targets += (TABLE,)
                for onto in targets if head != resting else ():
                    if onto != CELL and onto not in tops:
                        continue
                    digits = all_digits[head]
                    child_key = key - digits[under] + digits[onto]
                    if child_key in seen:
                        continue
                    child = layout.copy()
                    child[TOPS + slots.index(onto)], child[TOPS + slots.index(top)] = top, under
                    child[head], child[RESTING] = onto, head
                    if under in next_cards:
                        child_key = self._settle(child_key, child)
                        if child_key in seen:
                            continue
                    children.append((child_key, child, head * PLACE_COUNT + onto))
                if size == room or under not in CARRIERS[head]:
                    break
                head, size, under = under, size + 1, layout[under]
                targets = CARRIERS[head] if _KIND[head] in carried else ()
        return children

    def sent_home(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:
        """Only those children that a foundation move leads to."""
        children: list[Child] = []
        for card in layout[NEXT:]:
            if card in layout[TOPS:NEXT]:
                self._add_sent_home(children, key, layout, card, seen)
        return children

    def _add_sent_home(
        self, children: list[Child], key: Key, layout: Layout, card: Card, seen: Container[Key]
    ) -> None:
        if key - self._digits[card][layout[card]] not in seen:
            child = layout.copy()
            key = self._settle(self._send(key, child, child.index(card, TOPS)), child)
            if key not in seen:
                children.append((key, child, card * PLACE_COUNT + AT_HOME))

    def steps_along(self, keys: list[Key]) -> list[PackedStep]:
        """The steps from the start through these positions."""
        steps, key, layout = [], self.start_key, self.start
        for wanted in keys:
            key, layout, step = next(c for c in self.children(key, layout, ()) if c[0] == wanted)
            steps.append(step)
        return steps

    def steps_to(self, key: Key, parents: dict[Key, Key]) -> list[PackedStep]:
        """The steps from the start to a position, given the one that each was reached from."""
        keys = []
        while key != self.start_key:
            keys.append(key)
            key = parents[key]
        return self.steps_along(keys[::-1])

    def _send(self, key: Key, layout: Layout, slot: int) -> Key:
        """Send a slot's card home, in place, and give the new key."""
        card = layout[slot]
        digits, under = self._digits[card], layout[card]
        layout[slot], layout[card], layout[RESTING] = under, AT_HOME, NO_CARD
        layout[NEXT + (card & 3)] = card + 4 if card < 48 else DONE
        return key - digits[under]

    def _settle(self, key: Key, layout: Layout) -> Key:
        """Send every safe card home, in place, and give the new key."""
        while True:
            for card in self._safe_cards(bytes(layout[NEXT:])):
                if (slot := layout.find(card, TOPS, NEXT)) > 0:
                    key = self._send(key, layout, slot)
                    break
            else:
                return key


def position_of(layout: Layout) -> Position:
    """The position, in the layout's own order of columns and cells."""
    columns = []
    for card in layout[TOPS:CELLS]:
        cards: tuple[Card, ...] = ()
        while card != TABLE:
            cards, card = (card, *cards), layout[card]
        columns.append(cards)
    cells = (None if card == CELL else card for card in layout[CELLS:NEXT] if card != NO_CELL)
    return Position(tuple(columns), tuple(cells), heights_of(layout[NEXT:]))


def next_cards_of(heights: Heights) -> bytes:
    return bytes([rank * 4 + suit if rank < 13 else DONE for suit, rank in enumerate(heights)])


def heights_of(next_cards: bytes | Layout) -> Heights:
    return tuple(min(card >> 2, 13) for card in next_cards)


@cache
def _safe_cards_by(is_safe: SafetyRule) -> Callable[[bytes], list[Card]]:
    @cache
    def safe_cards(next_cards: bytes) -> list[Card]:
        heights = heights_of(next_cards)
        return [card for card in next_cards if card != DONE and is_safe(heights, card & 3)]

    return safe_cards
