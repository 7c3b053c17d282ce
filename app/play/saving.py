"""What comes before and after each turn: the only steps that reach the store."""

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.clock import Instant, day_of
from app.play.base.text import _
from app.play.deals.deal import daily_query
from app.play.events import DiscardGame, ImportRecord, MakeRoom, OpenDeal, Won
from app.play.record.attempts import Attempt
from app.play.record.discards import with_discard
from app.play.record.helped_deals import with_custom_game
from app.play.record.saves import SavedGame
from app.play.record.totals import reset_time
from app.play.registry import commands
from app.play.state import Dialog, State, Update
from app.play.storage import marking
from app.play.storage.result_store import month_name
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import navigation, open_game, timing
from app.play.view import next_deal, storage_warnings
from engine.errors import FreeCellError

# Safari's erasure is mentioned once there are a few wins to lose, and now and then after that.
_SAFARI_REMINDER_AT, _SAFARI_REMINDER_EVERY = 3, 50


def play_turn(
    before: State, update: Update, store: Store, now: Instant, random_number: int
) -> State:
    """Take on what other windows have stored, take the turn, and store what it has changed."""
    present = _catch_up(before, store, now)
    state = take_turn(present, update, now, random_number)
    has_moved_on = present.attempt.game != before.attempt.game
    if has_moved_on and state.attempt.game != present.attempt.game:
        # The player chose that move in a position which is no longer the game's.
        state = present.tell(_("This game had moved on in another window. Here it is now."))
    elif strict := _strict_game_being_left(present.attempt, state.attempt, store):
        # Going to that game, and then asking for this one, gives the usual warning.
        there, here = OpenDeal(strict.deal(), strict.id), OpenDeal(present.deal, present.attempt.id)
        state = present.with_hand(gesture=None).emit(there, here)
    return save_turn(present, state, store)


def follow_other_windows(state: State, store: Store, now: Instant) -> State:
    """The browser says that something has been stored, or may have been while the page was away."""
    store.mark_changed_elsewhere()
    state = _catch_up(state, store, now)
    state = open_game.adopt(state, store.saves.follow(state.attempt))
    state = state._replace(settings=store.settings.read(), notes=store.notes.read())
    return _finish(remind_of_new_daily(state, store), store)


def remind_of_new_daily(state: State, store: Store) -> State:
    """For a player who comes back to a game that they left on an earlier day."""
    held, today = store.saves.held, state.today
    is_leftover = held and state.attempt.in_progress and day_of(held.progress.played_at) < today
    if (
        not is_leftover
        or state.screen.news
        or any(s.result for s in store.saves.find(daily_query(today)))
    ):
        return state
    return navigation.remind(state, next_deal.new_daily(today))


def save_turn(before: State, state: State, store: Store) -> State:
    if state.device.is_active and not before.device.is_active:
        store.claim_clock(state.now)
    state = _keep_attempt(before.attempt, state, store)
    for event in state.events:
        match event:
            case OpenDeal():
                state = _open(state, event, store)
            case DiscardGame():
                state = _discard(state, event, store)
            case MakeRoom():
                state = state.tell(
                    storage_warnings.room_made(store.results.pack(month_name(state.now)))
                )
            case ImportRecord(content):
                state = _import(state, content, store)
    if state.settings != before.settings:
        store.settings.change(before.settings, state.settings)
    if state.notes != before.notes:
        if reset_time(state.notes) != reset_time(before.notes):
            store.mark_changed()
        store.notes.add({name: n for name, n in state.notes.items() if n != before.notes.get(name)})
    return _finish(state, store)


def _catch_up(state: State, store: Store, now: Instant) -> State:
    taken_at = store.clock_taken_at() if state.device.is_active else None
    if taken_at is not None:
        state = timing.lose_clock(state, taken_at, now)
    state = timing.advance(state._replace(events=()), now)
    return _synchronise(state, store)


def _synchronise(state: State, store: Store) -> State:
    if store.saves.was_held_discarded():
        state = open_game.after_discard(state, state.attempt.id)
    mine = state.attempt
    state = open_game.adopt(state, store.saves.synchronise(mine, state.now))
    if state.attempt.id == mine.id:
        return state
    return state.tell(_("This game was also played in another window. Both are in History."))


def _strict_game_being_left(before: Attempt, after: Attempt, store: Store) -> SavedGame | None:
    """A move in this window would leave a strict game that is open in another."""
    has_moved = after.id == before.id and after.game != before.game
    may_ask = has_moved and not before.is_strict  # Two strict games would each lead to the other.
    return marking.strict_game_elsewhere(after, store) if may_ask else None


def _has_just_ended(before: Attempt, after: Attempt) -> bool:
    def ending(attempt: Attempt) -> tuple[bool, bool]:
        return attempt.has_won, attempt.is_over

    is_same_game = after.id == before.id and not before.has_won
    return is_same_game and after.is_over and ending(after) != ending(before)


