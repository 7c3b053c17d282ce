"""Changes to which game is the player's own: another deal, a restart, or another window's copy."""

from app.play.base.text import _, sentences
from app.play.coach.requests import Coach
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.deals.impossible import is_impossible
from app.play.deals.rule_sets import BAKERS_RULE
from app.play.events import Dealt, OpenDeal
from app.play.record.attempts import Attempt
from app.play.scene import Action, Message
from app.play.state import State
from app.play.table.focus import kept_valid
from app.play.update.navigation import return_to_own_game
from app.play.view import next_deal
from engine.deals import LAST_DEAL
from engine.variants import BAKERS

_BAKERS_EXPLAINED_NOTE = "device/bakers-explained"
_GO_BACK = Action(_("Go back"), "go-back")
_CLASSIC_OFFERED_NOTE = "device/classic-offered"


def open_random(state: State) -> State:
    """Any of a million deals, leaving out those that are not known to have a win."""
    deal_of = kinds.microsoft if state.settings.classic_controls else kinds.numbered
    numbers = ((state.random_number + later) % LAST_DEAL + 1 for later in range(LAST_DEAL))
    deal = next(
        deal
        for deal in map(deal_of, numbers)
        if not is_impossible(deal, state.catalogue) and deal.number not in state.catalogue.unknown
    )
    return state.emit(OpenDeal(deal._replace(mode="random")))


def begin(state: State, deal: Deal, saved: Attempt | None) -> State:
    """Resume a deal's game, won or not, or deal it afresh."""
    left = state.attempt
    state = _switch(state, saved or Attempt.fresh(deal, state.now, state.random_number))
    if not (left.result and left.in_progress) or left.is_over or state.attempt.id == left.id:
        return introduce(state)
    warning = next_deal.streak_warning(state.record.streak_resting_on(left.result))
    news = Message(sentences(_("You left a game unfinished."), warning), (_GO_BACK,), topic="left")
    return introduce(state.tell(news), _GO_BACK)


def introduce(state: State, *way_back: Action) -> State:
    """Say what the player should know of a deal that has just come to the table."""
    deal = state.deal
    if is_impossible(deal, state.catalogue):
        text = _("{deal} cannot be won: every line of play has been tried.", deal=deal.title)
        return state.tell(Message(text, way_back))
    if deal.start.rules == BAKERS:
        return _explain_bakers(state, *way_back)
    if deal.number in state.catalogue.unknown:
        text = _("No way to win this deal is known, and there may be none.")
        return state.tell(Message(text, way_back))
    if deal.mode == "custom" and state.game.cursor:
        text = _("You have played this position before. This is where you got to.")
        choices = (Action(_("From the start"), "restart"), Action(_("Stay here"), "dismiss"))
        return state.tell(Message(text, (*choices, *way_back)))
    return _offer_classic_controls(state, *way_back) if deal.microsoft_number else state


def restart(state: State) -> State:
    """The same deal from the top. Unless it was won, it is the same attempt, with its clock."""
    attempt = state.attempt
    if state.deal.query != attempt.deal.query:  # Somebody else's replay is on the table.
        return state.emit(OpenDeal(state.deal))
    if attempt.has_won:
        return _switch(state, Attempt.fresh(attempt.deal, state.now, state.random_number))
    if not attempt.game.cursor:
        return (
            state.with_screen(dialog=None)
            if state.activity.is_own_game
            else return_to_own_game(state)
        )
    if attempt.is_strict:
        return state.emit(OpenDeal(attempt.deal, attempt.id, from_start=True))
    again = attempt._replace(game=attempt.game.at(0), is_given_up=False).with_takebacks(restarts=1)
    return _switch(state, again).tell(Message(_("Restarted."), (_GO_BACK,)))


def go_back(state: State) -> State:
    """Undo a restart, or the opening of another deal, whose game is fetched as it is now."""
    earlier, attempt = state.previous_attempt, state.attempt
    if earlier is None:
        return state
    if earlier.id != attempt.id:
        return state.emit(OpenDeal(earlier.deal, earlier.id))
    if earlier.game.steps != attempt.game.steps:
        return state
    return _switch(state, attempt._replace(game=earlier.game))


def adopt(state: State, attempt: Attempt) -> State:
    """Take on the player's own game as another window has left it."""
    has_moved = attempt.game != state.attempt.game
    state = state._replace(attempt=attempt)
    if not has_moved or not state.activity.is_own_game:
        return state
    return state.clear_transient().with_hand(
        focus=kept_valid(state.hand.focus, attempt.game.position)
    )


def after_discard(state: State, save_id: str) -> State:
    """If the discarded game was the player's own, its deal starts afresh."""
    if state.attempt.id == save_id:
        state = adopt(state, Attempt.fresh(state.attempt.deal, state.now, state.random_number))
        state = state._replace(coach=Coach(state.coach.findings))
    news = Message(_("The game was discarded."), topic="discarded")
    return state._replace(previous_attempt=None).with_screen(news=None).tell(news)


def _explain_bakers(state: State, *way_back: Action) -> State:
    if state.note(_BAKERS_EXPLAINED_NOTE):
        return state
    return state.with_note(_BAKERS_EXPLAINED_NOTE, True).tell(Message(BAKERS_RULE, way_back))


def _offer_classic_controls(state: State, *way_back: Action) -> State:
    """Someone who opens a Microsoft deal with a mouse has probably played on Windows."""
    if (
        not state.device.has_mouse
        or state.settings.classic_controls
        or state.note(_CLASSIC_OFFERED_NOTE)
    ):
        return state
    text = _("Played on Windows? With classic controls, you click a card and then its place.")
    choices = (Action(_("Use classic controls"), "classic"), Action(_("No thanks"), "dismiss"))
    return state.with_note(_CLASSIC_OFFERED_NOTE, True).tell(Message(text, (*choices, *way_back)))


def _switch(state: State, attempt: Attempt) -> State:
    is_same_deal = attempt.deal.query == state.attempt.deal.query
    coach = Coach(state.coach.findings if is_same_deal else {})
    state = state._replace(attempt=attempt, previous_attempt=state.attempt, coach=coach)
    return return_to_own_game(state).emit(Dealt(attempt.deal))
