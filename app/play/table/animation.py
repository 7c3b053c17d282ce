"""When moved cards set off, and which card the player sees in a pile until they have gone.

The position changes at once, and the screen follows. Times here are milliseconds on the browser's
clock, which also stamps each press.
"""

from collections.abc import Iterable
from typing import NamedTuple

from app.play.table.geometry import Geometry, Slot, cards_in
from engine.cards import Card
from engine.position import COLUMNS, Position

# As long as the cards' transition in app/static/styles/3-cards.css.
GLIDE_TIME = 220
# Cards that auto-play sends home wait for the player's move to land, then leave one by one.
_FIRST_DELAY, _NEXT_DELAY, _LONGEST_TOTAL_DELAY = 150, 70, 1500


def start_delays(cards: tuple[Card, ...]) -> dict[Card, int]:
    """How long each card of a step waits before it sets off. The first does not wait."""
    gap = min(_NEXT_DELAY, _LONGEST_TOTAL_DELAY // max(1, len(cards)))
    return {card: _FIRST_DELAY + gap * order for order, card in enumerate(cards[1:])}


class DrawnCard(NamedTuple):
    """A card as it lies on the screen. `is_waiting` means that it is about to fly home."""

    card: Card
    slot: Slot
    depth: int
    y: float
    is_waiting: bool = False


class Departures:
    """Remembers where moved cards lay, for as long as the player still sees them there."""

    def __init__(self) -> None:
        self._old_places: dict[Card, tuple[DrawnCard, float]] = {}

    def add(self, old: DrawnCard, now: float, delay: int) -> None:
        """Note that a card will glide away from `old` after `delay`."""
        earlier, seen_until = self._old_places.get(old.card, (old, now))
        if earlier.is_waiting and now < seen_until - GLIDE_TIME:
            old = earlier  # It was moved again before it had set off.
        # A glide slows down, so it is nearly over in half its time. A card that waits leaves
        # without warning, and a press that was already on its way is still meant for it.
        seen_for = delay + GLIDE_TIME if delay else GLIDE_TIME / 2
        self._old_places[old.card] = old._replace(is_waiting=delay > 0), now + seen_for

    def seen_at(self, time: float) -> list[DrawnCard]:
        return [old for old, seen_until in self._old_places.values() if time < seen_until]


def cards_seen(
    geometry: Geometry, position: Position, slot: Slot, departing: Iterable[DrawnCard]
) -> list[DrawnCard]:
    """A pile as the player sees it, deepest card first."""
    cards = cards_in(position, slot)
    places = {
        card: DrawnCard(card, slot, depth, geometry.card_box(slot, depth, len(cards)).y)
        for depth, card in enumerate(cards)
    } | {old.card: old for old in departing}
    in_pile = [drawn for drawn in places.values() if drawn.slot == slot]
    return sorted(in_pile, key=lambda drawn: (drawn.depth, drawn.is_waiting))


def card_seen_at(geometry: Geometry, pile: list[DrawnCard], y: float) -> DrawnCard | None:
    """The uppermost of a pile's cards at this height. Just above a pile counts as its top edge."""
    for drawn in reversed(pile):
        box = geometry.slots[drawn.slot]
        is_below_top_edge = drawn.depth == 0 or y >= drawn.y
        if drawn.slot not in COLUMNS or (is_below_top_edge and y <= drawn.y + box.height):
            return drawn
    return None
