"""Opening a challenge link, sending one, and watching another player's game."""

from collections.abc import Mapping

from app.play.base.markup import tag
from app.play.base.text import _, joined
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.events import OpenDeal, Share
from app.play.features.challenges import link, view
from app.play.features.challenges.entries import MOST_ENTRIES, read_name
from app.play.features.challenges.standings import (
    NAME_NOTE,
    is_own,
    received,
    standings,
    with_entries,
)
from app.play.features.review.commands import open_replay
from app.play.registry.declaration import Feature, with_fields
from app.play.scene import Action, DialogContent, Message
from app.play.state import Dialog, State
from app.play.update import moves
from engine.errors import FreeCellError, MalformedError


def open_link(state: State, address: str) -> State:
    """The deal is opened first, even if the results are damaged."""
    return state.emit(OpenDeal(_deal_at(state, address), then=("read-challenge", address)))


def read_link(state: State, address: str) -> State:
    deal = state.attempt.deal
    try:
        entries = link.read_entries(address, deal)
    except FreeCellError as error:
        return state.tell(Message(error.sentence, topic="error"))
    state = with_entries(state, deal, entries)
    if any(is_own(state, entry) for entry in standings(state, deal)):
        return state.with_screen(dialog=Dialog("challenge"))
    way_back = (
        state.screen.news.actions if state.screen.news and state.screen.news.topic == "left" else ()
    )
    table = Action.dialog(_("Results"), "challenge")
    best = min(entries, key=lambda entry: entry.rank)
    return state.tell(Message(view.invitation(best), (table, *way_back)))


def results(state: State, query: str = "") -> DialogContent:
    """Without a `query`, for the deal of the player's own game."""
    try:
        return view.results(state, _deal_at(state, query) if query else state.attempt.deal)
    except FreeCellError as error:
        return DialogContent(_("Challenge a friend"), tag("p", error.sentence))


def send(state: State, typed: Mapping[str, str]) -> State:
    deal, name = _deal_at(state, typed["query"]), read_name(typed["name"])
    state = state.with_note(NAME_NOTE, name)
    entries = standings(state, deal)
    own = [entry for entry in entries if is_own(state, entry)][:1]
    entries = [entry for entry in entries if entry in own or not is_own(state, entry)]
    if not own:
        return state
    address = link.challenge_address(deal, entries)
    text = _("FreeCell: {deal}", deal=deal.title)
    state = with_entries(state, deal, own).with_screen(dialog=None)
    named = own[0] if own[0] in entries[:MOST_ENTRIES] else entries[0]
    return state.emit(Share(joined("\n", text, view.invitation(named)), address))


def watch(state: State, chosen: Mapping[str, str]) -> State:
    """A replay of another's game, which opens where it parts from the player's own."""
    deal = _deal_at(state, chosen["query"])
    theirs = next((entry for entry in received(state, deal) if entry.id == chosen["id"]), None)
    own = next((entry for entry in standings(state, deal) if is_own(state, entry)), None)
    if theirs is None:
        return state
    if state.is_strict and deal.query == state.attempt.deal.query:
        return state.tell(_("Strict play allows no undo and no help."))
    state = open_replay(state, links.replay_address(deal, theirs.game))
    if own is None:
        return state
    alike = [
        mine.after == other.after
        for mine, other in zip(own.game.steps, theirs.game.steps, strict=False)
    ]
    cursor = [*alike, False].index(False)
    state = moves.with_game(state, theirs.game.at(cursor))
    return state.tell(view.parting(theirs.name, own.game, theirs.game, cursor))


def _deal_at(state: State, address: str) -> Deal:
    deal = links.read_deal(address, state.catalogue, state.today)
    if deal is None:
        raise MalformedError(_("That challenge link is damaged: it names no deal."))
    return deal


FEATURE = Feature(
    commands={
        "challenge": open_link,
        "read-challenge": read_link,
        "send-challenge": with_fields(send),
        "watch-rival": with_fields(watch),
    },
    dialogs={"challenge": results},
    address_fields={"#challenge": "challenge"},
)
