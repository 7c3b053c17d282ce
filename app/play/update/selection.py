"""Choosing a card and its place: taps, and picking up and putting down."""

from app.play.base.text import _
from app.play.coach.knowledge import hinted_move
from app.play.events import Announced, NextCardWanted, PickedUp, PlacesWanted, Refused
from app.play.state import State, Tapped
from app.play.table import taps
from app.play.table.geometry import FOUNDATIONS, Slot, Spot, cards_in, slot_of
from app.play.update.moves import make_move, refuse, send_to_cell, with_game
from engine.position import COLUMNS, HOME, Move, Position
from engine.rules import PileName, refusal


def tap(state: State, spot: Spot) -> State:
    if not state.hand.selected and (hinted := _hint_at(state, spot)):
        return make_move(state, hinted)
    if (
        state.settings.classic_controls
        and spot.slot in COLUMNS
        and spot.size
        and not state.hand.selected
    ):
        # As on Windows, a click anywhere on a column selects it, and what fits is what moves.
        spot = Spot(spot.slot, min(spot.size, state.position.run_length(spot.slot)))
    if state.hand.selected or state.settings.taps_select or not taps.can_lift(state.position, spot):
        return pick_or_place(state, spot)
    card = state.position.cards(spot.pile)[-spot.size]
    if state.hand.tapped and state.hand.tapped.card == card:
        # The other place stands in for the first, so that changing one's mind costs no move.
        moves = state.hand.tapped.others
        state = with_game(state.activity.before_second_tap(state), state.game.undo())
    else:
        moves = tuple(taps.ranked_moves(state.position, spot.pile, spot.size))
    if not moves:
        return _refuse_run(state, spot)
    after = state.game.cursor + 1
    state = make_move(state, moves[0])
    is_final = len(moves) == 1 or state.game.cursor != after or state.position.is_home(card)
    if is_final or state.is_rated or _has_new_place(state, moves):
        return state
    return state.with_hand(tapped=Tapped(card, (*moves[1:], moves[0])))


def double_click(state: State, spot: Spot) -> State:
    """The classic controls' way to send a pile's last card home, or else to a free cell."""
    state, home = state.with_hand(selected=None), Move(spot.pile, HOME)
    if not refusal(state.position, home):
        return make_move(state, home)
    return send_to_cell(state, spot.slot)


def activate(state: State, slot: Slot) -> State:
    """Act on a pile as a tap does, from Enter or a screen reader."""
    spot = state.hand.focus if state.hand.focus.slot == slot else Spot(slot)
    return tap(state.with_hand(focus=spot), spot)


def press_pile(state: State, slot: Slot) -> State:
    """A touch screen reader has no arrow keys, so pressing a selected pile takes one card more."""
    selected, hinted = state.hand.selected, hinted_move(state)
    if hinted and not selected and hinted.source == slot:
        state = state.with_hand(focus=Spot(slot, hinted.size))
    if selected and selected.slot == slot:
        size = min(selected.size + 1, state.position.run_length(slot))
        state = state.with_hand(focus=Spot(slot, size))
    return activate(state, slot)


def pick_or_place(state: State, spot: Spot) -> State:
    """Pick a run up, or put the selected one down."""
    selected = state.hand.selected
    if selected is None:
        return _pick_up(state, spot)
    if spot.slot == selected.slot:
        return _pick_up(state, spot) if spot.size not in (0, selected.size) else put_back(state)
    move = _part_that_fits(state.position, Move(selected.pile, spot.pile, selected.size))
    return make_move(state.with_hand(selected=None), move)


def put_back(state: State) -> State:
    cleared = state.clear_transient()
    return cleared.emit(Announced(_("Put back."))) if state.hand.selected else cleared


def look_deeper(state: State, slot: Slot) -> State:
    """Light the places for a pile's last card, and each time after that for the one beneath."""
    cards = cards_in(state.position, slot)
    if slot in FOUNDATIONS:
        return state.emit(NextCardWanted(slot))
    if not cards:
        return state.tell(_("There is no card in {pile}.", pile=PileName(slot)))
    lit = state.screen.news.flags if state.screen.news else {}
    depth = next((at - 1 for at, card in enumerate(cards) if lit.get(card) == "asked"), -1)
    return state.emit(PlacesWanted(cards[depth]))


def _hint_at(state: State, spot: Spot) -> Move | None:
    """The hinted move, if this is its card or its destination."""
    move = hinted_move(state)
    if move is None:
        return None
    is_destination = spot.slot == slot_of(move.target, state.position.head(move)) and spot.size <= 1
    return move if is_destination or spot == Spot(move.source, move.size) else None


def _has_new_place(state: State, moves: tuple[Move, ...]) -> bool:
    """Whether auto-play has opened a place for the run just moved, which a tap should now take."""
    pile, size = moves[0].target, moves[0].size
    known = {moves[0].source, *(move.target for move in moves)}
    best = taps.ranked_moves(state.position, pile, size)[:1]
    return any(
        move.target not in known and (move.target == HOME or state.position.cards(move.target))
        for move in best
    )


def _pick_up(state: State, spot: Spot) -> State:
    run = spot.run(state.position)
    if spot.pile == HOME:
        return state.emit(NextCardWanted(spot.slot))
    if not run:
        return state
    if not taps.can_lift(state.position, spot):
        return state.emit(PlacesWanted(run[0], "covered"), Refused(state.position))
    return state.with_hand(selected=spot).with_screen(news=None).emit(PickedUp(run))


def _refuse_run(state: State, spot: Spot) -> State:
    if reason := taps.why_no_move(state.position, spot.pile, spot.size):
        return refuse(state, reason)
    card = spot.run(state.position)[0]
    return state.emit(PlacesWanted(card, "no-place"), Refused(state.position))


def _part_that_fits(position: Position, move: Move) -> Move:
    """Only one part of a run fits on a card, so a player need not pick that part exactly."""
    if move.target not in COLUMNS or not position.cards(move.target):
        return move
    sizes = range(1, position.run_length(move.source) + 1)
    parts = [move._replace(size=size) for size in sizes]
    onto = position.cards(move.target)[-1]
    # It may be too long to move, and then that is the reason that the player is given.
    return next((part for part in parts if position.rules.fits(position.head(part), onto)), move)
