"""The saved games, one to a key. One of version 1 is read where it lies, until it is played on."""

from collections.abc import Iterable, Iterator
from functools import partial

from app.play.base.clock import Instant
from app.play.record.attempts import Attempt
from app.play.record.discards import is_discarded
from app.play.record.saves import SavedGame, first_save, is_same_line, reconcile, updated
from app.play.storage.document_store import DocumentStore
from app.play.storage.documents import Document
from app.play.storage.save_format import document_of, read_save
from app.play.storage.small_stores import NoteStore
from app.play.storage.writes import Write
from engine.errors import FreeCellError

_PREFIX, _VERSION_1_PREFIX = "freecell:save:", "freecell:game:"


def key_of(save: SavedGame) -> str:
    return f"{_PREFIX}{save.query}:{save.id}"


class SaveStore:
    def __init__(self, documents: DocumentStore, notes: NoteStore, window: str) -> None:
        self._notes = notes
        self._documents = documents
        self._window = window
        self._waiting: dict[str, SavedGame] = {}
        # The attempt on the table as it was last synchronised, and the same as a save.
        self._held: tuple[Attempt, SavedGame] | None = None

    @property
    def held(self) -> SavedGame | None:
        return self._held[1] if self._held else None

    def keys(self, query: str = "") -> list[str]:
        return self._documents.keys(
            f"{_PREFIX}{query}:" if query else _PREFIX, _VERSION_1_PREFIX + query
        )

    def find(self, query: str = "") -> list[SavedGame]:
        """Those of one deal, or else all, the last played first."""
        found: dict[str, SavedGame] = {}
        # A key of version 1 sorts first, so that the copy which has been played on replaces it.
        for save in (*map(self.read, sorted(self.keys(query))), *self._waiting.values()):
            if save and query in ("", save.query):
                found[key_of(save)] = save
        in_order = sorted(found.values(), key=lambda s: (s.progress.played_at, s.id), reverse=True)
        notes = self._notes.read()
        return [save for save in _without_stale_copies(in_order) if not is_discarded(notes, save)]

    def was_held_discarded(self) -> bool:
        """Whether the game on the table has been discarded, in another window or by an import."""
        held = self.held
        if held is None or held.result is None or self.read(key_of(held)):
            return False
        return is_discarded(self._notes.read(), held)

    def remove_discarded(self) -> None:
        notes = self._notes.read()
        for save in filter(None, map(self.read, self.keys())):
            if is_discarded(notes, save):
                self.remove(save)

    def read(self, key: str) -> SavedGame | None:
        stored = self._documents.read(key, read_save, "game")
        return stored[0] if stored else None

    def document(self, save: SavedGame) -> Document:
        """A save as it would be written, with whatever a later version has added to it."""
        keys = (key_of(save), _VERSION_1_PREFIX + save.query)
        readings = (self._documents.read(key, read_save, "game") for key in keys)
        stored = next((found[1] for found in readings if found and found[0].id == save.id), {})
        return document_of(save, stored)

    def open(self, query: str, save_id: str = "") -> Attempt | None:
        """Take up a deal's save of that id, or else its last played. Only legal moves are used."""
        saves = self.find(query)
        # A deal that was only looked at does not hide a game of it that came in an import.
        is_begun = any(save.is_unfinished for save in saves)
        for save in sorted(
            saves, key=lambda save: (save.id != save_id, is_begun and not save.result)
        ):
            if attempt := self._replay(save):
                self._held = (attempt, save)
                return attempt
        return None

    def synchronise(self, attempt: Attempt, now: Instant) -> Attempt:
        """Queue what this window has done to the attempt, and take on what others have."""
        held = self._held
        if held and held[0] == attempt and self.read(key_of(held[1])) == held[1]:
            return attempt
        if held and (held[0].id, held[0].deal.query) == (attempt.id, attempt.deal.query):
            mine = updated(held[1], held[0], attempt, self._window, now)
            has_changed = mine != held[1]
        else:
            mine, has_changed = first_save(attempt, self._window, now), True
        stored = self.read(key_of(mine))
        together = mine if stored is None else reconcile(stored, mine)
        if together != mine:
            is_same_game = together.progress[:2] == mine.progress[:2]
            taken = together.attempt(attempt.game) if is_same_game else self._replay(together)
            attempt, together = (taken, together) if taken else (attempt, mine)
        was_waiting = self._waiting.pop(key_of(mine), None) is not None
        # A save that has gone may have been discarded, so only play brings it back.
        if together != stored and (stored or has_changed or was_waiting):
            self._waiting[key_of(together)] = together
        self._held = (attempt, together)
        return attempt

    def follow(self, attempt: Attempt) -> Attempt:
        """A game with no move of this version gives way to one played since, in another window."""
        held = self.held
        if held is None or held.progress.edits or (held.result is None and any(held.help_used)):
            return attempt
        latest = next(iter(self.find(held.query)), held)
        if held.result is None and any(save.is_unfinished for save in self.find(held.query)):
            return self.open(held.query) or attempt
        is_later = latest.id != held.id and latest.progress.played_at >= held.progress.played_at
        return (self.open(held.query) if is_later and latest.result else None) or attempt

    def add(self, save: SavedGame) -> None:
        """Queue a change to a save, to be merged with its stored copy."""
        self._waiting[key_of(save)] = save

    def remove(self, save: SavedGame) -> None:
        self._waiting.pop(key_of(save), None)
        for key in self.stored_keys(save):
            self._documents.remove(key)

    def stored_keys(self, save: SavedGame) -> list[str]:
        keys = (key_of(save), _VERSION_1_PREFIX + save.query)
        return [key for key in keys if (stored := self.read(key)) and stored.id == save.id]

    def writes(self) -> Iterator[Write]:
        for key, save in list(self._waiting.items()):
            write = self.write_of(save)
            if write:
                yield write._replace(done=partial(self._waiting.pop, key))
            else:
                del self._waiting[key]

    def write_of(self, save: SavedGame, carrying: Document | None = None) -> Write | None:
        """The save merged with its stored copy, or None if that holds it all already."""
        stored = self.read(key_of(save))
        together = save if stored is None else reconcile(stored, save)
        if together.id != save.id:
            return self.write_of(together, carrying)
        if together == stored:
            return None
        document = (carrying or {}) | self.document(together)
        return Write(key_of(together), document, (together, document))

    def import_write(self, save: SavedGame, document: Document) -> Write | None:
        """As `write_of`, for a save from another device, which may know the same line by
        another id.
        """
        same = next((known for known in self.find(save.query) if is_same_line(known, save)), None)
        return self.write_of(save._replace(id=same.id) if same else save, document)

    def _replay(self, save: SavedGame) -> Attempt | None:
        try:
            return save.attempt()
        except FreeCellError:
            for key in self.stored_keys(save):
                self._documents.quarantine(key, "game")
            return None


def _without_stale_copies(saves: Iterable[SavedGame]) -> Iterator[SavedGame]:
    """Leave out a copy of a version 1 game that was only looked at, if the game has gone on."""
    seen = set()
    for save in saves:
        name = save.result.id if save.result else None
        if name is None or save.progress.edits or name not in seen:
            yield save
        seen.add(name)