def _keep_attempt(before: Attempt, state: State, store: Store) -> State:
    if state.attempt == before:
        return state
    if _has_just_ended(before, state.attempt):
        marked = marking.with_past_considered(state.attempt, state.notes, store)
        state = state._replace(attempt=marked)
    state = _synchronise(state, store)
    attempt = state.attempt
    if attempt.game != before.game or attempt.result != before.result:
        store.mark_changed()
    if attempt.result and attempt.result != before.result:
        store.results.add(attempt.result)
    # A deal that is only looked at does not displace the game in progress.
    is_played = attempt.game != before.game and (attempt.id == before.id or attempt.in_progress)
    if attempt.result and is_played:
        if strict := marking.strict_game_elsewhere(attempt, store):
            marking.mark(strict, store, lost=True)
        if attempt.deal.mode == "custom":
            notes = with_custom_game(state.notes, attempt.deal.start, state.now)
            state = state._replace(notes=notes)
        store.session.set_last_played(attempt.deal.query, attempt.id)
    if attempt.has_won and not before.has_won and attempt.id == before.id:
        store.flush()
        store.tidy()
    return state


def _open(state: State, event: OpenDeal, store: Store) -> State:
    left, query = state.attempt, event.deal.query
    is_staying = query == left.deal.query and event.save_id in ("", left.id)
    if left.is_strict and (event.from_start or not is_staying):
        return state.with_screen(dialog=Dialog("leave-strict", {"wanted": event}))
    if not is_staying and (held := store.saves.held) and held.is_untouched:
        store.saves.remove(held)
    saved = left if is_staying else store.saves.open(query, event.save_id)
    if saved and saved.has_won and saved.help_used.played_out:
        saved = None  # The solver finished that game, so the deal is still to be won.
    if left.in_progress and not is_staying:
        state = state._replace(
            record=store.record_of_results()
        )  # To warn of a streak that rests on it.
    state = _keep_attempt(left, open_game.begin(state, event.deal, saved), store)
    if event.from_start:
        state = _keep_attempt(state.attempt, open_game.restart(state), store)
    if event.then:
        state = commands.run(state._replace(record=store.record()), *event.then)
    return state


def _discard(state: State, event: DiscardGame, store: Store) -> State:
    result = event.result
    saves = [s for s in store.saves.find(result.query) if s.result and s.result.id == result.id]
    for save in saves:
        if save.id == event.save_id and not save.is_won:
            state = state._replace(notes=with_discard(state.notes, save, state.now))
            store.saves.remove(save)
    if all(save.id == event.save_id for save in saves):
        store.results.add(result._replace(discarded=True))
    store.mark_changed()
    return _keep_attempt(state.attempt, open_game.after_discard(state, event.save_id), store)


def _import(state: State, content: bytes, store: Store) -> State:
    from app.play.storage import exports  # It arrives with the dialog that asks for a file.

    try:
        export = exports.read_export(content)
    except FreeCellError as error:
        return state.tell(storage_warnings.not_imported(error.sentence))
    earlier_reset = reset_time(store.notes.read())
    imported = exports.import_record(store, export)
    marking.mark_wins_after_help(store)
    store.flush()
    store.mark_changed()
    state = _synchronise(state, store)._replace(notes=store.notes.read())
    state = open_game.adopt(state, store.saves.follow(state.attempt))
    news = storage_warnings.imported(*imported)
    if (reset_at := reset_time(state.notes)) > earlier_reset:
        news = storage_warnings.with_reset(news, state.device.local_day(reset_at), earlier_reset)
    return state.tell(news)


def _finish(state: State, store: Store) -> State:
    """Write, and give the state the record if that is on show, and any news from storage."""
    fault = store.flush()
    if state.screen.dialog or state.attempt.is_over:
        state = state._replace(record=store.record())
    if state.device.browser in ERASING_BROWSERS and any(
        isinstance(event, Won) for event in state.events
    ):
        is_due = state.record.overall.won % _SAFARI_REMINDER_EVERY == _SAFARI_REMINDER_AT
        state = (
            state.tell(storage_warnings.BROWSER_NOTES[state.device.browser].in_brief)
            if is_due
            else state
        )
    if (
        fault
        and not state.device.storage_fault
        and not (state.screen.dialog and state.screen.dialog.news)
    ):
        state = state.tell(storage_warnings.not_saved(fault))
    if fault != state.device.storage_fault:
        is_over = (
            not fault and state.screen.news is not None and state.screen.news.topic == "not-saved"
        )
        state = state.with_device(storage_fault=fault).with_screen(
            news=None if is_over else state.screen.news
        )
    incidents = store.documents.take_incidents()
    return state.tell(storage_warnings.incidents(incidents)) if incidents else state
