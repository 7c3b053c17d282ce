"""What a finger, a pen or a mouse does on the table."""

from collections.abc import Sequence

from app.play.state import State
from app.play.table import drops, taps
from app.play.table.animation import DrawnCard, card_seen_at, cards_seen
from app.play.table.double_taps import Press, is_double_click, is_repeat
from app.play.table.geometry import (
    Geometry,
    cards_in,
    pile_of,
    slots_of,
    spot_at,
)
from app.play.table.gestures import Gesture, Sample
from app.play.update import moves, selection
from engine.position import COLUMNS, Move


def press(
    state: State,
    geometry: Geometry,
    sample: Sample,
    touching: bool,
    departing: Sequence[DrawnCard] = (),
) -> State:
    """Begin a gesture. `departing` has the moved cards that are still drawn where they were."""
    if state.hand.gesture and not state.hand.gesture.gives_way_to(sample, state.now):
        return state
    is_double = is_double_click(state.hand.last_press, _table_press(state, geometry, sample))
    state, repeats = _remember_table_press(cancel(state), geometry, sample)
    position, spot = state.position, spot_at(geometry, state.position, sample.x, sample.y)
    if spot is None or state.screen.in_help:
        return state
    pile = cards_seen(geometry, position, spot.slot, departing)
    seen = card_seen_at(geometry, pile, sample.y)
    sees_another_card = seen is not None and (seen.card,) != spot.run(position)[:1]
    if seen and sees_another_card and seen.is_waiting:
        # That card is already home. All that the press can still mean is its pile.
        if not state.hand.selected or state.hand.selected.slot == spot.slot:
            return state
        spot = spot._replace(size=0)
    moves_at_once = not (state.hand.selected or state.settings.taps_select)
    can_tap = not repeats and not (sees_another_card and moves_at_once)
    is_card_in_column = spot.size > 0 and spot.slot in COLUMNS
    can_long_press = touching and is_card_in_column and not any(drawn.is_waiting for drawn in pile)
    count = len(cards_in(position, spot.slot))
    box = geometry.card_box(spot.slot, count - max(1, spot.size), count)
    targets = None
    if taps.can_lift(position, spot):
        piles = taps.targets_of(position, spot)
        targets = tuple(slot for slot in slots_of(position) if pile_of(slot) in piles)
    gesture = Gesture(
        spot, box, targets, sample, sample, state.now, can_long_press, can_tap=can_tap
    )
    if state.settings.classic_controls and is_double:
        return state.with_hand(gesture=gesture._replace(is_double_click=True), last_press=None)
    return state.with_hand(gesture=gesture)


def press_control(state: State, sample: Sample, *, is_toolbar: bool) -> tuple[State, bool]:
    """Remember a press off the table, and say if it is the second of a double tap."""
    screen = "toolbar" if is_toolbar else _screen_of(state)  # The toolbar's buttons never change.
    return _remember(state, Press(sample, screen, state.position))


def right_click(
    state: State, geometry: Geometry, sample: Sample, departing: Sequence[DrawnCard] = ()
) -> State:
    """Send a column's last card to a free cell, if it is the one that the player sees there.

    With the classic controls, show the card under the pointer instead, until the button is let go.
    """
    state, repeats = _remember_table_press(state, geometry, sample)
    spot = spot_at(geometry, state.position, sample.x, sample.y)
    if repeats or spot is None or not spot.size or spot.slot not in COLUMNS or state.screen.in_help:
        return state
    if state.settings.classic_controls:
        return state.with_hand(peeked=spot.run(state.position)[0])
    pile = cards_seen(geometry, state.position, spot.slot, departing)
    if not pile or pile[-1].card != state.position.cards(spot.slot)[-1]:
        return state
    return moves.send_to_cell(cancel(state), spot.slot)


def slide(state: State, sample: Sample) -> State:
    """Follow the pointer that is down."""
    if state.hand.gesture is None or state.hand.gesture.first.pointer != sample.pointer:
        return state
    return state.with_hand(gesture=state.hand.gesture.moved_to(sample))


def release(state: State, geometry: Geometry, sample: Sample) -> State:
    """End the gesture as a long press, a tap or a drop."""
    if state.hand.gesture is None or state.hand.gesture.first.pointer != sample.pointer:
        return state
    gesture = state.hand.gesture.moved_to(sample)
    spot, state = gesture.spot, cancel(state)
    if gesture.is_held:
        return moves.send_to_cell(state, spot.slot)
    if gesture.is_tap and not drops.drop_target(gesture, geometry, state.position):
        if gesture.is_double_click:
            return selection.double_click(state, spot)
        is_meant = gesture.can_tap and not _may_be_a_flick(state, gesture, geometry)
        return selection.tap(state, spot) if is_meant else state
    state = state.with_hand(last_press=None)  # A drag is not half of a double tap.
    # With no legal place the run slides back. If it was aimed at a pile, the player is told why.
    aimed_at = drops.slot_aimed_at(gesture, geometry, state.position)
    if not spot.size or aimed_at is None or aimed_at == spot.slot:
        return state
    return moves.make_move(state, Move(spot.pile, pile_of(aimed_at), spot.size))


def cancel(state: State, pointer: int | None = None) -> State:
    if state.hand.gesture and pointer in (None, state.hand.gesture.first.pointer):
        return state.with_hand(gesture=None)
    return state


def stop_peeking(state: State) -> State:
    return state.with_hand(peeked=None)


def hold_if_due(state: State) -> State:
    """Mark a press as long. It acts only when the finger lifts, as it may yet become a drag."""
    gesture = state.hand.gesture
    if gesture is None or gesture.hold_at is None or state.now < gesture.hold_at:
        return state
    return state.with_hand(gesture=gesture._replace(is_long_press=True))


def _may_be_a_flick(state: State, gesture: Gesture, geometry: Geometry) -> bool:
    """Whether a tap has slipped towards another place than the one that it would choose."""
    if not gesture.has_slipped_far or not gesture.targets or state.settings.taps_select:
        return False
    chosen = taps.ranked_moves(state.position, gesture.spot.pile, gesture.spot.size)[0].target
    pointed_at = drops.slots_pointed_at(drops.misses_of(gesture, geometry, state.position))
    return any(not drops.is_same_place(slot, chosen) for slot in pointed_at)


def _remember_table_press(state: State, geometry: Geometry, sample: Sample) -> tuple[State, bool]:
    return _remember(state, _table_press(state, geometry, sample))


def _table_press(state: State, geometry: Geometry, sample: Sample) -> Press:
    selected = state.hand.selected
    only_selects = state.settings.taps_select and not selected
    return Press(sample, _screen_of(state), state.position, geometry, selected, only_selects)


def _remember(state: State, this: Press) -> tuple[State, bool]:
    """Keep a press for comparing with the next, and say if it is the second of a double tap."""
    if is_repeat(state.hand.last_press, this):
        return state.with_hand(last_press=None), True  # The pair is used up.
    return state.with_hand(last_press=this), False


def _screen_of(state: State) -> tuple[object, ...]:
    """A value that changes whenever other buttons come onto the screen."""
    dialog = state.screen.dialog and (
        state.screen.dialog.name,
        state.screen.dialog.news and state.screen.dialog.news.actions,
    )
    is_won = state.game.status == "won"
    return dialog, state.screen.in_help, state.activity.name, state.deal.query, is_won
