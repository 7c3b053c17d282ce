"""What the player can do to the draft, which is kept on this device between visits."""

from collections.abc import Callable, Mapping

from app.play.base.text import _, listed, ngettext
from app.play.coach import knowledge
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.deals.rule_sets import RULE_SETS, RuleSet
from app.play.events import OpenDeal
from app.play.features.set_up.board_check import BoardCheck
from app.play.features.set_up.draft import Draft, draft_text, parse_draft
from app.play.scene import Action, Message
from app.play.state import Dialog, State
from app.play.update import navigation
from app.play.view.descriptions import describe_run
from engine.boards import parse_board
from engine.cards import DECK, RANKS, SUITS, CardName, parse_card
from engine.errors import MalformedError
from engine.variants import FREECELL, GAMES

DIALOG = "set-up"

_DRAFT_NOTE = "device/draft"
_GAME_NOTE = "device/draft-game"
# The draft as it was before it was last cleared or replaced.
_EARLIER_DRAFT_NOTE = "device/cleared-draft"
_EARLIER_GAME_NOTE = "device/cleared-draft-game"
_PASTED_NOTE = "device/pasted-text"
_MOST_PASTED_CHARACTERS = 65_536
_EDITING_KEYS: dict[str, Callable[[Draft], Draft]] = {
    "arrowleft": lambda draft: draft.step(-1),
    "arrowright": lambda draft: draft.step(1),
    "enter": lambda draft: draft.step(1),
    "backspace": Draft.take_back_last,
}
_UNDO = Action(_("Undo"), "set-up-restore")


def draft_of(state: State) -> Draft:
    return parse_draft(state.note(_DRAFT_NOTE))


def rule_set_of(state: State) -> RuleSet:
    rules = GAMES.get(str(state.note(_GAME_NOTE)), FREECELL)
    chosen = RuleSet(rules, len(draft_of(state).cells))
    return chosen if chosen.key in RULE_SETS else chosen._replace(rules=FREECELL)


def pasted_text(state: State) -> str:
    text = state.note(_PASTED_NOTE)
    return text if isinstance(text, str) else ""


def can_restore(state: State) -> bool:
    return not draft_of(state).placed and bool(parse_draft(state.note(_EARLIER_DRAFT_NOTE)).placed)


def choose_pile(state: State, pile: str) -> State:
    return _keep(state, draft_of(state).choose(pile))


def pick_card(state: State, name: str) -> State:
    """Place a card, or take it back if it has been placed."""
    draft, card = draft_of(state), parse_card(name)
    draft = draft.take_back(card) if card in draft.placed else draft.place(card)
    return _keep(state, draft, swapping=len(draft.placed) == len(DECK))


def pick_to_swap(state: State, name: str) -> State:
    """Select a card of the board, or swap it with the one that is selected."""
    draft, selected = draft_of(state), _option(state, "selected")
    if not selected or not {parse_card(name), parse_card(selected)} <= draft.placed.keys():
        return _keep(state, draft, swapping=True, selected=name)
    return _keep(state, draft.swap(parse_card(selected), parse_card(name)), swapping=True)


def take_back(state: State) -> State:
    """Take back the selected card, or else the last one that was placed."""
    draft, selected = draft_of(state), _option(state, "selected")
    is_selected = selected and parse_card(selected) in draft.placed
    return _keep(
        state, draft.take_back(parse_card(selected)) if is_selected else draft.take_back_last()
    )


def set_rules(state: State, key: str) -> State:
    before, chosen = draft_of(state), RULE_SETS[key]
    draft = before.with_cells(chosen.cells)
    if not (removed := sorted(before.placed.keys() - draft.placed.keys())):
        state = state.with_note(_GAME_NOTE, chosen.rules.name)
        return _keep(state, draft, swapping=bool(_option(state, "swapping")))
    text = ngettext(
        "No cell is left for {cards}, so it was taken off the board.",
        "No cell is left for {cards}, so they were taken off the board.",
        len(removed),
        cards=listed(map(CardName, removed)),
    )
    return _replace_draft(state, draft, chosen.rules.name).tell(Message(text, (_UNDO,)))


def clear(state: State) -> State:
    return _replace_draft(state, draft_of(state).cleared(), state.note(_GAME_NOTE))


def restore(state: State) -> State:
    earlier = parse_draft(state.note(_EARLIER_DRAFT_NOTE))
    return (
        _replace_draft(state, earlier, state.note(_EARLIER_GAME_NOTE)) if earlier.placed else state
    )


def type_key(state: State, key: str) -> State:
    """A card is typed as its rank and then its suit. The dialog holds the rank meanwhile."""
    draft, rank = draft_of(state), _option(state, "typed_rank")
    if key in _EDITING_KEYS:
        return _keep(state, draft if rank and key == "backspace" else _EDITING_KEYS[key](draft))
    key = key.upper()
    if rank and key in tuple(SUITS):
        return pick_card(state, {"1": "A", "10": "T"}.get(rank, rank) + key)
    typed = "10" if rank + key == "10" else key if key in tuple(f"1{RANKS}") else ""
    return _keep(state, draft, typed_rank=typed)


def keep_pasted_text(state: State, text: str) -> State:
    """Keep what is typed or pasted, so that closing the dialog does not lose it."""
    return state.with_note(_PASTED_NOTE, text) if len(text) <= _MOST_PASTED_CHARACTERS else state


def show_pasted(state: State, typed: Mapping[str, str]) -> State:
    chosen = RULE_SETS.get(typed["cells"])
    board = parse_board(typed["board"], chosen.cells if chosen else None)
    board = kinds.custom(board.with_rules(chosen.rules) if chosen else board).start
    before, draft = draft_of(state), Draft.of(board)
    state = _replace_draft(state, draft, board.rules.name, swapping=True)
    if not before.placed or before.piles == draft.piles:
        return state
    return state.tell(Message(_("This replaced the board that you had set up."), (_UNDO,)))


def play(state: State) -> State:
    return state.emit(OpenDeal(_finished(state)))


def ask(state: State) -> State:
    check = BoardCheck(_finished(state))
    state = navigation.enter(state, check)
    return check.after_finding(state, knowledge.table_question(state))  # It may be known already.


def _option(state: State, name: str) -> str:
    return str(state.screen.dialog.options.get(name) or "") if state.screen.dialog else ""


def _keep(state: State, draft: Draft, **options: str | bool) -> State:
    state = state.with_note(_DRAFT_NOTE, draft_text(draft))
    return state.with_screen(dialog=Dialog(DIALOG, options))


def _replace_draft(state: State, draft: Draft, game: str | None, **options: str | bool) -> State:
    """The draft that this replaces can be restored, with the game that it was for."""
    before = draft_of(state)
    if before.placed and before.piles != draft.piles:
        state = state.with_note(_EARLIER_DRAFT_NOTE, draft_text(before))
        state = state.with_note(_EARLIER_GAME_NOTE, state.note(_GAME_NOTE))
    return _keep(state.with_note(_GAME_NOTE, game), draft, **options)


def _finished(state: State) -> Deal:
    draft = draft_of(state)
    if not draft.placed:
        raise MalformedError(_("Place the board’s cards first."))
    if draft.missing:
        raise MalformedError(
            _("Still to place: {cards}.", cards=describe_run(tuple(draft.missing)))
        )
    return kinds.custom(draft.position.with_rules(rule_set_of(state).rules))
