"""The step after each turn, and the only one that reaches the store."""

from app.play.events import ImportRecord, OpenDeal
from app.play.record.attempts import Attempt
from app.play.state import State
from app.play.storage import formats
from app.play.storage.store import Store
from app.play.update import hints, opening
from engine.errors import FreeCellError

# A killed tab loses at most this much of its time, and none of its moves.
_CLOCK_SAVE_INTERVAL = 3000


def save_turn(before: State, state: State, store: Store) -> State:
    """Store what a turn has changed, and fetch what it has asked for."""
    for event in state.events:
        match event:
            case OpenDeal(deal):
                state = hints.count_indicator(opening.begin(state, deal, store.attempt(deal.query)))
            case ImportRecord(content):
                state = _import_record(state, store, content)
    attempt = state.attempt
    if attempt.id != before.attempt.id and state.left_behind:
        store.save_attempt(state.left_behind, state.now - 1)
        store.tidy()
    if _needs_saving(before.attempt, attempt) or (before.clock_runs and not state.clock_runs):
        store.save_attempt(attempt, state.now)
    if attempt.result and attempt.result != before.attempt.result:
        store.add_results([attempt.result])
    if state.settings != before.settings:
        store.save_settings(state.settings)
    if state.notes is not before.notes:
        state = state._replace(notes=store.add_notes(state.notes))
    return refresh(state, store)


def catch_up(state: State, store: Store) -> State:
    """Take on what another tab has stored. Nothing is written, or the tabs would echo."""
    store.forget_results()
    state = opening.adopt(state._replace(events=()), store.attempt(state.attempt.deal.query))
    return refresh(state._replace(settings=store.settings(), notes=store.notes()), store)


def refresh(state: State, store: Store) -> State:
    """Give the state the record, if it is on show, and any news of faults in storage."""
    if state.dialog or state.attempt.game.status == "won":
        state = state._replace(record=store.record())
    faults = store.take_faults()
    return state.tell("text", faults) if faults else state


def _import_record(state: State, store: Store, content: bytes) -> State:
    try:
        results = formats.read_export(content)
    except FreeCellError as error:
        return state.tell("not-imported", str(error))
    added = store.add_results(results)
    return state.tell("imported", added, len(results) - added)


def _needs_saving(before: Attempt, after: Attempt) -> bool:
    return (
        after.game is not before.game
        or (after.deal.par, after.aids) != (before.deal.par, before.aids)
        or after.elapsed // _CLOCK_SAVE_INTERVAL != before.elapsed // _CLOCK_SAVE_INTERVAL
    )
