"""Settings, notes, the last game played, and which window has the clock."""

from collections.abc import Iterator
from functools import partial

from app.play.base.clock import Instant
from app.play.base.settings import FELTS, THEMES, Settings
from app.play.record.notes import Note, Notes, merge_notes
from app.play.storage.documents import Document, checked
from app.play.storage.shelf import Shelf, Subject
from app.play.storage.writes import Write

_SETTINGS, _NOTES, _LAST, _CLOCK = (
    f"freecell:{name}" for name in ("preferences", "notes", "last", "clock")
)
_VERSION_1_SETTINGS, _VERSION_1_LAST = "freecell:settings", "freecell:current"
_CHOICES = {"theme": THEMES, "felt": FELTS}


def read_notes(document: Document) -> Notes:
    notes = {name: Note(*row[:2]) for name, row in document.get("notes", {}).items()}
    checked([note.written_at for note in notes.values()], [int] * len(notes))
    return notes


def _with_notes(document: Document) -> tuple[Notes, Document]:
    return read_notes(document), document


class SmallKeys:
    """Only the fields that this window has changed are written, over whatever else is there."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._waiting: dict[str, Document] = {}
        self._waiting_notes: Notes = {}

    def settings(self) -> Settings:
        """A setting that is missing, or has a value that this version lacks, takes its default."""
        stored = self._fields(_VERSION_1_SETTINGS, "settings") | self._fields(_SETTINGS, "settings")
        return Settings(
            **{
                name: stored[name]
                for name, default in Settings()._asdict().items()
                if type(stored.get(name)) is type(default)
                and (name not in _CHOICES or stored[name] in _CHOICES[name])
            }
        )

    def change_settings(self, before: Settings, after: Settings) -> None:
        changed = {n: value for n, value in after._asdict().items() if value != getattr(before, n)}
        self._change(_SETTINGS, changed)

    def notes(self) -> Notes:
        return merge_notes(self._stored_notes()[0], self._waiting_notes)

    def add_notes(self, notes: Notes) -> None:
        self._waiting_notes = merge_notes(self._waiting_notes, notes)

    def last_played(self) -> tuple[str, str]:
        """The query and id of the game that was last played. Either may be ""."""
        last = self._fields(_LAST, "game") or self._fields(_VERSION_1_LAST, "game")
        return str(last.get("query", "")), str(last.get("id", ""))

    def set_last_played(self, query: str, save_id: str) -> None:
        if self.last_played() != (query, save_id):
            self._change(_LAST, {"query": query, "id": save_id})

    def clock_holder(self) -> tuple[str, Instant] | None:
        """The window that was last played in, and since when."""
        stored = self._shelf.read(_CLOCK, dict, "game") or {}
        window, since = stored.get("window"), stored.get("since")
        return (window, since) if type(window) is str and type(since) is int else None

    def clock_write(self, window: str, now: Instant) -> Write:
        stored = self._shelf.read(_CLOCK, dict, "game") or {}
        return Write(_CLOCK, stored | {"window": window, "since": now})

    def writes(self) -> Iterator[Write]:
        for key in list(self._waiting):
            fields = self._fields(key, "settings" if key == _SETTINGS else "game")
            yield Write(key, fields, done=partial(self._waiting.pop, key))
        if self._waiting_notes:
            yield self.notes_write(self._waiting_notes)._replace(done=self._forget_waiting_notes)

    def notes_write(self, arriving: Notes) -> Write:
        stored, document = self._stored_notes()
        later = {
            n: note for n, note in merge_notes(stored, arriving).items() if note != stored.get(n)
        }
        return Write(_NOTES, document | {"notes": document.get("notes", {}) | later})

    def _forget_waiting_notes(self) -> None:
        self._waiting_notes = {}

    def _stored_notes(self) -> tuple[Notes, Document]:
        return self._shelf.read(_NOTES, _with_notes, "progress") or ({}, {})

    def _fields(self, key: str, subject: Subject) -> Document:
        return (self._shelf.read(key, dict, subject) or {}) | self._waiting.get(key, {})

    def _change(self, key: str, fields: Document) -> None:
        self._waiting[key] = self._waiting.get(key, {}) | fields
