"""Where the cards lie on the screen, and what lies under a finger."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from engine.cards import SUITS, Card, card_of, suit_of
from engine.position import COLUMNS, HOME, Pile, Position

# A pile's place on the table. It has the pile's name, except for the four foundations.
Slot = str

FOUNDATIONS = tuple(HOME + suit for suit in SUITS)
_WHOLE_SUITS = [tuple(card_of(rank + 1, suit) for rank in range(13)) for suit in range(4)]


class Box(NamedTuple):
    """A rectangle, in pixels."""

    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def spans(self, x: float, margin: float) -> bool:
        """Whether `x` is between the box's sides, or within `margin` of one."""
        return self.x - margin <= x <= self.x + self.width + margin

    def distance(self, x: float, y: float) -> float:
        """How far outside the box a point is, along the axis where it is furthest."""
        return max(0, self.x - x, x - self.x - self.width, self.y - y, y - self.y - self.height)


class Geometry(NamedTuple):
    """The slots as the stylesheet placed them, in pixels from the table's top left corner.

    `widest_step` is how far apart a column's cards lie when there is plenty of height.
    """

    slots: Mapping[Slot, Box]
    bottom: float
    widest_step: float

    def step(self, slot: Slot, count: int) -> float:
        """How far each of `count` cards lies below the last: as far as the height allows."""
        if slot not in COLUMNS:
            return 0
        box = self.slots[slot]
        return min(self.widest_step, (self.bottom - box.y - box.height) / max(1, count - 1))

    def card_box(self, slot: Slot, depth: int, count: int) -> Box:
        box = self.slots[slot]
        return box._replace(y=box.y + depth * self.step(slot, count))

    def run_box(self, slot: Slot, size: int, count: int) -> Box:
        """The area of a pile's last `size` cards, or of the slot when it is empty."""
        box = self.card_box(slot, max(0, count - size), count)
        return box._replace(height=box.height + (size - 1) * self.step(slot, count))

    def zone(self, slot: Slot) -> Box:
        """The area that belongs to a slot. A column's reaches the bottom of the table."""
        box = self.slots[slot]
        return box._replace(height=self.bottom - box.y) if slot in COLUMNS else box


class Spot(NamedTuple):
    """What a player points at: the last `size` cards in a slot, or with size 0 no card there."""

    slot: Slot
    size: int = 1

    @property
    def pile(self) -> Pile:
        return pile_of(self.slot)

    def run(self, position: Position) -> tuple[Card, ...]:
        return cards_in(position, self.slot)[-self.size :] if self.size else ()


def pile_of(slot: Slot) -> Pile:
    return HOME if slot in FOUNDATIONS else slot


def slot_of(pile: Pile, card: Card) -> Slot:
    return FOUNDATIONS[suit_of(card)] if pile == HOME else pile


def slots_of(position: Position) -> tuple[Slot, ...]:
    return position.cell_names + FOUNDATIONS + COLUMNS


def cards_in(position: Position, slot: Slot) -> tuple[Card, ...]:
    if slot not in FOUNDATIONS:
        return position.cards(slot)
    suit = FOUNDATIONS.index(slot)
    return _WHOLE_SUITS[suit][: position.home[suit]]


def spot_at(geometry: Geometry, position: Position, x: float, y: float) -> Spot | None:
    """What lies at a point once every card has landed. A near miss counts as a hit."""
    margin = geometry.slots[COLUMNS[0]].width / 8
    near = [slot for slot in slots_of(position) if geometry.slots[slot].spans(x, margin)]
    distances = [(geometry.zone(slot).distance(x, y), slot) for slot in near]
    distance, slot = min(distances, default=(inf, ""))
    if distance > margin:
        return None
    count = len(cards_in(position, slot))
    last = geometry.card_box(slot, count - 1, count)
    if slot not in COLUMNS or not count:
        return Spot(slot, min(1, count))
    if y >= last.y:
        return Spot(slot, int(y <= last.y + last.height))
    depth = int(max(0, y - geometry.slots[slot].y) // geometry.step(slot, count))
    return Spot(slot, count - depth)
