"""Intents from a finger, a pen or a mouse."""

from app.play.state import State
from app.play.table import taps
from app.play.table.echoes import Press, is_echo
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
    this = Press(sample, _screen_of(state), state.position, geometry, state.held is not None)
    state, echoes = _note(state, this)
    position, spot = state.position, spot_at(geometry, state.position, sample.x, sample.y)
    if spot is None or state.in_help:
        return state._replace(gesture=None)
    can_hold = touching and spot.size > 0 and spot.slot in COLUMNS
    count = len(cards_in(position, spot.slot))
    box = geometry.card_box(spot.slot, count - max(1, spot.size), count)
    targets = None
    if taps.can_lift(position, spot):
        piles = taps.targets_of(position, spot)
        targets = tuple(slot for slot in slots_of(position) if pile_of(slot) in piles)
    gesture = Gesture(spot, box, targets, sample, sample, state.now, can_hold, is_echo=echoes)
    return state._replace(gesture=gesture)


def press_control(state: State, sample: Sample, *, is_toolbar: bool) -> tuple[State, bool]:
    """Remember a press off the table, and say if it only echoes the last."""
    screen = "toolbar" if is_toolbar else _screen_of(state)  # The toolbar's buttons never change.
    return _note(state, Press(sample, screen, state.position))


def right_click(state: State, geometry: Geometry, sample: Sample) -> State:
    spot = spot_at(geometry, state.position, sample.x, sample.y)
    if spot is None or not spot.size or spot.slot not in COLUMNS or state.in_help:
        return state
    return moves.send_to_cell(cancel(state), spot.slot)


def slide(state: State, sample: Sample) -> State:
    if state.gesture is None or state.gesture.first.pointer != sample.pointer:
        return state
    return state._replace(gesture=state.gesture.moved_to(sample))


def release(state: State, geometry: Geometry, sample: Sample) -> State:
    if state.gesture is None or state.gesture.first.pointer != sample.pointer:
        return state
    gesture = state.gesture.moved_to(sample)
    spot, state = gesture.spot, cancel(state)
    if gesture.is_armed:
        return moves.send_to_cell(state, spot.slot)
    target = drop_target(gesture, geometry)
    if not target and gesture.is_tap(state.now):
        return state if gesture.is_echo else selection.tap(state, spot)
    state = state._replace(last_press=None)  # A drag is not half of a double tap.
    # With no target the run slides back. If it was aimed at a pile, the player is told why.
    aimed_at = target or most_overlapped(geometry, gesture.dragged_box, slots_of(state.position))
    if not spot.size or aimed_at is None or aimed_at == spot.slot:
        return state
    return moves.make_move(state, Move(spot.pile, pile_of(aimed_at), spot.size))


def cancel(state: State, pointer: int | None = None) -> State:
    if state.gesture and pointer in (None, state.gesture.first.pointer):
        return state._replace(gesture=None)
    return state


def hold_if_due(state: State) -> State:
    """Arm a hold. It acts only when the finger lifts, since it may yet become a drag."""
    gesture = state.gesture
    if gesture is None or gesture.hold_at is None or state.now < gesture.hold_at:
        return state
    return state._replace(gesture=gesture._replace(is_armed=True))


def _note(state: State, this: Press) -> tuple[State, bool]:
    if is_echo(state.last_press, this):
        return state, True
    return state._replace(last_press=this), False


def _screen_of(state: State) -> tuple[object, ...]:
    dialog, is_won = state.dialog and state.dialog.name, state.game.status == "won"
    return dialog, state.in_help, state.activity.name, state.deal.query, is_won
