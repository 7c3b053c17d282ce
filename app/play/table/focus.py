"""How the arrow keys move the focus over the table, wherever the screen has put the piles."""

from app.play.table.geometry import Geometry, Slot, Spot, slots_of
from engine.position import COLUMNS, Position

# In card widths. Up from a column reaches past the gap that two missing cells leave.
_SIDEWAYS_REACH = 3


def moved(
    focus: Spot, arrow: str, position: Position, geometry: Geometry, *, holding: bool
) -> Spot:
    """Up and down follow a column's ordered run, unless a card is selected and wants a pile."""
    slots = slots_of(position)
    if arrow in ("ArrowLeft", "ArrowRight"):
        row = _row_of(focus.slot, slots, geometry)
        return Spot(row[(row.index(focus.slot) + (1 if arrow == "ArrowRight" else -1)) % len(row)])
    if focus.slot in COLUMNS:
        if arrow == "ArrowDown":
            return Spot(focus.slot, max(1, focus.size - 1))
        if not holding and focus.size < position.run_length(focus.slot):
            return Spot(focus.slot, focus.size + 1)
    nearest = _nearest(focus.slot, slots, geometry, 1 if arrow == "ArrowDown" else -1)
    return Spot(nearest) if nearest else focus


def kept_valid(focus: Spot, position: Position) -> Spot:
    """The focus after the cards have changed: on the same pile, and on no more than can move."""
    if focus.slot not in slots_of(position):
        return Spot(COLUMNS[0])
    run = position.run_length(focus.slot) if focus.slot in COLUMNS else 1
    return Spot(focus.slot, max(1, min(focus.size, run)))


def _row_of(slot: Slot, slots: tuple[Slot, ...], geometry: Geometry) -> list[Slot]:
    """The piles that lie level with a slot, from left to right."""
    box = geometry.slots[slot]
    middle = box.y + box.height / 2
    zones = {other: geometry.zone(other) for other in slots}
    level = [other for other, zone in zones.items() if 0 <= middle - zone.y <= zone.height]
    return sorted({slot, *level}, key=lambda other: zones[other].x)


def _nearest(slot: Slot, slots: tuple[Slot, ...], geometry: Geometry, down: int) -> Slot | None:
    """The closest slot below this one if `down` is 1, and above it if that is -1."""
    here = geometry.slots[slot]
    steps = [
        (abs(box.x - here.x), (box.y - here.y) * down, other)
        for other in slots
        if ((box := geometry.slots[other]).y - here.y) * down > here.height / 2
        and abs(box.x - here.x) <= _SIDEWAYS_REACH * here.width
    ]
    return min(steps)[2] if steps else None
