"""How the arrow keys move the focus over the table."""

from app.play.table.geometry import FOUNDATIONS, Slot, Spot, slots_of
from engine.position import CELLS, COLUMNS, Position


def moved(focus: Spot, arrow: str, position: Position, *, left_handed: bool, holding: bool) -> Spot:
    """Up and down follow a column's ordered run, unless a card is held and wants a pile."""
    top_row = FOUNDATIONS + CELLS if left_handed else CELLS + FOUNDATIONS
    in_columns = focus.slot in COLUMNS
    if arrow in ("ArrowLeft", "ArrowRight"):
        row = _present(COLUMNS if in_columns else top_row, position)
        return Spot(row[(row.index(focus.slot) + (1 if arrow == "ArrowRight" else -1)) % len(row)])
    if arrow == "ArrowDown":
        if in_columns:
            return Spot(focus.slot, max(1, focus.size - 1))
        return Spot(COLUMNS[top_row.index(focus.slot)])
    if not in_columns:
        return focus
    if not holding and focus.size < position.run_length(focus.slot):
        return Spot(focus.slot, focus.size + 1)
    return Spot(_present(top_row[: COLUMNS.index(focus.slot) + 1], position)[-1])


def kept_valid(focus: Spot, position: Position) -> Spot:
    """The same focus after the cards have changed, shrunk to what is still there."""
    if focus.slot not in slots_of(position):
        return Spot(COLUMNS[0])
    run = position.run_length(focus.slot) if focus.slot in COLUMNS else 1
    return Spot(focus.slot, max(1, min(focus.size, run)))


def _present(row: tuple[Slot, ...], position: Position) -> list[Slot]:
    return [slot for slot in row if slot in slots_of(position)]
