"""Positions packed into 69 bytes, and their moves, for the searches that must visit them all."""

from collections.abc import Callable, Container
from functools import cache

from engine.cards import Card
from engine.position import Position
from engine.variants import Rules
from solver.building import building_tables
from solver.keys import (
    AT_HOME,
    CELL,
    FLOOR,
    PLACE_COUNT,
    Key,
    PackedStep,
    digits_from,
    key_of,
    places_of,
)
from solver.safety import Heights

# A packed position. It has one byte for what each card lies on. Then come the card that has just
# moved (or NO_CARD), the last card of each column (or FLOOR), the card in each cell (or CELL), and
# the next card of each foundation (or DONE).
Layout = bytearray
JUST_MOVED, TOPS, CELLS, NEXT, LAYOUT_SIZE = 52, 53, 61, 65, 69
NO_CARD, NO_CELL, DONE = 61, 62, 63
_NO_KIND, _TAKES_NONE = 254, 255

# A position one move on: its key, its layout, and that move.
Child = tuple[Key, Layout, PackedStep]
SafetyRule = Callable[[Rules, Heights, Card], bool]


class Layouts:
    """The positions that can follow from one start, each with its safe cards already home."""

    def __init__(self, position: Position, is_safe: SafetyRule) -> None:
        self._safe_cards = _safe_cards_by(is_safe, position.rules)
        self._digits = digits_from(position)
        building = building_tables(position.rules)
        self._goes_on = building.goes_on
        # What is no card has a kind that nothing takes. `translate` needs all 256 bytes.
        self._kind = building.kind + [_NO_KIND] * 12
        taken = [_TAKES_NONE if kind is None else kind for kind in building.kind_taken]
        self._kind_taken = bytes(taken + [_TAKES_NONE] * (256 - len(taken)))
        self.start_key, self.start = self.read(position)

    def read(self, position: Position) -> tuple[Key, Layout]:
        """The key and layout of a position that can follow from the start."""
        layout = places_of(position)
        layout.append(NO_CARD)
        layout += bytes(cards[-1] if cards else FLOOR for cards in position.columns)
        layout += bytes(CELL if parked is None else parked for parked in position.cells)
        layout += bytes([NO_CELL] * (4 - len(position.cells)))
        layout += next_cards_of(position.home)
        return self._send_safe_cards_home(key_of(layout, self._digits), layout), layout

    def children(self, key: Key, layout: Layout, seen: Container[Key]) -> list[Child]:  # noqa: C901
        """The positions one move on, but for those in `seen`.

        The card that has just moved stays, since it could have gone anywhere else directly.
        This is the hot loop: it looks a position's key up before building the position.
        """
        slots, tops, next_cards = layout[TOPS:NEXT], layout[TOPS:CELLS], layout[NEXT:]
        taken_kinds, all_digits = tops.translate(self._kind_taken), self._digits
        kind, goes_on = self._kind, self._goes_on
        free = CELL in slots and slots.count(CELL)
        empty = FLOOR in tops and tops.count(FLOOR)
        room, just_moved = free + 1 << empty, layout[JUST_MOVED]
        children: list[Child] = []
        for top in slots:
            if top in next_cards:
                self._add_sent_home(children, key, layout, top, seen)
            if kind[top] in taken_kinds:
                targets = goes_on[top]
            elif room == 1 or top >= FLOOR:
                continue
            else:
                targets = ()
            head, size, under = top, 1, layout[top]
            if free and under != CELL:
                targets += (CELL,)
            while True:
                if empty and under != FLOOR and size * 2 <= room:
                    targets += (FLOOR,)
                for onto in targets if head != just_moved else ():
                    if onto != CELL and onto not in tops:
                        continue
                    digits = all_digits[head]
                    child_key = key - digits[under] + digits[onto]
                    if child_key in seen:
                        continue
                    child = layout.copy()
                    child[TOPS + slots.index(onto)], child[TOPS + slots.index(top)] = top, under
                    child[head], child[JUST_MOVED] = onto, head
                    if under in next_cards:
                        child_key = self._send_safe_cards_home(child_key, child)
                        if child_key in seen:
                            continue
                    children.append((child_key, child, head * PLACE_COUNT + onto))
                if size == room or under not in goes_on[head]:
                    break
                head, size, under = under, size + 1, layout[under]
                targets = goes_on[head] if kind[head] in taken_kinds else ()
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
            key = self._send_safe_cards_home(self._send(key, child, child.index(card, TOPS)), child)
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
        layout[slot], layout[card], layout[JUST_MOVED] = under, AT_HOME, NO_CARD
        layout[NEXT + (card & 3)] = card + 4 if card < 48 else DONE
        return key - digits[under]

    def _send_safe_cards_home(self, key: Key, layout: Layout) -> Key:
        """Send every safe card home, in place, and give the new key."""
        while True:
            for card in self._safe_cards(bytes(layout[NEXT:])):
                if (slot := layout.find(card, TOPS, NEXT)) > 0:
                    key = self._send(key, layout, slot)
                    break
            else:
                return key


def position_of(layout: Layout, rules: Rules) -> Position:
    """The position, in the layout's own order of columns and cells."""
    columns = []
    for card in layout[TOPS:CELLS]:
        cards: tuple[Card, ...] = ()
        while card != FLOOR:
            cards, card = (card, *cards), layout[card]
        columns.append(cards)
    cells = (None if card == CELL else card for card in layout[CELLS:NEXT] if card != NO_CELL)
    return Position(tuple(columns), tuple(cells), heights_of(layout[NEXT:]), rules)


@cache
def next_cards_of(heights: Heights) -> bytes:
    return bytes([rank * 4 + suit if rank < 13 else DONE for suit, rank in enumerate(heights)])


def heights_of(next_cards: bytes | Layout) -> Heights:
    return tuple(min(card >> 2, 13) for card in next_cards)


@cache
def _safe_cards_by(is_safe: SafetyRule, rules: Rules) -> Callable[[bytes], list[Card]]:
    @cache
    def safe_cards(next_cards: bytes) -> list[Card]:
        heights = heights_of(next_cards)
        return [card for card in next_cards if card != DONE and is_safe(rules, heights, card)]

    return safe_cards
