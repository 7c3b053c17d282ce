"""What comes before and after each turn: the only steps that reach the store."""

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.clock import Instant
from app.play.events import DiscardGame, ImportRecord, OpenDeal, Won
from app.play.record.attempts import Attempt
from app.play.state import Intent, State
from app.play.storage.store import Store
from app.play.turn import take_turn
from app.play.update import opening, ticks
from engine.errors import FreeCellError

# Safari's erasure is mentioned once there are a few wins to lose, and now and then after that.
_SAFARI_REMINDER_AT, _SAFARI_REMINDER_EVERY = 3, 50


def play_turn(before: State, intent: Intent, store: Store, now: Instant, chance: int) -> State:
    """Take on what other windows have stored, take the turn, and store what it has changed."""
    present = _catch_up(before, store, now)
    state = take_turn(present, intent, now, chance)
    has_moved_on = present.attempt.game is not before.attempt.game
    if has_moved_on and state.attempt.game is not present.attempt.game:
        # The player chose that move in a position which is no longer the game's.
        state = present.tell("moved-elsewhere")
    return save_turn(present, state, store)


def follow_other_windows(state: State, store: Store, now: Instant) -> State:
    """The browser says that something has been stored, or may have been while the page was away."""
    store.mark_changed_elsewhere()
    state = _catch_up(state, store, now)
    state = opening.adopt(state, store.games.follow(state.attempt))
    settings, notes = store.small.settings(), store.small.notes()
    return _finish(state._replace(settings=settings, notes=notes), store)


def save_turn(before: State, state: State, store: Store) -> State:
    if state.has_clock and not before.has_clock:
        store.claim_clock(state.now)
    state = _keep_attempt(before.attempt, state, store)
    if not state.activity.is_on_record and state.deal.query != before.deal.query:
        store.games.note_review(state.deal.query)
    if state.settings != before.settings:
        store.small.change_settings(before.settings, state.settings)
    if state.notes is not before.notes:
        changed = {name: n for name, n in state.notes.items() if n is not before.notes.get(name)}
        store.small.add_notes(changed)
    for event in state.events:
        match event:
            case OpenDeal():
                state = _open(state, event, store)
            case DiscardGame():
                state = _discard(state, event, store)
            case ImportRecord(content):
                state = _import(state, content, store)
    return _finish(state, store)


def _catch_up(state: State, store: Store, now: Instant) -> State:
    taken_at = store.clock_taken_at() if state.has_clock else None
    if taken_at is not None:
        state = ticks.lose_clock(state, taken_at, now)
    state = ticks.advance(state._replace(events=()), now)
    return _synchronise(state, store)


def _synchronise(state: State, store: Store) -> State:
    mine = state.attempt
    state = opening.adopt(state, store.games.synchronise(mine, state.now))
    return state if state.attempt.id == mine.id else state.tell("played-twice")


def _keep_attempt(before: Attempt, state: State, store: Store) -> State:
    if state.attempt is before:
        return state
    state = _synchronise(state, store)
    attempt = state.attempt
    if attempt.game is not before.game or attempt.result != before.result:
        store.mark_changed()
    if attempt.result and attempt.result != before.result:
        store.ledger.add(attempt.result)
    # A deal that is only looked at does not displace the game in progress.
    is_played = attempt.game is not before.game and (attempt.id == before.id or attempt.in_progress)
    if attempt.result and is_played:
        store.small.set_last_played(attempt.deal.query, attempt.id)
    if attempt.has_won and not before.has_won and attempt.id == before.id:
        store.flush()
        store.tidy()
    return state


def _open(state: State, event: OpenDeal, store: Store) -> State:
    left, query = state.attempt, event.deal.query
    is_staying = query == left.deal.query and event.save_id in ("", left.id)
    if not is_staying and (held := store.games.held) and held.is_untouched:
        store.games.remove(held)
    saved = left if is_staying else store.games.open(query, event.save_id)
    if left.in_progress and not is_staying:
        state = state._replace(record=store.results())  # To warn of a streak that rests on it.
    state = _keep_attempt(left, opening.begin(state, event.deal, saved), store)
    if event.from_start:
        state = _keep_attempt(state.attempt, opening.restart(state), store)
    return state


def _discard(state: State, event: DiscardGame, store: Store) -> State:
    result = event.result
    saves = [s for s in store.games.saves(result.query) if s.result and s.result.id == result.id]
    for save in saves:
        if save.id == event.save_id and not save.is_won:
            store.games.remove(save)
    if all(save.id == event.save_id for save in saves):
        store.ledger.add(result._replace(discarded=True))
    store.mark_changed()
    return _keep_attempt(state.attempt, opening.after_discard(state, event.save_id), store)


def _import(state: State, content: bytes, store: Store) -> State:
    from app.play.storage import exports  # It arrives with the dialog that asks for a file.

    try:
        export = exports.read_export(content)
    except FreeCellError as error:
        return state.tell("not-imported", str(error))
    imported = exports.import_record(store, export)
    return (
        _synchronise(state, store)._replace(notes=store.small.notes()).tell("imported", *imported)
    )


def _finish(state: State, store: Store) -> State:
    """Write, and give the state the record if that is on show, and any news from storage."""
    fault = store.flush()
    if state.dialog or state.attempt.game.status == "won":
        state = state._replace(record=store.record())
    if state.browser in ERASING_BROWSERS and any(isinstance(event, Won) for event in state.events):
        is_due = state.record.overall.won % _SAFARI_REMINDER_EVERY == _SAFARI_REMINDER_AT
        state = state.tell("browser-note", state.browser) if is_due else state
    if fault and not state.storage_fault and not (state.dialog and state.dialog.news):
        state = state.tell("not-saved", fault)
    if fault != state.storage_fault:
        is_over = not fault and state.news is not None and state.news.topic == "not-saved"
        state = state._replace(storage_fault=fault, news=None if is_over else state.news)
    incidents = store.shelf.take_incidents()
    return state.tell("storage-incidents", *incidents) if incidents else state
