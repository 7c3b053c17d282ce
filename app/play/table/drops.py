"""Which pile a dragged run was meant for, whether it was dropped or flicked."""

from collections.abc import Iterable, Mapping
from math import atan2, degrees, hypot

from app.play.table.geometry import Box, Geometry, Slot, cards_in, pile_of, slots_of
from app.play.table.gestures import Gesture, drag_of
from engine.position import CELLS, COLUMNS, Position

# Shares of a card's area. One that merely grazes a pile was not meant for it, and one that lies
# more than half over a pile was meant for that one, legal or not.
_GRAZE, _MOST_OF_A_CARD = 0.12, 0.5
# In degrees: how far a flick may miss its pile by, and how much further it must miss any other.
_WIDEST_MISS, _CLEAR_LEAD = 15, 10
# A flick may go this many times as far as its pile.
_LONGEST_OVERSHOOT = 1.5


def drop_target(gesture: Gesture | None, geometry: Geometry, position: Position) -> Slot | None:
    """The legal place that the dragged run overlaps most, unless it mostly covers another."""
    drag = drag_of(gesture)
    if drag is None or not drag.targets:
        return None
    box, areas = drag.dragged_box, {slot: geometry.zone(slot) for slot in slots_of(position)}
    above_columns = (slot for slot in drag.targets if areas[slot].y < areas[COLUMNS[0]].y)
    if _most_overlapped(box, areas, above_columns):
        # A card that falls short of a cell is not meant for the buried cards of a column.
        areas = {slot: _landing(geometry, position, slot) for slot in areas}
    best = _most_overlapped(box, areas, areas, least=_MOST_OF_A_CARD)
    best = best or _most_overlapped(box, areas, (*drag.targets, drag.spot.slot))
    return best if best in drag.targets else None


def slot_aimed_at(gesture: Gesture, geometry: Geometry, position: Position) -> Slot | None:
    """The pile that a run was let go for, legal or not, or None if that is not plain."""
    box, zones = gesture.dragged_box, {slot: geometry.zone(slot) for slot in slots_of(position)}
    target = drop_target(gesture, geometry, position)
    under = target or _most_overlapped(box, zones, zones)
    if not gesture.is_flick or (under and _is_placed(gesture, geometry, position, under)):
        return under
    misses = misses_of(gesture, geometry, position)
    if target:
        # It is over one place, but may be on its way to another.
        on_its_way = (slot for slot in gesture.targets or () if _will_cross(gesture, zones[slot]))
        others = (*on_its_way, *slots_pointed_at(misses))
        return target if all(is_same_place(slot, target) for slot in others) else None
    if not (pointed_at := slots_pointed_at(misses)):
        return under
    best = pointed_at[0]
    rivals = (miss for slot, miss in misses.items() if not is_same_place(slot, best))
    return best if all(miss - misses[best] >= _CLEAR_LEAD for miss in rivals) else None


def misses_of(gesture: Gesture, geometry: Geometry, position: Position) -> dict[Slot, float]:
    """By how many degrees the gesture's direction misses each legal place."""
    across, down = gesture.offset
    misses = {}
    for slot in gesture.targets or ():
        landing = _landing(geometry, position, slot)
        x, y = landing.x - gesture.box.x, landing.y - gesture.box.y
        if hypot(across, down) <= _LONGEST_OVERSHOOT * hypot(x, y):
            misses[slot] = abs(degrees(atan2(across * y - down * x, across * x + down * y)))
    return misses


def slots_pointed_at(misses: Mapping[Slot, float]) -> list[Slot]:
    """The nearest to the gesture's direction comes first."""
    return sorted((slot for slot in misses if misses[slot] <= _WIDEST_MISS), key=misses.__getitem__)


def is_same_place(one: Slot, other: Slot) -> bool:
    """One free cell is as good as another, and any foundation takes a card for its own."""
    return pile_of(one) == pile_of(other) or (one in CELLS and other in CELLS)


def _is_placed(gesture: Gesture, geometry: Geometry, position: Position, slot: Slot) -> bool:
    """Whether a run that is still moving is too well placed on this pile to be there by chance."""
    box, landing = gesture.dragged_box, _landing(geometry, position, slot)
    if slot in (gesture.targets or ()) and _share(box, landing) > _MOST_OF_A_CARD:
        return True
    # Voice control and other aids drag at one speed, to the very middle of a pile.
    is_centred = slot != gesture.spot.slot and abs(box.x - landing.x) <= 1
    return is_centred and not gesture.is_speeding_up


def _will_cross(gesture: Gesture, zone: Box) -> bool:
    """Whether the run would come to this area sideways, if it flew on."""
    (across, down), box = gesture.offset, gesture.dragged_box
    if across * (zone.x - box.x) <= 0:
        return False
    y = box.y + (zone.x - box.x) * down / across
    return _share(box._replace(x=zone.x, y=y), zone) > _MOST_OF_A_CARD


def _landing(geometry: Geometry, position: Position, slot: Slot) -> Box:
    """The area of a pile's last card, and of a card that is put on it."""
    count = len(cards_in(position, slot))
    box = geometry.run_box(slot, 1, count)
    return box._replace(height=box.height + (geometry.step(slot, count + 1) if count else 0))


def _share(card: Box, area: Box) -> float:
    return card.overlap(area) / (card.width * card.height)


def _most_overlapped(
    card: Box, areas: Mapping[Slot, Box], slots: Iterable[Slot], least: float = _GRAZE
) -> Slot | None:
    share, slot = max(((_share(card, areas[slot]), slot) for slot in slots), default=(0, None))
    return slot if share > least else None
