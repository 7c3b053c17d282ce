"""Marks a game by what other games, windows and devices know of it or of its deal."""

from app.play.record.attempts import Attempt
from app.play.record.helped_deals import had_help_before, has_seen_help, was_played_as_copy
from app.play.record.notes import Notes, merge_notes
from app.play.record.saves import SavedGame
from app.play.storage.store import Store


def with_past_considered(attempt: Attempt, notes: Notes, store: Store) -> Attempt:
    """Mark a game that has just ended by what any window has known of its deal."""
    if attempt.result is None:
        return attempt
    result, games = attempt.result, store.record_of_results().games_of(attempt.deal.query)
    notes = merge_notes(store.notes.read(), notes)
    others = [other for other in games if other.id != result.id]
    # An earlier release kept its help only in the games themselves.
    saves = (save for save in store.saves.find(result.query) if save.id != attempt.id)
    is_helped = (
        has_seen_help(notes, attempt)
        or any(other.had_help for other in others)
        or any(attempt.help_used)
        or any(any(save.help_used) for save in saves)
    )
    is_rehearsed = result.mode != "custom" and was_played_as_copy(notes, attempt.deal.start)
    marked = result.marked(
        lost=result.marks.lost or any(game.marks.lost for game in games if game.id == result.id),
        repeat=is_rehearsed or any(other.started_at <= result.started_at for other in others),
        other_help=result.marks.other_help or (is_helped and not any(result.help_used)),
    )
    return attempt._replace(result=marked)


def mark_wins_after_help(store: Store) -> None:
    """An import may show that a deal was won on one device after help on another."""
    notes = store.notes.read()
    for save in store.saves.find():
        result = save.result
        if result is None or not result.won or result.had_help:
            continue
        # The time of a win is not stored. A game that had help itself is given no benefit of doubt.
        earliest, latest = result.started_at + 1000 * result.seconds, save.progress.played_at
        if had_help_before(notes, save.deal().start, latest if any(save.help_used) else earliest):
            mark(save, store, other_help=True)


def strict_game_elsewhere(attempt: Attempt, store: Store) -> SavedGame | None:
    """The game last played on this device, if it is another one, strict and still open."""
    query, save_id = store.session.last_played()
    saves = store.saves.find(query) if query and save_id != attempt.id else ()
    return next((s for s in saves if s.id == save_id and s.result and s.result.is_strict), None)


def mark(save: SavedGame, store: Store, **marks: bool) -> None:
    """In its save as well as on the record, so that a window which has it open finds out."""
    if save.result:
        store.results.add(result := save.result.marked(**marks))
        store.saves.add(save._replace(result=result))
