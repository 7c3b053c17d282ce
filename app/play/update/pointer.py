"""Intents from a finger, a pen or a mouse."""

from app.play.state import State
from app.play.table import taps
from app.play.table.geometry import (
    Geometry,
    cards_in,
    most_overlapped,
    pile_of,
    slots_of,
    spot_at,
)
from app.play.table.gestures import Gesture, Sample, drop_target
from app.play.update import moves, selection
from engine.position import COLUMNS, Move


def press(state: State, geometry: Geometry, sample: Sample, touching: bool) -> State:
    if state.gesture and state.gesture.first.pointer != sample.pointer:
        return state  # A second finger changes nothing.
    spot = spot_at(geometry, state.position, sample.x, sample.y)
    if spot is None:
        return state._replace(gesture=None)
    can_hold = touching and spot.size > 0 and spot.slot in COLUMNS
    count = len(cards_in(state.position, spot.slot))
    box = geometry.card_box(spot.slot, count - spot.size, count)
    targets = None
    if taps.can_lift(state.position, spot):
        piles = taps.targets_of(state.position, spot)
        targets = tuple(slot for slot in slots_of(state.position) if pile_of(slot) in piles)
    return state._replace(gesture=Gesture(spot, box, targets, sample, sample, state.now, can_hold))


def right_click(state: State, geometry: Geometry, sample: Sample) -> State:
    spot = spot_at(geometry, state.position, sample.x, sample.y)
    if spot is None or not spot.size or spot.slot not in COLUMNS:
        return state
    return moves.send_to_cell(cancel(state), spot.slot)


def slide(state: State, sample: Sample) -> State:
    if state.gesture is None or state.gesture.first.pointer != sample.pointer:
        return state
    return state._replace(gesture=state.gesture.moved_to(sample))


def release(state: State, geometry: Geometry, sample: Sample) -> State:
    if state.gesture is None or state.gesture.first.pointer != sample.pointer:
        return state
    state = slide(state, sample)
    gesture, target = state.gesture, drop_target(state.gesture, geometry)
    assert gesture is not None
    spot, state = gesture.spot, cancel(state)
    if target:
        return moves.make_move(state, Move(spot.pile, pile_of(target), spot.size))
    if gesture.is_tap(state.now):
        return selection.tap(state, spot)
    if not spot.size:
        return state
    # The run slides back. If it was aimed at a pile, the player is told why.
    aimed_at = most_overlapped(geometry, gesture.dragged_box, slots_of(state.position))
    if aimed_at is None or aimed_at == spot.slot:
        return state
    return moves.make_move(state, Move(spot.pile, pile_of(aimed_at), spot.size))


def cancel(state: State, pointer: int | None = None) -> State:
    if state.gesture and pointer in (None, state.gesture.first.pointer):
        return state._replace(gesture=None)
    return state


def hold_if_due(state: State) -> State:
    gesture = state.gesture
    if gesture is None or gesture.hold_at is None or state.now < gesture.hold_at:
        return state
    return moves.send_to_cell(cancel(state), gesture.spot.slot)
