"""Sharing and copying the game on the table, whichever activity has it."""

from app.play.base.markup import join, tag
from app.play.base.text import _
from app.play.deals import kinds, links
from app.play.events import Copy, Share
from app.play.record import friend_notes
from app.play.registry import commands
from app.play.registry.declaration import Feature, MenuEntry, closing_dialog
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import choice, field, group
from engine.boards import format_board


def share_dialog(state: State) -> DialogContent:
    first = _("Share result") if _has_result(state) else _("Link to this deal")
    has_friends = any(
        name.startswith((friend_notes.SCORE, friend_notes.OLD_SCORE)) for name in state.notes
    )
    friends = Action.dialog(_("Friends’ results"), "friends", tab="week")
    rows = (
        choice(friends, picture="flag") if has_friends else None,
        choice(
            Action(_("Link to position"), "share-position"), _("The cards as they lie now"), "link"
        ),
        choice(
            Action(_("Link to replay"), "share-replay"), _("Your moves so far, to watch"), "play"
        ),
        choice(Action(_("Copy board"), "copy-board"), _("As text, for another program"), "copy"),
    )
    main = choice(Action(first, "share"), picture="share", primary=True)
    return DialogContent(_("Share"), join(main, group("rows", rows)))


def copy_by_hand(state: State, text: str = "") -> DialogContent:
    box = tag("textarea", text, rows=6, readonly=True, translate="no")
    return DialogContent(_("Copy this"), field(_("The browser would not copy it for you"), box))


def share(state: State) -> State:
    """A game that the player has won or lost shares its result; any other shares its deal."""
    if _has_result(state):
        return commands.run(state, "share-result", state.deal.query)
    return state.emit(Share("", state.deal.link))


def share_position(state: State) -> State:
    return state.emit(Share("", kinds.custom(state.position).link))


def share_replay(state: State) -> State:
    return state.emit(Share("", links.replay_address(state.deal, state.game.without_redo())))


def copy_board(state: State) -> State:
    return state.emit(Copy(format_board(state.position)))


def _has_result(state: State) -> bool:
    result = state.attempt.result
    is_own_deal = state.deal.query == state.attempt.deal.query
    return is_own_deal and result is not None and (result.won or result.is_lost)


FEATURE = Feature(
    commands={
        "share": closing_dialog(share),
        "share-position": closing_dialog(share_position),
        "share-replay": closing_dialog(share_replay),
        "copy-board": closing_dialog(copy_board),
    },
    dialogs={"share": share_dialog, "copy": copy_by_hand},
    menu=(MenuEntry(Action.dialog(_("Share"), "share"), "share", 40),),
)
