"""What the player can do to the draft, which is kept on this device between visits."""

from collections.abc import Callable, Mapping

from app.play.activities.setting_up.draft import Draft, draft_text, parse_draft
from app.play.activities.setting_up.verdict import Judging
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.events import OpenDeal
from app.play.state import Dialog, State
from app.play.update import navigation
from engine.boards import parse_board
from engine.cards import RANKS, Card, card_name, parse_card
from engine.errors import MalformedError
from engine.reading.spellings import ENGLISH

DIALOG = "set-up"

_DRAFT = "device/draft"
_CLEARED = "device/cleared-draft"
_EDITING_KEYS: dict[str, Callable[[Draft], Draft]] = {
    "arrowleft": lambda draft: draft.step(-1),
    "arrowright": lambda draft: draft.step(1),
    "backspace": Draft.take_back_last,
}


def draft_of(state: State) -> Draft:
    return parse_draft(state.note(_DRAFT))


def can_bring_back(state: State) -> bool:
    return not draft_of(state).placed and bool(parse_draft(state.note(_CLEARED)).placed)


def choose_pile(state: State, pile: str) -> State:
    return _keep(state, draft_of(state).choose(pile))


def pick_card(state: State, name: str) -> State:
    return _pick(state, parse_card(name))


def take_back(state: State) -> State:
    return _keep(state, draft_of(state).take_back_last())


def set_cells(state: State, count: str) -> State:
    return _keep(state, draft_of(state).with_cells(int(count)))


def clear(state: State) -> State:
    draft = draft_of(state)
    return _keep(state.with_note(_CLEARED, draft_text(draft)), draft.cleared())


def bring_back(state: State) -> State:
    return _keep(state, parse_draft(state.note(_CLEARED))).with_note(_CLEARED, None)


def type_key(state: State, key: str) -> State:
    """A card is typed as its rank and then its suit. The dialog's page holds the rank meanwhile."""
    if key in _EDITING_KEYS:
        is_rank_typed = state.dialog is not None and state.dialog.page != ""
        edit = None if is_rank_typed and key == "backspace" else _EDITING_KEYS[key]
        return _keep(state, edit(draft_of(state)) if edit else draft_of(state))
    rank, key = state.dialog.page if state.dialog else "", key.upper()
    if rank and (cards := ENGLISH.cards_in(rank + key)):
        return _pick(state, cards[0])
    if rank + key == "10":
        return state._replace(dialog=Dialog(DIALOG, "10"))
    return state._replace(dialog=Dialog(DIALOG, key if key in tuple(f"1{RANKS}") else ""))


def show_pasted(state: State, form: Mapping[str, str]) -> State:
    cells = int(form["cells"]) if form["cells"] else None
    deal = kinds.custom(parse_board(form["board"], cells))
    return _keep(state, Draft.of(deal.start))


def play(state: State) -> State:
    return state.emit(OpenDeal(_finished(draft_of(state))))


def ask(state: State) -> State:
    return navigation.enter(state, Judging(_finished(draft_of(state))))


def _pick(state: State, card: Card) -> State:
    draft = draft_of(state)
    return _keep(state, draft.take_back(card) if card in draft.placed else draft.place(card))


def _keep(state: State, draft: Draft) -> State:
    return state.with_note(_DRAFT, draft_text(draft))._replace(dialog=Dialog(DIALOG))


def _finished(draft: Draft) -> Deal:
    if not draft.placed:
        raise MalformedError("Place the board’s cards first.")
    if draft.missing:
        first, *others = draft.missing
        more = f" and {len(others)} more" if others else ""
        raise MalformedError(f"Place the {card_name(first)}{more} first.")
    return kinds.custom(draft.position)
