"""What comes before and after each turn: the only steps that reach the store."""

from collections.abc import Iterator
from functools import partial

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.clock import Instant
from app.play.base.text import _
from app.play.events import OpenDeal, ToLog, Won
from app.play.features.own_game import opening
from app.play.record.attempts import Attempt
from app.play.record.figures.totals import reset_time
from app.play.record.results import GameResult
from app.play.state import State, Update
from app.play.storage.store import Store
from app.play.table.first_paint import first_paint_text
from app.play.turn import take_turn
from app.play.view import storage_warnings
from engine.errors import FreeCellError

# Safari's erasure is mentioned once there are a few wins to lose, and now and then after that.
_SAFARI_REMINDER_AT, _SAFARI_REMINDER_EVERY = 3, 50


def play_turn(
    before: State, update: Update, store: Store, now: Instant, random_number: int
) -> State:
    """Take on what other windows have stored, take the turn, and store what it has changed."""
    present = before._replace(events=())
    if store.is_stale(before.attempt.id):
        present = catch_up(present, store)
    state = take_turn(present, update, now, random_number)
    has_moved = state.attempt.game != present.attempt.game
    if has_moved and present.attempt.game != before.attempt.game:
        # The player chose that move in a position which is no longer the game's.
        state = present.tell(_("This game had moved on in another window. Here it is now."))
    elif has_moved and (rated := _rated_game_elsewhere(present, store)):
        state = opening.warn_of_leaving(present.with_hand(gesture=None), rated)
    return save_turn(present, state, store)


def follow_store(state: State, store: Store) -> State:
    """Something has been stored by another window or the log, or may have been."""
    return _report(catch_up(state._replace(events=()), store), store)


def catch_up(state: State, store: Store) -> State:
    store.reload()
    notes = store.notes()
    state = state._replace(
        settings=store.settings(), notes=notes, record=store.record(reset_time(notes))
    )
    state = state.with_device(is_active=state.device.is_active and store.is_owner)
    mine = state.attempt.result
    if mine is None:
        return opening.take_up_new_game(state)
    if latest := state.record.latest_save(mine):
        return opening.adopt(state, latest)
    store.log.add(mine)  # It has been written over, or the browser has cleared it.
    return state


def save_turn(before: State, state: State, store: Store) -> State:
    if state.device.is_active and not before.device.is_active:
        store.take_over()
    state = _save_game(before.attempt, state, store)
    for event in state.events:
        if isinstance(event, OpenDeal):
            state = opening.open_deal(state, event)
            resumed = state.attempt
            state = _save_game(resumed, opening.after_opening(state, event), store)
    logged = [event.entry for event in state.events if isinstance(event, ToLog)]
    for entry in logged:
        store.save(entry, is_final=True) if isinstance(entry, GameResult) else store.log.add(entry)
    if state.settings != before.settings:
        store.change_settings(before.settings, state.settings)
    if state.notes is not before.notes:
        store.write_notes(
            {name: n for name, n in state.notes.items() if n != before.notes.get(name)}
        )
    if logged or state.notes is not before.notes:
        state = catch_up(state, store)
    return _report(state, store)


def import_steps(store: Store, content: bytes) -> Iterator[Update]:
    """Import a file a little at a time, with an update for each step that says how it is going."""
    from app.play.storage import exports  # It arrives with the dialog that asks for a file.

    earlier_reset, steps = reset_time(store.notes()), exports.import_file(store, content)
    try:
        while True:
            yield partial(State.tell, news=storage_warnings.importing(next(steps)))
    except FreeCellError as error:
        yield partial(State.tell, news=storage_warnings.not_imported(error.sentence))
    except StopIteration as finished:
        counts = finished.value
        yield lambda state: _tell_of_import(state, counts, earlier_reset)


def _tell_of_import(state: State, counts: tuple[int, ...], earlier_reset: Instant) -> State:
    news, reset_at = storage_warnings.imported(*counts), state.record.reset_at
    if reset_at > earlier_reset:
        day = state.device.local_day(min(reset_at, state.now))
        news = storage_warnings.with_reset(news, day, earlier_reset)
    return state.tell(news)


def _rated_game_elsewhere(state: State, store: Store) -> GameResult | None:
    """The game last played on this device, if it is another one, rated and still open."""
    query, game = store.last_played
    others = state.record.games_of(query) if game and game != state.attempt.id else ()
    return next((other for other in others if other.game == game and other.is_rated), None)


def _save_game(before: Attempt, state: State, store: Store) -> State:
    attempt, result = state.attempt, state.attempt.result
    if result is None or attempt == before:
        return state
    is_tick = (
        before.result == result._replace(elapsed=before.elapsed) and attempt.game is before.game
    )
    has_ended = not is_tick and (attempt.is_over or result.proved_lost)
    if not is_tick:
        result = _stamped(result, state, is_settled=before.has_won)
    if attempt.game != before.game or before.result is None:
        store.take_over((result.query, result.game))
    store.save(result, first_paint_text(attempt.game.position), is_final=has_ended)
    record = store.record(state.record.reset_at)
    result = (record.latest_save(result) if has_ended else None) or result
    return state._replace(attempt=attempt._replace(result=result), record=record)


def _stamped(result: GameResult, state: State, *, is_settled: bool) -> GameResult:
    """Add the moves, and what this device knows came first, whatever its clock may say."""
    game, record = state.attempt.game, state.record
    at = max(state.now, result.at + 1)
    result = result._replace(at=at, tree=game.to_text(), cards_home=sum(game.position.home))
    if is_settled:
        return result
    if record.reset_at > state.now:
        result = result._replace(after_reset=record.reset_at)
    if state.attempt.is_over and record.had_help(state.attempt.deal):
        result = result._replace(had_help=True)
    return result


def _report(state: State, store: Store) -> State:
    """Tell the player whatever they should know of the storage."""
    fault, browser, news = store.flush(), state.device.browser, state.screen.news
    if browser in ERASING_BROWSERS and any(isinstance(event, Won) for event in state.events):
        is_due = state.record.overall.won % _SAFARI_REMINDER_EVERY == _SAFARI_REMINDER_AT
        state = state.tell(storage_warnings.BROWSER_NOTES[browser].in_brief) if is_due else state
    if fault and not state.device.storage_fault:
        state = state.tell(storage_warnings.not_saved(fault))
    elif not fault and news and news.topic == "not-saved":
        state = state.with_screen(news=None)
    incidents = store.take_incidents()
    state = state.with_device(storage_fault=fault)
    return state.tell(storage_warnings.incidents(incidents)) if incidents else state
