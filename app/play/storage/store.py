"""Saves, settings and results, kept in a key-value store that may be full, blocked or damaged.

Each game and each month of results has its own key, and results are merged into what is there,
so two tabs do not write over each other.
"""

from collections.abc import Callable
from typing import Protocol

from app.play.base.clock import Instant, day_of
from app.play.base.settings import Settings
from app.play.record.attempts import Attempt
from app.play.record.notes import Notes, merge_notes
from app.play.record.results import GameResult, Heading, Record, merged
from app.play.storage import formats
from app.play.storage.formats import Document, NewerVersionError, Value
from engine.errors import FreeCellError, MalformedError

KEPT_GAMES = 20

_SETTINGS_KEY = "freecell:settings"
_NOTES_KEY = "freecell:notes"
_CURRENT_KEY = "freecell:current"
_GAME_PREFIX = "freecell:game:"
_RESULTS_PREFIX = "freecell:results:"
_DAMAGED_PREFIX = "freecell:damaged:"


class StorageError(Exception):
    """The device would not store something. The message is for the player."""


class Device(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


def _game_key(query: str) -> str:
    return _GAME_PREFIX + query


class Store:
    def __init__(self, device: Device) -> None:
        self._device = device
        # What could not be written still serves this visit, and can be exported.
        self._unwritten: dict[str, str] = {}
        self._protected: set[str] = set()
        self._results: list[GameResult] | None = None
        self._reported: set[str] = set()
        self._faults: list[str] = []

    def take_faults(self) -> str:
        """What has gone wrong since the last call. Each fault is told once a visit."""
        told, self._faults = " ".join(self._faults), []
        return told

    def settings(self) -> Settings:
        return self._read(_SETTINGS_KEY, formats.read_settings, "Your settings") or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._write(_SETTINGS_KEY, settings._asdict())

    def attempt(self, query: str) -> Attempt | None:
        return self._read(_game_key(query), formats.read_attempt, "Your saved game")

    def last_query(self) -> str:
        """The deal that was last on the table, or "" if there has been none."""
        return self._read(_CURRENT_KEY, formats.read_current, "The note of your last game") or ""

    def save_attempt(self, attempt: Attempt, now: Instant) -> None:
        query = attempt.deal.query
        self._write(_game_key(query), formats.attempt_document(attempt, now))
        self._write(_CURRENT_KEY, {"query": query})

    def headings(self) -> list[Heading]:
        """Every readable save, the last played first."""
        headings = []
        for key in self._keys(_GAME_PREFIX):
            try:
                headings.append(formats.decode(self._text(key) or "", formats.read_heading))
            except FreeCellError:
                continue  # It is reported, and set aside, when its deal is opened.
        return sorted(headings, reverse=True)

    def tidy(self) -> None:
        """Drop finished and untouched games, all but the latest. Unfinished games stay."""
        spent = [heading.query for heading in self.headings() if not heading.in_progress]
        for query in spent[KEPT_GAMES:]:
            self._unwritten.pop(_game_key(query), None)
            self._device.remove(_game_key(query))

    def notes(self) -> Notes:
        return self._read(_NOTES_KEY, formats.read_notes, "Your progress") or {}

    def add_notes(self, notes: Notes) -> Notes:
        merged_notes = merge_notes(self.notes(), notes)
        self._write(_NOTES_KEY, {"notes": merged_notes})
        return merged_notes

    def record(self) -> Record:
        return Record(self.results(), self.headings())

    def results(self) -> list[GameResult]:
        """The whole record, oldest first. It is read on demand, never at start-up."""
        if self._results is None:
            keys = sorted(self._keys(_RESULTS_PREFIX))
            self._results = [result for key in keys for result in self._month(key)]
        return self._results

    def add_results(self, results: list[GameResult]) -> int:
        """Merge results into the record, and count those that it did not hold."""
        by_key: dict[str, list[GameResult]] = {}
        for result in results:
            month = day_of(result.dealt_at).isoformat()[:7]
            by_key.setdefault(_RESULTS_PREFIX + month, []).append(result)
        added = 0
        for key, arriving in by_key.items():
            known = self._month(key)
            together = merged(known, arriving)
            added += len(set(together) - set(known))
            self._write(key, formats.results_document(together))
        self._results = None
        return added

    def forget_results(self) -> None:
        self._results = None

    def _month(self, key: str) -> list[GameResult]:
        return self._read(key, formats.read_results, "Part of your record") or []

    def _keys(self, prefix: str) -> set[str]:
        return {key for key in (*self._device.names(), *self._unwritten) if key.startswith(prefix)}

    def _text(self, key: str) -> str | None:
        return self._unwritten.get(key) or self._device.get(key)

    def _read(self, key: str, read: Callable[[Document], Value], what: str) -> Value | None:
        text = self._text(key)
        try:
            return None if text is None else formats.decode(text, read)
        except NewerVersionError:
            self._protected.add(key)
            self._report(
                f"{what} came from a newer version and will be left alone. Reload to update."
            )
        except MalformedError:
            self._set_aside(key, text or "")
            self._report(f"{what} could not be read, so the damaged data was set aside.")
        return None

    def _set_aside(self, key: str, text: str) -> None:
        copies = len(self._keys(_DAMAGED_PREFIX))
        try:
            self._device.put(f"{_DAMAGED_PREFIX}{copies + 1}:{key}", text)
        except StorageError:
            self._protected.add(key)
        else:
            self._device.remove(key)

    def _write(self, key: str, document: Document) -> None:
        self._unwritten[key] = formats.encode(document)
        # Earlier failures are tried again, so that nothing is lost once there is room.
        for waiting in [name for name in self._unwritten if name not in self._protected]:
            try:
                self._device.put(waiting, self._unwritten[waiting])
            except StorageError as error:
                self._report(str(error))
            else:
                del self._unwritten[waiting]

    def _report(self, fault: str) -> None:
        if fault not in self._reported:
            self._reported.add(fault)
            self._faults.append(fault)
