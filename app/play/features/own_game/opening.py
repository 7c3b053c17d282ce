"""Changes to which game is the player's own: another deal, a restart, or another window's copy."""

import json

from app.play.base.clock import day_of
from app.play.base.text import _, sentences
from app.play.coach.facts.requests import Coach
from app.play.deals import kinds
from app.play.deals.deal import daily_query
from app.play.deals.impossible import is_impossible
from app.play.deals.rule_sets import words_for
from app.play.events import Dealt, OpenDeal, ToLog
from app.play.record.attempts import Attempt, deal_of
from app.play.record.figures.totals import Record
from app.play.record.results import GameResult
from app.play.registry import commands
from app.play.scene import Action, Message
from app.play.state import Dialog, State
from app.play.table.focus import kept_valid
from app.play.update import navigation
from app.play.update.navigation import return_to_own_game
from app.play.view import next_deal
from engine.deals import LAST_DEAL
from engine.errors import FreeCellError
from engine.variants import Rules

DISCARDED = Message(_("Game discarded."), topic="discarded")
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


def game_to_resume(record: Record, query: str, game: str = "") -> GameResult | None:
    """The deal's game of that id, or else its last played, won or not."""
    kept = [save for save in record.games_of(query) if save.tree and not save.discarded]
    latest = max(kept, key=lambda save: save.game == game, default=None)
    # A deal that the solver finished is still to be won.
    return None if latest and latest.won and not latest.is_win and not game else latest


def open_deal(state: State, wanted: OpenDeal) -> State:
    """Resume a deal's game, or deal it afresh."""
    left, saved, record = state.attempt, wanted.saved, state.record
    is_staying = wanted.deal.query == left.deal.query and (saved is None or saved.game == left.id)
    if left.is_rated and (wanted.from_start or not is_staying):
        return state.with_screen(dialog=Dialog("leave-rated", {"wanted": wanted}))
    saved = saved and record.latest_save(saved)
    saved = saved or game_to_resume(record, wanted.deal.query)
    is_kept = (
        is_staying and not wanted.saved and not (left.result and left.result.outcome == "solver")
    )
    state = _switch(state, left if is_kept else Attempt.fresh(wanted.deal))
    state = adopt(state, saved) if saved and not is_kept else state
    if not (left.result and left.in_progress) or left.is_over or state.attempt.id == left.id:
        return introduce(state)
    warning = next_deal.streak_warning(record.streak_resting_on(left.result))
    go_back = _go_back_to(left)
    news = Message(sentences(_("You left a game unfinished."), warning), (go_back,), topic="left")
    return introduce(state.tell(news), go_back)


def after_opening(state: State, wanted: OpenDeal) -> State:
    if state.screen.dialog:  # It is waiting for the player to leave a rated game.
        return state
    state = restart(state) if wanted.from_start else state
    return commands.run(state, *wanted.then) if wanted.then else state


def warn_of_leaving(state: State, rated: GameResult) -> State:
    """A move in this window would leave a rated game that is open in another."""
    if state.attempt.is_rated:  # Each of two rated games would lead to the other.
        return state.emit(ToLog(rated._replace(lost=True, at=rated.at + 1)))
    there = OpenDeal(deal_of(rated, state.catalogue), rated)
    return state.emit(there, OpenDeal(state.attempt.deal, state.attempt.result))


def adopt(state: State, save: GameResult) -> State:
    """Take on the player's own game as the record has it."""
    mine = state.attempt
    if save.discarded:
        state = state._replace(coach=Coach(state.coach.findings)).with_screen(news=None)
        return _with_attempt(state, Attempt.fresh(mine.deal)).tell(DISCARDED)
    if mine.result and (mine.id, mine.result.tree) == (save.game, save.tree):
        return state._replace(attempt=mine._replace(result=save))
    try:
        return _with_attempt(state, Attempt.resumed(save, state.catalogue))
    except FreeCellError:
        return state.tell(_("Your saved game of this deal is damaged, and won’t open."))


def take_up_new_game(state: State) -> State:
    """A deal with no move yet gives way to a game of it from another window or device."""
    query = state.attempt.deal.query
    latest = game_to_resume(state.record, query)
    return adopt(state, latest) if latest and not state.attempt.is_played_again else state


