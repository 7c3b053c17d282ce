"""The record as a file, on its way to another device or back from one."""

from collections.abc import Iterator
from json import JSONDecodeError
from typing import NamedTuple

from app.play.base.text import _
from app.play.record.notes import Notes
from app.play.record.saves import SavedGame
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
_NOT_A_RECORD = _("That file is not a record exported from this game.")


class Export(NamedTuple):
    rows: list[Row]
    games: list[tuple[SavedGame, Document]]
    notes: Notes


class _DamagedPartError(MalformedError):
    """Its message names the part of the file that is damaged."""


class Imported(NamedTuple):
    """Counts of results. With a `fault`, something in the file could not be stored."""

    added: int
    known: int
    refused: int
    fault: Fault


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
    """Write it at once, so that what the player is told is what the device holds."""
    by_month: dict[str, list[Row]] = {}
    known = 0
    for row in export.rows:
        result = readable(row)
        by_month.setdefault(month_name(result.started_at) if result else _UNDATED, []).append(row)
    added = refused = 0
    fault: Fault = ""
    for name, rows in by_month.items():
        on_record = store.results.month(name)
        fresh = [row for row in rows if not ((found := readable(row)) and on_record.holds(found))]
        count = len({result.id for result in map(readable, fresh) if result})
        known += sum(readable(row) is not None for row in rows) - count
        failure = _try(store, store.results.write_of(name, fresh)) if fresh else ""
        added, refused = (added, refused + count) if failure else (added + count, refused)
        fault = fault or failure
    for write in () if fault else _other_writes(store, export):
        fault = fault or _try(store, write)
    store.mark_changed()
    return Imported(added, known, refused, fault)


def _other_writes(store: Store, export: Export) -> Iterator[Write]:
    if export.notes:
        yield store.notes.write_of(export.notes)
    for save, document in export.games:
        result = save.result
        on_record = result and store.results.month(month_name(result.started_at)).by_id.get(
            result.id
        )
        is_discarded = on_record and on_record.discarded and not save.is_won
        if not is_discarded and (write := store.saves.write_of(save, document)):
            yield write


def _try(store: Store, write: Write) -> Fault:
    try:
        store.write(write)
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
