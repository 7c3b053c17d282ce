"""The record as a file, on its way to another device or back from one."""

from collections.abc import Callable
from json import JSONDecodeError
from typing import NamedTuple

from app.play.base.text import _
from app.play.record.discards import has_discard, is_discarded
from app.play.record.notes import Notes
from app.play.record.saves import SavedGame
from app.play.record.totals import Record
from app.play.storage.document_store import Fault, StorageError
from app.play.storage.documents import (
    SHAPE_ERRORS,
    VERSION,
    Document,
    NewerVersionError,
    check_import_size,
    decode,
    encode,
)
from app.play.storage.result_rows import Row, read_rows, readable
from app.play.storage.result_store import month_name
from app.play.storage.save_format import read_save
from app.play.storage.small_stores import read_notes
from app.play.storage.store import Store
from app.play.storage.writes import Write
from engine.errors import MalformedError
from engine.sentences import Sentence

_MARK = "freecell-record"
# Drafts and the like, which mean nothing on another device.
_DEVICE_NOTES = "device/"
# Where a row goes that this version cannot read, and so cannot date.
_UNDATED = "0000-00"
_PROGRESS_NOTES = ("lesson/", "puzzle-solved/")
_NOT_A_RECORD = _("That file is not a record exported from this game.")


class Export(NamedTuple):
    rows: list[Row]
    games: list[tuple[SavedGame, Document]]
    notes: Notes


class _DamagedPartError(MalformedError):
    """Its message names the part of the file that is damaged."""


class Imported(NamedTuple):
    """What an import added. With a `fault`, something in the file could not be stored."""

    results: int = 0
    # Games whose result was known already, but whose moves have changed.
    games: int = 0
    lessons: int = 0
    puzzles: int = 0
    refused_results: int = 0
    fault: Fault = ""


def export_text(store: Store) -> str:
    store.mark_changed_elsewhere()
    saves = [save for save in store.record().saves if save.result]
    return encode(
        {
            "format": _MARK,
            "results": store.results.rows(),
            "games": [store.saves.document(save) for save in saves],
            "notes": _portable(store.notes.read()),
        }
    )


def read_export(content: bytes) -> Export:
    check_import_size(len(content))
    try:
        return decode(content, _read_export)
    except NewerVersionError as error:
        raise MalformedError(
            _("That record comes from a newer version: reload to update.")
        ) from error
    except _DamagedPartError:
        raise
    except MalformedError as error:
        raise MalformedError(_describe_damage(content, error.__cause__)) from error


def import_record(store: Store, export: Export) -> Imported:
    """Write it at once, so that what the player is told is what the device holds.

    What matters most goes first, in case not all fits: progress, unfinished games, the results from
    the newest back, and last the moves of wins. The moves of wins already here make room for these.
    """
    notes, known = store.notes.read(), store.record_of_results()
    fault = (
        _try(store.write_making_room, store.notes.write_of(export.notes)) if export.notes else ""
    )
    store.saves.remove_discarded()
    games = sorted(export.games, key=lambda game: -game[0].progress.played_at)
    updated, games_fault = _import_games(
        store, [game for game in games if not game[0].is_won], known
    )
    added, refused, results_fault = _import_results(store, export.rows)
    wins_fault = (
        results_fault or _import_games(store, [game for game in games if game[0].is_won], known)[1]
    )
    store.mark_changed()
    new_notes = store.notes.read().keys() - notes.keys()
    lessons, puzzles = (
        sum(name.startswith(prefix) for name in new_notes) for prefix in _PROGRESS_NOTES
    )
    return Imported(
        len(added),
        len(updated - added),
        lessons,
        puzzles,
        refused,
        fault or games_fault or wins_fault,
    )


def _import_results(store: Store, rows: list[Row]) -> tuple[set[str], int, Fault]:
    """The ids of the results that were added, how many did not fit, and why."""
    by_month: dict[str, list[Row]] = {}
    for row in rows:
        result = readable(row)
        by_month.setdefault(month_name(result.started_at) if result else _UNDATED, []).append(row)
    added: set[str] = set()
    refused = 0
    fault: Fault = ""
    for name in sorted(by_month, reverse=True):
        on_record = store.results.month(name)
        fresh = [
            row
            for row in by_month[name]
            if not ((found := readable(row)) and on_record.holds(found))
        ]
        ids = {result.id for result in map(readable, fresh) if result}
        if fresh and not fault:
            fault = _try(store.write_making_room, store.results.write_of(name, fresh))
        if fault:
            refused += len(ids)
        else:
            added |= ids
    return added, refused, fault


def _import_games(
    store: Store, games: list[tuple[SavedGame, Document]], known: Record
) -> tuple[set[str], Fault]:
    """The ids of the results whose moves were stored, and why the rest were not."""
    notes, stored = store.notes.read(), set[str]()
    for save, document in games:
        result = known.find(save.result.id) if save.result else None
        was_discarded_long_ago = result and result.discarded and not has_discard(notes, save)
        if is_discarded(notes, save) or (was_discarded_long_ago and not save.is_won):
            continue
        if write := store.saves.import_write(save, document):
            if fault := _try(store.write if save.is_won else store.write_making_room, write):
                return stored, fault
            stored |= {save.result.id} if save.result else set()
    return stored, ""


def _try(store_it: Callable[[Write], None], write: Write) -> Fault:
    try:
        store_it(write)
    except StorageError as error:
        return error.fault
    return ""


def _read_export(document: Document) -> Export:
    if document.get("format") != _MARK:
        raise _DamagedPartError(_NOT_A_RECORD)
    rows = read_rows(document)
    for number, row in enumerate(rows, start=1):
        # A later version may write a row that this one cannot read, but version 1 never did.
        if document["version"] == 1 and not readable(row):
            raise _DamagedPartError(
                _("That record file is damaged, at result {number}.", number=number)
            )
    games = []
    for number, game in enumerate(document.get("games", ()), start=1):
        try:
            games.append(read_save({**game, "version": VERSION}))
        except (MalformedError, *SHAPE_ERRORS) as error:
            raise _DamagedPartError(
                _("That record file is damaged, at game {number}.", number=number)
            ) from error
    return Export(rows, games, _portable(read_notes(document)))


def _describe_damage(content: bytes, cause: BaseException | None) -> Sentence:
    if isinstance(cause, JSONDecodeError) and _MARK in cause.doc:
        return _(
            "That record file is damaged or cut short, at line {line}, character {character}.",
            line=cause.lineno,
            character=cause.colno,
        )
    return _("That record file is damaged.") if _MARK.encode() in content else _NOT_A_RECORD


def _portable(notes: Notes) -> Notes:
    return {name: note for name, note in notes.items() if not name.startswith(_DEVICE_NOTES)}