def remind_of_new_daily(state: State, *, is_led_on: bool = False) -> State:
    """For a player who comes back to a game that they left on an earlier day, or to a series."""
    result, today = state.attempt.result, state.today
    is_leftover = result and state.attempt.in_progress and day_of(result.at) < today
    if (
        not (is_leftover or is_led_on)
        or state.screen.news
        or state.record.games_of(daily_query(today))
    ):
        return state
    return navigation.remind(state, next_deal.new_daily(today))


def introduce(state: State, *way_back: Action) -> State:
    """Say what the player should know of a deal that has just come to the table."""
    deal = state.deal
    if is_impossible(deal, state.catalogue):
        text = _("{deal} cannot be won. We tried every way.", deal=deal.title)
        return state.tell(Message(text, way_back))
    if not deal.start.rules.is_default:
        return _explain_rules(state, deal.start.rules, *way_back)
    if deal.number in state.catalogue.unknown:
        text = _("We know of no way to win this one.")
        return state.tell(Message(text, way_back))
    if not state.attempt.result and _was_left_to_the_solver(state):
        return state.tell(
            Message(_("The solver finished this one. Now win it yourself."), way_back)
        )
    if deal.mode == "custom" and state.game.cursor:
        text = _("Here’s where you left off.")
        choices = (Action(_("From the start"), "restart"), Action(_("Stay here"), "dismiss"))
        return state.tell(Message(text, (*choices, *way_back)))
    return _offer_classic_controls(state, *way_back) if deal.microsoft_number else state


def restart(state: State) -> State:
    """The same deal from the top. Unless it was won, it is the same attempt, with its clock."""
    attempt = state.attempt
    if state.deal.query != attempt.deal.query:  # Somebody else's replay is on the table.
        return state.emit(OpenDeal(state.deal))
    if attempt.has_won:
        return _switch(state, Attempt.fresh(attempt.deal)._replace(is_played_again=True))
    if not attempt.game.cursor:
        return (
            state.with_screen(dialog=None)
            if state.activity.is_own_game
            else return_to_own_game(state)
        )
    if attempt.is_rated:
        return state.emit(OpenDeal(attempt.deal, attempt.result, from_start=True))
    return _switch(state, attempt.restarted()).tell(
        Message(_("Restarted."), (_go_back_to(attempt),))
    )


def go_back(state: State, value: str) -> State:
    """Undo a restart, or the opening of another deal, whose game is fetched as it is now."""
    query, game, cursor = json.loads(value)
    attempt = state.attempt
    if game == attempt.id:
        return _switch(state, attempt._replace(game=attempt.game.at(cursor)))
    saved = game_to_resume(state.record, query, game)
    if saved is None:
        return state
    then = ("begin-guided", "") if state.note(f"guided/{query}") else None
    return state.emit(OpenDeal(deal_of(saved, state.catalogue), saved, then=then))


def _was_left_to_the_solver(state: State) -> bool:
    games = state.record.games_of(state.deal.query)
    return any(game.outcome == "solver" for game in games) and not any(g.is_win for g in games)


def _go_back_to(left: Attempt) -> Action:
    return Action(_("Go back"), "go-back", json.dumps([left.deal.query, left.id, left.game.cursor]))


def _with_attempt(state: State, attempt: Attempt) -> State:
    has_moved = attempt.game != state.attempt.game
    state = state._replace(attempt=attempt)
    if not has_moved or not state.activity.is_own_game:
        return state
    return state.clear_transient().with_hand(focus=kept_valid(state.hand.focus, state.position))


def _explain_rules(state: State, rules: Rules, *way_back: Action) -> State:
    note = f"device/{rules.name}-explained"
    if state.note(note):
        return state
    return state.with_note(note, True).tell(Message(words_for(rules).explanation, way_back))


def _offer_classic_controls(state: State, *way_back: Action) -> State:
    """Someone who opens a Microsoft deal with a mouse has probably played on Windows."""
    if (
        not state.device.has_mouse
        or state.settings.classic_controls
        or state.note(_CLASSIC_OFFERED_NOTE)
    ):
        return state
    text = _("Used to Windows? Try clicking a card, then its place.")
    choices = (Action(_("Use classic controls"), "classic"), Action(_("No thanks"), "dismiss"))
    return state.with_note(_CLASSIC_OFFERED_NOTE, True).tell(Message(text, (*choices, *way_back)))


def _switch(state: State, attempt: Attempt) -> State:
    is_same_deal = attempt.deal.query == state.attempt.deal.query
    coach = Coach(state.coach.findings if is_same_deal else {})
    state = state._replace(attempt=attempt, coach=coach)
    return return_to_own_game(state).emit(Dealt(attempt.deal))
