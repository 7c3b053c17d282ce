"""Sharing a result, opening a friend's link, and watching a friend's game."""

from collections.abc import Mapping
from datetime import timedelta

from app.play.base.markup import tag
from app.play.base.text import _
from app.play.deals import links
from app.play.deals.deal import Deal, daily_query
from app.play.events import OpenDeal, Share
from app.play.features.friends import link, view
from app.play.features.friends.people import circle_of, with_own_moves, with_own_name, with_people
from app.play.features.friends.scores import read_name, score_of
from app.play.features.friends.share_text import result_text
from app.play.features.review.commands import open_replay
from app.play.record import friend_notes
from app.play.record.figures.achievements import achievements_of
from app.play.registry.declaration import Feature, with_fields
from app.play.scene import DialogContent, Message
from app.play.state import Dialog, State
from app.play.update import help_used, moves
from engine.errors import FreeCellError, MalformedError


def open_link(state: State, address: str) -> State:
    """The results are kept even if the player stays with a rated game, and the deal is opened
    even if the results are damaged.
    """
    deal = _deal_at(state, address)
    try:
        state = with_people(state, link.read_people(address, deal))
    except FreeCellError:
        return state.emit(OpenDeal(deal, then=("refuse-results", address)))
    return state.emit(OpenDeal(deal, then=("invite", "")))


def refuse_results(state: State, address: str) -> State:
    try:
        link.read_people(address, state.attempt.deal)
    except FreeCellError as error:
        return state.tell(Message(error.sentence, topic="error"))
    return state


def invite(state: State, value: str) -> State:
    query, news = state.attempt.deal.query, state.screen.news
    if query in circle_of(state, [query]).me.scores:
        return state.with_screen(dialog=Dialog("friends"))
    way_back = news.actions if news and news.topic == "left" else ()
    invitation = view.invitation(state)
    return (
        state.tell(invitation._replace(actions=invitation.actions + way_back))
        if invitation
        else state
    )


def results(state: State, query: str = "", tab: str = "deal", back: int = 0) -> DialogContent:
    """Without a `query`, for the deal of the player's own game."""
    try:
        return view.results(
            state, _deal_at(state, query) if query else state.attempt.deal, tab, back
        )
    except FreeCellError as error:
        return DialogContent(_("Friends"), tag("p", error.sentence))


def share_result(state: State, query: str) -> State:
    """At once, unless the player has a name to give or other people's to pass on."""
    circle = circle_of(state, ())
    if circle.me.name and circle.me.ids[0] and not circle.friends:
        return send(state, {"query": query, "name": circle.me.name})
    return state.with_screen(dialog=Dialog("friends", {"query": query}))


def send(state: State, typed: Mapping[str, str]) -> State:
    deal, today = _deal_at(state, typed["query"]), state.today
    state = with_own_name(state, read_name(typed["name"]))
    recent = {daily_query(today - timedelta(ago)) for ago in range(link.DAYS)}
    me, friends, _hidden = circle_of(state, {deal.query, *recent})
    ended = [(score.rank, r) for r in state.record.games_of(deal.query) if (score := score_of(r))]
    if not ended:
        return state.tell(_("Finish this deal to share a result."))
    result, me = min(ended, key=lambda pair: pair[0])[1], with_own_moves(state, me, deal)
    address = link.address_with(deal, [me, *(friend for friend in friends if friend.scores)], today)
    streak = achievements_of(state.record, result, today).daily_streak
    text = result_text(deal, result, me.scores[deal.query].game(deal.start), streak)
    return state.with_screen(dialog=None).emit(Share(text, address))


def watch(state: State, chosen: Mapping[str, str]) -> State:
    """A replay of a friend's game, which opens where it parts from the player's own."""
    deal = _deal_at(state, chosen["query"])
    me, friends, _hidden = circle_of(state, [deal.query])
    friend = next((person for person in friends if chosen["id"] in person.ids), None)
    own = with_own_moves(state, me, deal).scores.get(deal.query)
    if friend is None or own is None or deal.query not in friend.scores:
        return state
    mine, theirs = own.game(deal.start), friend.scores[deal.query].game(deal.start)
    address = links.replay_address(deal, theirs)
    if help_used.would_be_first_help(state, deal):
        return help_used.ask_first(state, deal, "watch-replay", address)
    state = open_replay(state, address)
    if state.activity.is_own_game:  # A rated game of the deal is in play.
        return state
    state = moves.with_game(state, state.game.at(mine.shared_steps(theirs.steps)))
    return state.tell(view.parting(friend.name, mine, theirs))


def hide_or_show(state: State, person_id: str) -> State:
    hidden = next(
        (person for person in circle_of(state, ()).hidden if person_id in person.ids), None
    )
    for each in hidden.ids if hidden else (person_id,):
        state = state.with_note(friend_notes.HIDDEN + each, not hidden)
    return state


def _deal_at(state: State, address: str) -> Deal:
    deal = links.read_deal(address, state.catalogue, state.today)
    if deal is None:
        raise MalformedError(_("That link is damaged: it names no deal."))
    return deal


FEATURE = Feature(
    commands={
        "challenge": open_link,
        "refuse-results": refuse_results,
        "invite": invite,
        "share-result": share_result,
        "send-results": with_fields(send),
        "watch-friend": with_fields(watch),
        "hide-friend": hide_or_show,
    },
    dialogs={"friends": results},
    address_fields={"#challenge": "challenge"},
    news=view.invitation,
)
