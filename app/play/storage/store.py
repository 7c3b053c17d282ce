"""Everything that is kept on the device. Changes wait in memory until `flush` can write them."""

from collections.abc import Iterator
from contextlib import suppress

from app.play.base.clock import Instant
from app.play.record.saves import SavedGame
from app.play.record.totals import Record, reset_time
from app.play.storage.document_store import Device, DocumentStore, Fault, StorageError
from app.play.storage.documents import encode
from app.play.storage.result_store import ResultStore, month_name
from app.play.storage.save_store import SaveStore
from app.play.storage.small_stores import NoteStore, SessionStore, SettingsStore
from app.play.storage.writes import Write

KEPT_GAMES = 1000
_KEPT_UNTOUCHED = 20
_SAVES_A_SLICE = 25


class Store:
    """`window` tells this page from the others that share the device."""

    def __init__(self, device: Device, window: str) -> None:
        self.documents = DocumentStore(device)
        self.notes = NoteStore(self.documents)
        self.saves = SaveStore(self.documents, self.notes, window)
        self.results = ResultStore(self.documents)
        self.settings = SettingsStore(self.documents)
        self.session = SessionStore(self.documents)
        self._window = window
        self._holder_at_claim: tuple[str, Instant] | None = None
        self._record: Record | None = None

    def record(self) -> Record:
        """All results and saves, cached until `mark_changed` or `mark_changed_elsewhere`."""
        if self._record is None:
            with self.documents.using_cache():
                saves = self.saves.find()
                self._restore_results_from_saves(saves)
            results = self.record_of_results()
            self._record = Record(results.months, saves, results.reset_at)
        return self._record

    def record_of_results(self) -> Record:
        """The record without its saves, which take the longest to list."""
        with self.documents.using_cache():
            months = [self.results.month(name) for name in self.results.names()]
            return Record(months, reset_at=reset_time(self.notes.read()))

    def mark_changed(self) -> None:
        self._record = None

    def mark_changed_elsewhere(self) -> None:
        self.documents.invalidate_cache()
        self.mark_changed()

    def read_ahead(self) -> Iterator[None]:
        """Read the record a little at a time, so that no dialog has to wait for a long one."""
        for name in self.results.names():
            self.results.month(name)
            yield
        for count, key in enumerate(self.saves.keys(), start=1):
            self.saves.read(key)
            if count % _SAVES_A_SLICE == 0:
                yield

    def claim_clock(self, now: Instant) -> None:
        """Make this the window whose clock runs. A retry could stop one that is being played."""
        with suppress(StorageError):
            self.write(self.session.clock_write(self._window, now))
        self._holder_at_claim = self.session.clock_holder()

    def clock_taken_at(self) -> Instant | None:
        """When another window took the clock, if one has since this window claimed it."""
        holder = self.session.clock_holder()
        return holder[1] if holder and holder != self._holder_at_claim else None

    def flush(self) -> Fault:
        """Write what is waiting, the results first, and say why if some of it is still waiting."""
        fault: Fault = ""
        for part in (self.results, self.saves, self.settings, self.session, self.notes):
            for write in part.writes():
                try:
                    self.write_making_room(write)
                except StorageError as error:
                    fault = fault or error.fault
        return fault

    def write(self, write: Write) -> None:
        self.documents.write(write.key, write.document, write.value)
        write.done()

    def tidy(self) -> None:
        """Drop old untouched deals, and the moves of wins before the last thousand."""
        saves = self.record().saves
        untouched = [save for save in saves if save.is_untouched][_KEPT_UNTOUCHED:]
        for save in untouched + [save for save in saves if save.is_won][KEPT_GAMES:]:
            # Another window may have played it since the record was read.
            if self._can_drop(save) and save in self.saves.find(save.query):
                self.saves.remove(save)
                self.mark_changed()

    def _restore_results_from_saves(self, saves: list[SavedGame]) -> None:
        """A save holds its result too, so a month that was lost is mended as far as it can be."""
        months = {name: self.results.month(name) for name in self.results.names()}
        for result in (save.result for save in saves if save.result):
            month = months.get(month_name(result.started_at))
            if month is None or not month.holds(result):
                self.results.add(result)

    def write_making_room(self, write: Write) -> None:
        try:
            self.write(write)
        except StorageError as error:
            if error.fault != "full" or not self._make_room(write):
                raise
            self.write(write)

    def _make_room(self, write: Write) -> bool:
        """Drop what matters least, but only if that frees enough for the write."""
        needed = len(write.key) + len(encode(write.document)) - self.documents.size(write.key)
        in_order = sorted(
            self.saves.find(), key=lambda s: (not s.is_untouched, s.progress.played_at)
        )
        dropped = []
        for save in filter(self._can_drop, in_order):
            if needed <= 0:
                break
            keys = self.saves.stored_keys(save)
            if keys and write.key not in keys:
                dropped.append(save)
                needed -= sum(map(self.documents.size, keys))
        if needed > 0 or not dropped:
            return False
        # A device that refuses even what it already holds would refuse the write too.
        self.documents.rewrite(self.saves.stored_keys(dropped[0])[0])
        for save in dropped:
            self.saves.remove(save)
        if any(save.is_won for save in dropped):
            self.documents.report(("dropped", "game"))
        self.mark_changed()
        return True

    def _can_drop(self, save: SavedGame) -> bool:
        held = self.saves.held
        if held and held.id == save.id:
            return False
        is_safely_won = save.result and save.is_won and self.results.is_stored(save.result)
        return save.is_untouched or bool(is_safely_won)
