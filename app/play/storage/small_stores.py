"""The stores that each take a key or two: the settings, the notes and the session."""

from collections.abc import Iterator

from app.play.base.clock import Instant
from app.play.base.settings import FELTS, THEMES, Settings
from app.play.record.notes import Note, Notes, merge_notes
from app.play.storage.document_store import DocumentStore, Subject
from app.play.storage.documents import Document, require_types
from app.play.storage.result_rows import BAKERS_PREFIX, stored_query
from app.play.storage.writes import Write

_SETTINGS, _NOTES, _LAST, _CLOCK = (
    f"freecell:{name}" for name in ("preferences", "notes", "last", "clock")
)
_VERSION_1_SETTINGS, _VERSION_1_LAST = "freecell:settings", "freecell:current"
_CHOICES = {"theme": THEMES, "felt": FELTS}


class _FieldStore:
    """One document.

    Only the fields that this window has changed are written, over what is there.
    """

    def __init__(self, documents: DocumentStore, key: str, subject: Subject) -> None:
        self._documents, self._key, self._subject = documents, key, subject
        self._waiting: Document = {}

    def writes(self) -> Iterator[Write]:
        if self._waiting:
            yield Write(self._key, self._fields(), done=self._waiting.clear)

    def _fields(self) -> Document:
        return self._stored(self._key) | self._waiting

    def _stored(self, key: str) -> Document:
        return self._documents.read(key, dict, self._subject) or {}


class SettingsStore(_FieldStore):
    def __init__(self, documents: DocumentStore) -> None:
        super().__init__(documents, _SETTINGS, "settings")

    def read(self) -> Settings:
        """A setting that is missing, or has a value that this version lacks, takes its default."""
        stored = self._stored(_VERSION_1_SETTINGS) | self._fields()
        return Settings(
            **{
                name: stored[name]
                for name, default in Settings()._asdict().items()
                if type(stored.get(name)) is type(default)
                and (name not in _CHOICES or stored[name] in _CHOICES[name])
            }
        )

    def change(self, before: Settings, after: Settings) -> None:
        self._waiting |= {
            n: value for n, value in after._asdict().items() if value != getattr(before, n)
        }


class SessionStore(_FieldStore):
    """Which game was last played, and in which window."""

    def __init__(self, documents: DocumentStore) -> None:
        super().__init__(documents, _LAST, "game")

    def last_played(self) -> tuple[str, str]:
        """The query and id of the game. Either may be ""."""
        last = self._fields() or self._stored(_VERSION_1_LAST)
        return str(last.get("query", "")).removeprefix(BAKERS_PREFIX), str(last.get("id", ""))

    def set_last_played(self, query: str, save_id: str) -> None:
        if self.last_played() != (query, save_id):
            self._waiting |= {"query": stored_query(query), "id": save_id}

    def clock_holder(self) -> tuple[str, Instant] | None:
        """The window that was last played in, and since when."""
        stored = self._stored(_CLOCK)
        window, since = stored.get("window"), stored.get("since")
        return (window, since) if type(window) is str and type(since) is int else None

    def clock_write(self, window: str, now: Instant) -> Write:
        return Write(_CLOCK, self._stored(_CLOCK) | {"window": window, "since": now})


class NoteStore:
    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        self._waiting: dict[str, Note] = {}

    def read(self) -> Notes:
        return merge_notes(self._stored()[0], self._waiting)

    def add(self, notes: Notes) -> None:
        self._waiting.update(merge_notes(self._waiting, notes))

    def writes(self) -> Iterator[Write]:
        if self._waiting:
            yield self.write_of(self._waiting)._replace(done=self._waiting.clear)

    def write_of(self, arriving: Notes) -> Write:
        """The notes as they are stored now, with these merged in."""
        stored, document = self._stored()
        later = {
            n: note for n, note in merge_notes(stored, arriving).items() if note != stored.get(n)
        }
        return Write(_NOTES, document | {"notes": document.get("notes", {}) | later})

    def _stored(self) -> tuple[Notes, Document]:
        return self._documents.read(_NOTES, _notes_and_document, "progress") or ({}, {})


def read_notes(document: Document) -> Notes:
    notes = {name: Note(*row[:2]) for name, row in document.get("notes", {}).items()}
    require_types([note.written_at for note in notes.values()], [int] * len(notes))
    return notes


def _notes_and_document(document: Document) -> tuple[Notes, Document]:
    return read_notes(document), document
